//! A question's key as a player should read it, and not as its file writes it.

use crate::prose;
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
        for key in keys {
            if let Some(source) = prose::lone_formula(key, question).map(String::from) {
                *key = format!("${source}$");
                shown.formulas.push(source);
            } else if question.wildcards {
                let pieces = key.split("\\*").map(|piece| piece.replace('*', "…"));
                *key = pieces.collect::<Vec<_>>().join("*");
            }
        }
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
