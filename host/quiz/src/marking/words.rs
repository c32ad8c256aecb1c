//! Compares a typed answer with its key as a teacher would: spelling counts, and keyboards do not.

use super::numbers;
use parlour_protocol::quiz::Question;
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

/// The zero of each script whose digits are read as numbers.
const ZEROS: [char; 4] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}'];

/// The endings of ordinal numbers that are set high, as in 2ⁿᵈ and 1ᵉʳ.
const ORDINALS: [&str; 10] = ["st", "nd", "rd", "th", "e", "er", "re", "me", "o", "a"];

/// What may differ between an answer and its key.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub wildcards: bool,
    match_case: bool,
    /// Whether `6.0` is `6`. In what a program prints it is not.
    pub by_value: bool,
}

impl Rules {
    pub fn of(question: &Question) -> Self {
        Self {
            wildcards: question.wildcards,
            match_case: question.match_case,
            by_value: question.code.is_none() && question.code_blocks.is_empty(),
        }
    }

    /// Whether the meaning counts for more than the letters, as it does not in code or where case matters.
    pub fn is_lenient(self) -> bool {
        self.by_value && !self.match_case
    }

    pub fn accept(self, key: &str, answer: &str) -> bool {
        self.are_alike(key, answer) || self.are_alike(&levelled(key), &levelled(answer))
    }

    fn are_alike(self, key: &str, answer: &str) -> bool {
        let plain_key = plain(key);
        let plain_answer = plain(answer);
        if plain_answer.is_empty() {
            return !answer.is_empty() && answer == key;
        }
        !vowels_clash(key, answer)
            && (self.spell_alike(&plain_key, &plain_answer)
                || self.by_value && self.count_alike(&plain_key, &plain_answer))
    }

    /// The same number, before the same unit or none.
    fn count_alike(self, key: &str, answer: &str) -> bool {
        let (key, key_unit) = numbers::split_unit(key);
        let (answer, unit) = numbers::split_unit(answer);
        numbers::are_equal(key, answer) && self.spell_alike(key_unit, unit)
    }

    fn spell_alike(self, key: &str, answer: &str) -> bool {
        if self.fit(key, answer) {
            return true;
        }
        if self.match_case {
            return false;
        }
        // The small form of I is i, or in Turkish ı. In capitals, ß is SS.
        let fits_with = |small_i| self.fit(&lower(key, small_i), &lower(answer, small_i));
        fits_with("i") || fits_with("ı") || self.fit(&key.to_uppercase(), answer)
    }

    /// The SDK's comparison forgives quotes and a final full stop, and knows wildcards.
    fn fit(self, key: &str, answer: &str) -> bool {
        let mut question = Question::new("", Vec::new(), vec![key.into()]);
        question.wildcards = self.wildcards;
        question.match_case = true;
        question.accepts(answer)
    }
}

fn lower(text: &str, small_i: &str) -> String {
    let text = text.replace('İ', "i").replace('I', small_i);
    text.to_lowercase()
        .replace("i\u{307}", "i")
        .replace('ς', "σ")
}

/// Brings raised signs down where that cannot make another number: m², Na⁺ and 2ⁿᵈ, but not 10³.
fn levelled(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut levelled = String::with_capacity(text.len());
    for run in letters.chunk_by(|a, b| is_raised(*a) == is_raised(*b)) {
        let low: String = run.iter().copied().nfkc().collect();
        let follows_a_letter = levelled.ends_with(char::is_alphabetic);
        if is_raised(run[0]) && (follows_a_letter || ORDINALS.contains(&&*low)) {
            levelled += &low;
        } else {
            levelled.extend(run);
        }
    }
    levelled
}

/// The text in the one form that all ways of typing it share.
pub(super) fn plain(text: &str) -> String {
    let mut spelled = String::with_capacity(text.len());
    let mut last = ' ';
    for letter in text.chars() {
        // Without these, 10³ would become 103 and 1½ eleven halves.
        match letter {
            _ if is_raised(letter) && !is_raised(last) => spelled.push('^'),
            '¼'..='¾' | '⅐'..='⅞' if last.is_ascii_digit() => spelled.push(' '),
            _ => {}
        }
        spelled.push(if letter == '´' { '\'' } else { letter });
        last = letter;
    }
    let mut text = String::with_capacity(spelled.len());
    for letter in spelled.nfkc() {
        if !is_optional(letter) && !is_stress_mark(letter, &text) {
            text.push(usual_form(letter));
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn is_raised(letter: char) -> bool {
    matches!(letter, '¹' | '²' | '³' | '⁰'..='ⁿ' | 'ʰ'..='ʸ' | 'ˡ'..='ˣ' | 'ᴬ'..='ᵡ' | 'ᶜ' | 'ᶠ' | 'ᶻ' | 'ⱽ')
}

/// Textbooks of Russian and its neighbours show the stress, which is no part of the spelling.
fn is_stress_mark(letter: char, before: &str) -> bool {
    letter == '\u{301}' && before.ends_with(|vowel| ('\u{400}'..='\u{4ff}').contains(&vowel))
}

/// Arabic and Hebrew vowel marks, which most writing leaves out.
fn is_vowel_mark(letter: char) -> bool {
    let is_arabic = matches!(letter, '\u{64b}'..='\u{652}' | '\u{670}');
    let is_hebrew = matches!(
        letter,
        '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}'
    );
    is_arabic || is_hebrew
}

/// Whether both give a letter vowel marks, and other ones, which makes it another word.
fn vowels_clash(key: &str, answer: &str) -> bool {
    let marks = |text: &str| {
        let mut letters: Vec<BTreeSet<char>> = Vec::new();
        for letter in text.nfkc() {
            if let Some(marks) = letters.last_mut().filter(|_| is_vowel_mark(letter)) {
                marks.insert(letter);
            } else if letter.is_alphabetic() && !is_optional(letter) {
                letters.push(BTreeSet::new());
            }
        }
        letters
    };
    let keys = marks(key);
    let given = marks(answer);
    let clash =
        |(key, given): (&BTreeSet<_>, &BTreeSet<_>)| !key.is_subset(given) && !given.is_subset(key);
    keys.len() == given.len() && keys.iter().zip(&given).any(clash)
}

/// Those marks, the stroke that stretches an Arabic word, and what cannot be seen.
fn is_optional(letter: char) -> bool {
    let is_unseen = matches!(
        letter,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    is_vowel_mark(letter) || letter == '\u{640}' || is_unseen
}

fn usual_form(letter: char) -> char {
    match letter {
        '−' | '‐'..='―' => '-',
        '«' | '»' | '「' | '」' => '"',
        '。' | '।' | '۔' => '.',
        '⁄' => '/',
        '’' | '‚' | '‹' | '›' => '\'',
        '\u{66b}' => '.',
        '\u{66c}' => ' ',
        // Persian and Romanian keyboards differ from their neighbours' in letters that look alike.
        'ی' => 'ي',
        'ک' => 'ك',
        'ș' => 'ş',
        'Ș' => 'Ş',
        'ț' => 'ţ',
        'Ț' => 'Ţ',
        _ => ZEROS
            .iter()
            .find_map(|zero| char::from_digit((letter as u32).checked_sub(*zero as u32)?, 10))
            .unwrap_or(letter),
    }
}
