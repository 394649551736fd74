//! Answers the text vectors: lockstep-text VECTORS.

mod decoding;
mod payload;
mod strings;

use payload::{Failure, Outcome, Output, split};
use sha2::{Digest, Sha256};

const LONGEST_PLAIN_OUTPUT: usize = 64;
/// A recording ships inside the page, so it keeps the bytes behind a hash only where they are few.
const LONGEST_KEPT_OUTPUT: usize = 512;

fn perform(op: &str, payload: &[u8]) -> Outcome {
    match op {
        "decode" => decoding::decode(split(payload)?),
        "text-labels" => decoding::labels(payload),
        "text-decode-each" => decoding::each(split(payload)?),
        "text-decode-chunks" => decoding::chunks(split(payload)?),
        "text-decode-stream" => decoding::stream(split(payload)?),
        "text-encode" => strings::encode(payload),
        "text-encode-into" => strings::encode_into(split(payload)?),
        "text-encode-stream" => strings::encode_stream(payload),
        "text-atob" => strings::atob(payload),
        "text-btoa" => strings::btoa(payload),
        "text-map" => strings::map(split(payload)?),
        "text-map-each" => strings::map_each(split(payload)?),
        _ => Err(Failure::Unsupported("there is no such op")),
    }
}

fn print_answer(id: &str, outcome: Outcome) {
    match outcome {
        Err(Failure::Unsupported(note)) => println!("R\t{id}\tSKIPPED\tSKIPPED\t{note}"),
        Err(Failure::Undecided(note)) => println!("R\t{id}\tANY\tANY\t{note}"),
        Err(Failure::Refused(note)) => println!("R\t{id}\tREFUSED\t-\t{note}"),
        Ok(Output { bytes, note }) => {
            let output = match bytes.len() {
                0 => "-".to_owned(),
                1..=LONGEST_PLAIN_OUTPUT => hex::encode(&bytes),
                _ => format!("sha256:{}", hex::encode(Sha256::digest(&bytes))),
            };
            if (LONGEST_PLAIN_OUTPUT + 1..=LONGEST_KEPT_OUTPUT).contains(&bytes.len()) {
                println!("#A\t{id}\toutput\t{}", hex::encode(&bytes));
            }
            println!("R\t{id}\tOK\t{output}\t{}", note.unwrap_or("-"));
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("give a file of vectors")?;
    println!("#F\tverdict\toutput");
    println!(
        "#I\trust\tencoding_rs 0.8.44\tRust's standard library, and encoding_rs, data-url, base64 and unicode-normalization from crates.io"
    );
    for line in std::fs::read_to_string(path)?.lines() {
        if let ["V", id, _, op, payload, ..] = line.split('\t').collect::<Vec<_>>()[..] {
            print_answer(id, perform(op, &hex::decode(payload.trim_matches('-'))?));
        }
    }
    Ok(())
}
