//! Word's .docx as blocks, as it reads once tracked changes are accepted and hidden text is left out.

mod equation;
mod numbering;
mod styles;
mod symbols;

use super::grid::{self, Cell};
use super::paragraph::{FORMULA_OBJECT, Font, Paragraph, attribute, child};
use crate::archive::Package;
use crate::damage::Damage;
use crate::quiz::prose::block::Document;
use crate::{Error, text, xml};
use numbering::Numbering;
use roxmltree::Node;
use std::collections::HashMap;
use styles::{Styles, value_of};
use symbols::symbol;

const EMPTY: &str = "<empty/>";

pub fn read(package: &mut Package) -> Result<Document, Error> {
    let mut part =
        |name: &str| Ok::<_, Error>(package.read(name)?.map(|bytes| text::decode(&bytes)));
    // Word on the web calls the main part by the second name.
    let (name, body) = match part("word/document.xml")? {
        Some(body) => ("document", body),
        None => (
            "document2",
            part("word/document2.xml")?.ok_or(Damage::NoPart("word/document.xml"))?,
        ),
    };
    let styles = part("word/styles.xml")?;
    let numbering = part("word/numbering.xml")?;
    let relations = part(&format!("word/_rels/{name}.xml.rels"))?;
    let styles = xml::document(styles.as_deref().unwrap_or(EMPTY))?;
    let numbering = xml::document(numbering.as_deref().unwrap_or(EMPTY))?;
    let relations = xml::document(relations.as_deref().unwrap_or(EMPTY))?;
    let body = xml::document(&body)?;
    let styles = Styles::new(styles.root_element());
    let mut reader = Reader {
        numbering: Numbering::new(numbering.root_element()),
        styles,
        targets: relations
            .root_element()
            .children()
            .filter_map(target)
            .collect(),
        paragraphs: 0,
        joined: None,
    };
    let mut document = Document::default();
    reader.add_blocks(body.root_element(), Font::default(), &mut document)?;
    Ok(document)
}

/// A relationship's id, and the address or the name in the package that it stands for.
fn target<'a>(relation: Node<'a, '_>) -> Option<(&'a str, String)> {
    let target = attribute(relation, "Target")?;
    let address = match target.strip_prefix('/').or(target.strip_prefix("../")) {
        // A picture on the author's own disk may have been put beside the document.
        _ if target.starts_with("file:") => target.rsplit(['/', '\\']).next()?.to_owned(),
        _ if attribute(relation, "TargetMode") == Some("External") => target.to_owned(),
        Some(from_root) => from_root.to_owned(),
        None => format!("word/{target}"),
    };
    Some((attribute(relation, "Id")?, address))
}

struct Reader<'a> {
    styles: Styles<'a>,
    numbering: Numbering<'a>,
    targets: HashMap<&'a str, String>,
    paragraphs: usize,
    /// A paragraph whose end was deleted, and which goes on in the next.
    joined: Option<Paragraph>,
}

/// The children that are shown: not what is deleted, nor a second form of the same thing.
fn shown<'a, 'b>(node: Node<'a, 'b>) -> impl Iterator<Item = Node<'a, 'b>> {
    let is_shown = |it: &Node| {
        !matches!(
            it.tag_name().name(),
            "del" | "moveFrom" | "Fallback" | "pPr" | "rPr" | "sdtPr" | "rt"
        )
    };
    node.children().filter(Node::is_element).filter(is_shown)
}

/// The children of this name, and those that a content control is wrapped round.
fn within_controls<'a, 'b>(parent: Node<'a, 'b>, name: &str) -> Vec<Node<'a, 'b>> {
    let unwrapped = |node: Node<'a, 'b>| match node.tag_name().name() {
        "sdt" | "sdtContent" | "customXml" => within_controls(node, name),
        own => Vec::from_iter((own == name).then_some(node)),
    };
    shown(parent).flat_map(unwrapped).collect()
}

impl Reader<'_> {
    fn add_blocks(
        &mut self,
        parent: Node,
        font: Font,
        document: &mut Document,
    ) -> Result<(), Error> {
        for node in shown(parent) {
            match node.tag_name().name() {
                "p" => self.add_paragraph(node, font, document)?,
                "tbl" => {
                    let rows = self.rows(node)?;
                    grid::add(rows, document)?;
                }
                _ => self.add_blocks(node, font, document)?,
            }
        }
        Ok(())
    }

    fn rows(&mut self, table: Node) -> Result<Vec<Vec<Cell>>, Error> {
        let is_deleted = |row: &Node| {
            child(*row, "trPr")
                .and_then(|it| child(it, "del"))
                .is_some()
        };
        let mut rows = Vec::new();
        for row in within_controls(table, "tr")
            .into_iter()
            .filter(|it| !is_deleted(it))
        {
            let mut cells = Vec::new();
            for cell in within_controls(row, "tc") {
                let mut inside = Document::default();
                let is_shaded = child(cell, "tcPr").and_then(styles::shading) == Some(true);
                self.add_blocks(
                    cell,
                    Font {
                        is_shaded,
                        ..Font::default()
                    },
                    &mut inside,
                )?;
                cells.push(inside.blocks);
            }
            rows.push(cells);
        }
        Ok(rows)
    }

    fn add_paragraph(
        &mut self,
        node: Node,
        font: Font,
        document: &mut Document,
    ) -> Result<(), Error> {
        self.paragraphs += 1;
        let own = child(node, "pPr");
        let style = own.and_then(|it| value_of(it, "pStyle"));
        let mut font = self.styles.font(style, font);
        font.is_shaded |= own.and_then(styles::shading) == Some(true);
        let mut paragraph = self.joined.take().unwrap_or_default();
        let mut boxes = Vec::new();
        self.add_runs(node, font, &mut paragraph, &mut boxes);
        let end = own.and_then(|it| child(it, "rPr"));
        let end_font = end.map_or(font, |end| self.styles.run_font(end, font));
        let is_deleted =
            end.is_some_and(|end| child(end, "del").or(child(end, "moveFrom")).is_some());
        let has_next = node
            .next_sibling_element()
            .is_some_and(|it| it.tag_name().name() == "p");
        if (end_font.is_hidden || is_deleted) && (has_next || paragraph.is_empty()) {
            self.joined = Some(paragraph);
            return Ok(());
        }
        let item = self.styles.list_item(own, style);
        let label = item.and_then(|(list, level)| self.numbering.next(list, level, &self.styles));
        let rank = self.styles.heading_rank(own, style);
        let level = item.map_or(0, |(_, level)| level);
        for block in paragraph.finish(
            self.paragraphs,
            rank,
            label.map(|label| (label, end_font)),
            level,
        ) {
            document.push(block)?;
        }
        boxes
            .into_iter()
            .try_for_each(|text_box| self.add_blocks(text_box, Font::default(), document))
    }

    fn add_runs<'a, 'b>(
        &self,
        parent: Node<'a, 'b>,
        font: Font,
        out: &mut Paragraph,
        boxes: &mut Vec<Node<'a, 'b>>,
    ) {
        for node in shown(parent) {
            match node.tag_name().name() {
                "r" => {
                    let font =
                        child(node, "rPr").map_or(font, |own| self.styles.run_font(own, font));
                    if !font.is_hidden {
                        self.add_runs(node, font, out, boxes);
                    }
                }
                "t" => out.push(&text_of(node), font),
                "tab" | "ptab" => out.push("\t", font),
                "br" | "cr" => out.break_line(),
                "noBreakHyphen" => out.push("-", font),
                "sym" => {
                    let code =
                        attribute(node, "char").and_then(|it| u32::from_str_radix(it, 16).ok());
                    let face = attribute(node, "font").unwrap_or_default();
                    out.push(&symbol(face, code.unwrap_or(0)).to_string(), font);
                }
                "instrText" | "fldSimple" if is_equation_field(node) => {
                    out.push_picture(FORMULA_OBJECT, "")
                }
                // No file has these names, so the question is noted as lacking its picture.
                "chart" => out.push_picture("chart", ""),
                "relIds" => out.push_picture("SmartArt", ""),
                "checkBox" => {
                    let state = child(node, "checked").or(child(node, "default"));
                    out.push(
                        if state.is_some_and(styles::is_on) {
                            "☒ "
                        } else {
                            "☐ "
                        },
                        font,
                    );
                }
                "oMath" => {
                    let run = node.descendants().find(|it| {
                        it.tag_name().name() == "rPr"
                            && it.tag_name().namespace() != node.tag_name().namespace()
                    });
                    let font = run.map_or(font, |own| self.styles.run_font(own, font));
                    out.push_formula(
                        &equation::to_latex(node),
                        Font {
                            is_italic: false,
                            ..font
                        },
                    );
                }
                "object" if is_equation(node) => out.push_picture(FORMULA_OBJECT, ""),
                "txbxContent" => boxes.push(node),
                "blip" | "imagedata" => {
                    let id = ["embed", "link", "id"]
                        .iter()
                        .find_map(|name| attribute(node, name));
                    let description = node
                        .ancestors()
                        .take_while(|it| it.tag_name().name() != "r")
                        .take(8)
                        .find_map(|it| attribute(child(it, "docPr")?, "descr"));
                    if let Some(address) = id.and_then(|id| self.targets.get(id)) {
                        out.push_picture(address, description.unwrap_or_default());
                    }
                }
                _ => self.add_runs(node, font, out, boxes),
            }
        }
    }
}

fn is_equation(object: Node) -> bool {
    let program = child(object, "OLEObject").and_then(|it| attribute(it, "ProgID"));
    program.is_some_and(|name| name.starts_with("Equation"))
}

fn is_equation_field(field: Node) -> bool {
    let code = attribute(field, "instr")
        .or(field.text())
        .unwrap_or_default();
    let name = code.trim_start().split([' ', '\\']).next();
    name.is_some_and(|name| name.eq_ignore_ascii_case("eq"))
}

/// The text of a `<w:t>`, in which the Symbol font shows `p` as π.
fn text_of(node: Node) -> String {
    let text = node.text().unwrap_or_default();
    let fonts = node
        .parent()
        .and_then(|run| child(run.first_element_child()?, "rFonts"));
    let Some(face @ ("Symbol" | "Wingdings")) = fonts.and_then(|it| attribute(it, "ascii")) else {
        return text.to_owned();
    };
    let sign = |c: char| match c {
        '!'..='\u{ff}' | '\u{f021}'..='\u{f0ff}' => symbol(face, c.into()),
        _ => c,
    };
    text.chars().map(sign).collect()
}
