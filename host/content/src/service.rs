//! Answers what a plugin asks of its runner.

use crate::layers::TEXT_LIMIT;
use crate::packs::PackFiles;
use crate::picture_file::PictureFile;
use crate::questions::{Draw, Drawn};
use crate::{Content, Kit, MAX_QUESTIONS, PictureSource, RuleUse, Supply, faults, problem, rules};
use parlour_import::{Cause, Error, text};
use parlour_platform::FileId;
use parlour_protocol::quiz::{Deck, Kind, Pick, Question};
use parlour_protocol::wire::{Answer, Ask, Layer, Problem, decode, encode};
use parlour_protocol::{Artwork, GameId, PackId, Rng, Text, phrase};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

const MAX_SAMPLE_SIDE: u32 = 256;
const MAX_ARTWORKS: u32 = 64;
/// More different problems than anyone would read.
const MAX_REPORTS: usize = 200;

/// What the host should hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// A fault in a content file, each only once. Something else was used in its place.
    Problem(Problem),
    /// A thought has finished.
    Wake,
    /// The game has used content that bears on its ranking.
    Rule(RuleUse),
}

/// One game's view of the content. Any thread may use it.
pub struct Service {
    content: Content,
    game: GameId,
    supply: Supply,
    /// The part of the cache that the game's own folder is in.
    caches: &'static str,
    /// What has been noted or lent, if the supply is not plainly this computer's own.
    kit: Mutex<Kit>,
    notify: Box<dyn Fn(Notice) + Send + Sync>,
    reported: Mutex<HashSet<String>>,
    /// Functions that have failed. They are passed over until their file changes.
    broken: Mutex<HashSet<(PathBuf, Option<FileId>, String)>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn refusal(file: &Path, error: &Error) -> Text {
    problem(file, error).text()
}

impl Service {
    /// Serves the game whose id is `game`.
    pub fn new(
        content: Content,
        game: &str,
        notify: impl Fn(Notice) + Send + Sync + 'static,
    ) -> Self {
        Self {
            content,
            game: game.into(),
            supply: Supply::Own,
            caches: "games",
            kit: Default::default(),
            notify: Box::new(notify),
            reported: Default::default(),
            broken: Default::default(),
        }
    }

    /// The same, for a stranger's confined game. It chooses its own id, so it must not write where an
    /// unconfined game of that id will read.
    #[must_use]
    pub fn with_cache_apart(self) -> Self {
        Self {
            caches: "confined-games",
            ..self
        }
    }

    /// The same, for a lesson that is being made or played.
    #[must_use]
    pub fn with_supply(mut self, supply: Supply) -> Self {
        match &supply {
            Supply::Own => {}
            Supply::Recorded(folder) => drop(Kit::default().write(folder)),
            Supply::Lent(folder, _) => {
                let (kit, layers) = Kit::read(folder, &self.content.layers);
                self.kit = kit.into();
                self.content.layers = layers;
            }
        }
        Self { supply, ..self }
    }

    /// The answer, which may be an error for the player.
    pub fn answer(&self, ask: Ask) -> Answer {
        let mut answer = Answer::default();
        answer.error = self.supply(ask, &mut answer).err();
        answer
    }

    fn supply(&self, mut ask: Ask, answer: &mut Answer) -> Result<(), Text> {
        match &self.supply {
            Supply::Own => self.fill(ask, answer)?,
            Supply::Recorded(folder) => {
                // The teacher's report lists them as the pack does.
                if let Ask::Deck { deck, .. } = &mut ask {
                    deck.as_written = true;
                }
                self.fill(ask.clone(), answer)?;
                let mut kit = lock(&self.kit);
                if kit.note(&ask, answer) {
                    let unwritten = |error| refusal(folder, &Error::unwritable(error));
                    kit.write(folder).map_err(unwritten)?;
                }
            }
            Supply::Lent(_, order) => {
                if !lock(&self.kit).replace(&ask, *order, answer) {
                    self.fill(ask.clone(), answer)?;
                    lock(&self.kit).extend(&ask, answer);
                }
            }
        }
        Ok(())
    }

    fn fill(&self, ask: Ask, answer: &mut Answer) -> Result<(), Text> {
        let layers = &self.content.layers;
        match ask {
            Ask::Table { name } => {
                let (texts, problems) = layers.texts(&self.own(&name, ".toml"));
                problems
                    .into_iter()
                    .for_each(|problem| self.report(problem));
                answer.layers = texts;
            }
            Ask::Folder { name } => answer.names = layers.stems(&self.own(&name, ""), "toml"),
            Ask::Script {
                name,
                function,
                args,
                seed,
                rejected,
                objection,
            } => {
                let objection = objection.map(|text| *text);
                let rejected = objection.or_else(|| rejected.as_deref().map(faults::objection));
                let value = self.script(&name, &function, &decode(&args)?, seed, rejected)?;
                answer.value = encode(&value)?.into();
            }
            Ask::ScriptSource { name } => {
                if let Some(source) = self.script_source(&name) {
                    let code = rules::of_code(&source.text);
                    (self.notify)(Notice::Rule(RuleUse::Counted(name, code)));
                    answer.layers.push(source);
                }
            }
            Ask::Questions {
                packs,
                difficulty,
                count,
                seed,
                kinds,
            } => {
                answer.questions = self.questions(
                    &packs,
                    Draw {
                        difficulty,
                        count: MAX_QUESTIONS.min(count as usize),
                        seed,
                        kinds,
                    },
                )?;
            }
            Ask::Deck {
                packs,
                deck,
                seed,
                picks,
            } => answer.questions = self.deck(&packs, &deck, seed, &picks)?,
            Ask::Artwork {
                category,
                picture,
                seed,
            } => answer.artwork = self.artworks(&category, picture, 1, seed)?.pop(),
            Ask::Artworks {
                category,
                picture,
                count,
                seed,
            } => {
                let count = count.min(MAX_ARTWORKS) as usize;
                answer.artworks = self.artworks(&category, picture, count, seed)?;
            }
            Ask::Sample {
                picture,
                crop,
                side,
            } => {
                let file = self
                    .content
                    .pictures
                    .path(&picture.hash)
                    .ok_or_else(|| phrase!("fault-no-picture", "The picture is missing."))?;
                let colours = self
                    .content
                    .decoder
                    .sample(&file, crop, side.min(MAX_SAMPLE_SIDE));
                answer.value = colours.map_err(|error| refusal(&file, &error))?.into();
            }
            Ask::CacheFolder => {
                let folder = self
                    .content
                    .cache
                    .join(self.caches)
                    .join(self.game.as_str());
                std::fs::create_dir_all(&folder)
                    .map_err(|error| refusal(&folder, &Error::unwritable(error)))?;
                answer.folder = Some(folder);
            }
            Ask::Report { problem } => self.report(problem),
            Ask::Wake => (self.notify)(Notice::Wake),
            Ask::Unknown => {
                return Err(
                    Text::message("content-needs-newer").or("This game needs a newer Parlour.")
                );
            }
        }
        Ok(())
    }

    fn own(&self, name: &str, ending: &str) -> String {
        format!("games/{}/{name}{ending}", self.game)
    }

    fn report(&self, problem: Problem) {
        let mut reported = lock(&self.reported);
        if reported.len() < MAX_REPORTS && reported.insert(problem.to_string()) {
            (self.notify)(Notice::Problem(problem));
        }
    }

    /// Tries each layer's script from the top. The lowest one's failure is the game's.
    fn script(
        &self,
        name: &str,
        function: &str,
        args: &serde_json::Value,
        seed: u64,
        mut rejected: Option<Text>,
    ) -> Result<serde_json::Value, Text> {
        let mut files: Vec<_> = self
            .content
            .layers
            .files(&self.own(name, ".rhai"))
            .collect();
        while let Some(file) = files.pop() {
            let key = (file.clone(), FileId::of(&file).ok(), function.to_owned());
            if !files.is_empty() && lock(&self.broken).contains(&key) {
                continue;
            }
            let result = match rejected.take() {
                Some(reason) => Err(Error::worded(Cause::Other, reason)),
                None => self.content.decoder.script(&file, function, args, seed),
            };
            match result {
                Ok(value) => {
                    let code = rules::of_script(&file).unwrap_or_default();
                    (self.notify)(Notice::Rule(RuleUse::Answered(name.into(), code)));
                    return Ok(value);
                }
                Err(error) if files.is_empty() => return Err(refusal(&file, &error)),
                Err(error) => self.report(problem(&file, &error)),
            }
            lock(&self.broken).insert(key);
        }
        Err(phrase!(
            "fault-no-script",
            "The script {name} is missing.",
            name = self.own(name, ".rhai")
        ))
    }

    fn script_source(&self, name: &str) -> Option<Layer> {
        let files: Vec<_> = self
            .content
            .layers
            .files(&self.own(name, ".rhai"))
            .collect();
        let compiles = |file: &&PathBuf| self.content.decoder.script_functions(file).is_ok();
        let file = files.iter().skip(1).rfind(compiles).or(files.first())?;
        Some(Layer {
            file: file.display().to_string(),
            text: text::read(file, TEXT_LIMIT).ok()?,
        })
    }

    fn questions(&self, ids: &[PackId], wanted: Draw) -> Result<Vec<Question>, Text> {
        let mut packs = self.content.pack_files();
        packs.retain(|pack| {
            ids.is_empty()
                || ids
                    .iter()
                    .any(|id| id.to_lowercase() == pack.id.to_lowercase())
        });
        // The same packs give the same questions, in whatever order they were named or installed.
        packs.sort_by(|a, b| a.id.cmp(&b.id));
        let mut rng = Rng::new(wanted.seed);
        let mut drawn = Vec::<(&Path, Drawn)>::new();
        let mut problems = Vec::new();
        for pack in &packs {
            let draw = Draw {
                seed: rng.seed(),
                ..wanted.clone()
            };
            for (origin, file) in &pack.files {
                match self.content.decoder.draw(file, draw.clone()) {
                    Ok(some) => {
                        drawn.extend(some.into_iter().map(|one| (file.as_path(), one)));
                        if origin.is_added() {
                            self.count_among_rules(pack, file);
                        }
                        break;
                    }
                    Err(error) => problems.push(problem(file, &error)),
                }
            }
        }
        rng.shuffle(&mut drawn);
        drawn.sort_by_key(|(_, one)| !one.suits);

        let mut seen = HashSet::new();
        let illustrated = |(pack, drawn): (&Path, Drawn)| {
            self.illustrated(pack, drawn)
                .map_err(|problem| problems.push(problem))
                .ok()
        };
        let different = drawn
            .into_iter()
            .filter(|(_, one)| seen.insert(one.identity()));
        let questions: Vec<_> = different
            .filter_map(illustrated)
            .take(wanted.count)
            .collect();
        if questions.is_empty() && wanted.count > 0 {
            // An empty pack is a problem, so these have questions, but of other kinds.
            let none = || match packs[..] {
                [] => Text::message("content-no-questions")
                    .or("The chosen quiz packs have no questions."),
                _ if Kind::SCORED.iter().all(|kind| wanted.kinds.contains(kind)) => {
                    Text::message("question-only-cards")
                        .or("The chosen quiz packs have only cards, which this game leaves out.")
                }
                _ => Text::message("question-only-other-kinds").or(
                    "The chosen quiz packs have only kinds of question that this game cannot ask.",
                ),
            };
            return Err(problems.first().map_or_else(none, Problem::text));
        }
        problems
            .into_iter()
            .for_each(|problem| self.report(problem));
        Ok(questions)
    }

    fn deck(
        &self,
        ids: &[PackId],
        deck: &Deck,
        seed: u64,
        picks: &[Pick],
    ) -> Result<Vec<Question>, Text> {
        let mut packs = self.content.packs();
        packs.retain(|pack| pack.unusable.is_none() && (ids.is_empty() || ids.contains(&pack.id)));
        // The same packs give the same questions, in whatever order they were named or installed.
        packs.sort_by(|a, b| a.id.cmp(&b.id));
        for files in self.content.pack_files() {
            let chosen = packs.iter().find(|pack| pack.id == files.id);
            if let Some(pack) = chosen.filter(|pack| pack.origin.is_added()) {
                self.count_among_rules(&files, &pack.path);
            }
        }
        let drawn = self.content.deck(&packs, deck, seed, picks);
        let drawn = drawn.map_err(|problem| problem.text())?;
        let wanted = drawn.iter().flat_map(|(pack, drawn)| {
            let sources = drawn.picture.iter().chain(&drawn.figures);
            sources.map(|source| (pack.path.as_path(), source))
        });
        let kept = self.content.pictures.keep_all(wanted.collect());
        let illustrated = drawn.iter().filter_map(|(pack, drawn)| {
            let question = drawn.clone().illustrated(|source| {
                let picture = kept[&(pack.path.as_path(), source)].clone();
                picture.map_err(|error| problem(source.file().unwrap_or(&pack.path), &error))
            });
            question.map_err(|problem| self.report(problem)).ok()
        });
        Ok(illustrated.collect())
    }

    /// A user's pack ranks apart, unless it asks what the one that it stands in for does.
    fn count_among_rules(&self, pack: &PackFiles, file: &Path) {
        let fingerprint = |file| self.content.decoder.fingerprint(file).unwrap_or_default();
        let own = fingerprint(file);
        let mut below = pack.files.iter().filter(|(origin, _)| !origin.is_added());
        if below
            .next()
            .is_none_or(|(_, file)| fingerprint(file) != own)
        {
            (self.notify)(Notice::Rule(RuleUse::Drawn(pack.id.to_string(), own)));
        }
    }

    /// The question with its pictures decoded and kept.
    fn illustrated(&self, pack: &Path, drawn: Drawn) -> Result<Question, Problem> {
        let keep = |source: &PictureSource| {
            let file = source.file().unwrap_or(pack);
            self.content
                .pictures
                .keep_from(pack, source)
                .map_err(|error| problem(file, &error))
        };
        drawn.illustrated(keep)
    }

    /// From one to `count` different pictures, the one called `name` first.
    fn artworks(
        &self,
        id: &str,
        name: Option<String>,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Artwork>, Text> {
        let category = match id {
            "" => self
                .content
                .categories()
                .into_iter()
                .find(|category| !category.pictures.is_empty()),
            id => self.content.category(id),
        };
        let withheld = category.as_ref().filter(|it| it.is_withheld);
        if let Some((file, error)) = withheld.and_then(|it| it.unreadable.as_ref()) {
            return Err(problem(file, error).text());
        }
        let mut files = category
            .map(|category| category.pictures)
            .unwrap_or_default();
        let name = name.map(|name| name.to_lowercase());
        let is_named = |file: &PictureFile| Some(file.name.to_lowercase()) == name;
        if name.is_some() && count == 1 {
            files.retain(is_named);
        }
        Rng::new(seed).shuffle(&mut files);
        files.sort_by_key(|file| !is_named(file));
        let mut artworks = Vec::<Artwork>::new();
        let mut problems = Vec::new();
        for file in files {
            match self.content.pictures.keep_cropped(&file) {
                Ok(picture) if artworks.iter().any(|it| it.picture == picture) => {}
                Ok(picture) => {
                    let credit: Vec<_> = file.credit.into_iter().chain(file.licence).collect();
                    let mut artwork = Artwork::default();
                    artwork.picture = picture;
                    artwork.title = file.title;
                    artwork.credit = credit.join(" · ").into();
                    artworks.push(artwork);
                }
                Err(error) => problems.push(problem(&file.path, &error)),
            }
            if artworks.len() >= count.max(1) {
                break;
            }
        }
        if !artworks.is_empty() {
            problems
                .into_iter()
                .for_each(|problem| self.report(problem));
            return Ok(artworks);
        }
        let none = || {
            Text::message("content-no-picture")
                .arg("category", id)
                .or(format!("“{id}” has no such picture."))
        };
        Err(problems.first().map_or_else(none, Problem::text))
    }
}
