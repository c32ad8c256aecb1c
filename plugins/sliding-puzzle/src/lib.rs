//! A sliding picture puzzle for Parlour.
