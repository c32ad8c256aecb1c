//! What asked for certain quiz packs, kept so that they are taken once they have been added.

use parlour_games::form::{Form, MissingPacks};
use parlour_games::{Challenge, Roster};
use parlour_store::Options;

pub(super) enum Wanted {
    Game(Options),
    Code(Challenge),
}

impl Wanted {
    /// Gives `form` the packs if all are here now, and leaves its other options as they are.
    pub fn look_again(&self, form: &mut Form, roster: &Roster) -> Option<MissingPacks> {
        let mut asked = form.defaults();
        let missing = match self {
            Self::Game(values) => {
                asked.adopt(values, roster);
                asked.leave_out_missing(values)
            }
            Self::Code(challenge) => challenge.fill(&mut asked, roster).missing,
        };
        form.refill_packs(&asked);
        missing
    }
}
