//! The engine as the shell uses it: scenes and input in; events, nodes and frames out.

mod access;
mod editing;
mod focus;
mod hostile;
mod large_text;
mod layout;
mod lines;
mod motion;
mod pointer;
mod touch;

use parlour_protocol::prelude::*;
use parlour_ui::{Button, Frame, Input, Modifiers, Perceived, Ui};

/// An 800×600 window on a clock that moves only when told.
struct Screen {
    ui: Ui,
    now: Duration,
}

impl Screen {
    fn new(scene: Node) -> Self {
        let mut screen = Self {
            ui: Ui::new(),
            now: Duration::ZERO,
        };
        screen.ui.set_viewport(800.0, 600.0, 1.0);
        screen.show(scene);
        screen
    }

    fn show(&mut self, scene: Node) {
        self.ui.set_scene(scene, self.now);
    }

    fn wait(&mut self, ms: u64) -> Frame {
        self.now += Duration::from_millis(ms);
        self.ui.frame(self.now)
    }

    fn input(&mut self, input: Input) -> Vec<Event> {
        self.ui.input(input, self.now)
    }

    fn point(&mut self, x: f32, y: f32) -> Vec<Event> {
        self.input(Input::PointerMove(Point::new(x, y)))
    }

    fn click_at(&mut self, x: f32, y: f32) -> Vec<Event> {
        [
            self.point(x, y),
            self.input(Input::Press(Button::Left)),
            self.input(Input::Release(Button::Left)),
        ]
        .concat()
    }

    fn click(&mut self, id: &str) -> Vec<Event> {
        let at = self.ui.reach(id).expect(id);
        self.click_at(at.x, at.y)
    }

    fn chord(&mut self, key: Key, modifiers: Modifiers) -> Vec<Event> {
        let events = self.input(Input::KeyDown {
            key,
            modifiers,
            repeat: false,
        });
        self.input(Input::KeyUp(key));
        events
    }

    fn key(&mut self, key: Key) -> Vec<Event> {
        self.chord(key, Modifiers::default())
    }

    fn text(&mut self, text: &str) -> Vec<Event> {
        self.input(Input::Text(text.into()))
    }

    fn node(&self, id: &str) -> Perceived {
        self.ui
            .nodes()
            .into_iter()
            .find(|node| node.id == id)
            .expect(id)
    }

    /// To a tenth of a pixel.
    fn rect(&self, id: &str) -> [f32; 4] {
        <[f32; 4]>::from(self.node(id).rect).map(|value| (value * 10.0).round() / 10.0)
    }

    fn ids(&self) -> Vec<String> {
        self.ui.nodes().into_iter().map(|node| node.id).collect()
    }

    fn focused(&self) -> Option<String> {
        self.ui
            .nodes()
            .into_iter()
            .find(|node| node.focused)
            .map(|node| node.id)
    }
}

const SHIFT: Modifiers = Modifiers {
    shift: true,
    ctrl: false,
    alt: false,
};
const CTRL: Modifiers = Modifiers {
    shift: false,
    ctrl: true,
    alt: false,
};

/// A plain pressable box.
fn tile(id: &str) -> Node {
    Node::rect().pressable(id, id)
}

fn click(id: &str) -> Event {
    Event::Click { id: id.into() }
}

/// Cells named `column,row`, each one unit square.
fn board(side: u8) -> Node {
    let cells = (0..side * side).map(|i| {
        tile(&format!("{},{}", i % side, i / side)).at(
            (i % side).into(),
            (i / side).into(),
            1.0,
            1.0,
        )
    });
    Node::canvas(Rect::new(0.0, 0.0, side.into(), side.into())).children(cells)
}

/// Thirty rows, each 50 pixels high.
fn long_list() -> Node {
    Node::list("list").children((0..30).map(|row| tile(&format!("row-{row}")).height(50.0)))
}
