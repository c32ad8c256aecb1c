//! The console of the terminal that started this program.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, CTRL_BREAK_EVENT, CTRL_C_EVENT, GetStdHandle,
    STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
};

pub fn join_terminal() {
    // SAFETY: the handles are only looked at and put back, and a call given a closed one merely fails.
    unsafe {
        let given = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| {
            let handle = GetStdHandle(stream);
            (GetFileType(handle) != FILE_TYPE_UNKNOWN).then_some((stream, handle))
        });
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching can replace a pipe or a file with the console.
        for (stream, handle) in given.into_iter().flatten() {
            SetStdHandle(stream, handle);
        }
    }
}

pub fn leave_interrupts_to_children() {
    // SAFETY: the function has a handler's signature, and lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(wait_for_children), 1) };
}

/// A child hears the same event, and must not be ended with this process before it has saved.
extern "system" fn wait_for_children(event: u32) -> i32 {
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return 1;
    }
    // After any other event, returning ends the process.
    loop {
        std::thread::park();
    }
}
