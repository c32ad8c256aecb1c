//! One instance of a script game, which answers the protocol's requests.

use crate::program::Program;
use crate::state::State;
use parlour_protocol::Text;
use parlour_protocol::wire::{Answer, Ask, Reply, Request};
use parlour_sdk::Host;
use parlour_sdk::wire::Runtime;
use std::sync::Arc;

/// A script game behind the protocol.
pub struct Instance {
    program: Arc<Program>,
    runtime: Runtime<State>,
}

impl Instance {
    /// An instance that gets its content from `answer`. A program serves one at a time.
    pub fn new(
        program: Arc<Program>,
        answer: impl Fn(Ask) -> Answer + Send + Sync + 'static,
    ) -> Self {
        Self {
            program,
            runtime: Runtime::new(Host::new(Arc::new(answer))),
        }
    }

    /// The reply, or the script's slip with its file and line. After a slip the program is of no more use.
    pub fn call(&mut self, request: Request) -> Result<Reply, Text> {
        self.program.make_current();
        match request.undirected() {
            Request::Start { .. } => self.program.set_now(0),
            Request::Load { now, .. }
            | Request::Show { now, .. }
            | Request::Input { now, .. }
            | Request::Hint { now }
            | Request::Poll { now }
            | Request::Think { now, .. } => self.program.set_now(*now),
            _ => {}
        }
        let reply = self.runtime.call(request);
        self.program.slipped().cloned().map_or(Ok(reply), Err)
    }
}
