//! What a style sheet cannot pick out of a page's text: what stays on one line, and wide letters.

use terminal::wrap::display_width;

/// Code of at most this many columns fits any line, and any cell of `theme/phone.css`.
const SHORT: usize = 20;

const UNITS: [&str; 22] = [
    "ns", "µs", "ms", "s", "second", "seconds", "minute", "minutes", "hour", "hours", "day",
    "days", "year", "years", "B", "KiB", "MiB", "GiB", "TiB", "KB", "MB", "GB",
];

/// The style sheet keeps this on one line.
const WHOLE: &str = "<span class=\"whole\">";

/// The elements whose text is not prose. None of them stands in another, except `code` in `pre`.
const NOT_PROSE: [&str; 7] = ["pre", "code", "math", "svg", "script", "style", "textarea"];

/// A rendered page, with the text of its `<main>` typeset.
pub fn page(html: &str) -> String {
    let Some((start, end)) = html.find("<main>").zip(html.rfind("</main>")) else {
        return html.to_owned();
    };
    [&html[..start], &content(&html[start..end]), &html[end..]].concat()
}

/// `html` begins with a tag.
fn content(html: &str) -> String {
    let (mut typeset, mut inside) = (String::new(), None);
    for piece in html.split('<').skip(1) {
        let (tag, text) = piece.split_at(piece.find('>').map_or(piece.len(), |end| end + 1));
        let name = tag.split([' ', '>']).next().unwrap_or_default();
        if inside.is_none() {
            inside = NOT_PROSE.into_iter().find(|&element| element == name);
        } else if inside == name.strip_prefix('/') {
            inside = None;
        }
        let ends_formula = name == "/math" && text.starts_with(is_hangul);
        if ends_formula {
            typeset.insert_str(typeset.rfind("<math").unwrap_or_default(), WHOLE);
        }
        let text = match inside {
            None => with_particles_attached(&with_units_attached(text), ends_formula),
            Some("code") => inline_code(text),
            Some("pre") => in_columns(text),
            Some(_) => text.to_owned(),
        };
        typeset.extend(["<", tag, &text]);
    }
    typeset
}

fn with_units_attached(text: &str) -> String {
    let mut attached = String::new();
    for word in text.split_inclusive([' ', '\n']) {
        let mut letters = word.split(|c: char| !c.is_ascii_alphanumeric() && c != 'µ');
        let is_unit = letters.next().is_some_and(|start| UNITS.contains(&start));
        if is_unit && attached.trim_end().ends_with(char::is_numeric) {
            attached.pop();
            attached.push('\u{a0}');
        }
        attached += word;
    }
    attached
}

/// `keep-all` holds a Korean particle to a letter or a digit, but not to a sign or a formula.
/// `is_open` says that a formula before `text` has begun the span.
fn with_particles_attached(text: &str, mut is_open: bool) -> String {
    let mut attached = String::new();
    for (at, letter) in text.char_indices() {
        let precedes_hangul = text[at + letter.len_utf8()..].starts_with(is_hangul);
        if precedes_hangul && ")]”’%°∞…★☆".contains(letter) {
            attached += WHOLE;
            is_open = true;
        }
        attached.push(letter);
        if is_open && !precedes_hangul {
            attached += "</span>";
            is_open = false;
        }
    }
    attached
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// A browser would break `todo!()` after its `!`, and `--show` after a hyphen. Long code may break
/// after a space, a slash or an opening bracket.
fn inline_code(code: &str) -> String {
    if is_short(code) {
        return whole(code);
    }
    let word = |word: &str| {
        if is_short(word) {
            return whole(word);
        }
        let parts: Vec<_> = word.split_inclusive(['/', '(']).map(whole).collect();
        parts.join("<wbr>")
    };
    code.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

fn whole(code: &str) -> String {
    if !is_short(code) || code.chars().all(char::is_alphanumeric) {
        return code.to_owned();
    }
    format!("{WHOLE}{code}</span>")
}

fn is_short(code: &str) -> bool {
    let entities = ["&lt;", "&gt;", "&amp;", "&quot;"].into_iter();
    let shown = entities.fold(code.to_owned(), |code, entity| code.replace(entity, "_"));
    display_width(&shown) <= SHORT
}

/// A terminal gives Hangul two columns, and a browser whatever its font has.
fn in_columns(text: &str) -> String {
    let is_wide = |letter: &char| display_width(&letter.to_string()) == 2;
    let letters: Vec<char> = text.chars().collect();
    let run = |run: &[char]| {
        let (text, columns) = (String::from_iter(run), 2 * run.len());
        if !run.iter().all(is_wide) {
            return text;
        }
        format!("<span class=\"wide\" style=\"width:{columns}ch\">{text}</span>")
    };
    let runs = letters.chunk_by(|a, b| is_wide(a) == is_wide(b));
    runs.map(run).collect()
}

#[test]
fn a_number_keeps_its_unit_in_prose_and_only_there() {
    for marked in [
        "<p>1.25~ms, (0.031~s), 10⁴⁴~years, 64~MiB입니다, 3 states and the ms",
        "<td title=\"1 s\"><svg><text>1 s</text></svg>2~s<pre><code>3 s</code>4 s</pre>5~s",
    ] {
        let typeset = content(&marked.replace('~', " "));
        assert_eq!(typeset.replace('\u{a0}', "~"), marked);
    }
}

#[test]
fn a_particle_stays_with_the_formula_or_the_sign_before_it() {
    for marked in [
        "<p>표(table[)에서] 45[°씩], (두 번) 3개",
        "<p><math>m</math> 또는 [<math><mi>n</mi></math>번](횟수[)이]",
    ] {
        let typeset = content(&marked.replace(['[', ']'], ""));
        assert_eq!(typeset.replace(WHOLE, "[").replace("</span>", "]"), marked);
    }
}

#[test]
fn short_code_stays_whole_and_long_code_breaks_between_its_parts() {
    for marked in [
        "memo",
        "[todo!()]",
        "[Vec&lt;Option&lt;u64&gt;&gt; = a]",
        "cargo xtask solve [jump-game] [--show]",
        "[System.out.printf(]|[Locale.ROOT,] [x)]",
        "[katas/]|a_name_that_fits_no_narrow_cell.rs",
    ] {
        let typeset = inline_code(&marked.replace(['[', ']', '|'], ""));
        let typeset = typeset.replace(WHOLE, "[");
        assert_eq!(
            typeset.replace("</span>", "]").replace("<wbr>", "|"),
            marked
        );
    }
}

#[test]
fn hangul_in_a_block_has_two_columns_for_each_letter() {
    assert_eq!(
        content("<pre><code>│ 정답 3</code></pre>정답"),
        "<pre><code>│ <span class=\"wide\" style=\"width:4ch\">정답</span> 3</code></pre>정답"
    );
}
