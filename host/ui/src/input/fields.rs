//! The text fields on screen: keeping each in step with its scene, and where its caret is.

use super::Clipboard;
use super::editor::Editor;
use crate::stage::Spot;
use crate::text::{Block, EM, Typesetter};
use crate::tree::{self, Element, FIELD_PADDING, NodeKey, Tree};
use crate::{Bounds, Ui, perceive};
use glam::vec2;
use parlour_protocol::wire::node::Kind;
use parlour_protocol::{Event, Rect};
use std::collections::{HashMap, VecDeque};

/// Fields beyond this many in one scene stay blank.
const MAX_FIELDS: usize = 256;
/// How many edits are remembered for a scene that does not echo them.
const MAX_UNECHOED: usize = 256;

#[derive(Default)]
pub(crate) struct Field {
    pub editor: Editor,
    /// What the last scene said that it holds.
    content: String,
    /// Edits that no scene has shown yet, oldest first.
    unechoed: VecDeque<String>,
    /// The text that is drawn, and its glyphs.
    pub shaped: Option<(String, Block)>,
    /// How far the text has slid left, in ems.
    slid: f32,
}

impl Field {
    fn receive(&mut self, content: &str) {
        if content == self.content {
            return;
        }
        content.clone_into(&mut self.content);
        if let Some(position) = self.unechoed.iter().position(|edit| edit == content) {
            self.unechoed.drain(..=position);
        } else {
            self.unechoed.clear();
            self.editor = Editor::new(content);
        }
    }

    /// How many ems into the drawn text a byte offset is.
    fn advance(&self, offset: usize) -> f32 {
        let position = self.shaped.as_ref().and_then(|(_, block)| {
            block
                .buffer
                .cursor_position(&cosmic_text::Cursor::new(0, offset))
        });
        position.map_or(0.0, |(x, _)| x / EM)
    }

    /// The part of the screen between two byte offsets of the drawn text.
    pub fn span(&self, element: &Element, spot: &Spot, from: usize, to: usize) -> Bounds {
        let em = element.em * spot.zoom;
        let at =
            |offset| spot.bounds.min.x + (FIELD_PADDING + self.advance(offset) - self.slid) * em;
        let middle = spot.bounds.centre().y;
        Bounds::around([
            vec2(at(from), middle - 0.625 * em),
            vec2(at(to), middle + 0.625 * em),
        ])
    }

    /// Where the drawn text starts.
    pub fn left(&self, element: &Element, spot: &Spot) -> f32 {
        spot.bounds.min.x + (FIELD_PADDING - self.slid) * element.em * spot.zoom
    }

    pub fn caret(&self, element: &Element, spot: &Spot) -> Bounds {
        let offset = self.editor.caret + self.editor.preedit.len();
        let line = self.span(element, spot, offset, offset);
        Bounds {
            max: line.max + vec2(1.5, 0.0),
            ..line
        }
    }

    /// The byte offset nearest to a place across the screen.
    fn offset_at(&self, element: &Element, spot: &Spot, x: f32) -> usize {
        let along = (x - self.left(element, spot)) / (element.em * spot.zoom) * EM;
        let cursor = self
            .shaped
            .as_ref()
            .and_then(|(_, block)| block.buffer.hit(along, EM / 2.0));
        cursor.map_or(0, |cursor| cursor.index)
    }
}

struct OwnClipboard(String);

impl Clipboard for OwnClipboard {
    fn get(&mut self) -> Option<String> {
        Some(self.0.clone()).filter(|text| !text.is_empty())
    }

    fn set(&mut self, text: &str) {
        text.clone_into(&mut self.0);
    }
}

pub(crate) struct Editors {
    pub fields: HashMap<NodeKey, Field>,
    pub clipboard: Box<dyn Clipboard>,
}

impl Default for Editors {
    fn default() -> Self {
        Self {
            fields: HashMap::new(),
            clipboard: Box::new(OwnClipboard(String::new())),
        }
    }
}

impl Editors {
    /// Takes in a new scene's fields.
    pub fn receive(&mut self, tree: &Tree) {
        self.fields
            .retain(|key, _| tree.find(*key).is_some_and(|index| tree[index].is_field()));
        for element in tree
            .elements
            .iter()
            .filter(|element| element.is_field())
            .take(MAX_FIELDS)
        {
            if let Kind::Field { content } = element.kind() {
                self.fields.entry(element.key).or_default().receive(content);
            }
        }
    }

    /// Shapes what has changed, and slides the focused field's caret into view.
    pub fn prepare(&mut self, tree: &Tree, setter: &mut Typesetter, focus: Option<NodeKey>) {
        for (key, field) in &mut self.fields {
            let Some(element) = tree.find(*key).map(|index| &tree[index]) else {
                continue;
            };
            if focus != Some(*key) {
                field.editor.preedit.clear();
            }
            let shown = field.editor.shown();
            field.shaped.take_if(|(text, _)| *text != shown);
            let shape = || {
                (
                    shown.clone(),
                    setter.line(&shown, tree::face(&element.props, false), 1.0),
                )
            };
            let width = field.shaped.get_or_insert_with(shape).1.extent.x;

            let room = (element.rect.size().x / element.em - 2.0 * FIELD_PADDING).max(0.0);
            let caret = field.advance(field.editor.caret + field.editor.preedit.len());
            let slid = field
                .slid
                .min(width - room)
                .min(caret)
                .max(caret - room)
                .max(0.0);
            field.slid = if focus == Some(*key) { slid } else { 0.0 };
        }
    }
}

impl Ui {
    /// Whether a text field has the focus. An input method should be on, and shortcuts off, only then.
    pub fn is_editing(&self) -> bool {
        self.edited().is_some()
    }

    /// Where the caret is, in logical pixels, for an input method's window.
    pub fn caret(&self) -> Option<Rect> {
        let index = self.edited()?;
        let field = self.editors.fields.get(&self.tree[index].key)?;
        Some(perceive::rect(
            field.caret(&self.tree[index], &self.stage.spots[index]),
        ))
    }

    pub(crate) fn edited(&self) -> Option<usize> {
        self.focused()
            .filter(|&index| self.tree[index].is_field() && self.tree[index].is_live())
    }

    /// Changes the field that has the focus, if one has.
    pub(crate) fn edit(
        &mut self,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Editor, &mut dyn Clipboard),
    ) {
        let Some(index) = self.edited() else { return };
        let id = self.id_of(index);
        let Some(field) = self.editors.fields.get_mut(&self.tree[index].key) else {
            return;
        };
        let before = field.editor.clone();
        change(&mut field.editor, self.editors.clipboard.as_mut());
        self.dirty |= field.editor != before;
        if field.editor.text != before.text {
            if field.unechoed.len() == MAX_UNECHOED {
                field.unechoed.pop_front();
            }
            field.unechoed.push_back(field.editor.text.clone());
            events.push(Event::Edit {
                id,
                text: field.editor.text.clone(),
            });
        }
        self.editors
            .prepare(&self.tree, &mut self.setter, self.focus.key);
    }

    /// Puts the focused field's caret under the pointer.
    pub(super) fn place_caret(&mut self, x: f32, select: bool) {
        let Some(index) = self.edited() else { return };
        let element = &self.tree[index];
        let spot = &self.stage.spots[index];
        let offset = self
            .editors
            .fields
            .get(&element.key)
            .map_or(0, |field| field.offset_at(element, spot, x));
        self.edit(&mut Vec::new(), |editor, _| editor.move_to(offset, select));
    }
}
