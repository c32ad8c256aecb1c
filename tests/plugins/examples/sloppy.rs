//! A game with the one flaw that the variable `FLAW` names, for `parlour plugin check` to find.
//! With the flaw `late`, it loads only once the file that `GATE` names is there.

use parlour_sdk::prelude::*;

fn flaw(name: &str) -> bool {
    std::env::var("FLAW").is_ok_and(|flaw| flaw == name)
}

#[derive(Clone, Serialize, Deserialize)]
struct Sloppy {
    face: usize,
    luck: u32,
    #[serde(skip)]
    unsaved: bool,
}

const FACES: [&str; 3] = ["one", "two", "three"];

impl Game for Sloppy {
    type Action = ();
    type Ui = ();

    fn manifest() -> Manifest {
        assert!(!flaw("manifest-panic"), "no manifest today");
        while flaw("late") && !std::path::Path::new(&std::env::var("GATE").unwrap()).exists() {
            std::thread::sleep(Duration::from_millis(10));
        }
        let table: &[u8] = if flaw("table") {
            b"sides = \"three\""
        } else {
            b"sides = 3"
        };
        let words: &[u8] = if flaw("translation") {
            b"title = {"
        } else {
            b"title = Sloppy\nturn = Turn"
        };
        Manifest::new(
            if flaw("manifest") {
                "Not An Id"
            } else {
                "sloppy"
            },
            "0.1.0",
        )
        .content(&[("die.toml", table), ("lang/en.ftl", words)])
        .table::<Die>("die")
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self {
            face: 0,
            luck: if flaw("determinism") {
                std::process::id()
            } else {
                0
            },
            unsaved: false,
        })
    }

    fn input(&self, _: &mut (), event: &Event, _: &mut Context) -> Result<Option<()>> {
        assert!(!(flaw("panic") && self.face == 2), "three is too many");
        if flaw("slow") {
            std::thread::sleep(Duration::from_millis(400));
        }
        Ok(event.clicked().map(drop))
    }

    fn apply(&mut self, (): ()) -> Change {
        self.face = (self.face + 1) % FACES.len();
        self.unsaved = flaw("unsaved");
        Change::Step
    }

    fn validate(&self) -> Result<()> {
        if self.face < FACES.len() || flaw("damage") {
            Ok(())
        } else {
            Err("no such face".into())
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self, _: &(), _: &View) -> Scene {
        Node::column()
            .child(Node::text(FACES[self.face]))
            .child(Node::button(
                "turn",
                tr!(if flaw("message") { "misspelt" } else { "turn" }),
            ))
            .children(self.unsaved.then(|| Node::text("Turned").id("turned")))
            .children(flaw("ids").then(|| Node::button("turn", "Again")))
            .children(flaw("labels").then(|| Node::rect().pressable("blank", "")))
            .children(flaw("art").then(|| Node::image(Image::art("absent"))))
            .into()
    }
}

#[derive(Deserialize)]
struct Die {
    sides: usize,
}

impl Table for Die {
    fn check(&self) -> Result<(), Invalid> {
        Invalid::unless_in("sides", self.sides, 1..=FACES.len())
    }
}

export_game!(Sloppy);
