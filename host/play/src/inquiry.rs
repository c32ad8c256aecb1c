//! Single questions to a game that nobody is playing. Each starts a runner and blocks.

use crate::{Crash, Deal, rules};
use parlour_plugin::{Message, Plugin, Runner, Runners};
use parlour_protocol::wire::{Problem, Reply, Request, State, Surroundings};
use parlour_protocol::{Choice, OptionKey};
use std::collections::BTreeMap;

/// The values of the options that come from a game's tables.
pub struct Levels {
    /// By option.
    pub choices: BTreeMap<OptionKey, Vec<Choice>>,
    /// The faults that were met in those tables.
    pub problems: Vec<Problem>,
}

/// Lists a game's levels.
pub fn levels(runners: &Runners, plugin: &Plugin) -> Result<Levels, Crash> {
    let (reply, problems) = ask(runners, plugin, &Request::Choices)?;
    Ok(Levels {
        choices: reply.choices,
        problems,
    })
}

/// Has a game read all its tables, and gives what is wrong in them, warnings too.
pub fn table_problems(runners: &Runners, plugin: &Plugin) -> Result<Vec<Problem>, Crash> {
    let (reply, reported) = ask(runners, plugin, &Request::CheckContent)?;
    Ok([reply.problems, reported].concat())
}

/// The state that `deal` starts in and the hash of its rules, unless the game refuses it.
pub fn first_state(
    runners: &Runners,
    plugin: &Plugin,
    deal: &Deal,
    surroundings: Surroundings,
) -> Option<(State, String)> {
    let mut runner = runners.start(plugin, || {});
    let reply = runner.call(&start(deal, surroundings)).ok()?;
    let used = std::iter::from_fn(|| runner.try_recv()).filter_map(|message| match message {
        Message::Rule(used) => Some(used),
        _ => None,
    });
    let rules = rules::hash(&reply.rules, &used.collect::<Vec<_>>());
    Some((reply.update?.state?, rules))
}

/// Has `deal` dealt, and gives the faults that were met in content.
pub fn try_deal(
    runners: &Runners,
    plugin: &Plugin,
    deal: &Deal,
    surroundings: Surroundings,
) -> Result<Vec<Problem>, Crash> {
    Ok(ask(runners, plugin, &start(deal, surroundings))?.1)
}

fn start(deal: &Deal, surroundings: Surroundings) -> Request {
    Request::Start {
        setup: deal.setup(&surroundings.players),
        // So that no computer starts thinking.
        surroundings: Surroundings {
            replay: true,
            ..surroundings
        },
    }
}

fn ask(
    runners: &Runners,
    plugin: &Plugin,
    request: &Request,
) -> Result<(Reply, Vec<Problem>), Crash> {
    let mut runner = runners.start(plugin, || {});
    let mut reply = runner.call(request).map_err(Crash::Died)?;
    match reply.failure.take() {
        Some(failure) => Err(Crash::Refused(failure.text)),
        None => Ok((reply, reported(&mut runner))),
    }
}

fn reported(runner: &mut Runner) -> Vec<Problem> {
    let messages = std::iter::from_fn(|| runner.try_recv());
    let problem = |message| match message {
        Message::Problem(problem) => Some(problem),
        _ => None,
    };
    messages.filter_map(problem).collect()
}
