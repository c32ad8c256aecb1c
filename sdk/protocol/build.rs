//! `abi_stable` counts the name of a type's package as part of its layout, and the table of functions
//! was released in `parlour-sdk`. Under any other name, every plugin built before would be refused.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=CARGO_PKG_NAME=parlour-sdk");
}
