//! The few carriers that are kept for one pair of ends, and the OR rule that combines them.

use crate::bits::Bits;

/// Up to `N` carriers, none inside another.
#[derive(Clone, Copy)]
pub struct Carriers<const W: usize, const N: usize> {
    len: usize,
    /// The cells that are in all of them.
    pub common: Bits<W>,
    items: [Bits<W>; N],
}

impl<const W: usize, const N: usize> Carriers<W, N> {
    pub const NONE: Self = Carriers {
        len: 0,
        common: Bits::ALL,
        items: [Bits::NONE; N],
    };

    pub fn clear(&mut self) {
        self.len = 0;
        self.common = Bits::ALL;
    }

    #[inline]
    pub fn all(&self) -> &[Bits<W>] {
        &self.items[..self.len]
    }

    /// Whether a carrier inside `carrier` is known, which makes that one useless.
    #[inline]
    pub fn covers(&self, carrier: Bits<W>) -> bool {
        self.all().iter().any(|known| known.within(carrier))
    }

    /// Whether `carrier` is worth a place: past the first `plenty`, it must avoid a cell that all
    /// the others need.
    #[inline]
    pub fn wants(&self, carrier: Bits<W>, plenty: usize) -> bool {
        self.len < N && (!self.common.within(carrier) || self.len < plenty && !self.covers(carrier))
    }

    /// Adds a carrier that is not covered. A full list gives up its largest for one that is
    /// smaller or avoids a common cell. Returns whether the carrier was added.
    pub fn insert(&mut self, carrier: Bits<W>) -> bool {
        let mut kept = 0;
        for index in 0..self.len {
            self.items[kept] = self.items[index];
            kept += usize::from(!carrier.within(self.items[index]));
        }
        self.len = kept;
        if kept < N {
            self.items[kept] = carrier;
            self.len += 1;
            self.common &= carrier;
            return true;
        }
        if self.common.within(carrier) {
            return false;
        }
        let largest = (0..N).max_by_key(|&i| self.items[i].len()).unwrap_or(0);
        self.items[largest] = carrier;
        self.common = self.items.iter().fold(Bits::ALL, |all, &item| all & item);
        true
    }
}

/// The union of a few of `carriers`, chosen greedily, that have only cells of `allowed` in common;
/// and those common cells. The caller has checked that all of them together do.
pub fn combine<const W: usize>(carriers: &[Bits<W>], allowed: Bits<W>) -> (Bits<W>, Bits<W>) {
    let Some(&smallest) = carriers.iter().min_by_key(|carrier| carrier.len()) else {
        return (Bits::NONE, Bits::ALL);
    };
    let mut union = smallest;
    let mut common = smallest;
    loop {
        let open = common - allowed;
        let helpful = carriers.iter().filter(|carrier| !open.within(**carrier));
        let cost = |carrier: &&Bits<W>| 2 * (open & **carrier).len() + (**carrier - union).len();
        match helpful.min_by_key(cost) {
            Some(&next) => (union, common) = (union | next, common & next),
            None => return (union, common),
        }
    }
}
