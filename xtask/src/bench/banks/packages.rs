//! What other quiz programs export.

use super::archive::zipped;
use super::bank::Question;
use anyhow::Result;
use serde_json::{Value, json};

/// Version 1.2, as Canvas writes it. Version 2 has a file for each question, and a zip may hold only 20,000.
pub fn qti(bank: &[Question]) -> Result<Vec<u8>> {
    let material = |words: &str| {
        format!(
            r#"<material><mattext texttype="text/html">&lt;p&gt;{words}&lt;/p&gt;</mattext></material>"#
        )
    };
    let item = |question: &Question| {
        let number = question.number;
        let prompt = material(&question.prompt);
        let key = 4 * number + question.key;
        let labels: String = question.each(|it| {
            let id = 4 * number + it.place;
            format!(
                "<response_label ident=\"{id}\">{}</response_label>\n",
                material(it.text)
            )
        });
        format!(
            "<item ident=\"i{number}\" title=\"Question\"><itemmetadata><qtimetadata><qtimetadatafield>\
             <fieldlabel>question_type</fieldlabel><fieldentry>multiple_choice_question</fieldentry>\
             </qtimetadatafield></qtimetadata></itemmetadata>\n\
             <presentation>{prompt}<response_lid ident=\"r\" rcardinality=\"Single\"><render_choice>\n\
             {labels}</render_choice></response_lid></presentation>\n\
             <resprocessing><respcondition continue=\"No\"><conditionvar>\
             <varequal respident=\"r\">{key}</varequal></conditionvar>\
             <setvar action=\"Set\" varname=\"SCORE\">100</setvar></respcondition></resprocessing></item>\n"
        )
    };
    let items: String = bank.iter().map(item).collect();
    let manifest = r#"<manifest><resources><resource type="imsqti_xmlv1p2" href="quiz.xml"/></resources></manifest>"#;
    let quiz = format!(
        r#"<questestinterop><assessment title="Counting"><section>{items}</section></assessment></questestinterop>"#
    );
    zipped(&[("imsmanifest.xml", &manifest), ("quiz.xml", &quiz)])
}

pub fn h5p(bank: &[Question]) -> Result<Vec<u8>> {
    let item = |question: &Question| {
        let prompt = format!("<p>{}</p>\n", question.prompt);
        let answers: Value = question.each(
            |it| json!({"text": format!("<div>{}</div>\n", it.text), "correct": it.is_right}),
        );
        json!({"library": "H5P.MultiChoice 1.16", "params": {"question": prompt, "answers": answers}}).to_string()
    };
    let items: Vec<_> = bank.iter().map(item).collect();
    zipped(&[
        (
            "h5p.json",
            &r#"{"title": "Counting", "mainLibrary": "H5P.QuestionSet"}"#,
        ),
        (
            "content/content.json",
            &format!(r#"{{"questions": [{}]}}"#, items.join(",")),
        ),
    ])
}

/// Anki's older package, whose collection is a plain SQLite file.
pub fn apkg(bank: &[Question]) -> Result<Vec<u8>> {
    let basic = json!({
        "flds": [{"name": "Front"}, {"name": "Back"}],
        "tmpls": [{"qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr id=answer>{{Back}}"}],
    });
    let file = tempfile::NamedTempFile::new()?;
    let database = rusqlite::Connection::open(file.path())?;
    database.execute_batch(
        "BEGIN;
         CREATE TABLE col (models text);
         CREATE TABLE notes (id integer primary key, mid integer, flds text);",
    )?;
    database.execute(
        "INSERT INTO col VALUES (?)",
        [json!({"1": basic}).to_string()],
    )?;
    let mut insert = database.prepare("INSERT INTO notes (mid, flds) VALUES (1, ?)")?;
    for question in bank {
        insert.execute([format!("{}\x1f{}", question.prompt, question.answer())])?;
    }
    database.execute_batch("COMMIT")?;
    zipped(&[
        ("collection.anki2", &std::fs::read(file.path())?),
        ("media", &"{}"),
    ])
}
