//! Processes on Windows.

use std::fs::File;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle};
use std::process::ExitStatus;
use std::{io, ptr};
use windows_sys::Win32::Foundation::CloseHandle;
use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle};
use windows_sys::Win32::System::Diagnostics::Debug::CheckRemoteDebuggerPresent;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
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
    // SAFETY: `limits` has the layout and size that its class names. The job is never closed.
    unsafe {
        let job = CreateJobObjectW(ptr::null(), ptr::null());
        SetInformationJobObject(
            job,
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        );
        AssignProcessToJobObject(job, GetCurrentProcess());
    }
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
