//! What stored results add to a launch.
//!
//! Each home has release 1's database with its results multiplied, so the same rows serve any later
//! build, which brings them up to date in the launch that is not counted.

use super::launch::launch;
use crate::figures::{Targets, compare, medians, warm_in_turn};
use crate::program::{Against, Program};
use anyhow::{Result, ensure};
use parlour_driver::{Desktop, Home};
use parlour_skips::root;
use std::collections::HashSet;

const COUNTS: [usize; 3] = [0, 5_000, 50_000];
/// The fullest home's time, over the empty one's.
const TARGET_RATIO: f64 = 1.1;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    against: Against,
    /// Launches of each home; the figures are their medians
    #[arg(long, default_value_t = 15)]
    runs: usize,
}

pub fn run(args: Args) -> Result<()> {
    let programs = args.against.programs()?;
    let mut homes = Vec::new();
    for count in COUNTS {
        for program in &programs {
            homes.push(home_with_results(program, count)?);
        }
    }
    let desktop = Desktop::start().with_session_bus();
    let launches = warm_in_turn(&homes, args.runs, |home| launch(&desktop, home));
    let mut targets = Targets::default();
    for (moment, figures) in [
        (
            "first pixels",
            medians(&launches, |launch| launch.first_pixels),
        ),
        (
            "the last cover",
            medians(&launches, |launch| launch.last_cover),
        ),
    ] {
        println!("launch to {moment}");
        let by_count: Vec<_> = figures.chunks(programs.len()).collect();
        for (count, figures) in COUNTS.iter().zip(&by_count) {
            compare(&format!("  with {count} results"), "ms", figures);
        }
        let fullest = by_count[2];
        for (count, fewer) in COUNTS.iter().zip(&by_count[..2]) {
            let ratios: Vec<_> = fullest
                .iter()
                .zip(*fewer)
                .map(|(more, fewer)| more / fewer)
                .collect();
            compare(
                &format!("  {} results over {count}", COUNTS[2]),
                "× ",
                &ratios,
            );
        }
        let is_met = fullest[0] <= by_count[0][0] * TARGET_RATIO;
        targets.check(
            format!("{moment} within a tenth of an empty home's"),
            is_met,
        );
    }
    targets.verdict()
}

fn home_with_results(program: &Program, count: usize) -> Result<Home> {
    let home = program.home();
    let released = std::fs::read(root().join("tests/releases/1/home/parlour.db"))?;
    let database = rusqlite::Connection::open(home.write("parlour.db", released))?;
    database.execute_batch(&format!(
        "BEGIN;
         CREATE TEMP TABLE models AS SELECT row_number() OVER () - 1 AS place, * FROM results;
         CREATE TEMP TABLE their_verdicts AS SELECT * FROM verdicts;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {count})
             SELECT n, printf('%08x-0000-4000-8000-000000000000', n) AS copy, models.*
             FROM numbers JOIN models ON place = n % (SELECT count(*) FROM models);
         DELETE FROM steps; DELETE FROM journals; DELETE FROM plays;
         DELETE FROM verdicts; DELETE FROM results;
         INSERT INTO results
             SELECT copy, game, game_version, CAST(n AS TEXT), options, terms, rules, ended - n * 60000,
                    running + n % 997, score, measures, answers, unranked
             FROM copies;
         INSERT INTO verdicts
             SELECT copy, profile, seat, verdict FROM copies JOIN their_verdicts ON result = id;
         INSERT INTO plays (id, profile, game, seed, furthest, assisted)
             SELECT copy, 1, game, CAST(n AS TEXT), 2, 0 FROM copies;
         COMMIT;"
    ))?;
    drop(database);
    let rows = home.run(&["results"], "").ok();
    let numbers = rows
        .lines()
        .filter_map(|row| row.split(',').next()?.parse().ok());
    let found = numbers.collect::<HashSet<usize>>().len();
    ensure!(
        found == count,
        "the program finds {found} of {count} results"
    );
    Ok(home)
}
