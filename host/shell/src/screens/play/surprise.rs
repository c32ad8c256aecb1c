//! The moment after something comes up unasked, in which the player's hands are still at what went before.

use std::time::Duration;

/// About how long it takes to notice and stop.
const REACTION: Duration = Duration::from_millis(700);
/// A player who keeps clicking has not noticed yet, but is heard after this long in any case.
const LONGEST: Duration = Duration::from_millis(2000);
/// Presses with less time between them are one run.
const RHYTHM: Duration = Duration::from_millis(450);

#[derive(Default)]
pub(super) struct Surprise {
    until: Duration,
    latest: Duration,
}

impl Surprise {
    pub fn at(now: Duration) -> Self {
        Self {
            until: now + REACTION,
            latest: now + LONGEST,
        }
    }

    /// Whether a press at `now` was meant for what was there before.
    pub fn catches(&mut self, now: Duration) -> bool {
        let is_stray = now < self.until;
        if is_stray {
            self.until = (now + RHYTHM).clamp(self.until, self.latest);
        }
        is_stray
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn caught(times: &[u64]) -> usize {
        let mut surprise = Surprise::at(Duration::ZERO);
        let times = times.iter().map(|ms| Duration::from_millis(*ms));
        times.filter(|now| surprise.catches(*now)).count()
    }

    #[test]
    fn a_run_of_clicks_is_ignored_until_it_pauses_but_not_for_ever() {
        assert_eq!(caught(&[100, 900]), 1);
        assert_eq!(caught(&[300, 600, 900, 1200, 1800]), 4);
        assert_eq!(caught(&[400, 800, 1200, 1600, 1900, 2200]), 5);
        assert!(!Surprise::default().catches(Duration::ZERO));
    }
}
