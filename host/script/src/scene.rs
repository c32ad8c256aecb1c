//! From what a script's `view` returns to a scene: names, legal moves, the hint and verdicts are filled in.

use crate::part::Part;
use crate::state::State;
use crate::value::Value;
use parlour_protocol::quiz::Question;
use parlour_protocol::scene::{Looping, Motion, TextSize};
use parlour_protocol::wire::MAX_NODES;
use parlour_protocol::wire::node::{Kind, Props};
use parlour_protocol::{Color, Node, Scene, Text, phrase};
use parlour_sdk::View;
use std::collections::HashMap;

/// Text on a canvas that has no size gets this share of its box.
const TEXT_SHARE: f32 = 0.7;

/// What the nodes of a scene stand for, by id.
#[derive(Default)]
pub(crate) struct Wiring {
    pub moves: HashMap<String, Value>,
    pub questions: HashMap<String, Question>,
}

/// What a node lies in.
#[derive(Clone, Copy, Default)]
struct Place<'a> {
    parent: Option<&'a str>,
    number: usize,
    /// On a canvas, the shorter side of the nearest box that is placed.
    side: Option<f32>,
}

struct Builder<'a> {
    state: &'a State,
    view: &'a View<'a>,
    scene: Scene,
    wiring: Wiring,
    /// What to say if the script says nothing.
    announcement: Option<Text>,
    count: usize,
}

pub(crate) fn build(root: &Part, state: &State, view: &View) -> (Scene, Wiring) {
    let mut builder = Builder {
        state,
        view,
        scene: Scene::default(),
        wiring: Wiring::default(),
        announcement: None,
        count: 0,
    };
    let board = builder.node(root, Place::default());
    let mut scene = builder.scene;
    scene.board = board;
    scene.announcement = scene.announcement.take().or(builder.announcement);
    if scene.status.is_empty()
        && view.players.len() > 1
        && state.ending().is_none()
        && let Some(player) = view.players.get(state.seat_to_move().index())
    {
        let label = phrase!("script-to-move", "To move");
        scene = scene.status(Node::stat("to-move", label, &player.name));
    }
    (scene, builder.wiring)
}

impl Builder<'_> {
    fn node(&mut self, part: &Part, place: Place) -> Node {
        self.count += 1;
        let mut node = part.node.clone();
        let props = &mut *node.props;
        let placed = props.layout.at.map(|at| at.w.min(at.h));
        let side = place.side.map(|outer| placed.unwrap_or(outer));
        if let Some(side) = side
            && (props.text.is_some() || matches!(props.kind, Kind::Icon { .. }))
            && !matches!(props.font.size, TextSize::Exact(_))
        {
            props.font.size = TextSize::Exact(TEXT_SHARE * side);
        }
        if let Some(action) = &part.plays {
            self.wire(props, action, side);
        }
        if props.motion.is_some() && props.id.is_none() {
            props.id = place.parent.map(|id| format!("{id}/{}", place.number));
        }
        self.judge(props);
        self.take_for_scene(part);

        let id = props.id.clone();
        let side = match props.kind {
            Kind::Canvas { view, .. } => Some(view.w.min(view.h) / 10.0),
            _ => side,
        };
        for (number, child) in part.children.iter().enumerate() {
            // A script can put one node in a great many places. The host refuses the scene.
            if self.count > MAX_NODES {
                break;
            }
            let parent = id.as_deref();
            let place = Place {
                parent,
                number,
                side,
            };
            node.children.push(self.node(child, place));
        }
        node
    }

    fn take_for_scene(&mut self, part: &Part) {
        self.scene.takes_keys |= part.takes_keys;
        if part.announcement.is_some() {
            self.scene.announcement.clone_from(&part.announcement);
        }
        for status in &part.status {
            if self.count <= MAX_NODES {
                let node = self.node(status, Place::default());
                self.scene.status.push(node);
            }
        }
    }

    /// Makes a node the control for a move.
    fn wire(&mut self, props: &mut Props, action: &Value, side: Option<f32>) {
        let state = self.state;
        let id = props.id.get_or_insert_with(|| format!("move-{action}"));
        self.wiring.moves.insert(id.clone(), action.clone());
        if props.name().is_none() {
            props.label = Some(action.to_string().into());
        }
        // Which moves another seat has may be a secret.
        let is_ours = state.program.is_open || state.seat_to_move() == self.view.seat;
        props.behaviour.pressable = true;
        props.behaviour.disabled |= !(is_ours && state.is_legal(action));

        let name = || props.name().cloned().unwrap_or_default();
        if is_ours && state.saved.hint.as_ref() == Some(action) {
            self.announcement = Some(phrase!("script-hint", "Hint: {place}", place = name()));
            props.look.border = Some((side.map_or(3.0, |side| side * 0.06), Color::ACCENT));
            props.behaviour.selected = true;
            props.motion = Some(Motion::default().looping(Looping::Pulse, 900));
        } else if let Some((seat, last)) = &state.saved.last_move
            && last == action
            && state.program.is_open
            && self.announcement.is_none()
            && let Some(player) = self.view.players.get(seat.index())
        {
            self.announcement = Some(phrase!(
                "script-moved",
                "{player}: {place}",
                player = &player.name,
                place = name()
            ));
        }
    }

    /// Shows a question's verdict, once it has been answered.
    fn judge(&mut self, props: &mut Props) {
        let (Kind::Question { asking }, Some(id)) = (&mut props.kind, &props.id) else {
            return;
        };
        let saved = &self.state.saved;
        let mix = |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(u64::from(byte));
        asking.seed = id.bytes().fold(saved.seed, mix);
        match saved.answers.iter().find(|answered| answered.id == *id) {
            Some(answered) => asking.response = Some(answered.response.clone()),
            None => {
                let question = asking.question.clone();
                self.wiring.questions.insert(id.clone(), question);
            }
        }
    }
}
