//! Runs the code of each quiz question that names a `language`, and compares the outcome with its answer.
//!
//! The outcome is what the code prints, or the name of the exception that ends it. C and Java code
//! without a main function is put inside one.

use crate::process::output;
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

struct Language {
    name: &'static str,
    needs: &'static [&'static str],
    /// Gives each snippet's outcome, and may write in the folder.
    run: fn(&[&str], &Path) -> Vec<String>,
}

const LANGUAGES: [Language; 3] = [
    Language {
        name: "python",
        needs: &["python3"],
        run: run_python,
    },
    Language {
        name: "c",
        needs: &["gcc"],
        run: run_c,
    },
    Language {
        name: "java",
        needs: &["java", "javac"],
        run: run_java,
    },
];

#[derive(Deserialize)]
struct Pack {
    question: Vec<Question>,
}

#[derive(Deserialize)]
struct Question {
    #[serde(skip)]
    place: String,
    #[serde(default)]
    prompt: String,
    code: Option<String>,
    language: Option<String>,
    answer: Option<toml::Value>,
}

impl Question {
    fn is_in(&self, language: &Language) -> bool {
        self.code.is_some() && self.language.as_deref() == Some(language.name)
    }

    fn asks_for_an_outcome(&self) -> bool {
        let verbs = ["print?", "raise?", "throw?"];
        self.code.is_some()
            && self
                .prompt
                .split_whitespace()
                .any(|word| verbs.contains(&word))
    }

    fn accepts(&self, outcome: &str) -> bool {
        match &self.answer {
            Some(toml::Value::Array(all)) => all.iter().any(|one| one.as_str() == Some(outcome)),
            one => one.as_ref().and_then(toml::Value::as_str) == Some(outcome),
        }
    }
}

/// What running the snippets showed.
#[derive(Debug, Default)]
pub struct Report {
    /// How many were run. Those of a language that is not installed are skipped.
    pub ran: usize,
    /// A line for each question that is wrong or cannot be checked.
    pub faults: Vec<String>,
}

/// The packs in `content/quizzes`.
pub fn bundled_packs() -> Vec<PathBuf> {
    let files = std::fs::read_dir(parlour_skips::root().join("content/quizzes")).unwrap();
    let mut packs: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    packs.retain(|pack| pack.extension().is_some_and(|kind| kind == "toml"));
    packs.sort();
    packs
}

/// Checks TOML packs. Their code runs with the caller's rights.
pub fn check(packs: &[PathBuf]) -> Report {
    let questions: Vec<_> = packs.iter().flat_map(|pack| read(pack)).collect();
    let can_run = |question: &Question| LANGUAGES.iter().any(|language| question.is_in(language));
    let mut report = Report::default();
    for question in &questions {
        if question.asks_for_an_outcome() && !can_run(question) {
            let fault = "asks what its code does, but names no language that can be run";
            report.faults.push(format!("{}: {fault}", question.place));
        }
    }
    if !questions.iter().any(can_run) {
        let fault = "no question names a language, so nothing was checked";
        report.faults.push(fault.into());
    }
    for language in &LANGUAGES {
        let asked: Vec<_> = questions.iter().filter(|it| it.is_in(language)).collect();
        if asked.is_empty() || !parlour_skips::installed(language.needs) {
            continue;
        }
        let snippets: Vec<_> = asked.iter().filter_map(|it| it.code.as_deref()).collect();
        let outcomes = (language.run)(&snippets, TempDir::new().unwrap().path());
        assert_eq!(outcomes.len(), asked.len(), "{outcomes:?}");
        report.ran += asked.len();
        for (question, outcome) in asked.iter().zip(&outcomes) {
            let outcome = outcome.trim();
            if !question.accepts(outcome) {
                let answer = question.answer.as_ref().map(toml::Value::to_string);
                report.faults.push(format!(
                    "{}: the answer is {}, but the code gives {outcome:?}",
                    question.place,
                    answer.as_deref().unwrap_or("missing")
                ));
            }
        }
    }
    report
}

fn read(file: &Path) -> Vec<Question> {
    let name = file.file_name().unwrap_or_default().display();
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{name}: {error}"));
    let pack = toml::from_str(text.trim_start_matches('\u{feff}'));
    let mut pack: Pack = pack.unwrap_or_else(|error| panic!("{name}: {error}"));
    for (question, number) in pack.question.iter_mut().zip(1..) {
        question.place = format!("{name}, question {number}");
    }
    pack.question
}

fn run_python(snippets: &[&str], folder: &Path) -> Vec<String> {
    let run = |code: &&str| {
        let mut python = Command::new("python3");
        let ran = python
            .args(["-c", code])
            .current_dir(folder)
            .output()
            .unwrap();
        let mut outcome = String::from_utf8_lossy(&ran.stdout).into_owned();
        if !ran.status.success() {
            // A traceback ends with `Name: message`.
            let traceback = String::from_utf8_lossy(&ran.stderr);
            let last = traceback.lines().last().unwrap_or_default();
            outcome.extend(last.split(':').next());
        }
        outcome
    };
    snippets.iter().map(run).collect()
}

fn run_c(snippets: &[&str], folder: &Path) -> Vec<String> {
    let headers =
        ["stdint", "stdio", "stdlib", "string"].map(|name| format!("#include <{name}.h>\n"));
    let source = folder.join("snippet.c");
    let program = folder.join("snippet");
    let run = |code: &&str| {
        let whole = if code.contains("main(") {
            code.to_string()
        } else {
            format!("int main(void) {{\n{code}\n}}")
        };
        std::fs::write(&source, headers.concat() + &whole).unwrap();
        let mut gcc = Command::new("gcc");
        gcc.args(["-std=c11", "-pedantic-errors", "-o"]);
        output(gcc.arg(&program).arg(&source));
        output(&mut Command::new(&program))
    };
    snippets.iter().map(run).collect()
}

/// Compiles all snippets as one file, because starting a JVM costs more than running them.
fn run_java(snippets: &[&str], folder: &Path) -> Vec<String> {
    const SEPARATOR: u8 = 0x1e;
    const MAIN: &str = "public static void main(String[] args)";
    let mut calls = String::new();
    let mut classes = String::new();
    for (number, code) in snippets.iter().enumerate() {
        let members = if code.contains("void main(") {
            code.to_string()
        } else {
            format!("{MAIN} {{\n{code}\n}}")
        };
        classes += &format!("class Snippet{number} {{\n{members}\n}}\n");
        calls += &format!(
            "try {{ Snippet{number}.main(args); }}
             catch (Exception e) {{ System.out.print(e.getClass().getSimpleName()); }}
             System.out.print((char) {SEPARATOR});\n"
        );
    }
    let source = folder.join("All.java");
    let all = format!("import java.util.*;\nclass All {{ {MAIN} {{\n{calls}}} }}\n{classes}");
    std::fs::write(&source, all).unwrap();
    let printed = output(
        Command::new("java")
            .arg("-XX:TieredStopAtLevel=1")
            .arg(source),
    );
    let outcomes = printed.split_terminator(char::from(SEPARATOR));
    outcomes.map(String::from).collect()
}
