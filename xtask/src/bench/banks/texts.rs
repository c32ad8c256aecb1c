//! Text formats with a syntax of their own.

use super::bank::Question;
use serde::Serialize;
use serde_json::json;

pub fn toml(bank: &[Question]) -> String {
    let write = |question: &Question| {
        let Question {
            prompt, choices, ..
        } = question;
        let answer = question.answer();
        format!("[[question]]\nprompt = {prompt:?}\nchoices = {choices:?}\nanswer = {answer:?}\n\n")
    };
    bank.iter().map(write).collect()
}

pub fn gift(bank: &[Question]) -> String {
    let write = |question: &Question| {
        let answers: String = question.each(|it| format!("{}{}\n", it.mark("=", "~"), it.text));
        format!("::q:: {} {{\n{answers}}}\n\n", question.prompt)
    };
    bank.iter().map(write).collect()
}

pub fn moodle_xml(bank: &[Question]) -> String {
    let text = |words: &str| format!("<text><![CDATA[<p>{words}</p>]]></text>");
    let write = |question: &Question| {
        let prompt = text(&question.prompt);
        let answers: String = question.each(|it| {
            format!(
                "<answer fraction=\"{}\">{}</answer>\n",
                it.mark("100", "0"),
                text(it.text)
            )
        });
        format!(
            "<question type=\"multichoice\"><questiontext format=\"html\">{prompt}</questiontext>\n\
             {answers}</question>\n"
        )
    };
    format!(
        "<quiz>\n{}</quiz>\n",
        bank.iter().map(write).collect::<String>()
    )
}

pub fn open_trivia(bank: &[Question]) -> String {
    let item = |question: &Question| {
        let mut wrong = question.choices.to_vec();
        let right = wrong.remove(question.key);
        json!({"type": "multiple", "question": question.prompt, "correct_answer": right, "incorrect_answers": wrong})
    };
    json!({"results": bank.iter().map(item).collect::<Vec<_>>()}).to_string()
}

/// With names that the reader does not know.
pub fn any_json(bank: &[Question]) -> String {
    #[derive(Serialize)]
    struct Item<'a> {
        nr: usize,
        tresc: &'a str,
        warianty: &'a [String],
        klucz: usize,
    }
    let items = bank.iter().map(|question| Item {
        nr: question.number,
        tresc: &question.prompt,
        warianty: &question.choices,
        klucz: question.key,
    });
    let items = serde_json::to_string_pretty(&items.collect::<Vec<_>>());
    format!("{{\"zestaw\": {}}}", items.expect("it is plain data"))
}

pub fn yaml(bank: &[Question]) -> String {
    let write = |question: &Question| {
        let options: String = question.each(|it| format!("    - {}\n", it.text));
        let answer = question.answer();
        format!(
            "- question: {}\n  options:\n{options}  answer: {answer}\n",
            question.prompt
        )
    };
    bank.iter().map(write).collect()
}

pub fn quizlet(bank: &[Question]) -> String {
    let write = |question: &Question| format!("{}\t{}\n", question.prompt, question.answer());
    bank.iter().map(write).collect()
}

pub fn anki(bank: &[Question]) -> String {
    format!("#separator:tab\n#html:true\n{}", quizlet(bank))
}
