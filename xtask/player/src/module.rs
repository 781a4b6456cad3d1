//! [`edit`] inside a WebAssembly module, whose script can pass only numbers and bytes.
//!
//! `book/player/worker.js` writes a job into the buffer, calls [`answer`], and reads the reply there.

#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard};

use kit::language::{self, Messages};
use serde::Deserialize;

use crate::{edit, Kata};

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[derive(Deserialize)]
struct Job {
    language: String,
    /// That language's PO files.
    catalogues: Vec<String>,
    /// What the server would get at `POST /edit`.
    request: String,
}

/// Makes the buffer `length` bytes long, and gives its address.
pub fn buffer(length: usize) -> *mut u8 {
    let mut buffer = locked();
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Replaces the job in the buffer with its reply, and gives the reply's length.
pub fn answer(kata: Kata) -> usize {
    let mut buffer = locked();
    let job: Job = serde_json::from_slice(&buffer).expect("the script wrote a job");
    if let Ok(language) = language::named(&job.language) {
        language.provide(Messages::parse(job.catalogues));
        language.speak();
    }
    *buffer = edit(&[kata], &job.request).into_bytes();
    buffer.len()
}

fn locked() -> MutexGuard<'static, Vec<u8>> {
    BUFFER.lock().expect("a module does not outlive a panic")
}
