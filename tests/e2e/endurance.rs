//! Random input and kills, in a short form. `cargo xtask bench` runs the long one.

use crate::harness::Home;
use parlour_driver::checks::soak::soak;

#[test]
fn random_input_on_every_game_causes_no_panic_crash_or_hang() {
    let report = soak(&Home::new(), 1500, 1);
    assert!(report.screens["play"] > 500, "{report:?}");
    assert!(report.screens.len() > 3, "{report:?}");
}

#[cfg(target_os = "linux")]
mod kills {
    use crate::harness::{Home, desktop};
    use parlour_driver::checks::kills::{kill_drive, kill_window};
    use std::time::Duration;

    #[test]
    fn a_killed_drive_loses_no_move_that_it_showed_and_doubles_no_result() {
        let tally = kill_drive(&Home::new(), 20, Duration::from_millis(250));
        assert!(tally.endings > 0, "{tally:?}");
    }

    #[test]
    fn a_killed_window_loses_no_move_that_it_showed_and_doubles_no_result() {
        let Some(desktop) = desktop() else { return };
        let tally = kill_window(&desktop, &Home::new(), 9);
        assert!(
            tally.endings >= 2 && tally.moves > 7 * tally.endings,
            "{tally:?}"
        );
    }
}
