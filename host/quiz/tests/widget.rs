//! The widget between a board and its events, with no screen.

use parlour_protocol::prelude::*;
use parlour_protocol::quiz::{Asking, Figure, Gap, Question, Response, Task};
use parlour_protocol::wire::node::Props;
use parlour_quiz::{Formula, Handled, Page, Widget, answer_key};

const PAGE: Page = Page {
    room: (800.0, 544.0),
    scale: 1.0,
    wide_spacing: false,
    decimal_sign: '.',
    formulas: &|_| Formula::Failed,
};

fn texts(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

fn asking(prompt: &str, task: Task, seed: u64) -> Asking {
    let mut question = Question::new(prompt, Vec::new(), Vec::new());
    question.task = task;
    Asking::new(&question, seed)
}

fn choice() -> Question {
    Question::new("?", texts(&["a", "b", "c"]), texts(&["a"]))
}

struct Board {
    root: Node,
    widget: Widget,
    now: Duration,
}

impl Board {
    fn of(asking: Asking) -> Self {
        let mut board = Self {
            root: Node::stack(),
            widget: Widget::default(),
            now: Duration::ZERO,
        };
        board.show(Node::question("q", asking));
        board
    }

    fn show(&mut self, root: Node) {
        let flat = Scene::new(root.clone()).into();
        self.widget.follow(
            &parlour_protocol::wire::SharedScene::default()
                .patched(flat)
                .unwrap(),
        );
        self.root = root;
    }

    fn nodes(&self) -> Vec<Props> {
        let mut root = self.root.clone();
        self.widget.expand(&mut root, PAGE);
        let mut nodes = Vec::new();
        root.visit(&mut |props| nodes.push(props.clone()));
        nodes
    }

    fn labels(&self, prefix: &str) -> Vec<String> {
        let is_wanted = |it: &Props| it.id.as_ref().is_some_and(|id| id.starts_with(prefix));
        let nodes = self.nodes().into_iter().filter(is_wanted);
        nodes.map(|it| it.name().unwrap().to_string()).collect()
    }

    fn click(&mut self, id: &str) -> Option<Response> {
        self.send(Event::Click { id: id.into() })
    }

    fn click_on(&mut self, prefix: &str, label: &str) {
        let place = self.labels(prefix).iter().position(|it| it == label);
        self.click(&format!("{prefix}{}", place.unwrap() + 1));
    }

    fn key(&mut self, key: Key) -> Option<Response> {
        self.send(Event::KeyDown { key, repeat: false })
    }

    fn keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.key(Key::Char(key));
        }
    }

    /// All the text that is drawn.
    fn printed(&self) -> String {
        let texts = self.nodes().into_iter().filter_map(|it| it.text);
        texts.map(|text| format!("{text:?}")).collect()
    }

    fn send(&mut self, event: Event) -> Option<Response> {
        match self.widget.handle(&event, self.now) {
            Handled::Answered(Event::Answered { response, .. }) => Some(response),
            _ => None,
        }
    }
}

#[test]
fn three_items_are_never_dealt_in_the_right_order() {
    for items in [&["a", "b", "c"], &["a", "a", "b"]] {
        for seed in 0..200 {
            let task = Task::Order {
                items: texts(items),
            };
            let mut board = Board::of(asking("?", task, seed));
            assert!(
                !board.click("submit").unwrap().right,
                "{items:?}, seed {seed}"
            );
        }
    }
}

#[test]
fn two_items_lie_either_way_or_a_swap_would_always_be_right() {
    let items = texts(&["a", "b"]);
    let first = |seed| {
        let task = Task::Order {
            items: items.clone(),
        };
        Board::of(asking("?", task, seed)).labels("item-").remove(0)
    };
    assert!(
        items
            .iter()
            .all(|item| (0..20).any(|seed| first(seed) == *item))
    );
}

fn figure(beside: &str, description: &str) -> Figure {
    let mut figure = Figure::default();
    figure.beside = beside.into();
    figure.description = description.into();
    figure.picture = Picture::new("0", 4, 3);
    figure
}

#[test]
fn a_screen_reader_is_not_told_the_numbers_that_pictures_have_in_the_file() {
    let items = texts(&["(1)", "(2)", "(3)"]);
    let pairs = vec![("a".into(), "(1)".into()), ("b".into(), "(2)".into())];
    let spare = texts(&["(3)"]);
    for (task, prefix) in [
        (Task::Order { items }, "item-"),
        (Task::Match { pairs, spare }, "right-"),
    ] {
        let mut asking = asking("?", task, 1);
        asking.question.figures = vec![
            figure("(1)", "An egg"),
            figure("(2)", ""),
            figure("(3)", ""),
        ];
        let mut board = Board::of(asking);
        let labels = board.labels(prefix);
        assert!(labels.contains(&"An egg".into()), "{labels:?}");
        board.widget.take_announcement();
        let mut said = Vec::new();
        for id in ["item-1", "item-2", "left-1", "right-1", "right-2"] {
            board.click(id);
            said.extend(board.widget.take_announcement());
        }
        assert!(said.len() >= 2);
        let heard = format!("{said:?} {:?}", board.nodes());
        assert!(
            ["(1)\"", "(2)\"", "(3)\""]
                .iter()
                .all(|it| !heard.contains(it)),
            "{heard}"
        );
    }
}

#[test]
fn a_ragged_table_has_no_more_nodes_than_its_cells_need() {
    let prompt = format!("{}\n{}", ["x"; 300].join(" | "), "a | b\n".repeat(300));
    let board = Board::of(asking(&prompt, Task::One, 0));
    assert!(board.nodes().len() < 10 * (300 + 2 * 300));
}

#[test]
fn partners_are_dealt_once_each_among_the_spares_and_never_all_opposite_their_own() {
    let deal = |rights: [&str; 3], seed| {
        let pairs = ["1", "2", "3"].into_iter().zip(rights);
        let pairs = pairs
            .map(|(left, right)| (left.into(), right.into()))
            .collect();
        let spare = texts(&["x"]);
        Board::of(asking("?", Task::Match { pairs, spare }, seed)).labels("right-")
    };
    let deals: Vec<_> = (0..200).map(|seed| deal(["a", "b", "c"], seed)).collect();
    assert!(deals.iter().all(|deal| deal[..3] != ["a", "b", "c"]));
    assert!((0..4).all(|place| deals.iter().any(|deal| deal[place] == "x")));
    let mut shared = deal(["a", "b", "a"], 1);
    shared.sort();
    assert_eq!(shared, ["a", "b", "x"]);
}

#[test]
fn choices_are_shuffled_unless_their_order_matters() {
    let dealt = |question: &Question| {
        let deals = (0..40).map(|seed| Board::of(Asking::new(question, seed)).labels("choice-"));
        deals.collect::<std::collections::BTreeSet<_>>()
    };
    let mut question = choice();
    assert_eq!(dealt(&question).len(), 6);
    let given = |order: [usize; 3]| Board::of(Asking::new(&choice(), 0).order(order));
    assert_eq!(given([2, 0, 1]).labels("choice-"), ["c", "a", "b"]);
    assert_eq!(given([9, 0, 0]).labels("choice-").len(), 3);
    question.keep_order = true;
    question.labels = texts(&["А", "Б", "В"]);
    assert_eq!(dealt(&question), [texts(&["А) a", "Б) b", "В) c"])].into());
}

#[test]
fn a_half_made_answer_outlasts_new_scenes_but_not_its_asking() {
    let mut question = choice();
    question.task = Task::Several;
    let asking = Asking::new(&question, 0).order([0, 1, 2]);
    let mut board = Board::of(asking.clone());
    board.click("choice-1");
    board.show(Node::column().child(Node::question("q", asking.clone().room(500.0, 300.0))));
    assert_eq!(
        board.key(Key::Enter),
        Some(Response::new(texts(&["a"]), true))
    );
    board.show(Node::question("next", asking));
    assert_eq!(board.key(Key::Enter), None);
}

#[test]
fn no_key_answers_a_question_that_is_judged_disabled_or_behind_a_dialog() {
    let asking = Asking::new(&choice(), 0);
    let open = || Node::question("q", asking.clone());
    let dialog = || Node::dialog("note", "Note");
    let mut board = Board::of(asking.clone());
    for root in [
        Node::question("q", asking.clone().judged(&Response::default())),
        Node::question("q", asking.clone().brief()),
        Node::column().enabled(false).child(open()),
        Node::stack().child(open()).child(dialog()),
    ] {
        board.show(root);
        assert_eq!(board.key(Key::Char('1')), None);
    }
    board.show(Node::stack().child(dialog().child(open())));
    assert!(board.key(Key::Char('1')).is_some());
}

#[test]
fn a_word_goes_to_the_first_empty_gap_that_offers_it_and_can_be_taken_back() {
    let gap = |right: &str, words: &[&str]| {
        let mut gap = Gap::new(texts(&[right]));
        gap.choices = texts(words);
        gap
    };
    let gaps = vec![
        gap("a", &["a", "b"]),
        gap("x", &["x", "y"]),
        gap("b", &["b", "a"]),
    ];
    let mut board = Board::of(asking("___ ___ ___", Task::Gaps { gaps }, 3));
    assert_eq!(board.labels("word-").len(), 4);
    for word in ["b", "y", "b"] {
        board.click_on("word-", word);
    }
    assert_eq!(board.click("submit").unwrap().parts, ["b", "y", "b"]);
    for word in ["x", "b"] {
        board.click_on("word-", word);
    }
    assert_eq!(board.click("submit").unwrap().parts, ["b", "x", ""]);
}

fn twelve() -> Vec<String> {
    (1..=12).map(|number| format!("n{number}")).collect()
}

fn twelve_pairs() -> Board {
    let pairs = twelve().into_iter().zip(twelve()).collect();
    let spare = Vec::new();
    Board::of(asking("?", Task::Match { pairs, spare }, 1))
}

#[test]
fn a_row_number_of_two_digits_leaves_the_other_pairs_alone() {
    let mut board = twelve_pairs();
    let rights = board.labels("right-");
    board.keys("1a2b10c11d");
    board.click("right-5");
    board.keys("12");
    let parts = board.click("submit").unwrap().parts;
    assert_eq!(parts[..2], rights[..2]);
    assert!(parts[2..9].iter().all(String::is_empty));
    assert_eq!(parts[9..], rights[2..5]);
}

#[test]
fn an_item_is_moved_by_numbers_of_one_digit_or_two() {
    let mut board = Board::of(asking("?", Task::Order { items: twelve() }, 1));
    let mut items = board.labels("item-");
    for (keys, from, to) in [("310", 3, 10), ("121", 12, 1), ("25", 2, 5), ("0102", 1, 2)] {
        board.now += Duration::from_secs(2);
        board.keys(keys);
        let item = items.remove(from - 1);
        items.insert(to - 1, item);
        assert_eq!(board.labels("item-"), items, "{keys}");
    }
}

#[test]
fn enter_goes_to_the_next_row_without_a_partner_until_there_is_none() {
    let mut board = twelve_pairs();
    board.keys("2a");
    for letter in "bcdefghijkl".chars() {
        assert_eq!(board.key(Key::Enter), None);
        board.key(Key::Char(letter));
    }
    let parts = board.key(Key::Enter).unwrap().parts;
    let mut rights = board.labels("right-");
    rights.swap(0, 1);
    assert_eq!(parts, rights);
}

#[test]
fn a_letter_picks_only_a_choice_that_shows_it_and_never_while_it_is_held() {
    let lettered = |labels: &[&str]| {
        let mut question = choice();
        question.keep_order = true;
        question.labels = texts(labels);
        Board::of(Asking::new(&question, 0))
    };
    assert_eq!(lettered(&[]).key(Key::Char('a')), None);
    let mut latin = lettered(&["A", "B", "C"]);
    let held = Event::KeyDown {
        key: Key::Char('a'),
        repeat: true,
    };
    assert_eq!(latin.send(held.clone()), None);
    assert_eq!(latin.key(Key::Char('b')).unwrap().parts, ["b"]);

    let mut cyrillic = lettered(&["А", "Б", "В"]);
    let typed = Event::Typed { text: "в".into() };
    cyrillic.send(held);
    assert_eq!(cyrillic.send(typed.clone()), None);
    assert_eq!(cyrillic.key(Key::Char('d')), None);
    assert_eq!(cyrillic.send(typed).unwrap().parts, ["c"]);
}

#[test]
fn an_enlarged_picture_does_not_print_its_description() {
    let mut question = choice();
    question.figures = vec![figure("a", "The right one")];
    let mut board = Board::of(Asking::new(&question, 0));
    board.click("host-enlarge-1");
    board.root = board.widget.dialog().unwrap();
    assert!(!board.printed().contains("The right one"));
    assert_eq!(board.labels("host-enlarged"), ["The right one"]);
}

#[test]
fn a_verdict_and_a_list_show_neither_wildcards_nor_delimiters_nor_a_picture_s_number() {
    let typed = |keys: &[&str]| {
        let mut question = Question::new("?", Vec::new(), texts(keys));
        question.wildcards = true;
        question
    };
    let mut pictured = Question::new("?", texts(&["(1)", "b"]), texts(&["(1)"]));
    pictured.figures = vec![figure("(1)", "")];
    for (question, shown, hidden) in [
        (typed(&["wat*"]), "wat…", "wat*"),
        (typed(&["wat*", "water"]), "water", "wat…"),
        (typed(&[r"2\*3"]), "2*3", "…"),
        (typed(&["$x^2$", r"\(y^2\)"]), "y^2", "$"),
        (pictured, "question-expected-title", "(1)"),
    ] {
        let judged = Asking::new(&question, 0).judged(&Response::new(texts(&["b"]), false));
        for asking in [judged.clone(), judged.brief()] {
            let printed = Board::of(asking).printed();
            assert!(
                printed.contains(shown) && !printed.contains(hidden),
                "{printed}"
            );
        }
    }
}

#[test]
fn only_a_formula_with_a_line_to_itself_is_centred() {
    let is_centred = |prompt: &str| {
        let mut asking = asking(prompt, Task::One, 0);
        asking.question.formulas = texts(&["x"]);
        let nodes = Board::of(asking).nodes();
        nodes
            .iter()
            .any(|it| it.layout.justify == Some(Align::Center))
    };
    assert!(is_centred("Solve\n$x$.") && !is_centred("Solve\n$x$ now."));
}

/// A plugin may build any question, and the screen may send events that have gone stale.
#[test]
fn any_question_takes_any_events_and_keeps_its_ids_apart() {
    let words = [
        "",
        "a",
        "a",
        "___",
        "$x___$",
        "a | b\nc | ___",
        "שלום $x$ a",
        "True",
        "1. a\n2. b",
    ];
    let ids = [
        "choice-",
        "left-",
        "right-",
        "item-",
        "gap-",
        "word-",
        "host-enlarge-",
    ];
    let named = [
        "submit",
        "answer",
        "turn",
        "knew",
        "picture",
        "host-close-picture",
    ];
    let keys = [
        Key::Up,
        Key::Down,
        Key::End,
        Key::Enter,
        Key::Char('2'),
        Key::Char('z'),
    ];
    let mut rng = Rng::new(1);
    let word = |rng: &mut Rng| rng.pick(&words).unwrap().to_string();
    let some = |rng: &mut Rng| Vec::from_iter((0..rng.below(4)).map(|_| word(rng)));
    let id = |rng: &mut Rng| match rng.chance(0.7) {
        true => format!("{}{}", rng.pick(&ids).unwrap(), rng.below(5)),
        false => rng.pick(&named).unwrap().to_string(),
    };
    for seed in 0..600 {
        let rng = &mut rng;
        let mut question = Question::new(word(rng), some(rng), some(rng));
        question.formulas = texts(&["x", "x___"]);
        question.labels = some(rng);
        question.figures = some(rng).iter().map(|it| figure(it, it)).collect();
        question.task = match seed % 7 {
            6 => Task::Number {
                value: 1.0,
                tolerance: 0.0,
            },
            0 => Task::One,
            1 => Task::Several,
            2 => Task::Card,
            3 => Task::Order { items: some(rng) },
            4 => Task::Match {
                pairs: some(rng).into_iter().zip(some(rng)).collect(),
                spare: some(rng),
            },
            _ => Task::Gaps {
                gaps: Vec::from_iter((0..rng.below(4)).map(|_| {
                    let mut gap = Gap::new(some(rng));
                    gap.choices = some(rng);
                    gap
                })),
            },
        };
        let asking = Asking::new(&question, seed);
        let mut prompts = 0;
        answer_key("key", &question, PAGE)
            .visit(&mut |it| prompts += usize::from(it.id.as_deref() == Some("key")));
        assert_eq!(prompts, 1);
        let mut board = Board::of(asking.clone());
        for _ in 0..30 {
            let id_of_event = id(rng);
            board.send(match rng.below(5) {
                0 => Event::Edit {
                    id: id_of_event,
                    text: word(rng),
                },
                1 => Event::Submit {
                    id: id_of_event,
                    text: word(rng),
                },
                2 => Event::Drop {
                    id: id_of_event,
                    target: Some(id(rng)),
                },
                3 => Event::KeyDown {
                    key: *rng.pick(&keys).unwrap(),
                    repeat: false,
                },
                _ => Event::Click { id: id_of_event },
            });
        }
        let judged = asking.judged(&Response::new(some(rng), rng.chance(0.5)));
        for board in [board, Board::of(judged.clone()), Board::of(judged.brief())] {
            let mut ids = std::collections::HashSet::new();
            for id in board.nodes().into_iter().filter_map(|it| it.id) {
                assert!(ids.insert(id.clone()), "{id} twice in {question:?}");
            }
        }
    }
}

fn pairs() -> Task {
    Task::Match {
        pairs: [("eye", "sight"), ("ear", "sound"), ("nose", "smell")]
            .map(|(left, right)| (left.into(), right.into()))
            .into(),
        spare: texts(&["taste"]),
    }
}

#[test]
fn an_earlier_response_of_any_kind_is_filled_in() {
    let mut several = choice();
    several.task = Task::Several;
    let items = texts(&["a", "b", "a", "c"]);
    let gaps = vec![Gap::default(); 2];
    for (asking, parts) in [
        (Asking::new(&choice(), 1), &["b"][..]),
        (Asking::new(&several, 1), &["c"]),
        (asking("?", Task::One, 1), &["Rome"]),
        (asking("?", pairs(), 1), &["taste", "", "sight"]),
        (asking("?", Task::Order { items }, 1), &["c", "a", "a", "b"]),
        (asking("___ ___", Task::Gaps { gaps }, 1), &["", "two"]),
    ] {
        let earlier = Response::new(texts(parts), false);
        let mut board = Board::of(asking.starting_from(&earlier));
        assert_eq!(board.click("submit").unwrap().parts, parts);
    }
}

#[test]
fn a_revealed_slide_keeps_the_numbers_and_letters_that_the_room_saw() {
    // Each number or letter, with the text that follows it.
    let tagged = |asking: Asking| {
        let nodes = Board::of(asking.projected().filling(888.0, 386.0)).nodes();
        let printed = nodes.into_iter().filter_map(|it| it.text);
        let printed: Vec<_> = printed.skip(1).map(|text| text.to_string()).collect();
        Vec::from_iter(
            printed
                .chunks(2)
                .map(|cell| (cell[0].clone(), cell[1].clone())),
        )
    };
    let items = texts(&["one", "two", "three"]);
    for (task, right) in [
        (Task::Order { items }, "one two three"),
        (pairs(), "eye sight ear sound nose smell"),
    ] {
        let asking = asking("?", task, 1);
        let seen = tagged(asking.clone());
        let revealed = tagged(asking.judged(&Response::default()));
        assert!(
            revealed.iter().all(|cell| seen.contains(cell)),
            "{revealed:?}"
        );
        let words: Vec<_> = revealed.into_iter().map(|cell| cell.1).collect();
        assert_eq!(words.join(" "), right);
    }
}

#[test]
fn a_half_made_answer_waits_for_its_question_only_while_that_can_be_changed() {
    let mut several = choice();
    several.task = Task::Several;
    let fixed = Asking::new(&several, 1);
    let open = fixed.clone().provisional();
    let turn_away_and_back = |board: &mut Board, asking: &Asking| {
        board.show(Node::question("other", asking.clone()));
        assert_eq!(board.click("submit"), None);
        board.show(Node::stack());
        board.show(Node::question("q", asking.clone()));
        board.click("submit").map(|response| response.parts)
    };
    for (asking, kept) in [(&open, Some(texts(&["b"]))), (&fixed, None)] {
        let mut board = Board::of(asking.clone());
        board.click_on("choice-", "b");
        assert_eq!(turn_away_and_back(&mut board, asking), kept);
        // Once it is given, only the game says what is filled in.
        assert_eq!(turn_away_and_back(&mut board, asking), None);
    }
}
