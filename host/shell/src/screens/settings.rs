//! Language, appearance, text size, motion and full screen.

use crate::app::{App, Appearance, TEXT_SIZES};
use crate::parts;
use crate::screen::{Go, Screen};
use parlour_content::Translations;
use parlour_protocol::prelude::*;

const APPEARANCES: [(&str, Appearance); 3] = [
    ("system", Appearance::System),
    ("light", Appearance::Light),
    ("dark", Appearance::Dark),
];

#[derive(Default)]
pub(super) struct SettingsScreen {
    /// Each code with the language's own name for itself.
    languages: Vec<(String, String)>,
}

fn choices(title: Text, choices: impl IntoIterator<Item = Node>) -> Node {
    parts::section(title).child(Node::row().wrap().gap(8.0).children(choices))
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn refresh(&mut self, app: &mut App) {
        let layers = &app.content().layers;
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
    }

    fn view(&self, app: &App) -> Node {
        let settings = &app.settings;
        let language = app.config.language.as_ref().or(settings.language.as_ref());
        let system = Node::choice(
            "host-language-system",
            tr!("settings-system"),
            language.is_none(),
        );
        let languages = self.languages.iter().map(|(code, name)| {
            Node::choice(
                format!("host-language-{code}"),
                name,
                language == Some(code),
            )
        });
        let chosen = app.config.appearance.unwrap_or(settings.appearance);
        let appearances = APPEARANCES.map(|(key, appearance)| {
            Node::choice(
                format!("host-appearance-{key}"),
                tr!(format!("settings-{key}")),
                appearance == chosen,
            )
        });
        let sizes = TEXT_SIZES.map(|size| {
            Node::choice(
                format!("host-text-size-{size}"),
                tr!(format!("settings-text-{size}")),
                size == settings.text_size,
            )
        });
        let sections = [
            choices(
                tr!("settings-language"),
                [system].into_iter().chain(languages),
            ),
            choices(tr!("settings-appearance"), appearances),
            choices(tr!("settings-text-size"), sizes),
            parts::section(tr!("settings-display"))
                .child(Node::toggle(
                    "host-reduced-motion",
                    tr!("settings-reduced-motion"),
                    settings.reduced_motion,
                ))
                .child(Node::toggle(
                    "host-full-screen",
                    tr!("settings-full-screen"),
                    settings.full_screen,
                )),
            parts::caption(tr!("settings-about", version = env!("CARGO_PKG_VERSION"))).centered(),
        ];
        parts::page(
            tr!("settings"),
            [],
            parts::scrolling("host-settings-list", 760.0, sections),
        )
    }

    fn event(&mut self, event: &Event, app: &mut App) -> Go {
        let id = event.clicked().unwrap_or_default();
        if let Some(code) = id.strip_prefix("host-language-") {
            app.config.language = None;
            app.change_settings(|settings| {
                settings.language = (code != "system").then(|| code.into())
            });
            app.apply_settings();
        } else if let Some((_, appearance)) = APPEARANCES
            .iter()
            .find(|(key, _)| id.strip_prefix("host-appearance-") == Some(key))
        {
            app.config.appearance = None;
            app.change_settings(|settings| settings.appearance = *appearance);
            app.apply_settings();
        } else if let Some(size) = parse_id(id, "host-text-size-") {
            app.change_settings(|settings| settings.text_size = size);
        } else if id == "host-reduced-motion" {
            app.change_settings(|settings| settings.reduced_motion = !settings.reduced_motion);
        } else if id == "host-full-screen" {
            app.change_settings(|settings| settings.full_screen = !settings.full_screen);
        }
        Go::Stay
    }
}
