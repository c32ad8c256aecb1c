//! Files broken as their users break them. Each is named with its line, in plain words of the
//! user's language.

use crate::harness::{Drive, Home, library, root, slashed};
use std::collections::BTreeSet;
use std::env::consts::DLL_SUFFIX;
use std::fs;

/// Each translation, with its word for a line.
const LANGUAGES: [(&str, &str); 3] = [("mk", "ред"), ("pl", "wiersz"), ("sk", "riadok")];

/// Words of serde, TOML, MessagePack, Rhai, Fluent and the operating system.
const JARGON: &str = "u8 u16 u32 u64 usize i64 f32 f64 integer float boolean struct enum variant \
    field sequence map array tuple expected unexpected invalid msgpack marker token literal \
    identifier property getter immutablestring syntax parse eof os errno";

/// Words that a translation shares with English.
const SHARED: [&str; 6] = ["parlour", "sdk", "mb", "windows", "system", "manifest"];

/// The words of `notice`, without what it quotes, and without the names of files.
fn own_words(notice: &str) -> BTreeSet<String> {
    let unquoted: String = notice.split('`').step_by(2).collect();
    let unquoted: String = unquoted.split(['„', '“', '”']).step_by(2).collect();
    let is_name =
        |word: &str| word.contains(['/', '\\', '<']) || word.trim_end_matches('.').contains('.');
    let words = unquoted.split_whitespace().filter(|word| !is_name(word));
    words
        .flat_map(|word| word.split(|c: char| !c.is_alphanumeric()))
        .filter(|word| word.contains(char::is_alphabetic))
        .map(str::to_lowercase)
        .collect()
}

#[track_caller]
fn assert_plain(english: &str) {
    let words = own_words(english);
    let jargon = JARGON.split_whitespace().find(|word| words.contains(*word));
    assert_eq!(jargon, None, "{english}");
}

/// Macedonian has no Latin words at all. The others may have none of the English notice's.
#[track_caller]
fn assert_translated(language: &str, notice: &str, english: &str) {
    let original = own_words(english);
    let is_english = |word: &String| match language {
        "mk" => word.contains(|c: char| c.is_ascii_alphabetic()),
        _ => word.len() > 2 && original.contains(word),
    };
    let mut words = own_words(notice);
    words.retain(|word| is_english(word) && !SHARED.contains(&word.as_str()));
    assert!(words.is_empty(), "{words:?} in {notice}");
}

/// What `show` gives in each language is translated, and in English is plain and `says` this.
#[track_caller]
fn assert_worded(says: &str, show: impl Fn(&str) -> String) -> [String; 3] {
    let english = show("en");
    assert!(english.contains(says), "{says:?} is not in {english:?}");
    assert_plain(&english);
    LANGUAGES.map(|(language, _)| {
        let notice = show(language);
        assert_translated(language, &notice, &english);
        notice
    })
}

/// A file's text, the line at fault, and the English for its cause.
type Case<'a> = (&'a str, u32, &'a str);

/// Each text of the content file `file` gives a notice once `drive` has run with `args` and `keys`.
#[track_caller]
fn assert_noticed(home: &Home, file: &str, args: &[&str], keys: &str, cases: &[Case]) {
    for (text, line, cause) in cases {
        home.write(&format!("content/{file}"), text);
        let says = format!("{file}, line {line}: {cause}");
        let notices = assert_worded(&says, |language| {
            let mut drive = drive(home, language, args);
            for key in keys.split_whitespace() {
                drive.key(key);
            }
            drive.node("host-notice-1").label.clone()
        });
        for (notice, (_, word)) in notices.iter().zip(LANGUAGES) {
            let place = format!("{file}, {word} {line}: ");
            assert!(notice.contains(&place), "{notice}");
        }
    }
}

fn drive(home: &Home, language: &str, args: &[&str]) -> Drive {
    home.drive(&[args, &["--lang", language, "--profile", "Ana"]].concat())
}

/// The label on the screen that holds `name`.
#[track_caller]
fn label_with(drive: &Drive, name: &str) -> String {
    let mut labels = drive.reply.nodes.iter().map(|node| &node.label);
    let found = labels.find(|label| slashed(label).contains(name));
    found
        .unwrap_or_else(|| panic!("{name} is not in\n{}", drive.text()))
        .clone()
}

#[test]
#[should_panic(expected = "u16")]
fn jargon_would_be_noticed() {
    assert_plain("a.toml, line 2: `moves`: must be u16");
}

#[test]
#[should_panic(expected = "missing")]
fn english_in_a_translation_would_be_noticed() {
    assert_translated(
        "pl",
        "a.toml, wiersz 2: `x` is missing",
        "a.toml, line 2: `x` is missing",
    );
}

#[test]
fn a_table_with_a_wrong_key_or_value() {
    let cases = [
        (
            "[easy]\nmoves = \"many\"",
            2,
            "`moves`: a whole number is needed, not a string of text (“many”)",
        ),
        (
            "[easy]\nmoves = 2.5",
            2,
            "`moves`: a whole number is needed, not `2.5`",
        ),
        (
            "[easy]\nmoves = -3",
            2,
            "`moves`: the number cannot be negative, as -3 is",
        ),
        (
            "[easy]\nsize = 99999999999999999999999",
            2,
            "`size`: a number is too large",
        ),
        ("[easy]\nsize = 30", 2, "`size` must be from "),
        (
            "[easy]\n\nmovse = 60",
            3,
            "`movse` is not a key that this table has",
        ),
        ("# Mine.\n[huge]\nsize = 4", 2, "`huge`: `moves` is missing"),
        (
            "moves = 60",
            1,
            "`moves` must stand under a level's heading",
        ),
        ("version = 7", 1, "version 7 needs a newer Parlour"),
    ];
    let file = "games/sliding-puzzle/difficulty.toml";
    assert_noticed(&Home::new(), file, &["sliding-puzzle"], "", &cases);
}

#[test]
fn a_mistyped_theme() {
    let cases = [
        (
            "[light]\naccent = \"blue\"",
            2,
            "`accent`: `blue` is no colour",
        ),
        ("[light]\naccent = #1f5fa8", 2, "put quotes (\") round text"),
        ("[light]\naccent = „#1f5fa8“", 2, "use straight quotes"),
        (
            "[light]\naccent = \"#1f5fa8",
            2,
            "a string of text lacks its closing quote",
        ),
        ("[type]\nbody = 16,5", 2, "write a number with a point"),
        ("[type]\nbody = 16px", 2, "put quotes (\") round text"),
        (
            "[type]\nbody = 1 000",
            2,
            "write a number with digits alone",
        ),
        ("[type]\nbody = [4 3]", 2, "a comma is missing"),
        ("[type]\nbody =", 2, "nothing follows the = sign"),
        ("[type]\nbody: 16", 2, "a line needs a key, = and a value"),
        (
            "[type]\nbody = 16\nbody = 18",
            3,
            "this key or heading is in the file twice",
        ),
        (
            "\n[type\nbody = 16",
            2,
            "a bracket is opened and never closed",
        ),
        (
            "light = 3",
            1,
            "`light`: a group of keys is needed, not `3`",
        ),
    ];
    assert_noticed(&Home::new(), "theme.toml", &[], "", &cases);
}

#[test]
fn a_value_that_a_bundled_game_objects_to() {
    let fruity = ["fruity-match", "--set", "opponent=knuth"];
    let hex = ["hex", "--set", "opponent=classic"];
    let cases: [(&[&str], &str, Case); 7] = [
        (
            &fruity,
            "opponents",
            (
                "[knuth]\nstrategy = \"clever\"",
                2,
                "`strategy`: `clever` is none of `casual`, `knuth`, `optimal`",
            ),
        ),
        (
            &fruity,
            "rules",
            ("fruits = [\"fig\", \"fig\"]", 1, "`fruits` has `fig` twice"),
        ),
        (
            &fruity,
            "rules",
            ("fruits = \"fig\"", 1, "`fruits`: a list is needed"),
        ),
        (
            &fruity,
            "rules",
            ("length = 1", 1, "`length` is impossible"),
        ),
        (
            &["mastermind"],
            "rules",
            ("values = 3\nrepeats = false", 2, "`repeats` must be true"),
        ),
        (
            &hex,
            "levels/classic",
            (
                "[weights]\nblcok = 2",
                2,
                "`weights.blcok` is none of `block`",
            ),
        ),
        (
            &hex,
            "levels/classic",
            (
                "[engine]\nblunder = 2",
                2,
                "`engine.blunder` must be from 0 to 1, not 2",
            ),
        ),
    ];
    for (args, table, case) in cases {
        let file = format!("games/{}/{table}.toml", args[0]);
        assert_noticed(&Home::new(), &file, args, "", &[case]);
    }
}

const CHEATER: &str = "games/mastermind/cheater.rhai";
/// Seeded, or the guess would now and then be right.
const CHEATING: [&str; 5] = ["mastermind", "--set", "rules=cheater", "--seed", "1"];
const GUESS: &str = "1 Space 1 Space 2 Space 2 Enter";

#[test]
fn a_script_that_is_mistyped_or_goes_wrong() {
    let cases = [
        (
            "fn reply(args) {\n  let n = args.lise + 1;\n  args.truth\n}",
            2,
            "there is no key `lise` here; was `lies` meant?",
        ),
        (
            "fn reply(args) {\n  let n = args.lise;\n  n + 1\n}",
            3,
            "`+` cannot be used with an empty value and a whole number (see also line 2: there is no key `lise`",
        ),
        (
            "fn reply(args) {\n  let n = args.row\n  args.truth\n}",
            3,
            "`;` is missing here or just before",
        ),
        (
            "fn reply(args) {\n  random(args.row)\n}",
            2,
            "there is no function `random` that takes a whole number",
        ),
        (
            "fn reply(args) {\n  truth\n}",
            2,
            "nothing is called `truth` here",
        ),
        (
            "fn reply(args) {\n  args.false_replies[99]\n}",
            2,
            "there is no item 99",
        ),
        (
            "fn reply(args) {\n  args.truth * 2\n}",
            2,
            "`*` cannot be used with a group of keys and a whole number",
        ),
        (
            "\nfn reply(args) { loop {} }",
            2,
            "the script did not finish",
        ),
    ];
    assert_noticed(&Home::new(), CHEATER, &CHEATING, GUESS, &cases);
}

#[test]
fn a_script_whose_answer_is_of_no_use() {
    let home = Home::new();
    for (script, cause) in [
        (
            "fn reply(args) { #{ red: \"one\", white: 0 } }",
            "`reply` returned the wrong kind of value",
        ),
        ("fn reply(args) { #{ red: 1 } }", "`white` is missing"),
        (
            "fn reply(args) { let reply = args.truth; }",
            "an empty value",
        ),
        (
            "fn reply(args) { #{ red: 3, white: 1 } }",
            "no wrong guess can get 3 red and 1 white",
        ),
        (
            "fn answer(args) { args.truth }",
            "needs a function `fn reply(args)`",
        ),
    ] {
        home.write(&format!("content/{CHEATER}"), script);
        assert_worded(cause, |language| {
            let mut drive = drive(&home, language, &CHEATING);
            for key in GUESS.split(' ') {
                drive.key(key);
            }
            label_with(&drive, CHEATER)
        });
    }
}

#[test]
fn a_levels_own_script_is_blamed_on_the_board() {
    let home = Home::new();
    home.write("content/games/hex/levels/mine.toml", "script = \"mine\"");
    home.write(
        "content/games/hex/mine.rhai",
        "fn scores(args) {\n  cells\n}",
    );
    let args = ["hex", "--set", "opponent=mine", "--set", "first=blue"];
    assert_worded("mine.rhai, line 2: nothing is called `cells`", |language| {
        drive(&home, language, &args).node("fault").label.clone()
    });
}

#[test]
fn the_content_screen_lists_broken_translations_and_tables() {
    let home = Home::new();
    let cases = [
        (
            "lang/de/a.ftl",
            "ok = Gut\nback: Zurück\n",
            "Line 2: cannot be understood: a message needs a name",
        ),
        (
            "lang/de/b.ftl",
            "ok = { $count Züge\n",
            "curly brackets must come in pairs",
        ),
        (
            "lang/de/c.ftl",
            "ok = { $n ->\n  [one] Zug\n}\n",
            "exactly one of a message's forms",
        ),
        ("games/chess", "", "no game called “chess” is installed"),
        ("games/hex/clasic.rhai", "", "was “classic.rhai” meant?"),
        (
            "games/code-maze/score.rhai",
            "fn points(game) { 1 }",
            "none of the functions",
        ),
        (
            "games/sliding-puzzle/difficulty.toml",
            "[easy]\nmoves = 2",
            "Line 2: `moves` is under `distance`",
        ),
    ];
    for (file, text, _) in cases {
        home.write(&format!("content/{file}"), text);
    }
    let screens = ["en", "mk", "pl", "sk"].map(|language| {
        let mut drive = drive(&home, language, &[]);
        drive.click("host-content").click("host-content-faults");
        (language, drive)
    });
    for (file, _, cause) in cases {
        assert_worded(cause, |language| {
            let screen = screens.iter().find(|screen| screen.0 == language);
            label_with(&screen.unwrap().1, file)
        });
    }
}

#[test]
fn a_dropped_file_that_cannot_be_read() {
    let home = Home::new();
    for (file, text, cause) in [
        (
            "a.toml",
            "[[question]]\nprompt = \"C:\\quiz\"",
            "write a backslash in text twice",
        ),
        (
            "b.json",
            "[{\"question\": \"Q?\",\n\"answer\": \"a\"",
            "before its brackets are closed",
        ),
        (
            "c.yaml",
            "- question: Q?\n  answer: a\n- question: Why: this?\n  answer: b",
            "has a colon",
        ),
        (
            "d.xml",
            "<quiz>\n<question type=\"truefalse\">\n",
            "<question> has no </question>",
        ),
        (
            "e.zip",
            "PK\u{3}\u{4}cut short",
            "copy, download or export it again",
        ),
        (
            "f.svg",
            "<svg xmlns='http://www.w3.org/2000/svg'><rect",
            "a tag here is mistyped",
        ),
    ] {
        let path = home.write(file, text);
        assert_worded(cause, |language| {
            let mut drive = drive(&home, language, &[]);
            drive.send(&format!("drop {}", path.display()));
            label_with(&drive, file)
        });
    }
}

#[test]
fn what_a_library_says_of_damage_is_in_the_log() {
    let home = Home::new().with_cold_cache();
    let mut drive = drive(&home, "en", &[]);
    let path = home.write("cut.zip", "PK\u{3}\u{4}cut short");
    drive.send(&format!("drop {}", path.display()));
    assert!(!label_with(&drive, "cut.zip").contains("Zip"));
    let log = fs::read_to_string(home.path("cache/logs/parlour.log")).unwrap();
    assert!(
        log.contains("cut.zip is damaged: invalid Zip archive"),
        "{log}"
    );
}

#[test]
fn a_library_that_cannot_be_loaded() {
    let whole = fs::read(library("faulty")).unwrap();
    let mut headless = whole.clone();
    // What tells the loader what to map.
    let table = if cfg!(windows) { 0x98..0x188 } else { 64..1024 };
    headless[table].fill(0);
    for (bytes, cause) in [
        (&whole[..whole.len() / 2], "cut short"),
        (b"Dear Sir", "not a library"),
        (&headless, "The system cannot load it: it is damaged"),
        (&fs::read(library("stale")).unwrap(), "build it again"),
    ] {
        let home = Home::new();
        home.write(&format!("plugins/mine{DLL_SUFFIX}"), bytes);
        assert_worded(cause, |language| {
            let mut drive = drive(&home, language, &[]);
            drive
                .click("host-plugins")
                .node("host-refusal-0")
                .label
                .clone()
        });
    }
}

#[test]
fn a_game_that_dies() {
    let home = Home::new();
    home.install("faulty");
    for (button, cause) in [
        ("exit", "quit with status 0"),
        ("overflow", "crashed with a stack overflow"),
        ("huge", "sent a message over the limit of 16 MB"),
        ("deep", "the scene is nested more than 64 deep"),
    ] {
        assert_worded(cause, |language| {
            let mut drive = drive(&home, language, &["faulty"]);
            drive.click(button);
            drive.node("host-crash").label.replace("faulty", "")
        });
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn a_game_compiled_against_sdk_1_0_has_its_faults_reworded() {
    let Some(released) = crate::harness::reference("released") else {
        return;
    };
    let packed = released.join("1/battleship/libbattleship.so.xz");
    let unpacked = std::process::Command::new("xz")
        .arg("-dc")
        .arg(packed)
        .output();
    let home = Home::new();
    home.write("plugins/libbattleship.so", unpacked.unwrap().stdout);
    let cases = [
        (
            "ships = [4, \"three\"]",
            1,
            "`ships`: a whole number is needed, not a string of text (“three”)",
        ),
        ("ships = 4", 1, "`ships`: a list is needed, not `4`"),
        ("ships = [9]", 1, "`ships` must be from 2 to 4, not 9"),
        (
            "\nboats = [4]",
            2,
            "`boats` is not a key that this table has",
        ),
        (
            "ships = [4,, 3]",
            1,
            "a comma is missing, or there is one too many",
        ),
        ("ships = [4, 3", 1, "a bracket is opened and never closed"),
        ("version = 2", 1, "version 2 needs a newer Parlour"),
    ];
    assert_noticed(
        &home,
        "games/battleship/fleet.toml",
        &["battleship"],
        "",
        &cases,
    );
    let file = home.write("content/games/battleship/fleet.toml", "ships = [true]");
    let checked = home.run(&["content", "check", file.to_str().unwrap()], "");
    assert!(
        checked
            .refused()
            .contains("a whole number is needed, not `true`")
    );
}

#[test]
fn no_message_holds_jargon() {
    let messages = fs::read_to_string(root().join("content/lang/en/faults.ftl")).unwrap();
    let messages = messages.lines().filter_map(|line| line.split_once(" = "));
    messages.for_each(|(_, english)| assert_plain(english));
}
