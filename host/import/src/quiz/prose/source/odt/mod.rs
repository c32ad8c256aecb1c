//! OpenDocument text as blocks. What tracked changes have deleted is kept apart in the file, and is not read.

mod styles;

use super::counters::{Counters, LEVELS};
use super::grid::{self, Cell};
use super::paragraph::{FORMULA_OBJECT, Font, Paragraph, attribute, child};
use crate::archive::Package;
use crate::damage::Damage;
use crate::quiz::markup::mathml;
use crate::quiz::prose::block::Document;
use crate::{Cause, Error, text, xml};
use roxmltree::Node;
use std::collections::HashMap;
use styles::Styles;

/// The most spaces that one `<text:s>` stands for.
const MAX_SPACES: usize = 64;

pub fn read(package: &mut Package) -> Result<Document, Error> {
    let mut part =
        |name: &str| Ok::<_, Error>(package.read(name)?.map(|bytes| text::decode(&bytes)));
    if part("META-INF/manifest.xml")?.is_some_and(|manifest| manifest.contains("encryption-data")) {
        return Err(Cause::Locked.into());
    }
    let content = part("content.xml")?.ok_or(Damage::NoPart("content.xml"))?;
    let shared = part("styles.xml")?;
    let content = xml::document(&content)?;
    let shared = xml::document(shared.as_deref().unwrap_or("<empty/>"))?;
    let mut reader = Reader {
        styles: Styles::new(shared.root_element(), content.root_element()),
        package,
        formulas: HashMap::new(),
        counters: HashMap::new(),
        latest: HashMap::new(),
        headings: Counters::default(),
        paragraphs: 0,
    };
    let mut document = Document::default();
    if let Some(body) = child(content.root_element(), "body") {
        reader.add_blocks(body, &mut document)?;
    }
    Ok(document)
}

/// Where in a list its items are.
#[derive(Clone, Copy)]
struct Place<'a> {
    style: &'a str,
    /// Names the count that the list goes on with.
    count: &'a str,
    level: usize,
}

struct Reader<'a, 'b, 'c> {
    styles: Styles<'a>,
    package: &'b mut Package<'c>,
    /// The LaTeX of each embedded object, if it is a formula.
    formulas: HashMap<&'a str, Option<String>>,
    counters: HashMap<&'a str, Counters>,
    /// The count that a list's id, or the latest list of a style, belongs to.
    latest: HashMap<&'a str, &'a str>,
    headings: Counters,
    paragraphs: usize,
}

impl<'a> Reader<'a, '_, '_> {
    fn add_blocks(&mut self, parent: Node<'a, 'a>, document: &mut Document) -> Result<(), Error> {
        parent
            .children()
            .try_for_each(|node| self.add_block(node, document))
    }

    fn add_block(&mut self, node: Node<'a, 'a>, document: &mut Document) -> Result<(), Error> {
        match node.tag_name().name() {
            "h" => {
                let level = attribute(node, "outline-level")
                    .and_then(|it| it.parse().ok())
                    .unwrap_or(1usize);
                let level = level.clamp(1, LEVELS) - 1;
                self.headings.step(level, 1);
                let label = self.styles.label(styles::OUTLINE, level, &self.headings);
                self.add_paragraph(node, label, 0, document)
            }
            "p" => self.add_paragraph(node, None, 0, document),
            "list" => self.add_list(node, None, document),
            "table" => {
                let mut rows = Vec::new();
                self.add_rows(node, &mut rows)?;
                grid::add(rows, document)
            }
            "tracked-changes" | "table-of-content" | "forms" => Ok(()),
            "section" if attribute(node, "display") == Some("none") => Ok(()),
            _ => self.add_blocks(node, document),
        }
    }

    fn add_rows(&mut self, parent: Node<'a, 'a>, rows: &mut Vec<Vec<Cell>>) -> Result<(), Error> {
        for node in parent.children() {
            if node.tag_name().name() != "table-row" {
                self.add_rows(node, rows)?;
                continue;
            }
            let mut cells = Vec::new();
            for cell in node
                .children()
                .filter(|it| it.tag_name().name() == "table-cell")
            {
                let mut inside = Document::default();
                self.add_blocks(cell, &mut inside)?;
                cells.push(inside.blocks);
            }
            rows.push(cells);
        }
        Ok(())
    }

    /// The count of an outermost list: a new one, unless it continues another.
    fn place_of(&mut self, list: Node<'a, 'a>) -> Place<'a> {
        let style = attribute(list, "style-name").unwrap_or_default();
        let id = attribute(list, "id");
        let goes_on = attribute(list, "continue-numbering") == Some("true");
        let continued = attribute(list, "continue-list").or(goes_on.then_some(style));
        let count = continued
            .and_then(|name| self.latest.get(name).copied())
            .unwrap_or_else(|| {
                let count = id.unwrap_or(style);
                self.counters.remove(count);
                count
            });
        self.latest
            .extend(id.into_iter().chain([style]).map(|name| (name, count)));
        Place {
            style,
            count,
            level: 0,
        }
    }

    fn add_list(
        &mut self,
        list: Node<'a, 'a>,
        outer: Option<Place<'a>>,
        document: &mut Document,
    ) -> Result<(), Error> {
        let place = match outer {
            Some(outer) => Place {
                style: attribute(list, "style-name").unwrap_or(outer.style),
                level: (outer.level + 1).min(LEVELS - 1),
                ..outer
            },
            None => self.place_of(list),
        };
        for item in list.children().filter(Node::is_element) {
            let mut is_labelled = item.tag_name().name() == "list-item";
            for node in item.children().filter(Node::is_element) {
                match node.tag_name().name() {
                    "list" => self.add_list(node, Some(place), document)?,
                    "p" | "h" => {
                        let label = is_labelled.then(|| self.next_label(item, place)).flatten();
                        self.add_paragraph(node, label, place.level, document)?;
                    }
                    _ => continue,
                }
                is_labelled = false;
            }
        }
        Ok(())
    }

    fn next_label(&mut self, item: Node<'a, 'a>, place: Place<'a>) -> Option<String> {
        let style = attribute(item, "style-override").unwrap_or(place.style);
        let counters = self.counters.entry(place.count).or_default();
        let start = attribute(item, "start-value").and_then(|it| it.parse().ok());
        if start.is_some() {
            counters.restart(place.level);
        }
        counters.step(
            place.level,
            start.unwrap_or_else(|| self.styles.first(style, place.level)),
        );
        self.styles.label(style, place.level, counters)
    }

    fn add_paragraph(
        &mut self,
        node: Node<'a, 'a>,
        label: Option<String>,
        level: usize,
        document: &mut Document,
    ) -> Result<(), Error> {
        self.paragraphs += 1;
        let style = attribute(node, "style-name");
        let font = self.styles.font("paragraph", style, Font::default());
        let mut paragraph = Paragraph::default();
        let mut boxes = Vec::new();
        self.add_runs(node, font, &mut paragraph, &mut boxes)?;
        let depth = attribute(node, "outline-level").and_then(|it| it.parse().ok());
        let rank = match node.tag_name().name() {
            "h" => depth.or(Some(1)),
            _ => self.styles.is_title(style).then_some(0),
        };
        for block in paragraph.finish(
            self.paragraphs,
            rank,
            label.map(|label| (label, font)),
            level,
        ) {
            document.push(block)?;
        }
        boxes
            .into_iter()
            .try_for_each(|text_box| self.add_block(text_box, document))
    }

    fn add_runs(
        &mut self,
        parent: Node<'a, 'a>,
        font: Font,
        out: &mut Paragraph,
        boxes: &mut Vec<Node<'a, 'a>>,
    ) -> Result<(), Error> {
        for node in parent.children() {
            match node.tag_name().name() {
                _ if node.is_text() => out.push(node.text().unwrap_or_default(), font),
                "span" => {
                    let font = self
                        .styles
                        .font("text", attribute(node, "style-name"), font);
                    self.add_runs(node, font, out, boxes)?;
                }
                "s" => {
                    let count = attribute(node, "c")
                        .and_then(|it| it.parse().ok())
                        .unwrap_or(1usize);
                    out.push(&" ".repeat(count.min(MAX_SPACES)), font);
                }
                "tab" => out.push("\t", font),
                "line-break" => out.break_line(),
                "frame" if !font.is_hidden => self.add_frame(node, font, out, boxes)?,
                // The text of a drawn shape.
                "p" | "list" => boxes.push(node),
                "note" | "annotation" | "hidden-text" | "ruby-text" | "frame" | "title"
                | "desc" => {}
                _ => self.add_runs(node, font, out, boxes)?,
            }
        }
        Ok(())
    }

    fn add_frame(
        &mut self,
        frame: Node<'a, 'a>,
        font: Font,
        out: &mut Paragraph,
        boxes: &mut Vec<Node<'a, 'a>>,
    ) -> Result<(), Error> {
        let address =
            |name| attribute(child(frame, name)?, "href").map(|it| it.trim_start_matches("./"));
        let inline = child(frame, "object").and_then(|object| child(object, "math"));
        let formula = match address("object") {
            Some(object) => self.formula(object)?,
            None => inline.map(mathml::to_latex),
        };
        if let Some(latex) = formula {
            out.push_formula(&latex, font);
        } else if let Some(text_box) = child(frame, "text-box") {
            boxes.push(text_box);
        } else if child(frame, "object-ole").is_some() {
            out.push_picture(FORMULA_OBJECT, "");
        } else if let Some(picture) = address("image") {
            let description = child(frame, "desc")
                .or(child(frame, "title"))
                .and_then(|it| it.text());
            out.push_picture(picture, description.unwrap_or_default());
        }
        Ok(())
    }

    fn formula(&mut self, object: &'a str) -> Result<Option<String>, Error> {
        if let Some(known) = self.formulas.get(object) {
            return Ok(known.clone());
        }
        let source = self
            .package
            .read(&format!("{}/content.xml", object.trim_end_matches('/')))?;
        let source = text::decode(&source.unwrap_or_default());
        let parsed = xml::document(&source).ok();
        let math = parsed
            .as_ref()
            .map(|it| it.root_element())
            .filter(|it| it.tag_name().name() == "math");
        // One that is used again and again must not fill the memory.
        let latex = math
            .map(mathml::to_latex)
            .filter(|latex| latex.len() <= 2000);
        self.formulas.insert(object, latex.clone());
        Ok(latex)
    }
}
