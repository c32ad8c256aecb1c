//! The screens of Parlour.
