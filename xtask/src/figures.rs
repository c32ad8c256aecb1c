//! Taking figures in turn, summing them up and judging them.

use anyhow::{Result, ensure};
use std::time::Duration;

/// Measures each subject `runs` times, taking turns so that a drift in the machine's speed cancels.
/// Gives a series for each subject.
pub fn in_turn<S, T>(subjects: &[S], runs: usize, mut measure: impl FnMut(&S) -> T) -> Vec<Vec<T>> {
    let mut series: Vec<Vec<T>> = subjects.iter().map(|_| Vec::new()).collect();
    for _ in 0..runs {
        for (subject, figures) in subjects.iter().zip(&mut series) {
            figures.push(measure(subject));
        }
    }
    series
}

/// The same, after a round that fills the caches and is not counted.
pub fn warm_in_turn<S, T>(
    subjects: &[S],
    runs: usize,
    mut measure: impl FnMut(&S) -> T,
) -> Vec<Vec<T>> {
    in_turn(subjects, 1, &mut measure);
    in_turn(subjects, runs, measure)
}

/// The median of one `figure` in each series.
pub fn medians<T>(series: &[Vec<T>], figure: impl Fn(&T) -> f64) -> Vec<f64> {
    series
        .iter()
        .map(|runs| median(runs.iter().map(&figure)))
        .collect()
}

#[track_caller]
pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut sorted: Vec<_> = figures.into_iter().collect();
    assert!(!sorted.is_empty(), "nothing was measured");
    sorted.sort_by(f64::total_cmp);
    (sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2]) / 2.0
}

pub fn least(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn most(figures: impl IntoIterator<Item = f64>) -> f64 {
    figures.into_iter().fold(0.0, f64::max)
}

pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Prints this program's figure, and beside it the other's and the ratio if there is another.
pub fn compare(what: &str, unit: &str, figures: &[f64]) {
    let this = figures[0];
    let beside = figures
        .get(1)
        .map(|other| format!("   against {other:9.2} {unit}   ratio {:.2}", this / other));
    println!("{what:44}{this:9.2} {unit}{}", beside.unwrap_or_default());
}

/// The targets that a benchmark has missed.
#[derive(Default)]
pub struct Targets(Vec<String>);

impl Targets {
    pub fn check(&mut self, target: impl Into<String>, is_met: bool) {
        if !is_met {
            self.0.push(target.into());
        }
    }

    /// As [`compare`]. If there is another program, this one may take `most` times its figure.
    pub fn compare(&mut self, what: &str, unit: &str, figures: &[f64], most: f64) {
        compare(what, unit, figures);
        if let [this, other] = figures {
            let ratio = this / other;
            let target = format!("{what} (ratio {ratio:.3}, at most {most:.3})");
            self.check(target, ratio <= most);
        }
    }

    /// Fails if any was missed.
    pub fn verdict(self) -> Result<()> {
        ensure!(self.0.is_empty(), "targets missed: {}", self.0.join("; "));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_is_the_middle_or_the_mean_of_the_middle_two() {
        assert_eq!(median([9.0, 1.0, 2.0]), 2.0);
        assert_eq!(median([9.0, 1.0, 2.0, 4.0]), 3.0);
    }

    #[test]
    fn subjects_take_turns_and_the_first_round_is_left_out() {
        let mut clock = 0..;
        let series = warm_in_turn(&["a", "b"], 2, |name| {
            format!("{name}{}", clock.next().unwrap())
        });
        assert_eq!(series, [["a2", "a4"], ["b3", "b5"]]);
    }

    #[test]
    fn a_ratio_is_missed_only_against_another_program_and_above_its_target() {
        let verdict = |figures: &[f64]| {
            let mut targets = Targets::default();
            targets.compare("a move", "ms", figures, 0.5);
            targets.verdict().map_err(|error| error.to_string())
        };
        assert_eq!(verdict(&[9.0]), Ok(()));
        assert_eq!(verdict(&[2.0, 4.0]), Ok(()));
        assert_eq!(
            verdict(&[3.0, 4.0]).unwrap_err(),
            "targets missed: a move (ratio 0.750, at most 0.500)"
        );
    }
}
