//! Where things go.

use super::*;

#[test]
fn a_row_shares_what_is_left_after_padding_gaps_and_fixed_widths() {
    let row = Node::row().padding(10.0).gap(20.0).align(Align::Stretch);
    let screen = Screen::new(row.children([
        tile("a").width(140.0),
        tile("b").grow(0.1),
        tile("c").grow(0.2),
    ]));
    assert_eq!(screen.rect("a"), [10.0, 10.0, 140.0, 580.0]);
    assert_eq!(screen.rect("b"), [170.0, 10.0, 200.0, 580.0]);
    assert_eq!(screen.rect("c"), [390.0, 10.0, 400.0, 580.0]);
}

#[test]
fn a_grid_has_as_many_columns_as_fit() {
    let cards = ["a", "b", "c", "d"].map(|id| tile(id).height(100.0));
    let screen = Screen::new(Node::grid(240.0).gap(10.0).children(cards));
    assert_eq!(screen.rect("c"), [540.0, 0.0, 260.0, 100.0]);
    assert_eq!(screen.rect("d"), [0.0, 110.0, 260.0, 100.0]);
}

#[test]
fn a_stack_s_children_fill_it_unless_sized_and_a_shape_is_kept() {
    let screen = Screen::new(Node::stack().children([
        tile("full"),
        tile("sized").size(200.0, 100.0),
        tile("square").aspect(1.0),
    ]));
    assert_eq!(screen.rect("full"), [0.0, 0.0, 800.0, 600.0]);
    assert_eq!(screen.rect("sized"), [300.0, 250.0, 200.0, 100.0]);
    assert_eq!(screen.rect("square"), [100.0, 0.0, 600.0, 600.0]);
}

#[test]
fn a_canvas_is_centred_and_scaled_and_its_children_may_flow() {
    let halves = Node::row()
        .at(11.0, 10.0, 2.0, 1.0)
        .align(Align::Stretch)
        .children([tile("a").grow(1.0), tile("b").grow(1.0)]);
    let canvas = Node::canvas(Rect::new(10.0, 10.0, 3.0, 3.0)).child(halves);
    assert_eq!(
        Screen::new(canvas.clone()).rect("b"),
        [500.0, 0.0, 200.0, 200.0]
    );
    assert_eq!(
        Screen::new(canvas.fit(Fit::Cover)).rect("a"),
        [266.7, -100.0, 266.7, 266.7]
    );
}

#[test]
fn a_list_gives_way_so_that_its_neighbours_stay_on_screen() {
    let body = Node::column().child(long_list().label("List"));
    let screen = Screen::new(Node::column().children([
        tile("top").height(60.0),
        body,
        tile("bottom").height(40.0),
    ]));
    assert_eq!(screen.rect("list"), [0.0, 60.0, 800.0, 500.0]);
    assert_eq!(screen.rect("bottom"), [0.0, 560.0, 800.0, 40.0]);
}

#[test]
fn wrapped_text_pushes_down_what_follows() {
    let height = |width: f32| {
        let column = Node::column().at(0.0, 0.0, width, 600.0);
        Screen::new(
            Node::stack().child(
                column
                    .child(Node::text("aaaa bbbb cccc").mono())
                    .child(tile("next")),
            ),
        )
        .rect("next")[1]
    };
    assert!((height(50.0) - 3.0 * height(400.0)).abs() < 0.2);
}

#[test]
fn a_dialog_too_tall_for_the_window_stays_inside_it_and_scrolls() {
    let dialog = Node::dialog("dialog", "Dialog")
        .children((0..30).map(|row| tile(&format!("row-{row}")).height(50.0)));
    let mut screen = Screen::new(Node::stack().child(dialog));
    let [_, top, _, height] = screen.rect("dialog");
    assert!(top > 0.0 && top + height < 600.0);
    assert_eq!(screen.click("row-29"), [click("row-29")]);
}

#[test]
fn widgets_grow_with_the_text_size() {
    let mut screen = Screen::new(Node::stack().centered().child(Node::button("go", "Go")));
    let before = screen.rect("go");
    screen.ui.set_text_scale(1.5);
    assert_eq!(screen.rect("go")[3], before[3] * 1.5);
}

#[test]
fn an_inscription_is_not_drawn_over_a_nearer_solid() {
    let inscriptions = |height: f32| {
        let far = Node::solid(Solid::sphere([0.0; 3], 1.0), Color::WHITE).inscription("8");
        let near = Node::solid(Solid::sphere([0.0, height, 2.0], 1.0), Color::WHITE);
        let frame =
            Screen::new(Node::space(Camera::orbit([0.0; 3], 20.0, 0.0, 0.0)).children([far, near]))
                .wait(0);
        frame
            .items
            .iter()
            .filter(|item| matches!(item.draw, parlour_ui::Draw::Text(_)))
            .count()
    };
    // Clear of it, over its lower half, and over all of it.
    assert_eq!([-1.7, -1.1, 0.0].map(inscriptions), [1, 0, 0]);
}

#[test]
fn only_what_a_player_can_perceive_is_listed() {
    let canvas = Node::canvas(Rect::new(0.0, 0.0, 8.0, 6.0)).children([
        tile("seen").at(0.0, 0.0, 1.0, 1.0),
        tile("beyond").at(20.0, 0.0, 1.0, 1.0),
        tile("faded").at(1.0, 0.0, 1.0, 1.0).opacity(0.0),
        Node::text("ornament").decorative(),
        Node::text("caption"),
        Node::button("button", "Its label is not listed apart"),
    ]);
    assert_eq!(Screen::new(canvas).ids(), ["seen", "host-text-1", "button"]);
}

/// A board whose parts come and go, each the same prepared nodes whenever it is there.
#[test]
fn a_scene_that_shares_nodes_with_the_last_is_laid_out_as_it_would_be_afresh() {
    use parlour_ui::{Graft, Prepared};
    fn flatten(node: Node, depth: usize, nodes: &mut Vec<(usize, Prepared)>) {
        nodes.push((depth, Prepared::new(node.props)));
        node.children
            .into_iter()
            .for_each(|child| flatten(child, depth + 1, nodes));
    }
    let flat = |node, depth| {
        let mut nodes = Vec::new();
        flatten(node, depth, &mut nodes);
        nodes
    };
    let part = |number: usize| {
        let text = Node::text("many words ".repeat(number + 1)).id(format!("text-{number}"));
        let card = Node::column()
            .centered()
            .id(format!("card-{number}"))
            .child(text);
        match number % 4 {
            0 => card.at(number as f32 * 30.0, 10.0, 200.0, 100.0),
            1 => card.grow(1.0),
            2 => Node::canvas(Rect::new(0.0, 0.0, 300.0, 200.0))
                .id(format!("canvas-{number}"))
                .child(card.at(0.0, 0.0, 150.0, 90.0)),
            _ => Node::list(format!("list-{number}")).grow(2.0).child(card),
        }
    };
    let parts: Vec<_> = (0..8).map(|number| flat(part(number), 1)).collect();
    let roots = [flat(Node::row(), 0), flat(Node::column(), 0)];
    let show = |ui: &mut Ui, nodes: &[(usize, Prepared)], width: f32| {
        let root = Node::row()
            .align(Align::Stretch)
            .child(Node::stack().width(width).child(Node::stack().id("board")));
        ui.set_reduced_motion(true);
        ui.set_grafted_scene(
            root,
            vec![Graft {
                id: "board",
                nodes: nodes.to_vec(),
            }],
            Duration::ZERO,
        );
        ui.nodes()
    };
    let mut rng = Rng::new(3);
    let mut running = Ui::new();
    for _ in 0..40 {
        let mut nodes = roots[usize::from(rng.chance(0.2))].clone();
        nodes.extend(parts.iter().filter(|_| rng.chance(0.85)).flatten().cloned());
        let width = if rng.chance(0.2) { 600.0 } else { 900.0 };
        let afresh = show(&mut Ui::new(), &nodes, width);
        assert!(!afresh.is_empty());
        assert_eq!(show(&mut running, &nodes, width), afresh);
    }
}
