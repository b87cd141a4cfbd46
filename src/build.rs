//! Tells Cargo what the crate is built from, and the crate whether it has sound.

use std::env;

fn main() {
    // A new level file must rebuild the crate, though no source file names it.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=Cargo.toml");

    let target = env::var("TARGET").expect("Cargo names the target");
    let is_listed =
        include_str!("../Cargo.toml").contains(&format!("{target}.dependencies.maudio"));
    let is_browser = target.starts_with("wasm32");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    if is_browser || (is_listed && env::var_os("CARGO_FEATURE_SOUND").is_some()) {
        println!("cargo::rustc-cfg=has_sound");
    }
}
