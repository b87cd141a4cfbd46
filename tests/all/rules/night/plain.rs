//! The rules written a second time, as plainly as can be and sharing nothing with the game's.

use std::collections::HashSet;

type At = (i32, i32);

const WAYS: [At; 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];

pub const ITEMS: [(char, &str); 6] = [
    ('=', "window"),
    ('&', "dollhouse"),
    ('{', "fridge"),
    ('*', "candelabra"),
    (':', "jewels"),
    ('(', "chest"),
];

fn next(at: At, way: At) -> At {
    (at.0 + way.0, at.1 + way.1)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plain {
    width: i32,
    /// One of `.~^%H`, or an item, for each cell.
    ground: Vec<u8>,
    /// What stands on each cell, or a space.
    solid: Vec<u8>,
    mouse: At,
    ghost: Option<At>,
    carried: Option<char>,
    beat: usize,
}

impl Plain {
    pub fn new(rows: &str, carried: Option<char>) -> Self {
        let width = rows.find('\n').unwrap() as i32;
        let cells = rows.replace('\n', "");
        let only = |kept: &str, other| {
            cells.bytes().map(|c| if kept.contains(c as char) { c } else { other }).collect()
        };
        let find = |glyph| cells.find(glyph).map(|i| (i as i32 % width, i as i32 / width));
        let (ground, solid) = (only("~^%H=&{*:(", b'.'), only(r"#01234$/\DB", b' '));
        Self { width, ground, solid, mouse: find('@').unwrap(), ghost: find('G'), carried, beat: 0 }
    }

    pub fn carried(&self) -> Option<&str> {
        ITEMS.iter().find(|(glyph, _)| self.has(*glyph)).map(|(_, name)| *name)
    }

    pub fn rows(&self) -> String {
        let mut text = String::new();
        for (i, (&solid, &ground)) in self.solid.iter().zip(&self.ground).enumerate() {
            text.push(match self.at(i) {
                at if at == self.mouse => '@',
                at if Some(at) == self.ghost => 'G',
                _ if solid != b' ' => solid as char,
                _ => ground as char,
            });
            if self.at(i).0 == self.width - 1 {
                text.push('\n');
            }
        }
        text
    }

    /// The fewest beats that win, trying every key from every position.
    pub fn par(&self) -> Option<usize> {
        let mut seen = HashSet::new();
        let mut layer = vec![self.clone()];
        for beats in 1.. {
            let mut following = Vec::new();
            for (game, key) in layer.iter().flat_map(|game| "wasd.".chars().map(move |k| (game, k)))
            {
                let mut game = game.clone();
                match game.play(key) {
                    "won" => return Some(beats),
                    "none" if seen.insert(game.clone()) => following.push(game),
                    _ => {}
                }
            }
            if following.is_empty() {
                break;
            }
            layer = following;
        }
        None
    }

    /// Plays a key, and names the ending, or else says "none" or "refused".
    pub fn play(&mut self, key: char) -> &'static str {
        let start = self.mouse;
        let way = "wasd".find(key).map(|index| WAYS[index]);
        if let Some(way) = way {
            let mut ahead = next(start, way);
            if self.has('=') {
                ahead = (ahead.0.rem_euclid(self.width), ahead.1.rem_euclid(self.height()));
            }
            match self.solid_at(ahead) {
                b'/' => self.set_solid(ahead, b'\\'),
                b'\\' => self.set_solid(ahead, b'/'),
                _ if self.is_solid_ghost(ahead) => return "refused",
                b'$' if self.is_free(next(ahead, way)) => {
                    self.shift(ahead, self.travel(ahead, way));
                    self.mouse = self.slide_mouse(ahead, way);
                }
                b' ' => self.mouse = self.slide_mouse(ahead, way),
                _ => return "refused",
            }
            let behind = next(start, (-way.0, -way.1));
            if self.has('(') && self.solid_at(behind) == b'$' {
                self.shift(behind, self.travel(behind, way));
            }
        } else if let Some(doll) = self.find(b'D')
            && self.has('&')
            && self.is_bare(start)
        {
            self.shift(doll, start);
            self.mouse = doll;
        }
        let here = self.index(self.mouse);
        if self.mouse != start && b"=&{*:(".contains(&self.ground[here]) {
            let left = self.carried.replace(self.ground[here] as char);
            self.ground[here] = left.unwrap_or('.') as u8;
        }
        match self.ground[here] {
            b'^' => return "trap",
            b'%' => self.ground[here] = b'.',
            _ => {}
        }
        if self.ghost == Some(self.mouse) {
            return "ghost";
        }
        if self.ground[here] == b'H' && !self.ground.contains(&b'%') {
            return "won";
        }
        if let (Some(doll), Some(way), true) = (self.find(b'D'), way, self.mouse != start) {
            self.shift(doll, self.travel(doll, (-way.0, way.1)));
        }
        self.beat = (self.beat + 1) % 60;
        self.the_house_moves()
    }

    fn the_house_moves(&mut self) -> &'static str {
        let mouse = self.mouse;
        let goal = if self.has(':') { self.find(b'D').unwrap_or(mouse) } else { mouse };
        let toward = |at: At| [((goal.0 - at.0).signum(), 0), (0, (goal.1 - at.1).signum())];
        for _ in 0..2 {
            let Some(broom) = self.find(b'B') else { break };
            let mut steps = toward(broom).into_iter().map(|way| next(broom, way));
            if let Some(to) = steps.find(|&to| to == mouse || self.is_free(to)) {
                self.shift(broom, to);
                if to == mouse {
                    return "broom";
                }
            }
        }
        if let (Some(ghost), 0, false) = (self.ghost, self.beat % 2, self.has('*')) {
            let is_upright = (goal.0 - ghost.0).abs() < (goal.1 - ghost.1).abs();
            self.ghost = Some(next(ghost, toward(ghost)[usize::from(is_upright)]));
            if self.ghost == Some(mouse) {
                return "ghost";
            }
        }
        let is_seen = self.solid.iter().enumerate().any(|(i, &glyph)| {
            let nap = usize::from(glyph.wrapping_sub(b'0'));
            nap <= 4
                && self.beat % (nap + 2) >= nap
                && WAYS.iter().any(|&way| self.sees_mouse(self.at(i), way))
        });
        if is_seen { "cat" } else { "none" }
    }

    fn sees_mouse(&self, from: At, way: At) -> bool {
        let at = next(from, way);
        match self.solid_at(at) {
            b'/' => self.sees_mouse(at, (-way.1, -way.0)),
            b'\\' => self.sees_mouse(at, (way.1, way.0)),
            _ if self.is_solid_ghost(at) => false,
            b' ' => at == self.mouse || self.sees_mouse(at, way),
            _ => false,
        }
    }

    /// Where a crate or the doll ends up.
    fn travel(&self, from: At, way: At) -> At {
        match next(from, way) {
            to if !self.is_free(to) => from,
            to if self.ground[self.index(to)] == b'~' => self.travel(to, way),
            to => to,
        }
    }

    fn slide_mouse(&self, at: At, way: At) -> At {
        let ground = self.ground[self.index(at)];
        let is_wet = ground == b'~' || (ground == b'.' && self.has('{'));
        if is_wet && self.is_open(next(at, way)) {
            self.slide_mouse(next(at, way), way)
        } else {
            at
        }
    }

    fn has(&self, item: char) -> bool {
        self.carried == Some(item)
    }

    fn is_solid_ghost(&self, at: At) -> bool {
        self.has('*') && self.ghost == Some(at)
    }

    fn is_bare(&self, at: At) -> bool {
        b".~^".contains(&self.ground[self.index(at)])
    }

    fn height(&self) -> i32 {
        self.solid.len() as i32 / self.width
    }

    fn shift(&mut self, from: At, to: At) {
        let (piece, index) = (self.solid_at(from), self.index(to));
        self.set_solid(from, b' ');
        match self.ground[index] {
            b'^' => self.ground[index] = b'.',
            _ => self.set_solid(to, piece),
        }
    }

    fn is_open(&self, at: At) -> bool {
        self.solid_at(at) == b' ' && !self.is_solid_ghost(at)
    }

    fn is_free(&self, at: At) -> bool {
        self.is_open(at) && self.is_bare(at) && at != self.mouse
    }

    /// Beyond the edge, everything is a barrel.
    fn solid_at(&self, (x, y): At) -> u8 {
        let is_inside = (0..self.width).contains(&x) && (0..self.height()).contains(&y);
        if is_inside { self.solid[self.index((x, y))] } else { b'#' }
    }

    fn set_solid(&mut self, at: At, glyph: u8) {
        let index = self.index(at);
        self.solid[index] = glyph;
    }

    fn find(&self, glyph: u8) -> Option<At> {
        self.solid.iter().position(|&solid| solid == glyph).map(|index| self.at(index))
    }

    fn index(&self, (x, y): At) -> usize {
        (y * self.width + x) as usize
    }

    fn at(&self, index: usize) -> At {
        (index as i32 % self.width, index as i32 / self.width)
    }
}
