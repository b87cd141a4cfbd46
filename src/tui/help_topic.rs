//! The contents of the help for one screen.

use super::widgets::legend::Legend;
use crate::content::words::game::GameWords;

pub struct HelpTopic {
    pub title: &'static str,
    pub rules: &'static str,
    pub legend: Option<Legend>,
}

impl HelpTopic {
    pub fn new(title: &'static str, rules: &'static str) -> Self {
        Self { title, rules, legend: None }
    }

    pub fn of<G: GameWords>() -> Self {
        Self::new(G::TITLE, G::RULES)
    }
}
