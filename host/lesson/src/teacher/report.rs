//! The class report: every answer marked afresh, by the key and the teacher's corrections.

use super::corrections::{Corrections, Place};
use crate::{Error, GameResult, Lesson, Work};
use parlour_protocol::quiz::{Question, Task};
use parlour_protocol::{Text, tr};
use parlour_quiz::mark;
use parlour_store::fold_name;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// A shorter one is not worth a note.
const LONG_PAUSE_MINUTES: u64 = 2;

/// A lesson's marks at one moment.
pub struct Report {
    /// The lesson.
    pub lesson: Arc<Lesson>,
    /// One for each try, in the order of the class list.
    pub rows: Vec<Row>,
    /// Those of the class who have no row.
    pub missing: Vec<String>,
    /// Those of each game.
    pub questions: Vec<Vec<QuestionReport>>,
    /// The files and folders that gave no hand-in of this lesson, and why.
    pub left_out: Vec<(PathBuf, Error)>,
    /// The folders that are watched.
    pub folders: Vec<PathBuf>,
    pub(crate) common_packs: Vec<Vec<Text>>,
}

/// One try of one pupil.
pub struct Row {
    /// The pupil, after any move.
    pub name: String,
    /// Which of that pupil's tries it is on any computer, from 1, and how many they have.
    pub number: (usize, usize),
    /// Whether it counts.
    pub standing: Standing,
    /// What was handed in.
    pub work: Arc<Work>,
    /// One for each game of the lesson. A test that was never reached counts as left open.
    marks: Vec<Marks>,
}

/// Whether a try counts in the figures of the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It does.
    Counts,
    /// It was begun after as many as the lesson allows.
    Extra,
    /// The teacher says that it does not.
    SetAside,
}

/// One try's answers in one game.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// For each question, the answer's place among its [answers](QuestionReport::answers), if it was asked.
    pub answers: Vec<Option<usize>>,
    /// Without dropped questions.
    pub right: usize,
    /// Likewise.
    pub asked: usize,
}

/// How the class did on one question.
pub struct QuestionReport {
    /// Where it is in the lesson.
    pub place: Place,
    /// With its key, and what the teacher has added to that.
    pub question: Question,
    /// With its own key alone.
    pub as_written: Question,
    /// Whether it counts for nobody.
    pub is_dropped: bool,
    /// Among the tries that count.
    pub right: usize,
    /// Likewise.
    pub asked: usize,
    /// Each that anyone gave.
    pub answers: Vec<GivenAnswer>,
}

/// One of the answers that were given to a question.
pub struct GivenAnswer {
    /// None, where the question was left open.
    pub parts: Vec<String>,
    /// Whether it earns the mark.
    pub is_right: bool,
    /// Whether the teacher has accepted this very answer.
    pub is_accepted: bool,
    /// In how many of the tries that count.
    pub count: usize,
}

impl Row {
    /// Over all its games: how many answers were right, and how many questions were asked.
    pub fn total(&self) -> (usize, usize) {
        let add = |sum: (usize, usize), it: &Marks| (sum.0 + it.right, sum.1 + it.asked);
        self.marks.iter().fold((0, 0), add)
    }

    /// The same in one game.
    pub fn total_in(&self, part: usize) -> (usize, usize) {
        (self.marks[part].right, self.marks[part].asked)
    }

    /// Its result and marks in one game, if it has got so far.
    pub fn game(&self, part: usize) -> Option<(&GameResult, &Marks)> {
        self.work.results.get(part).zip(self.marks.get(part))
    }

    /// Its answer to a question, if that was put.
    pub fn answer_to<'a>(&self, question: &'a QuestionReport) -> Option<&'a GivenAnswer> {
        let marks = self.marks.get(question.place.part)?;
        Some(&question.answers[marks.answers[question.place.question]?])
    }

    /// How long all its games ran.
    pub fn time(&self) -> Duration {
        let times = self.work.results.iter().map(GameResult::time);
        times.fold(Duration::ZERO, Duration::saturating_add)
    }

    /// What a teacher should know of it.
    pub fn notes(&self) -> Vec<Text> {
        let results = &self.work.results;
        let (played, count) = (results.len(), self.marks.len());
        let away = results.iter().map(GameResult::time_away);
        let minutes = away
            .fold(Duration::ZERO, Duration::saturating_add)
            .as_secs()
            / 60;
        let notes = [
            match self.standing {
                Standing::SetAside => Some(tr!("report-is-set-aside")),
                Standing::Extra => Some(tr!("report-is-extra")),
                Standing::Counts => None,
            },
            (played < count).then(|| tr!("report-is-partial", played = played, count = count)),
            (results.iter().any(|it| it.verdict().is_none()))
                .then(|| tr!("report-handed-in-early")),
            (minutes >= LONG_PAUSE_MINUTES).then(|| tr!("report-was-away", minutes = minutes)),
            (self.moved_from()).map(|name| tr!("report-moved-from", name = name)),
        ];
        notes.into_iter().flatten().collect()
    }

    /// The name that it was handed in under, if it has been moved from that.
    pub fn moved_from(&self) -> Option<&str> {
        Some(&*self.work.pupil).filter(|it| fold_name(it) != fold_name(&self.name))
    }
}

impl QuestionReport {
    /// An answer on one line.
    pub fn line(&self, answer: &GivenAnswer) -> String {
        self.question.line_of(&answer.parts)
    }

    /// The answers that were given in tries that count, the commonest first.
    pub fn commonest(&self) -> Vec<&GivenAnswer> {
        let mut answers: Vec<_> = self.answers.iter().collect();
        answers.retain(|it| it.count > 0 || it.is_accepted);
        answers.sort_by_key(|it| std::cmp::Reverse(it.count));
        answers
    }

    /// Whether at least `percent` of those who were asked missed it, and anyone did.
    pub fn is_missed_by(&self, percent: usize) -> bool {
        let missed = self.asked - self.right;
        !self.is_dropped && missed > 0 && 100 * missed >= percent * self.asked
    }

    /// Marks an answer, unless the same has been `seen`, and gives its place.
    fn take(
        &mut self,
        parts: &[String],
        seen: &mut HashMap<Vec<String>, usize>,
        corrections: &Corrections,
    ) -> usize {
        let mut parts = parts.to_vec();
        if self.question.task == Task::Several {
            parts.sort();
        }
        *seen.entry(parts).or_insert_with_key(|parts| {
            let is_accepted = corrections.accepted_at(self.place).any(|it| it == parts);
            self.answers.push(GivenAnswer {
                is_right: is_accepted || mark(&self.question, parts.clone()).right,
                parts: parts.clone(),
                count: 0,
                is_accepted,
            });
            self.answers.len() - 1
        })
    }
}

impl Report {
    /// `keys` holds each game's questions with their keys.
    pub(crate) fn new(
        lesson: Arc<Lesson>,
        keys: &[Vec<Question>],
        works: Vec<Arc<Work>>,
        corrections: &Corrections,
    ) -> Self {
        let mut rows = rows(&lesson, works, corrections);
        let of_game = |(part, keys): (usize, &Vec<Question>)| {
            mark_game(
                part,
                lesson.parts[part].kit.is_deck,
                keys,
                &mut rows,
                corrections,
            )
        };
        let questions = keys.iter().enumerate().map(of_game).collect();
        let present = rows.iter().filter(|row| row.standing != Standing::SetAside);
        let present: HashSet<_> = present.map(|row| &row.name).collect();
        let missing = lesson.class.iter().filter(|name| !present.contains(name));
        Self {
            missing: missing.cloned().collect(),
            lesson,
            rows,
            questions,
            left_out: Vec::new(),
            folders: Vec::new(),
            common_packs: Vec::new(),
        }
    }

    /// Every question of every game. A question's number is its place here, from 1.
    pub fn all_questions(&self) -> impl Iterator<Item = &QuestionReport> {
        self.questions.iter().flatten()
    }

    /// The places of the games that have questions.
    pub fn games_with_questions(&self) -> impl Iterator<Item = usize> {
        (0..self.questions.len()).filter(|part| !self.questions[*part].is_empty())
    }

    /// That number.
    pub fn number_of(&self, place: Place) -> usize {
        let earlier: usize = self.questions[..place.part].iter().map(Vec::len).sum();
        earlier + place.question + 1
    }

    /// One game's questions, the hardest first. Those that were dropped or never asked come last.
    pub fn hardest(&self, part: usize) -> Vec<&QuestionReport> {
        let mut questions: Vec<_> = self.questions[part].iter().collect();
        let share = |it: &QuestionReport| (10_000 * it.right).checked_div(it.asked);
        questions.sort_by_key(|it| (it.is_dropped, share(it).unwrap_or(usize::MAX)));
        questions
    }
}

fn rows(lesson: &Lesson, works: Vec<Arc<Work>>, corrections: &Corrections) -> Vec<Row> {
    let places = lesson.class.iter().enumerate();
    let places: HashMap<_, _> = places.map(|(at, name)| (fold_name(name), at)).collect();
    let keyed = works.into_iter().map(|work| {
        let name = corrections.moved.get(&work.id).unwrap_or(&work.pupil);
        let folded = fold_name(name);
        let place = places.get(&folded).copied();
        let row = Row {
            name: place.map_or(name, |at| &lesson.class[at]).clone(),
            number: (1, 1),
            standing: Standing::SetAside,
            marks: Vec::new(),
            work,
        };
        ((place.unwrap_or(usize::MAX), folded), row)
    });
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_by(|a, b| (&a.0, a.1.work.started).cmp(&(&b.0, b.1.work.started)));
    for tries in keyed.chunk_by_mut(|a, b| a.0 == b.0) {
        let count = tries.len();
        let mut counted = 0;
        for (number, (_, row)) in (1..).zip(tries) {
            row.number = (number, count);
            if !corrections.set_aside.contains(&row.work.id) {
                counted += 1;
                row.standing = match counted <= lesson.tries {
                    true => Standing::Counts,
                    false => Standing::Extra,
                };
            }
        }
    }
    keyed.into_iter().map(|(_, row)| row).collect()
}

/// Adds their marks in this game to the rows that have it.
fn mark_game(
    part: usize,
    is_test: bool,
    keys: &[Question],
    rows: &mut [Row],
    corrections: &Corrections,
) -> Vec<QuestionReport> {
    let blank = |(question, key): (usize, &Question)| {
        let place = Place { part, question };
        QuestionReport {
            place,
            question: corrections.amended(place, key),
            as_written: key.clone(),
            is_dropped: corrections.dropped.contains(&place),
            right: 0,
            asked: 0,
            answers: Vec::new(),
        }
    };
    let mut questions: Vec<_> = keys.iter().enumerate().map(blank).collect();
    let mut seen = vec![HashMap::new(); keys.len()];
    for row in rows {
        let mut marks = Marks {
            answers: vec![None; keys.len()],
            ..Marks::default()
        };
        let Some(result) = row.work.results.get(part) else {
            marks.asked = questions
                .iter()
                .filter(|it| is_test && !it.is_dropped)
                .count();
            row.marks.push(marks);
            continue;
        };
        for (&place, parts) in &result.replies {
            let question = &mut questions[place];
            let answer = question.take(parts, &mut seen[place], corrections);
            marks.answers[place] = Some(answer);
            let right = usize::from(question.answers[answer].is_right);
            if !question.is_dropped {
                marks.asked += 1;
                marks.right += right;
            }
            if row.standing == Standing::Counts {
                question.answers[answer].count += 1;
                question.asked += 1;
                question.right += right;
            }
        }
        row.marks.push(marks);
    }
    questions
}
