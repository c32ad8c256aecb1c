//! Mastermind in 3D for Parlour.
