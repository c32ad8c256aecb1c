//! A counter with a button for each way in which a game can go wrong.
#![allow(unsafe_code)]

use parlour_sdk::prelude::*;
use std::hint::black_box;

const BUTTONS: [&str; 18] = [
    "add",
    "print",
    "script",
    "panic",
    "abort",
    "segfault",
    "overflow",
    "exit",
    "loop",
    "memory",
    "think-forever",
    "think-panic",
    "nan",
    "million",
    "deep",
    "huge",
    "missing-picture",
    "duplicate-ids",
];

/// The game. `ABORTS` only changes its id, for the library that is built with `panic=abort`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Faulty<const ABORTS: bool> {
    count: i64,
}

#[derive(Serialize)]
struct Args {
    count: i64,
}

/// What `think` does. It is no part of the state, so a new runner has forgotten it.
static THOUGHT: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());

unsafe extern "C" {
    fn puts(text: *const std::ffi::c_char) -> std::ffi::c_int;
    fn fflush(stream: *mut std::ffi::c_void) -> std::ffi::c_int;
}

#[allow(unconditional_recursion)]
fn overflow(depth: u64) -> u64 {
    black_box([depth; 512])[0] + overflow(black_box(depth + 1)) / black_box(2)
}

fn spin() -> ! {
    loop {
        black_box(());
    }
}

impl<const ABORTS: bool> Game for Faulty<ABORTS> {
    type Action = i64;
    /// The last button that was pressed.
    type Ui = String;

    fn manifest() -> Manifest {
        Manifest::new(if ABORTS { "aborting" } else { "faulty" }, "0.1.0")
            .content(&[("step.rhai", b"fn step(args) { 10 }")])
            .hints()
    }

    fn start(_: &Setup, _: &Host) -> Result<Self> {
        Ok(Self { count: 0 })
    }

    fn input(&self, pressed: &mut String, event: &Event, cx: &mut Context) -> Result<Option<i64>> {
        let Some(id) = event.clicked() else {
            return Ok(None);
        };
        *pressed = id.into();
        match id {
            "add" => return Ok(Some(1)),
            "print" => {
                // SAFETY: the text ends in a zero, and a null stream means every stream.
                unsafe {
                    puts(c"chatter from C".as_ptr());
                    fflush(std::ptr::null_mut());
                }
                (0..20_000).for_each(|line| println!("chatter on line {line}"));
                return Ok(Some(1));
            }
            "script" => {
                return cx
                    .host
                    .script("step", "step", &Args { count: self.count }, 0)
                    .map(Some);
            }
            "panic" => panic!("the counter is out of beads"),
            "abort" => std::process::abort(),
            // SAFETY: there is none. The first page is never mapped, and the crash is the point.
            "segfault" => unsafe { black_box(8 as *mut u8).write_volatile(1) },
            "overflow" => _ = black_box(overflow(0)),
            "exit" => std::process::exit(0),
            "loop" => spin(),
            "memory" => loop {
                std::mem::forget(black_box(Vec::<u8>::with_capacity(256 << 20)));
            },
            _ => *THOUGHT.lock().unwrap() = id.into(),
        }
        Ok(None)
    }

    fn apply(&mut self, amount: i64) -> Change {
        self.count += amount;
        Change::Step
    }

    fn think(&self, _: &Thinking) -> Result<Option<i64>> {
        let thought = THOUGHT.lock().unwrap().clone();
        match thought.as_str() {
            "think-forever" => spin(),
            "think-panic" => panic!("lost in thought"),
            _ => Ok(None),
        }
    }

    fn budget(&self, _: Purpose) -> Duration {
        Duration::from_millis(50)
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn view(&self, pressed: &String, _: &View) -> Scene {
        let extra = match pressed.as_str() {
            "nan" => Node::rect().size(f32::NAN, f32::NAN),
            "million" => Node::stack().children((0..1_000_000).map(|_| Node::rect())),
            "deep" => (0..10_000).fold(Node::rect(), |inner, _| Node::stack().child(inner)),
            "huge" => Node::text("x".repeat(20 << 20)),
            "missing-picture" => {
                Node::image(&Picture::new("0".repeat(32), 10, 10)).size(40.0, 40.0)
            }
            "duplicate-ids" => Node::row()
                .children(["twin", "twin", "undo"].map(|id| Node::button(id, "Impostor"))),
            _ => Node::rect(),
        };
        let buttons = Node::row()
            .wrap()
            .gap(8.0)
            .children(BUTTONS.map(|id| Node::button(id, id)));
        Scene::new(Node::column().padding(16.0).child(buttons).child(extra)).status(Node::stat(
            "count",
            "Count",
            self.count.to_string(),
        ))
    }

    fn tool(
        args: &[String],
        _: &Host,
        input: &mut dyn std::io::BufRead,
        output: &mut dyn std::io::Write,
    ) -> Result<()> {
        match args.first().map(String::as_str) {
            Some("echo") => std::io::copy(input, output).map(drop).map_err(Error::from),
            Some("refuse") => Err("not today".into()),
            Some("abort") => std::process::abort(),
            _ => Err(Error::usage("echo, refuse or abort")),
        }
    }
}
