//! A runner with a plugin: passes the host's requests in, and serves the plugin its content.

use super::host::tell_host;
use super::load::load;
use super::supplier::Supplier;
use super::supplies::Supplies;
use crate::Reason;
use crate::channel::FromRunner;
use crate::launch::Assignment;
use abi_stable::std_types::{RSlice, RVec};
use parlour_content::{Layers, Translations};
use parlour_protocol::wire::abi::{Callback, ModuleRef};
use parlour_protocol::wire::{Ask, FailureKind, Reply, Request, decode, encode};
use serde_bytes::Bytes;
use std::ffi::OsString;
use std::sync::OnceLock;

/// What answers a game's asks.
enum Source {
    Here(Box<Supplies>),
    Supplier(Supplier),
}

/// The callback has no argument to find it by.
static SOURCE: OnceLock<Source> = OnceLock::new();

/// Says where a confined game's content comes from.
pub fn supply_from(supplier: Supplier) {
    SOURCE.get_or_init(|| Source::Supplier(supplier));
}

extern "C" fn callback(ask: RSlice<'_, u8>) -> RVec<u8> {
    let ask = decode(&ask).unwrap_or(Ask::Unknown);
    match SOURCE.get() {
        Some(Source::Here(supplies)) => supplies.answer(ask).into(),
        Some(Source::Supplier(supplier)) => supplier.answer(&ask).into(),
        None => RVec::new(),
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
    SOURCE.get_or_init(|| Source::Here(Supplies::open(assignment).into()));
    let module = load(&assignment.library)?;
    let layers = assignment.layers();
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
