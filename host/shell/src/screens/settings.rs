//! Language, appearance, motion and full screen; each profile's text and voice; Back up and Restore;
//! the PIN and hidden games.

use super::school::SchoolSection;
use crate::Appearance;
use crate::controls::controls;
use crate::parts;
use crate::route::Route;
use crate::screen::{Go, Screen};
use crate::services::{Cue, Eyesight, Preferences, Profiles, Speech, TEXT_SIZES, Window, uses};
use parlour_content::{Content, Translations};
use parlour_platform::{Folders, Task, Tasks};
use parlour_protocol::prelude::*;
use parlour_store::{RollingBackup, rolling_backups};

uses! {
    content: Content,
    eyesight: Eyesight,
    folders: Folders,
    preferences: Preferences,
    profiles: Profiles,
    speech: Speech,
    tasks: Tasks,
    window: Window,
}

controls! {
    enum Control {
        SystemLanguage = "host-language-system",
        ReducedMotion = "host-reduced-motion",
        FullScreen = "host-full-screen",
        HighContrast = "host-high-contrast",
        WideSpacing = "host-wide-spacing",
        ReadAloud = "host-read-aloud",
        BackUp = "host-back-up",
        Restore = "host-restore",
        ;
        DailyBackup(usize) = "host-restore-",
        Language(String) = "host-language-",
        Appearance(String) = "host-appearance-",
        TextSize(u16) = "host-text-size-",
    }
}

const APPEARANCES: [(&str, Appearance); 3] = [
    ("system", Appearance::System),
    ("light", Appearance::Light),
    ("dark", Appearance::Dark),
];

pub(crate) struct SettingsScreen {
    uses: Uses,
    school: SchoolSection,
    /// Each code with the language's own name for itself.
    languages: Vec<(String, String)>,
    /// The latest first.
    backups: Vec<RollingBackup>,
    listing: Option<Task<Vec<RollingBackup>>>,
}

impl SettingsScreen {
    pub fn new(school: SchoolSection, uses: Uses) -> Self {
        Self {
            uses,
            school,
            languages: Vec::new(),
            backups: Vec::new(),
            listing: None,
        }
    }

    fn legibility_section(&self) -> Node {
        let uses = &self.uses;
        let chosen = uses.eyesight.legibility();
        let sizes = TEXT_SIZES.map(|size| {
            let text = tr!("text-size-percent", percent = size);
            Node::choice(
                Control::TextSize(size),
                text,
                size == uses.eyesight.text_size(),
            )
        });
        let has_voice = uses.speech.has_voice();
        let about_voice = match has_voice {
            true => tr!("legibility-voice-about"),
            false if cfg!(any(windows, target_os = "macos")) => tr!("legibility-no-voice"),
            false => tr!("legibility-no-voice-linux"),
        };
        let name = &uses.profiles.roster().current.name;
        parts::section(tr!("legibility"))
            .child(parts::caption(tr!("legibility-about", name = name)))
            .child(Node::text(tr!("settings-text-size")))
            .child(Node::row().wrap().gap(8.0).children(sizes))
            .child(parts::caption(tr!("text-size-keys")))
            .child(Node::toggle(
                Control::HighContrast,
                tr!("legibility-high-contrast"),
                chosen.high_contrast,
            ))
            .child(Node::toggle(
                Control::WideSpacing,
                tr!("legibility-wide-spacing"),
                chosen.wide_spacing,
            ))
            .child(
                Node::toggle(
                    Control::ReadAloud,
                    tr!("legibility-read-aloud"),
                    chosen.reads_aloud && has_voice,
                )
                .enabled(has_voice),
            )
            .child(parts::caption(about_voice).id("host-voice"))
    }

    fn data_section(&self) -> Node {
        let files = [
            Node::button(Control::BackUp, tr!("back-up")).with_icon("archive"),
            Node::button(Control::Restore, tr!("restore-from-file")).with_icon("archive-restore"),
        ];
        let daily = (1..).zip(&self.backups).map(|(number, backup)| {
            let made = backup.made.strftime("%Y-%m-%d %H:%M").to_string();
            Node::button(Control::DailyBackup(number), &made)
                .with_icon("history")
                .label(tr!("restore-daily", made = made))
        });
        let about_daily = match self.backups.is_empty() {
            true => tr!("settings-no-daily-backups"),
            false => tr!("settings-daily-backups"),
        };
        parts::section(tr!("settings-data"))
            .child(parts::caption(tr!("settings-data-about")))
            .child(Node::row().wrap().gap(8.0).children(files))
            .child(parts::caption(about_daily))
            .when(!self.backups.is_empty(), |section| {
                section.child(Node::row().wrap().gap(8.0).children(daily))
            })
    }
}

fn choices(title: Text, choices: impl IntoIterator<Item = Node>) -> Node {
    parts::section(title).child(Node::row().wrap().gap(8.0).children(choices))
}

/// The computer's settings and the data on the left; the profile's own, and whatever follows, on the right.
fn side_by_side(sections: impl IntoIterator<Item = Node>) -> Node {
    let column = || Node::column().width(Length::Share(0.495)).gap(12.0);
    let mut sections = sections.into_iter();
    let left = column().children(sections.by_ref().take(2));
    let right = column().children(sections.next());
    let left = left.children(sections.by_ref().take(2));
    Node::row()
        .align(Align::Start)
        .gap(12.0)
        .children([left, right.children(sections)])
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn refresh(&mut self) {
        self.school.refresh();
        let uses = &self.uses;
        let layers = &uses.content.layers;
        let named = |code: String| {
            let name = Translations::new(layers, &code).text(&tr!("language-name"));
            // A language that does not name itself would pass for English.
            (
                code.clone(),
                if code != "en" && name == "English" {
                    code
                } else {
                    name
                },
            )
        };
        self.languages = Translations::languages(layers)
            .into_iter()
            .map(named)
            .collect();
        let database = uses.folders.database();
        self.listing = Some(uses.tasks.spawn(move || rolling_backups(&database)));
    }

    fn update(&mut self) -> Go {
        self.school.update();
        if let Some(backups) = Task::finished(&mut self.listing) {
            self.backups = backups;
            self.uses.window.redraw();
        }
        Go::Stay
    }

    fn view(&self) -> Node {
        let uses = &self.uses;
        let settings = uses.preferences.settings();
        let language = settings.language.as_ref();
        let system = Node::choice(
            Control::SystemLanguage,
            tr!("settings-system"),
            language.is_none(),
        );
        let languages = self.languages.iter().map(|(code, name)| {
            Node::choice(
                Control::Language(code.clone()),
                name,
                language == Some(code),
            )
        });
        let appearances = APPEARANCES.map(|(key, appearance)| {
            Node::choice(
                Control::Appearance(key.into()),
                tr!(format!("settings-{key}")),
                appearance == settings.appearance,
            )
        });
        let sections = [
            choices(
                tr!("settings-language"),
                [system].into_iter().chain(languages),
            ),
            choices(tr!("settings-appearance"), appearances),
            self.legibility_section(),
            parts::section(tr!("settings-display"))
                .child(Node::toggle(
                    Control::ReducedMotion,
                    tr!("settings-reduced-motion"),
                    settings.reduced_motion,
                ))
                .child(Node::toggle(
                    Control::FullScreen,
                    tr!("settings-full-screen"),
                    settings.full_screen,
                )),
            self.data_section(),
            self.school.view(),
            parts::caption(tr!("settings-about", version = env!("CARGO_PKG_VERSION"))).centered(),
        ];
        let body = match uses.window.is_low_and_wide() {
            true => parts::scrolling("host-settings-list", 1320.0, [side_by_side(sections)]),
            false => parts::scrolling("host-settings-list", 760.0, sections),
        };
        parts::page(tr!("settings"), [], body)
    }

    fn event(&mut self, event: &Event) -> Go {
        let preferences = &self.uses.preferences;
        let eyesight = &self.uses.eyesight;
        match Control::clicked(event) {
            Some(Control::SystemLanguage) => preferences.set_language(None),
            Some(Control::Language(code)) => preferences.set_language(Some(code)),
            Some(Control::Appearance(chosen)) => {
                if let Some((_, appearance)) = APPEARANCES.iter().find(|(key, _)| *key == chosen) {
                    preferences.set_appearance(*appearance);
                }
            }
            Some(Control::TextSize(size)) => {
                eyesight.set_text_size(size);
                self.uses
                    .window
                    .cue(Cue::RevealNew(Control::TextSize(size).into()));
            }
            Some(Control::HighContrast) => {
                eyesight.change(|it| it.high_contrast = !it.high_contrast)
            }
            Some(Control::WideSpacing) => eyesight.change(|it| it.wide_spacing = !it.wide_spacing),
            Some(Control::ReadAloud) => eyesight.change(|it| it.reads_aloud = !it.reads_aloud),
            Some(Control::ReducedMotion) => {
                preferences.change(|settings| settings.reduced_motion = !settings.reduced_motion)
            }
            Some(Control::FullScreen) => preferences.toggle_full_screen(),
            Some(Control::BackUp) => return Go::open(Route::BackUp),
            Some(Control::Restore) => return Go::open(Route::AskForBackup),
            Some(Control::DailyBackup(number)) => {
                if let Some(backup) = self.backups.get(number.wrapping_sub(1)) {
                    return Go::open(Route::Restore(backup.path.clone()));
                }
            }
            None => return self.school.event(event),
        }
        Go::Stay
    }
}
