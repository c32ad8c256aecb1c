//! The reading as the user has it so far, and the part of it that is on show.

use super::declarations::Control;
use parlour_import::quiz::Keys;
use parlour_import::quiz::excerpt::{Excerpt, Part, Plan, Tab};
use std::collections::HashSet;

pub(super) struct Draft {
    pub excerpt: Excerpt,
    /// The place of the tab on show.
    pub place: usize,
    /// The place, among that tab's columns, of the first on show.
    pub first_column: usize,
    /// Whether a change also goes to the sheets that are like this one.
    pub is_linked: bool,
    /// The places of the tabs that have been on show.
    seen: HashSet<usize>,
}

impl Draft {
    /// It opens at the sheet that most needs a look.
    pub fn new(excerpt: Excerpt) -> Self {
        let tabs = || excerpt.tabs.iter();
        let doubtful = tabs().position(|tab| tab.is_used && tab.doubt.is_some());
        let place = doubtful.or(tabs().position(|tab| tab.is_used)).unwrap_or(0);
        Self {
            place,
            seen: HashSet::from([place]),
            excerpt,
            first_column: 0,
            is_linked: true,
        }
    }

    pub fn tab(&self) -> &Tab {
        &self.excerpt.tabs[self.place]
    }

    /// The place of the first sheet whose guess would be kept though it has not been shown.
    pub fn unseen(&self) -> Option<usize> {
        let mut tabs = self.excerpt.tabs.iter().enumerate();
        tabs.position(|(place, tab)| {
            tab.is_used && tab.doubt.is_some() && !self.seen.contains(&place)
        })
    }

    pub fn set_part(&mut self, column: usize, part: Part) {
        self.change(|plan| plan.set(column, part));
    }

    /// True if there is something new to try. `page` is how many columns are on show.
    pub fn clicked(&mut self, control: &Control, page: usize) -> bool {
        let tab = self.tab();
        let header = tab.header_row();
        let last_page = tab.columns.len().saturating_sub(page);
        match *control {
            Control::KeyText => self.set_keys(Keys::Text),
            Control::KeyLetter => self.set_keys(Keys::Letter),
            Control::KeysFrom(first) => self.set_keys(Keys::Place { first }),
            Control::HeaderUp => self.set_header(header.and_then(|row| row.checked_sub(1))),
            Control::HeaderDown => self.set_header(Some(header.map_or(0, |row| row + 1))),
            Control::HeaderAt(line) => {
                let row = tab.lines().iter().position(|&it| it == line);
                self.set_header(row.filter(|_| row != header))
            }
            Control::UseSheet => self.excerpt.tabs[self.place].is_used ^= true,
            Control::PreviousSheet => self.show(self.place.saturating_sub(1)),
            Control::NextSheet => self.show(self.place + 1),
            Control::NextUnseen => self.show(self.unseen().unwrap_or(self.place)),
            Control::Sheet(number) => self.show(number.saturating_sub(1)),
            Control::LinkSheets => {
                self.is_linked ^= true;
                return false;
            }
            Control::Previous => {
                self.first_column = self.first_column.min(last_page).saturating_sub(page);
                return false;
            }
            Control::Next => {
                self.first_column = last_page.min(self.first_column + page);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn show(&mut self, place: usize) {
        self.place = place.min(self.excerpt.tabs.len() - 1);
        self.first_column = 0;
        self.seen.insert(self.place);
    }

    fn set_keys(&mut self, keys: Keys) {
        self.change(|plan| plan.keys = Some(keys));
    }

    fn set_header(&mut self, row: Option<usize>) {
        let line = row.and_then(|row| self.tab().lines().get(row).copied());
        self.change(|plan| plan.header = line);
    }

    fn change(&mut self, change: impl Fn(&mut Plan)) {
        let alike = self.excerpt.alike(self.place);
        let linked = alike.into_iter().filter(|_| self.is_linked);
        for place in linked.chain([self.place]) {
            change(&mut self.excerpt.tabs[place].plan);
        }
    }
}
