//! Building for Windows on Linux: its packages, and testing them under Wine.

mod cross;
mod crossing;
mod installing;
mod packages;
mod playing;
mod portable;
mod wine;

use crate::program::target;
use anyhow::{Result, ensure};
use packages::{Packages, Packing};
use std::path::{Path, PathBuf};
use wine::Wine;

#[derive(clap::Args)]
pub struct PackageArgs {
    /// Take parlour.exe and parlour-console.exe from this folder, and build nothing
    #[arg(long, value_name = "DIR")]
    built: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct TestArgs {
    /// Run only this part
    #[arg(long, value_enum)]
    only: Option<Part>,
    /// Arguments for the end-to-end tests, such as `hex::` or `-- --skip quiz::`
    filters: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The installer, the zip, a window, and files that cross to Linux and back
    Packages,
    /// The end-to-end tests
    Suite,
}

pub fn package(args: PackageArgs) -> Result<()> {
    let built = args.built.map_or_else(cross::build_release, Ok)?;
    let packages = Packages::make(&built, &target(), Packing::Small)?;
    println!(
        "{}\n{}",
        packages.installer.display(),
        packages.zip.display()
    );
    Ok(())
}

pub fn test(args: TestArgs) -> Result<()> {
    cross::install_tools(&["wine", "wine64", "xvfb", "xdotool", "mesa-vulkan-drivers"])?;
    let built = cross::build_for_tests()?;
    let wine = Wine::start()?;
    if args.only != Some(Part::Suite) {
        test_packages(&wine, &built.folder)?;
    }
    if args.only != Some(Part::Packages) {
        run_suite(&wine, &built.suite, &args.filters)?;
    }
    Ok(())
}

fn test_packages(wine: &Wine, built: &Path) -> Result<()> {
    let linux = cross::linux_program()?;
    let scratch = tempfile::tempdir()?;
    let packages = Packages::make(built, scratch.path(), Packing::Quick)?;
    println!("The portable zip");
    portable::check(wine, &packages.zip)?;
    println!("Installing for one user");
    let installed = installing::install_for_one(wine, &packages.installer)?;
    println!("A game in a window");
    let screenshot = target().join("windows.png");
    playing::win_a_game(wine, &installed, &screenshot)?;
    println!("  {}", screenshot.display());
    println!("Files that cross between the systems");
    crossing::check(wine, &installed, &linux)?;
    println!("Removing it, and installing for all");
    installing::remove_for_one(wine, &installed)?;
    let installed = installing::install_for_all(wine, &packages.installer)?;
    // Wine heeds only the file types of all users.
    println!("A double click, an upgrade and a log-off");
    playing::open_a_save_and_log_off(wine, &installed, &packages.installer)?;
    println!("Removing that, and installing in other folders");
    installing::remove_for_all(wine, &installed)?;
    installing::install_in_chosen_folders(wine, &packages.installer)
}

fn run_suite(wine: &Wine, suite: &Path, filters: &[String]) -> Result<()> {
    let libraries = cross::build_test_games()?;
    let mut command = wine.command(suite);
    command
        .args(filters)
        .current_dir(parlour_skips::root())
        .env("PARLOUR_TEST_GAMES", wine.name_of(&libraries));
    ensure!(command.status()?.success(), "the end-to-end tests failed");
    Ok(())
}
