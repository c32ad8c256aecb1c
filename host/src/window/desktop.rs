//! The clipboard and the file chooser.

use parlour_shell::{Browse, EventSender, ShellEvent};
use std::cell::RefCell;
use std::rc::Rc;

/// The system's clipboard, opened when it is first used. It must stay open, since on X11 what was
/// copied is served by this program.
#[derive(Clone, Default)]
pub struct Clipboard(Rc<RefCell<Option<arboard::Clipboard>>>);

impl Clipboard {
    fn with<T>(
        &self,
        act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
    ) -> Option<T> {
        let mut slot = self.0.borrow_mut();
        if slot.is_none() {
            *slot = arboard::Clipboard::new().ok();
        }
        act(slot.as_mut()?).ok()
    }
}

impl parlour_ui::Clipboard for Clipboard {
    fn get(&mut self) -> Option<String> {
        self.with(arboard::Clipboard::get_text)
    }

    fn set(&mut self, text: &str) {
        self.with(|clipboard| clipboard.set_text(text));
    }
}

/// Shows the system's file chooser without holding up the window.
pub fn browse(request: Browse, window: &winit::window::Window, sender: EventSender) {
    let dialog = rfd::AsyncFileDialog::new().set_parent(window);
    let answer = match request {
        Browse::File => one(dialog.pick_file()),
        Browse::Folder => one(dialog.pick_folder()),
        Browse::Files => Box::pin(dialog.pick_files()),
        Browse::Destination(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let dialog = dialog.set_directory(path.parent().unwrap_or(&path));
            one(dialog.set_file_name(name).save_file())
        }
    };
    std::thread::spawn(move || {
        for file in pollster::block_on(answer).unwrap_or_default() {
            sender.send(ShellEvent::Picked(file.path().into()));
        }
    });
}

type Answer = std::pin::Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>>;

fn one(answer: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Answer {
    Box::pin(async { answer.await.map(|file| vec![file]) })
}
