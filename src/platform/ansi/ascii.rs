//! Symbols for a terminal that has only ASCII.

/// The ASCII replacement for a symbol that the screens use.
pub fn ascii_fallback(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '·' | '☆' | '━' => '-',
        '│' | '║' | '┃' => '|',
        '═' | '≡' => '=',
        '┌'..='╋' | '╭'..='╰' => '+',
        '←' | '◄' => '<',
        '→' | '►' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '★' | '•' => '*',
        '●' | '■' => '#',
        '○' => '.',
        '∙' => ':',
        '×' => 'x',
        _ => return None,
    })
}
