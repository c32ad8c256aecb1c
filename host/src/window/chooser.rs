//! The system's file chooser.

use parlour_shell::{Browse, EventSender, ShellEvent};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// A chooser that fails looks as if it had been cancelled, but nobody cancels this fast.
const TOO_QUICK: Duration = Duration::from_millis(400);

/// Finding out can take seconds, so it is done once, and never on the window's thread.
static EXISTS: LazyLock<bool> = LazyLock::new(exists);

/// Shows it without holding up the window, or tells the shell that there is none.
pub fn browse(request: Browse, window: &winit::window::Window, sender: EventSender) {
    let dialog = rfd::AsyncFileDialog::new().set_parent(window);
    let answer = match &request {
        Browse::File => one(dialog.pick_file()),
        Browse::Folder => one(dialog.pick_folder()),
        Browse::Files => Box::pin(dialog.pick_files()),
        Browse::Destination(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let dialog = dialog.set_directory(path.parent().unwrap_or(path));
            one(dialog.set_file_name(name).save_file())
        }
    };
    std::thread::spawn(move || match EXISTS.then(|| wait_for(answer)).flatten() {
        Some(files) => files.iter().for_each(|file| {
            sender.send(ShellEvent::Picked(file.path().into()));
        }),
        None => drop(sender.send(ShellEvent::NoChooser(request))),
    });
}

type Answer = std::pin::Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>>;

fn one(answer: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> Answer {
    Box::pin(async { answer.await.map(|file| vec![file]) })
}

/// What was picked, or none if the chooser never came up.
fn wait_for(answer: Answer) -> Option<Vec<rfd::FileHandle>> {
    let began = Instant::now();
    pollster::block_on(answer).or_else(|| (began.elapsed() >= TOO_QUICK).then(Vec::new))
}

#[cfg(not(target_os = "linux"))]
fn exists() -> bool {
    true
}

/// Whether there is zenity, or a portal that has a file chooser. Those of tiling desktops often have none.
#[cfg(target_os = "linux")]
fn exists() -> bool {
    const PORTAL_START: Duration = Duration::from_secs(5);
    let path = std::env::var_os("PATH").unwrap_or_default();
    if std::env::split_paths(&path).any(|folder| folder.join("zenity").is_file()) {
        return true;
    }
    let ask = async {
        let bus = zbus::Connection::session().await?;
        bus.call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.DBus.Properties"),
            "Get",
            &("org.freedesktop.portal.FileChooser", "version"),
        )
        .await
    };
    let (reply, answer) = std::sync::mpsc::channel();
    std::thread::spawn(move || reply.send(pollster::block_on(ask).is_ok()));
    answer.recv_timeout(PORTAL_START).unwrap_or(false)
}
