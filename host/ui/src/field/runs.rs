//! A field's text as AccessKit's runs, one for each line, through which a screen reader follows the caret.

use super::editor::{Editor, paragraph};
use crate::tree::NodeKey;
use accesskit::{Node, NodeId, Role, TextPosition, TextSelection};
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// The runs are made for every frame, so they reach only this many bytes to either side of the caret.
const REACH: usize = 32 << 10;

fn reach(editor: &Editor) -> Range<usize> {
    let text = editor.text();
    // In steps, so that the runs stay the same while the caret moves about.
    let middle = editor.caret().offset / REACH * REACH;
    text.floor_char_boundary(middle.saturating_sub(REACH))
        ..text.floor_char_boundary(middle + 2 * REACH)
}

/// The text that the runs hold.
pub(crate) fn text(editor: &Editor) -> &str {
    &editor.text()[reach(editor)]
}

/// Each line that is within reach, with its break.
fn lines(field: NodeKey, editor: &Editor) -> Vec<(NodeId, Range<usize>)> {
    let Range { mut start, end } = reach(editor);
    let text = &editor.text()[..end];
    let mut lines = Vec::new();
    while start <= text.len() {
        let next = paragraph(text, start).end + 1;
        let id = NodeId(NodeKey::of((field, "text", lines.len())).0);
        lines.push((id, start..next.min(text.len())));
        start = next;
    }
    lines
}

/// Gives a field's node its selection and its children, and returns those.
pub(crate) fn describe(key: NodeKey, editor: &Editor, field: &mut Node) -> Vec<(NodeId, Node)> {
    let text = editor.text();
    let lines = lines(key, editor);
    let position = |offset: usize| {
        let own = lines.iter().rfind(|(_, line)| line.start <= offset);
        let (node, line) = own.unwrap_or(&lines[0]);
        let before = &text[line.start..offset.clamp(line.start, line.end)];
        TextPosition {
            node: *node,
            character_index: characters(before).count(),
        }
    };
    field.set_text_selection(TextSelection {
        anchor: position(editor.anchor()),
        focus: position(editor.caret().offset),
    });
    let run = |(id, line): (NodeId, Range<usize>)| {
        let lengths = characters(&text[line.clone()]).map(|length| length as u8);
        let mut run = Node::new(Role::TextRun);
        run.set_character_lengths(lengths.collect::<Vec<_>>());
        run.set_value(&text[line]);
        field.push_child(id);
        (id, run)
    };
    lines.into_iter().map(run).collect()
}

/// Selects what a screen reader asks for.
pub(crate) fn select(key: NodeKey, editor: &mut Editor, selection: &TextSelection) {
    let lines = lines(key, editor);
    let offset = |position: TextPosition| {
        let (_, line) = lines.iter().find(|(id, _)| *id == position.node)?;
        let before = characters(&editor.text()[line.clone()]).take(position.character_index);
        Some(line.start + before.sum::<usize>())
    };
    if let Some((anchor, caret)) = offset(selection.anchor).zip(offset(selection.focus)) {
        editor.select(anchor, caret);
    }
}

/// The length in bytes of each thing that the caret steps over. AccessKit keeps each in a byte.
fn characters(text: &str) -> impl Iterator<Item = usize> {
    text.graphemes(true)
        .flat_map(|cluster| match cluster.len() {
            length @ ..=255 => vec![length],
            _ => cluster.chars().map(char::len_utf8).collect(),
        })
}
