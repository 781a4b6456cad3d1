//! Pages in a terminal: the heading and the keys stay put, and the text between them scrolls.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, thread};

use ::terminal::style::{DIM, WARN};
use anstream::{AutoStream, ColorChoice};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event as Input};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::keys::{Key, Keyboard, Scroll};
use super::{Display, Event, Page};
use ::terminal::{tr, wrap};

/// The terminal in raw mode. Dropping it, even in a panic, gives the terminal back as it was.
pub struct Screen {
    has_colour: bool,
    /// The text that is being scrolled, how many of its rows are off the top, and how many fit.
    body: String,
    top: usize,
    room: usize,
}

impl Screen {
    /// Takes over the terminal, if there is one that can do this.
    pub fn open(sender: Sender<Event>) -> Option<Self> {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        if is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return None;
        }
        quit_on_signals(sender.clone()).ok()?;
        terminal::enable_raw_mode().ok()?;
        let screen = Self {
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            body: String::new(),
            top: 0,
            room: 1,
        };
        execute!(io::stdout(), EnterAlternateScreen, Hide).ok()?;
        // Pasted text then comes as one event, and not as keys. An old Windows console refuses.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        thread::spawn(move || forward_input(&sender));
        Some(screen)
    }

    /// Exactly `height` rows.
    fn lay_out(&mut self, page: &Page, width: usize, height: usize) -> Vec<String> {
        let rows = |text: &str| wrap::rows(text, width, self.has_colour);
        let rule = |note: String| {
            let line = "─".repeat(width.saturating_sub(wrap::display_width(&note)));
            rows(&format!("{DIM}{line}{DIM:#}{WARN}{note}{WARN:#}"))
                .into_iter()
                .take(1)
        };
        let (heading, body, keys) = (rows(&page.heading), rows(&page.body), rows(&page.keys));
        let room = height.saturating_sub(heading.len() + keys.len() + 2).max(1);
        let top = if page.body == self.body { self.top } else { 0 };
        let top = top.min(body.len().saturating_sub(room));
        let more = |arrow: char, count: usize| match count {
            0 => String::new(),
            _ => format!(" {}", tr!("{arrow} {count} more", arrow, count)),
        };
        let below = body.len().saturating_sub(top + room);

        let mut screen = heading;
        screen.extend(rule(more('↑', top)));
        let padded = body.into_iter().chain(std::iter::repeat(String::new()));
        screen.extend(padded.skip(top).take(room));
        screen.extend(rule(more('↓', below)));
        screen.extend(keys);
        screen.truncate(height);
        (self.body, self.top, self.room) = (page.body.clone(), top, room);
        screen
    }
}

impl Display for Screen {
    fn show(&mut self, page: &Page) -> io::Result<()> {
        let size = terminal::size()
            .ok()
            .filter(|&(cols, rows)| cols > 0 && rows > 0);
        let (width, height) = size.unwrap_or((80, 24));
        let mut stdout = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
        for (y, row) in (0..).zip(self.lay_out(page, width.into(), height.into())) {
            queue!(
                stdout,
                MoveTo(0, y),
                Clear(ClearType::CurrentLine),
                Print(row)
            )?;
        }
        stdout.flush()
    }

    fn scroll(&mut self, by: Scroll) {
        let rows = match by {
            Scroll::Lines(lines) => lines,
            Scroll::Screens(screens) => screens * self.room.cast_signed(),
        };
        self.top = self.top.saturating_add_signed(rows);
    }

    fn is_scripted(&self) -> bool {
        false
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If these fail, the terminal is gone.
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// A signal would otherwise end the process with the terminal still raw.
fn quit_on_signals(sender: Sender<Event>) -> io::Result<()> {
    let was_signalled = Arc::new(AtomicBool::new(false));
    // A Windows console in raw mode delivers Ctrl-C as a key, and has no hang-up.
    #[cfg(unix)]
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&was_signalled))?;
    }
    thread::spawn(move || {
        while !was_signalled.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(100));
        }
        sender.send(Event::Key(Key::Quit)).ok()
    });
    Ok(())
}

fn forward_input(sender: &Sender<Event>) {
    let mut keyboard = Keyboard::default();
    while let Ok(inputs) = read_burst() {
        for event in keyboard.events(&inputs, Instant::now()) {
            if sender.send(event).is_err() {
                return;
            }
        }
    }
    let _ = sender.send(Event::Key(Key::Quit));
}

/// The next input, with all that follows it faster than a key repeats.
fn read_burst() -> io::Result<Vec<Input>> {
    let mut inputs = vec![event::read()?];
    while event::poll(Duration::from_millis(5))? {
        inputs.push(event::read()?);
    }
    Ok(inputs)
}
