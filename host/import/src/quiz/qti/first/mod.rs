//! A question of QTI 1.2, as Canvas, Blackboard, Brightspace, ILIAS and cartridges write it.

mod choice;
mod gaps;
mod item;
mod material;
mod passages;
mod presentation;
mod scoring;
mod sorting;

use super::blanks;
use super::node::Qti;
use crate::quiz::exercise::{Exercise, MAX_LISTED, shown};
use crate::quiz::unasked::Unasked;
use crate::{Cause, Error};
use item::{GENERAL_FEEDBACK, Item, RIGHT_FEEDBACK, WRONG_FEEDBACK, field};
pub use passages::Passages;
use presentation::{Presentation, Response};
use roxmltree::Node;

/// The fields in which tools name a question's kind.
const KIND_FIELDS: [&str; 4] = [
    "question_type",
    "cc_profile",
    "QUESTIONTYPE",
    "qmd_questiontype",
];
/// Parts of the names of kinds that cannot be asked, though some look like one that can.
const OTHER_KINDS: &str = "calculated arithmetic formula significant upload fileresponse hotspot \
    imagemap jumbled quizbowl opinion likert categori kprim textsubset multishort errortext \
    longmenu horizontal";
const ESSAYS: [&str; 4] = ["essay", "longanswer", "shortresponse", "textquestion"];

/// `passages` has met the earlier questions of the same document.
pub fn exercise<'a>(node: Node<'a, '_>, passages: &mut Passages<'a>) -> Result<Exercise, Error> {
    let name = kind_name(node).unwrap_or_default();
    let letters = name.chars().filter(char::is_ascii_alphabetic);
    let kind = letters.collect::<String>().to_ascii_lowercase();
    if OTHER_KINDS.split(' ').any(|part| kind.contains(part)) {
        return Err(Error::quoting(Cause::Kind, name));
    }
    if ESSAYS.iter().any(|part| kind.contains(part)) {
        return Err(Cause::Essay.into());
    }
    let mut shown = Presentation::of(node);
    passages.share(node, &mut shown)?;
    let item = Item {
        node,
        kind,
        shown,
        rules: scoring::rules(node),
    };
    let labels = item.shown.responses.iter().map(|it| it.labels.len());
    let size = labels.fold(item.shown.responses.len(), usize::max);
    if size > MAX_LISTED {
        return Err(Error::new(Cause::TooMany, MAX_LISTED));
    }
    let mut exercise = item.exercise()?;
    let own = node.get("label").unwrap_or(GENERAL_FEEDBACK[0]);
    exercise.explanation = item.feedback(&[&GENERAL_FEEDBACK[..], &[own]].concat());
    exercise.if_right = item.feedback(&RIGHT_FEEDBACK);
    exercise.if_wrong = item.feedback(&WRONG_FEEDBACK);
    Ok(exercise)
}

fn kind_name<'a>(item: Node<'a, '_>) -> Option<&'a str> {
    let blackboards = || item.child("itemmetadata")?.child("bbmd_questiontype");
    field(item, &KIND_FIELDS).or_else(|| blackboards().map(Qti::value))
}

impl Item<'_, '_> {
    /// The question, of the kind that its responses make it.
    fn exercise(&self) -> Result<Exercise, Error> {
        let responses = &self.shown.responses[..];
        let is_pointed_at =
            |it: &Response| it.node.is("response_xy") || it.node.child("render_hotspot").is_some();
        if responses.iter().any(is_pointed_at) {
            return Err(Unasked::Hotspot.into());
        }
        if let Some(named) = self.named_gaps() {
            return named;
        }
        let is_pair = |it: &Response| !it.labels.is_empty() && !it.node.is("response_str");
        let has_captions = responses.iter().any(|it| !it.caption.trim().is_empty());
        match responses {
            [] => Err(Cause::Description.into()),
            [only] if only.node.says("rcardinality", "Ordered") && is_pair(only) => {
                self.order(only)
            }
            [only]
                if only
                    .labels
                    .iter()
                    .any(|it| it.node.get("match_group").is_some()) =>
            {
                self.grouped(only)
            }
            [only] if is_pair(only) => self.choice(only),
            _ if responses.iter().all(is_pair) && has_captions => self.matching(responses),
            _ => {
                let blanks = responses.iter().map(|response| self.blank(response));
                let blanks = blanks.collect::<Result<_, _>>()?;
                Ok(blanks::exercise(shown(&self.shown.html), blanks))
            }
        }
    }
}
