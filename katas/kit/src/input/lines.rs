//! From bytes to lines of text, with a cap on the size.

use std::io::{self, BufRead};

use super::encoding::Encoding;
use super::{hints, InputError};

/// No input is longer than this, so that an endless one is refused.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// A source that is all in memory hands over everything at once, but is copied bit by bit.
const MAX_CHUNK_BYTES: usize = 65_536;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Windows' `copy` and old editors end a file with it.
const CTRL_Z: char = '\u{1A}';

/// Hands out one line at a time, so that a bad header is refused before the rest has arrived.
pub(super) struct Lines<'a> {
    source: &'a mut dyn BufRead,
    /// A terminal that is asked again after its end waits for another Ctrl-D.
    has_ended: bool,
    /// Bytes that have been read, of which the first `used` have been handed out.
    buffer: Vec<u8>,
    used: usize,
    total: usize,
    encoding: Encoding,
    after_return: bool,
    /// The number of the last line handed out.
    pub(super) number: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: &'a mut dyn BufRead) -> Self {
        Self {
            source,
            has_ended: false,
            buffer: Vec::new(),
            used: 0,
            total: 0,
            encoding: Encoding::Utf8,
            after_return: false,
            number: 0,
        }
    }

    /// The next line without its end, which may be LF, CRLF or CR.
    pub(super) fn next(&mut self) -> Result<Option<String>, InputError> {
        if self.total == 0 && self.have(2)? {
            self.encoding = Encoding::announced_by(self.unused());
        }
        let (mut len, mut stop) = self.find_stop()?;
        if self.after_return && (len, stop) == (0, Some(b'\n')) {
            self.used += self.encoding.width();
            (len, stop) = self.find_stop()?;
        }
        self.after_return = stop == Some(b'\r');

        let mut text = self.decode(len, stop)?;
        self.used += len + stop.map_or(0, |_| self.encoding.width());
        if stop.is_none() {
            text.truncate(text.trim_end_matches(CTRL_Z).len());
            if text.is_empty() {
                return Ok(None);
            }
        }
        self.number += 1;
        Ok(Some(text))
    }

    /// Reads up to an LF, a CR, a zero or the end: how many bytes come before it, and which it is.
    fn find_stop(&mut self) -> Result<(usize, Option<u8>), InputError> {
        let width = self.encoding.width();
        let mut searched = 0;
        while self.have(searched + width)? {
            if let Some((len, stop)) = self.encoding.find_stop(&self.unused()[searched..]) {
                return Ok((searched + len, Some(stop)));
            }
            searched = self.unused().len() / width * width;
        }
        Ok((self.unused().len(), None))
    }

    /// The next `len` bytes as text, unless they or the `stop` after them show that it is none.
    fn decode(&self, len: usize, stop: Option<u8>) -> Result<String, InputError> {
        const TEXT: &str = "UTF-8 text, or UTF-16 with a BOM";
        let bytes = &self.unused()[..len];
        let (mut text, is_whole) = self.encoding.decode(bytes);
        if self.number == 0 {
            // There are two if PowerShell has piped a file that had one already.
            text.drain(..text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len());
            if let Some(kind) = hints::document(text.as_bytes()).or(hints::document(bytes)) {
                let error = self.fault("", "plain text", kind);
                return Err(error.help("save it as plain text or CSV, and give that file"));
            }
        }
        if !is_whole {
            let error = self.fault(&text, TEXT, "bytes in another encoding");
            return Err(
                error.help("save the input as plain text in UTF-8 (in Excel, \"CSV UTF-8\")")
            );
        }
        if stop == Some(0) {
            let error = self.fault(&text, TEXT, "a zero byte");
            return Err(error.help("this is UTF-16 with no BOM, or not text: save it in UTF-8"));
        }
        Ok(text)
    }

    /// Reads until `bytes` unused bytes are at hand. False if the input ends first.
    fn have(&mut self, bytes: usize) -> Result<bool, InputError> {
        while self.unused().len() < bytes {
            if self.has_ended {
                return Ok(false);
            }
            self.read_chunk()?;
        }
        Ok(true)
    }

    fn read_chunk(&mut self) -> Result<(), InputError> {
        let chunk = match self.source.fill_buf() {
            Ok(chunk) => &chunk[..chunk.len().min(MAX_CHUNK_BYTES)],
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) => {
                let found = format!("an error: {error}");
                return Err(self.fault("", "input that can be read", &found));
            }
        };
        let len = chunk.len();
        self.total += len;
        if self.total > MAX_INPUT_BYTES {
            let limit = format!("at most {} MiB of input", MAX_INPUT_BYTES >> 20);
            return Err(self.fault("", &limit, "more"));
        }
        self.buffer.drain(..std::mem::take(&mut self.used));
        self.buffer.extend_from_slice(chunk);
        self.source.consume(len);
        self.has_ended = len == 0;
        Ok(())
    }

    fn unused(&self) -> &[u8] {
        &self.buffer[self.used..]
    }

    /// An error on the line that is being read, just past `text`.
    fn fault(&self, text: &str, expected: &str, found: &str) -> InputError {
        let end = text.len();
        InputError::new(self.number + 1, text, end..end, expected, found)
    }
}
