//! A question's texts as the HTML that Moodle shows.

use html_escape::encode_text;
use parlour_protocol::quiz::Question;

/// Paragraphs and blocks of code.
pub fn blocks(text: &str, question: &Question) -> String {
    let mut html = String::new();
    let mut lines = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let is_next = |code: &&String| {
            let after = rest.strip_prefix(code.as_str());
            !code.is_empty() && after.is_some_and(|it| it.is_empty() || it.starts_with('\n'))
        };
        let block = question
            .code_blocks
            .iter()
            .filter(is_next)
            .max_by_key(|it| it.len());
        let line = rest.split('\n').next().unwrap_or_default();
        match block {
            Some(block) => html.extend([paragraph(&mut lines), code(block)]),
            None => lines.push(inline(line, question)),
        }
        rest = rest
            .get(block.map_or(line.len(), String::len) + 1..)
            .unwrap_or_default();
    }
    html + &paragraph(&mut lines)
}

fn paragraph(lines: &mut Vec<String>) -> String {
    match std::mem::take(lines).join("<br>") {
        words if words.is_empty() => words,
        words => format!("<p>{words}</p>"),
    }
}

pub fn code(code: &str) -> String {
    format!("<pre>{}</pre>", encode_text(code))
}

/// One line, with its formulas between the brackets that Moodle's MathJax filter looks for.
pub fn inline(line: &str, question: &Question) -> String {
    let mut written = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once('$') {
        written += before;
        let formula = question.formulas.iter().find_map(|formula| {
            let after = after.strip_prefix(formula.as_str())?.strip_prefix('$')?;
            Some((format!("\\({formula}\\)"), after))
        });
        let (sign, after) = formula.unwrap_or(("$".into(), after));
        written += &sign;
        rest = after;
    }
    encode_text(&(written + rest)).into_owned()
}
