//! The manual page, whose list of commands comes from the program's own help.

use parlour_driver::process::output;
use std::path::Path;
use std::process::Command;

const TEMPLATE: &str = include_str!("../../packaging/parlour.1.in");
/// The page names these once, for all commands.
const COMMON: [&str; 2] = ["-y, --yes", "-h, --help"];

/// In roff.
pub fn page(program: &Path, version: &str, date: &str) -> String {
    let help = |words: &[&str]| output(Command::new(program).args(words).arg("-h"));
    TEMPLATE
        .replace("@VERSION@", version)
        .replace("@DATE@", date)
        .replace("@COMMANDS@\n", &commands(&[], &help))
}

/// A section for the command with these `words`, or one for each that is under it.
fn commands(words: &[&str], help: &dyn Fn(&[&str]) -> String) -> String {
    let text = help(words);
    let mut below = table(&text, "Commands:");
    below.retain(|(name, _)| name != "help");
    if !below.is_empty() {
        let section = |(name, _): &(String, _)| commands(&[words, &[name]].concat(), help);
        return below.iter().map(section).collect();
    }
    let about = text.lines().next().unwrap_or_default();
    let usage = text.lines().find_map(|line| line.strip_prefix("Usage: "));
    let usage = escaped(usage.unwrap_or_default());
    let mut section = format!(".SS {usage}\n{}.\n", escaped(about.trim_end_matches('.')));
    for (name, about) in [table(&text, "Arguments:"), table(&text, "Options:")].concat() {
        if !COMMON.contains(&name.as_str()) {
            section += &format!(".TP\n.B {}\n{}\n", escaped(&name), escaped(&about));
        }
    }
    section
}

/// The names and descriptions under a heading. A description may stand on the line below its name.
fn table(help: &str, heading: &str) -> Vec<(String, String)> {
    let lines = help.lines().skip_while(|line| *line != heading).skip(1);
    let mut rows: Vec<(String, String)> = Vec::new();
    for line in lines.take_while(|line| line.starts_with(' ')) {
        let words = line.trim();
        match rows.last_mut() {
            Some((_, about)) if line.starts_with("          ") => *about += words,
            _ => {
                let (name, about) = words.split_once("  ").unwrap_or((words, ""));
                rows.push((name.into(), about.trim().into()));
            }
        }
    }
    rows
}

fn escaped(text: &str) -> String {
    let text = text.replace('\\', r"\e").replace('-', r"\-");
    // A line that starts with a dot would be taken for a request.
    format!(r"\&{}", text.replace('"', r"\(dq"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_innermost_command_gets_a_section_with_its_own_options() {
        let help = |words: &[&str]| {
            String::from(match words {
                [] => "Games\n\nCommands:\n  pack  Packs\n  help  Help\n",
                ["pack"] => "Packs\n\nCommands:\n  add  Add\n",
                _ => {
                    "Add a pack\n\nUsage: parlour pack add <FILE>\n\nArguments:\n  <FILE>  .toml or a\\b\n\n\
                     Options:\n      --keep-both\n          Rename\n  -h, --help  Print help\n"
                }
            })
        };
        let expected = r".SS \&parlour pack add <FILE>
\&Add a pack.
.TP
.B \&<FILE>
\&.toml or a\eb
.TP
.B \&\-\-keep\-both
\&Rename
";
        assert_eq!(commands(&[], &help), expected);
    }
}
