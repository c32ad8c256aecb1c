//! Which sign a language writes before a number's fraction.

use fluent_bundle::FluentValue;

/// The languages that write a comma.
const WITH_COMMA: &str = "af az be bg bs ca cs da de el es et eu fi fo fr gl hr hu hy id is it ka kk ky \
                          lb lt lv mk nb nl nn no pl pt ro ru sk sl sq sr sv tr uk uz vi";

/// The decimal sign of a language such as `pl` or `pl-PL`.
pub fn decimal_sign(language: &str) -> char {
    let base = language.split(['-', '_']).next();
    match WITH_COMMA.split(' ').any(|code| Some(code) == base) {
        true => ',',
        false => '.',
    }
}

/// A formatter for a Fluent bundle. Plural rules still see the number itself.
pub(crate) fn with_comma<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::{Layers, Translations};
    use parlour_protocol::tr;

    #[test]
    fn a_message_writes_a_fraction_as_its_language_does_and_leaves_text_alone() {
        let folder = tempfile::tempdir().unwrap();
        let layers = Layers::new(folder.path(), folder.path().join("none"));
        for (language, expected) in [("en", "1.5 in v1.0."), ("sk", "1,5 in v1.0.")] {
            let place = folder.path().join("lang").join(language);
            std::fs::create_dir_all(&place).unwrap();
            std::fs::write(place.join("a.ftl"), "took = { $time } in { $name }.").unwrap();
            let text = tr!("took", time = 1.5, name = "v1.0");
            assert_eq!(Translations::new(&layers, language).text(&text), expected);
        }
    }
}
