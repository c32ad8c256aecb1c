//! The rules: a secret, rows of guesses, and a code maker who is honest or not.

use codebreak::{Clue, Code, Draft, Feedback, Repeats, Shape, ShapeError, Value};
use parlour_sdk::prelude::*;

const MAX_ROWS: usize = 20;

/// `rules.toml`.
#[derive(Deserialize)]
pub struct Rules {
    length: usize,
    values: usize,
    repeats: bool,
    rows: usize,
    cheater_percent: u32,
    lie_by: usize,
}

impl Rules {
    fn shape(&self) -> Result<Shape, ShapeError> {
        Shape::new(
            self.length,
            self.values,
            if self.repeats {
                Repeats::Allowed
            } else {
                Repeats::Forbidden
            },
        )
    }
}

impl Table for Rules {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("length", self.length, 2..=Shape::MAX_LENGTH.into())?;
        Invalid::unless_in("values", self.values, 2..=Shape::MAX_VALUES.into())?;
        self.shape().map_err(|error| {
            let cause = tr!("repeats-needed", length = self.length, values = self.values);
            Invalid::worded("repeats", cause.or(format!("must be true: {error}")))
        })?;
        Invalid::unless_in("rows", self.rows, 1..=MAX_ROWS)?;
        Invalid::unless_in("cheater_percent", self.cheater_percent, 0..=100)?;
        Invalid::unless_in("lie_by", self.lie_by, 1..=MAX_ROWS)
    }
}

/// A game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mastermind {
    shape: Shape,
    row_limit: usize,
    /// A cheater has lied by this row.
    lie_by: usize,
    secret: Code,
    cheats: bool,
    /// Whether chance chose the rules, and not the player.
    drawn: bool,
    /// The guesses, with the replies as they were shown.
    rows: Vec<Clue>,
    draft: Draft,
    /// Set by an accusation, the one ending that the rows do not tell.
    accusation: Option<Ending>,
    rng: Rng,
}

/// What a player can do.
#[derive(Clone, Copy)]
pub enum Action {
    /// Colours or clears a ball of the open row.
    Set { place: usize, value: Option<Value> },
    /// Checks the open row. `cheat` is the reply that a cheater would like to give.
    Check { cheat: Feedback },
    /// Calls the code maker a cheater.
    Accuse,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Solved,
    OutOfRows,
    /// A right accusation; `proven` if no secret fitted the replies.
    Caught {
        proven: bool,
    },
    /// A wrong accusation.
    Slandered,
}

/// A false reply.
pub struct Lie {
    /// From 0.
    pub row: usize,
    pub told: Feedback,
    pub truth: Feedback,
}

impl Mastermind {
    /// A new game. Unless `cheats` says, the rules are drawn.
    pub fn deal(rules: &Rules, cheats: Option<bool>, seed: u64) -> Result<Self> {
        let shape = rules.shape().map_err(|error| error.to_string())?;
        let mut rng = Rng::new(seed);
        let secret = shape.random_secret(&mut rng);
        let draw = rng.chance(f64::from(rules.cheater_percent) / 100.0);
        Ok(Self {
            shape,
            row_limit: rules.rows,
            lie_by: rules.lie_by.min(rules.rows),
            secret,
            cheats: cheats.unwrap_or(draw),
            drawn: cheats.is_none(),
            rows: Vec::new(),
            draft: Draft::new(shape),
            accusation: None,
            rng,
        })
    }

    pub fn play(&mut self, action: Action) -> Change {
        match (action, self.draft.code()) {
            _ if self.ending().is_some() => Change::Minor,
            (Action::Set { place, value }, _) => {
                self.draft.set(place, value);
                Change::Minor
            }
            (Action::Check { .. }, None) => Change::Minor,
            (Action::Check { cheat }, Some(guess)) => {
                let feedback = self.reply(guess, cheat);
                self.rows.push(Clue { guess, feedback });
                self.draft = Draft::new(self.shape);
                Change::Step
            }
            (Action::Accuse, _) => {
                let proven = self.shape.fitting(&self.rows).is_empty();
                self.accusation = Some(if self.cheats {
                    Ending::Caught { proven }
                } else {
                    Ending::Slandered
                });
                Change::Step
            }
        }
    }

    /// Whatever a script wants, a correct guess wins, a lie is possible, and the first comes in time.
    fn reply(&mut self, guess: Code, cheat: Feedback) -> Feedback {
        let truth = Feedback::of(self.secret, guess);
        let lies: Vec<_> = self
            .shape
            .misses()
            .filter(|&reply| reply != truth)
            .collect();
        let any_lie = self.rng.pick(&lies).copied();
        let overdue = self.rows.len() + 1 >= self.lie_by && self.lies().next().is_none();
        if !self.cheats || guess == self.secret {
            truth
        } else if lies.contains(&cheat) {
            cheat
        } else {
            any_lie.filter(|_| overdue).unwrap_or(truth)
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if self.rows.last().is_some_and(|row| row.guess == self.secret) {
            Some(Ending::Solved)
        } else if self.rows.len() >= self.row_limit {
            Some(Ending::OutOfRows)
        } else {
            self.accusation
        }
    }

    pub fn lies(&self) -> impl Iterator<Item = Lie> {
        let compare = |(row, clue): (usize, &Clue)| Lie {
            row,
            told: clue.feedback,
            truth: Feedback::of(self.secret, clue.guess),
        };
        self.rows
            .iter()
            .enumerate()
            .map(compare)
            .filter(|lie| lie.told != lie.truth)
    }

    /// Whether play could have led here, as far as the other methods rely on it.
    pub fn is_sound(&self) -> bool {
        let sound_row =
            |row: &Clue| self.shape.is_guess(row.guess) && self.shape.is_reply(row.feedback);
        (1..=MAX_ROWS).contains(&self.row_limit)
            && self.rows.len() <= self.row_limit
            && self.shape.is_secret(self.secret)
            && self.draft.suits(self.shape)
            && self.rows.iter().all(sound_row)
    }

    /// A seed for the script, new for each row.
    pub fn script_seed(&self) -> u64 {
        // The next number is `reply`'s own.
        Rng::new(self.rng.clone().seed()).seed()
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn row_limit(&self) -> usize {
        self.row_limit
    }

    pub fn lie_by(&self) -> usize {
        self.lie_by
    }

    pub fn rows(&self) -> &[Clue] {
        &self.rows
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn cheats(&self) -> bool {
        self.cheats
    }

    pub fn rules_were_drawn(&self) -> bool {
        self.drawn
    }
}
