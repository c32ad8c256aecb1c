//! Laid-out scenes to pixels.
