//! A half-made answer, and how the player changes it.

mod digits;
mod filling;
mod ordering;
mod pairing;

pub(crate) use digits::Digits;
pub(crate) use filling::Filling;
pub(crate) use ordering::Ordering;
pub(crate) use pairing::{Pairing, Picked};

use crate::control::Control;
use crate::{marking, names};
use parlour_protocol::quiz::{Asking, Question, Task};
use parlour_protocol::{Key, Rng, Text, tr};

/// A typed answer is cut to this many bytes, so that a stray paste cannot swell a save.
const MAX_TYPED: usize = 1000;

/// What the player has done so far.
#[derive(Clone)]
pub(crate) enum Attempt {
    /// `order` holds the choices' places in the question, and `ticked` goes with it.
    Choices {
        order: Vec<usize>,
        ticked: Vec<bool>,
    },
    Typed {
        text: String,
        /// Whether it was handed in as it stands, and sent back for being no number.
        is_refused: bool,
    },
    Match(Pairing),
    Order(Ordering),
    Gaps(Filling),
    Card {
        turned: bool,
    },
}

/// Something that the player does to the controls.
#[derive(Clone, Copy)]
pub(crate) enum Action<'a> {
    Press(Control),
    /// The first was dragged onto the second.
    Drop(Control, Control),
    Edit(Control, &'a str),
    /// Enter was pressed in a field.
    Enter(Control),
    Key(Key),
    /// A key typed this letter, which may be of any alphabet.
    Letter(char),
    /// The number of the row at this place was typed.
    Row(usize),
}

/// What an action has led to, besides a change on screen.
pub(crate) enum Effect {
    /// A screen reader should say this.
    Say(Text),
    /// The player should go on at this control, and a screen reader say why.
    Lead(Control, Option<Text>),
    /// The answer is finished, and has these parts.
    Finish(Vec<String>),
}

impl Attempt {
    pub fn new(asking: &Asking) -> Self {
        let mut attempt = Self::blank(asking);
        attempt.fill_in(&asking.start, &asking.question);
        attempt
    }

    /// Takes up the `parts` of an earlier response. One that does not fit the question is passed over.
    pub fn fill_in(&mut self, parts: &[String], question: &Question) {
        match self {
            Self::Choices { order, ticked } => {
                let is_given = |at: &usize| parts.contains(&question.choices[*at]);
                *ticked = order.iter().map(is_given).collect();
            }
            Self::Typed { text, .. } => *text = parts.first().cloned().unwrap_or_default(),
            Self::Match(pairing) => {
                for (link, part) in pairing.links.iter_mut().zip(parts) {
                    *link = pairing.rights.iter().position(|it| it.text == *part);
                }
            }
            Self::Order(ordering) => ordering.arrange(parts),
            Self::Gaps(filling) => {
                for (text, part) in filling.texts.iter_mut().zip(parts) {
                    text.clone_from(part);
                }
            }
            Self::Card { turned } => *turned = !parts.is_empty(),
        }
    }

    fn blank(asking: &Asking) -> Self {
        let question = &asking.question;
        let mut rng = Rng::new(asking.seed);
        match &question.task {
            Task::Match { pairs, spare } => {
                Self::Match(Pairing::new(question, pairs, spare, &mut rng))
            }
            Task::Order { items } => Self::Order(Ordering::new(question, items, &mut rng)),
            Task::Gaps { gaps } => Self::Gaps(Filling::new(gaps, &mut rng)),
            Task::Card => Self::Card { turned: false },
            _ if question.choices.is_empty() => Self::Typed {
                text: String::new(),
                is_refused: false,
            },
            _ => Self::Choices {
                order: order_of(asking, &mut rng),
                ticked: vec![false; question.choices.len()],
            },
        }
    }

    /// Whether there is anything to hand in.
    pub fn is_begun(&self, question: &Question) -> bool {
        self.parts(question).iter().any(|part| !part.is_empty())
    }

    /// How many rows it has that are picked by number.
    fn rows(&self) -> usize {
        match self {
            Self::Match(pairing) => pairing.lefts.len(),
            Self::Order(ordering) => ordering.items.len(),
            _ => 0,
        }
    }

    /// The row that is picked, and waits for a partner or a place.
    pub fn held(&self) -> Option<Control> {
        match self {
            Self::Match(Pairing {
                picked: Some(Picked::Left(row)),
                ..
            }) => Some(Control::Left(*row)),
            Self::Order(ordering) => ordering.carried.map(Control::Item),
            _ => None,
        }
    }

    /// Lets go of what has been picked up. False if nothing was.
    pub fn let_go(&mut self) -> bool {
        match self {
            Self::Order(ordering) => ordering.carried.take().is_some(),
            Self::Match(pairing) => pairing.picked.take().is_some(),
            _ => false,
        }
    }

    /// The answer as it stands.
    pub fn parts(&self, question: &Question) -> Vec<String> {
        match self {
            Self::Choices { order, ticked } => {
                let chosen = order.iter().zip(ticked).filter(|(_, ticked)| **ticked);
                chosen
                    .map(|(at, _)| question.choices[*at].clone())
                    .collect()
            }
            Self::Typed { text, .. } => vec![tidy(text)],
            Self::Match(pairing) => pairing.partners(),
            Self::Order(ordering) => ordering.texts(),
            Self::Gaps(filling) => filling.texts.iter().map(|text| tidy(text)).collect(),
            Self::Card { .. } => Vec::new(),
        }
    }

    pub fn act(&mut self, action: Action, question: &Question) -> Option<Effect> {
        let control = match action {
            Action::Key(key) => self.control_for(key, question),
            Action::Letter(letter) => self.lettered(letter, question),
            Action::Row(place) => self.numbered(place),
            _ => None,
        };
        let action = control.map_or(action, Action::Press);
        match (&mut *self, action) {
            (_, Action::Press(Control::Pass)) => Some(Effect::Finish(Vec::new())),
            (_, Action::Press(Control::Submit)) => self.hand_in(question),
            (Self::Choices { order, ticked }, Action::Press(Control::Choice(place))) => {
                let choice = &question.choices[*order.get(place)?];
                if question.task != Task::Several {
                    return Some(Effect::Finish(vec![choice.clone()]));
                }
                ticked[place] = !ticked[place];
                None
            }
            (Self::Typed { text, is_refused }, Action::Edit(Control::Answer, typed)) => {
                typed.clone_into(text);
                *is_refused = false;
                None
            }
            (Self::Typed { .. }, Action::Enter(Control::Answer)) => self.hand_in(question),
            (Self::Match(pairing), Action::Key(Key::Enter)) => match pairing.move_on() {
                Some(row) => Some(Effect::Lead(
                    Control::Left(row),
                    Some(pairing.lefts[row].name.clone()),
                )),
                None => self.hand_in(question),
            },
            (Self::Order(ordering), Action::Key(Key::Enter)) => match ordering.carried {
                Some(place) => ordering.pick(place).map(Effect::Say),
                None if ordering.is_as_dealt() => Some(Effect::Lead(Control::Submit, None)),
                None => self.hand_in(question),
            },
            (Self::Match(pairing), Action::Press(control)) => {
                pairing.pick(control).map(Effect::Say)
            }
            (Self::Match(pairing), Action::Drop(from, to)) => {
                pairing.join(from, to).map(Effect::Say)
            }
            (Self::Order(ordering), Action::Press(Control::Item(place))) => {
                ordering.pick(place).map(Effect::Say)
            }
            (Self::Order(ordering), Action::Drop(Control::Item(from), Control::Item(to))) => {
                ordering.carried = None;
                ordering.shift(from, to).map(Effect::Say)
            }
            (Self::Order(ordering), Action::Key(key)) => ordering.steer(key).map(Effect::Say),
            (Self::Gaps(filling), Action::Edit(Control::Gap(gap), text)) => {
                filling.write(gap, text);
                None
            }
            (Self::Gaps(filling), Action::Press(Control::Word(word))) => {
                filling.offer(word).map(Effect::Say)
            }
            (Self::Gaps(filling), Action::Drop(Control::Word(word), Control::Gap(gap))) => {
                filling.put(word, gap).map(Effect::Say)
            }
            (Self::Gaps(filling), Action::Enter(Control::Gap(_)) | Action::Key(Key::Enter)) => {
                let start = match action {
                    Action::Enter(Control::Gap(gap)) => gap + 1,
                    _ => 0,
                };
                match filling.move_on(start) {
                    Some(gap) => Some(Effect::Lead(Control::Gap(gap), None)),
                    None => self.hand_in(question),
                }
            }
            (Self::Card { turned }, Action::Press(Control::Turn)) => {
                *turned = true;
                Some(Effect::Say(names::back(question).name))
            }
            (Self::Card { turned: true }, Action::Press(Control::Knew)) => {
                Some(Effect::Finish(question.solution()))
            }
            (Self::Card { turned: true }, Action::Press(Control::Missed)) => {
                Some(Effect::Finish(Vec::new()))
            }
            _ => None,
        }
    }

    /// Finishes the answer, unless a slip of the finger has left a number unreadable.
    fn hand_in(&mut self, question: &Question) -> Option<Effect> {
        let parts = self.parts(question);
        let slip = |place: &usize| marking::needs_retyping(question, *place, &parts[*place]);
        let refused = match self {
            Self::Typed { is_refused, .. } => {
                *is_refused = slip(&0);
                is_refused.then_some(Control::Answer)
            }
            Self::Gaps(filling) => {
                filling.refused = (0..parts.len()).find(slip);
                filling.refused.map(Control::Gap)
            }
            _ => None,
        };
        match refused {
            Some(field) => Some(Effect::Lead(field, Some(tr!("question-not-a-number")))),
            None => self.is_begun(question).then_some(Effect::Finish(parts)),
        }
    }

    /// The control for which a key is a shortcut. A letter is one only where it is on show.
    fn control_for(&self, key: Key, question: &Question) -> Option<Control> {
        let place = key
            .digit()
            .and_then(|digit| usize::from(digit).checked_sub(1));
        match (self, key) {
            (Self::Card { turned: false }, Key::Enter | Key::Space) => Some(Control::Turn),
            (Self::Card { .. }, _) => [Control::Knew, Control::Missed].get(place?).copied(),
            (Self::Choices { .. } | Self::Typed { .. }, Key::Enter) => Some(Control::Submit),
            (Self::Match(pairing), Key::Char(letter @ 'a'..='z')) => {
                let is_waiting = matches!(pairing.picked, Some(Picked::Left(_)));
                is_waiting.then(|| Control::Right(letter as usize - 'a' as usize))
            }
            (_, Key::Char(letter @ 'a'..='z')) => self.lettered(letter, question),
            _ => self.numbered(place?),
        }
    }

    fn numbered(&self, place: usize) -> Option<Control> {
        match self {
            Self::Match(_) => Some(Control::Left(place)),
            Self::Order(_) => Some(Control::Item(place)),
            Self::Choices { .. } => Some(Control::Choice(place)),
            _ => None,
        }
    }

    fn lettered(&self, letter: char, question: &Question) -> Option<Control> {
        let Self::Choices { order, .. } = self else {
            return None;
        };
        let is_it = |label: &String| label.to_lowercase().chars().eq(letter.to_lowercase());
        let mut labels = order.iter().map(|at| question.labels.get(*at));
        let place = labels.position(|label| label.is_some_and(is_it));
        place.map(Control::Choice)
    }
}

/// The game's own order if it gives a whole one, or else the seed's.
fn order_of(asking: &Asking, rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..asking.question.choices.len()).collect();
    if asking.question.keeps_order() {
        return order;
    }
    let mut given = asking.order.clone();
    given.sort_unstable();
    if given == order {
        return asking.order.clone();
    }
    rng.shuffle(&mut order);
    order
}

fn tidy(typed: &str) -> String {
    let text = typed.trim();
    text[..text.floor_char_boundary(MAX_TYPED)].into()
}
