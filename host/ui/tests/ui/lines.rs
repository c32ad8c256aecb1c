//! Fields of several lines.

use super::*;
use parlour_ui::Draw;

/// DejaVu Sans Mono advances 1233 units of 2048, and the type is 16 pixels.
const LETTER: f32 = 16.0 * 1233.0 / 2048.0;
const ROW: f32 = 21.6;
/// Where the first row starts.
const CORNER: (f32, f32) = (14.0, 11.2);

/// Twenty letters wide.
fn notes(content: &str, lines: u16) -> Node {
    let field = Node::field("notes", "Notes", content).lines(lines).mono();
    Node::list("page")
        .child(field.width(2.0 * CORNER.0 + 20.5 * LETTER).autofocus())
        .child(Node::button("next", "Next"))
}

fn content(screen: &Screen) -> String {
    screen.node("notes").value.unwrap()
}

fn rows(screen: &Screen) -> f32 {
    ((screen.rect("notes")[3] - 2.0 * CORNER.1) / ROW).round()
}

/// The caret's column and row on screen.
fn caret(screen: &Screen) -> (f32, f32) {
    let caret = screen.ui.caret().unwrap();
    (
        ((caret.x - CORNER.0) / LETTER).round(),
        ((caret.y - CORNER.1) / ROW).round(),
    )
}

fn point(screen: &mut Screen, column: f32, row: f32) {
    screen.point(CORNER.0 + column * LETTER, CORNER.1 + (row + 0.5) * ROW);
}

fn click(screen: &mut Screen, column: f32, row: f32) {
    point(screen, column, row);
    screen.input(Input::Press(Button::Left));
    screen.input(Input::Release(Button::Left));
}

fn numbered(count: usize) -> String {
    Vec::from_iter((0..count).map(|number| format!("line {number}"))).join("\n")
}

#[test]
fn enter_breaks_a_line_ctrl_enter_submits_and_tab_leaves() {
    let mut screen = Screen::new(notes("a", 3));
    let id = String::from("notes");
    let text = String::from("a\n");
    let edit = Event::Edit {
        id: id.clone(),
        text: text.clone(),
    };
    assert_eq!(screen.key(Key::Enter), [edit]);
    assert_eq!(screen.chord(Key::Enter, CTRL), [Event::Submit { id, text }]);
    screen.key(Key::Tab);
    assert_eq!(screen.focused().unwrap(), "next");
    screen.chord(Key::Tab, SHIFT);
    screen.text("b\r\nc\td\re\u{7}");
    assert_eq!(content(&screen), "a\nb\nc\td\ne");
}

#[test]
fn it_grows_and_shrinks_with_its_text_and_pushes_what_follows() {
    assert_eq!(rows(&Screen::new(notes("", 3))), 3.0);
    assert_eq!(rows(&Screen::new(notes("a\nb\nc\nd", 3))), 4.0);
    let mut screen = Screen::new(notes("", 1));
    assert_eq!(screen.rect("notes")[3], 44.0);
    screen.text("aaaaaaaaaa bbbbbbbbbb cccccccccc");
    assert_eq!((rows(&screen), caret(&screen)), (3.0, (10.0, 2.0)));
    assert_eq!(screen.rect("next")[1], screen.rect("notes")[3]);
    screen.chord(Key::Backspace, CTRL);
    screen.chord(Key::Backspace, CTRL);
    assert_eq!(rows(&screen), 1.0);
}

#[test]
fn up_and_down_keep_the_column_and_home_and_end_keep_to_the_row() {
    let mut screen = Screen::new(notes(&format!("{}\nab\n12345678", "x".repeat(30)), 1));
    let mut after = |key, modifiers| {
        screen.chord(key, modifiers);
        caret(&screen)
    };
    let plain = Modifiers::default();
    assert_eq!(after(Key::Up, plain), (2.0, 2.0));
    assert_eq!(after(Key::Up, plain), (8.0, 1.0));
    assert_eq!(after(Key::Home, plain), (0.0, 1.0));
    assert_eq!(after(Key::Up, plain), (0.0, 0.0));
    assert_eq!(after(Key::End, plain), (20.0, 0.0));
    assert_eq!(after(Key::Down, plain), (10.0, 1.0));
    assert_eq!(after(Key::End, CTRL), (8.0, 3.0));
    assert_eq!(after(Key::Home, CTRL), (0.0, 0.0));
    screen.chord(Key::Down, SHIFT);
    screen.chord(Key::Down, SHIFT);
    screen.key(Key::Delete);
    assert_eq!(content(&screen), "ab\n12345678");
}

#[test]
fn the_pointer_selects_by_drag_by_word_by_paragraph_and_with_shift() {
    let left_by = |select: &dyn Fn(&mut Screen)| {
        let mut screen = Screen::new(notes("one two three\nfour five\nsix", 1));
        select(&mut screen);
        screen.text("_");
        content(&screen)
    };
    let drag = |screen: &mut Screen| {
        point(screen, 5.0, 0.0);
        screen.input(Input::Press(Button::Left));
        point(screen, 2.0, 1.0);
        screen.input(Input::Release(Button::Left));
    };
    assert_eq!(left_by(&drag), "one t_ur five\nsix");
    let by_words = |screen: &mut Screen| {
        click(screen, 5.0, 0.0);
        drag(screen);
    };
    assert_eq!(left_by(&by_words), "one _ five\nsix");
    let thrice = |screen: &mut Screen| (0..3).for_each(|_| click(screen, 2.0, 1.0));
    assert_eq!(left_by(&thrice), "one two three\n_\nsix");
    let shifted = |screen: &mut Screen| {
        click(screen, 1.0, 2.0);
        screen.input(Input::Modifiers(SHIFT));
        click(screen, 4.0, 0.0);
    };
    assert_eq!(left_by(&shifted), "one _ix");
}

#[test]
fn a_long_text_scrolls_inside_by_caret_by_wheel_and_by_a_held_selection() {
    let mut screen = Screen::new(notes(&numbered(100), 1));
    screen.ui.set_viewport(800.0, 1000.0, 1.0);
    assert_eq!((rows(&screen), caret(&screen)), (20.0, (7.0, 19.0)));
    screen.chord(Key::Home, CTRL);
    point(&mut screen, 0.0, 0.0);
    screen.input(Input::Wheel(-2.0));
    screen.input(Input::Press(Button::Left));
    point(&mut screen, 0.0, 21.0);
    (0..100).for_each(|_| drop(screen.wait(100)));
    screen.input(Input::Release(Button::Left));
    screen.key(Key::Delete);
    assert_eq!(content(&screen), numbered(6) + "\nline 99");
}

#[test]
fn the_list_that_holds_it_follows_the_caret() {
    let field = Node::field("notes", "Notes", "").lines(1).autofocus();
    let mut screen = Screen::new(
        Node::list("page")
            .child(Node::rect().height(500.0))
            .child(field),
    );
    screen.text(&numbered(10));
    screen.wait(1000);
    assert!((500.0..580.0).contains(&screen.ui.caret().unwrap().y));
}

#[test]
fn a_million_characters_are_held_and_only_those_in_sight_are_shaped() {
    for text in [
        "žltý kôň\n".repeat(111_112),
        "žltý kôň ".repeat(111_112),
        "ж".repeat(1_000_000),
    ] {
        let mut screen = Screen::new(notes("", 3));
        screen.text(&text);
        screen.key(Key::PageUp);
        screen.chord(Key::Home, CTRL);
        screen.text("!");
        assert!(content(&screen) == format!("!{text}"));
        let glyphs = |item: &parlour_ui::Item| match &item.draw {
            Draw::Text(text) => text.buffer.layout_runs().map(|run| run.glyphs.len()).sum(),
            _ => 0,
        };
        let drawn: usize = screen.wait(0).items.iter().map(glyphs).sum();
        assert!((100..10_000).contains(&drawn), "{drawn}");
    }
}

#[test]
fn unfinished_text_wraps_with_the_rest_and_the_candidates_follow_it() {
    let mut screen = Screen::new(notes("a\n123456789012345 ", 1));
    assert_eq!(screen.input(Input::Preedit("nihongo".into())), []);
    assert_eq!((rows(&screen), caret(&screen)), (3.0, (7.0, 2.0)));
    screen.input(Input::Preedit(String::new()));
    screen.text("ñ");
    assert_eq!(content(&screen), "a\n123456789012345 ñ");
}

#[test]
fn a_screen_reader_finds_each_line_and_the_caret_in_its_own() {
    let screen = Screen::new(notes("one\ntwo", 1));
    let nodes = screen.ui.accessibility_tree("").nodes;
    let of_role = |role| nodes.iter().filter(move |(_, node)| node.role() == role);
    let (_, field) = of_role(accesskit::Role::MultilineTextInput).next().unwrap();
    let lines = of_role(accesskit::Role::TextRun).map(|(_, run)| run.value().unwrap());
    assert_eq!(Vec::from_iter(lines), ["one\n", "two"]);
    let caret = field.text_selection().unwrap().focus;
    assert_eq!(
        (caret.node, caret.character_index),
        (field.children()[1], 3)
    );
}

#[test]
fn a_screen_reader_gets_only_the_part_of_a_long_text_that_is_round_the_caret() {
    let text = format!("{}end", "żółw i jeż\n".repeat(20_000));
    let screen = Screen::new(notes(&text, 1));
    let nodes = screen.ui.accessibility_tree("").nodes;
    let mut nodes = nodes.iter().map(|(_, node)| node);
    let field = nodes.find(|node| node.role() == accesskit::Role::MultilineTextInput);
    let value = field.unwrap().value().unwrap();
    assert!(value.len() < 100_000 && value.ends_with("jeż\nend"));
}

#[test]
fn any_run_of_keys_and_clicks_can_be_undone_to_the_start() {
    let start = "ab שלום עולם cd\n\n👨‍👩‍👧 e\u{301}      xxxxxxxxxxxxxxxxxxxxxxxxxxxx\ty";
    let mut screen = Screen::new(notes(start, 2));
    let mut rng = parlour_protocol::Rng::new(7);
    use Key::*;
    let keys = [
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
        Backspace,
        Delete,
        Enter,
        Char('z'),
        Char('y'),
        Char('x'),
        Char('v'),
    ];
    for _ in 0..900 {
        match rng.below(8) {
            0 => drop(screen.text(["ש", " ", "word", "\u{301}"][rng.below(4)])),
            1 => click(&mut screen, rng.below(20) as f32, rng.below(2) as f32),
            2 => {
                screen.input(Input::Preedit("日本".into()));
                screen.input(Input::Preedit(String::new()));
            }
            _ => {
                let modifiers = [Modifiers::default(), SHIFT, CTRL][rng.below(3)];
                screen.chord(keys[rng.below(keys.len())], modifiers);
            }
        }
        screen.wait(150);
    }
    while !screen.chord(Char('z'), CTRL).is_empty() {}
    assert_eq!(content(&screen), start);
}
