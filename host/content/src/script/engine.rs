//! Rhai, with limits. A script can compute and nothing else: no files, no clock, no waiting.

use super::dice::{Dice, Luck, Roll};
use parlour_platform::{thread_heap_bytes, with_heap_limit};
use rhai::module_resolvers::DummyModuleResolver;
use rhai::{
    AST, Array, Dynamic, Engine, EvalAltResult, FLOAT, INT, NativeCallContext, ParseError, Scope,
};
use std::cell::{Cell, RefCell};
use std::sync::LazyLock;

pub const MAX_OPERATIONS: u64 = 1_000_000;
pub const MAX_HEAP_MB: isize = 32;
pub const MAX_DEPTH: usize = 64;
const MAX_TEXT: usize = 64 << 10;
const MAX_ITEMS: usize = 20_000;
const MAX_PRINTS: u32 = 100;

// What our own functions throw. A script can catch and compare it, so it never changes.
pub const NO_SLEEP: &str = "a script cannot sleep";
pub const NOTHING_TO_PICK: &str = "pick: the array is empty";
/// Follows the call, as in `rand(2, 1)`.
pub const LARGER_FIRST: &str = ": the first number is the larger";

static ENGINE: LazyLock<Engine> = LazyLock::new(engine);

/// Stops at a key that a map lacks, where the usual engine goes on with an empty value.
static STRICT: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = engine();
    engine
        .set_fail_on_invalid_map_property(true)
        .on_print(|_| {})
        .on_debug(|_, _, _| {});
    engine
});

// The engine is shared, so what belongs to one call is kept with the thread that makes it.
thread_local! {
    static DICE: RefCell<Dice> = RefCell::new(Dice::new(0, Luck::Seeded));
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    static HEAP_AT_START: Cell<isize> = const { Cell::new(0) };
    static PRINTS: Cell<u32> = const { Cell::new(0) };
}

pub fn compile(source: &str) -> Result<AST, ParseError> {
    ENGINE.compile(source)
}

/// A function of a script with its argument. The same call gives the same result.
pub struct Call<'a> {
    pub tree: &'a AST,
    pub function: &'a str,
    pub args: &'a serde_json::Value,
    pub seed: u64,
    pub luck: Luck,
}

/// The rolls that this thread's last call made, if it was [watched](Luck::Watched).
pub fn last_rolls() -> Vec<Roll> {
    DICE.with_borrow(|dice| dice.rolls().to_vec())
}

/// How many operations this thread's last call took.
pub fn last_operations() -> u64 {
    OPERATIONS.get()
}

impl Call<'_> {
    pub fn run(&self) -> Outcome<Dynamic> {
        self.run_on(&ENGINE)
    }

    /// The first key that the call reads from a map which lacks it, and the line where it does.
    pub fn first_missing_key(&self) -> Option<(String, Option<usize>)> {
        match self.run_on(&STRICT).err()?.unwrap_inner() {
            EvalAltResult::ErrorPropertyNotFound(key, place) => Some((key.clone(), place.line())),
            _ => None,
        }
    }

    fn run_on(&self, engine: &Engine) -> Outcome<Dynamic> {
        let args = rhai::serde::to_dynamic(self.args)?;
        DICE.set(Dice::new(self.seed, self.luck));
        // A trial makes hundreds of calls, and what they print would fill the log.
        PRINTS.set(match self.luck {
            Luck::Seeded => 0,
            _ => MAX_PRINTS,
        });
        HEAP_AT_START.set(thread_heap_bytes());
        // One built-in call can ask for gigabytes before the next step is counted.
        let call = || engine.call_fn(&mut Scope::new(), self.tree, self.function, (args,));
        with_heap_limit(8 * (MAX_HEAP_MB << 20), call)
    }
}

type Outcome<T> = Result<T, Box<EvalAltResult>>;

fn engine() -> Engine {
    let mut engine = Engine::new();
    engine
        .set_module_resolver(DummyModuleResolver)
        .set_max_operations(MAX_OPERATIONS)
        .set_max_call_levels(MAX_DEPTH)
        .set_max_expr_depths(MAX_DEPTH, MAX_DEPTH)
        .set_max_string_size(MAX_TEXT)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS)
        .disable_symbol("eval")
        .on_progress(|operations| {
            OPERATIONS.set(operations);
            (thread_heap_bytes() - HEAP_AT_START.get() > (MAX_HEAP_MB << 20))
                .then_some(Dynamic::UNIT)
        })
        .on_print(log)
        .on_debug(|text, _, _| log(text));

    // A registered function hides the built-in one. `timestamp` is left out by a crate feature.
    engine.register_fn("sleep", |_: INT| Outcome::<()>::Err(NO_SLEEP.into()));
    engine.register_fn("sleep", |_: FLOAT| Outcome::<()>::Err(NO_SLEEP.into()));

    // Volatile, or the optimiser may draw once while compiling.
    let random = |name| rhai::FuncRegistration::new(name).with_volatility(true);
    random("rand").register_into_engine(&mut engine, |call: NativeCallContext| {
        DICE.with_borrow_mut(|dice| dice.fraction(call.call_position()))
    });
    let whole = |call: NativeCallContext, low: INT, high: INT| -> Outcome<INT> {
        if low > high {
            return Err(format!("rand({low}, {high}){LARGER_FIRST}").into());
        }
        Ok(DICE.with_borrow_mut(|dice| dice.whole(call.call_position(), low, high)))
    };
    random("rand").register_into_engine(&mut engine, whole);
    let pick = |call: NativeCallContext, items: Array| -> Outcome<Dynamic> {
        DICE.with_borrow_mut(|dice| dice.pick(call.call_position(), &items).cloned())
            .ok_or_else(|| NOTHING_TO_PICK.into())
    };
    random("pick").register_into_engine(&mut engine, pick);
    random("shuffled").register_into_engine(&mut engine, |mut items: Array| {
        DICE.with_borrow_mut(|dice| dice.shuffle(&mut items));
        items
    });
    engine
}

fn log(text: &str) {
    if PRINTS.replace(PRINTS.get() + 1) < MAX_PRINTS {
        eprintln!("{text}");
    }
}
