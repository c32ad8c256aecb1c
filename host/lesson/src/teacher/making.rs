//! From games as they are set up to a lesson file.

use super::key::Key;
use super::shelf::{Shelf, Shelved};
use crate::ids::{random_digits, seed_of};
use crate::lesson::{MAX_GAMES, MAX_TITLE, MAX_TRIES, Outline, Part, Seal};
use crate::{Destination, Error, Lesson, Result, ResultsFolder};
use age::pq::Identity;
use age::secrecy::ExposeSecret;
use parlour_content::{Kit, Loan, MAX_KIT_FILES, MAX_KIT_QUESTIONS, Translations};
use parlour_import::quiz::{points_at_others, points_at_places};
use parlour_platform::write_atomic;
use parlour_play::{Crash, Deal, inquiry};
use parlour_plugin::{Plugin, Runners};
use parlour_protocol::quiz::Question;
use parlour_protocol::wire::{OptionKind, Problem, Surroundings};
use parlour_protocol::{GameOption, Player, Rng, Text, tr};
use parlour_quiz::{Reference, Sealed};
use parlour_store::{AVATARS, Occupant};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

/// One game, with all that it needs, on its way into a lesson.
pub struct Prepared {
    /// It is not sealed yet.
    pub part: Part,
    /// The titles of its packs.
    pub packs: Vec<Text>,
    /// Those of them that pupils' computers have too, with the answers.
    pub(crate) common_packs: Vec<Text>,
    /// The faults in content that cost it a question or a picture.
    pub problems: Vec<Problem>,
    /// How an earlier lesson had these questions, if they come from one.
    pub(crate) earlier: Option<Seal>,
    pub(crate) pictures: BTreeMap<String, Vec<u8>>,
}

/// What a teacher has chosen.
#[derive(Clone)]
pub struct Plan {
    /// If it is empty, the file's name stands in.
    pub title: String,
    /// It may be empty.
    pub class: Vec<String>,
    /// How many tries count.
    pub tries: u32,
    /// The folder for hand-ins, as it was typed.
    pub results: String,
    /// Whether to seal the games that can be.
    pub is_sealed: bool,
    /// In order.
    pub games: Vec<Arc<Prepared>>,
}

/// A lesson that has been written.
pub struct Made {
    /// The lesson.
    pub lesson: Lesson,
    /// Where its hand-ins go while it stays where it is.
    pub destination: Destination,
    /// Why this computer cannot reach that, if it cannot.
    pub unreachable: Option<Error>,
}

impl Prepared {
    /// Has the game dealt once, and keeps all that it asked for.
    pub fn new(runners: &Runners, plugin: &Plugin, deal: &Deal) -> Result<Self> {
        let manifest = &plugin.manifest;
        let content = runners.content();
        let layers = runners.layers(plugin);
        let words = Translations::new(&content.layers, &content.decoder.language());
        let words = words.for_game(&manifest.id, &layers);

        let loan = Arc::new(Loan::recording(content)?);
        let recording = runners.lending(loan.clone());
        let dealt = inquiry::try_deal(&recording, plugin, deal, surroundings(deal));
        let problems = dealt.map_err(|crash| match crash {
            Crash::Refused(text) => Error(words.text(&text).into()),
            Crash::Died(death) => Error(death.text()),
            Crash::BadScene(fault) => Error(fault.text()),
        })?;
        let kit = loan.recorded(&layers, &manifest.id)?;
        if kit.questions.len() > MAX_KIT_QUESTIONS {
            return Err(Error(tr!(
                "lesson-cause-questions",
                most = MAX_KIT_QUESTIONS
            )));
        }
        if !kit.is_sound() {
            return Err(Error(tr!("lesson-cause-game-files", most = MAX_KIT_FILES)));
        }
        let file = |hash: &String| Some((hash.clone(), content.pictures.bytes(hash)?));
        let pictures = kit.pictures().filter_map(|it| file(&it.hash)).collect();

        let is_packs = |option: &&GameOption| matches!(option.kind, OptionKind::Quizzes { .. });
        let of_packs: Vec<_> = manifest.options.iter().filter(is_packs).collect();
        let mut options = deal.options.clone();
        let mut named = Vec::new();
        for option in &of_packs {
            let value = options.entry(option.key.clone()).or_default();
            named.extend(value.split(',').map(String::from));
            *value = Kit::alias(value);
        }
        let mut packs = content.packs();
        packs.retain(|it| it.unusable.is_none() && named.iter().any(|id| it.id == **id));
        let common = content.common_packs();
        let common = packs.iter().filter(|pack| common.contains(&pack.id));

        let mut conditions = of_packs.iter().flat_map(|option| &option.sealable);
        let seal = match conditions.any(|(key, value)| options.get(key) == Some(value)) {
            true => Seal::Possible,
            false => Seal::Impossible,
        };
        let guest = |(place, seat): (usize, &Occupant)| match seat {
            Occupant::Person { .. } => Occupant::Person {
                profile: None,
                name: words.text(&tr!("lesson-partner", seat = place + 1)),
                avatar: AVATARS[place % AVATARS.len()].into(),
            },
            computer => computer.clone(),
        };
        Ok(Self {
            part: Part {
                game: manifest.id.clone(),
                title: words.text(&manifest.title),
                seed: deal.seed,
                others: deal.seats.iter().enumerate().skip(1).map(guest).collect(),
                options,
                seal,
                kit,
            },
            common_packs: common.map(|pack| pack.title.clone()).collect(),
            packs: packs.into_iter().map(|pack| pack.title).collect(),
            earlier: None,
            problems,
            pictures,
        })
    }
}

fn surroundings(deal: &Deal) -> Surroundings {
    let player = |seat: &Occupant| {
        let mut player = Player::default();
        if let Occupant::Computer { level, .. } = seat {
            player.level = Some(level.clone());
        }
        player
    };
    Surroundings {
        players: deal.seats.iter().map(player).collect(),
        width: 1280.0,
        height: 720.0,
        ..Surroundings::default()
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            title: String::new(),
            class: Vec::new(),
            tries: 1,
            results: String::new(),
            is_sealed: false,
            games: Vec::new(),
        }
    }
}

impl Plan {
    /// Whether any of its games can be sealed.
    pub fn can_be_sealed(&self) -> bool {
        self.games.iter().any(|it| it.part.seal == Seal::Possible)
    }

    /// How pupils could get at answers that are meant to be sealed, if they could. `say` words a pack's title.
    pub fn warning(&self, say: impl Fn(&Text) -> String) -> Option<Text> {
        let was_sealed = |game: &Arc<Prepared>| game.earlier == Some(Seal::Sealed);
        if !self.is_sealed && self.games.iter().any(was_sealed) {
            return Some(tr!("lesson-was-sealed"));
        }
        let games = self.games.iter();
        let mut sealed = games.filter(|it| self.is_sealed && it.part.seal == Seal::Possible);
        let common = sealed.clone().flat_map(|game| &game.common_packs);
        let common: Vec<_> = common.map(say).collect();
        match common.is_empty() {
            true => sealed
                .any(|it| it.earlier.is_some() && !was_sealed(it))
                .then(|| tr!("lesson-was-open")),
            false => Some(tr!("lesson-common-packs", packs = common.join(", "))),
        }
    }

    /// Why it cannot be made, if it cannot.
    pub fn check(&self) -> Result<()> {
        let asked = |seal: Seal| {
            let games = self.games.iter().filter(move |it| it.part.seal == seal);
            let questions = games.flat_map(|game| &game.part.kit.questions);
            questions.map(|it| (it.question.plain_text(), it.question.key_line()))
        };
        let gives_keys_away = || {
            let open: HashSet<_> = asked(Seal::Impossible).collect();
            asked(Seal::Possible).any(|it| open.contains(&it))
        };
        Err(Error(match self.games.len() {
            0 => tr!("lesson-cause-no-games"),
            count if count > MAX_GAMES => tr!("lesson-cause-games", most = MAX_GAMES),
            _ if !(1..=MAX_TRIES).contains(&self.tries) => {
                tr!("lesson-cause-tries", most = MAX_TRIES)
            }
            _ if self.title.trim().chars().count() > MAX_TITLE => {
                tr!("lesson-cause-title", most = MAX_TITLE)
            }
            _ if self.is_sealed && !self.can_be_sealed() => tr!("lesson-cause-unsealable"),
            _ if self.is_sealed && gives_keys_away() => tr!("lesson-cause-asked-openly"),
            _ => return Ok(()),
        }))
    }

    /// Puts the lesson on the `shelf`, and then writes it to `file`.
    pub fn make(&self, file: &Path, shelf: &Shelf) -> Result<Made> {
        self.check()?;
        let mut parts: Vec<_> = self.games.iter().map(|it| it.part.clone()).collect();
        let sealable = parts.iter_mut().enumerate();
        let sealable = sealable.filter(|(_, it)| self.is_sealed && it.seal == Seal::Possible);
        let questions = sealable.map(|(place, part)| (place, seal(part))).collect();
        let identity = self.is_sealed.then(Identity::generate);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let outline = Outline {
            salt: random_digits(),
            title: match self.title.trim() {
                "" => stem.chars().take(MAX_TITLE).collect(),
                title => title.into(),
            },
            class: self.class.clone(),
            tries: self.tries,
            results: ResultsFolder::new(&self.results, file),
            recipient: identity.as_ref().map(|it| it.to_public().to_string()),
            parts,
        };
        let picture = |hash: &str| self.games.iter().find_map(|it| it.pictures.get(hash));
        let lesson = Lesson::new(outline, |hash| picture(hash).map(Vec::as_slice))?;
        let key = identity.map(|identity| Key {
            lesson: lesson.id.clone(),
            identity: identity.to_string().expose_secret().into(),
            questions,
        });

        let destination = lesson.results.destination(file);
        let mut notes = Shelved::new(&lesson);
        notes.common_packs = self
            .games
            .iter()
            .map(|it| it.common_packs.clone())
            .collect();
        notes.folders.push(destination.folder.clone());
        let written = shelf
            .add(&lesson, key, &notes)
            .map_err(|Error(cause)| Error(tr!("lesson-cause-unshelved", cause = cause)));
        if let Err(error) = written.and_then(|()| Ok(write_atomic(file, lesson.bytes())?)) {
            let _ = shelf.remove(&lesson.id);
            return Err(error);
        }
        Ok(Made {
            unreachable: destination.prepare().err().map(Error::from),
            destination,
            lesson,
        })
    }
}

/// Takes the keys out of a game, and gives its questions with them.
fn seal(part: &mut Part) -> Vec<Question> {
    // With the seed of the draw, a generator would make the same questions again, and their answers.
    part.seed = seed_of(&random_digits());
    part.seal = Seal::Sealed;
    part.kit.scripts.clear();
    part.kit.files.clear();
    let mut rng = Rng::new(part.seed);
    let questions = part.kit.questions.iter_mut().map(|item| {
        let Sealed { asked, key } = Sealed::new(&item.question, reference, &mut rng);
        item.question = asked;
        key
    });
    questions.collect()
}

fn reference(choice: &str) -> Reference {
    match choice {
        _ if points_at_places(choice) => Reference::ByPlace,
        _ if points_at_others(choice) => Reference::ToAll,
        _ => Reference::None,
    }
}
