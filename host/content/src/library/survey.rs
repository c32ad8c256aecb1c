//! What a file, folder or zip holds, and where each part belongs in the user's content.

use super::Progress;
use super::numbering::numbered;
use super::source::Source;
use crate::faults::log_detail;
use crate::{Content, PackContents, PictureSource, asides};
use parlour_import::paths::{self, safe_name};
use parlour_import::quiz::{Columns, Format, READING_ENDING};
use parlour_import::{Cause, Error, category, is_litter, picture};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// A file and where it would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Its path within what was surveyed.
    pub file: PathBuf,
    /// Its path within the content folder.
    pub to: PathBuf,
}

/// A file that is a quiz, though perhaps one with nothing to ask.
#[derive(Clone, Debug)]
pub struct Quiz {
    /// The pack.
    pub placed: Placed,
    /// What it holds.
    pub contents: PackContents,
    /// The pictures that its questions show.
    pub pictures: Vec<Placed>,
    /// What the user has said of its columns, which is kept beside it.
    pub columns: Option<Columns>,
}

/// How to look through something.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    /// The ids of the games whose files are recognised by a `games/<id>/` above them.
    pub games: &'a [String],
    /// The most questions to give of each quiz.
    pub limit: usize,
    /// How to read each sheet, where the user says.
    pub columns: Option<&'a Columns>,
}

/// What something holds. Nothing has been copied yet.
pub struct Survey {
    /// The quizzes.
    pub quizzes: Vec<Quiz>,
    /// The pictures that no quiz uses. Only their headers have been read.
    pub pictures: Vec<Placed>,
    /// Each `category.toml`.
    pub categories: Vec<Placed>,
    /// Tables, scripts, art, translations and the theme.
    pub settings: Vec<Placed>,
    /// The files that are none of these, and why.
    pub skipped: Vec<(PathBuf, Error)>,
    /// The pictures that each unsure file names, which are left out if it is.
    pub(super) named_by: HashMap<PathBuf, HashSet<PathBuf>>,
    source: Source,
    taken: HashSet<String>,
}

impl Content {
    /// Looks through `path`.
    pub fn survey(&self, path: &Path, scope: Scope, progress: &Progress) -> Result<Survey, Error> {
        let mut source = Source::open(path, &self.cache, progress)
            .inspect_err(|error| log_detail(Some(path), error))?;
        let files = source.files.clone();
        let skipped = std::mem::take(&mut source.skipped);
        for (file, error) in &skipped {
            log_detail(Some(file), error);
        }
        let mut survey = Survey {
            quizzes: Default::default(),
            pictures: Default::default(),
            categories: Default::default(),
            settings: Default::default(),
            skipped,
            named_by: Default::default(),
            source,
            taken: Default::default(),
        };
        let mut pictures = Vec::new();
        let albums = albums(&files);
        progress.expect(files.len());
        for file in files {
            progress.go_on()?;
            let name = name_of(&file);
            if is_kept_reading(&survey.path(&file)) {
                // It goes with its pack.
            } else if let Some(to) = survey.setting_place(&file, scope.games) {
                survey.settings.push(Placed { file, to });
            } else if picture::is_picture_name(&name)
                || name.eq_ignore_ascii_case(category::FILE_NAME)
            {
                pictures.push(file);
            } else {
                let in_album = file.parent().is_some_and(|folder| albums.contains(folder));
                let read = match paths::head(&survey.path(&file)) {
                    Ok(head) if picture::looks_like_picture(&head) => {
                        pictures.push(file.clone());
                        Ok(())
                    }
                    Ok(_) if survey.is_single() => survey.take_quiz(self, &file, scope),
                    // A folder of phone photos holds videos too.
                    Ok(head) if !asides::may_be_a_quiz(&head) => Err(Cause::NotContent.into()),
                    Ok(_) => survey.take_if_quiz(self, &file, scope, in_album),
                    Err(error) => Err(error),
                };
                survey.skipped.extend(read.err().map(|error| (file, error)));
            }
            progress.advance();
        }
        survey.place_pictures(self, pictures);
        Ok(survey)
    }
}

/// The folders that hold mostly pictures.
fn albums(files: &[PathBuf]) -> HashSet<PathBuf> {
    let mut folders = HashMap::<&Path, Vec<String>>::new();
    for file in files {
        let folder = file.parent().unwrap_or(file);
        folders.entry(folder).or_default().push(name_of(file));
    }
    folders.retain(|_, names| asides::is_album(names.iter().map(String::as_str)));
    folders.into_keys().map(PathBuf::from).collect()
}

/// Whether a file is a sheet or a tree, to which a stated reading can apply.
fn has_columns(read: &Result<PackContents, Error>) -> bool {
    use Format::{Csv, Json, Ods, Xls, Xlsx, Yaml};
    match read {
        Ok(pack) => [Csv, Json, Ods, Xls, Xlsx, Yaml]
            .iter()
            .any(|it| it.name() == pack.format),
        Err(error) => error.cause != Cause::NotAQuiz,
    }
}

fn is_kept_reading(file: &Path) -> bool {
    file.extension()
        .is_some_and(|ending| ending == READING_ENDING)
        && file.with_extension("").is_file()
}

fn name_of(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

impl Survey {
    /// Where a file of the survey can be read.
    pub fn path(&self, file: &Path) -> PathBuf {
        self.source.root.join(file)
    }

    /// The files of a zip that got a number, as `owl.png` does after `Owl.png` on Windows.
    pub fn renamed(&self) -> &[(PathBuf, Error)] {
        &self.source.renamed
    }

    /// Whether it is of one file, and not of a folder or zip.
    pub fn is_single(&self) -> bool {
        self.source.name.is_none()
    }

    /// Leaves out quizzes with nothing to ask, and pictures up to the first that really decodes.
    /// If nothing is left, it says why.
    pub fn keep_usable(&mut self, content: &Content) -> Result<(), Error> {
        for quiz in self
            .quizzes
            .extract_if(.., |quiz| quiz.contents.why_empty.is_some())
        {
            self.skipped.extend(
                quiz.contents
                    .why_empty
                    .map(|error| (quiz.placed.file, error)),
            );
        }
        while let Some(first) = self.pictures.first()
            && let Err(error) = content
                .decoder
                .png(PictureSource::File(self.path(&first.file)), 1)
        {
            self.skipped.push((self.pictures.remove(0).file, error));
        }
        match &self.skipped[..] {
            _ if self.placed().next().is_some() => Ok(()),
            [(_, only)] => Err(only.clone()),
            _ => Err(Cause::NothingUsable.into()),
        }
    }

    /// Takes `file` again as `columns` says, or with none leaves it out.
    pub fn settle(&mut self, content: &Content, file: &Path, columns: Option<&Columns>) {
        if let Some(place) = self.quizzes.iter().position(|it| it.placed.file == file) {
            let quiz = self.quizzes.remove(place);
            let claimed: PathBuf = quiz.placed.to.iter().take(2).collect();
            self.taken.remove(&claimed.to_string_lossy().to_lowercase());
        }
        self.skipped.retain(|(skipped, _)| skipped != file);
        let scope = Scope {
            columns,
            ..Scope::default()
        };
        let taken = match columns {
            Some(_) => self.take_quiz(content, file, scope),
            None => Err(Cause::Cancelled.into()),
        };
        self.skipped
            .extend(taken.err().map(|error| (file.into(), error)));
        if let Some(named) = self.named_by.remove(file).filter(|_| columns.is_none()) {
            self.pictures.retain(|it| !named.contains(&it.file));
        }
        // Until now nothing showed that these pictures are a quiz's.
        let used = self.quizzes.iter().flat_map(|quiz| &quiz.pictures);
        let used: HashSet<&PathBuf> = used.map(|it| &it.file).collect();
        self.pictures.retain(|it| !used.contains(&it.file));
    }

    /// Every file that has a place. A pack comes after its pictures, so it is never seen without them.
    pub fn placed(&self) -> impl Iterator<Item = &Placed> {
        let quizzes = self
            .quizzes
            .iter()
            .flat_map(|quiz| quiz.pictures.iter().chain([&quiz.placed]));
        quizzes
            .chain(&self.pictures)
            .chain(&self.categories)
            .chain(&self.settings)
    }

    fn setting_place(&self, file: &Path, games: &[String]) -> Option<PathBuf> {
        let lineage = self.source.lineage(file);
        let names: Vec<&str> = lineage.iter().map(String::as_str).collect();
        // Of the folders above the one surveyed, only a game's name says anything for certain.
        let within = names.len() - file.iter().count();
        let is_game = |&at: &usize| match names[at..] {
            ["games", id, .., name] => {
                let is_rules = [".toml", ".rhai", ".ftl"]
                    .iter()
                    .any(|ending| name.ends_with(ending));
                let is_art = names[at + 2] == "art" && picture::is_picture_name(name);
                (is_rules || is_art) && (at + 1 >= within || games.iter().any(|game| game == id))
            }
            _ => false,
        };
        let start = (0..names.len())
            .rfind(is_game)
            .or_else(|| match names[..] {
                [.., "theme.toml"] => Some(names.len() - 1),
                [.., "lang", _, name] if name.ends_with(".ftl") => Some(names.len() - 3),
                [.., "avatars", name] if name.ends_with(".svg") => Some(names.len() - 2),
                _ => None,
            })?;
        Some(names[start..].iter().map(|name| safe_name(name)).collect())
    }

    /// Takes a file that the user has named as a quiz.
    fn take_quiz(&mut self, content: &Content, file: &Path, scope: Scope) -> Result<(), Error> {
        let path = self.path(file);
        let columns = match scope.columns {
            Some(columns) => Some(columns.clone()),
            None => Columns::kept_beside(&path)?,
        };
        let contents = content
            .decoder
            .checked_pack(&path, scope.limit, columns.as_ref())?;
        self.place_quiz(file, contents, columns);
        Ok(())
    }

    /// Takes one of a folder's files, which may be anything.
    fn take_if_quiz(
        &mut self,
        content: &Content,
        file: &Path,
        scope: Scope,
        in_album: bool,
    ) -> Result<(), Error> {
        let path = self.path(file);
        let kept = Columns::kept_beside(&path)?;
        let is_aside = kept.is_none() && asides::is_aside(&name_of(file), in_album);
        let read = content.decoder.checked_pack(&path, scope.limit, None);
        if scope.columns.is_some() && has_columns(&read) && !asides::is_aside(&name_of(file), false)
        {
            return self.take_quiz(content, file, scope);
        }
        match read {
            Ok(contents) if !is_aside || asides::is_convincing(&contents) => {
                self.place_quiz(file, contents, kept);
                Ok(())
            }
            Ok(contents) if contents.why_empty.is_none() => Err(Cause::Aside.into()),
            Err(error) if !is_aside && error.cause != Cause::NotAQuiz => Err(error),
            _ => Err(Cause::NotContent.into()),
        }
    }

    fn place_quiz(&mut self, file: &Path, contents: PackContents, columns: Option<Columns>) {
        let path = self.path(file);
        let mut name = safe_name(&name_of(file));
        // The index would pass over it.
        if is_litter(&name) || Path::new(&name).extension() == Some(READING_ENDING.as_ref()) {
            name += ".txt";
        }
        let mut to = PathBuf::from("quizzes");
        if contents.pictures.is_empty() {
            to = self.claim(to.join(name));
        } else {
            to = self
                .claim(to.join(Path::new(&name).file_stem().unwrap_or_default()))
                .join(name);
        }
        let beside = |picture: &PathBuf| {
            let within = picture.strip_prefix(path.parent()?).ok()?;
            Some(Placed {
                file: file.with_file_name(within),
                to: to.with_file_name(within),
            })
        };
        let pictures = contents.pictures.iter().filter_map(beside).collect();
        self.quizzes.push(Quiz {
            placed: Placed {
                file: file.into(),
                to,
            },
            contents,
            pictures,
            columns,
        });
    }

    fn place_pictures(&mut self, content: &Content, files: Vec<PathBuf>) {
        let used: HashSet<PathBuf> = self
            .quizzes
            .iter()
            .flat_map(|quiz| &quiz.pictures)
            .map(|it| it.file.clone())
            .collect();
        let is_category = |file: &Path| name_of(file).eq_ignore_ascii_case(category::FILE_NAME);
        let described: Vec<&Path> = files
            .iter()
            .filter(|file| is_category(file))
            .filter_map(|file| file.parent())
            .collect();
        let mut withheld = Vec::new();
        for file in files.iter().filter(|file| !used.contains(*file)) {
            let path = self.path(file);
            let checked = if is_category(file) {
                content.decoder.category(&path).map(drop)
            } else {
                picture::glance(&path)
            };
            if let Err(error) = checked {
                if is_category(file) && category::may_conceal(&path) {
                    withheld.extend(file.parent());
                }
                self.skipped.push((file.clone(), error));
                continue;
            }
            let to = self.claim(self.picture_place(file, &described));
            let list = if is_category(file) {
                &mut self.categories
            } else {
                &mut self.pictures
            };
            list.push(Placed {
                file: file.clone(),
                to,
            });
        }
        // Without their description, hidden pictures would come in shown, and cropped ones whole.
        self.pictures
            .retain(|it| !withheld.iter().any(|folder| it.file.starts_with(folder)));
    }

    /// A picture's category is the folder that has a `category.toml`, or the one under `pictures/`,
    /// or else the whole of what was surveyed. A single picture joins the loose ones.
    fn picture_place(&self, file: &Path, described: &[&Path]) -> PathBuf {
        let lineage = self.source.lineage(file);
        let root = (lineage.len() - file.iter().count()).saturating_sub(1);
        let is_shelf =
            |&at: &usize| lineage[at].eq_ignore_ascii_case("pictures") && at + 2 < lineage.len();
        let start = match file.ancestors().find(|folder| described.contains(folder)) {
            Some(folder) => root + folder.iter().count(),
            None if self.is_single() => lineage.len() - 1,
            None => (root..=root + 1)
                .take(lineage.len() - root)
                .find(is_shelf)
                .map_or(root, |shelf| shelf + 1),
        };
        let folders = &lineage[start..lineage.len() - 1];
        let mut name = name_of(file);
        if !picture::is_picture_name(&name) && !name.eq_ignore_ascii_case(category::FILE_NAME) {
            // The index goes by the ending, and the decoder by the contents.
            name += ".jpg";
        }
        let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
        let folders = folders.iter().map(|folder| safe_name(folder));
        ["pictures".into()]
            .into_iter()
            .chain(folders)
            .chain([format!("{}.{ending}", safe_name(stem))])
            .collect()
    }

    /// `to`, or a numbered name beside it if another file of this survey is going there.
    fn claim(&mut self, to: PathBuf) -> PathBuf {
        numbered(&to)
            .find(|to| self.taken.insert(to.to_string_lossy().to_lowercase()))
            .unwrap_or(to)
    }
}
