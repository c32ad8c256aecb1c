//! Writes Moodle XML.

use super::html;
use crate::quiz::entry::{Entry, Illustration};
use crate::{Error, excerpt, paths, picture};
use base64::Engine;
use html_escape::{encode_double_quoted_attribute, encode_text};
use parlour_protocol::quiz::{Gap, Kind, Question, Task};

/// What a picture is scaled to if a browser could not show it as it is.
const SIDE: u32 = 2048;

/// The questions, in a category of their own.
pub fn write(entries: &[Entry], title: &str) -> Result<String, Error> {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    // Moodle takes one slash for the start of a subcategory.
    let category = format!("$course$/top/{}", excerpt(title).replace('/', "//"));
    let category = element("category", "", &text(&category));
    xml += &element("question", " type=\"category\"", &category);
    for entry in entries {
        let question = &entry.question;
        xml += &Writer { entry, question }.question()?;
    }
    Ok(xml + "</quiz>\n")
}

fn element(name: &str, attributes: &str, inside: &str) -> String {
    format!("<{name}{attributes}>{inside}</{name}>\n")
}

fn setting(name: &str, value: impl ToString) -> String {
    element(name, "", &value.to_string())
}

fn text(text: &str) -> String {
    format!("<text>{}</text>", encode_text(text))
}

fn credit(is_right: bool) -> f64 {
    if is_right { 100.0 } else { 0.0 }
}

struct Writer<'a> {
    entry: &'a Entry,
    question: &'a Question,
}

impl Writer<'_> {
    fn question(&self) -> Result<String, Error> {
        let question = self.question;
        let mut prompt = html::blocks(&question.prompt, question);
        prompt.extend(question.code.as_deref().map(html::code));
        let explanation = question.explanation.as_deref().unwrap_or_default();
        let mut general = text(&html::blocks(explanation, question));
        let (kind, answers) = match &question.task {
            Task::Number { value, tolerance } => {
                let inside = text(&value.to_string()) + &setting("tolerance", tolerance);
                (
                    "numerical",
                    self.answer(100.0, "", &value.to_string(), &inside),
                )
            }
            Task::Match { pairs, spare } => ("matching", self.pairs(pairs, spare)?),
            Task::Order { items } => ("ordering", self.order(items)?),
            Task::Gaps { gaps } => {
                let mut pieces = prompt.split("___");
                let first = pieces.next().unwrap_or_default().to_owned();
                let rest = gaps.iter().zip(pieces);
                prompt = rest.fold(first, |text, (gap, after)| text + &self.gap(gap) + after);
                ("cloze", String::new())
            }
            // Moodle has no cards. An essay is the nearest: nothing marks it, and the back is shown afterwards.
            Task::Card => {
                let back = question.correct.first().map_or("", String::as_str);
                general = self.item_with(back, &html::blocks(explanation, question))?;
                ("essay", setting("responserequired", 0))
            }
            _ if question.choices.is_empty() => ("shortanswer", self.typed()),
            _ if question.kind() == Kind::TrueFalse && question.correct.len() == 1 => {
                ("truefalse", self.true_false())
            }
            _ => ("multichoice", self.choices()?),
        };
        let on_the_web = self.entry.web_picture.iter();
        prompt.extend(on_the_web.map(|it| image(it, &question.picture_description)));
        let picture = self.entry.picture.as_ref();
        let prompt = illustrated(
            prompt,
            picture.map(|it| (it, &*question.picture_description)),
        )?;
        let name = Some(excerpt(&question.prompt)).filter(|it| !it.is_empty());
        let inside = [
            element("name", "", &text(name.as_deref().unwrap_or("?"))),
            element("questiontext", HTML, &prompt),
            element("generalfeedback", HTML, &general),
            answers,
        ];
        let inside = format!("\n{}", inside.concat());
        Ok(element("question", &format!(" type=\"{kind}\""), &inside))
    }

    /// `given` is what its remark goes by.
    fn answer(&self, credit: f64, format: &str, given: &str, inside: &str) -> String {
        let remark = self.question.feedback.iter().find(|it| it.answer == given);
        let remark = remark.map(|it| text(&html::blocks(&it.text, self.question)));
        let remark = remark.map(|it| element("feedback", HTML, &it));
        let inside = format!("{inside}{}", remark.unwrap_or_default());
        element(
            "answer",
            &format!(" fraction=\"{credit}\"{format}"),
            &inside,
        )
    }

    fn item(&self, words: &str) -> Result<String, Error> {
        self.item_with(words, "")
    }

    /// A choice or an item with its picture, and `more` HTML under its words.
    fn item_with(&self, words: &str, more: &str) -> Result<String, Error> {
        let figures = &self.question.figures;
        let place = figures.iter().position(|it| it.beside == words);
        let is_numbered = place.is_some_and(|place| words == format!("({})", place + 1));
        let html = html::blocks(if is_numbered { "" } else { words }, self.question);
        let picture = place.map(|at| (&self.entry.figures[at], &*figures[at].description));
        illustrated(html + more, picture)
    }

    fn choices(&self) -> Result<String, Error> {
        let question = self.question;
        let is_single = question.task != Task::Several;
        // Moodle takes only the fractions on its list, which have five decimals.
        let share = (1e7 / question.correct.len() as f64).round() / 1e5;
        let numbering = match question.labels.first().map(String::as_str) {
            None => "none",
            Some("a") => "abc",
            Some("1") => "123",
            Some(_) => "ABCD",
        };
        let mut xml = setting("single", is_single)
            + &setting("shuffleanswers", !question.keeps_order())
            + &setting("answernumbering", numbering);
        for choice in &question.choices {
            let credit = match (is_single, question.correct.contains(choice)) {
                (true, is_right) => credit(is_right),
                (false, true) => share,
                (false, false) => -100.0,
            };
            xml += &self.answer(credit, HTML, choice, &self.item(choice)?);
        }
        Ok(xml)
    }

    fn true_false(&self) -> String {
        let answer = |said: &String| {
            let credit = credit(self.question.correct.contains(said));
            self.answer(credit, "", said, &text(&said.to_lowercase()))
        };
        self.question.choices.iter().map(answer).collect()
    }

    /// In Moodle a star always stands for anything.
    fn pattern(&self, answer: &str) -> String {
        match self.question.wildcards {
            true => answer.into(),
            false => answer.replace('*', "\\*"),
        }
    }

    fn typed(&self) -> String {
        let question = self.question;
        let right = question.correct.iter();
        let right = right.map(|it| self.answer(100.0, PLAIN, it, &text(&self.pattern(it))));
        let remarked = question.feedback.iter().map(|it| &it.answer);
        let wrong = remarked.filter(|it| !question.correct.contains(it));
        let wrong = wrong.map(|it| self.answer(0.0, PLAIN, it, &text(it)));
        let case = setting("usecase", u8::from(question.match_case));
        [case].into_iter().chain(right).chain(wrong).collect()
    }

    /// The right-hand sides are a menu in Moodle, so one that is a picture goes by its description.
    fn pairs(&self, pairs: &[(String, String)], spare: &[String]) -> Result<String, Error> {
        let pairs = pairs.iter().map(|(left, right)| (left.as_str(), right));
        let mut xml = setting("shuffleanswers", true);
        for (left, right) in pairs.chain(spare.iter().map(|right| ("", right))) {
            let figure = self.question.figures.iter().find(|it| it.beside == *right);
            let figure = figure.filter(|it| right.starts_with('(') && !it.description.is_empty());
            let right = html::inline(figure.map_or(right, |it| &it.description), self.question);
            let inside = self.item(left)? + &element("answer", "", &text(&right));
            xml += &element("subquestion", HTML, &inside);
        }
        Ok(xml)
    }

    fn order(&self, items: &[String]) -> Result<String, Error> {
        let mut xml = setting("layouttype", "VERTICAL")
            + &setting("selecttype", "ALL")
            + &setting("selectcount", items.len())
            + &setting("gradingtype", "ALL_OR_NOTHING");
        for (place, item) in (1..).zip(items) {
            xml += &self.answer(f64::from(place), HTML, item, &self.item(item)?);
        }
        Ok(xml)
    }

    fn gap(&self, gap: &Gap) -> String {
        let escaped = |answer: &str| {
            let answer = encode_text(answer).replace('}', "\\}").replace('#', "\\#");
            // Moodle takes a `&` or a backslash before the next sign for its escape.
            let answer = answer.replace('~', "&#126;");
            match (answer.strip_suffix("&amp;"), answer.strip_suffix('\\')) {
                (Some(rest), _) => format!("{rest}&#38;"),
                (_, Some(rest)) => format!("{rest}&#92;"),
                _ => answer,
            }
        };
        let accepted = gap.accepted.iter();
        let (kind, answers): (_, Vec<_>) = if let Some(tolerance) = gap.tolerance {
            (
                "NUMERICAL",
                accepted.map(|it| format!("={it}:{tolerance}")).collect(),
            )
        } else if gap.choices.is_empty() {
            let kind = ["SHORTANSWER", "SHORTANSWER_C"][usize::from(self.question.match_case)];
            (
                kind,
                accepted
                    .map(|it| format!("={}", escaped(&self.pattern(it))))
                    .collect(),
            )
        } else {
            let word = |it| format!("%{}%{}", credit(gap.accepted.contains(it)), escaped(it));
            ("MULTICHOICE_S", gap.choices.iter().map(word).collect())
        };
        format!("{{1:{kind}:{}}}", answers.join("~"))
    }
}

const HTML: &str = " format=\"html\"";
const PLAIN: &str = " format=\"plain_text\"";

fn image(address: &str, description: &str) -> String {
    let [address, description] = [address, description].map(encode_double_quoted_attribute);
    format!("<p><img src=\"{address}\" alt=\"{description}\"></p>")
}

/// The `<text>` of some HTML, with a picture under it and that picture's `<file>`.
fn illustrated(html: String, picture: Option<(&Illustration, &str)>) -> Result<String, Error> {
    let Some((picture, description)) = picture else {
        return Ok(text(&html));
    };
    let mut bytes = match picture {
        Illustration::File(path) => paths::read(path, picture::MAX_BYTES)?,
        Illustration::Bytes(bytes) => bytes.to_vec(),
    };
    if !["jpg", "png", "gif", "webp"].contains(&picture::ending(&bytes)) {
        bytes = picture::decode(&bytes, SIDE)?.to_compact()?;
    }
    let name = format!("picture.{}", picture::ending(&bytes));
    let html = html + &image(&format!("@@PLUGINFILE@@/{name}"), description);
    let attributes = format!(" name=\"{name}\" path=\"/\" encoding=\"base64\"");
    let data = base64::engine::general_purpose::STANDARD.encode(bytes);
    Ok(text(&html) + &element("file", &attributes, &data))
}
