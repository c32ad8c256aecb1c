//! The manual's list of functions.

const MARK: &str = "<!-- The rest of this page is generated from host/script/src/api. -->\n";

fn page() -> (std::path::PathBuf, String) {
    let path = parlour_skips::root().join("docs/scripts.md");
    let text = std::fs::read_to_string(&path).unwrap();
    (path, text)
}

#[test]
fn the_manual_lists_the_functions_that_there_are() {
    let (_, text) = page();
    assert!(
        text.split_once(MARK).unwrap().1 == parlour_script::reference(),
        "run `cargo test --workspace --test script -- --ignored`"
    );
}

#[test]
#[ignore = "writes the list anew"]
fn write_the_list() {
    let (path, text) = page();
    let head = text.split_once(MARK).unwrap().0;
    std::fs::write(path, [head, MARK, &parlour_script::reference()].concat()).unwrap();
}
