//! sliding_puzzle.
