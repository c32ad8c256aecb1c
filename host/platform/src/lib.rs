//! Folders, safe writes and all that differs between operating systems.
