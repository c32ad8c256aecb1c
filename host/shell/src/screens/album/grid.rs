//! The pictures that match the search, a page at a time, and which of them is chosen.

use super::declarations::{Control, Uses};
use super::thumbnails::Thumbnails;
use crate::parts;
use parlour_content::{Category, PictureFile};
use parlour_import::picture::Crop;
use parlour_protocol::prelude::*;

/// It fills rows of two, three, four, six or eight.
const PAGE: usize = 24;

#[derive(Default)]
pub(super) struct Grid {
    pub search: String,
    /// Places among the category's pictures.
    found: Vec<usize>,
    page: usize,
    /// The picture's name, and its place among those found: its neighbour follows it if it goes.
    chosen: Option<(String, usize)>,
}

impl Grid {
    /// Call this whenever the category or the search has changed.
    pub fn find(&mut self, category: &Category) {
        let wanted = self.search.trim().to_lowercase();
        let chosen = self.chosen.as_ref().map(|it| it.0.as_str());
        // The chosen one must not vanish while its title is being typed.
        let matches = |file: &PictureFile| {
            let titles = [&file.title.plain]
                .into_iter()
                .chain(file.title.languages.values());
            let mut texts = titles.chain([&file.name]).chain(&file.credit);
            wanted.is_empty()
                || chosen == Some(file.name.as_str())
                || texts.any(|text| text.to_lowercase().contains(&wanted))
        };
        let places = 0..category.pictures.len();
        self.found = places
            .filter(|&it| matches(&category.pictures[it]))
            .collect();
        let last = self.found.len().saturating_sub(1);
        self.page = self.page.min(last / PAGE);
        let neighbour = self.chosen.as_ref().map_or(0, |it| it.1.min(last));
        let place = chosen.and_then(|name| self.place_of(name, category));
        self.choose_at(place.unwrap_or(neighbour), category);
    }

    pub fn search_for(&mut self, text: &str, category: &Category) {
        *self = Self {
            search: text.into(),
            ..Self::default()
        };
        self.find(category);
    }

    /// Chooses a picture and turns to its page, whatever was searched for.
    pub fn show(&mut self, name: &str, category: &Category) {
        if self.place_of(name, category).is_none() {
            self.search_for("", category);
        }
        if let Some(place) = self.place_of(name, category) {
            self.choose_at(place, category);
            self.page = place / PAGE;
        }
    }

    fn place_of(&self, name: &str, category: &Category) -> Option<usize> {
        let mut found = self.found.iter();
        found.position(|&it| category.pictures[it].name == name)
    }

    fn choose_at(&mut self, place: usize, category: &Category) {
        let picture = self.found.get(place).map(|&it| &category.pictures[it]);
        self.chosen = picture.map(|it| (it.name.clone(), place));
    }

    pub fn turn(&mut self, pages: isize) {
        let last = self.found.len().saturating_sub(1) / PAGE;
        self.page = self.page.saturating_add_signed(pages).min(last);
    }

    pub fn chosen<'a>(&self, category: &'a Category) -> Option<&'a PictureFile> {
        category
            .pictures
            .get(*self.found.get(self.chosen.as_ref()?.1)?)
    }

    pub fn shown<'a>(&self, category: &'a Category) -> impl Iterator<Item = &'a PictureFile> {
        let places = self.found.iter().skip(self.page * PAGE).take(PAGE);
        places.filter_map(|&it| category.pictures.get(it))
    }

    /// Only a category of more than a page has a search.
    pub fn search_field(&self, category: &Category) -> Option<Node> {
        let is_wanted = category.pictures.len() > PAGE || !self.search.is_empty();
        is_wanted.then(|| Node::field(Control::Search, tr!("album-search"), &self.search))
    }

    pub fn view(&self, category: &Category, thumbnails: &Thumbnails, uses: &Uses) -> Node {
        if self.found.is_empty() {
            let sign = match category.pictures.is_empty() {
                true if uses.window.takes_drops() => parts::empty("image-plus", tr!("album-empty")),
                true => parts::empty("image-plus", tr!("album-empty-no-drops")),
                false => parts::empty("search", tr!("album-none-found")),
            };
            return Node::column().justify(Align::Center).child(sign);
        }
        let tile = |file: &PictureFile| {
            let is_chosen = self.chosen.as_ref().is_some_and(|it| it.0 == file.name);
            tile(file, is_chosen, thumbnails)
        };
        let narrowest = if uses.window.width() < 1100.0 {
            136.0
        } else {
            176.0
        };
        let tiles = Node::grid(narrowest * uses.window.text_scale()).gap(4.0);
        // Each page has a scroll position of its own, which starts at the top.
        let list = Node::list(format!("host-album-list-{}", self.page))
            .padding_xy(10.0, 4.0)
            .child(tiles.children(self.shown(category).map(tile)));
        Node::column().child(list.grow(1.0)).children(self.pager())
    }

    fn pager(&self) -> Option<Node> {
        let total = self.found.len();
        let first = self.page * PAGE + 1;
        let last = total.min((self.page + 1) * PAGE);
        let range = tr!("content-page", first = first, last = last, total = total);
        let row = Node::row().justify(Align::Center).gap(8.0).padding(4.0);
        let row = row.children([
            Node::icon_button(Control::Previous, "chevron-left", tr!("page-previous"))
                .enabled(first > 1),
            parts::caption(range).id("host-album-page"),
            Node::icon_button(Control::Next, "chevron-right", tr!("page-next"))
                .enabled(last < total),
        ]);
        (total > PAGE).then(|| Node::column().child(parts::rule()).child(row))
    }
}

fn tile(file: &PictureFile, is_chosen: bool, thumbnails: &Thumbnails) -> Node {
    let title = Node::text(&file.title)
        .text_size(TextSize::Small)
        .single_line();
    let mark =
        (file.crop != Crop::WHOLE).then(|| Node::icon("crop").text_size(14.0).color(Color::MUTED));
    let caption = Node::row()
        .gap(4.0)
        .decorative()
        .child(title.grow(1.0).when(is_chosen, Node::bold))
        .children(mark);
    Node::column()
        .pressable(Control::Picture(file.name.clone()), &file.title)
        .selected(is_chosen)
        .padding(6.0)
        .gap(4.0)
        .radius(12.0)
        .when(is_chosen, |it| {
            it.border(2.0, Color::ACCENT).fill(Color::ACCENT.alpha(0.1))
        })
        .children([thumbnails.view(file), caption])
}
