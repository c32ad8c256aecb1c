//! Processes on Windows.

use std::fs::File;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::{io, ptr};
use windows_sys::Win32::Foundation::{CloseHandle, HANDLE};
use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::Diagnostics::Debug::CheckRemoteDebuggerPresent;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOB_OBJECT_LIMIT_PROCESS_MEMORY, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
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
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        job_with(&limits) as usize
    });
    // SAFETY: both handles are open; with a null one the call merely fails.
    unsafe { AssignProcessToJobObject(job as HANDLE, child.as_raw_handle()) };
}

/// A job that is closed only by the end of this process.
fn job_with(limits: &JOBOBJECT_EXTENDED_LIMIT_INFORMATION) -> HANDLE {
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

pub fn take_stdio() -> io::Result<(File, File)> {
    let input = io::stdin().as_handle().try_clone_to_owned()?;
    let output = io::stdout().as_handle().try_clone_to_owned()?;
    let null = File::open("NUL")?.into_raw_handle();
    // SAFETY: both handles stay open for the life of the process.
    let moved = unsafe {
        SetStdHandle(STD_INPUT_HANDLE, null) != 0
            && SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()) != 0
    };
    if moved {
        Ok((input.into(), output.into()))
    } else {
        Err(io::Error::last_os_error())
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
    let code = status.code()? as u32;
    (code >= 0xC000_0000).then(|| format!("exception {code:#X}"))
}
