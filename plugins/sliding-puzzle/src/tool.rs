//! `parlour tool sliding-puzzle solve`.

use std::io::{BufRead, Read, Write};

use parlour_sdk::prelude::*;

use crate::rules::{Board, Tile};
use crate::solver::{self, Tables};
use crate::thinking;

const USAGE: &str = "usage: parlour tool sliding-puzzle solve [--plain | --columns N]
Reads a board per line (row by row, 0 for the gap) and prints the tiles to slide, or `unsolvable`.
A board is square, unless --columns says how wide it is.
With --plain, 4×4 boards are searched without tables, which is far slower.";

/// Bytes in a line; the largest board needs under 200.
const LONGEST_LINE: usize = 4096;

/// Answers each line of `input`, until its end or the first line that is no board.
pub fn run(
    args: &[String],
    host: &Host,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<()> {
    let (plain, columns) = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve"] => (false, None),
        ["solve", "--plain"] => (true, None),
        ["solve", "--columns", count] => {
            (false, Some(count.parse().map_err(|_| Error::usage(USAGE))?))
        }
        ["--help" | "-h"] | ["solve", "--help" | "-h"] => return Ok(writeln!(output, "{USAGE}")?),
        _ => return Err(Error::usage(USAGE)),
    };
    for number in 1u64.. {
        let mut bytes = Vec::new();
        match input
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut bytes)?
        {
            0 => break,
            1..=LONGEST_LINE => {}
            _ => return Err(format!("line {number}: too long to be a board").into()),
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        let board =
            Board::read(line, columns).map_err(|cause| format!("line {number}: {cause}"))?;
        match solve(&board, plain, host) {
            Some(route) => writeln!(
                output,
                "{}",
                route
                    .iter()
                    .map(Tile::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            )?,
            None => writeln!(output, "unsolvable")?,
        }
        output.flush()?;
    }
    Ok(())
}

fn solve(board: &Board, plain: bool, host: &Host) -> Option<Vec<Tile>> {
    let never = || false;
    match board.size() {
        _ if !board.is_solvable() => None,
        Tables::SIZE if plain => solver::plain(board, &never),
        Tables::SIZE => thinking::tables(host, &never)?.solve(board, &never),
        size if solver::is_modest(size) => solver::plain(board, &never),
        _ => solver::short(board, &never),
    }
}
