//! Stands between a game's scene and the screen, and keeps the question that is on the board.

use crate::attempt::{Action, Attempt, Digits, Effect};
use crate::control::Control;
use crate::marking::mark;
use crate::view::{self, Page};
use parlour_protocol::quiz::{Asking, Question};
use parlour_protocol::wire::node::{Kind, Props};
use parlour_protocol::wire::{SharedNode, SharedScene, Slot};
use parlour_protocol::{Event, Key, Node, Text};
use std::collections::HashMap;
use std::time::Duration;

/// The question widget of one board. One that has followed no scene shows questions disabled.
#[derive(Default)]
pub struct Widget {
    shown: Option<Shown>,
    /// By their ids, the questions that were left half answered and can be turned back to.
    drafts: HashMap<String, Shown>,
    announcement: Option<Text>,
    lead: Option<Lead>,
    /// Counts the askings that it has shown.
    count: u64,
}

/// Where the player has been sent, by the id of a node.
#[derive(Debug, PartialEq)]
pub enum Lead {
    /// It should be brought into view.
    Show(String),
    /// It should have the keyboard too.
    Focus(String),
}

/// What became of an event.
#[derive(Debug, PartialEq)]
pub enum Handled {
    /// It is not the widget's.
    No,
    /// The widget has taken it, and may look different.
    Yes,
    /// It finished the answer, and the game is to be given this event.
    Answered(Event),
}

struct Shown {
    id: String,
    asking: Asking,
    attempt: Attempt,
    /// Whether the attempt has been worked on since it was last given as an answer.
    is_draft: bool,
    digits: Digits,
    /// Whether the last key was newly pressed, and not held since before the question.
    is_key_fresh: bool,
    /// False while the game has disabled it, or put a dialog in front of it.
    is_in_reach: bool,
    /// The control of the picture that is enlarged.
    enlarged: Option<Control>,
}

impl Shown {
    fn is(&self, id: &str, asking: &Asking) -> bool {
        self.id == id
            && self.asking.seed == asking.seed
            && self.asking.order == asking.order
            && self.asking.response == asking.response
            && self.asking.start == asking.start
            && self.asking.question == asking.question
    }

    fn is_open(&self) -> bool {
        self.is_in_reach && self.wants_answer() && self.enlarged.is_none()
    }

    fn wants_answer(&self) -> bool {
        self.asking.response.is_none() && !self.asking.projected
    }
}

impl Widget {
    /// Takes note of a game's latest board. A half-made answer lasts while its question stays there,
    /// and one to a provisional question until that comes back. True if a question has just come up to be answered.
    pub fn follow(&mut self, scene: &SharedScene) -> bool {
        let board = scene.nodes().iter().filter(|node| node.slot == Slot::Board);
        let mut path = Vec::new();
        let Some((id, asking)) = find(board.clone(), &mut path) else {
            self.leave_question();
            return false;
        };
        let dialogs = board.filter(|node| node.props.kind == Kind::Dialog).count();
        let holders = path.iter().filter(|props| props.kind == Kind::Dialog);
        let is_in_reach =
            holders.count() == dialogs && path.iter().all(|props| !props.behaviour.disabled);

        if self.shown.as_ref().is_some_and(|it| !it.is(id, asking)) {
            self.leave_question();
        }
        let is_new = self.shown.is_none();
        self.count += u64::from(is_new);
        let shown = self.shown.get_or_insert_with(|| {
            let is_open = asking.response.is_none();
            self.announcement = is_open.then(|| asking.question.plain_text().into());
            let draft = self.drafts.remove(id).filter(|it| it.is(id, asking));
            Shown {
                id: id.into(),
                asking: asking.clone(),
                is_draft: draft.is_some(),
                attempt: draft.map_or_else(|| Attempt::new(asking), |it| it.attempt),
                digits: Digits::default(),
                is_key_fresh: false,
                is_in_reach,
                enlarged: None,
            }
        });
        shown.is_in_reach = is_in_reach;
        is_new && shown.is_open()
    }

    /// A number that changes whenever the question does or is answered, and whether it is still open.
    /// None if there is no question.
    pub fn showing(&self) -> Option<(u64, bool)> {
        let shown = self.shown.as_ref()?;
        Some((self.count, shown.asking.response.is_none()))
    }

    /// What a voice says for the question, phrase by phrase.
    pub fn spoken(&self) -> Vec<Text> {
        let phrases = |shown: &Shown| crate::spoken::phrases(&shown.asking, &shown.attempt);
        self.shown.as_ref().map(phrases).unwrap_or_default()
    }

    /// The words by which to tell the question's language.
    pub fn prompt_words(&self) -> String {
        let words = |shown: &Shown| crate::spoken::prompt_words(&shown.asking.question);
        self.shown.as_ref().map(words).unwrap_or_default()
    }

    /// A question that can be turned back to, and the answer to it that has been worked on but not given.
    pub fn draft(&self) -> Option<(&Question, Vec<String>)> {
        let shown = self.shown.as_ref()?;
        let question = &shown.asking.question;
        let parts = || match &shown.attempt {
            // That is no answer of the player's.
            Attempt::Order(ordering) if ordering.is_as_dealt() => Vec::new(),
            attempt => attempt.parts(question),
        };
        (shown.is_draft && shown.asking.provisional).then(|| (question, parts()))
    }

    /// Fills in the [draft](Self::draft) that is `kept` of the question on the board, unless that has a newer one.
    pub fn take_up(&mut self, kept: impl FnOnce(&Question) -> Option<Vec<String>>) {
        let is_untouched = |shown: &&mut Shown| shown.asking.provisional && !shown.is_draft;
        if let Some(shown) = self.shown.as_mut().filter(is_untouched)
            && let Some(parts) = kept(&shown.asking.question)
        {
            shown.attempt.fill_in(&parts, &shown.asking.question);
            shown.is_draft = true;
        }
    }

    fn leave_question(&mut self) {
        let left = self.shown.take();
        if let Some(mut draft) = left.filter(|it| it.is_draft && it.asking.provisional) {
            draft.attempt.let_go();
            self.drafts.insert(draft.id.clone(), draft);
        }
    }

    /// Whether an answer is wanted.
    pub fn is_asking(&self) -> bool {
        self.shown.as_ref().is_some_and(Shown::wants_answer)
    }

    /// The id of the field that a question which has just come up should give the keyboard to. Where one
    /// question follows another with no verdict between, its field is not new and would not take it.
    pub fn first_field(&self) -> Option<String> {
        let shown = self.shown.as_ref().filter(|it| it.asking.provisional)?;
        match &shown.attempt {
            Attempt::Typed { .. } => Some(Control::Answer.id()),
            Attempt::Gaps(filling) => Some(Control::Gap(filling.current).id()),
            _ => None,
        }
    }

    /// Whether the question has a time limit of its own, so that leaving it is a miss.
    pub fn is_timed(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.asking.timed)
    }

    /// Acts on an event, if it is about one of the widget's nodes or is a key.
    pub fn handle(&mut self, event: &Event, now: Duration) -> Handled {
        let Some(shown) = &mut self.shown else {
            return Handled::No;
        };
        if let Event::KeyDown { repeat, .. } = event {
            shown.is_key_fresh = !repeat;
        }
        let control = event.id().and_then(Control::named);
        let action = match (event, control) {
            (Event::Click { .. }, Some(Control::Enlarged | Control::ClosePicture)) => {
                shown.enlarged = None;
                return Handled::Yes;
            }
            (
                Event::Click { .. },
                Some(Control::Picture | Control::EnlargePicture | Control::EnlargeFigure(_)),
            ) if shown.is_in_reach => {
                shown.enlarged = control;
                return Handled::Yes;
            }
            _ if !shown.is_open() => return Handled::No,
            (Event::KeyDown { key, repeat }, _)
                if !repeat || matches!(key, Key::Up | Key::Down) =>
            {
                Action::Key(*key)
            }
            // A key is named by its Latin letter on every layout, so others come only as text.
            (Event::Typed { text }, _) if std::mem::take(&mut shown.is_key_fresh) => {
                match text.parse::<char>() {
                    Ok(letter) if !letter.is_ascii() => Action::Letter(letter),
                    _ => return Handled::No,
                }
            }
            (_, None) => return Handled::No,
            (Event::Click { .. }, Some(control)) => Action::Press(control),
            (Event::Edit { text, .. }, Some(control)) => Action::Edit(control, text),
            (Event::Submit { .. }, Some(control)) => Action::Enter(control),
            (Event::Drop { target, .. }, Some(control)) => {
                match target.as_deref().and_then(Control::named) {
                    Some(target) => Action::Drop(control, target),
                    None => return Handled::Yes,
                }
            }
            _ => return Handled::Yes,
        };
        let question = &shown.asking.question;
        let effect = shown.digits.act(&mut shown.attempt, action, question, now);
        if matches!((action, &effect), (Action::Key(_), Some(_))) {
            self.lead = shown.attempt.held().map(|row| Lead::Show(row.id()));
        }
        shown.is_draft = !matches!(effect, Some(Effect::Finish(_)));
        match effect {
            Some(Effect::Finish(parts)) => {
                return Handled::Answered(Event::Answered {
                    id: shown.id.clone(),
                    response: mark(&shown.asking.question, parts),
                });
            }
            Some(Effect::Say(text)) => self.announcement = Some(text),
            Some(Effect::Lead(control, text)) => {
                self.announcement = text;
                // A row with the focus would take the next Enter for itself.
                if !matches!(control, Control::Left(_)) {
                    self.lead = Some(Lead::Focus(control.id()));
                }
            }
            None => {}
        }
        Handled::Yes
    }

    /// Closes an enlarged picture, or lets go of what has been picked up. False if there was neither.
    pub fn escape(&mut self) -> bool {
        self.shown.as_mut().is_some_and(|shown| {
            shown.digits = Digits::default();
            shown.enlarged.take().is_some() || shown.attempt.let_go()
        })
    }

    /// Whether the arrow keys are moving an item, and so must not move the focus.
    pub fn takes_keys(&self) -> bool {
        let attempt = self.shown.as_ref().map(|shown| &shown.attempt);
        matches!(attempt, Some(Attempt::Order(ordering)) if ordering.carried.is_some())
    }

    /// What a screen reader has yet to say.
    pub fn take_announcement(&mut self) -> Option<Text> {
        self.announcement.take()
    }

    /// Where the last event sent the player, if that has yet to be shown.
    pub fn take_lead(&mut self) -> Option<Lead> {
        self.lead.take()
    }

    /// Replaces each question under `node` with the nodes that show it. Their texts are untranslated.
    pub fn expand(&self, node: &mut Node, page: Page) {
        for child in &mut node.children {
            self.expand(child, page);
        }
        let Kind::Question { asking } = &node.props.kind else {
            return;
        };
        let id = node.props.id.take().unwrap_or_default();
        let body = match self.shown.as_ref().filter(|shown| shown.is(&id, asking)) {
            _ if asking.brief => view::brief(asking, page),
            _ if asking.projected => view::slide(&id, asking, page),
            Some(shown) => view::fitted_sheet(&id, asking, &shown.attempt, page),
            None => view::fitted_sheet(&id, asking, &Attempt::new(asking), page).enabled(false),
        };
        // The game's id must not clash with one of the widget's own.
        node.props.id = Some(format!("host-asking-{id}"));
        node.props.kind = Kind::Column;
        node.props.label = None;
        node.children.insert(0, body);
    }

    /// The dialog that goes over the board while a picture is enlarged.
    pub fn dialog(&self) -> Option<Node> {
        let shown = self.shown.as_ref()?;
        view::enlarged(&shown.asking.question, shown.enlarged?)
    }
}

/// The first question that is shown in full. `path` is left holding its node and those above it.
fn find<'a>(
    mut nodes: impl Iterator<Item = &'a SharedNode>,
    path: &mut Vec<&'a Props>,
) -> Option<(&'a str, &'a Asking)> {
    nodes.find_map(|node| {
        path.truncate(node.depth);
        path.push(&node.props);
        match &node.props.kind {
            Kind::Question { asking } if !asking.brief => {
                Some((node.props.id.as_deref().unwrap_or_default(), &**asking))
            }
            _ => None,
        }
    })
}
