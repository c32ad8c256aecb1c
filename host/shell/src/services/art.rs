//! Finds the file behind an image in a scene.

use parlour_content::{Content, Layers, PictureSource};
use parlour_import::picture::{Pixels, Room};
use parlour_import::{Cause, Error};
use parlour_plugin::{Installed, Runners};
use parlour_protocol::{GameId, Image};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

/// Finds images from any thread. Clones share the list of games.
#[derive(Clone)]
pub struct Art {
    content: Content,
    /// By game, since a plugin may carry its own art.
    games: Arc<RwLock<HashMap<GameId, Layers>>>,
}

impl Art {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            content: content.clone(),
            games: Arc::default(),
        }
    }

    pub(super) fn set_games(&self, runners: &Runners, installed: &Installed) {
        let games = installed
            .plugins
            .iter()
            .map(|plugin| (plugin.manifest.id.clone(), runners.layers(plugin)));
        *self.games.write().unwrap_or_else(PoisonError::into_inner) = games.collect();
    }

    /// The file that holds `image`, if it is in a file and that exists.
    pub fn file(&self, image: &Image) -> Option<PathBuf> {
        match image {
            Image::Art { name } => {
                let games = self.games.read().unwrap_or_else(PoisonError::into_inner);
                let game = name
                    .strip_prefix("/games/")
                    .and_then(|rest| games.get(rest.split('/').next()?));
                game.unwrap_or(&self.content.layers).art(name)
            }
            Image::Picture { picture } => self.content.pictures.path(&picture.hash),
            _ => None,
        }
    }

    /// The image's pixels, from the cache or the decoder. It blocks.
    pub fn render(&self, image: &Image, room: Room) -> Result<Pixels, Error> {
        let source = match image {
            Image::Svg { source } => PictureSource::Bytes(source.clone().into_bytes()),
            _ => PictureSource::File(self.file(image).ok_or(Cause::NotAFile)?),
        };
        self.content.pictures.render(source, room)
    }

    /// Turns a name that a game gave into a path from the content's root.
    pub(crate) fn qualify(image: &mut Image, game: &str) {
        if let Image::Art { name } = image
            && !name.starts_with('/')
        {
            *name = format!("/games/{game}/art/{name}");
        }
    }
}
