//! What a script's nodes become, and the events that come back.

use crate::table::{Table, click, deal, enabled, template, value};
use parlour_protocol::wire::node::{Kind, Props};
use parlour_protocol::{Color, Event, Key, Phase, Point, Rect};

const TOML: &str = "api = 1\nid = 'mine'\nversion = '1'\n";

/// A game that shows `nodes`, and its last event as the value of `last`.
fn showing(nodes: &str) -> Table {
    let rhai = format!(
        r#"fn start(setup) {{ #{{ last: "" }} }}
        fn play(s, what) {{ s }}
        fn outcome(s) {{ }}
        fn input(s, e) {{ s.last = `${{e.kind}}|${{e.id}}|${{e.key}}${{e.target}}${{e.text}}|${{e.x}}`; s }}
        fn view(s) {{ column([text("").id("last").value(s.last), {nodes}]) }}"#
    );
    deal(TOML, &rhai, "", 1).unwrap()
}

fn node<'a>(table: &'a Table, id: &str) -> &'a Props {
    let mut nodes = table.update.scene.nodes.iter().map(|node| &*node.props);
    nodes.find(|it| it.id.as_deref() == Some(id)).unwrap()
}

#[test]
fn each_event_reaches_input_and_what_that_changes_is_no_move() {
    let mut table = showing("()");
    let id = || String::from("a");
    let text = || String::from("Ана");
    let pointer = |phase| Event::Pointer {
        id: id(),
        phase,
        at: Point::new(1.5, 0.0),
        by: Point::default(),
    };
    for (event, told) in [
        (Event::Click { id: id() }, "click|a||0.0"),
        (Event::RightClick { id: id() }, "right-click|a||0.0"),
        (
            Event::Drop {
                id: id(),
                target: Some("b".into()),
            },
            "drop|a|b|0.0",
        ),
        (
            Event::KeyDown {
                key: Key::Left,
                repeat: false,
            },
            "key||Left|0.0",
        ),
        (
            Event::KeyUp {
                key: Key::Char('w'),
            },
            "key-up||w|0.0",
        ),
        (
            Event::Edit {
                id: id(),
                text: text(),
            },
            "edit|a|Ана|0.0",
        ),
        (
            Event::Submit {
                id: id(),
                text: text(),
            },
            "submit|a|Ана|0.0",
        ),
        (pointer(Phase::Press), "press|a||1.5"),
        (pointer(Phase::Drag), "drag|a||1.5"),
        (pointer(Phase::Release), "release|a||1.5"),
    ] {
        table.input(event).unwrap();
        assert_eq!((&*value(&table, "last"), table.update.step), (told, None));
    }
}

#[test]
fn shapes_widgets_and_colours_arrive_as_they_were_written() {
    let table = showing(
        r##"canvas(4, 2.5, [
            polygon([[1, 1], [3, 1], [2, 2.5]]).id("roof").fill("#ff000080").rotate(90),
            path([[0, 0], [1, 1]]).id("wire").border(0.5, ["#000000", "#ffffff"]),
            text(7).at(0, 0, 2, 1).id("seven"),
        ]).id("map").tracks_pointer().takes_keys(),
        row([[(), field("name", "Name", "Bo").grow(1)]]).wrap().width(9).height(8).clip(),
        dialog("ask", "Sure?", [text("Sure?").heading().fades(), button("No").id("no").enabled(false)]),
        rect().id("spot").label("Spot").pressable().selected(true)"##,
    );
    let roof = node(&table, "roof");
    assert_eq!(roof.layout.at, Some(Rect::new(1.0, 1.0, 2.0, 1.5)));
    assert_eq!(roof.look.fill, Some(Color::rgb(0xff0000).alpha(0.5).into()));
    assert_eq!(
        node(&table, "wire").look.border,
        Some((0.5, Color::themed(0, 0xffffff)))
    );
    assert_eq!(node(&table, "seven").font.size, 0.7.into());
    assert_eq!(
        node(&table, "name").kind,
        Kind::Field {
            content: "Bo".into()
        }
    );
    assert!(table.update.scene.takes_keys && node(&table, "map").behaviour.tracks_pointer);
    assert_eq!(enabled(&table), ["name", "spot"]);
}

#[test]
fn a_screen_reader_hears_the_computers_move() {
    let mut table = deal(&template("game.toml"), &template("game.rhai"), "hard", 1).unwrap();
    click(&mut table, "cell-0").unwrap();
    let said = table.update.scene.announcement.unwrap().to_string();
    assert_eq!(said, "Player 2: Row 2, column 2");
}
