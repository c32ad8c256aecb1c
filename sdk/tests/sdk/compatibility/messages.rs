//! Requests, replies, asks and answers with every field and variant filled in.
//! A sample that has been stored must keep its value: for a new field or variant, add a new sample.

use super::{Sample, sample, with};
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Question;
use parlour_sdk::wire::{
    self, Ask, Author, CarriedFile, Column, Description, Failure, FailureKind, FlatScene, Layer,
    OptionKind, Problem, RankingKind, Reply, Request, State, Status, Surroundings, Update,
};

pub fn samples() -> Vec<Sample> {
    [
        description(),
        requests(),
        events(),
        replies(),
        asks(),
        defaults(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub fn text() -> Text {
    let mut text = Text::message("moves")
        .arg("count", 3)
        .arg("name", tr!("red"))
        .or("3 moves");
    text.languages.insert("mk".into(), "3 потези".into());
    text
}

pub fn picture() -> Picture {
    Picture::new("c0ffee", 400, 300)
}

fn state() -> State {
    with(|it: &mut State| (it.version, it.bytes) = (2, vec![1, 2, 255].into()))
}

fn problem() -> Problem {
    with(|it: &mut Problem| {
        it.file = "a.toml".into();
        it.line = Some(7);
        it.cause = "why".into();
        it.warning = true;
    })
}

fn failure() -> Failure {
    with(|it: &mut Failure| (it.kind, it.text) = (FailureKind::Usage, "No.".into()))
}

fn choice() -> Choice {
    with(|it: &mut Choice| {
        it.key = "easy".into();
        it.label = "Easy".into();
        it.about = Some("Gentle".into());
        it.image = Some(Image::art("leaf"));
    })
}

fn player() -> Player {
    with(|it: &mut Player| {
        it.name = "Ana".into();
        it.avatar = Image::art("/avatars/fox");
        it.level = Some("easy".into());
    })
}

fn description() -> Vec<Sample> {
    let option = with(|it: &mut GameOption| {
        it.key = "rival".into();
        it.label = "Rival".into();
        it.kind = OptionKind::Switch;
        it.default = "true".into();
        it.cosmetic = true;
        it.seat = true;
        it.optional = true;
    });
    let column = with(|it: &mut Column| {
        it.measure = "time".into();
        it.label = "Time".into();
        it.clock = true;
    });
    let ranking = with(|it: &mut Ranking| {
        it.kind = RankingKind::LowestScore;
        it.places = 3;
        it.title = Some("Fame".into());
        it.columns = vec![column];
    });
    let manifest = with(|it: &mut Manifest| {
        it.id = "die".into();
        it.version = "1.2.3".into();
        it.save_extension = Some("die".into());
        it.title = "Die".into();
        it.tagline = "Roll it".into();
        it.rules = "Rules".into();
        it.cover = Some(Image::art("cover"));
        it.controls = vec![("R".into(), "Roll".into())];
        it.options = vec![option];
        it.ranking = ranking;
        it.undo = true;
        it.hints = true;
        it.timed = true;
        it.tutorial = true;
    });
    let file = with(|it: &mut CarriedFile| {
        it.path = "lang/en.ftl".into();
        it.bytes = b"a = b".to_vec().into();
    });
    let description = with(|it: &mut Description| {
        it.protocol = 1;
        it.sdk = "1.0.0".into();
        it.manifest = manifest;
        it.files = vec![file];
        it.failure = Some(failure());
    });
    vec![
        sample("description", description),
        sample(
            "option-choice",
            OptionKind::Choice {
                choices: vec![choice()],
            },
        ),
        sample("option-number", OptionKind::Number { min: -1, max: 13 }),
        sample(
            "option-levels",
            OptionKind::Levels {
                table: "difficulty".into(),
            },
        ),
        sample(
            "option-level-files",
            OptionKind::LevelFiles {
                folder: "levels".into(),
            },
        ),
        sample(
            "option-quizzes",
            OptionKind::Quizzes {
                default_tag: "programming".into(),
            },
        ),
        sample("option-picture", OptionKind::Picture),
        sample(
            "all-ranking-kinds",
            [
                RankingKind::LowestScore,
                RankingKind::HighestScore,
                RankingKind::Wins,
            ],
        ),
    ]
}

fn requests() -> Vec<Sample> {
    let setup = with(|it: &mut Setup| {
        it.seed = u64::MAX;
        it.players = vec![player()];
        it.tutorial = true;
        it.options.insert("size".into(), "6".into());
    });
    let surroundings = with(|it: &mut Surroundings| {
        it.players = vec![player()];
        it.width = 800.0;
        it.height = 544.5;
        it.replay = true;
        it.annotation = Some(text());
    });
    vec![
        sample("request-choices", Request::Choices),
        sample(
            "surroundings-with-large-text",
            with(|it: &mut Surroundings| it.text_scale = Some(1.25)),
        ),
        sample("request-check-content", Request::CheckContent),
        sample(
            "request-start",
            Request::Start {
                setup,
                surroundings: surroundings.clone(),
            },
        ),
        sample(
            "request-load",
            Request::Load {
                state: state(),
                surroundings: surroundings.clone(),
                now: 1,
            },
        ),
        sample(
            "request-show",
            Request::Show {
                surroundings,
                now: 2,
            },
        ),
        sample(
            "request-input",
            Request::Input {
                event: Event::Timer,
                now: 3,
            },
        ),
        sample("request-hint", Request::Hint { now: 4 }),
        sample("request-poll", Request::Poll { now: 5 }),
        sample(
            "request-annotate",
            Request::Annotate {
                before: State::default(),
                after: state(),
            },
        ),
        sample(
            "request-tool",
            Request::Tool {
                args: vec!["gtp".into()],
            },
        ),
    ]
}

fn events() -> Vec<Sample> {
    use Key::*;
    let id = || "tile".to_owned();
    let at = Point::new(1.5, 2.0);
    let by = Point::new(-3.0, 4.0);
    let named = [
        Space, Enter, Backspace, Delete, Up, Down, Left, Right, Home, End, PageUp, PageDown, Tab,
        Escape,
    ];
    vec![
        sample("event-click", Event::Click { id: id() }),
        sample("event-double-click", Event::DoubleClick { id: id() }),
        sample("event-right-click", Event::RightClick { id: id() }),
        sample(
            "event-drop",
            Event::Drop {
                id: id(),
                target: Some("plate".into()),
            },
        ),
        sample(
            "event-edit",
            Event::Edit {
                id: id(),
                text: "ž".into(),
            },
        ),
        sample(
            "event-submit",
            Event::Submit {
                id: id(),
                text: "žaba".into(),
            },
        ),
        sample(
            "event-slide",
            Event::Slide {
                id: id(),
                value: 0.25,
            },
        ),
        sample(
            "event-pointer",
            Event::Pointer {
                id: id(),
                phase: Phase::Drag,
                at,
                by,
            },
        ),
        sample(
            "event-wheel",
            Event::Wheel {
                id: id(),
                notches: -1.0,
            },
        ),
        sample(
            "event-key-down",
            Event::KeyDown {
                key: Char('a'),
                repeat: true,
            },
        ),
        sample("event-key-up", Event::KeyUp { key: F(2) }),
        sample("event-typed", Event::Typed { text: "Ł".into() }),
        sample(
            "all-phases",
            [Phase::Press, Phase::Drag, Phase::Release, Phase::Move],
        ),
        sample("all-named-keys", named),
    ]
}

fn replies() -> Vec<Sample> {
    let answer = with(|it: &mut Answer| {
        it.question = "1 + 1?".into();
        it.given = "two".into();
        it.expected = "2 / two".into();
        it.right = true;
    });
    let outcome = with(|it: &mut Outcome| {
        it.winners = vec![Seat(0), Seat(3)];
        it.drawn = true;
        it.unranked = true;
        it.title = Some("Done".into());
        it.lines = vec![text()];
        it.score = Some(-5);
        it.measures = [("moves".into(), 18)].into();
        it.answers = vec![answer];
    });
    let status = with(|it: &mut Status| {
        it.turn = Seat(1);
        it.viewer = Seat(2);
        it.private = true;
        it.dealt = true;
        it.working = true;
        it.outcome = Some(outcome);
        it.timer = Some(1000);
        it.thinking = Some(2000);
    });
    let scene = Scene::new(Node::row().child(Node::column()))
        .status(Node::row())
        .summary(Node::column());
    let update = with(|it: &mut Update| {
        it.state = Some(state());
        it.step = Some(Author::Computer);
        it.command = Some(Command::NewDeal);
        it.scene = FlatScene::from(scene.announce("Moved").takes_keys());
        it.status = status;
    });
    let reply = with(|it: &mut Reply| {
        it.failure = Some(failure());
        it.update = Some(update);
        it.problems = vec![problem()];
        it.rules = "2e8c".into();
        it.annotated = true;
        it.annotation = Some("Oh".into());
        it.choices.insert("difficulty".into(), vec![choice()]);
    });
    let failures = [
        FailureKind::Panic,
        FailureKind::Usage,
        FailureKind::Unsupported,
        FailureKind::Refused,
    ];
    vec![
        sample("reply", reply),
        sample(
            "all-authors",
            [Author::Person, Author::Computer, Author::Game],
        ),
        sample("all-commands", [Command::NewDeal, Command::Hint]),
        sample("all-failure-kinds", failures),
        sample(
            "all-slots",
            [wire::Slot::Board, wire::Slot::Status, wire::Slot::Summary],
        ),
    ]
}

fn asks() -> Vec<Sample> {
    let name = || "classic".to_owned();
    let crop = Rect::new(0.125, 0.0, 0.75, 1.0);
    let question = with(|it: &mut Question| {
        it.prompt = "What?".into();
        it.code = Some("x = 1".into());
        it.picture = Some(picture());
        it.choices = vec!["a".into(), "b".into()];
        it.correct = vec!["b".into()];
        it.explanation = Some("So.".into());
        it.wildcards = true;
        it.match_case = true;
    });
    let artwork = with(|it: &mut Artwork| {
        it.picture = picture();
        it.crop = crop;
        it.title = "Wave".into();
        it.credit = "Hokusai".into();
    });
    let layer = with(|it: &mut Layer| (it.file, it.text) = ("a.toml".into(), "a = 1".into()));
    let answer = with(|it: &mut wire::Answer| {
        it.error = Some("No.".into());
        it.layers = vec![layer];
        it.names = vec![name()];
        it.value = vec![0xc3].into();
        it.questions = vec![question];
        it.artwork = Some(artwork);
        it.folder = Some("cache".into());
    });
    let function = "scores".into();
    let args = vec![0x80].into();
    let rejected = Some("why".into());
    let packs = vec!["rust".into()];
    let difficulty = "easy".into();
    vec![
        sample("ask-table", Ask::Table { name: name() }),
        sample("ask-folder", Ask::Folder { name: name() }),
        sample(
            "ask-script",
            Ask::Script {
                name: name(),
                function,
                args,
                seed: 1,
                rejected,
                objection: None,
            },
        ),
        sample(
            "ask-script-with-objection",
            Ask::Script {
                name: name(),
                function: "score".into(),
                args: vec![0x80].into(),
                seed: 1,
                rejected: Some("must be odd".into()),
                objection: Some(Box::new(tr!("odd").or("must be odd"))),
            },
        ),
        sample(
            "ask-report-with-wording",
            Ask::Report {
                problem: Problem::new("a.toml", Some(7), tr!("odd").or("must be odd")),
            },
        ),
        sample("ask-script-source", Ask::ScriptSource { name: name() }),
        sample(
            "ask-questions",
            Ask::Questions {
                packs,
                difficulty,
                count: 10,
                seed: 2,
                kinds: Vec::new(),
            },
        ),
        sample(
            "ask-artwork",
            Ask::Artwork {
                category: "places".into(),
                picture: Some("a.svg".into()),
                seed: 3,
            },
        ),
        sample(
            "ask-artworks",
            Ask::Artworks {
                category: "places".into(),
                picture: Some("a.svg".into()),
                count: 8,
                seed: 3,
            },
        ),
        sample(
            "answer-artworks",
            with(|it: &mut parlour_sdk::wire::Answer| it.artworks = vec![Artwork::default()]),
        ),
        sample(
            "ask-sample",
            Ask::Sample {
                picture: picture(),
                crop,
                side: 8,
            },
        ),
        sample("ask-cache-folder", Ask::CacheFolder),
        sample("ask-report", Ask::Report { problem: problem() }),
        sample("ask-wake", Ask::Wake),
        sample("answer", answer),
    ]
}

/// A field that holds its default is not sent, so the defaults are part of the format.
fn defaults() -> Vec<Sample> {
    let status = with(|it: &mut Status| {
        it.turn = Seat(0);
        it.viewer = Seat(0);
        it.private = false;
        it.dealt = false;
        it.working = false;
    });
    vec![
        sample("default-status", status),
        sample(
            "default-failure",
            with(|it: &mut Failure| it.kind = FailureKind::Refused),
        ),
        sample("default-player", Player::default()),
        sample("default-manifest", Manifest::default()),
        sample("confined-manifest", Manifest::default().confined()),
        sample("default-motion", Motion::default()),
        sample("default-camera", Camera::default()),
    ]
}
