//! A maze with quiz questions for Parlour.
