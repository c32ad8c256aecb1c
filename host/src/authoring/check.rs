//! The validator: the SDK's random-play checker against a library in real runners, and what only
//! the host can see: its content, translations and art.

use parlour_content::{Layers, Translations, problem_text};
use parlour_plugin::{Death, Message, Plugin, Reason, Runner, Runners};
use parlour_protocol::checker::{self, Finding, Plan, Stopped, Subject};
use parlour_protocol::wire::node::Kind;
use parlour_protocol::wire::{Description, Problem, Reply, Request};
use parlour_protocol::{Arg, Image, Manifest, Text};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

/// The game, if the library loads, and all that is wrong with it.
pub fn check(
    runners: &Runners,
    file: &Path,
    is_bundled: bool,
    plan: &Plan,
) -> (Option<Plugin>, Vec<Finding>) {
    let plugin = match runners.inspect_as(file, is_bundled) {
        Ok(plugin) => plugin,
        Err(reason) => return (None, vec![refusal(&reason)]),
    };
    let used = Rc::new(RefCell::new(Used::default()));
    used.borrow_mut().manifest(&plugin.manifest);
    let mut open = || {
        Ok(Box::new(Watched {
            runner: runners.start(&plugin, || {}),
            used: used.clone(),
        }) as Box<dyn Subject>)
    };

    // If this dies, so will the games below, which say more about it.
    let _ = open().and_then(|mut subject| subject.call(Request::CheckContent));
    let description = Description {
        manifest: plugin.manifest.clone(),
        ..Description::default()
    };
    let mut findings = checker::check(&description, &mut open, plan);
    findings.extend(
        used.take()
            .findings(&plugin.manifest.id, &runners.layers(&plugin)),
    );
    if parlour_plugin::is_script(file) {
        findings.iter_mut().for_each(advise_for_script);
    }
    (Some(plugin), findings)
}

/// The checker's own remedies are in Rust's terms.
fn advise_for_script(finding: &mut Finding) {
    finding.remedy = match finding.check {
        "random play" => {
            "Correct that line. If it is `refuse`, give `--set` options that the game takes."
        }
        "node ids" => "Give each control an `id` of its own, or `plays` with a move of its own.",
        "labels" => "Say what it is with `label`, for screen readers.",
        "slow call" => "Do less for each move: keep what `outcome` needs in the state.",
        "messages" => "Add each to `lang/en.ftl`.",
        "art" => "Add each as `art/<name>.svg`.",
        _ => finding.remedy,
    };
}

fn refusal(reason: &Reason) -> Finding {
    let (check, remedy) = match reason {
        Reason::Manifest(_) | Reason::Died(Death::Panic(_)) => {
            ("manifest", "Correct `Game::manifest`.")
        }
        Reason::Script(_) => ("script", "Correct that file."),
        Reason::Died(_) => (
            "abi",
            "Do no work while the library loads or in `Game::manifest`.",
        ),
        Reason::NotAPlugin => (
            "abi",
            "Call `export_game!` once, in a crate whose `crate-type` is `[\"cdylib\"]`.",
        ),
        Reason::Stale | Reason::TooNew => (
            "abi",
            "Build it against the SDK that this Parlour's `plugin new` gives.",
        ),
        Reason::OtherSystem(_) => ("abi", "Build it on this computer, or for it."),
        Reason::Forbidden => (
            "abi",
            "Check it on a computer that lets your own programs run.",
        ),
        Reason::Unloadable(_) => (
            "abi",
            "Install the system libraries that it needs, or link them statically.",
        ),
        _ => (
            "abi",
            "Name the library that `cargo build` leaves in `target/debug`.",
        ),
    };
    Finding::new(check, reason.for_author(), remedy)
}

/// What the game referred to while it was played.
#[derive(Default)]
struct Used {
    messages: BTreeSet<String>,
    art: BTreeSet<String>,
    problems: BTreeSet<String>,
}

struct Watched {
    runner: Runner,
    used: Rc<RefCell<Used>>,
}

impl Subject for Watched {
    fn call(&mut self, request: Request) -> Result<Reply, Stopped> {
        let reply = self.runner.call(&request)?;
        let mut used = self.used.borrow_mut();
        // A loaded state may be one that the checker damaged on purpose.
        if matches!(request, Request::Load { .. }) {
            return Ok(reply);
        }
        used.reply(&reply);
        while let Some(message) = self.runner.try_recv() {
            if let Message::Problem(problem) = message {
                used.problem(&problem);
            }
        }
        Ok(reply)
    }
}

impl Used {
    fn manifest(&mut self, manifest: &Manifest) {
        let controls = manifest
            .controls
            .iter()
            .flat_map(|(input, effect)| [input, effect]);
        let columns = manifest.ranking.columns.iter().map(|column| &column.label);
        let texts = [&manifest.title, &manifest.tagline, &manifest.rules]
            .into_iter()
            .chain(controls)
            .chain(columns);
        texts.for_each(|text| self.text(text));
    }

    fn reply(&mut self, reply: &Reply) {
        reply
            .problems
            .iter()
            .for_each(|problem| self.problem(problem));
        let Some(update) = &reply.update else { return };
        let ending = update
            .status
            .outcome
            .iter()
            .flat_map(|outcome| outcome.title.iter().chain(&outcome.lines));
        ending
            .chain(&update.scene.announcement)
            .for_each(|text| self.text(text));
        for props in update.scene.nodes.iter().map(|node| &node.props) {
            [&props.text, &props.label, &props.value]
                .into_iter()
                .flatten()
                .for_each(|text| self.text(text));
            if let Kind::Image { frames, .. } = &props.kind {
                let name = |image: &Image| {
                    if let Image::Art { name } = image {
                        Some(name.clone())
                    } else {
                        None
                    }
                };
                self.art.extend(frames.iter().filter_map(name));
            }
        }
    }

    fn text(&mut self, text: &Text) {
        self.messages
            .extend(text.message.clone().filter(|_| text.plain.is_empty()));
        for (_, arg) in &text.args {
            if let Arg::Text(text) = arg {
                self.text(text);
            }
        }
    }

    fn problem(&mut self, problem: &Problem) {
        if !problem.warning {
            let reworded = Problem::new(&problem.file, problem.line, problem_text(problem));
            self.problems.insert(reworded.to_string());
        }
    }

    fn findings(mut self, id: &str, layers: &Layers) -> Vec<Finding> {
        let shell = |language: &str| Translations::new(layers, language);
        for language in layers.stems(&format!("games/{id}/lang"), "ftl") {
            shell(&language)
                .for_game(id, layers)
                .problems()
                .iter()
                .for_each(|problem| self.problem(problem));
        }
        let mut findings: Vec<_> = self
            .problems
            .into_iter()
            .map(|it| Finding::new("content", it, "Correct that line."))
            .collect();

        let english = shell("en").for_game(id, layers);
        self.messages.retain(|message| !english.has(message));
        self.art.retain(|name| {
            layers
                .art(&if name.starts_with('/') {
                    name.clone()
                } else {
                    format!("games/{id}/art/{name}")
                })
                .is_none()
        });
        for (check, names, remedy) in [
            (
                "messages",
                self.messages,
                "Add each to `content/lang/en.ftl`, and name that file in `carry!`.",
            ),
            (
                "art",
                self.art,
                "Add each as `content/art/<name>.svg`, and name it in `carry!`.",
            ),
        ] {
            if !names.is_empty() {
                let names: Vec<_> = names.into_iter().take(10).collect();
                findings.push(Finding::new(
                    check,
                    format!("missing: {}", names.join(", ")),
                    remedy,
                ));
            }
        }
        findings
    }
}
