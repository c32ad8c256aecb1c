//! The folder in the cache through which a runner gets a kit, or leaves one.

use super::contents::{Kit, KitQuestion};
use crate::unpacking::Unpacking;
use crate::{Content, Layers};
use parlour_platform::{write_cache, write_folder_once};
use parlour_protocol::Artwork;
use parlour_protocol::wire::{decode, encode};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

const FILE: &str = "kit";
const LAYER: &str = "layer";

/// Where a runner's content comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Supply {
    /// This computer.
    #[default]
    Own,
    /// This computer, and what is given is noted in this folder.
    Recorded(PathBuf),
    /// The kit in this folder, with its questions in the order that this seed gives.
    Lent(PathBuf, u64),
}

impl Supply {
    /// For a runner's command line.
    pub fn to_args(&self) -> [OsString; 2] {
        match self {
            Self::Own => Default::default(),
            Self::Recorded(folder) => [folder.into(), OsString::new()],
            Self::Lent(folder, order) => [folder.into(), order.to_string().into()],
        }
    }

    /// The reverse.
    pub fn from_args(folder: &OsString, order: &OsString) -> Self {
        match order.to_str().and_then(|it| it.parse().ok()) {
            Some(order) => Self::Lent(folder.into(), order),
            None if folder.is_empty() => Self::Own,
            None => Self::Recorded(folder.into()),
        }
    }
}

/// The folder of a [`Supply`], which goes when this does.
pub struct Loan {
    folder: Unpacking,
    supply: Supply,
}

impl Loan {
    /// One in which a runner notes what it gives.
    pub fn recording(content: &Content) -> io::Result<Self> {
        let folder = Unpacking::new(&content.cache)?;
        let supply = Supply::Recorded(folder.path().into());
        Ok(Self { folder, supply })
    }

    /// One from which a runner of `game` serves `kit`.
    pub fn of(kit: &Kit, game: &str, order: u64, content: &Content) -> io::Result<Self> {
        let folder = Unpacking::new(&content.cache)?;
        kit.write(folder.path())?;
        let files: Vec<_> = kit
            .unpacked()
            .map(|(name, it)| (format!("games/{game}/{name}"), it))
            .collect();
        let files = files.iter().map(|(name, bytes)| (name.as_str(), *bytes));
        write_folder_once(&folder.path().join(LAYER), files)?;
        let supply = Supply::Lent(folder.path().into(), order);
        Ok(Self { folder, supply })
    }

    /// The same `layers`, with any art and translations of the kit's over them.
    pub fn over(&self, layers: Layers) -> Layers {
        layers.with_lesson(self.folder.path().join(LAYER))
    }

    /// What to tell the runner.
    pub fn supply(&self) -> &Supply {
        &self.supply
    }

    /// What the runner has noted, with the tables and scripts that `game` has in `layers`.
    pub fn recorded(&self, layers: &Layers, game: &str) -> io::Result<Kit> {
        // A kit that is over the limit cannot be read back, and its maker is to be told why.
        #[derive(Default, Deserialize)]
        struct Noted {
            questions: Vec<KitQuestion>,
            is_deck: bool,
            artworks: BTreeMap<String, Artwork>,
        }
        let bytes = fs::read(self.folder.path().join(FILE))?;
        let noted: Noted = decode(&bytes).map_err(io::Error::other)?;
        let mut kit = Kit {
            questions: noted.questions,
            is_deck: noted.is_deck,
            artworks: noted.artworks,
            ..Kit::default()
        };
        for (origin, folder) in layers.places(&format!("games/{game}")) {
            kit.gather(&folder, "", origin);
        }
        Ok(kit)
    }
}

impl Kit {
    pub(crate) fn write(&self, folder: &Path) -> io::Result<()> {
        write_cache(&folder.join(FILE), &encode(self).map_err(io::Error::other)?)
    }

    /// The kit in the folder of a loan, and `layers` with its scripts in the place of this computer's own.
    pub(crate) fn read(folder: &Path, layers: &Layers) -> (Self, Layers) {
        let bytes = fs::read(folder.join(FILE)).unwrap_or_default();
        let kit = decode(&bytes).unwrap_or_default();
        (kit, layers.with_only_user(folder.join(LAYER)))
    }
}
