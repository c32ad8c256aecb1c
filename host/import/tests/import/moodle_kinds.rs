//! Each kind of question, and its settings, in GIFT and Moodle XML.

use crate::fuzz::{check, mutate, rounds};
use crate::{asked, pack, skipped};
use base64::Engine;
use parlour_import::Cause;
use parlour_import::quiz::{self, Illustration, Options, Pack};
use parlour_protocol::quiz::{Gap, Task};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

/// A GIFT file whose questions these are.
fn gift(questions: &[&str]) -> Pack {
    pack(&format!("$CATEGORY: a\n\n{}", questions.join("\n\n")))
}

fn xml_file(kind: &str, prompt: &str, rest: &str) -> String {
    format!(
        "<quiz><question type='{kind}'><questiontext format='html'><text><![CDATA[{prompt}]]>\
         </text></questiontext>{rest}</question></quiz>"
    )
}

fn xml(kind: &str, prompt: &str, rest: &str) -> Pack {
    pack(&xml_file(kind, prompt, rest))
}

fn answers(answers: &[(i32, &str)]) -> String {
    let answer = |(credit, text): &(i32, &str)| {
        format!("<answer fraction='{credit}'><text><![CDATA[{text}]]></text></answer>")
    };
    answers.iter().map(answer).collect()
}

fn remarks(pack: &Pack, at: usize) -> Vec<String> {
    let remarks = pack.questions[at].question.feedback.iter();
    remarks
        .map(|remark| format!("{}: {}", remark.answer, remark.text))
        .collect()
}

fn gaps(pack: &Pack) -> &[Gap] {
    match &pack.questions[0].question.task {
        Task::Gaps { gaps } => gaps,
        other => panic!("{other:?}"),
    }
}

#[test]
fn weights_that_share_the_credit_ask_for_all() {
    let pack = gift(&[
        "A? {~%50%a ~%-50%b ~%50%c}",
        "B? {=%50%a =%50%b ~c}",
        "C? {=a =b ~c}",
        "D? {=a ~%50%b ~%50%c}",
        "E? {\n  ~%50%x = 1\n  ~%50%x = 2\n  ~x = 3\n}",
    ]);
    assert_eq!(
        asked(&pack),
        [
            "A? [a|b|c] a&c",
            "B? [a|b|c] a&b",
            "C? [a|b|c] a|b",
            "D? [a|b|c] a",
            "E? [x = 1|x = 2|x = 3] x = 1&x = 2",
        ]
    );
    let halves = answers(&[(50, "a"), (50, "b"), (0, "c"), (0, " ")]);
    assert_eq!(asked(&xml("multichoice", "Q", &halves)), ["Q [a|b|c] a&b"]);
    let single = xml(
        "multichoice",
        "Q",
        &format!("<single>true</single>{halves}"),
    );
    assert_eq!(skipped(&single), [(1, Cause::NoKey)]);
}

#[test]
fn a_number_has_the_tolerance_of_its_full_credit() {
    let pack = gift(&[
        "A? {#-2,5:0.1}",
        "B? {#0.1..0.3}",
        "C? {#=1900:0 =%50%1900:5 ~#No.}",
        "D? {#=10:1 =12:1}",
        "E? {#=3 =-3}",
        "F? {#=3:1 =-3}",
    ]);
    assert_eq!(
        asked(&pack),
        [
            "A? [] -2.5±0.1",
            "B? [] 0.2±0.1",
            "C? [] 1900±0",
            "D? [] 11±2",
            "E? ___ [] {-3|3}"
        ]
    );
    assert_eq!(remarks(&pack, 2), ["*: No."]);
    assert_eq!(skipped(&pack), [(13, Cause::KeysDisagree)]);
}

#[test]
fn a_numbers_unit_is_told_to_the_player() {
    let key = "<answer fraction='100'><text>1.5</text><tolerance>0.1</tolerance></answer><units>\
               <unit><multiplier>1</multiplier><unit_name>km</unit_name></unit></units>";
    assert_eq!(
        asked(&xml("numerical", "How far?", key)),
        ["How far? (km) [] 1.5±0.1"]
    );
    assert_eq!(
        asked(&xml("numerical", "In km?", key)),
        ["In km? [] 1.5±0.1"]
    );
}

#[test]
fn a_partner_with_nothing_on_its_left_is_a_spare() {
    let pair = |left, right| {
        format!(
            "<subquestion><text>{left}</text><answer><text>{right}</text></answer></subquestion>"
        )
    };
    let pairs = pair("x = 1", "odd") + &pair("x = 2", "even") + &pair("<p><br/></p>", "both");
    for pack in [
        xml("matching", "Q", &pairs),
        gift(&["Q {\n=x = 1 -> odd\n=x = 2 -> even\n= -> both\n}"]),
    ] {
        assert_eq!(asked(&pack), ["Q [] x = 1=odd|x = 2=even"]);
        let task = &pack.questions[0].question.task;
        assert!(matches!(task, Task::Match { spare, .. } if spare == &["both"]));
    }
}

fn statements() -> String {
    let part = |name, inner, number, text| {
        format!("<{name} number='{number}'><{inner}><text>{text}</text></{inner}></{name}>")
    };
    let weight = |row, column, value| {
        format!("<weight rownumber='{row}' columnnumber='{column}'><value>{value}</value></weight>")
    };
    let parts = [
        part("row", "optiontext", 1, "Ice is hot"),
        part("row", "optiontext", 2, "Ice is cold"),
        part("column", "responsetext", 1, "Yes"),
        part("column", "responsetext", 2, "No"),
        weight(1, 1, "0.0"),
        weight(1, 2, "1.0"),
        weight(2, 1, "1.0"),
    ];
    parts.concat()
}

#[test]
fn statements_that_are_each_true_or_false_are_matched_to_those_words() {
    let pack = xml("kprime", "Q", &statements());
    assert_eq!(asked(&pack), ["Q [] Ice is hot=No|Ice is cold=Yes"]);
}

#[test]
fn items_are_ordered_as_the_file_lists_them() {
    let items = answers(&[(1, "Seed"), (1, "Shoot"), (1, "Tree")]);
    for pack in [
        xml("ordering", "Q", &items),
        gift(&["Q {>3 ALL VERTICAL\nSeed\nShoot\nTree\n}"]),
    ] {
        assert_eq!(asked(&pack), ["Q [] Seed<Shoot<Tree"]);
    }
}

const CLOZE: &str =
    "<p>{a} {1:SAC:=C\\##Yes.~%50%C~%100%it&#39;s}, {:MCS:x~=y} and {2:NM:=3,5:0.5}</p>";

#[test]
fn embedded_answers_become_gaps() {
    let pack = xml("cloze", CLOZE, "");
    assert_eq!(asked(&pack), ["{a} ___, ___ and ___ [] {C#|it's}{y}{3.5}"]);
    assert_eq!(gaps(&pack)[1].choices, ["x", "y"]);
    assert_eq!(gaps(&pack)[2].tolerance, Some(0.5));
    assert_eq!(remarks(&pack, 0), ["C#: Yes."]);
    assert!(pack.questions[0].question.match_case);
    assert_eq!(
        asked(&gift(&["A {1:MC:~x~=y} b.", "A {=x} b {~y =z}."])),
        ["A ___ b. [] {y}", "A ___ b ___. [] {x}{z}"]
    );
}

#[test]
fn a_lone_embedded_list_that_no_gap_can_show_is_asked_as_choices() {
    assert_eq!(
        asked(&xml("cloze", "Q {1:MR:=a~b~=c}", "")),
        ["Q [a|b|c] a&c"]
    );
    assert_eq!(
        asked(&xml("cloze", "Q {1:MCV:=\\(a\\)~\\(b\\)}", "")),
        ["Q [$a$|$b$] $a$"]
    );
    let unknown = xml("cloze", "Q {1:REGEXP:=a+}", "");
    assert!(unknown.skipped[0].reason().contains("“REGEXP”"));
}

const WORDS: &str = "<dragbox><text>red</text><group>1</group></dragbox>\
                     <dragbox><text>cat</text><group>2</group></dragbox>\
                     <dragbox><text>blue</text><group>1</group></dragbox>";

#[test]
fn a_missing_word_is_chosen_from_its_own_group() {
    let pack = xml("ddwtos", "A [[3]] [[2]], ____ [[x]].", WORDS);
    assert_eq!(asked(&pack), ["A ___ ___, __ [[x]]. [] {blue}{cat}"]);
    assert_eq!(gaps(&pack)[0].choices, ["red", "blue"]);
    assert_eq!(
        skipped(&xml("ddwtos", "[[4]]", WORDS)),
        [(1, Cause::BadKey)]
    );
}

#[test]
fn an_answers_feedback_is_for_that_answer_alone() {
    let pack = gift(&[
        "A? {=a#Good. ~b#Bad. ~c}",
        "B. {F#It is not.#Quite.}",
        "C? {=a =%0%b#Near.}",
    ]);
    assert_eq!(remarks(&pack, 0), ["a: Good.", "b: Bad."]);
    assert_eq!(remarks(&pack, 1), ["True: It is not.", "False: Quite."]);
    assert_eq!(remarks(&pack, 2), ["b: Near."]);
    assert!(
        pack.questions
            .iter()
            .all(|entry| entry.question.explanation.is_none())
    );
    let key = "<correctfeedback><text>Your answer is correct.</text></correctfeedback>\
               <answer fraction='100'><text>a</text></answer>\
               <answer fraction='0'><text>b</text><feedback><text>Bad.</text></feedback></answer>";
    assert_eq!(remarks(&xml("multichoice", "Q", key), 0), ["b: Bad."]);
}

#[test]
fn choices_keep_their_order_and_labels_where_the_file_needs_it() {
    let read = |settings: &str, last| {
        let key = answers(&[(100, "x"), (0, "y"), (0, last)]);
        let question = xml("multichoice", "Q", &(key + settings))
            .questions
            .remove(0)
            .question;
        (question.keep_order, question.labels.join(" "))
    };
    assert_eq!(
        read("<shuffleanswers>0</shuffleanswers>", "z"),
        (true, "".into())
    );
    assert_eq!(
        read("<shuffleanswers>true</shuffleanswers>", "z"),
        (false, "".into())
    );
    let digits = "<answernumbering>123</answernumbering>";
    assert_eq!(read(digits, "1 and 2"), (true, "1 2 3".into()));
    let pack = gift(&["Q {~x ~y =a) i b)}", "Q {~A. x =B. y}"]);
    assert_eq!(pack.questions[0].question.labels, ["a", "b", "c"]);
    assert!(pack.questions[1].question.keep_order);
}

#[test]
fn each_choice_has_its_own_picture_though_they_share_a_name() {
    let files = [image::ImageFormat::Png, image::ImageFormat::Gif].map(crate::pictures::flag);
    let choice = |credit, bytes: &[u8]| {
        format!(
            "<answer fraction='{credit}'><text><img src='@@PLUGINFILE@@/a.png' alt='A flag'/></text>\
             <file name='a.png'>{}</file></answer>",
            base64::engine::general_purpose::STANDARD.encode(bytes)
        )
    };
    let pack = xml(
        "multichoice",
        "Q",
        &(choice(0, &files[0]) + &choice(100, &files[1])),
    );
    assert_eq!(asked(&pack), ["Q [(1)|(2)] (2)"]);
    assert_eq!(pack.questions[0].question.figures[1].description, "A flag");
    assert_eq!(
        pack.questions[0].figures,
        files.map(|bytes| Illustration::Bytes(bytes.into()))
    );
    let lost = xml(
        "multichoice",
        "Q",
        &answers(&[(100, "<img src='b.png'>"), (0, "x")]),
    );
    assert_eq!(skipped(&lost), [(1, Cause::Missing)]);
}

#[test]
fn choices_that_differ_only_in_markup_are_not_made_alike() {
    let key = answers(&[(100, "<b>x</b>"), (0, "<i>x</i>")]);
    assert_eq!(
        skipped(&xml("multichoice", "Q", &key)),
        [(1, Cause::Repeated)]
    );
    assert_eq!(
        asked(&gift(&["Bold? {=<b>x</b> ~<i>x</i>}"])),
        ["Bold? [<b>x</b>|<i>x</i>] <b>x</b>"]
    );
    let key = answers(&[(100, "<u>re</u>cord"), (0, "re<u>cord</u>")]);
    assert_eq!(
        asked(&xml("multichoice", "Stress the underlined part.", &key)),
        ["Stress the underlined part. [_re_cord|re_cord_] _re_cord"]
    );
}

#[test]
fn one_language_is_kept_and_it_is_the_nearest_to_the_players() {
    let blocks = "{mlang de}Eins{mlang}{mlang en}One{mlang}{mlang pl,sk}Jeden{mlang}?";
    let spans = "<span lang='de' class='multilang'><span>Eins</span></span> \
                 <span class='multilang' lang='en_us'>One</span><span lang='sk' class='multilang'>Jeden</span>?";
    let key = answers(&[(100, "{mlang de}a{mlang}{mlang fr}b{mlang}")]);
    for file in [
        xml_file("shortanswer", blocks, &key),
        xml_file("shortanswer", spans, &key),
        format!("{blocks} {{=a}}"),
    ] {
        for (language, prompt) in [("sk", "Jeden"), ("de-AT", "Eins"), ("mk", "One")] {
            let options = Options {
                language: Some(language),
                ..Options::default()
            };
            let pack = quiz::parse_with(file.as_bytes(), options).unwrap();
            assert_eq!(
                asked(&pack)[0].replace(" ?", "?"),
                format!("{prompt}? [] a"),
                "{file}"
            );
        }
    }
}

#[test]
fn capitals_count_only_where_the_file_says_so() {
    let accepts = |flag| {
        let key = format!("<usecase>{flag}</usecase>{}", answers(&[(100, "Co")]));
        xml("shortanswer", "Q", &key).questions[0]
            .question
            .accepts("CO")
    };
    assert!(accepts(0) && !accepts(1));
}

#[test]
fn gift_keeps_the_lines_of_verse_and_code() {
    let pack = gift(&[
        "Read.\\nthen\\nsay. {T}",
        "Output?\nfor a in b:\n    print(a)\n{=1}",
        "::1::What does this give?\n\nint f() {\n  return 1;\n}\n{\n=int g() { }\n~2\n}",
    ]);
    assert_eq!(
        asked(&pack),
        [
            "Read.\nthen\nsay. [True|False] True",
            "Output?\nfor a in b:\n    print(a) [] 1",
            "What does this give?\nint f() {\n  return 1;\n} [int g() { }|2] int g() { }",
        ]
    );
}

#[test]
fn gift_forgives_signs_that_were_plainly_meant_as_they_stand() {
    let pack = gift(&[
        r"Is \(\frac{1}{2} \neq 1\)? {=\(x=1\) ~$\sqrt{2}$}",
        "[html]Q {=<span class=\"a\">b</span> ~c}",
        "Size of {1, 2}? {~x = 1 =x = 2}",
        "Cost? {=$5 ~$6}",
        "Where? {Rome}\nWhy? {}\nWhen? {=Now}",
        "void f() { g(); }",
    ]);
    assert_eq!(
        asked(&pack),
        [
            r"Is $\frac{1}{2} \neq 1$? [$x=1$|$\sqrt{2}$] $x=1$",
            "Q [b|c] b",
            "Size of {1, 2}? [x = 1|x = 2] x = 2",
            "Cost? [$5|$6] $5",
            "Where? [] Rome",
            "When? [] Now",
        ]
    );
    assert_eq!(skipped(&pack), [(12, Cause::Essay), (15, Cause::Braces)]);
}

#[test]
fn a_gift_description_stays_apart_from_the_next_question() {
    let pack = gift(&["::Note::Use a pencil.", "Two is even. {T}"]);
    assert_eq!(asked(&pack), ["Two is even. [True|False] True"]);
    assert_eq!(skipped(&pack), [(3, Cause::Description)]);
}

#[test]
fn no_kind_makes_its_reader_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(22);
    let pair = |text| {
        format!(
            "<subquestion><text>{text}</text><answer><text>{text}</text></answer></subquestion>"
        )
    };
    let unit = "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>";
    for good in [
        "::a::A {b} \\(c{}\\) {~%50%é#d ~%50%<i a=\"b\">e</i>####f}\n\nB {#=1..2 =5:0.5}".into(),
        "A {=a -> b =c -> d}\n\nB {>2\na\nb}\n\n{mlang en}C{mlang} {=a} {~b =c}\n\nD {T#a#b}"
            .into(),
        format!("A {{=a}}\n\n{CLOZE}"),
        xml_file("cloze", CLOZE, ""),
        xml_file("ddwtos", "[[1]] and [[2]]", WORDS),
        xml_file("matching", "Q", &["a", "é"].map(pair).concat()),
        xml_file(
            "numerical",
            "Q",
            &(answers(&[(100, "1,5"), (100, "2")]) + unit),
        ),
        xml_file("ordering", "Q", &answers(&[(1, "a"), (2, "é")])),
        xml_file("truefalse", "Q", &answers(&[(0, "true"), (100, "false")])),
        xml_file("multichoice", "Q", &answers(&[(50, "<u>a</u>"), (50, "é")])),
        xml_file("kprime", "Q", &statements()),
    ] {
        let mutated = |_| check(&mutate(&mut rng, String::as_bytes(&good)));
        assert!((0..rounds(400)).map(mutated).sum::<usize>() > 0, "{good}");
    }
}

#[test]
fn a_name_stands_in_for_a_missing_text_only_if_it_asks_something() {
    let pack = gift(&[
        "::Which bird hoots?:: {=owl ~hen}",
        "::Unit 2, no. 7:: {=owl ~hen}",
    ]);
    assert_eq!(asked(&pack), ["Which bird hoots? [owl|hen] owl"]);
    assert_eq!(skipped(&pack), [(5, Cause::NoPrompt)]);
    let rest = "<name><text>Which bird hoots?</text></name>".to_owned() + &answers(&[(100, "owl")]);
    assert_eq!(
        asked(&xml("shortanswer", "", &rest)),
        ["Which bird hoots? [] owl"]
    );
}

#[test]
fn hints_and_pictures_that_are_not_shown_are_reported() {
    let with = |extra: &str| xml("shortanswer", "Q", &(answers(&[(100, "owl")]) + extra));
    assert_eq!(
        with("<hint><text>It hoots.</text></hint>").reading.unused,
        ["“hint”"]
    );
    for extra in [
        "<generalfeedback><text><img src='@@PLUGINFILE@@/a.png'/></text></generalfeedback>",
        "<image>a.png</image>",
    ] {
        let warning = &with(extra).warnings[0];
        assert_eq!((warning.cause, &*warning.detail), (Cause::Media, "a.png"));
    }
}

#[test]
fn a_titled_text_keeps_the_embedded_answers_of_all_its_lines() {
    let pack =
        gift(&["::1::Owls {1:SA:=hoot}.\nBy day:\nhens {1:MC:moo~=cluck}.\nBees sting. {T}"]);
    assert_eq!(
        asked(&pack),
        [
            "Owls ___.\nBy day:\nhens ___. [] {hoot}{cluck}",
            "Bees sting. [True|False] True"
        ]
    );
}

#[test]
fn a_remark_on_a_pair_is_no_part_of_it_but_a_sharp_sign_is() {
    let pack = gift(&[
        "A {=owl -> hoot#well done =hen -> cluck # just so}",
        "B {=owl -> hoot#Good. =hen -> cluck}",
        "C {=.cs -> C# source =.fs -> F# source}",
        "D {=white -> #fff =sharp -> F#m}",
    ]);
    assert_eq!(
        asked(&pack),
        [
            "A [] owl=hoot|hen=cluck",
            "B [] owl=hoot|hen=cluck",
            "C [] .cs=C# source|.fs=F# source",
            "D [] white=#fff|sharp=F#m",
        ]
    );
    let lost: Vec<_> = pack.warnings.iter().map(|it| &it.detail).collect();
    assert_eq!(lost, ["well done", "Good."]);
}

#[test]
fn a_stray_tag_costs_only_its_question_and_is_named_with_its_line() {
    let question = |prompt: &str| {
        format!(
            "<question type='shortanswer'>\n<questiontext><text>{prompt}\n</text></questiontext>\n{}</question>\n",
            answers(&[(100, "x")])
        )
    };
    let file = |middle: &str| {
        pack(&format!(
            "<quiz>\n{}{middle}<!-- {} -->{}</quiz>",
            question("One?"),
            question("Hidden?"),
            question("Two?")
        ))
    };
    for (prompt, reason) in [
        ("A <b>word?", "<b> has no </b> after it"),
        ("A word</p>?", "</p> has no <p> before it"),
    ] {
        let read = file(&question(prompt));
        assert_eq!(asked(&read), ["One? [] x", "Two? [] x"]);
        assert_eq!(skipped(&read), [(7, Cause::Syntax)]);
        assert_eq!(read.skipped[0].detail, reason);
        assert_eq!(read.questions[1].line, 14);
    }
    for between in ["</question>\n", "<div>\n"] {
        let read = file(between);
        assert_eq!((read.questions.len(), read.skipped.len()), (2, 0));
        assert_eq!(read.warnings[0].line, Some(6));
    }
}

#[test]
fn overall_feedback_that_is_not_shown_is_named() {
    let unused = |kind, remark: &str| {
        let rest = answers(&[(100, "a"), (0, "b")])
            + &format!("<correctfeedback><text>{remark}</text></correctfeedback>");
        xml(kind, "Q", &rest).reading.unused
    };
    let long = "Yes, and the second letter of the alphabet follows it.";
    assert_eq!(unused("multichoice", "Bravo!"), ["“correctfeedback”"]);
    assert_eq!(unused("multichoiceset", long), ["“correctfeedback”"]);
    assert!(unused("multichoice", long).is_empty());
    assert!(unused("multichoice", "").is_empty());
}
