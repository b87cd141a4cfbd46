//! The menu's help.

pub const HELP: &str = "Small games about a mouse. Every level can be won, and its par is the \
    shortest win with every cheese. New here? CheeseWorld's first lesson is the place to start.\n\n\
    Leave whenever you like: Continue brings you back.";
