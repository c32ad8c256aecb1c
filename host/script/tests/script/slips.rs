//! Each slip names its file, its line and its cause.

use crate::table::{click, deal, template};

/// One line each, so that a test can put another in its place.
const LINES: [&str; 6] = [
    "fn start(setup) { #{ cells: [0, 0], count: 0 } }",
    "fn moves(s) { [0, 1] }",
    "fn play(s, i) { s }",
    "fn outcome(s) { }",
    "fn view(s) { board(2, 1, |i| cell(s.cells[i]).plays(i)) }",
    "",
];

fn slip(line: usize, code: &str) -> String {
    let mut lines = LINES;
    lines[line - 1] = code;
    let played = deal(&template("game.toml"), &lines.join("\n"), "easy", 1)
        .and_then(|mut table| click(&mut table, "cell-0"));
    played.err().unwrap_or_default()
}

#[test]
fn a_slip_in_the_script_is_named_with_its_line() {
    assert_eq!(slip(6, ""), "");
    let cases = [
        (
            3,
            "fn play(s, i) { s.cels[i] = 1; s }",
            "no key `cels` here; was `cells` meant?",
        ),
        (3, "fn play(s, i) { s.cuont += 1; s }", "no key `cuont`"),
        (
            3,
            "fn play(s, i) { s.count = s.total; s }",
            "no key `total`",
        ),
        (
            3,
            "fn play(s, i) { s.count += 1; }",
            "must end with the state",
        ),
        (3, "fn play(s) { s }", "needs `fn play(s, move)`"),
        (3, "fn play(s, i) { s.count = rect(); s }", "may hold only"),
        (
            3,
            "fn play(s, i) { for n in 0..40 { s = [s]; } s }",
            "at most 32 deep",
        ),
        (3, "fn play(s, i) { s.cells[7] = 1; s }", "no item 7"),
        (
            3,
            "fn play(s, i) { table(\"a\") }",
            "`table` can be used only in `start`",
        ),
        (3, "fn play(s, i) { play(s, i) }", "too deeply"),
        (3, "fn play(s, i) { loop { } }", "is a loop endless?"),
        (
            3,
            "fn play(s, i) { loop { try { loop { } } catch { } } }",
            "is a loop endless?",
        ),
        (
            3,
            "fn play(s, i) { let a = \"ab\"; loop { a += a; } }",
            "128 MB",
        ),
        (3, "fn play(s, i) { sleep(9); s }", "cannot use `sleep`"),
        (
            3,
            "fn play(s, i) { import \"game\" as g; s }",
            "cannot use `import`",
        ),
        (
            2,
            "fn moves(s) { s.cells.filter(|i| s.count == i) }",
            "copy the list",
        ),
        (2, "fn moves(s) { 2 }", "`moves` must return"),
        (4, "fn outcome(s) { \"x\" }", "`outcome` must return"),
        (
            5,
            "fn view(s) { board(2, 1, |i| cel(i)) }",
            "no function `cel`",
        ),
        (
            5,
            "fn view(s) { board(2, 1, |i| cell(s.marks[i])) }",
            "no key `marks`",
        ),
        (5, "fn view(s) { board(0, 1, |i| cell(i)) }", "`columns`"),
        (
            5,
            "fn view(s) { row([1]) }",
            "a node is needed, not a whole number",
        ),
        (
            5,
            "fn view(s) { rect().fill(\"pink\") }",
            "`pink` is no colour",
        ),
        (
            5,
            "fn view(s) { text(rand(1, 6)) }",
            "`rand` can be used only in",
        ),
        (5, "fn view(s) { text(SIZE) }", "nothing is called `SIZE`"),
        (5, "fn view(s) { let node = rect(); }", "`view` must return"),
        (6, "fn turn(s) { 2 }", "like `0`, `1`"),
        (6, "fn input(s) { }", "needs `fn input(s, event)`"),
        (
            6,
            "fn turn(s) { 1 } fn think(s, level) { 5 }",
            "`think` chose `5`",
        ),
        (6, "const A = 1 / 0;", "divided by zero"),
        (6, "fn turn(s) { 1 + }", ""),
    ];
    let said = cases.map(|(line, code, cause)| (line, code, cause, slip(line, code)));
    let wrong = said.iter().filter(|(line, _, cause, said)| {
        !said.contains(&format!("game.rhai, line {line}: ")) || !said.contains(cause)
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_missing_function_and_a_computer_with_no_move_are_named() {
    assert!(slip(4, "").contains("game.rhai: the game needs `fn outcome(s)`"));
    assert!(
        slip(2, "fn moves(s) { [] } fn turn(s) { 1 }").contains("line 2: the computer has no move")
    );
}

#[test]
fn a_fault_in_game_toml_is_named_with_its_line() {
    for (old, new, line, cause) in [
        ("hints = true", "hint = true", 12, "`hint`"),
        ("hints = true", "hints = \"yes\"", 12, "`true` or `false`"),
        ("hints = true", "hints true", 12, ""),
        ("\"mine\"", "\"My Game\"", 2, "no valid name"),
        ("api = 1", "", 1, "`api`"),
        ("\"opponent\"", "\"seats\"", 14, "`seats`"),
        ("\"seat\"", "\"chair\"", 16, "`chair` is none of"),
        ("\"seat\"", "\"number\"", 14, "`range`"),
        (
            "default = \"medium\"",
            "default = \"best\"",
            14,
            "cannot be `best`",
        ),
    ] {
        let toml = template("game.toml").replace(old, new);
        let said = deal(&toml, &LINES.join("\n"), "easy", 1).err().unwrap();
        let is_placed = said.starts_with(&format!("game.toml, line {line}: "));
        assert!(is_placed && said.contains(cause), "{new}: {said}");
        assert!(!said.contains("starts_as"), "{said}");
    }
}
