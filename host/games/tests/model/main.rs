//! Random sequences of play, undo, save, open, retry, changing profile and kills, against a plain
//! account of what each profile has been shown. After each, nothing is lost and no place is unearned.

mod account;
mod computer;
mod game;

use account::{Account, PROFILES};
use computer::Computer;
use game::{LOSING, WINNING};
use parlour_protocol::Rng;
use std::collections::BTreeMap;

const SEQUENCES: u64 = 30;
const LENGTH: usize = 60;

/// Does one thing on both, and gives its name.
fn act(rng: &mut Rng, computer: &mut Computer, account: &mut Account) -> &'static str {
    let is_playing = account.is_playing();
    match rng.below(20) {
        0..=5 if is_playing => {
            let digit = 1 + rng.below(3) as u8;
            computer.play(digit);
            account.play(digit);
            "play"
        }
        6..=8 if is_playing => {
            let digit = if rng.chance(0.7) { WINNING } else { LOSING };
            computer.play(digit);
            account.play(digit);
            "end"
        }
        9 if is_playing && account.can_undo() => {
            computer.undo();
            account.undo();
            "undo"
        }
        10..=11 if is_playing => {
            computer.save(account.save());
            "save"
        }
        12..=14 if account.saves() > 0 => {
            let number = rng.below(account.saves());
            computer.open(number, account.profile);
            account.open(number);
            "open"
        }
        15 if is_playing => {
            computer.retry();
            account.retry();
            "retry"
        }
        16 => {
            computer.leave();
            account.switch_to(rng.below(PROFILES.len()));
            "switch"
        }
        17 => {
            computer.kill();
            account.switch_to(account.profile);
            "kill"
        }
        18 if !account.unfinished(account.profile).is_empty() => {
            let place = rng.below(account.unfinished(account.profile).len());
            computer.resume(account.profile, place);
            account.resume(place);
            "continue"
        }
        _ if is_playing => "wait",
        _ => {
            // Few enough seeds for some to come again.
            let seed = rng.below(5) as u64;
            let is_code = rng.chance(0.3);
            computer.deal(account.profile, seed, is_code);
            account.deal(seed, is_code);
            "deal"
        }
    }
}

#[test]
fn nothing_shown_is_lost_and_no_place_is_unearned() {
    let mut kinds = BTreeMap::<String, usize>::new();
    for seed in 0..SEQUENCES {
        let mut rng = Rng::new(seed);
        let mut computer = Computer::new();
        let mut account = Account::default();
        let mut done = Vec::new();
        for _ in 0..LENGTH {
            done.push(act(&mut rng, &mut computer, &mut account));
            for profile in 0..PROFILES.len() {
                let reachable = computer.unfinished(profile);
                assert_eq!(reachable, account.unfinished(profile), "{seed}: {done:?}");
            }
            assert_eq!(
                computer.standings(),
                account.standings(),
                "{seed}: {done:?}"
            );
        }
        for kind in account.kinds_of_ending {
            *kinds.entry(kind.into()).or_default() += 1;
        }
    }
    // Each way that the rule can go has been met.
    assert_eq!(kinds.len(), account::KINDS_OF_ENDING, "{kinds:?}");
}
