//! What has happened, kept as somebody watching would keep it, and what the manual says should follow.

use crate::game::{LOSING, WINNING};
use std::collections::{BTreeMap, BTreeSet};

pub const PROFILES: [&str; 2] = ["Ana", "Spare"];
pub const KINDS_OF_ENDING: usize = 9;

/// Wins and losses, by the seed of a shared deal's table (none for the general one) and by profile.
pub type Standings = BTreeMap<(Option<u64>, usize), [u32; 2]>;

/// One line of play.
#[derive(Clone, Default)]
struct Line {
    owner: usize,
    seed: u64,
    digits: Vec<u8>,
    /// The line that was dealt, of which this may be a copy.
    root: usize,
    /// The number of the act that brought it to where it is; 0 at the deal.
    moment: usize,
    /// How many digits it has, with those that were undone.
    furthest: usize,
    is_shared: bool,
    is_helped: bool,
    is_anothers: bool,
    is_played: bool,
    is_unfinished: bool,
}

struct Ending {
    line: usize,
    is_win: bool,
    is_ranked: bool,
    is_shared: bool,
    is_first_try: bool,
}

#[derive(Default)]
pub struct Account {
    pub profile: usize,
    pub kinds_of_ending: BTreeSet<&'static str>,
    lines: Vec<Line>,
    /// The lines as they were last played, the latest last.
    order: Vec<usize>,
    current: Option<usize>,
    saves: Vec<(usize, Line)>,
    endings: Vec<Ending>,
    acts: usize,
}

impl Account {
    pub fn is_playing(&self) -> bool {
        self.current.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.current
            .is_some_and(|line| !self.lines[line].digits.is_empty())
    }

    pub fn saves(&self) -> usize {
        self.saves.len()
    }

    fn listed(&self, profile: usize) -> Vec<usize> {
        let is_listed =
            |line: &usize| self.lines[*line].is_unfinished && self.lines[*line].owner == profile;
        self.order.iter().rev().copied().filter(is_listed).collect()
    }

    pub fn unfinished(&self, profile: usize) -> Vec<(u64, Vec<u8>)> {
        let lines = self
            .listed(profile)
            .into_iter()
            .map(|line| &self.lines[line]);
        lines.map(|line| (line.seed, line.digits.clone())).collect()
    }

    fn take_up(&mut self, line: usize) {
        self.order.retain(|other| *other != line);
        self.order.push(line);
        self.lines[line].is_unfinished = true;
        self.current = Some(line);
    }

    fn add(&mut self, line: Line) {
        self.lines.push(line);
        self.take_up(self.lines.len() - 1);
    }

    fn start(&mut self, seed: u64, is_shared: bool, replaced: Option<usize>) {
        self.add(Line {
            owner: self.profile,
            seed,
            root: self.lines.len(),
            is_shared,
            ..Line::default()
        });
        let Some(replaced) = replaced else { return };
        self.lines[replaced].is_unfinished = false;
        let is_at_stake = |line: &Line| line.furthest > 0 && !line.is_anothers;
        let line = &self.lines[replaced];
        let original = &self.lines[line.root];
        let has_original =
            original.is_unfinished && original.owner == line.owner && is_at_stake(original);
        if is_at_stake(line) && !has_original {
            self.kinds_of_ending.insert("forfeit");
            self.end(replaced, false);
        }
    }

    pub fn deal(&mut self, seed: u64, is_code: bool) {
        self.start(seed, is_code, self.listed(self.profile).first().copied());
    }

    pub fn retry(&mut self) {
        let line = &self.lines[self.current.unwrap()];
        self.start(line.seed, line.is_shared, self.current);
    }

    fn change(&mut self) -> &mut Line {
        self.acts += 1;
        let line = &mut self.lines[self.current.unwrap()];
        line.moment = self.acts;
        line.is_played = true;
        line
    }

    pub fn play(&mut self, digit: u8) {
        let line = self.change();
        line.digits.push(digit);
        line.furthest = line.digits.len();
        if [WINNING, LOSING].contains(&digit) {
            line.is_unfinished = false;
            let line = self.current.take().unwrap();
            self.end(line, digit == WINNING);
        }
    }

    pub fn undo(&mut self) {
        let line = self.change();
        line.digits.pop();
        line.is_helped = true;
    }

    pub fn save(&mut self) -> usize {
        let line = self.current.unwrap();
        self.saves.push((line, self.lines[line].clone()));
        self.saves.len() - 1
    }

    pub fn open(&mut self, number: usize) {
        let (source, saved) = self.saves[number].clone();
        let is_own = saved.owner == self.profile;
        let is_there = |line: &usize| {
            let line = &self.lines[*line];
            (line.root, line.moment) == (saved.root, saved.moment)
        };
        let itself = Some(source).filter(|line| is_own && is_there(line));
        let listed = self.listed(self.profile);
        let unfinished = itself.filter(|line| listed.contains(line));
        let same = unfinished.or(listed.into_iter().find(is_there)).or(itself);
        match same {
            Some(line) => self.take_up(line),
            None => self.add(Line {
                owner: self.profile,
                is_played: false,
                is_helped: saved.is_helped || is_own,
                is_shared: saved.is_shared || !is_own,
                is_anothers: saved.is_anothers || (!is_own && saved.moment > 0),
                ..saved
            }),
        }
    }

    pub fn resume(&mut self, place: usize) {
        self.take_up(self.listed(self.profile)[place]);
    }

    pub fn switch_to(&mut self, profile: usize) {
        self.profile = profile;
        self.current = None;
    }

    /// The same owner's other lines of the same game.
    fn kin<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = &'a Line> {
        self.others(line)
            .filter(|it| (it.root, it.owner) == (line.root, line.owner))
    }

    fn others<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = &'a Line> {
        self.lines
            .iter()
            .filter(move |it| !std::ptr::eq(*it, line) && it.seed == line.seed)
    }

    fn end(&mut self, number: usize, is_win: bool) {
        let line = &self.lines[number];
        let is_settled = self.endings.iter().any(|earlier| {
            let its = &self.lines[earlier.line];
            let counts_here = earlier.is_ranked && (line.is_shared || !its.is_shared);
            let leaves_room = !is_win && !counts_here && earlier.line != number;
            (its.root, its.owner) == (line.root, line.owner) && !leaves_room
        });
        let is_known = self
            .others(line)
            .any(|it| it.owner == line.owner && it.root != line.root && it.moment > 0);
        let is_helped = line.is_helped || self.kin(line).any(|it| it.is_played);
        let is_told = is_win && self.others(line).any(|it| it.is_shared && it.is_played);
        let (kind, is_ranked) = match is_win {
            _ if is_settled => ("second ending", false),
            _ if line.is_anothers => ("another's game", false),
            true if is_helped => ("helped win", false),
            true if is_known => ("known deal", false),
            true if is_told && !line.is_shared => ("win on a deal that was handed on", true),
            true => ("fair win", true),
            false if is_helped && !is_known => ("helped loss", true),
            false => ("loss", !(line.is_shared && is_known)),
        };
        let is_shared = line.is_shared || is_told;
        self.kinds_of_ending.insert(kind);
        self.endings.extend((!is_settled).then_some(Ending {
            line: number,
            is_win,
            is_ranked,
            is_shared,
            is_first_try: !is_known,
        }));
    }

    pub fn standings(&self) -> Standings {
        let ranked = || self.endings.iter().filter(|it| it.is_ranked);
        let seed = |ending: &Ending| self.lines[ending.line].seed;
        let shared: BTreeSet<_> = ranked().filter(|it| it.is_shared).map(seed).collect();
        let mut standings = Standings::new();
        for ending in ranked() {
            let general = (!ending.is_shared).then_some(None);
            let own =
                (ending.is_first_try && shared.contains(&seed(ending))).then(|| Some(seed(ending)));
            for table in general.into_iter().chain(own) {
                let row = standings.entry((table, self.lines[ending.line].owner));
                row.or_default()[usize::from(!ending.is_win)] += 1;
            }
        }
        standings
    }
}
