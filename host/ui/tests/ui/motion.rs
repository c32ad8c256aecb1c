//! Animation, and stillness.

use super::*;
use parlour_protocol::wire::node::Kind;

fn piece_at(x: f32, motion: Motion) -> Node {
    Node::stack().child(tile("piece").at(x, 0.0, 50.0, 50.0).motion(motion))
}

const EVEN: Motion = Motion::over(100).easing(Easing::Linear);

#[test]
fn a_node_travels_to_its_new_place_and_then_the_screen_is_still() {
    let mut screen = Screen::new(piece_at(0.0, EVEN));
    screen.show(piece_at(200.0, EVEN));
    screen.wait(25);
    assert_eq!(screen.rect("piece")[0], 50.0);
    assert_eq!(screen.ui.redraw_at(), Some(screen.now));
    screen.wait(75);
    assert_eq!(screen.rect("piece")[0], 200.0);
    assert_eq!(screen.ui.redraw_at(), None);
}

#[test]
fn a_change_of_course_starts_from_where_the_node_is() {
    let mut screen = Screen::new(piece_at(0.0, EVEN));
    screen.show(piece_at(200.0, EVEN));
    screen.wait(50);
    screen.show(piece_at(0.0, EVEN));
    screen.wait(50);
    assert_eq!(screen.rect("piece")[0], 50.0);
}

#[test]
fn a_delay_is_slept_through() {
    let mut screen = Screen::new(piece_at(0.0, EVEN));
    screen.show(piece_at(200.0, EVEN.after(300)));
    screen.wait(0);
    assert_eq!(screen.ui.redraw_at(), Some(Duration::from_millis(300)));
}

#[test]
fn finishing_and_reduced_motion_both_jump_to_the_end() {
    let mut screen = Screen::new(piece_at(0.0, EVEN));
    screen.show(piece_at(200.0, EVEN));
    screen.ui.finish_transitions();
    assert_eq!(screen.rect("piece")[0], 200.0);
    screen.ui.set_reduced_motion(true);
    screen.show(piece_at(400.0, EVEN));
    assert_eq!(screen.rect("piece")[0], 400.0);
}

#[test]
fn a_canvas_s_view_glides() {
    let scene = |x| {
        Node::canvas(Rect::new(x, 0.0, 8.0, 6.0))
            .id("map")
            .motion(EVEN)
            .child(tile("tree").at(4.0, 0.0, 1.0, 1.0))
    };
    let mut screen = Screen::new(scene(0.0));
    screen.show(scene(2.0));
    screen.wait(50);
    assert_eq!(screen.rect("tree")[0], 300.0);
}

#[test]
fn a_still_screen_asks_for_no_frames_even_with_a_caret_or_a_wandering_pointer() {
    let scene = || Node::column().child(Node::field("name", "Name", "").autofocus());
    let mut screen = Screen::new(scene());
    screen.wait(0);
    screen.show(scene());
    screen.point(400.0, 500.0);
    assert_eq!(screen.ui.redraw_at(), None);
}

#[test]
fn hover_a_pulse_and_confetti_all_come_to_rest() {
    let pulse = tile("avatar").motion(Motion::default().looping(Looping::Pulse, 800));
    for scene in [
        tile("hovered"),
        pulse,
        Node::stack().child(Node::of(Kind::Confetti)),
    ] {
        let mut screen = Screen::new(scene);
        screen.point(10.0, 10.0);
        screen.wait(10);
        assert!(screen.ui.redraw_at().is_some());
        screen.wait(10_000);
        assert_eq!(screen.ui.redraw_at(), None);
    }
}

#[test]
fn looping_frames_wake_only_for_the_next_frame() {
    let mut screen = Screen::new(Node::frames([Image::art("a"), Image::art("b")], 200));
    screen.wait(250);
    assert_eq!(screen.ui.redraw_at(), Some(Duration::from_millis(400)));
}
