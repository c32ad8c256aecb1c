//! The gallery's pages. Each changes a little with `step`, as a game in motion would.

use parlour_protocol::prelude::*;
use parlour_protocol::wire::node::Kind;

const BALLS: [u32; 6] = [0xd83a34, 0xf2b632, 0x3a9d58, 0x2f6fd0, 0x8a4fc8, 0xf4f1ea];

fn section(title: &str) -> Node {
    Node::column()
        .card()
        .padding(20.0)
        .gap(12.0)
        .child(Node::text(title).heading())
}

fn row(children: impl IntoIterator<Item = Node>) -> Node {
    Node::row().gap(8.0).children(children)
}

pub fn widgets(step: u32) -> Node {
    let buttons = section("Buttons")
        .child(row([
            Node::button("new", "New game").primary().with_icon("play"),
            Node::button("rules", "Rules"),
        ]))
        .child(row([
            Node::button("remove", "Remove")
                .danger()
                .with_icon("trash-2"),
            Node::button("cancel", "Cancel").quiet(),
            Node::button("off", "Disabled").enabled(false),
        ]))
        .child(row([
            Node::icon_button("hovered", "undo-2", "Undo"),
            Node::icon_button("redo", "redo-2", "Redo").enabled(false),
            Node::icon_button("hint", "lightbulb", "Hint"),
            Node::stack().grow(1.0),
            Node::stat("moves", "Moves left", (132 - step).to_string()),
        ]));
    let note = |text: &str| {
        Node::text(text)
            .text_size(TextSize::Small)
            .color(Color::MUTED)
    };
    let choices = section("Choices")
        .child(Node::choice("easy", "Easy", true).child(note("Three by three, in 132 moves")))
        .child(Node::choice(
            "hard",
            "Тешко, со многу долго име што мора да се прелее",
            false,
        ))
        .child(Node::choice("none", "Not on offer", false).enabled(false));
    let settings = section("Settings")
        .child(Node::toggle("motion", "Reduced motion", false))
        .child(Node::toggle("numbers", "Tile numbers", true))
        .child(Node::slider("size", "Text size", 0.4))
        .child(row([
            Node::progress(Some(0.65)).grow(1.0),
            Node::progress(None),
        ]));
    let fields = section("Fields")
        .child(Node::field("name", "Your name", ""))
        .child(Node::field("code", "Code", "Zażółć gęślą"));
    let text = section("Text")
        .child(Node::text("Parlour").text_size(TextSize::Title).bold())
        .child(Node::text(
            "Running text wraps at the edge of its box. Príliš žltý kôň, مرحبا, שלום.",
        ))
        .child(
            Node::text("A single line shrinks, and is then cut short when there is still no room")
                .single_line(),
        )
        .child(
            Node::text("for i in 0..3 {\n\tprintln!(\"{i}\");\n}")
                .mono()
                .text_size(14.0)
                .padding(12.0)
                .radius(8.0)
                .fill(Color::SUNKEN),
        );
    let entry = |name: &str| {
        let avatar = Node::image(Image::art(format!("avatars/{name}"))).size(40.0, 40.0);
        row([
            avatar,
            Node::text(name).grow(1.0),
            Node::icon("chevron-right").color(Color::MUTED),
        ])
        .padding(4.0)
        .pressable(name, name)
    };
    let names = ["fox", "owl", "missing", "cat", "bear", "frog"];
    let list = section("A list")
        .height(260.0)
        .child(Node::list("list").grow(1.0).children(names.map(entry)));
    let cover = Node::image(Image::art("icon"))
        .fit(Fit::Cover)
        .height(90.0)
        .fill(Paint::vertical(Color::rgb(0x2f6fd0), Color::rgb(0x8a4fc8)));
    let card = Node::column()
        .card()
        .clip()
        .child(cover)
        .child(Node::text("A clipped card").bold().padding(16.0));
    let column = |sections: Vec<Node>| Node::column().gap(16.0).grow(1.0).children(sections);
    Node::row()
        .align(Align::Start)
        .padding(24.0)
        .gap(16.0)
        .children([
            column(vec![buttons, choices, card]),
            column(vec![settings, fields]),
            column(vec![text, list]),
        ])
}

pub fn dialog(step: u32) -> Node {
    let buttons = row([
        Node::button("leave", "Leave"),
        Node::button("again", "Play again").primary(),
    ])
    .justify(Align::End);
    let dialog = Node::dialog("won", "You won")
        .child(Node::text("You won").heading())
        .child(Node::text(
            "Forty-two moves, which is six more than the fewest possible.",
        ))
        .child(buttons);
    Node::stack()
        .child(widgets(step))
        .child(dialog)
        .child(Node::of(Kind::Confetti))
}

pub fn board(step: u32) -> Node {
    let mut canvas =
        Node::canvas(Rect::new(-1.5 + step as f32 * 0.01, -2.0, 24.0, 16.0)).id("board");
    for (row, column) in (0..121).map(|cell| (cell / 11, cell % 11)) {
        let x = 1.4 * column as f32 + 0.7 * row as f32;
        let y = 1.212 * row as f32;
        let corners = (0..6)
            .map(|corner| (corner as f32 * 60.0).to_radians())
            .map(|a| (x + 0.78 * a.sin(), y + 0.78 * a.cos()));
        let id = if (row, column) == (1, 2) {
            "hovered".to_owned()
        } else {
            format!("cell-{row}-{column}")
        };
        let sand = Paint::vertical(Color::rgb(0xf0dcb4), Color::rgb(0xe0c490));
        canvas = canvas.child(
            Node::polygon(corners)
                .fill(sand)
                .border(0.04, Color::rgb(0x8a6a3a))
                .pressable(id, "Cell"),
        );
        if (row * 7 + column * 3) % 5 == 1 {
            let stone = Paint::radial(Color::rgb(0xff8a78), Color::rgb(0xb02a24), (0.35, 0.3));
            let number = Node::text(row.to_string())
                .text_size(0.5)
                .bold()
                .color(Color::WHITE)
                .centered();
            canvas = canvas.child(
                Node::circle(x, y, 0.52)
                    .fill(stone)
                    .shadow(0.2)
                    .child(number),
            );
        }
    }
    let wave = Path::through([(0.0, 13.0), (0.5, 9.0)])
        .curve_to((2.0, 6.0), (3.0, 16.0), (6.0, 11.0))
        .line_to((9.0, 5.0));
    let star = (0..10)
        .map(|i| (i as f32 * 36.0f32.to_radians(), [1.8, 0.75][i % 2]))
        .map(|(a, r)| (19.5 + r * a.sin(), 1.0 - r * a.cos()));
    canvas
        .fill(Paint::radial(
            Color::themed(0x6f9a78, 0x2f4a3a),
            Color::themed(0x3f6a50, 0x16241c),
            (0.5, 0.4),
        ))
        .child(Node::path(wave).border(0.4, Color::rgb(0x2f6fd0).alpha(0.6)))
        .child(Node::polygon(star).fill(Color::rgb(0xf2b632)).shadow(0.3))
        .child(
            Node::rect()
                .at(19.5, 4.0, 2.4, 1.4)
                .radius(0.3)
                .rotate(20.0)
                .fill(Color::SURFACE)
                .border(0.1, Color::ACCENT)
                .shadow(0.4),
        )
        .child(
            Node::ellipse()
                .at(16.0, -1.5, 1.2, 2.4)
                .fill(Color::SURFACE)
                .border(0.1, Color::ACCENT),
        )
        .child(
            Node::image(Image::art("avatars/fox"))
                .at(2.0, 12.0, 1.8, 1.8)
                .rotate(-15.0),
        )
}

pub fn solids(step: u32) -> Node {
    let wood = |center, size, color| {
        Node::solid(
            Solid::block(center, size).material(Material::Wood),
            Color::rgb(color),
        )
    };
    let mut space = Node::space(Camera::orbit(
        [0.0, -0.8, 0.0],
        23.0,
        24.0 + step as f32,
        48.0,
    ))
    .fill(Paint::radial(Color::SURFACE, Color::SUNKEN, (0.5, 0.4)))
    .child(wood([0.0, -0.5, 0.0], [8.4, 1.0, 15.4], 0xb98048).radius(0.3))
    .child(wood([0.0, 0.3, -6.8], [6.0, 0.7, 0.8], 0x7a4a28).radius(0.15));
    for (row, column) in (0..48).map(|place| (place / 4, place % 4)) {
        let x = column as f32 * 1.2 - 3.0;
        let z = 6.8 - row as f32 * 1.12;
        let value = if row < 7 {
            (row * 5 + column * 7 / 2) % 5
        } else {
            5
        };
        let ball = Solid::sphere([x, 0.36, z], 0.44).material(Material::Glossy);
        let id = if (row, column) == (1, 2) {
            "hovered".to_owned()
        } else {
            format!("ball-{row}-{column}")
        };
        let ball = Node::solid(ball, Color::rgb(BALLS[value])).pressable(id, "Ball");
        let peg_x = 1.9 + column as f32 * 0.5;
        let height = if row < 6 && column <= row % 4 {
            0.5
        } else {
            0.02
        };
        let peg = if height < 0.1 {
            0x3a2414
        } else {
            BALLS[column % 2 * 5]
        };
        space = space
            .child(ball.when(row < 7, |ball| ball.inscription((value + 1).to_string())))
            .child(Node::solid(
                Solid::cylinder([peg_x, height / 2.0, z], 0.16, height).material(Material::Glossy),
                Color::rgb(peg),
            ));
    }
    space
}

/// A thousand nodes, for the time that layout takes.
pub fn thousand(step: u32) -> Node {
    Node::canvas(Rect::new(0.0, 0.0, 25.0, 20.0)).children((0..500).map(|tile| {
        let place = (tile + step) % 500;
        let number = Node::text(tile.to_string()).text_size(0.35).centered();
        let square = Node::rect().at(
            (place % 25) as f32 + 0.05,
            (place / 25) as f32 + 0.05,
            0.9,
            0.9,
        );
        square
            .radius(0.15)
            .fill(Color::SURFACE)
            .border(0.03, Color::LINE)
            .pressable(format!("tile-{tile}"), "Tile")
            .child(number)
    }))
}
