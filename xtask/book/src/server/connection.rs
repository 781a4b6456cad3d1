//! One client's socket, from its request until it has gone.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use super::http::{self, MAX_BODY_BYTES};
use super::site::Site;

/// Answers one request. The client has `patience` to send it, and again to take the answer.
pub fn exchange(socket: &TcpStream, site: &Site, patience: Duration) -> io::Result<()> {
    let mut source = BufReader::new(Timed::new(socket, patience));
    let response = http::respond(&mut source, |request| site.answer(request))?;
    let mut stream = Timed::new(socket, patience);
    stream.write_all(&response)?;
    // Closing on unread bytes resets the connection, and the client would lose our refusal.
    socket.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(16 * MAX_BODY_BYTES), &mut io::sink()).map(drop)
}

/// A socket with one deadline for everything, so that trickling bytes buys a client no time.
struct Timed<'a> {
    socket: &'a TcpStream,
    deadline: Instant,
}

impl<'a> Timed<'a> {
    fn new(socket: &'a TcpStream, patience: Duration) -> Self {
        let deadline = Instant::now() + patience;
        Self { socket, deadline }
    }

    /// A socket refuses a time-out of zero, which is the error that we want then.
    fn time_left(&self) -> Option<Duration> {
        Some(self.deadline.saturating_duration_since(Instant::now()))
    }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.socket.set_read_timeout(self.time_left())?;
        self.socket.read(buffer)
    }
}

impl Write for Timed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.socket.set_write_timeout(self.time_left())?;
        self.socket.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.socket.flush()
    }
}
