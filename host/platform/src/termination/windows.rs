//! The ways in which Windows asks: Ctrl+C, Ctrl+Break, a console that is closed, a log-off and a shutdown.

use std::ptr;
use std::sync::OnceLock;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, STATUS_CONTROL_C_EXIT, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_LOGOFF_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_CLOSE,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::w;

static HANDLE: OnceLock<Box<dyn Fn(i32) + Send + Sync>> = OnceLock::new();

pub fn listen(handle: impl Fn(i32) + Send + Sync + 'static) {
    let _ = HANDLE.set(Box::new(handle));
    // SAFETY: the function has a handler's signature, and lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(on_event), 1) };
    let _ = std::thread::Builder::new()
        .name("session".into())
        .spawn(watch_session);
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

/// A process that loads user32, as this one does, hears of a log-off only through a window, and winit passes
/// no such message on. So this keeps a window of its own, which is never shown.
fn watch_session() {
    // SAFETY: the name is static and ends in a zero, the function has a window procedure's signature, and
    // the pointers are to live structures.
    unsafe {
        let class = WNDCLASSW {
            lpfnWndProc: Some(on_message),
            hInstance: GetModuleHandleW(ptr::null()),
            lpszClassName: w!("ParlourSession"),
            ..WNDCLASSW::default()
        };
        RegisterClassW(&class);
        let none = ptr::null_mut();
        let name = class.lpszClassName;
        CreateWindowExW(
            0,
            name,
            ptr::null(),
            0,
            0,
            0,
            0,
            0,
            none,
            none,
            class.hInstance,
            none,
        );
        let mut message = MSG::default();
        while GetMessageW(&mut message, none, 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

extern "system" fn on_message(window: HWND, message: u32, wide: WPARAM, long: LPARAM) -> LRESULT {
    // `taskkill` asks by closing a process's windows.
    if message == WM_CLOSE || message == WM_ENDSESSION && wide != 0 {
        return on_event(CTRL_LOGOFF_EVENT) as LRESULT;
    }
    // SAFETY: the arguments are as the system gave them.
    unsafe { DefWindowProcW(window, message, wide, long) }
}
