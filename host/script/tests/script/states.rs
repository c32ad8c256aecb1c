//! Constants, and states that outlive the script which made them.

use crate::table::{click, deal, value};
use parlour_protocol::wire::State;

const TOML: &str = "api = 1\nid = 'mine'\nversion = '1'\n";

/// A game that shows `shown`, which may read the state `s`.
fn game(top: &str, first: &str, shown: &str) -> String {
    format!(
        "{top}
        fn start(setup) {{ {first} }}
        fn play(s, what) {{ s.count += 1; s }}
        fn outcome(s) {{ }}
        fn view(s) {{ button(\"Go\").id(\"go\").plays(0).value({shown}) }}"
    )
}

#[test]
fn constants_are_seen_in_functions_and_closures_unless_a_variable_hides_them() {
    let top = "const SIDE = 3; const AREA = square(); const ALL = upto(AREA);
        fn square() { let side = SIDE; side * SIDE }
        fn hidden(SIDE) { [1].map(|n| n + SIDE)[0] }";
    let shown = "`${AREA} ${ALL.filter(|n| n % SIDE == 0)} ${hidden(10)}`";
    let table = deal(TOML, &game(top, "#{}", shown), "", 1).unwrap();
    assert_eq!(value(&table, "go"), "9 [0, 3, 6] 11");
}

#[test]
fn a_later_version_migrates_a_state_once() {
    let mut old = deal(TOML, &game("", "#{ count: 4 }", "s.count"), "", 1).unwrap();
    click(&mut old, "go").unwrap();
    let migrate = "fn migrate(s, version) { s.count *= 10; s.from = version; s }";
    let rhai = game(migrate, "#{ count: 0, from: 0 }", "`${s.count} ${s.from}`");
    let mut new = deal(&TOML.replace("'1'", "'2'"), &rhai, "", 1).unwrap();
    new.load(old.state).unwrap();
    click(&mut new, "go").unwrap();
    new.load(new.state.clone()).unwrap();
    assert_eq!(value(&new, "go"), "51 1");
}

#[test]
fn a_state_from_a_later_version_is_refused() {
    let rhai = game("fn migrate(s, version) { s }", "#{ count: 4 }", "s.count");
    let of_version = |version| deal(&TOML.replace("'1'", version), &rhai, "", 1).unwrap();
    for (saved, own, is_refused) in [
        ("'1.10'", "'1.9'", true),
        ("'2.1'", "'2'", true),
        ("'2.0'", "'2'", false),
        ("'1.0.0-1'", "'1.0.0'", false),
    ] {
        let failure = of_version(own)
            .load(of_version(saved).state)
            .unwrap()
            .failure;
        let is_newer = failure.map(|it| it.text.to_string().contains("newer version"));
        assert_eq!(is_newer, is_refused.then_some(true), "{saved} in {own}");
    }
}

#[test]
fn a_state_that_could_not_be_loaded_again_is_a_slip() {
    let nested = "let log = tr(\"a\"); for i in 0..40 { log = tr(\"a\", #{ before: log }) } log";
    let huge = "let text = \"ab\"; for i in 0..19 { text += text } filled(17, text)";
    for (first, cause) in [(nested, "32 deep"), (huge, "16 MB")] {
        let slip = deal(TOML, &game("", first, "1"), "", 1).err().unwrap();
        assert!(slip.contains(cause), "{slip}");
    }
}

/// The file is a state as the first API wrote it, and never changes.
#[test]
fn a_seed_deals_as_it_did_and_a_stored_state_reads_as_it_did() {
    let first = "#{ count: rand(1, 1000), all: [(), true, 0.5, 'c', \"text\", tr(\"id\"), shuffled(upto(5)), pick([7, 8, 9]), rand()] }";
    let mut table = deal(TOML, &game("", first, "`${s}`"), "", 7).unwrap();
    click(&mut table, "go").unwrap();
    let dealt = value(&table, "go");
    let file = parlour_skips::root().join("host/script/tests/state-1.bin");
    let bytes = std::fs::read(file).unwrap().into();
    assert!(
        table
            .load(State { version: 1, bytes })
            .unwrap()
            .failure
            .is_none()
    );
    assert_eq!(value(&table, "go"), dealt);
}
