//! What the helper does for picture categories, besides reading them.

use crate::decoded::Scaled;
use parlour_import::Error;
use parlour_import::category::patch::{self, Patch};
use parlour_import::picture::{self, Crop};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;

/// Makes a copy of part of a picture.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Cut {
    pub path: OsString,
    pub crop: Crop,
    pub side: u32,
}

/// Gives the new text of a `category.toml`.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Rewrite {
    pub path: OsString,
    pub patches: Vec<Patch>,
}

impl Cut {
    pub fn run(&self) -> Result<Scaled, Error> {
        let picture = picture::read_part(self.path.as_ref(), self.crop, self.side)?;
        Ok(Scaled {
            original: picture.original,
            width: picture.width,
            height: picture.height,
            bytes: picture.to_compact()?,
        })
    }
}

impl Rewrite {
    pub fn run(&self) -> Result<String, Error> {
        patch::patched(self.path.as_ref(), &self.patches)
    }
}
