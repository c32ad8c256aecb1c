//! A question from a package whose format states its key, and how it becomes a draft.

use super::draft::Draft;
use super::markup::Markup;
use super::pictures::Found;
use super::rich::Rich;
use super::truth;
use crate::{Cause, Error};
use parlour_protocol::quiz::{Gap, Task};
use std::collections::HashMap;

/// A question whose pictures are not looked up yet.
#[derive(Default)]
pub struct Exercise {
    pub prompt: Rich,
    pub key: Key,
    pub explanation: Rich,
    /// The remark on any right answer.
    pub if_right: Rich,
    /// The same for a wrong one.
    pub if_wrong: Rich,
    pub keep_order: bool,
    pub match_case: bool,
    pub warnings: Vec<Error>,
}

/// What the player has to do, and what is right.
#[derive(Default)]
pub enum Key {
    #[default]
    Missing,
    /// Any one right choice will do.
    One(Vec<Choice>),
    /// The file calls it true or false, in whatever words the choices have.
    TrueFalse(Vec<Choice>),
    Several(Vec<Choice>),
    Typed(Vec<String>),
    Number {
        value: f64,
        tolerance: f64,
    },
    Match {
        pairs: Vec<(Rich, Rich)>,
        spare: Vec<Rich>,
    },
    Order(Vec<Rich>),
    Gaps(Vec<Gap>),
    /// The back of a card, to be typed if it is short.
    Back(Rich),
}

/// One of the things to pick from.
#[derive(Default)]
pub struct Choice {
    pub text: Rich,
    pub right: bool,
    /// What to tell a player who picks it.
    pub remark: Rich,
}

impl Choice {
    pub fn new(text: Rich, right: bool) -> Self {
        Self {
            text,
            right,
            remark: Rich::default(),
        }
    }
}

/// The most choices, items or pairs that are looked at, which is far more than can be asked.
pub const MAX_LISTED: usize = 200;

/// The text that some HTML shows.
pub fn shown(html: &str) -> Rich {
    Markup::Html.read(html)
}

/// Plain text as HTML, with its line breaks.
pub fn escaped(text: &str) -> String {
    html_escape::encode_text(text.trim_matches('\n')).replace('\n', "<br>")
}

/// `text` with each stretch from `open` to `close` replaced by what `rewrite` makes of its inside.
pub fn rewritten(text: &str, open: &str, close: &str, rewrite: impl Fn(&str) -> String) -> String {
    let mut out = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        out.extend([before, &rewrite(inside)]);
        rest = after;
    }
    out + rest
}

impl Exercise {
    pub fn new(prompt: Rich, key: Key) -> Self {
        Self {
            prompt,
            key,
            ..Self::default()
        }
    }

    /// `find` looks up the pictures.
    pub fn draft(self, mut find: impl FnMut(&str) -> Found) -> Result<Draft, Error> {
        let picture = self.prompt.media.first().map(|it| it.address.clone());
        let mut draft = match self.key {
            Key::Back(back) => card(self.prompt, back, &mut find)?,
            key => {
                let mut draft = Draft::asking(self.prompt, &mut find)?;
                set_key(&mut draft, key, &mut find)?;
                draft
            }
        };
        let shows_nothing = draft.prompt.is_empty() && draft.picture.is_none();
        if let Some(address) = picture.filter(|_| shows_nothing && draft.web_pictures.is_empty()) {
            return Err(Error::quoting(Cause::Missing, &address));
        }
        draft.keep_order = self.keep_order || are_lettered(&draft.choices);
        draft.match_case = self.match_case;
        draft.warnings.extend(self.warnings);
        draft.explanation = Some(aside(&mut draft, self.explanation));
        add_general_remark(&mut draft, self.if_right, true);
        add_general_remark(&mut draft, self.if_wrong, false);
        Ok(draft)
    }
}

fn card(front: Rich, back: Rich, find: impl FnMut(&str) -> Found) -> Result<Draft, Error> {
    let media = back.media.first().map(|media| media.address.clone());
    let mut draft = Draft::card(front, back, find)?;
    if let Some(address) = media.filter(|_| draft.task != Task::Card) {
        draft.warn_once(Error::quoting(Cause::Media, &address));
    }
    Ok(draft)
}

fn set_key(draft: &mut Draft, key: Key, mut find: impl FnMut(&str) -> Found) -> Result<(), Error> {
    let mut items = |draft: &mut Draft, items: Vec<Rich>| -> Result<Vec<String>, Error> {
        if items.len() > MAX_LISTED {
            return Err(Error::new(Cause::ItemCount, items.len()));
        }
        let texts = items.into_iter().map(|item| draft.item(item, &mut find));
        texts.collect()
    };
    match key {
        Key::Missing | Key::Back(_) => return Err(Cause::NoKey.into()),
        Key::One(choices) => {
            let is_pair = |yes: &str, no: &str| {
                truth::in_english(yes) == Some(true) && truth::in_english(no) == Some(false)
            };
            set_choices(draft, as_truth(choices, is_pair), find)?;
        }
        Key::TrueFalse(choices) => set_choices(draft, as_truth(choices, truth::is_pair), find)?,
        Key::Several(choices) => {
            draft.task = Task::Several;
            set_choices(draft, choices, find)?;
        }
        Key::Typed(accepted) => draft.correct = accepted,
        Key::Number { value, tolerance } => draft.task = Task::Number { value, tolerance },
        Key::Match { pairs, spare } => {
            let (left, right) = pairs.into_iter().unzip();
            let left = items(draft, left)?;
            let pairs = left.into_iter().zip(items(draft, right)?).collect();
            let spare = items(draft, spare)?;
            draft.task = Task::Match { pairs, spare };
        }
        Key::Order(order) => {
            let items = items(draft, order)?;
            draft.task = Task::Order { items };
        }
        Key::Gaps(gaps) => draft.task = Task::Gaps { gaps },
    }
    Ok(())
}

/// Renames two choices that `is_pair` takes for true and false, so that a game translates them.
fn as_truth(mut choices: Vec<Choice>, is_pair: impl Fn(&str, &str) -> bool) -> Vec<Choice> {
    if let [first, second] = &mut choices[..] {
        if is_pair(&second.text.text, &first.text.text) {
            std::mem::swap(first, second);
        }
        if is_pair(&first.text.text, &second.text.text) {
            first.text = Rich::plain("True".into());
            second.text = Rich::plain("False".into());
        }
    }
    choices
}

fn set_choices(
    draft: &mut Draft,
    mut choices: Vec<Choice>,
    mut find: impl FnMut(&str) -> Found,
) -> Result<(), Error> {
    // Editors export the rows that the author left empty.
    choices.retain(|choice| choice.right || !choice.text.is_empty());
    if !(2..=MAX_LISTED).contains(&choices.len()) {
        return Err(Error::new(Cause::ChoiceCount, choices.len()));
    }
    let mut verdicts = HashMap::new();
    for choice in choices {
        let text = draft.add_choice(choice.text, choice.right, &mut find)?;
        // Only bold or underlining can have told the two apart, and plain text has neither.
        if verdicts.insert(text.clone(), choice.right) == Some(!choice.right) && !text.is_empty() {
            return Err(Error::quoting(Cause::Repeated, &text));
        }
        let remark = aside(draft, choice.remark);
        if !remark.is_empty() {
            draft.feedback.push((text, remark));
        }
    }
    Ok(())
}

/// The text of an explanation or a remark, which cannot keep a picture.
pub fn aside(draft: &mut Draft, rich: Rich) -> String {
    if let Some(media) = rich.media.first() {
        let name = media.address.trim_start_matches("@@PLUGINFILE@@/");
        draft.warn_once(Error::quoting(Cause::Media, name));
    }
    draft.text_of(rich)
}

/// A remark hangs on an answer, so only where one answer decides is there a place for this one.
fn add_general_remark(draft: &mut Draft, remark: Rich, on_right: bool) {
    let remark = aside(draft, remark);
    if remark.is_empty() {
        return;
    }
    let wrong = |choice: &&String| !draft.correct.contains(choice);
    let answers: Vec<String> = match draft.task {
        Task::One if on_right => draft.correct.clone(),
        Task::One => draft.choices.iter().filter(wrong).cloned().collect(),
        _ => Vec::new(),
    };
    if answers.is_empty() {
        draft.warn_once(Error::quoting(Cause::PartlyRead, &remark));
    }
    for answer in answers.into_iter().take(MAX_LISTED) {
        match draft.feedback.iter_mut().find(|(own, _)| *own == answer) {
            Some((_, own)) if *own == remark => {}
            Some((_, own)) => *own = format!("{own}\n{remark}"),
            None => draft.feedback.push((answer, remark.clone())),
        }
    }
}

/// Whether the author has typed `A.`, `B.` and so on into the choices.
pub fn are_lettered(choices: &[String]) -> bool {
    ('a'..='z').zip(choices).all(|(letter, choice)| {
        let rest = choice.strip_prefix([letter, letter.to_ascii_uppercase()]);
        rest.is_some_and(|rest| rest.starts_with(". ") || rest.starts_with(')'))
    })
}

/// A range's middle and half its width, without the noise of binary fractions.
pub fn middle_and_reach((low, high): (f64, f64)) -> (f64, f64) {
    if low == high {
        return (low, 0.0);
    }
    let magnitude = low.abs().max(high.abs()).log10().floor();
    let decimals = (13.0 - magnitude).clamp(0.0, 330.0) as usize;
    let rounded = |number: f64| format!("{number:.decimals$}").parse().unwrap_or(number);
    (
        rounded(low.midpoint(high)),
        rounded(high.midpoint(-low).abs()),
    )
}
