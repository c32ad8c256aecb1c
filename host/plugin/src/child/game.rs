//! A runner with a plugin: passes the host's requests in, and serves the plugin its content.

use super::host::{TO_HOST, tell_host};
use super::load::load;
use super::upkeep::{Upkeep, mend_library};
use crate::channel::FromRunner;
use crate::launch::{Assignment, own_layers};
use crate::log::{Log, Place};
use crate::{Reason, decoders};
use abi_stable::std_types::{RSlice, RVec};
use parlour_content::{Content, Layers, Notice, Service, Translations};
use parlour_protocol::wire::abi::{Callback, ModuleRef};
use parlour_protocol::wire::{Ask, FailureKind, Reply, Request, decode, encode};
use serde_bytes::Bytes;
use std::cell::Cell;
use std::ffi::OsString;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// The callback has no argument to find it by.
static SERVICE: OnceLock<(Service, Upkeep)> = OnceLock::new();

thread_local! {
    /// Since when this thread has waited for content without the watchdog being told.
    static WAITING_SINCE: Cell<Option<Instant>> = const { Cell::new(None) };
}

extern "C" fn callback(ask: RSlice<'_, u8>) -> RVec<u8> {
    WAITING_SINCE.set(Some(Instant::now()));
    let ask = decode(&ask).unwrap_or(Ask::Unknown);
    let answer = SERVICE.get().map(|(service, upkeep)| {
        upkeep.prepare_for(&ask);
        service.answer(ask)
    });
    encode(&answer.unwrap_or_default())
        .unwrap_or_default()
        .into()
}

/// Short waits are not excused, or an endless loop of them would be.
fn excuse_long_wait() {
    const LONG: Duration = Duration::from_millis(100);
    if let Some(waited) = WAITING_SINCE
        .get()
        .map(|since| since.elapsed())
        .filter(|waited| *waited >= LONG)
    {
        WAITING_SINCE.set(Some(Instant::now()));
        tell_host(&FromRunner::Waited(waited));
    }
}

fn notify(notice: Notice) {
    match notice {
        Notice::Problem(problem) if TO_HOST.get().is_none() => eprintln!("{problem}"),
        Notice::Problem(problem) => tell_host(&FromRunner::Problem(problem)),
        Notice::Rule(used) => tell_host(&FromRunner::Rule(used)),
        Notice::Wake => tell_host(&FromRunner::Wake),
    }
}

struct Instance {
    module: ModuleRef,
    handle: u64,
    layers: Layers,
}

impl Instance {
    fn call(&self, request: &[u8]) -> RVec<u8> {
        self.module.call()(self.handle, request.into())
    }
}

fn open(assignment: &Assignment) -> Result<Instance, Reason> {
    mend_library(assignment);
    let module = load(&assignment.library)?;
    // Echoed, so that a script's `print` lands in the game's log.
    let decoder = decoders::pool(
        Log {
            place: Place::Nowhere,
            echo: true,
        },
        excuse_long_wait,
    );
    decoder.set_language(&assignment.language);
    let mut content = Content::new(&assignment.folders, &assignment.bundled_content, decoder);
    let layers = content.layers.with_plugin(assignment.carried.clone());
    let layers = own_layers(layers, &assignment.game, assignment.original.is_none());
    content.layers = layers.clone();
    let service = Service::new(content, &assignment.game, notify);
    let service = service.with_supply(assignment.supply.clone());
    SERVICE.get_or_init(|| (service, Upkeep::new(assignment, module)));
    Ok(Instance {
        module,
        handle: module.create()(Callback(callback)),
        layers,
    })
}

pub fn serve(assignment: &Assignment, requests: impl Iterator<Item = Vec<u8>>) {
    match open(assignment) {
        Ok(game) => requests
            .for_each(|request| tell_host(&FromRunner::Reply(Bytes::new(&game.call(&request))))),
        Err(reason) => tell_host(&FromRunner::Refused(reason)),
    }
}

/// Gives the exit status.
pub fn tool(assignment: &Assignment, args: &[OsString]) -> i32 {
    let args = args
        .iter()
        .map(|arg| arg.to_string_lossy().into_owned())
        .collect();
    let run = || -> Result<_, String> {
        let game = open(assignment).map_err(|reason| reason.to_string())?;
        let reply: Reply = encode(&Request::Tool { args })
            .and_then(|request| decode(&game.call(&request)))
            .map_err(|error| format!("the game {}", crate::Death::unreadable(error)))?;
        Ok(reply.failure.map(|failure| {
            let words = Translations::new(&game.layers, "en")
                .for_game(&assignment.game, &game.layers)
                .text(&parlour_content::failure_text(&failure.text));
            (
                if failure.kind == FailureKind::Usage {
                    2
                } else {
                    1
                },
                words,
            )
        }))
    };
    let Some((status, words)) = run().unwrap_or_else(|words| Some((1, words))) else {
        return 0;
    };
    eprintln!("{words}");
    status
}
