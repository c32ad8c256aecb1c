//! The ways to move fruit: dragging, clicking and keys.

use crate::rules::{Action, Duel, Stage};
use codebreak::{Draft, Value};
use parlour_sdk::prelude::*;

/// What is not saved.
#[derive(Default)]
pub struct Ui {
    /// The fruit picked up by one click, until a plate is clicked.
    pub held: Option<Value>,
    /// Whether the plates, as they are, were submitted and refused.
    pub refused: bool,
    /// Whether the latest fruit was dragged, and so need not fly from its bowl.
    pub dragged: bool,
}

/// What a node is on the table.
#[derive(Clone, Copy)]
enum Dish {
    Bowl(Value),
    /// From 0.
    Plate(usize),
}

impl Dish {
    fn of(duel: &Duel, id: &str) -> Option<Self> {
        let (kind, number) = id.split_once('-')?;
        let number: u8 = number.parse().ok()?;
        match kind {
            "bowl" => duel.shape().value(number).map(Self::Bowl),
            "plate" | "place" => usize::from(number)
                .checked_sub(1)
                .filter(|&at| at < duel.shape().length())
                .map(Self::Plate),
            _ => None,
        }
    }
}

impl Ui {
    pub fn handle(&mut self, duel: &Duel, event: &Event) -> Option<Action> {
        if matches!(duel.stage(), Stage::Over(_)) {
            return None;
        }
        if event.pressed() == Some(Key::Enter) || matches!(event.clicked(), Some("lock" | "napkin"))
        {
            // A fruit left in the hand would show the next player part of a secret.
            *self = Self {
                refused: duel.objection().is_some(),
                ..Self::default()
            };
            return (!self.refused).then_some(Action::Submit);
        }
        let mut plates = duel.plates().clone();
        match event.pressed() {
            Some(key) => arrange_by_key(duel, key, &mut plates)?,
            None => self.arrange_by_pointer(duel, event, &mut plates)?,
        }
        *self = Self {
            dragged: matches!(event, Event::Drop { .. }),
            ..Self::default()
        };
        (plates != *duel.plates()).then_some(Action::Arrange(plates))
    }

    fn arrange_by_pointer(&mut self, duel: &Duel, event: &Event, plates: &mut Draft) -> Option<()> {
        match (event, Dish::of(duel, event.id()?)?) {
            (Event::Click { .. }, Dish::Bowl(fruit)) => {
                self.held = Some(fruit).filter(|_| self.held != Some(fruit));
                return None;
            }
            (Event::Click { .. }, Dish::Plate(place)) => plates.set(place, Some(self.held?)),
            (Event::DoubleClick { .. } | Event::RightClick { .. }, Dish::Bowl(fruit)) => {
                plates.set(plates.first_free()?, Some(fruit));
            }
            (Event::RightClick { .. }, Dish::Plate(place)) => plates.set(place, None),
            (Event::Drop { target, .. }, from) => {
                match (from, target.as_deref().and_then(|id| Dish::of(duel, id))) {
                    (Dish::Bowl(fruit), Some(Dish::Plate(to))) => plates.set(to, Some(fruit)),
                    (Dish::Bowl(_), _) => return None,
                    (Dish::Plate(from), Some(Dish::Plate(to))) => {
                        let moved = plates.get(from);
                        let displaced = plates.get(to);
                        plates.set(from, displaced);
                        plates.set(to, moved);
                    }
                    (Dish::Plate(from), _) => plates.set(from, None),
                }
            }
            _ => return None,
        }
        Some(())
    }
}

fn arrange_by_key(duel: &Duel, key: Key, plates: &mut Draft) -> Option<()> {
    match key {
        Key::Backspace => plates.set(plates.places().iter().rposition(Option::is_some)?, None),
        Key::Delete => *plates = Draft::new(duel.shape()),
        _ => plates.set(
            plates.first_free()?,
            Some(duel.shape().value(key.digit()?)?),
        ),
    }
    Some(())
}
