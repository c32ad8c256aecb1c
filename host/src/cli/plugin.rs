//! `parlour plugin`.

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, yes: bool) -> super::Outcome {
    super::confirm("", yes)?;
    match command {}
}
