//! Fluent translations, merged message by message over the layers and read only when first needed.

use crate::decimals::{decimal_sign, with_comma};
use crate::layers::{Layers, TEXT_LIMIT, entries};
use crate::problem;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::parser::ErrorKind;
use parlour_import::{Cause, Error, text};
use parlour_protocol::wire::Problem;
use parlour_protocol::wording::syntax::Mistake;
use parlour_protocol::{Arg, GameId, Text, phrase};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

const FALLBACK: &str = "en";

/// Turns a [`Text`] into words of one language, for the shell or for one game. Cheap to clone.
///
/// A game's own message wins, in English if it has no better; then the shell's, likewise.
#[derive(Clone)]
pub struct Translations {
    language: Arc<str>,
    /// In the order in which they are asked.
    books: Vec<Arc<Book>>,
}

/// One owner's messages in one language.
struct Book {
    layers: Layers,
    game: Option<GameId>,
    language: String,
    read: OnceLock<(FluentBundle<FluentResource>, Vec<Problem>)>,
}

impl Translations {
    /// The shell's translations, from `lang/<language>/*.ftl`. Make new ones when the files change.
    pub fn new(layers: &Layers, language: &str) -> Self {
        Self {
            language: language.into(),
            books: books(layers, None, language),
        }
    }

    /// A game's, from `games/<id>/lang/<language>.ftl` in `layers`, over the shell's.
    pub fn for_game(&self, id: &str, layers: &Layers) -> Self {
        let mut books = books(layers, Some(id), &self.language);
        books.extend(
            self.books
                .iter()
                .filter(|book| book.game.is_none())
                .cloned(),
        );
        Self {
            language: self.language.clone(),
            books,
        }
    }

    /// The codes of the languages that the shell has a folder for, sorted.
    pub fn languages(layers: &Layers) -> Vec<String> {
        let folders = layers
            .places("lang")
            .flat_map(|(_, folder)| entries(&folder));
        let mut codes: Vec<_> = folders
            .filter(|entry| entry.is_folder)
            .map(|entry| entry.name)
            .collect();
        codes.sort();
        codes.dedup();
        codes
    }

    /// The language's code.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Whether the message `id` exists, in this language or in English.
    pub fn has(&self, id: &str) -> bool {
        self.books.iter().any(|book| book.bundle().has_message(id))
    }

    /// The words for `text`. A message that nobody has shows its plain form, or else its id.
    pub fn text(&self, text: &Text) -> String {
        if let Some(words) = text
            .message
            .as_ref()
            .and_then(|id| self.message(id, &text.args))
        {
            return words;
        }
        match preferences(&self.language)
            .iter()
            .find_map(|code| text.languages.get(*code))
        {
            Some(words) => words.clone(),
            None if text.plain.is_empty() => text
                .languages
                .values()
                .next()
                .cloned()
                .unwrap_or_else(|| text.to_string()),
            None => text.plain.clone(),
        }
    }

    /// Replaces `text` with its plain words.
    pub fn resolve(&self, text: &mut Text) {
        if text.message.is_some() || !text.languages.is_empty() {
            *text = self.text(text).into();
        }
    }

    /// What is wrong in one `.ftl` file.
    pub fn check_file(file: &Path) -> Vec<Error> {
        parse(file).1
    }

    /// What is wrong in the files, all of which this reads.
    pub fn problems(&self) -> Vec<Problem> {
        self.books
            .iter()
            .flat_map(|book| book.read().1.clone())
            .collect()
    }

    fn message(&self, id: &str, args: &[(String, Arg)]) -> Option<String> {
        let (bundle, pattern) = self.books.iter().find_map(|book| {
            let bundle = book.bundle();
            Some((bundle, bundle.get_message(id)?.value()?))
        })?;
        let mut values = FluentArgs::with_capacity(args.len());
        for (name, value) in args {
            match value {
                // Plural rules panic on what does not fit an integer.
                Arg::Number(number) if number.abs() < 1e15 => {
                    values.set(name, (number * 1e6).round() / 1e6)
                }
                Arg::Number(number) => values.set(name, number.to_string()),
                Arg::Text(text) => values.set(name, self.text(text)),
                _ => {}
            }
        }
        // A missing variable shows as `{$name}`, which tells its author more than a log would.
        let format = || {
            bundle
                .format_pattern(pattern, Some(&values), &mut Vec::new())
                .into_owned()
        };
        // A file can spell out such a number itself.
        catch_unwind(AssertUnwindSafe(format)).ok()
    }
}

/// Fluent's own `NUMBER`, which would write as many zeros as a file asks for.
fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    const MAX_DIGITS: usize = 9;
    let mut value = fluent_bundle::builtins::NUMBER(values, options);
    if let FluentValue::Number(number) = &mut value {
        let digits = &mut number.options.minimum_fraction_digits;
        *digits = digits.map(|digits| digits.min(MAX_DIGITS));
    }
    value
}

/// `pl-PL` gives `pl-PL`, `pl` and `en`.
fn preferences(language: &str) -> Vec<&str> {
    let mut codes = vec![
        language,
        language.split(['-', '_']).next().unwrap_or(language),
        FALLBACK,
    ];
    codes.dedup();
    codes
}

fn books(layers: &Layers, game: Option<&str>, language: &str) -> Vec<Arc<Book>> {
    let book = |code: &str| Book {
        layers: layers.clone(),
        game: game.map(GameId::from),
        language: code.to_owned(),
        read: OnceLock::new(),
    };
    preferences(language)
        .into_iter()
        .map(book)
        .map(Arc::new)
        .collect()
}

impl Book {
    fn bundle(&self) -> &FluentBundle<FluentResource> {
        &self.read().0
    }

    fn files(&self) -> Vec<PathBuf> {
        match &self.game {
            Some(id) => self
                .layers
                .files(&format!("games/{id}/lang/{}.ftl", self.language))
                .collect(),
            None => (self.layers.places(&format!("lang/{}", self.language)))
                .flat_map(|(_, folder)| entries(&folder))
                .filter(|entry| entry.stem_if("ftl").is_some())
                .map(|entry| entry.path)
                .collect(),
        }
    }

    fn read(&self) -> &(FluentBundle<FluentResource>, Vec<Problem>) {
        self.read.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.language.parse().unwrap_or_default()]);
            // All our languages run left to right, and fonts draw the isolation marks as boxes.
            bundle.set_use_isolating(false);
            if decimal_sign(&self.language) == ',' {
                bundle.set_formatter(Some(with_comma));
            }
            let _ = bundle.add_function("NUMBER", number);
            let _ = bundle.add_function("CTRL", |_, _| parlour_platform::COMMAND_KEY.into());
            let mut problems = Vec::new();
            for file in self.files() {
                let (resource, errors) = parse(&file);
                problems.extend(errors.iter().map(|error| problem(&file, error)));
                resource
                    .into_iter()
                    .for_each(|resource| bundle.add_resource_overriding(resource));
            }
            (bundle, problems)
        })
    }
}

/// The messages of a file that can be read, and what is wrong with the others.
fn parse(file: &Path) -> (Option<FluentResource>, Vec<Error>) {
    let source = match text::read(file, TEXT_LIMIT).and_then(refuse_deep_nesting) {
        Ok(source) => source,
        Err(error) => return (None, vec![error]),
    };
    match FluentResource::try_new(source) {
        Ok(resource) => (Some(resource), Vec::new()),
        Err((resource, errors)) => {
            let line = |offset| text::line_at(resource.source(), offset);
            let errors = errors
                .iter()
                .map(|e| Error::worded(Cause::Syntax, reword(&e.kind)).at(line(e.pos.start)))
                .collect();
            (Some(resource), errors)
        }
    }
}

fn reword(mistake: &ErrorKind) -> Text {
    match mistake {
        ErrorKind::ExpectedMessageField { .. }
        | ErrorKind::ExpectedTermField { .. }
        | ErrorKind::MissingValue => Mistake::NoValue.text(),
        ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedCharRange { .. } => {
            phrase!(
                "fault-message-layout",
                "a message needs a name in the letters a to z, = and its text; indent any further lines"
            )
        }
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => {
            phrase!(
                "fault-message-default",
                "exactly one of a message's forms needs a star before it, as in `*[other]`"
            )
        }
        ErrorKind::UnterminatedStringLiteral => Mistake::OpenQuote.text(),
        _ => phrase!(
            "fault-message-braces",
            "curly brackets must come in pairs, and hold a name such as `$count`"
        ),
    }
}

/// The parser recurses, and it runs in the window's process.
fn refuse_deep_nesting(source: String) -> Result<String, Error> {
    const MAX_OPEN: usize = 100;
    let mut open = 0;
    for (index, line) in source.lines().enumerate() {
        let is_id = |id: &str| {
            !id.is_empty()
                && id
                    .bytes()
                    .all(|b| b.is_ascii_alphanumeric() || b == b'-' || b == b'_')
        };
        if line
            .split_once('=')
            .is_some_and(|(id, _)| is_id(id.trim_end()))
        {
            open = 0;
        }
        open += line.matches(['{', '(']).count();
        if open > MAX_OPEN {
            let reason = phrase!(
                "fault-message-too-deep",
                "a message has more than {limit} brackets",
                limit = MAX_OPEN
            );
            return Err(Error::worded(Cause::Other, reason).at(index + 1));
        }
    }
    Ok(source)
}
