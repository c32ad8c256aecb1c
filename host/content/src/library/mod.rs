//! Changes to the user's content folder: add, remove, download, and watch for changes.
