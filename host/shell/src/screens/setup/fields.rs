//! A card for each option, and what a click on one changes.

use super::declarations::{Control, Uses};
use super::gallery::Gallery;
use crate::parts;
use crate::services::{Art, tally_text};
use parlour_games::form::{CROP, Form, PICTURE, SeatChoice};
use parlour_games::practice::Progress;
use parlour_plugin::Plugin;
use parlour_protocol::prelude::*;
use parlour_protocol::wire::OptionKind;
use std::collections::BTreeSet;

/// A number with more values than this gets a slider in place of a button for each.
const MAX_NUMBER_BUTTONS: u64 = 14;

/// The room for a title that stands beside its controls.
const TITLE_WIDTH: f32 = 124.0;

/// The numbers on offer beside a word such as "all".
const ROUND_NUMBERS: [i64; 7] = [5, 10, 15, 20, 30, 45, 60];

pub(super) fn view(
    form: &Form,
    gallery: &Gallery,
    progress: &Progress,
    plugin: &Plugin,
    uses: &Uses,
) -> Vec<Node> {
    let card = |option: &GameOption| {
        let key = option.key.as_str();
        let label = uses.words.say_for(plugin, &option.label);
        let value = form.value(key);
        let card = Node::column().gap(12.0);
        let title = label.clone();
        let controls = match option.kind {
            _ if !form.applies(option) => return None,
            OptionKind::Unknown => return None,
            OptionKind::Switch => {
                let about = uses
                    .words
                    .say_for(plugin, &tr!(format!("option-{key}-about")).or(" "));
                let card = Node::column().card().padding_xy(16.0, 12.0).gap(4.0);
                let about = (!about.trim().is_empty()).then(|| parts::caption(about));
                let switch = Node::toggle(Control::option(key), label, value == "true");
                return Some(card.child(switch).children(about));
            }
            OptionKind::Number { min, max } if option.word.is_some() => {
                let round = ROUND_NUMBERS.into_iter().chain(value.parse());
                let numbers: BTreeSet<_> = round.filter(|it| (min..=max).contains(it)).collect();
                card.child(number_buttons(option, numbers, form, plugin, uses))
            }
            OptionKind::Number { min, max } if min.abs_diff(max) < MAX_NUMBER_BUTTONS => {
                card.child(number_buttons(option, min..=max, form, plugin, uses))
            }
            OptionKind::Quizzes { .. } if option.practice.is_some() => {
                card.child(single_packs(option, form, progress, plugin, uses))
            }
            OptionKind::Number { min, max } => {
                let position =
                    (value.parse().unwrap_or(min).abs_diff(min)) as f32 / min.abs_diff(max) as f32;
                let slider = Node::slider(Control::option(key), label, position)
                    .value(value)
                    .grow(1.0);
                card.child(
                    Node::row()
                        .gap(16.0)
                        .child(slider)
                        .child(Node::text(value).bold().decorative()),
                )
            }
            OptionKind::Picture => card
                .child(choices(option, form, plugin, uses))
                .child(gallery.view(form)),
            _ => card
                .child(choices(option, form, plugin, uses))
                .children(option.seat.then(|| people(option, form, uses))),
        };
        Some(titled(title, controls, uses))
    };
    let mut options: Vec<_> = form.manifest.options.iter().collect();
    // A list of packs can be any length, and must not push other options out of sight.
    let is_low = uses.window.is_low_and_wide();
    options.sort_by_key(|it| is_low && matches!(it.kind, OptionKind::Quizzes { .. }));
    options.into_iter().filter_map(card).collect()
}

/// In a low window the title stands beside the controls, so that all the cards are in sight.
fn titled(title: String, controls: Node, uses: &Uses) -> Node {
    if !uses.window.is_low_and_wide() {
        return parts::section(title).child(controls);
    }
    let title = Node::text(title).bold().role(Role::Heading);
    let title = Node::column()
        .width(TITLE_WIDTH * uses.window.text_scale())
        .min_height(40.0)
        .justify(Align::Center)
        .child(title);
    Node::row()
        .card()
        .align(Align::Start)
        .padding_xy(16.0, 8.0)
        .gap(12.0)
        .children([title, controls.gap(8.0).grow(1.0)])
}

fn number_buttons(
    option: &GameOption,
    numbers: impl IntoIterator<Item = i64>,
    form: &Form,
    plugin: &Plugin,
    uses: &Uses,
) -> Node {
    let key = &option.key;
    let label = uses.words.say_for(plugin, &option.label);
    let word = option.word.iter().map(|word| {
        let text = tr!(format!("{key}-{word}")).or(word);
        (word.clone(), uses.words.say_for(plugin, &text))
    });
    let numbers = numbers
        .into_iter()
        .map(|it| (it.to_string(), it.to_string()));
    let buttons = word.chain(numbers).map(|(value, text)| {
        let chosen = value == form.value(key);
        let button =
            Node::button(Control::choice(key, &value), &text).label(format!("{label}: {text}"));
        button.selected(chosen).when(chosen, Node::primary)
    });
    Node::row().wrap().gap(6.0).children(buttons)
}

/// Packs of which a click chooses one, each with a button that adds it to the others.
fn single_packs(
    option: &GameOption,
    form: &Form,
    progress: &Progress,
    plugin: &Plugin,
    uses: &Uses,
) -> Node {
    let key = &option.key;
    let chosen: Vec<_> = form.value(key).split(',').collect();
    let tile = |pack: &Choice| {
        let is_chosen = chosen.contains(&pack.key.as_str());
        let title = uses.words.say_for(plugin, &pack.label);
        let notes = pack
            .about
            .iter()
            .cloned()
            .chain(progress.tally(&pack.key).map(tally_text));
        let choice = Node::choice(Control::choice(key, &pack.key), &title, is_chosen)
            .children(notes.map(parts::caption));
        let (icon, label) = match is_chosen {
            true => ("minus", tr!("pack-take-out", pack = &title)),
            false => ("plus", tr!("pack-add", pack = &title)),
        };
        let add = Node::icon_button(Control::addition(key, &pack.key), icon, label);
        Node::row()
            .gap(2.0)
            .child(choice.grow(1.0))
            .child(add.enabled(!is_chosen || chosen.len() > 1))
    };
    let mut packs: Vec<&Choice> = form.choices(key).iter().collect();
    packs.sort_by_key(|pack| !form.is_own_pack(&pack.key));
    Node::grid(260.0 * uses.window.text_scale())
        .gap(8.0)
        .children(packs.into_iter().map(tile))
}

fn choices(option: &GameOption, form: &Form, plugin: &Plugin, uses: &Uses) -> Node {
    let key = &option.key;
    let value = form.value(&option.key);
    let several = matches!(option.kind, OptionKind::Quizzes { .. });
    let choice = |choice: &Choice| {
        let chosen = if several {
            value.split(',').any(|part| part == choice.key)
        } else {
            value == choice.key
        };
        let image = choice.image.clone().map(|mut image| {
            Art::qualify(&mut image, &plugin.manifest.id);
            let side = if uses.window.is_low_and_wide() {
                40.0
            } else {
                64.0
            };
            Node::image(image).size(side, side)
        });
        let id = Control::choice(key, &choice.key);
        let label = uses.words.say_for(plugin, &choice.label);
        let about = choice
            .about
            .as_ref()
            .map(|about| parts::caption(uses.words.say_for(plugin, about)));
        match several {
            true => {
                let tile = Node::column()
                    .border(1.0, Color::LINE)
                    .radius(12.0)
                    .padding_xy(12.0, 6.0);
                tile.child(Node::toggle(id, label, chosen)).children(about)
            }
            false => Node::choice(id, label, chosen)
                .children(image)
                .children(about),
        }
    };
    let longer = |text: &Text, most| uses.words.say_for(plugin, text).chars().count() > most;
    let wordy = |choice: &Choice| {
        longer(&choice.label, 11) || choice.about.as_ref().is_some_and(|about| longer(about, 26))
    };
    let is_wordy = several || form.choices(key).iter().any(wordy);
    let narrowest = if is_wordy && uses.window.is_low_and_wide() && form.choices(key).len() == 2 {
        360.0
    } else if is_wordy {
        208.0
    } else {
        148.0
    };
    // Only on screen: the form's own order decides which results rank together.
    let mut listed: Vec<&Choice> = form.choices(key).iter().collect();
    listed.sort_by_key(|choice| !(several && form.is_own_pack(&choice.key)));
    Node::grid(narrowest * uses.window.text_scale())
        .gap(8.0)
        .children(listed.into_iter().map(choice))
}

/// The profiles that could take a seat.
fn people(option: &GameOption, form: &Form, uses: &Uses) -> Node {
    let key = &option.key;
    let choice = |seat: SeatChoice, text: Text| {
        let value = seat.to_string();
        Node::choice(Control::choice(key, &value), text, form.value(key) == value)
    };
    let roster = uses.profiles.roster();
    let profiles = form
        .free_profiles(key, &roster)
        .map(|profile| choice(SeatChoice::Person(profile.id), (&profile.name).into()));
    let row = Node::row()
        .wrap()
        .gap(8.0)
        .children(
            option
                .optional
                .then(|| choice(SeatChoice::Nobody, tr!("seat-nobody"))),
        )
        .children(profiles)
        .child(
            Node::button(Control::NewProfile(key.clone()), tr!("profile-add"))
                .with_icon("user-plus")
                .quiet(),
        );
    Node::column()
        .gap(8.0)
        .children((!form.choices(key).is_empty()).then(|| parts::caption(tr!("seat-people"))))
        .child(row)
}

/// The key and the new value that an event asks for.
pub(super) fn change(event: &Event, form: &Form) -> Option<(String, String)> {
    let control = Control::of(event)?;
    let (Control::Set(target) | Control::Add(target)) = &control else {
        return None;
    };
    let (key, named) = target.split_once('=').unwrap_or((target, ""));
    let kind = form.option(key).map(|option| &option.kind);
    let current = form.value(key);
    let value = match (event, kind) {
        (Event::Slide { value, .. }, Some(&OptionKind::Number { min, max })) => min
            .saturating_add((f64::from(*value) * min.abs_diff(max) as f64).round() as i64)
            .to_string(),
        (Event::Slide { value, .. }, None) if key == CROP => (value * 100.0).round().to_string(),
        (Event::Click { .. }, Some(OptionKind::Switch)) => (current != "true").to_string(),
        (Event::Click { .. }, _) => {
            let files = form
                .category()
                .filter(|_| key == PICTURE)
                .into_iter()
                .flat_map(|category| &category.pictures);
            let mut known = form
                .choices(key)
                .iter()
                .map(|choice| &choice.key)
                .chain(files.map(|file| &file.name));
            let value = known
                .find(|value| {
                    [Control::choice, Control::addition]
                        .iter()
                        .any(|id| id(key, value) == control)
                })
                .map_or(named, String::as_str);
            let is_alone = matches!(control, Control::Set(_))
                && form.option(key).is_some_and(|it| it.practice.is_some());
            match kind {
                Some(OptionKind::Quizzes { .. }) if !is_alone => toggled(current, value),
                _ => value.into(),
            }
        }
        _ => return None,
    };
    Some((key.into(), value))
}

/// The list with `item` taken out, or put in.
fn toggled(list: &str, item: &str) -> String {
    let mut items: Vec<_> = list
        .split(',')
        .filter(|other| *other != item && !other.is_empty())
        .collect();
    if !list.split(',').any(|other| other == item) {
        items.push(item);
    }
    items.join(",")
}
