//! What a category of 2,000 photos adds to one of 20: the best time to `drive`'s first reply, and the
//! host's least peak of resident memory.

use crate::figures::{Targets, in_turn, least, ms};
use crate::program::Program;
use crate::usage::require_linux;
use anyhow::Result;
use parlour_driver::Home;
use parlour_driver::process::peak_mb;
use std::time::Instant;

const RUNS: usize = 9;
const TARGET_MS: f64 = 50.0;
const TARGET_MB: f64 = 5.0;

struct Case {
    name: &'static str,
    args: &'static [&'static str],
    commands: &'static [&'static str],
}

const CASES: [Case; 3] = [
    Case {
        name: "launcher",
        args: &[],
        commands: &[],
    },
    Case {
        name: "sliding puzzle",
        args: &["sliding-puzzle", "--seed", "1", "--set", "category=Holiday"],
        commands: &[],
    },
    Case {
        name: "Content screen",
        args: &[],
        commands: &["click host-content", "click host-category-Holiday"],
    },
];

struct Cost {
    ms: f64,
    mb: f64,
}

pub fn run() -> Result<()> {
    require_linux()?;
    let program = Program::find()?;
    let photo = photo(1600, 1200)?;
    let homes = [20, 2000].map(|count| {
        let home = program.home();
        for number in 0..count {
            home.write(
                &format!("content/pictures/Holiday/IMG_{number:04}.png"),
                &photo,
            );
        }
        home
    });
    let mut targets = Targets::default();
    println!("{:16}{:>20}{:>20}", "", "20 photos", "2,000 photos");
    for case in CASES {
        let series = in_turn(&homes, RUNS, |home| open(home, &case));
        let few = best(&series[0]);
        let many = best(&series[1]);
        let name = case.name;
        println!(
            "{name:16}{:8.0} ms{:6.1} MB{:8.0} ms{:6.1} MB",
            few.ms, few.mb, many.ms, many.mb
        );
        targets.check(
            format!("the {name} adds under {TARGET_MS} ms"),
            many.ms - few.ms < TARGET_MS,
        );
        targets.check(
            format!("the {name} adds under {TARGET_MB} MB"),
            many.mb - few.mb < TARGET_MB,
        );
    }
    targets.verdict()
}

fn best(runs: &[Cost]) -> Cost {
    Cost {
        ms: least(runs.iter().map(|run| run.ms)),
        mb: least(runs.iter().map(|run| run.mb)),
    }
}

fn open(home: &Home, case: &Case) -> Cost {
    let began = Instant::now();
    let mut drive = home.drive(&[&["--profile", "Ana"], case.args].concat());
    let ms = ms(began.elapsed());
    let mb = peak_mb(drive.send_all(case.commands).pid());
    Cost { ms, mb }
}

/// One row of noise, shifted for each line, so that the file is small.
fn photo(width: usize, height: usize) -> Result<Vec<u8>> {
    let mut noise = vec![0; width * 3 + height];
    fastrand::Rng::with_seed(1).fill(&mut noise);
    let rows: Vec<_> = noise.windows(width * 3).take(height).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.try_into()?, height.try_into()?);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(&rows.concat())?;
    Ok(file)
}
