//! The values of one run, laid out in rows and columns whatever the code kept them in.
//!
//! A function's calls, a table, a map, and a row that is written over in every round all become
//! sheets. Where there is a third index, or one that is no number, each of its values has a sheet.

use std::collections::BTreeMap;

use kit::Cell;
use probe::recording::{Access, Recording, Snapshot};
use terminal::tr;

use super::printed::{leaves, parts_of, Key};
use super::rolled::Rolled;
use super::{labels, states};

pub struct Sheet {
    /// Such as `ways[…][…][0]`. It is the same in every run.
    pub title: String,
    /// Whether its rows are the rounds of a loop.
    pub is_by_round: bool,
    pub entries: BTreeMap<Cell, Entry>,
}

#[derive(Clone, Default)]
pub struct Entry {
    /// As the learner would write it: `ways[1][2]`.
    pub name: String,
    pub value: String,
    /// When it got this value. One that was never written has the time of its first use, if any.
    pub time: Option<usize>,
    /// The line that gave it the value.
    pub line: Option<usize>,
    /// The names and values of what was read or called for it.
    pub sources: Vec<(String, String)>,
}

impl Sheet {
    fn written(&self) -> usize {
        self.entries
            .values()
            .filter(|entry| entry.line.is_some())
            .count()
    }

    /// Whether `other` has all the rounds of which this has the last.
    pub fn is_last_round_of(&self, other: &Sheet) -> bool {
        other.title == by_round(&self.title)
    }
}

/// The title of the sheet that has every round of a `table`.
fn by_round(table: &str) -> String {
    tr!("{table}, a row for each round", table)
}

/// The sheets of the calls, or where there are none, of the tables.
pub fn of(recording: &Recording, rolled: &Rolled) -> Vec<Sheet> {
    let sheets = of_calls(recording);
    if sheets.is_empty() {
        of_tables(recording, rolled)
    } else {
        sheets
    }
}

fn of_calls(recording: &Recording) -> Vec<Sheet> {
    let (calls, labels) = (&recording.calls, labels(&recording.calls));
    let mut functions = BTreeMap::<&str, Vec<(Key, Entry)>>::new();
    for ((index, call), state) in calls.iter().enumerate().zip(states(calls)) {
        let Some(value) = call.value.clone() else {
            continue;
        };
        let below = (index + 1..calls.len()).take_while(|&inner| calls[inner].depth > call.depth);
        let asked = below.filter(|&inner| calls[inner].depth == call.depth + 1);
        let sources =
            asked.filter_map(|inner| Some((labels[inner].clone(), calls[inner].value.clone()?)));
        let entry = Entry {
            name: labels[index].clone(),
            value,
            time: call.time,
            line: Some(call.line),
            sources: sources.collect(),
        };
        let key = state.into_iter().flat_map(parts_of).collect();
        functions
            .entry(&call.function)
            .or_default()
            .push((key, entry));
    }
    let sheets = |(name, mut entries): (&str, Vec<(Key, Entry)>)| {
        // The first answer is the one that was worked out.
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.time));
        split(entries, false, &|key| format!("{name}({})", key.join(", ")))
    };
    functions.into_iter().flat_map(sheets).collect()
}

fn of_tables(recording: &Recording, rolled: &Rolled) -> Vec<Sheet> {
    let written = recording
        .accesses
        .iter()
        .filter(|access| access.is_write && access.value.is_some());
    let mut tables: Vec<&str> = Vec::new();
    for table in recording
        .snapshots
        .iter()
        .map(|shot| &shot.table)
        .chain(written.map(|write| &write.table))
    {
        if !tables.contains(&table.as_str()) {
            tables.push(table);
        }
    }
    let sheets = tables
        .iter()
        .flat_map(|table| of_table(recording, table, &tables, rolled.has(table)));
    let mut sheets: Vec<Sheet> = sheets.collect();
    // A list that nothing writes into is the input in another form.
    if sheets.iter().any(|sheet| sheet.written() > 0) {
        sheets.retain(|sheet| sheet.is_by_round || sheet.written() > 0);
    }
    sheets.sort_by_key(|sheet| (!sheet.is_by_round, std::cmp::Reverse(sheet.written())));
    sheets
}

fn of_table(recording: &Recording, table: &str, tables: &[&str], is_rolled: bool) -> Vec<Sheet> {
    let shots: Vec<&Snapshot> = recording
        .snapshots
        .iter()
        .filter(|shot| shot.table == table)
        .collect();
    let accesses: Vec<&Access> = recording
        .accesses
        .iter()
        .filter(|access| tables.contains(&&*access.table))
        .collect();
    let title = |key: &[String]| entry_name(table, key);
    // The last loop that changed it, by the snapshots before each round and after the last.
    let mut loops = shots.chunk_by(|one, next| one.line == next.line);
    let rounds = loops.rfind(|shots| shots.windows(2).any(|pair| pair[0].text != pair[1].text));
    let mut sheets = split(
        entries_in(table, shots.last().copied(), &accesses, 0..usize::MAX),
        false,
        &title,
    );
    if let Some(rounds) = rounds.filter(|_| is_rolled) {
        let mut entries = Vec::new();
        for (round, shot) in rounds.iter().enumerate() {
            let since = round.checked_sub(1).map_or(0, |before| rounds[before].time);
            for (key, mut entry) in entries_in(table, Some(shot), &accesses, since..shot.time) {
                entry.name += &format!(" {}", tr!("after round {round}", round));
                entry.time = entry
                    .time
                    .filter(|_| entry.line.is_some())
                    .or(Some(shot.time));
                entries.push(([vec![round.to_string()], key].concat(), entry));
            }
        }
        if entries
            .iter()
            .all(|(key, _)| key.len() == 2 && key[1].parse::<usize>().is_ok())
        {
            sheets.extend(split(entries, true, &|key| by_round(&title(&key[1..]))));
        }
    }
    sheets
}

/// What a snapshot holds, with what the accesses `during` some time tell of each entry.
fn entries_in(
    table: &str,
    shot: Option<&Snapshot>,
    accesses: &[&Access],
    during: std::ops::Range<usize>,
) -> Vec<(Key, Entry)> {
    let mut entries = BTreeMap::new();
    for (key, value) in shot.map_or(Vec::new(), |shot| leaves(&shot.text)) {
        let entry = Entry {
            name: entry_name(table, &key),
            value,
            ..Entry::default()
        };
        entries.insert(key, entry);
    }
    let mut reads = Vec::new();
    for access in accesses
        .iter()
        .filter(|access| during.contains(&access.time))
    {
        let (name, Some(value)) = (entry_name(&access.table, &access.key), access.value.clone())
        else {
            continue;
        };
        let is_own =
            access.table == table && !value.starts_with(['[', '{']) && !value.contains(" {");
        if !access.is_write {
            if let Some(entry) = entries.get_mut(&access.key).filter(|_| is_own) {
                entry.time.get_or_insert(access.time);
            }
            reads.extend(Some((name, value)).filter(|read| !reads.contains(read)));
            continue;
        }
        let sources = std::mem::take(&mut reads);
        if is_own {
            let entry = entries.entry(access.key.clone()).or_default();
            // A later snapshot knows of writes that we cannot see.
            if shot.is_none_or(|shot| shot.time < access.time)
                || entry.name.is_empty()
                || entry.value == value
            {
                *entry = Entry {
                    name,
                    value,
                    time: Some(access.time),
                    line: Some(access.line),
                    sources,
                };
            }
        }
    }
    entries.into_iter().collect()
}

pub fn entry_name(table: &str, key: &[String]) -> String {
    let is_field =
        |part: &String| part.starts_with(char::is_lowercase) && part != "true" && part != "false";
    let part = |part: &String| {
        if is_field(part) {
            format!(".{part}")
        } else {
            format!("[{part}]")
        }
    };
    table.to_owned() + &key.iter().map(part).collect::<String>()
}

/// Sheets whose rows and columns are the two parts of the keys that vary most.
fn split(
    entries: Vec<(Key, Entry)>,
    is_by_round: bool,
    title: &dyn Fn(&[String]) -> String,
) -> Vec<Sheet> {
    let width = entries.iter().map(|(key, _)| key.len()).max().unwrap_or(0);
    let number = |key: &Key, axis: usize| key.get(axis)?.parse::<usize>().ok();
    let is_numeric = |axis: &usize| {
        entries.iter().all(|(key, _)| {
            key.get(*axis)
                .is_some_and(|part| part.parse::<i128>().is_ok())
        })
    };
    let mut axes: Vec<usize> = (0..width).filter(is_numeric).collect();
    while axes.len() > 2 {
        let variety = |axis: usize| {
            std::collections::BTreeSet::from_iter(entries.iter().map(|(key, _)| &key[axis])).len()
        };
        axes.remove(
            (0..axes.len())
                .rev()
                .min_by_key(|&index| variety(axes[index]))
                .expect("there are axes"),
        );
    }
    let mut sheets = BTreeMap::<String, BTreeMap<Cell, Entry>>::new();
    for (mut key, entry) in entries {
        let cell = match axes[..] {
            [col] => number(&key, col).map(|col| (0, col)),
            [row, col] => number(&key, row).zip(number(&key, col)),
            _ => None,
        };
        axes.iter().for_each(|&axis| key[axis] = "…".to_owned());
        if let Some(cell) = cell.filter(|&(row, col)| row.max(col) <= u32::MAX as usize) {
            sheets.entry(title(&key)).or_default().insert(cell, entry);
        }
    }
    sheets
        .into_iter()
        .map(|(title, entries)| Sheet {
            title,
            is_by_round,
            entries,
        })
        .collect()
}
