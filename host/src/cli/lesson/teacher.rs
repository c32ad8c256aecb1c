//! What every lesson command works with.

use crate::cli::{Installation, confirm};
use parlour_content::Translations;
use parlour_lesson::teacher::{Markbook, Shelf};
use parlour_lesson::{Error, Lesson};
use parlour_plugin::Runners;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Teacher {
    pub installation: Installation,
    pub runners: Runners,
    pub shelf: Shelf,
    pub words: Translations,
    yes: bool,
}

/// A lesson, and where its hand-ins are.
#[derive(clap::Args)]
pub struct HandIns {
    /// The lesson file
    pub lesson: PathBuf,
    /// Hand-ins, and folders of them [default: those that the report in the window has]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Teacher {
    pub fn find(yes: bool) -> Result<Self, String> {
        let installation = Installation::find()?;
        let runners = installation.runners();
        Ok(Self {
            shelf: Shelf::new(&installation.folders),
            words: Translations::new(&runners.content().layers, "en"),
            installation,
            runners,
            yes,
        })
    }

    /// The message for a fault in `file`.
    pub fn fault(&self, file: &Path, error: &Error) -> String {
        format!("{}: {}", file.display(), self.words.text(&error.0))
    }

    pub fn lesson(&self, file: &Path) -> Result<Lesson, String> {
        Lesson::read(file).map_err(|error| self.fault(file, &error))
    }

    pub fn markbook(
        &self,
        HandIns {
            lesson: file,
            paths,
        }: &HandIns,
    ) -> Result<Markbook, String> {
        let book = Markbook::open(Arc::new(self.lesson(file)?), Some(file), &self.shelf);
        let mut book = book.map_err(|error| self.fault(file, &error))?;
        if paths.is_empty() {
            book.look();
        } else {
            book.look_at(paths);
        }
        if let Err(error) = book.keep_copies() {
            eprintln!(
                "parlour: no copies are kept of {}",
                self.fault(file, &error)
            );
        }
        Ok(book)
    }

    /// Asks before a file is replaced.
    pub fn may_write(&self, file: &Path) -> Result<(), String> {
        let name = file.display();
        match file.metadata() {
            Ok(found) if found.is_dir() => {
                Err(format!("{name} is a folder; name the file to write"))
            }
            Ok(_) => confirm(&format!("{name} exists already. Replace it?"), self.yes),
            Err(_) => Ok(()),
        }
    }
}
