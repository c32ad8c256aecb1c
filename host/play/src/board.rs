//! What the host must know of a game's board: the question on it, and what stands in front of it.

use parlour_protocol::Answer;
use parlour_protocol::quiz::{Asking, Response};
use parlour_protocol::wire::SharedScene;
use parlour_protocol::wire::node::Kind;

/// The question that is shown in full, with the id of its node.
fn question(scene: &SharedScene) -> Option<(&str, &Asking)> {
    scene
        .nodes()
        .iter()
        .find_map(|node| match &node.props.kind {
            Kind::Question { asking } if !asking.brief => {
                Some((node.props.id.as_deref().unwrap_or_default(), &**asking))
            }
            _ => None,
        })
}

/// The same, while an answer is wanted.
pub(crate) fn open_question(scene: &SharedScene) -> Option<(&str, &Asking)> {
    question(scene).filter(|(_, asking)| asking.response.is_none() && !asking.projected)
}

/// An answer to the question on the board.
pub(crate) struct Given {
    pub answer: Answer,
    pub parts: Vec<String>,
    /// The id of the question's node, if the answer can still be changed.
    pub provisional: Option<String>,
}

/// The record of giving `response` to the open question, if that has this `id`.
pub(crate) fn answer(scene: &SharedScene, id: &str, response: &Response) -> Option<Given> {
    let (open, asking) = open_question(scene)?;
    (open == id).then(|| Given {
        answer: Answer::marked(&asking.question, response),
        parts: response.parts.clone(),
        provisional: asking.provisional.then(|| id.into()),
    })
}

/// The id and response of a question that was open `before`, and that the game has judged by itself.
fn lapse<'a>(before: &SharedScene, after: &'a SharedScene) -> Option<(&'a str, &'a Response)> {
    let (open, _) = open_question(before)?;
    let (id, asking) = question(after).filter(|(id, _)| *id == open)?;
    Some((id, asking.response.as_ref()?))
}

/// The record of such a question.
pub(crate) fn lapsed_answer(before: &SharedScene, after: &SharedScene) -> Option<Given> {
    let (id, response) = lapse(before, after)?;
    answer(before, id, response)
}

/// Whether a question has been put that was not there `before`.
pub(crate) fn has_new_question(before: &SharedScene, after: &SharedScene) -> bool {
    let asked = |scene| open_question(scene).map(|(id, asking)| (id, &asking.question));
    asked(after).is_some_and(|after| Some(after) != asked(before))
}

/// Whether a dialog or a verdict has come up.
pub(crate) fn is_interrupted(before: &SharedScene, after: &SharedScene) -> bool {
    let dialogs = |scene: &SharedScene| {
        let nodes = scene.nodes().iter();
        nodes.filter(|node| node.props.kind == Kind::Dialog).count()
    };
    dialogs(after) > dialogs(before) || lapse(before, after).is_some()
}
