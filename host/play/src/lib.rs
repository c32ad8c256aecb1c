//! One running game: journal, undo, clock and recovery.
