//! Large text, wide spacing and high contrast.

use super::*;
use parlour_ui::{Draw, Rgba, TextDraw};

fn doubled(scene: Node) -> Screen {
    let mut screen = Screen::new(scene);
    screen.ui.set_text_scale(2.0);
    screen
}

fn texts(screen: &mut Screen) -> Vec<TextDraw> {
    let items = screen.wait(0).items.into_iter();
    let text = |item: parlour_ui::Item| match item.draw {
        Draw::Text(text) => Some(text),
        _ => None,
    };
    items.filter_map(text).collect()
}

/// In pixels.
fn type_sizes(screen: &mut Screen) -> Vec<f32> {
    let size = |text: &TextDraw| text.scale * text.buffer.metrics().font_size;
    texts(screen).iter().map(size).collect()
}

#[test]
fn zoom_enlarges_everything_and_the_pointer_stays_in_the_window_s_pixels() {
    let mut screen = Screen::new(Node::stack().child(tile("a").at(10.0, 20.0, 30.0, 40.0)));
    screen.ui.set_zoom(2.0);
    assert_eq!(screen.rect("a"), [20.0, 40.0, 60.0, 80.0]);
    assert_eq!(screen.click_at(75.0, 115.0), [click("a")]);
    assert_eq!(screen.wait(1000).size.to_array(), [800, 600]);
    assert_eq!(screen.click("a"), [click("a")]);
}

#[test]
fn a_row_wraps_rather_than_squeeze_its_buttons() {
    let buttons = ["a", "b", "c", "d"].map(|id| Node::button(id, "Open the folder"));
    let mut screen = doubled(Node::column().child(Node::row().children(buttons)));
    assert_eq!(type_sizes(&mut screen), [32.0; 4]);
    assert_eq!(screen.rect("c")[..2], [0.0, 80.0]);
}

#[test]
fn a_column_scrolls_rather_than_lose_its_end() {
    let buttons = (0..12).map(|row| Node::button(format!("row-{row}"), "Go"));
    let mut screen = doubled(
        Node::stack()
            .centered()
            .child(Node::column().children(buttons)),
    );
    assert_eq!(screen.click("row-11"), [click("row-11")]);
    assert_eq!(screen.click("row-0"), [click("row-0")]);
}

#[test]
fn a_narrow_pane_goes_under_the_board() {
    let board = Node::stack().grow(1.0).child(board(3));
    let side = Node::column()
        .width(200.0)
        .child(Node::button("go", "Give up"));
    let mut screen = doubled(Node::row().align(Align::Stretch).child(board).child(side));
    assert_eq!(screen.rect("go")[2], 800.0);
    assert!(screen.rect("go")[1] >= 480.0);
    screen.ui.set_text_scale(1.0);
    assert_eq!(screen.rect("go"), [600.0, 0.0, 200.0, 40.0]);
}

#[test]
fn a_list_that_its_buttons_would_crowd_out_scrolls_with_them() {
    let buttons = (0..6).map(|row| Node::button(format!("go-{row}"), "Go"));
    let mut screen = doubled(
        Node::column()
            .child(long_list().grow(1.0))
            .children(buttons),
    );
    assert_eq!(screen.rect("go-0")[1], 30.0 * 50.0);
    assert_eq!(screen.click("go-5"), [click("go-5")]);
}

#[test]
fn text_on_a_board_grows_as_far_as_its_box_allows() {
    let label = |height: f32| Node::text("7").text_size(20.0).at(0.0, 0.0, 200.0, height);
    let canvas = Node::canvas(Rect::new(0.0, 0.0, 800.0, 600.0));
    let mut screen = doubled(canvas.child(label(200.0)).child(label(24.0)));
    assert_eq!(type_sizes(&mut screen), [40.0, 20.0]);
}

#[test]
fn small_exact_sizes_follow_but_not_that_of_code_which_is_fitted_already() {
    let text = || Node::text("x").text_size(14.0);
    let mut screen = doubled(Node::column().child(text()).child(text().mono()));
    assert_eq!(type_sizes(&mut screen), [28.0, 14.0]);
}

#[test]
fn wide_spacing_adds_to_every_letter_and_line() {
    let text = Node::text("abcdefghij").id("text");
    let mut screen = Screen::new(Node::column().align(Align::Start).child(text));
    let before = screen.rect("text");
    screen.ui.set_wide_spacing(true);
    let after = screen.rect("text");
    assert!((after[2] - before[2] - 10.0 * 0.12 * 16.0).abs() < 0.2);
    assert!(after[3] >= 1.5 * 16.0);
}

#[test]
fn high_contrast_reaches_text_in_a_game_s_own_colours() {
    let text = Node::text("Score").color(Color::rgb(0x8090a0));
    let mut screen = Screen::new(Node::column().fill(Color::rgb(0x203040)).child(text));
    let paper = Rgba::from_bytes([0x20, 0x30, 0x40, 255]);
    assert!(texts(&mut screen)[0].color.contrast(paper) < 4.5);
    screen.ui.set_high_contrast(true);
    assert!(texts(&mut screen)[0].color.contrast(paper) >= 7.0);
}
