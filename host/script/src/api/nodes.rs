//! The functions that make a node.

use super::rules::within;
use super::section::{Section, section};
use crate::part::Part;
use crate::slip::{Thrown, wrong};
use crate::value::{number, text};
use parlour_protocol::phrase;
use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Question};
use parlour_protocol::wording::kind::Kind;
use rhai::{Array, Dynamic, FnPtr, INT, NativeCallContext};
use std::sync::Arc;

const MAX_SIDE: usize = 100;
/// In cells.
const GAP: f32 = 0.08;
const MARGIN: f32 = 0.2;

pub(super) const NODES: Section = section! { "Nodes";
    "board(columns, rows, |i| node)": "A canvas with a square for each `i`, row by row, one unit wide. Each gets the id `cell-<i>` and its row and column as a label, unless it has its own" => board;
    "cell(content)": "A tile for a board, with a text or a node in its middle. A text is also its value" => cell;
    "canvas(width, height, children)": "A drawing with its own units, scaled to fit. Place its children with `at`" =>
        |width: Dynamic, height: Dynamic, children: Dynamic| -> Thrown<Part> {
            let view = Rect::new(0.0, 0.0, number(&width)?, number(&height)?);
            Part::from(Node::canvas(view)).holding(children)
        };
    "row(children)": "Children side by side. Wherever children are taken, they may be one node or lists of them, and `()` is left out" =>
        |children: Dynamic| Part::from(Node::row()).holding(children);
    "column(children)": "Children one under another" =>
        |children: Dynamic| Part::from(Node::column()).holding(children);
    "stack(children)": "Children on top of each other, the last in front" =>
        |children: Dynamic| Part::from(Node::stack()).holding(children);
    "dialog(id, label, children)": "A card over its dimmed parent, in which nothing else can be reached" =>
        |id: &str, label: Dynamic, children: Dynamic| -> Thrown<Part> {
            Part::from(Node::dialog(id, text(&label)?)).holding(children)
        };
    "text(text)": "A string, a number or a message. It wraps, and shrinks to fit" =>
        |words: Dynamic| text(&words).map(|words| Part::from(Node::text(words)));
    "icon(name)": "A [Lucide](https://lucide.dev/icons) icon, sized and coloured as text is" =>
        |name: &str| Part::from(Node::icon(name));
    "image(source)": "The file `art/<source>.svg` or `.png`, a picture's `image`, or a player's `avatar`" =>
        |name: &str| Part::from(Node::image(Image::art(name))),
        |picture: Picture| Part::from(Node::image(&picture)),
        |image: Image| Part::from(Node::image(image));
    "rect()": "A rectangle" => || Part::from(Node::rect());
    "ellipse()": "The ellipse that fills its box" => || Part::from(Node::ellipse());
    "polygon([[x, y], …])": "A closed shape on a canvas" =>
        |corners: Array| points(&corners).map(|corners| Part::from(Node::polygon(corners)));
    "path([[x, y], …])": "A line on a canvas; draw it with `border`" =>
        |corners: Array| points(&corners).map(|it| Part::from(Node::path(Path::through(it))));
    "button(text)": "A button. Give it `plays`, or an `id` for `input`" =>
        |words: Dynamic| -> Thrown<Part> {
            let mut button = Node::button("", text(&words)?);
            button.props.id = None;
            Ok(button.into())
        };
    "field(id, label, content)": "A line to type in" =>
        |id: &str, label: Dynamic, content: &str| -> Thrown<Part> {
            Ok(Node::field(id, text(&label)?, content).into())
        };
    "stat(id, label, value)": "A labelled figure, for `status`" => stat;
    "ask(id, question)": "The question widget. The host marks the answer, shows the verdict and adds it to the result. Each asking needs its own id" =>
        |id: &str, question: Arc<Question>| Part::from(Node::question(id, Asking::new(&question, 0)));
};

fn board(context: NativeCallContext, columns: INT, rows: INT, square: FnPtr) -> Thrown<Part> {
    let columns = within("columns", columns, 1, MAX_SIDE)?;
    let rows = within("rows", rows, 1, MAX_SIDE)?;
    let [width, height] = [columns, rows].map(|cells| cells as f32 + 2.0 * MARGIN);
    let mut board = Part::from(Node::canvas(Rect::new(-MARGIN, -MARGIN, width, height)));
    for index in 0..columns * rows {
        let made: Dynamic = square.call_within_context(&context, (index as INT,))?;
        if made.is_unit() {
            continue;
        }
        let row = index / columns;
        let column = index % columns;
        let place =
            |node: Node| node.around(column as f32 + 0.5, row as f32 + 0.5, 1.0 - GAP, 1.0 - GAP);
        let mut square = Part::of(made)?.with(place);
        let props = &mut square.node.props;
        props.id.get_or_insert_with(|| format!("cell-{index}"));
        props.label.get_or_insert_with(|| {
            phrase!(
                "script-cell",
                "Row {row}, column {column}",
                row = row + 1,
                column = column + 1
            )
        });
        board.children.push(Arc::new(square));
    }
    Ok(board)
}

fn cell(content: Dynamic) -> Thrown<Part> {
    let tile = Node::stack()
        .fill(Color::SURFACE)
        .radius(0.12)
        .shadow(0.04)
        .centered();
    let is_empty = content.is_unit() || content.is_string() && content.to_string().is_empty();
    if is_empty {
        return Ok(tile.value(phrase!("script-empty", "empty")).into());
    }
    let (tile, mark) = match content.try_cast_result::<Part>() {
        Ok(mark) => (tile, mark),
        Err(words) => {
            let words = text(&words)?;
            let mark = Node::text(&words).bold().centered().decorative();
            (tile.value(words), mark.into())
        }
    };
    let mut mark: Part = mark;
    let props = &mut mark.node.props;
    props
        .motion
        .get_or_insert(Motion::default().enter(Entrance::Pop));
    if props.layout.at.is_none() {
        mark = mark.with(|node| node.at(0.08, 0.08, 0.76, 0.76));
    }
    let mut tile = Part::from(tile);
    tile.children.push(Arc::new(mark));
    Ok(tile)
}

fn stat(id: &str, label: Dynamic, value: Dynamic) -> Thrown<Part> {
    Ok(Node::stat(id, text(&label)?, text(&value)?).into())
}

fn points(list: &Array) -> Thrown<Vec<(f32, f32)>> {
    let point = |point: &Dynamic| match point.as_array_ref().as_deref().map(Vec::as_slice) {
        Ok([x, y]) => Ok((number(x)?, number(y)?)),
        _ => Err(wrong(Kind::List, point)),
    };
    list.iter().map(point).collect()
}
