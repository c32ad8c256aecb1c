//! QTI 1.2's boxes to type in, and its menus within a text.

use super::item::{Item, place_of};
use super::presentation::{Label, Response};
use super::scoring;
use crate::Error;
use crate::quiz::draft::GAP;
use crate::quiz::exercise::{Exercise, MAX_LISTED, shown};
use crate::quiz::qti::blanks::{self, Blank};
use crate::quiz::qti::node::{Qti, number};
use crate::quiz::unasked::Unasked;

impl Item<'_, '_> {
    /// Gaps that the text names in brackets, as in Canvas and Blackboard.
    pub fn named_gaps(&self) -> Option<Result<Exercise, Error>> {
        // A plain list of choices may be called `response_1` too, under a text about `a[1]`.
        let has_menus = self.kind.contains("blank") || self.kind.contains("dropdown");
        let may_be_gap = |it: &Response| {
            let is_named = has_menus || !it.caption.trim().is_empty();
            it.labels.is_empty() || (it.id.starts_with("response_") && is_named)
        };
        let may_have_gaps = !self.kind.contains("match") && self.shown.html.contains('[');
        if !may_have_gaps || !self.shown.responses.iter().all(may_be_gap) {
            return None;
        }
        let html = self.shown.html.replace(GAP, "");
        let mut places = Vec::new();
        for response in &self.shown.responses {
            let id = response.id.trim_start_matches("response_");
            let marks = [response.caption.trim(), id].map(|name| format!("[{name}]"));
            let mark = marks
                .into_iter()
                .find(|it| it != "[]" && html.contains(it))?;
            let found = html.match_indices(&mark).take(MAX_LISTED);
            places.extend(found.map(|(at, _)| (at..at + mark.len(), response)));
        }
        places.sort_by_key(|(mark, _)| mark.start);
        let overlap = places.windows(2).any(|two| two[0].0.end > two[1].0.start);
        if places.is_empty() || places.len() > MAX_LISTED || overlap {
            return None;
        }
        let mut marked = String::new();
        let mut done = 0;
        for (mark, _) in &places {
            marked.push_str(&html[done..mark.start]);
            marked.push(GAP);
            done = mark.end;
        }
        marked.push_str(&html[done..]);
        let blanks = places.iter().map(|(_, response)| self.blank(response));
        let blanks = blanks.collect::<Result<_, _>>();
        Some(blanks.map(|blanks| blanks::exercise(shown(&marked), blanks)))
    }

    pub fn blank(&self, response: &Response) -> Result<Blank, Error> {
        if response.labels.is_empty() {
            return self.typed(response);
        }
        if response.node.says("rcardinality", "Multiple") {
            return Err(Unasked::Composite.into());
        }
        let is_pattern = |label: &Label| label.node.says("scoring_algorithm", "TextRegex");
        if response.labels.iter().any(is_pattern) {
            return Err(Unasked::Pattern.into());
        }
        let word = |label: &Label| label.text.text.trim().to_owned();
        let words: Vec<String> = response.labels.iter().map(word).collect();
        // Canvas lists what may be typed as if it were choices, and gives points for the first.
        let is_typed = |label: &Label| {
            label
                .node
                .get("answer_type")
                .is_none_or(|it| it == "openEntry")
        };
        if self.kind.contains("multipleblanks") && response.labels.iter().all(is_typed) {
            return Ok(Blank {
                accepted: words,
                ..Blank::default()
            });
        }
        let values = scoring::best_values(&self.rules, response.id).into_iter();
        let accepted = values.map(|value| match place_of(&response.labels, value) {
            // ILIAS tests a menu for its text.
            Some(place) if !response.node.is("response_str") => words[place].clone(),
            _ => value.to_owned(),
        });
        Ok(Blank {
            accepted: accepted.collect(),
            choices: words,
            ..Blank::default()
        })
    }

    fn typed(&self, response: &Response) -> Result<Blank, Error> {
        // Brightspace's rules name the box, and not the response that holds it.
        let label = response.node.all("response_label").next();
        let is_tested = |id: &&str| !scoring::best(&self.rules, id).is_empty();
        let ids = [Some(response.id), label.and_then(|it| it.get("ident"))];
        let id = ids
            .into_iter()
            .flatten()
            .find(is_tested)
            .unwrap_or(response.id);
        let best = scoring::best(&self.rules, id);
        let tests = || best.iter().flat_map(|rule| rule.wants(id));
        let render = response.node.child("render_fib").unwrap_or(response.node);
        let is_number = response.node.is("response_num")
            || ["Decimal", "Integer", "Scientific"]
                .iter()
                .any(|it| render.says("fibtype", it))
            || tests().any(|test| test.is_a_bound());
        let mut blank = Blank::default();
        if is_number {
            for rule in &best {
                blank.ranges.extend(scoring::ranges(rule, id)?);
            }
            // ILIAS keeps a gap's range where the standard has a count of answers.
            let end = |name| {
                render
                    .get(name)
                    .and_then(number)
                    .filter(|_| self.kind.contains("cloze"))
            };
            let own = end("minnumber").zip(end("maxnumber"));
            blank.ranges.extend(own.filter(|_| !best.is_empty()));
        }
        for test in tests().filter(|test| !test.is_a_pattern()) {
            blank.match_case |= test.node.says("case", "Yes");
            blank.accepted.push(test.value.to_owned());
        }
        if blank.accepted.is_empty() && tests().next().is_some() {
            return Err(Unasked::Pattern.into());
        }
        Ok(blank)
    }
}
