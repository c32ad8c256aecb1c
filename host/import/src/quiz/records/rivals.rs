//! Picks among the candidates that a table bears out, and refuses where two are equally good.

use super::candidates::{Answers, Candidate, Proof, is_cut_text};
use super::keys;
use super::layout::{Choices, Key};
use super::names::{self, Role};
use super::survey::Survey;
use super::table::Table;
use crate::{Cause, Error};

/// What speaks for a candidate, weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    proof: Proof,
    /// It explains about as many records as any.
    is_whole: bool,
    /// Its choices are not the same in every record, as their labels are.
    is_varied: bool,
    /// Its choices are not cut out of the prompt.
    is_apart: bool,
    /// Its choices are not the lines or clauses of some longer text.
    is_uncut: bool,
    has_named_choices: bool,
    has_evident_choices: bool,
    /// Its keys can be read without asking where they count from.
    is_settled: bool,
    /// Its key is called "correct", and not only "answer".
    is_called_right: bool,
    follows_prompt: bool,
}

struct Rival {
    candidate: Candidate,
    answers: Answers,
    rank: Rank,
}

impl Rival {
    fn new(survey: &Survey, candidate: Candidate, prompt: Option<usize>, most: usize) -> Self {
        let answers = candidate.answers(survey);
        let first = candidate.choices.columns()[0];
        let key = candidate.key.columns();
        let follows = |prompt| first == prompt + 1 || (first == prompt + 2 && key == [prompt + 1]);
        let rank = Rank {
            proof: candidate.proof,
            is_whole: is_most_of(candidate.explained, most),
            is_varied: candidate.choices.columns().iter().any(|&it| {
                let profile = &survey.profiles[it];
                profile.length > 4.0 || !profile.is_constant
            }),
            is_apart: !matches!(candidate.choices, Choices::InPrompt(_)),
            is_uncut: !is_cut_text(survey, &candidate.choices)
                || survey.roles[first] == Role::Choice,
            has_named_choices: matches!(survey.roles[first], Role::Choice | Role::Answer),
            has_evident_choices: !candidate.is_run,
            is_settled: is_most_of(answers.iter().flatten().count(), candidate.explained),
            is_called_right: key
                .first()
                .is_none_or(|&key| survey.roles[key] == Role::Key),
            follows_prompt: candidate.is_run && prompt.is_some_and(follows),
        };
        Self {
            candidate,
            answers,
            rank,
        }
    }

    /// Whether the two may be the same choices in two languages, as their names suggest.
    fn may_translate(&self, other: &Rival, survey: &Survey) -> bool {
        let columns = [self, other].map(|it| it.candidate.choices.columns()[0]);
        let [own, others] = columns.map(|it| names::words(&survey.table.names[it]));
        let are_named_alike = survey.roles[columns[0]] == survey.roles[columns[1]]
            || own.iter().any(|word| others.contains(word));
        are_named_alike && !self.candidate.is_run
    }

    /// Whether it has more choices than `best`, right after the prompt, and loses only because nothing
    /// says where its keys count from. Keys of 1 and 2 seem to count from 1 into any two columns.
    fn is_only_unsettled(&self, best: &Rival) -> bool {
        let [own, others] = [self, best].map(|it| it.candidate.choices.columns());
        let as_if_settled = Rank {
            is_settled: true,
            ..self.rank
        };
        as_if_settled > best.rank
            && best.candidate.is_run
            && own.len() > others.len()
            && own.iter().all(|column| !others.contains(column))
    }

    fn contradicts(&self, other: &Rival, survey: &Survey) -> bool {
        let may_translate = self.may_translate(other, survey);
        let pairs = self.answers.iter().zip(&other.answers);
        let both = pairs.filter_map(|(one, other)| one.as_ref().zip(other.as_ref()));
        // Choices in two languages have their right ones in the same places.
        let differing = both.filter(|(one, other)| {
            one.texts != other.texts && !(may_translate && one.places == other.places)
        });
        self.rank == other.rank && differing.count() * 5 > self.candidate.explained
    }
}

fn is_most_of(part: usize, whole: usize) -> bool {
    part * 10 >= whole * 7
}

/// The best candidate, unless another as good marks other answers.
pub fn best(
    survey: &Survey,
    found: Vec<Candidate>,
    prompt: Option<usize>,
) -> Result<Option<Candidate>, Error> {
    let most = found.iter().map(|it| it.explained).max().unwrap_or(0);
    let serious = found
        .into_iter()
        .filter(|it| is_most_of(it.explained, most) || it.proof == Proof::Named);
    let mut rivals: Vec<Rival> = serious
        .map(|it| Rival::new(survey, it, prompt, most))
        .collect();
    rivals.sort_by_key(|it| {
        let earliest = std::cmp::Reverse(it.candidate.choices.columns()[0]);
        (it.rank, it.candidate.explained, earliest)
    });
    let Some(best) = rivals.pop() else {
        return Ok(None);
    };
    let is_as_good =
        |rival: &&Rival| rival.contradicts(&best, survey) || rival.is_only_unsettled(&best);
    if let Some(rival) = rivals.iter().find(is_as_good) {
        let likelier_first = match rival.is_only_unsettled(&best) {
            true => [rival, &best],
            false => [&best, rival],
        };
        let readings = likelier_first.map(|it| (it.candidate.choices.columns(), &it.candidate.key));
        return Err(two_readings(survey.table, readings));
    }
    if let Some(fewer) = fewer_choices(survey, &best) {
        let readings = fewer.each_ref().map(|it| (&it[..], &best.candidate.key));
        return Err(two_readings(survey.table, readings));
    }
    Ok(Some(best.candidate))
}

/// Where places point into five columns or more and never at the last, some of those are no
/// choices: one end, or every other one, as when each choice has its remark.
fn fewer_choices(survey: &Survey, best: &Rival) -> Option<[Vec<usize>; 2]> {
    let Candidate {
        choices,
        key,
        explained,
        is_run,
        ..
    } = &best.candidate;
    let columns = choices.columns();
    let [_, _, _, _, .., last] = *columns else {
        return None;
    };
    let are_places = survey.sample.iter().any(|it| {
        let choices = choices.of(it, &survey.table.names);
        keys::by_text(it.first_of(key.columns()), &choices).is_none()
    });
    let is_guessed = *is_run && best.rank.is_settled && matches!(key, Key::Column(_));
    if !is_guessed || !are_places || survey.profiles[last].filled <= 0.9 {
        return None;
    }
    let places = best.answers.iter().flatten().flat_map(|it| &it.places);
    let reached = places.max()? + 1;
    if reached * 2 <= columns.len() && *explained >= 5 {
        let every_other = columns.iter().copied().step_by(2).collect();
        return Some([columns[..columns.len() / 2].to_vec(), every_other]);
    }
    (reached < columns.len() && *explained >= 20)
        .then(|| [columns[..columns.len() - 1].to_vec(), columns[1..].to_vec()])
}

fn two_readings(table: &Table, readings: [(&[usize], &Key); 2]) -> Error {
    let written = readings.map(|(choices, key)| match key {
        Key::Column(key) => format!(
            "choices={},answer={}",
            table.range(choices),
            table.address(key[0])
        ),
        _ => format!("choices={}", table.range(choices)),
    });
    Error::new(Cause::TwoReadings, written.join(" / "))
}
