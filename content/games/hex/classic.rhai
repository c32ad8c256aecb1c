// How the level `classic` picks its cell: the highest score is played. A win in one move and the
// block of one are made before this script is asked.
//
// args.cells    the empty cells, each with name, column, row, centrality, bridges, saves_bridge,
//               and for each side (own, theirs): distance, guarded, routes
// args.own      the least distance and guarded anywhere on the board; args.theirs likewise
// args.weights  the level's [weights]; args.custom is its [custom]

fn scores(args) {
    let w = args.weights;
    let scores = [];
    for cell in args.cells {
        let score = w.block * importance(cell.theirs, args.theirs, w)
            + w.build * importance(cell.own, args.own, w)
            + w.centre * cell.centrality
            + w.bridge * cell.bridges
            + w.variety * rand();
        if cell.saves_bridge && cell.own.distance <= args.own.distance + 1 {
            score += w.save_bridge;
        }
        scores.push(score);
    }
    scores
}

// How much a cell matters to one side: less for each stone of detour from its best route.
fn importance(here, best, w) {
    let detour = here.distance - best.distance;
    let guarded_detour = here.guarded - best.guarded;
    w.routes * here.routes - detour - w.guarded * guarded_detour
}
