//! Fits the tables in `learned/` to recorded games, so that the moves played become likely.

use crate::analysis::{Analyser, Verdict};
use crate::board::{Board, BoardError, Cell, Colour};
use crate::grid::{Grid, Position};
use crate::patterns::{Patterns, RINGS, digits, ring_as_blue, ring_of, side_as_blue};
use crate::playout::{Game, Policy};
use crate::priors::{Features, HIDDEN, INPUTS, Network, describe};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use std::array::from_fn;

const PATTERN_EPOCHS: usize = 6;
const NETWORK_EPOCHS: usize = 12;
const BATCH: usize = 32;
const HEADER: &str = "# Written by the `learn` example from the engine's own games.\n";

/// A game, blue first.
pub struct Record {
    /// The board's size.
    pub size: u8,
    /// How many of the first moves are not to be imitated.
    pub random_moves: usize,
    /// All the moves.
    pub moves: Vec<Cell>,
}

/// The text of the two tables.
pub struct Tables {
    /// `learned/patterns.txt`.
    pub patterns: String,
    /// `learned/priors.txt`.
    pub priors: String,
}

/// One decision: a description of each move on offer, and which was played.
struct Example<T> {
    options: Vec<T>,
    played: usize,
}

/// Fits both tables. `report` hears each pass's mean loss, in nats a move.
pub fn fit(records: &[Record], report: &dyn Fn(&str, f32)) -> Result<Tables, BoardError> {
    let mut rng = SmallRng::seed_from_u64(0);
    let mut examples = Vec::new();
    replay(records, |analyser, game, played| {
        let mover = game.position.mover;
        let empty = game.position.empty(analyser.grid);
        let option = |cell| {
            let (ring, side) = game.surroundings(cell);
            let column = side.map_or(0, |side| 1 + side_as_blue(side, mover));
            (7 * ring_as_blue(ring, mover) + column) as u16
        };
        let played = empty.into_iter().take_while(|&cell| cell < played).count();
        examples.push(Example {
            options: empty.into_iter().map(option).collect(),
            played,
        });
    })?;
    let table = fit_patterns(&mut examples, &mut rng, report);

    let patterns = Patterns::new(&table);
    let mut examples = Vec::new();
    replay(records, |analyser, game, played| {
        let mut position = game.position;
        let mut game = game.clone();
        analyser.fill_in(&mut position);
        game.add(position.stones);
        if let Verdict::Open { moves, .. } = analyser.judge(position.mover)
            && let Some(played) = moves.into_iter().position(|cell| cell == played)
        {
            let options = moves
                .into_iter()
                .map(describe(analyser, &patterns, &game, moves));
            examples.push(Example {
                options: options.collect(),
                played,
            });
        }
    })?;
    let network = fit_network(&mut examples, &mut rng, report);

    let line = |row: &[f32], digits: usize| {
        let numbers: Vec<String> = row.iter().map(|n| format!("{n:.digits$}")).collect();
        numbers.join(" ")
    };
    let rings = table.chunks(7).enumerate().map(|(ring, row)| {
        let picture = String::from_iter(digits(ring).map(|digit| ['.', 'B', 'R'][digit]));
        format!("{} # {picture}\n", line(row, 2))
    });
    let rows = network.0.iter().map(|row| line(row, 3) + "\n");
    Ok(Tables {
        patterns: HEADER.to_owned() + &rings.collect::<String>(),
        priors: HEADER.to_owned() + &rows.collect::<String>(),
    })
}

/// Shows `visit` every position that is to be learned from, with the move played in it.
fn replay(
    records: &[Record],
    mut visit: impl FnMut(&mut Analyser<3>, &Game<3>, usize),
) -> Result<(), BoardError> {
    for record in records {
        let mut board = Board::new(record.size)?;
        let grid = Grid::new(&board);
        let policy = Policy::new(&grid, 0.0);
        let mut analyser = Analyser::new(&grid);
        let mut game = Game::new(&grid, &policy, &Position::new(&board, Colour::Blue));
        for (number, &cell) in record.moves.iter().enumerate() {
            board.play(cell, game.position.mover)?;
            if number >= record.random_moves {
                visit(&mut analyser, &game, board.index(cell));
            }
            game.play(board.index(cell) as u8);
        }
    }
    Ok(())
}

/// Turns scores into the slope of the loss at each, and returns the loss.
fn slopes(scores: &mut [f32], played: usize) -> f32 {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores
        .iter_mut()
        .for_each(|score| *score = (*score - top).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    let loss = -scores[played].max(1e-9).ln();
    scores[played] -= 1.0;
    loss
}

/// The two weights that add up to an entry of the pattern table. One is shared by all its turns
/// and reflections, which teaches rare rings; one only by its half turn, which knows direction.
fn weights_of(entry: usize) -> [usize; 2] {
    let ring = digits(entry / 7);
    let column = entry % 7;
    let image = |turn: usize, flip: bool| {
        let source = |side: usize| (turn + if flip { 6 - side } else { side }) % 6;
        let answering = (0..6).find(|&side| source(side) + 1 == column);
        7 * ring_of(from_fn(|side| ring[source(side)])) + answering.map_or(0, |side| side + 1)
    };
    let all = (0..12).map(|index| image(index / 2, index % 2 == 1));
    [
        all.fold(entry, usize::min),
        7 * RINGS + entry.min(image(3, false)),
    ]
}

fn fit_patterns(
    examples: &mut [Example<u16>],
    rng: &mut SmallRng,
    report: &dyn Fn(&str, f32),
) -> Vec<f32> {
    let shared: Vec<[usize; 2]> = (0..7 * RINGS).map(weights_of).collect();
    let terms = |option: u16| {
        let entry = usize::from(option);
        let reply = (entry % 7 > 0).then(|| shared[entry]);
        shared[entry - entry % 7]
            .into_iter()
            .chain(reply.into_iter().flatten())
    };
    let mut weights = vec![0.0; 14 * RINGS];
    // Adagrad: a weight's steps shrink as its slopes add up.
    let mut squares = vec![1.0_f32; 14 * RINGS];
    for _ in 0..PATTERN_EPOCHS {
        examples.shuffle(rng);
        let mut loss = 0.0;
        for Example { options, played } in &*examples {
            let score = |&option: &u16| terms(option).map(|index| weights[index]).sum();
            let mut scores: Vec<f32> = options.iter().map(score).collect();
            loss += slopes(&mut scores, *played);
            for (&option, slope) in options.iter().zip(scores) {
                for index in terms(option) {
                    let rate = if index < 7 * RINGS { 0.3 } else { 0.08 };
                    squares[index] += slope * slope;
                    weights[index] -= rate * slope / squares[index].sqrt();
                }
            }
        }
        report("patterns", loss / examples.len() as f32);
    }
    let sum = |entry: usize| weights[shared[entry][0]] + weights[shared[entry][1]];
    // A cell in the open gets a shape of zero.
    (0..7 * RINGS)
        .map(|entry| sum(entry) - if entry % 7 == 0 { sum(0) } else { 0.0 })
        .collect()
}

fn fit_network(
    examples: &mut [Example<Features>],
    rng: &mut SmallRng,
    report: &dyn Fn(&str, f32),
) -> Network {
    let mut network = Network(from_fn(|_| from_fn(|_| rng.random_range(-0.2..0.2))));
    // Adam: running means of each weight's slope and of its square.
    let mut moments = [[(0.0_f32, 0.01_f32); HIDDEN]; INPUTS + 1];
    for epoch in 0..NETWORK_EPOCHS {
        examples.shuffle(rng);
        let rate = 0.01 * (1.0 - epoch as f32 / NETWORK_EPOCHS as f32);
        let mut loss = 0.0;
        for batch in examples.chunks(BATCH) {
            let mut gradient = [[0.0; HIDDEN]; INPUTS + 1];
            for example in batch {
                loss += add_gradient(&network, example, &mut gradient);
            }
            let weights = network.0.as_flattened_mut().iter_mut();
            let state = gradient
                .as_flattened()
                .iter()
                .zip(moments.as_flattened_mut());
            for (weight, (slope, (mean, square))) in weights.zip(state) {
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.02 * *weight);
            }
        }
        report("priors", loss / examples.len() as f32);
    }
    network
}

fn add_gradient(
    network: &Network,
    example: &Example<Features>,
    gradient: &mut [[f32; HIDDEN]; INPUTS + 1],
) -> f32 {
    let hidden: Vec<_> = example
        .options
        .iter()
        .map(|option| network.hidden(option))
        .collect();
    let mut scores: Vec<f32> = hidden.iter().map(|units| network.output(units)).collect();
    let loss = slopes(&mut scores, example.played);
    for ((features, units), slope) in example.options.iter().zip(&hidden).zip(scores) {
        let back: [f32; HIDDEN] =
            from_fn(|unit| f32::from(units[unit] > 0.0) * slope * network.0[INPUTS][unit]);
        for (row, feature) in gradient.iter_mut().zip(features) {
            row.iter_mut()
                .zip(&back)
                .for_each(|(sum, back)| *sum += feature * back);
        }
        gradient[INPUTS]
            .iter_mut()
            .zip(units)
            .for_each(|(sum, unit)| *sum += slope * unit);
    }
    loss
}
