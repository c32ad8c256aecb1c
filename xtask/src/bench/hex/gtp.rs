//! A program that speaks the Go Text Protocol.

use super::board::Colour;
use crate::figures::{median, most};
use crate::usage::cpu_ms;
use parlour_driver::process::Owned;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

#[derive(Debug)]
pub enum Failure {
    /// The program ended.
    Crashed(String),
    /// It could not be started, or it answered with an error or not in time.
    Refused(String),
}

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self::Crashed(what) | Self::Refused(what)) = self;
        out.write_str(what)
    }
}

impl std::error::Error for Failure {}

/// How to start a program.
pub struct Recipe<'a> {
    /// A command line, split as a shell would.
    pub command: String,
    /// Sent once the board is clear.
    pub setup: &'a [String],
    /// How long a reply may take.
    pub patience: Duration,
}

/// A running program. Dropping it ends it.
pub struct Engine {
    command: String,
    patience: Duration,
    process: Owned,
    lines: Receiver<String>,
}

impl Engine {
    /// Starts a program afresh, at the position after `moves`.
    pub fn start(recipe: &Recipe, size: i8, moves: &[String]) -> Result<Self, Failure> {
        let refused =
            |why: &dyn std::fmt::Display| Failure::Refused(format!("`{}`: {why}", recipe.command));
        let words = shlex::split(&recipe.command).unwrap_or_default();
        let (program, args) = words
            .split_first()
            .ok_or_else(|| refused(&"this is no command"))?;
        let mut command = Command::new(program);
        command
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = Owned(command.spawn().map_err(|error| refused(&error))?);
        let output = BufReader::new(process.0.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            for line in output.split(b'\n').map_while(Result::ok) {
                let _ = sender.send(String::from_utf8_lossy(&line).trim().to_owned());
            }
        });
        let mut engine = Self {
            command: recipe.command.clone(),
            patience: recipe.patience,
            process,
            lines,
        };
        engine.ask(&format!("boardsize {size} {size}"))?;
        engine.ask("clear_board")?;
        for line in recipe.setup {
            engine.ask(line)?;
        }
        for (before, cell) in moves.iter().enumerate() {
            engine.tell(Colour::after(before), cell)?;
        }
        Ok(engine)
    }

    /// The reply, in lower case.
    pub fn ask(&mut self, line: &str) -> Result<String, Failure> {
        let command = &self.command;
        let crashed = || Failure::Crashed(format!("`{command}` ended at `{line}`"));
        let mut input = self.process.0.stdin.as_ref().expect("it is piped");
        input
            .write_all(format!("{line}\n").as_bytes())
            .map_err(|_| crashed())?;
        let began = Instant::now();
        let mut reply = Vec::new();
        // An empty line ends a reply.
        loop {
            match self
                .lines
                .recv_timeout(self.patience.saturating_sub(began.elapsed()))
            {
                Ok(part) if !part.is_empty() => reply.push(part),
                Ok(_) if reply.is_empty() => {}
                Ok(_) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(crashed()),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(Failure::Refused(format!(
                        "`{command}` did not answer `{line}`"
                    )));
                }
            }
        }
        let reply = reply.join("\n");
        match reply.strip_prefix('=') {
            Some(answer) => Ok(answer.trim().to_lowercase()),
            None => Err(Failure::Refused(format!(
                "`{command}` answered `{line}` with `{reply}`"
            ))),
        }
    }

    /// Tells it of a move.
    pub fn tell(&mut self, colour: Colour, cell: &str) -> Result<(), Failure> {
        self.ask(&format!("play {} {cell}", colour.name()))
            .map(drop)
    }

    /// Asks for a move, and adds its time to `timing`.
    pub fn choose(&mut self, colour: Colour, timing: &mut Timing) -> Result<String, Failure> {
        let pid = self.process.0.id();
        let cpu_before = cpu_ms(pid);
        let began = Instant::now();
        let chosen = self.ask(&format!("genmove {}", colour.name()))?;
        timing.walls.push(began.elapsed().as_secs_f64());
        timing.cpu += (cpu_ms(pid) - cpu_before) / 1000.0;
        Ok(chosen)
    }
}

/// The seconds that a program has spent on its moves.
#[derive(Default)]
pub struct Timing {
    walls: Vec<f64>,
    cpu: f64,
}

impl std::fmt::Display for Timing {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.walls.is_empty() {
            return out.write_str("no moves");
        }
        let moves = self.walls.len() as f64;
        write!(
            out,
            "{moves} moves; per move {:.3} s wall, {:.3} s CPU; median {:.3} s, longest {:.3} s",
            self.walls.iter().sum::<f64>() / moves,
            self.cpu / moves,
            median(self.walls.clone()),
            most(self.walls.clone()),
        )
    }
}
