//! A scene on the wire: it arrives as it was built, or is refused with the limit that it breaks.

use parlour_sdk::prelude::*;
use parlour_sdk::quiz::{Asking, Question, Task};
use parlour_sdk::wire::{FlatNode, FlatScene, decode, encode};

fn sent(scene: impl Into<Scene>) -> Result<Scene, String> {
    let bytes = encode(&FlatScene::from(scene.into())).unwrap();
    decode::<FlatScene>(&bytes)
        .unwrap()
        .into_scene()
        .map_err(|fault| fault.to_string())
}

fn nested(depth: usize) -> Node {
    (1..depth).fold(Node::stack(), |inner, _| Node::stack().child(inner))
}

fn crowd(nodes: usize) -> Node {
    Node::row().children((1..nodes).map(|_| Node::stack()))
}

#[test]
fn a_scene_keeps_its_parts_and_their_order() {
    let row = |name: &str| {
        Node::row().children((1..=3).map(|number| Node::text(format!("{name}{number}"))))
    };
    let scene = Scene::new(Node::column().child(row("a")).child(row("b")))
        .status(row("c"))
        .status(row("d"))
        .summary(row("e"))
        .summary(row("f"))
        .announce("Moved")
        .takes_keys();
    assert_eq!(sent(scene.clone()), Ok(scene));
}

#[test]
fn fifty_thousand_nodes_pass_and_more_do_not() {
    assert!(FlatScene::from(Scene::new(crowd(50_000))).check().is_ok());
    assert!(
        FlatScene::from(Scene::new(crowd(50_001)))
            .check()
            .unwrap_err()
            .to_string()
            .contains("more than 50000 nodes")
    );
    assert_eq!(
        FlatScene::from(Scene::new(crowd(100_000))).nodes.len(),
        50_001
    );
}

#[test]
fn nesting_stops_at_sixty_four_without_overflowing_a_stack() {
    assert!(sent(nested(64)).is_ok());
    for depth in [65, 10_000] {
        assert!(
            sent(nested(depth))
                .unwrap_err()
                .contains("more than 64 deep")
        );
    }
}

#[test]
fn a_parent_must_come_before_its_child() {
    for parent in [1, 2, u32::MAX] {
        let nodes = vec![
            FlatNode::default(),
            FlatNode {
                parent: Some(parent),
                ..FlatNode::default()
            },
        ];
        assert!(
            FlatScene {
                nodes,
                ..FlatScene::default()
            }
            .into_scene()
            .unwrap_err()
            .to_string()
            .contains("parent")
        );
    }
}

fn question(task: Task) -> Node {
    let mut question = Question::default();
    question.task = task;
    Node::question("q", Asking::new(&question, 0))
}

#[test]
fn a_question_with_too_many_parts_is_refused() {
    let with_items = |count| {
        sent(question(Task::Order {
            items: vec![String::new(); count],
        }))
    };
    assert!(with_items(10_000).is_ok());
    assert!(with_items(10_001).unwrap_err().contains("10000 parts"));
}

#[test]
fn a_number_that_is_not_finite_is_refused_with_its_node() {
    for bad in [f32::NAN, f32::INFINITY] {
        let mut camera = Camera::default();
        camera.field_of_view = bad;
        let nodes = [
            Node::rect().width(bad),
            Node::rect().at(0.0, bad, 1.0, 1.0),
            Node::rect().padding(bad),
            Node::rect().up_to(bad),
            Node::rect().min_height(bad),
            Node::rect().aspect(bad),
            Node::rect().radius(bad),
            Node::rect().rotate(bad),
            Node::rect().border(bad, Color::LINE),
            Node::text("x").text_size(bad),
            Node::grid(bad),
            Node::canvas(Rect::new(0.0, 0.0, bad, 1.0)),
            Node::polygon([(0.0, 0.0), (bad, 1.0), (1.0, 1.0)]),
            Node::image(Image::art("x")).crop(Rect::new(0.0, 0.0, bad, 1.0)),
            Node::solid(Solid::sphere([0.0; 3], bad), Color::WHITE),
            Node::space(camera),
            question(Task::Number {
                value: bad.into(),
                tolerance: 0.0,
            }),
        ];
        for node in nodes {
            let refusal = sent(Node::stack().child(node.clone().id("odd"))).err();
            assert!(
                refusal.is_some_and(|cause| cause.contains("`odd`")),
                "{node:?}"
            );
        }
    }
}

#[test]
fn bytes_nested_without_end_are_refused() {
    let mut bytes = b"\x81\xa5later".to_vec();
    bytes.extend([0x91; 100_000]);
    assert!(decode::<FlatScene>(&bytes).is_err());
}
