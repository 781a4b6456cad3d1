//! Just enough HTTP: one request and one response for each connection, both within limits.

use std::io::{self, BufRead, Read};

/// Room for the cookies of whatever else the reader has run on this host.
const MAX_HEAD_BYTES: u64 = 64 << 10;
pub const MAX_BODY_BYTES: u64 = 1 << 20;

pub struct Request {
    pub method: String,
    pub target: String,
    headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

pub struct Response {
    status: u16,
    content_type: &'static str,
    body: Vec<u8>,
}

impl Request {
    /// The values of every header called `name`.
    pub fn headers(&self, name: &str) -> Vec<&str> {
        let headers = self.headers.iter();
        let named = headers.filter(|(found, _)| found.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.as_str()).collect()
    }
}

impl Response {
    pub fn ok(content_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: 200,
            content_type,
            body: body.into(),
        }
    }

    pub fn refusal(status: u16, why: &str) -> Self {
        Self {
            status,
            ..Self::ok("text/plain; charset=utf-8", format!("{why}\n"))
        }
    }
}

/// Reads a request from `source`, and gives the bytes of what `answer` makes of it.
pub fn respond(
    source: &mut impl BufRead,
    answer: impl FnOnce(&Request) -> Response,
) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    let response = match read(source, &mut head)? {
        Ok(request) => answer(&request),
        Err(refusal) => refusal,
    };
    let is_head = head.trim_ascii_start().starts_with(b"HEAD ");
    Ok(encode(&response, is_head))
}

/// The request, or the response that refuses it. The outer error is a client that has gone.
fn read(source: &mut impl BufRead, head: &mut Vec<u8>) -> io::Result<Result<Request, Response>> {
    let refuse = |status, why| Ok(Err(Response::refusal(status, why)));
    let mut limited = source.take(MAX_HEAD_BYTES);
    while !head.ends_with(b"\n\r\n") && !head.ends_with(b"\n\n") {
        if limited.read_until(b'\n', head)? == 0 {
            return match limited.limit() {
                0 => refuse(431, "The request's headers are too long."),
                _ => Err(io::ErrorKind::UnexpectedEof.into()),
            };
        }
    }
    let Some(mut request) = parse_head(head) else {
        return refuse(400, "This is not an HTTP request.");
    };
    if !request.headers("transfer-encoding").is_empty() {
        return refuse(411, "A request must state its length.");
    }
    let length = match request.headers("content-length")[..] {
        [] => Some(0),
        [length] => length.parse::<u64>().ok(),
        _ => None,
    };
    match length {
        None => return refuse(400, "The request's length is not one number."),
        Some(length) if length > MAX_BODY_BYTES => return refuse(413, "The input is too long."),
        Some(length) => request.body.resize(length as usize, 0),
    }
    source.read_exact(&mut request.body)?;
    Ok(Ok(request))
}

fn parse_head(head: &[u8]) -> Option<Request> {
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(head).ok().filter(|s| s.is_complete())?;
    let owned = |header: &httparse::Header| {
        let value = String::from_utf8_lossy(header.value);
        (header.name.to_owned(), value.into_owned())
    };
    Some(Request {
        method: parsed.method?.to_owned(),
        target: parsed.path?.to_owned(),
        headers: parsed.headers.iter().map(owned).collect(),
        body: Vec::new(),
    })
}

fn encode(response: &Response, is_head: bool) -> Vec<u8> {
    let reason = if response.status == 200 { "OK" } else { "No" };
    let allow = match response.status {
        405 => "Allow: GET, HEAD\r\n",
        _ => "",
    };
    let head = format!(
        "HTTP/1.1 {} {reason}\r\n\
         Content-Type: {}\r\n\
         Content-Length: {}\r\n\
         {allow}\
         Cache-Control: no-cache\r\n\
         X-Content-Type-Options: nosniff\r\n\
         X-Frame-Options: SAMEORIGIN\r\n\
         Cross-Origin-Resource-Policy: same-origin\r\n\
         Connection: close\r\n\r\n",
        response.status,
        response.content_type,
        response.body.len()
    );
    let body = if is_head { &[][..] } else { &response.body };
    [head.as_bytes(), body].concat()
}
