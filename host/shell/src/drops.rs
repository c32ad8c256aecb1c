//! What becomes of the files and folders that are dropped on the window.

use crate::flows;
use crate::gate::Gate;
use crate::route::{ReportOn, Route};
use crate::screen::Go;
use crate::services::Services;
use crate::stack::Stack;
use parlour_games::saves;
use parlour_lesson::FileKind;
use parlour_platform::Task;
use parlour_protocol::tr;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::task::Poll;

/// In the order in which they were dropped.
#[derive(Default)]
pub(crate) struct Drops {
    waiting: VecDeque<Task<Dropped>>,
    /// The folders and zips that have proved to be games, and not content.
    script_games: Vec<PathBuf>,
}

/// One of them, with what only the disk can tell.
struct Dropped {
    path: PathBuf,
    is_save: bool,
    is_lesson: bool,
    is_script_game: bool,
    is_pin_set: bool,
}

impl Drops {
    pub fn add(&mut self, path: PathBuf, all: &Services) {
        let installed = all.games.installed();
        let pin = all.pin.files();
        self.waiting.push_back(all.tasks.spawn(move || Dropped {
            is_save: saves::is_save(&path, &installed),
            is_lesson: FileKind::of(&path) == Some(FileKind::Lesson),
            is_script_game: parlour_plugin::is_script_game(&path),
            is_pin_set: pin.is_set(),
            path,
        }));
    }

    /// Acts on those that are ready.
    pub fn update(&mut self, stack: &mut Stack, gate: &Gate, all: &Services) {
        while !stack.is_moving() {
            let go = match gate.take_admitted() {
                Some(path)
                    if self.script_games.contains(&path) && !stack.base().takes_any_drop() =>
                {
                    Go::open(Route::Install(path))
                }
                Some(path) => take_admitted(path, stack, all),
                None => {
                    let Some(Poll::Ready(dropped)) = self.waiting.front().map(Task::poll) else {
                        return;
                    };
                    self.waiting.pop_front();
                    if let Some(it) = &dropped {
                        self.script_games.retain(|path| *path != it.path);
                        self.script_games
                            .extend(it.is_script_game.then(|| it.path.clone()));
                    }
                    dropped.map_or(Go::Stay, |it| it.lead(stack, gate, all))
                }
            };
            stack.go(go);
            all.window.redraw();
        }
    }
}

impl Dropped {
    fn lead(self, stack: &Stack, gate: &Gate, all: &Services) -> Go {
        let is_for_teacher = stack.is_for_teacher();
        let is_claimed = stack.base().takes_any_drop();
        let opens = (self.is_save || self.is_lesson) && !is_claimed;
        // Only the teacher's screens take anything in a lesson, and nothing that would end it.
        if stack.is_in_lesson() && (opens || !is_for_teacher) {
            all.notices.inform(tr!("lesson-leave-first"));
            return Go::Stay;
        }
        match opens {
            true if self.is_save => Go::open(Route::OpenSave(self.path)),
            true => Go::open(Route::OpenLesson(self.path)),
            false => gate.ask_for_drop(self.path, self.is_pin_set, is_for_teacher),
        }
    }
}

/// A drop that would change something, once it has passed the PIN.
fn take_admitted(path: PathBuf, stack: &mut Stack, all: &Services) -> Go {
    if !stack.base().takes_any_drop() {
        if let Some(FileKind::HandIn | FileKind::Key) = FileKind::named(&path) {
            return Go::open(Route::Report(ReportOn::File(path)));
        } else if parlour_plugin::is_library_name(&path) {
            return Go::open(Route::Install(path));
        } else if flows::is_backup_name(&path) {
            return Go::open(Route::Restore(path));
        }
    }
    if !stack.offer_drop(&path) {
        all.imports.add(path);
    }
    Go::Stay
}
