//! The Debian package, made from the program that the workspace's tests have built.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

#[test]
fn the_package_passes_lintian_and_a_missing_contact_is_warned_of() {
    let xtask = Path::new(env!("CARGO_BIN_EXE_xtask"));
    let program = xtask.with_file_name("parlour");
    if !program.exists() {
        return parlour_skips::skip("parlour has not been built");
    }
    if !parlour_skips::installed(&["dpkg-shlibdeps", "lintian"]) {
        return;
    }
    let target = tempfile::tempdir().unwrap();
    let made = Command::new(xtask)
        .arg("package")
        .env("PARLOUR", program)
        .env("CARGO_TARGET_DIR", target.path())
        // The size does not matter here, and xz takes most of the time.
        .env("DPKG_DEB_COMPRESSOR_LEVEL", "1")
        .env_remove("PARLOUR_CONTACT")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&made.stderr);
    assert!(made.status.success(), "{said}");
    assert!(said.contains("PARLOUR_CONTACT is not set"), "{said}");
    let package = String::from_utf8(made.stdout).unwrap();
    assert!(Path::new(package.trim()).is_file(), "{package}");
}
