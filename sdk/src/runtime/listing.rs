//! Reads the tables that a manifest names, for set-up and for checking.

use crate::wire::{Ask, OptionKind, Reply};
use crate::{Host, Manifest, Result};
use parlour_protocol::table::{Reader, Shape};

/// A reply with the choices of each option that lists levels, and every table's problems.
pub(super) fn list(manifest: &Manifest, host: &Host) -> Result<Reply> {
    let mut reply = Reply::default();
    let mut read = |Reader(list), name: String, shape, naming| -> Result<_> {
        let (listed, problems) = list(&host.ask(Ask::Table { name })?.layers, shape, naming);
        reply.problems.extend(problems);
        Ok(listed)
    };
    for (name, reader) in &manifest.tables {
        read(*reader, name.clone(), Shape::Whole, ("", ""))?;
    }
    let folders = manifest.options.iter().map(|option| match &option.kind {
        OptionKind::LevelFiles { folder } => Ok(host
            .ask(Ask::Folder {
                name: folder.clone(),
            })?
            .names),
        _ => Ok(Vec::new()),
    });
    let folders = folders.collect::<Result<Vec<_>>>()?;
    for (option, files) in manifest.options.iter().zip(&folders) {
        let mut levels = Vec::new();
        match (&option.kind, option.reader) {
            (OptionKind::Levels { table }, Some(reader)) => {
                levels = read(reader, table.clone(), Shape::Levels, (&option.key, ""))?;
            }
            (OptionKind::LevelFiles { folder }, Some(reader)) => {
                for file in files {
                    levels.extend(read(
                        reader,
                        format!("{folder}/{file}"),
                        Shape::Level,
                        (&option.key, file),
                    )?);
                }
            }
            _ => continue,
        }
        levels.sort_by_key(|level| level.order.unwrap_or(i64::MAX));
        reply.choices.insert(
            option.key.clone(),
            levels.into_iter().map(|level| level.choice).collect(),
        );
    }
    Ok(reply)
}
