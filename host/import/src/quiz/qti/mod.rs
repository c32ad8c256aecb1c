//! QTI 1.2, 2 and 3, as one XML file or as a zip of them.

mod blanks;
mod body;
mod files;
mod first;
mod interactions;
mod node;
mod pairs;

use super::exercise::Exercise;
use super::pack::{Checked, Pack};
use super::pictures::{Found, find_picture};
use super::reading::quoted;
use crate::archive::Package;
use crate::text::{self, Lines};
use crate::{Cause, Error};
use files::Files;
use node::Qti;
use parlour_protocol::wire::Problem;
use roxmltree::Node;
use std::collections::HashSet;
use std::path::Path;

pub use files::is_package;

/// Whether the top of a text file is in this format.
pub fn is_text(top: &str) -> bool {
    let roots = ["questestinterop", "assessmentItem"];
    // Files written by hand put the questions in the test, which should only refer to them.
    let holds_items = || {
        ["<assessmentItem ", "<qti-assessment-item "]
            .iter()
            .any(|it| top.contains(it))
    };
    let is_test = |root: &str| root.to_ascii_lowercase().contains("assessment") && holds_items();
    node::root_name(top)
        .is_some_and(|root| roots.iter().any(|it| node::same_name(root, it)) || is_test(root))
}

pub fn read_text(text: &str, folder: Option<&Path>, pack: &mut Pack) -> Result<(), Error> {
    let lines = Lines::new(text);
    node::with_root(text, |root| {
        pack.title = title(root).map(Into::into);
        note_overall_feedback(text, pack);
        for (item, exercise) in items(root) {
            let draft = exercise.and_then(|it| it.draft(|address| beside(folder, address)));
            pack.add(lines.at(item.range().start), draft)?;
        }
        Ok(())
    })
}

/// A question's number in the package stands for its line.
pub fn read_package(
    package: &mut Package,
    folder: Option<&Path>,
    pack: &mut Pack,
) -> Result<(), Error> {
    let mut files = Files::new(package, folder);
    let mut titles = Vec::new();
    let mut seen = HashSet::new();
    for name in files.documents()? {
        let source = text::decode(&files.read(&name)?);
        note_overall_feedback(&source, pack);
        if !is_text(source.trim_start()) {
            continue;
        }
        let is_unshuffled = files.is_unshuffled(&name)?;
        let next_number = |pack: &Pack| pack.questions.len() + pack.skipped.len() + 1;
        let read = node::with_root(&source, |root| {
            titles.extend(title(root));
            for (item, exercise) in items(root) {
                // A Canvas course repeats in each quiz the questions that it took from a bank.
                if name.ends_with(".xml.qti") && !seen.insert(contents(item)) {
                    continue;
                }
                let draft = exercise.and_then(|mut exercise| {
                    exercise.keep_order |= is_unshuffled;
                    exercise.draft(|address| files.picture(&name, address))
                });
                let source = || Some(item.document().input_text()[item.range()].into());
                pack.push_quoting(Checked::new(next_number(pack), draft), source)?;
            }
            Ok(())
        });
        match read {
            // One broken file among many costs only its own questions.
            Err(error) if error.cause == Cause::Syntax => {
                let line = error.line.and_then(|line| line.try_into().ok());
                let detail = Problem::new(name.to_string(), line, error.reason_text()).text();
                pack.add(
                    next_number(pack),
                    Err(Error::worded(Cause::Damaged, detail)),
                )?;
            }
            other => other?,
        }
    }
    pack.title = titles.pop().filter(|_| titles.is_empty()).map(Into::into);
    Ok(())
}

/// Names the remarks on a whole test or section, for which a game has no place.
fn note_overall_feedback(source: &str, pack: &mut Pack) {
    let names = [
        "assessfeedback",
        "sectionfeedback",
        "testFeedback",
        "qti-test-feedback",
    ];
    let used = names
        .into_iter()
        .filter(|name| source.contains(&format!("</{name}>")));
    pack.reading.leave_unused(used.map(quoted));
}

/// A picture beside a lone XML file. A course's own addresses start with `/`, and lead nowhere here.
fn beside(folder: Option<&Path>, address: &str) -> Found {
    if address.starts_with('/') && !address.starts_with("//") {
        return Ok(None);
    }
    let found = find_picture(folder, files::without_placeholder(address));
    // In an unpacked package, a picture is often in a neighbouring folder.
    found.or_else(|error| address.starts_with("../").then_some(None).ok_or(error))
}

/// All that a question shows and how it is marked, without its ids and its layout.
fn contents(item: Node) -> Vec<String> {
    let parts = item.outermost(&["presentation", "resprocessing"]);
    let nodes = parts
        .iter()
        .flat_map(Node::descendants)
        .filter(Node::is_element);
    let values = nodes.map(|node| node.get("uri").unwrap_or(node.value()));
    values.map(str::to_owned).collect()
}

fn title(root: Node) -> Option<String> {
    let title = text::collapse(root.child("assessment")?.get("title")?);
    (!title.is_empty()).then_some(title)
}

/// Each question in a document, or why it cannot be asked.
fn items<'a, 'input>(
    root: Node<'a, 'input>,
) -> impl Iterator<Item = (Node<'a, 'input>, Result<Exercise, Error>)> {
    let items = match root.is("assessmentItem") {
        true => vec![root],
        false => root.outermost(&["item", "assessmentItem"]),
    };
    let mut passages = first::Passages::default();
    items.into_iter().map(move |item| {
        let exercise = node::check_size(item).and_then(|()| match item.is("item") {
            true => first::exercise(item, &mut passages),
            false => interactions::exercise(item),
        });
        (item, exercise)
    })
}
