//! Scenes that no game should send. None may panic, hang, or hand the renderer a NaN.

use super::*;
use parlour_protocol::wire::node::Kind;
use parlour_ui::Draw;
use std::collections::HashSet;

/// A small seeded generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    fn number(&mut self) -> f32 {
        self.pick(&[
            f32::NAN,
            f32::INFINITY,
            f32::MIN,
            1e30,
            1e-30,
            0.0,
            -1.0,
            0.5,
            1.0,
            3.0,
            16.0,
            100.0,
            300.0,
            5000.0,
        ])
    }

    fn rect(&mut self) -> Rect {
        Rect::new(self.number(), self.number(), self.number(), self.number())
    }

    fn node(&mut self, depth: usize) -> Node {
        let id = format!("id-{}", self.below(12));
        let text = self.pick(&[
            "",
            " ",
            "\n\n",
            "word",
            "two words\r\nand more",
            "\u{202e}שלום\u{0}\u{1c}abc",
            "e\u{301}\u{301}\t",
        ]);
        let a = self.number();
        let b = self.number();
        let c = self.number();
        let mut node = match self.below(20) {
            0 => Node::row().wrap(),
            1 => Node::column(),
            2 => Node::grid(a),
            3 => Node::list(&id),
            4 => Node::dialog(&id, text),
            5 => Node::text(text),
            6 => Node::button(&id, text).with_icon(text),
            7 => Node::choice(&id, text, true),
            8 => Node::slider(&id, text, a),
            9 => Node::field(&id, text, text).autofocus(),
            10 => Node::progress(Some(a)),
            11 => Node::image(&Picture::new("", 0, u32::MAX)).crop(self.rect()),
            12 => Node::canvas(self.rect()),
            13 => Node::path(
                Path::through([(a, b)])
                    .curve_to((b, c), (c, a), (1.0, 50.0))
                    .close()
                    .line_to((a, a)),
            ),
            14 => Node::space(Camera::orbit([a; 3], b, c, a)),
            15 => Node::solid(Solid::cylinder([a, b, c], b, c), Color::WHITE).inscription(text),
            16 => Node::of(Kind::Confetti),
            17 => Node::of(Kind::Unknown).label(text),
            18 => Node::row(),
            _ => Node::stack(),
        };
        for _ in 0..self.below(5) {
            let a = self.number();
            let b = self.number();
            let rect = self.rect();
            node = match self.below(13) {
                0 => node.at(rect.x, rect.y, rect.w, rect.h),
                1 => node.size(a, b),
                2 => node.aspect(a),
                3 => node.grow(a).gap(b),
                4 => node.padding(a),
                5 => node.text_size(a).single_line(),
                6 => node
                    .fill(Paint::linear(Color::WHITE, Color::ACCENT, a))
                    .radius(b),
                7 => node.border(a, Color::BLACK).shadow(b),
                8 => node.rotate(a).opacity(b),
                9 => node.pressable(&id, text).draggable().drop_target(),
                10 => node.id(&id).tracks_pointer().clip(),
                11 => node.text_size(a).centered(),
                _ => node.id(&id).motion(
                    Motion::over(self.pick(&[0, 100, u32::MAX]))
                        .easing(Easing::Overshoot)
                        .enter(Entrance::Pop)
                        .enter_from(a, b),
                ),
            };
        }
        node.children(
            (0..self.below(depth + 1))
                .map(|_| self.node(depth - 1))
                .collect::<Vec<_>>(),
        )
    }

    fn input(&mut self) -> Input {
        let button = self.pick(&[Button::Left, Button::Left, Button::Right]);
        let key = self.pick(&[
            Key::Tab,
            Key::Down,
            Key::Left,
            Key::Enter,
            Key::Backspace,
            Key::End,
            Key::Char('x'),
        ]);
        match self.below(8) {
            0 | 1 => Input::PointerMove(Point::new(self.number(), self.number())),
            2 => Input::Press(button),
            3 => Input::Release(button),
            4 => Input::Wheel(self.number()),
            5 => Input::Text("ž".into()),
            6 => Input::Preedit(self.pick(&["", "ни"]).into()),
            _ => Input::KeyDown {
                key,
                modifiers: self.pick(&[Modifiers::default(), SHIFT, CTRL]),
                repeat: false,
            },
        }
    }
}

/// Draws the screen, and checks what the renderer and AccessKit rely on.
fn check(screen: &mut Screen) {
    for item in screen.wait(40).items {
        if !matches!(item.draw, Draw::Text(_)) {
            assert!(!format!("{item:?}").contains("NaN"), "{item:?}");
        }
    }
    let tree = screen.ui.accessibility_tree("");
    let ids: HashSet<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
    assert_eq!(ids.len(), tree.nodes.len(), "two nodes share an id");
    assert!(ids.contains(&tree.focus));
    assert_eq!(
        tree.nodes
            .iter()
            .flat_map(|(_, node)| node.children())
            .count(),
        ids.len() - 1
    );
    for node in screen.ui.nodes() {
        assert!(
            <[f32; 4]>::from(node.rect)
                .iter()
                .all(|value| value.is_finite()),
            "{node:?}"
        );
    }
}

#[test]
fn random_scenes_of_absurd_numbers_survive_random_input() {
    let rounds = std::env::var("PARLOUR_FUZZ_ROUNDS").map_or(300, |rounds| rounds.parse().unwrap());
    let mut screen = Screen::new(Node::stack());
    for seed in 0..rounds {
        let mut dice = Dice(seed);
        if seed % 8 == 0 {
            screen
                .ui
                .set_viewport(dice.pick(&[800.0, 800.0, 1.0, 0.0]), 600.0, dice.number());
        }
        screen.show(dice.node(4));
        for _ in 0..2 {
            (0..8).for_each(|_| _ = screen.input(dice.input()));
            check(&mut screen);
        }
    }
}

#[test]
fn the_deepest_scene_of_every_container_is_laid_out() {
    let containers: [fn() -> Node; 6] = [
        Node::row,
        Node::column,
        || Node::stack().centered(),
        || Node::grid(0.0),
        || Node::dialog("dialog", ""),
        || Node::canvas(Rect::new(0.0, 0.0, 0.0, 0.0)).child(Node::stack()),
    ];
    for first in containers {
        for second in containers {
            let nest =
                |inner, _| first().child(second().child(inner).child(Node::text("some words")));
            check(&mut Screen::new((0..32).fold(Node::text("core"), nest)));
        }
    }
}

#[test]
fn a_megabyte_of_text_is_cut_to_its_box() {
    for text in [
        "word ".repeat(200_000),
        "x".repeat(1_000_000),
        "\n".repeat(1_000_000),
    ] {
        let mut screen =
            Screen::new(Node::stack().child(Node::text(text).at(0.0, 0.0, 200.0, 100.0)));
        let frame = screen.wait(0);
        assert!(
            frame
                .items
                .iter()
                .all(|item| item.extent().max.max_element() < 210.0)
        );
    }
}
