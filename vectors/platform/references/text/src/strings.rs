//! The ops that start from a string.

use crate::payload::{self, Failure, Outcome, Output, text, units};
use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::mem::convert_utf16_to_utf8_partial;
use unicode_normalization::UnicodeNormalization;

const MOST_ROOM: usize = 255;
const UNWRITTEN: u8 = 0xaa;

pub fn encode(string: &[u8]) -> Outcome {
    Ok(Output::bytes(
        String::from_utf16_lossy(&units(string)?).into(),
    ))
}

pub fn encode_into([string, room]: [&[u8]; 2]) -> Outcome {
    let room = payload::number(room)?;
    if room > MOST_ROOM {
        return Err(Failure::Unsupported("there is too much room"));
    }
    let mut buffer = vec![0; room];
    let (read, written) = convert_utf16_to_utf8_partial(&units(string)?, &mut buffer);
    let mut output = [&[read as u8, written as u8, UNWRITTEN], &buffer[..written]].concat();
    output.resize(room + 4, UNWRITTEN);
    Ok(Output::bytes(output))
}

pub fn encode_stream(chunks: &[u8]) -> Outcome {
    let note = "a rule of our adapter: a stream gives the bytes of its chunks joined";
    Ok(encode(&payload::chunks(chunks)?.concat())?.noting(Some(note)))
}

pub fn atob(string: &[u8]) -> Outcome {
    let string = String::from_utf16_lossy(&units(string)?);
    let bytes = data_url::forgiving_base64::decode_to_vec(string.as_bytes())
        .or(Err(Failure::Refused("InvalidBase64")))?;
    Ok(Output::units(bytes.into_iter().map(u16::from)))
}

pub fn btoa(string: &[u8]) -> Outcome {
    let bytes: Result<Vec<u8>, _> = units(string)?.into_iter().map(u8::try_from).collect();
    let refusal = Failure::Refused("a check of our adapter: a code unit is past U+00FF");
    Ok(Output::text(
        &BASE64_STANDARD.encode(bytes.or(Err(refusal))?),
    ))
}

fn mapped(string: &str, mapping: &str) -> Result<String, Failure> {
    Ok(match mapping {
        "NFC" | "normalize" => string.nfc().collect(),
        "NFD" => string.nfd().collect(),
        "NFKC" => string.nfkc().collect(),
        "NFKD" => string.nfkd().collect(),
        "toLowerCase" => string.to_lowercase(),
        "toUpperCase" => string.to_uppercase(),
        _ => {
            return Err(Failure::Refused(
                "a check of our adapter: there is no such form",
            ));
        }
    })
}

fn map_units(mappings: &[u8], mut units: Vec<u16>) -> Outcome {
    let mut note = None;
    for mapping in text(mappings).split(' ') {
        let mut run = String::new();
        for point in char::decode_utf16(std::mem::take(&mut units)) {
            match point {
                Ok(point) => run.push(point),
                Err(_) if !mapping.starts_with("to") => {
                    return Err(Failure::Undecided(
                        "ICU4C keeps a lone surrogate and ICU4X replaces it",
                    ));
                }
                Err(lone) => {
                    note = Some("a rule of our adapter: a lone surrogate stays, between two texts");
                    units.extend(mapped(&std::mem::take(&mut run), mapping)?.encode_utf16());
                    units.push(lone.unpaired_surrogate());
                }
            }
        }
        units.extend(mapped(&run, mapping)?.encode_utf16());
    }
    Ok(Output::units(units).noting(note))
}

pub fn map([mappings, string]: [&[u8]; 2]) -> Outcome {
    map_units(mappings, units(string)?)
}

pub fn map_each([mappings, points]: [&[u8]; 2]) -> Outcome {
    let mut units = Vec::new();
    for point in payload::values(&text(points), char::MAX.into())? {
        match char::from_u32(point) {
            Some(point) => units.extend_from_slice(point.encode_utf16(&mut [0; 2])),
            None => units.push(point as u16),
        }
        units.push(b'\n'.into());
    }
    map_units(mappings, units)
}
