//! Chooses a table's reading, or says why none can be trusted.

use super::layout::{Choices, Key, Layout};
use super::names::{self, Role};
use super::profile::share;
use super::survey::{Stated, Survey};
use super::table::{Record, Source, Table};
use super::wrong_ones::{self, Likeness};
use super::{candidates, extras, familiar, marks, rivals, sources, two_sided};
use crate::quiz::columns::Columns;
use crate::quiz::truth;
use crate::{Cause, Error};

/// The reading that the table's values bear out, within what the user has stated.
pub fn infer_layout(table: &Table, stated: &Columns) -> Result<Layout, Error> {
    let survey = Survey::of(table, stated)?;
    if survey.stated.prompt.is_none() {
        return layout_of(&survey);
    }
    // To confirm a reading must not cost what a statement has no words for, such as a second key.
    let unstated = Survey::of(table, &Columns::default()).and_then(|it| layout_of(&it));
    match unstated {
        Ok(layout) if confirms(&survey.stated, &layout) => Ok(layout),
        _ => layout_of(&survey),
    }
}

fn confirms(stated: &Stated, layout: &Layout) -> bool {
    let fits =
        |said: Option<usize>, found: &[usize]| said.is_none() || said.as_ref() == found.first();
    let choices = match &layout.choices {
        Choices::Columns(columns) => &columns[..],
        Choices::List(columns) => &columns[..1],
        Choices::None | Choices::InPrompt(_) | Choices::Headers(_) => &[],
    };
    let (choices, wrong, key) = match &layout.key {
        Key::BesideWrong(_) => (&[][..], choices, layout.key.columns()),
        Key::Answer | Key::Back => (choices, &[][..], &layout.answer[..]),
        key => (choices, &[][..], key.columns()),
    };
    stated.choices == choices
        && stated.wrong == wrong
        && fits(stated.prompt, &layout.prompt)
        && fits(stated.answer, key)
        && fits(stated.explanation, &layout.explanation)
        && fits(stated.picture, &layout.picture)
}

fn layout_of(survey: &Survey) -> Result<Layout, Error> {
    let table = survey.table;
    let in_families: Vec<usize> = table.columns().filter(|&it| survey.in_family(it)).collect();
    let likely_prompt = survey.prompt(&in_families).or_else(|| survey.prompt(&[]));
    let mut layout = match with_choices(survey, likely_prompt)? {
        Some((choices, key)) => {
            let taken = [choices.columns(), key.columns()].concat();
            let prompt = match choices {
                Choices::InPrompt(column) => Some(column),
                _ => survey.prompt(&taken),
            };
            let pictured = || survey.with(Role::Picture).first().copied();
            Layout {
                prompt: vec![prompt.or_else(pictured).ok_or(Cause::NoPrompt)?],
                choices,
                key,
                ..Layout::default()
            }
        }
        None => two_sided::layout(survey, likely_prompt)?,
    };
    check_one_prompt(survey, &layout)?;
    layout.is_familiar = is_familiar(table, &layout);
    extras::add(survey, &mut layout);
    Ok(layout)
}

/// Where two quizzes stand side by side, the choices may belong to the questions just before them.
fn check_one_prompt(survey: &Survey, layout: &Layout) -> Result<(), Error> {
    let prompt = layout.prompt[0];
    let first_choice = layout.choices.columns().first();
    let before = first_choice.and_then(|it| it.checked_sub(1));
    let is_rival = |&column: &usize| {
        column < prompt
            && survey.profiles[column].questions > 0.5
            && survey.roles[column] == survey.roles[prompt]
            && survey.table.source == Source::Sheet
            && survey.stated.prompt.is_none()
    };
    before.filter(is_rival).map_or(Ok(()), |rival| {
        let readings = [rival, prompt].map(|it| format!("prompt={}", survey.table.address(it)));
        Err(Error::new(Cause::TwoReadings, readings.join(" / ")))
    })
}

fn is_familiar(table: &Table, layout: &Layout) -> bool {
    let name = |column: &usize| table.names[*column].as_str();
    let key = layout.key.columns().first().or(layout.answer.first());
    let are_choices_known = match (&layout.choices, &layout.key) {
        (Choices::InPrompt(_), _) => false,
        (_, Key::BesideWrong(_)) => true,
        (choices, _) => choices.columns().iter().map(name).all(familiar::is_choice),
    };
    table.source == Source::Sheet
        && familiar::is_question(name(&layout.prompt[0]))
        && key.map(name).is_some_and(familiar::is_key)
        && are_choices_known
}

/// The choices and their key, or `None` if the table has no choices.
fn with_choices(survey: &Survey, prompt: Option<usize>) -> Result<Option<(Choices, Key)>, Error> {
    let right = named_key(survey);
    if !survey.stated.wrong.is_empty() {
        let right = right.ok_or_else(|| Error::new(Cause::NoColumn, "answer"))?;
        return Ok(Some(wrong_ones::beside(right, &survey.stated.wrong)));
    }
    if let Some(ticked) = true_and_false(survey) {
        return Ok(Some((Choices::Headers(ticked.clone()), Key::Flags(ticked))));
    }
    let wrong = survey.with(Role::Wrong);
    let mut found = candidates::all(survey, prompt);
    if right.is_some() && !wrong.is_empty() && survey.stated.choices.is_empty() {
        // Beside a right answer and wrong ones, columns of no name are a sheet's own workings.
        found.retain(|it| !survey.table.names[it.choices.columns()[0]].is_empty());
    }
    if let Some(best) = rivals::best(survey, found, prompt)? {
        wrong_ones::check_not_sums(survey, &best.choices, &best.key, best.explained)?;
        return Ok(Some((best.choices, best.key)));
    }
    if let Some(right) = right.filter(|_| !wrong.is_empty()) {
        return Ok(Some(wrong_ones::beside(right, &wrong)));
    }
    let is_named = |source: &Choices| {
        let first = source.columns()[0];
        let is_lettered =
            survey.in_family(first) && familiar::is_choice(&survey.table.names[first]);
        let holds_key = right.is_some_and(|it| source.columns().contains(&it));
        (is_lettered || matches!(survey.roles[first], Role::Choice | Role::Answer)) && !holds_key
    };
    let named = sources::evident(survey, prompt).into_iter().find(is_named);
    match (named, right) {
        (Some(source), Some(right)) => match Likeness::of(survey, &source, right) {
            // One or two "alternatives" to an answer are other ways to say it.
            Likeness::WrongOnes if is_alternatives(survey, &source) => Ok(None),
            Likeness::WrongOnes => Ok(Some((source, Key::BesideWrong(right)))),
            // Each record can then say what is wrong with its key.
            _ => Ok(Some((source, Key::Column(vec![right])))),
        },
        (Some(source), None) if sources::offered(survey, &source) > 0.5 => {
            let says_right =
                |&column: &usize| names::role_in_brackets(&survey.table.names[column]) == Role::Key;
            let (right, wrong): (Vec<usize>, Vec<usize>) =
                source.columns().iter().copied().partition(says_right);
            match right[..] {
                [right] if !wrong.is_empty() => Ok(Some(wrong_ones::beside(right, &wrong))),
                _ => Err(Cause::NoKey.into()),
            }
        }
        (None, Some(right)) => prompt.map_or(Ok(None), |prompt| {
            wrong_ones::unnamed(survey, prompt, right)
        }),
        _ => Ok(None),
    }
}

/// Two columns headed True and False, of which each record ticks one.
fn true_and_false(survey: &Survey) -> Option<Vec<usize>> {
    let names = &survey.table.names;
    let is_ticked_once = |first: usize, record: &Record| {
        let [yes, no] = [first, first + 1].map(|column| marks::flag(record.text(column)));
        yes.zip(no).is_some_and(|(yes, no)| yes != no)
    };
    let first = (0..names.len().saturating_sub(1)).find(|&first| {
        let ticked = survey.sample.iter().filter(|it| is_ticked_once(first, it));
        // Under "Right" and "Wrong", the words True and False are answers.
        let are_ticks = [first, first + 1]
            .iter()
            .all(|&it| survey.profiles[it].length <= 1.5);
        are_ticks
            && truth::is_pair(&names[first], &names[first + 1])
            && share(ticked.count(), survey.sample.len()) >= 0.8
    })?;
    Some(vec![first, first + 1])
}

fn is_alternatives(survey: &Survey, source: &Choices) -> bool {
    let name = survey.table.names[source.columns()[0]].to_lowercase();
    name.contains("alternat") && wrong_ones::steady_count(survey, source) < 2
}

/// The column whose name says that it has the right answers, though it be empty.
fn named_key(survey: &Survey) -> Option<usize> {
    let named = |role| {
        let columns = survey.table.columns();
        columns.filter(move |&it| survey.roles[it] == role && !survey.in_family(it))
    };
    // With no other choices, a list called "answers" is they.
    let is_single = |&column: &usize| {
        survey.profiles[column].lists < 0.5 || !survey.with(Role::Choice).is_empty()
    };
    let is_empty = |&column: &usize| survey.profiles[column].filled == 0.0;
    (survey.stated.answer)
        .or_else(|| survey.fullest(named(Role::Key)))
        .or_else(|| survey.fullest(named(Role::Answer).rev().filter(is_single)))
        .or_else(|| named(Role::Key).chain(named(Role::Answer)).find(is_empty))
}
