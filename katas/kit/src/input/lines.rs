//! From bytes to lines of text, with a cap on the size.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{hints, InputError};
use crate::tr;

/// No input is longer than this, so that an endless one is refused.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// Windows' `copy` and old editors end a file with it.
const CTRL_Z: char = '\u{1A}';

/// Hands out one line at a time, so that a bad header is refused before the rest has arrived.
pub(super) struct Lines<'a> {
    /// The input, with UTF-16 turned into UTF-8.
    source: BufReader<Box<dyn Read + 'a>>,
    total: usize,
    after_return: bool,
    /// The number of the last line handed out.
    pub(super) number: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(source: &'a mut dyn BufRead) -> Self {
        let source = EndsOnce(Some(source));
        // A browser gives only UTF-8, and the decoder's tables would be a fifth of a kata's module.
        let decoded: Box<dyn Read> = if cfg!(target_family = "wasm") {
            Box::new(source)
        } else {
            let mut decoder = DecodeReaderBytesBuilder::new();
            Box::new(decoder.utf8_passthru(true).strip_bom(true).build(source))
        };
        Self {
            source: BufReader::new(decoded),
            total: 0,
            after_return: false,
            number: 0,
        }
    }

    /// The next line without its end, which may be LF, CRLF or CR.
    pub(super) fn next(&mut self) -> Result<Option<String>, InputError> {
        let (mut bytes, mut stop) = self.read_to_stop()?;
        if self.after_return && bytes.is_empty() && stop == Some(b'\n') {
            (bytes, stop) = self.read_to_stop()?;
        }
        self.after_return = stop == Some(b'\r');

        let mut text = self.text(&bytes, stop)?;
        if stop.is_none() {
            text = text.trim_end_matches(CTRL_Z).to_owned();
            if text.is_empty() {
                return Ok(None);
            }
        }
        self.number += 1;
        Ok(Some(text))
    }

    /// Reads up to an LF, a CR, a zero or the end: the bytes before it, and which it is.
    fn read_to_stop(&mut self) -> Result<(Vec<u8>, Option<u8>), InputError> {
        let (mut bytes, mut stop) = (Vec::new(), None);
        while stop.is_none() {
            let chunk = match self.source.fill_buf() {
                Ok([]) => break,
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => {
                    let found = tr!("an error: {error}", error);
                    return Err(self.fault("", tr!("input that can be read"), &found));
                }
            };
            let at = chunk.iter().position(|byte| b"\n\r\0".contains(byte));
            stop = at.map(|at| chunk[at]);
            let used = at.map_or(chunk.len(), |at| at + 1);
            self.total += used;
            if self.total > MAX_INPUT_BYTES {
                let limit = tr!("at most {most} MiB of input", most = MAX_INPUT_BYTES >> 20);
                return Err(self.fault("", &limit, tr!("more than that")));
            }
            // Doubling from the size of a pipe's first chunk could take twice the cap.
            bytes.reserve_exact((bytes.len() + used).next_power_of_two() - bytes.len());
            bytes.extend_from_slice(&chunk[..at.unwrap_or(used)]);
            self.source.consume(used);
        }
        Ok((bytes, stop))
    }

    /// The `bytes` as text, unless they or the `stop` after them show that it is none.
    fn text(&self, bytes: &[u8], stop: Option<u8>) -> Result<String, InputError> {
        let unicode = || tr!("UTF-8 text, or UTF-16 with a BOM");
        let text = String::from_utf8_lossy(bytes);
        let mut text = &*text;
        if self.number == 0 {
            // There are two if PowerShell has piped a file that had one already.
            text = text.trim_start_matches(BYTE_ORDER_MARK);
            if let Some(kind) = hints::document(text.as_bytes()).or(hints::document(bytes)) {
                let error = self.fault("", tr!("plain text"), kind);
                return Err(error.help(tr!("save it as plain text or CSV, and give that file")));
            }
        }
        if let Some((good, _)) = text.split_once(char::REPLACEMENT_CHARACTER) {
            let error = self.fault(good, unicode(), tr!("bytes in another encoding"));
            return Err(error.help(tr!(
                "save the input as plain text in UTF-8 (in Excel, \"CSV UTF-8\")"
            )));
        }
        if stop == Some(0) {
            let error = self.fault(text, unicode(), tr!("a zero byte"));
            return Err(error.help(tr!(
                "this is UTF-16 with no BOM, or not text: save it in UTF-8"
            )));
        }
        Ok(text.to_owned())
    }

    /// An error on the line that is being read, just past `text`.
    fn fault(&self, text: &str, expected: &str, found: &str) -> InputError {
        let end = text.len();
        InputError::new(self.number + 1, text, end..end, expected, found)
    }
}

/// A terminal that is asked again after its end waits for another Ctrl-D, so this does not ask.
pub(super) struct EndsOnce<'a>(pub(super) Option<&'a mut dyn BufRead>);

impl Read for EndsOnce<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(source) = &mut self.0 else {
            return Ok(0);
        };
        let len = source.read(buffer)?;
        if len == 0 && !buffer.is_empty() {
            self.0 = None;
        }
        Ok(len)
    }
}
