//! Says one text at a time with the system's voice, in the player's language.

use super::{Notices, Window, Words};
use parlour_platform::{Tasks, Utterance, Voice};
use parlour_protocol::{Text, tr};
use std::cell::RefCell;
use std::rc::Rc;

/// A pack does not say what language it is in, but the bundled ones are in English whatever the player's.
const ENGLISH_WORDS: [&str; 8] = ["the", "what", "which", "is", "are", "does", "how", "of"];

#[derive(Clone)]
pub(crate) struct Speech(Rc<State>);

struct State {
    voice: Option<Voice>,
    utterance: RefCell<Option<Utterance>>,
    notices: Notices,
    tasks: Tasks,
    window: Window,
    words: Words,
}

impl Speech {
    /// Blocks while it looks for a voice.
    pub fn new(notices: &Notices, tasks: &Tasks, window: &Window, words: &Words) -> Self {
        Self(Rc::new(State {
            voice: Voice::find(),
            utterance: RefCell::default(),
            notices: notices.clone(),
            tasks: tasks.clone(),
            window: window.clone(),
            words: words.clone(),
        }))
    }

    pub fn has_voice(&self) -> bool {
        self.0.voice.is_some()
    }

    pub fn is_speaking(&self) -> bool {
        self.0.utterance.borrow().is_some()
    }

    /// Says these in place of whatever is being said. `sample` tells whether they are in English.
    pub fn say(&self, phrases: &[Text], sample: &str) {
        let Some(voice) = &self.0.voice else { return };
        self.stop();
        let phrases: Vec<_> = phrases
            .iter()
            .map(|phrase| self.0.words.say(phrase))
            .collect();
        let text =
            Vec::from_iter(phrases.iter().flat_map(|phrase| phrase.split_whitespace())).join(" ");
        let text = text.replace(" . ", ". ");
        let language = match self.0.words.language() {
            // English is also what a player gets whose own language is lacking, so the system knows better.
            own if own == "en" => None,
            _ if is_english(sample) => Some("en".into()),
            own => Some(own),
        };
        let utterance = voice.say(
            text.trim_end_matches(" ."),
            language.as_deref(),
            self.0.tasks.waker().clone(),
        );
        self.0.utterance.replace(Some(utterance));
        self.0.window.redraw();
    }

    pub fn stop(&self) {
        if self.0.utterance.take().is_some() {
            self.0.window.redraw();
        }
    }

    /// Takes note of a text that has ended.
    pub fn update(&self) {
        let outcome = self
            .0
            .utterance
            .borrow()
            .as_ref()
            .and_then(Utterance::outcome);
        if let Some(worked) = outcome {
            self.stop();
            if !worked {
                self.0.notices.complain(tr!("speak-failed"));
            }
        }
    }

    /// Blocks until the voice has stopped, which would otherwise outlive the program.
    pub fn close(&self) {
        self.stop();
        self.0.voice.iter().for_each(Voice::wait_for_silence);
    }
}

/// Whether it is mostly in Latin letters, and has more of the English words than words that cannot be English.
fn is_english(text: &str) -> bool {
    let letters = text.chars().filter(|letter| letter.is_alphabetic());
    let latin = letters.clone().filter(|letter| *letter < '\u{250}');
    let words = text.split(|letter: char| !letter.is_alphabetic());
    let english = words.clone().filter(|word| {
        ENGLISH_WORDS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word))
    });
    // A name keeps its accents in any language, and a lone letter may be a symbol.
    let foreign = words.filter(|word| {
        !word.is_ascii() && word.starts_with(char::is_lowercase) && word.chars().count() > 1
    });
    2 * latin.count() > letters.count() && english.count() > foreign.count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_english_word_does_not_make_a_question_english() {
        for text in ["What is π?", "Which river flows through Kraków?"] {
            assert!(is_english(text), "{text}");
        }
        for text in ["Преведи: is", "Kto napisał The Hobbit?", "2 + 2", ""] {
            assert!(!is_english(text), "{text}");
        }
    }
}
