//! The game of Hex for Parlour.
