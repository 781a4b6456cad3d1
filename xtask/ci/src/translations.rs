//! How much of the course each language has. What it lacks shows in English, and is no fault.

use std::fs;

use anstream::println;
use anyhow::{ensure, Result};
use course::Checkout;
use terminal::language::LANGUAGES;
use terminal::with_commas;
use translations::Catalogues;
use xtask::commands::ci::Args;

/// With `--record`, the catalogues and the README's twins are first brought up to the English.
pub fn report(checkout: &Checkout, args: &Args) -> Result<()> {
    let sources = translations::sources(checkout)?;
    let mut faults = Vec::new();
    for language in LANGUAGES.iter().filter(|one| !one.is_english()) {
        let read = || Catalogues::read(checkout.root().join("book/po").join(language.code));
        if args.record {
            read()?.update(&sources, language)?;
        }
        let (twin, text) = translations::readme(checkout, language)?;
        let path = checkout.root().join(&twin);
        if args.record {
            fs::write(&path, text)?;
        } else if args.upstream
            && !fs::read_to_string(path).is_ok_and(|old| old.lines().eq(text.lines()))
        {
            faults.push(format!(
                "{twin} is stale: cargo xtask ci translations --record"
            ));
        }
        let (code, coverage) = (language.code, read()?.coverage(&sources));
        let done = coverage.total - coverage.missing.values().sum::<usize>();
        let percent = 100 * done / coverage.total;
        let [done, total] = [done, coverage.total].map(|count| with_commas(&count.to_string()));
        println!("{code}: {done} of {total} messages are translated ({percent}%)");
        for (name, count) in &coverage.missing {
            println!("  book/po/{code}/{name}.po lacks {count}");
        }
        faults.extend(
            coverage
                .faults
                .iter()
                .map(|fault| format!("book/po/{code}/{fault}")),
        );
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}
