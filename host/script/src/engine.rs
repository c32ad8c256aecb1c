//! Rhai for a game: with limits, strict about keys, and with top-level constants visible in functions.

use crate::api;
use crate::slip::{ScriptError, Thrown, throw};
use parlour_platform::{thread_heap_bytes, with_heap_limit};
use parlour_protocol::phrase;
use rhai::module_resolvers::DummyModuleResolver;
use rhai::{AST, Dynamic, Engine, FLOAT, INT, Scope};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

/// For one call. These are part of the API, and may only be raised.
const MAX_STEPS: u64 = 5_000_000;
const MAX_HEAP_MB: isize = 128;
const MAX_DEPTH: usize = 128;

/// For one runner. A search would otherwise fill the log.
const MAX_PRINTS: u32 = 2000;

thread_local! {
    /// Rhai's own count leaves out what closures do.
    static STEPS: Cell<u64> = const { Cell::new(0) };
    static HEAP_AT_START: Cell<isize> = const { Cell::new(0) };
}

#[derive(Clone, Default)]
struct Constants(Arc<RwLock<BTreeMap<String, Dynamic>>>);

impl Constants {
    fn note(&self, scope: &Scope) {
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        for (name, _, value) in scope.iter_raw().filter(|(_, is_constant, _)| *is_constant) {
            known.insert(name.into(), value.flatten_clone());
        }
    }

    fn get(&self, name: &str) -> Option<Dynamic> {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner);
        known.get(name).cloned()
    }
}

/// Runs one call of a script within the limits.
pub(crate) fn limited<T>(call: impl FnOnce() -> T) -> T {
    STEPS.set(0);
    HEAP_AT_START.set(thread_heap_bytes());
    // One built-in call can ask for gigabytes before the next step is counted.
    with_heap_limit(4 * (MAX_HEAP_MB << 20), call)
}

/// An engine with the whole API, and no way to files, clocks or other code.
pub(crate) fn engine() -> Engine {
    let mut engine = Engine::new();
    engine
        .set_module_resolver(DummyModuleResolver)
        .set_fail_on_invalid_map_property(true)
        .set_max_call_levels(MAX_DEPTH)
        .set_max_expr_depths(MAX_DEPTH, MAX_DEPTH)
        .disable_symbol("eval")
        .on_progress(|_| overrun().map(Dynamic::from))
        .on_print(log)
        .on_debug(|text, _, _| log(text));
    engine.register_fn("sleep", |_: INT| sleep());
    engine.register_fn("sleep", |_: FLOAT| sleep());
    api::register(&mut engine);
    engine
}

/// Runs the script's top level, once, and lets every function see the constants that it defines.
#[allow(deprecated, reason = "Rhai marks its volatile hooks so")]
pub(crate) fn define_constants(engine: &mut Engine, tree: &AST) -> Thrown<()> {
    let constants = Constants::default();
    let known = constants.clone();
    engine.on_var(move |name, index, context| {
        let is_local = index > 0 || context.scope().contains(name);
        Ok(if is_local { None } else { known.get(name) })
    });
    // One constant may be worked out by a function that reads an earlier one.
    let known = constants.clone();
    engine.on_def_var(move |is_running, _, context| {
        if is_running && context.call_level() == 0 {
            known.note(context.scope());
        }
        Ok(true)
    });
    let mut scope = Scope::new();
    limited(|| engine.run_ast_with_scope(&mut scope, tree))?;
    constants.note(&scope);
    engine.on_def_var(|_, _, _| Ok(true));
    Ok(())
}

fn overrun() -> Option<ScriptError> {
    if STEPS.replace(STEPS.get() + 1) > MAX_STEPS {
        return Some(ScriptError(phrase!(
            "fault-script-endless",
            "the script did not finish in {limit} steps; is a loop endless?",
            limit = MAX_STEPS
        )));
    }
    (thread_heap_bytes() - HEAP_AT_START.get() > MAX_HEAP_MB << 20).then(|| {
        ScriptError(phrase!(
            "fault-script-memory",
            "the script used more than {limit} MB of memory",
            limit = MAX_HEAP_MB as i64
        ))
    })
}

fn sleep() -> Thrown<()> {
    let cause = phrase!("fault-script-sleep", "a script cannot use `sleep`");
    Err(throw(cause))
}

fn log(text: &str) {
    static PRINTS: AtomicU32 = AtomicU32::new(0);
    if PRINTS.load(Ordering::Relaxed) < MAX_PRINTS {
        PRINTS.fetch_add(1, Ordering::Relaxed);
        eprintln!("{text}");
    }
}
