//! Every message as it was when it was released: `fixtures/messages.txt` has a name and its bytes on each line.

use super::samples;
use super::value::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/messages.txt");

const RECORD: &str = "cargo test -p parlour-sdk --test sdk -- --ignored record";

pub fn stored() -> BTreeMap<String, Vec<u8>> {
    let text = std::fs::read_to_string(FIXTURE).unwrap();
    let bytes = |hex: &str| {
        (0..hex.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
            .collect()
    };
    let lines = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once(' '));
    lines.map(|(name, hex)| (name.into(), bytes(hex))).collect()
}

#[test]
fn stored_bytes_decode_to_the_same_values_and_encoding_keeps_every_stored_field() {
    let mut stored = stored();
    for sample in samples() {
        let name = sample.name;
        let bytes = stored
            .remove(name)
            .unwrap_or_else(|| panic!("`{name}` is new; store it with `{RECORD}`"));
        if let Err(cause) = (sample.reads)(&bytes) {
            panic!("what earlier releases send as `{name}` is misread: {cause}");
        }
        if let Err(cause) = Value::read(&sample.bytes).keeps(&Value::read(&bytes)) {
            panic!("earlier releases would misread what is sent now: {name}{cause}");
        }
    }
    assert!(
        stored.is_empty(),
        "these samples were released, and must stay: {:?}",
        stored.keys()
    );
}

#[test]
fn a_lost_field_or_a_changed_value_would_be_noticed() {
    let old = Value::map([("rows", Value::List(vec![Value::map([("id", "a".into())])]))]);
    let with = |row| Value::map([("rows", Value::List(vec![row])), ("later", Value::Nil)]);
    assert_eq!(
        with(Value::map([("id", "a".into()), ("extra", Value::Nil)])).keeps(&old),
        Ok(())
    );
    assert_eq!(
        with(Value::map([("name", "a".into())])).keeps(&old),
        Err(".rows[0].id is gone".into())
    );
    assert!(
        with(Value::map([("id", Value::Unsigned(1))]))
            .keeps(&old)
            .is_err()
    );
}

/// Without this, a field that is added later could be changed again unnoticed.
#[test]
fn every_field_and_variant_in_the_source_is_in_the_fixture() {
    let plain = |name: &str| name.replace(['-', '_'], "").to_lowercase();
    let mut used = BTreeSet::new();
    for bytes in stored().values() {
        Value::read(bytes).walk("", &mut |key, value| {
            used.insert(plain(key));
            if let Value::Text(text) = value {
                used.insert(plain(text));
            }
        });
    }
    let mut declared = Vec::new();
    declared_under(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("protocol/src"),
        &mut declared,
    );
    assert!(
        declared.len() > 300,
        "the source was not understood: {declared:?}"
    );
    declared.retain(|(_, name)| !used.contains(&plain(name)));
    assert!(
        declared.is_empty(),
        "add a sample that has these, and store it with `{RECORD}`: {declared:?}"
    );
}

/// The fields and variants of the serialised types, with their types. It relies on rustfmt's layout.
fn declared_under(path: &Path, found: &mut Vec<(String, String)>) {
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .for_each(|entry| declared_under(&entry.unwrap().path(), found));
    }
    let mut serialised = false;
    let mut skipped = false;
    let mut open: Option<(String, String)> = None;
    let source = std::fs::read_to_string(path).unwrap();
    for (line, code) in source
        .lines()
        .map(|line| (line, line.trim_start()))
        .filter(|it| !it.1.starts_with("//"))
    {
        let words: Vec<&str> = code
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .collect();
        match (&open, &words[..]) {
            (Some((_, end)), _) if line == end => open = None,
            (Some(_), _) if code.starts_with('#') => {
                skipped |= code == "#[serde(skip)]" || code.contains("rename =")
            }
            (Some((owner, _)), _) => {
                let member = words
                    .iter()
                    .find(|word| !["", "pub", "crate"].contains(word));
                // `Unknown` is what is read in place of a newer variant; it is never sent.
                let member =
                    member.filter(|name| !std::mem::take(&mut skipped) && **name != "Unknown");
                found.extend(member.map(|name| (owner.clone(), name.to_string())));
            }
            (None, ["pub", "struct" | "enum", name, ..]) => {
                if std::mem::take(&mut serialised)
                    && code.ends_with('{')
                    && !["Key", "Rng", "Rect"].contains(name)
                {
                    open = Some((
                        name.to_string(),
                        format!("{}}}", &line[..line.len() - code.len()]),
                    ));
                }
            }
            (None, _) => {
                serialised |= line == "message! {"
                    || (line.starts_with("#[derive") && line.contains("Serialize"))
            }
        }
    }
}

#[test]
#[ignore = "adds new samples to the fixture"]
fn record() {
    let stored = stored();
    let mut file = std::fs::File::options().append(true).open(FIXTURE).unwrap();
    for sample in samples()
        .into_iter()
        .filter(|sample| !stored.contains_key(sample.name))
    {
        let hex: String = sample
            .bytes
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        writeln!(file, "{} {hex}", sample.name).unwrap();
    }
}
