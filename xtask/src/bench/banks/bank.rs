//! The questions that are written.

pub const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

pub struct Question {
    /// From 1.
    pub number: usize,
    pub prompt: String,
    pub choices: [String; 4],
    /// The right choice's place, from 0.
    pub key: usize,
}

pub struct Choice<'a> {
    pub text: &'a str,
    /// From 0.
    pub place: usize,
    pub is_right: bool,
}

impl Question {
    pub fn answer(&self) -> &str {
        &self.choices[self.key]
    }

    /// What `write` makes of each choice.
    pub fn each<T, All: FromIterator<T>>(&self, write: impl Fn(Choice) -> T) -> All {
        let choices = self.choices.iter().enumerate().map(|(place, text)| Choice {
            text,
            place,
            is_right: place == self.key,
        });
        choices.map(write).collect()
    }
}

impl Choice<'_> {
    /// One mark if it is right, and another if not.
    pub fn mark(&self, right: &'static str, wrong: &'static str) -> &'static str {
        if self.is_right { right } else { wrong }
    }
}

/// The right choice moves about, as a reader that infers the key expects of a real bank.
pub fn questions(count: usize) -> Vec<Question> {
    let question = |index: usize| {
        let key = index % 4;
        Question {
            number: index + 1,
            prompt: format!("Which number comes straight after {index} when we count in Łódź?"),
            choices: [0, 1, 2, 3]
                .map(|place| format!("It is {}", index + 1 + (place + 4 - key) % 4)),
            key,
        }
    };
    (0..count).map(question).collect()
}
