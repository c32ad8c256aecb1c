//! The rules, and the protocol that speaks them.

use hex_engine::gtp::Session;
use hex_engine::{Board, BoardError, Cell, Colour};

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn board_with(size: u8, colour: Colour, names: &str) -> Board {
    let mut board = Board::new(size).unwrap();
    for cell in cells(names) {
        board.play(cell, colour).unwrap();
    }
    board
}

/// Sends each line to an engine that takes the first empty cell, and checks each reply.
fn converse(exchanges: &[(&str, &str)]) {
    let mut session = Session::new("Test", |board: &Board, _| board.empty_cells().next());
    for (line, expected) in exchanges {
        assert_eq!(
            session.respond(line).unwrap().text,
            format!("{expected}\n\n"),
            "{line}"
        );
    }
}

#[test]
fn a_cell_touches_six_others_and_a_corner_two_or_three() {
    let board = Board::new(3).unwrap();
    let around = |name: &str| board.neighbours(name.parse().unwrap()).collect::<Vec<_>>();
    assert_eq!(around("b2"), cells("b1 c1 c2 b3 a3 a2"));
    assert_eq!(around("a1"), cells("b1 a2"));
    assert_eq!(around("c1"), cells("c2 b2 b1"));
}

#[test]
fn blue_wins_downwards_and_red_across() {
    assert_eq!(
        board_with(3, Colour::Blue, "b1 b2 b3").winner(),
        Some(Colour::Blue)
    );
    assert_eq!(board_with(3, Colour::Red, "b1 b2 b3").winner(), None);
    assert_eq!(
        board_with(3, Colour::Red, "a2 b2 c1").winner(),
        Some(Colour::Red)
    );
    assert_eq!(board_with(3, Colour::Blue, "a1 b2 c3").winner(), None);
}

#[test]
fn the_winning_chain_leaves_out_detours() {
    let board = board_with(4, Colour::Blue, "a1 b1 c1 c2 d2 d3 c3 b4");
    assert_eq!(
        board.winning_chain(),
        Some((Colour::Blue, cells("c1 c2 c3 b4")))
    );
}

#[test]
fn impossible_sizes_names_and_moves_are_refused() {
    assert_eq!(Board::new(2), Err(BoardError::Size(2)));
    assert_eq!(Board::new(14), Err(BoardError::Size(14)));
    for name in ["", "a", "a0", "1a", "a+1", "a999", "é1"] {
        assert!(name.parse::<Cell>().is_err(), "{name}");
    }
    let mut board = board_with(3, Colour::Blue, "a1");
    let taken = Cell::new(0, 0);
    let outside = Cell::new(3, 0);
    assert_eq!(
        board.play(taken, Colour::Red),
        Err(BoardError::Taken(taken))
    );
    assert_eq!(
        board.play(outside, Colour::Red),
        Err(BoardError::Outside(outside))
    );
}

#[test]
fn gtp_plays_a_game_to_its_end_and_takes_it_back() {
    converse(&[
        ("1 boardsize 3 3\r", "=1 "),
        ("play B A2 # a comment", "= "),
        ("reg_genmove white", "= a1"),
        ("genmove b", "= a1"),
        ("final_score", "? cannot score"),
        ("solve black", "= black"),
        ("play black a3", "= "),
        ("final_score", "= B+"),
        ("genmove white", "= resign"),
        ("undo", "= "),
        ("all_legal_moves", "= b1 c1 b2 c2 a3 b3 c3"),
        ("clear_board", "= "),
        ("undo", "? cannot undo"),
    ]);
}

#[test]
fn gtp_swaps_only_the_first_stone_and_can_undo_it() {
    let too_soon = "? illegal move: only the second move can be a swap";
    for swap in ["play white swap-pieces", "swap-pieces"] {
        converse(&[
            ("boardsize 3", "= "),
            (swap, too_soon),
            ("play black c1", "= "),
            (swap, "= "),
            (swap, too_soon),
            ("showboard", "= \n   a b c\n 1 . . .\n  2 . . .\n   3 W . ."),
            ("undo", "= "),
            ("showboard", "= \n   a b c\n 1 . . B\n  2 . . .\n   3 . . ."),
        ]);
    }
}

#[test]
fn gtp_refuses_bad_commands_and_keeps_the_game() {
    converse(&[
        ("boardsize 3", "= "),
        ("play b a1", "= "),
        ("7 dance", "?7 unknown command"),
        ("boardsize 300", "? unacceptable size"),
        ("boardsize 5 6", "? unacceptable size"),
        ("play w", "? syntax error"),
        (
            "play green b1",
            "? syntax error: the colour must be black or white",
        ),
        ("play w a1", "? illegal move: a1 is taken"),
        ("play w d1", "? illegal move: d1 is outside the board"),
        ("known_command dance", "= false"),
        ("genmove w", "= b1"),
    ]);
}

#[test]
fn gtp_ignores_blank_lines_and_knows_every_command_that_it_lists() {
    let mut session = Session::new("Test", |_: &Board, _| None);
    assert_eq!(session.respond("  # nothing"), None);
    let listed = session.respond("list_commands").unwrap().text;
    for command in listed[2..].split_whitespace() {
        let reply = session.respond(command).unwrap();
        assert!(!reply.text.contains("unknown command"), "{command}");
        assert_eq!(reply.quit, command == "quit");
    }
}
