//! A match between two programs.
//!
//! The referee keeps the board and finds the winner itself. A program that resigns, plays an illegal
//! move or falls silent loses. If one crashes, the adjudicator is asked who wins; without a verdict
//! the program is started afresh, and loses if it crashes again on the same move.

use super::board::{self, Colour};
use super::gtp::{Engine, Failure, Recipe, Timing};
use anyhow::Result;
use std::num::NonZeroUsize;
use std::time::Duration;

#[derive(clap::Args)]
pub struct MatchArgs {
    /// A GTP command; {game} in it becomes the game's number, for a seed
    first: String,
    /// The other GTP command
    second: String,
    #[arg(long, default_value_t = 11, value_parser = clap::value_parser!(i8).range(7..20))]
    size: i8,
    /// From game 21 the openings are turned by 180 degrees, and from 41 they repeat
    #[arg(long, default_value = "20")]
    games: NonZeroUsize,
    /// Sent to the first before each game; may be repeated
    #[arg(long, value_name = "GTP")]
    first_setup: Vec<String>,
    /// The same for the second
    #[arg(long, value_name = "GTP")]
    second_setup: Vec<String>,
    /// A GTP program that can name the winner
    #[arg(long, value_name = "COMMAND")]
    adjudicator: Option<String>,
    /// What the adjudicator is asked
    #[arg(long, default_value = "solve {colour}")]
    ask: String,
    /// From this many moves on, ask the adjudicator before every move
    #[arg(long, value_name = "MOVES")]
    stop_when_proven: Option<usize>,
    /// Seconds to wait for a reply
    #[arg(long, default_value = "120", value_parser = seconds)]
    patience: Duration,
}

fn seconds(text: &str) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

struct Player<'a> {
    label: &'static str,
    command: &'a str,
    setup: &'a [String],
    wins: usize,
    timing: Timing,
}

pub fn play_match(args: MatchArgs) -> Result<()> {
    let entries = [
        ("first", &args.first, &args.first_setup),
        ("second", &args.second, &args.second_setup),
    ];
    let mut players = entries.map(|(label, command, setup)| Player {
        label,
        command,
        setup,
        wins: 0,
        timing: Timing::default(),
    });
    let games = args.games.get();
    for game in 0..games {
        let mut by_colour = players.each_mut();
        by_colour.rotate_left(game % 2);
        let mut moves = vec![board::opening(args.size, game)];
        let (colour, how) = play(&args, game + 1, &mut by_colour, &mut moves)?;
        by_colour[colour as usize].wins += 1;
        let winner = by_colour[colour as usize].label;
        println!(
            "game {}: {winner} wins as {} ({how}), {}-{}: {}",
            game + 1,
            colour.name(),
            players[0].wins,
            players[1].wins,
            moves.join(" ")
        );
    }
    for Player {
        label,
        wins,
        timing,
        ..
    } in players
    {
        let percent = 100.0 * wins as f64 / games as f64;
        println!("{label}: {wins} of {games} ({percent:.0}%); {timing}");
    }
    Ok(())
}

/// Plays on from `moves`, adding to them. Gives the winner, and how it won.
fn play(
    args: &MatchArgs,
    number: usize,
    players: &mut [&mut Player; 2],
    moves: &mut Vec<String>,
) -> Result<(Colour, String)> {
    let start = |player: &Player, moves: &[String]| {
        let recipe = Recipe {
            command: player.command.replace("{game}", &number.to_string()),
            setup: player.setup,
            patience: args.patience,
        };
        Engine::start(&recipe, args.size, moves)
    };
    let mut engines = [start(players[0], moves)?, start(players[1], moves)?];
    let mut restarted_at = None;
    let mut unheard: Option<String> = None;
    loop {
        let colour = Colour::after(moves.len());
        let lost = |how: &str| Ok((colour.other(), how.to_owned()));
        if args
            .stop_when_proven
            .is_some_and(|from| moves.len() >= from)
            && let Some(winner) = adjudicate(args, moves)
        {
            return Ok((winner, "proven".into()));
        }
        let player = &mut *players[colour as usize];
        let engine = &mut engines[colour as usize];
        let told = unheard
            .take()
            .map_or(Ok(()), |cell| engine.tell(colour.other(), &cell));
        let chosen = match told.and_then(|()| engine.choose(colour, &mut player.timing)) {
            Ok(chosen) => chosen,
            Err(Failure::Refused(why)) => return lost(&format!("forfeit: {why}")),
            Err(Failure::Crashed(_)) => {
                if let Some(winner) = adjudicate(args, moves) {
                    return Ok((
                        winner,
                        format!("adjudicated after {} crashed", colour.name()),
                    ));
                }
                if restarted_at.replace(moves.len()) == Some(moves.len()) {
                    return lost("forfeit: crashed twice");
                }
                *engine = start(player, moves)?;
                continue;
            }
        };
        if chosen == "resign" {
            return lost("resignation");
        }
        if board::cell(args.size, &chosen).is_none() || moves.contains(&chosen) {
            return lost(&format!("forfeit: illegal move {chosen}"));
        }
        moves.push(chosen.clone());
        unheard = Some(chosen);
        if board::has_won(args.size, moves, colour) {
            return Ok((colour, "chain".into()));
        }
    }
}

/// Who the adjudicator says wins, if there is one and it knows.
fn adjudicate(args: &MatchArgs, moves: &[String]) -> Option<Colour> {
    let recipe = Recipe {
        command: args.adjudicator.clone()?,
        setup: &[],
        patience: args.patience,
    };
    let question = args
        .ask
        .replace("{colour}", Colour::after(moves.len()).name());
    let verdict =
        Engine::start(&recipe, args.size, moves).and_then(|mut judge| judge.ask(&question));
    Colour::named(
        &verdict
            .inspect_err(|why| eprintln!("no verdict: {why}"))
            .ok()?,
    )
}
