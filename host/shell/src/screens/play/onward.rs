//! The ways on from a game: to another deal, to its set-up, out, or into a file.

use super::Play;
use crate::dialogs::{Confirm, FilePrompt};
use crate::later::Later;
use crate::route::{NewGame, Preset, Route};
use crate::screen::Go;
use parlour_games::{form, saves, store_error_text};
use parlour_play::{Deal, Unsaved};
use parlour_protocol::tr;
use parlour_store::Source;
use std::path::PathBuf;

impl Play {
    /// A new deal with the same options.
    pub(super) fn new_deal(&self) -> Go {
        let games = &self.uses.games;
        let again = self.again(games.next_seed(), games.source());
        self.by_packs(again, self.to_setup())
    }

    /// The same deal again. Where a pack is missing, its questions come from the game's first state.
    pub(super) fn retry(&self) -> Go {
        let deal = self.session.deal();
        let from_journal = match self.session.journal().filter(|_| !deal.tutorial) {
            Some(journal) => Go::open(Route::Retry(self.plugin.clone(), Box::new(journal.clone()))),
            None => self.to_setup(),
        };
        self.by_packs(self.again(deal.seed, deal.source.clone()), from_journal)
    }

    /// Goes the `usual` way if all the game's packs are here, and else the `other`.
    fn by_packs(&self, usual: Go, other: Go) -> Go {
        let packs = form::chosen_packs(&self.plugin.manifest, &self.session.deal().options);
        if packs.is_empty() {
            return usual;
        }
        let content = self.uses.content.clone();
        let looking = self
            .uses
            .tasks
            .spawn(move || form::has_packs(&content, &packs));
        Go::When(Later::after(
            looking,
            |is_whole| if is_whole { usual } else { other },
        ))
    }

    /// Starts again with the same options.
    fn again(&self, seed: u64, source: Source) -> Go {
        let deal = Deal {
            seed,
            source,
            ..self.session.deal().clone()
        };
        // The game may have gained an option since this one was dealt.
        let mut options = self.plugin.manifest.options.iter();
        if options.any(|option| !deal.options.contains_key(&option.key)) {
            return self.to_setup();
        }
        let replaces = match self.session.journal() {
            Some(journal) => (!journal.over && !deal.tutorial).then_some(journal.header.id),
            None => self.replaces,
        };
        Go::open(Route::NewGame(NewGame {
            plugin: self.plugin.clone(),
            deal,
            replaces,
        }))
    }

    pub(super) fn to_setup(&self) -> Go {
        let preset = match self.session.deal() {
            deal if deal.tutorial => Preset::Remembered,
            deal => Preset::Values(form::values_of(deal, &self.plugin.manifest)),
        };
        Go::replace(Route::Setup(self.plugin.clone(), preset))
    }

    pub(super) fn leave(&self) -> Go {
        let Some(Unsaved::Failed(error)) = self.session.unsaved() else {
            return Go::Back;
        };
        let about = tr!("leave-unsaved-about", cause = store_error_text(error));
        Confirm::ask(
            tr!("leave-unsaved-title"),
            about,
            tr!("leave-unsaved"),
            || Go::Back,
        )
    }

    pub(super) fn ask_where_to_save(&mut self) -> Go {
        let uses = &self.uses;
        self.session.flush(uses.window.now());
        let Some(journal) = self
            .session
            .journal()
            .filter(|_| !self.session.deal().tutorial)
            .cloned()
        else {
            return Go::Stay;
        };
        let tasks = uses.tasks.clone();
        let kept = uses.content.pictures.clone();
        let pin = uses.pin.files();
        let write = move |path: PathBuf| {
            let pin = pin.clone();
            let journal = journal.clone();
            let kept = kept.clone();
            tasks.spawn(move || {
                saves::check_destination(&path, &pin)?;
                saves::write(&journal, &path, &kept)
            })
        };
        let manifest = &self.plugin.manifest;
        let name = (manifest.id.as_str(), saves::extension(manifest));
        Go::push(FilePrompt::to_write(
            tr!("save-to-file"),
            name,
            &uses.folders,
            &uses.window,
            &uses.notices,
            write,
        ))
    }
}
