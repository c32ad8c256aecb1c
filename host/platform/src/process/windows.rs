//! Processes on Windows.

#[path = "windows/channel.rs"]
mod channel;
#[path = "windows/console.rs"]
mod console;

pub use channel::{Channel, take_channel};
pub use console::{join_terminal, leave_interrupts_to_children};

use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command, ExitStatus};
use std::ptr;
use std::sync::OnceLock;
use windows_sys::Win32::Foundation::{
    CloseHandle, HANDLE, STATUS_ACCESS_VIOLATION, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW,
};
use windows_sys::Win32::System::Diagnostics::Debug::{
    CheckRemoteDebuggerPresent, EXCEPTION_EXECUTE_HANDLER, EXCEPTION_POINTERS,
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode, SetUnhandledExceptionFilter,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, INFINITE, OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE,
    TerminateProcess, WaitForSingleObject,
};

pub fn die_with_parent(parent: u32) {
    std::thread::spawn(move || {
        // SAFETY: integers only. If the parent has gone, the handle is null and the wait fails.
        unsafe { WaitForSingleObject(OpenProcess(PROCESS_SYNCHRONIZE, 0, parent), INFINITE) };
        exit_now(1)
    });
}

pub fn tie_before_start(_: &mut Command) {}

pub fn tie_after_start(child: &Child) {
    static JOB: OnceLock<usize> = OnceLock::new();
    let job = *JOB.get_or_init(|| {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // What the child starts in its turn, such as a file manager, lives on.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
        job_with(&limits) as usize
    });
    // SAFETY: both handles are open; with a null one the call merely fails.
    unsafe { AssignProcessToJobObject(job as HANDLE, child.as_raw_handle()) };
}

/// A job that is closed only by the end of this process.
pub fn job_with(limits: &JOBOBJECT_EXTENDED_LIMIT_INFORMATION) -> HANDLE {
    // SAFETY: `limits` has the layout and size that its class names.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(
            job,
            JobObjectExtendedLimitInformation,
            ptr::from_ref(limits).cast(),
            size_of_val(limits) as u32,
        );
        job
    }
}

pub fn fail_quietly() {
    /// The process then ends with the exception's code, and no crash reporter starts.
    extern "system" fn end(_: *const EXCEPTION_POINTERS) -> i32 {
        EXCEPTION_EXECUTE_HANDLER
    }
    // SAFETY: the function has a filter's signature, and lives as long as the process.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        SetUnhandledExceptionFilter(Some(end));
    }
}

pub fn cap_memory(bytes: u64) {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = usize::try_from(bytes).unwrap_or(usize::MAX);
    // SAFETY: both handles are open; with a null one the call merely fails.
    unsafe { AssignProcessToJobObject(job_with(&limits), GetCurrentProcess()) };
}

pub fn is_debugged(id: u32) -> bool {
    let mut present = 0;
    // SAFETY: the pointer is to a live integer; with a null handle both calls merely fail.
    unsafe {
        let process = OpenProcess(PROCESS_QUERY_INFORMATION, 0, id);
        CheckRemoteDebuggerPresent(process, &mut present);
        CloseHandle(process);
    }
    present != 0
}

pub fn exit_now(code: i32) -> ! {
    // SAFETY: a process may always end itself.
    unsafe { TerminateProcess(GetCurrentProcess(), code as u32) };
    std::process::exit(code)
}

pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    /// The codes of exceptions start here.
    const FIRST_ERROR: u32 = 0xC000_0000;
    let name = match status.code()? {
        STATUS_ACCESS_VIOLATION => "ACCESS_VIOLATION",
        STATUS_ILLEGAL_INSTRUCTION => "ILLEGAL_INSTRUCTION",
        STATUS_STACK_OVERFLOW => "STACK_OVERFLOW",
        // Whatever its name, this is the code of every abort.
        STATUS_STACK_BUFFER_OVERRUN => "FAIL_FAST",
        code => return (code as u32 >= FIRST_ERROR).then(|| format!("{code:#X}")),
    };
    Some(name.into())
}
