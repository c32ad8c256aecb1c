//! What a teacher would accept, and what not.

use super::*;
use parlour_protocol::Rng;

fn texts(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

fn typed(key: &str) -> Question {
    Question::new("?", Vec::new(), texts(&[key]))
}

fn with_task(task: Task) -> Question {
    let mut question = Question::new("How far, in km, at 9.8 m/s²?", Vec::new(), Vec::new());
    question.task = task;
    question
}

fn number(value: f64, tolerance: f64) -> Question {
    with_task(Task::Number { value, tolerance })
}

fn takes(question: &Question, parts: &[&str]) -> bool {
    mark(question, texts(parts)).right
}

#[test]
fn a_typed_answer_may_come_from_any_keyboard() {
    for (key, answer) in [
        ("0.5", "0,5"),
        ("0,5", ".50"),
        ("6", "6.0"),
        ("-3", "−3"),
        ("−3", "-3"),
        ("1,000", "1000"),
        ("1000000", "1 000 000"),
        ("2.5 kg", "2,5kg"),
        ("12", "١٢"),
        ("café", "cafe\u{301}"),
        ("cafe\u{301}", "CAFÉ"),
        ("كَتَبَ", "كتب"),
        ("كتب", "كَتَبَ"),
        ("مُحَمَّد", "محمّد"),
        ("שָׁלוֹם", "שלום"),
        ("İstanbul", "istanbul"),
        ("izmir", "İZMİR"),
        ("ırmak", "IRMAK"),
        ("Iceland", "iceland"),
        ("Straße", "STRASSE"),
        ("οδός", "ΟΔΌΣ"),
        ("H₂O", "h2o"),
        ("x²", "x^2"),
        ("2ˣ", "2^x"),
        ("2ˣ⁺¹", "2^x+1"),
        ("5 m²", "5 m2"),
        ("Ca²⁺", "Ca2+"),
        ("2ⁿᵈ", "2nd"),
        ("XIXe", "XIXᵉ"),
        ("молоко\u{301}", "молоко"),
        ("東京。", "東京"),
        ("«Нос»", "\"нос\""),
        ("It’s Łódź.", " it's  łódź"),
        ("abc", "ａｂｃ"),
        ("\u{64e}", "\u{64e}"),
    ] {
        assert!(takes(&typed(key), &[answer]), "{answer} for {key}");
    }
}

#[test]
fn another_spelling_or_number_is_wrong() {
    for (key, answer) in [
        ("café", "cafe"),
        ("cafe", "café"),
        ("Łódź", "Lodz"),
        ("мой", "мои"),
        ("ılık", "ilik"),
        ("Maße", "Masse"),
        ("كَتَبَ", "كُتِبَ"),
        ("10³", "103"),
        ("2ˣ", "2x"),
        ("(x+1)²", "(x+1)2"),
        ("к\u{301}е", "ке"),
        ("1½", "11/2"),
        ("0101", "101"),
        ("1,000", "1"),
        ("3.142", "3142"),
        ("1/2", "2/4"),
        ("5 kg", "5 g"),
        ("5 kg", "5"),
        ("-3", "3"),
        ("12345678901234567890", "12345678901234567891"),
        ("a*b", "a+b"),
        ("x", ""),
    ] {
        assert!(!takes(&typed(key), &[answer]), "{answer} for {key}");
    }
}

#[test]
fn what_a_program_prints_is_compared_as_text() {
    let mut question = typed("6.0");
    question.code = Some("print(12 / 2)".into());
    assert!(takes(&question, &["6.0"]) && !takes(&question, &["6"]));
}

/// Each row is a key, the answers that are right for it, and those that are not, with `|` between them.
#[track_caller]
fn check(prompt: &str, rows: &[(&str, &str, &str)]) {
    for (key, right, wrong) in rows {
        let mut question = typed(key);
        question.prompt = prompt.into();
        for answer in right.split('|').chain([*key]).filter(|it| !it.is_empty()) {
            assert!(takes(&question, &[answer]), "{answer} is right for {key}");
        }
        for answer in wrong.split('|') {
            assert!(!takes(&question, &[answer]), "{answer} is wrong for {key}");
        }
    }
}

#[test]
fn a_key_that_is_a_formula_is_typed_as_on_one_line() {
    check(
        "Work it out.",
        &[
            ("$x^2$", "x^2|x²|x^{2}|x**2", "x2|2x|x^3|x"),
            ("$5$", "5|5.0", "55|-5"),
            (r"\( x^2+1 \)", "x² + 1|$x^2+1$", "x2+1|x^(2+1)"),
            (r"$$\frac{1}{2}$$", r"1/2|½|1 / 2|\frac12", "12|2/1|2/4"),
            (r"$1\frac{1}{2}$", "1 1/2|1½", "11/2|1/2"),
            (r"$-\frac{3}{4}$", "-3/4|−¾", "3/4"),
            (r"$\frac{x+1}{2}$", "(x+1)/2", "x+1/2"),
            (r"$\frac{1}{2x}$", "1/(2x)", "1/2x|(1/2)x"),
            (r"$\frac{1}{2}x$", "(1/2)x|1/2 x|1/2*x", "1/(2x)"),
            (r"$\frac{2x}{3}$", "2x/3|(2x)/3", "2/3"),
            (r"$\frac{1}{x^2}$", "1/x²|1/(x^2)", "1/x2"),
            (r"$\frac{a}{b}^2$", "(a/b)^2", "a/b^2"),
            (r"$\frac{\sqrt{3}}{2}$", "√3/2|sqrt(3)/2", "√(3/2)|3/2"),
            (r"$\sqrt{x+1}$", "sqrt(x+1)", "√x+1"),
            ("$e^{2x}$", "e^(2x)|e²ˣ", "e^2x|e²x"),
            ("$x^{-1}$", "x^-1|x⁻¹", "x-1"),
            ("$2^{3}4$", "2^3 4", "2^34"),
            ("$(-2)^2$", "(-2)²", "-2^2"),
            (r"$2\pi r$", "2πr|2 pi r|2*pi*r", "2r"),
            (r"$3\times10^{8}$", "3 x 10^8|3·10⁸|3*10^8", "310^8"),
            (r"$\sin x$", "sin(x)|sin x", "cos x"),
            (r"$x \leq 2$", "x<=2|x ≤ 2", "x<2"),
            (r"$90^\circ$", "90°|90 degrees", "900"),
            (r"$\mathrm{H_2O}$", "H2O|H₂O", "HO2"),
            (r"$\{1,2\}$", "{1, 2}", "1,2|1.2"),
        ],
    );
}

#[test]
fn a_variable_is_no_unit_and_a_list_is_no_decimal() {
    check("Simplify x + x.", &[("2x", "", "2")]);
    check("Simplify m + m.", &[("2m", "", "2")]);
    check("Give it in terms of π.", &[("25π", "", "25")]);
    check("Was it BC or AD?", &[("44 AD", "", "44")]);
    check("Solve for x.", &[("5", "", "5x"), ("$2, 3$", "2,3", "2.3")]);
}

#[test]
fn delimiters_are_part_of_a_key_that_is_no_formula() {
    check("Write x squared in LaTeX.", &[("$x^2$", "", "x^2")]);
    check("?", &[("$Date$", "", "Date"), (r"\(a.b\)", "", "a.b")]);
}

#[test]
fn an_article_may_come_or_go_unless_it_could_matter() {
    check(
        "What is it called?",
        &[
            (
                "tadpole",
                "A tadpole|the tadpole.",
                "a frog|not a tadpole|a",
            ),
            ("the Nile", "Nile", "a Nile|the"),
            ("an owlet", "owlet", "a owlet"),
            ("vitamin A", "Vitamin a", "vitamin|A|a vitamin"),
            ("A", "a", "the A|an A|vitamin A"),
            ("A major", "", "major"),
            ("minor", "", "A minor"),
            ("A band", "", "band"),
            ("a few", "", "few"),
        ],
    );
    for prompt in ["Which article goes with owl?", "It is ___.", "Co to jest?"] {
        check(prompt, &[("an owl", "", "owl"), ("owl", "", "an owl")]);
    }
    let mut question = typed("Sun");
    question.prompt = "What lights the day?".into();
    question.feedback.push(Feedback::default());
    question.feedback[0].answer = "a sun".into();
    assert!(takes(&question, &["the Sun"]) && !takes(&question, &["a sun"]));
}

#[test]
fn a_unit_may_be_spelled_out_and_is_needless_where_the_prompt_names_it() {
    check(
        "?",
        &[
            ("0°", "0 degrees|0 deg", "0|0 °F|1 degree"),
            ("100 °C", "100 degrees Celsius|100°C", "100 °F|100"),
            ("50%", "50 percent|50 per cent", "5 percent|50°"),
            ("5 km", "5 kilometres", "5 metres|5 miles"),
            ("1004", "$1,004|1004 dollars", "$1,040|1004 km|$1.004"),
            ("$1,004", "1004|1,004|$1004", "1.004|€1004"),
            ("$1", "", "1"),
        ],
    );
    check(
        "How many kilometres is it?",
        &[("12", "12 km", "12 m|13 km"), ("12 km", "12", "12 m")],
    );
    check(
        "How many metres are in a kilometre?",
        &[("1000", "1000 m", "1000 km|1000 kilometre")],
    );
    check("What is $2 and $3?", &[("5", "$5", "€5"), ("$5", "5", "6")]);
}

#[test]
fn what_is_no_number_is_sent_back_whatever_its_value() {
    let mut question = number(1047.0, 50.0);
    question.prompt = "About how many kilometres long is it?".into();
    assert!(takes(&question, &["1050 km"]) && !takes(&question, &["1050 m"]));
    for (text, is_sent_back) in [
        ("1o50", true),
        ("1050 m", true),
        ("-", true),
        ("7 km", false),
        ("", false),
    ] {
        assert_eq!(needs_retyping(&question, 0, text), is_sent_back, "{text}");
    }
    assert!(needs_retyping(&typed("1050"), 0, "1o50"));
    assert!(!needs_retyping(&typed("1050"), 0, "many") && !needs_retyping(&typed("2nd"), 0, "3rd"));
}

#[test]
fn capitals_and_wildcards_count_where_the_pack_says_so() {
    let mut salt = typed("NaCl");
    salt.match_case = true;
    assert!(takes(&salt, &["NaCl"]) && !takes(&salt, &["nacl"]) && !takes(&salt, &["NACL"]));
    let mut fire = typed("*fuel*oxygén");
    fire.wildcards = true;
    assert!(takes(&fire, &["Both FUEL and oxyge\u{301}n"]) && !takes(&fire, &["fuel"]));
}

#[test]
fn a_number_is_right_up_to_the_very_edge_of_its_tolerance() {
    for (value, tolerance, right, wrong) in [
        (9.8, 0.01, ["9.81", "9,79"], ["9.8101", "9.7899"]),
        (0.1 + 0.2, 0.0, ["0.3", "3/10"], ["0.30001", "-0.3"]),
        (-1.5, 0.0, ["−1 1/2", "-1½"], ["1.5", "-11/2"]),
        (1250.0, 0.0, ["1,250", "1.250,0"], ["1.25", "12,50"]),
        (6e23, 1e22, ["6.1e23", "5,9 × 10²³"], ["6.2e23", "6"]),
        (1e-19, 0.0, ["10^-19", "1E−19"], ["0", "2e-19"]),
        (5.0, 0.0, ["5 km", "5km"], ["5 m", "5 or 6"]),
        (40.0, 0.0, ["40%", "$40."], ["forty", "inf"]),
        (0.0, 0.5, ["-0", "+.5"], ["0/0", "."]),
    ] {
        let question = number(value, tolerance);
        for answer in right {
            assert!(takes(&question, &[answer]), "{answer} for {value}");
        }
        for answer in wrong {
            assert!(!takes(&question, &[answer]), "{answer} for {value}");
        }
    }
}

#[test]
fn a_unit_may_be_the_one_that_is_asked_for_and_not_the_one_that_is_given() {
    for prompt in ["Write 5 km in m.", "5km = ___ m"] {
        let mut question = number(5000.0, 0.0);
        question.prompt = prompt.into();
        assert!(takes(&question, &["5000 m"]) && !takes(&question, &["5000 km"]));
    }
}

#[test]
fn a_remark_on_a_word_is_not_shown_for_another_gap() {
    let gaps = ["source", "mouth"].map(|word| Gap::new(texts(&[word])));
    let mut question = with_task(Task::Gaps { gaps: gaps.into() });
    let mut praise = Feedback::default();
    praise.answer = "source".into();
    question.feedback.push(praise);
    let count = |given| remarks(&question, &mark(&question, texts(given))).len();
    assert_eq!(count(&["Source", "bank"]), 1);
    assert_eq!(count(&["mouth", "source"]), 0);
}

#[test]
fn either_choice_will_do_unless_all_are_wanted() {
    let mut question = Question::new("?", texts(&["a", "b", "c"]), texts(&["a", "c"]));
    assert!(takes(&question, &["c"]) && !takes(&question, &["b"]) && !takes(&question, &[]));
    question.task = Task::Several;
    assert!(takes(&question, &["c", "a"]));
    assert!(!takes(&question, &["a"]) && !takes(&question, &["a", "b", "c"]));
}

#[test]
fn pairs_and_items_must_all_be_in_their_places() {
    let pairs = [("cat", "mammal"), ("eel", "fish"), ("bat", "mammal")];
    let question = with_task(Task::Match {
        pairs: pairs
            .map(|(left, right)| (left.into(), right.into()))
            .into(),
        spare: texts(&["bird"]),
    });
    assert!(takes(&question, &["mammal", "fish", "mammal"]));
    assert!(!takes(&question, &["mammal", "fish", "bird"]));
    assert!(!takes(&question, &["mammal", "fish"]));
    let items = texts(&["a", "b", "a"]);
    let question = with_task(Task::Order { items });
    assert!(takes(&question, &["a", "b", "a"]) && !takes(&question, &["a", "a", "b"]));
}

#[test]
fn each_gap_is_marked_as_its_own_kind() {
    let mut near = Gap::new(texts(&["2", "-2"]));
    near.tolerance = Some(0.1);
    let mut offered = Gap::new(texts(&["Polish"]));
    offered.choices = texts(&["polish", "Polish"]);
    let gaps = vec![Gap::new(texts(&["żuk", "beetle"])), near, offered];
    let question = with_task(Task::Gaps { gaps });
    assert!(takes(&question, &["ŻUK", "−2,1", "Polish"]));
    for wrong in [
        ["zuk", "2", "Polish"],
        ["żuk", "2.2", "Polish"],
        ["żuk", "2", "polish"],
    ] {
        assert!(!takes(&question, &wrong), "{wrong:?}");
    }
}

#[test]
fn a_remark_is_only_for_its_own_answer() {
    let remarks_on = |mut question: Question, answers: &[&str], given: &[&str]| {
        for answer in answers {
            let mut remark = Feedback::default();
            remark.answer = answer.to_string();
            question.feedback.push(remark);
        }
        let found = remarks(&question, &mark(&question, texts(given)));
        Vec::from_iter(found.iter().map(|remark| remark.answer.clone()))
    };
    let mut choice = Question::new("?", texts(&["a", "A", "c"]), texts(&["a"]));
    assert_eq!(remarks_on(choice.clone(), &["a", "A"], &["A"]), ["A"]);
    assert!(remarks_on(choice.clone(), &["a", "A"], &["c"]).is_empty());
    choice.task = Task::Several;
    assert_eq!(
        remarks_on(choice, &["a", "A", "c"], &["a", "c"]),
        ["a", "c"]
    );

    let answers = ["Warsaw", "Kraków", "*"];
    assert_eq!(
        remarks_on(typed("Warsaw"), &answers, &["kraków"]),
        ["Kraków"]
    );
    assert_eq!(remarks_on(typed("Warsaw"), &answers, &["Gdańsk"]), ["*"]);
    assert!(remarks_on(typed("Warsaw"), &["*"], &["warsaw"]).is_empty());
    assert_eq!(remarks_on(number(3.0, 0.5), &["7", "3"], &["3,2"]), ["3"]);
    assert_eq!(remarks_on(number(3.0, 0.5), &["3", "7"], &["7.0"]), ["7"]);
}

#[test]
fn whatever_is_typed_is_right_for_itself() {
    let pieces: Vec<&str> = "1|0|000|.|,| |-|−|e|/|10^|²|½|ż|İ|ß|*|%|km|\u{301}|ك|\u{64e}|'"
        .split('|')
        .collect();
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let count = 1 + rng.below(7);
        let text: String = (0..count)
            .map(|_| pieces[rng.below(pieces.len())])
            .collect();
        assert!(takes(&typed(&text), &[&text]), "{text:?}");
        assert!(
            !takes(&typed(&format!("$x^{{{text}}}$")), &[&format!("y({text})")]),
            "{text:?}"
        );
        assert!(!takes(&number(77.7, 0.01), &[&text]), "{text:?}");
    }
}
