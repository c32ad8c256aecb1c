//! Where the hand-ins come from, what was left out, and the files that a report writes.

use super::declarations::{Control, Uses};
use super::watch::{Job, Queue};
use crate::dialogs::FilePrompt;
use crate::later::Later;
use crate::parts;
use crate::screen::Go;
use crate::wording::name_of;
use parlour_content::Translations;
use parlour_lesson::FileKind;
use parlour_lesson::teacher::{Report, Shelf};
use parlour_protocol::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many of the files that were left out are named.
const MAX_NAMED: usize = 200;

pub(super) fn page(report: &Report) -> Node {
    let folder = |(number, folder): (usize, &PathBuf)| {
        let path =
            Node::text(folder.display().to_string()).id(format!("host-report-folder-{number}"));
        Node::row()
            .gap(8.0)
            .child(Node::icon("folder").text_size(20.0).color(Color::ACCENT))
            .child(path.grow(1.0))
            .child(Node::icon_button(
                Control::Forget(number),
                "x",
                tr!("report-forget"),
            ))
    };
    let folders = parts::section(tr!("report-folders"))
        .child(parts::caption(tr!("report-folders-about")))
        .children((1..).zip(&report.folders).map(folder))
        .child(add_buttons());
    let named = (1..).zip(report.left_out.iter().take(MAX_NAMED));
    let named = named.map(|(number, (path, error))| {
        let words = tr!("problem-in-file", file = name_of(path), cause = &error.0);
        let words = Node::text(words).id(format!("host-left-out-{number}"));
        let place = path.parent().unwrap_or(path).display().to_string();
        Node::column().child(words).child(parts::caption(place))
    });
    let count = report.left_out.len();
    let left_out =
        (count > 0).then(|| parts::section(tr!("report-left-out", count = count)).children(named));
    let key = report.lesson.is_sealed().then(|| {
        let export =
            Node::button(Control::ExportKey, tr!("report-export-key")).with_icon("key-round");
        parts::section(tr!("report-key-title"))
            .child(parts::caption(tr!("report-key-about")))
            .child(Node::row().child(export))
    });
    parts::scrolling(
        "host-report-sources",
        760.0,
        [folders].into_iter().chain(left_out).chain(key),
    )
}

pub(super) fn add_buttons() -> Node {
    Node::row().gap(8.0).wrap().children([
        Node::button(Control::AddFolder, tr!("report-add-folder")).with_icon("folder-plus"),
        Node::button(Control::AddFiles, tr!("report-add-files")).with_icon("file-plus"),
    ])
}

pub(super) fn ask_for_files(queue: Queue, uses: &Uses) -> Go {
    let add = move |path: &Path| {
        queue.borrow_mut().push(Job::Add(path.into()));
        Later::now(Ok(Go::Stay))
    };
    let title = tr!("report-add-files");
    let prompt = FilePrompt::to_read(title, tr!("open"), &uses.folders, &uses.window, add);
    Go::push(prompt.for_many())
}

pub(super) fn export_workbook(report: Arc<Report>, uses: &Uses) -> Go {
    let name = FileKind::Lesson.file_name(&report.lesson.title);
    let name = Path::new(&name).with_extension("xlsx");
    let layers = uses.runners.content().layers.clone();
    let language = uses.words.language();
    let write = move |path: &Path| {
        let words = Translations::new(&layers, &language);
        report.write_workbook(path, &|text| words.text(text))
    };
    ask_where(tr!("report-export"), &name.to_string_lossy(), write, uses)
}

pub(super) fn export_key(report: Arc<Report>, uses: &Uses) -> Go {
    let name = FileKind::Key.file_name(&report.lesson.title);
    let shelf = Shelf::new(&uses.folders);
    let write = move |path: &Path| shelf.export_key(&report.lesson, path);
    ask_where(tr!("report-export-key"), &name, write, uses)
}

fn ask_where(
    title: Text,
    name: &str,
    write: impl Fn(&Path) -> parlour_lesson::Result<()> + Send + Sync + 'static,
    uses: &Uses,
) -> Go {
    let write = Arc::new(write);
    let tasks = uses.tasks.clone();
    let notices = uses.notices.clone();
    let action = move |path: &Path| {
        let file = path.display().to_string();
        let path = path.to_owned();
        let write = write.clone();
        let notices = notices.clone();
        Later::after(tasks.spawn(move || write(&path)), move |written| {
            written.map_err(|error| tr!("file-unwritten", file = &file, cause = error.0))?;
            notices.inform(tr!("file-written", file = file));
            Ok(Go::Stay)
        })
    };
    let prompt = FilePrompt::to_read(title, tr!("save"), &uses.folders, &uses.window, action);
    Go::push(prompt.suggesting(name))
}
