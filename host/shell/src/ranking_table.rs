//! One group's ranking, as the rankings screen and the end of a game show it.

use crate::parts;
use crate::services::Words;
use parlour_games::form::{EMPTY_SEAT, PERSON};
use parlour_games::ranking::Table;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::OptionKind;
use parlour_store::{Options, PlayId, ProfileId};

/// Which row of a table stands out.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    /// In a ranking by score, that of this game.
    pub game: Option<PlayId>,
    /// Otherwise those of this profile.
    pub profile: ProfileId,
}

/// The options of a group in words: "Easy · Size 6".
pub(crate) fn describe(terms: &Options, plugin: &Plugin, words: &Words) -> String {
    let parts = plugin.manifest.options.iter().filter_map(|option| {
        let value = terms.get(&option.key)?;
        let label = words.say_for(plugin, &option.label);
        Some(match (&option.kind, value.as_str()) {
            (_, EMPTY_SEAT) if option.optional => return None,
            (_, PERSON) if option.seat => words.say(&tr!("rankings-people")),
            (OptionKind::Switch, on) => (on == "true").then_some(label)?,
            (OptionKind::Number { .. }, _) if option.word.as_ref() == Some(value) => return None,
            (OptionKind::Number { .. }, _) => format!("{label}: {value}"),
            (OptionKind::Quizzes { .. }, _) => value.replace(',', ", "),
            _ => words.say_for(plugin, &tr!(format!("{}-{value}", option.key)).or(value)),
        })
    });
    parts.collect::<Vec<_>>().join(" · ")
}

/// The table, with ids that start with `id`. Where it is `narrow`, the figures go under the names.
pub(crate) fn view(
    table: &Table,
    id: &str,
    mark: Mark,
    narrow: bool,
    plugin: &Plugin,
    words: &Words,
) -> Node {
    let headings: Vec<String> = table
        .headings
        .iter()
        .map(|heading| words.say_for(plugin, heading))
        .collect();
    let cell = |text: &String| {
        Node::text(text)
            .single_line()
            .text_align(Align::End)
            .width(88.0)
    };
    let head = Node::row()
        .padding_xy(8.0, 0.0)
        .gap(8.0)
        .justify(Align::End)
        .decorative();
    let head = head.children(
        headings
            .iter()
            .map(|heading| cell(heading).text_size(TextSize::Small).color(Color::MUTED)),
    );
    let rows = table
        .rows
        .iter()
        .enumerate()
        .take(if narrow { 5 } else { usize::MAX })
        .map(|(index, row)| {
            let figures = headings
                .iter()
                .zip(&row.cells)
                .map(|(heading, cell)| format!("{heading} {cell}"));
            let figures = figures.collect::<Vec<_>>().join(" · ");
            let marked = if row.game.is_some() && mark.game.is_some() {
                row.game == mark.game
            } else {
                row.profile.id == mark.profile
            };
            let name = Node::column()
                .grow(1.0)
                .child(Node::text(&row.profile.name).bold().single_line());
            let content = [
                medal(index + 1),
                parts::avatar(&row.profile.avatar, 28.0),
                name.children(narrow.then(|| parts::caption(&figures))),
            ];
            let content = content
                .into_iter()
                .chain(row.cells.iter().filter(|_| !narrow).map(cell));
            Node::row()
                .id(format!("{id}-{}", index + 1))
                .role(Role::Text)
                .label(format!("{}. {}", index + 1, row.profile.name))
                .value(figures)
                .padding_xy(8.0, 6.0)
                .gap(8.0)
                .radius(10.0)
                .when(marked, |row| row.fill(Color::ACCENT.alpha(0.12)))
                .children(content.map(Node::decorative))
        });
    Node::column()
        .gap(2.0)
        .children((!narrow).then_some(head))
        .children(rows)
}

fn medal(place: usize) -> Node {
    let metal = [0xf2c14e, 0xcfd3d8, 0xe0a878]
        .get(place - 1)
        .copied()
        .map(Color::rgb);
    let number = Node::text(place.to_string())
        .text_size(13.0)
        .bold()
        .centered();
    let number = number.color(if metal.is_some() {
        Color::rgb(0x2b2118)
    } else {
        Color::MUTED
    });
    Node::ellipse()
        .size(24.0, 24.0)
        .fill(metal.unwrap_or(Color::SUNKEN))
        .centered()
        .child(number)
}
