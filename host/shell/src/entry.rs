//! Opening the shell somewhere other than the launcher, as the command line asks.

use crate::Shell;
use crate::app::{Opening, store_error};
use crate::form::Form;
use crate::screen::Go;
use crate::screens::Play;
use crate::stage;
use parlour_plugin::Plugin;
use parlour_protocol::Rng;
use std::path::Path;

/// Each error is one sentence for standard error.
impl Shell {
    /// Plays as the profile `name`, made if it is new. With no name, that is the last one used, or `Player`.
    pub fn use_profile(&mut self, name: Option<&str>) -> Result<(), String> {
        self.app
            .use_profile(name)
            .map_err(|error| self.app.say(&store_error(&error)))?;
        self.go(Go::HomeThen(Box::new(Go::Stay)));
        Ok(())
    }

    /// Makes the deals that follow repeatable.
    pub fn use_seed(&mut self, seed: u64) {
        self.app.seeds = Rng::new(seed);
    }

    /// Offers a game that is not installed, in place of any with its id. What games print now goes to stderr too.
    pub fn adopt(&mut self, plugin: Plugin) {
        self.app.runners = self.app.runners.clone().echoing();
        self.app.adopt_plugin(plugin);
    }

    /// Starts `game` with its default options but for `settings`. It replaces the profile's unfinished one.
    pub fn play(
        &mut self,
        game: &str,
        seed: Option<u64>,
        settings: &[(String, String)],
    ) -> Result<(), String> {
        let plugin = self.plugin(game)?;
        let app = &mut self.app;
        let (mut form, problems) = Form::load(&app.runners, &plugin)
            .map_err(|crash| app.say(&stage::crash_text(&crash, &plugin, app)))?;
        app.report(problems);
        let tutorial = form.set_from_command_line(settings, app)?;
        let seed = seed.unwrap_or_else(|| app.next_seed());
        let deal = parlour_play::Deal {
            tutorial,
            ..form.deal(seed, app).map_err(|text| app.say(&text))?
        };
        let screen = Play::start(&plugin, deal, Play::unfinished(&plugin, app), app);
        self.enter(screen);
        Ok(())
    }

    /// Continues the profile's unfinished `game`, or its latest of any kind.
    pub fn resume(&mut self, game: Option<&str>) -> Result<(), String> {
        game.map(|game| self.plugin(game)).transpose()?;
        let app = &mut self.app;
        let unfinished = app
            .store
            .unfinished(app.profile.id)
            .map_err(|error| error.to_string())?;
        let found = unfinished
            .iter()
            .find(|found| game.is_none_or(|game| game == found.game));
        let missing = || {
            format!(
                "{} has no unfinished game of {}",
                app.profile.name,
                game.unwrap_or("any kind")
            )
        };
        let screen =
            Play::resume(found.ok_or_else(missing)?.id, app).map_err(|text| app.say(&text))?;
        self.enter(screen);
        Ok(())
    }

    /// Continues the game in a save file.
    pub fn open(&mut self, file: &Path) -> Result<(), String> {
        let screen = Play::open(file, &mut self.app).map_err(|text| self.app.say(&text))?;
        self.enter(screen);
        Ok(())
    }

    /// Call this once the shell is no longer busy. It fails if the game that was asked for refused
    /// to start or load; later refusals are shown on screen instead.
    pub fn finish_starting(&mut self) -> Result<(), String> {
        match std::mem::replace(&mut self.app.opening, Opening::Done) {
            Opening::Refused(cause) => Err(cause),
            Opening::Pending | Opening::Done => Ok(()),
        }
    }

    fn enter(&mut self, screen: Play) {
        self.app.opening = Opening::Pending;
        self.go(Go::HomeThen(Box::new(Go::push(screen))));
    }

    fn plugin(&self, game: &str) -> Result<Plugin, String> {
        let missing = || format!("there is no game `{game}`; `parlour list` shows those there are");
        self.app.installed.get(game).cloned().ok_or_else(missing)
    }
}
