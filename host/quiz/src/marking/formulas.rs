//! Spells a formula as it is typed on one line, so that `\frac{1}{2}` meets `1/2` and `x^2` meets
//! `x²`. It does no algebra: the form of an answer is often what is being asked for.

use super::words;

/// Nobody types a longer formula, and this bounds the depth of its braces.
const MAX_LENGTH: usize = 400;

/// Names and the signs that they stand for. Of two that end alike, the longer comes first.
const SIGNS: [(&str, &str); 29] = [
    ("sqrt", "√"),
    ("infty", "∞"),
    ("alpha", "α"),
    ("beta", "β"),
    ("gamma", "γ"),
    ("delta", "δ"),
    ("Delta", "Δ"),
    ("theta", "θ"),
    ("lambda", "λ"),
    ("mu", "μ"),
    ("pi", "π"),
    ("rho", "ρ"),
    ("sigma", "σ"),
    ("phi", "φ"),
    ("omega", "ω"),
    ("Omega", "Ω"),
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    ("+/-", "±"),
    ("**", "^"),
    ("×", "*"),
    ("·", "*"),
    ("⋅", "*"),
    ("÷", "/"),
    ("⩽", "≤"),
    ("⩾", "≥"),
    ("^(°)", "°"),
    ("^°", "°"),
];

/// Those whose one plain argument needs no brackets.
const FUNCTIONS: [&str; 5] = ["sin", "cos", "tan", "ln", "log"];

/// The one spelling of a formula's LaTeX.
pub(crate) fn of_key(source: &str) -> Option<String> {
    (source.len() <= MAX_LENGTH).then(|| settled(&Latex { rest: source }.group()))
}

/// The one spelling of what a player has typed, which may be LaTeX too.
pub(super) fn of_answer(text: &str) -> Option<String> {
    match ["\\", "^{", "_{"].iter().any(|sign| text.contains(sign)) {
        true => of_key(text),
        false => (text.len() <= MAX_LENGTH).then(|| settled(text)),
    }
}

/// Writes LaTeX on one line, with brackets round every argument.
struct Latex<'a> {
    rest: &'a str,
}

impl Latex<'_> {
    fn letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    /// All up to the closing brace.
    fn group(&mut self) -> String {
        let mut line = String::new();
        while let Some(letter) = self.letter().filter(|letter| *letter != '}') {
            line += &self.piece(letter);
        }
        line
    }

    fn argument(&mut self) -> String {
        self.rest = self.rest.trim_start();
        let first = self.letter();
        first.map(|first| self.piece(first)).unwrap_or_default()
    }

    fn piece(&mut self, first: char) -> String {
        match first {
            '{' => self.group(),
            '\\' => self.command(),
            '^' | '_' if self.rest.starts_with('{') => format!("{first}({})", self.argument()),
            '~' => " ".into(),
            _ => first.into(),
        }
    }

    fn command(&mut self) -> String {
        let after = self
            .rest
            .trim_start_matches(|it: char| it.is_ascii_alphabetic());
        let name = &self.rest[..self.rest.len() - after.len()];
        self.rest = after;
        match name {
            "" => match self.letter() {
                None | Some(',' | ';' | ':' | '!') => " ".into(),
                Some(sign) => sign.into(),
            },
            "frac" | "dfrac" | "tfrac" => {
                let fraction = format!("({})/({})", self.argument(), self.argument());
                // A power is the whole fraction's, and 1½ is not eleven halves.
                match self.rest.trim_start().starts_with('^') {
                    true => format!("({fraction})"),
                    false => format!(" {fraction}"),
                }
            }
            "sqrt" if !self.rest.starts_with('[') => format!("√({})", self.argument()),
            "text" | "textrm" | "mathrm" | "mathit" | "operatorname" | "ce" => self.argument(),
            "left" | "right" | "displaystyle" | "quad" => " ".into(),
            "times" | "cdot" => "*".into(),
            "div" => "/".into(),
            "le" | "leq" => "≤".into(),
            "ge" | "geq" => "≥".into(),
            "ne" | "neq" => "≠".into(),
            "pm" => "±".into(),
            "circ" | "degree" => "°".into(),
            _ if self.rest.starts_with('{') => format!("{name}({})", self.argument()),
            _ => name.into(),
        }
    }
}

/// The line without the spaces, brackets and signs of multiplication that change nothing.
fn settled(line: &str) -> String {
    let letters: Vec<char> = line.chars().collect();
    let runs = letters.chunk_by(|a, b| words::is_raised(*a) == words::is_raised(*b));
    let lowered = runs.map(
        |run| match (words::is_raised(run[0]), String::from_iter(run)) {
            (true, run) => format!("^({})", words::plain(&run).trim_start_matches('^')),
            (false, run) => run,
        },
    );
    let mut line = words::plain(&lowered.collect::<String>());
    for (name, sign) in SIGNS {
        line = line.replace(name, sign);
    }
    let mut line = closed_up(&line);
    while let Some(shorter) = without_a_bracket(&line) {
        line = closed_up(&shorter);
    }
    let letters: Vec<char> = line.chars().collect();
    let is_needed = |&at: &usize| match letters[at..] {
        ['*', next, ..] => !next.is_alphabetic() && !"(√".contains(next),
        // H₂O is typed H2O.
        ['_', next, ..] => !next.is_ascii_digit() || at == 0 || !letters[at - 1].is_alphabetic(),
        _ => true,
    };
    let needed = (0..letters.len()).filter(is_needed);
    needed.map(|at| letters[at]).collect()
}

/// Keeps a space only between digits, where the letter x is a sign of multiplication.
fn closed_up(line: &str) -> String {
    let mut closed = String::with_capacity(line.len());
    let is_digit = |letter: char| letter.is_ascii_digit();
    for word in line.split_whitespace() {
        if closed.ends_with(is_digit) && word.starts_with(is_digit) {
            closed.push(' ');
        }
        closed += word;
    }
    closed.replace("x10^", "*10^")
}

/// The line without its first pair of needless brackets, if it has one.
fn without_a_bracket(line: &str) -> Option<String> {
    let mut openings = Vec::new();
    for (at, bracket) in line.match_indices(['(', ')']) {
        if bracket == "(" {
            openings.push(at);
        } else if let Some(start) = openings.pop() {
            let parts = [&line[..start], &line[start + 1..at], &line[at + 1..]];
            if are_needless(parts) {
                return Some(parts.join(" "));
            }
        }
    }
    None
}

fn are_needless([before, inside, after]: [&str; 3]) -> bool {
    let is_term_start = before.is_empty() || before.ends_with(['+', '-', '=', '(']);
    let is_term_end = after.is_empty() || after.starts_with(['+', '-', '=', ')']);
    if before.ends_with(['^', '_']) {
        is_atom(inside.strip_prefix('-').unwrap_or(inside))
    } else if before.ends_with('√') {
        is_atom(inside)
    } else if before.ends_with('/') {
        let factor = inside.strip_prefix('√').unwrap_or(inside);
        is_atom(inside) || !after.starts_with('^') && factor.split('^').all(is_atom)
    } else if after.starts_with('/') {
        let unsigned = inside.strip_prefix('-').filter(|_| before.is_empty());
        let is_product = !unsigned
            .unwrap_or(inside)
            .contains(['+', '-', '±', '/', ',']);
        is_product && (is_term_start || is_atom(inside))
    } else if FUNCTIONS.iter().any(|name| before.ends_with(name)) {
        is_atom(inside) && is_term_end
    } else {
        // The brackets of (1/2)x.
        let is_fraction = inside.contains('/') && inside.split('/').all(is_atom);
        is_fraction && is_term_start && !after.starts_with(['^', '!'])
    }
}

/// One number or one letter.
fn is_atom(text: &str) -> bool {
    let is_number = text.chars().all(|it| it.is_ascii_digit() || it == '.');
    !text.is_empty() && (is_number || text.chars().count() == 1)
}
