//! How the game's sentences read in a browser.
//!
//! A sentence names a command ("share", "look") and never its key, so it holds for a finger too.
//! Advice that only a terminal can follow gets a sentence of its own, which a browser leaves out.

const SIGNS_OF_A_TERMINAL: [&str; 4] =
    ["In a terminal", "when you quit", "as a file instead", "Send its folder"];

pub fn without_terminal_advice(text: &str) -> String {
    let holds = |sentence: &&str| !SIGNS_OF_A_TERMINAL.iter().any(|sign| sentence.contains(sign));
    let mut lines = Vec::new();
    for line in text.lines() {
        let kept: String = line.split_inclusive(". ").filter(holds).collect();
        lines.push(kept.trim_end().to_owned());
    }
    lines.join("\n")
}
