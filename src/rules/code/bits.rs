//! Numbers as runs of bits, highest bit first.

#[derive(Default)]
pub struct BitWriter {
    bits: Vec<bool>,
}

#[derive(Clone)]
pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl BitWriter {
    pub fn len(&self) -> usize {
        self.bits.len()
    }

    pub fn flag(&mut self, flag: bool) {
        self.bits.push(flag);
    }

    pub fn fixed(&mut self, number: usize, width: u32) {
        self.bits.extend((0..width).rev().map(|bit| number >> bit & 1 == 1));
    }

    /// Elias's gamma code of the number plus one, in which 0 takes a single bit.
    pub fn small(&mut self, number: usize) {
        let width = (number + 1).ilog2();
        self.fixed(0, width);
        self.fixed(number + 1, width + 1);
    }

    /// Seven bits at a time, lowest first, each followed by whether there are more.
    pub fn large(&mut self, number: usize) {
        let rest = number >> 7;
        self.fixed(number, 7);
        self.flag(rest > 0);
        if rest > 0 {
            self.large(rest);
        }
    }

    /// The length in bytes, and then UTF-8.
    pub fn text(&mut self, text: &str) {
        self.small(text.len());
        text.bytes().for_each(|byte| self.fixed(byte.into(), 8));
    }

    pub fn append(&mut self, other: Self) {
        self.bits.extend(other.bits);
    }

    /// The last byte is filled up with zeros.
    pub fn into_bytes(self) -> Vec<u8> {
        let byte =
            |bits: &[bool]| (0..8).zip(bits).map(|(i, &bit)| u8::from(bit) << (7 - i)).sum::<u8>();
        self.bits.chunks(8).map(byte).collect()
    }
}

/// Each read gives nothing if the bits have run out, or the number is too large to hold.
impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.position / 8)? >> (7 - self.position % 8) & 1;
        self.position += 1;
        Some(bit == 1)
    }

    pub fn fixed(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |number, _| Some(number << 1 | usize::from(self.flag()?)))
    }

    pub fn small(&mut self) -> Option<usize> {
        let mut width = 0;
        while !self.flag()? {
            width += 1;
        }
        Some(1_usize.checked_shl(width)? - 1 + self.fixed(width)?)
    }

    pub fn text(&mut self) -> Option<String> {
        let bytes = (0..self.small()?).map(|_| u8::try_from(self.fixed(8)?).ok());
        String::from_utf8(bytes.collect::<Option<_>>()?).ok()
    }

    pub fn large(&mut self) -> Option<usize> {
        let (mut number, mut unit) = (0, 1);
        loop {
            number += self.fixed(7)?.checked_mul(unit)?;
            if !self.flag()? {
                return Some(number);
            }
            unit = unit.checked_mul(1 << 7)?;
        }
    }
}
