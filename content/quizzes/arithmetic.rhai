// Sums for children. The questions are only numbers and signs, so they suit every language.
// The titles and descriptions other than the English ones are model-translated.

fn pack(args) {
    #{
        title: #{ en: "Arithmetic", mk: "Аритметика", sk: "Počítanie", pl: "Rachunki" },
        description: #{
            en: "Sums for children, with new numbers every time.",
            mk: "Задачи за деца, секогаш со нови броеви.",
            sk: "Príklady pre deti, zakaždým s novými číslami.",
            pl: "Działania dla dzieci, zawsze z nowymi liczbami.",
        },
        tags: ["children"],
    }
}

fn question(args) {
    // Any other difficulty, such as one that a user added, gets the middle level.
    let level = if args.difficulty == "easy" { 0 } else if args.difficulty == "hard" { 2 } else { 1 };
    let a = rand([1, 11, 25][level], [10, 50, 250][level]);
    let b = rand([1, 6, 25][level], [10, 49, 250][level]);
    let x = rand(2, [5, 10, 12][level]);
    let y = rand([2, 2, 6][level], [5, 10, 15][level]);
    // The youngest do not divide yet.
    switch args.index % (if level == 0 { 3 } else { 4 }) {
        0 => ask(`${a} + ${b}`, a + b, 10, `${a + b} − ${b} = ${a}`),
        1 => ask(`${a + b} − ${b}`, a, 10, `${a} + ${b} = ${a + b}`),
        2 => ask(`${x} × ${y}`, x * y, y, `${x - 1} × ${y} + ${y} = ${x * y}`),
        _ => ask(`${x * y} ÷ ${x}`, y, 2, `${y} × ${x} = ${x * y}`),
    }
}

// `slip` is how far off a likely mistake lands: a lost carry, or the next line of the times table.
fn ask(sum, right, slip, proof) {
    let choices = [`${right}`];
    for n in shuffled([right - slip, right + slip, right - 1, right + 1, right - 2, right + 2, right + 3]) {
        if choices.len() < 4 && n >= 0 && !choices.contains(`${n}`) { choices.push(`${n}`); }
    }
    #{ prompt: `${sum} = ?`, choices: shuffled(choices), answer: `${right}`, explanation: proof }
}
