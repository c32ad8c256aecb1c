//! Folders, safe writes and all that differs between operating systems.

mod audience;
pub mod confinement;
mod desktop;
mod disk;
mod files;
mod folders;
mod heap;
mod keyboard;
mod log_file;
mod mending;
mod names;
mod noexec;
pub mod process;
mod proxy;
mod speech;
mod spooler;
mod task;
pub mod termination;
#[cfg(windows)]
mod windows;

pub use audience::is_stderr_read;
pub use desktop::{
    ask_prefers_dark, open_folder, other_program, prepare_graphics_driver, system_language,
};
pub use disk::{is_on_network, try_writing};
pub use files::{
    FileId, content_hash, is_content_hash, rename, write_atomic, write_cache, write_folder_once,
};
pub use folders::Folders;
pub use heap::{CountingAllocator, thread_heap_bytes, with_heap_limit};
pub use keyboard::{COMMAND_KEY, IS_MAC};
pub use log_file::append_to_log;
pub use mending::{
    folder_stamp, is_part_whole, read_checked, restore_file, restore_folder, write_checked,
};
pub use names::{allowed_name, long_path, real_path};
pub use noexec::loadable;
pub use proxy::{Proxy, desktop_proxy};
pub use speech::{Utterance, Voice};
pub use spooler::Spooler;
pub use task::{Cancel, Promise, Task, Tasks, Waker};
#[cfg(windows)]
pub use windows::distrust_current_folder;
