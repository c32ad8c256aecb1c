//! The random-play checker. It speaks only the wire's messages, so the same code checks a game
//! in its own tests and a library in a runner.
#![allow(missing_docs)]

pub mod random;
mod scene;
mod session;

pub use session::Session;

use crate::wire::{Description, OptionKind, Reply, Request, State};
use crate::{Event, Manifest, OptionKey, Player, Rng, Setup, Text};
use std::collections::BTreeMap;
use std::time::Duration;

/// How an instance died or failed to start, as the end of a sentence about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stopped(pub Text);

impl std::fmt::Display for Stopped {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "it {}", self.0)
    }
}

impl std::error::Error for Stopped {}

/// An instance of a game.
pub trait Subject {
    /// After an error the instance is gone.
    fn call(&mut self, request: Request) -> Result<Reply, Stopped>;
}

impl Subject for Box<dyn Subject> {
    fn call(&mut self, request: Request) -> Result<Reply, Stopped> {
        (**self).call(request)
    }
}

/// Makes a fresh instance.
pub type Open<'a> = dyn FnMut() -> Result<Box<dyn Subject>, Stopped> + 'a;

/// How hard to look.
#[derive(Clone, Debug)]
pub struct Plan {
    pub games: u64,
    pub inputs: usize,
    /// In place of the defaults.
    pub options: BTreeMap<OptionKey, String>,
    /// An input that takes longer is a finding.
    pub slow: Option<Duration>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            games: 4,
            inputs: 150,
            options: BTreeMap::new(),
            slow: None,
        }
    }
}

/// A fault, and how to fix it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub check: &'static str,
    pub problem: String,
    pub remedy: &'static str,
}

impl Finding {
    pub fn new(check: &'static str, problem: impl Into<String>, remedy: &'static str) -> Self {
        Self {
            check,
            problem: problem.into(),
            remedy,
        }
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "{}: {}\n  fix: {}",
            self.check, self.problem, self.remedy
        )
    }
}

/// Gives the first finding of each check.
pub fn check(description: &Description, open: &mut Open, plan: &Plan) -> Vec<Finding> {
    let faults = description
        .manifest
        .faults()
        .into_iter()
        .chain(description.failure.iter().map(|it| it.text.clone()));
    let mut findings: Vec<_> = faults
        .map(|fault| Finding::new("manifest", fault.to_string(), "Correct `Game::manifest`."))
        .collect();
    if !findings.is_empty() {
        return findings;
    }
    for seed in 0..plan.games {
        if let Err(mut finding) = play(&description.manifest, open, plan, seed)
            && findings
                .iter()
                .all(|earlier| earlier.check != finding.check)
        {
            finding.problem += &format!(" (seed {seed})");
            findings.push(finding);
        }
    }
    findings
}

fn session(open: &mut Open, plan: &Plan) -> Result<Session<Box<dyn Subject>>, Finding> {
    let subject = open().map_err(|cause| {
        Finding::new(
            "abi",
            cause.to_string(),
            "Build it against this SDK, with `export_game!`.",
        )
    })?;
    Ok(Session::new(subject, plan.slow))
}

/// The defaults and `chosen`. A seat with no level gets a person.
pub fn setup<S: Subject>(
    manifest: &Manifest,
    session: &mut Session<S>,
    chosen: &BTreeMap<OptionKey, String>,
    seed: u64,
) -> Result<Setup, Finding> {
    let listed = session.send(Request::Choices)?.choices;
    let player = |number: usize, level| Player {
        name: format!("Player {number}").into(),
        level,
        ..Player::default()
    };
    let tutorial = chosen.get("tutorial").is_some_and(|value| value == "true");
    let mut setup = Setup {
        seed,
        tutorial,
        sealed: false,
        players: vec![player(1, None)],
        options: chosen.clone(),
        practice: Vec::new(),
    };
    for option in &manifest.options {
        let first = match &option.kind {
            OptionKind::Choice { choices } => choices.first(),
            _ => listed.get(&option.key).and_then(|choices| choices.first()),
        };
        let default = Some(&option.default)
            .filter(|default| !default.is_empty())
            .or(first.map(|choice| &choice.key));
        let default = default.map_or(if option.seat { "profile" } else { "" }, String::as_str);
        let value = setup
            .options
            .entry(option.key.clone())
            .or_insert(default.into());
        if option.seat && value != "none" {
            setup.players.push(player(
                setup.players.len() + 1,
                (value != "profile").then(|| value.clone()),
            ));
        }
    }
    Ok(setup)
}

/// Plays one game on two instances at once. The twin is reloaded from the saved state before each
/// input, so it strays if the game is not deterministic, or keeps something that a save lacks.
fn play(manifest: &Manifest, open: &mut Open, plan: &Plan, seed: u64) -> Result<(), Finding> {
    let mut first = session(open, plan)?;
    let mut twin = session(open, plan)?;
    let setup = setup(manifest, &mut first, &plan.options, seed)?;
    first.start(setup.clone())?;
    twin.start(setup)?;
    same(&first, &twin, "at the start")?;
    let mut rng = Rng::new(seed);
    let mut after_end = 0;
    for _ in 0..plan.inputs {
        if manifest.hints && rng.chance(0.01) {
            first.send(Request::Hint { now: first.now })?;
        }
        first.settle()?;
        let events = match first.next_timer().filter(|_| rng.chance(0.4)) {
            Some(due) => {
                first.now = due;
                vec![Event::Timer]
            }
            None => random::events(&first.update.scene, &mut rng),
        };
        for event in events {
            twin.now = first.now;
            reload(&first, &mut twin)?;
            first.input(event.clone())?;
            twin.input(event.clone())?;
            same(&first, &twin, &format!("after {event:?}"))?;
        }
        after_end += usize::from(first.update.status.outcome.is_some());
        if after_end > 5 {
            break;
        }
    }
    damage(&first, open, plan, &mut rng)
}

fn reload<S: Subject>(first: &Session<S>, twin: &mut Session<S>) -> Result<(), Finding> {
    let remedy = "Keep all that matters in fields that are serialised, and let `validate` accept every state that play reaches.";
    let problem = match twin.load(first.state.clone())?.failure {
        Some(failure) => format!("a saved state is refused: {}", failure.text),
        None if twin.update.scene != first.update.scene => {
            // The first scene may have been built at an earlier time, so only the ids must agree.
            let ids = |session: &Session<S>| {
                session
                    .update
                    .scene
                    .nodes
                    .iter()
                    .filter_map(|node| node.props.id.clone())
                    .collect::<Vec<_>>()
            };
            if ids(first) == ids(twin) && first.update.status.outcome == twin.update.status.outcome
            {
                return Ok(());
            }
            "a loaded state shows another scene than the one that was saved".into()
        }
        None => return Ok(()),
    };
    Err(Finding::new("save and load", problem, remedy))
}

fn same<S: Subject>(first: &Session<S>, twin: &Session<S>, when: &str) -> Result<(), Finding> {
    let remedy = "Take randomness only from an `Rng` made from `Setup::seed`, read no clock, serialise every \
                  field, and use `BTreeMap` and `BTreeSet` in place of the hashed ones.";
    match first.state == twin.state {
        true => Ok(()),
        false => Err(Finding::new(
            "determinism",
            format!("the same seed and input gave two different states {when}"),
            remedy,
        )),
    }
}

/// Loads the last state cut short and with single bytes changed. Any answer but a crash will do.
fn damage<S: Subject>(
    played: &Session<S>,
    open: &mut Open,
    plan: &Plan,
    rng: &mut Rng,
) -> Result<(), Finding> {
    let mut victim = session(open, plan)?;
    victim.surroundings = played.surroundings.clone();
    victim.surroundings.replay = true;
    for attempt in 0..64 {
        let mut bytes = played.state.bytes.to_vec();
        let at = rng.below(bytes.len());
        match bytes.get_mut(at) {
            Some(byte) if attempt >= 4 => *byte = rng.below(128) as u8,
            _ => bytes.truncate(at),
        }
        if let Err(finding) = victim.load(State {
            version: played.state.version,
            bytes: bytes.into(),
        }) && finding.check == "random play"
        {
            let remedy = "Refuse impossible states in `Game::validate`: check each index, length and divisor.";
            return Err(Finding::new("damaged state", finding.problem, remedy));
        }
    }
    Ok(())
}
