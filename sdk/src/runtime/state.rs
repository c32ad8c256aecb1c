//! A game's state to bytes and back.

use crate::wire::{FailureKind, State, Update, encode, listing_pictures};
use crate::{Game, OldState, Result};

/// An update that holds the state and its pictures.
pub(super) fn save<G: Game>(game: &G) -> Result<Update> {
    let (bytes, pictures) = listing_pictures(|| encode(game));
    let bytes = bytes
        .map_err(|cause| FailureKind::Panic.error(format!("its state cannot be saved: {cause}")))?;
    let state = State {
        version: G::STATE_VERSION,
        bytes: bytes.into(),
    };
    Ok(Update {
        state: Some(state),
        pictures,
        ..Update::default()
    })
}

pub(super) fn load<G: Game>(state: &State) -> Result<G> {
    let game: G = match state.version.cmp(&G::STATE_VERSION) {
        std::cmp::Ordering::Equal => OldState(state).read()?,
        std::cmp::Ordering::Less => G::migrate(OldState(state))?,
        std::cmp::Ordering::Greater => {
            return Err(parlour_protocol::wording::game::newer_save().into());
        }
    };
    game.validate()?;
    Ok(game)
}
