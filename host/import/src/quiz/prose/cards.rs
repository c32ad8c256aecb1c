//! Questions with their answers right below them, and no word such as "Answer" between the two.

use super::block::Kind;
use super::line::{Line, Role};
use super::number::{Form, Number};
use super::runs::{Family, Run};
use crate::quiz::look::Look;
use crate::text::QUESTION_MARKS;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

/// The fewest such questions that make a bank. Many a manual answers a handful.
const FEWEST_NUMBERED: usize = 5;
const FEWEST: usize = 12;
/// A line of more bytes than this is prose, and hardly one of several choices.
const LONGEST_CHOICE: usize = 120;

/// A prompt's first line, and its answer's lines up to the next prompt or section.
struct Card {
    prompt: usize,
    back: Range<usize>,
}

fn is_question(line: &Line) -> bool {
    line.text().contains(QUESTION_MARKS) && !line.is(Kind::Code)
}

fn is_bold(line: &Line) -> bool {
    let styled = &line.block.styled;
    styled.looks(0..styled.text.len()).contains(&Look::Bold)
}

/// The numbered lines that count on from one another, and so are not in a list within an answer.
fn counted(lines: &[Line]) -> Vec<usize> {
    let mut found = Vec::new();
    let mut last = 0;
    let mut listed = 0;
    for (at, line) in lines.iter().enumerate() {
        let Some(number) = line.number else { continue };
        let is_listed = number.value == listed + 1 && !found.is_empty() && !is_question(line);
        if !is_listed && (number.value == last + 1 || is_question(line)) {
            found.push(at);
            last = number.value;
            listed = 0;
        } else {
            listed = number.value;
        }
    }
    found
}

fn cut(lines: &[Line], prompts: Vec<usize>) -> Vec<Card> {
    let nexts = prompts.iter().skip(1).copied().chain([lines.len()]);
    let card = |(&prompt, next): (&usize, usize)| {
        let ends = |&at: &usize| lines[at].is_heading() || lines[at].is(Kind::Rule);
        let end = (prompt + 1..next).find(ends).unwrap_or(next);
        Card {
            prompt,
            back: prompt + 1..end,
        }
    };
    prompts.iter().zip(nexts).map(card).collect()
}

/// The cards of a file in which each answer has a bullet. A list after a colon is the prompt's own.
fn bulleted(lines: &[Line]) -> Vec<Card> {
    let mut cards = Vec::new();
    let mut prompt = 0;
    let mut at = 0;
    for alike in
        lines.chunk_by(|one, next| one.start.bullet.is_some() == next.start.bullet.is_some())
    {
        let back = at..at + alike.len();
        at = back.end;
        if alike[0].start.bullet.is_none() {
            let heading = alike.iter().rposition(|it| it.is_heading() && !it.asks());
            prompt = heading.map_or(prompt, |place| back.start + place + 1);
        } else if prompt == back.start {
            prompt = at;
        } else if back.len() == 1 || !lines[back.start - 1].text().ends_with(':') {
            cards.push(Card { prompt, back });
            prompt = at;
        }
    }
    cards
}

/// Whether what follows a prompt could as well be its choices, or more of it.
fn is_doubtful(lines: &[Line], card: &Card) -> bool {
    let back = &lines[card.back.clone()];
    let is_item = |line: &Line| line.start.bullet.is_some() || line.start.label.is_some();
    let is_brief = |line: &Line| line.is(Kind::Text) && line.text().len() <= LONGEST_CHOICE;
    match back {
        [] => true,
        [first, ..] if first.role != Role::Text || first.text().ends_with(QUESTION_MARKS) => true,
        [first, ..] if first.block.linked || first.block.styled.is_picture() => true,
        [only] => only.letter().is_some() || only.is(Kind::Code),
        [first, second, ..] if is_item(first) && is_item(second) => true,
        [first, ..] => {
            first.is(Kind::Code)
                || back.iter().any(|it| it.start.is_boxed || it.is_key())
                || (back.iter().all(is_brief) && !first.text().ends_with([':', '：']))
        }
    }
}

/// Whether these cards make up the file, and nearly all have an answer of their own.
fn are_bank(lines: &[Line], cards: &[Card]) -> bool {
    let count = |test: &dyn Fn(&Card) -> bool| cards.iter().filter(|card| test(card)).count();
    let answered = || cards.iter().filter(|card| !is_doubtful(lines, card));
    let different: HashSet<&str> = answered().map(|it| lines[it.back.start].text()).collect();
    let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
    for card in cards.iter().filter(|card| card.back.len() > 2) {
        *sizes.entry(card.back.len()).or_default() += 1;
    }
    let has_choices = sizes.values().any(|&alike| alike * 2 > cards.len());
    let is_set_off = |card: &Card| match &lines[card.back.clone()] {
        [only] => only.start.bullet.is_some() || is_bold(only) && !is_bold(&lines[card.prompt]),
        _ => false,
    };
    let asking = count(&|card| lines[card.prompt..card.back.start].iter().any(is_question));
    let numbered = count(&|card| lines[card.prompt].number.is_some());
    let are_set_off = count(&is_set_off) * 10 >= cards.len() * 8;
    let are_asked = asking * 2 > cards.len()
        || are_set_off && (asking * 5 > cards.len() || numbered == cards.len() && asking > 0);
    // A worksheet has one sentence under each question too, on how to answer it.
    let are_instructions =
        !are_set_off && count(&|card| card.back.len() == 1) * 10 >= cards.len() * 8;
    let covered: usize = cards.iter().map(|card| card.back.end - card.prompt).sum();
    (cards.len() >= FEWEST || numbered >= FEWEST_NUMBERED && !are_instructions)
        && are_asked
        && !has_choices
        && answered().count() * 3 >= cards.len() * 2
        && different.len() * 5 > cards.len() * 2
        && covered * 4 >= lines.len() * 3
}

/// The cards, by the first way of telling their prompts that makes a bank of the file.
fn find(lines: &[Line], runs: &[Run]) -> Option<Vec<Card>> {
    let such = |test: &dyn Fn(usize, &Line) -> bool| -> Vec<usize> {
        (0..lines.len())
            .filter(|&at| test(at, &lines[at]))
            .collect()
    };
    let leads_text = |at: usize| lines.get(at + 1).is_some_and(|next| !next.is_heading());
    let is_prompt_heading = |at: usize, it: &Line| {
        it.is_heading() && leads_text(at) && (it.asks() || it.number.is_some())
    };
    let ways: [&dyn Fn() -> Vec<Card>; 4] = [
        &|| cut(lines, such(&is_prompt_heading)),
        &|| cut(lines, counted(lines)),
        &|| cut(lines, such(&|_, line| is_question(line) && is_bold(line))),
        &|| bulleted(lines),
    ];
    let is_keyed = |run: &&Run| run.family <= Family::Letters || run.has_key_line(lines);
    let others = runs.iter().filter(is_keyed).count() + such(&|_, it| it.is_key()).len();
    if others * 10 > lines.len() {
        return None;
    }
    let mut cuts = ways.into_iter().map(|way| way());
    cuts.find(|cards| others * 5 < cards.len() && are_bank(lines, cards))
}

/// If the file is a bank of such questions, says which lines start their answers. `runs` are the
/// lists that might be choices.
pub fn mark(lines: &mut [Line], runs: &[Run]) -> bool {
    let Some(cards) = find(lines, runs) else {
        return false;
    };
    for (value, card) in (1..).zip(cards) {
        // With a number that is sure, each is a question, and is reported if it has no answer.
        let body = lines[card.prompt].number.map_or(0, |number| number.body);
        lines[card.prompt..card.back.end]
            .iter_mut()
            .for_each(|line| line.number = None);
        lines[card.prompt].number = Some(Number {
            value,
            form: Form::Named,
            body,
        });
        if is_doubtful(lines, &card) {
            continue;
        }
        let first = &mut lines[card.back.start];
        let is_bulleted = first.start.bullet.is_some() && first.start.before_label > 1;
        let is_alone = card.back.len() == 1;
        first.role = Role::Key(if is_bulleted && is_alone {
            first.start.before_label
        } else {
            0
        });
    }
    true
}
