//! A conversation with `parlour drive`.

use serde::Deserialize;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use tempfile::NamedTempFile;

/// Something that the player can perceive.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[allow(missing_docs, reason = "docs/command-line.md describes the fields")]
pub struct Node {
    pub id: String,
    pub role: String,
    pub label: String,
    pub value: Option<String>,
    pub rect: [f32; 4],
    pub enabled: bool,
    pub selected: bool,
    pub focused: bool,
}

impl Node {
    /// The middle of its rectangle.
    pub fn centre(&self) -> (f32, f32) {
        let [x, y, width, height] = self.rect;
        (x + width / 2.0, y + height / 2.0)
    }
}

/// One line of output.
#[derive(Clone, Debug, Default, Deserialize)]
#[allow(missing_docs, reason = "docs/command-line.md describes the fields")]
pub struct Reply {
    pub ok: bool,
    pub error: Option<String>,
    pub screen: String,
    pub status: Option<String>,
    pub nodes: Vec<Node>,
    pub copied: Option<String>,
}

/// The program gave no reply.
#[derive(Debug)]
pub struct Ended {
    line: String,
    stderr: String,
}

impl std::fmt::Display for Ended {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "no reply but {:?}: {}", self.line, self.stderr)
    }
}

/// The running program. Dropping it closes its input and waits for it to end.
pub struct Drive {
    child: Child,
    output: BufReader<ChildStdout>,
    errors: NamedTempFile,
    /// The latest one.
    pub reply: Reply,
}

impl Drive {
    /// Runs `command`, and reads its first line.
    #[track_caller]
    pub fn start(command: Command) -> Self {
        Self::try_start(command).unwrap_or_else(|ended| panic!("{ended}"))
    }

    /// The same, for a program that may refuse to start.
    pub fn try_start(mut command: Command) -> Result<Self, Ended> {
        let errors = NamedTempFile::new().unwrap();
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(errors.reopen().unwrap());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut drive = Self {
            child,
            output,
            errors,
            reply: Reply::default(),
        };
        drive.read()?;
        Ok(drive)
    }

    fn read(&mut self) -> Result<(), Ended> {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        self.reply = serde_json::from_str(&line).map_err(|_| Ended {
            line,
            stderr: self.stderr(),
        })?;
        Ok(())
    }

    /// Sends a command to a program that may end at any moment.
    pub fn exchange(&mut self, command: &str) -> Result<&Reply, Ended> {
        let mut input = self.child.stdin.as_ref().unwrap();
        // If the pipe is broken, there is no reply either.
        let _ = input.write_all(format!("{command}\n").as_bytes());
        self.read()?;
        Ok(&self.reply)
    }

    /// Sends a command that may fail.
    #[track_caller]
    pub fn attempt(&mut self, command: &str) -> &Reply {
        match self.exchange(command) {
            Ok(reply) => reply,
            Err(ended) => panic!("after `{command}`, {ended}"),
        }
    }

    /// Sends commands that must succeed.
    #[track_caller]
    pub fn send_all(&mut self, commands: &[&str]) -> &mut Self {
        for command in commands {
            self.send(command);
        }
        self
    }

    /// Sends a command that must succeed.
    #[track_caller]
    pub fn send(&mut self, command: &str) -> &mut Self {
        self.attempt(command);
        assert!(
            self.reply.ok,
            "`{command}` failed: {:?}\n{}",
            self.reply.error,
            self.text()
        );
        self
    }

    /// Clicks a node that must be there.
    #[track_caller]
    pub fn click(&mut self, id: &str) -> &mut Self {
        self.send(&format!("click {id}"))
    }

    /// Presses and releases a key.
    #[track_caller]
    pub fn key(&mut self, name: &str) -> &mut Self {
        self.send(&format!("key {name}"))
    }

    /// The name of the screen that is shown.
    pub fn screen(&self) -> &str {
        &self.reply.screen
    }

    /// `playing`, `won`, `lost`, `draw`, `crashed`, or empty outside a game.
    pub fn status(&self) -> &str {
        self.reply.status.as_deref().unwrap_or_default()
    }

    /// The node `id`, if it is shown.
    pub fn find(&self, id: &str) -> Option<&Node> {
        self.reply.nodes.iter().find(|node| node.id == id)
    }

    /// The nodes whose ids start with `prefix`.
    pub fn with_prefix(&self, prefix: &str) -> impl Iterator<Item = &Node> {
        self.reply
            .nodes
            .iter()
            .filter(move |node| node.id.starts_with(prefix))
    }

    /// Whether the node `id` is shown.
    pub fn has(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    /// A node that must be there.
    #[track_caller]
    pub fn node(&self, id: &str) -> &Node {
        let Some(node) = self.find(id) else {
            panic!("there is no `{id}` in\n{}", self.text())
        };
        node
    }

    /// The value of a node that must be there; empty if it has none.
    #[track_caller]
    pub fn value(&self, id: &str) -> &str {
        self.node(id).value.as_deref().unwrap_or_default()
    }

    /// Every node's id, label and value, a line each.
    pub fn text(&self) -> String {
        let line = |node: &Node| {
            format!(
                "{}: {} {}\n",
                node.id,
                node.label,
                node.value.as_deref().unwrap_or_default()
            )
        };
        self.reply.nodes.iter().map(line).collect()
    }

    /// Fails unless the screen says `words` somewhere.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(
            self.text().contains(words),
            "{words:?} is not in\n{}",
            self.text()
        );
        self
    }

    /// What the program has written to standard error so far.
    pub fn stderr(&self) -> String {
        std::fs::read_to_string(self.errors.path()).unwrap()
    }

    /// The host's process id.
    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Ends the input, after which the program must end well. Gives all its standard error.
    #[track_caller]
    pub fn close(mut self) -> String {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success(), "{}", self.stderr());
        self.stderr()
    }

    /// Ends the program with SIGKILL.
    pub fn kill(mut self) {
        self.child.kill().unwrap();
    }
}

impl Drop for Drive {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let _ = self.child.kill();
        }
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
