//! Serves a game that lacks a capability, so that the rest of the host need not know.
//!
//! A game built with SDK 1.0 has none. It decides for itself whose view to show and when to think, by
//! the rules that the host had then, and so `Request::Think` is the one request that it does not know.

use parlour_protocol::wire::{Capabilities, FailureKind, Reply, Request, State, Thought, decode};
use std::borrow::Cow;
use std::collections::BTreeSet;

/// `request` in a form that the game understands.
pub(crate) fn request<'a>(request: &'a Request, game: &Capabilities) -> Cow<'a, Request> {
    if game.direction {
        return Cow::Borrowed(request);
    }
    match *request.undirected() {
        Request::Think {
            thought: Thought::Hint,
            now,
            ..
        } => Cow::Owned(Request::Hint { now }),
        ref request => Cow::Borrowed(request),
    }
}

/// Fills in what the game cannot say, and puts its failures in today's terms.
pub(crate) fn complete(reply: &mut Reply, game: &Capabilities) {
    // It thinks by itself, so nothing has gone wrong.
    reply
        .failure
        .take_if(|failure| !game.direction && failure.kind == FailureKind::Unsupported);
    if let Some(failure) = &mut reply.failure {
        failure.text = parlour_content::failure_text(&failure.text);
    }
    if let Some(update) = reply.update.as_mut().filter(|_| !game.picture_lists) {
        update.pictures = update.state.iter().flat_map(unlisted_pictures).collect();
    }
}

/// The hashes of the pictures in a state that came with no list of them: an old game's, or one that
/// Parlour 1.0 stored.
pub fn unlisted_pictures(state: &State) -> BTreeSet<String> {
    // The field name of a `Picture`'s hash, with the MessagePack header of a 15-byte string.
    const FIELD: &[u8] = b"\xafparlour_picture";
    let windows = state.bytes.windows(FIELD.len()).enumerate();
    windows
        .filter(|(_, window)| *window == FIELD)
        .filter_map(|(at, _)| decode(&state.bytes[at + FIELD.len()..]).ok())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_protocol::Picture;
    use parlour_protocol::wire::{Direction, Failure, Update, encode, listing_pictures};

    #[test]
    fn an_old_game_is_sent_no_direction_and_is_asked_for_a_hint_in_its_own_words() {
        let directed = |inner| Request::Directed {
            direction: Direction::default(),
            inner: Box::new(inner),
        };
        let old = Capabilities::default();
        let poll = directed(Request::Poll { now: 3 });
        assert_eq!(*request(&poll, &old), Request::Poll { now: 3 });
        assert_eq!(*request(&poll, &Capabilities::ALL), poll);
        let hint = directed(Request::Think {
            thought: Thought::Hint,
            level: None,
            now: 4,
        });
        assert_eq!(*request(&hint, &old), Request::Hint { now: 4 });
    }

    #[test]
    fn an_old_games_pictures_are_those_that_a_new_one_would_list() {
        let game = (
            7,
            Picture::new("b", 4, 3),
            [Picture::new("a", 1, 1), Picture::new("b", 4, 3)],
        );
        let (bytes, listed) = listing_pictures(|| encode(&game).unwrap());
        let state = State {
            version: 1,
            bytes: bytes.into(),
        };
        let update = Update {
            state: Some(state),
            ..Update::default()
        };
        let mut reply = Reply {
            update: Some(update),
            ..Reply::default()
        };
        complete(&mut reply, &Capabilities::default());
        assert_eq!(listed, ["a".into(), "b".into()].into());
        assert_eq!(reply.update.unwrap().pictures, listed);
    }

    #[test]
    fn only_an_old_games_not_knowing_a_request_is_no_failure() {
        let fails = |kind, game| {
            let failure = Failure {
                kind,
                text: "No.".into(),
            };
            let mut reply = Reply {
                failure: Some(failure),
                ..Reply::default()
            };
            complete(&mut reply, &game);
            reply.failure.is_some()
        };
        assert!(!fails(FailureKind::Unsupported, Capabilities::default()));
        assert!(fails(FailureKind::Refused, Capabilities::default()));
        assert!(fails(FailureKind::Unsupported, Capabilities::ALL));
    }
}
