//! Rhai's errors in a teacher's words.

use super::engine::{LARGER_FIRST, MAX_HEAP_MB, MAX_OPERATIONS, NO_SLEEP, NOTHING_TO_PICK};
use parlour_import::{Cause, Error, excerpt};
use parlour_protocol::wording::kind::Kind;
use parlour_protocol::wording::syntax::Mistake;
use parlour_protocol::wording::value;
use parlour_protocol::{Text, phrase};
use rhai::{EvalAltResult, LexError, ParseError, ParseErrorType};

/// How many of a call's values a message lists.
const LISTED: usize = 5;

/// A fault that needs no more than its `reason`.
pub fn fault(line: Option<usize>, reason: Text) -> Error {
    Error {
        line,
        ..Error::worded(Cause::Other, reason)
    }
}

/// Why `source` does not compile.
pub fn mistyped(error: &ParseError, source: &str) -> Error {
    let line = error.position().line();
    let written = line.and_then(|line| source.lines().nth(line - 1));
    let pasted = written.and_then(Mistake::of_word_processor);
    let reason = match error.err_type() {
        ParseErrorType::BadInput(_) if let Some(mistake) = pasted => mistake.text(),
        mistake => syntax(mistake),
    };
    fault(line, reason)
}

fn syntax(mistake: &ParseErrorType) -> Text {
    use ParseErrorType::*;
    match mistake {
        UnexpectedEOF => phrase!(
            "fault-script-ends",
            "the script ends too soon; is a bracket not closed?"
        ),
        MissingToken(sign, _) => phrase!(
            "fault-script-missing-sign",
            "`{sign}` is missing here or just before",
            sign = sign
        ),
        BadInput(LexError::UnterminatedString) => Mistake::OpenQuote.text(),
        BadInput(LexError::MalformedEscapeSequence(_)) => Mistake::Backslash.text(),
        BadInput(LexError::MalformedNumber(_)) => Mistake::Number.text(),
        BadInput(LexError::MalformedChar(_)) => Mistake::CurlyQuotes.text(),
        BadInput(
            LexError::UnexpectedInput(sign)
            | LexError::MalformedIdentifier(sign)
            | LexError::ImproperSymbol(sign, _),
        )
        | UnknownOperator(sign)
        | Reserved(sign)
        | ForbiddenVariable(sign)
            if !sign.is_empty() =>
        {
            phrase!(
                "fault-script-stray-sign",
                "`{sign}` cannot stand here",
                sign = excerpt(sign)
            )
        }
        DuplicatedProperty(name)
        | DuplicatedVariable(name)
        | FnDuplicatedDefinition(name, _)
        | FnDuplicatedParam(_, name) => {
            phrase!("fault-script-twice", "`{name}` is given twice", name = name)
        }
        PropertyExpected | VariableExpected | FnMissingName => {
            phrase!("fault-script-name-needed", "a name is needed here")
        }
        AssignmentToConstant(name) => constant(name),
        ExprTooDeep => Mistake::TooDeep.text(),
        LiteralTooLarge(..) | BadInput(LexError::StringTooLong(_)) => too_long(),
        _ => Mistake::Other.text(),
    }
}

/// The innermost error, at the innermost line that is known.
pub fn failed(error: &EvalAltResult) -> Error {
    fn line(error: &EvalAltResult) -> Option<usize> {
        let inner = match error {
            EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => line(inner),
            _ => None,
        };
        inner.or(error.position().line())
    }
    fault(line(error), reason(error.unwrap_inner()))
}

fn reason(error: &EvalAltResult) -> Text {
    use EvalAltResult::*;
    match error {
        ErrorTooManyOperations(_) => phrase!(
            "fault-script-endless",
            "the script did not finish in {limit} steps; is a loop endless?",
            limit = MAX_OPERATIONS
        ),
        ErrorTerminated(..) => phrase!(
            "fault-script-memory",
            "the script used more than {limit} MB of memory",
            limit = MAX_HEAP_MB as i64
        ),
        ErrorDataTooLarge(..) | ErrorTooManyVariables(_) => too_long(),
        ErrorStackOverflow(_) => phrase!(
            "fault-script-too-deep",
            "the script's functions call each other too deeply"
        ),
        ErrorModuleNotFound(..) | ErrorTooManyModules(_) => {
            phrase!("fault-script-import", "a script cannot use `import`")
        }
        ErrorParsing(mistake, _) => syntax(mistake),
        ErrorVariableNotFound(name, _) => phrase!(
            "fault-script-unknown-name",
            "nothing is called `{name}` here; check its spelling",
            name = name
        ),
        ErrorFunctionNotFound(call, _) => no_function(call),
        ErrorPropertyNotFound(key, _) => missing_key(key, None),
        ErrorDotExpr(message, _) => match message.split('\'').nth(1) {
            Some(key) => missing_key(key, None),
            None => misused(),
        },
        ErrorMismatchDataType(wanted, given, _) | ErrorMismatchOutputType(wanted, given, _) => {
            value::mismatch(kind(wanted).text(), kind(given).text())
        }
        ErrorIndexingType(..) | ErrorFor(_) => {
            phrase!("fault-script-list-needed", "a list is needed here")
        }
        ErrorArrayBounds(length, index, _) | ErrorStringBounds(length, index, _) => {
            phrase!(
                "fault-script-no-item",
                "there is no item {index}: the length is {length}, and counting starts at 0",
                index = index.to_string(),
                length = *length
            )
        }
        ErrorAssignmentToConstant(name, _) => constant(name),
        ErrorArithmetic(message, _) => arithmetic(message),
        ErrorRuntime(value, _) => thrown(&value.to_string()),
        _ => misused(),
    }
}

/// What one of our functions threw, or else the script itself.
fn thrown(words: &str) -> Text {
    match words {
        NO_SLEEP => phrase!("fault-script-sleep", "a script cannot use `sleep`"),
        NOTHING_TO_PICK => phrase!("fault-script-pick", "`pick` was given an empty list"),
        _ if let Some(call) = words.strip_suffix(LARGER_FIRST) => phrase!(
            "fault-script-rand",
            "in `{call}` the first number is the larger",
            call = excerpt(call)
        ),
        _ => phrase!(
            "fault-script-thrown",
            "the script stopped, saying “{words}”",
            words = excerpt(words)
        ),
    }
}

/// Whether an empty value was used as something more, as happens some time after a misspelt key.
pub fn is_of_empty_value(error: &EvalAltResult) -> bool {
    use EvalAltResult::*;
    match error.unwrap_inner() {
        ErrorFunctionNotFound(call, _) => signature(call).1.any(|kind| kind == Kind::Nothing),
        ErrorMismatchDataType(_, given, _) | ErrorMismatchOutputType(_, given, _) => {
            kind(given) == Kind::Nothing
        }
        ErrorDotExpr(message, _) | ErrorIndexingType(message, _) => message.contains("()"),
        _ => false,
    }
}

/// Whether `for` was given something other than a list. Rhai does not say what.
pub fn is_of_loop(error: &EvalAltResult) -> bool {
    matches!(error.unwrap_inner(), EvalAltResult::ErrorFor(_))
}

/// `cause`, and the key missing on another `line` that may lie behind it.
pub fn with_hint(cause: Text, line: usize, key: &str, meant: Option<&str>) -> Text {
    phrase!(
        "fault-script-hint",
        "{cause} (see also line {line}: {hint})",
        cause = cause,
        line = line.to_string(),
        hint = missing_key(key, meant)
    )
}

/// A key is read that is not there, with the one that was probably `meant`.
pub fn missing_key(key: &str, meant: Option<&str>) -> Text {
    match meant {
        Some(meant) => phrase!(
            "fault-script-misspelt-key",
            "there is no key `{key}` here; was `{meant}` meant?",
            key = key,
            meant = meant
        ),
        None => phrase!(
            "fault-script-no-key",
            "there is no key `{key}` here",
            key = key
        ),
    }
}

/// The name and the kinds of value in a call that Rhai writes as `+ ((), i64)`.
fn signature(call: &str) -> (&str, impl Iterator<Item = Kind>) {
    let (name, values) = call.split_once(" (").unwrap_or((call, ""));
    let values = values.strip_suffix(')').unwrap_or(values).split(", ");
    (name, values.filter(|value| !value.is_empty()).map(kind))
}

fn no_function(call: &str) -> Text {
    let (name, kinds) = signature(call);
    let join = |list, next| phrase!("fault-and", "{list} and {next}", list = list, next = next);
    let is_sign = !name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    match kinds.take(LISTED).map(Kind::text).reduce(join) {
        Some(kinds) if is_sign => phrase!(
            "fault-script-sign-misused",
            "`{name}` cannot be used with {kinds}",
            name = name,
            kinds = kinds
        ),
        Some(kinds) => phrase!(
            "fault-script-function-misused",
            "there is no function `{name}` that takes {kinds}",
            name = name,
            kinds = kinds
        ),
        None => phrase!(
            "fault-script-no-function",
            "there is no function `{name}`",
            name = name
        ),
    }
}

/// The kind of value that Rhai calls `name`.
pub fn kind(name: &str) -> Kind {
    match name {
        "()" => Kind::Nothing,
        "bool" => Kind::Flag,
        "i64" | "integer" => Kind::Whole,
        "f64" => Kind::Number,
        "array" => Kind::List,
        "map" => Kind::Keys,
        "Fn" => Kind::Function,
        _ if name == "char" || name.to_lowercase().contains("string") => Kind::Text,
        _ => Kind::Other,
    }
}

fn arithmetic(message: &str) -> Text {
    if message.contains("by zero") {
        phrase!("fault-script-zero", "a number is divided by zero")
    } else if message.contains("overflow") {
        value::too_large()
    } else {
        phrase!("fault-script-no-result", "this calculation has no result")
    }
}

fn constant(name: &str) -> Text {
    phrase!(
        "fault-script-constant",
        "`{name}` cannot be changed",
        name = name
    )
}

fn too_long() -> Text {
    phrase!(
        "fault-script-too-long",
        "the script used too much memory: a text or a list is too long"
    )
}

fn misused() -> Text {
    phrase!("fault-script-misused", "this step cannot be carried out")
}
