//! A matching question as it is being answered.

use crate::control::Control;
use crate::names::{Named, letter};
use parlour_protocol::quiz::Question;
use parlour_protocol::{Rng, Text, tr};

/// The text that waits for its partner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Picked {
    Left(usize),
    Right(usize),
}

#[derive(Clone)]
pub(crate) struct Pairing {
    pub lefts: Vec<Named>,
    /// Each once, the spare ones among them. Several on the left may share one.
    pub rights: Vec<Named>,
    /// For each on the left, the place of its partner.
    pub links: Vec<Option<usize>>,
    pub picked: Option<Picked>,
}

impl Pairing {
    pub fn new(
        question: &Question,
        pairs: &[(String, String)],
        spare: &[String],
        rng: &mut Rng,
    ) -> Self {
        let partners = || pairs.iter().map(|pair| &pair.1);
        let mut rights: Vec<String> = partners().chain(spare).cloned().collect();
        rights.sort();
        rights.dedup();
        rng.shuffle(&mut rights);
        // Of two, always crossing them would give the answer away as surely.
        if rights.len() > 2 && partners().zip(&rights).all(|(own, facing)| own == facing) {
            rights.rotate_left(1);
        }
        let lefts = pairs.iter().zip(1..);
        let lefts =
            lefts.map(|(pair, number)| Named::new(question, pair.0.clone(), format!("{number}")));
        let rights = rights.into_iter().enumerate();
        let rights = rights.map(|(place, text)| Named::new(question, text, letter(place)));
        Self {
            lefts: lefts.collect(),
            rights: rights.collect(),
            links: vec![None; pairs.len()],
            picked: None,
        }
    }

    /// What each on the left has been joined to, or an empty text.
    pub fn partners(&self) -> Vec<String> {
        let partner = |link: &Option<usize>| link.map(|right| self.rights[right].text.clone());
        let partners = self.links.iter().map(partner);
        partners.map(Option::unwrap_or_default).collect()
    }

    /// Picks the next on the left that has no partner, going round, if there is one.
    pub fn move_on(&mut self) -> Option<usize> {
        let start = match self.picked {
            Some(Picked::Left(row)) => row + 1,
            _ => 0,
        };
        let single = (0..self.links.len()).filter(|row| self.links[*row].is_none());
        let row = single.min_by_key(|row| *row < start)?;
        self.picked = Some(Picked::Left(row));
        Some(row)
    }

    /// Picks a text, or joins it to the one that was picked on the other side.
    pub fn pick(&mut self, control: Control) -> Option<Text> {
        let (picked, side) = match (self.picked, control) {
            (Some(Picked::Left(left)), Control::Right(_)) => {
                return self.join(Control::Left(left), control);
            }
            (Some(Picked::Right(right)), Control::Left(_)) => {
                return self.join(control, Control::Right(right));
            }
            (_, Control::Left(left)) => (Picked::Left(left), self.lefts.get(left)?),
            (_, Control::Right(right)) => (Picked::Right(right), self.rights.get(right)?),
            _ => return None,
        };
        self.picked = Some(picked).filter(|_| self.picked != Some(picked));
        self.picked.map(|_| side.name.clone())
    }

    pub fn join(&mut self, one: Control, other: Control) -> Option<Text> {
        let ((Control::Left(left), Control::Right(right))
        | (Control::Right(right), Control::Left(left))) = (one, other)
        else {
            return None;
        };
        let said = tr!(
            "question-joined",
            left = &self.lefts.get(left)?.name,
            right = &self.rights.get(right)?.name
        );
        self.links[left] = Some(right);
        self.picked = None;
        Some(said)
    }
}
