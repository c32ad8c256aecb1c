//! Simulated games: the board is filled with moves drawn by the patterns around them.

use crate::bits::Bits;
use crate::board::{Colour, STEPS};
use crate::grid::{Grid, Position};
use crate::patterns::{PATTERNS, PLACES, RINGS};
use rand::Rng;
use rand::rngs::SmallRng;

/// Stands for any neighbour that is off the board.
const OUTSIDE: u8 = u8::MAX;
/// Added to the ring of a cell that holds a stone.
const TAKEN: u16 = 1024;
/// After this many refusals a drawn cell is played however bad it looks.
const DRAWS: usize = 12;
/// Better shapes than this count as this one, so that few draws are refused.
const BEST_SHAPE: f32 = 1.2;

/// The patterns, as tables for one size of board.
pub struct Policy {
    around: [[u8; 6]; 256],
    /// For each mover and ring, the chance in 65,536 that a cell drawn at random is played.
    accept: [Vec<u32>; 2],
    /// For each mover, ring and direction from the last move, the weight of answering there.
    replies: [Vec<[f32; 6]>; 2],
}

impl Policy {
    pub fn new<const W: usize>(grid: &Grid<W>, sharpness: f32) -> Policy {
        let mut around = [[OUTSIDE; 6]; 256];
        for (cell, neighbours) in around.iter_mut().enumerate().take(grid.count) {
            *neighbours = STEPS.map(|step| beside(grid, cell, step).map_or(OUTSIDE, |c| c as u8));
        }

        let weight = |score: f32| (sharpness * (score - BEST_SHAPE)).exp();
        let accept = Colour::BOTH.map(|mover| {
            let chance = |ring| (65536.0 * weight(PATTERNS.get(ring, mover).shape)) as u32;
            (0..RINGS).map(chance).collect()
        });
        let replies = Colour::BOTH.map(|mover| {
            let weights = |ring| {
                let pattern = PATTERNS.get(ring, mover);
                let drawn_anyway = weight(pattern.shape).min(1.0);
                std::array::from_fn(|step| {
                    let reply = pattern.replies[(step + 3) % 6];
                    (weight(pattern.shape + reply) - drawn_anyway).max(0.0)
                })
            };
            (0..RINGS).map(weights).chain([[0.0; 6]]).collect()
        });
        Policy {
            around,
            accept,
            replies,
        }
    }
}

/// The neighbour one step from `cell`, or else the colour of the edge there.
fn beside<const W: usize>(grid: &Grid<W>, cell: usize, step: (i8, i8)) -> Result<usize, Colour> {
    let inside = |at: usize, by: i8| {
        at.checked_add_signed(by.into())
            .filter(|&to| to < grid.size)
    };
    let row = inside(cell / grid.size, step.1).ok_or(Colour::Blue)?;
    let column = inside(cell % grid.size, step.0).ok_or(Colour::Red)?;
    Ok(row * grid.size + column)
}

/// A position together with what drawing moves quickly takes.
#[derive(Clone)]
pub struct Game<'a, const W: usize> {
    policy: &'a Policy,
    pub position: Position<W>,
    last: u8,
    rings: [u16; 256],
    /// The first `left` are the empty cells, and `slot` says where each one is.
    empty: [u8; 256],
    slot: [u8; 256],
    left: u8,
}

impl<'a, const W: usize> Game<'a, W> {
    pub fn new(grid: &Grid<W>, policy: &'a Policy, position: &Position<W>) -> Self {
        let mut game = Game {
            policy,
            position: Position {
                stones: [Bits::NONE; 2],
                mover: position.mover,
            },
            last: OUTSIDE,
            rings: [TAKEN; 256],
            empty: std::array::from_fn(|cell| cell as u8),
            slot: std::array::from_fn(|cell| cell as u8),
            left: grid.count as u8,
        };
        for cell in 0..grid.count {
            let edges = STEPS.map(|step| beside(grid, cell, step).err());
            let digit = |edge: Option<Colour>| edge.map_or(0, |colour| colour as u16 + 1);
            game.rings[cell] = (0..6).map(|side| digit(edges[side]) * PLACES[side]).sum();
        }
        game.add(position.stones);
        game
    }

    /// Adds those of `stones` that are not on the board yet, without passing the turn.
    pub fn add(&mut self, stones: [Bits<W>; 2]) {
        for colour in Colour::BOTH {
            for cell in stones[colour.index()] - self.position.stones[colour.index()] {
                self.put(cell as u8, colour);
            }
        }
    }

    #[inline]
    pub fn play(&mut self, cell: u8) {
        self.put(cell, self.position.mover);
        self.position.mover = self.position.mover.other();
        self.last = cell;
    }

    #[inline]
    fn put(&mut self, cell: u8, colour: Colour) {
        let index = usize::from(cell);
        self.position.stones[colour.index()] |= Bits::one(index);
        for (step, &neighbour) in self.policy.around[index].iter().enumerate() {
            self.rings[usize::from(neighbour)] += (colour as u16 + 1) * PLACES[(step + 3) % 6];
        }
        self.rings[index] += TAKEN;
        self.rings[usize::from(OUTSIDE)] = TAKEN;
        self.left -= 1;
        let slot = self.slot[index];
        let moved = self.empty[usize::from(self.left)];
        self.empty[usize::from(slot)] = moved;
        self.slot[usize::from(moved)] = slot;
    }

    pub fn last_move(&self) -> Option<usize> {
        (self.last != OUTSIDE).then_some(self.last.into())
    }

    /// The ring around an empty cell, and on which side of it the last move is, if beside it.
    pub fn surroundings(&self, cell: usize) -> (usize, Option<usize>) {
        let is_last = |&other: &u8| other == self.last && other != OUTSIDE;
        (
            self.rings[cell].into(),
            self.policy.around[cell].iter().position(is_last),
        )
    }

    /// Fills the board and returns the winner.
    pub fn finish(&mut self, grid: &Grid<W>, rng: &mut SmallRng) -> Colour {
        while self.left > 0 {
            let cell = self.draw(rng);
            self.play(cell);
        }
        match grid.joins(self.position.stones[Colour::Blue.index()], Colour::Blue) {
            true => Colour::Blue,
            false => Colour::Red,
        }
    }

    #[inline]
    fn draw(&self, rng: &mut SmallRng) -> u8 {
        let mover = self.position.mover.index();
        let around = &self.policy.around[usize::from(self.last)];
        let replies = &self.policy.replies[mover][..=RINGS];
        let mut sums = [0.0; 6];
        let mut total = 0.0;
        for step in 0..6 {
            total += replies[usize::from(self.rings[usize::from(around[step])]).min(RINGS)][step];
            sums[step] = total;
        }
        // Rejection sampling: a cell from anywhere is proposed with weight 1, and then accepted
        // with its real weight.
        let scale = (total + f32::from(self.left)) / (1 << 24) as f32;
        let mut draws = 0;
        loop {
            let random = rng.next_u64();
            let point = (random >> 40) as f32 * scale;
            if point < total {
                return around[sums.iter().filter(|&&sum| sum <= point).count()];
            }
            let cell = self.empty[(((random & 0xffff) * u64::from(self.left)) >> 16) as usize];
            let ring = usize::from(self.rings[usize::from(cell)]);
            draws += 1;
            if (random >> 16 & 0xffff) < self.policy.accept[mover][ring].into() || draws == DRAWS {
                return cell;
            }
        }
    }
}
