//! The database as a file: closing, damage, backups and restores.

mod backups;
mod closing;
mod damage;
mod home;
mod legibility;
mod set_aside;
