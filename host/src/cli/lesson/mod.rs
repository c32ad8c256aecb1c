//! `parlour lesson`.

mod making;
mod marking;
mod printing;
mod teacher;

use super::Outcome;
use teacher::Teacher;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a lesson file for a class
    New(making::New),
    /// Mark the hand-ins among some files and folders
    Report(marking::Report),
    /// Accept an answer for everyone, drop a question, or move a result; the hand-ins stay as they are
    Correct(marking::Correct),
    /// Write a lesson from the questions that a class missed
    Misses(making::Misses),
    /// Write what a colleague needs to mark a sealed lesson
    ExportKey(marking::ExportKey),
    /// Take in such a file
    AddKey(marking::AddKey),
}

pub fn run(command: Command, yes: bool) -> Outcome {
    let teacher = Teacher::find(yes)?;
    match command {
        Command::New(args) => args.run(&teacher),
        Command::Report(args) => args.run(&teacher),
        Command::Correct(args) => args.run(&teacher),
        Command::Misses(args) => args.run(&teacher),
        Command::ExportKey(args) => args.run(&teacher),
        Command::AddKey(args) => args.run(&teacher),
    }
}
