//! The keys that the host keeps for itself.

use crate::services::TextStep;
use parlour_platform::IS_MAC;
use parlour_protocol::Key;
use parlour_ui::Modifiers;

/// The host's keys, as the rules name them.
pub(crate) struct KeyNames {
    pub undo: &'static str,
    pub redo: &'static str,
    pub hint: &'static str,
    pub new: &'static str,
    pub save: &'static str,
    pub full_screen: &'static str,
}

pub(crate) const KEYS: KeyNames = if IS_MAC { MAC_KEYS } else { PC_KEYS };

const PC_KEYS: KeyNames = KeyNames {
    undo: "Ctrl+Z",
    redo: "Ctrl+Y",
    hint: "Ctrl+H",
    new: "Ctrl+N",
    save: "Ctrl+S",
    full_screen: "F11",
};

/// The system takes Cmd+H, to hide the program, and F11, to show the desktop.
const MAC_KEYS: KeyNames = KeyNames {
    undo: "Cmd+Z",
    redo: "Shift+Cmd+Z",
    hint: "Shift+Cmd+H",
    new: "Cmd+N",
    save: "Cmd+S",
    full_screen: "Shift+Cmd+F",
};

/// What a key asks of the screen on top, whether or not that has a control for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Undo,
    Redo,
    Hint,
    Save,
    Open,
    New,
    Rules,
    /// Read the question aloud.
    Speak,
    /// Ctrl+V, when no field has taken text from the clipboard.
    Paste,
}

/// What one of the host's keys does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HostKey {
    Screen(Shortcut),
    Escape,
    Quit,
    FullScreen,
    TextSize(TextStep),
    /// The repeat of a key that acts once.
    Ignored,
}

impl HostKey {
    /// While a field `is_editing`, undo and redo are left to it: they must not take back a move.
    pub fn of(key: Key, modifiers: Modifiers, repeat: bool, is_editing: bool) -> Option<Self> {
        Self::on(IS_MAC, key, modifiers, repeat, is_editing)
    }

    fn on(
        is_mac: bool,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
        is_editing: bool,
    ) -> Option<Self> {
        let chord = modifiers.ctrl && !modifiers.alt;
        let shortcut = match key {
            Key::Char('z' | 'y') if is_editing => return None,
            Key::Char('z') if chord && modifiers.shift => Shortcut::Redo,
            Key::Char('z') if chord => Shortcut::Undo,
            Key::Char('y') if chord => Shortcut::Redo,
            Key::Escape | Key::F(_) if repeat => return Some(Self::Ignored),
            Key::Char('h') if is_mac && !modifiers.shift => return None,
            Key::Char('f') if is_mac && chord && modifiers.shift && !repeat => {
                return Some(Self::FullScreen);
            }
            Key::Char('h') if chord && !repeat => Shortcut::Hint,
            Key::Char('s') if chord && !repeat => Shortcut::Save,
            Key::Char('o') if chord && !repeat => Shortcut::Open,
            Key::Char('n') if chord && !repeat => Shortcut::New,
            Key::Char('v') if chord && !repeat => Shortcut::Paste,
            Key::Char('r') if chord && !repeat => Shortcut::Speak,
            Key::Char('+' | '=') if chord => return Some(Self::TextSize(TextStep::Larger)),
            Key::Char('-' | '_') if chord => return Some(Self::TextSize(TextStep::Smaller)),
            Key::Char('0') if chord => return Some(Self::TextSize(TextStep::Usual)),
            Key::F(1) => Shortcut::Rules,
            // A held Ctrl+Q must not answer its own question.
            Key::Char('q') if chord && repeat => return Some(Self::Ignored),
            Key::Char('q') if chord => return Some(Self::Quit),
            Key::F(11) => return Some(Self::FullScreen),
            Key::Escape => return Some(Self::Escape),
            _ => return None,
        };
        Some(Self::Screen(shortcut))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_keeps_only_the_keys_that_edit_text() {
        let ctrl = Modifiers {
            ctrl: true,
            ..Modifiers::default()
        };
        let host_has = |is_editing| -> String {
            let is_hosts =
                |&it: &char| HostKey::on(false, Key::Char(it), ctrl, false, is_editing).is_some();
            ('a'..='z').filter(is_hosts).collect()
        };
        assert_eq!(host_has(false), "hnoqrsvyz");
        assert_eq!(host_has(true), "hnoqrsv");
    }

    #[test]
    fn each_key_that_the_rules_name_does_what_they_say() {
        for (is_mac, names) in [(false, PC_KEYS), (true, MAC_KEYS)] {
            let press = |name: &str| {
                let key = match name.rsplit_once('+') {
                    Some((_, letter)) => Key::Char(letter.to_lowercase().parse().unwrap()),
                    None => Key::F(name[1..].parse().unwrap()),
                };
                let modifiers = Modifiers {
                    shift: name.contains("Shift"),
                    ctrl: name.contains(if is_mac { "Cmd" } else { "Ctrl" }),
                    alt: false,
                };
                HostKey::on(is_mac, key, modifiers, false, false)
            };
            for (name, shortcut) in [
                (names.undo, Shortcut::Undo),
                (names.redo, Shortcut::Redo),
                (names.hint, Shortcut::Hint),
                (names.new, Shortcut::New),
                (names.save, Shortcut::Save),
            ] {
                assert_eq!(press(name), Some(HostKey::Screen(shortcut)), "{name}");
            }
            assert_eq!(press(names.full_screen), Some(HostKey::FullScreen));
            assert_eq!(press("Cmd+H"), None);
        }
    }

    #[test]
    fn a_held_ctrl_q_asks_to_quit_once() {
        let ctrl = Modifiers {
            ctrl: true,
            ..Modifiers::default()
        };
        let press = |repeat| HostKey::of(Key::Char('q'), ctrl, repeat, false);
        assert!(matches!(press(false), Some(HostKey::Quit)));
        assert!(matches!(press(true), Some(HostKey::Ignored)));
    }
}
