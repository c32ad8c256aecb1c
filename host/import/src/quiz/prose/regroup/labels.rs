//! Labels that have a line to themselves.

use crate::quiz::prose::block::{Block, Kind};
use crate::quiz::prose::label::label_at;
use crate::quiz::prose::line::{Role, role_of};

/// The place of the label that is all of a line, such as "b." or "B".
fn lone_label(block: &Block) -> Option<usize> {
    let text = Some(&block.styled.text).filter(|it| it.len() < 8 && block.kind == Kind::Text)?;
    let text = format!("{text}\t");
    let (label, _) = label_at(&text, 0).filter(|(it, body)| it.is_letter && *body == text.len())?;
    (0..8).find(|&place| label.fits(place))
}

/// Joins each label that has a line to itself to its choice, as a page copied from a browser needs.
pub fn join_labels(blocks: Vec<Block>) -> Vec<Block> {
    let places: Vec<Option<usize>> = blocks.iter().map(lone_label).collect();
    let place = |at: usize| places.get(at).copied().flatten();
    let leads_text = |at: usize| {
        let next = blocks.get(at + 1).filter(|next| next.kind == Kind::Text);
        place(at + 1).is_none() && next.is_some_and(|next| role_of(&next.styled.text) == Role::Text)
    };
    let mut is_label = vec![false; blocks.len()];
    for first in (0..blocks.len()).filter(|&at| place(at) == Some(0)) {
        let labels = (first..).step_by(2).zip(0..);
        let labels = labels.take_while(|&(at, count)| place(at) == Some(count) && leads_text(at));
        let labels: Vec<usize> = labels.map(|(at, _)| at).collect();
        if labels.len() > 1 {
            labels.into_iter().for_each(|at| is_label[at] = true);
        }
    }
    if !is_label.contains(&true) {
        return blocks;
    }
    let mut joined = Vec::with_capacity(blocks.len());
    let mut rest = blocks.into_iter().zip(is_label);
    while let Some((mut block, is_label)) = rest.next() {
        if is_label && let Some((text, _)) = rest.next() {
            block.styled.text.push('\t');
            block.styled.append(&text.styled);
        }
        joined.push(block);
    }
    joined
}
