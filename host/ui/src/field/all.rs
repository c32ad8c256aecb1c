//! Every field on screen, kept in step with its scene.

use super::editor::Editor;
use super::rows::Setting;
use super::view::{Room, View};
use crate::keyed::{Keyed, digest};
use crate::text::Typesetter;
use crate::tree::{self, Element, FIELD_MARGIN, FIELD_PADDING, NodeKey, Tree};
use parlour_protocol::wire::node::Kind;
use std::collections::VecDeque;

/// Fields beyond this many in one scene stay blank.
const MAX_FIELDS: usize = 256;
/// How many edits are remembered for a scene that does not echo them.
const MAX_UNECHOED: usize = 256;
/// A field grows to this many rows, or to this share of the window's height, and then scrolls.
const GROWN_ROWS: usize = 20;
const GROWN_SHARE: f32 = 0.6;
/// No field shows more, whatever height it is given.
const MAX_ROWS: usize = 200;

/// Where cut and copied text goes.
pub trait Clipboard {
    /// The text on the clipboard.
    fn get(&mut self) -> Option<String>;
    /// Puts text on the clipboard.
    fn set(&mut self, text: &str);
}

struct OwnClipboard(String);

impl Clipboard for OwnClipboard {
    fn get(&mut self) -> Option<String> {
        Some(self.0.clone())
    }

    fn set(&mut self, text: &str) {
        text.clone_into(&mut self.0);
    }
}

#[derive(Default)]
pub(crate) struct Field {
    pub editor: Editor,
    pub view: View,
    /// What the last scene said that it holds.
    content: String,
    /// The digests of the edits that no scene has shown yet, oldest first.
    unechoed: VecDeque<u64>,
    /// Whether the view is that of the editor as it is, and whether that had the focus.
    is_fresh: bool,
    has_focus: bool,
}

impl Field {
    /// Says that the editor has changed, and whether its text has, which the scene is then told.
    pub fn touch(&mut self, is_edited: bool) {
        self.is_fresh = false;
        if is_edited {
            if self.unechoed.len() == MAX_UNECHOED {
                self.unechoed.pop_front();
            }
            self.unechoed.push_back(digest(self.editor.content()));
        }
    }

    fn receive(&mut self, content: &str, element: &Element) {
        let is_alike = element.has_lines() == self.editor.has_lines()
            && element.is_secret() == self.editor.is_secret();
        if is_alike && content == self.content {
            return;
        }
        content.clone_into(&mut self.content);
        let echo = digest(content);
        match self.unechoed.iter().position(|edit| *edit == echo) {
            Some(position) if is_alike => drop(self.unechoed.drain(..=position)),
            _ => {
                *self = Self {
                    editor: match element.is_secret() {
                        true => Editor::secret(content),
                        false => Editor::new(content, element.has_lines()),
                    },
                    content: std::mem::take(&mut self.content),
                    ..Self::default()
                }
            }
        }
    }

    fn prepare(&mut self, room: Room, has_focus: bool, setter: &mut Typesetter) {
        let is_resized = self.view.set_room(room);
        if self.is_fresh && !is_resized && self.has_focus == has_focus {
            return;
        }
        if !has_focus {
            self.editor.compose("");
        }
        self.view.refresh(&self.editor, setter, has_focus);
        self.is_fresh = true;
        self.has_focus = has_focus;
    }
}

fn room(element: &Element, line: f32, window_height: f32) -> Room {
    let size = element.rect.size() / element.em;
    let width = (size.x - 2.0 * FIELD_PADDING).max(1.0);
    let rows_in = |ems: f32| match element.has_lines() {
        true => (((ems - 2.0 * FIELD_MARGIN) / line + 0.05) as usize).clamp(1, MAX_ROWS),
        false => 1,
    };
    Room {
        setting: Setting {
            face: tree::face(&element.props, false),
            line,
            width: element.has_lines().then_some(width),
        },
        width,
        rows: rows_in(size.y),
        most_rows: rows_in(GROWN_SHARE * window_height / (element.em * element.zoom))
            .min(GROWN_ROWS),
    }
}

pub(crate) struct Fields {
    by_key: Keyed<NodeKey, Field>,
    pub clipboard: Box<dyn Clipboard>,
}

impl Default for Fields {
    fn default() -> Self {
        Self {
            by_key: Keyed::default(),
            clipboard: Box::new(OwnClipboard(String::new())),
        }
    }
}

impl Fields {
    pub fn get(&self, key: NodeKey) -> Option<&Field> {
        self.by_key.get(&key)
    }

    pub fn get_mut(&mut self, key: NodeKey) -> Option<&mut Field> {
        self.by_key.get_mut(&key)
    }

    /// Takes in a new scene's fields.
    pub fn receive(&mut self, tree: &Tree) {
        self.by_key
            .retain(|key, _| tree.find(*key).is_some_and(|index| tree[index].is_field()));
        let fields = tree.elements.iter().filter(|element| element.is_field());
        for element in fields.take(MAX_FIELDS) {
            if let Kind::Field { content } = element.kind() {
                let field = self.by_key.entry(element.key).or_default();
                field.receive(content, element);
            }
        }
    }

    /// Shapes what has changed, and brings the focused field's caret into its view.
    pub fn prepare(
        &mut self,
        tree: &Tree,
        setter: &mut Typesetter,
        focus: Option<NodeKey>,
        window_height: f32,
    ) {
        for (key, field) in &mut self.by_key {
            if let Some(index) = tree.find(*key) {
                let room = room(&tree[index], setter.line(), window_height);
                field.prepare(room, focus == Some(*key), setter);
            }
        }
    }

    /// Tells layout how tall each field of several lines is. True if that has changed for any.
    pub fn set_rows(&self, tree: &mut Tree) -> bool {
        let mut is_changed = false;
        for (key, field) in &self.by_key {
            let Some(index) = tree.find(*key).filter(|&index| tree[index].has_lines()) else {
                continue;
            };
            let element = &mut tree.elements[index];
            let least = usize::from(element.props.font.lines).min(MAX_ROWS);
            let rows = field.view.wanted_rows.max(least);
            is_changed |= std::mem::replace(&mut element.rows, rows) != rows;
        }
        is_changed
    }
}
