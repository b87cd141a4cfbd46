//! What the terminal can show.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colours: Colours,
    pub unicode: bool,
}

impl Look {
    /// Goes by the environment alone: a terminal that is asked may never answer.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let term = get("TERM").unwrap_or_default();
        let is_any_of = |families: &[&str]| families.iter().any(|family| term.starts_with(family));
        let is_monochrome = is_any_of(&["vt1", "vt2", "vt3", "vt4", "vt5"])
            || term.ends_with("-m")
            || term.ends_with("-mono");
        // These consoles' fonts hold a few hundred glyphs, whatever the locale says.
        let is_console = is_any_of(&["linux", "cons25", "ansi"]);
        let colours = if get("NO_COLOR").is_some() || is_monochrome {
            Colours::None
        } else if is_console {
            Colours::Sixteen
        } else if matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term.ends_with("-direct")
            || cfg!(windows)
        {
            Colours::True
        } else if term.contains("256")
            || is_any_of(&["alacritty", "foot", "wezterm", "xterm-kitty", "xterm-ghostty"])
        {
            Colours::Indexed
        } else {
            Colours::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
        let is_utf8 =
            locale.map_or(cfg!(windows), |locale| locale.replace('-', "").contains("utf8"));
        Self { colours, unicode: is_utf8 && !is_console && !is_monochrome }
    }

    /// Whether floors can be shaded. Sixteen colours have no dim ones to do it with.
    pub fn has_shades(self) -> bool {
        self.colours >= Colours::Indexed
    }

    /// Whether art is shown as pixels. Otherwise it is shown as line art.
    pub fn has_pixels(self) -> bool {
        self.has_shades() && self.unicode
    }
}

/// The ASCII stand-in for a symbol that the screens use.
pub fn ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '─' | '·' | '☆' => '-',
        '│' | '║' => '|',
        '═' | '≡' => '=',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╭' | '╮' | '╰' | '╯' => {
            '+'
        }
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '★' | '•' => '*',
        '●' | '■' => '#',
        '○' => '.',
        _ => '?',
    }
}
