//! Has a game try one of its scripts, and notes the calls that it makes.

use crate::wire::{Answer, Ask, Reply, ScriptCall};
use crate::{Game, Host, Text};
use std::sync::{Arc, mpsc};

/// A reply with the calls of the script `tried`, and the game's first objection.
pub(super) fn try_script<G: Game>(tried: &str, host: &Host) -> Reply {
    let refusal = |text: Text| Answer {
        error: Some(text),
        ..Answer::default()
    };
    let (note, calls) = mpsc::channel();
    let inner = host.clone();
    let watched = tried.to_owned();
    let answer = move |ask: Ask| {
        if let Ask::Script {
            name,
            function,
            args,
            seed,
            objection,
            ..
        } = &ask
            && *name == watched
        {
            // The layer below must not answer, or the fault would be hidden.
            if let Some(objection) = objection {
                return refusal(Text::clone(objection));
            }
            let _ = note.send(ScriptCall {
                function: function.clone(),
                args: args.clone(),
                seed: *seed,
            });
        }
        let answer = inner.ask(ask);
        answer.unwrap_or_else(|error| refusal(error.text().clone()))
    };
    let result = G::try_script(tried, &Host::new(Arc::new(answer)));
    Reply {
        failure: result.err().map(Into::into),
        script_calls: calls.try_iter().collect(),
        ..Reply::default()
    }
}
