//! FruityMatch: two players each hide a row of fruit, and race to find the other's.

mod input;
mod rules;
mod tables;
#[cfg(test)]
mod tests;
mod tool;
mod view;

use parlour_sdk::prelude::*;
use rules::{Action, Duel, Ending, Stage};
use std::io::{BufRead, Write};
use tables::{Level, Rules};

impl Game for Duel {
    type Action = Action;
    type Ui = input::Ui;

    fn manifest() -> Manifest {
        let manifest = Manifest::new("fruity-match", env!("CARGO_PKG_VERSION"))
            .option(
                GameOption::levels::<Level>("opponent", Level::TABLE)
                    .seat()
                    .starts_as(Level::DEFAULT),
            )
            .table::<Rules>(Rules::TABLE)
            .ranking(Ranking::by_wins())
            .no_undo();
        ["drag", "serve", "remove", "clear", "submit"]
            .iter()
            .fold(manifest, |manifest, name| {
                manifest.control(tr!(format!("input-{name}")), tr!(format!("effect-{name}")))
            })
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let rules = host.table(Rules::TABLE)?;
        let level = setup
            .players
            .get(1)
            .and_then(|player| player.level.as_deref());
        let level: Option<Level> = level
            .map(|level| host.level(Level::TABLE, level))
            .transpose()?;
        Self::new(rules, level.map(|level| level.strategy()), setup.seed)
    }

    fn input(&self, ui: &mut input::Ui, event: &Event, _: &mut Context) -> Result<Option<Action>> {
        Ok(ui.handle(self, event))
    }

    fn apply(&mut self, action: Action) -> Change {
        self.play(action)
    }

    fn view(&self, ui: &input::Ui, view: &View) -> Scene {
        let room = view::Room {
            width: view.width,
            height: view.height,
            text_scale: view.text_scale,
            viewer: view.seat,
        };
        view::scene(self, ui, view.players, view.replay, room)
    }

    fn outcome(&self) -> Option<Outcome> {
        let Stage::Over(ending) = self.stage() else {
            return None;
        };
        let rows = self.guesses(Seat(0)).len();
        let outcome = match ending {
            Ending::Won(seat) => Outcome::won_by([seat]).line(tr!("end-sole", row = rows)),
            Ending::BothSolved => Outcome::draw().line(tr!("end-both", row = rows)),
            Ending::TableFull => Outcome::draw().line(tr!("end-full")),
        };
        Some(outcome.measure("rows", rows as i64))
    }

    fn turn(&self) -> Seat {
        self.stage().seat().unwrap_or_default()
    }

    fn is_private(&self) -> bool {
        !self.has_computer() && matches!(self.stage(), Stage::Hiding(_))
    }

    fn is_dealt(&self) -> bool {
        self.has_computer()
    }

    fn think(&self, _: &Thinking) -> Result<Option<Action>> {
        Ok(self.computer_guess().map(Action::Guess))
    }

    fn validate(&self) -> Result<()> {
        if self.is_sound() {
            Ok(())
        } else {
            Err(tr!("damaged-save").into())
        }
    }

    fn tool(
        args: &[String],
        host: &Host,
        input: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> Result<()> {
        tool::run(args, host, input, output)
    }
}

export_game!(Duel);
