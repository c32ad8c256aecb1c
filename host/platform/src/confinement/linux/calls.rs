//! The system calls that a confined process can make.
//!
//! The list says what is allowed, so a call that a later kernel adds is not. Landlock has no say over
//! sockets, signals, or a file's mode, owner and dates; those calls are simply not here.

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;
use std::io;

/// For each call, the cases in which it matches. With none it always does.
type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Memory.
    SYS_brk, SYS_madvise, SYS_membarrier, SYS_memfd_create, SYS_mincore, SYS_mmap, SYS_mprotect,
    SYS_mremap, SYS_msync, SYS_munmap,
    // Its own threads and signals.
    SYS_exit, SYS_exit_group, SYS_futex, SYS_restart_syscall, SYS_rseq, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_sched_getaffinity, SYS_sched_yield, SYS_set_robust_list, SYS_set_tid_address,
    SYS_sigaltstack,
    // Time, chance, and facts about itself.
    SYS_clock_getres, SYS_clock_gettime, SYS_clock_nanosleep, SYS_getcpu, SYS_getcwd, SYS_getegid,
    SYS_geteuid, SYS_getgid, SYS_getpid, SYS_getppid, SYS_getrandom, SYS_getrusage, SYS_gettid,
    SYS_gettimeofday, SYS_getuid, SYS_nanosleep, SYS_sysinfo, SYS_times, SYS_uname,
    // What it has open.
    SYS_close, SYS_dup, SYS_dup3, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_fdatasync, SYS_flock, SYS_fstat, SYS_fstatfs, SYS_fsync, SYS_ftruncate, SYS_getdents64,
    SYS_lseek, SYS_pipe2, SYS_ppoll, SYS_pread64, SYS_pselect6, SYS_pwrite64, SYS_read, SYS_readv,
    SYS_write, SYS_writev,
    // Paths: Landlock decides on those that change anything.
    SYS_faccessat, SYS_faccessat2, SYS_mkdirat, SYS_newfstatat, SYS_readlinkat,
    SYS_renameat2, SYS_statfs, SYS_statx, SYS_unlinkat,
    // A further filter can only take more away.
    SYS_seccomp,
];

/// The older forms of some, which only this processor has.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALLOWED_HERE: &[c_long] = &[
    SYS_access, SYS_dup2, SYS_epoll_wait, SYS_lstat, SYS_mkdir, SYS_pipe, SYS_poll, SYS_readlink,
    SYS_rename, SYS_renameat, SYS_rmdir, SYS_select, SYS_stat, SYS_time, SYS_unlink,
];
/// `renameat`, for which `libc` has no name here.
#[cfg(target_arch = "aarch64")]
const ALLOWED_HERE: &[c_long] = &[38];

/// An unlisted call seems not to exist, so that a C library falls back on an older one. These, which a
/// game's author is likely to meet, say "not permitted" instead.
const REFUSED_PLAINLY: &[c_long] = &[SYS_execve, SYS_socket, SYS_socketpair];

pub fn is_available() -> bool {
    let action = SECCOMP_RET_ERRNO;
    // SAFETY: the call reads one integer, which outlives it.
    unsafe { syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &raw const action) == 0 }
}

pub fn restrict() -> io::Result<()> {
    for filter in filters().map_err(io::Error::other)? {
        seccompiler::apply_filter(&filter).map_err(io::Error::other)?;
    }
    Ok(())
}

/// Where both refuse a call, the later one's error is given.
fn filters() -> Result<[BpfProgram; 2], BackendError> {
    let compile = |rules, otherwise, matched| {
        let processor = std::env::consts::ARCH.try_into()?;
        BpfProgram::try_from(SeccompFilter::new(rules, otherwise, matched, processor)?)
    };
    let fail = |error: c_int| SeccompAction::Errno(error as u32);
    let mut refused = always(REFUSED_PLAINLY);
    refused.insert(SYS_clone, vec![masked(0, CLONE_THREAD, 0)?]);
    Ok([
        compile(allowed()?, fail(ENOSYS), SeccompAction::Allow)?,
        compile(refused, SeccompAction::Allow, fail(EPERM))?,
    ])
}

fn allowed() -> Result<Rules, BackendError> {
    let own_id = std::process::id() as c_int;
    let mut rules = always(ALLOWED);
    rules.extend(always(ALLOWED_HERE));
    // The flags of `clone3` lie in memory, where no filter can look.
    rules.insert(SYS_clone, vec![masked(0, CLONE_THREAD, CLONE_THREAD)?]);
    rules.insert(SYS_kill, one_of(0, &[own_id])?);
    rules.insert(SYS_tgkill, one_of(0, &[own_id])?);
    rules.insert(SYS_openat, opening(2)?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, opening(1)?);
    // Not its tie to its parent.
    let settings = [PR_GET_NAME, PR_SET_NAME, PR_SET_NO_NEW_PRIVS];
    rules.insert(SYS_prctl, one_of(0, &settings)?);
    // None that has another process signalled.
    let commands = [
        F_DUPFD,
        F_DUPFD_CLOEXEC,
        F_GETFD,
        F_SETFD,
        F_GETFL,
        F_SETFL,
        F_GETLK,
        F_SETLK,
        F_SETLKW,
    ];
    rules.insert(SYS_fcntl, one_of(1, &commands)?);
    // A tool has the user's terminal, and must not type into it.
    let requests = [FIOCLEX, FIONBIO, FIONREAD, TCGETS, TCGETS2, TIOCGWINSZ];
    rules.insert(SYS_ioctl, one_of(1, &requests.map(|it| it as c_int))?);
    // It may ask what its limits are, and set none.
    let sets_none = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    rules.insert(SYS_prlimit64, vec![SeccompRule::new(vec![sets_none])?]);
    Ok(rules)
}

/// Before Linux 6.2, Landlock let a file be emptied by opening it with `O_TRUNC` but not for writing.
fn opening(flags: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let mode = O_WRONLY | O_RDWR;
    Ok(vec![
        masked(flags, O_TRUNC, 0)?,
        masked(flags, mode, O_WRONLY)?,
        masked(flags, mode, O_RDWR)?,
    ])
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|call| (*call, Vec::new())).collect()
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    let is = |value: &c_int| masked(argument, !0, *value);
    values.iter().map(is).collect()
}

/// Matches where the bits of `argument` under `mask` are `value`.
fn masked(argument: u8, mask: c_int, value: c_int) -> Result<SeccompRule, BackendError> {
    let bits = |number: c_int| u64::from(number.cast_unsigned());
    let comparison = SeccompCmpOp::MaskedEq(bits(mask));
    let condition =
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, bits(value));
    SeccompRule::new(vec![condition?])
}
