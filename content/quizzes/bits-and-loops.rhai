// Fresh questions on binary numbers, operator precedence and tracing a loop.
// The titles and descriptions other than the English ones are model-translated.

fn pack(args) {
    #{
        title: #{ en: "Bits and loops", mk: "Битови и циклуси", sk: "Bity a cykly", pl: "Bity i pętle" },
        description: #{
            en: "Binary, precedence and loops, with new numbers every time.",
            mk: "Бинарни броеви, приоритет и циклуси, секогаш со нови броеви.",
            sk: "Dvojková sústava, priorita a cykly, zakaždým s novými číslami.",
            pl: "System dwójkowy, priorytety i pętle, zawsze z nowymi liczbami.",
        },
        tags: ["programming"],
    }
}

fn question(args) {
    // Any other difficulty, such as one that a user added, gets the middle level.
    let level = if args.difficulty == "easy" { 0 } else if args.difficulty == "hard" { 2 } else { 1 };
    switch args.index % 3 {
        0 => binary_question(level),
        1 => precedence_question(level),
        _ => loop_question(level),
    }
}

fn binary(n) {
    if n < 2 { `${n}` } else { binary(n / 2) + `${n % 2}` }
}

fn joined(items, glue) {
    let text = "";
    for item in items {
        if text != "" { text += glue; }
        text += `${item}`;
    }
    text
}

// The right number and three wrong ones: likely slips first, then near misses.
fn options(right, slips) {
    let all = [right];
    for n in slips + shuffled([right + 1, right + 2, right - 1, right + 3]) {
        if all.len() < 4 && n >= 0 && !all.contains(n) { all.push(n); }
    }
    shuffled(all)
}

fn prints(code, right, slips, explanation) {
    #{
        prompt: "What does this Python code print?",
        language: "python",
        code: code,
        choices: options(right, slips).map(|n| `${n}`),
        answer: `${right}`,
        explanation: explanation,
    }
}

fn binary_question(level) {
    let n = rand([3, 16, 64][level], [15, 63, 255][level]);
    let places = [];
    for place in [128, 64, 32, 16, 8, 4, 2, 1] {
        if (n & place) != 0 { places.push(place); }
    }
    let explanation = `The ones in ${binary(n)} stand for ${joined(places, " + ")}, which is ${n}.`;
    let numbers = options(n, [n ^ 2, n ^ 4]);
    if rand(0, 1) == 0 {
        #{
            prompt: `What is the binary number ${binary(n)} in decimal?`,
            choices: numbers.map(|n| `${n}`),
            answer: `${n}`,
            explanation: explanation,
        }
    } else {
        #{
            prompt: `How is ${n} written in binary?`,
            choices: numbers.map(|n| binary(n)),
            answer: binary(n),
            explanation: explanation,
        }
    }
}

fn precedence_question(level) {
    let a = rand(2, 9);
    let b = rand(2, 9);
    let c = rand(2, 5);
    if level == 0 {
        return prints(`print(${a} + ${b} * ${c})`, a + b * c, [(a + b) * c, a + b + c],
            `* comes before +, so this is ${a} + ${b * c}.`);
    }
    if level == 1 {
        let d = rand(3, 7);
        return prints(`print(${a} + ${b} * ${c} % ${d})`, a + b * c % d, [(a + b) * c % d, a + b * (c % d)],
            `* and % come before +, from left to right: ${b * c} % ${d} is ${b * c % d}, and then ${a} is added.`);
    }
    let d = rand(1, 3);
    let sum = a + b * c;
    prints(`print(${a} + ${b} * ${c} << ${d})`, sum << d, [a + b * (c << d), ((a + b) * c) << d],
        `<< comes after * and +, so ${sum} is shifted left by ${d}, which multiplies it by ${1 << d}.`)
}

fn loop_question(level) {
    let first = rand(1, 7);
    let step = if level == 0 { 1 } else { rand(2, 4) };
    let end = first + step * rand(3, 4 + level);
    let skip = if step == 3 { 2 } else { 3 };
    let added = [];
    let total = 0;
    let all = 0;
    for i in range(first, end, step) {
        all += i;
        if level == 2 && i % skip == 0 { continue; }
        added.push(i);
        total += i;
    }
    let bounds = if step == 1 { `${first}, ${end}` } else { `${first}, ${end}, ${step}` };
    let lines = ["total = 0", `for i in range(${bounds}):`];
    if level == 2 { lines += [`    if i % ${skip} == 0:`, "        continue"]; }
    lines += ["    total += i", "print(total)"];
    let skipped = if level == 2 { ` and skips multiples of ${skip}` } else { "" };
    prints(joined(lines, "\n"), total, [total + end, all, total - added[0]],
        `The loop stops before ${end}${skipped}, so it adds ${joined(added, " + ")}.`)
}
