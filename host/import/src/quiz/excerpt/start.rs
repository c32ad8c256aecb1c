//! The plan that each table starts with: its reading if that is sure, and else the best guess.

use super::plan::{Part, Plan};
use super::tab::{Doubt, Tab};
use crate::quiz::columns::{Columns, Keys};
use crate::quiz::pack::Pack;
use crate::quiz::records;
use crate::quiz::table::chapters::Chapters;
use crate::quiz::table::header::Understood;
use crate::{Cause, Error};
use std::path::Path;

/// How many rows of a table are kept, which is enough to hold any header and a fair sample.
const ROWS: usize = 200;
/// How much text is kept of all tables together, and how many rows are kept whatever they hold.
const BYTES: usize = 2 << 20;
const FEWEST_ROWS: usize = 4;

/// What the importer makes of a whole table.
#[derive(Clone, Default)]
struct Inferred {
    plan: Option<Plan>,
    /// Why it would be refused, or lose most of its rows.
    fault: Option<Error>,
    is_sure: bool,
}

/// Gives each tab its plan, and then cuts it down to its first rows.
pub fn plan_and_shorten(tabs: &mut [Tab], stated: &Columns, folder: Option<&Path>) {
    let inferred = infer(tabs, stated, folder);
    let room = BYTES / tabs.len();
    let mut likeness = Vec::new();
    for (tab, inferred) in tabs.iter_mut().zip(inferred) {
        shorten(
            tab,
            room,
            inferred.plan.as_ref().and_then(|plan| plan.header),
        );
        let cause = inferred.fault.as_ref().map(|fault| fault.cause);
        tab.doubt = cause.map(|cause| Doubt::behind(cause).unwrap_or(Doubt::LeftOut));
        let known = inferred.plan.as_ref().and_then(|plan| plan.keys);
        tab.plan = match &inferred.fault {
            Some(fault) => guess(tab, inferred.plan, fault, folder),
            None => inferred.plan.unwrap_or_default(),
        };
        tab.has_base_doubt =
            tab.doubt != Some(Doubt::Base) && tab.plan.keys != known && lacks_base(tab, folder);
        let is_shown = |it: &usize| tab.columns.contains(it) || tab.plan.part(*it) != Part::Ignore;
        tab.columns = (0..tab
            .body
            .width()
            .max(tab.columns.last().map_or(0, |it| it + 1)))
            .filter(is_shown)
            .collect();
        likeness.push(match cause {
            _ if inferred.is_sure => Likeness::Quiz,
            Some(Cause::NoHeader) if tab.plan.choices.is_empty() => Likeness::Anything,
            None => Likeness::Plausible,
            Some(_) => Likeness::Quiz,
        });
    }
    let best = likeness.iter().copied().max();
    for (tab, likeness) in tabs.iter_mut().zip(likeness) {
        tab.is_used = stated.of_sheet(&tab.name, tab.number).is_some()
            && (stated.only_of(&tab.name, tab.number).is_some() || Some(likeness) == best);
    }
}

/// How much a table looks like a quiz. Only the likeliest of a file are in use at first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Anything,
    Plausible,
    Quiz,
}

fn shorten(tab: &mut Tab, room: usize, header: Option<usize>) {
    let above = header.map_or(0, |line| tab.lines().partition_point(|&it| it <= line));
    let mut bytes = 0;
    let kept = (0..tab.len().min(above + ROWS)).take_while(|&row| {
        bytes += tab
            .columns
            .iter()
            .map(|&it| tab.text(row, it).len())
            .sum::<usize>();
        bytes <= room || row < above + FEWEST_ROWS
    });
    let kept = kept.count();
    tab.body.truncate(kept);
}

fn infer(tabs: &[Tab], stated: &Columns, folder: Option<&Path>) -> Vec<Inferred> {
    let unstated = Columns::default();
    let mut inferred = vec![Inferred::default(); tabs.len()];
    // Each tab goes by its place, and keeps its header's line.
    let mut books: Vec<Chapters<(usize, Option<usize>)>> = Vec::new();
    for (place, tab) in tabs.iter().enumerate() {
        let stated = stated.of_sheet(&tab.name, tab.number).unwrap_or(&unstated);
        match tab.body.understand(stated) {
            Ok(found) => Chapters::new((place, found.header), found, stated).add_to(&mut books),
            Err(error) => inferred[place].fault = Some(error),
        }
    }
    for book in books {
        let Understood { table, layout, .. } = &book.found;
        let mut pack = Pack::default();
        let read = records::read(table, layout, folder, book.stated, &mut pack);
        // What proves a base may lie below the rows that are kept, or on another sheet.
        let keys = read.as_ref().ok().and_then(|it| Keys::found_by(it.method));
        let proved = keys.filter(|keys| matches!(keys, Keys::Place { .. }));
        let plan = Plan {
            keys: book.stated.keys.or(proved),
            all_needed: book.stated.all_needed,
            ..Plan::found(&book.found)
        };
        // A reading that the user has given stands for as long as it gives anything.
        let is_kept = book.stated.prompt.is_some() && !pack.questions.is_empty();
        let loss = pack
            .skipped
            .first()
            .filter(|_| !is_mostly_read(&pack) && !is_kept);
        let fault = read.err().or(loss.cloned());
        for (place, header) in book.sheets {
            inferred[place] = Inferred {
                plan: Some(Plan {
                    header,
                    ..plan.clone()
                }),
                fault: fault.clone(),
                is_sure: book.found.is_sure(),
            };
        }
    }
    inferred
}

/// Whether the rows, left to themselves, do not show what the plan's keys are.
fn lacks_base(tab: &Tab, folder: Option<&Path>) -> bool {
    let unsaid = Plan {
        keys: None,
        ..tab.plan.clone()
    };
    let read = tab.read_as(&unsaid, folder);
    let faults = read.map_or_else(|fault| vec![fault], |pack| pack.skipped);
    faults
        .iter()
        .any(|fault| Doubt::behind(fault.cause) == Some(Doubt::Base))
}

fn is_mostly_read(pack: &Pack) -> bool {
    !pack.questions.is_empty() && pack.questions.len() >= pack.skipped.len()
}

/// The first plan that reads most rows, from the likeliest on; or else the likeliest.
fn guess(tab: &Tab, inferred: Option<Plan>, fault: &Error, folder: Option<&Path>) -> Plan {
    // That fault names both readings as statements.
    let rivals = fault
        .detail
        .split(" / ")
        .filter(|_| fault.cause == Cause::TwoReadings);
    let statements = rivals
        .filter_map(|it| it.parse().ok())
        .chain([Columns::default()]);
    let found = statements.filter_map(|stated| tab.body.understand(&stated).ok());
    let found = found.map(|it| Plan::found(&it));
    let (table, header) = tab.body.likeliest();
    let guesses = records::guesses(&table);
    let guesses = guesses
        .iter()
        .map(|layout| Plan::of(&table, layout, header));

    let mut likeliest = None;
    for plan in inferred.into_iter().chain(found).chain(guesses) {
        let (plan, pack) = with_best_keys(tab, plan, folder);
        if is_mostly_read(&pack) {
            return plan;
        }
        likeliest.get_or_insert(plan);
    }
    likeliest.unwrap_or(Plan {
        header,
        ..Plan::default()
    })
}

/// The plan with the kind of key that reads most rows, and what it reads.
fn with_best_keys(tab: &Tab, plan: Plan, folder: Option<&Path>) -> (Plan, Pack) {
    // Of equals, the last wins. People leave out the last choice more often than the first.
    let others = [
        Keys::Place { first: 0 },
        Keys::Place { first: 1 },
        Keys::Text,
    ];
    let others = others
        .into_iter()
        .filter(|_| plan.has_answer() && !plan.are_wrong);
    let tried = others.map(Some).chain([plan.keys]).map(|keys| {
        let plan = Plan {
            keys,
            ..plan.clone()
        };
        let pack = tab.read_as(&plan, folder).unwrap_or_default();
        (plan, pack)
    });
    let best = tried.max_by_key(|(_, pack)| pack.questions.len());
    best.unwrap_or_default()
}
