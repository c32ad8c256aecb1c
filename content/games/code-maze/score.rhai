// The score of a won game; the lowest ranks first.
// `game` has `seconds`, `right`, `wrong`, `columns` and `rows`.
fn score(game) {
    game.seconds + 10 * game.wrong
}
