//! Writes a pack out for somebody else.

use super::file::{file_stem, refuse_script};
use super::pictures;
use crate::quiz_jobs::{QuizDone, Work, mismatch};
use crate::{Content, copies, title_from_name};
use parlour_import::quiz::export::Target;
use parlour_import::{Cause, Error};
use parlour_platform::write_atomic;
use parlour_protocol::phrase;
use std::path::Path;

/// What has been exported.
#[derive(Debug, PartialEq, Eq)]
pub struct Export {
    /// How many questions can be asked.
    pub count: usize,
    /// How many cannot. Moodle XML leaves them out, and TOML keeps them to be mended.
    pub unfinished: usize,
    /// How many pictures went into a folder beside it.
    pub pictures: usize,
}

impl Content {
    /// Writes the pack in the file `pack` to `to`, whose ending says as what. It blocks.
    pub fn export(&self, pack: &Path, to: &Path) -> Result<Export, Error> {
        refuse_script(pack)?;
        let target = Target::of(to).ok_or_else(|| {
            let reason = phrase!(
                "editor-export-ending",
                "end the file’s name with .toml, .xml (for Moodle) or .zip"
            );
            Error::worded(Cause::Other, reason)
        })?;
        let same = |file: &Path| parlour_platform::real_path(file).ok();
        if [pack, &copies::known_as(pack)]
            .iter()
            .any(|it| same(it).is_some() && same(it) == same(to))
        {
            let reason = phrase!("editor-export-itself", "that is the pack’s own file");
            return Err(Error::worded(Cause::Other, reason));
        }
        let work = Work::Export(target, Self::export_name(pack));
        let QuizDone::Exported(exported) = self.decoder.quiz(pack, work)? else {
            return Err(mismatch());
        };
        for picture in &exported.pictures {
            pictures::write(to.parent().unwrap_or(to), picture)?;
        }
        write_atomic(to, &exported.bytes).map_err(Error::unwritable)?;
        Ok(Export {
            count: exported.count,
            unfinished: exported.unfinished,
            pictures: exported.pictures.len(),
        })
    }

    /// What an export of the pack in this file is called, without an ending.
    pub fn export_name(pack: &Path) -> String {
        file_stem(&title_from_name(&copies::known_as(pack)))
    }
}
