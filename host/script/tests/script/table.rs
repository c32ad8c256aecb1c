//! A script game on a table of its own.

use parlour_protocol::checker::{self, Session, Stopped, Subject};
use parlour_protocol::wire::{Answer, Reply, Request};
use parlour_protocol::{Event, Text};
use parlour_script::{Instance, LoadError, Program};
use std::sync::Arc;

pub fn template(file: &str) -> String {
    let folder = parlour_skips::root().join("host/src/authoring/template/script");
    let text = std::fs::read_to_string(folder.join(file)).unwrap();
    text.replace("{{id}}", "mine")
}

pub fn open(toml: &str, rhai: &str) -> Result<Arc<Program>, LoadError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game.toml"), toml).unwrap();
    std::fs::write(folder.path().join("game.rhai"), rhai).unwrap();
    Program::open(folder.path())
}

pub struct Script(Instance);

impl Subject for Script {
    fn call(&mut self, request: Request) -> Result<Reply, Stopped> {
        self.0.call(request).map_err(Stopped)
    }
}

pub type Table = Session<Script>;

/// A game that has been dealt, or why it stopped.
pub fn deal(toml: &str, rhai: &str, opponent: &str, seed: u64) -> Result<Table, String> {
    let program = open(toml, rhai).map_err(|error| match error {
        LoadError::Faulty(fault) => fault.to_string(),
        LoadError::TooNew => "too new".into(),
    })?;
    let manifest = program.description().manifest;
    let instance = Instance::new(program, |_| Answer::default());
    let mut table = Session::new(Script(instance), None);
    let chosen = [("opponent".into(), opponent.into())].into();
    let setup = checker::setup(&manifest, &mut table, &chosen, seed).unwrap();
    table.start(setup).map_err(|finding| finding.problem)?;
    table.settle().map_err(|finding| finding.problem)?;
    Ok(table)
}

/// Clicks, and waits for the computer.
pub fn click(table: &mut Table, id: &str) -> Result<(), String> {
    let clicked = table.input(Event::Click { id: id.into() });
    let settled = clicked.and_then(|()| table.settle());
    settled.map_err(|finding| finding.problem)
}

/// The ids of the controls that are enabled.
pub fn enabled(table: &Table) -> Vec<String> {
    let nodes = table.update.scene.nodes.iter().map(|node| &node.props);
    let enabled = nodes.filter(|props| props.is_control() && !props.behaviour.disabled);
    enabled.filter_map(|props| props.id.clone()).collect()
}

pub fn value(table: &Table, id: &str) -> String {
    let mut nodes = table.update.scene.nodes.iter().map(|node| &node.props);
    let node = nodes.find(|props| props.id.as_deref() == Some(id)).unwrap();
    node.value.as_ref().map(Text::to_string).unwrap()
}
