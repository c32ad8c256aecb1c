//! QTI 1.2, 2 and 3.

use crate::fuzz::{check, mutate, rounds};
use crate::{asked, pack, pictures, skipped, zip};
use parlour_import::Cause;
use parlour_import::quiz::{self, Illustration, Pack};
use parlour_protocol::quiz::{Question, Task};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

fn material(html: &str) -> String {
    format!("<material><mattext texttype='text/html'><![CDATA[{html}]]></mattext></material>")
}

/// A response whose labels' ids are their texts. `caption` is its own text.
fn labels(attributes: &str, caption: &str, texts: &[&str]) -> String {
    let label = |text: &&str| {
        format!(
            "<response_label ident='{text}'>{}</response_label>",
            material(text)
        )
    };
    let labels: String = texts.iter().map(label).collect();
    let caption = material(caption);
    format!(
        "<response_lid {attributes}>{caption}<render_choice>{labels}</render_choice></response_lid>"
    )
}

fn equal(response: &str, value: &str) -> String {
    format!("<varequal respident='{response}'>{value}</varequal>")
}

fn rule(tests: &str, outcome: &str) -> String {
    format!("<respcondition><conditionvar>{tests}</conditionvar>{outcome}</respcondition>")
}

fn earns(tests: &str, points: i32) -> String {
    rule(tests, &format!("<setvar action='Add'>{points}</setvar>"))
}

fn item(kind: &str, prompt: &str, responses: &str, rules: &[String]) -> String {
    format!(
        "<item><itemmetadata><qtimetadata><qtimetadatafield><fieldlabel>question_type</fieldlabel>\
         <fieldentry>{kind}</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>\
         <presentation>{}{responses}</presentation><resprocessing>{}</resprocessing></item>\n",
        material(prompt),
        rules.concat()
    )
}

fn bank(items: &[String]) -> String {
    format!(
        "<questestinterop><assessment title='Birds'><section>\n{}</section></assessment></questestinterop>",
        items.concat()
    )
}

fn first_version(items: &[String]) -> Pack {
    pack(&bank(items))
}

fn flies(prompt: &str) -> String {
    let choices = labels("ident='r'", "", &["emu", "lark"]);
    item("", prompt, &choices, &[earns(&equal("r", "lark"), 100)])
}

const BOX: &str =
    "<response_str ident='r'><render_fib><response_label ident='a'/></render_fib></response_str>";

fn remarks(question: &Question) -> Vec<String> {
    let remarks = question.feedback.iter();
    remarks
        .map(|it| format!("{}: {}", it.answer, it.text))
        .collect()
}

#[test]
fn only_the_choice_that_earns_the_most_is_right() {
    let birds = labels("ident='r'", "", &["emu", "hen", "lark"]);
    let points = [
        earns(&equal("r", "emu"), -1),
        earns(&equal("r", "hen"), 1),
        earns(&equal("r", "lark"), 2),
    ];
    let verdicts = labels("ident='r'", "", &["Falsch", "Wahr"]);
    let signs = labels("ident='r'", "", &["+", "-"]);
    let pack = first_version(&[
        item("", "Flies best?", &birds, &points),
        item(
            "true_false_question",
            "Emus fly.",
            &verdicts,
            &[earns(&equal("r", "Falsch"), 1)],
        ),
        item("", "Adds?", &signs, &[earns(&equal("r", "+"), 1)]),
        item("", "Nicest?", &birds, &[]),
        item("", "Tallest?", &birds, &[earns(&equal("r", "moa"), 1)]),
    ]);
    assert_eq!(
        asked(&pack),
        [
            "Flies best? [emu|hen|lark] lark",
            "Emus fly. [True|False] False",
            "Adds? [+|-] +"
        ]
    );
    assert_eq!(skipped(&pack), [(5, Cause::NoKey), (6, Cause::BadKey)]);
    assert_eq!(pack.title.unwrap().get("en"), "Birds");
}

#[test]
fn several_right_choices_are_found_however_they_are_scored() {
    let birds = labels(
        "ident='r' rcardinality='Multiple'",
        "",
        &["emu", "hen", "lark"],
    );
    let [emu, hen, lark] = ["emu", "hen", "lark"].map(|bird| equal("r", bird));
    let counted = |tests: &str, name| {
        rule(
            tests,
            &format!("<setvar varname='{name}' action='Add'>1</setvar>"),
        )
    };
    for rules in [
        vec![earns(
            &format!("<and><not>{emu}</not>{hen}{lark}</and>"),
            100,
        )],
        vec![
            earns(&emu, 1),
            earns(&format!("<not>{emu}</not>"), 2),
            earns(&hen, 1),
            earns(&lark, 3),
        ],
        vec![
            counted(&emu, "D2L_Incorrect"),
            counted(&hen, "D2L_Correct"),
            counted(&lark, "D2L_Correct"),
        ],
    ] {
        let pack = first_version(&[item("", "Small?", &birds, &rules)]);
        assert_eq!(
            asked(&pack),
            ["Small? [emu|hen|lark] hen&lark"],
            "{rules:?}"
        );
    }
}

#[test]
fn a_box_takes_its_texts_or_a_range_of_numbers() {
    let range = "<vargte respident='r'>3.13</vargte><varlte respident='r'>3.15</varlte>";
    let pack = first_version(&[
        item(
            "",
            "A young swan?",
            BOX,
            &[
                earns(&(equal("r", "cygnet") + &equal("r", "a cygnet")), 100),
                earns(&equal("r", "chick"), 50),
            ],
        ),
        item(
            "",
            "Pi?",
            BOX,
            &[earns(
                &format!("<or>{}<and>{range}</and></or>", equal("r", "3.14")),
                100,
            )],
        ),
        item(
            "",
            "Large?",
            BOX,
            &[earns("<vargt respident='r'>9</vargt>", 100)],
        ),
        item("essay_question", "Discuss.", BOX, &[]),
        item(
            "calculated_question",
            "[x] + 1?",
            BOX,
            &[earns("<other/>", 100)],
        ),
        item("text_only_question", "Part two", "", &[]),
    ]);
    assert_eq!(
        asked(&pack),
        ["A young swan? [] cygnet|a cygnet", "Pi? [] 3.14±0.01"]
    );
    assert_eq!(
        skipped(&pack),
        [
            (4, Cause::Kind),
            (5, Cause::Essay),
            (6, Cause::Kind),
            (7, Cause::Description)
        ]
    );
}

#[test]
fn canvas_names_its_gaps_in_the_text() {
    let responses = labels("ident='response_b'", "b", &["grey", "gray"])
        + &labels("ident='response_a'", "a", &["heron", "egret"]);
    let rules = [
        earns(&equal("response_b", "grey"), 50),
        earns(&equal("response_a", "heron"), 50),
    ];
    let pack = first_version(&[
        item(
            "fill_in_multiple_blanks_question",
            "The [a] is [b] [sic].",
            &responses,
            &rules,
        ),
        item(
            "multiple_dropdowns_question",
            "The [a] is [b].",
            &responses,
            &rules,
        ),
    ]);
    assert_eq!(
        asked(&pack),
        [
            "The ___ is ___ [sic]. [] {heron|egret}{grey|gray}",
            "The ___ is ___. [] {heron}{grey}"
        ]
    );
}

#[test]
fn ilias_puts_its_gaps_between_the_texts() {
    let menu = "<response_str ident='gap_0'><render_choice>\
        <response_label ident='0'><material><mattext>1</mattext></material></response_label>\
        <response_label ident='1'><material><mattext>2</mattext></material></response_label>\
        </render_choice></response_str>";
    let number = "<response_num ident='gap_1'><render_fib fibtype='Decimal' minnumber='20' maxnumber='22'/></response_num>";
    let responses = [menu, &material(" egg takes "), number, &material(" days.")].concat();
    let rules = [
        earns(&equal("gap_0", "1"), 1),
        earns(&equal("gap_0", "2"), 0),
        earns(&equal("gap_1", "21"), 1),
    ];
    let pack = first_version(&[item("CLOZE QUESTION", "Hens: ", &responses, &rules)]);
    assert_eq!(asked(&pack), ["Hens: ___ egg takes ___ days. [] {1}{21}"]);
    let Task::Gaps { gaps } = &pack.questions[0].question.task else {
        panic!("no gaps");
    };
    assert_eq!(
        (&gaps[0].choices[..], gaps[1].tolerance),
        (&["1".to_owned(), "2".to_owned()][..], Some(1.0))
    );
}

fn matching_items() -> [String; 3] {
    let calls = ["caw", "hoot", "moo"];
    let canvas = labels("ident='a'", "owl", &calls) + &labels("ident='b'", "crow", &calls);
    let canvas_rules = [
        earns(&equal("a", "hoot"), 50),
        earns(&equal("b", "caw"), 50),
    ];

    let block = |id: &str, text| {
        let labels: String = (0..3)
            .map(|at| format!("<response_label ident='{id}{at}'/>"))
            .collect();
        let response = format!(
            "<response_lid ident='{id}'><render_choice>{labels}</render_choice></response_lid>"
        );
        format!("<flow>{response}<flow>{}</flow></flow>", material(text))
    };
    let right = calls
        .map(|call| format!("<flow>{}</flow>", material(call)))
        .concat();
    let blackboard = format!(
        "<flow class='RESPONSE_BLOCK'>{}{}</flow><flow class='RIGHT_MATCH_BLOCK'>{right}</flow>",
        block("a", "owl"),
        block("b", "crow")
    );
    let correct = |tests: String| rule(&tests, "<displayfeedback linkrefid='correct'/>");

    let ilias = labels("ident='MQ'", "", &["owl", "crow", "caw", "hoot", "moo"])
        .replace("ident='owl'", "ident='owl' match_group='caw,hoot,moo'")
        .replace("ident='crow'", "ident='crow' match_group='caw,hoot,moo'");
    let subset = |ids| earns(&format!("<varsubset respident='MQ'>{ids}</varsubset>"), 1);
    [
        item("matching_question", "Calls?", &canvas, &canvas_rules),
        item(
            "Matching",
            "Calls?",
            &blackboard,
            &[correct(equal("a", "a1")), correct(equal("b", "b0"))],
        ),
        item(
            "MATCHING QUESTION",
            "Calls?",
            &ilias,
            &[subset("hoot,owl"), subset("caw,crow")],
        ),
    ]
}

#[test]
fn each_tools_matching_gives_the_same_pairs() {
    let pack = first_version(&matching_items());
    assert_eq!(asked(&pack), ["Calls? [] owl=hoot|crow=caw"; 3]);
    for entry in &pack.questions {
        assert!(matches!(&entry.question.task, Task::Match { spare, .. } if spare == &["moo"]));
    }
}

#[test]
fn each_tools_ordering_gives_the_same_order() {
    let stages = labels(
        "ident='r' rcardinality='Ordered'",
        "",
        &["hen", "egg", "chick"],
    );
    let at = |index, id| {
        earns(
            &format!("<varequal respident='r' index='{index}'>{id}</varequal>"),
            1,
        )
    };
    for rules in [
        vec![earns(
            &["egg", "chick", "hen"].map(|id| equal("r", id)).concat(),
            100,
        )],
        vec![at(2, "hen"), at(0, "egg"), at(1, "chick")],
        vec![
            earns(&equal("hen", "3"), 1),
            earns(&equal("egg", "1"), 1),
            earns(&equal("chick", "2"), 1),
        ],
    ] {
        let pack = first_version(&[item("", "Sort.", &stages, &rules)]);
        assert_eq!(asked(&pack), ["Sort. [] egg<chick<hen"], "{rules:?}");
    }
    let partial = first_version(&[item("", "Sort.", &stages, &[at(0, "egg")])]);
    assert_eq!(skipped(&partial), [(2, Cause::NoKey)]);
}

#[test]
fn feedback_stays_with_the_answer_that_it_is_for() {
    let shows = |tests: &str, id| rule(tests, &format!("<displayfeedback linkrefid='{id}'/>"));
    let rules = [
        shows("<other/>", "general_fb"),
        shows(&equal("r", "emu"), "emu_fb"),
        earns(&equal("r", "lark"), 100),
    ];
    let feedback = [
        ("general_fb", "Wings matter."),
        ("emu_fb", "Too heavy."),
        ("correct_fb", "Yes."),
    ];
    let feedback = feedback.map(|(id, text)| {
        format!(
            "<itemfeedback ident='{id}'>{}</itemfeedback>",
            material(text)
        )
    });
    let item = item(
        "",
        "Flies?",
        &labels("ident='r'", "", &["emu", "lark"]),
        &rules,
    );
    let pack = first_version(&[item.replace("</item>", &(feedback.concat() + "</item>"))]);
    let question = &pack.questions[0].question;
    assert_eq!(question.explanation.as_deref(), Some("Wings matter."));
    assert_eq!(remarks(question), ["emu: Too heavy.", "lark: Yes."]);
}

#[test]
fn a_file_with_htmls_entities_and_a_late_declaration_is_still_read() {
    let item = flies("?").replace(
        &material("?"),
        "<material><mattext>Up & away at 5&deg;?</mattext></material>",
    );
    let text = format!("\n<?xml version='1.0'?>{}", bank(&[item]));
    assert_eq!(asked(&pack(&text)), ["Up & away at 5°? [emu|lark] lark"]);
}

#[test]
fn a_canvas_course_gives_each_question_once_with_its_picture_and_order() {
    let png = pictures::flag(image::ImageFormat::Png);
    let quiz = bank(&[flies(
        "Which?<img src='%24IMS-CC-FILEBASE%24/Uploaded%20Media/a.png?canvas_download=1'>",
    )]);
    let package = zip(&[
        ("imsmanifest.xml", b"<manifest/>"),
        (
            "q1/assessment_qti.xml",
            bank(&[flies("The cartridge's copy")]).as_bytes(),
        ),
        (
            "q1/assessment_meta.xml",
            b"<quiz><shuffle_answers>false</shuffle_answers></quiz>",
        ),
        ("non_cc_assessments/q1.xml.qti", quiz.as_bytes()),
        ("non_cc_assessments/bank.xml.qti", quiz.as_bytes()),
        ("web_resources/Old/a.png", b"another"),
        ("web_resources/Uploaded Media/a.png", &png),
    ]);
    let pack = quiz::parse(&package, None).unwrap();
    assert_eq!(asked(&pack), ["Which? [emu|lark] lark"]);
    assert_eq!(
        pack.questions[0].picture,
        Some(Illustration::Bytes(png.into()))
    );
    assert!(pack.questions[0].question.keep_order);
}

#[test]
fn blackboards_and_iliass_pictures_are_found() {
    let png = pictures::flag(image::ImageFormat::Png);
    let embedded = bank(&[flies(
        "Which?<img src='@X@EmbeddedFile.requestUrlStub@X@bbcswebdav/xid-42_1'>",
    )]);
    let blackboard = zip(&[
        ("imsmanifest.xml", b"<manifest/>"),
        ("res00001.dat", embedded.as_bytes()),
        ("csfiles/home_dir/bird__xid-42_1.png", &png),
        ("csfiles/home_dir/bird__xid-42_1.png.xml", b"<lom/>"),
    ]);
    let listed = "</mattext><matimage label='il_0_mob_5' uri='objects/il_0_mob_5/a.png'/>";
    let labelled =
        bank(&[flies("Which?<img src=\"il_0_mob_5\">").replacen("</mattext>", listed, 1)]);
    let ilias = zip(&[
        ("1__0__qpl_3/1__0__qti_3.xml", labelled.as_bytes()),
        ("1__0__qpl_3/objects/il_0_mob_5/a.png", &png),
    ]);
    for package in [blackboard, ilias] {
        let pack = quiz::parse(&package, None).unwrap();
        assert_eq!(
            pack.questions[0].picture,
            Some(Illustration::Bytes(png.clone().into()))
        );
        assert_eq!(pack.warnings, []);
    }
}

fn declaration(id: &str, kind: &str, values: &[&str]) -> String {
    let values: String = values
        .iter()
        .map(|it| format!("<value>{it}</value>"))
        .collect();
    format!(
        "<responseDeclaration identifier='{id}' {kind}><correctResponse>{values}</correctResponse></responseDeclaration>"
    )
}

fn second_version(declarations: &str, body: &str, rest: &str) -> String {
    format!(
        "<assessmentItem xmlns='http://www.imsglobal.org/xsd/imsqti_v2p1'>{declarations}\
         <itemBody>{body}</itemBody>{rest}</assessmentItem>"
    )
}

/// Elements whose ids are their texts.
fn parts(name: &str, texts: &[&str]) -> String {
    texts
        .iter()
        .map(|it| format!("<{name} identifier='{it}'>{it}</{name}>"))
        .collect()
}

fn interaction(name: &str, cardinality: &str, right: &[&str], inside: &str) -> String {
    let body = format!("<{name} responseIdentifier='R'><prompt>Q?</prompt>{inside}</{name}>");
    second_version(
        &declaration("R", &format!("cardinality='{cardinality}'"), right),
        &body,
        "",
    )
}

fn interactions() -> Vec<(String, &'static str)> {
    let trees = parts("simpleChoice", &["oak", "fir", "yew"]);
    let set = |texts| {
        format!(
            "<simpleMatchSet>{}</simpleMatchSet>",
            parts("simpleAssociableChoice", texts)
        )
    };
    let sets = set(&["oak", "fir"]) + &set(&["cone", "acorn"]);
    let groups = set(&["green", "bare"]) + &set(&["oak", "fir", "yew"]);
    let dragged = parts("gapText", &["oak", "fir"]) + "<p>An <gap identifier='G'/> falls.</p>";
    vec![
        (
            interaction("choiceInteraction", "single", &["fir"], &trees),
            "Q? [oak|fir|yew] fir",
        ),
        (
            interaction("choiceInteraction", "multiple", &["yew", "fir"], &trees),
            "Q? [oak|fir|yew] fir&yew",
        ),
        (
            interaction(
                "orderInteraction",
                "ordered",
                &["yew", "oak", "fir"],
                &trees,
            ),
            "Q? [] yew<oak<fir",
        ),
        (
            interaction(
                "matchInteraction",
                "multiple",
                &["oak acorn", "fir cone"],
                &sets,
            ),
            "Q? [] oak=acorn|fir=cone",
        ),
        (
            interaction(
                "matchInteraction",
                "multiple",
                &["green fir", "green yew", "bare oak"],
                &groups,
            ),
            "Q? [] oak=bare|fir=green|yew=green",
        ),
        (
            interaction("gapMatchInteraction", "multiple", &["oak G"], &dragged),
            "Q?\nAn ___ falls. [] {oak}",
        ),
    ]
}

#[test]
fn each_interaction_of_the_second_version_becomes_its_kind() {
    for (item, expected) in interactions() {
        assert_eq!(asked(&pack(&item)), [expected]);
    }
    let other = pack(&interaction("hotspotInteraction", "single", &["A"], ""));
    assert_eq!(
        other.skipped[0].reason(),
        "questions of the kind “hotspotInteraction” cannot be asked"
    );
}

#[test]
fn an_entry_after_the_question_is_typed_and_one_inside_it_is_a_gap() {
    let entry = "<textEntryInteraction responseIdentifier='R'/>";
    let mapping = "<mapping><mapEntry mapKey='oak' mappedValue='2'/><mapEntry mapKey='oak tree' mappedValue='2'/>\
        <mapEntry mapKey='tree' mappedValue='1'/></mapping></responseDeclaration>";
    let words =
        declaration("R", "baseType='string'", &["oak"]).replace("</responseDeclaration>", mapping);
    let read =
        |declared: &str, body: String, rest| asked(&pack(&second_version(declared, &body, rest)));
    assert_eq!(
        read(&words, format!("<p>Acorns?</p><p>{entry}</p>"), ""),
        ["Acorns? [] oak|oak tree"]
    );
    assert_eq!(
        read(&words, format!("<p>An {entry} grew.</p>"), ""),
        ["An ___ grew. [] {oak|oak tree}"]
    );
    let near = "<responseProcessing><equal toleranceMode='relative' tolerance='10'>\
        <variable identifier='R'/><correct identifier='R'/></equal></responseProcessing>";
    let height = declaration("R", "baseType='float'", &["30"]);
    assert_eq!(
        read(&height, format!("How tall? {entry}"), near),
        ["How tall? [] 30±3"]
    );
}

#[test]
fn a_body_keeps_its_formulas_and_loses_its_feedback_and_notes_for_markers() {
    let body = "<rubricBlock view='scorer'>It is b.</rubricBlock>\
        <p>Is <math xmlns='http://www.w3.org/1998/Math/MathML'><mi>y</mi></math> &lt; 10<sup>3</sup>?</p>\
        <choiceInteraction responseIdentifier='R' shuffle='false'>\
        <simpleChoice identifier='a'>always<feedbackInline identifier='a'>Not so.</feedbackInline></simpleChoice>\
        <simpleChoice identifier='b'>never</simpleChoice></choiceInteraction>";
    let feedback = "<modalFeedback identifier='b'>Just so.</modalFeedback>";
    let pack = pack(&second_version(
        &declaration("R", "", &["b"]),
        body,
        feedback,
    ));
    assert_eq!(asked(&pack), ["Is $y$ < 10³? [always|never] never"]);
    assert_eq!(
        remarks(&pack.questions[0].question),
        ["always: Not so.", "never: Just so."]
    );
    assert!(pack.questions[0].question.keep_order);
}

#[test]
fn the_third_version_is_read_by_its_own_names() {
    let item = "<qti-assessment-item><qti-response-declaration identifier='R' cardinality='single'>\
        <qti-correct-response><qti-value>b</qti-value></qti-correct-response></qti-response-declaration>\
        <qti-item-body><qti-choice-interaction response-identifier='R'><qti-prompt>Evergreen?</qti-prompt>\
        <qti-simple-choice identifier='a'>ash</qti-simple-choice><qti-simple-choice identifier='b'>yew</qti-simple-choice>\
        </qti-choice-interaction></qti-item-body></qti-assessment-item>";
    assert_eq!(asked(&pack(item)), ["Evergreen? [ash|yew] yew"]);
}

#[test]
fn a_zip_follows_its_tests_order_and_a_broken_file_costs_only_itself() {
    let items = interactions();
    let manifest = "<manifest><resource type='imsqti_test_xmlv2p1' href='tests/t.xml'/></manifest>";
    let test = "<assessmentTest><assessmentItemRef href='../b.xml'/><assessmentItemRef href='../a.xml'/></assessmentTest>";
    let package = zip(&[
        ("export/imsmanifest.xml", manifest.as_bytes()),
        ("export/a.xml", items[0].0.as_bytes()),
        ("export/b.xml", items[2].0.as_bytes()),
        (
            "export/c.xml",
            b"<assessmentItem><itemBody></assessmentItem>",
        ),
        ("export/tests/t.xml", test.as_bytes()),
    ]);
    let pack = quiz::parse(&package, None).unwrap();
    assert_eq!(asked(&pack), [items[2].1, items[0].1]);
    assert_eq!(skipped(&pack), [(3, Cause::Damaged)]);
    assert!(pack.skipped[0].detail.starts_with("export/c.xml"));
}

#[test]
fn xml_past_the_limits_is_refused() {
    let refusal = |text: String| quiz::parse(text.as_bytes(), None).unwrap_err().cause;
    assert_eq!(refusal(bank(&["<flow>".repeat(100)])), Cause::TooDeep);
    let entity = "<!DOCTYPE questestinterop [<!ENTITY a 'b'>]>".to_owned();
    assert_eq!(refusal(entity + &bank(&[])), Cause::Entities);
    let crowded = first_version(&[item("", "?", &"<flow/>".repeat(20_000), &[])]);
    assert_eq!(skipped(&crowded), [(2, Cause::TooMany)]);
}

#[test]
fn no_xml_makes_the_importer_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(32);
    let typed = item("", "The [r] is é.", BOX, &[earns(&equal("r", "1.5"), 1)]);
    let first = matching_items().into_iter().chain([flies("Which?"), typed]);
    let second = interactions().into_iter().map(|(item, _)| item);
    for good in first.map(|item| bank(&[item])).chain(second) {
        // Most changes of bytes only break the XML, so whole tags and values are swapped as well.
        let pieces: Vec<&str> = good.split_inclusive(['>', '\'']).collect();
        let loaded = (0..rounds(100)).map(|_| {
            let mut swapped = pieces.clone();
            swapped.swap(
                rng.random_range(0..pieces.len()),
                rng.random_range(0..pieces.len()),
            );
            check(&mutate(&mut rng, good.as_bytes())) + check(swapped.concat().as_bytes())
        });
        assert!(loaded.sum::<usize>() > 0, "{good}");
    }
}

#[test]
fn an_index_in_a_prompt_is_no_named_gap() {
    let choices = labels("ident='response_1'", "", &["first", "second"]);
    let key = earns(&equal("response_1", "second"), 1);
    let pack = first_version(&[item("", "Which is a[1]?", &choices, &[key])]);
    assert_eq!(asked(&pack), ["Which is a[1]? [first|second] second"]);
}

#[test]
fn neither_thousands_nor_a_pattern_are_taken_for_what_they_are_not() {
    let number = BOX.replace("<render_fib>", "<render_fib fibtype='Decimal'>");
    let range = "<vargte respident='r'>1,000</vargte><varlte respident='r'>1,200</varlte>";
    let pattern = equal("r", "gr[ae]y")
        + "<var_extension><answer_is_regexp>yes</answer_is_regexp></var_extension>";
    let pack = first_version(&[
        item("", "Metres?", &number, &[earns(&equal("r", "1,000"), 1)]),
        item("", "About?", &number, &[earns(range, 1)]),
        item("", "Colour?", BOX, &[earns(&pattern, 1)]),
    ]);
    assert_eq!(asked(&pack), ["Metres? [] 1,000"]);
    assert_eq!(skipped(&pack), [(3, Cause::NotANumber), (4, Cause::Kind)]);
}

#[test]
fn a_key_that_needs_two_ticks_asks_for_both_whatever_its_cardinality() {
    let birds = labels("ident='r'", "", &["emu", "hen", "lark"]);
    let both = equal("r", "hen") + &equal("r", "lark");
    let pack = first_version(&["and", "or"].map(|join| {
        let key = earns(&format!("<{join}>{both}</{join}>"), 1);
        item("", "Small?", &birds, &[key])
    }));
    assert_eq!(
        asked(&pack),
        [
            "Small? [emu|hen|lark] hen&lark",
            "Small? [emu|hen|lark] hen|lark"
        ]
    );
    let trees = parts("simpleChoice", &["oak", "fir", "yew"]);
    let item = interaction("choiceInteraction", "single", &["fir", "yew"], &trees)
        .replace("responseIdentifier=", "maxChoices='0' responseIdentifier=");
    assert_eq!(asked(&crate::pack(&item)), ["Q? [oak|fir|yew] fir&yew"]);
}

#[test]
fn capitals_count_only_if_they_do_in_every_gap() {
    let boxes = BOX.to_owned() + &BOX.replace("ident='r'", "ident='s'");
    let matches_case = |second: &str| {
        let rules = [("r", "Yes"), ("s", second)].map(|(id, case)| {
            earns(
                &format!("<varequal respident='{id}' case='{case}'>Co</varequal>"),
                1,
            )
        });
        let pack = first_version(&[item("", "[r] and [s]", &boxes, &rules)]);
        pack.questions[0].question.match_case
    };
    assert!(matches_case("Yes") && !matches_case("No"));
}

#[test]
fn questions_written_into_their_test_are_read() {
    let items = &interactions()[..2];
    let inside: String = items.iter().map(|(item, _)| item.as_str()).collect();
    let test = format!("<assessmentTest><testPart>{inside}</testPart></assessmentTest>");
    assert_eq!(asked(&pack(&test)), [items[0].1, items[1].1]);
}

#[test]
fn no_manifest_or_address_makes_the_importer_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(34);
    let mut mutated =
        |good: &str| String::from_utf8_lossy(&mutate(&mut rng, good.as_bytes())).into_owned();
    let loaded = (0..rounds(150)).map(|_| {
        let manifest =
            mutated("<manifest><resource type='a_test_b' href='é/../t.xml'/></manifest>");
        let address = mutated("%24IMS-CC-FILEBASE%24/../é/xid-1_1.svg");
        let quiz = bank(&[flies(&format!("Which?<img src='{address}'>"))]);
        check(&zip(&[
            ("imsmanifest.xml", manifest.as_bytes()),
            ("é/q.xml.qti", quiz.as_bytes()),
            (&mutated("é/ж__xid-1_1.svg"), pictures::SVG.as_bytes()),
        ]))
    });
    assert!(loaded.sum::<usize>() > 0);
}

#[test]
fn a_rule_that_gives_no_points_may_be_called_correct() {
    let rules = [("emu", "InCorrect"), ("lark", "Correct")].map(|(bird, id)| {
        rule(
            &equal("r", bird),
            &format!("<setvar>0.0</setvar><displayfeedback linkrefid='{id}'/>"),
        )
    });
    let birds = labels("ident='r'", "", &["emu", "lark"]);
    let pack = first_version(&[item("", "Flies?", &birds, &rules)]);
    assert_eq!(asked(&pack), ["Flies? [emu|lark] lark"]);
}

#[test]
fn a_rule_may_name_the_box_itself() {
    let pack = first_version(&[item(
        "",
        "A young swan?",
        BOX,
        &[earns(&equal("a", "cygnet"), 100)],
    )]);
    assert_eq!(asked(&pack), ["A young swan? [] cygnet"]);
}

#[test]
fn a_gap_that_a_pattern_marks_is_not_asked() {
    let gap = labels("ident='response_a'", "a", &["gr.y"])
        .replace("ident='gr.y'", "ident='gr.y' scoring_algorithm='TextRegex'");
    let pack = first_version(&[item(
        "fill_in_multiple_blanks_question",
        "It is [a].",
        &gap,
        &[],
    )]);
    assert_eq!(skipped(&pack), [(2, Cause::Kind)]);
}

#[test]
fn a_question_is_asked_with_the_text_that_it_names() {
    let text =
        item("text_only_question", "Two birds met.", "", &[]).replace("<item>", "<item ident='t'>");
    let about = flies("Which flew off?").replace(
        "</qtimetadata>",
        "<qtimetadatafield><fieldlabel>parent_stimulus_item_ident</fieldlabel>\
         <fieldentry>t</fieldentry></qtimetadatafield></qtimetadata>",
    );
    assert_eq!(
        asked(&first_version(&[text, about, flies("Which sings?")])),
        [
            "Two birds met.\nWhich flew off? [emu|lark] lark",
            "Which sings? [emu|lark] lark"
        ]
    );
}

#[test]
fn remarks_on_the_whole_test_are_named_as_unused() {
    let choices = labels("ident='r'", "", &["Owl", "Lark"]);
    let question = item(
        "multiple_choice_question",
        "Who hoots?",
        &choices,
        &[earns(&equal("r", "Owl"), 1)],
    );
    let read = pack(&format!(
        "<questestinterop><assessment><assessfeedback>{}</assessfeedback><section>{question}</section></assessment></questestinterop>",
        material("Well done.")
    ));
    assert_eq!(asked(&read), ["Who hoots? [Owl|Lark] Owl"]);
    assert_eq!(read.reading.unused, ["“assessfeedback”"]);
}
