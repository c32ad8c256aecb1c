//! H5P, as a package or as its content alone: question sets, and the questions inside any other content.

mod blanks;
mod loose;
mod params;
mod tasks;

use super::exercise::shown;
use super::pack::{Format, MAX_BYTES, Pack};
use super::pictures::{self, Found};
use super::reading::quoted;
use crate::archive::{Archive, Package};
use crate::{Cause, Error, paths, text};
use parlour_protocol::wire::Problem;
use parlour_protocol::wording::syntax::Mistake;
use serde_json::Value;
use std::collections::HashMap;
use std::io::{Read, Seek};
use std::path::Path;
use tasks::Library;

const MANIFEST: &str = "h5p.json";
const CONTENT: &str = "content/content.json";
/// The most objects, lists and commas in the content. Each takes far more memory than its one byte.
const MAX_VALUES: usize = 4_000_000;

/// Content that only shows something, and so loses no question by being passed over.
const PASSIVE: &[&str] = &[
    "Accordion",
    "AdvancedText",
    "Agamotto",
    "Audio",
    "Chart",
    "Collage",
    "Column",
    "ContinuousText",
    "CoursePresentation",
    "GoToQuestion",
    "IFrameEmbed",
    "IVHotspot",
    "Image",
    "ImageHotspots",
    "ImageJuxtaposition",
    "ImageSlide",
    "ImageSlider",
    "InteractiveBook",
    "InteractiveVideo",
    "Link",
    "Nil",
    "QuestionSet",
    "Row",
    "RowColumn",
    "Shape",
    "Table",
    "Text",
    "Timeline",
    "Video",
];

pub fn is_package<R: Read + Seek>(archive: &Archive<R>) -> bool {
    archive.has(MANIFEST) && archive.has(CONTENT)
}

/// A question's number in the content stands for its line.
pub fn read(package: &mut Package, folder: Option<&Path>, pack: &mut Pack) -> Result<(), Error> {
    let manifest = json(package, MANIFEST)?;
    let content = json(package, CONTENT)?;
    let title = shown(params::text(&manifest["title"])).into_text();
    pack.title = (!title.is_empty()).then(|| title.into());

    let name = params::text(&manifest["mainLibrary"]);
    let main = params::list(&manifest["preloadedDependencies"])
        .iter()
        .find(|library| library["machineName"] == name);
    let minor = main.and_then(|library| match &library["minorVersion"] {
        Value::String(number) => number.parse().ok(),
        number => number.as_u64(),
    });
    Reader::new(Some(package), folder, pack).content(Library::new(name, minor), &content)
}

/// Reads JSON that is a package's `content.json`. Gives `None` for any other, and adds nothing.
pub fn read_loose(text: &str, folder: Option<&Path>, pack: &mut Pack) -> Option<Result<(), Error>> {
    if !loose::has_sign(text) {
        return None;
    }
    let content = parse(text, CONTENT).ok()?;
    let library = Library::new(loose::library(&content)?, None);
    pack.format = Format::H5p;
    Some(Reader::new(None, folder, pack).content(library, &content))
}

fn json(package: &mut Package, name: &str) -> Result<Value, Error> {
    let bytes = package.read(name)?.unwrap_or_default();
    paths::check_size(bytes.len() as u64, MAX_BYTES)?;
    parse(&text::decode(&bytes), name)
}

fn parse(text: &str, name: &str) -> Result<Value, Error> {
    let values = text.bytes().filter(|byte| b"{[,".contains(byte)).count();
    if values > MAX_VALUES {
        return Err(Error::new(Cause::TooMany, MAX_VALUES));
    }
    // The parser refuses nesting past 128 levels, which bounds the walk below.
    serde_json::from_str(text).map_err(|error| {
        let mistake = match error.is_eof() {
            true => Mistake::OpenBracket,
            false if error.to_string().starts_with("recursion") => Mistake::TooDeep,
            false => Mistake::Other,
        };
        let line = error.line().try_into().ok();
        Error::worded(
            Cause::Damaged,
            Problem::new(name, line, mistake.text()).text(),
        )
    })
}

struct Reader<'a, 'zip> {
    package: Option<&'a mut Package<'zip>>,
    folder: Option<&'a Path>,
    pack: &'a mut Pack,
    pictures: HashMap<String, Found>,
    /// How many questions have been met.
    count: usize,
}

impl<'a, 'zip> Reader<'a, 'zip> {
    fn new(
        package: Option<&'a mut Package<'zip>>,
        folder: Option<&'a Path>,
        pack: &'a mut Pack,
    ) -> Self {
        Self {
            package,
            folder,
            pack,
            pictures: HashMap::new(),
            count: 0,
        }
    }

    fn content(&mut self, library: Library, params: &Value) -> Result<(), Error> {
        if has_overall_feedback(params) {
            self.pack.reading.leave_unused([quoted("overallFeedback")]);
        }
        let Some(exercises) = tasks::read(library, params) else {
            let before = self.count;
            self.look_inside(params)?;
            if self.count > before || PASSIVE.contains(&library.name) {
                return Ok(());
            }
            self.count += 1;
            let kind = Error::quoting(Cause::Kind, library.name);
            return self.pack.add(self.count, Err(kind));
        };
        if has_tip(params) {
            self.pack.reading.leave_unused([quoted("tip")]);
        }
        for exercise in exercises {
            self.count += 1;
            let draft = exercise.and_then(|it| it.draft(|address| self.picture(address)));
            self.pack.add(self.count, draft)?;
        }
        Ok(())
    }

    /// Every container, whatever else it holds, nests content as a `library` with its `params`.
    fn look_inside(&mut self, value: &Value) -> Result<(), Error> {
        match value {
            Value::Array(items) => items.iter().try_for_each(|item| self.look_inside(item)),
            Value::Object(fields) => match (value["library"].as_str(), fields.get("params")) {
                (Some(library), Some(params)) => self.content(Library::named(library), params),
                _ => fields.values().try_for_each(|it| self.look_inside(it)),
            },
            _ => Ok(()),
        }
    }

    /// Only what the content names is a picture: the rest of the package is its libraries' own.
    fn picture(&mut self, address: &str) -> Found {
        if let Some(known) = self.pictures.get(address) {
            return known.clone();
        }
        let path = address.trim_end_matches("#tmp");
        let packed = match &mut self.package {
            Some(package) => package.read(&format!("content/{path}"))?,
            None => None,
        };
        let found = match packed {
            Some(bytes) => Ok(pictures::from_bytes(bytes)),
            None => pictures::find_picture(self.folder, address),
        };
        self.pictures.insert(address.to_owned(), found.clone());
        found
    }
}

/// Whether there are remarks on ranges of the score. Old versions nest the list once more.
fn has_overall_feedback(content: &Value) -> bool {
    let holders = [content, &content["endGame"], &content["overallFeedback"]];
    let mut ranges = holders
        .into_iter()
        .flat_map(|it| params::list(&it["overallFeedback"]));
    ranges.any(|range| !params::rich(&range["feedback"]).is_empty())
}

fn has_tip(value: &Value) -> bool {
    let is_written = |tip: &Value| !shown(params::text(tip)).into_text().is_empty();
    match value {
        Value::Array(items) => items.iter().any(has_tip),
        Value::Object(fields) => {
            let tips = &value["tips"];
            [&value["tip"], &tips["front"], &tips["back"]]
                .into_iter()
                .any(is_written)
                || fields.values().any(has_tip)
        }
        _ => false,
    }
}
