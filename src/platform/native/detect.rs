//! Works out what the terminal can show.

use super::environment::Environment;
use crate::tui::capabilities::{Capabilities, Charset, Colours, Graphics};

const TERMS_WITH_256_COLOURS: [&str; 14] = [
    "alacritty",
    "contour",
    "foot",
    "ghostty",
    "iterm",
    "kitty",
    "konsole",
    "mintty",
    "ms-terminal",
    "nsterm",
    "rio",
    "tmux",
    "vte",
    "wezterm",
];

/// Uses only environment variables, since a terminal may never answer a query.
pub fn capabilities(variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let get =
        |name| variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase());
    let environment = Environment::read(&variable);
    let (term, is_console) = (&environment.term, environment.is_console());
    let is_monochrome = environment.is_any_of(&["vt1", "vt2", "vt3", "vt4", "vt5"])
        || term.ends_with("-m")
        || term.ends_with("-mono");
    let claims_true_colour = matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || term.ends_with("-direct")
        || cfg!(windows);
    let colours = if get("NO_COLOR").is_some() || is_monochrome {
        Colours::None
    } else if is_console {
        Colours::Sixteen
    } else if claims_true_colour && !environment.is_in_screen {
        // Not under GNU screen, which inherits COLORTERM but garbles true colour.
        Colours::True
    } else if term.contains("256")
        || environment.is_in_tmux
        || environment.is_any_of(&TERMS_WITH_256_COLOURS)
    {
        Colours::Indexed
    } else {
        Colours::Sixteen
    };
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
    let charset = match locale {
        _ if is_console || is_monochrome => Charset::Ascii,
        Some(locale) => charset_of(&locale),
        None if cfg!(windows) => Charset::Unicode,
        None => Charset::Ascii,
    };
    Capabilities::new(colours, charset)
}

/// What the terminal can do, provided that it gives its size in pixels.
pub fn graphics(variable: impl Fn(&str) -> Option<String>) -> Graphics {
    let environment = Environment::read(&variable);
    let is_set = |name| variable(name).is_some_and(|value| !value.is_empty());
    // A multiplexer drops images, and a recording is played back without them.
    let is_multiplexed = environment.is_in_screen
        || environment.is_in_tmux
        || environment.is_any_of(&["tmux"])
        || is_set("ZELLIJ");
    if is_multiplexed || is_set("ASCIINEMA_REC") || is_set("ASCIINEMA_SESSION") {
        Graphics::Absent
    } else if matches!(environment.term.as_str(), "xterm-kitty" | "xterm-ghostty") {
        Graphics::Present
    } else {
        Graphics::Unknown
    }
}

fn charset_of(locale: &str) -> Charset {
    // glibc's locales for these regions and languages have only ever come in UTF-8.
    const UTF8_REGIONS: [&str; 12] =
        ["_ag", "_am", "_bd", "_er", "_in", "_ir", "_kh", "_ng", "_np", "_pk", "_vn", "_zm"];
    const UTF8_LOCALES: [&str; 6] = ["en_il", "eo", "mn_mn", "my_mm", "si_lk", "sr_rs"];
    let name = locale.split('@').next().unwrap_or(locale);
    let is_utf8 = name.replace('-', "").ends_with("utf8")
        || UTF8_REGIONS.iter().any(|region| name.ends_with(region))
        || UTF8_LOCALES.contains(&name);
    match is_utf8 {
        false => Charset::Ascii,
        // East Asian fonts may draw lines and blocks two cells wide.
        true if ["ja_", "ko_", "zh_"].iter().any(|prefix| name.starts_with(prefix)) => {
            Charset::Ambiguous
        }
        true => Charset::Unicode,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detect(environment: &str) -> Capabilities {
        let value = |name: &str| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            Some(pairs.find(|(other, _)| *other == name)?.1.to_owned())
        };
        capabilities(value)
    }

    #[test]
    fn terminals_get_the_colours_they_have() {
        for name in ["mintty", "kitty", "xterm-kitty", "nsterm", "iTerm2.app", "ms-terminal"] {
            assert_eq!(detect(&format!("TERM={name}")).colours, Colours::Indexed, "{name}");
        }
        for (environment, colours) in [
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Colours::Indexed),
            ("TERM=xterm-256color STY=1.pts COLORTERM=truecolor", Colours::Indexed),
            ("TERM=screen COLORTERM=truecolor", Colours::Sixteen),
            ("TERM=screen TMUX=/a", Colours::Indexed),
            ("TERM=screen TMUX=/a COLORTERM=truecolor", Colours::True),
            ("TERM=linux COLORTERM=truecolor", Colours::Sixteen),
        ] {
            assert_eq!(detect(environment).colours, colours, "{environment}");
        }
    }

    #[test]
    fn the_linux_console_is_the_same_under_gnu_screen() {
        for term in ["linux", "screen.linux", "screen-bce.linux"] {
            let expected = Capabilities::new(Colours::Sixteen, Charset::Ascii);
            assert_eq!(detect(&format!("TERM={term} LANG=C.UTF-8")), expected, "{term}");
        }
    }

    #[test]
    fn locales_get_the_glyphs_they_have() {
        for (locales, charset) in [
            ("en_IN hi_IN sr_RS@latin de_DE.utf8@euro C.UTF-8 UTF-8", Charset::Unicode),
            ("ja_JP.UTF-8 zh_CN.utf8", Charset::Ambiguous),
            ("C POSIX en_US en_IN.ISO-8859-1 ja_JP.eucJP", Charset::Ascii),
        ] {
            for locale in locales.split(' ') {
                assert_eq!(detect(&format!("LANG={locale}")).charset, charset, "{locale}");
            }
        }
    }
}
