// The cheater's reply to a wrong guess. It starts with a small, believable lie, and has contradicted
// itself by the sixth reply, so that a careful player can prove it.
//
// args.row            the row being checked, from 1
// args.lie_by         the row by which it must have lied
// args.lies           lies told so far
// args.secrets        secrets that fit the replies so far; 0 once it has contradicted itself
// args.truth          the true reply
// args.false_replies  all the others that it may give
//
// A reply has `red`, `white`, `secrets` (how many would still fit after it) and `plausible` (whether
// any secret gives it to this guess). Return one of them, or any map with `red` and `white`.
fn reply(args) {
    let truth = args.truth;
    let plausible = args.false_replies.filter(|lie| lie.plausible);
    let lies = if plausible.is_empty() { args.false_replies } else { plausible };

    // 1. Tell the first lie on any of the first rows, and leave some secret that fits.
    if args.lies == 0 && rand(min(args.row, args.lie_by), args.lie_by) == args.lie_by {
        let believable = lies.filter(|lie| lie.secrets > 0);
        return nearest(if believable.is_empty() { lies } else { believable }, truth);
    }

    // 2. Once the proof is on the board, lie now and then.
    if args.secrets == 0 {
        return if rand() < 0.3 { nearest(lies, truth) } else { truth };
    }

    // 3. Contradict the earlier replies: perhaps on row 4, and from row 5 as soon as it can be done.
    if args.row < 4 || truth.secrets == 0 || (args.row == 4 && rand() < 0.5) {
        return truth;
    }
    let damning = lies.filter(|lie| lie.secrets == 0);
    if damning.is_empty() && args.row >= 6 {
        damning = args.false_replies.filter(|lie| lie.secrets == 0);
    }
    if !damning.is_empty() {
        return nearest(damning, truth);
    }

    // 4. Every reply fits some secret. Leave so few that the next reply can rule them all out.
    lies.reduce(|best, lie| if lie.secrets < best.secrets { lie } else { best }, truth)
}

// One of the `replies` that differ from `truth` by the fewest pegs.
fn nearest(replies, truth) {
    shuffled(replies).reduce(|best, lie| {
        if best == () || distance(lie, truth) < distance(best, truth) { lie } else { best }
    })
}

fn distance(a, b) {
    abs(a.red - b.red) + abs(a.white - b.white)
}
