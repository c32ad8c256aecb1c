//! What the desktop knows and does: language, dark mode, the file manager.

#[cfg(windows)]
use crate::windows::prefers_dark;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, fs, io, thread};

/// The first of the user's languages that is among `available`, such as `pl` for `pl-PL`.
pub fn system_language<'a>(available: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    first_match(
        sys_locale::get_locales(),
        &available.into_iter().collect::<Vec<_>>(),
    )
}

fn first_match<'a>(
    mut wanted: impl Iterator<Item = String>,
    available: &[&'a str],
) -> Option<&'a str> {
    let find = |code: &str| {
        available
            .iter()
            .copied()
            .find(|known| known.eq_ignore_ascii_case(code))
    };
    wanted.find_map(|tag| find(&tag).or_else(|| find(tag.split(['-', '_']).next()?)))
}

/// Asks the desktop, on another thread, whether it is dark. `answer` is called only if it says.
pub fn ask_prefers_dark(answer: impl FnOnce(bool) + Send + 'static) {
    let _ = thread::Builder::new()
        .name("dark-mode".into())
        .spawn(|| prefers_dark().map(answer));
}

#[cfg(unix)]
fn prefers_dark() -> Option<bool> {
    if cfg!(target_os = "macos") {
        // The key is absent in light mode.
        let style = output("defaults", &["read", "-g", "AppleInterfaceStyle"]);
        return Some(style.is_some_and(|style| style.contains("Dark")));
    }
    if let Ok(theme) = env::var("GTK_THEME") {
        return Some(theme.to_lowercase().contains("dark"));
    }
    // Without a session bus, gdbus would try to start one.
    env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let call = "call --session --timeout 2 --dest org.freedesktop.portal.Desktop \
        --object-path /org/freedesktop/portal/desktop --method org.freedesktop.portal.Settings.Read \
        org.freedesktop.appearance color-scheme";
    let portal = output("gdbus", &call.split_whitespace().collect::<Vec<_>>());
    portal
        .map(|scheme| scheme.contains("uint32 1"))
        .or_else(|| {
            let scheme = output(
                "gsettings",
                &["get", "org.gnome.desktop.interface", "color-scheme"],
            )?;
            Some(scheme.contains("dark"))
        })
}

#[cfg(unix)]
fn output(program: &str, args: &[&str]) -> Option<String> {
    let output = other_program(program)
        .args(args)
        .stdin(Stdio::null())
        .output()
        .ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Shows a folder in the file manager, making it first if need be.
pub fn open_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    let program = match env::consts::OS {
        "macos" => "open",
        "windows" => "explorer",
        _ => "xdg-open",
    };
    // An absolute path cannot be mistaken for an option or an address.
    let mut child = other_program(program)
        .arg(std::path::absolute(path)?)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    thread::Builder::new()
        .name("file-manager".into())
        .spawn(move || child.wait())
        .map(drop)
}

/// The variables that [`prepare_graphics_driver`] has set.
static OWN_VARIABLES: OnceLock<Vec<&str>> = OnceLock::new();

/// A command for another program than Parlour, which gets the environment as the user had it.
pub fn other_program(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in OWN_VARIABLES.get().into_iter().flatten() {
        command.env_remove(name);
    }
    command
}

/// Steers Linux's graphics drivers, unless the user has set the same variables. It does
/// nothing once a second thread has started.
#[allow(unsafe_code)]
pub fn prepare_graphics_driver() {
    let is_only_thread =
        || fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1);
    if !cfg!(target_os = "linux") || !is_only_thread() {
        return;
    }
    let mut own = Vec::new();
    let mut set = |name: &'static str, value: &str| {
        if env::var_os(name).is_none() {
            // SAFETY: there is no other thread to read the environment meanwhile.
            unsafe { env::set_var(name, value) };
            own.push(name);
        }
    };
    // wgpu takes this extension to mean that shaders name their own textures, which before OpenGL 4.2
    // they do not. No text is drawn then.
    set("MESA_EXTENSION_OVERRIDE", "-GL_ARB_compute_shader");
    // Mesa's drivers for graphics cards are slow to load, and look for a card nowhere but here.
    let has_no_card = !Path::new("/dev/dri").exists();
    if has_no_card {
        set("VK_LOADER_DRIVERS_DISABLE", "intel_*,nouveau_*,radeon_*");
    }
    // Mesa's choice among cards. Outside a desktop session it also prints errors about Wayland.
    if has_no_card || env::var_os("XDG_RUNTIME_DIR").is_none() {
        set("NODEVICE_SELECT", "1");
    }
    OWN_VARIABLES.get_or_init(|| own);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_that_exists_wins_whatever_its_region() {
        let wanted = ["de-DE", "sk-SK", "en-GB"].map(String::from);
        assert_eq!(first_match(wanted.into_iter(), &["en", "sk"]), Some("sk"));
        assert_eq!(first_match(["C".to_owned()].into_iter(), &["en"]), None);
    }
}
