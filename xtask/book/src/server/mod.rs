//! The server behind `cargo xtask book`.
//!
//! It listens on loopback only. hyper speaks HTTP, and [`site`] decides what the answer is.

mod editions;
mod site;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::Arc;
use std::thread;
use std::time::Duration;
use std::{env, io};

use anstream::{eprintln, println};
use anyhow::{Context, Result};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use signal_hook::consts::SIGINT;
use terminal::{language, tr};
use tokio::net::TcpStream;
use tokio::{runtime, time};

use self::editions::Editions;
use self::site::Site;
use crate::edition;

/// A browser opens about six.
const MAX_CONNECTIONS: usize = 128;
/// Room for the cookies of whatever else the reader has run on this host.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long one request and its answer may take together.
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// A reader's edits are stored by address, so a port near the usual one is likelier to find them.
const NEARBY_PORTS: u16 = 10;

/// Serves the book below `target` until Ctrl-C. The reader's edition is in the folder `built`.
pub fn run(target: &Path, built: &Path, port: u16, opens_browser: bool) -> Result<ExitCode> {
    let listener = listen(port).context(tr!("cannot listen on 127.0.0.1"))?;
    let actual = listener.local_addr()?.port();
    let editions = Editions::new(target, built).context(tr!("cannot read the built book"))?;
    let site = Site::new(editions, actual, codespace_host(actual));
    // The server itself writes nothing, so there is nothing to finish first.
    signal_hook::flag::register_conditional_shutdown(SIGINT, 0, Arc::new(AtomicBool::new(true)))?;

    if port != 0 && actual != port {
        eprintln!(
            "{}",
            tr!("Port {port} is not free, so the book uses another.", port)
        );
    }
    let folder = edition::folder(language::spoken());
    let address = format!("http://127.0.0.1:{actual}/{folder}");
    println!("{}", tr!("The book is at {address}", address));
    let advice =
        tr!("Leave this running while you read, and use another terminal. Ctrl-C stops it.");
    eprintln!("{advice}");
    if opens_browser {
        // From here on, each edit sets the language of the process.
        let no_browser = tr!("No browser would open. Open {address} yourself.", address);
        // Some openers return only when the browser is closed.
        thread::spawn(move || {
            if open::that(&address).is_err() {
                eprintln!("{no_browser}");
            }
        });
    }
    match serve(listener, site, TIME_LIMIT)? {}
}

/// The name under which GitHub Codespaces forwards `port`, if this is a codespace.
fn codespace_host(port: u16) -> Option<String> {
    let name = env::var("CODESPACE_NAME").ok()?;
    let domain = env::var("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN").ok()?;
    Some(format!("{name}-{port}.{domain}"))
}

fn listen(port: u16) -> io::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let mut nearby = port..=port.saturating_add(NEARBY_PORTS);
    let listener = nearby.find_map(|port| bind(port).ok());
    listener.map_or_else(|| bind(0), Ok)
}

fn serve(listener: TcpListener, site: Site, time_limit: Duration) -> io::Result<Infallible> {
    let site = Arc::new(site);
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) if Arc::strong_count(&site) <= MAX_CONNECTIONS => {
                    tokio::spawn(time::timeout(time_limit, answer(stream, Arc::clone(&site))));
                }
                Ok(_) => {}
                // Such as running out of file handles, which passes as connections end.
                Err(_) => time::sleep(Duration::from_millis(50)).await,
            }
        }
    })
}

/// Answers one request. An error here is the client's, and hyper has already told it so.
async fn answer(mut stream: TcpStream, site: Arc<Site>) {
    let service = service_fn(|request| site.answer(request));
    let connection = http1::Builder::new()
        .keep_alive(false)
        .half_close(true)
        .auto_date_header(false)
        .title_case_headers(true)
        .max_header_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(&mut stream), service);
    let _ = connection.await;
    // Closing on unread bytes resets the connection, and the client would lose our refusal.
    let _ = tokio::io::copy(&mut stream, &mut tokio::io::sink()).await;
}
