//! Traces a stored answer to the question that it was given to, which may since have been mended.

use super::slips::Spelling;
use parlour_content::Cue;
use parlour_protocol::PackId;
use parlour_protocol::quiz::Provenance;
use parlour_store::Review;
use std::cell::OnceCell;
use std::collections::HashMap;

/// A question as it was when it was answered.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Asked<'a> {
    question: &'a str,
    expected: &'a str,
    provenance: Option<&'a Provenance>,
}

impl<'a> From<&'a Review> for Asked<'a> {
    fn from(review: &'a Review) -> Self {
        Self {
            question: &review.question,
            expected: &review.expected,
            provenance: review.provenance.as_ref(),
        }
    }
}

impl Asked<'_> {
    /// True where the game did not say.
    fn has_pictures_of(&self, cue: &Cue) -> bool {
        self.provenance.is_none_or(|it| it.pictures == cue.pictures)
    }

    /// How far `cue`'s answer is from this one, if it has only been mended or added to.
    fn key_change(&self, cue: &Cue) -> Option<usize> {
        if self.expected == cue.expected {
            return Some(0);
        }
        let is_kept = |old| cue.expected.split(" / ").any(|new| new == old);
        if self.expected.split(" / ").any(is_kept) {
            return Some(1);
        }
        let slips = Spelling::of(self.expected).slips(&Spelling::of(&cue.expected))?;
        Some(1 + slips)
    }
}

/// The questions that there are now.
pub(super) struct Index<'a> {
    packs: Vec<PackIndex<'a>>,
    by_words: HashMap<(&'a str, &'a str), Vec<&'a Cue>>,
}

struct PackIndex<'a> {
    id: &'a PackId,
    cues: &'a [Cue],
    by_prompt: HashMap<&'a str, Vec<&'a Cue>>,
    /// The prompts, by their digits. Only an answer whose prompt is gone needs them.
    spellings: OnceCell<HashMap<String, Vec<(Spelling, &'a Cue)>>>,
}

impl<'a> Index<'a> {
    pub fn new(packs: &'a [(PackId, Vec<Cue>)]) -> Self {
        let mut by_words = HashMap::<_, Vec<&Cue>>::new();
        for cue in packs.iter().flat_map(|(_, cues)| cues) {
            let words = (cue.question.as_str(), cue.expected.as_str());
            by_words.entry(words).or_default().push(cue);
        }
        let packs = packs.iter().map(|(id, cues)| PackIndex::new(id, cues));
        Self {
            packs: packs.collect(),
            by_words,
        }
    }

    /// The question in any pack if it is unchanged, or else what it has become in its own. There are
    /// several only where they differ in nothing but pictures, and the game did not say which it showed.
    pub fn trace(&self, old: Asked<'a>) -> Vec<&'a Cue> {
        let same = self.by_words.get(&(old.question, old.expected));
        let mut same: Vec<_> = same.into_iter().flatten().copied().collect();
        same.retain(|cue| old.has_pictures_of(cue));
        same.sort_by_key(|cue| &cue.pictures);
        same.dedup_by_key(|cue| cue.identity());
        if !same.is_empty() {
            return same;
        }
        let is_own = |pack: &&PackIndex| old.provenance.is_none_or(|it| it.pack == *pack.id);
        let packs = || self.packs.iter().filter(is_own);
        let with_prompt = packs().filter_map(|pack| pack.with_prompt(old));
        let mended = with_prompt
            .min_by_key(|cue| old.key_change(cue).unwrap_or(usize::MAX))
            .or_else(|| {
                let prompt = Spelling::of(old.question);
                let near = packs().filter_map(|pack| pack.with_slip(old, &prompt));
                near.min_by_key(|(distance, _)| *distance).map(|it| it.1)
            });
        Vec::from_iter(mended)
    }
}

impl<'a> PackIndex<'a> {
    fn new(id: &'a PackId, cues: &'a [Cue]) -> Self {
        let mut by_prompt = HashMap::<_, Vec<&Cue>>::new();
        for cue in cues {
            by_prompt.entry(&*cue.question).or_default().push(cue);
        }
        Self {
            id,
            cues,
            by_prompt,
            spellings: OnceCell::new(),
        }
    }

    /// The only question with that prompt; or of several, the only one with those pictures or that
    /// answer; or the one whose answer is nearest.
    fn with_prompt(&self, old: Asked) -> Option<&'a Cue> {
        let all = self.by_prompt.get(old.question)?;
        let only = |is_it: &dyn Fn(&Cue) -> bool| {
            let mut found = all.iter().copied().filter(|cue| is_it(cue));
            found.next().filter(|_| found.next().is_none())
        };
        let nearest = || {
            let alike = all.iter().filter(|cue| old.has_pictures_of(cue));
            let near = alike.filter_map(|cue| Some((old.key_change(cue)?, *cue)));
            near.min_by_key(|(distance, _)| *distance).map(|it| it.1)
        };
        only(&|_| true)
            .or_else(|| only(&|cue| !cue.pictures.is_empty() && old.has_pictures_of(cue)))
            .or_else(|| only(&|cue| cue.expected == old.expected))
            .or_else(nearest)
    }

    /// The question whose prompt is a few letters from `prompt`, with how far it is in all.
    fn with_slip(&self, old: Asked, prompt: &Spelling) -> Option<(usize, &'a Cue)> {
        let spellings = self.spellings.get_or_init(|| {
            let mut spellings = HashMap::<_, Vec<_>>::new();
            for cue in self.cues {
                let spelling = Spelling::of(&cue.question);
                let alike = spellings.entry(spelling.digits.clone()).or_default();
                alike.push((spelling, cue));
            }
            spellings
        });
        let candidates = spellings.get(&prompt.digits)?.iter();
        let near = candidates.filter_map(|(spelling, cue)| {
            let slips = prompt.slips(spelling)?;
            let key_change = old.has_pictures_of(cue).then(|| old.key_change(cue))??;
            Some((slips + key_change, *cue))
        });
        near.min_by_key(|(distance, _)| *distance)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A prompt, an answer and a fingerprint of pictures.
    type Words = [&'static str; 3];

    const PERU: Words = ["What is the capital of Peru?", "Lima", ""];
    const ITALY: Words = ["What is the capital of Italy?", "Rome", ""];
    const IRAN: Words = ["Which flag is this?", "Iran", "green"];
    const CAT: Words = ["Is it a mammal?", "True", "cat"];
    const DOG: Words = ["Is it a mammal?", "True", "dog"];
    const POLISH: Words = ["dog", "pies / piesek", ""];

    /// What an answer to `old`, from `pack` if the game said, is traced to.
    fn trace(pack: Option<&str>, old: Words) -> Vec<[String; 3]> {
        let cue = |[question, expected, pictures]: Words| Cue {
            question: question.into(),
            expected: expected.into(),
            pictures: pictures.into(),
            kind: parlour_protocol::quiz::Kind::Typed,
        };
        let sum = ["What is 3 + 4?", "7", ""];
        let chad = [IRAN[0], "Chad", "blue"];
        let packs = [
            ("slovak".into(), vec![cue(["dog", "pes", ""]), cue(PERU)]),
            ("polish".into(), vec![cue(POLISH)]),
            (
                "mine".into(),
                [PERU, ITALY, IRAN, chad, CAT, DOG, sum].map(cue).into(),
            ),
        ];
        let provenance = pack.map(|pack| Provenance {
            pack: pack.into(),
            pictures: old[2].into(),
        });
        let asked = Asked {
            question: old[0],
            expected: old[1],
            provenance: provenance.as_ref(),
        };
        let traced = Index::new(&packs).trace(asked);
        let identities = traced.iter().map(|cue| cue.identity().map(String::from));
        identities.collect()
    }

    #[test]
    fn a_question_stays_the_same_when_its_prompt_answer_or_picture_is_mended() {
        for (old, new) in [
            (PERU, PERU),
            (["Waht is the captial of Peru", "Lima", ""], PERU),
            ([PERU[0], "Cusco", ""], PERU),
            ([ITALY[0], "Rom", ""], ITALY),
            (["What is the capitol of Italy?", "Rom", ""], ITALY),
            ([IRAN[0], "Iarn", "green"], IRAN),
            ([IRAN[0], "Iran", "blurred"], IRAN),
            (["dog", "pies", ""], POLISH),
        ] {
            let pack = if new == POLISH { "polish" } else { "mine" };
            assert_eq!(trace(Some(pack), old), [new], "{old:?}");
            assert_eq!(trace(None, old), [new], "{old:?}");
        }
    }

    #[test]
    fn other_numbers_words_pictures_or_packs_make_another_question() {
        for (pack, other) in [
            ("mine", ["What is 2 + 5?", "7", ""]),
            ("mine", ["What is the largest city of Peru?", "Lima", ""]),
            ("mine", [IRAN[0], "Iraq", "black"]),
            ("mine", [CAT[0], "True", "whale"]),
            ("czech", ["dog", "psík", ""]),
        ] {
            assert!(trace(Some(pack), other).is_empty(), "{other:?}");
        }
    }

    #[test]
    fn a_picture_tells_twins_apart_in_whichever_pack_they_are_now() {
        assert_eq!(trace(Some("renamed"), DOG), [DOG]);
        assert_eq!(trace(None, DOG), [CAT, DOG]);
    }
}
