//! Off Linux, only the time on the clock is measured.

pub fn cpu_ms(_: u32) -> Option<f64> {
    Some(f64::NAN)
}

pub fn adopt_orphans() {}

pub fn wait_for_any() -> Option<(u32, f64)> {
    None
}

pub fn keep_to_one_core() {}
