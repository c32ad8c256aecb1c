//! Finds the few hashes among many whose exclusive or is a given sum.
//!
//! That is a system of linear equations, with one solution for as long as there are fewer hashes than bits.
//! Each further hash is free, and doubles the solutions. Those with few free hashes are tried for the right
//! count, and then again with others left free.

use parlour_protocol::Rng;

/// Equations with this many bits more than hashes are not solved by chance.
pub(super) const SPARE_BITS: u32 = 20;
/// The most choices of free hashes in a round, and the most rounds. Together they take some milliseconds.
const MAX_CHOICES: f64 = 131_072.0;
const MAX_ROUNDS: u32 = 64;
/// The search stops before it has tried so much that it may well find a wrong answer.
const MAX_RISK: f64 = 0.01;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unsolved {
    /// No choice of these makes the sum.
    Missing,
    /// There are too many to tell.
    TooMany,
}

/// What is looked for.
pub(super) struct Search {
    pub sum: u128,
    pub bits: u32,
    pub count: usize,
}

/// A sum of hashes, with a bit for each of the bound ones that is in it.
#[derive(Clone, Copy)]
struct Mix {
    sum: u128,
    members: u128,
}

impl Mix {
    /// What is left of `sum` without the highest bit of each of the `basis`.
    fn reduced(sum: u128, basis: &[Self]) -> Self {
        let mut mix = Self { sum, members: 0 };
        for row in basis {
            if mix.sum ^ row.sum < mix.sum {
                mix.sum ^= row.sum;
                mix.members ^= row.members;
            }
        }
        mix
    }
}

/// The equations for some of the hashes, which go by their places.
struct System {
    bound: Vec<usize>,
    /// Each with the bound ones that add up to it.
    free: Vec<(usize, u128)>,
    /// The bound ones that add up to the sum.
    solution: u128,
}

impl System {
    /// The earliest in `order` are bound. There is none if no choice makes the `sum`.
    fn of(sum: u128, hashes: &[u128], order: &[usize]) -> Option<Self> {
        let mut basis = Vec::new();
        let mut bound = Vec::new();
        let mut free = Vec::new();
        for &place in order {
            let mut row = Mix::reduced(hashes[place], &basis);
            if row.sum == 0 {
                free.push((place, row.members));
            } else {
                row.members |= 1 << bound.len();
                basis.push(row);
                bound.push(place);
            }
        }
        let rest = Mix::reduced(sum, &basis);
        (rest.sum == 0).then_some(Self {
            bound,
            free,
            solution: rest.members,
        })
    }

    /// How many free hashes a choice can be allowed, up to all `count`.
    fn depth(&self, count: usize) -> usize {
        let mut choices = 0.0;
        let affordable = (0..=count.min(self.free.len())).take_while(|depth| {
            choices += binomial(self.free.len(), *depth);
            choices <= MAX_CHOICES
        });
        affordable.last().unwrap_or(0)
    }

    /// The solutions with `count` hashes of which at most `depth` are free. It stops at two.
    fn fitting(&self, count: usize, depth: usize) -> Vec<Vec<usize>> {
        let mut walk = Walk {
            system: self,
            count,
            depth,
            taken: Vec::new(),
            found: Vec::new(),
        };
        walk.visit(self.solution, 0);
        walk.found
    }
}

/// A way through the choices of free hashes.
struct Walk<'a> {
    system: &'a System,
    count: usize,
    depth: usize,
    taken: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl Walk<'_> {
    /// Tries the free ones that are taken with the bound `members`, and then with each from `next` on.
    fn visit(&mut self, members: u128, next: usize) {
        let system = self.system;
        if members.count_ones() as usize + self.taken.len() == self.count && self.found.len() < 2 {
            let bound = system.bound.iter().enumerate();
            let bound = bound.filter(|(bit, _)| members >> bit & 1 == 1);
            let places = bound.map(|(_, place)| place).chain(&self.taken);
            self.found.push(places.copied().collect());
        }
        if self.taken.len() == self.depth {
            return;
        }
        for (index, (place, mix)) in system.free.iter().enumerate().skip(next) {
            self.taken.push(*place);
            self.visit(members ^ mix, index + 1);
            self.taken.pop();
        }
    }
}

/// The ways to choose `some` of `all`.
fn binomial(all: usize, some: usize) -> f64 {
    let factor = |taken| all.saturating_sub(taken) as f64 / (taken + 1) as f64;
    (0..some).map(factor).product()
}

impl Search {
    /// The places of the `hashes` that make the sum. Those that lie close together are always found.
    pub fn among(&self, hashes: &[u128]) -> Result<Vec<usize>, Unsolved> {
        let places: Vec<_> = (0..hashes.len()).collect();
        let mut runs = places.windows((self.bits - SPARE_BITS) as usize);
        let in_run = |run| {
            let system = System::of(self.sum, hashes, run)?;
            system.fitting(self.count, 0).pop()
        };
        match runs.find_map(in_run) {
            Some(found) => Ok(found),
            None => self.scattered(hashes, places),
        }
    }

    fn scattered(&self, hashes: &[u128], mut order: Vec<usize>) -> Result<Vec<usize>, Unsolved> {
        let mut rng = Rng::new(0);
        let mut tried = 0.0;
        for _ in 0..MAX_ROUNDS {
            let system = System::of(self.sum, hashes, &order).ok_or(Unsolved::Missing)?;
            let depth = system.depth(self.count);
            let is_complete = depth == self.count.min(system.free.len());
            let with_free = |free| {
                binomial(system.free.len(), free) * binomial(system.bound.len(), self.count - free)
            };
            tried += (0..=depth).map(with_free).sum::<f64>();
            let different = tried.min(binomial(hashes.len(), self.count));
            if !is_complete && different / f64::from(self.bits).exp2() > MAX_RISK {
                break;
            }
            match &system.fitting(self.count, depth)[..] {
                [only] => return Ok(only.clone()),
                [] if is_complete => return Err(Unsolved::Missing),
                [] => rng.shuffle(&mut order),
                _ => break,
            }
        }
        Err(Unsolved::TooMany)
    }
}
