//! The command line's names. Outside scripts rely on them: add freely, and never rename.

use clap::{Args, Parser, Subcommand};
use parlour_games::form::Setting;
use parlour_protocol::GameId;
use parlour_shell::{Appearance, FirstScreen, Opening};
use std::path::PathBuf;

/// The longest side that a window or a screenshot may have.
const MAX_SIDE: u32 = 16_384;

/// A desktop host for small games. With no command, it opens the launcher.
#[derive(Parser)]
#[command(
    name = "parlour",
    version,
    after_help = "PARLOUR_HOME replaces the platform's folders with one; PARLOUR_CACHE moves the cache alone, and PARLOUR_SYSTEM the system folder. PARLOUR_PIN gives the teacher's PIN."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Answer yes to any question but the one for the PIN
    #[arg(long, short, global = true)]
    pub yes: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open straight into a game
    Play {
        /// The game's id, as `parlour list` shows it
        game: GameId,
        #[command(flatten)]
        deal: DealArgs,
    },
    /// Continue a saved game, open a lesson or a hand-in, or offer to restore a backup
    Open {
        /// The file
        file: PathBuf,
    },
    /// List the installed games
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Run the whole program without a window: commands on standard input, JSON lines out
    Drive(DriveArgs),
    /// Run a text tool that a game provides
    Tool {
        /// The game's id
        game: GameId,
        /// The tool's own arguments
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Print the stored results as CSV
    Results {
        /// Only this game's
        game: Option<GameId>,
        /// Write them to this file: an Excel workbook if it ends in .xlsx, or else CSV
        #[arg(long, value_name = "FILE")]
        to: Option<PathBuf>,
    },
    /// Write profiles, results, games, settings and content to one file
    Backup {
        /// The file to write, such as class.parlour-backup
        file: PathBuf,
    },
    /// Replace them with a backup's, and keep what is replaced
    Restore {
        /// A backup, a copy of parlour.db or a folder that was set aside [default: list the daily backups]
        file: Option<PathBuf>,
    },
    /// Check and manage quizzes and pictures
    #[command(subcommand)]
    Content(super::content::Command),
    /// Hand a lesson to a class, and get the marks back
    #[command(subcommand)]
    Lesson(super::lesson::Command),
    /// Write, check and install games
    #[command(subcommand)]
    Plugin(super::plugin::Command),
    /// Set, change or remove the teacher's PIN
    #[command(subcommand)]
    Pin(super::school::Command),
    /// Hide games, so that they cannot be started, and list the hidden ones
    Hide {
        /// Their ids
        games: Vec<GameId>,
    },
    /// Show hidden games again
    Unhide {
        /// Their ids
        #[arg(required = true)]
        games: Vec<GameId>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    /// Whether it does what the window asks the teacher's PIN for.
    pub fn needs_pin(&self) -> bool {
        use super::{content::Command as Content, plugin::Command as Plugin};
        match self {
            Self::Results { .. } | Self::Backup { .. } | Self::Restore { file: Some(_) } => true,
            Self::Lesson(_) => true,
            Self::Content(command) => !matches!(command, Content::Check(_) | Content::List { .. }),
            Self::Plugin(command) => !matches!(command, Plugin::New { .. }),
            _ => false,
        }
    }
}

#[derive(Args)]
pub struct DealArgs {
    /// The deal: the same seed and options give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Set one of the game's options
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_setting, requires = "game")]
    pub settings: Vec<Setting>,
}

impl DealArgs {
    /// Opens straight into `game`.
    pub fn opening(&self, game: GameId) -> Opening {
        Opening {
            profile: None,
            seed: self.seed,
            screen: FirstScreen::Play(game, self.settings.clone()),
        }
    }
}

#[derive(Args)]
pub struct DriveArgs {
    /// Skip set-up and play this game
    pub game: Option<GameId>,
    #[command(flatten)]
    pub deal: DealArgs,
    /// Continue the profile's unfinished game
    #[arg(long)]
    pub resume: bool,
    /// Continue the game in a save file, or open a lesson as a pupil
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "resume"])]
    pub open: Option<PathBuf>,
    /// Play as this profile, made if it is new [default in a game: Player]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,
    /// The window's size in logical pixels
    #[arg(long, value_name = "WxH", default_value = "1280x800", value_parser = parse_size)]
    pub size: (u32, u32),
    /// Physical pixels to each logical one
    #[arg(long, value_name = "F", default_value = "1", value_parser = parse_scale)]
    pub scale: f32,
    /// The language, such as en, mk, sk or pl
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    /// What day it is, for practice
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<jiff::civil::Date>,
    /// light or dark
    #[arg(long, value_parser = parse_theme)]
    pub theme: Option<Appearance>,
}

impl DriveArgs {
    /// Where the flags lead.
    pub fn opening(&self) -> Opening {
        let screen = match (&self.game, &self.open) {
            (game, _) if self.resume => FirstScreen::Resume(game.clone()),
            (Some(game), _) => FirstScreen::Play(game.clone(), self.deal.settings.clone()),
            (_, Some(file)) => FirstScreen::File(file.clone()),
            (None, None) => FirstScreen::Launcher,
        };
        // A script must not depend on who played last.
        let in_game =
            (self.game.is_some() || self.resume).then(|| parlour_games::DEFAULT_PROFILE.into());
        Opening {
            profile: self.profile.clone().or(in_game),
            seed: self.deal.seed,
            screen,
        }
    }

    /// As `parlour drive <game>` with no flags but the deal's.
    pub fn playing(game: GameId, deal: DealArgs) -> Self {
        Self {
            game: Some(game),
            deal,
            size: (1280, 800),
            scale: 1.0,
            resume: Default::default(),
            open: Default::default(),
            profile: Default::default(),
            lang: Default::default(),
            theme: Default::default(),
            date: None,
        }
    }
}

pub fn parse_setting(text: &str) -> Result<Setting, String> {
    text.split_once('=')
        .map(|(key, value)| (key.into(), value.into()))
        .ok_or("write it as KEY=VALUE".into())
}

/// Reads `800x600`.
pub fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| *side <= MAX_SIDE);
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or(format!(
        "a size is written as 800x600, with sides up to {MAX_SIDE}"
    ))
}

fn parse_scale(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|scale| (0.25..=8.0).contains(scale))
        .ok_or("a scale is from 0.25 to 8".into())
}

fn parse_theme(text: &str) -> Result<Appearance, String> {
    match text {
        "light" => Ok(Appearance::Light),
        "dark" => Ok(Appearance::Dark),
        _ => Err("a theme is light or dark".into()),
    }
}
