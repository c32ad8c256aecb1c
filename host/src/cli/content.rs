//! `parlour content`.

mod add;
mod check;

use super::{Installation, Outcome, confirm, print};
use parlour_content::editing::PICTURES;
use parlour_content::library::{self, Columns, Download, Error, Progress};
use parlour_content::{Content, Origin, PackContents, Translations, problem};
use parlour_games::pictures;
use parlour_plugin::Installed;
use serde_json::json;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what the games would make of a file, folder or zip
    Check(check::Args),
    /// Copy quizzes, pictures or a game's tables into your content
    Add {
        /// Files, folders or zips
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        /// Give a new name to a file whose name is taken, instead of asking
        #[arg(long)]
        keep_both: bool,
        /// How to read a sheet, such as prompt=C,choices=D:F,answer=B,first=0; it is kept with the pack
        #[arg(long, value_name = "READING")]
        columns: Option<Columns>,
    },
    /// List the quiz packs and picture categories
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Write a quiz pack as TOML, Moodle XML or a zip with its pictures
    Export {
        /// Its name, as `parlour content list` shows it
        pack: String,
        /// The file to write; its ending, .toml, .xml or .zip, says as what
        #[arg(long, value_name = "FILE")]
        to: PathBuf,
    },
    /// Delete one of your packs or categories
    Remove {
        /// Its name, as `parlour content list` shows it
        name: String,
    },
    /// Download the pictures that categories and quiz packs give by address
    Fetch {
        /// Only these categories and packs
        names: Vec<String>,
    },
}

pub fn run(command: Command, yes: bool) -> Outcome {
    let installation = Installation::find()?;
    let runners = installation.runners();
    let content = runners.content();
    match command {
        Command::Check(args) => check::run(&args, &installation, &runners),
        Command::Add {
            paths,
            keep_both,
            columns,
        } => {
            let adding = add::Adding {
                runners: &runners,
                installed: &installation.games(&runners),
                columns: columns.as_ref(),
                keep_both,
                yes,
            };
            adding.run(&paths)
        }
        Command::List { json } => list(content, json),
        Command::Export { pack, to } => export(content, &pack, &to, yes),
        Command::Remove { name } => remove(content, &installation.folders.database(), &name, yes),
        Command::Fetch { names } => fetch(content, &names),
    }
}

fn game_ids(installed: &Installed) -> Vec<String> {
    installed
        .plugins
        .iter()
        .map(|plugin| plugin.manifest.id.to_string())
        .collect()
}

fn fault(file: &Path, error: &Error) -> String {
    visible(&problem(file, error).to_string())
}

/// A file's text must not be able to steer the terminal.
fn visible(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() && c != '\n' && c != '\t',
        "\u{fffd}",
    )
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn questions(count: Option<usize>) -> String {
    count.map_or("endless questions".into(), |count| {
        counted(count, "question")
    })
}

/// How a pack that has questions was read.
fn reading(pack: &PackContents) -> Option<String> {
    pack.count
        .filter(|&count| count > 0)
        .map(|_| pack.reading.sentence(&pack.format))
}

fn list(content: &Content, as_json: bool) -> Outcome {
    let words = Translations::new(&content.layers, "en");
    let mut items = Vec::new();
    let mut lines = Vec::new();
    let whose = |own, origin| match origin {
        _ if own => "yours",
        Origin::System => "system",
        _ => "bundled",
    };
    for pack in content.packs() {
        let title = words.text(&pack.title);
        let own = pack.origin == Origin::User;
        let count = if pack.unusable.is_some() {
            Some(0)
        } else {
            pack.count
        };
        let unusable = pack.unusable.as_ref().map(Error::to_string);
        let downloads = pack.downloads().len();
        let about = match &unusable {
            Some(reason) => format!("cannot be played: {reason}"),
            None if downloads > 0 => {
                format!("{title} ({} to fetch)", counted(downloads, "picture"))
            }
            None => title.clone(),
        };
        lines.push((
            pack.id.to_string(),
            questions(count),
            whose(own, pack.origin),
            about,
        ));
        items.push(json!({
            "kind": "quiz", "name": pack.id, "title": title, "count": count, "yours": own,
            "path": pack.path.to_string_lossy(), "problem": unusable, "downloads": downloads,
        }));
    }
    for category in content.categories() {
        let title = words.text(&category.title);
        let own = content.category_removal(&category).is_some();
        let count = category.pictures.len();
        let downloads = category.downloads.len();
        let about = if downloads == 0 {
            title.clone()
        } else {
            format!("{title} ({downloads} more to fetch)")
        };
        lines.push((
            category.id.clone(),
            counted(count, "picture"),
            whose(own, category.origin()),
            about,
        ));
        items.push(json!({
            "kind": "pictures", "name": category.id, "title": title, "count": count, "yours": own, "downloads": downloads,
        }));
    }
    if as_json {
        return print(format!("{}\n", json!(items)));
    }
    let width = lines
        .iter()
        .map(|line| line.0.chars().count())
        .max()
        .unwrap_or(0);
    let line =
        |(name, count, whose, about)| format!("{name:width$}  {count:17}  {whose:7}  {about}\n");
    print(visible(&lines.into_iter().map(line).collect::<String>()))
}

/// Whether the user's `name` means `known`; `quizzes/` or `pictures/` before it settles a tie.
fn is_called(name: &str, shelf: &str, known: &str) -> bool {
    let name = name.trim_end_matches('/').to_lowercase();
    let known = known.to_lowercase();
    name == known || name.strip_prefix(shelf) == Some(&known)
}

fn export(content: &Content, name: &str, to: &Path, yes: bool) -> Outcome {
    let packs = content.packs();
    // The last of an id is the one that is played.
    let pack = packs.iter().rfind(|it| is_called(name, "quizzes/", &it.id));
    let pack = pack.ok_or_else(|| {
        format!("there is no pack `{name}`; `parlour content list` shows what there is")
    })?;
    if to.exists() {
        confirm(&format!("Replace {}?", to.display()), yes)?;
    }
    let export = content.export(&pack.path, to).map_err(|error| {
        let file = to.display();
        visible(&format!("`{name}` was not written to {file}: {error}"))
    })?;
    let mut said = format!(
        "Wrote {} to {}.",
        questions(Some(export.count)),
        to.display()
    );
    if export.pictures > 0 {
        let pictures = counted(export.pictures, "picture");
        said += &format!(" Keep {PICTURES}/ beside it, for {pictures}.");
    }
    if export.unfinished > 0 {
        said += &format!(" Unfinished, and not asked: {}.", export.unfinished);
    }
    print(visible(&(said + "\n")))
}

/// A pack answers to its id or its file's name.
fn remove(content: &Content, database: &Path, name: &str, yes: bool) -> Outcome {
    let is_called = |shelf: &str, known: &str| is_called(name, shelf, known);
    let file_name = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let packs = content.packs();
    let categories = content.categories();
    let by_id = packs.iter().any(|pack| is_called("quizzes/", &pack.id));
    let packs = packs.iter().filter(|pack| match pack.id.split_once('/') {
        _ if by_id => is_called("quizzes/", &pack.id),
        Some((folder, _)) if is_called("quizzes/", folder) => true,
        _ => is_called("quizzes/", &file_name(&pack.path)),
    });
    let is_for_all = packs.clone().any(|pack| pack.origin == Origin::System);
    let packs = packs.map(|pack| (format!("quizzes/{}", pack.id), content.pack_removal(pack)));
    let categories = categories
        .iter()
        .filter(|category| is_called("pictures/", &category.id));
    let is_for_all = is_for_all || categories.clone().any(|it| it.origin() == Origin::System);
    let categories =
        categories.map(|it| (format!("pictures/{}", it.id), content.category_removal(it)));
    let found: Vec<_> = packs.chain(categories).collect();
    let own: Vec<_> = found
        .iter()
        .filter_map(|(name, removal)| Some((name.as_str(), removal.as_ref()?)))
        .collect();
    match own[..] {
        [] if found.is_empty() => Err(format!(
            "there is no `{name}`; `parlour content list` shows what there is"
        )),
        [] if is_for_all => Err(format!(
            "`{name}` is in the system folder, where only an administrator can remove it"
        )),
        [] => Err(format!(
            "`{name}` comes with Parlour, and cannot be removed"
        )),
        [(name, removal)] => {
            confirm(
                &format!(
                    "Delete {name} ({})?",
                    counted(removal.files().len(), "file")
                ),
                yes,
            )?;
            removal
                .carry_out()
                .map_err(|error| fault(name.as_ref(), &error))?;
            let staying = pictures::sweep(&content.pictures, database);
            let words = Translations::new(&content.layers, "en");
            let doubts = staying.doubts().filter(|_| removal.may_have_pictures());
            let sentences = staying.sentences().chain(doubts);
            let sentences: String = sentences.map(|it| words.text(&it) + "\n").collect();
            print(visible(&format!("Removed {name}\n{sentences}")))
        }
        [(one, _), (other, _), ..] => Err(format!(
            "`{name}` could be `{one}` or `{other}`; name one of them"
        )),
    }
}

/// What the categories and packs of these names lack; with no names, what any does.
fn downloads(content: &Content, names: &[String]) -> Result<Vec<Download>, String> {
    let categories = content.categories().into_iter();
    let categories = categories.map(|it| ("pictures/", content.downloads(&it), it.id));
    let packs = content.packs().into_iter();
    let packs = packs.map(|pack| ("quizzes/", pack.downloads(), pack.id.to_string()));
    let mut all: Vec<_> = categories.chain(packs).collect();
    for name in names {
        if !all.iter().any(|(shelf, _, id)| is_called(name, shelf, id)) {
            return Err(format!("there is no category or pack `{name}`"));
        }
    }
    all.retain(|(shelf, _, id)| {
        names.is_empty() || names.iter().any(|name| is_called(name, shelf, id))
    });
    // Packs side by side share a picture.
    let mut seen = HashSet::new();
    let downloads = all.into_iter().flat_map(|(_, downloads, _)| downloads);
    Ok(downloads
        .filter(|it| seen.insert(it.path.clone()))
        .collect())
}

fn fetch(content: &Content, names: &[String]) -> Outcome {
    let downloads = downloads(content, names)?;
    let total = downloads.len();
    let done = AtomicUsize::new(0);
    let arrived = AtomicUsize::new(0);
    library::fetch(&downloads, &Progress::default(), |download, result| {
        let name = Path::new(download.path.file_name().unwrap_or_default());
        arrived.fetch_add(result.is_ok().into(), Ordering::Relaxed);
        let outcome =
            result.map_or_else(|error| fault(name, &error), |()| name.display().to_string());
        let _ = print(format!(
            "[{}/{total}] {outcome}\n",
            done.fetch_add(1, Ordering::Relaxed) + 1
        ));
    });
    match arrived.into_inner() {
        _ if total == 0 => print("There is nothing to download.\n"),
        arrived if arrived == total => {
            print(format!("Downloaded {}.\n", counted(total, "picture")))
        }
        arrived => Err(format!(
            "{arrived} of {} arrived; run this again for the rest",
            counted(total, "picture")
        )),
    }
}
