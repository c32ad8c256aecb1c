//! Hex: two sides take hexagons in turn, and the first to join its two edges wins.

mod computer;
mod input;
mod rules;
#[cfg(test)]
mod tests;
mod tool;
mod tutorial;
mod view;

use computer::Level;
use hex_engine::{Board, Colour};
use input::Ui;
use parlour_sdk::prelude::*;
use rules::{Duel, Move, seat_of};
use std::io::{BufRead, Write};
use tutorial::Tutorial;

/// For a hint or a remark in the replay.
const ADVICE_TIME: Duration = Duration::from_secs(5);

/// All that a save holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Hex {
    mode: Mode,
    /// How blue plays, unless it is a person.
    level: Option<Level>,
    /// Varies the computer's play from game to game.
    seed: u64,
    /// Shown until the next move.
    hint: Option<Move>,
    /// Why the bundled script made blue's last move in place of the level's own.
    #[serde(default, rename = "stand_in", skip_serializing_if = "Option::is_none")]
    #[serde(alias = "fault", deserialize_with = "text_or_string")]
    fault: Option<Text>,
}

/// An older save has a plain string, under the name `fault`.
fn text_or_string<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> std::result::Result<Option<Text>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Plain(String),
        Text(Text),
    }
    Ok(Option::deserialize(from)?.map(|stored| match stored {
        Stored::Plain(words) => words.into(),
        Stored::Text(text) => text,
    }))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Duel(Duel),
    Tutorial(Tutorial),
}

enum Action {
    Play(Move),
    /// The computer's move, and its script's fault.
    Reply(Move, Option<Text>),
    Hint(Move),
    NextLesson,
}

impl Hex {
    fn board(&self) -> Board {
        match &self.mode {
            Mode::Duel(duel) => duel.board(),
            Mode::Tutorial(tutorial) => tutorial.board(),
        }
    }
}

impl Game for Hex {
    type Action = Action;
    type Ui = Ui;

    fn manifest() -> Manifest {
        let sizes = i64::from(*Board::SIZES.start())..=i64::from(*Board::SIZES.end());
        let sides = ["red", "blue"].map(|side| Choice::new(side).image(Image::art(side)));
        Manifest::new("hex", env!("CARGO_PKG_VERSION"))
            .option(
                GameOption::level_files::<Level>("opponent", Level::FOLDER)
                    .starts_as(Level::CLASSIC)
                    .seat(),
            )
            .option(GameOption::choice("first", sides).cosmetic())
            .option(GameOption::number("size", sizes).starts_as(6))
            .option(GameOption::switch("swap"))
            .control(tr!("input-click"), tr!("control-take"))
            .control(tr!("input-arrows"), tr!("control-cursor"))
            .control(tr!("input-enter"), tr!("control-take-cursor"))
            .control("L", tr!("show-last"))
            .control("X", tr!("control-swap"))
            .hints()
            .tutorial()
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        if setup.tutorial {
            return Ok(Self {
                mode: Mode::Tutorial(Tutorial::default()),
                level: None,
                seed: 0,
                hint: None,
                fault: None,
            });
        }
        let first = if setup.option("first") == "blue" {
            Colour::Blue
        } else {
            Colour::Red
        };
        let duel = Duel::new(setup.parse("size")?, first, setup.parse("swap")?)?;
        let level = setup
            .players
            .get(seat_of(Colour::Blue).index())
            .and_then(|player| player.level.as_deref());
        let level = level.map(|name| Level::load(host, name)).transpose()?;
        Ok(Self {
            mode: Mode::Duel(duel),
            level,
            seed: setup.seed,
            hint: None,
            fault: None,
        })
    }

    fn input(&self, ui: &mut Ui, event: &Event, _: &mut Context) -> Result<Option<Action>> {
        Ok(ui.read(self, event))
    }

    fn apply(&mut self, action: Action) -> Change {
        self.hint = None;
        match (action, &mut self.mode) {
            (Action::Play(chosen), Mode::Duel(duel)) => duel.play(chosen),
            (Action::Reply(chosen, fault), Mode::Duel(duel)) => {
                duel.play(chosen);
                self.fault = fault;
            }
            (Action::Play(Move::Take(cell)), Mode::Tutorial(tutorial)) => tutorial.take(cell),
            (Action::NextLesson, Mode::Tutorial(tutorial)) => tutorial.next_lesson(),
            (Action::Hint(hint), _) => {
                self.hint = Some(hint);
                return Change::Minor;
            }
            _ => return Change::Minor,
        }
        Change::Step
    }

    fn view(&self, ui: &Ui, view: &View) -> Scene {
        view::scene(self, ui, view)
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.mode {
            Mode::Duel(duel) => duel.board().winner().map(|winner| {
                let stones = duel.board().stone_count();
                Outcome::won_by([seat_of(winner)])
                    .line(tr!(
                        format!("{}-joined", view::name(winner)),
                        stones = stones
                    ))
                    .measure("stones", stones as i64)
            }),
            Mode::Tutorial(tutorial) => tutorial.is_over().then(|| {
                Outcome::won()
                    .title(tr!("tutorial-done"))
                    .line(tr!("tutorial-go-on"))
            }),
        }
    }

    fn try_script(name: &str, host: &Host) -> Result<()> {
        computer::try_script(name, host)
    }

    fn turn(&self) -> Seat {
        match &self.mode {
            Mode::Duel(duel) => seat_of(duel.mover()),
            // Blue's replies are part of the lesson.
            Mode::Tutorial(_) => seat_of(Colour::Red),
        }
    }

    fn is_dealt(&self) -> bool {
        false
    }

    fn think(&self, cx: &Thinking) -> Result<Option<Action>> {
        Ok(match (&self.mode, cx.purpose, &self.level) {
            (Mode::Duel(duel), Purpose::Move, Some(level)) => {
                computer::reply(duel, level, self.seed, cx)?
                    .map(|(chosen, fault)| Action::Reply(chosen, fault))
            }
            (Mode::Duel(duel), Purpose::Hint, _) => {
                computer::hint(duel, self.seed, cx)?.map(Action::Hint)
            }
            (Mode::Tutorial(tutorial), Purpose::Hint, _) => {
                tutorial.answer().map(Move::Take).map(Action::Hint)
            }
            _ => None,
        })
    }

    fn budget(&self, purpose: Purpose) -> Duration {
        self.level
            .as_ref()
            .filter(|_| purpose == Purpose::Move)
            .map_or(ADVICE_TIME, Level::time)
    }

    fn annotate(&self, before: &Self, cx: &Thinking) -> Option<Text> {
        let (Mode::Duel(before), Mode::Duel(after)) = (&before.mode, &self.mode) else {
            return None;
        };
        Some(match computer::missed_win(before, after, cx)? {
            Move::Take(cell) => tr!("threw-win-away", cell = cell.to_string()),
            Move::Swap => tr!("threw-win-away-swap"),
        })
    }

    fn validate(&self) -> Result<()> {
        let sound = match &self.mode {
            Mode::Duel(duel) => duel.is_legal(),
            Mode::Tutorial(tutorial) => tutorial.is_legal(),
        };
        match sound
            && self
                .level
                .as_ref()
                .is_none_or(|level| level.check().is_ok())
        {
            true => Ok(()),
            false => Err(tr!("damaged").into()),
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

export_game!(Hex);
