//! Scoring and strategies for code-breaking games.
