//! Console events on Windows: Ctrl+C, Ctrl+Break and closing.
//!
//! A log-off or a shutdown is not among them. A process that loads user32, as this one does, hears of
//! those only by `WM_ENDSESSION`, which is not handled, so they end it as a kill does.

use std::sync::OnceLock;
use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

static HANDLE: OnceLock<Box<dyn Fn(i32) + Send + Sync>> = OnceLock::new();

pub fn listen(handle: impl Fn(i32) + Send + Sync + 'static) {
    let _ = HANDLE.set(Box::new(handle));
    // SAFETY: the function has a handler's signature, and lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(on_event), 1) };
}

pub fn end(_: i32) {
    crate::process::exit_now(STATUS_CONTROL_C_EXIT);
}

/// Windows ends the process once this returns from a closing console, so the waiting is done inside it.
extern "system" fn on_event(event: u32) -> i32 {
    if let Some(handle) = HANDLE.get() {
        handle(event as i32);
    }
    0
}
