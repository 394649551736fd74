//! What an op reads, and the ways in which it ends.

use std::borrow::Cow;

const MALFORMED: Failure = Failure::Refused("malformed payload");
const MOST_SEQUENCES: usize = 1 << 17;

pub enum Failure {
    Refused(&'static str),
    Unsupported(&'static str),
    /// The standard allows several answers.
    Undecided(&'static str),
}

pub struct Output {
    pub bytes: Vec<u8>,
    /// Says which part of the answer is the adapter's own.
    pub note: Option<&'static str>,
}

pub type Outcome = Result<Output, Failure>;

impl Output {
    pub fn bytes(bytes: Vec<u8>) -> Self {
        Self { bytes, note: None }
    }

    pub fn units(units: impl IntoIterator<Item = u16>) -> Self {
        Self::bytes(units.into_iter().flat_map(u16::to_be_bytes).collect())
    }

    pub fn text(text: &str) -> Self {
        Self::units(text.encode_utf16())
    }

    pub fn noting(self, note: Option<&'static str>) -> Self {
        Self { note, ..self }
    }
}

pub fn split<const N: usize>(mut payload: &[u8]) -> Result<[&[u8]; N], Failure> {
    let mut parts = [&payload[..0]; N];
    for part in &mut parts {
        let (length, rest) = payload.split_first_chunk().ok_or(MALFORMED)?;
        let length = u32::from_be_bytes(*length) as usize;
        (*part, payload) = rest.split_at_checked(length).ok_or(MALFORMED)?;
    }
    payload.is_empty().then_some(parts).ok_or(MALFORMED)
}

pub fn text(part: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(part)
}

pub fn number(part: &[u8]) -> Result<usize, Failure> {
    text(part).parse().or(Err(MALFORMED))
}

pub fn units(part: &[u8]) -> Result<Vec<u16>, Failure> {
    let pairs = part
        .chunks(2)
        .map(|pair| pair.try_into().or(Err(MALFORMED)));
    pairs.map(|pair| pair.map(u16::from_be_bytes)).collect()
}

pub fn chunks(part: &[u8]) -> Result<Vec<Vec<u8>>, Failure> {
    let digits = text(part).replace(' ', "");
    let chunks = digits.split('|').map(hex::decode);
    chunks.collect::<Result<_, _>>().or(Err(MALFORMED))
}

/// From ranges such as `40-7e,a1`.
pub fn values(ranges: &str, most: u32) -> Result<Vec<u32>, Failure> {
    let mut values = Vec::new();
    for range in ranges.split(',') {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        match [first, last].map(|digits| u32::from_str_radix(digits, 16)) {
            [Ok(first), Ok(last)] if first <= last && last <= most => values.extend(first..=last),
            _ => return Err(MALFORMED),
        }
        check_count(values.len())?;
    }
    Ok(values)
}

pub fn check_count(count: usize) -> Result<(), Failure> {
    let excess = Failure::Unsupported("the ranges are too wide");
    (count <= MOST_SEQUENCES).then_some(()).ok_or(excess)
}
