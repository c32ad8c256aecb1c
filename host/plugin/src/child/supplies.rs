//! The content that a game asks for, read with the user's rights.

use super::host::{pass_on, tell_host};
use super::upkeep::{Upkeep, mend_library};
use crate::channel::FromRunner;
use crate::decoders;
use crate::launch::Assignment;
use crate::log::{Log, Place};
use parlour_content::{Content, Notice, Service};
use parlour_protocol::wire::{Ask, encode};
use std::cell::Cell;
use std::time::{Duration, Instant};

thread_local! {
    /// Since when this thread has waited for content without the watchdog being told.
    static WAITING_SINCE: Cell<Option<Instant>> = const { Cell::new(None) };
}

pub struct Supplies {
    service: Service,
    upkeep: Upkeep,
}

impl Supplies {
    /// It also mends the library, so call it before that is loaded.
    pub fn open(assignment: &Assignment) -> Self {
        mend_library(assignment);
        // Echoed, so that a script's `print` lands in the game's log.
        let log = Log {
            place: Place::Nowhere,
            echo: true,
        };
        let folders = &assignment.folders;
        let bundled = &assignment.bundled_content;
        let decoder = decoders::pool(folders, bundled, log, excuse_long_wait);
        decoder.set_language(&assignment.language);
        let mut content = Content::new(folders, bundled, decoder);
        content.layers = assignment.layers();
        let mut service = Service::new(content, &assignment.game, notify);
        if assignment.is_confined && assignment.original.is_some() {
            service = service.with_cache_apart();
        }
        Self {
            service: service.with_supply(assignment.supply.clone()),
            upkeep: Upkeep::new(assignment),
        }
    }

    /// The encoded answer. Any thread may ask.
    pub fn answer(&self, ask: Ask) -> Vec<u8> {
        WAITING_SINCE.set(Some(Instant::now()));
        self.upkeep.prepare_for(&ask);
        encode(&self.service.answer(ask)).unwrap_or_default()
    }
}

/// Short waits are not excused, or an endless loop of them would be.
fn excuse_long_wait() {
    const LONG: Duration = Duration::from_millis(100);
    if let Some(waited) = WAITING_SINCE
        .get()
        .map(|since| since.elapsed())
        .filter(|waited| *waited >= LONG)
    {
        WAITING_SINCE.set(Some(Instant::now()));
        tell_host(&FromRunner::Waited(waited));
    }
}

fn notify(notice: Notice) {
    pass_on(&match notice {
        Notice::Problem(problem) => FromRunner::Problem(problem),
        Notice::Rule(used) => FromRunner::Rule(used),
        Notice::Wake => FromRunner::Wake,
    });
}
