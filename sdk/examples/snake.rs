//! Snake: a game that runs on timers and reads held keys.
//!
//! Build it with `cargo build -p parlour-sdk --example snake`, and give the library to `parlour plugin add`.

use parlour_sdk::prelude::*;
use std::collections::VecDeque;

const COLUMNS: i32 = 20;
const ROWS: i32 = 14;

/// A square of the lawn, or the step from one to the next.
type Square = (i32, i32);

/// A section of `difficulty.toml`.
#[derive(Clone, Serialize, Deserialize)]
struct Level {
    step_ms: u64,
    sprint_ms: u64,
    growth: usize,
}

impl Table for Level {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("step_ms", self.step_ms, 20..=2000)?;
        Invalid::unless_in("sprint_ms", self.sprint_ms, 20..=2000)?;
        Invalid::unless_in("growth", self.growth, 1..=10)
    }

    fn describe(&self, _: &str) -> Option<Text> {
        Some(tr!(
            "about-level",
            squares = 1000 / self.step_ms,
            growth = self.growth
        ))
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Snake {
    level: Level,
    /// Head first.
    body: VecDeque<Square>,
    heading: Square,
    /// Turns still to make. Two can wait, so a quick U-turn loses no key.
    turns: VecDeque<Square>,
    /// None once the snake fills the lawn.
    apple: Option<Square>,
    eaten: u16,
    crashed: bool,
    /// The running time of the next step, in milliseconds. None until the first key.
    due_ms: Option<u64>,
    sprinting: bool,
    rng: Rng,
}

/// `apply` may read neither the clock nor the keyboard, so the actions carry what it needs of both.
enum Action {
    Turn { towards: Square, now_ms: u64 },
    Advance { sprint: bool, now_ms: u64 },
}

fn on_lawn((x, y): Square) -> bool {
    (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y)
}

fn lawn() -> impl Iterator<Item = Square> {
    (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y)))
}

impl Snake {
    fn pace_ms(&self) -> u64 {
        if self.sprinting {
            self.level.sprint_ms
        } else {
            self.level.step_ms
        }
    }

    fn last_heading(&self) -> Square {
        *self.turns.back().unwrap_or(&self.heading)
    }

    /// Left or right of the snake's way, whichever side `point` is on.
    fn turn_towards(&self, point: Point) -> Square {
        let side = |point: f32, head: i32| if point < head as f32 + 0.5 { -1 } else { 1 };
        match self.last_heading() {
            (0, _) => (side(point.x, self.body[0].0), 0),
            _ => (0, side(point.y, self.body[0].1)),
        }
    }

    fn advance(&mut self) -> Change {
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let head = (
            self.body[0].0 + self.heading.0,
            self.body[0].1 + self.heading.1,
        );
        // The tail's square is free by the time that the head arrives, unless the snake is growing.
        let staying = self
            .body
            .len()
            .min(2 + usize::from(self.eaten) * self.level.growth);
        if !on_lawn(head) || self.body.iter().take(staying).any(|part| *part == head) {
            self.crashed = true;
            return Change::Step;
        }
        self.body.truncate(staying);
        self.body.push_front(head);
        if self.apple != Some(head) {
            return Change::Minor;
        }
        self.eaten = self.eaten.saturating_add(1);
        let free: Vec<Square> = lawn()
            .filter(|square| !self.body.contains(square))
            .collect();
        self.apple = self.rng.pick(&free).copied();
        Change::Step
    }
}

impl Game for Snake {
    type Action = Action;
    type Ui = ();

    fn manifest() -> Manifest {
        Manifest::new("snake", "1.0.0")
            .option(GameOption::levels::<Level>("difficulty", "difficulty").starts_as("medium"))
            .control(tr!("input-keys"), tr!("control-turn"))
            .control(tr!("input-click"), tr!("control-turn-towards"))
            .control(tr!("input-space"), tr!("control-sprint"))
            .ranking(Ranking::by_high_score(10).column("score", tr!("apples")))
            .no_undo()
            .timed()
            .content(&[
                (
                    "difficulty.toml",
                    include_bytes!("content/snake/difficulty.toml"),
                ),
                ("lang/en.ftl", include_bytes!("content/snake/en.ftl")),
                ("art/apple.svg", include_bytes!("content/snake/apple.svg")),
                ("art/cover.svg", include_bytes!("content/snake/cover.svg")),
            ])
    }

    fn start(setup: &Setup, host: &Host) -> Result<Self> {
        Ok(Self {
            level: host.level("difficulty", setup.option("difficulty"))?,
            body: [(5, 7), (4, 7), (3, 7)].into(),
            heading: (1, 0),
            turns: VecDeque::new(),
            apple: Some((14, 7)),
            eaten: 0,
            crashed: false,
            due_ms: None,
            sprinting: false,
            rng: Rng::new(setup.seed),
        })
    }

    fn input(&self, _: &mut (), event: &Event, cx: &mut Context) -> Result<Option<Action>> {
        let now_ms = cx.now.as_millis() as u64;
        let turn = |towards| Action::Turn { towards, now_ms };
        Ok(match event {
            _ if self.outcome().is_some() => None,
            Event::Timer => Some(Action::Advance {
                sprint: cx.held.contains(&Key::Space),
                now_ms,
            }),
            Event::Pointer {
                phase: Phase::Press,
                at,
                ..
            } => Some(turn(self.turn_towards(*at))),
            _ => event.pressed().and_then(Key::direction).map(turn),
        })
    }

    fn apply(&mut self, action: Action) -> Change {
        match action {
            Action::Turn { towards, now_ms } => {
                let sideways = (towards.0 == 0) != (self.last_heading().0 == 0);
                if sideways && self.turns.len() < 2 {
                    self.turns.push_back(towards);
                }
                self.due_ms.get_or_insert(now_ms);
                Change::Minor
            }
            Action::Advance { sprint, now_ms } => {
                self.sprinting = sprint;
                // Counting from when the step was due keeps the pace even, unless it came very late.
                let on_time = self
                    .due_ms
                    .filter(|due| now_ms.saturating_sub(*due) < self.pace_ms());
                self.due_ms = Some(on_time.unwrap_or(now_ms).saturating_add(self.pace_ms()));
                self.advance()
            }
        }
    }

    fn timer(&self, _: &()) -> Option<Duration> {
        self.due_ms.map(Duration::from_millis)
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = if self.apple.is_none() {
            Outcome::won()
        } else {
            Outcome::lost().title(tr!("crashed"))
        };
        (self.crashed || self.apple.is_none()).then(|| {
            outcome
                .line(tr!("eaten", count = self.eaten))
                .score(self.eaten.into())
        })
    }

    fn view(&self, _: &(), view: &View) -> Scene {
        let width = COLUMNS as f32;
        let height = ROWS as f32;
        let hedge = Paint::vertical(
            Color::themed(0x5c9445, 0x27492d),
            Color::themed(0x437a36, 0x1c3823),
        );
        let stripes = lawn().filter(|(x, y)| (x + y) % 2 == 0).map(|(x, y)| {
            Node::rect()
                .at(x as f32, y as f32, 1.0, 1.0)
                .fill(Color::themed(0xb7db7d, 0x3f6a40))
        });
        let apple = self.apple.map(|(x, y)| {
            // A new id for each apple, or the last one would slide to the next one's place.
            let apple =
                Node::image(Image::art("apple")).at(x as f32 - 0.1, y as f32 - 0.15, 1.2, 1.2);
            let apple = apple
                .id(format!("apple-{}", self.eaten))
                .label(tr!("apple"))
                .value(format!("{x},{y}"));
            apple.motion(
                Motion::over(200)
                    .easing(Easing::Overshoot)
                    .enter(Entrance::Pop),
            )
        });
        let prompt = self.due_ms.is_none().then(|| {
            let words = Node::text(tr!("prompt"))
                .id("prompt")
                .text_size(0.55)
                .bold()
                .centered();
            Node::rect()
                .around(width / 2.0, 3.0, 12.0, 1.5)
                .fill(Color::SURFACE)
                .radius(0.75)
                .shadow(0.3)
                .child(words)
        });
        let garden = Node::canvas(Rect::new(-1.0, -1.0, width + 2.0, height + 2.0))
            .id("lawn")
            .tracks_pointer()
            .child(
                Node::rect()
                    .at(-0.5, -0.5, width + 1.0, height + 1.0)
                    .fill(hedge)
                    .radius(0.6)
                    .shadow(0.4),
            )
            .child(
                Node::rect()
                    .at(0.0, 0.0, width, height)
                    .fill(Color::themed(0xc3e38b, 0x467446)),
            )
            .children(stripes)
            .children(apple)
            .children(self.draw(if view.replay {
                0
            } else {
                self.pace_ms() as u32
            }))
            .children(prompt);
        let scene =
            Scene::new(garden).status(Node::stat("score", tr!("apples"), self.eaten.to_string()));
        if self.outcome().is_none() && !view.replay {
            scene.takes_keys()
        } else {
            scene
        }
    }

    fn validate(&self) -> Result<()> {
        let is_step = |step: &Square| matches!(step, (0, 1 | -1) | (1 | -1, 0));
        let sound = !self.body.is_empty()
            && self
                .body
                .iter()
                .chain(&self.apple)
                .all(|square| on_lawn(*square))
            && self.turns.iter().chain([&self.heading]).all(is_step)
            && self.level.check().is_ok();
        if sound {
            Ok(())
        } else {
            Err("The saved game is damaged.".into())
        }
    }
}

impl Snake {
    /// Overlapping discs, tail first. Each has an id, so the host slides it over the time of one step.
    fn draw(&self, step_ms: u32) -> Vec<Node> {
        const DISCS_A_SQUARE: usize = 3;
        const SKINS: [Color; 2] = [
            Color::themed(0x5b4bc4, 0xf2b84b),
            Color::themed(0x7868e0, 0xffd784),
        ];
        let slide = Motion::over(step_ms).easing(Easing::Linear);
        let middle = |part: usize| {
            let (x, y) = self.body[part.min(self.body.len() - 1)];
            (x as f32 + 0.5, y as f32 + 0.5)
        };
        let last = (self.body.len() - 1) * DISCS_A_SQUARE;
        let disc = |index: usize| {
            let from = middle(index / DISCS_A_SQUARE);
            let to = middle(index / DISCS_A_SQUARE + 1);
            let share = (index % DISCS_A_SQUARE) as f32 / DISCS_A_SQUARE as f32;
            let radius = (0.24 + 0.025 * (last - index) as f32).min(0.4);
            Node::circle(
                from.0 + (to.0 - from.0) * share,
                from.1 + (to.1 - from.1) * share,
                radius,
            )
            .fill(SKINS[index / DISCS_A_SQUARE % 2])
            .id(format!("disc-{index}"))
            .motion(slide)
        };
        let (x, y) = middle(0);
        let across = self.heading.0 as f32;
        let down = self.heading.1 as f32;
        let face = |id: &str, ahead: f32, aside: f32, radius: f32, color: Color| {
            let x = x + across * ahead - down * aside;
            let y = y + down * ahead + across * aside;
            Node::circle(x, y, radius).fill(color).id(id).motion(slide)
        };
        let pupil = if self.crashed { 0.04 } else { 0.09 };
        let ink = Color::rgb(0x201a33);
        let place = format!("{},{}", self.body[0].0, self.body[0].1);
        let head = [
            face("head", 0.0, 0.0, 0.47, SKINS[0])
                .label(tr!("head"))
                .value(place),
            face("left-eye", 0.08, -0.23, 0.17, Color::WHITE),
            face("right-eye", 0.08, 0.23, 0.17, Color::WHITE),
            face("left-pupil", 0.14, -0.22, pupil, ink),
            face("right-pupil", 0.14, 0.22, pupil, ink),
        ];
        (1..=last).rev().map(disc).chain(head).collect()
    }
}

export_game!(Snake);

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_sdk::testing::{Play, Playtest};

    /// On `medium` a step takes 125 ms, and 60 ms in a sprint. The first is made at once.
    fn after(play: &mut Play<Snake>, ms: u64) -> String {
        play.wait(Duration::from_millis(ms)).value("head").unwrap()
    }

    #[test]
    fn survives_random_play() {
        Playtest::<Snake>::new().effort(3, 60).check();
    }

    #[test]
    fn it_waits_for_a_key_then_eats_and_ends_at_the_hedge() {
        let mut play = Playtest::<Snake>::new().start(0);
        assert_eq!(after(&mut play, 5000), "5,7");
        assert_eq!(after(play.key(Key::Right), 1000), "14,7");
        assert_eq!(play.value("score").unwrap(), "1");
        assert_eq!(after(&mut play, 5000), "19,7");
        assert!(play.game().outcome().is_some());
    }

    #[test]
    fn it_sprints_only_while_space_is_held() {
        let mut play = Playtest::<Snake>::new().start(0);
        play.send(Event::KeyDown {
            key: Key::Space,
            repeat: false,
        })
        .key(Key::Right);
        assert_eq!(after(&mut play, 240), "10,7");
        assert_eq!(
            after(play.send(Event::KeyUp { key: Key::Space }), 240),
            "12,7"
        );
    }

    #[test]
    fn two_quick_keys_make_a_u_turn_but_one_cannot_reverse_it() {
        let mut play = Playtest::<Snake>::new().start(0);
        assert_eq!(after(play.key(Key::Left), 0), "6,7");
        assert_eq!(after(play.key(Key::Up).key(Key::Left), 250), "5,6");
    }
}
