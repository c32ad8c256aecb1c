//! Makes up input that suits a scene.

use crate::quiz::{Question, Response};
use crate::wire::FlatScene;
use crate::wire::node::{Kind, Props};
use crate::{Event, Key, Phase, Point, Rng};

const KEYS: [Key; 8] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Space,
    Key::Space,
    Key::Enter,
    Key::Backspace,
];

/// A few events that belong together, such as a key's way down and up.
pub fn events(scene: &FlatScene, rng: &mut Rng) -> Vec<Event> {
    let with = |wanted: fn(&Props) -> bool| -> Vec<(&String, &Props)> {
        let nodes = scene
            .nodes
            .iter()
            .map(|node| &*node.props)
            .filter(|props| wanted(props) && !props.behaviour.disabled);
        nodes
            .filter_map(|props| Some((props.id.as_ref()?, props)))
            .collect()
    };
    if rng.chance(0.05)
        && let Some((id, _)) = rng.pick(&with(|props| props.behaviour.tracks_pointer))
    {
        let mut point = || Point::new(rng.below(200) as f32 - 50.0, rng.below(200) as f32 - 50.0);
        let moves = [Phase::Press, Phase::Drag, Phase::Release];
        let moves = moves.map(|phase| Event::Pointer {
            id: (*id).clone(),
            phase,
            at: point(),
            by: point(),
        });
        return moves
            .into_iter()
            .chain([Event::Wheel {
                id: (*id).clone(),
                notches: point().x / 20.0,
            }])
            .collect();
    }
    if let Some((id, question)) = open_question(scene)
        && rng.chance(0.5)
    {
        let response = match rng.below(5) {
            0 => Response::default(),
            roll => response(question, roll > 2),
        };
        let id = id.into();
        return vec![Event::Answered { id, response }];
    }
    let controls = with(Props::is_control);
    let Some((id, props)) = rng.pick(&controls).filter(|_| rng.chance(0.7)) else {
        return key(rng);
    };
    let id = (*id).clone();
    match props.kind {
        Kind::Field { .. } => {
            let text = rng.below(20).to_string();
            vec![
                Event::Edit {
                    id: id.clone(),
                    text: text.clone(),
                },
                Event::Submit { id, text },
            ]
        }
        Kind::Slider { .. } => vec![Event::Slide {
            id,
            value: rng.below(101) as f32 / 100.0,
        }],
        _ if props.behaviour.draggable && rng.chance(0.5) => {
            let target = rng
                .pick(&with(|props| props.behaviour.drop_target))
                .map(|target| target.0.clone());
            vec![Event::Drop {
                id,
                target: target.filter(|_| rng.chance(0.9)),
            }]
        }
        _ => match rng.below(10) {
            0 => vec![Event::RightClick { id }],
            1 => vec![
                Event::Click { id: id.clone() },
                Event::Click { id: id.clone() },
                Event::DoubleClick { id },
            ],
            _ => vec![Event::Click { id }],
        },
    }
}

/// The question that waits for an answer, with its node's id.
pub fn open_question(scene: &FlatScene) -> Option<(&str, &Question)> {
    scene.nodes.iter().find_map(|node| match &node.props.kind {
        Kind::Question { asking }
            if asking.response.is_none()
                && !asking.brief
                && !asking.projected
                && !node.props.behaviour.disabled =>
        {
            Some((node.props.id.as_deref()?, &asking.question))
        }
        _ => None,
    })
}

/// A right or a wrong response, as the host would give it.
pub fn response(question: &Question, right: bool) -> Response {
    let mut parts = question.solution();
    if !right && let Some(first) = parts.first_mut() {
        let mut choices = question.choices.iter();
        let other = choices.find(|choice| !question.correct.contains(choice));
        *first = other.map_or("?", String::as_str).into();
    }
    Response::new(parts, right)
}

fn key(rng: &mut Rng) -> Vec<Event> {
    let key = match rng.below(10) {
        0 => Key::Char(char::from(b'a' + rng.below(26) as u8)),
        1..=3 => Key::Char(char::from(b'0' + rng.below(10) as u8)),
        _ => KEYS[rng.below(KEYS.len())],
    };
    // Some keys stay down for a while.
    let release = rng.chance(0.8).then_some(Event::KeyUp { key });
    [Event::KeyDown { key, repeat: false }]
        .into_iter()
        .chain(release)
        .collect()
}
