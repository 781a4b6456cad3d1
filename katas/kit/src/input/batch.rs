//! Reading a batch, where people often paste a single problem and leave out the count.

use std::io::{self, BufRead, BufReader, Read};

use super::lines::EndsOnce;
use super::{Input, InputError};
use crate::language::translate;
use crate::{tr, AnyKata, Batch};

/// An input that goes wrong later than this is not read again, so that no copy of it is held.
const MAX_KEPT_BYTES: usize = 8 << 20;

/// If `source` is no batch, it is read again as one problem, and the reading that got further is
/// blamed. One problem alone is still refused, since a batch that was cut short can look like one.
pub(super) fn read(
    kata: &dyn AnyKata,
    batch: Batch,
    source: &mut dyn BufRead,
) -> Result<Input, InputError> {
    let mut source = Kept {
        source: EndsOnce(Some(source)),
        bytes: Vec::new(),
    };
    let fault = match Input::read_as(kata, Some(batch), &mut BufReader::new(&mut source)) {
        // A size past its limit is refused at once, with no wait for more input.
        Err(fault) if !fault.is_past_the_limit() && source.bytes.len() < MAX_KEPT_BYTES => fault,
        outcome => return outcome,
    };
    let again = io::Cursor::new(std::mem::take(&mut source.bytes)).chain(source);
    let count = translate(batch.count);
    let alone = Input::read_as(kata, None, &mut BufReader::new(again));
    Err(match alone {
        Ok(_) => fault.help(tr!(
            "an input begins with {count}. \
             If this is a single problem, put a line with `1` above it",
            count
        )),
        Err(alone) if alone.place() > fault.place() => alone.note(Some(tr!(
            "this is read as a single problem, without {count} in front",
            count
        ))),
        Err(_) => fault,
    })
}

/// Keeps what was read from `source`.
struct Kept<'a> {
    source: EndsOnce<'a>,
    bytes: Vec<u8>,
}

impl Read for Kept<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.source.read(buffer)?;
        if self.bytes.len() < MAX_KEPT_BYTES {
            self.bytes.extend_from_slice(&buffer[..len]);
        }
        Ok(len)
    }
}
