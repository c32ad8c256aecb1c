//! Writing a quiz pack out: as what, and then where.

use crate::controls::{Common, controls};
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::parts;
use crate::screen::{Go, Screen};
use crate::services::{Notices, Window, uses};
use parlour_content::editing::{Export, PICTURES, Target};
use parlour_content::{Content, error_text};
use parlour_platform::{Folders, Tasks};
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};

uses! {
    content: Content,
    folders: Folders,
    notices: Notices,
    tasks: Tasks,
    window: Window,
}

controls! {
    enum Control {
        Zip = "host-export-zip",
        Moodle = "host-export-xml",
        Toml = "host-export-toml",
    }
}

const TARGETS: [(Control, Target, &str); 3] = [
    (Control::Zip, Target::Zip, "file-archive"),
    (Control::Moodle, Target::Moodle, "graduation-cap"),
    (Control::Toml, Target::Toml, "file-text"),
];

pub(crate) struct ExportPack {
    /// The pack's file.
    pack: PathBuf,
    uses: Uses,
}

impl ExportPack {
    pub fn new(pack: PathBuf, uses: Uses) -> Self {
        Self { pack, uses }
    }

    fn ask_where(&self, target: Target) -> Go {
        let uses = self.uses.clone();
        let pack = self.pack.clone();
        let write = move |to: &Path| {
            let content = uses.content.clone();
            let notices = uses.notices.clone();
            let pack = pack.clone();
            let file = to.display().to_string();
            let to = to.to_owned();
            let writing = uses.tasks.spawn(move || content.export(&pack, &to));
            Later::after(writing, move |written| {
                let unwritten =
                    |error| tr!("file-unwritten", file = &file, cause = error_text(&error));
                notices.inform(report(&written.map_err(unwritten)?, &file));
                Ok(Go::Stay)
            })
        };
        let uses = &self.uses;
        let title = tr!("editor-export");
        let prompt = FilePrompt::to_read(title, tr!("save"), &uses.folders, &uses.window, write);
        let name = format!("{}.{}", Content::export_name(&self.pack), target.ending());
        Go::push(prompt.suggesting(&name))
    }
}

fn report(export: &Export, file: &str) -> Text {
    let mut said = tr!("file-written", file = file);
    if export.pictures > 0 {
        said = tr!(
            "editor-exported-pictures",
            written = said,
            folder = PICTURES
        );
    }
    if export.unfinished > 0 {
        said = tr!(
            "editor-exported-partly",
            written = said,
            count = export.unfinished
        );
    }
    said
}

impl Screen for ExportPack {
    fn name(&self) -> &'static str {
        "export"
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let offers = TARGETS.map(|(control, target, icon)| {
            let title = tr!(format!("editor-export-{}", target.ending()));
            let about = tr!(format!("editor-export-{}-about", target.ending()));
            let words = [Node::text(&title).bold(), parts::caption(&about)];
            Node::row()
                .pressable(control, title)
                .value(about)
                .padding(12.0)
                .gap(12.0)
                .radius(12.0)
                .border(1.0, Color::LINE)
                .child(Node::icon(icon).text_size(24.0).color(Color::ACCENT))
                .child(Node::column().grow(1.0).decorative().children(words))
        });
        let cancel = Node::button(Common::Back, tr!("cancel"));
        parts::dialog("host-export-dialog", tr!("editor-export"), 520.0)
            .child(Node::list("host-export-list").gap(8.0).children(offers))
            .child(Node::row().justify(Align::End).child(cancel))
    }

    fn event(&mut self, event: &Event) -> Go {
        let clicked = Control::clicked(event);
        match TARGETS.iter().find(|it| Some(&it.0) == clicked.as_ref()) {
            Some(&(_, target, _)) => Go::BackThen(Box::new(self.ask_where(target))),
            None => Go::Stay,
        }
    }
}
