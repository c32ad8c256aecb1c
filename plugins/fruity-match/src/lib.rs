//! A code-breaking duel with fruit for Parlour.
