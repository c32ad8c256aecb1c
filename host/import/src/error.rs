//! What is wrong with a file or one of its questions, in a form that can be translated.

use parlour_protocol::wording::syntax::Mistake;
use parlour_protocol::wording::system;
use parlour_protocol::{Text, phrase, tr};
use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! causes {
    ($($name:ident $key:literal $english:literal,)*) => {
        /// The kind of a fault. Each has a sentence, in which `{}` stands for [`Error::detail`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Cause {
            $(#[doc = $english] $name,)*
        }

        impl Cause {
            /// Every cause, so that translations can be checked.
            pub const ALL: &[Cause] = &[$(Cause::$name,)*];

            /// A stable name, used in the id of the cause's translation.
            pub fn key(self) -> &'static str {
                match self { $(Cause::$name => $key,)* }
            }

            fn sentence(self) -> &'static str {
                match self { $(Cause::$name => $english,)* }
            }
        }
    };
}

causes! {
    Other "other" "{}",
    Unreadable "unreadable" "cannot be read: {}",
    Unwritable "unwritable" "cannot be written: {}",
    NotAFile "not-a-file" "this is not an ordinary file",
    EmptyFile "empty-file" "the file is empty",
    TooLarge "too-large" "the file is too large: the limit is {} MB",
    TooDeep "too-deep" "nested too deeply: the limit is {} levels",
    TooMany "too-many" "too many items: the limit is {}",
    TooLong "too-long" "a text is too long: the limit is {} characters",
    Entities "entities" "XML entity declarations are refused, as they can expand without limit",
    Outside "outside" "“{}” points outside its folder",
    Linked "linked" "the drawing points outside itself, to “{}”: embed that picture instead",
    Expands "expands" "the archive expands to too much data: the limit for its size is {} MB",
    Damaged "damaged" "the file is damaged or incomplete: {}",
    Syntax "syntax" "cannot be understood: {}",
    Newer "newer" "version {} needs a newer release of Parlour",
    Guessed "guessed" "read as {}; if letters look wrong, save the file as UTF-8",
    UnknownKey "unknown-key" "unknown key “{}”",
    Misspelt "misspelt" "unknown key {}",
    MissingKey "missing-key" "“{}” is missing",
    WrongType "wrong-type" "“{}” has the wrong kind of value",
    NotAQuiz "not-a-quiz" "no questions were recognised: Parlour reads spreadsheets, Word and text documents, JSON, YAML and TOML, and the exports of Moodle, Anki, Quizlet, QTI and H5P",
    NoHeader "no-header" "nothing shows which column has the right answers: add a header such as “Question, Correct answer, Wrong 1, Wrong 2”, or say what is where, as in “parlour content add FILE --columns prompt=A,answer=B,wrong=C:D”",
    NoFields "no-fields" "no questions with their right answers were found: if there are some, name their fields, as in --columns prompt=text,choices=options,answer=key",
    NoChoices "no-choices" "the column {} seems to point at choices, but they were not found: say where they are, as in --columns choices=C:F",
    SaveAs "save-as" "{} files cannot be read: save the sheet as XLSX or CSV",
    NoQuestions "no-questions" "the file holds no questions",
    Kind "kind" "questions of the kind “{}” cannot be asked",
    UnknownKind "unknown-kind" "“{}” is not a kind: write choice, true-false, typed, several, number, match, order, gaps or card",
    Unfit "unfit" "“{}” does not go with this question's other keys",
    NotAPair "not-a-pair" "each pair needs two sides, and “{}” does not have them",
    Essay "essay" "an essay question has no right answer to check",
    Description "description" "this is text with no answers, not a question",
    Braces "braces" "a question needs exactly one pair of braces; put a backslash before any other brace",
    NoPrompt "no-prompt" "the question has no text",
    NoKey "no-key" "no right answer is marked: the answer key is missing",
    BadKey "bad-key" "the answer “{}” is not one of the choices",
    AmbiguousKey "ambiguous-key" "the answer “{}” could be a choice or its position: give the choice's letter",
    ChoiceCount "choice-count" "a question needs 2 to 8 choices, and this has {}",
    EmptyChoice "empty-choice" "a choice has no text",
    ExtraCells "extra-cells" "the row has more cells than the table has columns: put quotes round text that holds the separator",
    Stray "stray" "this line belongs to no question",
    Missing "missing" "the file “{}” is missing",
    Media "media" "the question is asked without its picture or sound “{}”",
    NotAPicture "not-a-picture" "not a picture in a known format (JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, SVG)",
    Variant "variant" "this variety of {} is not supported: save it as JPEG or PNG",
    Avif "avif" "AVIF pictures are not supported: save it as JPEG or PNG",
    TooManyPixels "too-many-pixels" "the picture is too large ({} pixels): the limit is 128 megapixels",
    BadAddress "bad-address" "“{}” is not an http or https address",
    NotContent "not-content" "neither a quiz nor a picture",
    Aside "aside" "taken for a note about its folder: if it is a quiz, add it on its own",
    NothingUsable "nothing-usable" "there is no quiz, picture or game content here",
    Download "download" "the download failed: {}",
    Busy "busy" "the server is busy: try again in {} min",
    Cancelled "cancelled" "cancelled",
    CountsFrom "counts-from" "the right answers are numbers that could count from 0 or from 1: say which, with --columns first=0 or --columns first=1",
    TwoReadings "two-readings" "the file can be read in two ways; choose one with “parlour content add FILE --columns”: {}",
    NoColumn "no-column" "there is no column or field “{}”",
    NoSheet "no-sheet" "there is no sheet “{}”",
    BadColumns "bad-columns" "“{}” does not say how to read a sheet: write it as prompt=C,choices=D:F,answer=B,first=0",
    SheetUnused "sheet-unused" "no questions were taken from the sheet “{}”",
    Locked "locked" "the file is protected by a password: save a copy without one",
    SaveAsWord "save-as-word" "{} files cannot be read: save the document as Word (.docx) or as plain text",
    ItemCount "item-count" "a matching or ordering question needs 2 to 20 items, and this has {}",
    GapCount "gap-count" "the text needs one ___ for each answer ({} in all), and at most 20",
    NotANumber "not-a-number" "“{}” is not a number",
    Repeated "repeated" "“{}” stands twice, with different answers",
    KeysDisagree "keys-disagree" "the right answer is marked in two ways that disagree",
    Unclear "unclear" "its parts cannot be told apart near “{}”: lay it out like the other questions, one choice to a line",
    PartlyRead "partly-read" "“{}” is left out of the question",
    WebPicture "web-picture" "its picture is on the web, at “{}”: it is asked without it until you download the pack's pictures",
    OldEquation "old-equation" "it has an equation in the old format of Equation Editor or MathType: convert the equations in Word",
    NoNames "no-names" "nothing shows which column has the pupils' names: head it “Name”, or two of them “First name” and “Surname”",
    GaveUp "gave-up" "the file is damaged in a way that stopped its reader",
}

/// A fault in a file: the whole file is refused, or one part of it is skipped.
///
/// It does not hold the path, which the caller has. It displays as `line 7: the reason`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Error {
    /// The line, or the row of a sheet, counted from 1.
    pub line: Option<usize>,
    /// The kind of fault.
    pub cause: Cause,
    /// The value, name or limit that the cause's sentence mentions.
    pub detail: String,
    /// What is shown in the detail's place, where that is more than a name or a number.
    #[serde(default)]
    pub wording: Option<Box<Text>>,
}

impl Eq for Error {}

impl Error {
    /// A fault with no line. The `detail` is shown as it is in every language.
    pub fn new(cause: Cause, detail: impl fmt::Display) -> Self {
        Self {
            line: None,
            cause,
            detail: detail.to_string(),
            wording: None,
        }
    }

    /// A fault whose detail is translated.
    pub fn worded(cause: Cause, detail: Text) -> Self {
        Self {
            line: None,
            cause,
            detail: detail.to_string(),
            wording: Some(Box::new(detail)),
        }
    }

    /// A file or folder cannot be written.
    pub fn unwritable(error: std::io::Error) -> Self {
        Self::worded(Cause::Unwritable, system::reword(&error))
    }

    /// The same fault at `line`, unless it already has one.
    pub fn at(mut self, line: usize) -> Self {
        self.line.get_or_insert(line);
        self
    }

    /// A fault that quotes the user's own text, cut short if it is long.
    pub fn quoting(cause: Cause, text: &str) -> Self {
        Self::new(cause, excerpt(text))
    }

    /// The reason in English, without the line.
    pub fn reason(&self) -> String {
        let detail = self.wording.as_ref().map_or(&self.detail, |it| &it.plain);
        self.cause.sentence().replacen("{}", detail, 1)
    }

    /// What another crate said of the fault, where the reason has other words in its place.
    pub fn unshown_detail(&self) -> Option<&str> {
        let shown = self.wording.as_ref()?.to_string();
        (shown != self.detail).then_some(&self.detail)
    }

    /// The reason for the screen, without the line.
    pub fn reason_text(&self) -> Text {
        let detail = self.wording.as_deref().cloned();
        let detail = detail.unwrap_or_else(|| Text::from(&self.detail));
        let id = format!("content-cause-{}", self.cause.key());
        tr!(id, detail = detail).or(self.reason())
    }
}

/// As much of a user's text as a message quotes.
pub fn excerpt(text: &str) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let mut start: String = text.chars().take(80).map(visible).collect();
    if text.chars().nth(80).is_some() {
        start.push('…');
    }
    start
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self::worded(Cause::Syntax, mistake.text())
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::new(cause, "")
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::worded(Cause::Unreadable, system::reword(&error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.reason())
    }
}

impl std::error::Error for Error {}

/// Runs another crate's decoder, turning a panic on damaged input into an error.
pub(crate) fn contain<T>(decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err(Cause::GaveUp.into()))
}

/// Damage that another crate found. A user can do nothing with its words, so they are for the log.
/// What our own readers find is a `Damage`.
pub(crate) fn damaged(error: impl fmt::Display) -> Error {
    let remedy = phrase!("fault-get-again", "copy, download or export it again");
    Error {
        detail: excerpt(&error.to_string()),
        ..Error::worded(Cause::Damaged, remedy)
    }
}
