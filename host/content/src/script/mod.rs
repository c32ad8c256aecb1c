//! Calls the functions of Rhai scripts, with plain data in and out.

mod dice;
mod engine;
pub mod faults;
mod trial;

pub use trial::{Finding, Sample};

use crate::layers::TEXT_LIMIT;
use dice::Luck;
use engine::{Call, MAX_DEPTH};
use faults::fault;
use parlour_import::{Error, text};
use parlour_platform::FileId;
use parlour_protocol::phrase;
use parlour_protocol::wording::kind::Kind;
use rhai::{AST, Array, Dynamic, EvalAltResult, Map};
use serde_json::Value;
use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

thread_local! {
    static COMPILED: RefCell<HashMap<PathBuf, (FileId, Script)>> = RefCell::default();
}

struct Script {
    tree: AST,
    source: String,
}

/// Calls `function` of the script at `path` with one argument. The same seed gives the same result.
pub(crate) fn call(path: &Path, function: &str, args: &Value, seed: u64) -> Result<Value, Error> {
    COMPILED.with_borrow_mut(|compiled| {
        let id = FileId::of(path)?;
        if compiled.get(path).is_none_or(|(known, _)| *known != id) {
            compiled.insert(
                path.to_owned(),
                (id, compile(&text::read(path, TEXT_LIMIT)?)?),
            );
        }
        run(&compiled[path].1, function, args, seed, Luck::Seeded)
    })
}

/// Tries the script at `path` on `samples`. `check` may refuse what a call returns.
pub(crate) fn try_on(
    path: &Path,
    samples: &[Sample],
    check: impl Fn(&Value) -> Result<(), Error>,
) -> Result<Finding, Error> {
    let script = compile(&text::read(path, TEXT_LIMIT)?)?;
    Ok(trial::trial(samples, |sample, luck| {
        let value = run(&script, &sample.function, &sample.args, sample.seed, luck)?;
        check(&value)
    }))
}

/// The names of the functions that the script at `path` defines, or its first syntax error.
pub(crate) fn functions(path: &Path) -> Result<Vec<String>, Error> {
    let script = compile(&text::read(path, TEXT_LIMIT)?)?;
    // Rhai lists each closure too, under a made-up name.
    let named = script
        .tree
        .iter_functions()
        .filter(|function| !function.name.starts_with("anon$"));
    Ok(named.map(|function| function.name.to_owned()).collect())
}

fn compile(source: &str) -> Result<Script, Error> {
    Ok(Script {
        tree: engine::compile(source).map_err(|error| faults::mistyped(&error, source))?,
        source: source.into(),
    })
}

fn run(
    script: &Script,
    function: &str,
    args: &Value,
    seed: u64,
    luck: Luck,
) -> Result<Value, Error> {
    let tree = &script.tree;
    if !tree
        .iter_functions()
        .any(|found| found.name == function && found.params.len() == 1)
    {
        let reason = phrase!(
            "fault-script-needs",
            "the script needs a function `fn {name}(args)`",
            name = function
        );
        return Err(fault(None, reason));
    }
    let call = Call {
        tree,
        function,
        args,
        seed,
        luck,
    };
    // Rhai drops the position of a broken limit on the way out, so the function's own line stands in.
    let heading = || {
        script
            .source
            .find(&format!("fn {function}("))
            .map(|at| text::line_at(&script.source, at))
    };
    let value = call
        .run()
        .map_err(|error| {
            let failure = faults::failed(&error);
            with_missing_key(script, &call, &error, &failure).unwrap_or(failure)
        })
        .and_then(|value| from_rhai(value, 0));
    value.map_err(|error| Error {
        line: error.line.or_else(heading),
        ..error
    })
}

/// `failure` with the key that may lie behind it. A missing key reads as an empty value, which a
/// script may test for, so one is looked for only after a failure, and blamed only on that line.
fn with_missing_key(
    script: &Script,
    call: &Call,
    error: &EvalAltResult,
    failure: &Error,
) -> Option<Error> {
    const TESTS_FOR_EMPTY: [&str; 5] = ["== ()", "!= ()", "??", "?.", "type_of"];
    let is_of_empty_value = faults::is_of_empty_value(error);
    if !is_of_empty_value && !faults::is_of_loop(error) {
        return None;
    }
    let (key, line) = call.first_missing_key()?;
    let line = line?;
    let written = script.source.lines().nth(line - 1)?;
    if TESTS_FOR_EMPTY.iter().any(|test| written.contains(test)) {
        return None;
    }
    let meant = text::nearest(&key, keys_in(call.args)).filter(|meant| *meant != key);
    if failure.line == Some(line) {
        return Some(fault(failure.line, faults::missing_key(&key, meant)));
    }
    let cause = failure.wording.as_deref()?.clone();
    (is_of_empty_value || meant.is_some())
        .then(|| fault(failure.line, faults::with_hint(cause, line, &key, meant)))
}

fn keys_in(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(keys) => {
            let inner = keys.values().flat_map(keys_in);
            keys.keys().map(String::as_str).chain(inner).collect()
        }
        Value::Array(items) => items.first().map(keys_in).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// `rhai::serde` would follow any depth, and turn what is not finite into nothing.
fn from_rhai(value: Dynamic, depth: usize) -> Result<Value, Error> {
    let refuse = |reason| Err(fault(None, reason));
    let value = value.flatten();
    if depth > MAX_DEPTH {
        refuse(phrase!(
            "fault-script-nested",
            "the script returned something nested too deeply"
        ))
    } else if value.is_unit() {
        Ok(Value::Null)
    } else if let Ok(flag) = value.as_bool() {
        Ok(flag.into())
    } else if let Ok(number) = value.as_int() {
        Ok(number.into())
    } else if let Ok(number) = value.as_float() {
        if number.is_finite() {
            Ok(number.into())
        } else {
            refuse(phrase!(
                "fault-script-not-finite",
                "the script returned a number that is not finite; is something divided by zero?"
            ))
        }
    } else if value.is_string() || value.is_char() {
        Ok(value.to_string().into())
    } else if value.is_array() {
        value
            .cast::<Array>()
            .into_iter()
            .map(|item| from_rhai(item, depth + 1))
            .collect()
    } else if value.is_map() {
        value
            .cast::<Map>()
            .into_iter()
            .map(|(key, item)| Ok((key.to_string(), from_rhai(item, depth + 1)?)))
            .collect()
    } else {
        let kind = if value.is_fnptr() {
            Kind::Function
        } else {
            Kind::Other
        };
        refuse(phrase!(
            "fault-script-not-data",
            "the script returned {kind}, which is not plain data",
            kind = kind.text()
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn go(body: &str, seed: u64) -> Result<Value, Error> {
        let source = format!("// A test.\nfn main(args) {{ {body} }}");
        // As deep a stack as the decoder gives its jobs.
        let thread = std::thread::Builder::new().stack_size(crate::JOB_STACK);
        thread
            .spawn(move || {
                run(
                    &compile(&source)?,
                    "main",
                    &json!({"n": 20}),
                    seed,
                    Luck::Seeded,
                )
            })
            .unwrap()
            .join()
            .unwrap()
    }

    #[test]
    fn data_goes_in_and_comes_out() {
        let result = go(
            "#{ sum: args.n + 1, half: 0.5, list: ['a', \"b\", true, ()] }",
            0,
        );
        assert_eq!(
            result.unwrap(),
            json!({"sum": 21, "half": 0.5, "list": ["a", "b", true, null]})
        );
    }

    #[test]
    fn randomness_follows_the_seed_and_includes_both_ends() {
        let body = "[rand(), rand(1, 2), pick([1, 2, 3]), shuffled([1, 2, 3, 4])]";
        assert_eq!(go(body, 7), go(body, 7));
        assert_ne!(go(body, 7), go(body, 8));
        let rolls = go(
            "let all = []; for i in 0..50 { all.push(rand(1, 2)) } all.sort(); all.dedup(); all",
            1,
        );
        assert_eq!(rolls.unwrap(), json!([1, 2]));
    }

    #[test]
    fn each_misbehaviour_is_stopped_with_its_line_and_cause() {
        for (body, cause) in [
            ("loop {}", "endless"),
            ("loop { try { loop {} } catch {} }", "endless"),
            ("import \"other\" as other; 1", "import"),
            ("sleep(1000)", "sleep"),
            ("sleep(1000.0)", "sleep"),
            ("eval(\"1\")", "eval"),
            ("timestamp()", "timestamp"),
            ("let s = \"x\"; loop { s += s }", "memory"),
            ("let a = [1]; loop { a += a }", "memory"),
            (
                "let f = || 1; loop { let g = f; let a = []; a.pad(999, 1); f = || [g, a]; }",
                "32 MB",
            ),
            ("main(args)", "deeply"),
            ("let x = ;", ";"),
            ("rand(2, 1)", "larger"),
        ] {
            let error = go(body, 0).unwrap_err();
            assert!(error.reason().contains(cause), "{body}: {error}");
            assert_eq!(error.line, Some(2), "{body}");
        }
    }

    #[test]
    fn a_mistake_is_put_in_plain_words() {
        for (body, reason) in [
            ("args.m + 1", "there is no key `m` here"),
            (
                "let x = args.nn; x * 2",
                "there is no key `nn` here; was `n` meant?",
            ),
            ("args.list.size", "there is no key `list` here"),
            (
                "let x = args.m ?? (); x - 1",
                "`-` cannot be used with an empty value and a whole number",
            ),
            (
                "twice(args.n)",
                "there is no function `twice` that takes a whole number",
            ),
            (
                "total",
                "nothing is called `total` here; check its spelling",
            ),
            (
                "if args.n { 1 }",
                "`true` or `false` is needed, not a whole number",
            ),
            (
                "[1, 2][args.n]",
                "there is no item 20: the length is 2, and counting starts at 0",
            ),
            ("1 / (args.n - 20)", "a number is divided by zero"),
            ("let x = 1 x", "`;` is missing here or just before"),
            ("let x = “a”; x", "use straight quotes (\") round text"),
            ("throw \"no luck\"", "the script stopped, saying “no luck”"),
            ("pick([])", "`pick` was given an empty list"),
            (
                "rand(2, 1)",
                "in `rand(2, 1)` the first number is the larger",
            ),
            ("sleep(1)", "a script cannot use `sleep`"),
            ("for i in args.list {}", "there is no key `list` here"),
        ] {
            let error = go(body, 0).unwrap_err();
            assert_eq!(
                (error.reason().as_str(), error.line),
                (reason, Some(2)),
                "{body}"
            );
        }
    }

    #[test]
    fn a_key_missing_on_another_line_is_at_most_a_hint() {
        for (body, line, reason) in [
            (
                "let b = args.bonus;\n if b == () { b = 0 }\n for i in args.n {}",
                4,
                "a list is needed here",
            ),
            (
                "let x = args.nn;\n for i in x {}",
                3,
                "a list is needed here (see also line 2: there is no key `nn` here; was `n` meant?)",
            ),
            (
                "let x = args.bonus;\n x * 2",
                3,
                "`*` cannot be used with an empty value and a whole number \
                 (see also line 2: there is no key `bonus` here)",
            ),
        ] {
            let error = go(body, 0).unwrap_err();
            assert_eq!((error.reason().as_str(), error.line), (reason, Some(line)));
        }
    }

    #[test]
    fn a_script_catches_the_strings_of_release_1() {
        for (call, caught) in [
            ("rand(2, 1)", "rand(2, 1): the first number is the larger"),
            ("pick([])", "pick: the array is empty"),
            ("sleep(1)", "a script cannot sleep"),
            ("sleep(0.5)", "a script cannot sleep"),
        ] {
            let body = format!("try {{ {call}; }} catch (e) {{ return [type_of(e), e]; }}");
            assert_eq!(go(&body, 0), Ok(json!(["string", caught])));
        }
    }

    #[test]
    fn a_script_may_ask_for_a_key_that_is_not_there() {
        assert_eq!(go("if args.m == () { 1 } else { 2 }", 0), Ok(json!(1)));
    }

    #[test]
    fn a_result_must_be_plain_data() {
        assert!(go("|| 1", 0).unwrap_err().reason().contains("plain data"));
        assert!(
            go("let a = []; for i in 0..99 { a = [a] } a", 0)
                .unwrap_err()
                .reason()
                .contains("nested")
        );
    }
}
