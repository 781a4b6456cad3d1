use super::*;
use crate::case::Weight;
use crate::fault::Crash;
use crate::fault::Verdict::{self, NeverFinishes, Panics, TooSlow, Wrong};
use crate::pitfalls::{diagnose, Mark, Pitfall, PitfallProgram, Record};

/// What a program does on one staircase.
type Behaviour = fn(&str) -> Option<Fault>;

const GAPS: Behaviour = |it| it.contains('x').then(|| wrong("99"));
const GAPS_AND_TWELVE: Behaviour = |it| GAPS(it).or((it.len() == 12).then(|| wrong("99")));
const SEARCH: Behaviour = |it| (it.len() > 52).then_some(Fault::OutOfTime);
const LOOPS: Behaviour = |it| it.contains('x').then_some(Fault::OutOfTime);

struct Comparison {
    trial: Trial,
    pitfalls: Vec<Pitfall>,
    record: Record,
}

impl Comparison {
    /// Each of the `known` programs has a name, a stage, a verdict and a behaviour.
    fn new(sizes: &[usize], known: &[(&str, &str, Verdict, Behaviour)]) -> Self {
        let samples: Vec<String> = sizes.iter().copied().map(sound).collect();
        let trial = Trial::new(&*KATA, &Vec::from_iter(samples.iter().map(String::as_str)));
        let inputs = [trial.plan.small(), trial.plan.large(MEMO.level)].concat();
        let cases = Vec::from_iter(inputs.iter().filter_map(|it| it.admit(&*KATA, MEMO)));
        let mut record = Record {
            inputs: cases.iter().map(Record::key).collect(),
            ..Record::default()
        };
        let mut pitfalls = Vec::new();
        for &(name, stage, verdict, behaviour) in known {
            let marks = cases.iter().map(|it| Mark::of(it, &run_on(it, behaviour)));
            record.marks.insert(name.to_owned(), marks.collect());
            pitfalls.push(Pitfall {
                english: String::new(),
                id: name.to_owned(),
                title: String::new(),
                explanation: String::new(),
                programs: vec![PitfallProgram {
                    name: name.to_owned(),
                    stage: stage.to_owned(),
                    caught_by: Vec::new(),
                    verdict,
                    code: String::new(),
                    is_known_by_its_inputs: name == "by-inputs",
                }],
            });
        }
        Self {
            trial,
            pitfalls,
            record,
        }
    }

    /// The names that a program gets. The trial is left with the runs that the naming took.
    fn names_for(&self, program: Program, run: impl Fn(&Case) -> Run) -> Vec<String> {
        self.names_by(MEMO, program, run)
    }

    fn names_by(&self, rules: Rules, program: Program, run: impl Fn(&Case) -> Run) -> Vec<String> {
        let mut session = self.trial.session(program, run);
        let failure = session.grade(rules).unwrap().failure.unwrap();
        self.trial.sent.take();
        let named = diagnose(&mut session, rules, &failure, &self.pitfalls, &self.record);
        named
            .unwrap()
            .pitfalls
            .into_iter()
            .map(|it| it.id)
            .collect()
    }

    fn names(&self, behaviour: Behaviour) -> Vec<String> {
        self.names_for(exercise(), |case| run_on(case, behaviour))
    }

    fn runs_that_fail(&self, behaviour: Behaviour) -> usize {
        let sent = self.trial.sent.take();
        let fails = |case: &&Case| run_on(case, behaviour).fault.is_some();
        sent.iter().filter(fails).count()
    }
}

#[test]
fn a_name_takes_the_same_behaviour_on_every_input_of_the_size_that_failed() {
    let comparison = Comparison::new(
        &[],
        &[
            ("gaps", "memo", Wrong, GAPS),
            ("twelve", "memo", Wrong, GAPS_AND_TWELVE),
            ("twin", "table", Wrong, GAPS_AND_TWELVE),
        ],
    );
    assert_eq!(comparison.names(GAPS), ["gaps"]);
    assert_eq!(comparison.names(|it| GAPS(it).or(SEARCH(it))), ["gaps"]);
    assert_eq!(comparison.names(GAPS_AND_TWELVE), ["twelve", "twin"]);
    assert!(comparison
        .names(|it| (it == "x").then(|| wrong("99")))
        .is_empty());
    assert!(comparison
        .names(|it| GAPS(it).map(|_| wrong("98")))
        .is_empty());
    assert_eq!(comparison.trial.runs(), 0);
}

#[test]
fn a_pitfall_of_another_function_verdict_or_level_gives_way() {
    let names =
        |known: &[(&str, &str, Verdict, Behaviour)]| Comparison::new(&[], known).names(GAPS);
    let search = ("search", "naive", Wrong, GAPS);
    assert!(names(&[("step", "landings", Wrong, GAPS)]).is_empty());
    assert!(names(&[("panic", "memo", Panics, GAPS)]).is_empty());
    assert_eq!(names(&[search]), ["search"]);

    let both = Comparison::new(&[], &[search, ("cache", "memo", Wrong, GAPS)]);
    assert_eq!(both.names(GAPS), ["search", "cache"]);
    let naive = Rules {
        level: Level::Search,
        ..MEMO
    };
    assert_eq!(
        both.names_by(naive, exercise(), |case| run_on(case, GAPS)),
        ["search"]
    );
}

#[test]
fn an_unknown_mark_allows_anything_but_a_missing_input_nothing() {
    let mut comparison = Comparison::new(&[], &[("gaps", "memo", Wrong, GAPS)]);
    let twelve = comparison.record.position(&case_of(&[&sound(12)])).unwrap();
    comparison.record.marks.get_mut("gaps").unwrap()[twelve] = Mark::UNKNOWN;
    assert_eq!(comparison.names(GAPS_AND_TWELVE), ["gaps"]);
    let sent = comparison.trial.sent.take();
    assert!(sent.iter().all(|case| pictures(case) != [sound(12)]));
    comparison.record.inputs[twelve] = 0;
    assert!(comparison.names(GAPS).is_empty());
}

#[test]
fn a_slow_language_keeps_its_name_though_it_also_stalls_on_a_heavy_input() {
    let trapped: Behaviour = |it| (it.len() == 75).then_some(Fault::OutOfTime);
    let comparison = Comparison::new(&[78], &[("trap", "memo", TooSlow, trapped)]);
    let name = |program| comparison.names_for(program, |it| run_on(it, SEARCH)).pop();
    assert_eq!(name(command()).as_deref(), Some("trap"));
    assert_eq!(name(exercise()), None);
}

/// Wrong in a way that differs from input to input.
fn wrong_if(is_wrong: bool, picture: &str, base: usize) -> Option<Fault> {
    is_wrong.then(|| wrong(&(base + picture.len()).to_string()))
}

const FIRST_GAP: Behaviour = |it| wrong_if(it.starts_with('x'), it, 100);
const SOUND: Behaviour = |it| wrong_if(!it.contains('x'), it, 200);

#[test]
fn two_pitfalls_at_once_are_both_named() {
    let known = [
        ("first", "memo", Wrong, FIRST_GAP),
        ("sound", "memo", Wrong, SOUND),
    ];
    let mut comparison = Comparison::new(&[], &known);
    fn both(picture: &str) -> Option<Fault> {
        FIRST_GAP(picture).or(SOUND(picture))
    }
    assert_eq!(comparison.names(both), ["first", "sound"]);
    assert_eq!(comparison.names(SOUND), ["sound"]);
    assert!(comparison
        .names(|it| both(it).map(|_| wrong("99")))
        .is_empty());
    comparison.record.is_first_version = true;
    assert!(comparison.names(both).is_empty());
}

#[test]
fn a_rare_second_mistake_does_not_hide_a_pitfall_whose_answers_vary() {
    fn rare(picture: &str) -> Option<Fault> {
        (picture == "=").then(|| wrong("98"))
    }
    let known = [
        ("first", "memo", Wrong, FIRST_GAP),
        ("gaps", "memo", Wrong, GAPS),
    ];
    let comparison = Comparison::new(&[], &known);
    assert_eq!(comparison.names(|it| rare(it).or(FIRST_GAP(it))), ["first"]);
    assert!(comparison.names(|it| rare(it).or(GAPS(it))).is_empty());
    assert!(comparison
        .names(|it| FIRST_GAP(it).or(Some(wrong("98"))))
        .is_empty());
    assert!(comparison
        .names(|it| FIRST_GAP(it).filter(|_| it.len() < 3))
        .is_empty());
}

#[test]
fn only_a_pitfall_that_says_so_is_known_by_its_inputs() {
    let names = |name, behaviour| {
        Comparison::new(&[], &[(name, "naive", NeverFinishes, LOOPS)]).names(behaviour)
    };
    assert_eq!(names("by-inputs", FIRST_GAP), ["by-inputs"]);
    assert!(names("loops", FIRST_GAP).is_empty());
    assert!(names("by-inputs", GAPS_AND_TWELVE).is_empty());
    assert!(names("by-inputs", |it| (it == "x").then(|| wrong("99"))).is_empty());
}

#[test]
fn a_segmentation_fault_may_be_an_endless_recursion() {
    let comparison = Comparison::new(&[], &[("loops", "memo", NeverFinishes, LOOPS)]);
    let dies: Behaviour = |it| LOOPS(it).map(|_| Fault::Crash(Crash::BadAddress));
    assert_eq!(comparison.names(dies), ["loops"]);
    assert!(comparison
        .names(|it| LOOPS(it).map(|_| Fault::Crash(Crash::Code(1))))
        .is_empty());
}

#[test]
fn what_was_recorded_as_slow_may_finish_if_it_takes_its_time() {
    let comparison = Comparison::new(&[40, 60], &[("search", "memo", TooSlow, SEARCH)]);
    let name = |odd_one: usize, fault: Option<Fault>, millis| {
        let run = |case: &Case| match pictures(case) == [sound(odd_one)] {
            true => Run {
                cpu: Duration::from_millis(millis),
                ..ending_in(fault.clone())
            },
            false => run_on(case, SEARCH),
        };
        comparison.names_for(exercise(), run).pop()
    };
    assert!(name(60, None, 125).is_some());
    assert_eq!(name(60, None, 124), None);
    assert_eq!(name(60, Some(wrong("9")), 125), None);
    assert_eq!(name(40, Some(Fault::OutOfTime), 250), None);
}

#[test]
fn few_runs_go_on_confirming_that_it_stalls_and_they_come_last() {
    let comparison = Comparison::new(&[], &[("loops", "memo", NeverFinishes, LOOPS)]);
    assert_eq!(comparison.names(LOOPS), ["loops"]);
    assert!(comparison
        .trial
        .sent
        .borrow()
        .iter()
        .all(|it| it.weight == Weight::Small));
    assert_eq!(comparison.runs_that_fail(LOOPS), 2);

    assert!(comparison
        .names(|it| LOOPS(it).or(GAPS_AND_TWELVE(it)))
        .is_empty());
    assert_eq!(comparison.runs_that_fail(LOOPS), 0);
}

#[test]
fn matches_are_let_go_if_it_takes_too_many_stalls_to_tell_them_apart() {
    const SIZES: [usize; 6] = [60, 61, 62, 63, 64, 65];
    // Each other pitfall differs from the search on one input of its own.
    fn but_for<const INDEX: usize>(picture: &str) -> Option<Fault> {
        SEARCH(picture).filter(|_| picture.len() != SIZES[INDEX])
    }
    let behaviours = [
        SEARCH,
        but_for::<0>,
        but_for::<1>,
        but_for::<2>,
        but_for::<3>,
        but_for::<4>,
        but_for::<5>,
    ];
    let names = ["search", "a", "b", "c", "d", "e", "f"];
    let known = names.into_iter().zip(behaviours);
    let known = Vec::from_iter(known.map(|(name, it)| (name, "memo", TooSlow, it)));
    assert_eq!(
        Comparison::new(&SIZES, &known[..6]).names(SEARCH),
        ["search"]
    );
    assert!(Comparison::new(&SIZES, &known).names(SEARCH).is_empty());
}

#[test]
fn a_stall_that_tells_two_matches_apart_is_never_skipped() {
    let deep: Behaviour = |it| {
        let overflow = (it.len() == 65).then_some(Fault::StackOverflow);
        overflow.or(SEARCH(it))
    };
    let known = [
        ("search", "memo", TooSlow, SEARCH),
        ("deep", "memo", TooSlow, deep),
    ];
    let comparison = Comparison::new(&[60, 61, 62, 63, 64, 65], &known);
    assert_eq!(comparison.names(SEARCH), ["search"]);
}
