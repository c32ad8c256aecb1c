//! From a form to a deal, and back.

use super::options::Form;
use super::seats::{EMPTY_SEAT, PERSON, SeatChoice};
use crate::{Error, Result, Roster};
use parlour_play::Deal;
use parlour_protocol::{GameOption, Manifest};
use parlour_store::{Occupant, Options, Source};

impl Form {
    /// The game that the form describes, with the current profile in the first seat.
    pub fn deal(&self, seed: u64, roster: &Roster) -> Result<Deal> {
        if self.lacks_packs() {
            return Err(Error::NoPack);
        }
        let mut deal = Deal {
            seed,
            source: Source::Chance,
            options: self.values.clone(),
            terms: Options::new(),
            seats: vec![Occupant::from(&roster.current)],
            tutorial: false,
            is_seated: false,
            is_sealed: false,
            practice: Vec::new(),
        };
        for option in &self.manifest.options {
            if !self.applies(option) {
                let default = self.default_of(&option.key);
                deal.options.insert(option.key.clone(), default.into());
                continue;
            }
            let mut value = self.value(&option.key);
            if let Some(occupant) = self.occupant(option, roster)? {
                if occupant.profile().is_some() {
                    value = PERSON;
                }
                deal.seats.push(occupant);
            }
            deal.options.insert(option.key.clone(), value.into());
            let is_as_before = option.added && value == self.default_of(&option.key);
            if !option.cosmetic && !is_as_before {
                deal.terms.insert(option.key.clone(), value.into());
            }
        }
        Ok(deal)
    }

    /// The game's tutorial, which is the same whatever has been chosen.
    pub fn tutorial(&self, roster: &Roster) -> Result<Deal> {
        Ok(Deal {
            tutorial: true,
            ..self.defaults().deal(0, roster)?
        })
    }

    /// Who takes the seat, if `option` is one and does not stay empty.
    fn occupant(&self, option: &GameOption, roster: &Roster) -> Result<Option<Occupant>> {
        let occupant = match SeatChoice::from(self.value(&option.key)) {
            _ if !option.seat => return Ok(None),
            SeatChoice::Nobody => return Ok(None),
            SeatChoice::Person(id) => roster.get(id).map(Occupant::from),
            SeatChoice::Computer(key) => {
                let level = self
                    .choices(&option.key)
                    .iter()
                    .find(|level| level.key == key);
                level.map(|level| Occupant::Computer {
                    level: level.key.clone(),
                    label: level.label.clone(),
                })
            }
        };
        occupant.map(Some).ok_or(Error::EmptySeat)
    }
}

/// The form's values for a game that has been dealt.
pub fn values_of(deal: &Deal, manifest: &Manifest) -> Options {
    let mut values = deal.options.clone();
    let is_taken = |option: &&GameOption| {
        option.seat
            && deal
                .options
                .get(&option.key)
                .is_some_and(|value| value != EMPTY_SEAT)
    };
    let taken = manifest.options.iter().filter(is_taken);
    for (option, occupant) in taken.zip(deal.seats.iter().skip(1)) {
        if let Some(id) = occupant.profile() {
            values.insert(option.key.clone(), SeatChoice::Person(id).to_string());
        }
    }
    values
}
