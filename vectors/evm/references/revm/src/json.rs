//! JSON values with their paths.
//!
//! Values stay raw until they are needed. `serde_json::Value` refuses valid JSON that an unknown
//! member may hold: deep nesting, huge numbers and unpaired surrogates.

use revm::primitives::{Address, Bytes, U256, hex};
use serde_bytes::ByteBuf;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The error names the member and what is wrong with it.
pub type Checked<T> = Result<T, String>;

pub struct Node<'a> {
    json: &'a str,
    path: String,
}

pub struct Object<'a> {
    members: BTreeMap<ByteBuf, &'a RawValue>,
    prefix: String,
}

/// A string, which may be a value or the name of a member.
pub struct Text {
    text: String,
    path: String,
}

pub fn parse(payload: &[u8]) -> Checked<Object<'_>> {
    let root = str::from_utf8(payload).ok();
    let root = root.and_then(|text| serde_json::from_str::<&RawValue>(text).ok());
    let json = root.ok_or("payload: not UTF-8 JSON")?.get();
    let path = "payload".into();
    let members = Node { json, path }.object()?.members;
    let prefix = String::new();
    Ok(Object { members, prefix })
}

impl<'a> Object<'a> {
    pub fn optional(&self, name: &str) -> Option<Node<'a>> {
        let value = self.members.get(serde_bytes::Bytes::new(name.as_bytes()))?;
        Some(self.node(name, value.get()))
    }

    pub fn required(&self, name: &str) -> Checked<Node<'a>> {
        (self.optional(name)).ok_or_else(|| format!("{}{name}: missing", self.prefix))
    }

    /// The member, or else the JSON text `default`.
    pub fn or(&self, name: &str, default: &'a str) -> Node<'a> {
        (self.optional(name)).unwrap_or_else(|| self.node(name, default))
    }

    pub fn entries(&self) -> impl Iterator<Item = (Text, Node<'a>)> {
        self.members.iter().map(|(name, value)| {
            let text = String::from_utf8_lossy(name).into_owned();
            let node = self.node(&text, value.get());
            let path = node.path.clone();
            (Text { text, path }, node)
        })
    }

    fn node(&self, name: &str, json: &'a str) -> Node<'a> {
        let path = format!("{}{}", self.prefix, name.escape_default());
        Node { json, path }
    }
}

impl<'a> Node<'a> {
    pub fn fault(&self, problem: &str) -> String {
        format!("{}: {problem}", self.path)
    }

    pub fn is_null_or_empty(&self) -> bool {
        matches!(self.json, "null" | "\"\"")
    }

    pub fn object(&self) -> Checked<Object<'a>> {
        let members = serde_json::from_str(self.json).map_err(|_| self.fault("not an object"))?;
        let prefix = format!("{}.", self.path);
        Ok(Object { members, prefix })
    }

    pub fn items(&self) -> Checked<Vec<Node<'a>>> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.json).map_err(|_| self.fault("not an array"))?;
        let item = |(index, item): (usize, &'a RawValue)| Node {
            json: item.get(),
            path: format!("{}[{index}]", self.path),
        };
        Ok(items.into_iter().enumerate().map(item).collect())
    }

    pub fn text(&self) -> Checked<Text> {
        match serde_json::from_str::<ByteBuf>(self.json) {
            Ok(bytes) if self.json.starts_with('"') => Ok(Text {
                text: String::from_utf8_lossy(&bytes).into_owned(),
                path: self.path.clone(),
            }),
            _ => Err(self.fault("not a string")),
        }
    }
}

impl Text {
    pub fn fault(&self, problem: &str) -> String {
        format!("{}: {problem}", self.path)
    }

    pub fn u256(&self) -> Checked<U256> {
        let (digits, radix) = match self.text.strip_prefix("0x") {
            Some(digits) => (digits, 16),
            None => (self.text.as_str(), 10),
        };
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return Err(self.fault("not decimal or 0x digits"));
        }
        U256::from_str_radix(digits, radix.into()).map_err(|_| self.fault("above 256 bits"))
    }

    pub fn u64(&self) -> Checked<u64> {
        u64::try_from(self.u256()?).map_err(|_| self.fault("above 64 bits"))
    }

    pub fn bytes(&self) -> Checked<Bytes> {
        (self.text.strip_prefix("0x"))
            .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|digits| hex::decode(digits).ok())
            .map(Bytes::from)
            .ok_or_else(|| self.fault("not 0x and pairs of hex digits"))
    }

    pub fn address(&self) -> Checked<Address> {
        let address = self
            .bytes()
            .ok()
            .and_then(|bytes| bytes[..].try_into().ok());
        address.ok_or_else(|| self.fault("not 0x and 40 hex digits"))
    }
}
