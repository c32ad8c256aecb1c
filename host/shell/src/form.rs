//! A game's options: what each may be, what each is now, and the deal that they make.

use crate::app::App;
use parlour_content::{Category, Pack};
use parlour_play::{Crash, Deal};
use parlour_plugin::{Message, Plugin, Runners};
use parlour_protocol::quiz::Kind;
use parlour_protocol::wire::{OptionKind, Problem, Request};
use parlour_protocol::{Choice, GameOption, Manifest, Text, tr};
use parlour_store::{Occupant, Options, Profile, ProfileId};
use std::collections::{BTreeMap, BTreeSet};

/// The keys that a picture option brings.
pub(crate) const PICTURE: &str = "picture";
pub(crate) const CROP: &str = "crop";

/// What a game is told of a seat with a person in it. In the form the value is `profile:<id>`.
pub(crate) const PERSON: &str = "profile";
pub(crate) const EMPTY_SEAT: &str = "none";

pub(crate) fn seat_value(profile: ProfileId) -> String {
    format!("{PERSON}:{}", profile.0)
}

fn seated(value: &str) -> Option<ProfileId> {
    value
        .strip_prefix(PERSON)?
        .strip_prefix(':')?
        .parse()
        .ok()
        .map(ProfileId)
}

/// What an option may be.
pub(crate) enum Domain {
    OneOf(Vec<String>),
    /// At least one, separated by commas.
    SomeOf(Vec<String>),
    Range(i64, i64),
}

#[derive(Clone)]
pub(crate) struct Form {
    pub manifest: Manifest,
    /// The choices of each option that has a list; for a seat, the computer's levels.
    lists: BTreeMap<parlour_protocol::OptionKey, Vec<Choice>>,
    categories: Vec<Category>,
    /// The ids of the user's own quiz packs.
    own_packs: BTreeSet<parlour_protocol::PackId>,
    defaults: Options,
    values: Options,
}

impl Form {
    /// The form at its defaults, and the faults found in the game's tables. It blocks.
    pub fn load(runners: &Runners, plugin: &Plugin) -> Result<(Self, Vec<Problem>), Crash> {
        let manifest = plugin.manifest.clone();
        let has_levels = |option: &GameOption| {
            matches!(
                option.kind,
                OptionKind::Levels { .. } | OptionKind::LevelFiles { .. }
            )
        };
        let mut lists = BTreeMap::new();
        let mut problems = Vec::new();
        if manifest.options.iter().any(has_levels) {
            let mut runner = runners.start(plugin, || {});
            let reply = runner.call(&Request::Choices).map_err(Crash::Died)?;
            lists = reply.failure.map_or(Ok(reply.choices), |failure| {
                Err(Crash::Refused(failure.text))
            })?;
            while let Some(Message::Problem(problem)) = runner.try_recv() {
                problems.push(problem);
            }
        }
        let mut form = Self {
            manifest,
            lists,
            categories: Vec::new(),
            own_packs: BTreeSet::new(),
            defaults: Options::new(),
            values: Options::new(),
        };
        for option in &plugin.manifest.options {
            form.prepare(option, runners, &mut problems);
        }
        form.values = form.defaults.clone();
        Ok((form, problems))
    }

    /// Whether the pack with this id is the user's own.
    pub fn is_own_pack(&self, id: &str) -> bool {
        self.own_packs.contains(id)
    }

    fn prepare(&mut self, option: &GameOption, runners: &Runners, problems: &mut Vec<Problem>) {
        let listed = |key: &str, label: &Text, about: Text| {
            let mut choice = Choice::new(key).about(about);
            choice.label = label.clone();
            choice
        };
        let list = self.lists.entry(option.key.clone()).or_default();
        let mut default = option.default.clone();
        match &option.kind {
            OptionKind::Choice { choices } => list.clone_from(choices),
            OptionKind::Quizzes { default_tag } => {
                let mut tagged = Vec::new();
                for pack in runners.content().packs() {
                    if let Some(error) = &pack.unusable {
                        problems.push(parlour_content::problem(&pack.path, error));
                        continue;
                    }
                    list.push(listed(&pack.id, &pack.title, about_pack(&pack, option)));
                    if pack.origin == parlour_content::Origin::User {
                        self.own_packs.insert(pack.id);
                    } else if pack.tags.contains(default_tag) {
                        tagged.push(pack.id.to_string());
                    }
                }
                if default.is_empty() {
                    default = tagged.join(",");
                }
            }
            OptionKind::Picture => {
                self.categories = runners.content().layers.categories();
                self.categories
                    .retain(|category| !category.pictures.is_empty());
                let size =
                    |category: &Category| tr!("category-size", count = category.pictures.len());
                list.extend(
                    self.categories
                        .iter()
                        .map(|category| listed(&category.id, &category.title, size(category))),
                );
                self.defaults
                    .extend([(PICTURE.into(), String::new()), (CROP.into(), "50".into())]);
            }
            _ => {}
        }
        let is_listed = |key: &str| {
            list.iter().any(|choice| choice.key == key) || (option.optional && key == EMPTY_SEAT)
        };
        if !default.split(',').all(is_listed) {
            let first = list.first().map(|choice| choice.key.as_str());
            default = first
                .or(option.optional.then_some(EMPTY_SEAT))
                .map_or(default, String::from);
        }
        self.defaults.insert(option.key.clone(), default);
    }

    /// Every key, in the manifest's order.
    pub fn keys(&self) -> Vec<&str> {
        let extra = self
            .picture_option()
            .into_iter()
            .flat_map(|_| [PICTURE, CROP]);
        self.manifest
            .options
            .iter()
            .map(|option| option.key.as_str())
            .chain(extra)
            .collect()
    }

    pub fn option(&self, key: &str) -> Option<&GameOption> {
        self.manifest
            .options
            .iter()
            .find(|option| option.key == key)
    }

    fn picture_option(&self) -> Option<&GameOption> {
        self.manifest
            .options
            .iter()
            .find(|option| option.kind == OptionKind::Picture)
    }

    /// The chosen category.
    pub fn category(&self) -> Option<&Category> {
        let id = self.value(&self.picture_option()?.key);
        self.categories.iter().find(|category| category.id == id)
    }

    pub fn choices(&self, key: &str) -> &[Choice] {
        self.lists.get(key).map_or(&[], Vec::as_slice)
    }

    pub fn value(&self, key: &str) -> &str {
        self.values.get(key).map_or("", String::as_str)
    }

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

    pub fn values(&self) -> &Options {
        &self.values
    }

    pub fn domain(&self, key: &str, app: &App) -> Domain {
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
        keys.extend(option.optional.then(|| EMPTY_SEAT.into()));
        if option.seat {
            keys.extend(
                self.free_profiles(key, app)
                    .map(|profile| seat_value(profile.id)),
            );
        }
        Domain::OneOf(keys)
    }

    /// The profiles that have no other seat.
    pub fn free_profiles<'a>(
        &'a self,
        key: &'a str,
        app: &'a App,
    ) -> impl Iterator<Item = &'a Profile> {
        let elsewhere = move |id| {
            self.values
                .iter()
                .any(|(other, value)| other != key && seated(value) == Some(id))
        };
        app.profiles
            .iter()
            .filter(move |profile| profile.id != app.profile.id && !elsewhere(profile.id))
    }

    /// Sets an option, unless it cannot have that value. Names match in any case.
    pub fn set(&mut self, key: &str, value: &str, app: &App) -> bool {
        let among = |keys: &[String], wanted: &str| {
            let loosely = || {
                keys.iter()
                    .position(|key| key.to_lowercase() == wanted.trim().to_lowercase())
            };
            keys.iter().position(|key| key == wanted).or_else(loosely)
        };
        let value = match self.domain(key, app) {
            _ if !self.defaults.contains_key(key) => None,
            Domain::OneOf(keys) => among(&keys, value).map(|index| keys[index].clone()),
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
    pub fn adopt(&mut self, values: &Options, app: &App) {
        for key in self
            .keys()
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>()
        {
            if let Some(value) = values.get(key.as_str()) {
                self.set(&key, value, app);
            }
        }
    }

    /// Applies `--set`, making a profile for a seat that names a new one. True if the tutorial is asked for.
    pub fn set_from_command_line(
        &mut self,
        settings: &[(String, String)],
        app: &mut App,
    ) -> Result<bool, String> {
        let game = self.manifest.id.clone();
        let keys = self
            .keys()
            .into_iter()
            .map(String::from)
            .collect::<Vec<_>>();
        let mut settings: Vec<_> = settings.iter().collect();
        // A picture can only be chosen once its category is.
        settings.sort_by_key(|(key, _)| keys.iter().position(|known| known == key));
        let mut tutorial = false;
        for (key, value) in settings {
            if key == "tutorial" && self.manifest.tutorial {
                tutorial = value.parse().map_err(|_| "`tutorial` is true or false")?;
            } else if !keys.contains(key) {
                return Err(format!(
                    "{game} has no option `{key}`; its options are: {}",
                    keys.join(", ")
                ));
            } else if self.set(key, value, app) {
            } else if self.option(key).is_some_and(|option| option.seat) {
                let profile = app
                    .store
                    .ensure_profile(value)
                    .map_err(|error| format!("`{key}={value}`: {error}"))?;
                app.reload_profiles();
                if !self.set(key, &seat_value(profile.id), app) {
                    return Err(format!(
                        "`{key}` cannot be {}, who has a seat already",
                        profile.name
                    ));
                }
            } else {
                let allowed = match self.domain(key, app) {
                    Domain::OneOf(keys) | Domain::SomeOf(keys) => {
                        keys.into_iter().take(40).collect::<Vec<_>>().join(", ")
                    }
                    Domain::Range(min, max) => format!("{min} to {max}"),
                };
                return Err(format!("`{key}` cannot be `{value}`; it can be: {allowed}"));
            }
        }
        Ok(tutorial)
    }

    /// The game that the form describes, or what is still to be chosen.
    pub fn deal(&self, seed: u64, app: &App) -> Result<Deal, Text> {
        let mut options = self.values.clone();
        let mut terms = Options::new();
        let mut seats = vec![Occupant::from(&app.profile)];
        for option in &self.manifest.options {
            let mut value = self.value(&option.key);
            if option.seat && value != EMPTY_SEAT {
                let level = self
                    .choices(&option.key)
                    .iter()
                    .find(|choice| choice.key == value);
                seats.push(match level {
                    Some(level) => Occupant::Computer {
                        level: level.key.clone(),
                        label: level.label.clone(),
                    },
                    None => seated(value)
                        .and_then(|id| app.profile_with(id))
                        .ok_or(tr!("seat-empty"))?
                        .into(),
                });
                value = if level.is_some() { value } else { PERSON };
            }
            options.insert(option.key.clone(), value.into());
            terms.extend((!option.cosmetic).then(|| (option.key.clone(), value.into())));
        }
        Ok(Deal {
            seed,
            options,
            terms,
            seats,
            tutorial: false,
        })
    }
}

/// How many of a pack's questions the game can ask, and what it leaves out.
fn about_pack(pack: &Pack, option: &GameOption) -> Text {
    let Some(total) = pack.count else {
        return tr!("pack-endless");
    };
    let taken = match &option.kinds[..] {
        [] => Kind::BASIC,
        kinds => kinds,
    };
    let mut left_out = pack.kinds.clone();
    left_out.retain(|kind, _| !taken.contains(kind));
    let count = match option.kinds.is_empty() {
        true => total.saturating_sub(pack.basic_count),
        false => left_out.values().sum(),
    };
    let size = tr!("pack-size", count = total.saturating_sub(count));
    let are_cards = left_out.get(&Kind::Card) == Some(&count);
    match (are_cards, count == total) {
        _ if count == 0 => size,
        (true, true) => tr!("pack-only-cards"),
        (true, false) => tr!("pack-cards-left-out", size = size, count = count),
        (false, true) => tr!("pack-only-other-kinds"),
        (false, false) => tr!("pack-others-left-out", size = size, count = count),
    }
}

/// The form's values for a game that has been dealt.
pub(crate) fn values_of(deal: &Deal, manifest: &Manifest) -> Options {
    let mut values = deal.options.clone();
    let taken = |option: &&GameOption| {
        option.seat
            && deal
                .options
                .get(&option.key)
                .is_some_and(|value| value != EMPTY_SEAT)
    };
    for (option, occupant) in manifest
        .options
        .iter()
        .filter(taken)
        .zip(deal.seats.iter().skip(1))
    {
        values.extend(
            occupant
                .profile()
                .map(|id| (option.key.clone(), seat_value(id))),
        );
    }
    values
}
