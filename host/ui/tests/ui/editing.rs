//! Typing in fields.

use super::*;

fn form(content: &str) -> Node {
    Node::column().child(Node::field("name", "Name", content).autofocus())
}

fn content(screen: &Screen) -> String {
    screen.node("name").value.unwrap()
}

#[test]
fn typing_gives_edits_and_enter_submits_while_shortcuts_are_off() {
    let mut screen = Screen::new(form(""));
    assert!(screen.ui.is_editing());
    assert_eq!(screen.key(Key::Char('r')), []);
    assert_eq!(
        screen.text("Ѓ"),
        [Event::Edit {
            id: "name".into(),
            text: "Ѓ".into()
        }]
    );
    assert_eq!(
        screen.key(Key::Enter),
        [Event::Submit {
            id: "name".into(),
            text: "Ѓ".into()
        }]
    );
    assert_eq!(
        screen.key(Key::Escape),
        [Event::KeyDown {
            key: Key::Escape,
            repeat: false
        }]
    );
    screen.click_at(400.0, 500.0);
    assert!(!screen.ui.is_editing() && screen.ui.caret().is_none());
    assert_eq!(screen.text("x"), [Event::Typed { text: "x".into() }]);
}

#[test]
fn typing_goes_on_after_a_game_s_text_but_replaces_the_host_s_suggestion() {
    for (id, expected) in [("answer", "42"), ("host-path", "2")] {
        let mut screen = Screen::new(Node::column().child(Node::field(id, "", "4").autofocus()));
        screen.text("2");
        assert_eq!(screen.node(id).value.unwrap(), expected);
    }
}

#[test]
fn backspace_takes_a_whole_character_or_word() {
    let mut screen = Screen::new(form(""));
    screen.text("one two e\u{301}");
    screen.key(Key::Backspace);
    assert_eq!(content(&screen), "one two ");
    screen.chord(Key::Backspace, CTRL);
    assert_eq!(content(&screen), "one ");
}

#[test]
fn a_selection_can_be_cut_and_pasted() {
    let mut screen = Screen::new(form("abčd"));
    screen.key(Key::End);
    screen.chord(Key::Left, SHIFT);
    screen.chord(Key::Left, SHIFT);
    screen.chord(Key::Char('x'), CTRL);
    screen.key(Key::Home);
    screen.chord(Key::Char('v'), CTRL);
    assert_eq!(content(&screen), "čdab");
}

#[test]
fn line_breaks_become_spaces() {
    let mut screen = Screen::new(form(""));
    screen.text("a\r\nb\u{7}\n");
    assert_eq!(content(&screen), "a b");
}

#[test]
fn a_late_echo_does_not_undo_typing_but_new_content_replaces_it() {
    let mut screen = Screen::new(form(""));
    screen.text("a");
    screen.text("b");
    screen.show(form("a"));
    assert_eq!(content(&screen), "ab");
    screen.show(form("ab"));
    screen.show(form(""));
    assert_eq!(content(&screen), "");
}

#[test]
fn an_input_method_s_unfinished_text_moves_the_caret_but_is_not_content() {
    let mut screen = Screen::new(form(""));
    let before = screen.ui.caret().unwrap();
    assert_eq!(screen.input(Input::Preedit("ni".into())), []);
    assert!(screen.ui.caret().unwrap().x > before.x);
    assert_eq!(screen.key(Key::Enter), []);
    screen.text("ñ");
    assert_eq!(content(&screen), "ñ");
}

#[test]
fn a_click_places_the_caret_and_a_double_click_selects_a_word() {
    let mut screen = Screen::new(form("first second"));
    screen.click_at(2.0, 20.0);
    screen.text("the ");
    screen.wait(1000);
    screen.click_at(110.0, 20.0);
    screen.click_at(110.0, 20.0);
    screen.text("try");
    assert_eq!(content(&screen), "the first try");
}

#[test]
fn the_caret_stays_inside_a_field_that_overflows() {
    let mut screen = Screen::new(form(""));
    screen.text(&"wide ".repeat(100));
    assert!((700.0..800.0).contains(&screen.ui.caret().unwrap().x));
}

#[test]
fn a_key_held_for_walking_does_not_repeat_into_a_field_that_comes_up() {
    let mut screen = Screen::new(Node::stack());
    let d = |repeat| Input::KeyDown {
        key: Key::Char('d'),
        modifiers: Modifiers::default(),
        repeat,
    };
    screen.input(d(false));
    screen.show(form(""));
    screen.input(d(true));
    screen.text("d");
    assert_eq!(
        screen.input(Input::KeyUp(Key::Char('d'))),
        [Event::KeyUp {
            key: Key::Char('d')
        }]
    );
    for repeat in [false, true] {
        screen.input(d(repeat));
        screen.text("d");
    }
    assert_eq!(content(&screen), "dd");
}

#[test]
fn the_space_that_opens_a_field_is_not_typed_into_it() {
    let mut screen = Screen::new(tile("rename").autofocus());
    screen.input(Input::KeyDown {
        key: Key::Space,
        modifiers: Modifiers::default(),
        repeat: false,
    });
    screen.show(form("Ana"));
    screen.text(" ");
    assert_eq!(content(&screen), "Ana");
}

fn type_slowly(screen: &mut Screen, text: &str) {
    text.chars()
        .for_each(|letter| drop(screen.text(&letter.to_string())));
}

#[test]
fn undo_takes_back_a_word_a_run_of_deletes_or_a_paste_and_redo_returns_them() {
    let mut screen = Screen::new(form(""));
    type_slowly(&mut screen, "one two");
    screen.key(Key::Backspace);
    screen.key(Key::Backspace);
    screen.chord(Key::Char('a'), CTRL);
    screen.chord(Key::Char('c'), CTRL);
    screen.key(Key::End);
    screen.chord(Key::Char('v'), CTRL);
    let steps = ["", "one ", "one two", "one t", "one tone t"];
    for step in steps.iter().rev().skip(1) {
        let edit = Event::Edit {
            id: "name".into(),
            text: (*step).into(),
        };
        assert_eq!(screen.chord(Key::Char('z'), CTRL), [edit]);
    }
    assert_eq!(screen.chord(Key::Char('z'), CTRL), []);
    for (step, (key, shift)) in steps[1..].iter().zip([('y', false), ('z', true)].repeat(2)) {
        screen.chord(Key::Char(key), Modifiers { shift, ..CTRL });
        assert_eq!(content(&screen), *step);
    }
}

#[test]
fn history_outlasts_an_echo_but_not_new_content() {
    let mut screen = Screen::new(form("a"));
    screen.text("b");
    screen.show(form("ab"));
    screen.chord(Key::Char('z'), CTRL);
    assert_eq!(content(&screen), "a");
    screen.text("c");
    screen.show(form("other"));
    assert_eq!(screen.chord(Key::Char('z'), CTRL), []);
}

#[test]
fn pasting_is_declined_with_no_text_or_no_field() {
    let mut screen = Screen::new(form("a"));
    assert_eq!(screen.ui.paste(screen.now), None);
    screen.chord(Key::Char('a'), CTRL);
    screen.chord(Key::Char('x'), CTRL);
    assert_eq!(screen.ui.paste(screen.now).unwrap().len(), 1);
    screen.click_at(400.0, 500.0);
    assert_eq!(screen.ui.paste(screen.now), None);
}

#[test]
fn the_arrows_go_the_way_that_they_point_in_right_to_left_text() {
    let mut screen = Screen::new(form("שלום"));
    let end = screen.ui.caret().unwrap().x;
    assert!(end > 700.0, "it stands at the right, not at {end}");
    screen.key(Key::Right);
    assert!(screen.ui.caret().unwrap().x > end);
    screen.key(Key::Backspace);
    assert_eq!(content(&screen), "שלם");
}

#[test]
fn a_pin_is_edited_like_any_text_and_only_its_owner_sees_it() {
    let field = Node::field("host-pin", "PIN", "ѓ4").autofocus();
    let mut screen = Screen::new(Node::column().child(field));
    screen.key(Key::End);
    screen.key(Key::Left);
    screen.text("2x");
    screen.key(Key::Backspace);
    assert_eq!(screen.node("host-pin").value.unwrap(), "•••");
    assert_eq!(
        screen.key(Key::Enter),
        [Event::Submit {
            id: "host-pin".into(),
            text: "ѓ24".into()
        }]
    );
}
