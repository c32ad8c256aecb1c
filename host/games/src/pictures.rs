//! The pictures that games show, which must outlive the files that they came from.

use parlour_content::{PictureStore, Spared};
use parlour_platform::Folders;
use parlour_plugin::unlisted_pictures;
use parlour_protocol::{Text, tr};
use parlour_store::{Header, Journal, Occupant, PlayId, Result, Revision, Store};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fs::DirEntry;
use std::path::{Path, PathBuf};

/// Why copies of removed pictures are still there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// A game that can be continued shows them.
    Unfinished,
    /// A replay does.
    Replay,
    /// A game that is running, and is not stored, does.
    Running,
    /// It cannot be told what the games show, so any might.
    Unknown,
}

/// The copies that stay for one reason.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Need {
    /// How many pictures.
    pub pictures: usize,
    /// Whose games those are.
    pub players: BTreeSet<String>,
}

/// What a [`sweep`] had to leave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Staying {
    /// The copies of removed pictures, each under its first reason.
    pub removed: BTreeMap<Reason, Need>,
    /// How many more pictures games keep whose originals are not known.
    pub untraced: usize,
    /// The folder of what restores have replaced, if content is among that. It is never swept.
    pub set_aside: Option<PathBuf>,
}

/// Sweeps, and remembers what spares the next sweep its work.
#[derive(Default)]
pub struct Sweeper {
    /// The pictures of the journals that have no list, which are found only by unpacking each state.
    lists: HashMap<PlayId, (Revision, Option<BTreeSet<String>>)>,
    /// The games that the last sweep saw, and whether each had ended.
    seen: Option<HashMap<PlayId, bool>>,
}

/// A game in the database.
struct Stored {
    header: Header,
    is_unfinished: bool,
}

/// Gives a journal its list of pictures, if it is from before there were lists.
pub(crate) fn list(journal: &mut Journal) -> Result<()> {
    if journal.header.pictures.is_none() {
        let mut hashes = BTreeSet::new();
        for state in journal.states() {
            hashes.extend(unlisted_pictures(&state.unpack()?));
        }
        journal.header.pictures = Some(hashes);
    }
    Ok(())
}

/// The hashes of the pictures that any stored game shows.
pub fn in_use(store: &Store) -> Result<HashSet<String>> {
    Ok(shown(&Sweeper::default().stored(store)?))
}

/// Deletes the copies of pictures that have neither an original nor a game. It blocks.
///
/// It asks the `database` file itself, and not a store that may be standing in for one that was refused.
pub fn sweep(pictures: &PictureStore, database: &Path) -> Staying {
    Sweeper::default().sweep(pictures, database)
}

impl Sweeper {
    /// As [`sweep`].
    pub fn sweep(&mut self, pictures: &PictureStore, database: &Path) -> Staying {
        let mut games = None;
        let spared = pictures.sweep(|| {
            let store = Store::open_to_read(database).ok();
            games = store.and_then(|store| self.stored(&store).ok());
            games.as_deref().map(shown)
        });
        let games = games.filter(|_| !spared.is_unsure);
        let ending = |game: &Stored| (game.header.id, !game.is_unfinished);
        self.seen = games.as_ref().map(|it| it.iter().map(ending).collect());
        let has_content = |folder: &PathBuf| {
            let mut earlier = folder.read_dir().into_iter().flatten().flatten();
            let inside = |it: DirEntry| Folders::at(it.path()).backed_up();
            earlier.any(|it| inside(it).iter().any(|folder| folder.exists()))
        };
        Staying {
            set_aside: Some(parlour_store::set_aside(database)).filter(has_content),
            ..Staying::of(&spared, games.as_deref())
        }
    }

    /// Whether the last sweep saw the games that `store` has: none has since come, ended or gone.
    pub fn has_seen(&self, store: &Store) -> bool {
        store.revisions().is_ok_and(|revisions| {
            let endings = revisions.into_iter().map(|(id, it)| (id, it.is_over));
            self.seen == Some(endings.collect())
        })
    }

    /// Every stored game, with its list of pictures.
    fn stored(&mut self, store: &Store) -> Result<Vec<Stored>> {
        let revisions = store.revisions()?;
        self.lists
            .retain(|id, (revision, _)| revisions.get(id) == Some(revision));
        let mut games = Vec::new();
        for mut header in store.headers()? {
            let revision = revisions.get(&header.id);
            if let Some((_, known)) = self.lists.get(&header.id) {
                header.pictures = header.pictures.or_else(|| known.clone());
            } else if header.pictures.is_none() {
                let mut journal = store.journal(header.id)?;
                list(&mut journal)?;
                header = journal.header;
                let known = revision.map(|&it| (header.id, (it, header.pictures.clone())));
                self.lists.extend(known);
            }
            games.push(Stored {
                is_unfinished: !revision.is_some_and(|it| it.is_over),
                header,
            });
        }
        Ok(games)
    }
}

fn shown(games: &[Stored]) -> HashSet<String> {
    let lists = games.iter().flat_map(|game| &game.header.pictures);
    lists.flatten().cloned().collect()
}

impl Stored {
    fn shows(&self, hash: &str) -> bool {
        self.header.pictures.iter().any(|list| list.contains(hash))
    }

    fn player(&self) -> Option<String> {
        match self.header.seats.first()? {
            Occupant::Person { name, .. } => Some(name.clone()),
            _ => None,
        }
    }
}

impl Staying {
    fn of(spared: &Spared, games: Option<&[Stored]>) -> Self {
        let mut removed = BTreeMap::<Reason, Need>::new();
        for hash in &spared.removed {
            let showing = games.into_iter().flatten().filter(|game| game.shows(hash));
            let (unfinished, replays): (Vec<_>, Vec<_>) = showing.partition(|it| it.is_unfinished);
            let (reason, showing) = match games {
                None => (Reason::Unknown, Vec::new()),
                _ if !unfinished.is_empty() => (Reason::Unfinished, unfinished),
                _ if !replays.is_empty() => (Reason::Replay, replays),
                _ => (Reason::Running, Vec::new()),
            };
            let need = removed.entry(reason).or_default();
            need.pictures += 1;
            need.players
                .extend(showing.into_iter().filter_map(Stored::player));
        }
        Self {
            removed,
            untraced: spared.untraced.len(),
            set_aside: None,
        }
    }

    /// A sentence for each reason that copies of removed pictures have to stay.
    pub fn sentences(&self) -> impl Iterator<Item = Text> {
        self.removed.iter().map(|(reason, need)| {
            let count = need.pictures;
            let players = need.players.iter().map(String::as_str);
            let players = players.collect::<Vec<_>>().join(", ");
            match reason {
                Reason::Unfinished => tr!("staying-unfinished", count = count, players = players),
                Reason::Replay => tr!("staying-replay", count = count, players = players),
                Reason::Running => tr!("staying-running", count = count),
                Reason::Unknown => tr!("staying-unknown", count = count),
            }
        })
    }

    /// What to add just after a removal: where else its pictures may be.
    pub fn doubts(&self) -> impl Iterator<Item = Text> {
        let untraced = (self.untraced > 0).then(|| tr!("staying-untraced", count = self.untraced));
        let folder = self.set_aside.as_ref().map(|it| it.display().to_string());
        let set_aside = folder.map(|folder| tr!("staying-set-aside", folder = folder));
        untraced.into_iter().chain(set_aside)
    }
}
