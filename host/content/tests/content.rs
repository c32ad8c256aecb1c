//! Layers, the index, translations, pictures and the service, over real folders.

use parlour_content::{
    Content, Decoder, LOOSE_PICTURES, Notice, Origin, PictureSource, Service, Translations,
};
use parlour_platform::{Folders, content_hash};
use parlour_protocol::wire::{Answer, Ask, Problem, decode, encode};
use parlour_protocol::{Rect, Text, tr};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

#[global_allocator]
static ALLOCATOR: parlour_platform::CountingAllocator = parlour_platform::CountingAllocator;

/// Red on the left, blue on the right.
const FLAG: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 2">
<rect width="32" height="2" fill="#f00"/><rect x="32" width="32" height="2" fill="#00f"/></svg>"##;

struct World {
    dir: tempfile::TempDir,
    content: Content,
    jobs: Arc<AtomicUsize>,
}

/// Paths start with `bundled/`, `plugin/` or `content/`, which is the user's layer.
fn world(files: &[(&str, &str)]) -> World {
    let dir = tempfile::tempdir().unwrap();
    let jobs = Arc::new(AtomicUsize::new(0));
    let counter = jobs.clone();
    let decoder = Decoder::new(move |job| {
        counter.fetch_add(1, Ordering::Relaxed);
        std::thread::Builder::new()
            .stack_size(parlour_content::JOB_STACK)
            .spawn(|| job.run())
            .unwrap()
            .join()
            .unwrap()
    });
    let mut content = Content::new(
        &Folders::at(dir.path()),
        dir.path().join("bundled"),
        decoder,
    );
    content.layers = content.layers.with_plugin(Some(dir.path().join("plugin")));
    let world = World { dir, content, jobs };
    files
        .iter()
        .for_each(|(path, text)| drop(world.write(path, text)));
    world
}

impl World {
    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.dir.path().join(path);
        parlour_platform::write_cache(&path, bytes.as_ref()).unwrap();
        path
    }

    fn jobs(&self) -> usize {
        self.jobs.load(Ordering::Relaxed)
    }

    /// The answers of one runner, and the problems that it reported.
    fn ask<const N: usize>(&self, asks: [Ask; N]) -> ([Answer; N], Vec<Problem>) {
        let (sender, notices) = mpsc::channel();
        let service = Service::new(self.content.clone(), "g", move |notice| {
            sender.send(notice).unwrap()
        });
        let answers = asks.map(|ask| service.answer(ask));
        let problem = |notice| {
            if let Notice::Problem(problem) = notice {
                Some(problem)
            } else {
                None
            }
        };
        (answers, notices.try_iter().filter_map(problem).collect())
    }
}

fn pack(prompts: &[(&str, &str)]) -> String {
    let question = |(prompt, more): &(&str, &str)| {
        format!("[[question]]\nprompt = \"{prompt}\"\nanswer = true\n{more}\n")
    };
    prompts.iter().map(question).collect()
}

fn script(rejected: Option<&str>) -> Ask {
    let args = encode(&serde_json::json!({"n": 4})).unwrap().into();
    Ask::Script {
        name: "score".into(),
        function: "score".into(),
        args,
        seed: 0,
        rejected: rejected.map(Into::into),
        objection: None,
    }
}

fn questions(packs: &[&str], count: u32, seed: u64) -> Ask {
    Ask::Questions {
        packs: packs.iter().map(|&id| id.into()).collect(),
        difficulty: "easy".into(),
        count,
        seed,
        kinds: Vec::new(),
    }
}

fn prompts(answer: &Answer) -> Vec<&str> {
    answer
        .questions
        .iter()
        .map(|question| &*question.prompt)
        .collect()
}

#[test]
fn a_table_comes_lowest_layer_first_and_decoded_and_no_name_leaves_the_folder() {
    let world = world(&[
        ("bundled/games/g/t.toml", "a = 1\n"),
        ("plugin/games/g/t.toml", "a = 2\n"),
        ("bundled/secret.toml", ""),
    ]);
    let utf16: Vec<u8> = "\u{feff}a = 3\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    world.write("content/games/g/t.toml", utf16);
    let ([table, outside], _) =
        world.ask(["t", "../../secret"].map(|name| Ask::Table { name: name.into() }));
    assert_eq!(
        table
            .layers
            .iter()
            .map(|layer| &*layer.text)
            .collect::<Vec<_>>(),
        ["a = 1\n", "a = 2\n", "a = 3\n"]
    );
    assert!(outside.layers.is_empty());
}

#[test]
fn a_users_png_replaces_a_bundled_svg() {
    let world = world(&[("bundled/avatars/fox.svg", "")]);
    let own = world.write("content/avatars/fox.png", "");
    assert_eq!(world.content.layers.art("/avatars/fox"), Some(own));
}

#[test]
fn a_failing_user_script_is_reported_once_with_its_line_and_yields() {
    let world = world(&[
        (
            "bundled/games/g/score.rhai",
            "fn score(args) { args.n * 10 }",
        ),
        (
            "content/games/g/score.rhai",
            "fn score(args) {\n  args.n / 0\n}",
        ),
    ]);
    let (answers, problems) = world.ask([script(None), script(None)]);
    assert_eq!(
        answers.map(|answer| decode::<i64>(&answer.value).unwrap()),
        [40, 40]
    );
    assert_eq!((problems.len(), problems[0].line), (1, Some(2)));
    assert!(problems[0].file.contains("content"));
    assert_eq!(world.jobs(), 3, "the broken script is not tried again");

    world.write("content/games/g/score.rhai", "fn score(args) { \"text\" }");
    let ([first, second], problems) = world.ask([script(None), script(Some("not a number"))]);
    assert_eq!(
        (decode(&first.value), decode(&second.value)),
        (Ok("text".to_owned()), Ok(40))
    );
    assert_eq!(problems[0].cause, "not a number");
}

#[test]
fn a_failing_script_with_none_below_is_an_error_that_names_its_file() {
    let ([answer], _) =
        world(&[("plugin/games/g/score.rhai", "fn other() {}")]).ask([script(None)]);
    let error = answer.error.unwrap().to_string();
    assert!(
        error.contains("score.rhai") && error.contains("fn score(args)"),
        "{error}"
    );
}

#[test]
fn translations_merge_by_message_and_fall_back_to_english_then_the_shell() {
    let apples = "apples = { $n ->\n [one] { $n } jabłko\n [few] { $n } jabłka\n *[many] { $n } jabłek\n}\ntitle = Stary";
    let world = world(&[
        (
            "bundled/lang/en/shell.ftl",
            "undo = Undo\nquit = Quit\ntagline = Of the shell",
        ),
        (
            "bundled/lang/pl/shell.ftl",
            "undo = Cofnij\ntagline = Powłoki",
        ),
        ("bundled/games/g/lang/en.ftl", "tagline = Of the game"),
        ("bundled/games/g/lang/pl.ftl", apples),
        (
            "content/games/g/lang/pl.ftl",
            "title = Nowy { $name }\n\nbroken = {",
        ),
    ]);
    let layers = &world.content.layers;
    let words = Translations::new(layers, "pl-PL").for_game("g", layers);
    for (text, expected) in [
        (tr!("apples", n = 1), "1 jabłko"),
        (tr!("apples", n = 22), "22 jabłka"),
        (tr!("apples", n = 12), "12 jabłek"),
        (tr!("apples", n = f64::NAN), "NaN jabłek"),
        (tr!("title", name = tr!("undo")), "Nowy Cofnij"),
        (tr!("tagline"), "Of the game"),
        (tr!("quit"), "Quit"),
        (tr!("absent"), "absent"),
        (Text::message("absent").or("Plain"), "Plain"),
    ] {
        assert_eq!(words.text(&text), expected);
    }
    assert_eq!(
        words
            .problems()
            .iter()
            .map(|problem| problem.line)
            .collect::<Vec<_>>(),
        [Some(3)]
    );
    assert_eq!(Translations::languages(layers), ["en", "pl"]);
}

#[test]
fn a_translation_nested_too_deeply_is_refused() {
    let file = world(&[]);
    let file = file.write("deep.ftl", format!("a = {}", "{".repeat(500_000)));
    assert_eq!(Translations::check_file(&file).len(), 1);
}

#[test]
fn absurd_numbers_in_a_translation_do_no_harm() {
    let file = "wide = { NUMBER(1, minimumFractionDigits: 99999999999) }\n\
        long = { 1.000000000000000000000000000000 ->\n [one] a\n *[other] b\n}";
    let world = world(&[("content/lang/en/own.ftl", file)]);
    let words = Translations::new(&world.content.layers, "en");
    assert_eq!(words.text(&tr!("wide")), "1.000000000");
    assert!(!words.text(&tr!("long")).is_empty());
}

#[test]
fn categories_merge_across_layers_in_any_case_without_litter_or_decoding() {
    let listing = "title = { en = \"Places\", pl = \"Miejsca\" }\n[[picture]]\nfile = \"z.svg\"\ncredit = \"Someone\"\n\
        [[picture]]\nurl = \"https://example.org/far.jpg\"\n";
    let world = world(&[
        ("bundled/pictures/places/category.toml", listing),
        ("bundled/pictures/places/z.svg", ""),
        ("content/Pictures/PLACES/Old_bridge.JPG", ""),
        ("content/Pictures/PLACES/._Old_bridge.JPG", ""),
        ("content/Pictures/PLACES/Thumbs.db", ""),
        ("content/Pictures/loose.png", ""),
        ("content/Trip/a.jpg", ""),
    ]);
    let layers = &world.content.layers;
    let all = world.content.categories();
    assert_eq!(
        all.iter().map(|category| &*category.id).collect::<Vec<_>>(),
        ["places", LOOSE_PICTURES, "Trip"]
    );
    let places = &all[0];
    assert_eq!(
        Translations::new(layers, "pl").text(&places.title),
        "Miejsca"
    );
    assert_eq!(
        places
            .pictures
            .iter()
            .map(|file| file.title.to_string())
            .collect::<Vec<_>>(),
        ["z", "Old bridge"]
    );
    assert_eq!(places.pictures[0].credit.as_deref(), Some("Someone"));

    world.write(
        &format!("content/pictures/places/{}", places.downloads[0].file),
        "",
    );
    let places = world.content.category("Places").unwrap();
    assert_eq!(
        (places.pictures.len(), places.downloads.len(), world.jobs()),
        (3, 0, 0)
    );
}

#[test]
fn the_decoder_reads_a_users_category_once_until_it_changes() {
    let file = "content/pictures/Birds/category.toml";
    let world = world(&[(file, "title = \"Owls\"")]);
    let seen = || {
        let birds = world.content.categories().remove(0);
        let lines: Vec<_> = birds.problems.iter().map(|(_, error)| error.line).collect();
        (birds.title.to_string(), lines, world.jobs())
    };
    assert_eq!(seen(), ("Owls".into(), vec![], 1));
    assert_eq!(seen(), ("Owls".into(), vec![], 1));
    let path = world.write(file, "\ntitle = Hens");
    assert_eq!(seen(), ("Birds".into(), vec![Some(2)], 2));
    assert_eq!(seen(), ("Birds".into(), vec![Some(2)], 2));

    let survey = world
        .content
        .survey(&path, Default::default(), &Default::default());
    assert_eq!(
        (survey.unwrap().skipped[0].1.line, world.jobs()),
        (Some(2), 3)
    );
}

#[test]
fn thousands_of_inline_drawings_leave_a_cover_in_the_cache() {
    let world = world(&[]);
    let cover = PictureSource::File(world.write("bundled/cover.svg", FLAG));
    let room = parlour_import::picture::Room {
        width: 8.0,
        height: 8.0,
        cover: false,
        max_side: 8,
    };
    let render = |source| world.content.pictures.render(source, room).unwrap();
    render(cover.clone());
    for number in 0..3300 {
        render(PictureSource::Bytes(
            format!("{FLAG}<!--{number}-->").into(),
        ));
    }
    let jobs = world.jobs();
    render(cover);
    assert_eq!(world.jobs(), jobs);
}

#[test]
fn packs_are_read_once_until_they_change_and_a_broken_one_yields() {
    let world = world(&[
        (
            "bundled/quizzes/rivers.toml",
            &pack(&[("A", ""), ("B", "")]),
        ),
        ("content/quizzes/class/map.png", ""),
    ]);
    let counts = || {
        world
            .content
            .packs()
            .into_iter()
            .map(|pack| (pack.origin, pack.count, pack.unusable.is_some()))
            .collect::<Vec<_>>()
    };
    assert_eq!(counts(), [(Origin::Bundled, Some(2), false)]);
    counts();
    assert_eq!(world.jobs(), 1);
    world.write("content/quizzes/Rivers.toml", pack(&[("C", "")]));
    assert_eq!(counts(), [(Origin::User, Some(1), false)]);
    world.write("content/quizzes/Rivers.toml", "[[question]]\nprompt = ");
    assert_eq!(
        counts(),
        [
            (Origin::User, Some(0), true),
            (Origin::Bundled, Some(2), false)
        ]
    );
}

#[test]
fn a_pack_with_a_picture_on_the_web_is_read_again_only_when_that_arrives() {
    let pack = "## Which?\n![](https://example.org/flag.svg)\n- [x] this\n- [ ] that\n";
    let world = world(&[("content/quizzes/flags.md", pack)]);
    world.content.packs();
    let download = world.content.packs()[0].downloads().remove(0);
    assert_eq!(world.jobs(), 1);
    parlour_platform::write_cache(&download.path, FLAG.as_bytes()).unwrap();
    assert_eq!(world.content.packs()[0].warnings, []);
}

#[test]
fn questions_come_only_from_the_chosen_packs_and_the_suitable_first() {
    let world = world(&[
        (
            "content/quizzes/a.toml",
            &pack(&[
                ("Hard", "difficulty = \"hard\""),
                ("Easy", "difficulty = \"easy\""),
                ("Any", ""),
            ]),
        ),
        ("content/quizzes/b.toml", &pack(&[("Any", "")])),
        ("content/quizzes/c.toml", &pack(&[("Elsewhere", "")])),
    ]);
    let ([all, none], _) = world.ask([questions(&["a", "B"], 10, 1), questions(&["gone"], 10, 1)]);
    let mut all = prompts(&all);
    assert_eq!(all.pop(), Some("Hard"));
    all.sort();
    assert_eq!(all, ["Any", "Easy"]);
    assert!(none.error.is_some());
}

#[test]
fn on_a_level_that_a_pack_does_not_know_all_its_questions_suit() {
    let tagged = pack(&[("Hard", "difficulty = \"hard\"")]);
    let world = world(&[
        ("content/quizzes/a.toml", &tagged),
        ("content/quizzes/b.toml", &pack(&[("Any", "")])),
    ]);
    let ask = |seed| Ask::Questions {
        packs: Vec::new(),
        difficulty: "marathon".into(),
        count: 1,
        seed,
        kinds: Vec::new(),
    };
    let (answers, _) = world.ask([0, 1, 2, 3, 4, 5, 6, 7].map(ask));
    assert!(answers.iter().any(|answer| prompts(answer) == ["Hard"]));
}

#[test]
fn a_script_pack_gives_different_questions_that_follow_the_seed() {
    let source =
        "fn question(args) { let n = rand(1, 30); #{ prompt: `${n} + 1?`, answer: `${n + 1}` } }";
    let world = world(&[("content/quizzes/sums.rhai", source)]);
    let ([one, again, other], _) = world.ask([1, 1, 2].map(|seed| questions(&[], 12, seed)));
    assert_eq!(
        prompts(&one)
            .into_iter()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        12
    );
    assert_eq!(one, again);
    assert_ne!(one, other);
}

#[test]
fn an_artwork_is_drawn_among_those_that_decode_and_outlives_its_file() {
    let world = world(&[("content/pictures/c/broken.jpg", "no picture")]);
    let file = world.write("content/pictures/c/flag.svg", FLAG);
    let (answers, problems) = world.ask([0, 1, 2, 3, 4, 5].map(|seed| Ask::Artwork {
        category: "c".into(),
        picture: None,
        seed,
    }));
    assert!(
        answers
            .iter()
            .all(|answer| answer.artwork.as_ref().unwrap().title == "flag".into())
    );
    assert!(matches!(&problems[..], [only] if only.file.ends_with("broken.jpg")));

    fs::remove_file(file).unwrap();
    // Nothing of it is in the cache, which may be deleted.
    assert!(!world.dir.path().join("cache").exists());
    let picture = answers[0].artwork.clone().unwrap().picture;
    assert_eq!((picture.width, picture.height), (2048, 64));
    let ([sample], _) = world.ask([Ask::Sample {
        picture,
        crop: Rect::new(0.0, 0.0, 1.0, 1.0),
        side: 2,
    }]);
    let strong: Vec<_> = sample.value.iter().map(|&channel| channel > 200).collect();
    assert_eq!(strong, [true, false, false, false, false, true].repeat(2));
}

#[test]
fn a_foreign_picture_is_kept_only_if_it_matches_its_hash_and_our_limits() {
    let world = world(&[]);
    let store = &world.content.pictures;
    let png = |side| {
        world
            .content
            .decoder
            .png(PictureSource::Bytes(FLAG.into()), side)
            .unwrap()
            .bytes
    };
    let small = png(64);
    let huge = png(3000);
    assert!(store.adopt(&content_hash(b"other"), &small).is_err());
    assert!(store.adopt(&content_hash(&huge), &huge).is_err());
    assert!(
        store
            .adopt(&content_hash(FLAG.as_bytes()), FLAG.as_bytes())
            .is_err()
    );
    store.adopt(&content_hash(&small), &small).unwrap();
    assert_eq!(store.bytes(&content_hash(&small)), Some(small));
    assert_eq!(store.path("../parlour.db"), None);
}

/// A challenge code holds a hash of its questions.
#[test]
fn bundled_questions_are_dealt_with_only_the_fields_of_release_1() {
    let dir = tempfile::tempdir().unwrap();
    let bundled = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content");
    let content = Content::new(&Folders::at(dir.path()), bundled, Decoder::in_process());
    let jobs = Arc::default();
    let ([dealt], _) = World { dir, content, jobs }.ask([questions(&[], 500, 1)]);
    assert!(dealt.questions.len() > 100);
    let known = [
        "prompt",
        "code",
        "picture",
        "choices",
        "correct",
        "explanation",
    ];
    for question in dealt.questions {
        let fields = serde_json::to_value(&question).unwrap();
        let mut names = fields.as_object().unwrap().keys();
        assert!(names.all(|name| known.contains(&&**name)), "{fields}");
    }
}

#[test]
fn every_bundled_pack_and_category_is_free_of_faults() {
    let dir = tempfile::tempdir().unwrap();
    let bundled = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content");
    let content = Content::new(&Folders::at(dir.path()), bundled, Decoder::in_process());
    let packs = content.packs();
    let categories = content.categories();
    assert!(!packs.is_empty() && !categories.is_empty());
    for pack in packs {
        assert!(
            pack.unusable.is_none() && pack.skipped.is_empty() && pack.warnings.is_empty(),
            "{pack:?}"
        );
    }
    assert!(
        categories
            .iter()
            .all(|category| category.problems.is_empty() && !category.pictures.is_empty())
    );
}

#[test]
fn a_deck_takes_only_picks_of_its_kinds_and_decodes_only_their_pictures_once_each() {
    use parlour_protocol::quiz::{Deck, Kind, Pick};
    let card = "[[question]]\nkind = \"card\"\nprompt = \"card\"\nanswer = \"back\"\n";
    let questions = pack(&[
        ("one", "picture = \"a.svg\""),
        ("two", "picture = \"a.svg\""),
        ("three", "picture = \"b.svg\""),
    ]);
    let world = world(&[
        ("bundled/quizzes/p.toml", &(questions + card)),
        ("bundled/quizzes/a.svg", FLAG),
        ("bundled/quizzes/b.svg", FLAG),
    ]);
    let deal = |places: &[u32]| {
        let pick = |place: &u32| Pick {
            pack: "p".into(),
            place: *place,
        };
        let ([answer], _) = world.ask([Ask::Deck {
            packs: vec!["p".into()],
            deck: Deck::of(&[Kind::TrueFalse]).as_written(),
            seed: 1,
            picks: places.iter().map(pick).collect(),
        }]);
        Vec::from_iter(answer.questions.into_iter().map(|it| it.prompt))
    };
    world.content.cues(&world.content.packs()[0]).unwrap();
    let before = world.jobs();
    assert_eq!(deal(&[3, 1, 0]), ["two", "one"]);
    assert_eq!(world.jobs() - before, 2, "the pack, and one picture");
    assert_eq!(deal(&[3]), ["one", "two", "three"]);
}
