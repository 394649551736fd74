//! The ops of TextDecoder, by encoding_rs.

use crate::payload::{self, Failure, Outcome, Output, text};
use encoding_rs::{DecoderResult, Encoding};

/// The text of each chunk, and then that of the end of the stream.
fn texts(label: &[u8], options: &[u8], chunks: &[Vec<u8>]) -> Result<Vec<String>, Failure> {
    let has = |word| text(options).split(' ').any(|given| given == word);
    let encoding = Encoding::for_label_no_replacement(label)
        .ok_or(Failure::Unsupported("there is no such encoding"))?;
    let mut decoder = if has("ignoreBOM") {
        encoding.new_decoder_without_bom_handling()
    } else {
        encoding.new_decoder_with_bom_removal()
    };
    let calls = chunks.iter().map(|chunk| (&chunk[..], false));
    let decode = |(chunk, last): (&[u8], bool)| {
        let room = decoder.max_utf8_buffer_length(chunk.len());
        let mut output = String::with_capacity(room.expect("the chunk fits in memory"));
        if !has("fatal") {
            let _ = decoder.decode_to_string(chunk, &mut output, last);
            return Ok(output);
        }
        match decoder.decode_to_string_without_replacement(chunk, &mut output, last) {
            (DecoderResult::InputEmpty, _) => Ok(output),
            _ => Err(Failure::Refused("Malformed")),
        }
    };
    calls.chain([(&[][..], true)]).map(decode).collect()
}

pub fn decode([label, options, earlier, head, input]: [&[u8]; 5]) -> Outcome {
    let whole = texts(label, options, &[[head, input].concat()])?.concat();
    let note = "a rule of our adapter: an earlier call leaves no state, so it uses a new decoder";
    Ok(Output::text(&whole).noting((!earlier.is_empty()).then_some(note)))
}

pub fn chunks([label, options, chunks]: [&[u8]; 3]) -> Outcome {
    let texts = texts(label, options, &payload::chunks(chunks)?)?;
    Ok(Output::text(&texts.join("|")))
}

pub fn stream([label, options, chunks]: [&[u8]; 3]) -> Outcome {
    let mut texts = texts(label, options, &payload::chunks(chunks)?)?;
    texts.retain(|text| !text.is_empty());
    let note = "a rule of our adapter: a stream has no empty chunks";
    Ok(Output::text(&texts.join("|")).noting(Some(note)))
}

pub fn each([label, ranges]: [&[u8]; 2]) -> Outcome {
    let mut sequences = vec![vec![]];
    for place in text(ranges).split(' ') {
        let bytes = payload::values(place, 0xff)?;
        payload::check_count(sequences.len() * bytes.len())?;
        sequences = sequences
            .iter()
            .flat_map(|start| {
                bytes
                    .iter()
                    .map(|&byte| [&start[..], &[byte as u8]].concat())
            })
            .collect();
    }
    Ok(Output::text(
        &texts(label, b"", &[sequences.concat()])?.concat(),
    ))
}

pub fn labels(labels: &[u8]) -> Outcome {
    let name = |label| match Encoding::for_label_no_replacement(label) {
        Some(encoding) => encoding.name().to_ascii_lowercase(),
        None => "RangeError".to_owned(),
    };
    let names: Vec<_> = labels.split(|&byte| byte == b',').map(name).collect();
    Ok(Output::text(&names.join(",")))
}
