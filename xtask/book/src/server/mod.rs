//! The server behind `cargo xtask book`.
//!
//! It listens on loopback only, and gives each [`connection`] a thread and a deadline. [`http`]
//! reads and writes the wire, and [`site`] decides what the answer is.

mod connection;
mod http;
mod site;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anstream::{eprintln, println};
use anyhow::{Context, Result};
use signal_hook::consts::SIGINT;

use self::site::Site;

/// A browser opens about six.
const MAX_CONNECTIONS: usize = 128;
/// How long a client may take to send its request, and again to take the answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// A reader's edits are stored by address, so a port near the usual one is likelier to find them.
const NEARBY_PORTS: u16 = 10;

/// Serves the book in `folder` until Ctrl-C.
pub fn run(folder: &Path, port: u16, opens_browser: bool) -> Result<ExitCode> {
    let listener = listen(port).context("cannot listen on 127.0.0.1")?;
    let actual = listener.local_addr()?.port();
    let site = Site::new(folder, actual).context("cannot read the built book")?;
    // The server writes nothing, so there is nothing to finish first.
    signal_hook::flag::register_conditional_shutdown(SIGINT, 0, Arc::new(AtomicBool::new(true)))?;

    if port != 0 && actual != port {
        eprintln!("Port {port} is not free, so this is another.");
    }
    let address = format!("http://127.0.0.1:{actual}/");
    println!("The book is at {address}");
    eprintln!("Leave this running while you read, and use another terminal. Ctrl-C stops it.");
    if opens_browser {
        // Some openers return only when the browser is closed.
        thread::spawn(move || {
            if open::that(&address).is_err() {
                eprintln!("No browser would open. Open {address} yourself.");
            }
        });
    }
    serve(&listener, site, PATIENCE)
}

fn listen(port: u16) -> io::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let mut nearby = port..=port.saturating_add(NEARBY_PORTS);
    let listener = nearby.find_map(|port| bind(port).ok());
    listener.map_or_else(|| bind(0), Ok)
}

fn serve(listener: &TcpListener, site: Site, patience: Duration) -> ! {
    let site = Arc::new(site);
    loop {
        match listener.accept() {
            Ok((stream, _)) if Arc::strong_count(&site) <= MAX_CONNECTIONS => {
                let site = Arc::clone(&site);
                let talk = move || connection::exchange(&stream, &site, patience);
                // Without a thread the connection is dropped, like one past the limit.
                let _ = thread::Builder::new().spawn(talk);
            }
            Ok(_) => {}
            // Such as running out of file handles, which passes as connections end.
            Err(_) => thread::sleep(Duration::from_millis(50)),
        }
    }
}
