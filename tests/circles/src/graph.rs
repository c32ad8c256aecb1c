//! Circles among the imports.

use crate::tree::Tree;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::Path;

type Imports<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// Circles such as `a.rs → b.rs → a.rs` in the library whose `lib.rs` is in `source`. Every file that
/// is in a circle is in one of them.
pub fn circles(source: &Path) -> Vec<String> {
    let tree = Tree::read(source);
    let mut imports = Imports::new();
    for (from, to) in tree.imports() {
        imports.entry(from).or_default().insert(to);
    }
    let mut found: Vec<Vec<&str>> = Vec::new();
    for file in imports.keys() {
        if !found.iter().any(|circle| circle.contains(file)) {
            found.extend(shortest_way_back(&imports, file));
        }
    }
    found.iter().map(|circle| circle.join(" → ")).collect()
}

fn shortest_way_back<'a>(imports: &Imports<'a>, start: &'a str) -> Option<Vec<&'a str>> {
    let mut ways = VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(way) = ways.pop_front() {
        for next in imports.get(way.last()?).into_iter().flatten() {
            let longer = [&way[..], &[next]].concat();
            if *next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}
