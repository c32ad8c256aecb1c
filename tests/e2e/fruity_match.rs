//! fruity_match.
