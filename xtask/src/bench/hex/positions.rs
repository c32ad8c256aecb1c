//! Counts the solved positions in which a program picks a winning move.

use super::board::Colour;
use super::gtp::{Engine, Recipe, Timing};
use crate::program::Program;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Tables in `$PARLOUR_REFERENCE/reference`, and `master`'s milliseconds for a move.
const STANDARD: [(&str, u32); 3] = [
    ("hex-6x6.tsv", 5000),
    ("hex-6x6.tsv", 1000),
    ("hex-7x7.tsv", 2000),
];

#[derive(clap::Args)]
pub struct PositionsArgs {
    /// Its columns are the size, the moves from black's, the side to move and all the winning moves
    /// [default: the three standard runs of `master`]
    #[arg(requires = "command")]
    table: Option<PathBuf>,
    /// Any GTP command
    command: Option<String>,
}

pub fn try_positions(args: PositionsArgs) -> Result<()> {
    if let Some((table, command)) = args.table.zip(args.command) {
        return try_table(&table, command);
    }
    let Some(folder) = parlour_skips::reference("reference") else {
        return Ok(());
    };
    let program = Program::find()?.path.display().to_string();
    let program = shlex::try_quote(&program)?;
    for (table, ms) in STANDARD {
        let command = format!("{program} tool hex gtp --level master --time-ms {ms} --threads 1");
        try_table(&folder.join(table), command)?;
    }
    Ok(())
}

fn try_table(table: &Path, command: String) -> Result<()> {
    let recipe = Recipe {
        command,
        setup: &[],
        patience: Duration::from_secs(120),
    };
    let text = std::fs::read_to_string(table).with_context(|| table.display().to_string())?;
    let rows = text
        .lines()
        .filter(|row| row.starts_with(|first: char| first.is_ascii_digit()));
    let mut timing = Timing::default();
    let mut right = 0;
    for row in rows.clone() {
        let [size, moves, mover, winning] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("`{row}` does not have four columns");
        };
        let mover = Colour::named(mover).with_context(|| format!("`{mover}` is no colour"))?;
        let played: Vec<_> = moves.split_whitespace().map(String::from).collect();
        let chosen = Engine::start(&recipe, size.parse()?, &played)?.choose(mover, &mut timing)?;
        if winning.split_whitespace().any(|cell| cell == chosen) {
            right += 1;
        } else {
            println!("  missed: after `{moves}` played {chosen}");
        }
    }
    let name = table.file_name().unwrap_or_default().display();
    println!(
        "{name}, `{}`: {right} of {}; {timing}",
        recipe.command,
        rows.count()
    );
    Ok(())
}
