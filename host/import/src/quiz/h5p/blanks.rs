//! Texts in which `*asterisks*` mark the gaps: Fill in the Blanks, and Drag the Words.

use super::params::{flag, list, text, with_medium};
use crate::quiz::draft::GAP;
use crate::quiz::exercise::{Exercise, Key, MAX_LISTED, rewritten, shown};
use crate::{Cause, Error};
use parlour_protocol::quiz::Gap;
use serde_json::Value;

/// The most gaps that one question can have.
const MAX_GAPS: usize = 20;

/// A line or a block, with [`GAP`] where its gaps are.
#[derive(Default)]
struct Passage {
    html: String,
    gaps: Vec<Gap>,
}

/// `*answer/another:tip*`
pub fn typed(params: &Value) -> Vec<Result<Exercise, Error>> {
    let passages = list(&params["questions"]).iter().map(|block| {
        passage(text(block), |answers| {
            answers.split('/').map(plain).collect()
        })
    });
    let match_case = flag(&params["behaviour"]["caseSensitive"]).unwrap_or(true);
    let exercises = joined(passages.collect()).into_iter().map(|passage| {
        Ok(Exercise {
            match_case,
            ..exercise(&params["text"], passage, params)
        })
    });
    exercises.collect()
}

/// `*word:tip\+if right\-if wrong*`. Every gap offers all the words.
pub fn dragged(params: &Value) -> Vec<Result<Exercise, Error>> {
    let line = |line| passage(line, |word| vec![plain(word)]);
    let lines: Vec<Passage> = text(&params["textField"]).lines().map(line).collect();
    let distractors = line(text(&params["distractors"]));
    let gaps = lines.iter().chain([&distractors]).flat_map(|it| &it.gaps);
    let mut words: Vec<String> = gaps.flat_map(|gap| gap.accepted.clone()).collect();
    if words.len() > MAX_LISTED {
        return vec![Err(Error::new(Cause::TooMany, MAX_LISTED))];
    }
    // In the text's order they would give the answers away.
    words.sort();
    words.dedup();
    let exercises = joined(lines).into_iter().map(|mut passage| {
        for gap in &mut passage.gaps {
            gap.choices = words.clone();
        }
        Ok(exercise(&params["taskDescription"], passage, params))
    });
    exercises.collect()
}

fn plain(html: &str) -> String {
    shown(html).into_text()
}

fn passage(source: &str, accepted: impl Fn(&str) -> Vec<String>) -> Passage {
    let mut passage = Passage::default();
    let mut rest = source;
    while let Some((before, after)) = rest.split_once('*')
        && let Some((inside, after)) = after.split_once('*')
    {
        passage.html.push_str(before);
        rest = after;
        if inside.is_empty() {
            passage.html.push('*');
            continue;
        }
        let inside = without_tags(inside);
        let mut parts = inside.split("\\+").flat_map(|part| part.split("\\-"));
        let solution = parts.next().unwrap_or_default();
        let (answers, tip) = solution.split_once(':').unwrap_or((solution, ""));
        passage.gaps.push(Gap::new(accepted(answers)));
        passage.html.push(GAP);
        if !tip.trim().is_empty() {
            passage.html.extend([" (", tip.trim(), ")"]);
        }
    }
    passage.html.push_str(rest);
    passage
}

/// The `/` of a closing tag separates no answers.
fn without_tags(html: &str) -> String {
    rewritten(html, "<", ">", |_| String::new())
}

/// All the passages as one, or where that has too many gaps, as few as will hold them.
fn joined(passages: Vec<Passage>) -> Vec<Passage> {
    let mut joined: Vec<Passage> = Vec::new();
    for mut passage in passages {
        match joined.last_mut() {
            Some(last)
                if passage.gaps.is_empty() || last.gaps.len() + passage.gaps.len() <= MAX_GAPS =>
            {
                last.html.extend(["<div>", &passage.html, "</div>"]);
                last.gaps.append(&mut passage.gaps);
            }
            _ => joined.push(passage),
        }
    }
    if joined.is_empty() {
        joined.push(Passage::default());
    }
    joined
}

fn exercise(instruction: &Value, passage: Passage, params: &Value) -> Exercise {
    let html = format!("<div>{}</div>{}", text(instruction), passage.html);
    let key = if passage.gaps.is_empty() {
        Key::Missing
    } else {
        Key::Gaps(passage.gaps)
    };
    Exercise::new(with_medium(shown(&html), params), key)
}
