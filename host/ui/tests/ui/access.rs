//! What screen readers get, and what they can do.

use super::*;
use accesskit::{Action, ActionData, ActionRequest, Live, NodeId, Role, Toggled, TreeId};

fn find(screen: &Screen, id: &str) -> (NodeId, accesskit::Node) {
    screen
        .ui
        .accessibility_tree("Parlour")
        .nodes
        .into_iter()
        .find(|(_, node)| node.author_id() == Some(id))
        .expect(id)
}

fn act(screen: &mut Screen, id: &str, action: Action, data: Option<ActionData>) -> Vec<Event> {
    let request = ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: find(screen, id).0,
        data,
    };
    screen.ui.accessibility_action(&request, screen.now)
}

fn page() -> Node {
    Node::column().children([
        Node::toggle("sound", "Sound", true),
        Node::field("name", "Name", "Ana"),
        Node::button("off", "Off").enabled(false),
        Node::rect().pressable("cell", "a1").value("red"),
    ])
}

#[test]
fn roles_names_and_states_are_told() {
    let screen = Screen::new(page());
    let toggle = find(&screen, "sound").1;
    let field = find(&screen, "name").1;
    assert_eq!(
        (toggle.role(), toggle.label(), toggle.toggled()),
        (Role::Switch, Some("Sound"), Some(Toggled::True))
    );
    assert_eq!(
        (field.role(), field.value()),
        (Role::TextInput, Some("Ana"))
    );
    assert_eq!(find(&screen, "cell").1.label(), Some("a1: red"));
    assert!(find(&screen, "off").1.is_disabled());
}

#[test]
fn a_screen_reader_can_focus_press_and_type() {
    let mut screen = Screen::new(page());
    act(&mut screen, "cell", Action::Focus, None);
    assert_eq!(
        screen.ui.accessibility_tree("").focus,
        find(&screen, "cell").0
    );
    assert_eq!(
        act(&mut screen, "cell", Action::Click, None),
        [click("cell")]
    );
    assert_eq!(act(&mut screen, "off", Action::Click, None), []);
    let typed = act(
        &mut screen,
        "name",
        Action::SetValue,
        Some(ActionData::Value("Ola".into())),
    );
    assert_eq!(
        typed,
        [Event::Edit {
            id: "name".into(),
            text: "Ola".into()
        }]
    );
}

#[test]
fn announcements_and_new_alerts_are_live_once_each() {
    let alert = || {
        page().child(
            Node::text("Not saved")
                .id("banner")
                .role(parlour_protocol::scene::Role::Alert),
        )
    };
    let mut screen = Screen::new(page());
    screen.ui.announce("Blue plays b2");
    screen.show(alert());
    screen.show(alert().gap(8.0));
    let tree = screen.ui.accessibility_tree("");
    let live = tree
        .nodes
        .iter()
        .filter(|(_, node)| node.live() == Some(Live::Polite));
    assert_eq!(
        live.map(|(_, node)| node.value().unwrap())
            .collect::<Vec<_>>(),
        ["Blue plays b2", "Not saved"]
    );
}
