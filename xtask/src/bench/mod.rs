//! The benchmarks of `docs/performance.md`.

mod banks;
mod class_report;
mod content_load;
mod content_photos;
mod endurance;
mod fruity_solve;
mod gestures;
mod hex;
mod latency;
mod launch;
mod maze_cost;
mod moves;
mod puzzle_korf;
mod rebuild;
mod reload;
mod results;
mod scripts;
mod startup;
mod tool;
mod window;

#[derive(clap::Subcommand)]
pub enum Bench {
    /// CPU time for a move through `drive`, in Hex on 11×11 and in Mastermind
    Moves(moves::Args),
    /// The time from input to its frame in a real window, for every game
    Latency(latency::Args),
    /// Stillness, and each game's latency, frame rate and memory in a real window
    Window(window::Args),
    /// Launch to first pixels and to the last cover, beside two small games and with fifty more plugins
    Startup(startup::Args),
    /// Launch with no stored results, with 5,000 and with 50,000
    Results(results::Args),
    /// `cargo build` after an edit to one screen
    Rebuild(rebuild::Args),
    /// `parlour plugin dev`, from a rebuilt library to the same position on screen
    Reload,
    /// A script game: from `plugin new` to playing, from a save to the screen, and a move on 10×10
    Scripts,
    /// Seeded random input over all games and screens, and the growth of memory
    Soak(endurance::SoakArgs),
    /// SIGKILL at random moments, to `drive` and to a real window
    Kills(endurance::KillsArgs),
    /// Reading 5,000 and 50,000 questions in every format
    ContentLoad(content_load::Args),
    /// What a category of 2,000 photos adds to start-up time and to memory
    ContentPhotos,
    /// Opening and scrolling the report on 300 pupils and 150 questions
    ClassReport,
    /// The Sliding Puzzle's solver on Korf's 100 boards
    PuzzleKorf,
    /// Each FruityMatch level against every secret
    FruitySolve,
    /// Code Maze's work against the maze's size, and a full hard game's journal
    MazeCost,
    /// Two GTP Hex programs against each other: ten fixed openings, each with both colours
    HexMatch(hex::MatchArgs),
    /// The solved Hex positions in which a GTP program picks a winning move
    HexPositions(hex::PositionsArgs),
}

impl Bench {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Moves(args) => moves::run(args),
            Self::Latency(args) => latency::run(args),
            Self::Window(args) => window::run(args),
            Self::Startup(args) => startup::run(args),
            Self::Results(args) => results::run(args),
            Self::Rebuild(args) => rebuild::run(args),
            Self::Reload => reload::run(),
            Self::Scripts => scripts::run(),
            Self::Soak(args) => endurance::soak(args),
            Self::Kills(args) => endurance::kills(args),
            Self::ContentLoad(args) => content_load::run(args),
            Self::ClassReport => class_report::run(),
            Self::ContentPhotos => content_photos::run(),
            Self::PuzzleKorf => puzzle_korf::run(),
            Self::FruitySolve => fruity_solve::run(),
            Self::MazeCost => maze_cost::run(),
            Self::HexMatch(args) => hex::play_match(args),
            Self::HexPositions(args) => hex::try_positions(args),
        }
    }
}
