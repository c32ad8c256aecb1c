//! The database, for a command that only reads it.

use parlour_platform::Folders;
use parlour_store::{Losses, Store, Trouble};

/// Opens it after a look at every page. What is damaged is mended, and standard error says at what cost.
pub fn open(folders: &Folders) -> Result<Store, String> {
    let database = folders.database();
    let file = database.display();
    let (store, trouble) =
        Store::launch_checked(&database).map_err(|error| format!("{file}: {error}"))?;
    match trouble {
        Some(Trouble::Refused(cause)) => return Err(format!("{file}: {cause}")),
        Some(Trouble::Unwritable(cause)) if !database.exists() => {
            return Err(format!("{file}: {cause}"));
        }
        Some(Trouble::Mended { losses, kept_in }) => eprintln!(
            "parlour: {file} was damaged. All that could be read has been carried over, and the damaged file is kept in {}. {}",
            kept_in.display(),
            lost(&losses)
        ),
        Some(Trouble::Unmended { losses, cause }) => eprintln!(
            "parlour: {file} is damaged, and cannot be mended now: {cause}. {}",
            lost(&losses)
        ),
        Some(Trouble::Missing { kept_in }) => {
            eprintln!(
                "parlour: {file} was missing or empty, and has been begun afresh. `parlour restore` lists its backups."
            );
            if let Some(folder) = kept_in {
                eprintln!(
                    "parlour: if you find it, put it in {}, which has what it left behind, and restore that folder.",
                    folder.display()
                );
            }
        }
        Some(Trouble::Unwritable(_)) | None => {}
    }
    Ok(store)
}

fn lost(losses: &Losses) -> String {
    let mut words = format!(
        "Lost results: {}; games and replays: {}; profiles: {}.",
        losses.results, losses.games, losses.profiles
    );
    if losses.answers > 0 {
        words += &format!(" Lost answers: {}.", losses.answers);
    }
    if losses.shortened > 0 {
        let count = losses.shortened;
        words += &format!(" Games that go on from an earlier move: {count}.");
    }
    if losses.is_uncertain {
        words += " The damage may hide more.";
    }
    words
}
