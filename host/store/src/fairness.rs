//! Which results rank, and where.
//!
//! A win ranks only if this computer saw the whole game played once, forwards, without help, on a deal
//! not yet revealed to that profile. Help never cancels a loss, or the opponent's win. A shared deal
//! ranks only in its own table, and only each profile's first try.

use crate::plays::{History, Other};
use crate::{Journal, ProfileId, Source};
use parlour_protocol::{Outcome, Seat, Verdict};

/// Why a result is left out of the rankings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// The game's own rules say so.
    Rules,
    /// Undo, a hint or an earlier save was used.
    Assisted,
    /// The profile has played the deal before.
    KnownDeal,
    /// Part of it was played on another computer, or by another profile.
    Unseen,
    /// One of its scripts was changed, or failed, after the deal.
    OtherRules,
    /// The game had ended once already; nothing was stored.
    SecondEnding,
}

impl Unranked {
    /// Its name in the database and in exports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Assisted => "assisted",
            Self::KnownDeal => "known-deal",
            Self::Unseen => "unseen",
            Self::OtherRules => "other-rules",
            Self::SecondEnding => "second-ending",
        }
    }
}

/// How an ending counts for one profile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    pub seat: Seat,
    pub profile: ProfileId,
    pub verdict: Verdict,
    pub unranked: Option<Unranked>,
    /// Whether it belongs only in the deal's own table.
    pub is_shared: bool,
    /// Whether the profile has tried the deal before, which keeps it out of that table.
    pub is_repeated: bool,
}

/// Judges an ending for each profile at the table.
pub(crate) fn judge(journal: &Journal, outcome: &Outcome, history: &History) -> Vec<Judgement> {
    let seats = (0..).map(Seat).zip(&journal.header.seats);
    let mut judgements: Vec<_> = seats
        .filter_map(|(seat, occupant)| Some((seat, occupant.profile()?)))
        .map(|(seat, profile)| judge_alone(seat, profile, journal, outcome, history))
        .collect();
    let has_won = |it: &&Judgement| it.verdict == Verdict::Won;
    let winners = judgements.iter().filter(has_won);
    let winner = winners.min_by_key(|it| it.unranked.is_some()).copied();
    // A score takes a place whoever has won, so it must be earned like a win.
    if journal.header.by_score && outcome.score.is_some() {
        return judgements;
    }
    for loser in judgements
        .iter_mut()
        .filter(|it| it.verdict == Verdict::Lost)
    {
        match loser.unranked {
            _ if outcome.unranked || journal.conduct.is_unseen => {}
            Some(_) if loser.is_shared && loser.is_repeated => {}
            Some(_) => loser.unranked = None,
            // The owner may have pressed any of the buttons.
            None if loser.seat == Seat(0) => {}
            // Nobody else who played fairly loses to a win that was not earned.
            None => {
                loser.unranked = winner.and_then(|winner| winner.unranked);
                loser.is_shared |= winner.is_some_and(|winner| winner.is_shared);
            }
        }
    }
    judgements
}

/// As if nobody else had played.
fn judge_alone(
    seat: Seat,
    profile: ProfileId,
    journal: &Journal,
    outcome: &Outcome,
    history: &History,
) -> Judgement {
    let header = &journal.header;
    let conduct = &journal.conduct;
    let others = &history.others;
    let verdict = outcome.verdict(seat);
    let is_owner = seat == Seat(0);
    let has_tried_a_copy =
        |other: &Other| other.is_kin && other.is_played && other.owner == profile;
    let has_tried_the_deal = |other: &Other| {
        let sat_there = other.owner == profile || other.players.contains(&profile);
        !other.is_kin && other.is_begun && sat_there
    };
    // Another profile may be the same person. A seed that was chosen may have been shared long before.
    let was_shared = others.iter().any(|it| it.is_shared && it.is_played);
    let is_told =
        header.dealt && (history.is_told || (was_shared && header.source == Source::Chance));
    let is_helped =
        conduct.helped.contains(&seat) || (is_owner && others.iter().any(has_tried_a_copy));
    let is_repeated = others.iter().any(has_tried_the_deal);
    let stands_to_gain = verdict != Verdict::Lost || (header.by_score && outcome.score.is_some());
    let is_shared = header.source.is_shared() || (is_owner && stands_to_gain && is_told);
    let reasons = [
        (conduct.is_unseen, Unranked::Unseen),
        (is_helped, Unranked::Assisted),
        (
            is_repeated && (header.dealt || is_shared),
            Unranked::KnownDeal,
        ),
        (conduct.has_other_rules, Unranked::OtherRules),
        (outcome.unranked, Unranked::Rules),
    ];
    let mut reasons = reasons.into_iter();
    Judgement {
        seat,
        profile,
        verdict,
        unranked: reasons.find_map(|(applies, reason)| applies.then_some(reason)),
        is_shared,
        is_repeated,
    }
}
