//! Live reload: each good build goes to the shell, and so do the errors of each bad one.

use super::rebuild::Project;
use parlour_plugin::{Plugin, Runners};
use parlour_shell::{EventSender, ShellEvent};
use std::path::Path;

/// More of the compiler's output than this is left to the terminal.
const MAX_ERROR_LINES: usize = 200;

/// A game that is being written.
pub struct Workshop {
    project: Project,
    runners: Runners,
    latest: Plugin,
}

impl Workshop {
    /// Waits for the first good build: until then there is nothing to show.
    pub fn open(folder: &Path, runners: Runners) -> Result<Self, String> {
        let mut project = Project::open(folder)?;
        loop {
            match build(&mut project, &runners) {
                Ok(latest) => {
                    return Ok(Self {
                        project,
                        runners,
                        latest,
                    });
                }
                Err(_) => eprintln!("parlour: waiting for a save that builds"),
            }
            project.wait_for_save();
        }
    }

    /// The game as it was last built.
    pub fn plugin(&self) -> &Plugin {
        &self.latest
    }

    /// Sends the shell each new build from now on.
    pub fn serve(self, sender: EventSender) {
        std::thread::spawn(move || self.follow(&sender));
    }

    fn follow(mut self, sender: &EventSender) {
        let mut earlier: Option<Plugin> = None;
        loop {
            self.project.wait_for_save();
            let built = build(&mut self.project, &self.runners);
            let errors = built.as_ref().err().map(|errors| {
                errors
                    .trim()
                    .lines()
                    .take(MAX_ERROR_LINES)
                    .collect::<Vec<_>>()
                    .join("\n")
            });
            if !sender.send(ShellEvent::BuildOutput(errors)) {
                return;
            }
            let Some(plugin) = built.ok().filter(|plugin| plugin.hash != self.latest.hash) else {
                continue;
            };
            sender.send(ShellEvent::Built(Box::new(plugin.clone())));
            // An evening's builds would fill the cache. The last but one may still be in use.
            let spent = earlier.replace(std::mem::replace(&mut self.latest, plugin));
            spent
                .filter(|spent| spent.hash != self.latest.hash)
                .inspect(|spent| self.runners.forget(spent));
        }
    }
}

fn build(project: &mut Project, runners: &Runners) -> Result<Plugin, String> {
    runners.inspect(&project.build()?).map_err(|reason| {
        eprintln!("parlour: {reason}");
        reason.to_string()
    })
}
