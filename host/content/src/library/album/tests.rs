//! Editing categories, on real folders.

mod concealing;

use super::{Edit, Field, Newcomer, Value, Welcomed};
use crate::library::Progress;
use crate::{Category, Content, Decoder};
use parlour_import::Cause;
use parlour_import::picture::Crop;
use parlour_platform::Folders;
use std::fs;
use std::path::PathBuf;

const TRIP: &str = "home/content/pictures/Trip";
const BUNDLED: &str = "title = { en = 'Art', pl = 'Sztuka' }\n\
    [[picture]]\nfile = 'b.svg'\ncredit = 'Us'\n[[picture]]\nfile = 'a.svg'\n";

/// 400 by 100: red on the left half, and `colour` on the right.
fn svg(colour: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='100'>\
         <path d='M0 0H200V100H0' fill='red'/><path d='M200 0H400V100H200' fill='{colour}'/></svg>"
    )
}

struct Desk {
    folder: tempfile::TempDir,
    content: Content,
}

impl Desk {
    /// With the bundled category `art`, and the user's `Trip`.
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let folders = Folders::at(folder.path().join("home"));
        let content = Content::new(
            &folders,
            folder.path().join("bundled"),
            Decoder::in_process(),
        );
        let desk = Self { folder, content };
        desk.write("bundled/pictures/art/category.toml", BUNDLED);
        for name in ["a.svg", "b.svg"] {
            desk.write(&format!("bundled/pictures/art/{name}"), &svg("black"));
        }
        for name in ["a.svg", "day 2/b.svg", "z.svg"] {
            desk.write(&format!("{TRIP}/{name}"), &svg("blue"));
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn category(&self, id: &str) -> Category {
        let category = self.content.category(id).unwrap();
        assert_eq!(category.problems, []);
        category
    }

    fn names(&self, id: &str) -> Vec<String> {
        let pictures = self.category(id).pictures.into_iter();
        pictures.map(|it| it.name).collect()
    }

    fn set(&self, id: &str, field: Field, to: Value) -> Category {
        let from = self.category(id).value(&field, "pl").unwrap();
        let edits = [Edit { field, from, to }];
        let (category, overtaken) = self.content.edit_category(id, &edits, "pl").unwrap();
        assert_eq!(overtaken, []);
        category
    }

    fn add(&self, id: &str, name: &str) -> Welcomed {
        let newcomers = [Newcomer::Path(self.path(name))];
        self.content
            .add_pictures(id, &newcomers, &Progress::default())
    }
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

#[test]
fn edits_change_neither_the_id_nor_the_order_that_a_seed_draws_from() {
    let desk = Desk::new();
    desk.set("Trip", Field::Name, text("Ohrid "));
    desk.set("Trip", Field::Title("z.svg".into()), text("The lake"));
    let trip = desk.set("Trip", Field::Credit("day 2/b.svg".into()), text("Ana"));
    assert_eq!((&*trip.id, &*trip.title.plain), ("Trip", "Ohrid"));
    assert_eq!(desk.names("Trip"), ["a.svg", "day 2/b.svg", "z.svg"]);
    assert_eq!(trip.pictures[1].credit.as_deref(), Some("Ana"));
    assert_eq!(trip.pictures[2].title.plain, "The lake");
    fs::remove_file(desk.path(&format!("{TRIP}/z.svg"))).unwrap();
    assert_eq!(desk.names("Trip"), ["a.svg", "day 2/b.svg"]);
}

#[test]
fn a_bundled_category_is_edited_in_a_layer_that_can_be_removed_again() {
    let desk = Desk::new();
    desk.set("art", Field::Name, text("Obrazy"));
    desk.set("art", Field::Credit("b.svg".into()), text(""));
    desk.content.remove_picture("art", "a.svg").unwrap();
    let art = desk.category("art");
    assert_eq!(art.value(&Field::Name, "pl"), Some(text("Obrazy")));
    assert_eq!(art.value(&Field::Name, "en"), Some(text("Art")));
    assert_eq!((art.pictures.len(), &art.pictures[0].credit), (1, &None));
    assert_eq!(desk.read("bundled/pictures/art/category.toml"), BUNDLED);

    let art = desk.set("art", Field::Name, text(""));
    assert_eq!(art.value(&Field::Name, "pl"), Some(text("Sztuka")));
    desk.content.restore_pictures("art").unwrap();
    assert_eq!(desk.names("art"), ["b.svg", "a.svg"]);
    let removal = desk.content.category_removal(&art).unwrap();
    removal.carry_out().unwrap();
    let credit = desk.category("art").pictures.remove(0).credit;
    assert_eq!(credit.as_deref(), Some("Us"));
    assert!(!desk.path("home/content/pictures/art").exists());
}

#[test]
fn what_another_program_wrote_meanwhile_stays() {
    let desk = Desk::new();
    let file = format!("{TRIP}/category.toml");
    let edit = |field, from, to| Edit {
        field,
        from: text(from),
        to: text(to),
    };
    let edits = [
        edit(Field::Name, "Trip", "Mine"),
        edit(Field::Credit("a.svg".into()), "", "Ana"),
    ];
    desk.write(&file, "title = 'Theirs");
    let (path, error) = desk
        .content
        .edit_category("Trip", &edits, "en")
        .unwrap_err();
    assert_eq!((path, error.line), (desk.path(&file), Some(1)));
    assert_eq!(desk.read(&file), "title = 'Theirs");

    desk.write(&file, "title = 'Theirs' # new\n");
    let (trip, overtaken) = desk.content.edit_category("Trip", &edits, "en").unwrap();
    assert_eq!(overtaken, edits[..1]);
    assert_eq!(trip.pictures[0].credit.as_deref(), Some("Ana"));
    assert!(desk.read(&file).starts_with("title = 'Theirs' # new\n"));
}

#[test]
fn a_crop_is_what_games_get_and_the_file_is_not_touched() {
    let desk = Desk::new();
    let right = Crop::from_percent([50.0, 0.0, 50.0, 100.0]).unwrap();
    let trip = desk.set("Trip", Field::Crop("a.svg".into()), Value::Crop(right));
    let store = &desk.content.pictures;
    let kept = store.keep_cropped(&trip.pictures[0]).unwrap();
    assert_eq!((kept.width, kept.height), (2048, 1024));
    let copy = store.path(&kept.hash).unwrap();
    let colours = desk.content.decoder.sample(&copy, Crop::WHOLE.shares(), 1);
    assert_eq!(colours.unwrap(), [0, 0, 255]);
    assert_eq!(desk.read(&format!("{TRIP}/a.svg")), svg("blue"));

    let trip = desk.set(
        "Trip",
        Field::Crop("a.svg".into()),
        Value::Crop(Crop::WHOLE),
    );
    assert_eq!(store.keep_cropped(&trip.pictures[0]).unwrap().height, 512);
    assert_eq!(desk.read(&format!("{TRIP}/category.toml")), "");
}

#[test]
fn a_crop_that_leaves_the_picture_is_reported_and_costs_nothing_else() {
    let desk = Desk::new();
    let toml = "[[picture]]\nfile = 'a.svg'\ncrop = { left = 60, width = 50 }\ncredit = 'Ana'";
    desk.write(&format!("{TRIP}/category.toml"), toml);
    let trip = desk.content.category("Trip").unwrap();
    assert_eq!(trip.problems[0].1.line, Some(3));
    assert_eq!(trip.pictures[0].crop, Crop::WHOLE);
    assert_eq!(trip.pictures[0].credit.as_deref(), Some("Ana"));
}

#[test]
fn added_pictures_replace_nothing_and_bring_their_credits() {
    let desk = Desk::new();
    desk.write("new/A.svg", &svg("green"));
    desk.write("new/deep/b.svg", &svg("black"));
    desk.write("new/fake.png", "no picture");
    let toml = "title = 'New'\n[[picture]]\nfile = 'a.svg'\ncredit = 'Jan'";
    desk.write("new/category.toml", toml);
    let welcomed = desk.add("art", "new");
    assert_eq!(welcomed.added, ["A 2.svg"]);
    assert_eq!(welcomed.known, ["b.svg"]);
    assert_eq!(
        welcomed.faults,
        [("fake.png".into(), Cause::NotAPicture.into())]
    );
    let art = desk.category("art");
    assert_eq!(art.title.plain, "Art");
    assert_eq!(
        art.picture("A 2.svg").unwrap().credit.as_deref(),
        Some("Jan")
    );
    assert_eq!(desk.add("art", "new/A.svg").known, ["A 2.svg"]);

    desk.content.remove_picture("art", "A 2.svg").unwrap();
    assert_eq!(desk.names("art"), ["b.svg", "a.svg"]);
    assert_eq!(desk.read("home/content/pictures/art/category.toml"), "");
    assert_eq!(desk.read("new/A.svg"), svg("green"));
}

#[test]
fn a_new_category_takes_any_name_and_no_other_categorys_folder() {
    let desk = Desk::new();
    for (name, id) in [
        ("trip", "trip 2"),
        ("ART", "ART 2"),
        ("Con", "_Con"),
        ("lpt1.old pictures", "_lpt1.old pictures"),
        ("../4b: zoo", "_4b_ zoo"),
        ("~$old.bak", "~_old.bak 2"),
    ] {
        let new = desk.content.new_category(name).unwrap();
        assert_eq!((&*new.id, &*new.title.plain), (id, name));
    }
}

#[cfg(unix)]
#[test]
fn nothing_is_written_or_deleted_behind_a_link() {
    let desk = Desk::new();
    desk.write("photos/a.svg", &svg("blue"));
    desk.write("photos/b.svg", &svg("green"));
    desk.write("photos/category.toml", "title = 'Theirs'");
    let link = desk.path("home/content/pictures/Linked");
    std::os::unix::fs::symlink(desk.path("photos"), link).unwrap();
    let store = &desk.content.pictures;
    let thumbnail = store
        .thumbnail(&desk.category("Linked").pictures[0])
        .unwrap();

    let linked = desk.set("Linked", Field::Name, text("Mine"));
    desk.content.remove_picture("Linked", "a.svg").unwrap();
    desk.add("Linked", &format!("{TRIP}/z.svg"));
    assert_eq!(linked.title.plain, "Mine");
    assert_eq!(desk.names("Linked"), ["b.svg", "z.svg"]);
    store.sweep(|| Some(Default::default()));
    assert_eq!(store.path(&thumbnail.hash), None);

    let removal = desk.content.category_removal(&desk.category("Linked"));
    removal.unwrap().carry_out().unwrap();
    assert!(desk.content.category("Linked").is_none());
    assert_eq!(fs::read_dir(desk.path("photos")).unwrap().count(), 3);
    assert_eq!(desk.read("photos/category.toml"), "title = 'Theirs'");
}

#[test]
fn an_empty_text_is_none_only_by_name_or_over_an_inherited_one() {
    let desk = Desk::new();
    let entry = |name| format!("[[picture]]\nfile = '{name}'\ntitle = ''\ncredit = ''\n");
    let toml = [entry("a.svg"), entry("z.svg"), "by-name = true".into()].concat();
    desk.write(&format!("{TRIP}/category.toml"), &toml);
    desk.write("home/content/pictures/art/category.toml", &entry("b.svg"));
    let said = |id: &str, name: &str| {
        let picture = desk.category(id).picture(name).unwrap().clone();
        (picture.title.is_empty(), picture.credit)
    };
    assert_eq!(said("Trip", "a.svg"), (true, Some(String::new())));
    assert_eq!(said("Trip", "z.svg"), (false, None));
    assert_eq!(said("art", "b.svg"), (true, None));
}

#[test]
fn a_new_picture_does_not_take_over_the_entry_of_a_deleted_one() {
    let desk = Desk::new();
    desk.set("Trip", Field::Credit("z.svg".into()), text("Ana"));
    fs::remove_file(desk.path(&format!("{TRIP}/z.svg"))).unwrap();
    desk.write("z.svg", &svg("green"));
    assert_eq!(desk.add("Trip", "z.svg").added, ["z 2.svg"]);
    assert_eq!(
        desk.category("Trip").picture("z 2.svg").unwrap().credit,
        None
    );
}
