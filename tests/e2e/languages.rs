//! Every language has every message, with the same variables and its own plurals.

use crate::harness::root;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each language with the plural forms that whole numbers take in it, besides the default.
const LANGUAGES: [(&str, &[&str]); 3] = [
    ("mk", &["one"]),
    ("sk", &["one", "few"]),
    ("pl", &["one", "few"]),
];

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    /// The named variants of each selection.
    selections: Vec<BTreeSet<String>>,
}

impl Message {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                let name = |key: &VariantKey<&str>| match key {
                    VariantKey::Identifier { name } => Some((*name).to_owned()),
                    VariantKey::NumberLiteral { .. } => None,
                };
                self.selections.push(
                    variants
                        .iter()
                        .filter_map(|variant| name(&variant.key))
                        .collect(),
                );
                variants
                    .iter()
                    .for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            self.variables.insert(id.name.into());
        }
    }
}

fn messages(file: &Path) -> BTreeMap<String, Message> {
    let text =
        std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let resource = fluent_syntax::parser::parse(&*text)
        .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.display()));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(entry) = entry {
            let mut message = Message::default();
            entry
                .value
                .iter()
                .for_each(|pattern| message.add_pattern(pattern));
            assert!(
                messages.insert(entry.id.name.to_owned(), message).is_none(),
                "`{}` is twice in {}",
                entry.id.name,
                file.display()
            );
        }
    }
    messages
}

fn children(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

fn shell_files(language: &str) -> Vec<PathBuf> {
    let folder = root().join("content/lang");
    children(&folder.join("en"))
        .iter()
        .map(|file| folder.join(language).join(file.file_name().unwrap()))
        .collect()
}

fn all_files(language: &str) -> Vec<PathBuf> {
    let games = children(&root().join("content/games"))
        .into_iter()
        .map(|game| game.join(format!("lang/{language}.ftl")));
    games.chain(shell_files(language)).collect()
}

#[test]
fn no_language_lacks_a_message_a_variable_or_a_plural() {
    for (language, plurals) in LANGUAGES {
        for (original, file) in all_files("en").iter().zip(all_files(language)) {
            let english = messages(original);
            let translated = messages(&file);
            let name = file.display();
            assert!(
                std::fs::read_to_string(&file)
                    .unwrap()
                    .starts_with("# Model-translated."),
                "{name}"
            );
            assert_eq!(
                english.keys().collect::<Vec<_>>(),
                translated.keys().collect::<Vec<_>>(),
                "{name}"
            );
            for (id, message) in &translated {
                assert_eq!(message.variables, english[id].variables, "`{id}` in {name}");
                for forms in message
                    .selections
                    .iter()
                    .filter(|forms| forms.contains("one"))
                {
                    assert!(
                        plurals.iter().all(|form| forms.contains(*form)),
                        "`{id}` in {name} lacks a plural form"
                    );
                }
            }
        }
    }
}

/// The ids in each `tr!("…"` under `folder`.
fn ids_used(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in children(folder) {
        if path.is_dir() {
            ids_used(&path, ids);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(path).unwrap();
            let literals = source
                .split("tr!(")
                .skip(1)
                .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
            ids.extend(literals.map(String::from));
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let shell: BTreeSet<String> = shell_files("en")
        .iter()
        .flat_map(|file| messages(file).into_keys())
        .collect();
    let games = children(&root().join("content/games"))
        .into_iter()
        // `plugin check` finds the messages that a script game lacks.
        .filter(|game| !game.join("game.rhai").exists())
        .map(|game| {
            (
                root().join("plugins").join(game.file_name().unwrap()),
                messages(&game.join("lang/en.ftl")),
            )
        });
    for (code, own) in games.chain(
        ["host/shell", "host/lesson", "host/play", "host/quiz"]
            .map(|part| (root().join(part), BTreeMap::new())),
    ) {
        let mut used = BTreeSet::new();
        ids_used(&code.join("src"), &mut used);
        assert!(!used.is_empty());
        let missing: Vec<_> = used
            .iter()
            .filter(|id| !own.contains_key(*id) && !shell.contains(*id))
            .collect();
        assert!(missing.is_empty(), "{} lacks {missing:?}", code.display());
    }
}

#[test]
fn the_shells_files_share_no_id() {
    let ids: Vec<String> = shell_files("en")
        .iter()
        .flat_map(|file| messages(file).into_keys())
        .collect();
    let twice: Vec<_> = ids
        .iter()
        .enumerate()
        .filter(|(index, id)| ids[..*index].contains(id))
        .collect();
    assert!(twice.is_empty(), "{twice:?}");
}

#[test]
fn no_two_files_of_the_shell_give_the_same_message() {
    let mut seen = BTreeSet::new();
    for file in shell_files("en") {
        for id in messages(&file).into_keys() {
            assert!(
                seen.insert(id.clone()),
                "`{id}` again in {}",
                file.display()
            );
        }
    }
}
