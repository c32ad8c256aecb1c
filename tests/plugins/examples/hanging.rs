//! A library that never finishes loading. Each try adds a byte to the file that `LOADS` names.

use parlour_sdk::prelude::*;
use std::io::Write;

#[derive(Clone, Serialize, Deserialize)]
struct Hanging;

impl Game for Hanging {
    type Action = ();
    type Ui = ();

    fn manifest() -> Manifest {
        if let Some(path) = std::env::var_os("LOADS") {
            let file = std::fs::File::options()
                .create(true)
                .append(true)
                .open(path);
            file.and_then(|mut file| file.write_all(b".")).unwrap();
        }
        loop {
            std::thread::park();
        }
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self)
    }

    fn input(&self, _: &mut (), _: &Event, _: &mut Context) -> Result<Option<()>> {
        Ok(None)
    }

    fn apply(&mut self, _: ()) -> Change {
        Change::Minor
    }

    fn view(&self, _: &(), _: &View) -> Scene {
        Scene::default()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }
}

export_game!(Hanging);
