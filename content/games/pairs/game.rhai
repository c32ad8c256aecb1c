// Pairs: turn two cards over, and keep them if they belong together.

const ANIMALS = ["bear", "cat", "dog", "fox", "frog", "koala", "lion", "owl", "panda", "penguin", "pig", "rabbit"];
const NOBODY = -1;

// How many of the latest cards each computer level remembers.
const MEMORY = #{ easy: 3, medium: 8, hard: 24 };

// How long a miss stays face up, in milliseconds. Words take longer to read.
const GLANCE = #{ animals: 1400, pictures: 1600, terms: 3200 };

// The longest text that a card has room for.
const MOST_LETTERS = 90;

const PAIR_POINTS = 100;
const MISS_POINTS = 10;

// ---- The deal

fn start(setup) {
    let pairs = switch setup.cards {
        "pictures" => pictures("category", setup.pairs).map(|it| twins(it.image, it.title)),
        "terms" => pairs_of_terms(setup.pairs),
        _ => shuffled(ANIMALS).extract(0, setup.pairs).map(|it| twins(`/avatars/${it}`, tr(`avatar-${it}`))),
    };
    if pairs.len() < 2 {
        refuse(tr(`too-few-${setup.cards}`));
    }
    let cards = [];
    for (faces, pair) in pairs {
        for face in faces {
            cards.push(face + #{ pair: pair, owner: NOBODY });
        }
    }
    #{
        kind: setup.cards,
        cards: shuffled(cards),
        levels: setup.seats,
        turn: 0,
        up: [], // Turned over, and not won.
        seen: [], // Every card that has been turned, the latest last.
        hide_at: (),
        last: (),
        found: filled(setup.seats.len(), 0),
        misses: filled(setup.seats.len(), 0),
    }
}

fn twins(picture, name) {
    filled(2, #{ picture: picture, name: name, is_answer: false })
}

// No text is dealt twice, so each card has one partner.
fn pairs_of_terms(count) {
    let pairs = [];
    let used = [];
    for question in questions("packs", 8 * count) {
        for texts in question.terms() {
            let keys = texts.map(|it| it.to_lower());
            let fits = keys.all(|it| it != "" && it.len() <= MOST_LETTERS && !used.contains(it));
            if fits && pairs.len() < count {
                used += keys;
                pairs.push(texts.map(|name, side| #{ picture: (), name: name, is_answer: side == 1 }));
            }
        }
    }
    pairs
}

// ---- The rules

fn turn(s) { s.turn }

fn moves(s) {
    // A person may go straight on after a miss. A computer lets everyone have their look.
    if s.up.len() == 2 && s.levels[s.turn] != "" {
        return [];
    }
    upto(s.cards.len()).filter(|i| s.cards[i].owner == NOBODY && !s.up.contains(i))
}

fn play(s, i) {
    if s.up.len() == 2 {
        s = tick(s);
    }
    let seat = s.turn;
    s.up.push(i);
    s.seen.retain(|other| other != i);
    s.seen.push(i);
    s.last = #{ seat: seat, card: i, result: "turned" };
    if s.up.len() == 1 {
        return s;
    }
    let first = s.up[0];
    if s.cards[first].pair == s.cards[i].pair {
        s.cards[first].owner = seat;
        s.cards[i].owner = seat;
        s.found[seat] += 1;
        s.up = [];
        s.last.result = "matched";
    } else {
        s.misses[seat] += 1;
        s.turn = (seat + 1) % s.levels.len();
        s.hide_at = now() + GLANCE[s.kind];
        s.last.result = "missed";
    }
    s
}

fn timer(s) { s.hide_at }

fn tick(s) {
    s.up = [];
    s.hide_at = ();
    s
}

fn pairs_found(s) { s.found.reduce(|sum, count| sum + count, 0) }

fn outcome(s) {
    if 2 * pairs_found(s) < s.cards.len() {
        return;
    }
    let most = s.found.reduce(|most, count| max(most, count), 0);
    let winners = upto(s.found.len()).filter(|seat| s.found[seat] == most);
    let is_drawn = winners.len() > 1 && winners.len() == s.found.len();
    let points = max(0, PAIR_POINTS * s.found[0] - MISS_POINTS * s.misses[0]);
    let ending = if is_drawn { draw() } else { won(winners) };
    ending.score(points).line(tr("tally", #{ pairs: s.found[0], misses: s.misses[0], points: points }))
}

// The computer looks only at cards that everyone has seen.
fn think(s, level) {
    let free = moves(s);
    let recent = s.seen.extract(max(0, s.seen.len() - MEMORY[level]));
    let known = recent.filter(|i| free.contains(i));
    let firsts = if s.up.is_empty() { known } else { s.up };
    for first in firsts {
        for other in known {
            if other != first && s.cards[other].pair == s.cards[first].pair {
                return other;
            }
        }
    }
    let unknown = free.filter(|i| !known.contains(i));
    pick(if unknown.is_empty() { free } else { unknown })
}

// ---- The table

const FELT = [["#3f8a78", "#245a50"], ["#24604f", "#123530"]];
const PAPER = "#fffaf0";
const ANSWER_PAPER = "#e3f1fb";
const INK = "#33291f";
const GOLD = "#ffd166";
const SEAT_COLOURS = ["#ffb066", "#8fd3ff", "#f7a8d8", "#c5e86c"];
const SEATS_HEIGHT = 64.0;
const MARGIN = 28.0;
const RIM = 3.0; // Of the hollow that a card lies in. It sets the keyboard's ring off from the card.

// By the number of pairs. It never follows the window, since players remember places.
const COLUMNS = [1, 2, 2, 3, 4, 5, 4, 5, 4, 6, 5, 6, 6];

fn view(s, screen) {
    // In any less room the whole table shrinks.
    screen.width = max(screen.width, 400.0);
    screen.height = max(screen.height, 300.0);
    let top = if s.levels.len() > 1 { SEATS_HEIGHT } else { 0.0 };
    let table = canvas(screen.width, screen.height, [
        rect().at(9, 9, screen.width - 18, screen.height - 18).radius(18).border(1.5, "#ffffff38"),
        if top > 0.0 { seats(s, screen) },
        spread(s, screen, top),
    ]);
    let scene = stack([image("felt").cover().decorative(), table])
        .fill(FELT[0], FELT[1])
        .status(stat("found", tr("found"), `${pairs_found(s)}/${s.cards.len() / 2}`));
    if top == 0.0 {
        scene = scene.status(stat("misses", tr("misses"), s.misses[0]));
    }
    if s.last == () {
        return scene;
    }
    let player = screen.players[s.last.seat].name;
    let name = s.cards[s.last.card].name;
    scene.announce(tr(s.last.result, #{ player: player, card: s.last.card + 1, face: name }))
}

fn spread(s, screen, top) {
    let count = s.cards.len();
    let columns = COLUMNS[count / 2];
    let rows = (count + columns - 1) / columns;
    let room = screen.height - top - 2 * MARGIN;
    // From one card to the next. Words get all the room that there is.
    let stretch = if s.kind == "terms" { 1.9 } else { 1.0 };
    let across = min((screen.width - 2 * MARGIN) / columns, stretch * min(room / rows, 260.0));
    let down = min(room / rows, across);
    let space = 0.07 * down + 2 * RIM;
    let size = #{ w: across - space, h: down - space };
    let nodes = [];
    for (it, i) in s.cards {
        let row = i / columns;
        let in_row = min(columns, count - row * columns);
        let x = (screen.width - in_row * across + space) / 2 + (i % columns) * across;
        let y = top + MARGIN + (room - rows * down + space) / 2 + row * down;
        let mark = if it.owner != NOBODY { badge(s.levels, screen.players, it.owner, size) };
        nodes.push(card(it, i, s.up.contains(i), mark, size).at(x - RIM, y - RIM, size.w + 2 * RIM, size.h + 2 * RIM));
    }
    nodes
}

// A card that lies face down puts nothing of its face in the scene.
fn card(it, i, is_up, mark, size) {
    let is_won = it.owner != NOBODY;
    let corner = 0.1 * size.h;
    let side = if is_up || is_won { face(it, size).id(`face-${i + 1}`) } else { back(size).id(`back-${i + 1}`) };
    side = side.at(RIM, RIM, size.w, size.h).radius(corner).shadow(size.h * if is_won { 0.0 } else { 0.07 });
    if is_up {
        side = side.border(max(3.0, 0.03 * size.h), GOLD);
    }
    side = side.opacity(if is_won { 0.85 } else { 1.0 }).pops().glides(180).decorative();
    stack([side, mark])
        .fill("#00000030")
        .radius(corner + RIM)
        .id(`card-${i + 1}`)
        .label(tr("card", #{ number: i + 1 }))
        .value(if is_won { tr("card-won", #{ face: it.name }) } else if is_up { it.name } else { tr("card-down") })
        .plays(i)
}

fn back(size) {
    let edge = 0.05 * size.h;
    let pattern = image("back").cover().at(edge, edge, size.w - 2 * edge, size.h - 2 * edge).radius(1.2 * edge);
    stack(pattern).fill(PAPER)
}

fn face(it, size) {
    let edge = 0.06 * size.h;
    let content = if it.picture != () {
        image(it.picture).cover().radius(edge)
    } else {
        let words = text(it.name).centered().color(INK);
        if it.is_answer {
            words = words.bold();
        }
        words.text_size(min(0.24 * size.h, 0.85 * sqrt(size.w * size.h / (it.name.len() + 6))))
    };
    let paper = if it.is_answer { ANSWER_PAPER } else { PAPER };
    stack(content.at(edge, edge, size.w - 2 * edge, size.h - 2 * edge)).fill(paper)
}

// On a card that is won.
fn badge(levels, players, seat, size) {
    let across = min(0.28 * size.h, 44.0);
    let mark = if levels.len() > 1 {
        token(levels, players, seat, across)
    } else {
        ellipse().fill(GOLD).holds(icon("check").color(INK).centered().at(0, 0, across, across))
    };
    mark.at(RIM + size.w - 0.8 * across, RIM - 0.2 * across, across, across).shadow(3).pops().decorative()
}

// Computers all look alike, so several of them go by their seats' numbers.
fn token(levels, players, seat, across) {
    let has_twin = levels[seat] != "" && levels.filter(|level| level != "").len() > 1;
    let inner = if has_twin { text(seat + 1).bold().centered().color(INK) } else { image(players[seat].avatar) };
    ellipse().fill(SEAT_COLOURS[seat]).holds(inner.at(3, 3, across - 6, across - 6))
}

fn seats(s, screen) {
    let count = s.levels.len();
    let step = min(230.0, (screen.width - 2 * MARGIN) / count);
    let wide = step - 10;
    let is_over = 2 * pairs_found(s) == s.cards.len();
    let nodes = [];
    for seat in 0..count {
        let player = screen.players[seat];
        let is_moving = seat == s.turn && !is_over;
        let ink = if is_moving { INK } else { PAPER };
        let parts = [
            token(s.levels, screen.players, seat, 40).at(4, 4, 40, 40),
            text(player.name).at(50, 4, wide - 92, 40).text_size(17).color(ink),
            text(s.found[seat]).at(wide - 42, 4, 34, 40).text_size(22).bold().centered().color(ink),
        ];
        nodes.push(
            stack(parts.map(|part| part.decorative()))
                .at((screen.width - count * step) / 2 + seat * step + 5, 24, wide, 48)
                .fill(if is_moving { PAPER } else { "#00000055" })
                .radius(24)
                .id(`seat-${seat + 1}`)
                .label(tr(if is_moving { "seat-to-move" } else { "seat" }, #{ player: player.name }))
                .value(s.found[seat])
        );
    }
    nodes
}
