//! Options that are given by name, as `--set` gives them.

use super::options::{Domain, Form};
use super::seats::SeatChoice;
use crate::{Error, Result, Roster};
use parlour_play::Deal;
use parlour_protocol::OptionKey;
use parlour_store::Store;

/// How many of an option's values an error lists.
const MAX_LISTED: usize = 40;

/// An option's key and the value that it is to have.
pub type Setting = (OptionKey, String);

/// A level's name of this many letters is recognised through two slips, and a shorter one through one:
/// `Mary` is two from `easy`.
const LONG_NAME: usize = 7;

impl Form {
    /// A warning for each of `settings` that would make a profile whose name is nearly a level's.
    pub fn mistyped_levels(&self, settings: &[Setting], store: &Store) -> Result<Vec<String>> {
        let mut warnings = Vec::new();
        for (key, name) in settings {
            let typed = name.trim().to_lowercase();
            let is_seat = self.option(key).is_some_and(|option| option.seat);
            let levels = self.choices(key).iter().map(|choice| &choice.key);
            let slips = |level: &str| strsim::osa_distance(&typed, &level.to_lowercase());
            if let Some(level) = levels.min_by_key(|level| slips(level))
                && is_seat
                && (1..=1 + usize::from(level.chars().count() >= LONG_NAME)).contains(&slips(level))
                && store.profile_named(name)?.is_none()
            {
                warnings.push(format!(
                    "`{name}` is now a person's profile. `{level}` is a level: to play the computer, \
                     write --set {key}={level}"
                ));
            }
        }
        Ok(warnings)
    }

    /// The game with `settings` applied. A seat may name a profile, which is made if it is new and is
    /// then in `roster`; `tutorial=true` asks for the tutorial.
    pub fn deal_with(
        mut self,
        settings: &[Setting],
        seed: u64,
        store: &Store,
        roster: &mut Roster,
    ) -> Result<Deal> {
        let keys = self.keys();
        let mut settings: Vec<_> = settings.iter().collect();
        // A picture can only be chosen once its category is.
        settings.sort_by_key(|(key, _)| keys.iter().position(|known| known == key));
        let mut tutorial = false;
        for (key, value) in settings {
            let wrong = |allowed| Error::WrongValue {
                key: key.clone(),
                value: value.clone(),
                allowed,
            };
            if key == "tutorial" && self.manifest.tutorial {
                tutorial = value.parse().map_err(|_| wrong("true, false".into()))?;
            } else if !keys.contains(key) {
                return Err(Error::NoOption {
                    game: self.manifest.id,
                    key: key.clone(),
                    known: keys.join(", "),
                });
            } else if self.set(key, value, roster) {
                continue;
            } else if self.option(key).is_some_and(|option| option.seat) {
                self.seat_by_name(key, value, store, roster)?;
            } else {
                return Err(wrong(match self.domain(key, roster) {
                    Domain::OneOf(values) | Domain::SomeOf(values) => {
                        values[..values.len().min(MAX_LISTED)].join(", ")
                    }
                    Domain::Range(min, max) => match self.word(key) {
                        Some(word) => format!("{min} to {max}, or {word}"),
                        None => format!("{min} to {max}"),
                    },
                }));
            }
        }
        Ok(Deal {
            tutorial,
            ..self.deal(seed, roster)?
        })
    }

    fn seat_by_name(
        &mut self,
        key: &OptionKey,
        name: &str,
        store: &Store,
        roster: &mut Roster,
    ) -> Result<()> {
        let profile = store
            .ensure_profile(name)
            .map_err(|cause| Error::NoProfile {
                key: key.clone(),
                name: name.into(),
                cause,
            })?;
        roster.all = store.profiles()?;
        match self.set(key, &SeatChoice::Person(profile.id).to_string(), roster) {
            true => Ok(()),
            false => Err(Error::Seated {
                key: key.clone(),
                name: profile.name,
            }),
        }
    }
}
