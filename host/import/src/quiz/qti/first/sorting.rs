//! QTI 1.2's ordering and matching, which each tool writes in its own way.

use super::item::{Item, place_of};
use super::presentation::{Label, Response};
use super::scoring;
use crate::quiz::exercise::{Exercise, Key, shown};
use crate::quiz::qti::{node::Qti, pairs};
use crate::quiz::rich::Rich;
use crate::quiz::unasked::Unasked;
use crate::{Cause, Error};

impl Item<'_, '_> {
    pub fn order(&self, response: &Response) -> Result<Exercise, Error> {
        if response.id.starts_with("OQN") {
            return Err(Unasked::NestedOrdering.into());
        }
        let labels = &response.labels[..];
        let earning = self.rules.iter().filter(|rule| rule.points > 0.0);
        let tests = earning.flat_map(|rule| &rule.tests).filter(|it| it.holds);
        // Brightspace tests each label for its number, and ILIAS each number for its label.
        let numbered = tests.filter_map(|test| match test.node.get("index") {
            Some(index) => {
                let place = place_of(labels, test.value).or(test.value.parse().ok());
                Some((index.parse().ok()?, place?))
            }
            None => Some((test.value.parse().ok()?, place_of(labels, test.response)?)),
        });
        let mut numbered: Vec<(usize, usize)> = numbered.collect();
        numbered.sort_unstable();
        numbered.dedup();
        let mut order: Vec<usize> = numbered.into_iter().map(|(_, place)| place).collect();
        if order.is_empty() {
            let ids = scoring::best_values(&self.rules, response.id).into_iter();
            order.extend(ids.filter_map(|id| place_of(labels, id)));
        }
        if order.len() != labels.len() || !(0..labels.len()).all(|it| order.contains(&it)) {
            return Err(Cause::NoKey.into());
        }
        let items = order.into_iter().map(|place| labels[place].text.clone());
        Ok(Exercise::new(
            self.shown.prompt(),
            Key::Order(items.collect()),
        ))
    }

    /// Matching with a response for each left-hand text.
    pub fn matching(&self, responses: &[Response]) -> Result<Exercise, Error> {
        let right = texts(&responses[0].labels);
        let mut links = Vec::new();
        for (left, response) in responses.iter().enumerate() {
            let own = &response.labels;
            // The same texts may come in another order, and under other ids.
            let shared = |place: usize| {
                let is_same = |text: &Rich| is_same(text, &own[place].text);
                right.iter().position(is_same)
            };
            if own.len() != right.len() || (0..own.len()).any(|place| shared(place).is_none()) {
                return Err(Unasked::Composite.into());
            }
            let ids = scoring::best_values(&self.rules, response.id).into_iter();
            let partners = ids.filter_map(|id| shared(place_of(own, id)?));
            links.extend(partners.map(|partner| (left, partner)));
        }
        let left = responses.iter().map(|it| shown(&it.caption)).collect();
        pairs::exercise(self.shown.prompt(), left, right, links)
    }

    /// Matching as ILIAS has it: both sides in one response, and a rule for each pair of ids.
    pub fn grouped(&self, response: &Response) -> Result<Exercise, Error> {
        let is_left = |label: &&Label| label.node.get("match_group").is_some();
        let (left, right): (Vec<&Label>, Vec<&Label>) = response.labels.iter().partition(is_left);
        let place = |side: &[&Label], id: &str| side.iter().position(|it| it.id == id.trim());
        let earning = self.rules.iter().filter(|rule| rule.points > 0.0);
        let links = earning
            .flat_map(|it| it.wants(response.id))
            .filter_map(|test| {
                let (term, definition) = test.value.split_once(',')?;
                let link = |a, b| place(&left, a).zip(place(&right, b));
                link(definition, term).or(link(term, definition))
            });
        let side = |side: &[&Label]| side.iter().map(|it| it.text.clone()).collect();
        pairs::exercise(
            self.shown.prompt(),
            side(&left),
            side(&right),
            links.collect(),
        )
    }
}

fn texts(labels: &[Label]) -> Vec<Rich> {
    labels.iter().map(|label| label.text.clone()).collect()
}

fn is_same(one: &Rich, other: &Rich) -> bool {
    let address = |rich: &Rich| rich.media.first().map(|media| media.address.clone());
    one.text == other.text && address(one) == address(other)
}
