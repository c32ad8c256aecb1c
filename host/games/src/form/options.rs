//! What each option may be, and what it is now.

use super::seats::SeatChoice;
use crate::Roster;
use parlour_content::Category;
use parlour_protocol::wire::OptionKind;
use parlour_protocol::{Choice, GameOption, Manifest, OptionKey, PackId};
use parlour_store::{Options, Profile};
use std::collections::{BTreeMap, BTreeSet};

/// A key that a picture option brings: the file in the category, or none for any.
pub const PICTURE: &str = "picture";
/// The other: where its square lies, from 0 to 100.
pub const CROP: &str = "crop";

/// What an option may be.
pub enum Domain {
    /// One of these.
    OneOf(Vec<String>),
    /// At least one, separated by commas.
    SomeOf(Vec<String>),
    /// A whole number from the first to the second.
    Range(i64, i64),
}

/// One game's options, each with a value that it can have.
#[derive(Clone)]
pub struct Form {
    /// The game's.
    pub manifest: Manifest,
    pub(super) lists: BTreeMap<OptionKey, Vec<Choice>>,
    pub(super) categories: Vec<Category>,
    pub(super) own_packs: BTreeSet<PackId>,
    pub(super) defaults: Options,
    pub(super) values: Options,
}

impl Form {
    /// The form of a game that has nothing listed in content.
    pub(super) fn blank(manifest: &Manifest) -> Self {
        Self {
            manifest: manifest.clone(),
            lists: BTreeMap::new(),
            categories: Vec::new(),
            own_packs: BTreeSet::new(),
            defaults: Options::new(),
            values: Options::new(),
        }
    }

    /// Whether the pack with this id is the user's own, or the system folder's.
    pub fn is_own_pack(&self, id: &str) -> bool {
        self.own_packs.contains(id)
    }

    pub(super) fn is_for_packs(&self, key: &str) -> bool {
        let kind = self.option(key).map(|option| &option.kind);
        matches!(kind, Some(OptionKind::Quizzes { .. }))
    }

    /// Empties a list of packs. The form cannot be dealt until one is chosen.
    pub(crate) fn choose_no_pack(&mut self, key: &str) {
        self.values.insert(key.into(), String::new());
    }

    /// Whether a list of packs has been emptied, since one that was asked for is not here.
    pub fn lacks_packs(&self) -> bool {
        let mut options = self.manifest.options.iter();
        options.any(|option| self.applies(option) && self.is_emptied(&option.key, &self.values))
    }

    /// Gives each list that has been emptied the packs that `other` has in it.
    pub fn refill_packs(&mut self, other: &Self) {
        for key in self.keys() {
            if self.is_emptied(&key, &self.values) {
                let packs = other.value(&key).into();
                self.values.insert(key, packs);
            }
        }
    }

    fn is_emptied(&self, key: &str, values: &Options) -> bool {
        let is_empty = values.get(key).is_some_and(String::is_empty);
        is_empty && self.is_for_packs(key) && !self.default_of(key).is_empty()
    }

    /// Every key, in the manifest's order, with those that the game added later at the end. A challenge
    /// code knows an option by its place here.
    pub fn keys(&self) -> Vec<OptionKey> {
        let own = |added: bool| {
            let options = self.manifest.options.iter();
            let options = options.filter(move |option| option.added == added);
            options.map(|option| option.key.clone())
        };
        let extra = self.picture_option().map(|_| [PICTURE.into(), CROP.into()]);
        let extra = extra.into_iter().flatten();
        own(false).chain(extra).chain(own(true)).collect()
    }

    /// The option with this key, unless it is one that a picture brings.
    pub fn option(&self, key: &str) -> Option<&GameOption> {
        self.manifest
            .options
            .iter()
            .find(|option| option.key == key)
    }

    /// What a number may be in place of one.
    pub fn word(&self, key: &str) -> Option<&str> {
        self.option(key)?.word.as_deref()
    }

    /// Whether an option means anything, given the others.
    pub fn applies(&self, option: &GameOption) -> bool {
        let condition = option.condition.as_ref();
        condition.is_none_or(|(key, values)| values.iter().any(|it| it == self.value(key)))
    }

    fn picture_option(&self) -> Option<&GameOption> {
        self.manifest
            .options
            .iter()
            .find(|option| option.kind == OptionKind::Picture)
    }

    /// Whether the game will use all of the picture, and no square of it.
    pub fn is_picture_whole(&self) -> bool {
        let whole = self.picture_option().and_then(|it| it.whole.as_ref());
        whole.is_some_and(|(key, value)| self.value(key) == value)
    }

    /// The chosen category.
    pub fn category(&self) -> Option<&Category> {
        let id = self.value(&self.picture_option()?.key);
        self.categories.iter().find(|category| category.id == id)
    }

    /// The listed values of an option; for a seat, the computer's levels.
    pub fn choices(&self, key: &str) -> &[Choice] {
        self.lists.get(key).map_or(&[], Vec::as_slice)
    }

    /// What an option is now.
    pub fn value(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

    /// What an option is unless it is changed.
    pub fn default_of(&self, key: &str) -> &str {
        self.defaults.get(key).map_or("", String::as_str)
    }

    /// The same form at its defaults.
    pub fn defaults(&self) -> Self {
        Self {
            values: self.defaults.clone(),
            ..self.clone()
        }
    }

    /// Every option as it is now.
    pub fn values(&self) -> &Options {
        &self.values
    }

    /// What an option may be, given the others.
    pub fn domain(&self, key: &str, roster: &Roster) -> Domain {
        let mut keys: Vec<String> = self
            .choices(key)
            .iter()
            .map(|choice| choice.key.clone())
            .collect();
        let Some(option) = self.option(key) else {
            let files = self
                .category()
                .into_iter()
                .flat_map(|category| &category.pictures)
                .map(|file| file.name.clone());
            return if key == CROP {
                Domain::Range(0, 100)
            } else {
                Domain::OneOf(files.chain([String::new()]).collect())
            };
        };
        match option.kind {
            OptionKind::Switch => keys = vec!["true".into(), "false".into()],
            OptionKind::Number { min, max } => return Domain::Range(min, max),
            OptionKind::Quizzes { .. } => return Domain::SomeOf(keys),
            OptionKind::Unknown => keys = vec![option.default.clone()],
            _ => {}
        }
        keys.extend(option.optional.then(|| SeatChoice::Nobody.to_string()));
        if option.seat {
            keys.extend(
                self.free_profiles(key, roster)
                    .map(|profile| SeatChoice::Person(profile.id).to_string()),
            );
        }
        Domain::OneOf(keys)
    }

    /// The profiles that have no other seat.
    pub fn free_profiles<'a>(
        &'a self,
        key: &'a str,
        roster: &'a Roster,
    ) -> impl Iterator<Item = &'a Profile> {
        let elsewhere = move |id| {
            self.values.iter().any(|(other, value)| {
                other != key && SeatChoice::from(value.as_str()) == SeatChoice::Person(id)
            })
        };
        roster
            .all
            .iter()
            .filter(move |profile| profile.id != roster.current.id && !elsewhere(profile.id))
    }

    /// Sets an option, unless it cannot have that value. Names match in any case.
    pub fn set(&mut self, key: &str, value: &str, roster: &Roster) -> bool {
        let among = |keys: &[String], wanted: &str| {
            let loosely = || {
                keys.iter()
                    .position(|key| key.to_lowercase() == wanted.trim().to_lowercase())
            };
            keys.iter().position(|key| key == wanted).or_else(loosely)
        };
        let value = match self.domain(key, roster) {
            _ if !self.defaults.contains_key(key) => None,
            Domain::OneOf(keys) => among(&keys, value).map(|index| keys[index].clone()),
            Domain::Range(..) if self.word(key) == Some(value) => Some(value.into()),
            Domain::Range(min, max) => value
                .parse()
                .ok()
                .filter(|n: &i64| (min..=max).contains(n))
                .map(|n| n.to_string()),
            // In the list's order, so that the same packs always rank together.
            Domain::SomeOf(keys) => {
                let chosen: Option<BTreeSet<_>> =
                    value.split(',').map(|part| among(&keys, part)).collect();
                chosen.map(|chosen| {
                    chosen
                        .into_iter()
                        .map(|index| keys[index].as_str())
                        .collect::<Vec<_>>()
                        .join(",")
                })
            }
        };
        let Some(value) = value else { return false };
        if self
            .picture_option()
            .is_some_and(|option| option.key == key)
            && value != self.value(key)
        {
            self.values.insert(PICTURE.into(), String::new());
        }
        self.values.insert(key.into(), value);
        true
    }

    /// Takes over whichever of `values` are still possible.
    pub fn adopt(&mut self, values: &Options, roster: &Roster) {
        for key in self.keys() {
            if self.is_emptied(&key, values) {
                self.choose_no_pack(&key);
            } else if let Some(value) = values.get(&key) {
                self.set(&key, value, roster);
            }
        }
    }
}
