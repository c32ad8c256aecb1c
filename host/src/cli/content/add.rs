//! `parlour content add`.

use super::{counted, fault, game_ids, questions, reading, visible};
use crate::cli::{Outcome, confirm, print};
use parlour_content::library::{Added, Columns, Error, OnConflict, Progress, Scope, Survey};
use parlour_games::checks;
use parlour_plugin::{Installed, Runners};
use parlour_protocol::wire::Problem;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// How files are to be added.
pub struct Adding<'a> {
    pub runners: &'a Runners,
    pub installed: &'a Installed,
    pub columns: Option<&'a Columns>,
    pub keep_both: bool,
    pub yes: bool,
}

impl Adding<'_> {
    pub fn run(&self, paths: &[PathBuf]) -> Outcome {
        let refusals = paths.iter().filter_map(|path| self.add(path).err());
        let refusals: Vec<_> = refusals.collect();
        if refusals.is_empty() {
            Ok(ExitCode::SUCCESS)
        } else {
            Err(refusals.join("\nparlour: "))
        }
    }

    fn add(&self, path: &Path) -> Outcome {
        let content = self.runners.content();
        let refused = |error: Error| fault(path, &error);
        let progress = Progress::default();
        let scope = Scope {
            games: &game_ids(self.installed),
            limit: 0,
            columns: self.columns,
        };
        let mut survey = content.survey(path, scope, &progress).map_err(refused)?;
        let usable = survey.keep_usable(content);
        if usable.is_ok() || survey.skipped.len() > 1 {
            say_skipped(&survey.skipped);
        }
        usable.map_err(refused)?;
        let added = content
            .add(&survey, self.on_conflict(&survey)?, &progress)
            .map_err(|error| fault(content.layers.user(), &error))?;
        if let Some(((file, error), others)) = added.left_out.split_last()
            && added.left_out.len() == survey.placed().count()
        {
            say_skipped(others);
            return Err(fault(file, error));
        }
        say_skipped(&added.left_out);
        self.say_faults(&survey, &added);
        print(visible(&self.report(&survey, &added)))
    }

    fn on_conflict(&self, survey: &Survey) -> Result<OnConflict, String> {
        if self.keep_both {
            return Ok(OnConflict::KeepBoth);
        }
        if let [first, more @ ..] = &self.runners.content().conflicts(survey)[..] {
            let others = if more.is_empty() {
                String::new()
            } else {
                format!(" and {}", counted(more.len(), "other file"))
            };
            let question = format!("Replace {}{others} in your content?", first.display());
            confirm(&visible(&question), self.yes)?;
        }
        Ok(OnConflict::Replace)
    }

    /// What `content check` would have said of the files that are now in the content.
    fn say_faults(&self, survey: &Survey, added: &Added) {
        for (file, error) in survey.renamed() {
            eprintln!("note: {}", fault(file, error));
        }
        for quiz in &survey.quizzes {
            for error in &quiz.contents.skipped {
                eprintln!("skipped {}", fault(&quiz.placed.file, error));
            }
            if let Some(error) = &quiz.contents.fault {
                eprintln!("fault: {}", fault(&quiz.placed.file, error));
            }
            for error in &quiz.contents.warnings {
                eprintln!("note: {}", fault(&quiz.placed.file, error));
            }
        }
        let plugins = &self.installed.plugins;
        for problem in
            checks::problems_in::<parlour_ui::Theme>(&added.settings, self.runners, plugins)
        {
            let kind = if problem.warning { "note" } else { "fault" };
            let problem = Problem {
                file: self.short(problem.file.as_ref()),
                ..problem
            };
            eprintln!("{kind}: {}", visible(&problem.to_string()));
        }
    }

    fn short(&self, path: &Path) -> String {
        let within = path.strip_prefix(self.runners.content().layers.user());
        within.unwrap_or(path).display().to_string()
    }

    fn report(&self, survey: &Survey, added: &Added) -> String {
        // Someone who asks to keep both expects a second copy, and must hear that there is none.
        let verb = |to: &Path| match self.keep_both && added.unchanged.contains(to) {
            true => "You already have",
            false => "Added",
        };
        let mut report = String::new();
        for (quiz, to) in survey.quizzes.iter().zip(&added.quizzes) {
            let count = questions(quiz.contents.count);
            report += &format!("{} {}: {count}\n", verb(to), self.short(to));
            report.extend(reading(&quiz.contents).map(|sentence| format!("  {sentence}\n")));
            if let count @ 1.. = quiz.contents.web_pictures.len() {
                let pictures = counted(count, "picture");
                report +=
                    &format!("  `parlour content fetch` downloads its {pictures} from the web.\n");
            }
        }
        let category = |to: &Path| -> PathBuf {
            let to = PathBuf::from(self.short(to));
            to.parent().unwrap_or(&to).iter().take(2).collect()
        };
        let (pictures, descriptions) = added.pictures.split_at(survey.pictures.len());
        for pictures in pictures.chunk_by(|a, b| category(a) == category(b)) {
            let folder = category(&pictures[0]);
            let is_old = |to: &&PathBuf| self.keep_both && added.unchanged.contains(*to);
            let old = pictures.iter().filter(is_old).count();
            if let new @ 1.. = pictures.len() - old {
                report += &format!(
                    "Added {} to {}\n",
                    counted(new, "picture"),
                    folder.display()
                );
            }
            if old > 0 {
                let old = counted(old, "picture");
                report += &format!("You already have {old} in {}\n", folder.display());
            }
        }
        for to in descriptions.iter().chain(&added.settings) {
            report += &format!("{} {}\n", verb(to), self.short(to));
        }
        report
    }
}

fn say_skipped(files: &[(PathBuf, Error)]) {
    for (file, error) in files {
        eprintln!("skipped {}", fault(file, error));
    }
}
