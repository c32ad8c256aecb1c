//! The computer that follows from a script's rules.

use crate::table::{Table, click, deal, enabled, template, value};
use parlour_protocol::{Seat, Verdict};

/// Tries every move of the person's from here on, and counts the games.
fn play_every_line(table: &mut Table) -> usize {
    if let Some(outcome) = &table.update.status.outcome {
        assert_ne!(outcome.verdict(Seat(1)), Verdict::Lost);
        return 1;
    }
    let state = table.state.clone();
    let cells = enabled(table);
    let line = |cell: String| {
        table.load(state.clone()).unwrap();
        click(table, &cell).unwrap();
        play_every_line(table)
    };
    cells.into_iter().map(line).sum()
}

#[test]
fn the_templates_best_level_loses_no_line_whoever_begins() {
    let second = template("game.rhai");
    let first = second.replace("1 - moves(s).len() % 2", "moves(s).len() % 2");
    for rhai in [second, first] {
        let mut table = deal(&template("game.toml"), &rhai, "hard", 1).unwrap();
        let games = play_every_line(&mut table);
        assert!(games > 50, "{games}");
    }
}

#[test]
fn the_easy_level_can_be_beaten() {
    let wins = (0..20).filter(|seed| {
        let mut table = deal(
            &template("game.toml"),
            &template("game.rhai"),
            "easy",
            *seed,
        )
        .unwrap();
        while let Some(cell) = enabled(&table).first() {
            click(&mut table, cell).unwrap();
        }
        table.update.status.outcome.unwrap().verdict(Seat(0)) == Verdict::Won
    });
    assert!(wins.count() > 0);
}

#[test]
fn a_game_of_six_lines_needs_nothing_more() {
    let rhai = r#"
        fn start(setup) { #{ cells: filled(9, "") } }
        fn turn(s) { 1 - moves(s).len() % 2 }
        fn moves(s) { upto(9).filter(|i| s.cells[i] == "") }
        fn play(s, i) { s.cells[i] = ["x", "o"][turn(s)]; s }
        fn outcome(s) { if s.cells[4] == "o" { won(1) } }
        fn view(s) { board(3, 3, |i| cell(s.cells[i]).plays(i)) }"#;
    let mut table = deal(&template("game.toml"), rhai, "easy", 1).unwrap();
    click(&mut table, "cell-0").unwrap();
    assert_eq!(
        [0, 4].map(|it| value(&table, &format!("cell-{it}"))),
        ["x", "o"]
    );
}

#[test]
fn only_a_game_that_says_it_is_open_and_has_no_secret_is_searched() {
    let toml = template("game.toml");
    let rhai = template("game.rhai");
    let refusal = |toml: &str, rhai: &str| deal(toml, rhai, "hard", 1).err().unwrap();
    assert!(refusal(&toml.replace("open = true", ""), &rhai).contains("need `fn think(s, level)`"));
    assert!(
        refusal(&toml, &(rhai + "fn secret(s) { false }")).contains("cannot have `open = true`")
    );
}

#[test]
fn the_search_does_not_foresee_a_scripts_dice() {
    let rhai = "
        fn start(setup) { #{ right: () } }
        fn turn(s) { 1 }
        fn moves(s) { upto(6) }
        fn play(s, guess) { s.right = guess == rand(0, 5); s }
        fn outcome(s) { if s.right != () { won(if s.right { 1 } else { 0 }) } }
        fn view(s) { rect() }";
    let right = (0..30).filter(|seed| {
        let table = deal(&template("game.toml"), rhai, "hard", *seed).unwrap();
        table.update.status.outcome.unwrap().verdict(Seat(1)) == Verdict::Won
    });
    // Five are to be expected.
    assert!(right.count() < 15);
}

#[test]
fn the_search_takes_no_lucky_throw_for_a_proof() {
    let rhai = r#"
        fn start(setup) { #{ end: "" } }
        fn turn(s) { 1 }
        fn moves(s) { ["safe", "gamble"] }
        fn play(s, bet) { s.end = if bet == "safe" { "draw" } else if rand(1, 6) == 6 { "won" } else { "lost" }; s }
        fn outcome(s) { switch s.end { "draw" => draw(), "won" => won(1), "lost" => won(0) } }
        fn view(s) { rect() }"#;
    for seed in 0..30 {
        let table = deal(&template("game.toml"), rhai, "hard", seed).unwrap();
        let outcome = table.update.status.outcome.unwrap();
        assert_eq!(outcome.verdict(Seat(1)), Verdict::Draw, "{seed}");
    }
}
