//! Puts a game's scene into the shell's: its words, its art and its players.

use crate::app::{App, Art};
use crate::parts;
use parlour_content::Translations;
use parlour_play::Crash;
use parlour_plugin::{Death, Plugin};
use parlour_protocol::prelude::*;
use parlour_protocol::wire::node::{Kind, Props};
use parlour_protocol::wire::{Surroundings, is_host_id};
use parlour_quiz::Widget;
use parlour_store::Occupant;
use std::collections::HashSet;

/// Images beyond this many are no longer looked for.
const MAX_CHECKED: usize = 4096;

/// Replaces a node's texts with their words.
pub(crate) fn translate(props: &mut Props, words: &Translations) {
    for text in [&mut props.text, &mut props.label, &mut props.value]
        .into_iter()
        .flatten()
    {
        words.resolve(text);
    }
}

/// A copy of one of a game's nodes, ready for the shell's scene.
pub(crate) fn admit(node: &Node, plugin: &Plugin, app: &App) -> Node {
    admit_with(&Widget::default(), node, plugin, app)
}

fn admit_with(widget: &Widget, node: &Node, plugin: &Plugin, app: &App) -> Node {
    let mut node = node.clone();
    let words = app.words_of(plugin);
    let mut has_question = false;
    node.visit_mut(&mut |props| {
        translate(props, &words);
        // Or a game could press the host's buttons.
        props.id.take_if(|id| is_host_id(id));
        match &mut props.kind {
            Kind::Image { frames, .. } => frames
                .iter_mut()
                .for_each(|image| Art::qualify(image, &plugin.manifest.id)),
            Kind::Question { asking } => {
                asking.headline.iter_mut().for_each(|it| words.resolve(it));
                has_question = true;
            }
            _ => {}
        }
    });
    if has_question {
        let room = (app.size.0, app.size.1 - parts::BAR_HEIGHT);
        app.with_page(room, |page| widget.expand(&mut node, page));
    }
    node
}

/// The room in which a game's board stands.
pub(crate) fn board(scene: Option<&Scene>, widget: &Widget, plugin: &Plugin, app: &App) -> Node {
    let content = scene.map_or_else(parts::spinner, |scene| {
        admit_with(widget, &scene.board, plugin, app)
    });
    let room = Node::stack().grow(1.0).clip();
    room.child(content).children(widget.dialog())
}

/// What a game shows in the bar.
pub(crate) fn status(scene: Option<&Scene>, plugin: &Plugin, app: &App) -> Node {
    let nodes = scene
        .into_iter()
        .flat_map(|scene| &scene.status)
        .map(|node| admit(node, plugin, app));
    Node::row().gap(20.0).padding_xy(8.0, 0.0).children(nodes)
}

/// Whether an event is for the game.
pub(crate) fn is_for_game(event: &Event) -> bool {
    match event {
        Event::KeyDown { key, .. } | Event::KeyUp { key } => {
            !matches!(key, Key::Tab | Key::Escape | Key::F(_))
        }
        event => !event.id().is_some_and(is_host_id),
    }
}

pub(crate) fn players(seats: &[Occupant], plugin: &Plugin, app: &App) -> Vec<Player> {
    let player = |occupant: &Occupant| {
        let mut player = Player::default();
        match occupant {
            Occupant::Person {
                profile,
                name,
                avatar,
            } => {
                let current = profile.and_then(|id| app.profile_with(id));
                let (name, avatar) =
                    current.map_or((name, avatar), |profile| (&profile.name, &profile.avatar));
                player.name = name.into();
                player.avatar = parts::avatar_image(avatar);
            }
            Occupant::Computer { level, label } => {
                player.name = app.say_for(plugin, label).into();
                player.level = Some(level.clone());
            }
        }
        player
    };
    seats.iter().map(player).collect()
}

/// The surroundings of a board that has the window but for the bar and a margin at the right and below.
pub(crate) fn surroundings(
    seats: &[Occupant],
    plugin: &Plugin,
    app: &App,
    margin: (f32, f32),
) -> Surroundings {
    Surroundings {
        players: players(seats, plugin, app),
        width: (app.size.0 - margin.0).max(1.0),
        height: (app.size.1 - parts::BAR_HEIGHT - margin.1).max(1.0),
        ..Surroundings::default()
    }
}

/// What happened to a game, as a sentence.
pub(crate) fn crash_text(crash: &Crash, plugin: &Plugin, app: &App) -> Text {
    let (id, detail) = match crash {
        Crash::Died(Death::Panic(message)) => ("crash-panic", message.clone()),
        Crash::Died(Death::Signal(signal)) => ("crash-signal", signal.clone()),
        Crash::Died(Death::Timeout) => ("crash-timeout", String::new()),
        Crash::Died(Death::Memory) => ("crash-memory", String::new()),
        Crash::Died(death) => ("crash-other", death.to_string()),
        Crash::BadScene(cause) => ("crash-scene", cause.clone()),
        Crash::Refused(text) => ("crash-refused", app.say_for(plugin, text)),
    };
    tr!(
        id,
        game = parts::title(app, plugin),
        detail = detail.chars().take(600).collect::<String>()
    )
}

/// Reads a game's announcements out, and complains of its missing pictures, each once.
#[derive(Default)]
pub(crate) struct Prompter {
    announced: Option<Text>,
    checked: HashSet<Image>,
}

impl Prompter {
    pub fn follow(&mut self, scene: Option<&Scene>, plugin: &Plugin, app: &mut App) {
        let Some(scene) = scene else { return };
        if scene.announcement != self.announced {
            self.announced.clone_from(&scene.announcement);
            if let Some(text) = &self.announced {
                app.ui.announce(app.say_for(plugin, text));
            }
        }
        let mut check = |props: &Props| {
            let in_question: Vec<Image>;
            let images = match &props.kind {
                Kind::Image { frames, .. } => frames,
                Kind::Question { asking } => {
                    let figures = asking.question.figures.iter().map(|it| &it.picture);
                    let pictures = asking.question.picture.iter().chain(figures);
                    in_question = pictures.map(Image::from).collect();
                    &in_question
                }
                _ => return,
            };
            for image in images {
                let name = match image {
                    Image::Art { name } => name,
                    Image::Picture { picture } => &picture.hash,
                    _ => continue,
                };
                if self.checked.len() < MAX_CHECKED && !self.checked.contains(image) {
                    self.checked.insert(image.clone());
                    let mut image = image.clone();
                    Art::qualify(&mut image, &plugin.manifest.id);
                    if app.art.file(&image).is_none() {
                        app.complain(tr!(
                            "picture-missing",
                            game = parts::title(app, plugin),
                            name = name
                        ));
                    }
                }
            }
        };
        [&scene.board]
            .into_iter()
            .chain(&scene.status)
            .chain(&scene.summary)
            .for_each(|node| node.visit(&mut check));
    }
}
