//! An ordering question as it is being answered.

use crate::names::Named;
use parlour_protocol::quiz::Question;
use parlour_protocol::{Key, Rng, Text, tr};

#[derive(Clone)]
pub(crate) struct Ordering {
    /// As they stand, each with the place where it was dealt.
    pub items: Vec<(usize, Named)>,
    /// The place of the one that has been picked up.
    pub carried: Option<usize>,
}

impl Ordering {
    /// The items in any order but the right one. Two may lie either way, or a swap would always do.
    pub fn new(question: &Question, right: &[String], rng: &mut Rng) -> Self {
        let mut dealt = right.to_vec();
        rng.shuffle(&mut dealt);
        if dealt == right && dealt.len() > 2 {
            dealt.rotate_left(1);
        }
        let named = |(place, text)| (place, Named::new(question, text, format!("{}", place + 1)));
        Self {
            items: dealt.into_iter().enumerate().map(named).collect(),
            carried: None,
        }
    }

    /// Puts the items with these texts first, in this order.
    pub fn arrange(&mut self, texts: &[String]) {
        let mut rest = std::mem::take(&mut self.items);
        for text in texts {
            let place = rest.iter().position(|(_, item)| item.text == *text);
            self.items.extend(place.map(|place| rest.remove(place)));
        }
        self.items.append(&mut rest);
    }

    pub fn texts(&self) -> Vec<String> {
        self.items
            .iter()
            .map(|(_, item)| item.text.clone())
            .collect()
    }

    /// Whether every item is where it was dealt.
    pub fn is_as_dealt(&self) -> bool {
        self.items.is_sorted_by_key(|(dealt, _)| *dealt)
    }

    /// Picks the item at `place` up, or puts the carried one down there.
    pub fn pick(&mut self, place: usize) -> Option<Text> {
        let name = self.items.get(place)?.1.name.clone();
        match self.carried.take() {
            Some(from) => self.shift(from, place),
            None => {
                self.carried = Some(place);
                Some(tr!("question-picked-up", item = name))
            }
        }
    }

    /// Moves the carried item.
    pub fn steer(&mut self, key: Key) -> Option<Text> {
        let from = self.carried?;
        let last = self.items.len() - 1;
        let to = match key {
            Key::Up => from.saturating_sub(1),
            Key::Down => last.min(from + 1),
            Key::Home => 0,
            Key::End => last,
            _ => return None,
        };
        self.carried = Some(to);
        self.shift(from, to)
    }

    /// Gives an item another's place; those between move up or down by one.
    pub fn shift(&mut self, from: usize, to: usize) -> Option<Text> {
        let count = self.items.len();
        if from.max(to) >= count {
            return None;
        }
        let item = self.items.remove(from);
        let said = tr!(
            "question-moved",
            item = &item.1.name,
            place = to + 1,
            count = count
        );
        self.items.insert(to, item);
        Some(said)
    }
}
