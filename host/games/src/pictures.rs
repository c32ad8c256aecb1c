//! The pictures that games show, which must outlive the files that they came from.

use parlour_plugin::unlisted_pictures;
use parlour_store::{Journal, Result, Store};
use std::collections::{BTreeSet, HashSet};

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
    let mut hashes = HashSet::new();
    for mut header in store.headers()? {
        if header.pictures.is_none() {
            let mut journal = store.journal(header.id)?;
            list(&mut journal)?;
            header = journal.header;
        }
        hashes.extend(header.pictures.into_iter().flatten());
    }
    Ok(hashes)
}
