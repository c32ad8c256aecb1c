//! A text with gaps as it is being filled.

use parlour_protocol::quiz::Gap;
use parlour_protocol::{Rng, Text, tr};
use std::ops::Range;

/// Words on offer, and the gaps that all offer just those.
#[derive(Clone)]
pub(crate) struct Bank {
    pub gaps: Vec<usize>,
    /// Their places in [`Filling::words`].
    pub words: Range<usize>,
}

#[derive(Clone)]
pub(crate) struct Filling {
    /// What stands in each gap.
    pub texts: Vec<String>,
    /// The gap that the keyboard is sent to.
    pub current: usize,
    /// The gap that was sent back for holding no number.
    pub refused: Option<usize>,
    pub words: Vec<String>,
    pub banks: Vec<Bank>,
}

impl Filling {
    pub fn new(gaps: &[Gap], rng: &mut Rng) -> Self {
        let mut words = Vec::new();
        let mut banks: Vec<Bank> = Vec::new();
        for (place, gap) in gaps.iter().enumerate() {
            let mut offered = gap.choices.clone();
            offered.sort();
            offered.dedup();
            let is_same = |bank: &&mut Bank| words[bank.words.clone()] == offered;
            if let Some(bank) = banks.iter_mut().find(is_same) {
                bank.gaps.push(place);
            } else if !offered.is_empty() {
                banks.push(Bank {
                    gaps: vec![place],
                    words: words.len()..words.len() + offered.len(),
                });
                words.extend(offered);
            }
        }
        for bank in &banks {
            rng.shuffle(&mut words[bank.words.clone()]);
        }
        Self {
            texts: vec![String::new(); gaps.len()],
            current: 0,
            refused: None,
            words,
            banks,
        }
    }

    pub fn write(&mut self, gap: usize, text: &str) {
        if let Some(written) = self.texts.get_mut(gap) {
            text.clone_into(written);
            self.current = gap;
            self.refused.take_if(|refused| *refused == gap);
        }
    }

    fn is_empty(&self, gap: usize) -> bool {
        self.texts[gap].trim().is_empty()
    }

    /// Sends the keyboard to the first empty gap from `start` on, going round, if there is one.
    pub fn move_on(&mut self, start: usize) -> Option<usize> {
        let empty = (0..self.texts.len()).filter(|gap| self.is_empty(*gap));
        self.current = empty.min_by_key(|gap| *gap < start)?;
        Some(self.current)
    }

    /// Puts a word in the first of its gaps that is empty. Once they are all full, a word that
    /// stands in one is taken back, and any other replaces the last.
    pub fn offer(&mut self, word: usize) -> Option<Text> {
        let bank = self.banks.iter().find(|bank| bank.words.contains(&word))?;
        let gaps = || bank.gaps.iter().copied();
        let empty = gaps().find(|gap| self.is_empty(*gap));
        let holder = gaps().rfind(|gap| self.texts[*gap] == self.words[word]);
        if let (None, Some(gap)) = (empty, holder) {
            self.texts[gap].clear();
            return None;
        }
        let gap = empty.or(gaps().next_back())?;
        self.put(word, gap)
    }

    pub fn put(&mut self, word: usize, gap: usize) -> Option<Text> {
        let word = self.words.get(word)?;
        self.texts.get_mut(gap)?.clone_from(word);
        Some(tr!("question-filled", number = gap + 1, word = word))
    }
}
