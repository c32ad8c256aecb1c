//! One picture of a category.

use crate::layers::Origin;
use parlour_import::picture::Crop;
use parlour_protocol::Text;
use std::path::PathBuf;

/// A picture of a category, not yet decoded.
#[derive(Clone, Debug)]
pub struct PictureFile {
    /// Its path within the category's folder.
    pub name: String,
    /// Where it is.
    pub path: PathBuf,
    /// Whose it is.
    pub origin: Origin,
    /// From `category.toml`, or else the file's name.
    pub title: Text,
    /// Who made it.
    pub credit: Option<String>,
    /// The terms that it is used under.
    pub licence: Option<String>,
    /// The part of it that games get.
    pub crop: Crop,
    /// Whether its file is in the user's content folder, and not behind a link there.
    pub is_deletable: bool,
    /// Whether any `category.toml` has an entry for it.
    pub(crate) is_listed: bool,
    /// Whether one has that lies under the user's own.
    pub(crate) is_inherited: bool,
    /// The title that those give it.
    pub(crate) lower_title: Option<Text>,
}
