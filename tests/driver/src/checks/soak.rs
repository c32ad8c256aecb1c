//! Sends seeded random input through `drive`, across all games and screens.
//!
//! It fails on a panic, a crashed game or a command that hangs.

use crate::drive::{Drive, Node};
use crate::home::{GAMES, Home};
use crate::process::{pss_mb, signal};
use crate::wait::PATIENCE;
use fastrand::Rng;
use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{self, RecvTimeoutError};

const GAME_KEYS: &str = "1 2 3 4 5 6 w a s d r o l x Tab Backspace Home End";
const COMMON_KEYS: &str = "Up Down Left Right Space Enter";
const HOST_KEYS: &str = "Escape Shift+Tab F1 Ctrl+Z Ctrl+Y Ctrl+H Ctrl+N Ctrl+S Ctrl+O";
const WORDS: [&str; 7] = ["Ana", "Бојан", "=1+1", "Żółć", "12", "it's", " "];
const SIZES: [(&str, u32); 5] = [
    ("800x600", 5),
    ("1280x800", 5),
    ("1920x1080", 2),
    ("640x480", 1),
    ("300x0", 1),
];
/// These would go online, start other programs, or make each move take seconds.
const AVOIDED: [&str; 5] = ["download", "fetch", "folder", "=master", "=strong"];
/// The most inputs between two visits to the launcher.
const ROUND: usize = 500;

/// What a soak that passed has seen.
#[derive(Debug, Default)]
pub struct Report {
    /// How many inputs ended on each screen.
    pub screens: BTreeMap<String, usize>,
    /// The inputs so far and the host's megabytes, each time at the launcher, so that they do not
    /// depend on which game is open.
    pub memory: Vec<(usize, f64)>,
}

/// Sends `inputs` commands to the program in an empty `home`.
pub fn soak(home: &Home, inputs: usize, seed: u64) -> Report {
    let mut random = Rng::with_seed(seed);
    let mut drive = home.drive(&["--profile", "Soak", "--seed", &seed.to_string()]);
    let progress = watch_for_a_hang(drive.pid());
    let round = (inputs / 12).clamp(1, ROUND);
    let mut recent = VecDeque::new();
    let mut report = Report::default();
    for count in 0..inputs {
        let _ = progress.send(());
        if count % round == 0 {
            go_to_the_launcher(&mut drive);
            report.memory.push((count, pss_mb(drive.pid())));
            // Each game in turn, and then a round that starts at the launcher.
            if let Some(game) = GAMES.get(count / round % (GAMES.len() + 1)) {
                drive
                    .click(&format!("game-{game}"))
                    .attempt("click host-new");
            }
        }
        let command = choose(&mut random, &drive);
        recent.push_back(command.clone());
        if recent.len() > 12 {
            recent.pop_front();
        }
        if let Err(ended) = drive.exchange(&command) {
            panic!("it ended or hung after {recent:?}: {ended}");
        }
        assert_ne!(
            drive.status(),
            "crashed",
            "after {recent:?}:\n{}",
            drive.text()
        );
        *report.screens.entry(drive.screen().into()).or_default() += 1;
    }
    let errors = drive.close();
    assert!(!errors.contains("panicked"), "{errors}");
    report
}

/// Kills the program if nothing is sent for too long, which ends the wait for its reply.
fn watch_for_a_hang(pid: u32) -> mpsc::Sender<()> {
    let (sender, progress) = mpsc::channel();
    std::thread::spawn(move || {
        loop {
            match progress.recv_timeout(PATIENCE) {
                Ok(()) => {}
                Err(RecvTimeoutError::Timeout) => return signal(pid, "KILL"),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    sender
}

fn go_to_the_launcher(drive: &mut Drive) {
    drive.send_all(&["release", "resize 1280x800"]);
    for _ in 0..20 {
        if drive.screen() == "launcher" && drive.has("host-profile") {
            return;
        }
        let is_making_a_lesson = drive.screen() == "lesson-maker";
        if !drive.attempt("click host-back").ok {
            drive.key("Escape");
        }
        // It asks before it discards the lesson.
        if is_making_a_lesson && drive.has("host-confirm") {
            drive.click("host-confirm");
        }
    }
    panic!(
        "there is no way back to the launcher from {}",
        drive.screen()
    );
}

fn is_avoided(node: &Node) -> bool {
    AVOIDED.iter().any(|word| node.id.contains(word))
}

fn choose(random: &mut Rng, drive: &Drive) -> String {
    let in_game = drive.screen() == "play";
    let roll = random.f64();
    if roll < 0.5
        && let Some(command) = use_a_control(random, drive)
    {
        return command;
    }
    let mut nodes = drive.reply.nodes.iter();
    if nodes.any(|node| node.focused && is_avoided(node)) {
        return "key Tab".into();
    }
    match roll {
        ..0.8 => {
            let verb = weighted(random, &[("key", 8), ("key-down", 1), ("key-up", 1)]);
            let keys = weighted(random, &[(GAME_KEYS, 1), (COMMON_KEYS, 1)]);
            format!("{verb} {}", one_of(random, keys))
        }
        ..0.82 => format!("key {}", one_of(random, HOST_KEYS)),
        ..0.9 => format!("wait {}", one_of(random, "16 300 1000 8000")),
        ..0.9025 if !in_game => format!("type {}", "x".repeat(200)),
        ..0.92 => format!("type {}", random.choice(WORDS).unwrap()),
        ..0.925 => format!("resize {}", weighted(random, &SIZES)),
        _ if in_game && random.bool() => one_of(random, "press release").into(),
        _ if random.bool() => format!("wheel {}", random.i32(-5..=5)),
        _ => format!(
            "pointer {} {}",
            random.i32(-20..=1300),
            random.i32(60..=820)
        ),
    }
}

fn use_a_control(random: &mut Rng, drive: &Drive) -> Option<String> {
    let is_control = |node: &&Node| {
        node.enabled && !is_avoided(node) && !["text", "heading", "status"].contains(&&*node.role)
    };
    let controls = drive.reply.nodes.iter().filter(is_control);
    let controls: Vec<&str> = controls.map(|node| &*node.id).collect();
    let mut own = controls.clone();
    own.retain(|id| !id.starts_with("host-") && *id != "hint");
    let prefers_own = drive.screen() == "play" && !own.is_empty() && random.f64() < 0.93;
    let id = random.choice(if prefers_own { &own } else { &controls })?;
    // A second click could land on anything that the first one opens.
    if !own.contains(id) {
        return Some(format!("click {id}"));
    }
    let verbs = [
        ("click", 16),
        ("double-click", 2),
        ("right-click", 1),
        ("drag", 1),
    ];
    Some(match weighted(random, &verbs) {
        "drag" => format!("drag {id} {}", random.choice(&own)?),
        verb => format!("{verb} {id}"),
    })
}

fn one_of<'a>(random: &mut Rng, words: &'a str) -> &'a str {
    let words: Vec<_> = words.split(' ').collect();
    random.choice(words).unwrap()
}

fn weighted<'a>(random: &mut Rng, choices: &[(&'a str, u32)]) -> &'a str {
    let lots = choices
        .iter()
        .flat_map(|(choice, weight)| (0..*weight).map(|_| *choice));
    random.choice(lots.collect::<Vec<_>>()).unwrap()
}
