//! A pattern database for the 4×4 board: the moves that a few tiles need, when the other tiles
//! look all alike and move for free.
//!
//! A position is a *layout* (the cells that the pattern covers, and the pocket of free cells that
//! holds the gap) and an *order* (the pattern's tiles in reading order). Knowing the pocket makes
//! every move change the distance by exactly one, so a single bit per position says which way.
//! And since a move does the same thing to every order of a layout, the breadth-first search works
//! on whole bit sets that fit the processor's cache.

use super::Stop;
use crate::rules::{Board, Size, Tile, neighbours};

pub(super) const SIDE: usize = 4;
pub(super) const SIZE: Size = Size::square(SIDE);
pub(super) const CELLS: usize = SIDE * SIDE;
/// No pattern is farther from home than the whole puzzle can be.
const FARTHEST: u8 = 80;

/// A set of cells, one bit each.
type Cells = u16;

fn members(cells: Cells) -> impl Iterator<Item = usize> {
    (0..CELLS).filter(move |cell| cells >> cell & 1 == 1)
}

/// How many of `cells` come before `cell` in reading order.
fn before(cells: Cells, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

/// The place of a permutation in lexicographic order.
fn rank(order: &[usize]) -> u16 {
    let smaller_later = |i: usize| order[i + 1..].iter().filter(|n| **n < order[i]).count();
    (0..order.len()).fold(0, |rank, i| rank * (order.len() - i) + smaller_later(i)) as u16
}

fn unrank(tiles: usize, mut rank: usize) -> Vec<usize> {
    let mut unused: Vec<usize> = (0..tiles).collect();
    let mut block: usize = (1..=tiles).product();
    let mut pick = |left| {
        block /= left;
        let tile = unused.remove(rank / block);
        rank %= block;
        tile
    };
    (1..=tiles).rev().map(&mut pick).collect()
}

/// Where a pattern's tiles stand, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    covered: Cells,
    order: u16,
    pub distance: u8,
}

/// The numbering of positions, which all patterns of one size share.
pub(super) struct Space {
    tiles: usize,
    orders: usize,
    /// Bytes in one layout's bit set.
    stride: usize,
    /// Each layout's covered cells and pocket.
    layouts: Vec<(Cells, Cells)>,
    /// The layout, by covered cells and gap.
    layout_of: Vec<[u16; CELLS]>,
    /// The order after a tile leaves one place in it for another: by old place, new place, order.
    reordered: Vec<u16>,
}

impl Space {
    /// For patterns of up to seven tiles.
    pub fn new(tiles: usize) -> Self {
        let orders: usize = (1..=tiles).product();
        let mut layouts = Vec::new();
        let mut layout_of = vec![[0; CELLS]; 1 << CELLS];
        for covered in (0..=Cells::MAX).filter(|cells| cells.count_ones() as usize == tiles) {
            let mut free = !covered;
            while free != 0 {
                let pocket = pocket(free, free.trailing_zeros() as usize);
                for gap in members(pocket) {
                    layout_of[usize::from(covered)][gap] = layouts.len() as u16;
                }
                layouts.push((covered, pocket));
                free &= !pocket;
            }
        }
        let mut reordered = vec![0; tiles * tiles * orders];
        for number in 0..orders {
            let order = unrank(tiles, number);
            let mut moved = order.clone();
            for (old, new) in (0..tiles).flat_map(|old| (0..tiles).map(move |new| (old, new))) {
                moved.copy_from_slice(&order);
                let tile = moved.remove(old);
                moved.insert(new, tile);
                reordered[(old * tiles + new) * orders + number] = rank(&moved);
            }
        }
        Self {
            tiles,
            orders,
            stride: orders.div_ceil(64) * 8,
            layouts,
            layout_of,
            reordered,
        }
    }

    /// The size of one pattern's table.
    pub fn bytes(&self) -> usize {
        self.layouts.len() * self.stride
    }

    /// Where the bit set of a layout starts.
    fn offset(&self, covered: Cells, gap: usize) -> usize {
        usize::from(self.layout_of[usize::from(covered)][gap]) * self.stride
    }

    /// What a slide does: the cells covered after it, and each order's successor.
    fn slide(&self, covered: Cells, from: usize, to: usize) -> (Cells, &[u16]) {
        let after = covered ^ (1 << from) ^ (1 << to);
        let change = before(covered, from) * self.tiles + before(after, to);
        (
            after,
            &self.reordered[change * self.orders..][..self.orders],
        )
    }

    /// Fills `table`, all zero, with the second-lowest bit of each position's distance: that bit
    /// tells one more from one less. `pattern` is in rising order. False when stopped.
    pub fn fill(&self, pattern: &[u8], table: &mut [u8], stop: Stop) -> bool {
        let [mut seen, mut frontier, mut next] = [(); 3].map(|()| vec![0u8; self.bytes()]);
        let home = self.offset(home_of(pattern), CELLS - 1);
        seen[home] = 1;
        frontier[home] = 1;
        let mut orders = Vec::with_capacity(self.orders);
        for distance in 1..=FARTHEST {
            // 1. Make every move from every position of the frontier.
            for (set, layout) in frontier.chunks(self.stride).zip(&self.layouts) {
                list_bits(set, &mut orders);
                if !orders.is_empty() {
                    self.spread(*layout, set, &orders, &mut next);
                }
            }
            // 2. What had not been seen is the new frontier, and lies at this distance.
            let bit = if distance & 2 == 0 { 0 } else { u8::MAX };
            let mut any = 0;
            let sets = next
                .iter_mut()
                .zip(&mut frontier)
                .zip(seen.iter_mut().zip(&mut *table));
            for ((next, frontier), (seen, table)) in sets {
                *frontier = std::mem::take(next) & !*seen;
                *seen |= *frontier;
                *table |= *frontier & bit;
                any |= *frontier;
            }
            if any == 0 {
                break;
            }
            if stop() {
                return false;
            }
        }
        true
    }

    /// Marks in `next` all that is one move from the orders of one layout, given as set and list.
    fn spread(
        &self,
        (covered, pocket): (Cells, Cells),
        set: &[u8],
        orders: &[u16],
        next: &mut [u8],
    ) {
        for (from, to) in slides(covered, pocket) {
            let (after, successors) = self.slide(covered, from, to);
            let target = &mut next[self.offset(after, from)..][..self.stride];
            if before(covered, from) == before(after, to) {
                target
                    .iter_mut()
                    .zip(set)
                    .for_each(|(target, bits)| *target |= bits);
            } else {
                for order in orders {
                    let order = usize::from(successors[usize::from(*order)]);
                    target[order / 8] |= 1 << (order % 8);
                }
            }
        }
    }

    /// The position after the pattern's tile in `from` slides into the gap at `to`.
    #[inline]
    pub fn after(&self, table: &[u8], position: Position, from: usize, to: usize) -> Position {
        let (covered, successors) = self.slide(position.covered, from, to);
        let order = successors[usize::from(position.order)];
        let farther = position.distance.wrapping_add(1);
        let nearer = self.bit(table, covered, from, order) ^ (farther >> 1 & 1);
        Position {
            covered,
            order,
            distance: farther.wrapping_sub(2 * nearer),
        }
    }

    fn bit(&self, table: &[u8], covered: Cells, gap: usize, order: u16) -> u8 {
        table[self.offset(covered, gap) + usize::from(order / 8)] >> (order % 8) & 1
    }

    /// The pattern's position on a board. Its distance is found by walking downhill to home.
    pub fn locate(&self, table: &[u8], pattern: &[u8], board: &Board) -> Position {
        let mut covered = 0;
        let mut order = Vec::new();
        let mut parity = 0;
        for (cell, tile) in board.tiles() {
            if let Some(index) = pattern.iter().position(|number| *number == tile.0) {
                covered |= 1 << cell;
                order.push(index);
                parity ^= crate::rules::steps(SIZE, cell, tile.home()) as u8 & 1;
            }
        }
        let order = rank(&order);
        // The two lowest bits of the distance are all that `after` needs.
        let low_bits = self.bit(table, covered, board.gap(), order) << 1 | parity;
        let mut here = Position {
            covered,
            order,
            distance: 2 * FARTHEST + low_bits,
        };
        let mut gap = board.gap();
        let mut distance = 0;
        while distance < FARTHEST {
            let pocket = pocket(!here.covered, gap);
            if here.covered == home_of(pattern) && here.order == 0 && pocket >> (CELLS - 1) == 1 {
                break;
            }
            let mut moves = slides(here.covered, pocket)
                .map(|(from, to)| (self.after(table, here, from, to), from));
            let Some(downhill) = moves.find(|(next, _)| next.distance < here.distance) else {
                break;
            };
            drop(moves);
            (here, gap) = downhill;
            distance += 1;
        }
        Position {
            covered,
            order,
            distance,
        }
    }
}

fn home_of(pattern: &[u8]) -> Cells {
    pattern.iter().map(|number| 1 << Tile(*number).home()).sum()
}

/// The free cells that the gap can reach from `gap`.
fn pocket(free: Cells, gap: usize) -> Cells {
    let mut pocket: Cells = 1 << gap;
    loop {
        let sideways = (pocket & 0x7777) << 1 | (pocket & 0xEEEE) >> 1;
        let grown = (pocket | sideways | pocket << SIDE | pocket >> SIDE) & free;
        if grown == pocket {
            return pocket;
        }
        pocket = grown;
    }
}

/// Each way for a covered cell's tile to enter the pocket, as (from, to).
fn slides(covered: Cells, pocket: Cells) -> impl Iterator<Item = (usize, usize)> {
    let all = members(pocket).flat_map(|to| neighbours(SIZE, to).map(move |from| (from, to)));
    all.filter(move |(from, _)| covered >> from & 1 == 1)
}

/// Replaces `list` with the numbers of the bits that are set.
fn list_bits(set: &[u8], list: &mut Vec<u16>) {
    list.clear();
    for (index, word) in set.as_chunks::<8>().0.iter().enumerate() {
        let mut word = u64::from_le_bytes(*word);
        while word != 0 {
            list.push(index as u16 * 64 + word.trailing_zeros() as u16);
            word &= word - 1;
        }
    }
}
