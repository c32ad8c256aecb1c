//! The kinds of runner, and the command that starts each.

use parlour_platform::process::this_program;
use std::process::Command;

/// After the library, it has a runner describe that under confinement.
pub(crate) const CONFINED: &str = "confined";

/// What a runner is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Describe,
    Game,
    Tool,
    Decoder,
    Supplier,
}

impl Mode {
    pub const ALL: [Self; 5] = [
        Self::Describe,
        Self::Game,
        Self::Tool,
        Self::Decoder,
        Self::Supplier,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Describe => "describe",
            Self::Game => "game",
            Self::Tool => "tool",
            Self::Decoder => "decoder",
            Self::Supplier => "supplier",
        }
    }

    /// `parlour runner <mode> <parent>`.
    pub fn command(self) -> Command {
        let mut command = Command::new(this_program().unwrap_or_else(|_| "parlour".into()));
        command.args(["runner", self.name(), &std::process::id().to_string()]);
        // No game has any business with the teacher's PIN.
        command.env_remove("PARLOUR_PIN");
        command
    }
}
