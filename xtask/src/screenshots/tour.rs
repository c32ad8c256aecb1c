//! The way through every screen.

use parlour_driver::Drive;
use std::collections::BTreeMap;
use std::path::Path;

/// Each screenshot's file name, with the rectangles of the texts in it that tell the time.
pub type Shots = BTreeMap<String, Vec<[f32; 4]>>;

struct Tour<'a> {
    drive: Drive,
    folder: &'a Path,
    /// Starts the files' names while a game's screens are visited.
    prefix: String,
    shots: Shots,
}

/// Starts at the first launch, and writes the screenshots in `folder`.
pub fn take(drive: Drive, settings: &[String], games: &[String], folder: &Path) -> Shots {
    let mut tour = Tour {
        drive,
        folder,
        prefix: String::new(),
        shots: Shots::new(),
    };
    tour.profiles_and_pages(settings);
    for game in games {
        tour.prefix = format!("{game}-");
        tour.game(game);
    }
    tour.prefix.clear();
    tour.two_people();
    if games.iter().any(|game| game == "quiz") {
        tour.prefix = "lesson-".into();
        tour.lesson();
    }
    tour.shots
}

fn holds_a_date(text: &str) -> bool {
    let shape = text.replace(|letter: char| letter.is_ascii_digit(), "0");
    shape.contains("0000-00-00")
}

impl Tour<'_> {
    fn shoot(&mut self, name: &str) {
        let name = format!("{}{name}.png", self.prefix);
        let screenshot = format!("screenshot {}", self.folder.join(&name).display());
        self.drive.send("pointer -1 -1").send(&screenshot);
        let nodes = self.drive.reply.nodes.iter();
        let dated = nodes.filter(|node| holds_a_date(&node.label));
        self.shots
            .insert(name, dated.map(|node| node.rect).collect());
    }

    /// Opens `host-<page>`, and comes back.
    fn visit(&mut self, page: &str) {
        self.drive.click(&format!("host-{page}"));
        self.shoot(page);
        self.drive.key("Escape");
    }

    fn is_playing(&self) -> bool {
        self.drive.status() == "playing"
    }

    fn profiles_and_pages(&mut self, settings: &[String]) {
        self.shoot("welcome");
        self.drive.send("type Ана").key("Enter");
        self.drive
            .click("host-profile")
            .click("host-add-profile")
            .send("type Bojan");
        self.shoot("new-profile");
        self.drive.key("Enter").click("host-use-1");
        self.drive.click("host-settings");
        for id in settings {
            self.drive.click(id);
        }
        self.drive.key("Escape");
        for page in ["profile", "settings", "content", "plugins"] {
            self.visit(page);
        }
    }

    fn game(&mut self, game: &str) {
        let card = format!("game-{game}");
        self.drive.click(&card);
        self.shoot("setup");
        self.visit("rules");
        if self.drive.has("host-tutorial") {
            self.drive.click("host-tutorial");
            self.shoot("tutorial");
            self.drive.click("host-back").click(&card);
        }
        self.drive.click("host-new");
        self.visit("pause");
        match game {
            "sliding-puzzle" => self.sliding_puzzle(),
            "mastermind" => self.mastermind(),
            "fruity-match" => self.fruity_match(),
            "code-maze" => self.code_maze(),
            "hex" => self.hex(),
            "quiz" => self.quiz(),
            "pairs" => self.pairs(),
            _ => panic!("the tour cannot play {game}"),
        }
        self.shoot("end");
        self.visit("rankings");
        self.drive
            .click("host-replay")
            .click("host-replay-next")
            .click("host-replay-next");
        self.shoot("replay");
        self.drive.key("Escape").click("host-leave");
    }

    fn quiz(&mut self) {
        self.shoot("question");
        let mut has_shot_a_verdict = false;
        while self.drive.status() == "playing" {
            match self.drive.has("pass") {
                true => self.drive.click("pass"),
                false => self.drive.click("choice-1"),
            };
            if !std::mem::replace(&mut has_shot_a_verdict, true) {
                self.shoot("verdict");
            }
            self.drive.click("continue");
        }
    }

    /// Tries each card with each later one.
    fn pairs(&mut self) {
        let cards = self.drive.with_prefix("card-").map(|card| card.id.clone());
        let cards: Vec<_> = cards.collect();
        for (place, first) in cards.iter().enumerate() {
            for second in &cards[place + 1..] {
                if self.drive.node(first).enabled && self.drive.node(second).enabled {
                    self.drive.click(first).click(second);
                    if self.drive.value("found") == "3/8" {
                        self.shoot("play");
                    }
                    self.drive.send("wait 2000");
                }
            }
        }
    }

    fn two_people(&mut self) {
        self.drive
            .click("game-fruity-match")
            .click("host-set-opponent=profile:2")
            .click("host-new");
        // Parlour 1.0 has no hand-over before the first secret.
        if self.drive.has("host-hand-over") {
            self.drive.click("host-hand-over");
        }
        self.lay(&[1, 2, 3, 4]);
        self.drive.click("lock");
        self.shoot("hand-over");
        self.drive.key("Ctrl+S");
        self.shoot("save");
        self.drive.key("Escape").click("host-back");
        self.shoot("launcher");
    }

    /// Makes a lesson, plays it as one pupil of three, and reads the report.
    fn lesson(&mut self) {
        self.drive
            .click("game-quiz")
            .click("host-set-count=5")
            .click("host-make-lesson")
            .click("host-lesson-class")
            .send(r"type-lines Ана\nBojan\nEwa");
        self.shoot("maker");
        self.drive
            .click("host-lesson-save")
            .send("type first")
            .key("Enter");
        self.drive.click("host-back").click("host-back");
        self.drive.click("host-lessons");
        self.shoot("list");
        self.drive
            .click("host-open-lesson")
            .send("type first.lesson")
            .key("Enter")
            .click("host-pupil-2");
        self.shoot("names");
        self.drive.click("host-new");
        self.quiz();
        self.shoot("end");
        self.drive.click("host-new").click("host-back");
        self.drive
            .click("host-lessons")
            .click("host-lesson-report-1");
        self.shoot("marks");
        for page in ["questions", "files"] {
            self.drive.click(&format!("host-report-{page}"));
            self.shoot(page);
        }
    }

    fn sliding_puzzle(&mut self) {
        self.shoot("play");
        self.drive.key("Ctrl+H");
        self.shoot("hint");
        while self.is_playing() {
            self.drive.key("Left").key("Right");
        }
    }

    fn mastermind(&mut self) {
        for guess in ["1 1 2 2", "3 3 4 4", "5 6 1 3"] {
            self.drive.send(&format!("type {guess}")).key("Enter");
        }
        self.drive.send("type 2 5");
        self.shoot("play");
        self.drive.key("o");
    }

    fn lay(&mut self, fruits: &[usize]) {
        for fruit in fruits {
            self.drive.send(&format!("double-click bowl-{fruit}"));
        }
    }

    fn fruity_match(&mut self) {
        self.lay(&[3, 1, 6, 2]);
        self.shoot("secret");
        self.drive.click("lock");
        let mut row = 0;
        while self.is_playing() {
            self.lay(&[row % 6 + 1, (row + 2) % 6 + 1]);
            if row == 2 {
                self.shoot("play");
            }
            self.lay(&[5, 4]);
            self.drive.click("napkin");
            row += 1;
        }
    }

    fn code_maze(&mut self) {
        self.drive
            .send_all(&["key Right", "wait 400", "key Down", "wait 400"]);
        self.shoot("play");
        let mut asked = 0;
        while self.drive.send("wait 30000").status() == "playing" {
            asked += 1;
            if asked <= 2 {
                self.shoot(&format!("question-{asked}"));
            }
            if self.drive.has("answer") {
                self.drive.send("type 4").key("Enter");
            } else {
                self.drive.click("choice-1");
            }
            if asked <= 2 {
                self.shoot(&format!("answer-{asked}"));
            }
            if self
                .drive
                .find("continue")
                .is_some_and(|button| button.enabled)
            {
                self.drive.click("continue");
            }
        }
    }

    fn hex(&mut self) {
        let mut stones = 0;
        while self.is_playing() {
            let open = self.drive.with_prefix("cell-").filter(|cell| cell.enabled);
            let open: Vec<_> = open.map(|cell| cell.id.clone()).collect();
            self.drive.click(&open[open.len() * 2 / 5]);
            stones += 1;
            if stones == 4 {
                self.shoot("play");
            }
        }
    }
}
