//! The widget's controls and their node ids, on which scripts rely.

use parlour_protocol::parse_id;

/// Something to press, drag or type in. Places count from 0 here and from 1 in ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Choice(usize),
    Answer,
    Left(usize),
    Right(usize),
    Item(usize),
    Gap(usize),
    /// A word on offer for gaps, by its place among all of them.
    Word(usize),
    Turn,
    Knew,
    Missed,
    Submit,
    Pass,
    /// The question's own picture.
    Picture,
    /// These two have ids of the host's, so that the arrow keys start among the answers.
    EnlargePicture,
    EnlargeFigure(usize),
    /// An enlarged picture, and the button that closes it.
    Enlarged,
    ClosePicture,
}

const NUMBERED: [fn(usize) -> Control; 7] = [
    Control::Choice,
    Control::Left,
    Control::Right,
    Control::Item,
    Control::Gap,
    Control::Word,
    Control::EnlargeFigure,
];

const SINGLE: [Control; 10] = [
    Control::Answer,
    Control::Turn,
    Control::Knew,
    Control::Missed,
    Control::Submit,
    Control::Pass,
    Control::Picture,
    Control::EnlargePicture,
    Control::Enlarged,
    Control::ClosePicture,
];

impl Control {
    pub fn id(self) -> String {
        let numbered = |name: &str, place: usize| format!("{name}-{}", place + 1);
        match self {
            Self::Choice(place) => numbered("choice", place),
            Self::Left(place) => numbered("left", place),
            Self::Right(place) => numbered("right", place),
            Self::Item(place) => numbered("item", place),
            Self::Gap(place) => numbered("gap", place),
            Self::Word(place) => numbered("word", place),
            Self::EnlargeFigure(place) => numbered("host-enlarge", place),
            Self::Answer => "answer".into(),
            Self::Turn => "turn".into(),
            Self::Knew => "knew".into(),
            Self::Missed => "missed".into(),
            Self::Submit => "submit".into(),
            Self::Pass => "pass".into(),
            Self::Picture => "picture".into(),
            Self::EnlargePicture => "host-enlarge".into(),
            Self::Enlarged => "host-enlarged".into(),
            Self::ClosePicture => "host-close-picture".into(),
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        let number = id
            .rfind('-')
            .and_then(|at| parse_id::<usize>(&id[at..], "-"));
        let place = number.and_then(|number| number.checked_sub(1));
        let numbered = place
            .into_iter()
            .flat_map(|at| NUMBERED.map(|make| make(at)));
        numbered.chain(SINGLE).find(|control| control.id() == id)
    }
}
