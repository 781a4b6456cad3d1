//! `learn`: grading on every save, and walking through the course.
//!
//! Keys, file events and verdicts all arrive on one channel. `session` decides what they mean, and
//! either `screen` or `plain` shows the result.

mod keys;
mod plain;
mod run;
mod saves;
mod screen;
mod session;

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anstream::println;
use anyhow::{Context, Result};
use course::Checkout;
use terminal::tr;

use self::keys::{Key, Scroll};
use self::plain::Plain;
use self::saves::Saves;
use self::screen::Screen;
use self::session::{Page, Session};
use xtask::commands::learn::Args;
use xtask::progress::Progress;
use xtask::Command;

/// How long to wait for an event before seeing whether it is time to poll.
const TICK: Duration = Duration::from_millis(100);

#[derive(Debug, PartialEq)]
enum Event {
    Key(Key),
    Scroll(Scroll),
    Resized,
    FilesTouched,
    /// The run has a verdict, or a new reason for its wait.
    RunChanged,
}

/// Where pages are shown.
trait Display {
    fn show(&mut self, page: &Page) -> io::Result<()>;

    fn scroll(&mut self, _by: Scroll) {}

    /// Whether keys come from a script, which means each one for after the verdict.
    fn is_scripted(&self) -> bool;
}

/// What `course::tool` makes the program's `main`.
pub fn main() -> ExitCode {
    xtask::main(|command| match command {
        Some(Command::Learn(args)) => run(&args),
        _ => unreachable!("`xtask` hands over no other command"),
    })
}

fn run(args: &Args) -> Result<ExitCode> {
    let kata = args.kata.as_deref().map(course::kata).transpose()?;
    let checkout = Checkout::find()?;
    let progress = Progress::open(&checkout);
    let task = kata.map_or_else(|| progress.next(), |kata| progress.next_in(kata));
    let task = task.or_else(|| progress.on_route().pop());
    let task = task.context(tr!("the course has no exercises"))?;

    let (sender, events) = mpsc::channel();
    let saves = Saves::watch(&checkout, sender.clone());
    let mut display: Box<dyn Display> = match Screen::open(sender.clone()) {
        Some(screen) => Box::new(screen),
        None => Box::new(Plain::open(sender.clone())),
    };
    let mut session = Session::start(&checkout, progress, task, sender);
    let ending = attend(&mut session, &mut *display, saves, &events);
    drop(display);
    let farewell = session.end();
    match ending {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        Err(error) => return Err(error).context(tr!("cannot write to the terminal")),
        Ok(()) => println!("{farewell}"),
    }
    Ok(ExitCode::SUCCESS)
}

fn attend(
    session: &mut Session,
    display: &mut dyn Display,
    mut saves: Saves,
    events: &Receiver<Event>,
) -> io::Result<()> {
    let mut keys = VecDeque::new();
    display.show(&session.page())?;
    loop {
        let mut is_stale = true;
        match events.recv_timeout(TICK) {
            Ok(Event::Key(key)) => keys.push_back(key),
            Ok(Event::Scroll(by)) => display.scroll(by),
            Ok(Event::Resized) => {}
            Ok(Event::RunChanged) => session.hear_from_run(),
            Ok(Event::FilesTouched) => {
                saves.look_soon();
                is_stale = false;
            }
            Err(_) => is_stale = false,
        }
        if session.saved(&saves.take()) || is_stale {
            display.show(&session.page())?;
        }
        while !(display.is_scripted() && session.is_busy()) {
            match keys.pop_front() {
                None => break,
                Some(Key::Quit) => return Ok(()),
                Some(key) => session.press(key),
            }
            display.show(&session.page())?;
        }
    }
}
