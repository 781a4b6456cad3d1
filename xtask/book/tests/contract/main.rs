//! What scripts and links rely on: `book`'s flags and exit codes, its routes, and its pages.

mod editions;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use course::Checkout;
use mdbook_driver::config::{Config, HtmlConfig};
use mdbook_driver::MDBook;
use serde_json::{json, Value};
use tempfile::TempDir;

/// The fixture may gain lines, but never lose one. A page that moves leaves a redirect behind.
#[test]
fn pages_keep_their_addresses() {
    let root = Checkout::find().unwrap().root().join("book");
    let mut config = Config::from_disk(root.join("book.toml")).unwrap();
    config.build.create_missing = false;
    let book = MDBook::load_with_config(root, config).unwrap();
    let html: HtmlConfig = book.config.get("output.html").unwrap().unwrap();
    for address in include_str!("../fixtures/pages.txt").lines() {
        let source = Path::new(address).with_extension("md");
        let mut pages = book.book.chapters();
        assert!(
            pages.any(|page| page.path.as_ref() == Some(&source))
                || html.redirect.contains_key(&format!("/{address}")),
            "{address} is gone: give it a line under [output.html.redirect] in book/book.toml"
        );
    }
}

#[test]
fn a_sound_book_builds_with_exit_0() {
    let course = Course::with_one_page();
    course.add_chapters();
    let built = course.run(&["--build"]);
    assert_eq!(built.status.code(), Some(0), "{built:?}");
    for page in ["index.html", "print.html"] {
        assert!(course.0.path().join("out/book").join(page).is_file());
    }
}

#[test]
fn a_book_with_faults_exits_with_1() {
    let course = Course::with_one_page();
    let built = course.run(&["--build"]);
    assert_eq!(built.status.code(), Some(1), "{built:?}");
    assert!(built.stdout.is_empty() && !course.0.path().join("out/book").exists());
}

#[test]
fn bad_usage_or_a_broken_book_exits_with_2() {
    let course = Course::with_one_page();
    course.write("book/book.toml", "not TOML");
    for (flags, cause) in [
        (&["--build"][..], "book/book.toml"),
        (&["--bild"], "--build"),
        (&["--port", "65536"], "65536"),
        (&["--build", "--port", "1"], "cannot be used with"),
        (&["--build", "--no-open"], "cannot be used with"),
    ] {
        let ran = course.run(flags);
        let said = String::from_utf8_lossy(&ran.stderr);
        assert_eq!(ran.status.code(), Some(2), "{flags:?}");
        assert!(ran.stdout.is_empty() && said.contains(cause), "{said}");
    }
}

/// The book has faults, since it lacks every kata, and is served all the same.
#[test]
fn the_server_keeps_its_routes_and_fields() {
    let course = Course::with_one_page();
    let server = Server::start(&course);
    for route in ["GET /", "GET /front.html"] {
        let (status, page) = server.ask(route, "");
        assert!(status == 200 && page.contains("Welcome"), "{route}");
    }
    assert_eq!(server.ask("HEAD /front.html", ""), (200, String::new()));
    assert_eq!(server.ask("GET /gone.html", "").0, 404);

    let edit = |request: &Value| {
        let (status, reply) = server.ask("POST /edit", &request.to_string());
        assert_eq!(status, 200);
        serde_json::from_str::<Value>(&reply).unwrap()
    };
    let mut request = json!({
        "kata": "jump-game", "view": "to-goal", "mode": "table",
        "text": "2\n1\n0\n2\n1 1\n1 0\n", "index": 1,
        "change": { "panel": 0, "row": 0, "col": 1, "value": "2" },
    });
    for mode in ["naive", "memo", "table", "frontier"] {
        request["mode"] = json!(mode);
        let reply = edit(&request);
        assert_eq!(reply["text"], "2\n1\n0\n2\n1 2\n1 0\n");
        assert_eq!((&reply["index"], &reply["count"]), (&json!(1), &json!(2)));
        assert!(reply["trace"].is_object() && reply.get("error").is_none());
    }
    request["text"] = json!("x");
    assert!(edit(&request)["error"].is_string());
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_server_with_exit_0() {
    let course = Course::with_one_page();
    let mut server = Server::start(&course);
    let interrupt = format!("kill -INT {}", server.process.id());
    let sent = Command::new("sh").args(["-c", &interrupt]).status();
    assert!(sent.unwrap().success());
    assert_eq!(server.process.wait().unwrap().code(), Some(0));
}

/// A scratch checkout, whose build folder is `out`.
struct Course(TempDir);

impl Course {
    fn with_one_page() -> Self {
        let course = Self(TempDir::with_prefix("길 찾기 ").unwrap());
        course.write("xtask/course/Cargo.toml", "");
        course.write("book/book.toml", "");
        course.write("book/theme/search.js", "");
        course.write("book/theme/search-words.json", "{}");
        course.write("book/src/SUMMARY.md", "- [Front](front.md)\n");
        course.write("book/src/front.md", "# Welcome\n");
        course
    }

    /// Adds the least that the book must have for each kata.
    fn add_chapters(&self) {
        let hints = "## Title\nText.\n".repeat(course::HINTS_PER_EXERCISE);
        let mut summary = String::new();
        for kata in course::katas() {
            let (name, exercises) = (&kata.name, &kata.exercises);
            let mut pages = BTreeMap::from([("index", String::new())]);
            pages.extend(kata.stages.iter().map(|stage| (&**stage, String::new())));
            for exercise in exercises {
                self.write(&format!("katas/{name}/hints/{exercise}.md"), &hints);
                let starter = format!("katas/{name}/starters/{exercise}.rs");
                self.write(&starter, "//! A teacher wrote this.");
                pages.insert(exercise, format!("{{{{#exercise {name} {exercise}}}}}"));
            }
            for (page, text) in pages {
                self.write(&format!("book/src/{name}/{page}.md"), &text);
                summary += &format!("- [{page}]({name}/{page}.md)\n");
            }
        }
        let summary = format!("- [Front](front.md)\n{summary}");
        self.write("book/src/SUMMARY.md", &summary);
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn command(&self, flags: &[&str]) -> Command {
        let book = course::tool::command("book", &course::katas()).unwrap();
        let mut book = terminal::language::in_english(book);
        book.arg("book").args(flags).current_dir(&self.0);
        book.env("CARGO_TARGET_DIR", "out");
        book
    }

    fn run(&self, flags: &[&str]) -> Output {
        self.command(flags).output().unwrap()
    }
}

/// `book`, serving a scratch checkout until it is dropped.
struct Server {
    process: Child,
    port: u16,
}

impl Server {
    fn start(course: &Course) -> Self {
        Self::start_in("en", course)
    }

    fn start_in(language: &str, course: &Course) -> Self {
        let mut book = course.command(&["--no-open", "--port", "0"]);
        book.env("COUNT_THE_WAYS_LANG", language);
        let book = book.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self {
            process: book.spawn().unwrap(),
            port: 0,
        };
        let stdout = BufReader::new(server.process.stdout.as_mut().unwrap());
        let line = stdout.lines().next().unwrap().unwrap();
        let (_, port) = line.split_once("http://127.0.0.1:").unwrap();
        server.port = port.split('/').next().unwrap().parse().unwrap();
        server
    }

    /// The status and the body of the response.
    fn ask(&self, route: &str, body: &str) -> (u16, String) {
        let (port, length) = (self.port, body.len());
        let request = format!(
            "{route} HTTP/1.1\r\nHost: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n\
             Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let (head, body) = response.split_once("\r\n\r\n").unwrap();
        let status = head.split(' ').nth(1).unwrap();
        (status.parse().unwrap(), body.to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
