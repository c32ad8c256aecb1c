//! How a test says that it could not run, so that `tests/run` can end with a list of those.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Says that the calling test did not make its check, and why.
///
/// The line goes to standard error, and to the end of the file that `PARLOUR_SKIPPED` names.
pub fn skip(reason: &str) {
    // The test runner names each thread after its test.
    let thread = std::thread::current();
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    let test = thread.name().unwrap_or_default();
    let line = format!("{package} {test}: {reason}\n");
    // Written past the test runner's capture, which would hide it.
    let _ = std::io::stderr().write_all(format!("skipped: {line}").as_bytes());
    if let Some(list) = std::env::var_os("PARLOUR_SKIPPED") {
        let list = std::fs::File::options()
            .create(true)
            .append(true)
            .open(list);
        list.and_then(|mut list| list.write_all(line.as_bytes()))
            .expect("PARLOUR_SKIPPED names a file that can be written");
    }
}

/// A path that cargo gave the build. One from Linux needs its drive's letter under Wine.
pub fn whole(path: &str) -> PathBuf {
    std::path::absolute(path).expect("cargo gives no empty path")
}

/// The checkout.
pub fn root() -> &'static Path {
    static HERE: LazyLock<PathBuf> = LazyLock::new(|| whole(env!("CARGO_MANIFEST_DIR")));
    HERE.ancestors().nth(2).expect("this is two folders down")
}

/// The file `name` among other people's reference files. Without their folder, the test is skipped.
pub fn reference(name: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("PARLOUR_REFERENCE");
    if folder.is_none() {
        skip("PARLOUR_REFERENCE is not set");
    }
    Some(root().join(folder?).join(name))
}

/// Where `program` is on the search path.
pub fn find_program(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(&file))
        .find(|path| path.is_file())
}

/// Whether all of `programs` are installed. If one is not, the test is skipped.
#[must_use]
pub fn installed(programs: &[&str]) -> bool {
    let missing = programs.iter().find(|name| find_program(name).is_none());
    if let Some(name) = missing {
        skip(&format!("{name} is not installed"));
    }
    missing.is_none()
}
