use super::*;
use crate::mark;
use parlour_protocol::Picture;
use parlour_protocol::quiz::{Feedback, Figure};

const WORDS: [&str; 5] = ["ash", "birch", "cedar", "elm", "fir"];

fn reference(choice: &str) -> Reference {
    match choice {
        "None of the above" => Reference::ToAll,
        "The first two" => Reference::ByPlace,
        _ => Reference::None,
    }
}

/// A question of the `kind`-th sort that looks the same to a player whatever `rng` makes its key.
fn with_some_key(kind: usize, are_pictures: bool, rng: &mut Rng) -> Question {
    let mut words = WORDS.map(String::from).to_vec();
    rng.shuffle(&mut words);
    let mut question = Question::new("Which $x$? ___", Vec::new(), Vec::new());
    if are_pictures {
        for (word, number) in words.iter_mut().zip(1..) {
            let mut figure = Figure::default();
            figure.picture = Picture::new(&*word, 1, 1);
            figure.description = word.clone();
            *word = format!("({number})");
            figure.beside = word.clone();
            question.figures.push(figure);
        }
    }
    let secret = format!("secret{}", rng.seed());
    let mut remark = Feedback::default();
    remark.answer = words[0].clone();
    remark.text = secret.clone();
    question.feedback = vec![remark];
    question.explanation = Some(format!("${secret}$"));
    question.picture_description = secret.clone();
    question.formulas = vec![secret.clone(), "x".into()];
    question.code_blocks = vec![secret.clone()];
    question.match_case = rng.chance(0.5);
    question.keep_order = rng.chance(0.5);
    match kind {
        0 | 1 => {
            question.correct = words[..1 + kind * rng.below(4)].to_vec();
            question.task = [Task::One, Task::Several][kind].clone();
            words.insert(rng.below(6), "None of the above".into());
            question.choices = words;
        }
        2 => question.task = Task::Order { items: words },
        3 => {
            let used = 2 + rng.below(2);
            let pair = |place: usize| (format!("left {place}"), words[place % used].clone());
            let mut pairs: Vec<_> = (0..3).map(pair).collect();
            rng.shuffle(&mut pairs);
            question.task = Task::Match {
                pairs,
                spare: words[used..].to_vec(),
            };
        }
        4 => question.correct = vec![secret],
        5 => {
            question.task = Task::Number {
                value: rng.below(1000) as f64,
                tolerance: rng.below(3) as f64,
            }
        }
        _ => {
            let mut offered = Gap::new(words[..1].to_vec());
            offered.choices = words;
            question.task = Task::Gaps {
                gaps: vec![offered, Gap::new(vec![secret])],
            };
        }
    }
    question
}

fn sorts() -> impl Iterator<Item = (usize, bool)> {
    let worded = (0..7).map(|kind| (kind, false));
    worded.chain((0..4).map(|kind| (kind, true)))
}

#[test]
fn questions_that_differ_only_in_their_keys_are_sealed_alike() {
    let mut rng = Rng::new(1);
    for (kind, are_pictures) in sorts() {
        let mut sealed = || {
            let question = with_some_key(kind, are_pictures, &mut rng);
            Sealed::new(&question, reference, &mut Rng::new(7)).asked
        };
        let first = sealed();
        assert_eq!(first.formulas, ["x"]);
        assert_eq!(first.figures.len(), if are_pictures { 5 } else { 0 });
        for _ in 0..50 {
            assert_eq!(sealed(), first);
        }
    }
}

#[test]
fn the_pictures_that_were_right_are_right_by_the_key() {
    let mut rng = Rng::new(2);
    for kind in (0..4).cycle().take(40) {
        let question = with_some_key(kind, true, &mut rng);
        let Sealed { asked, key } = Sealed::new(&question, reference, &mut rng);
        let by_picture = |text: String| {
            let own = question.figures.iter().find(|it| it.beside == text);
            let picture = &own.unwrap().picture;
            let shown = asked.figures.iter().find(|it| it.picture == *picture);
            shown.unwrap().beside.clone()
        };
        let mut parts = question.solution();
        if let (Task::Match { pairs, .. }, Task::Match { pairs: shown, .. }) =
            (&question.task, &asked.task)
        {
            let partner = |left: &String| pairs.iter().find(|it| it.0 == *left).unwrap().1.clone();
            parts = shown.iter().map(|it| partner(&it.0)).collect();
        }
        let parts = parts.into_iter().map(by_picture);
        assert!(mark(&key, parts.collect()).right);
    }
}

#[test]
fn choices_that_name_others_still_make_sense() {
    let sealed = |choices: [&str; 3]| {
        let question = Question::new("Metals?", choices.map(String::from).to_vec(), Vec::new());
        let asked = Sealed::new(&question, reference, &mut Rng::new(3)).asked;
        assert!(asked.keeps_order());
        asked.choices
    };
    assert_eq!(
        sealed(["None of the above", "zinc", "iron"])[2],
        "None of the above"
    );
    for choices in [
        ["zinc", "iron", "The first two"],
        ["iron", "zinc", "The first two"],
    ] {
        assert_eq!(sealed(choices), choices);
    }
}

#[test]
fn a_typed_answer_that_starts_with_a_digit_is_not_sent_back() {
    let question = Question::new("Which floor?", Vec::new(), vec!["2b or not".into()]);
    let asked = Sealed::new(&question, reference, &mut Rng::new(4)).asked;
    assert!(!crate::marking::needs_retyping(&asked, 0, "2b or not"));
}
