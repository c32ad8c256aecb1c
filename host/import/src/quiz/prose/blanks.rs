//! An answer that fills each blank of its prompt in turn.

use crate::quiz::draft::is_typeable;
use parlour_protocol::quiz::Gap;

/// The most blanks that are looked for.
const MAX_BLANKS: usize = 20;

/// How Chinese course sites label the answer for the first blank.
const FIRST_BLANK: &str = "第1空";

fn count_blanks(prompt: &str) -> usize {
    let runs = prompt.split(|c| c != '_');
    runs.filter(|run| run.len() >= 3).count()
}

/// What follows each of the labels that `label` makes for 1 to `count`, if `answer` starts with the first.
fn labelled<'a>(answer: &'a str, count: usize, label: &str) -> Option<Vec<&'a str>> {
    let label = |number: usize| label.replace('1', &number.to_string());
    let mut rest = answer.strip_prefix(&label(1))?;
    let mut parts = Vec::new();
    for number in 2..=count {
        let (part, after) = rest.split_once(&label(number))?;
        parts.push(part);
        rest = after;
    }
    parts.push(rest);
    (!rest.contains(&label(count + 1))).then_some(parts)
}

/// The gaps of `prompt`, if `answer` has a short part for each: numbered, or in a list.
pub fn gaps(prompt: &str, answer: &str) -> Option<Vec<Gap>> {
    let count = Some(count_blanks(prompt)).filter(|count| (1..=MAX_BLANKS).contains(count))?;
    let answer = answer.trim();
    let numbered = [FIRST_BLANK, "(1)", "（1）", "1) ", "1. "]
        .iter()
        .find_map(|label| labelled(answer, count, label));
    let listed = || {
        let lists = ["\n", ";", "；", ", ", "，", "、"].iter();
        let mut lists = lists.map(|sign| answer.split(sign).collect::<Vec<_>>());
        lists.find(|parts| count > 1 && parts.len() == count)
    };
    let gap = |part: &str| {
        let word = trimmed(part);
        is_typeable(word).then(|| Gap::new(vec![word.to_owned()]))
    };
    numbered.or_else(listed)?.into_iter().map(gap).collect()
}

/// An answer without its label, if it is for just one blank.
pub fn only_part(answer: &str) -> Option<&str> {
    labelled(answer, 1, FIRST_BLANK)?.pop().map(trimmed)
}

fn trimmed(part: &str) -> &str {
    part.trim_matches(|c: char| c.is_whitespace() || ":：;；,，".contains(c))
}
