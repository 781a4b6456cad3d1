//! Python's `[[0] * n] * n`. Its wrong answers depend on every detail of the program, so this one
//! mistake is known by its text.

/// Whether `source` repeats a list with `*`, and writes into the copies without replacing them.
pub(crate) fn writes_into_shared_rows(source: &str) -> bool {
    let code = |line: &str| {
        line.split('#')
            .next()
            .unwrap_or_default()
            .replace([' ', '\t'], "")
    };
    let lines: Vec<String> = source.lines().map(code).collect();
    let statements = || lines.iter().flat_map(|line| line.split(';'));
    statements().any(|statement| {
        let Some((name, value)) = statement.split_once('=') else {
            return false;
        };
        let assignments = statements().filter_map(|other| other.strip_prefix(name));
        let depths: Vec<usize> = assignments.filter_map(indices_assigned).collect();
        shared_depth(value).is_some_and(|shared| {
            !depths.contains(&shared) && depths.iter().any(|depth| *depth > shared)
        })
    })
}

/// How many indices lead to the list that `value` repeats, if it repeats one.
fn shared_depth(value: &str) -> Option<usize> {
    let mut open = Vec::new();
    for (at, symbol) in value.char_indices() {
        if symbol == '[' {
            open.push(at);
        } else if symbol == ']' {
            let holds_a_list = value[open.pop()?..].starts_with("[[");
            if holds_a_list && value[at..].starts_with("]*") {
                return Some(open.len() + 1);
            }
        }
    }
    None
}

/// 2 for `[i][j]=…` or `[i][j]+=…`, and so on.
fn indices_assigned(rest: &str) -> Option<usize> {
    let (mut open, mut indices) = (0_usize, 0);
    for (at, symbol) in rest.char_indices() {
        match symbol {
            '[' => (open, indices) = (open + 1, indices + usize::from(open == 0)),
            ']' => open = open.checked_sub(1)?,
            _ if open > 0 => {}
            _ => {
                return rest[at..]
                    .trim_start_matches('+')
                    .starts_with('=')
                    .then_some(indices)
            }
        }
    }
    None
}

#[test]
fn only_a_write_into_a_repeated_list_counts() {
    for (source, is_shared) in [
        ("dp = [[0] * n] * n\ndp[i][a[j]] += 1", true),
        ("dp = [[[0, 0]] * n for _ in a]\n\tdp[i][j][0] = 1", true),
        (
            "dp = [[[0] * 3] * n for _ in a]\ndp[i][j] = f()\ndp[i][j][0] = 1",
            false,
        ),
        ("d=[[0]*n]*n;d[0][0]=1", true),
        (
            "a = [[0] * n] * n\ni = 0; a[i] = read()\na[i][j] += 1",
            false,
        ),
        ("dp = [[0] * n for _ in a]\ndp[i][j] = 1", false),
        ("a = [[0] * n] * n\na[i] = read()\na[i][j] += 1", false),
        ("a = [[0] * n] * n\nab[i][j] = a[i][j]", false),
        ("# dp = [[0] * n] * n\ndp[i][j] = 1\n한 = ']]['", false),
    ] {
        assert_eq!(writes_into_shared_rows(source), is_shared, "{source}");
    }
}
