//! Clicks, drags and the wheel.

use super::*;
use parlour_ui::{Cursor, Draw};

#[test]
fn a_click_on_the_pixel_where_a_cell_is_drawn_hits_that_cell_at_every_scale() {
    let mut cells = board(7);
    cells.children = cells
        .children
        .into_iter()
        .map(|cell| cell.fill(Color::ACCENT))
        .collect();
    for scale in [1.0, 1.25, 2.0] {
        let mut screen = Screen::new(cells.clone());
        screen.ui.set_viewport(1000.0 / scale, 700.0 / scale, scale);
        let frame = screen.wait(0);
        assert_eq!(
            (frame.size.x, frame.size.y, frame.items.len()),
            (1000, 700, 49)
        );
        for (i, item) in frame.items.iter().enumerate() {
            let Draw::Shape { form, .. } = item.draw else {
                panic!("{item:?}")
            };
            let column = i % 7;
            let row = i / 7;
            assert_eq!(
                form.bounds.min.to_array(),
                [150.0 + 100.0 * column as f32, 100.0 * row as f32]
            );
            let centre = form.bounds.centre() / scale;
            assert_eq!(
                screen.click_at(centre.x, centre.y),
                [click(&format!("{column},{row}"))]
            );
        }
    }
}

#[test]
fn the_corners_round_a_shape_are_not_part_of_it() {
    let triangle =
        Node::polygon([(200.0, 0.0), (300.0, 0.0), (200.0, 100.0)]).pressable("triangle", "");
    let mut screen = Screen::new(
        tile("under")
            .child(Node::circle(50.0, 50.0, 50.0).pressable("disc", ""))
            .child(triangle),
    );
    assert_eq!(screen.click_at(20.0, 20.0), [click("disc")]);
    assert_eq!(screen.click_at(10.0, 10.0), [click("under")]);
    assert_eq!(screen.click_at(240.0, 40.0), [click("triangle")]);
    assert_eq!(screen.click_at(260.0, 60.0), [click("under")]);
}

#[test]
fn the_nearest_solid_is_picked_from_either_side() {
    let ball = |id: &str, z: f32| {
        Node::solid(Solid::sphere([0.0, 0.0, z], 1.0), Color::WHITE).pressable(id, id)
    };
    for (yaw, nearest) in [(0.0, "front"), (180.0, "back")] {
        let mut screen = Screen::new(
            Node::space(Camera::orbit([0.0; 3], 10.0, yaw, 0.0))
                .children([ball("front", 2.0), ball("back", -2.0)]),
        );
        assert_eq!(screen.click_at(400.0, 300.0), [click(nearest)]);
        assert_eq!(screen.click_at(10.0, 10.0), []);
    }
}

#[test]
fn two_quick_clicks_are_a_double_click_and_two_slow_ones_are_not() {
    let mut screen = Screen::new(tile("a"));
    screen.click("a");
    screen.wait(200);
    assert_eq!(
        screen.click("a"),
        [click("a"), Event::DoubleClick { id: "a".into() }]
    );
    screen.click("a");
    screen.wait(600);
    assert_eq!(screen.click("a"), [click("a")]);
    screen.ui.finish_transitions();
    assert_eq!(screen.click("a"), [click("a")]);
}

#[test]
fn the_other_button_gives_a_right_click() {
    let mut screen = Screen::new(tile("a"));
    screen.point(5.0, 5.0);
    screen.input(Input::Press(Button::Right));
    assert_eq!(
        screen.input(Input::Release(Button::Right)),
        [Event::RightClick { id: "a".into() }]
    );
}

#[test]
fn nothing_comes_of_a_disabled_control_or_of_letting_go_elsewhere() {
    let mut screen =
        Screen::new(tile("under").child(tile("off").at(0.0, 0.0, 100.0, 100.0).enabled(false)));
    assert_eq!(screen.click_at(50.0, 50.0), []);
    screen.point(200.0, 200.0);
    screen.input(Input::Press(Button::Left));
    screen.point(50.0, 50.0);
    assert_eq!(screen.input(Input::Release(Button::Left)), []);
}

#[test]
fn a_drag_ends_in_a_drop_on_what_is_under_the_pointer() {
    let plate = Node::rect()
        .id("plate")
        .at(300.0, 0.0, 100.0, 100.0)
        .drop_target();
    let mut screen = Screen::new(
        Node::stack()
            .child(tile("fruit").at(0.0, 0.0, 100.0, 100.0).draggable())
            .child(plate),
    );
    for (x, target) in [(350.0, Some("plate".to_owned())), (200.0, None)] {
        screen.point(50.0, 50.0);
        assert_eq!(screen.ui.cursor(), Cursor::Grab);
        screen.input(Input::Press(Button::Left));
        screen.point(x, 50.0);
        assert_eq!(screen.ui.cursor(), Cursor::Grabbing);
        assert_eq!(
            screen.input(Input::Release(Button::Left)),
            [Event::Drop {
                id: "fruit".into(),
                target
            }]
        );
    }
}

#[test]
fn a_tracking_canvas_hears_of_a_drag_in_its_own_units_and_gives_no_click() {
    let mut screen = Screen::new(board(3).id("board").tracks_pointer());
    screen.point(200.0, 100.0);
    screen.input(Input::Press(Button::Left));
    let at = Point::new(0.75, 0.5);
    let by = Point::new(0.25, 0.0);
    assert_eq!(
        screen.point(250.0, 100.0),
        [Event::Pointer {
            id: "board".into(),
            phase: Phase::Drag,
            at,
            by
        }]
    );
    assert!(matches!(
        screen.input(Input::Release(Button::Left))[..],
        [Event::Pointer {
            phase: Phase::Release,
            ..
        }]
    ));
    assert_eq!(
        screen.input(Input::Wheel(2.0)),
        [Event::Wheel {
            id: "board".into(),
            notches: 2.0
        }]
    );
}

#[test]
fn a_slider_follows_the_pointer_to_its_ends() {
    let mut screen = Screen::new(
        Node::stack().child(Node::slider("slider", "", 0.2).at(100.0, 0.0, 200.0, 30.0)),
    );
    screen.point(200.0, 15.0);
    assert_eq!(
        screen.input(Input::Press(Button::Left)),
        [Event::Slide {
            id: "slider".into(),
            value: 0.5
        }]
    );
    assert_eq!(
        screen.point(700.0, 400.0),
        [Event::Slide {
            id: "slider".into(),
            value: 1.0
        }]
    );
}

#[test]
fn the_wheel_scrolls_a_list_no_further_than_its_end_and_a_new_scene_keeps_the_place() {
    let mut screen = Screen::new(long_list());
    screen.point(100.0, 100.0);
    screen.input(Input::Wheel(-100.0));
    screen.wait(500);
    screen.show(long_list().label("Changed"));
    assert_eq!(screen.rect("row-29"), [0.0, 550.0, 800.0, 50.0]);
}

#[test]
fn dragging_the_scroll_bar_scrolls_and_presses_nothing() {
    let mut screen = Screen::new(long_list());
    screen.point(795.0, 20.0);
    screen.input(Input::Press(Button::Left));
    screen.point(795.0, 900.0);
    assert_eq!(screen.input(Input::Release(Button::Left)), []);
    assert_eq!(screen.rect("row-29")[1], 550.0);
}

#[test]
fn a_dialog_shuts_off_its_parent_but_not_what_is_outside_that() {
    let body = Node::stack()
        .grow(1.0)
        .child(tile("under"))
        .child(Node::dialog("dialog", "Dialog").child(Node::button("ok", "OK")));
    let mut screen = Screen::new(Node::column().child(tile("bar").height(50.0)).child(body));
    assert_eq!(screen.ids(), ["bar", "dialog", "ok"]);
    assert_eq!(screen.click_at(10.0, 100.0), []);
    assert_eq!(screen.click("bar"), [click("bar")]);
    assert_eq!(screen.click("ok"), [click("ok")]);
}

#[test]
fn a_row_that_is_carried_to_the_end_of_its_list_scrolls_it_and_can_be_dropped_there() {
    let row = |row| {
        tile(&format!("row-{row}"))
            .height(50.0)
            .draggable()
            .drop_target()
    };
    let mut screen = Screen::new(Node::list("list").children((0..30).map(row)));
    screen.point(100.0, 75.0);
    screen.input(Input::Press(Button::Left));
    screen.point(100.0, 300.0);
    screen.wait(500);
    assert_eq!(screen.rect("row-0")[1], 0.0);
    screen.point(100.0, 595.0);
    for _ in 0..60 {
        screen.wait(50);
    }
    assert_eq!(screen.rect("row-29")[1], 550.0);
    assert_eq!(screen.ui.redraw_at(), None, "at the end it rests");
    let id = "row-1".into();
    let target = Some("row-29".into());
    assert_eq!(
        screen.input(Input::Release(Button::Left)),
        [Event::Drop { id, target }]
    );
}
