//! `parlour content check`: reads a file, folder or zip as the games would, and changes nothing.

use super::{counted, fault, game_ids, questions, reading, visible};
use crate::cli::{Installation, Outcome, print, require_pin};
use parlour_content::library::{Cause, Columns, Error, Placed, Progress, Quiz, Scope, Survey};
use parlour_content::{Content, PackContents, PictureSource, THUMBNAIL_SIDE, problem};
use parlour_games::school::leads_into;
use parlour_import::picture;
use parlour_import::quiz::Listed;
use parlour_platform::Folders;
use parlour_plugin::Runners;
use parlour_protocol::quiz::{Question, Task};
use parlour_protocol::wire::Problem;
use serde::Serialize;
use std::path::{Path, PathBuf};

/// How many questions of each pack are shown without `--json`.
const SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// A file, folder or zip
    path: PathBuf,
    /// Print every question or picture, as JSON
    #[arg(long)]
    json: bool,
    /// Write each picture, upright, as DIR/<file>.png
    #[arg(long, value_name = "DIR")]
    thumbnails: Option<PathBuf>,
    /// How to read a sheet, such as prompt=C,choices=D:F,answer=B,first=0
    #[arg(long, value_name = "READING")]
    columns: Option<Columns>,
}

#[derive(Default, Serialize)]
struct Report<'a> {
    /// `quiz`, `pictures`, `settings`, or `mixed` for more than one of them.
    kind: &'a str,
    /// A sentence on how the quiz was read; for a folder, a line for each quiz after its name.
    reading: String,
    questions: Vec<Listed<'a>>,
    pictures: Vec<Seen>,
    /// The tables, scripts and translations that have no fault.
    settings: Vec<String>,
    skipped: Vec<Fault>,
    warnings: Vec<Fault>,
}

#[derive(Serialize)]
struct Seen {
    file: String,
    width: u32,
    height: u32,
}

#[derive(Serialize)]
struct Fault {
    file: String,
    line: Option<u32>,
    reason: String,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self {
            reason: parlour_content::problem_text(&problem).to_string(),
            file: problem.file,
            line: problem.line,
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let line = self
            .line
            .map(|line| format!(", line {line}"))
            .unwrap_or_default();
        write!(f, "{}{line}: {}", self.file, self.reason)
    }
}

pub fn run(args: &Args, installation: &Installation, runners: &Runners) -> Outcome {
    let content = runners.content();
    // It prints the keys, which for an installed pack are the teacher's to see.
    let overlaps = |root| leads_into(&args.path, root) || leads_into(root, &args.path);
    if content.layers.roots().any(|(_, root)| overlaps(root)) {
        require_pin()?;
    }
    // Only a path under `games/` needs to know the games, and finding them may start runners.
    let under_games =
        std::path::absolute(&args.path).is_ok_and(|path| path.iter().any(|name| name == "games"));
    let games = if under_games {
        game_ids(&installation.games(runners))
    } else {
        Vec::new()
    };
    let scope = Scope {
        games: &games,
        limit: if args.json { usize::MAX } else { SHOWN },
        columns: args.columns.as_ref(),
    };
    let survey = content.survey(&args.path, scope, &Progress::default());
    let mut report = Report::default();
    let mut text = String::new();
    let usable = match &survey {
        Ok(survey) => {
            report.skipped.extend(
                survey
                    .skipped
                    .iter()
                    .map(|(file, error)| problem(file, error).into()),
            );
            for (file, error) in survey.renamed() {
                report.warnings.push(problem(file, error).into());
            }
            survey
                .quizzes
                .iter()
                .for_each(|quiz| report.add_quiz(quiz, survey.is_single(), &mut text));
            report.add_pictures(survey, content, args.thumbnails.as_deref(), &mut text)?;
            let described = report.add_categories(survey, content, &mut text);
            report.add_settings(survey, installation, runners, &mut text)?;
            let has_questions = survey
                .quizzes
                .iter()
                .any(|quiz| quiz.contents.why_empty.is_none() && quiz.contents.fault.is_none());
            has_questions || described || !report.pictures.is_empty() || !report.settings.is_empty()
        }
        Err(error) => {
            report.skipped.push(problem(&args.path, error).into());
            false
        }
    };
    report.kind = kind(&args.path, survey.as_ref().ok());
    let refusal = (!usable).then(|| refusal(&args.path, survey.as_ref().ok(), &report));
    let printed = if args.json {
        print(serde_json::to_string(&report).map_err(|error| error.to_string())? + "\n")
    } else {
        let repeated = !usable && report.skipped.len() == 1;
        text.extend(
            report
                .skipped
                .iter()
                .filter(|_| !repeated)
                .map(|fault| format!("skipped {fault}\n")),
        );
        text.extend(
            report
                .warnings
                .iter()
                .map(|fault| format!("note: {fault}\n")),
        );
        print(visible(&text))
    };
    refusal.map_or(printed, Err)
}

fn kind(path: &Path, survey: Option<&Survey>) -> &'static str {
    let looks_like_pictures = || path.is_dir() || picture::is_picture_name(&path.to_string_lossy());
    let has = |it: &Survey| {
        (
            !it.quizzes.is_empty(),
            it.pictures.len() + it.categories.len() > 0,
            !it.settings.is_empty(),
        )
    };
    match survey.map(has).unwrap_or_default() {
        (false, false, false) if looks_like_pictures() => "pictures",
        (_, false, false) => "quiz",
        (false, true, false) => "pictures",
        (false, false, true) => "settings",
        _ => "mixed",
    }
}

fn refusal(path: &Path, survey: Option<&Survey>, report: &Report) -> String {
    match (
        survey.map_or(&[][..], |survey| &survey.quizzes),
        &report.skipped[..],
    ) {
        (
            [
                Quiz {
                    placed,
                    contents:
                        PackContents {
                            why_empty: Some(why),
                            ..
                        },
                    ..
                },
            ],
            _,
        ) => {
            format!("no question can be asked: {}", fault(&placed.file, why))
        }
        (_, [only]) => visible(&only.to_string()),
        (_, [first, ..]) if survey.is_some_and(Survey::is_single) => visible(&first.to_string()),
        _ => fault(path, &Cause::NothingUsable.into()),
    }
}

/// The right answer, and any wrong choices.
fn key(question: &Question) -> String {
    let right = match &question.task {
        Task::One => question.correct.join(" | "),
        Task::Several => question.correct.join(" + "),
        Task::Card => format!("{}  (a card)", question.key_line()),
        _ => question.key_line(),
    };
    let wrong = question
        .choices
        .iter()
        .filter(|choice| !question.correct.contains(choice));
    match wrong.cloned().collect::<Vec<_>>().join(" | ") {
        wrong if wrong.is_empty() => right,
        wrong => format!("{right}  (not {wrong})"),
    }
}

impl<'a> Report<'a> {
    fn add_quiz(
        &mut self,
        Quiz {
            placed, contents, ..
        }: &'a Quiz,
        is_alone: bool,
        text: &mut String,
    ) {
        *text += &format!(
            "{}: {}, {}\n",
            placed.file.display(),
            contents.format,
            questions(contents.count)
        );
        if let Some(sentence) = reading(contents) {
            *text += &format!("  {sentence}\n");
            self.reading += &if is_alone {
                sentence
            } else {
                format!("{}: {sentence}\n", placed.file.display())
            };
        }
        for question in contents.questions.iter().take(SHOWN) {
            let prompt = question.plain_text().replace('\n', "\n  ");
            *text += &format!(
                "  {prompt}\n    → {}\n",
                key(question).replace('\n', "\n      ")
            );
        }
        if let Some(more @ 1..) = contents.count.map(|count| count.saturating_sub(SHOWN)) {
            *text += &format!("  … and {more} more\n");
        }
        self.questions
            .extend(contents.questions.iter().map(Listed::from));
        self.skipped.extend(
            contents
                .skipped
                .iter()
                .chain(&contents.fault)
                .map(|error| problem(&placed.file, error).into()),
        );
        self.warnings.extend(
            contents
                .warnings
                .iter()
                .map(|error| problem(&placed.file, error).into()),
        );
    }

    fn add_pictures(
        &mut self,
        survey: &Survey,
        content: &Content,
        thumbnails: Option<&Path>,
        text: &mut String,
    ) -> Result<(), String> {
        let side = if thumbnails.is_some() {
            THUMBNAIL_SIDE
        } else {
            16
        };
        let decode = |placed: &Placed| {
            content
                .decoder
                .png(PictureSource::File(survey.path(&placed.file)), side)
        };
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4));
        for batch in survey.pictures.chunks(cores) {
            let decoded: Vec<_> = std::thread::scope(|scope| {
                let threads: Vec<_> = batch
                    .iter()
                    .map(|placed| scope.spawn(|| decode(placed)))
                    .collect();
                threads
                    .into_iter()
                    .map(|thread| thread.join().unwrap_or(Err(Cause::NotAPicture.into())))
                    .collect()
            });
            for (Placed { file, .. }, decoded) in batch.iter().zip(decoded) {
                let Ok(scaled) =
                    decoded.map_err(|error| self.skipped.push(problem(file, &error).into()))
                else {
                    continue;
                };
                if let Some(to) =
                    thumbnails.map(|folder| folder.join(file).with_added_extension("png"))
                {
                    let written = parlour_platform::write_cache(&to, &scaled.bytes);
                    written.map_err(|error| fault(&to, &Error::unwritable(error)))?;
                }
                let (width, height) = scaled.original;
                *text += &format!("{}: {width}×{height}\n", file.display());
                self.pictures.push(Seen {
                    file: file.display().to_string(),
                    width,
                    height,
                });
            }
        }
        Ok(())
    }

    /// True if a category has something to show or to download.
    fn add_categories(&mut self, survey: &Survey, content: &Content, text: &mut String) -> bool {
        let mut usable = false;
        for Placed { file, .. } in &survey.categories {
            let Ok(category) = content.decoder.category(&survey.path(file)) else {
                continue;
            };
            let absent = category
                .pictures
                .iter()
                .filter(|it| !survey.path(file).with_file_name(&it.file).exists());
            let (remote, missing): (Vec<_>, Vec<_>) =
                absent.partition(|listed| listed.remote.is_some());
            *text += &format!(
                "{}: {} to download\n",
                file.display(),
                counted(remote.len(), "picture")
            );
            usable |= category.pictures.len() > missing.len()
                || (survey.is_single() && category.title.is_some());
            let missing = missing
                .into_iter()
                .map(|listed| Error::quoting(Cause::Missing, &listed.file));
            self.skipped.extend(
                category
                    .skipped
                    .iter()
                    .cloned()
                    .chain(missing)
                    .map(|it| problem(file, &it).into()),
            );
        }
        usable
    }

    /// Lays the files over the bundled ones in a scratch home, and asks their games what they think.
    fn add_settings(
        &mut self,
        survey: &Survey,
        installation: &Installation,
        runners: &Runners,
        text: &mut String,
    ) -> Result<(), String> {
        if survey.settings.is_empty() {
            return Ok(());
        }
        let home = tempfile::tempdir()
            .map_err(|error| format!("cannot make a scratch folder: {error}"))?;
        let folders = Folders::at(home.path()).with_cache(installation.folders.cache());
        for Placed { file, to } in &survey.settings {
            let bytes = parlour_import::paths::read(&survey.path(file), picture::MAX_BYTES);
            let copied = bytes.and_then(|bytes| {
                Ok(parlour_platform::write_cache(
                    &folders.content().join(to),
                    &bytes,
                )?)
            });
            copied.map_err(|error| fault(file, &error))?;
        }
        let scratch = Runners::new(&folders, &installation.bundle.content);
        let problems = parlour_games::checks::settings_problems::<parlour_ui::Theme>(
            &scratch,
            &installation.games(runners).plugins,
        );
        for Placed { file, to } in &survey.settings {
            let name = file.display().to_string();
            let copy = folders.content().join(to);
            let own = problems
                .iter()
                .filter(|problem| copy.starts_with(&problem.file));
            let (warnings, errors): (Vec<_>, Vec<_>) = own.partition(|problem| problem.warning);
            if errors.is_empty() {
                *text += &format!("{name}: no faults\n");
                self.settings.push(name.clone());
            }
            let named = |problem: &Problem| Fault {
                file: name.clone(),
                ..problem.clone().into()
            };
            self.skipped.extend(errors.into_iter().map(named));
            self.warnings.extend(warnings.into_iter().map(named));
        }
        Ok(())
    }
}
