//! The parser's messages, which stay in English here.

/// `kit::tr!` and `kit::msg!`.
#[macro_export]
macro_rules! kit_message {
    ($text:literal $(,)?) => {
        $text
    };
    ($text:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        $($(let $name = $value;)?)+
        format!($text)
    }};
}
