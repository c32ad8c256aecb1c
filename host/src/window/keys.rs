//! From the keyboard's keys to what they mean in a game, on any layout.

use parlour_protocol::Key;
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};

/// What a key means. Digits go by place, since many layouts need Shift for them. Letters go by their
/// labels where those are Latin, and otherwise by place. In a chord with Ctrl, + and - go by their labels
/// even among the digits, where Slovak and French keyboards have them.
pub fn meaning(logical: &keyboard::Key, physical: PhysicalKey, is_chord: bool) -> Key {
    let placed = match physical {
        PhysicalKey::Code(code) => us_label(code),
        PhysicalKey::Unidentified(_) => None,
    };
    let label = match logical {
        keyboard::Key::Character(sign) if is_chord && matches!(sign.as_str(), "+" | "-") => {
            sign.chars().next()
        }
        _ if placed.is_some_and(|label| label.is_ascii_digit()) => placed,
        keyboard::Key::Named(named) => return named_key(*named),
        keyboard::Key::Character(text) => match text.to_lowercase().chars().next() {
            Some(label) if label.is_ascii() => Some(label),
            other => placed.or(other),
        },
        _ => placed,
    };
    label.map_or(Key::Unknown, Key::Char)
}

/// What a key that is `labelled` so means while W, A, S and D go by their places. No letter is lost by
/// that: Shift gives any key's label, and on AZERTY the keys A and W take over Q and Z.
pub fn steering(labelled: Key, physical: PhysicalKey, has_shift: bool) -> Key {
    use KeyCode::*;
    match physical {
        _ if has_shift => labelled,
        PhysicalKey::Code(code @ (KeyW | KeyA | KeyS | KeyD)) => {
            us_label(code).map_or(labelled, Key::Char)
        }
        PhysicalKey::Code(KeyQ) if labelled == Key::Char('a') => Key::Char('q'),
        PhysicalKey::Code(KeyZ) if labelled == Key::Char('w') => Key::Char('z'),
        _ => labelled,
    }
}

/// The letter or digit at a place on a US keyboard.
fn us_label(code: KeyCode) -> Option<char> {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const ROW: [KeyCode; 10] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    const PAD: [KeyCode; 10] = [
        Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ];
    let letters = LETTERS.into_iter().zip('a'..='z');
    letters
        .chain(ROW.into_iter().zip('0'..='9'))
        .chain(PAD.into_iter().zip('0'..='9'))
        .find(|key| key.0 == code)
        .map(|key| key.1)
}

fn named_key(named: NamedKey) -> Key {
    match named {
        NamedKey::Space => Key::Space,
        NamedKey::Enter => Key::Enter,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Delete => Key::Delete,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Tab => Key::Tab,
        NamedKey::Escape => Key::Escape,
        NamedKey::F1 => Key::F(1),
        NamedKey::F11 => Key::F(11),
        _ => Key::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, code: KeyCode) -> Key {
        meaning(
            &keyboard::Key::Character(text.into()),
            PhysicalKey::Code(code),
            false,
        )
    }

    #[test]
    fn with_ctrl_plus_and_minus_win_over_the_digit_row() {
        let chord = |text: &str, code| {
            let logical = keyboard::Key::Character(text.into());
            meaning(&logical, PhysicalKey::Code(code), true)
        };
        assert_eq!(chord("+", KeyCode::Digit1), Key::Char('+'));
        assert_eq!(chord("-", KeyCode::Digit6), Key::Char('-'));
        assert_eq!(chord("à", KeyCode::Digit0), Key::Char('0'));
    }

    #[test]
    fn steering_leaves_every_letter_within_reach() {
        let steered =
            |label, code, has_shift| steering(Key::Char(label), PhysicalKey::Code(code), has_shift);
        // AZERTY's four change places.
        for (label, code, meant) in [
            ('z', KeyCode::KeyW, 'w'),
            ('q', KeyCode::KeyA, 'a'),
            ('w', KeyCode::KeyZ, 'z'),
            ('a', KeyCode::KeyQ, 'q'),
            ('z', KeyCode::KeyY, 'z'),
        ] {
            assert_eq!(steered(label, code, false), Key::Char(meant));
        }
        // Dvorak's O and Colemak's R.
        for label in ['o', 'r'] {
            assert_eq!(steered(label, KeyCode::KeyS, false), Key::Char('s'));
            assert_eq!(steered(label, KeyCode::KeyS, true), Key::Char(label));
        }
    }

    #[test]
    fn cyrillic_letters_fall_back_to_their_places() {
        assert_eq!(typed("р", KeyCode::KeyR), Key::Char('r'));
        assert_eq!(typed("Њ", KeyCode::KeyW), Key::Char('w'));
    }

    #[test]
    fn latin_layouts_follow_their_labels() {
        assert_eq!(typed("z", KeyCode::KeyY), Key::Char('z'));
        assert_eq!(typed("A", KeyCode::KeyQ), Key::Char('a'));
    }

    #[test]
    fn the_digit_row_and_the_keypad_give_digits_on_any_layout() {
        assert_eq!(typed("&", KeyCode::Digit1), Key::Char('1'));
        assert_eq!(typed("+", KeyCode::Digit1), Key::Char('1'));
        assert_eq!(typed("ľ", KeyCode::Digit2), Key::Char('2'));
        let without_num_lock = meaning(
            &keyboard::Key::Named(NamedKey::End),
            PhysicalKey::Code(KeyCode::Numpad1),
            false,
        );
        assert_eq!(without_num_lock, Key::Char('1'));
    }
}
