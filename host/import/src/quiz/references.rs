//! Recognises a choice that refers to the others, and so makes sense only in its place.

use aho_corasick::AhoCorasick;
use std::sync::LazyLock;

/// Parts of the ways to say "the above", in lower case.
const PHRASES: &[&str] = &[
    // English
    "the above",
    "all above",
    "both above",
    "none above",
    "of these",
    "of those",
    "of the previous",
    "the preceding",
    "the foregoing",
    "of the below",
    "mentioned above",
    "listed above",
    "first two",
    "last two",
    "the former",
    "the latter",
    // Slavic
    "powyższ",
    "powyżej",
    "wymienion",
    "poprzedni",
    "uveden",
    "predchádzajúc",
    "předchoz",
    "наведен",
    "погоре",
    "горенаведен",
    "претходн",
    "изброен",
    "перечисленн",
    "указанн",
    "перерахован",
    "перелічен",
    "вищезазнач",
    "naveden",
    "našteto",
    // Romance and Germanic
    "anteriores",
    "ci-dessus",
    "précédentes",
    "precedenti",
    "acima",
    "de mai sus",
    "genannten",
    "obigen",
    "bovenstaande",
    "ovanstående",
    // Others
    "yukarıdaki",
    "fentiek",
    "παραπάνω",
    "di atas",
    "đáp án trên",
    "phương án trên",
    "ý trên",
    "以上都",
    "以上皆",
    "以上均",
    "以上全",
    "上述",
    "上記",
    "위의 모",
    "ما سبق",
    "ما ذكر",
    "موارد فوق",
    "موارد بالا",
    "उपरोक्त",
    "उपर्युक्त",
    "इनमें से",
];

/// The alphabets in which choices are lettered, in capitals. Russian and Bulgarian come before
/// Macedonian and Serbian, from which they differ at the sixth letter.
pub const ALPHABETS: [&str; 18] = [
    "ABCDEFGHIJ",
    "АБВГДЕЖЗИК",
    "АБВГДЃЕЖЗЅ",
    "АБВГДЂЕЖЗИ",
    "ΑΒΓΔΕΖΗΘΙΚ",
    "أبجدهوزحطي",
    "אבגדהוזחטי",
    "アイウエオカキクケコ",
    "①②③④⑤⑥⑦⑧⑨⑩",
    "甲乙丙丁戊",
    "가나다라마",
    "ㄱㄴㄷㄹㅁ",
    "กขคงจ",
    "कखगघङ",
    "अबसद",
    "কখগঘঙ",
    "აბგდე",
    "ԱԲԳԴԵ",
];

/// Whether `choice` says "all of the above" or the like.
pub fn points_at_others(choice: &str) -> bool {
    static SEARCH: LazyLock<AhoCorasick> = LazyLock::new(|| {
        let mut builder = AhoCorasick::builder();
        builder
            .ascii_case_insensitive(true)
            .build(PHRASES)
            .expect("the phrases are few")
    });
    // Such a choice is short.
    if choice.len() > 160 || !choice.contains(|c: char| c == ' ' || !c.is_ascii()) {
        return false;
    }
    match choice.is_ascii() {
        true => SEARCH.is_match(choice),
        false => SEARCH.is_match(&choice.to_lowercase()),
    }
}

/// Whether it says "the first two" or the like, so that the others' order matters too.
pub fn points_at_places(choice: &str) -> bool {
    const BY_PLACE: [&str; 5] = [
        "first two",
        "last two",
        "the former",
        "the latter",
        "of the below",
    ];
    let choice = choice.to_lowercase();
    BY_PLACE.iter().any(|phrase| choice.contains(phrase))
}

/// The labels of the choices, if one of them names others by letter, as "Both A and C" does.
/// `written` are those that the file gave them, if any.
pub fn labels_in_use(choices: &[String], written: &[String]) -> Option<Vec<String>> {
    let mut namers = choices
        .iter()
        .enumerate()
        .filter(|(_, choice)| may_name_labels(choice))
        .peekable();
    namers.peek()?;
    let lettered = |alphabet: &str| {
        alphabet
            .chars()
            .take(choices.len())
            .map(String::from)
            .collect()
    };
    let own = (written.len() == choices.len()).then(|| written.to_vec());
    let candidates: Vec<Vec<String>> = own.into_iter().chain(ALPHABETS.map(lettered)).collect();
    namers.find_map(|(place, choice)| {
        candidates
            .iter()
            .find(|labels| names_others(choice, place, labels) && !are_variables(choices, labels))
            .cloned()
    })
}

fn words(choice: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| {
        !c.is_ascii_alphanumeric() && (c.is_whitespace() || ",.;()&+/、，和与及と".contains(c))
    };
    choice.split(separates).filter(|word| !word.is_empty())
}

fn may_name_labels(choice: &str) -> bool {
    choice.len() <= 120
        && words(choice)
            .filter(|word| word.chars().nth(1).is_none())
            .count()
            >= 2
}

/// It names two labels, not its own, and says little else. Small letters and numbers are matter
/// more often than labels, as in `a + b`, so they count only where the file labels with them.
fn names_others(choice: &str, place: usize, labels: &[String]) -> bool {
    let named: Vec<usize> = words(choice)
        .filter_map(|word| label_at(word, labels))
        .collect();
    let others = words(choice).count() - named.len();
    let is_sum = choice.contains(['+', '/']) && !choice.contains(char::is_uppercase);
    named.iter().any(|&at| at != named[0]) && !named.contains(&place) && others <= 6 && !is_sum
}

/// Letters that stand in every choice are what the question is about, as in "A or B", "A and B".
fn are_variables(choices: &[String], labels: &[String]) -> bool {
    let has_label = |choice: &String| words(choice).any(|word| label_at(word, labels).is_some());
    choices.iter().all(has_label)
}

fn label_at(word: &str, labels: &[String]) -> Option<usize> {
    labels
        .iter()
        .position(|label| label == word || label.to_uppercase() == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(last: &str, written: &str) -> Option<String> {
        let choices = ["x", "y", "z", last].map(String::from);
        let written: Vec<String> = written.chars().map(String::from).collect();
        labels_in_use(&choices, &written).map(|labels| labels.concat())
    }

    #[test]
    fn a_choice_that_names_others_gives_their_labels() {
        assert_eq!(labels("Both A and C", "").unwrap(), "ABCD");
        assert_eq!(labels("Верны А и В", "").unwrap(), "АБВГ");
        assert_eq!(labels("a) i c)", "abcd").unwrap(), "abcd");
        assert_eq!(labels("1 and 2", "1234").unwrap(), "1234");
        for matter in ["a + b", "1 and 2", "Vitamins C and D", "A cat"] {
            assert_eq!(labels(matter, ""), None, "{matter}");
        }
    }

    #[test]
    fn letters_in_every_choice_are_not_labels() {
        let choices = ["not A", "B alone", "A and B", "A or B"].map(String::from);
        assert_eq!(labels_in_use(&choices, &[]), None);
    }

    #[test]
    fn the_above_is_known_in_many_languages() {
        for choice in [
            "None of the above",
            "Todas las anteriores",
            "Всё перечисленное",
            "以上都对",
        ] {
            assert!(points_at_others(choice), "{choice}");
        }
        assert!(!points_at_others("Above the clouds"));
    }
}
