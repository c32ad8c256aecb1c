//! Files of testing programs, in which tags or lines of signs say what each line is.

use super::block::{Block, Kind};
use super::line::starts_with_label;
use super::words::{self, Hint};
use crate::parallel;
use crate::quiz::markup::styled::Styled;
use crate::text::QUESTION_MARKS;
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

/// The most bytes in a tag.
const LONGEST: usize = 20;
/// Tags of right and wrong choices that say so themselves.
const VERDICTS: [[&str; 2]; 4] = [["+", "="], ["=", "~"], ["+:", "-:"], ["+", "-"]];

/// Gives a line's tag, and where its text is.
type Tagging = fn(&str) -> (&str, Range<usize>);

/// A tag such as `<variant>`, `%@` or `S:`, which may be closed at the end of the line.
fn enclosing_tag(text: &str) -> (&str, Range<usize>) {
    let near = &text[..text.floor_char_boundary(LONGEST)];
    let named = near.strip_prefix('<').and_then(|it| it.split_once('>'));
    let named = named.filter(|(name, _)| name.chars().all(char::is_alphanumeric));
    let (tag, closing) = match named {
        Some((name, _)) => (&near[..name.len() + 2], format!("</{name}>")),
        None => {
            let word = near.split(' ').next().unwrap_or_default();
            let is_tag = word.chars().all(|c| c.is_ascii_punctuation()) || word == "S:";
            let tag = if is_tag { word } else { "" };
            (tag, tag.chars().rev().collect())
        }
    };
    let rest = &text[tag.len()..];
    let closed = rest.strip_suffix(&closing).filter(|_| closing.len() > 1);
    (tag, tag.len()..tag.len() + closed.unwrap_or(rest).len())
}

/// One sign, or `::`, which needs no space after it.
fn sign_tag(text: &str) -> (&str, Range<usize>) {
    if let Some(rest) = text.strip_prefix("::") {
        let prompt = titled_prompt(rest);
        return ("::", prompt.start + 2..prompt.end + 2);
    }
    let length = usize::from(text.starts_with(['?', '#', '@', '$', '+', '-', '=', '~']));
    (&text[..length], length..text.len())
}

/// Where the prompt is in what follows GIFT's `::`: in its title, after a mere name, or in both.
fn titled_prompt(text: &str) -> Range<usize> {
    let Some((title, after)) = text.split_once("::") else {
        return 0..text.len();
    };
    let is_name = !title.trim().contains(' ') && !title.contains(QUESTION_MARKS);
    // The signs in `std::move` end no title.
    let is_apart = after.starts_with(' ') || title.ends_with(' ');
    let is_sentence =
        title.contains(QUESTION_MARKS) || title.trim_end().ends_with(['.', '!', '。']);
    let only_after_asks = after.contains(QUESTION_MARKS) && !is_sentence;
    if after.trim().is_empty() {
        0..title.len()
    } else if is_name || (is_apart && only_after_asks) {
        text.len() - after.len()..text.len()
    } else {
        0..text.len()
    }
}

/// "Question:", "Correct:" or "Wrong:", as the sign that means the same.
fn worded_tag(text: &str) -> (&str, Range<usize>) {
    if !text.contains([':', '：']) {
        return ("", 0..text.len());
    }
    let (hints, rest) = words::phrase(text);
    let rest = rest.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    let Some(rest) = rest.strip_prefix([':', '：']) else {
        return ("", 0..text.len());
    };
    let signs = [
        (Hint::Wrong, "-"),
        (Hint::Right, "+"),
        (Hint::Answer, "+"),
        (Hint::Prompt, "?"),
    ];
    let sign = signs.into_iter().find(|&(hint, _)| hints.has(hint));
    (
        sign.map_or("", |(_, sign)| sign),
        text.len() - rest.len()..text.len(),
    )
}

/// Each of `texts` with how often it comes, the commonest last.
fn by_count<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<(usize, &'a str)> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    texts.for_each(|text| *counts.entry(text).or_default() += 1);
    let mut counts: Vec<_> = counts
        .into_iter()
        .map(|(text, count)| (count, text))
        .collect();
    counts.sort_unstable();
    counts
}

/// The tags of prompts, of right choices and of wrong ones, where the last two speak for themselves.
fn stated_roles<'a>(tags: &[&'a str]) -> Option<[&'a str; 3]> {
    let is_used = |pair: &[&str; 2]| pair.iter().all(|tag| tags.contains(tag));
    let uses = |pair: &[&str; 2]| tags.iter().filter(|tag| pair.contains(tag)).count();
    let [right, wrong] = VERDICTS.into_iter().filter(is_used).max_by_key(uses)?;
    let first = tags.iter().position(|&tag| tag == right || tag == wrong)?;
    let prompt = tags[..first].iter().rfind(|tag| !tag.is_empty())?;
    Some([prompt, right, wrong])
}

/// The same, where the right ones are those of which nearly every question has one, beside several others.
fn inferred_roles<'a>(tags: &[&'a str]) -> Option<[&'a str; 3]> {
    let prompt = *tags.iter().find(|tag| !tag.is_empty())?;
    let others = tags
        .iter()
        .copied()
        .filter(|&tag| tag != prompt && !tag.is_empty());
    let [.., (rights, right), (wrongs, wrong)] = by_count(others)[..] else {
        return None;
    };
    let questions = || tags.split(|&tag| tag == prompt).skip(1);
    let has_one = |tags: &&[&str]| tags.iter().filter(|&&tag| tag == right).count() == 1;
    let is_regular = questions().filter(has_one).count() * 10 >= questions().count() * 8
        && wrongs * 2 > rights * 3;
    // What always comes last is likelier an answer or an explanation.
    let is_regular =
        is_regular && !questions().all(|tags| tags.last().is_none_or(|&tag| tag == right));
    // Bullets and boxes are read by what they usually mean.
    let is_own = |tag: &str| tag.len() > 1 && !tag.starts_with(['[', '(']);
    (is_regular && is_own(right) && is_own(wrong)).then_some([prompt, right, wrong])
}

/// The roles of this sort of tag, if most lines have one of them.
fn roles(blocks: &[Block], tagging: Tagging) -> Option<[String; 3]> {
    let lines = blocks.iter().filter(|block| block.kind != Kind::Rule);
    let tags: Vec<&str> = parallel::map(lines, |block| tagging(&block.styled.text).0).collect();
    let roles = stated_roles(&tags).or_else(|| inferred_roles(&tags))?;
    let [questions, rights, wrongs] =
        roles.map(|role| tags.iter().filter(|&&tag| tag == role).count());
    let texts = |role: &str| -> Vec<&str> {
        let texts = blocks.iter().map(|block| block.styled.text.as_str());
        let tagged = texts
            .map(|text| (text, tagging(text)))
            .filter(|(_, (tag, _))| *tag == role);
        tagged
            .map(|(text, (_, range))| text[range].trim())
            .collect()
    };
    // An answer names or repeats one of the choices, and is no further one.
    let others: HashSet<&str> = texts(roles[2]).into_iter().collect();
    let is_answer =
        |text: &&str| others.contains(text) || starts_with_label(text) || text.len() == 1;
    let are_answers = texts(roles[1]).into_iter().filter(is_answer).count() * 10 > rights * 9;
    // Beside GIFT's `~`, even one digit is a choice.
    let is_usual = (!are_answers || roles[2] == "~")
        && wrongs > questions
        && questions > 1
        && questions * 12 > rights + wrongs
        && (questions + rights + wrongs) * 3 >= tags.len() * 2;
    is_usual.then(|| roles.map(String::from))
}

fn make_choice(block: &mut Block, is_right: bool, text: Range<usize>) {
    let mut styled = Styled::from(if is_right { "[x] " } else { "[ ] " });
    styled.append(&block.styled.slice(text));
    block.styled = styled;
}

/// Rewrites a file in which one rule comes before each choice, another before each question, and
/// `#` before what is right.
fn unrule(blocks: &mut [Block]) {
    let rules = blocks.iter().filter(|block| block.kind == Kind::Rule);
    let [.., (questions, between), (count, before)] =
        by_count(rules.map(|it| it.styled.text.as_str()))[..]
    else {
        return;
    };
    // People hold the key down for as long as they like.
    let sign = |rule: &str| rule.chars().next();
    let follow = |rule: &str| -> Vec<usize> {
        let follows = |&at: &usize| {
            let above = &blocks[at - 1];
            above.kind == Kind::Rule
                && sign(&above.styled.text) == sign(rule)
                && blocks[at].kind != Kind::Rule
        };
        (1..blocks.len()).filter(follows).collect()
    };
    let prompts = follow(between);
    let choices = follow(before);
    let is_right = |block: &Block| block.styled.text.starts_with('#');
    let rights = choices.iter().filter(|&&at| is_right(&blocks[at])).count();
    if sign(between) == sign(before)
        || count < questions * 2
        || rights * 2 <= questions
        || rights == choices.len()
    {
        return;
    }
    let first = (blocks[0].kind == Kind::Text).then_some(0);
    for at in prompts.into_iter().chain(first) {
        blocks[at].kind = Kind::Heading;
    }
    for at in choices {
        let block = &mut blocks[at];
        let is_right = is_right(block);
        make_choice(
            block,
            is_right,
            usize::from(is_right)..block.styled.text.len(),
        );
    }
}

/// Rewrites such a file as headings and lists of boxes, and leaves any other as it is.
pub fn untag(blocks: &mut [Block]) {
    let taggings: [Tagging; 3] = [enclosing_tag, sign_tag, worded_tag];
    let found = taggings
        .into_iter()
        .find_map(|it| Some((it, roles(blocks, it)?)));
    let Some((tagging, [prompt, right, wrong])) = found else {
        return unrule(blocks);
    };
    for block in blocks.iter_mut().filter(|block| block.kind == Kind::Text) {
        let (tag, text) = tagging(&block.styled.text);
        if tag == prompt {
            block.kind = Kind::Heading;
            block.styled = block.styled.slice(text);
            if let Some(end) = block.styled.text.find(":: ").filter(|_| prompt == "::") {
                let rest = block.styled.slice(end + 2..block.styled.text.len());
                block.styled = block.styled.slice(0..end);
                block.styled.text.push(' ');
                block.styled.append(&rest);
            }
        } else if tag == right || tag == wrong {
            make_choice(block, tag == right, text);
        } else if prompt == "::"
            && let Some(wrapped) = block.styled.text.strip_suffix("::")
        {
            block.styled = block.styled.slice(0..wrapped.len());
        }
    }
}
