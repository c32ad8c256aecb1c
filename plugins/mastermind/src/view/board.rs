//! The 3D board. Its top is at height 0, and its first row is nearest to the player.

use super::{RED_PEG, WHITE_PEG, colours, pegs_text, reply_label};
use crate::input::{Orbit, Ui, ball_id};
use crate::rules::Mastermind;
use codebreak::{Feedback, Value};
use parlour_sdk::prelude::*;

/// From one ball to the next, across and along the board.
const PITCH: f32 = 1.12;
const PEG_PITCH: f32 = 0.56;
const BALL: f32 = 0.47;
const BLANK_BALL: f32 = 0.3;
/// The strip that holds the row numbers.
const NUMBERS: f32 = 1.05;
const RIM: f32 = 0.36;

const MAPLE: Color = Color::rgb(0xd9a566);
const WALNUT: Color = Color::rgb(0x74431f);
const TRAY: Color = Color::rgb(0x9c6636);
const HOLE: Color = Color::rgb(0x3b200e);
const BRASS: Color = Color::rgb(0xf5cf6b);
const TURQUOISE: Color = Color::rgb(0x6ff5e0);
const IVORY: Color = Color::rgb(0xf6f2e9);

/// Where things are.
#[derive(Clone, Copy)]
struct Plan {
    places: usize,
    rows: usize,
}

impl Plan {
    fn balls_width(self) -> f32 {
        self.places as f32 * PITCH
    }

    fn tray_width(self) -> f32 {
        self.places as f32 * PEG_PITCH + 0.2
    }

    fn width(self) -> f32 {
        NUMBERS + self.balls_width() + self.tray_width() + 0.5
    }

    /// The rows, and the secret behind them.
    fn length(self) -> f32 {
        (self.rows as f32 + 1.75) * PITCH
    }

    fn ball_x(self, place: usize) -> f32 {
        NUMBERS + (place as f32 + 0.5) * PITCH - self.width() / 2.0
    }

    fn balls_x(self) -> f32 {
        NUMBERS + (self.balls_width() - self.width()) / 2.0
    }

    fn tray_x(self) -> f32 {
        (self.width() - self.tray_width()) / 2.0 - 0.25
    }

    fn row_z(self, row: usize) -> f32 {
        self.length() / 2.0 - (row as f32 + 0.65) * PITCH
    }

    fn secret_z(self) -> f32 {
        self.row_z(self.rows) - 0.25 * PITCH
    }
}

/// The board in a view `aspect` times as wide as it is high.
pub fn space(game: &Mastermind, ui: &Ui, playing: bool, aspect: f32) -> Node {
    let plan = Plan {
        places: game.shape().length(),
        rows: game.row_limit(),
    };
    let over = game.ending().is_some();
    let mut solids = frame(plan);
    for row in 0..plan.rows {
        let open = !over && row == game.rows().len();
        let clue = game.rows().get(row);
        solids.push(number(plan, row, open));
        for place in 0..plan.places {
            let drafted = || game.draft().get(place).filter(|_| open);
            let value = clue.map_or_else(drafted, |clue| clue.guess.values().nth(place));
            let x = plan.ball_x(place);
            let z = plan.row_z(row);
            let active = open && place == ui.active(game);
            let ball = ball(x, z, value, open, active && playing).id(ball_id(row, place));
            let label = tr!("ball", row = row + 1, place = place + 1);
            let shown = value.map_or(tr!("ball-blank"), |value| value.to_string().into());
            solids.push(Node::solid(
                Solid::cylinder([x, 0.006, z], 0.36, 0.012),
                TRAY,
            ));
            solids.push(match clue {
                Some(_) => ball.label(label).value(shown),
                None if open && playing => ball
                    .pressable(ball_id(row, place), label)
                    .value(shown)
                    .selected(active)
                    .drop_target()
                    .unfocusable(),
                None => ball.decorative(),
            });
        }
        let x = plan.tray_x();
        let z = plan.row_z(row);
        let tray = tray(plan, x, z);
        solids.push(match clue {
            Some(clue) => tray
                .id(format!("feedback-{}", row + 1))
                .role(Role::Status)
                .label(reply_label(row, clue.feedback))
                .value(clue.feedback.to_string()),
            None => tray,
        });
        solids.extend(pegs(
            plan,
            x,
            z,
            clue.map(|clue| clue.feedback),
            &format!("peg-{row}"),
        ));
    }
    if !over {
        solids.extend(markers(plan, game.rows().len(), ui.active(game)));
    }
    solids.extend(secret(game, plan));
    let exposed = over && game.lies().next().is_some();
    if exposed {
        solids.extend(corrections(game, plan));
    }
    Node::space(camera(plan, ui, aspect, exposed))
        .id("board")
        .label(tr!("board"))
        .role(Role::Group)
        .tracks_pointer()
        .motion(Motion::over(if ui.dragging { 0 } else { 180 }))
        .children(solids)
}

/// At zoom 1 the whole board just fits the view, from any angle.
fn camera(plan: Plan, ui: &Ui, aspect: f32, with_corrections: bool) -> Camera {
    let Orbit { yaw, pitch, zoom } = ui.orbit;
    let (sin_yaw, cos_yaw) = yaw.to_radians().sin_cos();
    let (sin_pitch, cos_pitch) = pitch.to_radians().sin_cos();
    let extra = if with_corrections {
        plan.tray_width() + 1.2
    } else {
        0.0
    };
    let half_width = (plan.width() + extra) / 2.0 + RIM;
    let half_length = plan.length() / 2.0 + RIM;
    // The near end looks larger, so the middle of the picture is nearer than the middle of the board.
    let nearer = 0.2 * half_length * cos_yaw * (2.0 * pitch).to_radians().sin();
    // The field of view spans the shorter side; a little of it is left as a margin.
    let spread = 0.93 * (Camera::default().field_of_view / 2.0).to_radians().tan();
    let aspect = aspect.clamp(0.2, 5.0);
    let across = spread * aspect.max(1.0);
    let up = spread / aspect.min(1.0);
    let distance_for = |(x, z): (f32, f32)| {
        let right = x * cos_yaw - z * sin_yaw;
        let toward = x * sin_yaw + z * cos_yaw;
        toward * cos_pitch + (right.abs() / across).max(toward.abs() * sin_pitch / up)
    };
    let corners =
        [-half_width, half_width].map(|x| [-half_length, half_length].map(|z| (x, z - nearer)));
    let distance = corners
        .into_iter()
        .flatten()
        .map(distance_for)
        .fold(2.0 * half_length, f32::max);
    Camera::orbit([extra / 2.0, -0.1, nearer], distance / zoom, yaw, pitch)
}

fn wood(center: [f32; 3], size: [f32; 3], color: Color) -> Node {
    Node::solid(Solid::block(center, size).material(Material::Wood), color).radius(0.1)
}

/// The playing surface stands proud of its frame.
fn frame(plan: Plan) -> Vec<Node> {
    let width = plan.width();
    let length = plan.length();
    vec![
        wood(
            [0.0, -0.45, 0.0],
            [width + 2.0 * RIM, 0.55, length + 2.0 * RIM],
            WALNUT,
        )
        .radius(0.2),
        wood([0.0, -0.0875, 0.0], [width, 0.175, length], MAPLE).radius(0.07),
    ]
}

/// A row's number, on a tiny pin in the colour of what is under it.
fn number(plan: Plan, row: usize, open: bool) -> Node {
    let pin = Solid::sphere(
        [(NUMBERS - plan.width()) / 2.0 + 0.05, 0.2, plan.row_z(row)],
        0.03,
    );
    let (ground, ink) = if open { (HOLE, BRASS) } else { (MAPLE, HOLE) };
    Node::solid(pin, ground)
        .inscription((row + 1).to_string())
        .text_size(0.44)
        .color(ink)
        .bold()
        .decorative()
}

/// A dark strip under the open row, and a bright ring under its active ball.
fn markers(plan: Plan, row: usize, active: usize) -> [Node; 2] {
    let z = plan.row_z(row);
    let width = NUMBERS + plan.balls_width();
    let strip = wood(
        [(width - plan.width()) / 2.0 + 0.1, 0.01, z],
        [width - 0.06, 0.02, PITCH + 0.08],
        HOLE,
    );
    let ring =
        Solid::cylinder([plan.ball_x(active), 0.045, z], 0.6, 0.05).material(Material::Glossy);
    [
        strip.radius(0.01).id("open-row"),
        Node::solid(ring, TURQUOISE).id("cursor"),
    ]
}

/// A ball swells as its row opens and again when it is set, and the active one is lifted.
fn ball(x: f32, z: f32, value: Option<Value>, open: bool, lifted: bool) -> Node {
    let blank = if open { 0.41 } else { BLANK_BALL };
    let radius = if value.is_some() { BALL } else { blank };
    let height = radius * 0.95 + if lifted { 0.26 } else { 0.0 };
    let solid = Solid::sphere([x, height, z], radius).material(Material::Glossy);
    let node = match value {
        Some(value) => {
            let (colour, ink) = colours(value);
            Node::solid(solid, colour)
                .inscription(value.to_string())
                .text_size(0.52)
                .color(ink)
                .bold()
        }
        None => Node::solid(solid, IVORY),
    };
    node.motion(Motion::over(180).easing(Easing::Overshoot))
}

fn tray(plan: Plan, x: f32, z: f32) -> Node {
    wood([x, 0.05, z], [plan.tray_width(), 0.1, 0.8], TRAY).radius(0.04)
}

/// The holes of a tray. Red pegs are larger than white ones as well as darker.
fn pegs(plan: Plan, x: f32, z: f32, feedback: Option<Feedback>, id: &str) -> Vec<Node> {
    let (red, white) =
        feedback.map_or((0, 0), |reply| (reply.exact.into(), reply.misplaced.into()));
    let peg = |hole: usize| {
        let x = x + (hole as f32 + 0.5 - plan.places as f32 / 2.0) * PEG_PITCH;
        let (radius, colour) = match hole {
            _ if hole < red => (0.25, RED_PEG),
            _ if hole < red + white => (0.19, WHITE_PEG),
            _ => return Node::solid(Solid::cylinder([x, 0.105, z], 0.1, 0.01), HOLE),
        };
        let motion = Motion::over(180)
            .after(60 * hole as u32)
            .easing(Easing::Overshoot)
            .enter(Entrance::Pop);
        let solid = Solid::sphere([x, 0.1 + radius * 0.9, z], radius).material(Material::Glossy);
        Node::solid(solid, colour)
            .id(format!("{id}-{hole}"))
            .motion(motion)
    };
    (0..plan.places).map(peg).collect()
}

/// The box that hides the secret. There is nothing in it until the game ends.
fn secret(game: &Mastermind, plan: Plan) -> Vec<Node> {
    let x = plan.balls_x();
    let z = plan.secret_z();
    let lid = |height: f32| {
        wood(
            [x, height / 2.0, z],
            [plan.balls_width() + 0.2, height, 1.15],
            WALNUT,
        )
    };
    if game.ending().is_none() {
        let seal = |place| {
            let solid = Solid::cylinder([plan.ball_x(place), 0.63, z], 0.4, 0.06)
                .material(Material::Glossy);
            Node::solid(solid, BRASS)
                .inscription("?")
                .text_size(0.5)
                .color(HOLE)
                .bold()
                .decorative()
        };
        return [lid(0.6).id("lid").label(tr!("secret-hidden"))]
            .into_iter()
            .chain((0..plan.places).map(seal))
            .collect();
    }
    let balls = game.secret().values().enumerate().map(|(place, value)| {
        let motion = Motion::over(200)
            .after(150 + 80 * place as u32)
            .easing(Easing::Overshoot)
            .enter(Entrance::Pop);
        ball(plan.ball_x(place), z, Some(value), false, false)
            .id(format!("secret-{place}"))
            .motion(motion)
            .decorative()
    });
    let stand = lid(0.06)
        .radius(0.03)
        .id("secret")
        .role(Role::Status)
        .label(tr!("secret"));
    [stand.value(game.secret().to_string())]
        .into_iter()
        .chain(balls)
        .collect()
}

/// Beside each false reply, a mark and the true one.
fn corrections(game: &Mastermind, plan: Plan) -> Vec<Node> {
    let edge = plan.width() / 2.0 + RIM;
    let x = edge + 1.15 + plan.tray_width() / 2.0;
    let mut solids = Vec::new();
    for lie in game.lies() {
        let z = plan.row_z(lie.row);
        let row = lie.row + 1;
        let mark = Solid::cylinder([edge + 0.58, 0.0, z], 0.42, 0.12).material(Material::Glossy);
        solids.push(
            Node::solid(mark, RED_PEG)
                .inscription("≠")
                .text_size(0.62)
                .color(Color::WHITE)
                .bold()
                .decorative(),
        );
        let label = tr!("truth", row = row, pegs = pegs_text(lie.truth));
        solids.push(
            tray(plan, x, z)
                .id(format!("truth-{row}"))
                .label(label)
                .value(lie.truth.to_string()),
        );
        solids.extend(pegs(
            plan,
            x,
            z,
            Some(lie.truth),
            &format!("true-peg-{row}"),
        ));
    }
    solids
}
