//! What a runner sends its host. Both ends are the same program, so this may change freely.

use crate::Reason;
use parlour_content::RuleUse;
use parlour_protocol::wire::Problem;
use serde::{Deserialize, Serialize};
use serde_bytes::Bytes;
use std::time::Duration;

/// Room for the envelope around a plugin's own bytes.
pub const ENVELOPE: usize = 64;

#[derive(Debug, Serialize, Deserialize)]
pub enum FromRunner<'a> {
    /// The plugin's encoded reply or description.
    Reply(#[serde(borrow)] &'a Bytes),
    Wake,
    Problem(Problem),
    Rule(RuleUse),
    /// This much time went on reading content, which is not the plugin's fault.
    Waited(Duration),
    /// The library would not load.
    Refused(Reason),
    /// The game's script made this slip, and the runner is about to end.
    Slipped(parlour_protocol::Text),
}
