//! Tricks: a card game for four seats with hidden hands. Any seat but the first may be the computer's.
//!
//! Build it with `cargo build -p parlour-sdk --example tricks`, and give the library to `parlour plugin add`.

use parlour_sdk::prelude::*;

const SEATS: usize = 4;
const RANKS: u8 = 6;

/// Each is also the name of its icon.
const SUITS: [&str; 4] = ["club", "diamond", "spade", "heart"];

const PAPER: Color = Color::rgb(0xfffdf7);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Card {
    suit: usize,
    rank: u8,
}

impl Card {
    fn id(self) -> String {
        format!("card-{}-{}", SUITS[self.suit], self.rank)
    }

    fn name(self) -> Text {
        tr!(format!("card-{}", SUITS[self.suit]), rank = self.rank)
    }

    /// The same id in the hand and on the table makes the card slide from one to the other.
    fn draw(self, x: f32, y: f32) -> Node {
        let ink = if self.suit % 2 == 1 {
            Color::rgb(0xc0302a)
        } else {
            Color::rgb(0x22242b)
        };
        let rank = Node::text(self.rank.to_string())
            .at(10.0, 4.0, 30.0, 36.0)
            .text_size(28.0)
            .bold();
        let suit = Node::icon(SUITS[self.suit])
            .around(42.0, 72.0, 48.0, 48.0)
            .text_size(48.0);
        let card = Node::rect()
            .around(x, y, 84.0, 116.0)
            .fill(PAPER)
            .radius(10.0)
            .shadow(6.0)
            .color(ink);
        card.id(self.id())
            .label(self.name())
            .child(rank.decorative())
            .child(suit.decorative())
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Tricks {
    hands: [Vec<Card>; SEATS],
    /// The cards played to this trick. A full one lies there until its winner leads.
    table: Vec<(Seat, Card)>,
    taken: [u8; SEATS],
    turn: Seat,
}

impl Tricks {
    fn open_trick(&self) -> &[(Seat, Card)] {
        if self.table.len() == SEATS {
            &[]
        } else {
            &self.table
        }
    }

    /// The highest card of the suit that was led.
    fn leader(trick: &[(Seat, Card)]) -> Option<(Seat, Card)> {
        trick
            .iter()
            .copied()
            .filter(|(_, card)| card.suit == trick[0].1.suit)
            .max_by_key(|(_, card)| card.rank)
    }

    /// The mover must follow suit if they can.
    fn playable(&self) -> Vec<Card> {
        let hand = &self.hands[self.turn.index()];
        let follows = |card: &Card| {
            self.open_trick()
                .first()
                .is_some_and(|(_, led)| led.suit == card.suit)
        };
        let can_follow = hand.iter().any(follows);
        hand.iter()
            .copied()
            .filter(|card| !can_follow || follows(card))
            .collect()
    }

    fn name_plate(&self, seat: Seat, player: &Player, (x, y): (f32, f32)) -> Node {
        let taken = self.taken[seat.index()];
        let held = self.hands[seat.index()].len();
        let lit = seat == self.turn && held > 0;
        let words = |text: Text, top: f32| {
            Node::text(text)
                .at(60.0, top, 116.0, 24.0)
                .single_line()
                .decorative()
        };
        Node::rect()
            .around(x, y, 188.0, 60.0)
            .fill(if lit { PAPER } else { Color::BLACK.alpha(0.35) })
            .color(if lit { Color::rgb(0x22242b) } else { PAPER })
            .radius(30.0)
            .id(format!("seat-{}", seat.0 + 1))
            .label(tr!("seat", name = &player.name, cards = held))
            .value(taken.to_string())
            .child(
                Node::image(player.avatar.clone())
                    .at(8.0, 8.0, 44.0, 44.0)
                    .decorative(),
            )
            .child(words(player.name.clone(), 6.0).text_size(18.0).bold())
            .child(words(tr!("taken", count = taken), 30.0).text_size(16.0))
    }
}

impl Game for Tricks {
    type Action = Card;
    type Ui = ();

    fn manifest() -> Manifest {
        let manifest = Manifest::new("tricks", "1.0.0")
            .no_undo()
            .control(tr!("input-card"), tr!("control-play"));
        let seats =
            ["second", "third", "fourth"].map(|key| GameOption::choice(key, ["computer"]).seat());
        seats
            .into_iter()
            .fold(manifest, Manifest::option)
            .content(&[
                ("lang/en.ftl", include_bytes!("content/tricks/en.ftl")),
                ("art/cover.svg", include_bytes!("content/tricks/cover.svg")),
            ])
    }

    fn start(setup: &Setup, _: &Host) -> Result<Self> {
        let mut deck: Vec<Card> = (0..SUITS.len())
            .flat_map(|suit| (1..=RANKS).map(move |rank| Card { suit, rank }))
            .collect();
        Rng::new(setup.seed).shuffle(&mut deck);
        let hands = std::array::from_fn(|_| {
            let mut hand = deck.split_off(deck.len() - usize::from(RANKS));
            hand.sort();
            hand
        });
        Ok(Self {
            hands,
            table: Vec::new(),
            taken: [0; SEATS],
            turn: Seat(0),
        })
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<Card>> {
        Ok(self
            .playable()
            .into_iter()
            .find(|card| event.clicked() == Some(&card.id())))
    }

    fn apply(&mut self, card: Card) -> Change {
        self.table = self.open_trick().to_vec();
        self.hands[self.turn.index()].retain(|held| *held != card);
        self.table.push((self.turn, card));
        self.turn = self.turn.next(SEATS);
        if let Some((winner, _)) = Self::leader(&self.table).filter(|_| self.table.len() == SEATS) {
            self.taken[winner.index()] += 1;
            self.turn = winner;
        }
        Change::Step
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    /// This is all that it takes to get a hand-over screen between two people.
    fn is_private(&self) -> bool {
        true
    }

    /// Leads high, wins as cheaply as it can, and otherwise plays low. It looks at no other hand.
    fn think(&self, _: &Thinking) -> Result<Option<Card>> {
        let cards = self.playable().into_iter();
        Ok(match Self::leader(self.open_trick()) {
            Some((_, best)) => cards
                .min_by_key(|card| (card.suit != best.suit || card.rank < best.rank, card.rank)),
            None => cards.max_by_key(|card| card.rank),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        let most = *self.taken.iter().max()?;
        let winners = (0..SEATS as u8)
            .map(Seat)
            .filter(|seat| self.taken[seat.index()] == most);
        self.hands
            .iter()
            .all(Vec::is_empty)
            .then(|| Outcome::won_by(winners).line(tr!("won-with", count = most)))
    }

    /// Only the hand of `view.seat` is in the scene, so no other can be seen, read out or scripted.
    fn view(&self, _: &(), view: &View) -> Scene {
        // Clockwise from the viewer, who sits at the bottom.
        const PLATES: [(f32, f32); SEATS] =
            [(0.0, 330.0), (-340.0, -70.0), (0.0, -290.0), (340.0, -70.0)];
        const PLAYED: [(f32, f32); SEATS] =
            [(0.0, 55.0), (-100.0, -10.0), (0.0, -75.0), (100.0, -10.0)];
        let chair = |seat: Seat| (seat.index() + SEATS - view.seat.index()) % SEATS;
        let playable = if view.seat == self.turn {
            self.playable()
        } else {
            Vec::new()
        };
        let mut table = Node::canvas(Rect::new(-460.0, -340.0, 920.0, 720.0));
        for (seat, player) in (0..SEATS as u8).map(Seat).zip(view.players) {
            let (x, y) = PLATES[chair(seat)];
            let hand = &self.hands[seat.index()];
            let fan =
                |index: usize, gap: f32| x + (index as f32 - (hand.len() as f32 - 1.0) / 2.0) * gap;
            let cards = hand
                .iter()
                .enumerate()
                .map(|(index, card)| match seat == view.seat {
                    true => {
                        let free = playable.contains(card);
                        let face =
                            card.draw(fan(index, 94.0), y - if free { 118.0 } else { 100.0 });
                        face.pressable(card.id(), card.name())
                            .enabled(free)
                            .when(!free, |face| face.opacity(0.7))
                    }
                    false => {
                        let back = Node::rect()
                            .around(fan(index, 22.0), y + 80.0, 56.0, 78.0)
                            .radius(7.0)
                            .shadow(4.0);
                        back.fill(Paint::vertical(Color::rgb(0xc65444), Color::rgb(0x922f2b)))
                            .border(3.0, PAPER)
                    }
                });
            table = table
                .child(self.name_plate(seat, player, (x, y)))
                .children(cards);
        }
        let played = self.table.iter().map(|(seat, card)| {
            let (x, y) = PLAYED[chair(*seat)];
            let from = PLATES[chair(*seat)];
            card.draw(x, y)
                .role(Role::Image)
                .motion(Motion::over(200).enter_from(from.0 - x, from.1 - y))
        });
        let felt = Paint::radial(
            Color::themed(0x2f7d5b, 0x235a44),
            Color::themed(0x1b5540, 0x102e25),
            (0.5, 0.45),
        );
        Node::stack()
            .fill(felt)
            .child(table.children(played))
            .into()
    }

    fn validate(&self) -> Result<()> {
        let mut cards: Vec<&Card> = self
            .hands
            .iter()
            .flatten()
            .chain(self.table.iter().map(|(_, card)| card))
            .collect();
        cards.sort();
        let sound = cards.iter().all(|card| card.suit < SUITS.len())
            && cards.windows(2).all(|pair| pair[0] != pair[1])
            && self.table.len() <= SEATS
            && self
                .table
                .iter()
                .map(|(seat, _)| seat)
                .chain([&self.turn])
                .all(|seat| seat.index() < SEATS)
            && self.taken.iter().all(|taken| *taken <= RANKS);
        if sound {
            Ok(())
        } else {
            Err("The saved game is damaged.".into())
        }
    }
}

export_game!(Tricks);

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_sdk::testing::Playtest;

    fn four_people() -> Playtest<Tricks> {
        Playtest::new()
            .set("second", "profile")
            .set("third", "profile")
            .set("fourth", "profile")
    }

    #[test]
    fn survives_random_play() {
        Playtest::<Tricks>::new().effort(2, 80).check();
        four_people().effort(1, 120).check();
    }

    #[test]
    fn each_of_four_people_sees_their_own_hand_and_no_other() {
        let mut play = four_people().start(3);
        for _ in 0..24 {
            let game = play.game().clone();
            for (seat, hand) in game.hands.iter().enumerate() {
                assert!(
                    hand.iter()
                        .all(|card| play.shows(&card.id()) == (seat == game.turn.index()))
                );
            }
            play.click(&game.playable()[0].id());
        }
        assert_eq!(play.game().taken.iter().sum::<u8>(), 6);
        assert!(play.game().outcome().is_some());
    }

    #[test]
    fn the_highest_card_of_the_led_suit_takes_the_trick() {
        let hand = |cards: &[(usize, u8)]| {
            cards
                .iter()
                .map(|&(suit, rank)| Card { suit, rank })
                .collect()
        };
        let hands = [
            hand(&[(0, 2)]),
            hand(&[(1, 6)]),
            hand(&[(1, 1), (0, 3)]),
            hand(&[(0, 1)]),
        ];
        let mut game = Tricks {
            hands,
            table: Vec::new(),
            taken: [0; SEATS],
            turn: Seat(0),
        };
        for _ in 0..SEATS {
            game.apply(game.playable()[0]);
        }
        assert_eq!((game.taken, game.turn), ([0, 0, 1, 0], Seat(2)));
    }
}
