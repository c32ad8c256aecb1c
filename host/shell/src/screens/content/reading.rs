//! How a pack was read, in the user's language.

use super::declarations::Control;
use parlour_content::Pack;
use parlour_content::library::Reading;
use parlour_protocol::prelude::*;

/// The way to change it, which for a refused file is the way on.
pub(super) fn offer(pack: &Pack) -> Node {
    let button = Node::button(Control::ChangeReading, tr!("columns-change")).with_icon("table");
    Node::row().child(button.when(pack.unusable.is_some(), Node::primary))
}

pub(super) fn sentence(reading: &Reading, format: &str) -> Text {
    let id = format!("reading-{}", reading.method.key());
    let how = tr!(
        id,
        prompt = &reading.prompt,
        choices = &reading.choices,
        key = &reading.key
    );
    match reading.unused.join(", ") {
        unused if unused.is_empty() => tr!("reading", format = format, how = how),
        unused => tr!(
            "reading-with-unused",
            format = format,
            how = how,
            unused = unused
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_content::library::Method;
    use parlour_content::{Layers, Translations};

    #[test]
    fn every_reading_is_put_as_on_the_command_line_and_is_translated() {
        let layers = Layers::new(
            concat!(env!("CARGO_MANIFEST_DIR"), "/../../content"),
            "no user's content",
        );
        let [english, others @ ..] =
            ["en", "mk", "pl", "sk"].map(|language| Translations::new(&layers, language));
        for (&method, unused) in Method::ALL
            .iter()
            .zip([vec![], vec!["UNUSED".to_owned()]].into_iter().cycle())
        {
            let reading = Reading {
                method,
                prompt: "PROMPT".into(),
                choices: "CHOICES".into(),
                key: "KEY".into(),
                unused,
            };
            let expected = reading.sentence("CSV");
            assert_eq!(english.text(&sentence(&reading, "CSV")), expected);
            for words in others
                .iter()
                .map(|words| words.text(&sentence(&reading, "CSV")))
            {
                assert!(
                    !words.contains("right") && !words.contains("questions"),
                    "{words}"
                );
                for name in ["PROMPT", "CHOICES", "KEY", "UNUSED"] {
                    assert_eq!(words.contains(name), expected.contains(name), "{words}");
                }
            }
        }
    }
}
