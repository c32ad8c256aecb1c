//! The keyboard in a text field.

use super::Modifiers;
use crate::Ui;
use crate::field::{Editor, Field, Motion, Placement, Unit};
use crate::text::Typesetter;
use parlour_protocol::{Event, Key, Rect};
use std::time::Duration;

impl Ui {
    /// Whether a text field has the focus. An input method should be on, and shortcuts off, only then.
    pub fn is_editing(&self) -> bool {
        self.edited().is_some()
    }

    /// The id of the field that has the focus, and which of its bytes are selected.
    pub fn selection(&self) -> Option<(&str, std::ops::Range<usize>)> {
        let element = &self.tree[self.edited()?];
        let selected = self.fields.get(element.key)?.editor.selection();
        Some((element.props.id.as_deref()?, selected))
    }

    /// Where the caret is, in logical pixels, for an input method's window.
    pub fn caret(&self) -> Option<Rect> {
        let placement = self.placement(self.edited()?)?;
        Some(self.in_window(placement.caret().unwrap_or(placement.room)))
    }

    /// Pastes into the focused field. None if there is no such field, or no text on the clipboard.
    pub fn paste(&mut self, now: Duration) -> Option<Vec<Event>> {
        self.advance(now);
        self.edited()?;
        let text = self
            .fields
            .clipboard
            .get()
            .filter(|text| !text.is_empty())?;
        let mut events = Vec::new();
        self.edit(&mut events, |editor| editor.paste(&text));
        Some(events)
    }

    pub(super) fn edited(&self) -> Option<usize> {
        self.focused()
            .filter(|&index| self.tree[index].is_field() && self.tree[index].is_live())
    }

    pub(super) fn is_editing_lines(&self) -> bool {
        self.edited()
            .is_some_and(|index| self.tree[index].has_lines())
    }

    pub(crate) fn placement(&self, index: usize) -> Option<Placement<'_>> {
        let element = &self.tree[index];
        let field = self.fields.get(element.key)?;
        Some(Placement::new(
            field,
            element,
            &self.stage.spots[index],
            self.scale,
        ))
    }

    /// Selects all of a field of one line that has just got the focus. A long text is too easily lost so.
    pub(super) fn offer_to_type_over(&mut self) {
        if !self.is_editing_lines() {
            self.change_field(&mut Vec::new(), |field, _| field.editor.select_all());
        }
    }

    /// Changes the text or selection of the field that has the focus, if one has.
    pub(crate) fn edit(&mut self, events: &mut Vec<Event>, change: impl FnOnce(&mut Editor)) {
        if self.change_field(events, |field, _| change(&mut field.editor)) {
            self.reveal_caret();
        }
    }

    /// The same, without scrolling what holds the field. False if nothing changed.
    pub(super) fn change_field(
        &mut self,
        events: &mut Vec<Event>,
        change: impl FnOnce(&mut Field, &mut Typesetter),
    ) -> bool {
        let Some(index) = self.edited() else {
            return false;
        };
        let id = self.id_of(index);
        let Some(field) = self.fields.get_mut(self.tree[index].key) else {
            return false;
        };
        let marks =
            |editor: &Editor| (editor.caret(), editor.anchor(), editor.preedit().to_owned());
        let before = marks(&field.editor);
        let edition = field.editor.edition();
        change(field, &mut self.setter);
        let is_edited = field.editor.edition() != edition;
        if !is_edited && marks(&field.editor) == before {
            return false;
        }
        field.touch(is_edited);
        events.extend(is_edited.then(|| Event::Edit {
            id,
            text: field.editor.content().to_owned(),
        }));
        self.dirty = true;
        self.prepare_fields();
        true
    }

    /// Scrolls the lists that hold the focused field to its caret.
    pub(super) fn reveal_caret(&mut self) {
        let Some(index) = self.edited() else { return };
        if let Some(caret) = self
            .placement(index)
            .and_then(|placement| placement.caret())
        {
            self.scroll_to_part(index, caret.grow(0.25 * caret.size().y));
        }
    }

    pub(super) fn field_key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
        events: &mut Vec<Event>,
    ) {
        let Some(index) = self.edited() else { return };
        let Some(Field { editor, .. }) = self.fields.get(self.tree[index].key) else {
            return;
        };
        let (key, modifiers) = match cfg!(target_os = "macos") {
            true => super::mac::as_on_a_pc(key, modifiers),
            false => (key, modifiers),
        };
        let shift = modifiers.shift;
        // Ctrl with Alt is AltGr, which types.
        let command = modifiers.ctrl && !modifiers.alt;
        let unit = if command { Unit::Word } else { Unit::Character };
        match key {
            // The keys are the input method's.
            _ if !editor.preedit().is_empty() => {}
            Key::Enter if editor.has_lines() && !command => {
                self.edit(events, |it| it.type_in("\n"))
            }
            Key::Enter if !repeat => events.push(Event::Submit {
                id: self.id_of(index),
                text: editor.content().to_owned(),
            }),
            Key::Home if command => self.edit(events, |it| it.move_to(0, shift)),
            Key::End if command => self.edit(events, |it| it.move_to(it.text().len(), shift)),
            Key::Home => self.move_caret(Motion::RowStart, shift),
            Key::End => self.move_caret(Motion::RowEnd, shift),
            Key::Left => self.move_caret(Motion::Left(unit), shift),
            Key::Right => self.move_caret(Motion::Right(unit), shift),
            Key::Up => self.move_caret(Motion::Rows(-1), shift),
            Key::Down => self.move_caret(Motion::Rows(1), shift),
            Key::PageUp => self.move_caret(Motion::Pages(-1), shift),
            Key::PageDown => self.move_caret(Motion::Pages(1), shift),
            Key::Backspace => self.edit(events, |it| it.delete(unit, false)),
            Key::Delete => self.edit(events, |it| it.delete(unit, true)),
            _ if !command => {}
            Key::Char('a') => _ = self.change_field(events, |field, _| field.editor.select_all()),
            Key::Char(letter @ ('c' | 'x')) if !editor.selection().is_empty() => {
                let selected = editor.text()[editor.selection()].to_owned();
                self.fields.clipboard.set(&selected);
                if letter == 'x' {
                    self.edit(events, |it| it.paste(""));
                }
            }
            Key::Char('v') => events.extend(self.paste(self.now).unwrap_or_default()),
            Key::Char('z') if !shift => self.edit(events, Editor::undo),
            Key::Char('z' | 'y') => self.edit(events, Editor::redo),
            _ => {}
        }
    }

    fn move_caret(&mut self, motion: Motion, select: bool) {
        self.change_field(&mut Vec::new(), |field, setter| {
            let target = field.view.target(motion, select, &field.editor, setter);
            field.editor.move_to(target, select);
        });
        self.reveal_caret();
    }
}
