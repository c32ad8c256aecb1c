//! Sends what the host says through `tracing` to `logs/parlour.log` in the cache folder.

use parlour_platform::{Folders, append_to_log};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;

const LIMIT: usize = 1 << 20;

/// Finding the folders creates the cache, so it waits for the first entry.
static FILE: LazyLock<PathBuf> = LazyLock::new(|| Folders::from_env().log("parlour"));

/// It is handed each entry whole.
struct Writer;

impl Write for Writer {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        // The process's id tells two copies of the program apart.
        let process = format!("[{}] ", std::process::id());
        // A log that cannot be written is no reason to trouble the player.
        let _ = append_to_log(&FILE, &[process.as_bytes(), entry].concat(), LIMIT);
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Touches no file and starts no thread.
pub fn start() {
    // Other crates warn of ordinary things, such as a desktop with no settings service.
    let filter = Targets::new()
        .with_default(Level::ERROR)
        .with_target("parlour", Level::INFO);
    let entries = tracing_subscriber::fmt::layer().with_writer(|| Writer);
    let subscriber = tracing_subscriber::registry().with(filter).with(entries);
    let _ = tracing::subscriber::set_global_default(subscriber);

    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print(panic);
        tracing::error!("{panic}");
    }));
}
