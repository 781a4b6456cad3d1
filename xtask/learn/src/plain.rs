//! Pages without a terminal: one after another, as plain text.

use std::io::{self, BufRead, IsTerminal, Write};
use std::sync::mpsc::Sender;
use std::thread;

use super::{keys, Display, Event, Page};

pub struct Plain {
    last: String,
}

impl Plain {
    /// Keys are lines of standard input. When that ends, `learn` goes on watching.
    pub fn open(sender: Sender<Event>) -> Self {
        // `learn > log &` would be suspended for reading the shell's terminal.
        if io::stdout().is_terminal() || !io::stdin().is_terminal() {
            thread::spawn(move || {
                // Backspace over a Korean letter may leave a line that is not UTF-8.
                let lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
                let mut keys =
                    lines.filter_map(|line| keys::typed(&String::from_utf8_lossy(&line)));
                keys.try_for_each(|key| sender.send(Event::Key(key)).ok())
            });
        }
        Self {
            last: String::new(),
        }
    }
}

impl Display for Plain {
    fn show(&mut self, page: &Page) -> io::Result<()> {
        let text = format!("== {}\n\n{}\n", page.heading, page.body);
        if text != self.last {
            writeln!(anstream::stdout(), "{text}")?;
        }
        self.last = text;
        Ok(())
    }

    fn is_scripted(&self) -> bool {
        true
    }
}
