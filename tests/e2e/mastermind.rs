//! mastermind.
