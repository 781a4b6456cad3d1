//! Korean's keyboard, and the particle after a value.
//!
//! A translator writes `{n}을(를)`, and the reader sees `3을` or `2를`.

/// The two-set layout: a key's letter, its letter with Shift, and their forms that join into syllables.
pub const KEYS: [(char, &str); 14] = [
    ('c', "ㅊ\u{110E}\u{11BE}"),
    ('d', "ㅇ\u{110B}\u{11BC}"),
    ('e', "ㄷㄸ\u{1103}\u{11AE}\u{1104}"),
    ('h', "ㅗ\u{1169}"),
    ('j', "ㅓ\u{1165}"),
    ('k', "ㅏ\u{1161}"),
    ('l', "ㅣ\u{1175}"),
    ('n', "ㅜ\u{116E}"),
    ('p', "ㅔㅖ\u{1166}\u{1168}"),
    ('q', "ㅂㅃ\u{1107}\u{11B8}\u{1108}"),
    ('r', "ㄱㄲ\u{1100}\u{11A8}\u{1101}\u{11A9}"),
    ('s', "ㄴ\u{1102}\u{11AB}"),
    ('w', "ㅈㅉ\u{110C}\u{11BD}\u{110D}"),
    ('y', "ㅛ\u{116D}"),
];

/// How a translator writes each pair, its form after a consonant, and its form after a vowel.
const PARTICLES: [(&str, &str, &str); 7] = [
    ("을(를)", "을", "를"),
    ("이(가)", "이", "가"),
    ("은(는)", "은", "는"),
    ("과(와)", "과", "와"),
    ("(으)로", "으로", "로"),
    ("(이)라", "이라", "라"),
    ("(이)면", "이면", "면"),
];

/// What may stand between a word and its particle, and is not said.
const SILENT: [char; 7] = ['`', '*', '"', '\'', '”', ')', ']'];
/// The last consonant of a syllable, as Unicode counts them: none, and ㄹ.
const VOWEL: u32 = 0;
const RIEUL: u32 = 8;

/// Appends `words`. If they begin with a pair of particles, the end of `text` chooses one.
pub fn append(text: &mut String, words: &str) {
    let rest = words.trim_start_matches(SILENT);
    *text += &words[..words.len() - rest.len()];
    let ending = last_consonant(text.trim_end_matches(SILENT));
    let pair = PARTICLES.iter().find(|pair| rest.starts_with(pair.0));
    match pair.zip(ending) {
        Some((&(both, long, short), ending)) => {
            let is_short = ending == VOWEL || (ending == RIEUL && short == "로");
            text.extend([if is_short { short } else { long }, &rest[both.len()..]]);
        }
        None => *text += rest,
    }
}

/// There is none for Latin letters, since spelling does not tell how they are said.
fn last_consonant(text: &str) -> Option<u32> {
    const DIGITS: [char; 10] = ['영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'];
    let said = match text.chars().next_back()? {
        syllable @ '가'..='힣' => syllable,
        // 십, 백, 천, 만 and 억 end in a consonant, as 영 does.
        digit @ '0'..='9' => DIGITS[digit as usize - '0' as usize],
        '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' => '곱',
        _ => return None,
    };
    Some((u32::from(said) - u32::from('가')) % 28)
}

#[test]
fn the_sound_of_the_value_chooses_the_particle() {
    for (value, words, expected) in [
        ("3", "을(를) 더합니다", "3을 더합니다"),
        ("12", "을(를)", "12를"),
        ("20", "(으)로", "20으로"),
        ("7", "(으)로", "7로"),
        ("7", "과(와)", "7과"),
        ("10⁵⁹", "이(가)", "10⁵⁹이"),
        ("`ways(0, 4)", "`은(는)", "`ways(0, 4)`는"),
        ("보드", "이(가)", "보드가"),
        ("칸", "(이)면", "칸이면"),
        ("memo", "을(를)", "memo을(를)"),
        ("2", "번 이(가)", "2번 이(가)"),
    ] {
        let mut text = value.to_owned();
        append(&mut text, words);
        assert_eq!(text, expected);
    }
}
