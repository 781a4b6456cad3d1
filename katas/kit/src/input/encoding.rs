//! The encodings that an input may have.

/// How an input's bytes stand for characters.
#[derive(Clone, Copy)]
pub(super) enum Encoding {
    Utf8,
    /// With the function that puts a unit's two bytes together.
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// The encoding of an input that begins with `bytes`.
    pub(super) fn announced_by(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        }
    }

    /// The bytes of one code unit.
    pub(super) fn width(self) -> usize {
        match self {
            Encoding::Utf8 => 1,
            Encoding::Utf16(_) => 2,
        }
    }

    /// The offset and the value of the first unit that is an LF, a CR or a zero.
    pub(super) fn find_stop(self, bytes: &[u8]) -> Option<(usize, u8)> {
        fn first(units: impl Iterator<Item = u16>) -> Option<(usize, u8)> {
            let is_stop = |&(_, unit): &(usize, u16)| matches!(unit, 0 | 0x0A | 0x0D);
            let (index, unit) = units.enumerate().find(is_stop)?;
            Some((index, unit as u8))
        }
        let (index, stop) = match self {
            Encoding::Utf8 => first(bytes.iter().map(|&byte| byte.into())),
            Encoding::Utf16(join) => first(utf16_units(bytes, join)),
        }?;
        Some((index * self.width(), stop))
    }

    /// As much of `bytes` as is valid text, and whether that is all of them.
    pub(super) fn decode(self, bytes: &[u8]) -> (String, bool) {
        match self {
            Encoding::Utf8 => match str::from_utf8(bytes) {
                Ok(text) => (text.to_owned(), true),
                Err(error) => (self.decode(&bytes[..error.valid_up_to()]).0, false),
            },
            Encoding::Utf16(join) => {
                let characters = char::decode_utf16(utf16_units(bytes, join));
                let text: String = characters.map_while(Result::ok).collect();
                let is_whole = text.encode_utf16().count() * 2 == bytes.len();
                (text, is_whole)
            }
        }
    }
}

fn utf16_units(bytes: &[u8], join: fn([u8; 2]) -> u16) -> impl Iterator<Item = u16> + '_ {
    bytes.as_chunks().0.iter().copied().map(join)
}
