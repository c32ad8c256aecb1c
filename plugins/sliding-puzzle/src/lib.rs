//! A sliding picture puzzle for Parlour.

mod cut;
mod level;
mod likeness;
mod rules;
mod solver;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod thinking;
mod tool;
mod view;

use std::io::{BufRead, Write};

use cut::Cut;
use level::{Display, Level};
use parlour_sdk::prelude::*;
use rules::{Attempt, Direction, Standing, Tile};

/// A game: one deal of one picture.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Puzzle {
    attempt: Attempt,
    artwork: Artwork,
    display: Display,
    numbers: bool,
    /// Whether the numbers came on by themselves.
    look_alikes: bool,
    hinted: bool,
}

enum Action {
    Slide(Tile),
    KeepGoing,
    Numbers(bool),
    /// A way home from the board as it is.
    Hint(Vec<Tile>),
    /// The length of the deal's shortest solution.
    Optimum(u32),
}

#[derive(Default)]
struct Ui {
    /// The player's last word on the numbers, which undo must not take back.
    numbers: Option<bool>,
}

impl Puzzle {
    fn shows_numbers(&self, ui: &Ui) -> bool {
        ui.numbers.unwrap_or(self.numbers)
    }

    /// Whether a win could not be scored yet. A deal of 10 to 16 cells may start so.
    fn lacks_optimum(&self) -> bool {
        self.attempt.optimum().is_none() && solver::has_optimum(self.attempt.board().size())
    }

    fn tile_meant(&self, event: &Event) -> Option<Tile> {
        if let Some(id) = event.clicked() {
            return view::tile_named(id);
        }
        self.attempt
            .board()
            .tile_going(match event.pressed()?.direction()? {
                (0, -1) => Direction::Up,
                (0, _) => Direction::Down,
                (-1, _) => Direction::Left,
                _ => Direction::Right,
            })
    }

    fn win(&self) -> Outcome {
        let moves = self.attempt.moves();
        let won = Outcome::won()
            .title(tr!("solved"))
            .measure("moves", moves.into());
        let won = match self.attempt.optimum() {
            Some(optimum) => {
                let line = if moves == optimum {
                    "solved-perfectly"
                } else {
                    "solved-against"
                };
                let over = i64::from(moves) - i64::from(optimum);
                won.line(tr!(line, moves = moves, optimum = optimum))
                    .measure("optimum", optimum.into())
                    .score(over)
            }
            None => won
                .line(tr!("solved-in", moves = moves))
                .score(moves.into()),
        };
        if self.attempt.is_overtime() {
            won.line(tr!("solved-late")).ranked(false)
        } else {
            won
        }
    }
}

impl Game for Puzzle {
    type Action = Action;
    type Ui = Ui;

    fn manifest() -> Manifest {
        let ranking = Ranking::by_score(10)
            .column("moves", tr!("moves"))
            .column("optimum", tr!("optimum"))
            .column("score", tr!("score"));
        let shapes = [
            Choice::new("square").about(tr!("shape-square-about")),
            Choice::new("whole").about(tr!("shape-whole-about")),
        ];
        Manifest::new("sliding-puzzle", env!("CARGO_PKG_VERSION"))
            .option(GameOption::picture("category").whole_if("shape", "whole"))
            .option(GameOption::choice("shape", shapes).added())
            .option(GameOption::levels::<Level>("difficulty", "difficulty"))
            .option(GameOption::switch("numbers").cosmetic())
            .table::<Display>("display")
            .ranking(ranking)
            .hints()
            .control(tr!("input-click"), tr!("control-click"))
            .control(tr!("input-arrows"), tr!("control-arrows"))
            .control("N", tr!("control-numbers"))
            .control("H", tr!("control-hint"))
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let level: Level = host.level("difficulty", setup.option("difficulty"))?;
        let display: Display = host.table("display")?;
        let mut artwork = host.artwork(setup, "category")?;
        let cut = match setup.option("shape") {
            "whole" => {
                let cut = Cut::whole(&artwork.picture, &level);
                // The picture decides how many tiles there are, and so how hard the game is.
                host.rank_in(&cut.size.to_string());
                cut
            }
            _ => Cut::square(artwork.crop, &level),
        };
        artwork.crop = cut.part;
        let side = likeness::sample_side(cut.size) as u32;
        let colours = host.sample(&artwork.picture, artwork.crop, side)?;
        let look_alikes = likeness::closest_pair(&colours, cut.size) < display.alike;
        let mut rng = Rng::new(setup.seed);
        let deal = rules::deal(
            cut.size,
            cut.budget as usize,
            level.distance,
            &mut |limit| rng.below(limit),
        );
        let numbers = look_alikes || setup.parse("numbers")?;
        Ok(Self {
            attempt: Attempt::new(deal, cut.budget),
            artwork,
            display,
            numbers,
            look_alikes,
            hinted: false,
        })
    }

    fn input(&self, ui: &mut Ui, event: &Event, cx: &mut Context) -> Result<Option<Action>> {
        let standing = self.attempt.standing();
        Ok(match (event.clicked(), event.pressed()) {
            (Some(view::NUMBERS), _) | (_, Some(Key::Char('n'))) => {
                let numbers = *ui.numbers.insert(!self.shows_numbers(ui));
                (standing == Standing::Playing).then_some(Action::Numbers(numbers))
            }
            (_, Some(Key::Char('h'))) if standing == Standing::Playing => {
                cx.request(Command::Hint);
                None
            }
            (Some(view::KEEP_GOING), _) if standing == Standing::OutOfMoves => {
                Some(Action::KeepGoing)
            }
            _ => self
                .tile_meant(event)
                .filter(|tile| self.attempt.allows(*tile))
                .map(Action::Slide),
        })
    }

    fn apply(&mut self, action: Action) -> Change {
        match action {
            Action::Slide(tile) => {
                self.attempt.slide(tile);
                self.hinted = false;
                return Change::Step;
            }
            Action::KeepGoing => self.attempt.keep_going(),
            Action::Numbers(numbers) => self.numbers = numbers,
            Action::Hint(route) => {
                self.attempt.learn(route);
                self.hinted = true;
            }
            Action::Optimum(moves) => self.attempt.set_optimum(moves),
        }
        Change::Minor
    }

    fn view(&self, ui: &Ui, view: &View) -> Scene {
        view::scene(self, self.shows_numbers(ui), view)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.attempt.standing() {
            Standing::Playing => None,
            // The first ending is the result for good, so it waits for its score.
            Standing::Solved => (!self.lacks_optimum()).then(|| self.win()),
            Standing::OutOfMoves => {
                let lost = Outcome::lost()
                    .title(tr!("out-of-moves"))
                    .line(view::in_place(self.attempt.board()));
                Some(lost.measure("moves", self.attempt.moves().into()))
            }
        }
    }

    fn background(&self) -> Background {
        match self.attempt.standing() {
            _ if !self.lacks_optimum() => Background::None,
            Standing::Solved => Background::Awaited,
            _ => Background::Quiet,
        }
    }

    fn think(&self, cx: &Thinking) -> Result<Option<Action>> {
        Ok(match cx.purpose {
            Purpose::Hint => thinking::hint(self.attempt.board(), cx).map(Action::Hint),
            Purpose::Background => thinking::optimum(self.attempt.dealt(), cx).map(Action::Optimum),
            _ => None,
        })
    }

    fn validate(&self) -> Result<()> {
        if self.attempt.is_consistent() {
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

export_game!(Puzzle);
