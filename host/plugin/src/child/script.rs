//! Puts a script game behind the same table of functions as a library, so the rest of a runner
//! cannot tell them apart.

use super::host::tell_host;
use crate::Reason;
use crate::channel::FromRunner;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::std_types::{RSlice, RVec};
use parlour_platform::process::exit_now;
use parlour_protocol::wire::abi::{Callback, Module, ModuleRef};
use parlour_protocol::wire::{Answer, Ask, Request, decode, encode};
use parlour_script::{Instance, Program};
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

/// A runner serves one game, and the table's functions have no argument to find it by.
static PROGRAM: OnceLock<Arc<Program>> = OnceLock::new();
static INSTANCE: Mutex<Option<Instance>> = Mutex::new(None);

pub fn load(path: &Path) -> Result<ModuleRef, Reason> {
    let program = Program::open(path)?;
    PROGRAM.get_or_init(|| program);
    let module = Module {
        describe,
        create,
        call,
        destroy,
    };
    Ok(module.leak_into_prefix())
}

extern "C" fn describe() -> RVec<u8> {
    let description = PROGRAM.get().map(|program| program.description());
    encode(&description).unwrap_or_default().into()
}

extern "C" fn create(callback: Callback) -> u64 {
    let answer = move |ask: Ask| {
        let answer = encode(&ask).and_then(|ask| decode(&(callback.0)(ask.as_slice().into())));
        answer.unwrap_or_else(|cause| Answer {
            error: Some(cause.into()),
            ..Answer::default()
        })
    };
    let program = PROGRAM.get().cloned();
    *crate::lock(&INSTANCE) = program.map(|program| Instance::new(program, answer));
    0
}

extern "C" fn call(_: u64, request: RSlice<'_, u8>) -> RVec<u8> {
    let request = decode(&request).unwrap_or(Request::Unknown);
    match crate::lock(&INSTANCE).as_mut().map(|it| it.call(request)) {
        Some(Ok(reply)) => encode(&reply).unwrap_or_default().into(),
        Some(Err(slip)) => {
            // For the log, where its author looks.
            eprintln!("{slip}");
            tell_host(&FromRunner::Slipped(slip));
            exit_now(1)
        }
        None => RVec::new(),
    }
}

extern "C" fn destroy(_: u64) {
    crate::lock(&INSTANCE).take();
}
