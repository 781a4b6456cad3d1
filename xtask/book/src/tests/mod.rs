//! Whole builds of small books, each in a scratch checkout.

mod directives;
mod faults;

use std::fs;
use std::path::{Path, PathBuf};

use course::Checkout;
use linked::Kata;
use tempfile::TempDir;

use crate::build::{build, Built};
use crate::files::{read, write};

/// A checkout with the real theme and the real jump-game, and only the pages that a test gives it.
struct Scratch {
    folder: TempDir,
}

impl Scratch {
    fn new(pages: &[(&str, &str)]) -> Self {
        let scratch = Self {
            folder: TempDir::with_prefix("길 찾기 ").unwrap(),
        };
        let real = Checkout::find().unwrap();
        for part in [
            "book/book.toml",
            "book/theme",
            "book/src/maths",
            "katas/jump-game",
        ] {
            copy(&real.root().join(part), &scratch.path(part));
        }
        let mut summary = String::new();
        for (path, text) in pages {
            summary += &format!("- [{path}]({path})\n");
            scratch.write(&format!("book/src/{path}"), text);
        }
        scratch.write("book/src/SUMMARY.md", &summary);
        scratch
    }

    /// Gives jump-game one more pitfall, which its record knows nothing of.
    fn add_pitfall(&self, id: &str) {
        let pitfall = "//! # Giving up\n//!\n//! - Stage: naive\n//! - Caught by: test, judge\n\
                       //! - Verdict: wrong\n//!\n//! It always says no.\n\nfn solve() {}\n";
        self.write(&format!("katas/jump-game/pitfalls/{id}.rs"), pitfall);
    }

    fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        write(&self.path(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        read(&self.path(path)).unwrap()
    }

    fn checkout(&self) -> Checkout {
        Checkout::at(self.folder.path())
    }

    fn build(&self, katas: &[Kata]) -> Built {
        build(&self.checkout(), katas, &self.path("target")).unwrap()
    }
}

pub fn katas() -> Vec<Kata> {
    linked::for_tests!();
    linked::katas()
}

pub fn kata(name: &str) -> anyhow::Result<Kata> {
    katas();
    linked::kata(name)
}

fn jump_game() -> Kata {
    kata("jump-game").unwrap()
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
        return;
    }
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

#[test]
fn a_sound_book_has_its_maths_search_and_links_and_loads_nothing_from_elsewhere() {
    let scratch = Scratch::new(&[
        (
            "first.md",
            "# First\n\nBoth $a*b*c$ and $x~y\\ z < 1$ cost \\$5, unlike `$n²` or 2 × 10⁵⁹.\n\n\
             $$\n\\frac{n}{2}\n$$\n\n| Sum |\n|---|\n| $p_1$ |\n\n\
             [On](deep/second.md#외발-뛰기) or [away](https://example.org/a.md#b).\n\n\
             ```rust\nlet price = \"$1 or $2\";\n```\n",
        ),
        ("deep/second.md", "# 외발 뛰기\n\n[Back](../first.md#first)"),
    ]);
    let built = scratch.build(&[]);
    assert_eq!(built.faults, []);
    assert_eq!(built.site, scratch.path("target/book"));
    for copy in ["first", "index", "print"] {
        let html = scratch.read(&format!("target/book/{copy}.html"));
        assert_eq!(html.matches("<math ").count(), 4, "{copy}");
        assert!(html.contains("<mfrac>") && html.contains("cost $5"));
        assert!(
            html.contains("<code><span class=\"whole\">$n²</span></code>")
                && html.contains("10<sup>59</sup>")
        );
        assert!(html.contains("mdbook-searchbar"));
        for unwanted in [
            "<em>",
            "&amp;nbsp;",
            "data-placeholder",
            "class=\"playground\"",
        ] {
            assert!(!html.contains(unwanted), "{copy} has {unwanted}");
        }
    }
    assert!(scratch.path("target/book/maths/font/LICENSE.txt").exists());
}

#[test]
fn maths_in_a_definition_is_not_taken_for_code() {
    let scratch = Scratch::new(&[("page.md", "State\n:   First $a$.\n\n    Then $b$.\n")]);
    assert_eq!(scratch.build(&[]).faults, []);
    let html = scratch.read("target/book/page.html");
    assert!(html.contains("<dd>") && html.matches("<math ").count() == 2);
}

/// These lean on mdBook's own markup, which a new version may change without a word.
#[test]
fn our_theme_and_our_attributes_reach_the_page() {
    let scratch = Scratch::new(&[("a/page.md", "| A |\n|---|\n\n```text\nb\n```\n")]);
    assert_eq!(scratch.build(&[]).faults, []);
    let html = scratch.read("target/book/a/page.html");
    for part in [
        r#"<div class="table-wrapper" tabindex="0""#,
        r#"<pre><code tabindex="0""#,
        r#"<label id="mdbook-sidebar-toggle" role="button""#,
        r#"src="../player.js""#,
        r#"href="../theme/course-"#,
    ] {
        assert!(html.contains(part), "{part}");
    }
}

#[test]
fn a_misspelt_setting_is_named_with_its_file() {
    for table in ["[book]", "[output.html.fold]"] {
        let scratch = Scratch::new(&[("page.md", "# Page")]);
        let settings = scratch.read("book/book.toml");
        let misspelt = settings.replace(table, &format!("{table}\nlevle = 1"));
        scratch.write("book/book.toml", &misspelt);
        let built = build(&scratch.checkout(), &[], &scratch.path("target"));
        let error = format!("{:#}", built.err().unwrap());
        assert!(
            error.starts_with("book/book.toml: ") && error.contains("`levle`"),
            "{error}"
        );
    }
}

#[test]
fn files_from_windows_or_macos_make_the_same_page() {
    let files = [
        ("SUMMARY.md", "- [Page](page.md)\n"),
        (
            "page.md",
            "# Page\n\n$$\nx\n$$\n\n```rust\n{{#include code.rs}}\n```\n",
        ),
        ("code.rs", "fn main() {\n}\n"),
    ];
    let [clean, foreign] = [("", "\n"), ("\u{feff}", "\r\n")].map(|(mark, line_end)| {
        let scratch = Scratch::new(&[]);
        for (path, text) in files {
            let text = format!("{mark}{}", text.replace('\n', line_end));
            scratch.write(&format!("book/src/{path}"), &text);
        }
        scratch.write("book/src/._page.md", "\0");
        assert_eq!(scratch.build(&[]).faults, []);
        scratch.read("target/book/page.html")
    });
    assert!(clean == foreign && clean.contains("fn main() {\n}"));
}

#[test]
fn the_book_is_rebuilt_only_after_a_change_and_never_replaced_by_a_faulty_one() {
    let scratch = Scratch::new(&[("page.md", "# One")]);
    scratch.build(&[]);
    scratch.write("target/book/untouched", "");
    scratch.write("katas/jump-game/exercise/naive.rs", "the learner saves");
    assert_eq!(scratch.build(&[]).faults, []);
    assert!(scratch.path("target/book/untouched").exists());

    scratch.write("book/src/page.md", "# Broken\n\n[dead](nowhere.md)");
    for _ in 0..2 {
        let built = scratch.build(&[]);
        assert_eq!(built.faults.len(), 1);
        assert_eq!(built.site, scratch.path("target/book-draft"));
    }
    assert!(scratch
        .read("target/book-draft/page.html")
        .contains("Broken"));
    assert!(scratch.read("target/book/page.html").contains(">One<"));

    scratch.write("book/src/page.md", "# Corrected");
    assert_eq!(scratch.build(&[]).faults, []);
    assert!(scratch.read("target/book/page.html").contains("Corrected"));
    assert!(!scratch.path("target/book/untouched").exists());
    assert!(!scratch.path("target/book-draft").exists());
}

#[test]
fn the_page_on_input_states_the_real_cap() {
    let page = Checkout::find().unwrap();
    let page = read(&page.root().join("book/src/reference/input.md")).unwrap();
    assert!(page.contains(&format!("{} MiB", kit::MAX_INPUT_BYTES >> 20)));
}
