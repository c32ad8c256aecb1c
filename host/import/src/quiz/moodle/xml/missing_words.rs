//! "Select missing words" and "Drag and drop into text", which differ only in how they look.

use super::question::Question;
use crate::quiz::draft::{Draft, GAP};
use crate::quiz::moodle::{answers, passage::Passage};
use crate::{Cause, Error};
use parlour_protocol::quiz::{Gap, Task};

impl Question<'_> {
    /// `[[2]]` is a gap for the second word, to be chosen among the words of that word's group.
    pub fn missing_words(&self, prompt: &Passage) -> Result<Draft, Error> {
        let listed = self
            .element
            .all("selectoption")
            .chain(self.element.all("dragbox"));
        let words = answers::limited(listed.map(|word| {
            let group = word.child("group").map_or("1", |group| group.text.trim());
            (self.option(word).typed(), group)
        }))?;
        let (text, places) = places(&prompt.source);
        let mut gaps = Vec::new();
        for place in answers::limited(places)? {
            let word = place.checked_sub(1).and_then(|at| words.get(at));
            let (right, group) =
                word.ok_or_else(|| Error::new(Cause::BadKey, format!("[[{place}]]")))?;
            let mut gap = Gap::new(vec![right.clone()]);
            for (word, _) in words.iter().filter(|(_, own)| own == group) {
                if !gap.choices.contains(word) {
                    gap.choices.push(word.clone());
                }
            }
            gaps.push(gap);
        }
        if gaps.is_empty() {
            return Err(Cause::NoKey.into());
        }
        let mut draft = prompt.with(text).asking()?;
        draft.task = Task::Gaps { gaps };
        Ok(draft)
    }
}

/// `source` with a gap for each `[[2]]`, and the numbers that stood in them.
fn places(mut source: &str) -> (String, Vec<usize>) {
    let mut text = String::new();
    let mut places = Vec::new();
    while let Some(at) = source.find("[[") {
        let inner = &source[at + 2..];
        let after = inner.trim_start_matches(|c: char| c.is_ascii_digit());
        let place = inner[..inner.len() - after.len()].parse().ok();
        text += &source[..at];
        source = match place.zip(after.strip_prefix("]]")) {
            Some((place, rest)) => {
                places.push(place);
                text.push(GAP);
                rest
            }
            None => {
                text.push('[');
                &source[at + 1..]
            }
        };
    }
    (text + source, places)
}
