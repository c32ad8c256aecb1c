//! The text on `drive`'s clipboard, which is its own and not the system's.

use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct TextClipboard(Rc<RefCell<Held>>);

#[derive(Default)]
struct Held {
    text: String,
    /// Whether the program put it there, and no reply has told of that.
    is_news: bool,
}

impl TextClipboard {
    /// As another program would.
    pub fn fill(&self, text: String) {
        self.0.replace(Held {
            text,
            is_news: false,
        });
    }

    pub fn take_copied(&self) -> Option<String> {
        let mut held = self.0.borrow_mut();
        std::mem::take(&mut held.is_news).then(|| held.text.clone())
    }
}

impl parlour_ui::Clipboard for TextClipboard {
    fn get(&mut self) -> Option<String> {
        Some(self.0.borrow().text.clone())
    }

    fn set(&mut self, text: &str) {
        self.0.replace(Held {
            text: text.into(),
            is_news: true,
        });
    }
}
