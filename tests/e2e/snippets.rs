//! The code in quiz questions does what their answers say.

use crate::harness::Home;
use parlour_driver::checks::snippets::{bundled_packs, check};
use parlour_skips::installed;

#[test]
fn every_bundled_snippet_gives_its_answer() {
    assert_eq!(check(&bundled_packs()).faults, [""; 0]);
}

#[test]
fn a_wrong_answer_and_code_that_cannot_be_run_are_found() {
    if !installed(&["gcc"]) {
        return;
    }
    let home = Home::new();
    let question = |language: &str, answer: &str| {
        format!(
            "[[question]]\nprompt = 'What does it print?'\ncode = 'printf(\"%d\", 7 / 2);'\n\
             language = '{language}'\nanswer = '{answer}'\n"
        )
    };
    let pack = [
        question("c", "3"),
        question("c", "3.5"),
        question("cobol", "3"),
    ];
    assert_eq!(
        check(&[home.write("own.toml", pack.concat())]).faults,
        [
            "own.toml, question 3: asks what its code does, but names no language that can be run",
            "own.toml, question 2: the answer is \"3.5\", but the code gives \"3\"",
        ]
    );
}
