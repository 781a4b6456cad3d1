//! The player's script and styles, each joined into one file.
//!
//! The sources are ES modules, which a browser refuses to load from `file://`. They keep to
//! `import { … } from` on one line and `export` in front of a declaration, so dropping those words
//! and putting them all in one block makes a plain script of them.

use terminal::language;

macro_rules! sources {
    ($($path:literal),* $(,)?) => {
        [$(include_str!(concat!("../../../book/player/", $path))),*]
    };
}

/// The player as a plain script, in the language that is spoken. With `editor`, it offers to send
/// the reader's edits to `edit`.
pub fn script(editor: bool) -> String {
    // Only the places of `words.js` and `main.js` matter: a constant may hold a message, and
    // nothing else runs until the players start.
    let modules = sources![
        "words.js",
        "dom.js",
        "storage.js",
        "link.js",
        "chips.js",
        "draft.js",
        "scrolling.js",
        "twins.js",
        "stage.js",
        "transport.js",
        "predict.js",
        "tiles.js",
        "editor.js",
        "packed.js",
        "worker.js",
        "module.js",
        "server.js",
        "inputs.js",
        "player.js",
        "main.js",
    ];
    let lines = modules.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    let lines = lines.map(|line| line.strip_prefix("export ").unwrap_or(line));
    let body = translated(&lines.collect::<Vec<_>>().join("\n"), language::translate);
    format!("\"use strict\";\n{{\n{body}\nstartPlayers({editor});\n}}\n")
}

/// `script`, with the literal that each call of `tr` begins with put through `translate`.
pub fn translated(script: &str, translate: impl Fn(&str) -> &str) -> String {
    let mut pieces = script.split("tr(\"");
    let mut done = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (english, rest) = piece.split_once('"').expect("a message ends in a quote");
        // The script may stand inside a page, where `</script>` would end it.
        let literal = serde_json::json!(translate(english)).to_string();
        done.extend(["tr(", &literal.replace('<', "\\u003c"), rest]);
    }
    done
}

/// The styles of every figure, still or played.
pub fn styles() -> String {
    sources![
        "styles/colours.css",
        "styles/figure.css",
        "styles/board.css",
        "styles/tree.css",
        "styles/frontier.css",
        "styles/controls.css",
        "styles/phone.css",
    ]
    .join("\n")
}
