//! The trial of a script. A sample that has been stored must keep its value.

use super::{Sample, sample, with};
use parlour_sdk::wire::{Reply, Request, ScriptCall};

pub fn samples() -> Vec<Sample> {
    let call = with(|it: &mut ScriptCall| {
        it.function = "score".into();
        it.args = vec![0x80].into();
        it.seed = 7;
    });
    let name = "score".into();
    vec![
        sample("request-try-script", Request::TryScript { name }),
        sample("default-script-call", ScriptCall::default()),
        sample(
            "reply-with-script-calls",
            with(|it: &mut Reply| it.script_calls = vec![call]),
        ),
    ]
}
