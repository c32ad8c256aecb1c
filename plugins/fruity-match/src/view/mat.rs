//! A player's place mat: who they are, the secret they seek, and their guesses from the top down.

use super::places::{HEIGHT, MARGIN, MAT_WIDTH as WIDTH};
use super::{FAINT_INK, HEM, INK, RED, STRAW, Table, art, caption, dishes};
use crate::rules::{Stage, rival};
use codebreak::Clue;
use parlour_sdk::prelude::*;

/// Where the plates start and how much room they have, and then the same for the rows.
const PLATES: (f32, f32) = (25.0, 146.0);
const ROWS: (f32, f32) = (112.0, 404.0);
const SECRET_Y: f32 = 84.0;
/// The middles of the two columns of counts.
const COUNTS_X: [f32; 2] = [193.0, 233.0];

const BLUE: Color = Color::rgb(0x1f62d0);
const BLACK: Color = Color::rgb(0x17171a);

struct Mat<'a> {
    table: &'a Table<'a>,
    seat: Seat,
    corner: Point,
}

pub fn mat(table: &Table, seat: Seat) -> Node {
    let corner = table.places.mats[seat.index()];
    let mat = Mat {
        table,
        seat,
        corner,
    };
    Node::rect()
        .at(corner.x, corner.y, WIDTH, HEIGHT - 2.0 * MARGIN)
        .fill(STRAW)
        .radius(14.0)
        .border(1.0, HEM)
        .shadow(8.0)
        .child(art("mat").at(0.0, 0.0, WIDTH, HEIGHT - 2.0 * MARGIN))
        .children(mat.heading())
        .children(mat.secret())
        .children((0..table.duel.row_limit()).flat_map(|row| mat.row(row)))
}

/// What a screen reader says of a guess; `row` counts from 0.
pub fn row_label(table: &Table, seat: Seat, row: usize) -> Text {
    let Clue { guess, feedback } = table.duel.guesses(seat)[row];
    let name = table.player(seat).name;
    let fruits = table.names(guess);
    tr!(
        "guess",
        name = name,
        row = row + 1,
        fruits = fruits,
        blue = feedback.exact,
        black = feedback.misplaced
    )
}

/// A plate that is not in use yet, quiet in either theme.
fn waiting_plate(x: f32, y: f32, size: f32) -> Node {
    let well = Node::circle(size * 0.45, size * 0.45, size * 0.31)
        .border(1.0, Color::themed(0xeadfc6, 0x3d3843));
    Node::circle(x, y, size * 0.45)
        .fill(Color::themed(0xfffaee, 0x4a4450))
        .border(1.0, HEM)
        .child(well)
}

impl Mat<'_> {
    /// Seats count from 1 in ids.
    fn id(&self, kind: &str) -> String {
        format!("{kind}-{}", self.seat.0 + 1)
    }

    fn row_height(&self) -> f32 {
        (ROWS.1 / self.table.duel.row_limit() as f32).min(48.0)
    }

    fn plate_pitch(&self) -> f32 {
        PLATES.1 / self.table.duel.shape().length() as f32
    }

    fn plate_x(&self, place: usize) -> f32 {
        PLATES.0 + (place as f32 + 0.5) * self.plate_pitch()
    }

    fn heading(&self) -> Vec<Node> {
        let duel = self.table.duel;
        let player = self.table.player(self.seat);
        let to_move = duel.stage().seat() == Some(self.seat);
        let note = match duel.stage() {
            _ if duel.has_solved(self.seat) => tr!("note-solved"),
            Stage::Hiding(_) if to_move => tr!("note-hiding"),
            Stage::Guessing(_) if to_move => tr!("note-guessing"),
            Stage::Over(_) => tr!("note-unsolved"),
            _ => tr!("note-waiting"),
        };
        let pulse = Motion::default().looping(
            if to_move {
                Looping::Pulse
            } else {
                Looping::None
            },
            900,
        );
        let ring = Node::circle(34.0, 32.0, 24.0)
            .id(self.id("avatar"))
            .motion(pulse)
            .decorative();
        let avatar = Node::image(player.avatar).at(4.0, 4.0, 40.0, 40.0);
        let line =
            |text: Text, size, ink| Node::text(text).text_size(size).color(ink).single_line();
        vec![
            ring.border(2.5, if to_move { RED } else { HEM })
                .child(avatar),
            line(player.name, 17.0, INK).bold().id(self.id("name")).at(
                68.0,
                12.0,
                WIDTH - 78.0,
                22.0,
            ),
            line(note, 13.0, if to_move { RED } else { FAINT_INK })
                .id(self.id("note"))
                .at(68.0, 34.0, WIDTH - 78.0, 18.0),
        ]
    }

    /// The rival's secret, under covers until the end, and the headings of the counts.
    fn secret(&self) -> Vec<Node> {
        let table = self.table;
        let owner = rival(self.seat);
        let revealed = table.duel.revealed(owner);
        let name = table.player(owner).name;
        let band = Node::rect()
            .around(PLATES.0 + PLATES.1 / 2.0, SECRET_Y, PLATES.1 + 6.0, 44.0)
            .radius(22.0)
            .fill(HEM);
        let mut nodes = vec![match revealed {
            Some(code) => band
                .id(format!("secret-{}", owner.0 + 1))
                .label(tr!("secret-of", name = name, fruits = table.names(code)))
                .value(code.to_string()),
            None => band,
        }];
        // A small portrait says whose secret this is.
        nodes.push(
            Node::image(table.player(owner).avatar)
                .around(16.0, SECRET_Y, 19.0, 19.0)
                .decorative(),
        );
        let size = self.plate_pitch().min(42.0);
        for place in 0..table.duel.shape().length() {
            let x = self.plate_x(place);
            let id = format!("{}-{place}", self.id("sought"));
            let arrival = Motion::over(200)
                .after(60 * place as u32)
                .easing(Easing::Overshoot)
                .enter(Entrance::Pop);
            nodes.push(art("plate").around(x, SECRET_Y, size, size));
            let dish = match revealed.and_then(|code| code.values().nth(place)) {
                Some(fruit) => Some(table.picture(fruit).id(id + "-fruit")),
                None => table
                    .duel
                    .is_locked(owner)
                    .then(|| art("cloche").id(id + "-cover")),
            };
            nodes.extend(dish.map(|dish| {
                dish.around(x, SECRET_Y, size * 0.94, size * 0.94)
                    .motion(arrival)
            }));
        }
        for (x, heading) in COUNTS_X.into_iter().zip(["count-blue", "count-black"]) {
            nodes.push(
                caption(tr!(heading), 10.5, INK)
                    .around(x, SECRET_Y + 8.0, 36.0, 30.0)
                    .decorative(),
            );
        }
        nodes
    }

    fn row(&self, row: usize) -> Vec<Node> {
        let duel = self.table.duel;
        let height = self.row_height();
        let y = ROWS.0 + (row as f32 + 0.5) * height;
        let size = self.plate_pitch().min(height);
        let clue = duel.guesses(self.seat).get(row);
        let open =
            duel.stage() == Stage::Guessing(self.seat) && row == duel.guesses(self.seat).len();
        let solved = clue.is_some_and(|clue| clue.feedback == duel.shape().solved());

        let band = Node::rect()
            .around(WIDTH / 2.0, y, WIDTH - 14.0, height)
            .radius(10.0);
        let mut nodes = Vec::from_iter(match (open, solved) {
            (true, _) => Some(
                band.id(self.id("open-row"))
                    .fill(RED.alpha(0.08))
                    .border(1.5, RED),
            ),
            (_, true) => Some(band.fill(Color::rgb(0xffc93c).alpha(0.35))),
            _ => None,
        });
        nodes.push(
            caption((row + 1).to_string(), 11.0, FAINT_INK)
                .single_line()
                .around(17.0, y, 18.0, 16.0)
                .decorative(),
        );
        for place in 0..duel.shape().length() {
            let x = self.plate_x(place);
            nodes.push(if clue.is_some() || open {
                art("plate").around(x, y, size, size)
            } else {
                waiting_plate(x, y, size)
            });
            if open && self.table.laid && !duel.is_computer(self.seat) {
                // The open row mirrors the large plates, and takes dropped fruit as they do.
                let fruit = duel
                    .plates()
                    .get(place)
                    .map(|fruit| self.table.picture(fruit));
                let target = Node::rect()
                    .around(x, y, size * 0.94, size * 0.94)
                    .radius(size / 2.0);
                nodes.push(
                    target
                        .id(format!("place-{}", place + 1))
                        .drop_target()
                        .decorative()
                        .children(fruit),
                );
            }
        }
        let Some(clue) = clue else { return nodes };
        for (place, fruit) in clue.guess.values().enumerate() {
            // A person's fruit comes from the open plates, and the computer's from the bowls.
            let from = match duel.is_computer(self.seat) {
                true => dishes::bowl_center(self.table, fruit),
                false => dishes::plate_center(self.table, place),
            };
            let x = self.plate_x(place);
            let flight = Motion::over(200)
                .after(30 * place as u32)
                .enter_from(from.x - self.corner.x - x, from.y - self.corner.y - y);
            let picture = self
                .table
                .picture(fruit)
                .id(format!("{}-{row}-{place}", self.id("guessed")));
            let latest = self.table.laid && row + 1 == duel.guesses(self.seat).len();
            nodes.push(
                picture
                    .around(x, y, size * 0.94, size * 0.94)
                    .when(latest, |picture| picture.motion(flight)),
            );
        }
        nodes.push(self.counts(row, clue, y));
        nodes
    }

    /// The blue count is round and the black one square, so colour is not the only difference.
    fn counts(&self, row: usize, clue: &Clue, y: f32) -> Node {
        let size = (self.row_height() - 4.0).min(28.0);
        let badge = |x: f32, count: u8, fill, radius| {
            let digit = caption(count.to_string(), size * 0.58, Color::WHITE)
                .bold()
                .at(0.0, 0.0, size, size);
            let badge = Node::rect()
                .at(x, 0.0, size, size)
                .fill(fill)
                .radius(radius);
            badge
                .border(1.0, Color::WHITE.alpha(0.35))
                .child(digit)
                .decorative()
        };
        let apart = COUNTS_X[1] - COUNTS_X[0];
        Node::rect()
            .at(COUNTS_X[0] - size / 2.0, y - size / 2.0, apart + size, size)
            .id(format!("{}-{}", self.id("feedback"), row + 1))
            .role(Role::Status)
            .label(row_label(self.table, self.seat, row))
            .value(clue.feedback.to_string())
            .motion(Motion::over(160).after(160).enter(Entrance::Fade))
            .child(badge(0.0, clue.feedback.exact, BLUE, size / 2.0))
            .child(badge(apart, clue.feedback.misplaced, BLACK, size / 5.0))
    }
}
