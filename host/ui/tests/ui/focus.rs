//! Playing by keyboard alone.

use super::*;

fn down(key: Key) -> Event {
    Event::KeyDown { key, repeat: false }
}

#[test]
fn tab_goes_round_the_enabled_controls_in_order() {
    let controls = [
        tile("a"),
        tile("off").enabled(false),
        tile("apart").unfocusable(),
        Node::toggle("b", "B", false),
        tile("c"),
    ];
    let mut screen = Screen::new(Node::column().children(controls));
    for expected in ["a", "b", "c", "a"] {
        assert_eq!(screen.key(Key::Tab), []);
        assert_eq!(screen.focused().unwrap(), expected);
    }
    screen.chord(Key::Tab, SHIFT);
    assert_eq!(screen.key(Key::Enter), [click("c")]);
}

#[test]
fn arrows_enter_a_board_in_the_middle_and_stop_at_its_edge() {
    let mut screen = Screen::new(board(3));
    for (key, expected) in [
        (Key::Up, "1,1"),
        (Key::Up, "1,0"),
        (Key::Up, "1,0"),
        (Key::Left, "0,0"),
        (Key::Down, "0,1"),
    ] {
        screen.key(key);
        assert_eq!(screen.focused().unwrap(), expected);
    }
}

#[test]
fn the_first_arrow_goes_to_the_game_rather_than_the_host_s_bar() {
    let mut screen = Screen::new(
        Node::column()
            .children(["host-back", "choice-1", "choice-2"].map(|id| tile(id).height(40.0))),
    );
    screen.key(Key::Down);
    assert_eq!(screen.focused().unwrap(), "choice-1");
}

#[test]
fn on_hexagons_sideways_keeps_to_the_row_and_up_undoes_down() {
    let cell = |i: u8| {
        let column = f32::from(i % 3);
        let row = f32::from(i / 3);
        tile(&format!("{column},{row}")).around(column + row / 2.0, row * 0.866, 1.0, 1.155)
    };
    let mut screen =
        Screen::new(Node::canvas(Rect::new(-1.0, -1.0, 5.0, 4.0)).children((0..9).map(cell)));
    for (key, expected) in [
        (Key::Up, "1,1"),
        (Key::Down, "1,2"),
        (Key::Up, "1,1"),
        (Key::Right, "2,1"),
        (Key::Right, "2,1"),
    ] {
        screen.key(key);
        assert_eq!(screen.focused().unwrap(), expected);
    }
}

#[test]
fn a_game_that_takes_keys_gets_them_even_after_a_click() {
    let mut screen = Screen::new(board(2));
    screen.ui.set_takes_keys(true);
    screen.click("0,0");
    for key in [Key::Space, Key::Enter, Key::Left] {
        assert_eq!(screen.key(key), [down(key)]);
    }
    screen.key(Key::Tab);
    assert_eq!(screen.key(Key::Space), [click("1,0")]);
    assert_eq!(screen.key(Key::Down), [down(Key::Down)]);
    assert_eq!(screen.key(Key::Space), [down(Key::Space)]);
}

#[test]
fn held_keys_come_up_once_when_the_window_loses_focus() {
    let mut screen = Screen::new(Node::stack());
    screen.input(Input::KeyDown {
        key: Key::Char('w'),
        modifiers: Modifiers::default(),
        repeat: false,
    });
    assert_eq!(
        screen.input(Input::FocusLost),
        [Event::KeyUp {
            key: Key::Char('w')
        }]
    );
    assert_eq!(screen.input(Input::KeyUp(Key::Char('w'))), []);
    assert_eq!(screen.chord(Key::Char('w'), CTRL), []);
}

#[test]
fn a_dialog_borrows_the_focus_and_gives_it_back() {
    let page = || Node::stack().child(Node::column().children([tile("a").autofocus(), tile("b")]));
    let mut screen = Screen::new(page());
    screen.key(Key::Tab);
    screen.show(
        page().child(Node::dialog("dialog", "").children([tile("no"), tile("yes").autofocus()])),
    );
    assert_eq!(screen.focused().unwrap(), "yes");
    screen.key(Key::Tab);
    assert_eq!(screen.focused().unwrap(), "no");
    screen.show(page());
    assert_eq!(screen.focused().unwrap(), "b");
}

#[test]
fn the_focus_waits_on_a_control_that_is_disabled_for_a_turn() {
    let mut screen = Screen::new(board(3));
    screen.key(Key::Up);
    screen.show(board(3).enabled(false));
    assert!(
        screen
            .key(Key::Enter)
            .iter()
            .all(|event| event.clicked().is_none())
    );
    screen.show(board(3));
    assert_eq!(screen.key(Key::Enter), [click("1,1")]);
}

#[test]
fn the_focus_is_scrolled_into_view() {
    let mut screen = Screen::new(long_list());
    screen.chord(Key::Tab, SHIFT);
    screen.wait(500);
    assert_eq!(screen.rect("row-29")[1], 550.0);
}

#[test]
fn a_list_of_plain_text_scrolls_by_keyboard() {
    let mut screen =
        Screen::new(Node::list("list").child(Node::text("Rules").id("rules").height(2000.0)));
    screen.key(Key::Down);
    screen.wait(500);
    assert!(screen.rect("rules")[1] < 0.0);
    screen.key(Key::End);
    screen.wait(500);
    assert_eq!(screen.rect("rules")[1], -1400.0);
}
