//! Tells of a failure in a dialog, for those who started Parlour where standard error is not seen.

#[cfg(target_os = "linux")]
mod picture;
#[cfg(target_os = "linux")]
mod x11;

use super::trace::trace;
use crate::cli::Installation;
use crate::frontend::Failure;
use parlour_content::Translations;
use parlour_platform::{is_stderr_read, system_language, termination};
use parlour_protocol::{Text, tr};

/// The dialog's words.
struct Alarm {
    title: String,
    message: String,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    button: String,
}

/// Blocks until the dialog is closed. There is none unless the command is one that a double click gives.
pub fn raise(failure: &Failure, may_be_clicked: bool) {
    tracing::error!("{}", failure.line);
    if may_be_clicked && !is_stderr_read() && !termination::is_requested() {
        let alarm = word(failure);
        trace(format_args!("alarm {}", alarm.message));
        show(&alarm);
    }
}

/// In the system's language, since the settings may be what failed. If the translations cannot be
/// unpacked either, it is in English.
fn word(failure: &Failure) -> Alarm {
    let translations = Installation::find().ok().map(|installation| {
        let layers = installation.runners().content().layers.clone();
        let known = Translations::languages(&layers);
        let language = system_language(known.iter().map(String::as_str));
        Translations::new(&layers, language.unwrap_or("en"))
    });
    let say = |text: Option<&Text>, english: &str| match text.zip(translations.as_ref()) {
        Some((text, translations)) => translations.text(text),
        None => english.into(),
    };
    Alarm {
        title: say(Some(&tr!("stopped")), "Parlour cannot continue"),
        message: say(failure.text.as_deref(), &failure.line),
        button: say(Some(&tr!("stopped-close")), "Close"),
    }
}

#[cfg(not(target_os = "linux"))]
fn show(alarm: &Alarm) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(&alarm.title)
        .set_description(&alarm.message)
        .show();
}

/// Linux has no dialog that is sure to be there. The desktop's own comes first, for screen readers.
#[cfg(target_os = "linux")]
fn show(alarm: &Alarm) {
    let run = |program: &str, args: &[&str]| {
        let status = parlour_platform::other_program(program).args(args).status();
        // Zenity gives 1 when it is closed by Escape.
        status.is_ok_and(|status| matches!(status.code(), Some(0 | 1)))
    };
    let title = format!("--title={}", alarm.title);
    let text = format!("--text={}", alarm.message);
    let own = || {
        x11::show(
            &picture::draw(&alarm.title, &alarm.message, &alarm.button),
            &alarm.title,
        )
    };
    if !run(
        "zenity",
        &["--error", "--no-markup", "--width=420", &title, &text],
    ) && own().is_err()
    {
        let urgent = ["--urgency=critical", "--", &alarm.title, &alarm.message];
        run("notify-send", &urgent);
    }
}
