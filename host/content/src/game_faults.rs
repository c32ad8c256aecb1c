//! A game's faults, for a screen that lists those of many games.

use crate::{Layers, Translations, problem_text};
use parlour_protocol::wire::Problem;
use parlour_protocol::{GameId, Text};

/// Words each of a `game`'s problems in every language, so that it can be shown without the game's
/// translations. It blocks.
pub fn translate_ahead(problems: &mut [Problem], game: &GameId, layers: &Layers) {
    let languages = Translations::languages(layers).into_iter();
    let all: Vec<_> = languages
        .map(|code| Translations::new(layers, &code).for_game(game, layers))
        .collect();
    for problem in problems {
        let cause = problem_text(problem);
        let mut ready = Text::from(cause.to_string());
        let words = |it: &Translations| (it.language().to_owned(), it.text(&cause));
        ready.languages = all.iter().map(words).collect();
        problem.cause.clone_from(&ready.plain);
        problem.wording = Some(Box::new(ready));
    }
}
