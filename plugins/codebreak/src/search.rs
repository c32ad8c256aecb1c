//! Exhaustive branch-and-bound search for the strategy with the fewest guesses over all secrets.

use std::collections::{HashMap, HashSet};

use crate::{Code, Feedback, Shape, symmetry::Symmetry};

/// A position in the list of secrets.
type SecretId = u16;
/// A position in the list of all codes.
type GuessId = usize;
/// Guesses summed over a set of secrets.
type Total = u32;

/// The games of a strategy that no other beats in total guesses: for each secret, lowest first, the
/// guesses made, ending with the secret.
///
/// # Panics
/// If the shape has more than 1,296 codes, where the search would not end in useful time.
pub fn best_games(shape: Shape) -> Vec<Vec<Code>> {
    assert!(
        shape.count() <= 1296,
        "too many codes for an exhaustive search"
    );
    let mut search = Search::new(shape);
    let all: Vec<SecretId> = (0..search.secrets.len() as SecretId).collect();
    let symmetries = Symmetry::all(shape);
    search.total(&all, &symmetries.iter().collect::<Vec<_>>(), Total::MAX);
    let mut games = Vec::new();
    search.write_games(&all, &[], &mut games);
    games.sort_by_key(|game| game.last().copied());
    games
}

#[derive(Clone, Copy)]
enum Known {
    Best { total: Total, guess: GuessId },
    AtLeast(Total),
}

struct Search {
    codes: Vec<Code>,
    secrets: Vec<Code>,
    /// The slot of the reply, by guess and secret.
    replies: Vec<Vec<u8>>,
    solved: usize,
    /// By number of secrets, the total if every guess won one and split the rest as widely as can be.
    floor: Vec<Total>,
    known: HashMap<Vec<SecretId>, Known>,
}

impl Search {
    fn new(shape: Shape) -> Self {
        let codes: Vec<_> = shape.codes().collect();
        let secrets = shape.secrets();
        let row = |&guess| {
            secrets
                .iter()
                .map(|&secret| Feedback::of(secret, guess).slot() as u8)
                .collect()
        };
        let replies = codes.iter().map(row).collect();
        let branches = shape.misses().count();
        let depths = (0..).flat_map(|level| std::iter::repeat_n(level + 1, branches.pow(level)));
        let mut floor = vec![0];
        for (count, depth) in depths.take(secrets.len()).enumerate() {
            floor.push(floor[count] + depth);
        }
        Self {
            codes,
            secrets,
            replies,
            solved: shape.solved().slot(),
            floor,
            known: HashMap::new(),
        }
    }

    /// The fewest guesses for `set` if that is below `limit`; else a lower bound of `limit` or more.
    fn total(&mut self, set: &[SecretId], symmetries: &[&Symmetry], limit: Total) -> Total {
        // 1. One or two secrets are simply guessed in turn.
        if set.len() <= 2 {
            return self.floor[set.len()];
        }
        // 2. The same set is reached by many orders of guesses.
        match self.known.get(set) {
            Some(&Known::Best { total, .. }) => return total,
            Some(&Known::AtLeast(bound)) if bound >= limit => return bound,
            _ => {}
        }
        // 3. Try guesses by rising lower bound, until no bound is below the best so far.
        let mut best = Known::AtLeast(limit);
        let mut limit = limit;
        let mut tried = HashSet::new();
        for (bound, guess) in self.promising(set, symmetries, limit) {
            if bound >= limit {
                break;
            }
            let parts = self.split(set, guess);
            if !tried.insert(parts.clone()) {
                continue;
            }
            // 4. Replace each part's floor by its true total, while the guess can still win.
            let code = self.codes[guess];
            let kept: Vec<_> = symmetries
                .iter()
                .copied()
                .filter(|s| s.apply(code) == code)
                .collect();
            let mut total = bound;
            for part in &parts {
                if total < limit {
                    total -= self.floor[part.len()];
                    total += self.total(part, &kept, limit - total);
                }
            }
            if total < limit {
                best = Known::Best { total, guess };
                limit = total;
            }
        }
        self.known.insert(set.to_vec(), best);
        limit
    }

    /// The guesses that might come in under `limit`, with their lower bounds, likeliest first.
    fn promising(
        &self,
        set: &[SecretId],
        symmetries: &[&Symmetry],
        limit: Total,
    ) -> Vec<(Total, GuessId)> {
        let mut guesses = Vec::new();
        for (guess, replies) in self.replies.iter().enumerate() {
            let mut sizes = [0u16; Feedback::SLOTS];
            let mut bound = set.len() as Total;
            for &secret in set {
                let slot = usize::from(replies[usize::from(secret)]);
                if slot != self.solved {
                    let size = usize::from(sizes[slot]);
                    bound += self.floor[size + 1] - self.floor[size];
                    sizes[slot] += 1;
                }
            }
            let code = self.codes[guess];
            if bound < limit
                && !sizes.contains(&(set.len() as u16))
                && symmetries
                    .iter()
                    .all(|symmetry| symmetry.apply(code) >= code)
            {
                guesses.push((bound, guess));
            }
        }
        guesses.sort_unstable();
        guesses
    }

    /// The secrets that `guess` misses, grouped by reply, smallest group first.
    fn split(&self, set: &[SecretId], guess: GuessId) -> Vec<Vec<SecretId>> {
        let mut parts = vec![Vec::new(); Feedback::SLOTS];
        for &secret in set {
            parts[usize::from(self.replies[guess][usize::from(secret)])].push(secret);
        }
        parts[self.solved].clear();
        parts.retain(|part| !part.is_empty());
        parts.sort_by_key(|part| (part.len(), part[0]));
        parts
    }

    fn write_games(&self, set: &[SecretId], so_far: &[Code], games: &mut Vec<Vec<Code>>) {
        let secret = |&id: &SecretId| self.secrets[usize::from(id)];
        let guess = match self.known.get(set) {
            Some(&Known::Best { guess, .. }) => guess,
            _ => self.codes.partition_point(|&code| code < secret(&set[0])),
        };
        let game = [so_far, &[self.codes[guess]]].concat();
        for part in self.split(set, guess) {
            self.write_games(&part, &game, games);
        }
        if set.iter().any(|id| secret(id) == self.codes[guess]) {
            games.push(game);
        }
    }
}
