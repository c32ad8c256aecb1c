//! Gives the Windows program its icon, version, manifest and stack.

use std::env;

const ICON: &str = "../packaging/windows/parlour.ico";
const MANIFEST: &str = "../packaging/windows/parlour.manifest";

/// What the first thread has on Linux and macOS. Windows's linkers give it 1 or 2 MB.
const STACK_BYTES: u32 = 8 << 20;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    let target = env::var("TARGET").expect("cargo sets TARGET");
    if !target.contains("-windows-") {
        return Ok(());
    }
    if target.ends_with("-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
        // Wine maps a program whose sections lie on page boundaries. Any other it reads whole, for each runner.
        println!("cargo::rustc-link-arg-bins=-Wl,--file-alignment,4096");
    }
    winresource::WindowsResource::new()
        .set("ProductName", "Parlour")
        .set("FileDescription", "Parlour")
        .set("OriginalFilename", "parlour.exe")
        .set("LegalCopyright", env!("CARGO_PKG_LICENSE"))
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .compile_for("parlour")
}
