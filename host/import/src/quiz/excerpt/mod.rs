//! The first rows of a sheet, or of JSON or YAML, and a reading of them that the user can correct.
//!
//! The file is read once, into an [`Excerpt`]. Each change to a [`Plan`] is then tried on those
//! rows alone, and at the end the plans become one stated reading.

mod body;
mod container;
mod plan;
mod start;
mod tab;

pub use plan::{Part, Plan};
pub use tab::{Doubt, Tab};

use super::columns::{Columns, Separator};
use super::pack::{Format, MAX_BYTES};
use crate::{Cause, Error, paths};
use serde::{Deserialize, Serialize};
use std::path::Path;

/// The start of each of a file's tables.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excerpt {
    /// What the file is.
    pub format: Format,
    /// What stands between the cells, if the file is a text of rows.
    pub separator: Option<Separator>,
    /// One or more: sheets, a document's tables, or kinds of object.
    pub tabs: Vec<Tab>,
    /// Whether the file has several sheets, though perhaps empty or joined ones.
    has_several: bool,
}

impl Excerpt {
    /// Reads `path`, and starts each plan from the kept reading, the inferred one, or the best guess.
    /// With a `separator`, a text is cut there and the kept reading is set aside.
    pub fn read(path: &Path, separator: Option<Separator>, language: &str) -> Result<Self, Error> {
        let bytes = paths::read(path, MAX_BYTES)?;
        let stated = match separator {
            Some(separator) => Some(format!("separator={}", separator.key()).parse()?),
            // One that cannot be read is about to be replaced.
            None => Columns::kept_beside(path).ok().flatten(),
        };
        let ending = path.extension().unwrap_or_default();
        let is_called_sheet = ["csv", "tsv"]
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it));
        let is_sheet = is_called_sheet || stated.is_some();
        let stated = stated.unwrap_or_default();

        let opened = container::open(&bytes, is_sheet, &stated, language)?;
        let has_several = opened.tables.len() > 1;
        let tables = (1..)
            .zip(opened.tables)
            .filter(|(_, (_, body))| body.len() > 0);
        let mut tabs: Vec<Tab> = tables
            .map(|(number, (name, body))| Tab::new(name, number, body))
            .collect();
        if tabs.is_empty() {
            return Err(Cause::NotAQuiz.into());
        }
        start::plan_and_shorten(&mut tabs, &stated, path.parent());
        Ok(Self {
            format: opened.format,
            separator: opened.separator,
            tabs,
            has_several,
        })
    }

    /// Whether no row of the file is missing from it.
    pub fn is_whole(&self) -> bool {
        self.tabs.iter().all(|tab| tab.len() == tab.total)
    }

    /// The other tabs that are in use, with the same header and the same plan as the one at `place`.
    pub fn alike(&self, place: usize) -> Vec<usize> {
        let tab = &self.tabs[place];
        let is_alike =
            |other: &Tab| other.is_used && other.plan == tab.plan && other.names() == tab.names();
        let others = (0..self.tabs.len()).filter(|&it| it != place && tab.is_used);
        others.filter(|&it| is_alike(&self.tabs[it])).collect()
    }

    /// All the plans, as `--columns` takes them and a `.reading` file keeps them.
    pub fn columns(&self) -> Result<Columns, Error> {
        let mut said = Vec::new();
        for tab in &self.tabs {
            match tab.is_used {
                true if self.has_several => said.push(format!("sheet={}", self.address(tab))),
                true => {}
                false => said.push(format!("skip={}", self.address(tab))),
            }
            said.extend(tab.statement(&tab.plan).into_iter().filter(|_| tab.is_used));
        }
        said.extend(self.separator.map(|it| format!("separator={}", it.key())));
        said.join(",").parse()
    }

    /// By its name where that will do, since sheets are moved about more often than renamed.
    fn address(&self, tab: &Tab) -> String {
        let lower = tab.name.to_lowercase();
        let namesakes = self
            .tabs
            .iter()
            .filter(|it| it.name.to_lowercase() == lower);
        match tab::can_be_said(&tab.name) && namesakes.count() == 1 {
            true => tab.name.clone(),
            false => format!("#{}", tab.number),
        }
    }
}
