//! A user's game with an id that was free in release 1, and that a bundled game has since taken.

use parlour_sdk::prelude::*;

#[derive(Clone, Serialize, Deserialize)]
struct Namesake {
    clicks: u32,
}

impl Game for Namesake {
    type Action = ();
    type Ui = ();

    fn manifest() -> Manifest {
        Manifest::new("quiz", "0.1.0")
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self { clicks: 0 })
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<()>> {
        Ok(event.clicked().map(drop))
    }

    fn apply(&mut self, (): ()) -> Change {
        self.clicks += 1;
        Change::Step
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self, _: &(), _: &View) -> Scene {
        let button = Node::button("own", "My own game");
        button.value(self.clicks.to_string()).into()
    }
}

export_game!(Namesake);
