//! What a finger does in a list, where it could mean to scroll.

use super::*;
use parlour_ui::Contact;

impl Screen {
    fn finger(&mut self, finger: u64, contact: Contact, x: f32, y: f32) -> Vec<Event> {
        let at = Point::new(x, y);
        self.input(Input::Touch {
            finger,
            contact,
            at,
        })
    }

    /// From the first point to the second, after a wait.
    fn swipe(&mut self, from: (f32, f32), wait: u64, to: (f32, f32)) -> Vec<Event> {
        let down = self.finger(1, Contact::Down, from.0, from.1);
        self.wait(wait);
        let moved = self.finger(1, Contact::Move, to.0, to.1);
        self.wait(200);
        [down, moved, self.finger(1, Contact::Up, to.0, to.1)].concat()
    }
}

#[test]
fn a_row_is_carried_only_once_it_has_been_held() {
    let row = |row| {
        tile(&format!("row-{row}"))
            .height(50.0)
            .draggable()
            .drop_target()
    };
    let mut screen = Screen::new(Node::list("list").children((0..30).map(row)));
    assert_eq!(screen.swipe((100.0, 325.0), 50, (100.0, 225.0)), []);
    assert_eq!(screen.rect("row-6")[1], 200.0);
    let dropped = Event::Drop {
        id: "row-6".into(),
        target: Some("row-8".into()),
    };
    assert_eq!(screen.swipe((100.0, 225.0), 400, (100.0, 325.0)), [dropped]);
}

#[test]
fn scrolling_from_a_slider_leaves_it_alone_and_going_along_it_slides() {
    let rows = [
        Node::rect().height(300.0),
        Node::slider("slider", "Slider", 0.0),
        Node::rect().height(900.0),
    ];
    let mut screen = Screen::new(Node::list("list").children(rows));
    assert_eq!(screen.swipe((400.0, 310.0), 0, (400.0, 210.0)), []);
    let events = screen.swipe((400.0, 210.0), 0, (799.0, 210.0));
    assert!(matches!(events[..], [.., Event::Slide { value: 1.0, .. }]));
}

#[test]
fn a_touch_stops_a_running_list_and_clicks_nothing() {
    let mut screen = Screen::new(long_list());
    screen.finger(1, Contact::Down, 100.0, 500.0);
    screen.wait(50);
    screen.finger(1, Contact::Up, 100.0, 400.0);
    screen.wait(100);
    assert_eq!(screen.swipe((100.0, 300.0), 0, (100.0, 300.0)), []);
    let stopped = screen.rect("row-9");
    screen.wait(1000);
    assert_eq!(screen.rect("row-9"), stopped);
}

#[test]
fn neither_a_resting_hand_nor_the_pointer_that_follows_a_finger_gets_in_the_way() {
    let mut screen = Screen::new(long_list());
    screen.finger(1, Contact::Down, 700.0, 575.0);
    screen.wait(1500);
    screen.finger(2, Contact::Down, 100.0, 25.0);
    screen.point(100.0, 300.0);
    assert_eq!(screen.finger(2, Contact::Up, 100.0, 25.0), [click("row-0")]);
    assert_eq!(screen.finger(1, Contact::Up, 700.0, 575.0), []);
}

#[test]
fn a_tracking_node_hears_of_a_finger_only_once_it_lifts_or_slides() {
    use parlour_protocol::Phase::{Drag, Press, Release};
    let phases = |events: Vec<Event>| {
        Vec::from_iter(events.into_iter().filter_map(|event| match event {
            Event::Pointer { phase, .. } => Some(phase),
            _ => None,
        }))
    };
    let mut screen = Screen::new(Node::stack().id("board").grow(1.0).tracks_pointer());
    assert_eq!(screen.finger(1, Contact::Down, 100.0, 100.0), []);
    assert_eq!(screen.finger(1, Contact::Cancel, 100.0, 100.0), []);
    for wait in [0, 700] {
        let tap = screen.swipe((100.0, 100.0), wait, (100.0, 100.0));
        assert_eq!(phases(tap), [Press, Release]);
    }
    let slide = screen.swipe((100.0, 100.0), 0, (200.0, 100.0));
    assert_eq!(phases(slide), [Press, Drag, Release]);
}
