//! How long nobody has been at the computer.

use std::time::{Duration, SystemTime};

/// How long the teacher's screens stay open with no key and no pointer.
const IDLE: Duration = Duration::from_mins(5);
/// Nothing says that the computer has woken, so the wall clock is looked at this often.
const GLANCE: Duration = Duration::from_secs(1);

/// A time by both clocks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Moment {
    /// The front end's, which stands still while the computer sleeps.
    pub running: Duration,
    /// Only a real window has it.
    pub wall: Option<SystemTime>,
}

impl Moment {
    /// Whether it is long enough after `input` to lock.
    pub fn is_long_after(self, input: Self) -> bool {
        let passed = self.wall.zip(input.wall);
        let passed = passed.and_then(|(now, then)| now.duration_since(then).ok());
        self.running >= input.running + IDLE || passed.is_some_and(|it| it >= IDLE)
    }

    /// Whether it is so only because the computer slept.
    pub fn has_slept_since(self, input: Self) -> bool {
        self.is_long_after(input) && self.running < input.running + IDLE
    }

    /// When to look again, unless that time has passed.
    pub fn next_look(self, input: Self) -> Option<Duration> {
        let due = Some(input.running + IDLE).filter(|due| *due > self.running)?;
        Some(self.wall.map_or(due, |_| due.min(self.running + GLANCE)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(running: u64, wall: u64) -> Moment {
        Moment {
            running: Duration::from_secs(running),
            wall: Some(SystemTime::UNIX_EPOCH + Duration::from_secs(wall)),
        }
    }

    #[test]
    fn sleep_counts_and_a_clock_put_back_wins_no_time() {
        let input = at(10, 9000);
        assert!(!at(20, 9299).is_long_after(input));
        assert!(at(20, 9300).is_long_after(input) && at(20, 9300).has_slept_since(input));
        assert!(at(310, 5000).is_long_after(input) && !at(310, 9300).has_slept_since(input));
        assert_eq!(at(20, 9010).next_look(input), Some(Duration::from_secs(21)));
    }
}
