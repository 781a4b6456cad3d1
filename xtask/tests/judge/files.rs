//! `judge` on a source file. All languages but Rust need more than Rust, and are ignored.
//!
//! The right programs are for `downhill`, where a recursion goes ten thousand calls deep.

use super::*;

const RUST: &str = r#"
fn go(h: &[i64], memo: &mut [i64], n: usize, at: usize) -> i64 {
    if memo[at] < 0 {
        let sides = [at.wrapping_sub(n), at + n, if at % n > 0 { at - 1 } else { at }, if at % n + 1 < n { at + 1 } else { at }];
        memo[at] = sides.iter().filter(|&&to| to < h.len() && h[to] < h[at]).map(|&to| go(h, memo, n, to)).sum();
    }
    memo[at]
}
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let all: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut memo = vec![-1; all.len() - 2];
    memo[all.len() - 3] = 1;
    println!("{}", go(&all[2..], &mut memo, all[1] as usize, 0));
}"#;

/// It reads the cell above row 0 before it asks whether there is one.
const C: &str = r#"#include <stdio.h>
int m, n, h[501][501], memo[501][501];
int go(int r, int c) {
    if (r == m - 1 && c == n - 1) return 1;
    if (memo[r][c]) return memo[r][c] - 1;
    int ways = 0;
    if (h[r - 1][c] < h[r][c] && r > 0) ways += go(r - 1, c);
    if (r + 1 < m && h[r + 1][c] < h[r][c]) ways += go(r + 1, c);
    if (c > 0 && h[r][c - 1] < h[r][c]) ways += go(r, c - 1);
    if (c + 1 < n && h[r][c + 1] < h[r][c]) ways += go(r, c + 1);
    return (memo[r][c] = ways + 1) - 1;
}
int main() {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m * n; i++) scanf("%d", &h[i / n][i % n]);
    printf("%d\n", go(0, 0));
}"#;

const JAVA: &str = "package boj; import java.io.*;
public class Downhill {
    static int m, n, h[]; static Integer[] memo;
    static int step(int at, int to, boolean ok) { return ok && h[to] < h[at] ? go(to) : 0; }
    static int go(int at) {
        if (memo[at] == null) memo[at] = step(at, at - n, at >= n) + step(at, at + n, at + n < m * n)
            + step(at, at - 1, at % n > 0) + step(at, at + 1, at % n + 1 < n);
        return memo[at];
    }
    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int next() throws IOException { in.nextToken(); return (int) in.nval; }
    public static void main(String[] args) throws IOException {
        m = next(); n = next(); h = new int[m * n]; memo = new Integer[m * n]; memo[m * n - 1] = 1;
        for (int i = 0; i < m * n; i++) h[i] = next();
        System.out.println(go(0));
    }
}";

/// It reads its input in one call, by the size of the file.
const PYTHON: &str = "import os, sys
sys.setrecursionlimit(10**6)
m, n, *h = map(int, os.read(0, os.fstat(0).st_size).split())
memo = {m * n - 1: 1}
def go(at):
    if at not in memo:
        memo[at] = 0
        for to, ok in ((at - n, at >= n), (at + n, at + n < m * n), (at - 1, at % n), (at + 1, (at + 1) % n)):
            if ok and h[to] < h[at]:
                memo[at] += go(to)
    return memo[at]
print(go(0))";

const JAVASCRIPT: &str = r"
const [m, n, ...h] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
const memo = new Map([[m * n - 1, 1]]);
const step = (at, to, ok) => ok && h[to] < h[at] ? go(to) : 0;
function go(at) {
    if (!memo.has(at)) memo.set(at, step(at, at - n, at >= n) + step(at, at + n, at + n < m * n)
        + step(at, at - 1, at % n) + step(at, at + 1, (at + 1) % n));
    return memo.get(at);
}
console.log(go(0));";

fn judge(arguments: &str, name: &str, text: &str) -> Output {
    let checkout = checkout();
    fs::write(checkout.path().join(name), text).unwrap();
    xtask(checkout.path(), arguments, &[name]).output().unwrap()
}

#[test]
fn rust_from_the_users_own_folder_by_the_command_in_the_manual() {
    let folder = TempDir::with_prefix("내 풀이 ").unwrap();
    fs::write(folder.path().join("내리막 길.rs"), RUST).unwrap();
    let manifest = Checkout::home()
        .unwrap()
        .root()
        .join("xtask/start/Cargo.toml");
    let mut cargo = terminal::language::in_english(Command::new(env!("CARGO")));
    cargo.args(["run", "-q", "--manifest-path"]).arg(manifest);
    cargo.args(["--", "judge", "1520", "내리막 길.rs"]);
    let output = cargo.current_dir(&folder).env("NO_COLOR", "1").output();
    assert_ends(&output.unwrap(), 0, "(Baekjoon 1520 allows Rust 2 s)");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_file_that_does_not_compile_gets_that_verdict() {
    let output = judge("judge 1520 --json", "a.rs", "fn main() { missing }");
    assert_ends(&output, 1, r#""verdict": "does not compile""#);
    assert_ends(&output, 1, "a.rs:1");
    assert_ends(
        &judge("judge 1520 --pypy", "a.rs", RUST),
        2,
        "`--pypy` is for Python",
    );
}

#[test]
#[ignore = "needs gcc"]
fn c_passes_with_a_warning_of_the_sanitizers() {
    let output = judge("judge 1520", "a.c", C);
    for phrase in [
        "passed",
        "Warning:",
        "index -1 out of bounds",
        "a.c:7",
        "7 │ if (h[r - 1][c]",
    ] {
        assert_ends(&output, 0, phrase);
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let text = C.replace(
        "h[r - 1][c] < h[r][c] && r > 0",
        "r > 0 && h[r - 1][c] < h[r][c]",
    );
    let output = judge("judge 1520", "a.cpp", &text);
    assert_ends(&output, 0, "allows C++ 2 s");
    assert!(!str::from_utf8(&output.stdout).unwrap().contains("Warning"));
}

#[test]
#[ignore = "needs a JDK"]
fn java_passes_with_a_note_on_its_class() {
    let output = judge("judge 1520", "a.java", JAVA);
    for phrase in ["allows Java 5 s", "allows Java 272 MB", "`boj.Downhill`"] {
        assert_ends(&output, 0, phrase);
    }
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_and_pypy() {
    assert_ends(&judge("judge 1520", "a.py", PYTHON), 0, "allows Python 8 s");
    assert_ends(
        &judge("judge 1520 --pypy", "a.py", PYTHON),
        0,
        "allows PyPy 8 s",
    );
    let shallow = PYTHON.replace("10**6", "1000");
    assert_ends(&judge("judge 1520", "a.py", &shallow), 1, "File \"a.py\"");
    assert_ends(
        &judge("judge 1520", "a.py", "import no_such"),
        2,
        "No module named",
    );
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    assert_ends(
        &judge("judge 1520", "a.js", JAVASCRIPT),
        0,
        "allows JavaScript 8 s",
    );
}

#[test]
#[cfg(unix)]
fn a_missing_compiler_is_told_how_to_install() {
    let checkout = checkout();
    fs::write(checkout.path().join("Main.java"), JAVA).unwrap();
    let tool = course::tool::build("judge", &[course::kata("1520").unwrap()], &|_| {});
    let mut judge = terminal::language::in_english(Command::new(tool.unwrap()));
    judge
        .args(["judge", "1520", "Main.java"])
        .current_dir(&checkout);
    let output = judge.env("PATH", checkout.path()).output();
    assert_ends(&output.unwrap(), 2, "Install a JDK");
}
