//! Tables that look like one kind and are another.

use crate::{asked, pack, refusal, skipped, stated};
use parlour_import::Cause;

const BIRD_AND_FISH: [&str; 3] = [
    "A bird? [eel|owl|cat] owl",
    "A fish? [cod|hen|ant] cod",
    "A tree? [rat|bee|oak] oak",
];

/// Three questions under `header`, each with its choices and then its key.
fn keyed(header: &str, keys: [&str; 3]) -> String {
    let [bird, fish, tree] = keys;
    format!(
        "{header}\nA bird?;eel;owl;cat;{bird}\nA fish?;cod;hen;ant;{fish}\nA tree?;rat;bee;oak;{tree}\n"
    )
}

#[test]
fn a_flag_for_each_choice_is_no_list_of_places() {
    for keys in [
        ["0 1 0", "1 0 0", "0 0 1"],
        ["0,1,0", "1,0,0", "0,0,1"],
        ["010", "100", "001"],
    ] {
        assert_eq!(
            asked(&pack(&keyed("Frage;A;B;C;Lösung", keys))),
            BIRD_AND_FISH
        );
    }
    let stacked = "question,answer,is_correct\nA bird?,eel,0\nA bird?,owl,1\nA bird?,cat,0\n\
                   A fish?,cod,1\nA fish?,hen,0\nA fish?,ant,0\nA tree?,rat,0\nA tree?,bee,0\nA tree?,oak,1\n";
    assert_eq!(asked(&pack(stacked)), BIRD_AND_FISH);
    let binary = "Question,A,B,C,Answer\nFive?,100,101,110,101\nSix?,110,111,100,110\n";
    assert_eq!(
        asked(&pack(binary)),
        ["Five? [100|101|110] 101", "Six? [110|111|100] 110"]
    );
}

#[test]
fn a_key_may_name_its_choice_in_many_more_ways() {
    for (header, keys) in [
        ("Question;A;B;C;Answer", ["B (owl)", "A (cod)", "C (oak)"]),
        ("Question;A;B;C;Answer", ["B owl", "A cod", "C oak"]),
        (
            "question;op1;op2;op3;ans",
            ["option2", "option1", "option3"],
        ),
        (
            "q;option1;option2;option3;answer",
            ["1E+00", "0E+00", "2E+00"],
        ),
        ("q;x;y;z;answer", ["ｏｗｌ", "cod", "oak"]),
        ("q;x;y;z;answer", ["ख", "क", "ग"]),
        ("# From a quiz site\nq;x;y;z;answer", ["B", "A", "C"]),
        ("Question;I;II;III;Answer", ["II", "I", "III"]),
        ("คำถาม;ก;ข;ค;เฉลย", ["ข", "ก", "ค"]),
        ("Question;Option A;Opton B;Option C;Answer", ["B", "A", "C"]),
        ("题干;A项;B项;C项目;答案", ["B", "A", "C"]),
    ] {
        assert_eq!(
            asked(&pack(&keyed(header, keys))),
            BIRD_AND_FISH,
            "{header}"
        );
    }
}

#[test]
fn choices_are_told_from_their_flags_labels_and_translations() {
    let each = |row: fn(&str, [&str; 3], usize) -> String| {
        let bank = [
            ("A bird?", ["eel", "owl", "cat"], 1),
            ("A fish?", ["cod", "hen", "ant"], 0),
            ("A tree?", ["rat", "bee", "oak"], 2),
        ];
        bank.map(|(prompt, choices, right)| row(prompt, choices, right) + "\n")
            .concat()
    };
    let flagged = each(|prompt, choices, right| {
        let word = |at| if at == right { "correct" } else { "incorrect" };
        let cells = [0, 1, 2].map(|at| format!("{}\t{}", choices[at], word(at)));
        format!("MC\t{prompt}\t{}", cells.join("\t"))
    });
    let labelled =
        each(|prompt, [a, b, c], right| format!("{prompt},(1),{a},(2),{b},(3),{c},{}", right + 1));
    let translated = each(|prompt, [a, b, c], right| {
        format!(
            "{prompt},{a},le {a},{b},le {b},{c},le {c},{}",
            ["A", "B", "C"][right]
        )
    });
    let slashed = each(|prompt, choices, right| {
        format!("{prompt},{},{}", choices.join(" / "), choices[right])
    });
    let in_braces = each(|prompt, [a, b, c], right| {
        format!(
            "{prompt};{{'A': '{a}', 'B': '{b}', 'C': '{c}'}};{}",
            ["A", "B", "C"][right]
        )
    });
    let hashed = each(|prompt, choices, right| {
        format!("{prompt}#{}#{}", choices.join("#"), ["A", "B", "C"][right])
    });
    for text in [
        flagged,
        format!("question,o1,p1,o2,p2,o3,p3,answer\n{labelled}"),
        format!("Question,A (EN),A (FR),B (EN),B (FR),C (EN),C (FR),Answer\n{translated}"),
        format!("Question,Options,Answer\n{slashed}"),
        format!("question;options;answer\n{in_braces}"),
        hashed,
    ] {
        assert_eq!(asked(&pack(&text)), BIRD_AND_FISH, "{text}");
    }
}

#[test]
fn what_release_1_read_rightly_keeps_its_reading() {
    for (csv, expected) in [
        (
            "Question,Type,A,B,Answer\nA bird?,text,eel,owl,B\n",
            &["A bird? [eel|owl] owl"][..],
        ),
        (
            "Question,Type,A,B,Answer\n2 4 6?,sequence,7,8,B\n",
            &["2 4 6? [7|8] 8"],
        ),
        (
            "Question,Type,A,B,Answer\nA bird?,Short answer,owl,hen,\n",
            &["A bird? [] owl|hen"],
        ),
        (
            "Frage;A;B;Antwort\nWann?;2. Mai;1. Juli;1\n",
            &["Wann? [2. Mai|1. Juli] 2. Mai"],
        ),
        (
            "Question,Answer\n1066,Hastings\n1815,Waterloo\n",
            &["1066 [] Hastings", "1815 [] Waterloo"],
        ),
        (
            "Question,Answer\nNitrogen?,N\nOxygen?,O\nFluorine?,F\nTungsten?,W\n",
            &[
                "Nitrogen? [] N",
                "Oxygen? [] O",
                "Fluorine? [] F",
                "Tungsten? [] W",
            ],
        ),
        (
            "Question,Answer\nyes,oui\nno,non\ncat,chat\n",
            &["yes [] oui", "no [] non", "cat [] chat"],
        ),
        (
            "Question,Answer\nPeru?,Lima\nSum 2+3,5\n",
            &["Peru? [] Lima", "Sum 2+3 [] 5"],
        ),
        (
            "Question,A,B,C,Answer\nA bird?,eel,owl,cat,B\nA fish?,eel,owl,cat,A\nA tree?,rose,,oak,B\n",
            &["A bird? [eel|owl|cat] owl", "A fish? [eel|owl|cat] eel"],
        ),
        (
            "Question,Answer,Clue 1,Clue 2,Clue 3\nWho?,owl,wise,grey,hoots\nWhat?,oak,tall,old,green\n",
            &["Who? [] owl", "What? [] oak"],
        ),
        (
            "Frage;Antwort;Wert\nGase?;Neon, Argon;2\nFarben?;rot, blau, gelb;3\nTage?;Mo, Di;2\n",
            &[
                "Gase? [] Neon, Argon",
                "Farben? [] rot, blau, gelb",
                "Tage? [] Mo, Di",
            ],
        ),
        (
            "Question,Choices,Answer\nOdd?,1|2,1\nOdd?,4|3,3\nEven?,5|6,6\nEven?,8|7,8\n",
            &[
                "Odd? [1|2] 1",
                "Odd? [4|3] 3",
                "Even? [5|6] 6",
                "Even? [8|7] 8",
            ],
        ),
        (
            "Question,A,B,Answer\nWhat does <br> do?,breaks,bolds,A\nBold?,<b>x</b>,<i>x</i>,A\n",
            &[
                "What does <br> do? [breaks|bolds] breaks",
                "Bold? [<b>x</b>|<i>x</i>] <b>x</b>",
            ],
        ),
    ] {
        assert_eq!(asked(&pack(csv)), expected, "{csv}");
    }
}

#[test]
fn true_and_false_are_found_by_one_languages_pair() {
    let statements = [
        "The Sun is a star like others.",
        "Ice sinks in fresh water.",
        "A whale is a mammal too.",
    ];
    let expected = [0, 1, 2].map(|at| {
        format!(
            "{} [True|False] {}",
            statements[at],
            ["True", "False", "True"][at]
        )
    });
    for (header, row, words) in [
        ("Soru;Cevap\n", "S;K", ["D", "Y"]),
        ("Pregunta;Respuesta\n", "S;K", ["SI", "NO"]),
        ("", "K;S;Nature;ok", ["i", "h"]),
        ("", "S\t\tK\tSee S", ["true", "false"]),
        ("Statement,True,False\n", "S,K", ["x,", ",x"]),
        ("Question,True,False\n", "S,K", ["1,0", "0,1"]),
    ] {
        let rows = [0, 1, 2].map(|at| {
            row.replace("See S", &format!("page {}", 9 - at))
                .replace('K', words[at % 2])
                .replacen('S', statements[at], 1)
                + "\n"
        });
        let text = format!("{header}{}", rows.concat());
        assert_eq!(asked(&pack(&text)), expected, "{text}");
    }
}

#[test]
fn a_sum_beside_other_numbers_is_not_taken_for_a_place() {
    let csv = "question,answer,option1,option2,option3\n1+1?,2,3,4,5\n5-4?,1,2,3,0\n6/2?,3,2,4,6\n2+2?,4,3,5,6\n";
    let error = refusal(csv);
    assert_eq!(error.cause, Cause::TwoReadings);
    let (sums, places) = error.detail.split_once(" / ").unwrap();
    assert_eq!(asked(&stated(csv, sums).unwrap())[0], "1+1? [2|3|4|5] 2");
    assert_eq!(asked(&stated(csv, places).unwrap())[0], "1+1? [3|4|5] 4");
}

#[test]
fn numbers_that_are_no_key_and_keys_with_no_choices_are_refused() {
    assert_eq!(
        refusal(&keyed("Vraag;A;B;C;Moeilijkheid", ["3", "1", "2"])).cause,
        Cause::NoKey
    );
    assert!(
        stated("Question,Answer\n1,B\n2,A\n3,C\n", "header=1")
            .is_err_and(|it| it.cause == Cause::NoChoices)
    );
}

#[test]
fn a_header_may_say_which_choice_is_right_or_change_its_order() {
    let csv = "Question,Option 1 (correct),Option 2\nA bird?,owl,eel\nA fish?,cod,hen\n";
    assert_eq!(
        asked(&pack(csv)),
        ["A bird? [owl|eel] owl", "A fish? [cod|hen] cod"]
    );
    let csv = "Question,Right,Wrong\nA bird?,owl,eel\nQuestion,Wrong,Right\nA fish?,hen,cod\n";
    assert_eq!(
        asked(&pack(csv)),
        ["A bird? [owl|eel] owl", "A fish? [cod|hen] cod"]
    );
}

#[test]
fn every_column_of_keys_counts() {
    let csv = "Question,A,B,C,Correct 1,Correct 2\nEven?,2,3,4,A,C\nA bird?,eel,owl,cat,B,\nA fish?,cod,hen,ant,A,\n";
    assert_eq!(asked(&pack(csv))[0], "Even? [2|3|4] 2|4");
}

#[test]
fn an_open_question_may_keep_its_answer_among_the_choices() {
    let csv = "题干,A项,B项,答案\nA bird?,eel,owl,B\nA young owl?,owlet,,A\n";
    assert_eq!(
        asked(&pack(csv)),
        ["A bird? [eel|owl] owl", "A young owl? [] owlet"]
    );
}

#[test]
fn what_gives_nothing_is_named() {
    let read = pack(&keyed(
        "Vraag;A;B;C;Juist;Tip;Difficulty",
        ["B;x;1", "A;y;2", "C;z;3"],
    ));
    assert_eq!(read.reading.unused, ["“Tip”", "“Difficulty”"]);
    let read = pack(&keyed("Ice sinks.;False", ["B", "A", "C"]));
    let reported = read.warnings.iter().map(|it| (it.line.unwrap(), it.cause));
    assert_eq!(
        [skipped(&read), reported.collect()].concat(),
        [(1, Cause::Stray)]
    );
}

#[test]
fn a_list_of_words_may_have_further_columns() {
    for csv in [
        "English;German;Satz\ndog;Hund;Er bellt laut.\ncat;Katze;Sie schläft viel.\n",
        "Word,Note,Meaning\ndog,n.,Hund\ncat,n.,Katze\n",
    ] {
        assert_eq!(asked(&pack(csv)), ["dog [] Hund", "cat [] Katze"]);
    }
    let csv = "1;A young owl?;owlet;;https://a.example/1\n2;A young cat?;kitten;cute;https://a.example/2\n3;A young dog?;puppy;;https://a.example/3\n";
    assert_eq!(
        asked(&pack(csv)),
        [
            "A young owl? [] owlet",
            "A young cat? [] kitten",
            "A young dog? [] puppy"
        ]
    );
}

#[test]
fn a_totals_row_is_known_in_any_order_of_columns() {
    for csv in [
        "Points,Answer,Question\n2,Lima,Peru?\n2,1,Total\n",
        "Question,Answer,Remarks\nPeru?,Lima,seen\nTotal,1,seen\n",
    ] {
        assert_eq!(asked(&pack(csv)), ["Peru? [] Lima"], "{csv}");
    }
}

#[test]
fn a_line_that_excel_wrapped_whole_is_cut_like_the_others() {
    let text = "Question,A,B,Answer\nA bird?,eel,owl,B\n\"\"\"Quick, a fish?\"\",cod,hen,A\"\nA tree?,oak,bee,A\n";
    assert_eq!(
        asked(&pack(text)),
        [
            "A bird? [eel|owl] owl",
            "Quick, a fish? [cod|hen] cod",
            "A tree? [oak|bee] oak"
        ]
    );
}

#[test]
fn a_key_that_fits_two_lists_of_different_names_is_refused() {
    let bank = |other: &str| {
        let entry = |prompt, choices, others, key| {
            format!(
                r#"{{"question": "{prompt}", "options": {choices}, "{other}": {others}, "correct": {key}}}"#
            )
        };
        let entries = [
            entry("A bird?", r#"["eel", "owl"]"#, r#"["Aal", "Eule"]"#, 1),
            entry("A fish?", r#"["cod", "hen"]"#, r#"["Dorsch", "Huhn"]"#, 0),
        ];
        format!("[{}]", entries.join(","))
    };
    assert_eq!(refusal(&bank("possible_answers")).cause, Cause::TwoReadings);
    assert_eq!(
        asked(&pack(&bank("options_de"))),
        ["A bird? [eel|owl] owl", "A fish? [cod|hen] cod"]
    );
}

#[test]
fn choices_that_may_alternate_with_remarks_are_refused() {
    let row = |n: usize| {
        let key = ["A", "B", "C"][n % 3];
        format!("What follows {n}?,red {n},not {n},blue {n},odd {n},grey {n},fair {n},{key}\n")
    };
    let text: String = (0..6).map(row).collect();
    let error = refusal(&text);
    assert_eq!(error.cause, Cause::TwoReadings);
    assert_eq!(
        error.detail,
        "choices=B:D,answer=H / choices=B+D+F,answer=H"
    );
    let read = asked(&stated(&text, "choices=B+D+F,answer=H").unwrap());
    assert_eq!(read[1], "What follows 1? [red 1|blue 1|grey 1] blue 1");
}

#[test]
fn two_quizzes_side_by_side_are_not_mixed() {
    let row = |n: usize| match n {
        0..4 => {
            format!(
                "What is left {n}?,{n} red,{n} blue,{n} grey,{n} blue,What is right {n}?,pink {n}\n"
            )
        }
        _ => format!(",,,,,What is right {n}?,pink {n}\n"),
    };
    let text: String = (0..7).map(row).collect();
    let error = refusal(&text);
    assert_eq!(
        (error.cause, &*error.detail),
        (Cause::TwoReadings, "prompt=A / prompt=F")
    );
}

#[test]
fn columns_of_dashes_are_no_choices_and_no_key() {
    let text = "A bird?,eel,owl,cat,B,-,-,-,-\nA fish?,cod,hen,ant,A,-,-,-,-\nA tree?,rat,bee,oak,C,-,-,-,-\n";
    assert_eq!(asked(&pack(text)), BIRD_AND_FISH);
    let keyless = text
        .replace(",A,", ",,")
        .replace(",B,", ",,")
        .replace(",C,", ",,");
    assert_eq!(refusal(&keyless).cause, Cause::NoHeader);
}

#[test]
fn two_slashes_part_answers_only_where_that_is_the_habit() {
    let parted = "1\tName the bird that hunts mice in the barn at night.\towl//barn owl\t\n\
                  2\tWhich long fish swims to the Sargasso Sea to spawn?\teel//the eel\tIt is thin.\n\
                  3\tName the tree that grows from a fallen acorn in a wood.\toak//oak tree\t\n";
    let read = pack(parted);
    let keys = read
        .questions
        .iter()
        .map(|it| it.question.correct.join("|"));
    assert_eq!(
        keys.collect::<Vec<_>>(),
        ["owl|barn owl", "eel|the eel", "oak|oak tree"]
    );
    let code = "q,a\nHalve n?,n//k\nHalve m?,m//k\nHalve x?,x//k\n";
    assert_eq!(asked(&pack(code))[0], "Halve n? [] n//k");
}

#[test]
fn a_lone_choice_that_is_right_is_an_answer_to_type() {
    let text = "- question: A bird?\n  answers: [{value: eel, correct: false}, {value: owl, correct: true}]\n\
                - question: A fish?\n  answers: [{value: cod, correct: true}]\n";
    assert_eq!(
        asked(&pack(text)),
        ["A bird? [eel|owl] owl", "A fish? [] cod"]
    );
}

#[test]
fn the_same_words_with_another_picture_are_another_question() {
    let keys = |sheet: &str| -> Vec<String> {
        let questions = pack(sheet).questions.into_iter();
        questions.map(|it| it.question.key_line()).collect()
    };
    let typed = "question,answer,picture\nWhich flag?,Chad,p1.png\nWhich flag?,Mali,p2.png\n\
        Capital of Italy?,Rome,\n";
    assert_eq!(keys(typed), ["Chad", "Mali", "Rome"]);
    let verdicts = "question,answer,picture\nA mammal?,true,cat.png\nA mammal?,false,eel.png\n\
        A bird?,false,bat.png\nA bird?,true,owl.png\n";
    assert_eq!(keys(verdicts).len(), 4);

    // A row for each choice, with the question's picture in every row or only in the first.
    let stacked = |pictures: [&str; 6]| {
        let rows = [
            "Which flag?,Chad,1",
            "Which flag?,Peru,0",
            "Which flag?,Cuba,0",
            "Which flag?,Mali,1",
            "A bird?,owl,1",
            "A bird?,eel,0",
        ];
        let rows = rows.iter().zip(pictures);
        let rows: String = rows.map(|(row, it)| format!("{row},{it}\n")).collect();
        keys(&format!("question,answer,is_correct,picture\n{rows}"))
    };
    let apart = ["Chad", "Mali", "owl"];
    assert_eq!(stacked(["1.png", "1.png", "2.png", "2.png", "", ""]), apart);
    assert_eq!(stacked(["1.png", "", "2.png", "", "", ""]), apart);
    let of_choices = ["1.png", "2.png", "3.png", "4.png", "5.png", "6.png"];
    assert_eq!(stacked(of_choices).len(), 2);
}
