//! Adding and removing, on real folders.

use super::{OnConflict, Progress, Scope};
use crate::{Content, Decoder};
use parlour_import::{Cause, Error};
use parlour_platform::Folders;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'/>";
const ILLUSTRATED: &str = "## Which bird?\n![](art/owl.svg)\n- [x] owl\n- [ ] hen";

struct Desk {
    folder: tempfile::TempDir,
    content: Content,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let content = Content::new(
            &Folders::at(folder.path().join("home")),
            folder.path().join("bundled"),
            Decoder::in_process(),
        );
        let desk = Self { folder, content };
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn zip(&self, name: &str, files: &[(&str, impl AsRef<[u8]>)]) {
        let mut zip = zip::ZipWriter::new(fs::File::create(self.path(name)).unwrap());
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default())
                .unwrap();
            zip.write_all(text.as_ref()).unwrap();
        }
        zip.finish().unwrap();
    }

    /// Adds `name`, and gives the conflicts that there were.
    fn add(&self, name: &str, on_conflict: OnConflict) -> Result<Vec<PathBuf>, Error> {
        let progress = Progress::default();
        let mut survey = self.content.survey(
            &self.path(name),
            Scope {
                games: &["chess".into()],
                ..Scope::default()
            },
            &progress,
        )?;
        survey.keep_usable(&self.content)?;
        let conflicts = self.content.conflicts(&survey);
        self.content
            .add(&survey, on_conflict, &progress)
            .map(|_| conflicts)
    }

    fn held(&self) -> Vec<String> {
        fn list(folder: &Path, prefix: &str) -> Vec<String> {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let named = entries.map(|entry| {
                (
                    format!("{prefix}{}", entry.file_name().display()),
                    entry.path(),
                )
            });
            named
                .flat_map(|(name, path)| {
                    if path.is_dir() {
                        list(&path, &(name + "/"))
                    } else {
                        vec![name]
                    }
                })
                .collect()
        }
        let mut files = list(self.content.layers.user(), "");
        files.sort();
        files
    }
}

#[test]
fn a_folder_is_sorted_into_packs_and_a_category_and_litter_is_left() {
    let desk = Desk::with(&[
        ("Trip/IMG.SVG", SVG),
        ("Trip/day 2/b.svg", SVG),
        ("Trip/._IMG.SVG", "litter"),
        ("Trip/Thumbs.db", "litter"),
        ("Trip/broken.jpg", "no picture"),
        ("Trip/notes.txt", "Bring boots."),
        ("Trip/quiz.txt", "Wet? {T}"),
        ("Trip/birds.md", ILLUSTRATED),
        ("Trip/art/owl.svg", SVG),
    ]);
    desk.add("Trip", OnConflict::KeepBoth).unwrap();
    let held = [
        "pictures/Trip/IMG.SVG",
        "pictures/Trip/day 2/b.svg",
        "quizzes/birds/art/owl.svg",
        "quizzes/birds/birds.md",
        "quizzes/quiz.txt",
    ];
    assert_eq!(desk.held(), held);
    assert_eq!(
        fs::read_to_string(desk.path("Trip/quiz.txt")).unwrap(),
        "Wet? {T}"
    );
    assert!(
        desk.content
            .packs()
            .iter()
            .all(|pack| pack.count == Some(1) && pack.warnings.is_empty())
    );
}

#[test]
fn a_zip_of_a_content_folder_keeps_its_layout() {
    let desk = Desk::with(&[]);
    let files = [
        "games/go/levels.toml",
        "lang/de/shell.ftl",
        "pictures/Birds/a.svg",
        "theme.toml",
    ];
    let named = files.map(|file| format!("content/{file}"));
    let mut entries: Vec<_> = named.iter().map(|name| (name.as_str(), SVG)).collect();
    entries.push(("__MACOSX/._a.svg", ""));
    desk.zip("all.zip", &entries);
    desk.add("all.zip", OnConflict::KeepBoth).unwrap();
    assert_eq!(desk.held(), files);
    assert_eq!(fs::read_dir(&desk.content.cache).unwrap().count(), 0);
}

#[test]
fn a_single_file_goes_where_its_kind_belongs() {
    let desk = Desk::with(&[
        ("Pictures/owl.svg", SVG),
        ("work/games/chess/levels.toml", "a = 1"),
        ("games/x/q.toml", "[[question]]\nprompt='A?'\nanswer=true"),
    ]);
    for name in [
        "Pictures/owl.svg",
        "work/games/chess/levels.toml",
        "games/x/q.toml",
    ] {
        desk.add(name, OnConflict::KeepBoth).unwrap();
    }
    assert_eq!(
        desk.held(),
        [
            "games/chess/levels.toml",
            "pictures/owl.svg",
            "quizzes/q.toml"
        ]
    );
}

#[test]
fn a_different_file_of_the_same_name_is_a_conflict_and_the_same_file_is_not() {
    let desk = Desk::with(&[("quiz.txt", "Wet? {T}")]);
    let kept = || fs::read_to_string(desk.path("home/content/quizzes/quiz.txt")).unwrap();
    assert!(
        desk.add("quiz.txt", OnConflict::KeepBoth)
            .unwrap()
            .is_empty()
    );
    assert!(
        desk.add("quiz.txt", OnConflict::KeepBoth)
            .unwrap()
            .is_empty()
    );
    desk.write("quiz.txt", "Dry? {F}");
    assert_eq!(
        desk.add("quiz.txt", OnConflict::KeepBoth).unwrap(),
        [Path::new("quizzes/quiz.txt")]
    );
    assert_eq!(desk.held(), ["quizzes/quiz 2.txt", "quizzes/quiz.txt"]);
    assert_eq!(kept(), "Wet? {T}");
    desk.add("quiz.txt", OnConflict::Replace).unwrap();
    assert_eq!(kept(), "Dry? {F}");
}

#[test]
fn what_is_unusable_or_escapes_adds_nothing_and_says_why() {
    let desk = Desk::with(&[("essay.txt", "Why? {}"), ("cut.svg", "<svg><g>")]);
    desk.zip("evil.zip", &[("good.svg", SVG), ("../escaped.svg", SVG)]);
    for (name, cause) in [
        ("essay.txt", Cause::Essay),
        ("cut.svg", Cause::Damaged),
        ("evil.zip", Cause::Outside),
    ] {
        assert_eq!(
            desk.add(name, OnConflict::Replace).unwrap_err().cause,
            cause,
            "{name}"
        );
    }
    assert_eq!(desk.held(), [""; 0]);
}

#[test]
fn removing_deletes_only_the_users_own_part() {
    let desk = Desk::with(&[
        ("bundled/pictures/Birds/hen.svg", SVG),
        ("bundled/quizzes/stock.txt", "Wet? {T}"),
        ("home/content/pictures/Birds/owl.svg", SVG),
        ("home/content/pictures/Birds/song.mp4", "a video"),
        ("home/content/quizzes/birds/birds.md", ILLUSTRATED),
        ("home/content/quizzes/birds/art/owl.svg", SVG),
    ]);
    let packs = desk.content.packs();
    assert_eq!(desk.content.pack_removal(&packs[0]), None);
    desk.content
        .pack_removal(&packs[1])
        .unwrap()
        .carry_out()
        .unwrap();
    desk.content
        .category_removal(&desk.content.categories()[0])
        .unwrap()
        .carry_out()
        .unwrap();
    assert_eq!(desk.held(), ["pictures/Birds/song.mp4"]);
    assert!(
        desk.path("bundled/pictures/Birds/hen.svg").exists()
            && !desk.path("home/content/quizzes/birds").exists()
    );
}

#[test]
#[cfg(unix)]
fn removing_a_linked_category_leaves_the_originals() {
    let desk = Desk::with(&[("Album/owl.svg", SVG), ("home/content/pictures/.keep", "")]);
    std::os::unix::fs::symlink(desk.path("Album"), desk.path("home/content/pictures/Album"))
        .unwrap();
    desk.content
        .category_removal(&desk.content.categories()[0])
        .unwrap()
        .carry_out()
        .unwrap();
    assert!(desk.content.categories().is_empty() && desk.path("Album/owl.svg").exists());
}

const CAPTIONS: &str =
    "a.svg\tOn the beach\nb.svg\tGrandma\nc.svg\tThe old pier\nd.svg\tHome again\n";
const ROADMAP: &str = "# Our trip\n\n## Packed\n\n- [x] boots\n- [x] map\n- [ ] tent\n";

fn ids(desk: &Desk) -> Vec<String> {
    desk.content
        .packs()
        .into_iter()
        .map(|pack| pack.id.to_string())
        .collect()
}

#[test]
fn a_quiz_with_any_ending_or_none_is_listed_wherever_it_is_put() {
    let desk = Desk::with(&[
        ("home/content/quizzes/week 1/birds", "Wet? {T}"),
        ("home/content/quizzes/week 1/song.mp3", "ID3\0\0\0\0\0\0"),
        ("home/content/quizzes/week 1/letter.rtf", "Dear parents"),
        ("home/content/fish.export", "Dry? {F}"),
        ("home/content/fish.txt", "Wet? {T}"),
    ]);
    // The id that `fish.txt` had while the other was not read stays its own.
    assert_eq!(ids(&desk), ["fish", "week 1/birds", "fish.export"]);
}

#[test]
fn paperwork_and_notes_beside_photos_are_neither_packs_nor_faults() {
    let mut files = vec![
        ("Trip/who is who.txt", CAPTIONS),
        ("Trip/quiz.txt", "Wet? {T}"),
        ("Bank/README.md", ROADMAP),
        ("Bank/LICENSE", "Use it freely.\n\nNo warranty."),
        ("Bank/credits.tsv", CAPTIONS),
        ("Bank/owls.gift", "Wise? {T}"),
    ];
    files.extend(["Trip/a.svg", "Trip/b.svg"].map(|name| (name, SVG)));
    let desk = Desk::with(&files);
    for folder in ["Trip", "Bank"] {
        desk.add(folder, OnConflict::KeepBoth).unwrap();
    }
    assert_eq!(ids(&desk), ["owls", "quiz"]);

    let desk = Desk::with(&[]);
    for (name, text) in files {
        desk.write(&format!("home/content/{name}"), text);
    }
    assert_eq!(ids(&desk), ["Bank/owls", "Trip/quiz"]);
}

#[test]
fn a_readme_that_is_a_quiz_is_still_one() {
    let desk = Desk::with(&[("Bank/README.md", "## Wet?\n- [x] sea\n- [ ] sand")]);
    desk.add("Bank", OnConflict::KeepBoth).unwrap();
    assert_eq!(ids(&desk), ["README"]);
}

#[test]
fn a_pack_in_a_zip_brings_its_picture_whatever_the_case_and_accents_of_its_name() {
    let desk = Desk::with(&[]);
    let pack = ILLUSTRATED.replace("owl.svg", "výr.svg");
    desk.zip(
        "mac.zip",
        &[("birds.md", &*pack), ("Art/VY\u{301}R.svg", SVG)],
    );
    desk.add("mac.zip", OnConflict::KeepBoth).unwrap();
    let held = ["quizzes/birds/Art/VY\u{301}R.svg", "quizzes/birds/birds.md"];
    assert_eq!(desk.held(), held);
    assert_eq!(desk.content.packs()[0].warnings, []);
}

#[test]
fn a_downloaded_picture_goes_with_the_last_pack_that_shows_it() {
    let pack = ILLUSTRATED.replace("art/", "https://example.org/");
    let desk = Desk::with(&[("home/content/a.md", &pack), ("home/content/b.md", &pack)]);
    let packs = desk.content.packs();
    let file = packs[0].downloads().remove(0).path;
    parlour_platform::write_atomic(&file, SVG.as_bytes()).unwrap();
    assert_eq!(desk.content.packs()[1].downloads(), []);
    assert!(desk.content.categories().is_empty());
    for (pack, is_kept) in packs.iter().zip([true, false]) {
        desk.content
            .pack_removal(pack)
            .unwrap()
            .carry_out()
            .unwrap();
        assert_eq!(file.exists(), is_kept);
    }
    assert_eq!(desk.held(), [""; 0]);
}

#[test]
fn a_package_with_no_ending_is_kept_whole_alone_or_in_a_folder_or_a_zip() {
    let cells =
        |texts: [&str; 2]| texts.map(|text| format!("<table-cell><p>{text}</p></table-cell>"));
    let rows = [["Question", "Answer"], ["Wet?", "sea"]].map(|texts| cells(texts).concat());
    let sheet = format!(
        "<table><table-row>{}</table-row></table>",
        rows.join("</table-row><table-row>")
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    for name in ["Week/bank", "Week", "week.zip"] {
        let desk = Desk::with(&[("Week/.keep", "")]);
        desk.zip(
            "Week/bank",
            &[
                ("mimetype", kind),
                ("content.xml", &sheet),
                ("Pictures/a.svg", SVG),
            ],
        );
        let package = fs::read(desk.path("Week/bank")).unwrap();
        desk.zip("week.zip", &[("bank", &package)]);
        desk.add(name, OnConflict::KeepBoth).unwrap();
        assert_eq!(desk.held(), ["quizzes/bank"], "{name}");
        let pack = desk.content.packs().remove(0);
        assert_eq!(
            (pack.count, fs::read(&pack.path).unwrap()),
            (Some(1), package)
        );
        desk.content
            .pack_removal(&pack)
            .unwrap()
            .carry_out()
            .unwrap();
        assert_eq!(desk.held(), [""; 0]);
    }
}

#[test]
fn a_file_that_replaces_an_edited_one_plays_and_the_edits_become_a_pack_of_their_own() {
    let desk = Desk::with(&[("bank.txt", "Wet? {T}")]);
    desk.add("bank.txt", OnConflict::Replace).unwrap();
    let quizzes = desk.content.layers.user().join("quizzes");
    fs::write(quizzes.join("bank.txt.edited.toml"), "# new").unwrap();
    fs::write(quizzes.join("bank-edited.toml"), "# old").unwrap();
    let before = desk.held();
    desk.add("bank.txt", OnConflict::Replace).unwrap();
    assert_eq!(desk.held(), before);

    desk.write("bank.txt", "Dry? {F}");
    desk.add("bank.txt", OnConflict::Replace).unwrap();
    let text = |name| fs::read_to_string(quizzes.join(name)).unwrap();
    assert_eq!(
        ["bank.txt", "bank-edited.toml", "bank-edited 2.toml"].map(text),
        ["Dry? {F}", "# old", "# new"]
    );
    assert_eq!(desk.held().len(), 3);
}
