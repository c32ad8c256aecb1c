//! Puts a game's scene into the shell's. Each of its nodes is translated and prepared once, when it
//! first comes, and is grafted into every view from then on.

use crate::parts;
use crate::services::{Art, Cue, Formulas, Notices, Window, Words, uses};
use parlour_content::Translations;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::node::{Kind, Props};
use parlour_protocol::wire::{SharedNode, SharedScene, Slot, is_host_id};
use parlour_quiz::Widget;
use parlour_ui::{Graft, Prepared};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

/// Images beyond this many are no longer looked for.
const MAX_CHECKED: usize = 4096;

const BOARD: &str = "host-graft-board";
const STATUS: &str = "host-graft-status";
const SUMMARY: &str = "host-graft-summary";

uses! {
    art: Art,
    formulas: Formulas,
    notices: Notices,
    window: Window,
    words: Words,
}

/// One game's latest scene, ready to be shown.
pub(crate) struct Board {
    uses: Uses,
    scene: Rc<SharedScene>,
    /// One for each of the scene's nodes.
    ready: Vec<Ready>,
    /// The edition of the words that they are in.
    edition: u64,
    is_shown: bool,
    announced: Option<Text>,
    checked: HashSet<Image>,
}

#[derive(Clone)]
enum Ready {
    Node(Prepared),
    /// The widget makes its nodes for each view, since they follow the half-made answer.
    Question(Rc<Props>),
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

impl Board {
    pub fn new(uses: Uses) -> Self {
        Self {
            uses,
            scene: Rc::default(),
            ready: Vec::new(),
            edition: 0,
            is_shown: false,
            announced: None,
            checked: HashSet::new(),
        }
    }

    /// Takes the scene that may be shown now. It reads the game's announcement out, and complains of
    /// missing pictures, each once.
    pub fn follow(&mut self, scene: Option<&Rc<SharedScene>>, plugin: &Plugin) {
        self.is_shown = scene.is_some();
        let Some(scene) = scene else { return };
        let edition = self.uses.words.edition();
        if std::mem::replace(&mut self.edition, edition) != edition {
            self.scene = Rc::default();
            self.uses.window.redraw();
        }
        if Rc::ptr_eq(scene, &self.scene) {
            return;
        }
        let words = self.uses.words.of(plugin);
        let old_scene = std::mem::replace(&mut self.scene, scene.clone());
        let old_ready = std::mem::take(&mut self.ready);
        let mut old = Finder::new(old_scene.nodes());
        self.ready.reserve(scene.nodes().len());
        for node in scene.nodes() {
            let ready = match old.find(node) {
                Some(place) => old_ready[place].clone(),
                None => self.prepare(&node.props, plugin, &words),
            };
            self.ready.push(ready);
        }
        if scene.announcement != self.announced {
            self.announced.clone_from(&scene.announcement);
            if let Some(text) = &self.announced {
                self.uses.window.cue(Cue::Announce(words.text(text)));
            }
        }
    }

    /// The room in which the board stands.
    pub fn room(&self, widget: &Widget) -> Node {
        let content = match self.is_shown {
            true => Node::stack().id(BOARD),
            false => parts::spinner(),
        };
        Node::stack()
            .grow(1.0)
            .clip()
            .child(content)
            .children(widget.dialog())
    }

    /// What the game shows in the bar.
    pub fn status(&self) -> Node {
        let nodes = self.is_shown.then(|| Node::stack().id(STATUS));
        Node::row().gap(20.0).padding_xy(8.0, 0.0).children(nodes)
    }

    /// What it shows beside the board once it has ended.
    pub fn summary(&self) -> Option<Node> {
        self.is_shown.then(|| Node::stack().id(SUMMARY))
    }

    /// The nodes for the places above. Only the board's question is the `widget`'s.
    pub fn grafts(&self, widget: &Widget) -> Vec<Graft> {
        let idle = Widget::default();
        let places = [
            (BOARD, Slot::Board, widget),
            (STATUS, Slot::Status, &idle),
            (SUMMARY, Slot::Summary, &idle),
        ];
        let graft = |(id, slot, widget)| {
            let mut nodes = Vec::new();
            let all = self.scene.nodes().iter().zip(&self.ready);
            for (node, ready) in all.filter(|(node, _)| node.slot == slot) {
                match ready {
                    Ready::Node(prepared) => nodes.push((node.depth, prepared.clone())),
                    Ready::Question(props) => {
                        self.flatten(self.expand(props, widget), node.depth, &mut nodes)
                    }
                }
            }
            Graft { id, nodes }
        };
        places.into_iter().map(graft).collect()
    }

    fn expand(&self, question: &Props, widget: &Widget) -> Node {
        let mut node = Node::default();
        *node.props = question.clone();
        let window = &self.uses.window;
        let room = (window.width(), window.height_under_bar());
        self.uses
            .formulas
            .with_page(room, |page| widget.expand(&mut node, page));
        node
    }

    fn flatten(&self, mut node: Node, depth: usize, nodes: &mut Vec<(usize, Prepared)>) {
        self.uses.words.translate(&mut node.props);
        nodes.push((depth, Prepared::new(node.props)));
        for child in node.children {
            self.flatten(child, depth + 1, nodes);
        }
    }

    fn prepare(&mut self, sent: &Props, plugin: &Plugin, words: &Translations) -> Ready {
        let mut props = Box::new(sent.clone());
        Words::translate_with(words, &mut props);
        // Or a game could press the host's buttons.
        props.id.take_if(|id| is_host_id(id));
        match &mut props.kind {
            Kind::Image { frames, .. } => {
                for image in frames {
                    self.check(image, plugin);
                    Art::qualify(image, &plugin.manifest.id);
                }
            }
            Kind::Question { asking } => {
                asking.headline.iter_mut().for_each(|it| words.resolve(it));
                let figures = asking.question.figures.iter().map(|it| &it.picture);
                for picture in asking.question.picture.iter().chain(figures) {
                    self.check(&picture.into(), plugin);
                }
                return Ready::Question(props.into());
            }
            _ => {}
        }
        Ready::Node(Prepared::new(props))
    }

    fn check(&mut self, image: &Image, plugin: &Plugin) {
        let name = match image {
            Image::Art { name } => name,
            Image::Picture { picture } => &picture.hash,
            _ => return,
        };
        if self.checked.len() >= MAX_CHECKED || self.checked.contains(image) {
            return;
        }
        self.checked.insert(image.clone());
        let mut qualified = image.clone();
        Art::qualify(&mut qualified, &plugin.manifest.id);
        if self.uses.art.file(&qualified).is_none() {
            let game = self.uses.words.title(plugin);
            self.uses
                .notices
                .complain(tr!("picture-missing", game = game, name = name));
        }
    }
}

/// Finds the nodes that a scene shares with the last. They mostly come in the same order.
struct Finder<'a> {
    nodes: &'a [SharedNode],
    next: usize,
    by_address: Option<HashMap<*const Props, usize>>,
}

impl<'a> Finder<'a> {
    fn new(nodes: &'a [SharedNode]) -> Self {
        Self {
            nodes,
            next: 0,
            by_address: None,
        }
    }

    fn find(&mut self, node: &SharedNode) -> Option<usize> {
        const NEARBY: usize = 8;
        // A node that only its own scene holds is new.
        if Arc::strong_count(&node.props) == 1 {
            return None;
        }
        let nodes = self.nodes;
        let mut nearby = self.next..nodes.len().min(self.next + NEARBY);
        let place = nearby
            .find(|&place| Arc::ptr_eq(&nodes[place].props, &node.props))
            .or_else(|| {
                let addresses = || {
                    nodes
                        .iter()
                        .map(|old| Arc::as_ptr(&old.props))
                        .zip(0..)
                        .collect()
                };
                self.by_address
                    .get_or_insert_with(addresses)
                    .get(&Arc::as_ptr(&node.props))
                    .copied()
            })?;
        self.next = place + 1;
        Some(place)
    }
}
