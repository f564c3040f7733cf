//! The records of Excel 97's binary format, which Microsoft's [MS-XLS] describes.

/// Goes on with the record before it, which was too long.
const CONTINUE: u16 = 0x3c;

/// A record that is read from its start. Each method gives `None` where the record ends too soon.
pub struct Record<'a> {
    pub kind: u16,
    data: &'a [u8],
    /// The rest of the stream.
    after: &'a [u8],
}

/// The records of a stream, up to the first that is cut short.
pub fn records(stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::successors(Record::first_of(stream), |record| Record::first_of(record.after))
}

impl<'a> Record<'a> {
    fn first_of(stream: &'a [u8]) -> Option<Self> {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (data, after) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        Some(Self { kind: u16::from_le_bytes([a, b]), data, after })
    }

    pub fn remaining(&self) -> usize {
        self.data.len()
    }

    pub fn u8(&mut self) -> Option<u8> {
        while self.data.is_empty() {
            let next = Self::first_of(self.after).filter(|next| next.kind == CONTINUE)?;
            (self.data, self.after) = (next.data, next.after);
        }
        self.data.split_off_first().copied()
    }

    pub fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.u8()?;
        }
        Some(bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    /// A number in four bytes: a whole one or the top of a float, perhaps in hundredths.
    pub fn short_number(&mut self) -> Option<f64> {
        let bits = self.u32()?;
        let number = match bits & 2 {
            0 => f64::from_bits(u64::from(bits & !3) << 32),
            _ => f64::from(bits.cast_signed() >> 2),
        };
        Some(if bits & 1 == 0 { number } else { number / 100.0 })
    }

    /// A string that starts with its length in two bytes.
    pub fn string(&mut self) -> Option<String> {
        let length = self.u16()?;
        self.string_of(length)
    }

    pub fn string_of(&mut self, length: u16) -> Option<String> {
        let mut flags = self.u8()?;
        let styled_runs = if flags & 8 == 0 { 0 } else { self.u16()? };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { self.u32()? };
        let mut units = Vec::new();
        for _ in 0..length {
            // Each record that continues a string says again how wide its characters are.
            if self.data.is_empty() {
                flags = self.u8()?;
            }
            units.push(if flags & 1 == 0 { self.u8()?.into() } else { self.u16()? });
        }
        for _ in 0..4 * u64::from(styled_runs) + u64::from(phonetic_bytes) {
            self.u8()?;
        }
        Some(String::from_utf16_lossy(&units))
    }
}
