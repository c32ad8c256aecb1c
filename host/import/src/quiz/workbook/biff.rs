//! The records of an Excel 97 workbook, and the numbers and texts in them.

use crate::Error;
use crate::damage::Damage;

const CONTINUE: u16 = 0x003C;

fn cut_short() -> Error {
    Damage::CutRecord.into()
}

/// A record's contents, read from the front. A long one goes on in further pieces.
pub struct Record<'a> {
    pub kind: u16,
    piece: &'a [u8],
    /// The stream after the present piece.
    following: &'a [u8],
}

/// A text, and where in its UTF-16 units each change of font comes.
pub struct Text {
    pub units: Vec<u16>,
    pub fonts: Vec<(usize, u16)>,
}

impl<'a> Record<'a> {
    /// The record at the front of `stream`, unless that has ended.
    pub fn first(stream: &'a [u8]) -> Option<Self> {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (piece, following) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        Some(Self {
            kind: u16::from_le_bytes([a, b]),
            piece,
            following,
        })
    }

    pub fn next(self) -> Option<Self> {
        Self::first(self.following)
    }

    /// What is left of the present piece.
    pub fn rest(&self) -> &'a [u8] {
        self.piece
    }

    /// Whether anything is left, going on to the next piece if need be.
    pub fn has_more(&mut self) -> bool {
        while self.piece.is_empty() {
            let Some(next) = Self::first(self.following).filter(|it| it.kind == CONTINUE) else {
                return false;
            };
            self.piece = next.piece;
            self.following = next.following;
        }
        true
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        self.has_more();
        self.piece.split_off_first().copied().ok_or_else(cut_short)
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Ok(bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, bytes: u32) -> Result<(), Error> {
        (0..bytes).try_for_each(|_| self.u8().map(drop))
    }

    /// A number packed into 30 bits, with flags for "a whole number" and "in hundredths".
    pub fn packed_number(&mut self) -> Result<f64, Error> {
        let bits = self.u32()?;
        let number = match bits & 2 {
            0 => f64::from_bits(u64::from(bits & !3) << 32),
            _ => f64::from(bits.cast_signed() >> 2),
        };
        Ok(if bits & 1 == 0 {
            number
        } else {
            number / 100.0
        })
    }

    /// A text after its length.
    pub fn text(&mut self) -> Result<Text, Error> {
        match self.u16()? {
            0 if self.piece.is_empty() && !self.has_more() => Ok(Text {
                units: Vec::new(),
                fonts: Vec::new(),
            }),
            length => self.text_of(length.into()),
        }
    }

    /// A text of `length` units.
    pub fn text_of(&mut self, length: usize) -> Result<Text, Error> {
        const WIDE: u8 = 1;
        const PHONETIC: u8 = 4;
        const RICH: u8 = 8;
        let mut flags = self.u8()?;
        let changes = if flags & RICH == 0 { 0 } else { self.u16()? };
        let phonetic = if flags & PHONETIC == 0 {
            0
        } else {
            self.u32()?
        };
        let mut units = Vec::new();
        while units.len() < length {
            // Each piece says anew how wide its letters are.
            if self.piece.is_empty() {
                flags = self.u8()?;
                continue;
            }
            units.push(match flags & WIDE {
                0 => self.u8()?.into(),
                _ => self.u16()?,
            });
        }
        let fonts = self.font_changes(changes)?;
        self.skip(phonetic)?;
        Ok(Text { units, fonts })
    }

    pub fn font_changes(&mut self, count: u16) -> Result<Vec<(usize, u16)>, Error> {
        (0..count)
            .map(|_| Ok((self.u16()?.into(), self.u16()?)))
            .collect()
    }
}

impl Text {
    pub fn plain(&self) -> String {
        String::from_utf16_lossy(&self.units)
    }
}
