//! The format of the progress file. `tests/fixtures/progress-1.json` must open for ever.

use std::collections::BTreeMap;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::task::Task;

/// Raise this with any change to the format, since older versions drop what they do not know.
pub const VERSION: u64 = 1;

/// Everything is keyed by name, so katas may come, go and move.
#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    version: u64,
    /// The exercise that the learner worked on last, as `jump-game memo`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub current: Option<String>,
    katas: BTreeMap<String, BTreeMap<String, Entry>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// How many hints have been shown.
    #[serde(default)]
    pub hints: usize,
}

/// The last verdict, and the text that it was about.
#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub passed: bool,
    pub fingerprint: Fingerprint,
}

/// Tells one text of an exercise from another, whatever its line ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(String);

pub enum Unusable {
    Damaged(serde_json::Error),
    Newer { version: u64 },
}

impl Record {
    pub fn parse(bytes: &[u8]) -> Result<Self, Unusable> {
        #[derive(Deserialize)]
        struct AnyVersion {
            version: u64,
        }

        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        let AnyVersion { version } = serde_json::from_slice(bytes).map_err(Unusable::Damaged)?;
        if version > VERSION {
            return Err(Unusable::Newer { version });
        }
        serde_json::from_slice(bytes).map_err(Unusable::Damaged)
    }

    pub fn print(&mut self) -> serde_json::Result<String> {
        self.version = VERSION;
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }

    pub fn entry(&self, task: Task) -> Option<&Entry> {
        self.katas.get(task.kata_name())?.get(task.name())
    }

    pub fn entry_mut(&mut self, task: Task) -> &mut Entry {
        let kata = self.katas.entry(task.kata_name().into()).or_default();
        kata.entry(task.name().into()).or_default()
    }
}

impl Fingerprint {
    /// 64-bit FNV-1a of the bytes other than CR. The hashers in `std` may change between releases.
    pub fn of(text: &[u8]) -> Self {
        let mut hasher = FnvHasher::default();
        for piece in text.split(|byte| *byte == b'\r') {
            hasher.write(piece);
        }
        Self(format!("{:016x}", hasher.finish()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fingerprint_is_fnv_1a_and_ignores_line_ends() {
        assert_eq!(Fingerprint::of(b"foobar").0, "85944171f73967e8");
        assert_eq!(Fingerprint::of(b"a\r\nb\r\n"), Fingerprint::of(b"a\nb\n"));
    }
}
