//! clap's refusals, said again from their parts, for any language but the English that clap speaks.

use std::error::Error as _;
use std::num::ParseIntError;

use clap::error::{ContextKind, Error, ErrorKind};

use crate::tr;

/// There are none for `--version`, or for a kind of error that our flags cannot cause.
pub fn in_words(error: &Error) -> Option<String> {
    let part = |kind| Some(error.get(kind)?.to_string()).filter(|text| !text.is_empty());
    let (argument, value) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
    );
    let fault = match (error.kind(), argument, value) {
        (ErrorKind::InvalidSubcommand, ..) => {
            let name = part(ContextKind::InvalidSubcommand)?;
            tr!("there is no command called `{name}`", name)
        }
        (ErrorKind::UnknownArgument, Some(argument), _) => {
            tr!("this command takes no argument `{argument}`", argument)
        }
        (ErrorKind::MissingRequiredArgument, Some(arguments), _) => {
            tr!("these arguments are missing: {arguments}", arguments)
        }
        (ErrorKind::ArgumentConflict, Some(argument), _) => match part(ContextKind::PriorArg)? {
            other if other == argument => tr!("`{argument}` can be given only once", argument),
            other => tr!(
                "`{argument}` cannot be used with `{other}`",
                argument,
                other
            ),
        },
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(argument), None) => {
            tr!("`{argument}` needs a value", argument)
        }
        (_, Some(argument), Some(value)) => {
            tr!(
                "`{argument}` cannot take the value `{value}`",
                argument,
                value
            )
        }
        (ErrorKind::InvalidUtf8, ..) => tr!("an argument is not UTF-8 text").to_owned(),
        _ => return None,
    };
    let nearest = part(ContextKind::SuggestedSubcommand)
        .or(part(ContextKind::SuggestedArg))
        .or(part(ContextKind::SuggestedValue));
    let usage = part(ContextKind::Usage);
    let lines = [
        Some(fault),
        reason(error),
        nearest.map(|nearest| tr!("Did you mean `{nearest}`?", nearest)),
        part(ContextKind::ValidValue).map(|names| tr!("Choose from: {names}", names)),
        usage.map(|usage| format!("\n{}", usage.replace("Usage:", tr!("Usage:")))),
        Some(format!("\n{}", tr!("For more information, try `--help`."))),
    ];
    Some(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
}

/// Why a value was refused. Our own parsers have said it in the right language already.
fn reason(error: &Error) -> Option<String> {
    let source = error.source()?;
    if source.is::<ParseIntError>() {
        return Some(tr!("expected a whole number that is not negative or too large").to_owned());
    }
    let reason = source.to_string();
    Some(match reason.split_once(" is not in ") {
        Some((_, range)) => tr!("expected a number in the range {range}", range),
        None => reason,
    })
}
