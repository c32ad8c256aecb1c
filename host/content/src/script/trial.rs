//! Tries a script's function on sample arguments, and again with `rand` and `pick` at their edges.

use super::dice::{Edge, Luck, Roll, Span};
use super::engine::{last_operations, last_rolls};
use parlour_import::{Cause, Error};
use parlour_protocol::{Text, phrase};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;

/// No call starts once so many operations are spent, which bounds the time that a slow script takes.
const BUDGET: u64 = 8_000_000;
/// What a call costs besides its operations.
const CALL_COST: u64 = 2_000;
/// How often one roll of the script's text is loaded, over all samples.
const TRIES: usize = 6;
/// An edge of a wider span is met too seldom to count as a fault.
const WIDEST: u64 = 10_000;

/// One call to try.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    /// The function's name.
    pub function: String,
    /// Its argument.
    pub args: Value,
    /// What `rand` starts from.
    pub seed: u64,
    /// Whether play may never make this call, so that its failure is only [rare](Finding::Rare).
    pub is_rare: bool,
}

/// What a trial found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// No call failed.
    #[default]
    Sound,
    /// A call fails, but only with rare luck or rare arguments.
    Rare(Error),
    /// A call fails in a way that players will meet.
    Fault(Error),
}

/// Makes each call by `run`. The same samples give the same finding.
pub fn trial(samples: &[Sample], run: impl Fn(&Sample, Luck) -> Result<(), Error>) -> Finding {
    let mut finding = Finding::Sound;
    let mut tries = HashMap::<Roll, usize>::new();
    let mut spent = 0;
    for sample in samples {
        if spent > BUDGET {
            break;
        }
        if let Err(error) = run(sample, Luck::Watched) {
            let error = with_numbers(error, sample);
            return match sample.is_rare {
                true => Finding::Rare(error),
                false => Finding::Fault(error),
            };
        }
        spent += CALL_COST + last_operations();
        for (luck, roll) in plan(&last_rolls(), &mut tries) {
            if spent > BUDGET {
                break;
            }
            let result = run(sample, luck);
            spent += CALL_COST + last_operations();
            let Err(error) = result else { continue };
            let error = with_numbers(with_luck(error, luck, roll), sample);
            if is_likely(luck, roll) && !sample.is_rare {
                return Finding::Fault(error);
            } else if finding == Finding::Sound {
                finding = Finding::Rare(error);
            }
        }
    }
    finding
}

/// The loaded calls that are still worth making, after one that made these `rolls`.
fn plan(rolls: &[Roll], tries: &mut HashMap<Roll, usize>) -> Vec<(Luck, Roll)> {
    let mut plan = Vec::new();
    for (number, &roll) in rolls.iter().enumerate() {
        let tried = tries.entry(roll).or_default();
        *tried += 1;
        if *tried <= TRIES {
            let has_zero = matches!(roll.span, Span::Whole(..0, 1..));
            let edges = [Edge::Lowest, Edge::Highest].into_iter();
            let edges = edges.chain(has_zero.then_some(Edge::Zero));
            plan.extend(edges.map(|edge| (Luck::Once(number, edge), roll)));
        }
    }
    if let Some(&(_, roll)) = plan.first().filter(|_| rolls.len() > 1) {
        plan.extend([Edge::Lowest, Edge::Highest].map(|edge| (Luck::Streak(edge), roll)));
    }
    plan
}

fn is_likely(luck: Luck, roll: Roll) -> bool {
    match (luck, roll.span) {
        (Luck::Once(..), Span::Whole(low, high)) => high.abs_diff(low) < WIDEST,
        (Luck::Once(..), Span::Items(_)) => true,
        _ => false,
    }
}

/// `error`, with the numbers among the arguments, such as a board's size or a question's index.
fn with_numbers(error: Error, sample: &Sample) -> Error {
    let args = sample.args.as_object().into_iter().flatten();
    let numbers = args.filter(|(_, value)| value.is_number());
    let numbers: Vec<_> = numbers
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    if numbers.is_empty() {
        return error;
    }
    let reason = phrase!(
        "fault-script-given",
        "given {numbers}: {cause}",
        numbers = numbers.join(", "),
        cause = error.reason_text()
    );
    Error {
        line: error.line,
        ..Error::worded(Cause::Other, reason)
    }
}

/// `error`, with the luck that brought it about.
fn with_luck(error: Error, luck: Luck, roll: Roll) -> Error {
    let cause = error.reason_text();
    let gives = |call: String, value: String, cause: Text| {
        phrase!(
            "fault-script-when-roll",
            "{cause}, when `{call}` gives {value}",
            cause = cause,
            call = call,
            value = value
        )
    };
    let reason = match (luck, roll.span) {
        (Luck::Once(_, edge), Span::Whole(low, high)) => {
            let value = edge.of(low, high).to_string();
            gives(format!("rand({low}, {high})"), value, cause)
        }
        (Luck::Once(_, Edge::Highest), Span::Fraction) => {
            gives("rand()".into(), "0.999…".into(), cause)
        }
        (Luck::Once(..), Span::Fraction) => gives("rand()".into(), "0".into(), cause),
        (Luck::Once(..), Span::Items(_)) => phrase!(
            "fault-script-when-pick",
            "{cause}, when `pick` takes an item from an end of its list",
            cause = cause
        ),
        _ => phrase!(
            "fault-script-when-streak",
            "{cause}, when several random numbers are all at their lowest or highest",
            cause = cause
        ),
    };
    Error {
        line: error.line.or(roll.place.line()),
        ..Error::worded(Cause::Other, reason)
    }
}
