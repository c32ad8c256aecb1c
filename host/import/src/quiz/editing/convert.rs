//! Writes a pack of any format as TOML that asks the same questions.

use super::block::{revised, with_table};
use super::form::{Form, Row};
use super::{left_out, split, write};
use crate::quiz::entry::{Entry, Illustration};
use crate::quiz::native::parts::Item;
use crate::quiz::pack::{Format, MAX_BYTES, Pack};
use crate::quiz::{self, Options, formulas, sniff};
use crate::{Error, Localised, keeping, paths, picture, text};
use parlour_protocol::quiz::{Kind, Question, Task};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use toml_edit::{DocumentMut, InlineTable, Table, Value};

/// The folder, beside a pack, of the pictures that the editor has written for it.
pub const PICTURES: &str = "quiz-pictures";

/// A pack as TOML.
#[derive(Debug, Serialize, Deserialize)]
pub struct Converted {
    /// The whole file.
    pub text: String,
    /// Whether it was TOML already, and this is its own text.
    pub is_native: bool,
    /// The pictures that were inside the original, and now need files.
    pub pictures: Vec<Attachment>,
}

/// A file that goes with a pack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attachment {
    /// Its path from the pack's folder.
    pub name: String,
    /// Its contents.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl Attachment {
    /// A picture, named by its contents: the name tells nothing of an answer, and never clashes.
    pub fn picture(bytes: Vec<u8>) -> Self {
        let hash = blake3::hash(&bytes).to_hex();
        let name = format!("{PICTURES}/{}.{}", &hash[..32], picture::ending(&bytes));
        Self { name, bytes }
    }
}

/// The pack in a file.
pub fn convert(path: &Path, options: Options) -> Result<Converted, Error> {
    let bytes = paths::read(path, MAX_BYTES)?;
    let is_named_toml = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let pack = match quiz::read_with(path, options) {
        // It may only be empty.
        Err(_) if is_named_toml => Pack::default(),
        read => read?,
    };
    Ok(converted(&pack, &bytes, path.parent().unwrap_or(path)))
}

/// The questions in a pasted text.
pub fn convert_text(text: &str, options: Options) -> Result<Converted, Error> {
    let whole = match text.trim_start().starts_with("<question") {
        true => format!("<quiz>{text}</quiz>"),
        false => text.into(),
    };
    let pack = quiz::parse_with(whole.as_bytes(), options)?;
    let folder = options.folder.unwrap_or(Path::new(""));
    Ok(converted(&pack, whole.as_bytes(), folder))
}

fn converted(pack: &Pack, bytes: &[u8], folder: &Path) -> Converted {
    let is_packed = bytes.starts_with(b"PK") || bytes.starts_with(b"\xD0\xCF");
    let source = text::decode(if is_packed { &[] } else { bytes });
    if pack.format == Format::Toml {
        return Converted {
            text: sniff::unfenced(&source).into(),
            is_native: true,
            pictures: Vec::new(),
        };
    }
    let mut writer = Writer {
        folder,
        pictures: BTreeMap::new(),
    };
    let questions = pack.questions.iter();
    let mut blocks: Vec<_> = questions.map(|it| (it.line, writer.block(it))).collect();
    blocks.extend(skipped(pack, &source));
    // Each sheet of a workbook counts its rows anew.
    if pack.questions.is_sorted_by_key(|entry| entry.line) {
        blocks.sort_by_key(|it| it.0);
    }
    Converted {
        text: split::join(&heading(pack), blocks.iter().map(|it| it.1.as_str())),
        is_native: false,
        pictures: writer.pictures.into_values().collect(),
    }
}

fn heading(pack: &Pack) -> String {
    let localised = |text: &Localised| match text {
        Localised::Plain(text) => Value::from(text),
        Localised::ByLanguage(texts) => InlineTable::from_iter(texts).into(),
    };
    let mut document = DocumentMut::new();
    for (key, value) in [
        ("version", Some(1.into())),
        ("title", pack.title.as_ref().map(localised)),
        ("description", pack.description.as_ref().map(localised)),
        ("tags", texts(&pack.tags)),
    ] {
        keeping::set(&mut document, key, value);
    }
    document.to_string()
}

fn texts(texts: &[String]) -> Option<Value> {
    write::list(texts.iter().map(Value::from))
}

fn written(form: &Form) -> String {
    let empty = format!("\n{}\n", split::HEADER);
    revised(&empty, form).unwrap_or(empty)
}

/// A block for each skipped question, with its line.
fn skipped(pack: &Pack, source: &str) -> Vec<(usize, String)> {
    let lines: Vec<_> = source.lines().collect();
    let starts = pack.questions.iter().map(|entry| entry.line);
    let starts: BTreeSet<_> = starts
        .chain(pack.sources.values().flatten().map(|it| it.start))
        .collect();
    let sources = pack.sources.iter().map(|(line, all)| (line, all.iter()));
    let mut sources: BTreeMap<_, _> = sources.collect();
    let block = |fault: &Error| {
        let line = fault.line.unwrap_or(1);
        let known = sources.get_mut(&line).and_then(Iterator::next);
        let start = known.map_or(line, |it| it.start);
        let quoted = known.and_then(|it| it.text.clone()).unwrap_or_else(|| {
            let end = starts
                .range(start + 1..)
                .next()
                .map_or(usize::MAX, |it| it - 1);
            let own = lines.iter().take(end).skip(start.saturating_sub(1));
            let own = own
                .take(MAX_SOURCE_LINES)
                .filter(|it| it.trim() != "</quiz>");
            let own = own.map(|it| &it[..it.floor_char_boundary(MAX_SOURCE_WIDTH)]);
            own.collect::<Vec<_>>().join("\n")
        });
        let form = Form::left_out(fault.clone(), &quoted);
        let text = written(&form);
        (
            start,
            form.left_out
                .map_or(text.clone(), |it| left_out::put(&text, &it)),
        )
    };
    pack.skipped.iter().map(block).collect()
}

/// A file that is all on one line would otherwise be quoted whole for each fault.
const MAX_SOURCE_WIDTH: usize = 4000;
const MAX_SOURCE_LINES: usize = 200;

struct Writer<'a> {
    folder: &'a Path,
    pictures: BTreeMap<String, Attachment>,
}

impl Writer<'_> {
    fn block(&mut self, entry: &Entry) -> String {
        let mut spelling = Spelling {
            question: &entry.question,
            literals: Vec::new(),
        };
        let form = self.form(entry, &mut spelling);
        let text = written(&form);
        let more = |table: &mut Table| more_keys(table, entry, &form, spelling);
        with_table(&text, more).unwrap_or(text)
    }

    fn address(&mut self, picture: &Illustration) -> String {
        match picture {
            Illustration::File(path) => {
                let parts = path.strip_prefix(self.folder).unwrap_or(path).iter();
                let parts: Vec<_> = parts.map(|it| it.to_string_lossy()).collect();
                parts.join("/")
            }
            Illustration::Bytes(bytes) => {
                let picture = Attachment::picture(bytes.to_vec());
                let name = picture.name.clone();
                self.pictures.insert(name.clone(), picture);
                name
            }
        }
    }

    fn item(&mut self, text: &str, entry: &Entry, spelling: &mut Spelling) -> Item {
        let mut item = Item {
            text: spelling.of(text),
            ..Item::default()
        };
        let figures = &entry.question.figures;
        if let Some(place) = figures.iter().position(|it| it.beside == text) {
            item.picture = self.address(&entry.figures[place]);
            item.description = figures[place].description.clone();
            // The reader calls a picture with no words so.
            if text == format!("({})", place + 1) {
                item.text.clear();
            }
        }
        item
    }

    fn form(&mut self, entry: &Entry, spelling: &mut Spelling) -> Form {
        let question = &entry.question;
        let kind = match question.kind() {
            Kind::TrueFalse if question.correct.len() > 1 => Kind::Choice,
            kind => kind,
        };
        let picture = entry.picture.as_ref().map(|it| self.address(it));
        Form {
            prompt: Item {
                text: spelling.of(&question.prompt),
                picture: picture.or(entry.web_picture.clone()).unwrap_or_default(),
                description: question.picture_description.clone(),
                code: question.code.clone().unwrap_or_default(),
            },
            rows: self.rows(entry, spelling),
            truth: question.correct == ["True"],
            explanation: spelling.of(question.explanation.as_deref().unwrap_or_default()),
            difficulty: entry.difficulty.clone(),
            keep_order: question.keep_order,
            match_case: question.match_case,
            ..Form::bare(kind)
        }
    }

    fn rows(&mut self, entry: &Entry, spelling: &mut Spelling) -> Vec<Row> {
        let question = &entry.question;
        if !question.choices.is_empty() {
            let row = |choice: &String| {
                let remark = question.feedback.iter().find(|it| it.answer == *choice);
                Row {
                    is_right: question.correct.contains(choice),
                    remark: remark.map(|it| spelling.of(&it.text)).unwrap_or_default(),
                    ..Row::of(self.item(choice, entry, spelling))
                }
            };
            return question.choices.iter().map(row).collect();
        }
        let mut row = |left: &str, right: &str| Row {
            item: self.item(left, entry, spelling),
            partner: self.item(right, entry, spelling),
            ..Row::default()
        };
        match &question.task {
            Task::Match { pairs, spare } => {
                let pairs = pairs.iter().map(|(left, right)| (left.as_str(), right));
                let sides = pairs.chain(spare.iter().map(|right| ("", right)));
                sides.map(|(left, right)| row(left, right)).collect()
            }
            Task::Order { items } => items.iter().map(|it| row(it, "")).collect(),
            Task::Card => question.correct.iter().map(|it| row(it, "")).collect(),
            Task::Number { value, tolerance } => vec![Row {
                tolerance: Some(tolerance)
                    .filter(|it| **it > 0.0)
                    .map(f64::to_string)
                    .unwrap_or_default(),
                ..Row::saying(value.to_string())
            }],
            Task::Gaps { gaps } => {
                let rows = gaps.iter().map(|gap| Row {
                    words: gap.choices.join("\n"),
                    tolerance: gap.tolerance.map(|it| it.to_string()).unwrap_or_default(),
                    ..Row::saying(gap.accepted.join("\n"))
                });
                rows.collect()
            }
            _ => question.correct.iter().map(Row::saying).collect(),
        }
    }
}

/// The keys that the form has no place for.
fn more_keys(table: &mut Table, entry: &Entry, form: &Form, mut spelling: Spelling) {
    let question = &entry.question;
    if !form.has_choices() && !question.feedback.is_empty() {
        let remarks = question.feedback.iter().rev();
        let remarks: BTreeMap<_, _> = remarks
            .map(|it| (&it.answer, spelling.of(&it.text)))
            .collect();
        keeping::set(
            table,
            "feedback",
            Some(InlineTable::from_iter(remarks).into()),
        );
    }
    for (key, value) in [
        ("language", entry.language.as_ref().map(Value::from)),
        ("wildcards", question.wildcards.then(|| true.into())),
        ("labels", texts(&question.labels)),
        ("code_blocks", texts(&question.code_blocks)),
        ("literals", texts(&spelling.literals)),
    ] {
        keeping::set(table, key, value);
    }
}

/// Writes a question's texts so that the reader of TOML finds the same formulas in them, and no others.
struct Spelling<'a> {
    question: &'a Question,
    literals: Vec<String>,
}

impl Spelling<'_> {
    fn of(&mut self, text: &str) -> String {
        let question = self.question;
        let mut found = Vec::new();
        formulas::mark(&mut text.to_owned(), &question.code_blocks, &mut found);
        let mut written = text.to_owned();
        for missed in question.formulas.iter().filter(|it| !found.contains(it)) {
            written = written.replace(&format!("${missed}$"), &format!("\\({missed}\\)"));
        }
        for false_one in found.iter().filter(|it| !question.formulas.contains(it)) {
            // A formula is known by its ends, so code only has to cover the first.
            let spellings = ["$$", "$", "\\(", "\\[", ""].map(|open| format!("{open}{false_one}"));
            let literal = spellings.into_iter().find(|it| text.contains(it));
            self.literals.extend(literal.or(Some(text.into())));
        }
        written
    }
}
