//! The state of a quiz and how actions change it. Nothing here draws or reads a clock.

mod paper;
mod show;

pub use paper::{Feedback, Page, Paper, PaperAction};
pub use show::{Show, ShowAction, Stage, Standing, TEAMS};

use parlour_sdk::prelude::*;
use parlour_sdk::quiz::{Asking, Question};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    /// In the order in which they are asked.
    pub deck: Vec<Question>,
    /// Shuffles each one's choices.
    pub seed: u64,
    pub sitting: Sitting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sitting {
    /// One player answers.
    Paper(Paper),
    /// A teacher asks a room.
    Show(Show),
}

#[derive(Debug)]
pub enum Action {
    /// With the running time.
    Paper(PaperAction, Duration),
    Show(ShowAction),
}

impl Quiz {
    pub fn act(&mut self, action: Action) -> Change {
        match (&mut self.sitting, action) {
            (Sitting::Paper(paper), Action::Paper(action, now)) => paper.act(action, now),
            (Sitting::Show(show), Action::Show(action)) => show.act(action),
            _ => Change::Minor,
        }
    }

    /// The question at this place, with its choices in the same order each time.
    pub fn asking(&self, number: usize) -> Asking {
        Asking::new(&self.deck[number], self.seed.wrapping_add(number as u64))
    }

    /// Whether a loaded state is one that the other methods can work with.
    pub fn is_sound(&self) -> bool {
        match &self.sitting {
            Sitting::Paper(paper) => paper.is_sound(self.deck.len()),
            Sitting::Show(show) => show.is_sound(self.deck.len()),
        }
    }
}
