//! What the player is told when the database fails them, with a remedy that fits the cause.

use crate::store_error_text;
use parlour_protocol::{Text, tr};
use parlour_store::{Error, Losses, Trouble};
use std::path::Path;

/// Why the game on screen is not being saved, and how it can be rescued.
pub fn not_saved(error: &Error) -> Text {
    let cause = store_error_text(error);
    match error {
        Error::Busy => tr!("not-saved-yet", cause = cause),
        Error::Full => tr!("not-saved", cause = cause),
        Error::ProfileGone => tr!("not-saved-no-profile", cause = cause),
        _ => tr!("not-saved-rescue", cause = cause),
    }
}

/// Why settings, or a game that has been left, are not written, and whether they may yet be.
pub fn unwritten(error: &Error) -> Text {
    let cause = store_error_text(error);
    match error {
        Error::Gone | Error::Damaged | Error::StandIn(_) => tr!("unwritable", cause = cause),
        _ => tr!("unwritten", cause = cause),
    }
}

/// What has become of the `database`, and what to do about it.
pub fn of_database(trouble: &Trouble, database: &Path) -> Text {
    let file = database.display().to_string();
    match trouble {
        Trouble::Mended { losses, kept_in } => tr!(
            "store-mended",
            file = file,
            folder = kept_in.display().to_string(),
            losses = lost(losses)
        ),
        Trouble::Unmended { losses, cause } => tr!(
            "store-unmended",
            file = file,
            cause = store_error_text(cause),
            remedy = remedy(cause),
            losses = lost(losses)
        ),
        Trouble::Refused(cause) if matches!(**cause, Error::Damaged | Error::Foreign) => {
            let refusal = tr!(
                "store-refused",
                file = file,
                cause = store_error_text(cause)
            );
            tr!("store-or-restore", refusal = refusal)
        }
        Trouble::Refused(cause) | Trouble::Unwritable(cause) => tr!(
            "store-unusable",
            file = file,
            cause = store_error_text(cause),
            remedy = remedy(cause)
        ),
        Trouble::Missing { kept_in: None } => tr!("store-missing", file = file),
        Trouble::Missing {
            kept_in: Some(folder),
        } => tr!(
            "store-missing-kept",
            missing = tr!("store-missing", file = file),
            folder = folder.display().to_string()
        ),
    }
}

fn remedy(cause: &Error) -> Text {
    match cause {
        Error::Full => tr!("remedy-full"),
        Error::ReadOnly => tr!("remedy-read-only"),
        Error::Busy | Error::HomeInUse => tr!("remedy-busy"),
        Error::Newer => tr!("remedy-newer"),
        _ => tr!("remedy-disk"),
    }
}

fn lost(losses: &Losses) -> Text {
    let mut text = tr!(
        "losses",
        results = losses.results,
        games = losses.games,
        profiles = losses.profiles
    );
    if losses.answers > 0 {
        text = tr!("losses-answers", losses = text, count = losses.answers);
    }
    if losses.shortened > 0 {
        text = tr!("losses-shortened", losses = text, count = losses.shortened);
    }
    if losses.is_uncertain {
        text = tr!("losses-uncertain", losses = text);
    }
    text
}
