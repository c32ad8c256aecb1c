//! Lessons with no game running: a test stands in for the session.

mod files;
mod handing_in;
mod marking;

use crate::pupil::{Desk, Outbox, Turn};
use crate::teacher::{Markbook, Plan, Prepared, Shelf};
use crate::{Lesson, Part, Seal};
use parlour_content::{Kit, KitQuestion};
use parlour_platform::{Folders, Tasks};
use parlour_play::{Beginning, Saver};
use parlour_plugin::Runners;
use parlour_protocol::quiz::{Provenance, Question, Response};
use parlour_protocol::wire::State;
use parlour_protocol::{Answer, Outcome};
use parlour_store::{Header, Journal, Occupant};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// The key of question `number` is `key<number>`.
fn typed(count: usize) -> Vec<Question> {
    let question = |it| {
        Question::new(
            format!("Question {it}?"),
            Vec::new(),
            vec![format!("key{it}")],
        )
    };
    (0..count).map(question).collect()
}

fn game(questions: Vec<Question>) -> Arc<Prepared> {
    let item = |question| KitQuestion {
        question,
        draw: String::new(),
    };
    Arc::new(Prepared {
        part: Part {
            game: "test".into(),
            title: "Test".into(),
            seed: 1,
            options: Default::default(),
            others: Vec::new(),
            seal: Seal::Possible,
            kit: Kit {
                questions: questions.into_iter().map(item).collect(),
                is_deck: true,
                ..Kit::default()
            },
        },
        packs: Vec::new(),
        common_packs: Vec::new(),
        earlier: None,
        problems: Vec::new(),
        pictures: Default::default(),
    })
}

fn plan(class: &[&str], questions: usize) -> Plan {
    Plan {
        class: class.iter().map(|it| it.to_string()).collect(),
        games: vec![game(typed(questions))],
        ..Plan::default()
    }
}

/// A teacher's home, and a shared drive with a lesson on it.
struct School {
    root: TempDir,
    file: PathBuf,
    lesson: Arc<Lesson>,
}

impl School {
    fn new(plan: &Plan) -> Self {
        let root = tempfile::tempdir().unwrap();
        let file = root.path().join("share/test.lesson");
        let made = plan.make(&file, &shelf(&root.path().join("teacher")));
        Self {
            lesson: Arc::new(made.unwrap().lesson),
            root,
            file,
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn results(&self) -> PathBuf {
        self.path("share/test-results")
    }

    fn hand_ins(&self) -> Vec<PathBuf> {
        let entries = self.results().read_dir().into_iter().flatten();
        entries.map(|it| it.unwrap().path()).collect()
    }

    /// Starts the program there, and opens the lesson.
    fn computer(&self, name: &str) -> Computer {
        Computer::open(&self.path(name), &self.file)
    }

    fn markbook(&self) -> Markbook {
        let shelf = shelf(&self.path("teacher"));
        let mut book = Markbook::open(self.lesson.clone(), None, &shelf).unwrap();
        book.look();
        book
    }
}

fn shelf(home: &Path) -> Shelf {
    Shelf::new(&Folders::at(home))
}

struct Computer {
    desk: Desk,
    outbox: Outbox,
    runners: Runners,
}

impl Computer {
    fn open(home: &Path, lesson: &Path) -> Self {
        let folders = Folders::at(home).with_cache(home.with_extension("cache"));
        let outbox = Outbox::new(&folders);
        Self {
            desk: Desk::open(lesson, &folders, &outbox).unwrap(),
            runners: Runners::new(&folders, home),
            outbox,
        }
    }

    fn sit(&self, pupil: &str) -> crate::Result<Sitting> {
        let tasks = Tasks::new(Arc::new(|| {}));
        let turn = self.desk.sit(pupil, false, &self.runners, &tasks)?;
        let (journal, saver) = match turn.beginning() {
            Beginning::Continued(journal, saver) => (*journal, saver),
            Beginning::New(_, deal, saver) => {
                let seats: Vec<Occupant> = deal.seats;
                let header = Header {
                    seats,
                    ..Header::new("test".into(), deal.seed)
                };
                (Journal::new(header, &State::default()), saver.unwrap())
            }
        };
        Ok(Sitting {
            turn,
            journal,
            saver,
        })
    }

    /// Answers the first questions so, and hands in.
    fn play(&self, pupil: &str, answers: &[&str]) {
        let mut sitting = self.sit(pupil).unwrap();
        for (place, text) in answers.iter().enumerate() {
            sitting.answer(place, text, false);
        }
        sitting.end();
        self.outbox.deliver();
    }
}

struct Sitting {
    turn: Turn,
    journal: Journal,
    saver: Box<dyn Saver>,
}

impl Sitting {
    fn answer(&mut self, place: usize, text: &str, is_provisional: bool) {
        let mut answer = Answer::marked(&Question::default(), &Response::default());
        answer.provenance = Some(Provenance {
            pack: format!("lesson#{place}").into(),
            pictures: String::new(),
        });
        self.saver.answered(&answer, &[text.into()], is_provisional);
        self.journal.running += 1000;
        self.saver.save(&self.journal, None);
    }

    fn end(mut self) {
        self.saver.save(&self.journal, Some(Outcome::won()));
        assert_eq!(self.turn.keeper.finish(), None);
    }
}

/// Each row's name, right answers and questions.
fn marks(book: &Markbook) -> Vec<(String, usize, usize)> {
    let rows = book.report().rows.into_iter();
    rows.map(|row| (row.name.clone(), row.total().0, row.total().1))
        .collect()
}

fn cause<T>(result: crate::Result<T>) -> String {
    result.err().expect("a refusal").0.to_string()
}
