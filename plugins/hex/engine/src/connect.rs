//! H-search: virtual connections of one colour.
//!
//! A *full* connection joins two ends even if the opponent moves first, a *semi* connection if its
//! owner does; the *carrier* is the empty cells that it needs. Two connections in a row make one
//! (AND), and semis with no common cell make a full (OR). Carriers may overlap on cells that an
//! end captures. One end is always a group: between two empty cells only adjacency and bridges are
//! used, which makes the search cheap enough to run from nothing at every node.

mod summary;

use crate::bits::Bits;
use crate::carriers::{Carriers, combine};
use crate::graph::{EDGES, Graph};
use crate::inferior::find_gains;

const FULLS: usize = 6;
const SEMIS: usize = 12;
/// Past this many, a full connection is kept only if it avoids a cell that the others share.
const PLENTY: usize = 2;
/// Carriers of this size and more share the last place in the queue.
const SIZES: usize = 32;

/// What is known of the two edges.
pub enum Crossing<const W: usize> {
    /// The colour wins within `carrier`, if need be by playing `key` first.
    Wins {
        carrier: Bits<W>,
        key: Option<usize>,
    },
    /// Moving first, the colour would win within `carrier`, unless `must_play` gets a stone.
    Open {
        must_play: Bits<W>,
        carrier: Bits<W>,
    },
}

#[derive(Clone, Copy)]
struct Pair<const W: usize> {
    fulls: Carriers<W, FULLS>,
    semis: Carriers<W, SEMIS>,
    /// Whether semis came since the OR rule last ran.
    fresh: bool,
}

/// The connections, and the workspace in which they are found. An *end* is a cell's number, or
/// `cells` plus a group's.
#[derive(Default)]
pub struct Connections<const W: usize> {
    cells: usize,
    ends: usize,
    pairs: Vec<Pair<W>>,
    /// For each group, the cells that it is fully connected to.
    reach: Vec<Bits<W>>,
    /// For each end, the groups that it is fully connected to.
    groups: Vec<Bits<1>>,
    /// For each cell, the cells a bridge away.
    pub bridges: Vec<Bits<W>>,
    pub gains: Vec<Bits<W>>,
    /// Full connections still to be used, by size: short lists should fill with small carriers.
    queue: Vec<Vec<(u8, u8, Bits<W>)>>,
    smallest: usize,
    fresh: Vec<(usize, usize)>,
    /// Semis between the edges. None that narrows the must-play is ever dropped.
    threats: Vec<Bits<W>>,
    must_play: Bits<W>,
    first_key: Option<usize>,
}

impl<const W: usize> Connections<W> {
    /// Finds the connections in `graph`, and stops early once they prove a win.
    pub fn search(&mut self, graph: &Graph<W>, moves_first: bool) -> Crossing<W> {
        self.reset(graph);
        for (group, &liberties) in graph.liberties.iter().enumerate() {
            for cell in liberties {
                self.offer_full(group, cell, Bits::NONE);
            }
        }
        loop {
            while let Some((group, end, carrier)) = self.next_full() {
                if (group, end) == (0, self.cells + 1) {
                    return Crossing::Wins { carrier, key: None };
                }
                if end < self.cells {
                    self.extend_from_cell(graph, group, end, carrier);
                } else {
                    self.extend_through(group, end - self.cells, carrier);
                    self.extend_through(end - self.cells, group, carrier);
                }
                if moves_first && let Some(&carrier) = self.threats.first() {
                    let key = self.first_key;
                    return Crossing::Wins { carrier, key };
                }
            }
            if self.fresh.is_empty() || self.must_play.is_empty() {
                let (carrier, must_play) = combine(&self.threats, Bits::NONE);
                return match must_play.is_empty() {
                    true => Crossing::Wins { carrier, key: None },
                    false => Crossing::Open { must_play, carrier },
                };
            }
            for (group, end) in std::mem::take(&mut self.fresh) {
                self.use_semis(group, end);
            }
        }
    }

    fn reset(&mut self, graph: &Graph<W>) {
        let groups = graph.liberties.len();
        self.cells = graph.near.len();
        self.ends = self.cells + groups;
        let blank = Pair {
            fulls: Carriers::NONE,
            semis: Carriers::NONE,
            fresh: false,
        };
        if self.pairs.len() < groups * self.ends {
            self.pairs.resize(groups * self.ends, blank);
        }
        for row in self.pairs.chunks_mut(self.ends).take(groups) {
            for end in graph.empty.into_iter().chain(self.cells..self.ends) {
                row[end].fulls.clear();
                row[end].semis.clear();
                row[end].fresh = false;
            }
        }
        self.reach.clear();
        self.reach.resize(groups, Bits::NONE);
        self.groups.clear();
        self.groups.resize(self.ends, Bits::NONE);
        self.queue.resize(SIZES, Vec::new());
        self.queue.iter_mut().for_each(Vec::clear);
        self.fresh.clear();
        self.threats.clear();
        self.must_play = Bits::ALL;
        self.first_key = None;
        find_gains(graph, &mut self.gains);
        self.gains.resize(self.ends, Bits::NONE);
        self.bridges.resize(self.cells, Bits::NONE);
        for cell in graph.empty {
            let mut once = Bits::NONE;
            let mut twice = Bits::NONE;
            for step in graph.near[cell] {
                twice |= once & graph.near[step];
                once |= graph.near[step];
            }
            self.bridges[cell] = twice - graph.closed[cell];
        }
    }

    /// A pair of groups is filed under the lower one.
    #[inline]
    fn ordered(&self, group: usize, end: usize) -> (usize, usize) {
        match end.checked_sub(self.cells) {
            Some(other) if other < group => (other, self.cells + group),
            _ => (group, end),
        }
    }

    #[inline]
    fn pair(&self, group: usize, end: usize) -> &Pair<W> {
        let (group, end) = self.ordered(group, end);
        &self.pairs[group * self.ends + end]
    }

    #[inline]
    fn offer_full(&mut self, group: usize, end: usize, carrier: Bits<W>) {
        let (group, end) = self.ordered(group, end);
        if self.pairs[group * self.ends + end]
            .fulls
            .wants(carrier, PLENTY)
        {
            let size = carrier.len().min(SIZES - 1);
            self.queue[size].push((group as u8, end as u8, carrier));
            self.smallest = self.smallest.min(size);
        }
    }

    /// Files the smallest waiting full connection that is still wanted, and returns it.
    fn next_full(&mut self) -> Option<(usize, usize, Bits<W>)> {
        loop {
            let Some((group, end, carrier)) = self.queue.get_mut(self.smallest)?.pop() else {
                self.smallest += 1;
                continue;
            };
            let group = usize::from(group);
            let end = usize::from(end);
            let fulls = &mut self.pairs[group * self.ends + end].fulls;
            if fulls.wants(carrier, PLENTY) {
                fulls.insert(carrier);
                self.groups[end] |= Bits::one(group);
                match end.checked_sub(self.cells) {
                    Some(other) => self.groups[self.cells + group] |= Bits::one(other),
                    None => self.reach[group] |= Bits::one(end),
                }
                return Some((group, end, carrier));
            }
        }
    }

    #[inline]
    fn add_semi(&mut self, group: usize, end: usize, carrier: Bits<W>) {
        let (group, end) = self.ordered(group, end);
        let pair = &mut self.pairs[group * self.ends + end];
        if !pair.fulls.covers(carrier)
            && !pair.semis.covers(carrier)
            && pair.semis.insert(carrier)
            && !std::mem::replace(&mut pair.fresh, true)
        {
            self.fresh.push((group, end));
        }
    }

    fn add_threat(&mut self, carrier: Bits<W>, key: usize) {
        let smaller = |known: &Bits<W>| carrier != *known && carrier.within(*known);
        if !self.must_play.within(carrier) || self.threats.iter().any(smaller) {
            self.first_key.get_or_insert(key);
            self.must_play &= carrier;
            self.threats.push(carrier);
        }
    }

    /// The AND rule for carriers that meet at, or end in, the owner's stone on `end`.
    #[inline]
    fn join(&self, first: Bits<W>, second: Bits<W>, end: usize) -> Option<Bits<W>> {
        let overlap = first & second;
        if overlap.is_empty() {
            return Some(first | second);
        }
        let gains = self.gains[end];
        overlap.within(gains).then(|| first | second | gains)
    }

    /// Uses a new full connection between `group` and the empty `cell`.
    fn extend_from_cell(&mut self, graph: &Graph<W>, group: usize, cell: usize, carrier: Bits<W>) {
        // 1. With the cell as key, on to the cells beside it or a bridge away.
        let keyed = carrier.with(cell);
        let pointless = carrier | graph.liberties[group];
        for next in graph.near[cell] - pointless {
            self.add_semi(group, next, keyed);
        }
        for next in self.bridges[cell] - pointless {
            let between = graph.near[cell] & graph.near[next];
            let mut usable = between - carrier;
            let mut base = keyed;
            if !usable.several() {
                let gains = (self.gains[cell] | self.gains[next]).without(next);
                usable |= between & gains;
                base |= gains;
            }
            let mut usable = usable.into_iter();
            if let (Some(a), Some(b)) = (usable.next(), usable.next()) {
                self.add_semi(group, next, base.with(a).with(b));
            }
        }
        // 2. With the cell as key, on to the other groups that it is connected to.
        for other in self.groups[cell].without(group) {
            for index in 0..self.pair(other, cell).fulls.all().len() {
                let second = self.pair(other, cell).fulls.all()[index];
                match self.join(keyed, second, cell) {
                    Some(both) if group.max(other) < EDGES => self.add_threat(both, cell),
                    Some(both) => self.add_semi(group, self.cells + other, both),
                    None => {}
                }
            }
        }
        if group < EDGES {
            return;
        }
        // 3. Through the group, to whatever it is connected to.
        let middle = self.cells + group;
        for other in self.groups[middle] {
            for index in 0..self.pair(other, middle).fulls.all().len() {
                let second = self.pair(other, middle).fulls.all()[index];
                if let Some(both) = self.join(carrier, second, cell).filter(|c| !c.has(cell)) {
                    self.offer_full(other, cell, both);
                }
            }
        }
        for edge in 0..EDGES {
            self.extend_semis(edge, group, cell, carrier);
        }
    }

    /// Uses a new full connection between two groups, to take `group` wherever `middle` goes.
    fn extend_through(&mut self, group: usize, middle: usize, carrier: Bits<W>) {
        if middle < EDGES {
            return;
        }
        let cells = self.cells;
        let others = self.groups[cells + middle].without(group).into_iter();
        let ends = (self.reach[middle] - carrier).into_iter();
        for end in ends.chain(others.map(|other| cells + other)) {
            for index in 0..self.pair(middle, end).fulls.all().len() {
                let second = self.pair(middle, end).fulls.all()[index];
                if let Some(both) = self.join(carrier, second, end) {
                    self.offer_full(group, end, both);
                }
            }
        }
    }

    /// Continues the semis from `edge` to `group` along a full connection from there to `cell`.
    fn extend_semis(&mut self, edge: usize, group: usize, cell: usize, carrier: Bits<W>) {
        let middle = edge * self.ends + self.cells + group;
        for index in 0..self.pairs[middle].semis.all().len() {
            let semi = self.pairs[middle].semis.all()[index];
            if let Some(both) = self.join(carrier, semi, cell).filter(|c| !c.has(cell)) {
                self.add_semi(edge, cell, both);
            }
        }
    }

    /// The OR rule for a pair with new semis.
    fn use_semis(&mut self, group: usize, end: usize) {
        let index = group * self.ends + end;
        self.pairs[index].fresh = false;
        if group < EDGES && end >= self.cells {
            let middle = end - self.cells;
            for cell in self.reach[middle] {
                for index in 0..self.pair(middle, cell).fulls.all().len() {
                    let carrier = self.pair(middle, cell).fulls.all()[index];
                    self.extend_semis(group, middle, cell, carrier);
                }
            }
        }
        let gains = self.gains[end];
        if !self.pairs[index].semis.common.within(gains) {
            return;
        }
        let Pair { fulls, semis, .. } = self.pairs[index];
        let mut shared = fulls.common;
        if fulls.all().len() < PLENTY {
            shared &= self.offer_union(group, end, semis.all());
        }
        // Look for a full connection around each cell that all the known ones need.
        while let Some(avoided) = shared.first() {
            shared = shared.without(avoided);
            let mut chosen = [Bits::NONE; SEMIS];
            let mut count = 0;
            let mut common = Bits::ALL;
            for &semi in semis.all().iter().filter(|semi| !semi.has(avoided)) {
                chosen[count] = semi;
                count += 1;
                common &= semi;
            }
            if common.within(gains) {
                shared &= self.offer_union(group, end, &chosen[..count]);
            }
        }
    }

    fn offer_union(&mut self, group: usize, end: usize, semis: &[Bits<W>]) -> Bits<W> {
        let (mut carrier, common) = combine(semis, self.gains[end]);
        if !common.is_empty() {
            carrier |= self.gains[end];
        }
        self.offer_full(group, end, carrier);
        carrier
    }
}
