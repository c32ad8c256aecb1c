//! A question's key as a player should read it, and not as its file writes it.

use crate::{marking, prose};
use parlour_protocol::quiz::{Kind, Question, Task};

/// The question with the formulas among its typed keys listed for typesetting, with no wildcards, and
/// with the player's `decimal_sign` in its numbers.
pub(super) fn readable(question: &Question, decimal_sign: char) -> Question {
    let mut shown = question.clone();
    let lists = match &mut shown.task {
        Task::Gaps { gaps } => {
            let typed = gaps.iter_mut().filter(|gap| gap.choices.is_empty());
            typed.map(|gap| &mut gap.accepted).collect()
        }
        _ if question.kind() == Kind::Typed => vec![&mut shown.correct],
        _ => Vec::new(),
    };
    for keys in lists {
        let is_pattern = |key: &String| question.wildcards && key.replace("\\*", "").contains('*');
        if !keys.iter().all(is_pattern) {
            keys.retain(|key| !is_pattern(key));
        }
        for key in keys.iter_mut() {
            if let Some(source) = prose::lone_formula(key, question).map(String::from) {
                *key = format!("${source}$");
                shown.formulas.push(source);
            } else if is_decimal_fraction(key) && marking::goes_by_value(question) {
                *key = key.replace('.', &decimal_sign.to_string());
            } else if question.wildcards {
                let pieces = key.split("\\*").map(|piece| piece.replace('*', "…"));
                *key = pieces.collect::<Vec<_>>().join("*");
            }
        }
        // A pack may list a number with either sign.
        keys.dedup();
    }
    let local = |line: String| vec![line.replace('.', &decimal_sign.to_string())];
    match &mut shown.task {
        Task::Number { .. } => {
            shown.correct = local(question.key_line());
            shown.task = Task::One;
        }
        Task::Gaps { gaps } => {
            for gap in gaps.iter_mut().filter(|gap| gap.tolerance.is_some()) {
                gap.accepted = local(gap.key_line());
                gap.tolerance = None;
            }
        }
        _ => {}
    }
    shown
}

/// As `-0.5` is. A date such as `01.09` is not, and `1.000` may be a thousand.
fn is_decimal_fraction(key: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let unsigned = key.strip_prefix(['-', '−', '+']).unwrap_or(key);
    unsigned.split_once('.').is_some_and(|(whole, fraction)| {
        let is_padded = whole.len() > 1 && whole.starts_with('0');
        is_digits(whole) && is_digits(fraction) && !is_padded && fraction != "000"
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_shown_as_it_would_be_accepted() {
        let mut question = Question::new("A half?", Vec::new(), vec!["0.5".into()]);
        assert_eq!(readable(&question, ',').correct, ["0,5"]);
        question.code = Some("print(1 / 2)".into());
        assert_eq!(readable(&question, ',').correct, ["0.5"]);
    }
}
