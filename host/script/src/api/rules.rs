//! Lists, chance, time and endings.

use super::section::{Section, section};
use crate::call_context::{now, with_rng};
use crate::slip::{Refusal, Thrown, throw, wrong};
use crate::value::{Value, text};
use parlour_protocol::wording::kind::Kind;
use parlour_protocol::wording::table::{key_is, out_of_range};
use parlour_protocol::{Outcome, Seat, phrase};
use rhai::{Array, Dynamic, EvalAltResult, FLOAT, INT, Position};

const MAX_ITEMS: usize = 100_000;
const MAX_SEAT: usize = 7;

/// What `input` returns to make a move.
#[derive(Clone)]
pub(crate) struct Plays(pub Value);

pub(super) const RULES: Section = section! { "Rules";
    "upto(count)": "The list `[0, 1, …]`, without `count` itself" =>
        |count: INT| -> Thrown<Array> {
            within("count", count, 0, MAX_ITEMS)?;
            Ok((0..count).map(Dynamic::from_int).collect())
        };
    "filled(count, value)": "A list of `count` copies" =>
        |count: INT, value: Dynamic| -> Thrown<Array> {
            Ok(vec![value; within("count", count, 0, MAX_ITEMS)?])
        };
    "rand(low, high)": "A whole number from `low` to `high`; with no arguments, a fraction below 1" =>
        whole, fraction;
    "pick(list)": "One of the items, at random" => pick;
    "shuffled(list)": "The list in a random order" =>
        |mut items: Array| with_rng("shuffled", |rng| rng.shuffle(&mut items)).map(|()| items);
    "now()": "The game's running time in milliseconds. A pause stops it, and undo winds it back" =>
        || INT::try_from(now()).unwrap_or(INT::MAX);
    "plays(move)": "What `input` returns to make a move" =>
        |action: Dynamic| Value::of(action).map(Plays).map_err(throw);
    "refuse(text)": "Leaves `start` or `input`, and tells the player why" => refuse;
    "won(seat)": "An outcome: this seat won, or a list of them; with no argument, the first" =>
        Outcome::won,
        |winner: INT| won_by(vec![winner.into()]),
        won_by;
    "lost()": "An outcome: everyone lost" => Outcome::lost;
    "draw()": "An outcome: nobody won" => Outcome::draw;
    "outcome.score(points)": "The outcome with the first seat's score, for a ranking by score" =>
        |outcome: Outcome, points: INT| outcome.score(points);
    "outcome.title(text)": "The outcome with a headline of its own" =>
        |outcome: Outcome, title: Dynamic| text(&title).map(|title| outcome.title(title));
    "outcome.line(text)": "The outcome with a sentence under its headline" =>
        |outcome: Outcome, line: Dynamic| text(&line).map(|line| outcome.line(line));
};

/// The argument `name`, unless it is out of range.
pub(super) fn within(name: &str, value: INT, least: usize, most: usize) -> Thrown<usize> {
    let fitting = usize::try_from(value).ok();
    let fitting = fitting.filter(|value| (least..=most).contains(value));
    fitting.ok_or_else(|| {
        let range = out_of_range(&least.to_string(), &most.to_string(), &value.to_string());
        throw(key_is(name, range))
    })
}

fn whole(low: INT, high: INT) -> Thrown<INT> {
    if low > high {
        return Err(throw(phrase!(
            "fault-script-rand",
            "in `{call}` the first number is the larger",
            call = format!("rand({low}, {high})")
        )));
    }
    let span = u128::from(high.abs_diff(low)) + 1;
    let offset = with_rng("rand", |rng| (u128::from(rng.seed()) * span) >> 64)?;
    Ok(low.wrapping_add_unsigned(offset as u64))
}

fn fraction() -> Thrown<FLOAT> {
    const BITS: u32 = FLOAT::MANTISSA_DIGITS;
    let bits = with_rng("rand", |rng| rng.seed() >> (64 - BITS))?;
    Ok(bits as FLOAT / (1u64 << BITS) as FLOAT)
}

fn pick(items: Array) -> Thrown<Dynamic> {
    let empty = || phrase!("fault-script-pick", "`pick` was given an empty list");
    with_rng("pick", |rng| rng.pick(&items).cloned())?.ok_or_else(|| throw(empty()))
}

fn refuse(words: Dynamic) -> Thrown<()> {
    let refusal = Dynamic::from(Refusal(text(&words)?));
    Err(EvalAltResult::ErrorRuntime(refusal, Position::NONE).into())
}

fn won_by(winners: Array) -> Thrown<Outcome> {
    let seat = |winner: &Dynamic| {
        let number = winner.as_int().map_err(|_| wrong(Kind::Whole, winner))?;
        Ok(Seat(within("seat", number, 0, MAX_SEAT)? as u8))
    };
    let seats: Thrown<Vec<_>> = winners.iter().map(seat).collect();
    seats.map(Outcome::won_by)
}
