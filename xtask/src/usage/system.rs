//! The calls that Linux has for this, and the standard library lacks.
#![allow(unsafe_code, reason = "these are calls to the C library")]

/// The CPU milliseconds of a process, with its ended threads and the children that it has waited for.
pub fn cpu_ms(pid: u32) -> Option<f64> {
    let mut clock = 0;
    // SAFETY: a `timespec` is plain numbers.
    let mut time: libc::timespec = unsafe { std::mem::zeroed() };
    // SAFETY: both calls only write through pointers to the locals above.
    let is_read = unsafe {
        libc::clock_getcpuclockid(pid as libc::pid_t, &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    let own = time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6;
    // The fields `cutime` and `cstime`, counted from the end of the name, which may hold anything.
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    let ticks: f64 = fields.filter_map(|field| field.parse::<f64>().ok()).sum();
    // SAFETY: it takes and gives a number.
    let ticks_a_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) };
    is_read.then_some(own + ticks * 1e3 / ticks_a_second as f64)
}

/// Makes this process the parent of any descendant whose own parent ends.
pub fn adopt_orphans() {
    // SAFETY: this option takes a number.
    let status = unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    assert_eq!(status, 0, "{}", std::io::Error::last_os_error());
}

/// Waits for a child to end, and gives its id and peak megabytes. `None` once there are no children.
pub fn wait_for_any() -> Option<(u32, f64)> {
    // SAFETY: an `rusage` is plain numbers.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the status may be null, and `usage` is writable.
    let pid = unsafe { libc::wait4(-1, std::ptr::null_mut(), 0, &mut usage) };
    Some((pid.try_into().ok()?, usage.ru_maxrss as f64 / 1024.0))
}

/// Holds this thread, and the processes that it starts, to the core that it is on.
pub fn keep_to_one_core() {
    // SAFETY: a `cpu_set_t` is plain bits, and its own size is passed with it.
    let status = unsafe {
        let mut cores: libc::cpu_set_t = std::mem::zeroed();
        libc::CPU_SET(libc::sched_getcpu().max(0) as usize, &mut cores);
        libc::sched_setaffinity(0, size_of_val(&cores), &cores)
    };
    assert_eq!(status, 0, "{}", std::io::Error::last_os_error());
}
