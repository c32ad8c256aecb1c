//! The keys that the host keeps for itself.

use crate::services::TextStep;
use parlour_protocol::Key;
use parlour_ui::Modifiers;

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
        let chord = modifiers.ctrl && !modifiers.alt;
        let shortcut = match key {
            Key::Char('z' | 'y') if is_editing => return None,
            Key::Char('z') if chord && modifiers.shift => Shortcut::Redo,
            Key::Char('z') if chord => Shortcut::Undo,
            Key::Char('y') if chord => Shortcut::Redo,
            Key::Escape | Key::F(_) if repeat => return Some(Self::Ignored),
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
                |&it: &char| HostKey::of(Key::Char(it), ctrl, false, is_editing).is_some();
            ('a'..='z').filter(is_hosts).collect()
        };
        assert_eq!(host_has(false), "hnoqrsvyz");
        assert_eq!(host_has(true), "hnoqrsv");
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
