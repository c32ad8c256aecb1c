//! Quiz: a pack as a test, as practice, or on a projector for teams.

mod input;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use input::Ui;
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::{Deck, Kind, Question};
use rules::{Action, Feedback, Paper, Quiz, Show, Sitting, TEAMS};

impl Game for Quiz {
    type Action = Action;
    type Ui = Ui;

    fn manifest() -> Manifest {
        let about = |key: &'static str| {
            move |value: &str| Choice::new(value).about(tr!(format!("{key}-{value}-about")))
        };
        let packs = GameOption::quizzes("packs", "").starts_as("basics");
        let ranking = Ranking::by_high_score(10)
            .column("right", tr!("right"))
            .clock_column("seconds", tr!("time"));
        let options = [
            GameOption::choice("mode", ["test", "practice", "projector"].map(about("mode"))),
            packs
                .kinds(&all_kinds())
                .practised_if("mode", "practice")
                .sealable_if("mode", "test"),
            GameOption::number("count", 1..=1000).or_word("all"),
            GameOption::choice("order", ["shuffled", "fixed"])
                .only_if("mode", &["test", "projector"]),
            GameOption::choice("feedback", ["at-once", "at-end"].map(about("feedback")))
                .only_if("mode", &["test"]),
            GameOption::number("minutes", 1..=240)
                .or_word("none")
                .only_if("mode", &["test"]),
            GameOption::number("teams", 2..=TEAMS as i64)
                .starts_as(4)
                .only_if("mode", &["projector"]),
        ];
        let manifest = Manifest::new("quiz", env!("CARGO_PKG_VERSION"))
            .ranking(ranking)
            .control("1–8", tr!("control-digits"))
            .control("Enter", tr!("control-enter"))
            .control("Page Down", tr!("control-page-down"))
            .control("Page Up", tr!("control-page-up"))
            .no_undo();
        options.into_iter().fold(manifest, Manifest::option)
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        let deck = deal(setup, host)?;
        let feedback = match setup.option("feedback") {
            "at-end" => Feedback::AtEnd,
            _ => Feedback::AtOnce,
        };
        let limit = setup.parse("minutes").ok().map(Duration::from_mins);
        let sitting = match setup.option("mode") {
            "projector" => Sitting::Show(Show::new(deck.len(), setup.parse("teams")?)),
            "practice" => Sitting::Paper(Paper::practice(deck.len())),
            _ if setup.sealed => Sitting::Paper(Paper::sealed(deck.len(), limit)),
            _ => Sitting::Paper(Paper::test(deck.len(), feedback, limit)),
        };
        Ok(Self {
            deck,
            seed: setup.seed,
            sitting,
        })
    }

    fn input(&self, ui: &mut Ui, event: &Event, cx: &mut Context) -> Result<Option<Action>> {
        Ok(ui.handle(self, event, cx.now))
    }

    fn apply(&mut self, action: Action) -> Change {
        self.act(action)
    }

    fn view(&self, ui: &Ui, view: &View) -> Scene {
        view::scene(self, ui, view)
    }

    /// Each second of a test that has a limit.
    fn timer(&self, ui: &Ui) -> Option<Duration> {
        let Sitting::Paper(paper) = &self.sitting else {
            return None;
        };
        Some(paper.limit?.min(Duration::from_secs(ui.now.as_secs() + 1)))
    }

    fn outcome(&self) -> Option<Outcome> {
        match &self.sitting {
            Sitting::Paper(paper) => paper_outcome(paper, &self.deck),
            Sitting::Show(show) => show_outcome(show),
        }
    }

    fn validate(&self) -> Result<()> {
        match self.is_sound() {
            true => Ok(()),
            false => Err(tr!("damaged").into()),
        }
    }
}

fn all_kinds() -> Vec<Kind> {
    [Kind::SCORED, &[Kind::Card]].concat()
}

fn deal(setup: &Setup, host: &Host) -> Result<Vec<Question>> {
    // Nobody can mark their own card in a test.
    let is_test = setup.option("mode") == "test";
    let mut deck = match is_test {
        true => Deck::of(Kind::SCORED),
        false => Deck::of(&all_kinds()),
    };
    if let Ok(count) = setup.parse("count") {
        deck = deck.at_most(count);
    }
    if setup.option("order") == "fixed" {
        deck = deck.as_written();
    }
    let questions = host.deck(setup, "packs", deck)?;
    if !questions.is_empty() {
        return Ok(questions);
    }
    let cards = host.deck(setup, "packs", Deck::of(&[Kind::Card]).at_most(1))?;
    Err(tr!(if cards.is_empty() {
        "no-questions"
    } else {
        "only-cards"
    })
    .into())
}

fn paper_outcome(paper: &Paper, deck: &[Question]) -> Option<Outcome> {
    let time = paper.ended?;
    let answer = |number| Answer::marked(&deck[number], &paper.response(number));
    if paper.is_sealed {
        let outcome = Outcome::won().title(tr!("end-sealed")).ranked(false);
        return Some(outcome.answers((0..deck.len()).map(answer)));
    }
    let right = paper.right();
    let outcome = match paper.is_practice || 2 * right >= deck.len() {
        true => Outcome::won(),
        false => Outcome::lost(),
    };
    let outcome = match paper.limit == Some(time) {
        true => outcome.line(tr!("end-out-of-time")),
        false => outcome,
    };
    let outcome = match (paper.is_practice, right == deck.len()) {
        (true, true) => outcome.line(tr!("end-practised-all")),
        (true, false) => outcome.line(tr!("end-practised")),
        (false, _) => outcome,
    };
    let outcome = outcome
        .title(tr!("end-score", right = right, count = deck.len()))
        .score(right as i64)
        .measure("right", right as i64)
        .measure("asked", deck.len() as i64)
        .measure("seconds", time.as_secs() as i64);
    Some(
        outcome
            .answers((0..deck.len()).map(answer))
            .ranked(!paper.is_practice && right > 0),
    )
}

fn show_outcome(show: &Show) -> Option<Outcome> {
    let standings = show.is_over().then(|| show.standings())?;
    let title = match standings[1].place {
        1 => tr!("end-tie"),
        _ => tr!("end-team", team = view::team_name(standings[0].team)),
    };
    let points = standings.iter().fold(Outcome::won(), |outcome, it| {
        outcome.measure(&format!("team-{}", it.team + 1), it.points as i64)
    });
    Some(points.title(title).ranked(false))
}

export_game!(Quiz);
