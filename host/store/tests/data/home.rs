//! A home whose database began as release 1's.

use parlour_platform::Folders;
use parlour_store::Store;
use rusqlite::Connection;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Home {
    pub folders: Folders,
    pub database: PathBuf,
    _folder: TempDir,
}

impl Home {
    pub fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        // A name that a URI would mistake.
        let folders = Folders::at(folder.path().join("дом #1 100%"));
        fs::create_dir(folders.home()).unwrap();
        Self {
            database: folders.database(),
            folders,
            _folder: folder,
        }
    }

    pub fn with(database: &[u8]) -> Self {
        let home = Self::empty();
        fs::write(&home.database, database).unwrap();
        home
    }

    /// Its database is still of version 1.
    pub fn released() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        Self::with(&fs::read(root.join("tests/releases/1/home/parlour.db")).unwrap())
    }

    pub fn open(&self) -> Store {
        Store::open(&self.database).unwrap()
    }

    pub fn sql(&self) -> Connection {
        Connection::open(&self.database).unwrap()
    }

    /// The first column of a query's rows.
    pub fn column<T: rusqlite::types::FromSql>(&self, query: &str) -> Vec<T> {
        let db = self.sql();
        let mut query = db.prepare(query).unwrap();
        let rows = query.query_map([], |row| row.get(0)).unwrap();
        rows.map(Result::unwrap).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folders.home().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(&self.database).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.column("SELECT name FROM profiles ORDER BY id")
    }
}
