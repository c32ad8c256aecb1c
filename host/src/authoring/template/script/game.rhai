// Noughts and crosses. Run `parlour plugin dev .`, change something here, and save.

const MARKS = ["x", "o"];
const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

// The state: all that a save holds.
fn start(setup) { #{ cells: filled(9, "") } }

// The seat that is to move, from 0.
fn turn(s) { 1 - moves(s).len() % 2 }

fn moves(s) { upto(9).filter(|i| s.cells[i] == "") }

// A function changes only its own copy of `s`, so this one ends by returning it.
fn play(s, i) {
    s.cells[i] = MARKS[turn(s)];
    s
}

// Nothing, for as long as the game goes on.
fn outcome(s) {
    for line in LINES {
        let mark = s.cells[line[0]];
        if mark != "" && mark == s.cells[line[1]] && mark == s.cells[line[2]] {
            return won(MARKS.index_of(mark));
        }
    }
    if !s.cells.contains("") { draw() }
}

fn view(s) {
    board(3, 3, |i| square(s.cells[i]).plays(i))
}

fn square(mark) {
    switch mark {
        "x" => cell(icon("x").color("accent")).value(mark),
        "o" => cell(icon("circle").color("good")).value(mark),
        _ => cell(""),
    }
}
