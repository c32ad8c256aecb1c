//! What is said of a table as a whole: whether it is read, its header, its keys and its separator.

use super::declarations::{Control, Uses};
use super::draft::Draft;
use super::menus::separator_name;
use crate::parts;
use parlour_content::Trial;
use parlour_import::quiz::Keys;
use parlour_import::quiz::excerpt::Tab;
use parlour_protocol::prelude::*;

/// The width of a sheet's button, and of the two arrows beside those with their count.
const SHEET: f32 = 148.0;
const ARROWS: f32 = 144.0;

/// A button for each sheet near this one, if the file has several.
pub(super) fn sheets(draft: &Draft, width: f32, uses: &Uses) -> Option<Node> {
    let tabs = Some(&draft.excerpt.tabs).filter(|tabs| tabs.len() > 1)?;
    let scale = uses.window.text_scale();
    let fitting = |room: f32| ((room / (SHEET * scale)) as usize).max(1);
    let is_paged = fitting(width) < tabs.len();
    let shown = fitting(width - if is_paged { ARROWS * scale } else { 0.0 });
    let first = draft.place / shown * shown;
    let button = |(place, tab): (usize, &Tab)| {
        let (icon, state) = match (tab.is_used, tab.doubt) {
            (false, _) => ("eye-off", tr!("columns-sheet-unused")),
            (true, Some(_)) => ("circle-question-mark", tr!("columns-sheet-guessed")),
            (true, None) => ("table", Text::default()),
        };
        Node::button(Control::Sheet(place + 1), sheet_name(tab))
            .with_icon(icon)
            .when(!state.is_empty(), |it| it.value(state))
            .selected(place == draft.place)
            .text_size(TextSize::Small)
            .width(SHEET * scale - 4.0)
    };
    let buttons = tabs.iter().enumerate().skip(first).take(shown).map(button);
    let arrows = [
        Node::icon_button(
            Control::PreviousSheet,
            "chevron-left",
            tr!("columns-sheet-previous"),
        )
        .enabled(draft.place > 0),
        Node::icon_button(
            Control::NextSheet,
            "chevron-right",
            tr!("columns-sheet-next"),
        )
        .enabled(draft.place + 1 < tabs.len()),
    ];
    let row = Node::row()
        .gap(4.0)
        .child(Node::row().gap(4.0).grow(1.0).children(buttons))
        .children(is_paged.then(|| parts::caption(format!("{} / {}", draft.place + 1, tabs.len()))))
        .children(arrows.into_iter().filter(|_| is_paged));

    let alike = draft.excerpt.alike(draft.place).len();
    let used = Node::toggle(
        Control::UseSheet,
        tr!("columns-sheet-used"),
        draft.tab().is_used,
    );
    let linked = (alike > 0).then(|| {
        let label = tr!("columns-sheets-alike", count = alike);
        Node::toggle(Control::LinkSheets, label, draft.is_linked)
    });
    let toggles = [used].into_iter().chain(linked);
    let toggles = Node::row()
        .wrap()
        .gap(24.0)
        .children(toggles.map(|it| it.text_size(TextSize::Small)));
    Some(
        Node::column()
            .gap(8.0)
            .children([row, toggles, parts::rule()]),
    )
}

fn sheet_name(tab: &Tab) -> Text {
    match tab.name.as_str() {
        "" => tr!("columns-group", number = tab.number),
        name => name.into(),
    }
}

pub(super) fn view(draft: &Draft, trial: Option<&Trial>) -> Node {
    let tab = draft.tab();
    let separator = draft.excerpt.separator.map(|separator| {
        let name = separator_name(separator);
        let button = Node::button(Control::Separators, &name)
            .label(tr!("columns-separator"))
            .value(name)
            .text_size(TextSize::Small);
        setting(tr!("columns-separator"), [button])
    });
    Node::row()
        .gap(16.0)
        .wrap()
        .align(Align::Start)
        .children(tab.plan.has_keys().then(|| keys(tab, trial)))
        .children(tab.may_have_header().then(|| header(tab)))
        .children(separator)
}

fn setting(name: Text, controls: impl IntoIterator<Item = Node>) -> Node {
    Node::column()
        .gap(4.0)
        .child(parts::caption(name).bold())
        .child(Node::row().gap(4.0).wrap().children(controls))
}

fn keys(tab: &Tab, trial: Option<&Trial>) -> Node {
    let found = trial.and_then(|trial| Keys::found_by(trial.method));
    let chosen = tab.plan.keys.or(found);
    let from = |first: usize| {
        let name = tr!("columns-keys-from", first = first);
        (Control::KeysFrom(first), Keys::Place { first }, name)
    };
    let ways = [
        (Control::KeyText, Keys::Text, tr!("columns-keys-text")),
        (Control::KeyLetter, Keys::Letter, tr!("columns-keys-letter")),
        from(0),
        from(1),
    ];
    let buttons = ways.map(|(control, keys, name)| {
        let is_chosen = chosen == Some(keys);
        Node::button(control, &name)
            .label(tr!("columns-keys-spoken", way = name))
            .selected(is_chosen)
            .when(is_chosen, Node::primary)
            .text_size(TextSize::Small)
    });
    setting(tr!("columns-keys"), buttons)
}

fn header(tab: &Tab) -> Node {
    let below = tab.header_row().map_or(0, |row| row + 1);
    let value = match tab.plan.header {
        Some(line) => tr!("columns-row", line = line.to_string()),
        None => tr!("columns-header-none"),
    };
    let value = Node::text(value)
        .id("host-header")
        .label(tr!("columns-header"))
        .text_size(TextSize::Small);
    let step =
        |control, icon, label| Node::icon_button(control, icon, label).text_size(TextSize::Small);
    setting(
        tr!("columns-header"),
        [
            step(Control::HeaderUp, "arrow-up", tr!("columns-header-up")).enabled(below > 0),
            Node::row().padding_xy(6.0, 0.0).child(value),
            step(
                Control::HeaderDown,
                "arrow-down",
                tr!("columns-header-down"),
            )
            .enabled(below + 1 < tab.lines().len()),
        ],
    )
}
