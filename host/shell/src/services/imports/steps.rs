//! The steps of one addition, which run off the window's thread.

use parlour_content::library::{
    Added, Cause, Columns, Error, OnConflict, Progress, Scope, Survey, Unsure,
};
use parlour_games::checks;
use parlour_plugin::{Installed, Runners};
use parlour_protocol::wire::Problem;
use std::path::PathBuf;
use std::sync::Arc;

/// What the user has said of each unsure file of a survey: its reading, or that it is left out.
pub(super) type Answers = Vec<(PathBuf, Option<Columns>)>;

pub(super) struct Conflict {
    pub path: PathBuf,
    pub survey: Box<Survey>,
    pub files: Vec<PathBuf>,
    pub answer: Option<OnConflict>,
}

/// Where an addition has got to.
pub(super) enum Step {
    Settle(PathBuf, Box<Survey>, Vec<Unsure>),
    Ask(Conflict),
    /// With the faults of the tables, scripts and translations that were added.
    Done(Added, Box<Survey>, Vec<Problem>),
    Refused(PathBuf, Error),
}

/// One file, folder or zip on its way in.
pub(super) struct Addition {
    pub path: PathBuf,
    pub runners: Runners,
    pub installed: Arc<Installed>,
    /// Whether the user has said so already.
    pub keep_both: bool,
}

impl Addition {
    pub fn survey(self, progress: &Progress) -> Step {
        let content = self.runners.content();
        let plugins = self.installed.plugins.iter();
        let games: Vec<_> = plugins.map(|it| it.manifest.id.to_string()).collect();
        let scope = Scope {
            games: &games,
            ..Scope::default()
        };
        let surveyed = content
            .survey(&self.path, scope, progress)
            .and_then(|mut survey| Ok((survey.unsure(content, progress)?, Box::new(survey))));
        match surveyed {
            Ok((unsure, survey)) if unsure.is_empty() => self.place(survey, progress),
            Ok((unsure, survey)) => Step::Settle(self.path, survey, unsure),
            Err(error) => Step::Refused(self.path, error),
        }
    }

    pub fn settle(self, mut survey: Box<Survey>, answers: Answers, progress: &Progress) -> Step {
        for (file, columns) in &answers {
            if let Err(error) = progress.go_on() {
                return Step::Refused(self.path, error);
            }
            survey.settle(self.runners.content(), file, columns.as_ref());
        }
        let is_declined = answers.iter().all(|(_, columns)| columns.is_none());
        if is_declined && survey.placed().next().is_none() {
            return Step::Refused(self.path, Cause::Cancelled.into());
        }
        self.place(survey, progress)
    }

    fn place(self, mut survey: Box<Survey>, progress: &Progress) -> Step {
        let content = self.runners.content();
        if let Err(error) = survey.keep_usable(content) {
            return Step::Refused(self.path, error);
        }
        let files = content.conflicts(&survey);
        if files.is_empty() || self.keep_both {
            return self.copy(survey, OnConflict::KeepBoth, progress);
        }
        Step::Ask(Conflict {
            path: self.path,
            survey,
            files,
            answer: None,
        })
    }

    pub fn copy(self, survey: Box<Survey>, answer: OnConflict, progress: &Progress) -> Step {
        match self.runners.content().add(&survey, answer, progress) {
            Ok(added) => {
                let problems = checks::problems_in::<parlour_ui::Theme>(
                    &added.settings,
                    &self.runners,
                    &self.installed.plugins,
                );
                Step::Done(added, survey, problems)
            }
            Err(error) => Step::Refused(self.path, error),
        }
    }
}
