//! What the keys mean.

use std::time::{Duration, Instant};

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyModifiers};
use terminal::language::key_of;

use super::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Hint,
    Why,
    Next,
    Previous,
    List,
    Regrade,
    Back,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scroll {
    Lines(isize),
    Screens(isize),
}

/// Each key's name, which begins with its letter.
const NAMES: [(Key, &str); 7] = [
    (Key::Hint, "hint"),
    (Key::Why, "why"),
    (Key::Next, "next"),
    (Key::Previous, "previous"),
    (Key::List, "list"),
    (Key::Regrade, "regrade"),
    (Key::Quit, "quit"),
];

/// A key that comes this soon after an input method's letter is the one that released it.
const RELEASE: Duration = Duration::from_millis(100);

/// The key that a line of plain input stands for: `h` or `hint`.
pub fn typed(line: &str) -> Option<Key> {
    let line: String = line.trim().chars().map(key_of).collect();
    let mut names = NAMES.into_iter();
    let found = names.find(|&(_, name)| line == name || line == name[..1]);
    found.map(|(key, _)| key)
}

/// The keys of a terminal.
///
/// A Korean input method holds a letter back, in case it begins a syllable. Enter, Space or Esc
/// releases it, and then arrives too, which must not undo what the letter did. A whole syllable is
/// taken for text that was meant for another window, and does nothing.
#[derive(Default)]
pub struct Keyboard {
    released_at: Option<Instant>,
}

impl Keyboard {
    /// What some `inputs` that arrived together stand for.
    pub fn events(&mut self, inputs: &[Input], now: Instant) -> Vec<Event> {
        let letter = |input: &Input| input.as_key_press_event()?.code.as_char();
        let letters: String = inputs.iter().filter_map(letter).collect();
        // Not every terminal marks a paste. But nobody types several letters in the same instant.
        let is_text = letters.chars().count() > 2
            || !letters.is_ascii() && letters.trim().chars().count() > 1;
        let mut events = Vec::new();
        for input in inputs {
            match input {
                Input::Resize(..) => events.push(Event::Resized),
                // Windows reports a key's release too.
                Input::Key(press) if !press.is_release() => {
                    let is_spent = self.only_releases_a_letter(press.code, now);
                    events.extend(pressed(*press).filter(|_| !is_spent && !is_text));
                }
                _ => {}
            }
        }
        events
    }

    fn only_releases_a_letter(&mut self, code: KeyCode, now: Instant) -> bool {
        let was_held = code.as_char().is_some_and(|letter| !letter.is_ascii());
        let before = std::mem::replace(&mut self.released_at, was_held.then_some(now));
        matches!(code, KeyCode::Enter | KeyCode::Esc | KeyCode::Char(' '))
            && before.is_some_and(|then| now - then < RELEASE)
    }
}

fn pressed(press: KeyEvent) -> Option<Event> {
    let is_control = press.modifiers.contains(KeyModifiers::CONTROL);
    let letter = press.code.as_char().map(key_of);
    Some(match letter.map_or(press.code, KeyCode::Char) {
        KeyCode::Char('c' | 'd') if is_control => Event::Key(Key::Quit),
        KeyCode::Char('l') if is_control => Event::Resized,
        _ if is_control => return None,
        KeyCode::Esc | KeyCode::Enter => Event::Key(Key::Back),
        KeyCode::Up | KeyCode::Char('k') => Event::Scroll(Scroll::Lines(-1)),
        KeyCode::Down | KeyCode::Char('j') => Event::Scroll(Scroll::Lines(1)),
        KeyCode::PageUp => Event::Scroll(Scroll::Screens(-1)),
        KeyCode::PageDown | KeyCode::Char(' ') => Event::Scroll(Scroll::Screens(1)),
        KeyCode::Home => Event::Scroll(Scroll::Lines(isize::MIN)),
        KeyCode::End => Event::Scroll(Scroll::Lines(isize::MAX)),
        KeyCode::Char(letter) => Event::Key(typed(&letter.to_string())?),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_its_letter_or_its_name_in_any_case_or_layout() {
        for line in ["h", "H\r", " hint ", "ㅗ", "\u{1169}"] {
            assert_eq!(typed(line), Some(Key::Hint), "{line}");
        }
        for line in ["", "hello", "x", "보", "\u{1107}\u{1169}"] {
            assert_eq!(typed(line), None, "{line}");
        }
    }

    /// What comes of each burst of keys, after so many milliseconds.
    fn events(bursts: &[(u64, &str)]) -> Vec<Event> {
        let (mut keyboard, start) = (Keyboard::default(), Instant::now());
        let input = |letter| match letter {
            '\n' => Input::Key(KeyCode::Enter.into()),
            _ => Input::Key(KeyCode::Char(letter).into()),
        };
        let hear = |&(time, keys): &(u64, &str)| {
            let inputs = Vec::from_iter(keys.chars().map(input));
            keyboard.events(&inputs, start + Duration::from_millis(time))
        };
        bursts.iter().flat_map(hear).collect()
    }

    #[test]
    fn the_key_that_releases_a_korean_letter_does_nothing_else() {
        let (hint, back) = (|| Event::Key(Key::Hint), || Event::Key(Key::Back));
        assert_eq!(events(&[(0, "ㅗ\n")]), [hint()]);
        assert_eq!(events(&[(0, "ㅗ"), (30, " ")]), [hint()]);
        assert_eq!(events(&[(0, "ㅗ"), (500, "\n")]), [hint(), back()]);
        assert_eq!(events(&[(0, "h\n")]), [hint(), back()]);
        assert_eq!(events(&[(0, "ㅓ")]), [Event::Scroll(Scroll::Lines(1))]);
    }

    #[test]
    fn syllables_and_pasted_text_do_nothing() {
        for text in ["보\n", "주 ", "\u{1107}\u{1169}", "quit"] {
            assert_eq!(events(&[(0, text)]), [], "{text}");
        }
    }
}
