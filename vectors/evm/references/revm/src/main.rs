//! Answers the EVM suite with revm: `lockstep-revm VECTORS_FILE [REPEATS]`.

mod bundle;
mod delta;
mod execute;
mod json;
mod test_case;

use revm::primitives::hex;
use sha2::{Digest, Sha256};
use ssz::Encode;
use std::{env, error::Error, fs, hint::black_box, num::NonZeroU32, process::ExitCode, time};
use tree_hash::TreeHash;

struct Vector {
    id: String,
    op: String,
    payload: Vec<u8>,
}

enum Answer {
    Delta { fields: String, ssz: Vec<u8> },
    Invalid(String),
    Skipped(String),
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("revm: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let (vectors, repeats) = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [path] => (read_vectors(path)?, None),
        [path, repeats] => {
            let repeats = repeats.parse::<NonZeroU32>();
            let repeats = repeats.map_err(|_| "REPEATS must be a positive integer")?;
            (read_vectors(path)?, Some(repeats.get()))
        }
        _ => return Err("usage: lockstep-revm VECTORS_FILE [REPEATS]".into()),
    };
    let version = revm_version().ok_or("Cargo.lock does not list revm")?;
    println!("#F\toutcome\tlength\tsha256\troot");
    println!("#I\trevm\t{version}\trevm's state before and after, encoded with ethereum_ssz");
    let mut elapsed = time::Duration::ZERO;
    for pass in 0..repeats.unwrap_or(1) {
        for vector in &vectors {
            let start = time::Instant::now();
            let answer = black_box(evaluate(vector)?);
            elapsed += start.elapsed();
            if pass == 0 {
                print_answer(&vector.id, answer);
            }
        }
    }
    if let Some(repeats) = repeats {
        let seconds = elapsed.as_secs_f64();
        eprintln!("B\trevm\t{}\t{repeats}\t{seconds:.6}", vectors.len());
    }
    Ok(())
}

fn evaluate(vector: &Vector) -> Result<Answer, Box<dyn Error>> {
    if vector.op != "tx" {
        return Ok(Answer::Skipped("the only op is tx".into()));
    }
    let test = match test_case::read(&vector.payload) {
        Ok(test) => test,
        Err(fault) => return Ok(Answer::Invalid(fault)),
    };
    if let Some(reason) = execute::reason_to_decline(&test) {
        return Ok(Answer::Skipped(reason.into()));
    }
    let delta = match execute::execute(&test) {
        Err(error) if error.is::<delta::TooLong>() => {
            return Ok(Answer::Skipped(error.to_string()));
        }
        other => other?,
    };
    let ssz = delta.as_ssz_bytes();
    let digest = hex::encode(Sha256::digest(&ssz));
    let root = hex::encode(delta.tree_hash_root());
    let fields = format!("{}\t{}\t{digest}\t{root}", delta.outcome(), ssz.len());
    Ok(Answer::Delta { fields, ssz })
}

fn print_answer(id: &str, answer: Answer) {
    match answer {
        Answer::Delta { fields, ssz } => {
            println!("#A\t{id}\tsha256\t{}", hex::encode(ssz));
            println!("R\t{id}\t{fields}\t");
        }
        Answer::Invalid(fault) => println!("R\t{id}\tinvalid\t-\t-\t-\t{fault}"),
        Answer::Skipped(reason) => println!("R\t{id}\t{}{reason}", "SKIPPED\t".repeat(4)),
    }
}

fn read_vectors(path: &str) -> Result<Vec<Vector>, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    lines
        .zip(1..)
        .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        .map(|(line, number)| read_vector(line).map_err(|why| format!("{path}:{number}: {why}")))
        .collect()
}

fn read_vector(line: &str) -> Result<Vector, Box<dyn Error>> {
    let ["V", id, _group, op, payload] = line.split('\t').collect::<Vec<_>>()[..] else {
        return Err("not a V line of five tab-separated columns".into());
    };
    Ok(Vector {
        id: id.into(),
        op: op.into(),
        payload: hex::decode(if payload == "-" { "" } else { payload })?,
    })
}

fn revm_version() -> Option<&'static str> {
    let (_, rest) = include_str!("../Cargo.lock").split_once("name = \"revm\"\nversion = \"")?;
    rest.split('"').next()
}
