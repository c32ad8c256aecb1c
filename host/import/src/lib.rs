//! Reads the quiz files and pictures that people already have.
