//! Tic-tac-toe for Parlour. Run `parlour plugin dev .`, change something, and save.

use parlour_sdk::prelude::*;

/// The three cells of a line are a start and twice a stride.
const LINES: [(usize, usize); 8] = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];

/// A section of `content/difficulty.toml`.
#[derive(Deserialize)]
struct Level {
    slips: f64,
}

impl Table for Level {}

/// The state: all that a save holds.
#[derive(Clone, Serialize, Deserialize)]
struct TicTacToe {
    cells: [Option<Seat>; 9],
    slips: f64,
    rng: Rng,
}

impl TicTacToe {
    fn free(&self) -> Vec<usize> {
        (0..9).filter(|&cell| self.cells[cell].is_none()).collect()
    }

    /// 1 if taking `cell` wins with best play, 0 if it draws, -1 if it loses.
    fn worth(&self, cell: usize) -> i32 {
        let mut next = self.clone();
        next.cells[cell] = Some(self.turn());
        match next.winner() {
            Some(_) => 1,
            None => next.free().iter().map(|&reply| -next.worth(reply)).min().unwrap_or(0),
        }
    }

    fn winner(&self) -> Option<Seat> {
        LINES.iter().find_map(|&(start, stride)| {
            let [a, b, c] = [0, 1, 2].map(|i| self.cells[start + i * stride]);
            a.filter(|_| a == b && b == c)
        })
    }
}

impl Game for TicTacToe {
    type Action = usize; // The cell to mark.
    type Ui = ();

    fn manifest() -> Manifest {
        Manifest::new("{{id}}", env!("CARGO_PKG_VERSION"))
            .confined()
            .content(carry!["difficulty.toml", "lang/en.ftl", "art/cover.svg"])
            .option(GameOption::levels::<Level>("opponent", "difficulty").seat())
            .control(tr!("how"), tr!("mark"))
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let slips = match setup.option("opponent") {
            "profile" => 0.0,
            level => host.level::<Level>("difficulty", level)?.slips,
        };
        Ok(Self { cells: [None; 9], slips, rng: Rng::new(setup.seed) })
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<usize>> {
        let cell = event.clicked().and_then(|id| parse_id(id, "cell-"));
        Ok(cell.filter(|cell| self.free().contains(cell) && self.outcome().is_none()))
    }

    fn apply(&mut self, cell: usize) -> Change {
        self.cells[cell] = Some(self.turn());
        self.rng.seed(); // Moves on, so that the next thought has fresh luck.
        Change::Step
    }

    fn turn(&self) -> Seat {
        Seat(self.free().len().is_multiple_of(2).into())
    }

    fn think(&self, _: &Thinking) -> Result<Option<usize>> {
        let mut rng = self.rng.clone();
        let mut free = self.free();
        rng.shuffle(&mut free);
        let slip = rng.chance(self.slips);
        Ok(free.into_iter().max_by_key(|&cell| if slip { 0 } else { self.worth(cell) }))
    }

    fn outcome(&self) -> Option<Outcome> {
        let won = self.winner().map(|seat| Outcome::won_by([seat]));
        won.or_else(|| self.free().is_empty().then(Outcome::draw))
    }

    fn view(&self, _: &(), _: &View) -> Scene {
        let cells = self.cells.iter().enumerate().map(|(cell, owner)| {
            let row = cell / 3;
            let column = cell % 3;
            Node::rect()
                .around(column as f32, row as f32, 0.92, 0.92)
                .fill(Color::SURFACE)
                .radius(0.12)
                .shadow(0.04)
                .pressable(format!("cell-{cell}"), tr!("cell", row = row + 1, column = column + 1))
                .value(owner.map_or("empty", |seat| if seat == Seat(0) { "x" } else { "o" }))
                .children(owner.map(|seat| mark(seat).id(format!("mark-{cell}"))))
        });
        Node::canvas(Rect::new(-0.7, -0.7, 3.4, 3.4)).children(cells).into()
    }
}

fn mark(seat: Seat) -> Node {
    let cross = Path::through([(0.26, 0.26), (0.66, 0.66)]).move_to((0.66, 0.26));
    let shape = match seat {
        Seat(0) => Node::path(cross.line_to((0.26, 0.66))).border(0.1, Color::ACCENT),
        _ => Node::circle(0.46, 0.46, 0.27).border(0.1, Color::TEXT),
    };
    shape.motion(Motion::over(180).enter(Entrance::Pop))
}

export_game!(TicTacToe);

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_sdk::testing::Playtest;

    #[test]
    fn survives_random_play() {
        Playtest::<TicTacToe>::new().check();
    }

    #[test]
    fn the_hard_level_answers_a_corner_with_the_centre() {
        let mut play = Playtest::<TicTacToe>::new().set("opponent", "hard").start(1);
        play.click("cell-0");
        assert_eq!(play.game().cells[4], Some(Seat(1)));
    }
}
