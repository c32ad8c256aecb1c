//! The files of whatever the user pointed at: one file, a folder or a zip.

use super::numbering::numbered;
use super::{Progress, unwritable};
use crate::categories::MAX_DEPTH;
use crate::unpacking::Unpacking;
use parlour_import::archive::{Archive, MAX_ENTRIES};
use parlour_import::{Cause, Error, is_litter, paths, quiz};
use parlour_protocol::phrase;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

const MAX_UNPACKED: u64 = 4 << 30;

pub struct Source {
    /// The folder that `files` are in.
    pub root: PathBuf,
    /// What the folder or zip is called; `None` for a single file.
    pub name: Option<String>,
    /// Every file that is not litter, by name.
    pub files: Vec<PathBuf>,
    /// Links that lead out of the folder, and folders that cannot be listed.
    pub skipped: Vec<(PathBuf, Error)>,
    /// The files of a zip that could not keep their names, as the zip has them.
    pub renamed: Vec<(PathBuf, Error)>,
    /// Where a zip was unpacked. It goes when this does.
    unpacked: Option<Unpacking>,
}

impl Source {
    /// Lists `path`. A zip is unpacked under `scratch`.
    pub fn open(path: &Path, scratch: &Path, progress: &Progress) -> Result<Self, Error> {
        if path.is_dir() {
            return Self::folder(parlour_platform::real_path(path)?);
        }
        if paths::head(path)?.starts_with(b"PK")
            && path.extension().is_none_or(|ending| ending != "xlsx")
        {
            match Archive::open(BufReader::new(File::open(path)?), MAX_UNPACKED) {
                Ok(archive) if !quiz::is_package(&archive) => {
                    return Self::zip(path, archive, scratch, progress);
                }
                Err(error) if paths::head(path)?.contains(&0) => return Err(error),
                _ => {}
            }
        }
        let path = std::path::absolute(path)?;
        let (root, file) = path.parent().zip(path.file_name()).ok_or(Cause::NotAFile)?;
        Ok(Self {
            root: root.into(),
            name: None,
            files: vec![file.into()],
            renamed: Vec::new(),
            skipped: Vec::new(),
            unpacked: None,
        })
    }

    pub fn folder(root: PathBuf) -> Result<Self, Error> {
        let name = root
            .file_name()
            .map(|name| name.to_string_lossy().into_owned());
        let mut source = Self {
            root,
            name,
            files: Vec::new(),
            renamed: Vec::new(),
            skipped: Vec::new(),
            unpacked: None,
        };
        source.walk(Path::new(""))?;
        source.files.sort();
        Ok(source)
    }

    fn zip(
        path: &Path,
        mut archive: Archive<BufReader<File>>,
        scratch: &Path,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let unpacked = Unpacking::new(scratch).map_err(unwritable)?;
        let is_wanted =
            |file: &PathBuf| !file.iter().any(|name| is_litter(&name.to_string_lossy()));
        let files: Vec<_> = archive
            .files()
            .map(PathBuf::from)
            .enumerate()
            .filter(|(_, file)| is_wanted(file))
            .collect();
        let mut root = unpacked.path().join(paths::safe_name(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        ));
        progress.expect(files.len());
        fs::create_dir(&root).map_err(unwritable)?;
        let mut renamed = Vec::new();
        for (number, file) in &files {
            progress.go_on()?;
            // Besides its folders, a path has the file's name and perhaps the folder that wraps all.
            if file.iter().count() > MAX_DEPTH + 2 {
                return Err(Error::new(Cause::TooDeep, MAX_DEPTH));
            }
            // Two names can be one here, as `Owl.png` and `owl.png` are on Windows.
            let free = numbered(&root.join(file)).find(|it| !it.exists());
            let to = free.unwrap_or_default();
            if to.file_name() != file.file_name() {
                renamed.push((file.clone(), name_is_shared()));
            }
            fs::create_dir_all(to.parent().unwrap_or(&root)).map_err(unwritable)?;
            archive.copy(*number, &mut File::create(to).map_err(unwritable)?)?;
            progress.advance();
        }
        // Zipping a folder wraps its files in that folder.
        let top = files.first().and_then(|(_, file)| file.iter().next());
        if let Some(top) = top.filter(|top| {
            root.join(top).is_dir() && files.iter().all(|(_, file)| file.starts_with(top))
        }) {
            root.push(top);
        }
        Ok(Self {
            renamed,
            unpacked: Some(unpacked),
            ..Self::folder(root)?
        })
    }

    fn walk(&mut self, folder: &Path) -> Result<(), Error> {
        if folder.iter().count() > MAX_DEPTH {
            return Err(Error::new(Cause::TooDeep, MAX_DEPTH));
        }
        for entry in fs::read_dir(self.root.join(folder))? {
            let entry = entry?;
            if is_litter(&entry.file_name().to_string_lossy()) {
                continue;
            }
            let file = folder.join(entry.file_name());
            let kind = entry.file_type()?;
            let result = if kind.is_dir() {
                self.walk(&file)
            } else if kind.is_symlink() {
                paths::inside(&self.root, &file.to_string_lossy())
                    .map(|_| self.files.push(file.clone()))
            } else {
                self.files.push(file.clone());
                Ok(())
            };
            if self.files.len() + self.skipped.len() > MAX_ENTRIES {
                return Err(Error::new(Cause::TooMany, MAX_ENTRIES));
            }
            self.skipped.extend(result.err().map(|error| (file, error)));
        }
        Ok(())
    }

    /// The folders above `file`, as far as they are the user's own, and its name.
    pub fn lineage(&self, file: &Path) -> Vec<String> {
        let above = self
            .unpacked
            .as_ref()
            .and_then(|temp| self.root.strip_prefix(temp.path()).ok())
            .unwrap_or(&self.root);
        above
            .iter()
            .chain(file)
            .map(|name| name.to_string_lossy().into_owned())
            .collect()
    }
}

fn name_is_shared() -> Error {
    let reason = phrase!(
        "fault-name-shared",
        "it got a number, since on this system another file of the zip has the same name; a question that names it shows that other one, so rename it and add the zip again"
    );
    Error::worded(Cause::Other, reason)
}
