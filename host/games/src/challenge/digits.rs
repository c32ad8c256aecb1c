//! Numbers to the digits of a code, which are Crockford's base 32, and back. The first bit comes first.

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub(super) const DIGIT_BITS: u32 = 5;
const CHECK_BITS: u32 = 10;

/// The first `bits` of a hash: at least one, and at most 128.
pub(super) fn wide_hash(bytes: impl AsRef<[u8]>, bits: u32) -> u128 {
    let hex = parlour_platform::content_hash(bytes.as_ref());
    u128::from_str_radix(&hex, 16).unwrap_or_default() >> (u128::BITS - bits)
}

/// The same, for at most 64.
pub(super) fn hash(bytes: impl AsRef<[u8]>, bits: u32) -> u64 {
    wide_hash(bytes, bits) as u64
}

/// Text in lower case, the same whichever case it came in.
pub(super) fn lowered(text: &str) -> impl Iterator<Item = char> {
    let upper = text.chars().flat_map(char::to_uppercase);
    upper.flat_map(char::to_lowercase)
}

/// One character for all those that look like it: for 0 and 1, and Cyrillic ones too.
fn plain(letter: char) -> char {
    let alike = "oilоавсенкмртхјѕ".chars().position(|alike| alike == letter);
    alike.map_or(letter, |index| char::from(b"0110abcehkmptxjs"[index]))
}

/// What is left of words when case, spacing and look-alikes make no difference.
pub(super) fn folded(words: &str) -> String {
    let letters = lowered(words).filter(|letter| letter.is_alphanumeric());
    letters.map(plain).collect()
}

fn check(digits: &[u8], words: &str) -> u64 {
    hash([digits, folded(words).as_bytes()].concat(), CHECK_BITS)
}

#[derive(Default)]
pub(super) struct Writer {
    bits: Vec<u8>,
}

impl Writer {
    pub fn put(&mut self, value: impl Into<u128>, width: u32) {
        let value = value.into();
        let bits = (0..width).rev().map(|bit| (value >> bit & 1) as u8);
        self.bits.extend(bits);
    }

    /// One digit for a small count. The highest digit means that another is to be added.
    pub fn put_count(&mut self, count: usize) {
        (0..count / 31).for_each(|_| self.put(31_u8, DIGIT_BITS));
        self.put((count % 31) as u8, DIGIT_BITS);
    }

    fn digits(&self) -> Vec<u8> {
        let digit = |bits: &[u8]| bits.iter().fold(0, |digit, bit| digit << 1 | bit);
        self.bits.chunks(DIGIT_BITS as usize).map(digit).collect()
    }

    /// The digits in groups of five, with two that check them and the `words`, which follow.
    pub fn finish(mut self, words: &[&str]) -> String {
        self.put(check(&self.digits(), &words.concat()), CHECK_BITS);
        let letter = |digit: &u8| char::from(DIGITS[usize::from(*digit)]);
        let digits = self.digits();
        let groups = digits.chunks(5).map(|it| it.iter().map(letter).collect());
        let words = words.iter().map(|word| word.to_string());
        groups.chain(words).collect::<Vec<String>>().join("-")
    }
}

/// Reads a code in any case and spacing.
pub(super) struct Reader {
    letters: std::vec::IntoIter<char>,
    digits: Vec<u8>,
    /// How many bits of the last digit have not been taken.
    spare: u32,
}

impl Reader {
    pub fn new(code: &str) -> Self {
        Self {
            letters: lowered(code).collect::<Vec<_>>().into_iter(),
            digits: Vec::new(),
            spare: 0,
        }
    }

    /// How many letters and digits have not been read.
    pub fn left(&self) -> usize {
        let letters = self.letters.as_slice().iter();
        letters.filter(|letter| letter.is_alphanumeric()).count()
    }

    fn bit(&mut self) -> Option<u8> {
        if self.spare == 0 {
            let letter = self.letters.find(|letter| letter.is_alphanumeric())?;
            let letter = plain(letter).to_ascii_uppercase();
            let digit = DIGITS.iter().position(|it| char::from(*it) == letter)?;
            self.digits.push(digit as u8);
            self.spare = DIGIT_BITS;
        }
        self.spare -= 1;
        Some(self.digits.last()? >> self.spare & 1)
    }

    pub fn take_wide(&mut self, width: u32) -> Option<u128> {
        (0..width).try_fold(0, |value: u128, _| {
            Some(value << 1 | u128::from(self.bit()?))
        })
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        self.take_wide(width).map(|value| value as u64)
    }

    pub fn take_count(&mut self) -> Option<usize> {
        let mut count = 0;
        loop {
            let digit = self.take(DIGIT_BITS)? as usize;
            count += digit;
            if digit < 31 {
                return Some(count);
            }
        }
    }

    /// The words at the end, which have these `lengths`, if the check digits agree and nothing follows.
    pub fn finish(mut self, lengths: &[usize]) -> Option<Vec<String>> {
        let checked = self.digits.clone();
        let stated = self.take(CHECK_BITS)?;
        let words = lengths
            .iter()
            .map(|length| word(&mut self.letters, *length));
        let words: Vec<_> = words.collect();
        let is_whole = folded(&words.concat()).chars().count() == lengths.iter().sum::<usize>();
        (is_whole && self.left() == 0 && stated == check(&checked, &words.concat()))
            .then_some(words)
    }
}

/// The next `length` letters and digits, with a hyphen for whatever stands between them.
pub(super) fn word(letters: &mut impl Iterator<Item = char>, length: usize) -> String {
    let mut word = String::new();
    let mut taken = 0;
    let mut has_gap = false;
    while taken < length
        && let Some(letter) = letters.next()
    {
        if letter.is_alphanumeric() {
            word.extend((has_gap && taken > 0).then_some('-'));
            word.push(letter);
            taken += 1;
        }
        has_gap = !letter.is_alphanumeric();
    }
    word
}
