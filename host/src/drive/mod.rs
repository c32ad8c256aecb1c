//! The front end without a window: commands on standard input, a JSON line for each on standard output.

mod clipboard;
mod command;
mod driver;
mod lines;

use crate::authoring::dev::Workshop;
use crate::cli::{DriveArgs, Installation, Outcome};
use crate::frontend;
use command::Command;
use driver::{Driver, Patience};
use lines::Lines;
use parlour_platform::termination;
use parlour_shell::{Config, GameStatus};
use serde::Serialize;
use std::io::Write;
use std::process::ExitCode;
use std::sync::{Arc, mpsc};

/// The fields may grow, and never change.
#[derive(Serialize)]
struct Reply {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    screen: &'static str,
    status: Option<GameStatus>,
    nodes: Vec<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    copied: Option<String>,
}

#[derive(Serialize)]
struct Node {
    id: String,
    role: &'static str,
    label: String,
    value: Option<String>,
    rect: [f32; 4],
    enabled: bool,
    selected: bool,
    focused: bool,
}

/// Runs until the input ends or a signal comes, with the game of a `workshop` if there is one.
pub fn run(args: &DriveArgs, workshop: Option<Workshop>) -> Outcome {
    let lines = Lines::new();
    termination::watch(Arc::new(lines.interrupter()));
    let mut driver = start(args, workshop)?;
    let mut lines = lines.read();
    let mut error = None;
    // A reader that has gone ends the run, as the end of input does.
    while !termination::is_requested() && reply(&mut driver, error).is_ok() && !driver.has_quit() {
        let Some(line) = lines.next() else { break };
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim_end_matches('\r');
        let (line, patience) = line
            .strip_prefix("nowait ")
            .map_or((line, Patience::Full), |rest| (rest, Patience::None));
        error = Command::parse(line)
            .and_then(|command| driver.obey(command, patience))
            .err();
    }
    driver.finish();
    Ok(ExitCode::SUCCESS)
}

fn start(args: &DriveArgs, workshop: Option<Workshop>) -> Result<Driver, String> {
    if let Some(date) = args.date {
        parlour_store::calendar::set_today(date);
    }
    let (waker, wakes) = mpsc::sync_channel(1);
    let installation = Installation::find()?;
    let language = args
        .lang
        .as_ref()
        .map(|code| language(code, &installation))
        .transpose()?;
    let config = installation.config(Arc::new(move || waker.try_send(()).unwrap_or_default()));
    let config = Config {
        language,
        appearance: args.theme,
        adopted: workshop.as_ref().map(|workshop| workshop.plugin().clone()),
        ..config
    };
    let shell = frontend::start(config, args.opening(), |shell| {
        shell.resize(args.size.0 as f32, args.size.1 as f32, args.scale);
        if let Some(workshop) = workshop {
            workshop.serve(shell.sender());
        }
    })?;
    Driver::start(shell, wakes, args.scale)
}

/// `pl_PL` and `pl-PL` are `pl`.
fn language(code: &str, installation: &Installation) -> Result<String, String> {
    let known = parlour_content::Translations::languages(&installation.runners().content().layers);
    let found = [code, code.split(['-', '_']).next().unwrap_or(code)]
        .into_iter()
        .find(|code| known.iter().any(|known| known == code));
    found.map(String::from).ok_or(format!(
        "there is no language `{code}`; there are: {}",
        known.join(", ")
    ))
}

fn reply(driver: &mut Driver, error: Option<String>) -> std::io::Result<()> {
    let copied = driver.take_copied();
    let shell = &mut driver.shell;
    let nodes = shell.ui().nodes().into_iter().map(|node| Node {
        id: node.id,
        role: node.role,
        label: node.label,
        value: node.value,
        rect: <[f32; 4]>::from(node.rect).map(|length| (length * 100.0).round() / 100.0),
        enabled: node.enabled,
        selected: node.selected,
        focused: node.focused,
    });
    let reply = Reply {
        ok: error.is_none(),
        error,
        copied,
        nodes: nodes.collect(),
        screen: shell.screen(),
        status: shell.game_status(),
    };
    let mut line = serde_json::to_vec(&reply)?;
    line.push(b'\n');
    let mut output = std::io::stdout().lock();
    output.write_all(&line)?;
    output.flush()
}
