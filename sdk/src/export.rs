//! Puts a game behind the frozen table of functions, and exports that.

use crate::runtime::{Runtime, guarded};
use crate::{Game, Host};
use abi_stable::library::RootModuleResult;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::std_types::{RSlice, RVec};
use parlour_protocol::wire::abi::{Callback, Module};
use parlour_protocol::wire::{
    Answer, Ask, Capabilities, Description, Reply, Request, decode, encode,
};
use std::sync::{Arc, Mutex, PoisonError};

type Instance = Box<dyn FnMut(Request) -> Reply + Send>;

/// A handle is an index here, so a wrong one is an error and not a wild pointer.
static INSTANCES: Mutex<Vec<Option<Instance>>> = Mutex::new(Vec::new());

fn instances() -> std::sync::MutexGuard<'static, Vec<Option<Instance>>> {
    INSTANCES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A game that uses nothing newer still runs in the first Parlour.
fn needed_protocol(manifest: &crate::Manifest) -> u32 {
    let names_kinds = manifest.options.iter().any(|it| !it.kinds.is_empty());
    if names_kinds { 2 } else { 1 }
}

/// The description of `G`.
pub fn description<G: Game>() -> Description {
    let about = Description {
        protocol: 1,
        sdk: env!("CARGO_PKG_VERSION").into(),
        capabilities: Capabilities::ALL,
        ..Description::default()
    };
    match guarded(|| Ok(G::manifest())) {
        Ok(mut manifest) => Description {
            protocol: needed_protocol(&manifest),
            files: std::mem::take(&mut manifest.files),
            manifest,
            ..about
        },
        Err(error) => Description {
            failure: Some(error.into()),
            ..about
        },
    }
}

extern "C" fn describe<G: Game>() -> RVec<u8> {
    encode(&description::<G>()).unwrap_or_default().into()
}

extern "C" fn create<G: Game>(callback: Callback) -> u64 {
    let mut runtime = Runtime::<G>::new(host_behind(callback));
    let mut instances = instances();
    instances.push(Some(Box::new(move |request| runtime.call(request))));
    instances.len() as u64 - 1
}

fn host_behind(callback: Callback) -> Host {
    Host::new(Arc::new(move |ask: Ask| {
        let answer = encode(&ask).and_then(|ask| decode(&(callback.0)(ask.as_slice().into())));
        answer.unwrap_or_else(|cause| Answer {
            error: Some(cause.into()),
            ..Answer::default()
        })
    }))
}

extern "C" fn call(handle: u64, request: RSlice<'_, u8>) -> RVec<u8> {
    let request = decode(&request).unwrap_or(Request::Unknown);
    match instances().get_mut(handle as usize) {
        Some(Some(instance)) => encode(&instance(request)).unwrap_or_default().into(),
        _ => RVec::new(),
    }
}

extern "C" fn destroy(handle: u64) {
    let instance = instances().get_mut(handle as usize).and_then(Option::take);
    let _ = guarded(|| {
        drop(instance);
        Ok(())
    });
}

/// The loader that `export_game!` puts in a library's header.
pub extern "C" fn load<G: Game>() -> RootModuleResult {
    abi_stable::library::__call_root_module_loader(|| {
        Module {
            describe: describe::<G>,
            create: create::<G>,
            call,
            destroy,
        }
        .leak_into_prefix()
    })
}

/// Makes the crate a Parlour plugin that plays this [`Game`](crate::Game). Use it once, in a `cdylib`.
#[macro_export]
macro_rules! export_game {
    ($game:ty) => {
        const _: () = {
            // This is what `#[abi_stable::export_root_module]` writes, spelt out so that a game
            // need not depend on that crate.
            #[unsafe(export_name = "_1as_0lib_1header_0root_bmodule_bloader")]
            // SAFETY: `load` returns a `ModuleRef`, the type named here.
            static HEADER: $crate::wire::abi::LibHeader = unsafe {
                $crate::wire::abi::LibHeader::from_constructor::<$crate::wire::abi::ModuleRef>(
                    $crate::wire::abi::load::<$game>,
                    $crate::wire::abi::CheckTypeLayout::Yes,
                )
            };
        };
    };
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_exported_name_is_the_one_that_abi_stable_looks_for() {
        assert_eq!(
            abi_stable::library::ROOT_MODULE_LOADER_NAME,
            "_1as_0lib_1header_0root_bmodule_bloader"
        );
    }
}
