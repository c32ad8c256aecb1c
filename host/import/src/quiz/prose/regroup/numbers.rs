//! Clears away what stands before a question's number: other text, its key, or a count.

use crate::parallel;
use crate::quiz::prose::block::{Block, Kind};
use crate::quiz::prose::label::places_of;
use crate::quiz::prose::number::{Form, Number};

/// Gives a line of its own to a "Question 8:" that has run on from the line before it, as happens
/// when a PDF is turned into a document. It must be the next number, and start no line soon after.
pub fn free_numbers(blocks: Vec<Block>) -> Vec<Block> {
    let named = |text: &str| {
        Number::of(text)
            .filter(|it| it.form == Form::Named)
            .map(|it| it.value)
    };
    let numbers: Vec<Option<usize>> = parallel::map(&blocks, |it| named(&it.styled.text)).collect();
    if numbers.iter().all(Option::is_none) {
        return blocks;
    }
    let mut freed = Vec::with_capacity(blocks.len());
    let mut last = None;
    for (at, block) in blocks.into_iter().enumerate() {
        last = numbers[at].or(last);
        let text = &block.styled.text;
        let run_on = |next: usize| {
            let (before, _) = text.rsplit_once(&format!(" {next}:"))?;
            let start = before.rfind([' ', '\t'])? + 1;
            let comes_later = numbers[at + 1..].iter().take(60).flatten().next() == Some(&next);
            let is_free = !comes_later && !block.styled.is_verbatim(start);
            (is_free && named(&text[start..]) == Some(next)).then_some(start)
        };
        let may_hold_one = block.kind == Kind::Text && text.contains(':');
        let Some(start) = last
            .filter(|_| may_hold_one)
            .and_then(|last| run_on(last + 1))
        else {
            freed.push(block);
            continue;
        };
        last = last.map(|last| last + 1);
        freed.push(Block {
            styled: block.styled.slice(0..start),
            ..block
        });
        freed.push(Block {
            styled: block.styled.slice(start..text.len()),
            indent: 0,
            after_gap: true,
            ..block
        });
    }
    freed
}

/// The letter before a question's number, where the number starts, and its value.
fn leading_key(block: &Block) -> Option<(char, usize, usize)> {
    let text = &block.styled.text;
    let mut rest = text.trim_start_matches(['(', '（', '[', '_', ' ']).chars();
    let letter = rest.next().filter(|&c| places_of(c).next().is_some())?;
    let numbered = rest
        .as_str()
        .trim_start_matches([')', '）', ']', '_', ' ', '\t']);
    let is_apart = numbered.len() < rest.as_str().len() && block.kind == Kind::Text;
    let number = is_apart
        .then(|| Number::of(numbered))?
        .filter(|it| matches!(it.form, Form::Closed(_)))?;
    (number.body < numbered.len()).then_some((letter, text.len() - numbered.len(), number.value))
}

/// Takes the keys off the fronts of questions, as in "(B) 12. Which…", and gives each block's.
pub fn take_leading_keys(blocks: &mut [Block]) -> Vec<Option<char>> {
    let found: Vec<_> = parallel::map(&*blocks, leading_key).collect();
    let numbers: Vec<usize> = found
        .iter()
        .flatten()
        .map(|&(_, _, number)| number)
        .collect();
    let steps = numbers
        .windows(2)
        .filter(|pair| pair[0] + 1 == pair[1])
        .count();
    // Choices such as "A) 1. Mix" and "B) 2. Bake" are neighbours, as questions are not.
    let has_neighbours = found.windows(2).any(|pair| {
        matches!(pair, [Some((one, ..)), Some((other, ..))] if one.eq_ignore_ascii_case(&'a') && other.eq_ignore_ascii_case(&'b'))
    });
    let is_usual = steps > 1 && steps * 3 > numbers.len() * 2 && (!has_neighbours || steps > 8);
    let take = |(block, found): (&mut Block, Option<(char, usize, usize)>)| {
        let (letter, start, _) = found.filter(|_| is_usual)?;
        block.styled = block.styled.slice(start..block.styled.text.len());
        Some(letter)
    };
    blocks.iter_mut().zip(found).map(take).collect()
}

/// Drops the number of questions that a program's file starts with. The second question of a
/// numbered file has the next number, which a count does not have after it.
pub fn drop_count(blocks: &mut Vec<Block>) {
    let number = |block: &Block| block.styled.text.parse::<usize>().ok();
    let Some(count @ 2..) = blocks.first().and_then(number) else {
        return;
    };
    let is_next = |block: &Block| number(block) == count.checked_add(1);
    if count < blocks.len() / 2 && !blocks.iter().take(12).any(is_next) {
        blocks.remove(0);
    }
}
