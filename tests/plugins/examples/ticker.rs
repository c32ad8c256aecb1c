//! A game with a 60 Hz timer, which takes longer over each tick than the timer allows.

use parlour_sdk::prelude::*;
use std::time::Duration;

const TICK: Duration = Duration::from_micros(16_667);

#[derive(Clone, Default, Serialize, Deserialize)]
struct Ticker {
    ticks: u32,
    presses: u32,
}

#[derive(Clone, Serialize, Deserialize)]
enum Action {
    Tick,
    Press,
}

impl Game for Ticker {
    type Action = Action;
    type Ui = ();

    fn manifest() -> Manifest {
        Manifest::new("ticker", "0.1.0")
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self::default())
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<Action>> {
        Ok(match event {
            Event::Timer => {
                std::thread::sleep(2 * TICK);
                Some(Action::Tick)
            }
            _ => event.pressed().map(|_| Action::Press),
        })
    }

    fn apply(&mut self, action: Action) -> Change {
        match action {
            Action::Tick => {
                self.ticks += 1;
                Change::Minor
            }
            Action::Press => {
                self.presses += 1;
                Change::Step
            }
        }
    }

    fn timer(&self, _: &()) -> Option<Duration> {
        Some(TICK * (self.ticks + 1))
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self, _: &(), _: &View) -> Scene {
        let counts = [self.ticks, self.presses].map(|count| Node::text(count.to_string()));
        Node::column().children(counts).into()
    }
}

export_game!(Ticker);
