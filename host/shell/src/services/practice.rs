//! The current profile's progress with the quiz packs.

use super::{Profiles, Storage};
use parlour_content::Content;
use parlour_games::practice::{Progress, Tally};
use parlour_platform::{Task, Tasks};
use parlour_protocol::{Text, tr};
use parlour_store::calendar;

#[derive(Clone)]
pub(crate) struct Practice {
    pub content: Content,
    pub profiles: Profiles,
    pub storage: Storage,
    pub tasks: Tasks,
}

impl Practice {
    /// For showing. No pack is read for a profile that has answered nothing.
    pub fn progress(&self) -> Task<Progress> {
        self.read(false)
    }

    /// With every pack, for choosing questions.
    pub fn whole_progress(&self) -> Task<Progress> {
        self.read(true)
    }

    fn read(&self, is_whole: bool) -> Task<Progress> {
        let profile = self.profiles.current();
        let reading = self.storage.ask(move |store| store.reviews(profile));
        let content = self.content.clone();
        self.tasks.spawn(move || {
            let reviews = reading.wait().and_then(Result::ok).unwrap_or_default();
            match is_whole || !reviews.is_empty() {
                true => Progress::read(&reviews, &content, calendar::today()),
                false => Progress::default(),
            }
        })
    }
}

/// "30% mastered", and what there is to practise.
pub(crate) fn tally_text(tally: Tally) -> Text {
    let mastered = tr!(
        "practice-mastered",
        percent = 100 * tally.mastered / tally.total
    );
    match tally.to_practise {
        0 => mastered,
        count => tr!(
            "practice-both",
            mastered = mastered,
            due = tr!("practice-due", count = count)
        ),
    }
}
