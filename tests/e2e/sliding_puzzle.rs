//! The sliding puzzle, played as a person would: by what is on the screen.

use crate::harness::{Drive, Home, eventually, reference};

const GAME: &str = "sliding-puzzle";
const LEVELS: &str = "content/games/sliding-puzzle/difficulty.toml";

fn start(home: &Home, settings: &[&str]) -> Drive {
    let mut args = vec![GAME, "--seed", "1"];
    args.extend(settings.iter().flat_map(|setting| ["--set", setting]));
    home.drive(&args)
}

/// The tiles row by row, 0 for the gap, read from where they are drawn.
fn board(game: &Drive) -> Vec<usize> {
    let tiles = game
        .reply
        .nodes
        .iter()
        .filter_map(|node| Some((node.id.strip_prefix("tile-")?, node.rect)));
    let tiles: Vec<_> = tiles.collect();
    let side = (tiles.len() + 1).isqrt();
    let line = |rect: [f32; 4], axis: usize| {
        let first = tiles
            .iter()
            .map(|(_, rect)| rect[axis])
            .fold(f32::MAX, f32::min);
        ((rect[axis] - first) / rect[2]).round() as usize
    };
    let mut cells = vec![0; side * side];
    for (number, rect) in &tiles {
        cells[line(*rect, 1) * side + line(*rect, 0)] = number.parse().unwrap();
    }
    cells
}

fn numbers(line: &str) -> Vec<usize> {
    line.split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

fn cell_of(cells: &[usize], number: usize) -> usize {
    cells.iter().position(|n| *n == number).unwrap()
}

fn touches_gap(cells: &[usize], tile: usize) -> bool {
    let side = cells.len().isqrt();
    let at = cell_of(cells, tile);
    let gap = cell_of(cells, 0);
    (at / side).abs_diff(gap / side) + (at % side).abs_diff(gap % side) == 1
}

fn is_solved(cells: &[usize]) -> bool {
    cells.iter().copied().eq((1..cells.len()).chain([0]))
}

fn solve(home: &Home, boards: &str) -> String {
    home.run(&["tool", GAME, "solve"], boards).ok()
}

fn solution(home: &Home, game: &Drive) -> Vec<usize> {
    numbers(&solve(
        home,
        &board(game)
            .iter()
            .map(|n| format!("{n} "))
            .collect::<String>(),
    ))
}

fn slide(game: &mut Drive, tiles: &[usize]) {
    for tile in tiles {
        assert_eq!(game.status(), "playing");
        game.click(&format!("tile-{tile}"));
    }
}

/// Slides one tile to and fro.
fn dither(game: &mut Drive, moves: usize) {
    let cells = board(game);
    let tile = (1..cells.len())
        .find(|tile| touches_gap(&cells, *tile))
        .unwrap();
    slide(game, &vec![tile; moves]);
}

fn results(home: &Home) -> usize {
    home.run(&["results", GAME], "")
        .ok()
        .lines()
        .skip(1)
        .count()
}

#[test]
fn a_win_shows_the_title_the_credit_and_the_moves_against_the_optimum() {
    let home = Home::new();
    let mut game = start(&home, &["category=artworks", "picture=great-wave.svg"]);
    let route = solution(&home, &game);
    assert!(route.len() >= 18);
    dither(&mut game, 2);
    slide(&mut game, &route);
    assert_eq!(game.status(), "won");
    assert!(is_solved(&board(&game)));
    assert_eq!(game.value("moves-left"), (130 - route.len()).to_string());
    game.expect("The Great Wave, after Hokusai")
        .expect("Model-drawn study");
    game.expect(&format!(
        "Solved in {} moves. The shortest solution takes {}.",
        route.len() + 2,
        route.len()
    ));
    assert!(
        game.value("host-rank-1").ends_with("Score 2"),
        "{}",
        game.text()
    );
    assert_eq!(results(&home), 1);
}

#[test]
fn move_132_loses_and_keep_going_plays_on_unranked() {
    let home = Home::new();
    let mut game = start(&home, &[]);
    dither(&mut game, 131);
    assert_eq!((game.status(), game.value("moves-left")), ("playing", "1"));
    dither(&mut game, 1);
    assert_eq!((game.status(), game.value("moves-left")), ("lost", "0"));
    game.click("keep-going");
    drop(game);

    let mut game = home.drive(&[GAME, "--resume"]);
    let route = solution(&home, &game);
    slide(&mut game, &route);
    assert_eq!(game.status(), "won");
    assert!(game.has("host-unranked") && !game.has("host-rank-1"));
    assert_eq!(results(&home), 1);
}

#[test]
fn a_far_tile_costs_nothing_and_an_arrow_slides_a_tile_its_way() {
    let home = Home::new();
    let mut game = start(&home, &[]);
    let mut cells = board(&game);
    let far: Vec<_> = (1..9).filter(|tile| !touches_gap(&cells, *tile)).collect();
    slide(&mut game, &far);
    assert_eq!(
        (board(&game), game.value("moves-left")),
        (cells.clone(), "132")
    );

    let gap = cell_of(&cells, 0);
    let (key, from) = if gap < 6 {
        ("Up", gap + 3)
    } else {
        ("Down", gap - 3)
    };
    cells.swap(gap, from);
    game.key(key);
    assert_eq!((board(&game), game.value("moves-left")), (cells, "131"));
}

#[test]
fn retry_repeats_the_deal_and_restart_returns_to_the_categories() {
    let home = Home::new();
    let mut game = start(&home, &[]);
    let dealt = board(&game);
    dither(&mut game, 1);
    game.click("host-pause").click("host-retry");
    assert_eq!((board(&game), game.value("moves-left")), (dealt, "132"));
    game.click("host-pause")
        .click("host-restart")
        .expect("Famous artworks")
        .expect("Famous places");
}

#[test]
fn a_users_table_changes_the_budget_and_the_deal_fits_it_to_the_last_move() {
    let home = Home::new();
    home.write(LEVELS, "[easy]\nmoves = 18\n");
    let mut game = start(&home, &[]);
    assert_eq!(game.value("moves-left"), "18");
    let route = solution(&home, &game);
    slide(&mut game, &route);
    assert_eq!((game.status(), game.value("moves-left")), ("won", "0"));
}

#[test]
fn a_typo_in_a_users_table_gives_file_line_and_cause_and_the_bundled_value_is_used() {
    for (typo, cause) in [
        ("movse = 60", "movse"),
        ("moves = \"many\"", "many"),
        ("moves = 0", "from 1 to"),
    ] {
        let home = Home::new();
        home.write(LEVELS, format!("# Mine.\n[easy]\n{typo}\n"));
        let game = start(&home, &[]);
        assert_eq!(game.value("moves-left"), "132");
        let notice = &game.node("host-notice-1").label;
        assert!(
            ["difficulty.toml", "line 3", cause]
                .iter()
                .all(|part| notice.contains(part)),
            "{notice}"
        );
    }
}

#[test]
fn a_user_can_add_a_level() {
    let home = Home::new();
    home.write(
        LEVELS,
        "[giant]\ntitle = \"Giant\"\nsize = 6\nmoves = 2500\n",
    );
    let game = start(&home, &["difficulty=giant"]);
    assert_eq!((board(&game).len(), game.value("moves-left")), (36, "2500"));
}

#[test]
fn numbers_come_on_by_themselves_only_when_tiles_look_alike() {
    let home = Home::new();
    let sky = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><rect width="90" height="90" fill="#8be"/>
        <circle cx="20" cy="70" r="15" fill="#fc0"/></svg>"##;
    home.write("content/pictures/skies/clear.svg", sky);
    assert_eq!(start(&home, &["category=skies"]).value("numbers"), "on");

    let mut game = start(&home, &["category=artworks", "picture=starry-night.svg"]);
    assert_eq!(game.value("numbers"), "off");
    dither(&mut game, 1);
    assert_eq!(game.key("n").click("undo").value("numbers"), "on");
}

#[test]
fn a_4x4_game_is_played_and_scored_while_its_tables_are_built_and_they_are_built_once() {
    let home = Home::new().with_cold_cache();
    home.write(LEVELS, "[medium]\nmoves = 20\n");
    let mut game = start(&home, &["difficulty=medium"]);
    while game.status() == "playing" {
        let tile = game.click("hint").value("advice").parse().unwrap();
        slide(&mut game, &[tile]);
    }
    assert_eq!(game.status(), "won");
    game.expect("Solved in 20 moves");
    assert_eq!(results(&home), 1);

    let written = || {
        let tables = files_under(&home.path("cache"))
            .into_iter()
            .find(|file| file.ends_with("patterns-7-7-1-v1"));
        tables.map(|file| file.metadata().unwrap().modified().unwrap())
    };
    eventually("the tables in the cache", || written().is_some());
    let first = written();
    assert_eq!(
        solve(&home, "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15\n"),
        "14 15\n"
    );
    assert_eq!(written(), first);
}

fn files_under(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn the_tool_is_optimal_on_the_reference_boards() {
    for name in ["reference/puzzle-3x3.tsv", "reference/puzzle-korf100.tsv"] {
        let Some(file) = reference(name) else {
            continue;
        };
        let text = std::fs::read_to_string(file).unwrap();
        let rows = text
            .lines()
            .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let (boards, optima): (Vec<_>, Vec<_>) =
            rows.map(|row| row.split_once('\t').unwrap()).unzip();
        let answers = solve(&Home::new(), &boards.join("\n"));
        assert!(boards.len() >= 100 && answers.lines().count() == boards.len());
        for ((board, optimum), answer) in boards.into_iter().zip(optima).zip(answers.lines()) {
            let Ok(optimum) = optimum.parse::<usize>() else {
                assert_eq!(answer, "unsolvable", "{board}");
                continue;
            };
            let mut cells = numbers(board);
            let route = numbers(answer);
            assert_eq!(route.len(), optimum, "{board}");
            for tile in route {
                assert!(touches_gap(&cells, tile), "{board}");
                let at = cell_of(&cells, tile);
                let gap = cell_of(&cells, 0);
                cells.swap(at, gap);
            }
            assert!(is_solved(&cells), "{board}");
        }
    }
}

#[test]
fn the_tool_refuses_a_line_that_is_no_board_and_a_wrong_command() {
    let home = Home::new();
    let ran = home.run(
        &["tool", GAME, "solve"],
        "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 7 0\n",
    );
    assert_eq!(ran.stdout, "8\n");
    assert!(ran.refused().contains("line 2: 8 is missing"));
    assert_eq!(home.run(&["tool", GAME, "shuffle"], "").status, Some(2));
}

/// Each tile's row and column.
fn places(game: &Drive) -> Vec<(usize, usize, usize)> {
    let tiles = crate::shell::tiles(game);
    let line = |rect: [f32; 4], axis: usize| {
        let starts = tiles.iter().map(|(_, rect)| rect[axis]);
        ((rect[axis] - starts.fold(f32::MAX, f32::min)) / rect[axis + 2]).round() as usize
    };
    let place = |(id, rect): &(String, [f32; 4])| {
        (id[5..].parse().unwrap(), line(*rect, 1), line(*rect, 0))
    };
    tiles.iter().map(place).collect()
}

#[test]
fn a_wide_picture_is_cut_whole_solved_by_keys_and_ranked_by_its_board() {
    let home = Home::new();
    home.write("content/pictures/wide/a.svg", crate::album::landscape());
    let game = start(&home, &["category=wide", "shape=whole"]);
    assert_eq!(game.value("moves-left"), "206");
    let [.., width, height] = game.node("tile-1").rect;
    assert!((width / height - 1.0).abs() < 0.02);
    let mut cells = [0; 12];
    for (tile, row, column) in places(&game) {
        cells[row * 4 + column] = tile;
    }
    drop(game);

    let line: String = cells.iter().map(|n| format!("{n} ")).collect();
    let solver = ["tool", GAME, "solve", "--columns", "4"];
    let route = numbers(&home.run(&solver, &line).ok());
    let mut game = home.drive(&[GAME, "--resume"]);
    for &tile in &route {
        let from = cell_of(&cells, tile);
        let gap = cell_of(&cells, 0);
        game.key(match gap as isize - from as isize {
            1 => "Right",
            -1 => "Left",
            4 => "Down",
            _ => "Up",
        });
        cells.swap(from, gap);
    }
    game.expect(&format!("Solved in {} moves. Perfect", route.len()));
    game.click("host-rankings")
        .expect("Whole picture · Easy · 4×3");
}

#[test]
fn hints_lead_home_on_a_tall_board_that_has_no_optimum() {
    let home = Home::new();
    let tall = crate::album::landscape().replace("0 0 400 300", "0 0 180 300");
    home.write("content/pictures/tall/a.svg", tall);
    home.write(LEVELS, "[medium]\nmoves = 32\n");
    let mut game = start(
        &home,
        &["category=tall", "shape=whole", "difficulty=medium"],
    );
    assert_eq!((places(&game).len(), game.value("moves-left")), (14, "30"));
    while game.status() == "playing" {
        let tile = game.click("hint").value("advice").parse().unwrap();
        slide(&mut game, &[tile]);
    }
    assert_eq!(game.status(), "won");
    let is_home = |&(tile, row, column): &(usize, usize, usize)| tile == row * 3 + column + 1;
    assert!(places(&game).iter().all(is_home));
}

#[test]
fn a_code_carries_the_shape_and_one_from_before_there_was_any_keeps_its_picture() {
    let home = Home::new();
    home.write("content/pictures/wide/a.svg", crate::album::landscape());
    let enter = |code: &str| {
        let mut drive = home.drive(&["--profile", "Ana"]);
        drive.click("host-code").send(&format!("type {code}"));
        drive.key("Enter");
        drive
    };
    let mut drive = home.drive(&["--profile", "Bob"]);
    drive
        .click("game-sliding-puzzle")
        .click("host-set-category=wide");
    assert!(drive.click("host-set-picture=a.svg").has("host-set-crop"));
    let square = drive.value("host-challenge").replace('-', "");
    assert!(!drive.click("host-set-shape=whole").has("host-set-crop"));
    assert!(
        enter(drive.value("host-challenge"))
            .node("host-set-shape=whole")
            .selected
    );

    // Parlour 1.0 had the category in place 0, and the picture in place 3. A place is one digit.
    assert_eq!((&square[11..12], &square[15..16]), ("0", "3"));
    assert!(enter(&square).node("host-set-shape=square").selected);
}
