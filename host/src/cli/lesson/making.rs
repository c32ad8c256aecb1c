//! `lesson new` and `lesson misses`.

use super::teacher::{HandIns, Teacher};
use crate::cli::arguments::DealArgs;
use crate::cli::{Outcome, database, print};
use parlour_games::form::Form;
use parlour_games::{Roster, SEED_BITS};
use parlour_lesson::teacher::{Plan, Prepared};
use parlour_play::Crash;
use parlour_protocol::{GameId, tr};
use parlour_store::{PlayId, Store};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct New {
    /// The file to write, such as rivers.lesson
    file: PathBuf,
    /// The game's id, as `parlour list` shows it
    #[arg(long)]
    game: GameId,
    #[command(flatten)]
    deal: DealArgs,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
pub struct Misses {
    #[command(flatten)]
    hand_ins: HandIns,
    /// The lesson file to write
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// Only the questions that at least this share of the class missed
    #[arg(long, value_name = "PERCENT", default_value = "0", value_parser = clap::value_parser!(u8).range(0..=100))]
    missed_by: u8,
    /// Put a sealed test's answers in, although somebody may still sit it
    #[arg(long, conflicts_with = "sealed")]
    unsealed: bool,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
struct Terms {
    /// The pupils' names: one on each line, or a sheet as schools export it [default: pupils type theirs]
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// Where hand-ins go: a whole path, or one from the lesson file's folder [default: a folder beside it]
    #[arg(long, value_name = "DIR")]
    results: Option<String>,
    /// The title [default: the file's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How many of a pupil's tries count [default: 1]
    #[arg(long, value_name = "N")]
    tries: Option<u32>,
    /// Leave the answers out, and encrypt the hand-ins so that only this computer can mark them
    #[arg(long)]
    sealed: bool,
}

impl New {
    pub fn run(self, teacher: &Teacher) -> Outcome {
        // A deal keeps its pictures, and those are taken for the remains of a lost database if there is none.
        database::open(&teacher.installation.folders)?;
        let runners = &teacher.runners;
        let installed = teacher.installation.games(runners);
        let plugin = installed.get(&self.game);
        let plugin =
            plugin.ok_or_else(|| parlour_games::Error::NoGame(self.game.clone()).to_string())?;
        let (form, _) = Form::load(runners, plugin).map_err(|crash| match crash {
            Crash::Died(death) => format!("{} {death}", self.game),
            Crash::Refused(text) => text.to_string(),
            Crash::BadScene(fault) => fault.text().to_string(),
        })?;
        // A seat that is given a name is a guest's, and makes no profile.
        let store = Store::in_memory().map_err(|error| error.to_string())?;
        let mut roster = Roster::with_player(&store, None).map_err(|error| error.to_string())?;
        let settings = &self.deal.settings;
        for (key, value) in settings {
            let is_level = form
                .choices(key)
                .iter()
                .any(|it| it.key.eq_ignore_ascii_case(value));
            if form.option(key).is_some_and(|it| it.seat) && !is_level && value != "none" {
                eprintln!(
                    "parlour: `{value}` is no level, so a partner at the same computer takes that seat"
                );
            }
        }
        let seed = self
            .deal
            .seed
            .unwrap_or_else(|| PlayId::random().seed() % (1 << SEED_BITS));
        let deal = form.deal_with(settings, seed, &store, &mut roster);
        let deal = deal.map_err(|error| error.to_string())?;
        if deal.tutorial {
            return Err("a tutorial has no result, so it cannot be a lesson".into());
        }
        let game = Prepared::new(runners, plugin, &deal)
            .map_err(|error| teacher.fault(&self.file, &error))?;
        game.problems
            .iter()
            .for_each(|it| eprintln!("parlour: {it}"));
        let plan = Plan {
            games: vec![Arc::new(game)],
            ..Plan::default()
        };
        self.terms.write(plan, &self.file, teacher)
    }
}

impl Misses {
    pub fn run(self, teacher: &Teacher) -> Outcome {
        let report = teacher.markbook(&self.hand_ins)?.report();
        let mut plan = report.misses(self.missed_by.into());
        plan.is_sealed &= !self.unsealed;
        if plan.games.is_empty() {
            return Err(format!(
                "no question was missed by so many, in {} hand-ins",
                report.rows.len()
            ));
        }
        self.terms.write(plan, &self.to, teacher)
    }
}

impl Terms {
    fn write(self, mut plan: Plan, file: &Path, teacher: &Teacher) -> Outcome {
        if let Some(list) = &self.class {
            let names = teacher.runners.content().decoder.class_in_file(list);
            plan.class = names.map_err(|error| teacher.fault(list, &error.into()))?;
        }
        plan.title = self.title.unwrap_or_default();
        plan.tries = self.tries.unwrap_or(plan.tries);
        if let Some(folder) = self.results {
            plan.results = from_lesson(folder, file);
        }
        plan.is_sealed |= self.sealed;
        plan.check().map_err(|error| teacher.fault(file, &error))?;
        teacher.may_write(file)?;
        let made = plan
            .make(file, &teacher.shelf)
            .map_err(|error| teacher.fault(file, &error))?;

        let warn = |text| eprintln!("parlour: {}", teacher.words.text(&text));
        if let Some(warning) = plan.warning(|it| teacher.words.text(it)) {
            warn(warning);
        }
        let folder = made.destination.folder.display().to_string();
        if let Some(error) = made.unreachable {
            warn(tr!(
                "lesson-folder-unreachable",
                folder = &folder,
                cause = error.0
            ));
        }
        let questions: usize = plan
            .games
            .iter()
            .map(|it| it.part.kit.questions.len())
            .sum();
        let class = match &plan.class[..] {
            [] => "each types their name".into(),
            [only] => only.clone(),
            [first, .., last] => format!("{}, from {first} to {last}", plan.class.len()),
        };
        print(format!(
            "Wrote {}\nQuestions: {questions}\nPupils: {class}\nHand-ins go to {folder}\n",
            file.display()
        ))
    }
}

/// `--results class/in` with `class/a.lesson` is meant as a shell completes it, and so is `in`.
fn from_lesson(folder: String, lesson: &Path) -> String {
    let within = lesson
        .parent()
        .and_then(|it| Path::new(&folder).strip_prefix(it).ok());
    match within.filter(|_| Path::new(&folder).is_relative()) {
        Some(rest) if rest.as_os_str().is_empty() => ".".into(),
        Some(rest) => rest.to_string_lossy().into(),
        None => folder,
    }
}
