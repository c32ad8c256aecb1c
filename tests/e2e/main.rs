//! End-to-end tests of the built program. They are one binary, since each would link for as long as the host does.

mod harness;

mod album;
mod art;
mod authoring;
mod cache;
mod challenges;
mod checks;
mod code_maze;
mod columns;
#[cfg(target_os = "linux")]
mod confinement;
mod content;
mod data;
mod desktops;
mod editor;
mod endurance;
mod examples;
mod fairness;
mod faults;
mod file_list;
mod fruity_match;
mod hex;
mod install;
mod keeping;
mod languages;
mod legibility;
mod lessons;
mod mastermind;
mod pairs;
mod plugins;
mod portability;
mod questions;
mod quiz;
mod releases;
mod removal;
mod resilience;
mod saves;
mod school;
mod screen_reader;
mod scripts;
mod shell;
mod sliding_puzzle;
mod small_screens;
mod snippets;
mod text_fields;
mod touch;
mod window;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
#[test]
fn the_checks_that_need_another_system() {
    parlour_skips::skip("the released plugins need Linux on x86-64");
    if cfg!(not(target_os = "linux")) {
        parlour_skips::skip(
            "the window, the screen reader, the kills and the full disk need Linux",
        );
    }
}
