//! Mastermind on a 3D board, against a code maker who may be cheating.

mod cheater;
mod input;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use parlour_sdk::prelude::*;
use rules::{Action, Ending, Mastermind, Rules};

impl Game for Mastermind {
    type Action = Action;
    type Ui = input::Ui;

    fn manifest() -> Manifest {
        let choices = ["random", "honest", "cheater"]
            .map(|key| Choice::new(key).about(tr!(format!("rules-{key}-about"))));
        let manifest = Manifest::new("mastermind", env!("CARGO_PKG_VERSION"))
            .option(GameOption::choice("rules", choices))
            .table::<Rules>("rules")
            .ranking(Ranking::by_score(10).column("score", tr!("rows-used")));
        [
            "set", "next", "check", "accuse", "restart", "orbit", "zoom", "home",
        ]
        .iter()
        .fold(manifest, |manifest, name| {
            manifest.control(tr!(format!("input-{name}")), tr!(format!("effect-{name}")))
        })
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let rules = host.table("rules")?;
        host.rank_by_script(cheater::SCRIPT)?;
        let cheats = match setup.option("rules") {
            "honest" => Some(false),
            "cheater" => Some(true),
            _ => None,
        };
        Self::deal(&rules, cheats, setup.seed)
    }

    fn input(&self, ui: &mut input::Ui, event: &Event, cx: &mut Context) -> Result<Option<Action>> {
        ui.handle(self, event, cx)
    }

    fn apply(&mut self, action: Action) -> Change {
        self.play(action)
    }

    fn view(&self, ui: &input::Ui, view: &View) -> Scene {
        view::scene(
            self,
            ui,
            view::Window {
                width: view.width,
                height: view.height,
                replay: view.replay,
            },
        )
    }

    fn outcome(&self) -> Option<Outcome> {
        let ending = self.ending()?;
        let rows = self.rows().len();
        let won = |title| Outcome::won().title(title).score(rows as i64);
        let outcome = match ending {
            Ending::Solved => won(tr!("end-solved")).line(tr!("end-solved-rows", count = rows)),
            Ending::OutOfRows => Outcome::lost().title(tr!("end-out-of-rows")),
            Ending::Caught { proven: true } => {
                won(tr!("end-caught")).line(tr!("end-proven", count = rows))
            }
            Ending::Caught { proven: false } => won(tr!("end-caught")).line(tr!("end-hunch")),
            Ending::Slandered => Outcome::lost().title(tr!("end-slandered")),
        };
        let lies = self.lies().count();
        let outcome = outcome.line(if self.cheats() {
            tr!("end-cheater", count = lies)
        } else {
            tr!("end-honest")
        });
        Some(
            outcome
                .measure("rows", rows as i64)
                .measure("lies", lies as i64)
                .ranked(self.rules_were_drawn() && ending != Ending::Caught { proven: false }),
        )
    }

    fn try_script(name: &str, host: &Host) -> Result<()> {
        match name {
            cheater::SCRIPT => cheater::try_script(host),
            _ => Ok(()),
        }
    }

    fn validate(&self) -> Result<()> {
        if self.is_sound() {
            Ok(())
        } else {
            Err(tr!("damaged-save").into())
        }
    }
}

export_game!(Mastermind);
