//! What the server answers to a request.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{HeaderName, HeaderValue, ALLOW, LOCATION, REFRESH};
use hyper::Uri;
use percent_encoding::percent_decode_str;
use terminal::language::Language;
use terminal::msg;
use tokio::sync::Mutex;
use tokio::{task, time};

use super::editions::Editions;
use crate::edition;

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

pub const MAX_BODY_BYTES: u64 = 1 << 20;
const JAVASCRIPT: &str = "text/javascript; charset=utf-8";
const JSON: &str = "application/json";
const TEXT: &str = "text/plain; charset=utf-8";

/// How long a request waits for its edition to be built, before the browser is told to ask again.
const PATIENCE: Duration = Duration::from_secs(20);

/// The built book, as served on one port.
pub struct Site {
    editions: Editions,
    port: u16,
    /// The name under which a codespace forwards the port.
    forwarded_host: Option<String>,
    /// Held while a figure is recomputed, so that edits take one core and one language at most.
    editing: Arc<Mutex<()>>,
}

impl Site {
    pub fn new(editions: Editions, port: u16, forwarded_host: Option<String>) -> Self {
        Self {
            editions,
            port,
            forwarded_host,
            editing: Arc::default(),
        }
    }

    /// The response. An error is a client that left before it had sent the whole request.
    pub async fn answer(&self, request: Request) -> hyper::Result<Response> {
        let uri = request.uri().clone();
        let (language, path) = edition::of_path(uri.path());
        if let Some(refusal) = self.check(&request, language) {
            return Ok(refusal);
        }
        Ok(match (request.method().as_str(), path) {
            ("POST", "/edit") => self.edit(request, language).await?,
            ("GET" | "HEAD", "/player.js") => {
                (self.speaking(language, JAVASCRIPT, || player::script(true))).await
            }
            ("GET" | "HEAD", "") if !language.is_english() => add_slash(&uri),
            ("GET" | "HEAD", _) => self.page(&uri).await,
            _ => {
                let why = language.translate(msg!("The book can only be read."));
                with_header(refusal(405, why), ALLOW, "GET, HEAD")
            }
        })
    }

    /// Refuses a request that is too long, or that may come from another site.
    fn check(&self, request: &Request, language: &'static Language) -> Option<Response> {
        match request.body().size_hint().exact() {
            None => return Some(refusal(411, "A request must state its length.")),
            Some(0..=MAX_BODY_BYTES) => {}
            Some(_) => {
                return Some(refusal(
                    413,
                    language.translate(msg!("The input is too long.")),
                ))
            }
        }
        // Another site can point its own name at 127.0.0.1, but the browser then sends that name.
        let host = match headers(request, "host")[..] {
            [host] if self.is_local(host) || self.is_forwarded(host) => host,
            _ => {
                let why = language.translate(msg!(
                    "The book is served only as 127.0.0.1:{port} and localhost:{port}. \
                     If you forward that port, keep its number."
                ));
                let why = language.fill(why, &[("port", &self.port)]);
                return Some(refusal(403, &why));
            }
        };
        match headers(request, "origin")[..] {
            [] => None,
            [origin] if self.is_own_origin(origin, host) => None,
            _ => Some(refusal(403, "Only the book's own pages may ask.")),
        }
    }

    fn is_local(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
            && port == self.port.to_string()
    }

    fn is_forwarded(&self, host: &str) -> bool {
        self.forwarded_host.as_deref() == Some(host)
    }

    fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        match origin.split_once("://") {
            Some(("https", name)) if self.is_forwarded(name) => true,
            // The proxy of Codespaces may rewrite our own origin to localhost, with either scheme.
            Some(("http" | "https", name)) if self.forwarded_host.is_some() => self.is_local(name),
            Some(("http", name)) => name == host,
            _ => false,
        }
    }

    async fn edit(&self, request: Request, language: &'static Language) -> hyper::Result<Response> {
        if headers(&request, "origin").is_empty() {
            return Ok(refusal(403, "An edit must name its origin."));
        }
        if !matches!(headers(&request, "content-type")[..], [kind] if kind.starts_with(JSON)) {
            return Ok(refusal(415, "An edit must be JSON."));
        }
        let body = request.into_body().collect().await?.to_bytes();
        let Ok(text) = String::from_utf8(body.into()) else {
            return Ok(refusal(400, "An edit must be UTF-8."));
        };
        let edit = move || player::edit(&linked::katas(), &text);
        Ok(self.speaking(language, JSON, edit).await)
    }

    /// Responds with what `work` gives while the process speaks `language`.
    async fn speaking(
        &self,
        language: &'static Language,
        content_type: &str,
        work: impl FnOnce() -> String + Send + 'static,
    ) -> Response {
        let turn = Arc::clone(&self.editing).lock_owned().await;
        let reply = task::spawn_blocking(move || {
            // The work goes on if its client leaves, and so must its turn.
            let _turn = turn;
            language.speak();
            work()
        });
        match reply.await {
            Ok(text) => response(200, content_type, text),
            Err(_) => refusal(
                500,
                language.translate(msg!("The figure could not be drawn.")),
            ),
        }
    }

    async fn page(&self, uri: &Uri) -> Response {
        let (language, path) = edition::of_path(uri.path());
        let refuse = |status, why| refusal(status, language.translate(why));
        let folder = match time::timeout(PATIENCE, self.editions.folder(language)).await {
            Ok(Ok(folder)) => folder,
            Ok(Err(_)) => {
                return refuse(
                    500,
                    msg!("This edition does not build. The terminal says why."),
                )
            }
            Err(_) => {
                let why = msg!("This edition is being built. The page opens when it is ready.");
                return with_header(refuse(503, why), REFRESH, "1");
            }
        };
        match file(folder, path) {
            Some(found) => found,
            None if !path.is_empty() && file(folder, &format!("{path}/")).is_some() => {
                add_slash(uri)
            }
            None => refuse(404, msg!("The book has no such page.")),
        }
    }
}

fn file(folder: &Path, path: &str) -> Option<Response> {
    let is_folder = path.ends_with('/');
    let path = percent_decode_str(path.strip_prefix('/')?);
    let mut file = folder.to_owned();
    for part in path.decode_utf8().ok()?.split_terminator('/') {
        // On Windows, `\` and `:` could name another folder or another machine.
        if part.is_empty() || part.starts_with('.') || part.contains(['\\', ':']) {
            return None;
        }
        file.push(part);
    }
    if is_folder {
        file.push("index.html");
    }
    let file = file.canonicalize().ok();
    let file = file.filter(|file| file.starts_with(folder) && file.is_file())?;
    Some(response(200, content_type(&file), fs::read(&file).ok()?))
}

/// A folder's page has relative links, which work only after the slash.
fn add_slash(uri: &Uri) -> Response {
    let query = uri.query().map(|query| format!("?{query}"));
    let address = format!("{}/{}", uri.path(), query.unwrap_or_default());
    with_header(refusal(302, &address), LOCATION, &address)
}

fn with_header(mut response: Response, name: HeaderName, value: &str) -> Response {
    let value = HeaderValue::from_str(value).ok();
    response
        .headers_mut()
        .extend(value.map(|value| (name, value)));
    response
}

/// The values of every header called `name`. One that is not text is empty.
fn headers<'a>(request: &'a Request, name: &str) -> Vec<&'a str> {
    let values = request.headers().get_all(name).iter();
    values.map(|value| value.to_str().unwrap_or("")).collect()
}

fn response(status: u16, content_type: &str, body: impl Into<Bytes>) -> Response {
    hyper::Response::builder()
        .status(status)
        .header("Content-Type", content_type)
        .header("Cache-Control", "no-cache")
        .header("X-Content-Type-Options", "nosniff")
        .header("X-Frame-Options", "SAMEORIGIN")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .body(Full::new(body.into()))
        .expect("the status and the headers are constants")
}

fn refusal(status: u16, why: &str) -> Response {
    response(status, TEXT, format!("{why}\n"))
}

fn content_type(file: &Path) -> &'static str {
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => JAVASCRIPT,
        Some("json") => JSON,
        Some("txt") => TEXT,
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
