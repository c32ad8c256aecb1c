//! Code Maze: walk a hedge maze against the clock, and earn hints by answering quiz questions.

mod input;
mod rules;
mod score;
#[cfg(test)]
mod tests;
mod view;

use input::Ui;
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Kind;
use rules::{Action, CodeMaze, Heroine, Level, Pace, Stage};

impl Game for CodeMaze {
    type Action = Action;
    type Ui = Ui;

    /// Version 1 knew three kinds of question, and marked them itself.
    const STATE_VERSION: u32 = 2;

    fn manifest() -> Manifest {
        let heroines =
            Heroine::ALL.map(|heroine| Choice::new(heroine.key()).image(Image::art(heroine.key())));
        let hall_of_fame = Ranking::by_score(3)
            .title(tr!("hall-of-fame"))
            .clock_column("seconds", tr!("time"))
            .column("right", tr!("right"))
            .column("wrong", tr!("wrong"))
            .column("score", tr!("score"));
        Manifest::new("code-maze", env!("CARGO_PKG_VERSION"))
            .option(GameOption::choice("heroine", heroines).cosmetic())
            .option(GameOption::levels::<Level>("difficulty", "difficulty"))
            .option(GameOption::quizzes("packs", "programming").kinds(Kind::SCORED))
            .option(GameOption::switch("timed-answers"))
            .table::<Pace>("pace")
            .ranking(hall_of_fame)
            .control(tr!("keys-walk"), tr!("control-walk"))
            .control(tr!("keys-click"), tr!("control-click"))
            .control("1–8", tr!("control-choose"))
            .control("Enter", tr!("control-continue"))
            .save_extension("lbr")
            .timed()
            .no_undo()
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let difficulty = setup.option("difficulty");
        let level: Level = host.level("difficulty", difficulty)?;
        let pace = host.table("pace")?;
        host.rank_by_script(score::SCRIPT)?;
        let questions =
            host.questions_of(Kind::SCORED, setup, "packs", difficulty, level.questions)?;
        if questions.is_empty() {
            return Err(tr!("no-questions").into());
        }
        let heroine = Heroine::ALL
            .into_iter()
            .find(|heroine| heroine.key() == setup.option("heroine"));
        Ok(Self::new(
            setup.seed,
            heroine.unwrap_or_default(),
            level,
            pace,
            questions,
            setup.parse("timed-answers")?,
        ))
    }

    fn input(&self, ui: &mut Ui, event: &Event, cx: &mut Context) -> Result<Option<Action>> {
        input::action(self, ui, event, cx)
    }

    fn apply(&mut self, action: Action) -> Change {
        self.act(action)
    }

    fn view(&self, ui: &Ui, view: &View) -> Scene {
        view::scene(self, ui, view)
    }

    fn timer(&self, _: &Ui) -> Option<Duration> {
        self.next_moment()
    }

    fn outcome(&self) -> Option<Outcome> {
        let played = self.clock.played();
        let outcome = match self.stage {
            Stage::Won { score } => Outcome::won()
                .title(tr!("won"))
                .line(tr!(
                    "won-line",
                    time = clock(played),
                    score = score.to_string()
                ))
                .score(score),
            Stage::Lost if self.level.time_limit() <= played => {
                Outcome::lost().title(tr!("lost-time"))
            }
            Stage::Lost => Outcome::lost().title(tr!("lost-questions")),
            _ => return None,
        };
        let answers = self
            .quiz
            .answered()
            .map(|turn| Answer::marked(turn.question, &turn.response().unwrap_or_default()));
        Some(
            outcome
                .measure("seconds", played.as_secs() as i64)
                .measure("right", self.quiz.right() as i64)
                .measure("wrong", self.quiz.wrong() as i64)
                .answers(answers),
        )
    }

    fn try_script(name: &str, host: &Host) -> Result<()> {
        match name {
            score::SCRIPT => score::try_script(host),
            _ => Ok(()),
        }
    }

    fn migrate(old: OldState) -> Result<Self> {
        old.read()
    }

    fn validate(&self) -> Result<()> {
        if self.is_sound() {
            Ok(())
        } else {
            Err(tr!("damaged").into())
        }
    }
}

export_game!(CodeMaze);
