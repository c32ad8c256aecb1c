use super::*;
use crate::{Content, Decoder, Origin, Pack, PictureSource};
use parlour_platform::Folders;
use parlour_protocol::quiz::Kind;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const RIVERS: &str = "# Class 4b\ntitle = 'Rivers'\n\n# Check this one.\n[[question]]\nprompt = 'Longest?'\nanswer = 'Nile'\n";
const SHEET: &str = "Question,Choice 1,Choice 2,Answer\nRed?,Mars,Venus,Mars\nBig?,Mars,Saturn,Jupiter\nHot?,Mars,Venus,Venus\nNear?,Moon,Sun,Moon\nFar?,Moon,Sun,Sun\n";

struct Home {
    folder: TempDir,
    content: Content,
}

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let bundled = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content");
        let content = Content::new(&Folders::at(folder.path()), bundled, Decoder::in_process());
        let home = Self { folder, content };
        fs::create_dir_all(home.path("")).unwrap();
        for (name, text) in files {
            fs::write(home.path(name), text).unwrap();
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.content.layers.user().join("quizzes").join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn pack(&self, id: &str) -> Pack {
        let mut packs = self.content.packs();
        packs.retain(|pack| pack.id.as_str() == id);
        assert_eq!(packs.len(), 1, "{id}");
        packs.remove(0)
    }

    fn open(&self, id: &str) -> (PackFile, Manuscript) {
        PackFile::open(&self.content, &self.pack(id)).unwrap()
    }
}

fn edit(manuscript: &mut Manuscript, place: usize, change: impl FnOnce(&mut Form)) {
    let question = &mut manuscript.questions[place];
    let mut form = question.form().unwrap().clone();
    change(&mut form);
    *question = question.with_form(form);
}

fn drawing(colour: &str) -> PictureSource {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 1"><rect width="200" height="1" fill="{colour}"/></svg>"#
    );
    PictureSource::Bytes(svg.into())
}

#[test]
fn an_own_pack_changes_in_place_and_keeps_its_line_endings() {
    let windows = RIVERS.replace('\n', "\r\n");
    let home = Home::with(&[("rivers.toml", &windows)]);
    let (mut file, mut manuscript) = home.open("rivers");
    edit(&mut manuscript, 0, |form| {
        form.prompt.text = "Longest river?".into()
    });
    assert_eq!(file.save(&manuscript).unwrap(), Saved::InPlace);
    let expected = windows.replace("'Longest?'", "\"Longest river?\"");
    assert_eq!(home.text("rivers.toml"), expected);
}

#[test]
fn an_imported_pack_gets_a_copy_with_its_id_and_comes_back_when_that_is_removed() {
    let home = Home::with(&[("planets.csv", SHEET)]);
    let (mut file, mut manuscript) = home.open("planets");
    assert_eq!(manuscript.fault_count(), 1);
    let left_out = manuscript.questions[1].form().unwrap().left_out.clone();
    assert_eq!(
        left_out.unwrap().text,
        "Question\tChoice 1\tChoice 2\tAnswer\nBig?\tMars\tSaturn\tJupiter"
    );
    edit(&mut manuscript, 1, |form| form.rows[2].is_right = true);
    file.save(&manuscript).unwrap();

    assert_eq!(home.text("planets.csv"), SHEET);
    assert!(!home.text("planets.csv.edited.toml").contains('#'));
    let copy = home.pack("planets");
    assert_eq!((copy.count, copy.skipped.len()), (Some(5), 0));
    assert_eq!(
        copy.original.clone().unwrap().path,
        home.path("planets.csv")
    );
    assert!(
        home.content
            .packs()
            .iter()
            .all(|it| it.path != home.path("planets.csv"))
    );

    home.content
        .pack_removal(&copy)
        .unwrap()
        .carry_out()
        .unwrap();
    assert_eq!(home.pack("planets").count, Some(4));
}

#[test]
fn a_copy_of_a_sheet_named_like_a_bundled_pack_does_not_replace_that() {
    let home = Home::with(&[("python.csv", SHEET)]);
    let (mut file, manuscript) = home.open("python.csv");
    file.save(&manuscript).unwrap();
    assert_eq!(home.pack("python").origin, Origin::Bundled);
    assert!(home.pack("python.csv").original.is_some());
}

#[test]
fn a_bundled_pack_gets_a_copy_and_a_new_one_never_takes_its_name() {
    let home = Home::with(&[]);
    let mut new = Manuscript::new("en");
    new.heading.title = "Python".into();
    let mut file = PackFile::new(&home.content);
    file.save(&new).unwrap();
    assert_eq!(file.path(), None);
    edit(&mut new, 0, |form| form.prompt.text = "Why?".into());
    file.save(&new).unwrap();
    assert_eq!(file.path().unwrap(), home.path("python-2.toml"));

    let bundled = home.pack("python");
    let (mut file, mut manuscript) = home.open("python");
    manuscript.questions.remove(0);
    file.save(&manuscript).unwrap();
    let copy = home.pack("python");
    assert_eq!(copy.origin, Origin::User);
    assert_eq!(copy.count.unwrap() + 1, bundled.count.unwrap());
    assert_eq!(copy.title, bundled.title);
}

#[test]
fn a_title_is_never_a_path() {
    let stems = ["../../x", "CON", "com1", "Реки: 5/б", "?"].map(super::file::file_stem);
    assert_eq!(stems, ["x", "con-quiz", "com1-quiz", "реки-5-б", "quiz"]);
}

#[test]
fn a_change_made_elsewhere_is_noticed_and_never_overwritten() {
    let home = Home::with(&[("rivers.toml", RIVERS)]);
    let (mut file, mut manuscript) = home.open("rivers");
    assert!(file.changed().unwrap().is_none());
    let theirs = RIVERS.replace("Nile", "Amazon");
    fs::write(home.path("rivers.toml"), &theirs).unwrap();
    let (_, reread) = file.changed().unwrap().unwrap();
    assert_eq!(reread.search("amazon"), [0]);

    edit(&mut manuscript, 0, |form| form.explanation = "Mine.".into());
    let saved = file.save(&manuscript).unwrap();
    assert_eq!(saved, Saved::Beside(home.path("rivers.toml")));
    assert_eq!(home.text("rivers.toml"), theirs);
    assert!(home.text("rivers-2.toml").contains("Mine."));
    assert_eq!(file.save(&manuscript).unwrap(), Saved::InPlace);
}

#[test]
fn pictures_that_no_pack_shows_go_on_closing_and_the_others_with_their_pack() {
    let home = Home::with(&[("rivers.toml", RIVERS)]);
    let (mut file, mut manuscript) = home.open("rivers");
    let [dropped, kept] = ["red", "blue"].map(|it| file.add_picture(drawing(it)).unwrap());
    let own = home.path("quiz-pictures/mine.png");
    fs::write(&own, "not the editor's").unwrap();
    edit(&mut manuscript, 0, |form| {
        form.prompt.picture = kept.clone()
    });
    file.save(&manuscript).unwrap();
    let other_window = PackFile::new(&home.content);
    file.close();
    assert!(home.path(&dropped).exists());
    other_window.close();
    assert!(!home.path(&dropped).exists() && home.path(&kept).exists() && own.exists());

    let removal = home.content.pack_removal(&home.pack("rivers")).unwrap();
    removal.carry_out().unwrap();
    assert!(!home.path(&kept).exists() && own.exists());
}

#[test]
fn an_unfinished_question_keeps_a_picture_that_a_removed_pack_showed_too() {
    let whole = "[[question]]\nprompt = 'Who?'\npicture = 'quiz-pictures/a.png'\nanswer = 'Ana'\n";
    let begun = whole.replace("'Ana'", "[]");
    let home = Home::with(&[("whole.toml", whole), ("begun.toml", &begun)]);
    fs::create_dir(home.path(PICTURES)).unwrap();
    fs::write(home.path("quiz-pictures/a.png"), "").unwrap();
    for (id, stays) in [("whole", true), ("begun", false)] {
        let removal = home.content.pack_removal(&home.pack(id)).unwrap();
        removal.carry_out().unwrap();
        assert_eq!(home.path("quiz-pictures/a.png").exists(), stays);
    }
}

#[test]
fn deleting_a_question_keeps_the_comments_that_are_not_its_own() {
    let text = format!(
        "{RIVERS}\n# Part two\n\n# Its own.\n[[question]]\nprompt = 'B?'\nanswer = 'b'\n\n# The end\n"
    );
    let home = Home::with(&[("rivers.toml", &text)]);
    let (mut file, mut manuscript) = home.open("rivers");
    manuscript.delete(1);
    file.save(&manuscript).unwrap();
    assert_eq!(
        home.text("rivers.toml"),
        format!("{RIVERS}\n# Part two\n\n# The end\n")
    );
}

#[test]
fn typed_source_cannot_spill_into_the_question_above() {
    let home = Home::with(&[("rivers.toml", RIVERS)]);
    let (mut file, mut manuscript) = home.open("rivers");
    manuscript
        .questions
        .push(Written::from_source("prompt = \"\"\"Unclosed"));
    manuscript.questions.push(Written::new(Kind::Card));
    file.save(&manuscript).unwrap();
    let pack = home.pack("rivers");
    assert_eq!((pack.count, pack.skipped.len()), (Some(1), 1));
    assert_eq!(home.open("rivers").1.questions.len(), 2);
}

#[test]
fn an_export_never_replaces_the_pack_and_a_script_has_none() {
    let home = Home::with(&[("rivers.toml", RIVERS)]);
    let own = home.path("rivers.toml");
    assert!(home.content.export(&own, &own).is_err());
    let to = home.folder.path().join("out.zip");
    assert!(
        home.content
            .export(&home.pack("arithmetic").path, &to)
            .is_err()
    );
    assert!(!to.exists());
}

#[test]
fn a_run_of_typing_is_one_step_to_undo() {
    let mut history = History::default();
    let mut text = String::new();
    for (letter, run) in [('a', Some(1)), ('b', Some(1)), ('c', Some(2)), ('d', None)] {
        history.record(&text, run);
        text.push(letter);
    }
    let mut seen = Vec::new();
    while history.undo(&mut text) {
        seen.push(text.clone());
    }
    assert_eq!(seen, ["abc", "ab", ""]);
    assert!(history.redo(&mut text));
    assert_eq!(text, "ab");
}
