//! The user's data through signals, damage, full disks, backups and restores.

mod backups;
mod damage;
mod disks;
mod endings;
mod homes;
