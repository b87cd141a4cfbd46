//! What environment variables say about the terminal, and about any multiplexer inside it.

pub struct Environment {
    /// `TERM` in lower case. For GNU screen's `screen.linux`, the terminal outside: `linux`.
    pub term: String,
    pub is_in_tmux: bool,
    pub is_in_screen: bool,
}

impl Environment {
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
        let term = variable("TERM").unwrap_or_default().to_lowercase();
        let is_in_tmux = is_set("TMUX");
        let is_in_screen = is_set("STY") || (term.starts_with("screen") && !is_in_tmux);
        let term = match term.split_once('.') {
            Some((prefix, outer)) if prefix.starts_with("screen") => outer.to_owned(),
            _ => term,
        };
        Self { term, is_in_tmux, is_in_screen }
    }

    /// Whether `TERM` starts with one of these, after any `xterm-`.
    pub fn is_any_of(&self, families: &[&str]) -> bool {
        let family = self.term.strip_prefix("xterm-").unwrap_or(&self.term);
        families.iter().any(|name| family.starts_with(name))
    }

    /// A system's text console has no clipboard, and a font of a few hundred glyphs.
    pub fn is_console(&self) -> bool {
        self.is_any_of(&["linux", "cons25", "ansi"])
    }

    /// Wraps an ASCII escape code for the terminal outside, where GNU screen would drop it.
    pub fn pass_through(&self, code: &str) -> String {
        // GNU screen prints whatever overflows its buffer, which may be as small as 256 bytes.
        const CHUNK_BYTES: usize = 200;
        if !self.is_in_screen {
            return code.to_owned();
        }
        let chunks = code.as_bytes().chunks(CHUNK_BYTES).map(String::from_utf8_lossy);
        chunks.map(|chunk| format!("\x1bP{chunk}\x1b\\")).collect()
    }
}
