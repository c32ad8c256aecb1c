//! The list of packs and categories.

use super::declarations::{Control, Uses};
use crate::parts;
use crate::wording::how_to_add;
use crate::wording::{at_line, cards_in, questions_and_cards};
use parlour_content::{Category, Origin, Pack, problem_text};
use parlour_games::checks::settings_problems;
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};

/// A line of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Pack(PathBuf),
    Category(String),
    /// Whatever is wrong and belongs to neither.
    Faults,
}

/// All the content, as it was when last read.
pub(super) struct Shelf {
    packs: Vec<Pack>,
    categories: Vec<Category>,
    /// In the user's tables, scripts, translations and theme.
    pub faults: Vec<Text>,
}

pub(super) fn pack_count(pack: &Pack) -> Text {
    match pack.count {
        _ if pack.unusable.is_some() => tr!("content-unusable"),
        Some(count) => questions_and_cards(count, cards_in(&pack.kinds)),
        None => tr!("content-endless"),
    }
}

pub(super) fn is_own(category: &Category) -> bool {
    category.origin() == Origin::User
}

impl Shelf {
    /// Blocks. The user's own things come first, since they are what the screen is opened for.
    pub fn read(runners: &Runners, plugins: &[Plugin]) -> Self {
        let content = runners.content();
        let mut packs = content.packs();
        let mut categories = content.categories();
        packs.sort_by_key(|pack| pack.origin != Origin::User);
        categories.sort_by_key(|category| !is_own(category));
        let faults = settings_problems::<parlour_ui::Theme>(runners, plugins)
            .into_iter()
            .map(|problem| {
                let file = Path::new(&problem.file);
                let file = file
                    .strip_prefix(content.layers.user())
                    .unwrap_or(file)
                    .display()
                    .to_string();
                tr!(
                    "content-in-file",
                    file = file,
                    reason = at_line(
                        problem.line.map(|line| line as usize),
                        problem_text(&problem)
                    )
                )
            });
        Self {
            packs,
            categories,
            faults: faults.collect(),
        }
    }

    pub fn pack(&self, item: &Item) -> Option<&Pack> {
        self.packs
            .iter()
            .find(|pack| matches!(item, Item::Pack(path) if *path == pack.path))
    }

    pub fn category(&self, item: &Item) -> Option<&Category> {
        self.categories
            .iter()
            .find(|category| matches!(item, Item::Category(id) if *id == category.id))
    }

    pub fn has(&self, item: &Item, uses: &Uses) -> bool {
        match item {
            Item::Faults => self.faults.len() + uses.imports.left_out().len() > 0,
            _ => self.pack(item).is_some() || self.category(item).is_some(),
        }
    }

    pub fn first(&self) -> Option<Item> {
        self.items()
            .next()
            .map(|(_, item)| item)
            .filter(|item| *item != Item::Faults)
    }

    /// The pack or category that `file` is part of.
    pub fn holding(&self, file: &Path) -> Option<Item> {
        let holds = |category: &&Category| {
            category.pictures.iter().any(|picture| picture.path == file)
                || category
                    .folders
                    .iter()
                    .any(|(_, folder)| file.starts_with(folder))
        };
        let pack = self
            .packs
            .iter()
            .find(|pack| pack.path == file)
            .map(|pack| Item::Pack(pack.path.clone()));
        pack.or_else(|| {
            self.categories
                .iter()
                .find(holds)
                .map(|category| Item::Category(category.id.clone()))
        })
    }

    pub fn item_with(&self, control: &Control) -> Option<Item> {
        self.items()
            .find(|(known, _)| known == control)
            .map(|(_, item)| item)
    }

    /// Each item with its line's control.
    fn items(&self) -> impl Iterator<Item = (Control, Item)> {
        let category = |it: &Category| {
            (
                Control::Category(it.id.clone()),
                Item::Category(it.id.clone()),
            )
        };
        let pack = |pack: &Pack| {
            // A broken pack shares its id with the one that it failed to replace.
            let control = match pack.unusable {
                Some(_) => Control::BrokenPack(pack.id.clone()),
                None => Control::Pack(pack.id.clone()),
            };
            (control, Item::Pack(pack.path.clone()))
        };
        let categories = self.categories.iter().map(category);
        categories
            .chain(self.packs.iter().map(pack))
            .chain([(Control::Faults, Item::Faults)])
    }

    pub fn view(&self, chosen: Option<&Item>, uses: &Uses) -> Node {
        let mut faults = Vec::new();
        let mut categories = Vec::new();
        let mut packs = Vec::new();
        for (id, item) in self.items() {
            let line = Line {
                id,
                chosen: chosen == Some(&item),
            };
            if let Some(pack) = self.pack(&item) {
                let troubled = pack.unusable.is_some() || !pack.skipped.is_empty();
                packs.push(line.view(
                    "message-circle-question-mark",
                    &pack.title,
                    pack_count(pack),
                    troubled,
                ));
            } else if let Some(category) = self.category(&item) {
                let count = tr!("content-picture-count", count = category.pictures.len());
                categories.push(line.view(
                    "images",
                    &category.title,
                    count,
                    !category.problems.is_empty(),
                ));
            } else if self.has(&item, uses) {
                let count = tr!(
                    "content-problem-count",
                    count = self.faults.len() + uses.imports.left_out().len()
                );
                faults.push(line.view("wrench", &tr!("content-faults"), count, true));
            }
        }
        let heading = |text| {
            Node::row()
                .padding_xy(8.0, 8.0)
                .child(parts::caption(text).bold().role(Role::Heading))
        };
        let list = Node::list("host-content-list")
            .padding_xy(12.0, 8.0)
            .gap(2.0)
            .grow(1.0)
            .children(faults);
        let list = list
            .child(heading(tr!("content-pictures")))
            .children(categories)
            .child(
                Node::row().child(
                    Node::button(Control::NewCategory, tr!("album-new"))
                        .with_icon("plus")
                        .quiet(),
                ),
            );
        let new_pack = Node::button(Control::NewPack, tr!("editor-new")).with_icon("plus");
        let quizzes = Node::row().child(heading(tr!("content-quizzes")).grow(1.0));
        let list = list.child(quizzes.child(new_pack.quiet())).children(packs);
        let icon = Node::icon("import").text_size(20.0).color(Color::MUTED);
        let hint = Node::row()
            .padding(16.0)
            .gap(12.0)
            .child(icon)
            .child(parts::caption(how_to_add(uses.window.takes_drops())).grow(1.0));
        Node::column()
            .fill(Color::SURFACE)
            .children([list, parts::rule(), hint])
    }
}

struct Line {
    id: Control,
    chosen: bool,
}

impl Line {
    fn view(self, icon: &str, title: &Text, count: Text, troubled: bool) -> Node {
        let (ink, paper) = if self.chosen {
            (Color::ON_ACCENT, Color::ACCENT)
        } else {
            (Color::MUTED, Color::SUNKEN)
        };
        let badge = Node::stack()
            .size(36.0, 36.0)
            .radius(10.0)
            .fill(paper)
            .centered();
        let words = [
            Node::text(title)
                .single_line()
                .when(self.chosen, Node::bold),
            parts::caption(&count).single_line(),
        ];
        Node::row()
            .pressable(self.id, title)
            .value(count)
            .selected(self.chosen)
            .padding(8.0)
            .gap(12.0)
            .radius(12.0)
            .when(self.chosen, |line| line.fill(Color::ACCENT.alpha(0.1)))
            .child(badge.child(Node::icon(icon).text_size(20.0).color(ink)))
            .child(Node::column().grow(1.0).decorative().children(words))
            .children(troubled.then(|| {
                Node::icon("triangle-alert")
                    .text_size(16.0)
                    .color(Color::WARNING)
            }))
    }
}
