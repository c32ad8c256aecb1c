//! One pack or category, a page at a time: its problems, then its questions or thumbnails.

use super::declarations::{Control, Uses};
use super::question::question;
use super::reading;
use super::shelf::{Item, Shelf, is_own, pack_count};
use super::{editing, playing};
use crate::parts;
use crate::services::tally_text;
use crate::wording::{in_file, reading_fault};
use parlour_content::error_text;
use parlour_content::library::{Cause, Error};
use parlour_content::{Category, Origin, Pack, PictureFile};
use parlour_games::practice::Progress;
use parlour_import::picture::is_picture_name;
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::Question;
use std::collections::HashMap;
use std::path::PathBuf;

const PAGE: usize = 12;
/// How many problems are listed at first, and how many when all are asked for.
const FEW: usize = 3;
const MANY: usize = 300;

pub(super) struct Preview {
    pub item: Item,
    page: usize,
    all_problems: bool,
    details: Option<Details>,
    reading: Option<Task<Details>>,
    /// This page's questions again, with their pictures.
    illustrating: Option<Task<Result<Vec<Question>, Error>>>,
    /// Of this page only, so that memory does not grow with the category.
    thumbnails: HashMap<PathBuf, Result<Picture, Error>>,
    making: Option<Task<(PathBuf, Result<Picture, Error>)>>,
}

/// What takes reading files to know.
#[derive(Default)]
struct Details {
    format: Option<String>,
    /// How the pack was read.
    reading: Option<Text>,
    /// Whether that can be changed.
    has_columns: bool,
    /// Those of this page.
    questions: Vec<Question>,
    is_illustrated: bool,
    problems: Vec<Text>,
}

impl Preview {
    pub fn new(item: Item, shelf: &Shelf, uses: &Uses) -> Self {
        Self {
            item,
            page: 0,
            all_problems: false,
            details: Default::default(),
            reading: Default::default(),
            illustrating: None,
            thumbnails: Default::default(),
            making: Default::default(),
        }
        .afresh(shelf, uses)
    }

    /// The same page, read again.
    pub fn afresh(mut self, shelf: &Shelf, uses: &Uses) -> Self {
        self.page = self.page.min(self.total(shelf).saturating_sub(1) / PAGE);
        self.thumbnails.clear();
        self.making = None;
        self.read(shelf, uses);
        self
    }

    fn total(&self, shelf: &Shelf) -> usize {
        let pictures = || {
            shelf
                .category(&self.item)
                .map(|category| category.pictures.len())
        };
        shelf
            .pack(&self.item)
            .and_then(|pack| pack.count)
            .or_else(pictures)
            .unwrap_or(0)
    }

    fn read(&mut self, shelf: &Shelf, uses: &Uses) {
        self.illustrating = None;
        let decoder = uses.content.decoder.clone();
        let first = self.page * PAGE;
        if let Some(path) = shelf.pack(&self.item).map(|pack| pack.path.clone()) {
            self.reading = Some(uses.tasks.spawn(move || {
                match decoder.checked_pack(&path, first + PAGE, None) {
                    Ok(pack) => {
                        let why_empty = pack.why_empty.iter().filter(|why| {
                            !pack.skipped.contains(why) && !pack.warnings.contains(why)
                        });
                        let problems = why_empty
                            .chain(&pack.fault)
                            .chain(&pack.skipped)
                            .chain(&pack.warnings)
                            .map(if pack.has_columns {
                                reading_fault
                            } else {
                                error_text
                            })
                            .collect();
                        Details {
                            reading: pack
                                .count
                                .filter(|&count| count > 0)
                                .map(|_| reading::sentence(&pack.reading, &pack.format)),
                            has_columns: pack.has_columns,
                            is_illustrated: pack.is_illustrated,
                            format: Some(pack.format),
                            questions: pack.questions.into_iter().skip(first).collect(),
                            problems,
                        }
                    }
                    Err(error) if decoder.excerpt_of_refused(&path, &error).is_some() => Details {
                        has_columns: true,
                        problems: vec![reading_fault(&error)],
                        ..Details::default()
                    },
                    Err(error) => Details {
                        problems: vec![error_text(&error)],
                        ..Details::default()
                    },
                }
            }));
        } else if let Some(category) = shelf.category(&self.item).cloned() {
            let problems = move || {
                category
                    .faults()
                    .iter()
                    .map(|(file, error)| in_file(file, error))
                    .collect()
            };
            self.reading = Some(uses.tasks.spawn(move || Details {
                problems: problems(),
                ..Details::default()
            }));
        }
    }

    fn shown<'a>(&self, category: &'a Category) -> &'a [PictureFile] {
        category
            .pictures
            .chunks(PAGE)
            .nth(self.page)
            .unwrap_or_default()
    }

    pub fn update(&mut self, shelf: &Shelf, uses: &Uses) {
        if let Some(details) = Task::finished(&mut self.reading) {
            if let Some(pack) = shelf.pack(&self.item).filter(|_| details.is_illustrated) {
                let pictures = uses.content.pictures.clone();
                let path = pack.path.clone();
                let places = self.page * PAGE..(self.page + 1) * PAGE;
                self.illustrating = Some(
                    uses.tasks
                        .spawn(move || pictures.illustrated(&path, places)),
                );
            }
            self.details = Some(details);
            uses.window.redraw();
        }
        if let Some(Ok(questions)) = Task::finished(&mut self.illustrating)
            && let Some(details) = &mut self.details
        {
            details.questions = questions;
            uses.window.redraw();
        }
        if let Some((path, thumbnail)) = Task::finished(&mut self.making) {
            self.thumbnails.insert(path, thumbnail);
            uses.window.redraw();
        }
        let shown = shelf
            .category(&self.item)
            .map(|category| self.shown(category))
            .unwrap_or_default();
        self.thumbnails
            .retain(|path, _| shown.iter().any(|file| file.path == *path));
        for file in shown {
            let path = &file.path;
            let pictures = &uses.content.pictures;
            if self.thumbnails.contains_key(path) {
                continue;
            } else if let Some(known) = pictures.known_thumbnail(file) {
                self.thumbnails.insert(path.clone(), Ok(known));
                uses.window.redraw();
            } else if self.making.is_none() {
                let pictures = pictures.clone();
                let file = file.clone();
                self.making = Some(
                    uses.tasks
                        .spawn(move || (file.path.clone(), pictures.thumbnail(&file))),
                );
            }
        }
    }

    pub fn clicked(&mut self, control: &Control, shelf: &Shelf, uses: &Uses) {
        match control {
            Control::Previous if self.page > 0 => self.page -= 1,
            Control::Next if (self.page + 1) * PAGE < self.total(shelf) => self.page += 1,
            Control::ShowAll => self.all_problems = true,
            Control::Download => {
                let downloads = shelf
                    .category(&self.item)
                    .map(|category| uses.content.downloads(category))
                    .or_else(|| shelf.pack(&self.item).map(Pack::downloads));
                uses.imports.download(downloads.unwrap_or_default());
            }
            _ => {}
        }
        if matches!(
            (control, &self.item),
            (Control::Previous | Control::Next, Item::Pack(_))
        ) {
            self.read(shelf, uses);
        }
    }

    pub fn view(&self, shelf: &Shelf, progress: &Progress, uses: &Uses) -> Node {
        let body = match (shelf.pack(&self.item), shelf.category(&self.item)) {
            (Some(pack), _) => self.pack(pack, progress, uses),
            (_, Some(category)) => self.category(category, uses),
            _ => self.faults(shelf, uses),
        };
        // Each item and page has a scroll position of its own, which starts at the top.
        let list = parts::scrolling(
            &format!("host-preview-{:?}-{}", self.item, self.page),
            880.0,
            body,
        );
        Node::column()
            .child(list.grow(1.0))
            .children(self.pager(self.total(shelf)))
    }

    fn pack(&self, pack: &Pack, progress: &Progress, uses: &Uses) -> Vec<Node> {
        let own = pack.origin == Origin::User;
        let mut facts = vec![pack_count(pack), whose(pack.origin)];
        facts.extend(
            self.details
                .iter()
                .flat_map(|details| &details.format)
                .map(Text::from),
        );
        facts.extend(progress.tally(&pack.id).map(tally_text));
        let play = playing::route(pack, uses).map(|_| {
            Node::button(Control::Play, tr!("pack-play"))
                .with_icon("play")
                .primary()
        });
        let actions = play.into_iter().chain(editing::buttons(pack));
        let actions = actions.chain(own.then(remove_button));
        let mut body = vec![header(&pack.title, facts, &pack.description, actions)];
        body.extend(editing::about_copy(pack));
        let Some(details) = &self.details else {
            body.push(parts::spinner());
            return body;
        };
        body.extend(
            details
                .reading
                .as_ref()
                .map(|it| parts::caption(it).id("host-content-reading")),
        );
        body.extend((own && details.has_columns).then(|| reading::offer(pack)));
        body.extend(self.problems(&details.problems));
        body.extend(picture_remedy(pack).filter(|_| own));
        body.extend(download_offer(
            if own { pack.web_pictures.len() } else { 0 },
            uses,
        ));
        body.extend(
            (pack.count.is_none() && pack.unusable.is_none())
                .then(|| parts::caption(tr!("content-samples"))),
        );
        body.extend(
            (self.page * PAGE + 1..)
                .zip(&details.questions)
                .map(|(number, it)| question(number, it, uses)),
        );
        body
    }

    fn category(&self, category: &Category, uses: &Uses) -> Vec<Node> {
        let facts = vec![
            tr!("content-picture-count", count = category.pictures.len()),
            whose(category.origin()),
        ];
        let removable = is_own(category) || category.folders.iter().any(|it| it.0 == Origin::User);
        let edit = Node::button(Control::EditCategory, tr!("album-edit")).with_icon("pencil");
        let mut body = vec![header(
            &category.title,
            facts,
            &category.description,
            [edit].into_iter().chain(removable.then(remove_button)),
        )];
        let mut problems = self
            .details
            .as_ref()
            .map(|details| details.problems.clone())
            .unwrap_or_default();
        let broken = |file: &PictureFile| {
            Some(in_file(
                &file.path,
                self.thumbnails.get(&file.path)?.as_ref().err()?,
            ))
        };
        let undecodable: Vec<_> = self
            .shown(category)
            .iter()
            .filter_map(broken)
            .filter(|it| !problems.contains(it))
            .collect();
        problems.extend(undecodable);
        body.extend(self.problems(&problems));
        body.extend(download_offer(category.downloads.len(), uses));
        let tiles = self
            .shown(category)
            .iter()
            .map(|file| tile(file, self.thumbnails.get(&file.path)));
        body.push(match category.pictures.is_empty() {
            true => parts::empty("image", tr!("content-empty-category")),
            false => Node::grid(if uses.window.width() < 1100.0 {
                140.0
            } else {
                184.0
            })
            .gap(16.0)
            .children(tiles),
        });
        body
    }

    fn faults(&self, shelf: &Shelf, uses: &Uses) -> Vec<Node> {
        let mut body = vec![header(
            &tr!("content-faults"),
            Vec::new(),
            &Text::default(),
            None,
        )];
        for (about, faults) in [
            ("content-left-out", &uses.imports.left_out()),
            ("content-faults-about", &shelf.faults),
        ] {
            if !faults.is_empty() {
                body.extend([Node::text(tr!(about)), problem_card(about, faults, MANY)]);
            }
        }
        body
    }

    fn problems(&self, problems: &[Text]) -> Option<Node> {
        let most = if self.all_problems { MANY } else { FEW };
        (!problems.is_empty()).then(|| problem_card("problem", problems, most))
    }

    fn pager(&self, total: usize) -> Option<Node> {
        let shown = self.page * PAGE..total.min((self.page + 1) * PAGE);
        let turns = (Control::Previous.into(), Control::Next.into());
        (total > PAGE).then(|| parts::pager("host-content-page", turns, shown, total))
    }
}

/// Says where the pictures go that a pack names and does not have.
fn picture_remedy(pack: &Pack) -> Option<Node> {
    let mut faults = pack.warnings.iter().chain(&pack.skipped);
    let is_lacking = faults.any(|fault| {
        matches!(fault.cause, Cause::Media | Cause::Missing) && is_picture_name(&fault.detail)
    });
    let folder = pack.path.parent()?.display().to_string();
    let remedy = parts::caption(tr!("pack-picture-remedy", folder = folder));
    is_lacking.then(|| remedy.id("host-content-remedy"))
}

fn download_offer(count: usize, uses: &Uses) -> Option<Node> {
    let offer = Node::text(tr!("content-downloadable", count = count)).grow(1.0);
    let button = Node::button(Control::Download, tr!("content-download"))
        .with_icon("download")
        .enabled(!uses.imports.is_downloading());
    let row = Node::row()
        .gap(16.0)
        .padding_xy(16.0, 12.0)
        .radius(12.0)
        .fill(Color::SUNKEN);
    (count > 0).then(|| row.child(offer).child(button))
}

fn whose(origin: Origin) -> Text {
    match origin {
        Origin::User => tr!("content-yours"),
        Origin::System => tr!("content-for-all"),
        Origin::Bundled | Origin::Plugin => tr!("content-bundled"),
    }
}

fn remove_button() -> Node {
    Node::button(Control::Remove, tr!("content-remove")).with_icon("trash-2")
}

fn header(
    title: &Text,
    facts: Vec<Text>,
    description: &Text,
    actions: impl IntoIterator<Item = Node>,
) -> Node {
    let pill = |fact: Text| {
        Node::row()
            .padding_xy(10.0, 3.0)
            .radius(12.0)
            .fill(Color::SUNKEN)
            .child(parts::caption(fact))
    };
    let actions = Node::row().gap(8.0).wrap().children(actions);
    Node::column()
        .gap(8.0)
        .child(Node::text(title).id("host-preview-title").heading())
        .children((!facts.is_empty()).then(|| {
            Node::row()
                .gap(8.0)
                .wrap()
                .children(facts.into_iter().map(pill))
        }))
        .children((!description.is_empty()).then(|| Node::text(description).color(Color::MUTED)))
        .children(Some(actions).filter(|row| !row.children.is_empty()))
}

fn problem_card(id: &str, problems: &[Text], most: usize) -> Node {
    let icon = Node::icon("triangle-alert")
        .text_size(18.0)
        .color(Color::WARNING);
    let count = Node::text(tr!("content-problem-count", count = problems.len()))
        .bold()
        .grow(1.0);
    let hidden = problems.len().saturating_sub(most);
    let show_all = (hidden > 0 && most < MANY)
        .then(|| Node::button(Control::ShowAll, tr!("content-show-all")).quiet());
    let line = |(number, text)| {
        Node::text(text)
            .id(format!("host-{id}-{number}"))
            .text_size(TextSize::Small)
    };
    let card = Node::column()
        .gap(6.0)
        .padding_xy(16.0, 12.0)
        .radius(12.0)
        .fill(Color::WARNING.alpha(0.12));
    card.child(
        Node::row()
            .gap(8.0)
            .child(icon)
            .child(count)
            .children(show_all),
    )
    .children((1..).zip(problems.iter().take(most)).map(line))
    .children((hidden > 0).then(|| parts::caption(tr!("content-more", count = hidden))))
}

fn tile(file: &PictureFile, thumbnail: Option<&Result<Picture, Error>>) -> Node {
    let sign = |icon| {
        Node::stack()
            .fill(Color::SUNKEN)
            .centered()
            .child(Node::icon(icon).text_size(28.0).color(Color::MUTED))
    };
    let picture = match thumbnail {
        Some(Ok(picture)) => Node::image(picture)
            .fit(Fit::Contain)
            .fill(Color::SUNKEN)
            .id(format!("host-thumbnail-{}", file.name))
            .label(&file.title),
        Some(Err(_)) => sign("image-off"),
        None => sign("image"),
    };
    Node::column()
        .gap(4.0)
        .child(
            picture
                .width(Length::Share(1.0))
                .aspect(4.0 / 3.0)
                .radius(12.0),
        )
        .child(Node::text(&file.title).text_size(TextSize::Small).bold())
        .children(file.credit.iter().chain(&file.licence).map(parts::caption))
}
