//! A group of functions, from which both the engine and the manual are made.

use rhai::Engine;

pub(super) struct Section {
    pub title: &'static str,
    /// How each function is written, and what it gives.
    pub entries: &'static [(&'static str, &'static str)],
    pub register: fn(&mut Engine),
}

/// `plays` from `node.plays(move)`.
pub(super) fn name_in(usage: &str) -> &str {
    let head = usage.split('(').next().unwrap_or(usage);
    head.rsplit('.').next().unwrap_or(head)
}

/// A title, and for each function its usage, its description and its forms.
macro_rules! section {
    ($title:literal; $($usage:literal: $about:literal => $($form:expr),+;)*) => {
        $crate::api::section::Section {
            title: $title,
            entries: &[$(($usage, $about)),*],
            register: |engine| {
                $($(engine.register_fn($crate::api::section::name_in($usage), $form);)+)*
            },
        }
    };
}
pub(super) use section;
