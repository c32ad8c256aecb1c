//! How a Mac moves about in text.

use super::Modifiers;
use parlour_protocol::Key;

/// The keys that do the same elsewhere. On a Mac, Option goes by words, and Cmd to the ends of a row or the text.
pub(super) fn as_on_a_pc(key: Key, held: Modifiers) -> (Key, Modifiers) {
    let (key, ctrl) = match key {
        Key::Left if held.ctrl => (Key::Home, false),
        Key::Right if held.ctrl => (Key::End, false),
        Key::Up if held.ctrl => (Key::Home, true),
        Key::Down if held.ctrl => (Key::End, true),
        Key::Left | Key::Right | Key::Backspace | Key::Delete if held.alt => (key, true),
        _ => return (key, held),
    };
    let modifiers = Modifiers {
        ctrl,
        alt: false,
        ..held
    };
    (key, modifiers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn option_goes_by_words_and_cmd_to_the_ends_while_shift_still_selects() {
        let with = |ctrl, alt| Modifiers {
            shift: true,
            ctrl,
            alt,
        };
        let plain = with(false, false);
        let command = with(true, false);
        let option = with(false, true);
        assert_eq!(as_on_a_pc(Key::Left, option), (Key::Left, command));
        assert_eq!(as_on_a_pc(Key::Right, command), (Key::End, plain));
        assert_eq!(as_on_a_pc(Key::Up, command), (Key::Home, command));
        // Option with a letter types.
        assert_eq!(as_on_a_pc(Key::Char('c'), option), (Key::Char('c'), option));
    }
}
