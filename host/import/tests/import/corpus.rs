//! Other people's files, from the folder in `PARLOUR_REFERENCE`, against their expected results.

use parlour_import::{Cause, picture, quiz};
use parlour_protocol::quiz::Kind;
use parlour_skips::reference;
use serde_json::Value;

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn every_quiz_gives_its_expected_questions() {
    let Some(root) = reference("corpus/quiz") else {
        return;
    };
    let folders = root
        .read_dir()
        .unwrap()
        .filter_map(|entry| entry.unwrap().path().read_dir().ok());
    let mut checked = 0;
    for file in folders.flatten().map(|entry| entry.unwrap().path()) {
        let Some(name) = file.to_str().unwrap().strip_suffix(".expected.json") else {
            continue;
        };
        let expected: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let pack = quiz::read(name.as_ref()).unwrap_or_else(|error| panic!("{name}: {error}"));
        // The expected results list only the basic kinds, and count the others as skipped.
        let (basic, others): (Vec<_>, Vec<_>) = pack
            .questions
            .iter()
            .partition(|entry| Kind::BASIC.contains(&entry.question.kind()));
        let questions = expected["questions"].as_array().unwrap();
        for (entry, expected) in basic.iter().zip(questions) {
            let question = &entry.question;
            let at = format!("{name}:{}", entry.line);
            assert_eq!(
                squeezed(&question.plain_text()),
                squeezed(expected["prompt"].as_str().unwrap()),
                "{at}"
            );
            for (key, found) in [
                ("choices", &question.choices),
                ("correct", &question.correct),
            ] {
                let wanted = expected[key]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|text| squeezed(text.as_str().unwrap()));
                let found: Vec<_> = found.iter().map(|text| squeezed(text)).collect();
                assert_eq!(found, wanted.collect::<Vec<_>>(), "{at}");
            }
        }
        assert_eq!(basic.len(), questions.len(), "{name}: {:?}", pack.skipped);
        assert_eq!(
            pack.skipped.len() + others.len(),
            expected["skipped"],
            "{name}: {:?}",
            pack.skipped
        );
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn every_picture_has_its_upright_size_and_colour() {
    let Some(root) = reference("corpus/pictures") else {
        return;
    };
    for row in std::fs::read_to_string(root.join("EXPECTED.tsv"))
        .unwrap()
        .lines()
        .skip(1)
    {
        let cells: Vec<&str> = row.split('\t').collect();
        let name = cells[0];
        let decoded = picture::read(&root.join(name), 512);
        if name.ends_with(".avif") {
            assert_eq!(decoded.unwrap_err().cause, Cause::Avif);
            continue;
        }
        let decoded = decoded.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(
            decoded.original,
            (cells[1].parse().unwrap(), cells[2].parse().unwrap()),
            "{name}"
        );
        let width = decoded.width as usize;
        let height = decoded.height as usize;
        for (channel, wanted) in cells[6].split(',').enumerate() {
            let rows = decoded.rgba.chunks(width * 4).take(height / 2);
            let values =
                rows.flat_map(|row| row.chunks(4).take(width / 2).map(|p| f64::from(p[channel])));
            let mean = values.sum::<f64>() / (width / 2 * (height / 2)) as f64;
            assert!(
                (mean - wanted.parse::<f64>().unwrap()).abs() < 5.0,
                "{name}: {mean} for {wanted}"
            );
        }
    }
}
