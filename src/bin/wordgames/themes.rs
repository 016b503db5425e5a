//! `wordgames themes`: lists the built-in themes by language and group.

use std::io::Write;

use wordgames::Theme;
use wordgames::for_the_command::printable;

use crate::console::{BOLD, styled};
use crate::failure::{Failure, Outcome};

pub fn run(text: &str) -> Outcome {
    let found: Vec<&Theme> = wordgames::themes().iter().filter(|it| it.matches(text)).collect();
    let Some(width) = found.iter().map(|theme| theme.name().len()).max() else {
        let text = printable(text);
        return Err(Failure::Other(format!(
            "no theme matches \"{text}\"; leave it out to see all"
        )));
    };
    let line = |theme: &&Theme| {
        let (name, language, count) = (theme.name(), theme.language(), theme.words().count());
        format!("{name:<width$}  {language}  {count} words  {}\n", theme.title())
    };
    let groups = found.chunk_by(|one, next| heading(one) == heading(next)).map(|group| {
        format!(
            "{}\n{}",
            styled(BOLD, heading(group[0])),
            String::from_iter(group.iter().map(line))
        )
    });
    let listing = groups.collect::<Vec<_>>().join("\n");
    anstream::stdout().write_all(listing.as_bytes()).map_err(Failure::writing)
}

/// The other languages have too few themes to need groups.
fn heading(theme: &Theme) -> String {
    match theme.language() {
        _ if theme.group() == "pictures" => "PICTURES, IN ANY --language OF THE SHEETS:".into(),
        "en" => format!("{}:", theme.group().to_uppercase()),
        language => format!("IN {}:", language.to_uppercase()),
    }
}
