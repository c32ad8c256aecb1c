//! Fills a form's lists from the game's tables and the user's content.

use super::options::{CROP, Form, PICTURE};
use super::seats::EMPTY_SEAT;
use parlour_content::{Category, Content, Pack};
use parlour_play::{Crash, inquiry};
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::quiz::Kind;
use parlour_protocol::wire::{OptionKind, Problem};
use parlour_protocol::{Choice, GameOption, Manifest, OptionKey, Text, tr};
use std::collections::BTreeMap;

impl Form {
    /// The form at its defaults, and the faults found in the game's tables. It blocks.
    pub fn load(runners: &Runners, plugin: &Plugin) -> Result<(Self, Vec<Problem>), Crash> {
        let has_levels = |option: &GameOption| {
            matches!(
                option.kind,
                OptionKind::Levels { .. } | OptionKind::LevelFiles { .. }
            )
        };
        if !plugin.manifest.options.iter().any(has_levels) {
            return Ok(Self::new(
                &plugin.manifest,
                BTreeMap::new(),
                runners.content(),
            ));
        }
        let levels = inquiry::levels(runners, plugin)?;
        let (form, problems) = Self::new(&plugin.manifest, levels.choices, runners.content());
        Ok((form, [levels.problems, problems].concat()))
    }

    /// The same, for a game whose `levels` are known.
    pub fn new(
        manifest: &Manifest,
        levels: BTreeMap<OptionKey, Vec<Choice>>,
        content: &Content,
    ) -> (Self, Vec<Problem>) {
        let mut form = Self {
            lists: levels,
            ..Self::blank(manifest)
        };
        let mut problems = Vec::new();
        for option in &manifest.options {
            form.prepare(option, content, &mut problems);
        }
        form.values = form.defaults.clone();
        (form, problems)
    }

    fn prepare(&mut self, option: &GameOption, content: &Content, problems: &mut Vec<Problem>) {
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
                for pack in content.packs() {
                    if let Some(error) = &pack.unusable {
                        problems.push(parlour_content::problem(&pack.path, error));
                        continue;
                    }
                    list.push(listed(&pack.id, &pack.title, about_pack(&pack, option)));
                    if pack.origin.is_added() {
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
                self.categories = content.categories();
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
