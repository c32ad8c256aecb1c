//! Text on the system's clipboard.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Clipboard(Rc<RefCell<Backend>>);

#[derive(Default)]
enum Backend {
    /// It is opened when it is first used.
    #[default]
    Closed,
    /// It must stay open, since on X11 what was copied is served by this program.
    Open(arboard::Clipboard),
    #[cfg(target_os = "linux")]
    Wayland(super::wayland::Clipboard),
}

impl Clipboard {
    /// On Wayland the clipboard is reached only through the connection that the window is on.
    #[cfg(target_os = "linux")]
    pub fn use_wayland(&self, clipboard: super::wayland::Clipboard) {
        self.0.replace(Backend::Wayland(clipboard));
    }

    fn backend(&self) -> std::cell::RefMut<'_, Backend> {
        let mut backend = self.0.borrow_mut();
        if matches!(*backend, Backend::Closed)
            && let Ok(clipboard) = arboard::Clipboard::new()
        {
            *backend = Backend::Open(clipboard);
        }
        backend
    }
}

impl parlour_ui::Clipboard for Clipboard {
    fn get(&mut self) -> Option<String> {
        match &mut *self.backend() {
            Backend::Closed => None,
            Backend::Open(clipboard) => clipboard.get_text().ok(),
            #[cfg(target_os = "linux")]
            Backend::Wayland(clipboard) => clipboard.get(),
        }
    }

    fn set(&mut self, text: &str) {
        match &mut *self.backend() {
            Backend::Closed => {}
            Backend::Open(clipboard) => drop(clipboard.set_text(text)),
            #[cfg(target_os = "linux")]
            Backend::Wayland(clipboard) => clipboard.set(text),
        }
    }
}
