//! Noting a game's requests in a kit, and answering them from one.

use super::contents::{Kit, KitQuestion, PLACE};
use parlour_protocol::quiz::{Kind, Provenance, Question};
use parlour_protocol::wire::{Answer, Ask, Layer};
use parlour_protocol::{PackId, Rng};

impl Kit {
    /// Takes note of an answer. False if it is nothing that a kit holds.
    pub(crate) fn note(&mut self, ask: &Ask, answer: &Answer) -> bool {
        if let Ask::Artwork { category, .. } = ask {
            let artwork = answer.artwork.clone();
            self.artworks
                .extend(artwork.map(|it| (category.clone(), it)));
            return true;
        }
        if let Ask::Artworks { category, .. } = ask {
            let numbered = answer.artworks.iter().cloned().enumerate();
            self.artworks
                .extend(numbered.map(|(place, it)| (format!("{category}/{place:02}"), it)));
            return true;
        }
        let Some(draw) = draw_of(ask, Self::alias) else {
            return false;
        };
        self.is_deck |= matches!(ask, Ask::Deck { .. });
        self.questions.retain(|it| it.draw != draw);
        for mut question in answer.questions.iter().cloned() {
            question.provenance = None;
            let draw = draw.clone();
            self.questions.push(KitQuestion { question, draw });
        }
        true
    }

    /// Puts what it has into `answer`. False if the answer is to come from the layers.
    pub(crate) fn replace(&self, ask: &Ask, order: u64, answer: &mut Answer) -> bool {
        match ask {
            Ask::Questions { count, kinds, .. } => {
                let kinds = if kinds.is_empty() { Kind::BASIC } else { kinds };
                answer.questions = self.served(&self.places(ask, kinds, Some(order)), Some(*count));
            }
            Ask::Deck { deck, .. } => {
                let places = self.places(ask, &deck.kinds, (!deck.as_written).then_some(order));
                answer.questions = self.served(&places, deck.count);
            }
            Ask::Artwork { category, .. } => {
                let any = || self.artworks.values().next();
                answer.artwork = self.artworks.get(category).or_else(any).cloned();
            }
            Ask::Artworks {
                category, count, ..
            } => {
                let prefix = format!("{category}/");
                let noted = self.artworks.iter().filter(|it| it.0.starts_with(&prefix));
                let noted = noted.map(|(_, artwork)| artwork.clone());
                answer.artworks = noted.take(*count as usize).collect();
            }
            _ => return false,
        }
        true
    }

    /// Lays its tables over those of the game itself, in an answer from the layers.
    pub(crate) fn extend(&self, ask: &Ask, answer: &mut Answer) {
        match ask {
            Ask::Table { name } => {
                let texts = self.tables.get(name).into_iter().flatten();
                answer.layers.extend(texts.map(|text| Layer {
                    file: format!("{name}.toml"),
                    text: text.clone(),
                }));
            }
            Ask::Folder { name } => {
                let names = self.tables.keys();
                let inside = names.filter_map(|it| it.strip_prefix(name)?.strip_prefix('/'));
                let inside = inside.filter(|it| !it.contains('/'));
                answer.names.extend(inside.map(String::from));
                answer.names.sort();
                answer.names.dedup();
            }
            _ => {}
        }
    }

    /// Another version of the game may ask otherwise, and then draws on all the questions.
    fn places(&self, ask: &Ask, kinds: &[Kind], order: Option<u64>) -> Vec<usize> {
        let draw = draw_of(ask, |alias| alias.into()).unwrap_or_default();
        let is_known = self.questions.iter().any(|it| it.draw == draw);
        let mut places: Vec<_> = (0..self.questions.len()).collect();
        places.retain(|it| !is_known || self.questions[*it].draw == draw);
        places.retain(|it| kinds.contains(&self.questions[*it].question.kind()));
        if let Some(seed) = order {
            Rng::new(seed).shuffle(&mut places);
        }
        places
    }

    fn served(&self, places: &[usize], count: Option<u32>) -> Vec<Question> {
        let served = places.iter().map(|place| {
            let mut question = self.questions[*place].question.clone();
            question.provenance = Some(Provenance {
                pack: format!("{PLACE}{place}").into(),
                pictures: String::new(),
            });
            question
        });
        let count = count.map_or(usize::MAX, |it| it as usize);
        served.take(count).collect()
    }
}

/// What tells one request for questions from another, if `ask` is one. `name` is given its packs.
fn draw_of(ask: &Ask, name: fn(&str) -> String) -> Option<String> {
    let (packs, difficulty, count) = match ask {
        Ask::Questions {
            packs,
            difficulty,
            count,
            ..
        } => (packs, difficulty.as_str(), *count),
        Ask::Deck { packs, deck, .. } => (packs, "", deck.count.unwrap_or(0)),
        _ => return None,
    };
    let packs: Vec<_> = packs.iter().map(PackId::as_str).collect();
    Some(format!("{} {count} {difficulty}", name(&packs.join(","))))
}
