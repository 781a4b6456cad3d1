use std::io::{Read, Write};
use std::net::TcpStream;

use tempfile::TempDir;

use super::site::MAX_BODY_BYTES;
use super::*;
use crate::files::write;

const HOST: &str = "Host: 127.0.0.1:3000\r\n";
const OWN_ORIGIN: &str = "Origin: http://127.0.0.1:3000\r\n";
const JSON: &str = "Content-Type: application/json\r\n";

/// A folder with a built book in `book/`, and a file beside that.
fn folder() -> TempDir {
    crate::tests::katas();
    let folder = TempDir::with_prefix("길 찾기 ").unwrap();
    for (path, text) in [
        ("book/index.html", "front"),
        ("book/kata/index.html", "kata"),
        ("book/kata/two words.css", "styles"),
        ("book/길.txt", "길"),
        ("beside.txt", "not in the book"),
    ] {
        write(&folder.path().join(path), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../beside.txt", folder.path().join("book/link.txt")).unwrap();
    folder
}

/// A response, as a client reads it.
struct Reply {
    status: u16,
    head: String,
    body: String,
}

fn answer(line: &str, headers: &[&str], body: &str) -> Reply {
    answer_as(None, line, headers, body)
}

fn answer_as(forwarded_host: Option<&str>, line: &str, headers: &[&str], body: &str) -> Reply {
    let folder = folder();
    let port = start(&folder, forwarded_host, Duration::from_secs(60));
    let request = format!("{line} HTTP/1.1\r\n{}\r\n{body}", headers.concat());
    let text = reply(send(port, &request));
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply {
        status: head.split(' ').nth(1).unwrap().parse().unwrap(),
        head: head.to_owned(),
        body: body.to_owned(),
    }
}

#[test]
fn the_book_is_served_with_its_types() {
    for (target, kind, body) in [
        ("/", "text/html", "front"),
        ("/kata/", "text/html", "kata"),
        ("/kata/index.html?highlight=../x", "text/html", "kata"),
        ("/kata/two%20words.css", "text/css", "styles"),
        ("/%EA%B8%B8.txt", "text/plain", "길"),
        ("/player.js", "text/javascript", &player::script(true)),
    ] {
        let response = answer(&format!("GET {target}"), &[HOST], "");
        assert_eq!((response.status, &*response.body), (200, body));
        for header in [
            format!("\r\nContent-Type: {kind}; charset=utf-8"),
            format!("\r\nContent-Length: {}", body.len()),
        ] {
            let head = response.head.clone() + "\r\n";
            assert!(head.contains(&(header + "\r\n")), "{head}");
        }
    }
    assert_eq!(
        answer("GET /", &["host: LOCALHOST:3000\r\n"], "").status,
        200
    );
}

#[test]
fn a_folder_without_its_slash_is_redirected() {
    for (target, place) in [
        ("/kata", "/kata/"),
        ("/kata?a=b", "/kata/?a=b"),
        ("/ko", "/ko/"),
    ] {
        let response = answer(&format!("GET {target}"), &[HOST], "");
        assert_eq!(response.status, 302);
        assert!(response
            .head
            .contains(&format!("\r\nLocation: {place}\r\n")));
    }
    assert_eq!(answer("GET //kata", &[HOST], "").status, 404);
}

#[test]
fn a_refusal_is_well_formed_too() {
    let chunked = answer("HEAD /", &[HOST, "Transfer-Encoding: chunked\r\n"], "");
    assert_eq!((chunked.status, &*chunked.body), (411, ""));
    let put = answer("PUT /index.html", &[HOST], "");
    assert_eq!(put.status, 405);
    assert!(put.head.contains("\r\nAllow: GET, HEAD\r\n"));
}

#[test]
fn nothing_outside_the_book_is_served() {
    for target in [
        "/gone.html",
        "/../beside.txt",
        "/%2e%2e/beside.txt",
        "/kata/..%2f..%2fbeside.txt",
        "/kata\\..\\..\\beside.txt",
        "//index.html",
        "/link.txt",
        "/index.html%00",
        "/%ff",
        "beside.txt",
        "/kata%5c..%5c..%5cbeside.txt",
        "/C:/beside.txt",
        "/C:beside.txt",
        "/index.html::$DATA",
        "/kata/..%20/..%20/beside.txt",
        "/NUL",
        "/kata/con.html",
    ] {
        let response = answer(&format!("GET {target}"), &[HOST], "");
        assert_eq!(response.status, 404, "{target}");
    }
}

#[test]
fn another_host_or_origin_is_refused() {
    for headers in [
        &[][..],
        &["Host: example.org:3000\r\n"],
        &["Host: 127.0.0.1.example.org:3000\r\n"],
        &["Host: 127.0.0.1:3001\r\n"],
        &["Host: 127.0.0.1\r\n"],
        &[HOST, "Host: example.org\r\n"],
        &[HOST, "Origin: http://example.org\r\n"],
        &[HOST, "Origin: http://127.0.0.1:3001\r\n"],
        &[HOST, "Origin: null\r\n"],
    ] {
        assert_eq!(answer("GET /", headers, "").status, 403, "{headers:?}");
    }
}

#[test]
fn an_edit_must_be_json_from_the_books_own_page() {
    let edit = |origin, kind| {
        answer(
            "POST /edit",
            &[HOST, origin, kind, "Content-Length: 2\r\n"],
            "{}",
        )
    };
    let response = edit(OWN_ORIGIN, JSON);
    assert_eq!(
        (response.status, response.body),
        (200, player::edit(&linked::katas(), "{}"))
    );
    assert_eq!(edit("", JSON).status, 403);
    assert_eq!(edit("Origin: http://example.org\r\n", JSON).status, 403);
    assert_eq!(edit(OWN_ORIGIN, "Content-Type: text/plain\r\n").status, 415);
}

#[test]
fn a_codespace_takes_edits_from_its_own_address_only() {
    let ours = "red-fox-3000.app.github.dev";
    let edit = |forwarded_host, host: &str, origin: &str| {
        let from = format!("Host: {host}\r\nOrigin: {origin}\r\nContent-Length: 2\r\n");
        answer_as(forwarded_host, "POST /edit", &[&from, JSON], "{}").status
    };
    for host in [ours, "localhost:3000"] {
        for (origin, status) in [
            ("https://red-fox-3000.app.github.dev", 200),
            ("https://localhost:3000", 200),
            ("http://localhost:3000", 200),
            ("http://red-fox-3000.app.github.dev", 403),
            ("https://red-fox-3001.app.github.dev", 403),
            ("https://blue-owl-3000.app.github.dev", 403),
            ("https://red-fox-3000.app.github.dev.example.org", 403),
            ("https://localhost:3001", 403),
            ("null", 403),
        ] {
            assert_eq!(edit(Some(ours), host, origin), status, "{host} {origin}");
        }
        assert_eq!(edit(None, host, &format!("https://{host}")), 403);
    }
    let other = "blue-owl-3000.app.github.dev";
    assert_eq!(edit(Some(ours), other, "https://localhost:3000"), 403);
}

#[test]
fn a_request_past_a_limit_is_refused_from_its_head() {
    for (header, status) in [
        (format!("Content-Length: {}\r\n", MAX_BODY_BYTES + 1), 413),
        (format!("Content-Length: {}\r\n", u128::MAX), 400),
        ("Content-Length: 1\r\nContent-Length: 2\r\n".to_owned(), 400),
        ("Transfer-Encoding: chunked\r\n".to_owned(), 411),
        (format!("Cookie: {}\r\n", "x".repeat(70_000)), 431),
        ("not a header\r\n".to_owned(), 400),
    ] {
        let response = answer("POST /edit", &[HOST, OWN_ORIGIN, JSON, &header], "");
        assert_eq!(response.status, status, "{header:.40}");
    }
}

/// Starts a server of our own, which lasts as long as the tests do, and returns its port. Requests
/// address it as port 3000, as they would through a tunnel.
fn start(folder: &TempDir, forwarded_host: Option<&str>, time_limit: Duration) -> u16 {
    let listener = listen(0).unwrap();
    let address = listener.local_addr().unwrap();
    assert!(address.ip().is_loopback());
    let forwarded_host = forwarded_host.map(str::to_owned);
    let editions = Editions::new(folder.path(), &folder.path().join("book")).unwrap();
    let site = Site::new(editions, 3000, forwarded_host);
    thread::spawn(move || serve(listener, site, time_limit));
    address.port()
}

fn send(port: u16, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let generous = Some(Duration::from_secs(60));
    stream.set_read_timeout(generous).unwrap();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

fn reply(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn stalled_clients_do_not_hold_up_another() {
    let folder = folder();
    let port = start(&folder, None, Duration::from_secs(3600));
    let _stalled: Vec<_> = (0..20).map(|_| send(port, "GET / HT")).collect();
    let ask = |method| reply(send(port, &format!("{method} / HTTP/1.1\r\n{HOST}\r\n")));
    let (page, head) = (ask("GET"), ask("HEAD"));
    assert!(head.starts_with("HTTP/1.1 200") && head.contains("Content-Length: 5\r\n"));
    assert_eq!(page, head + "front");
}

#[test]
fn a_stalled_client_is_dropped() {
    let folder = folder();
    let port = start(&folder, None, Duration::from_millis(500));
    assert_eq!(reply(send(port, "")), "");
}

#[test]
fn a_client_that_sends_too_much_still_gets_the_reason() {
    let folder = folder();
    let body = "1".repeat(2 * MAX_BODY_BYTES as usize);
    let request = format!(
        "POST /edit HTTP/1.1\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let port = start(&folder, None, Duration::from_secs(60));
    assert!(reply(send(port, &request)).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_port_that_is_taken_gives_way_to_another() {
    let first = listen(0).unwrap();
    let taken = first.local_addr().unwrap();
    let other = listen(taken.port()).unwrap().local_addr().unwrap();
    assert!(other.ip().is_loopback() && other.port() != taken.port());
}
