//! `--help` in the user's language.

use crate::lang::Lang;
use crate::lang::usage::USAGE_IN_CHINESE;
use clap::builder::StyledStr;
use clap::{Arg, Command};

/// `command`, with all of its help in `lang`.
pub fn in_language(command: Command, lang: Lang) -> Command {
    let mut command = command.after_help(lang.after_help());
    // This adds clap's own arguments, and hands the global ones down.
    command.build();
    translated(command, lang)
}

fn translated(command: Command, lang: Lang) -> Command {
    let about = sentence(command.get_about(), lang);
    command
        .about(about)
        .help_template(format!(
            "{{about}}\n\n{}{{usage}}\n\n{{all-args}}{{after-help}}",
            lang.usage_heading()
        ))
        .subcommand_help_heading(lang.commands_heading())
        .mut_args(|argument| translated_argument(argument, lang))
        .mut_subcommands(|subcommand| translated(subcommand, lang))
}

fn translated_argument(argument: Arg, lang: Lang) -> Arg {
    let mut help = sentence(argument.get_help(), lang);
    if let Some(value) =
        argument.get_default_values().first().filter(|_| argument.get_action().takes_values())
    {
        help = lang.with_default(&help, &value.to_string_lossy());
    }
    let heading =
        if argument.is_positional() { lang.arguments_heading() } else { lang.options_heading() };
    let takes_values = argument.get_action().takes_values();
    argument
        .help(help)
        .long_help(None)
        .help_heading(heading)
        .hide_default_value(takes_values)
        .hide_possible_values(takes_values)
}

fn sentence(english: Option<&StyledStr>, lang: Lang) -> String {
    let english = english.map(StyledStr::to_string).unwrap_or_default();
    let found = USAGE_IN_CHINESE.iter().find(|(known, _)| *known == english);
    found.map_or(english.as_str(), |&both| lang.pick(both)).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::Arguments;
    use clap::CommandFactory;
    use std::collections::BTreeSet;

    fn sentences(command: &Command) -> Vec<String> {
        let own = command
            .get_about()
            .into_iter()
            .chain(command.get_arguments().filter_map(Arg::get_help));
        own.map(StyledStr::to_string).chain(command.get_subcommands().flat_map(sentences)).collect()
    }

    #[test]
    fn the_chinese_help_has_every_sentence_of_the_english_and_no_other() {
        let mut command = Arguments::command();
        command.build();
        let english = BTreeSet::from_iter(sentences(&command));
        let translated =
            BTreeSet::from_iter(USAGE_IN_CHINESE.iter().map(|(english, _)| english.to_string()));
        assert_eq!(&english ^ &translated, BTreeSet::new());
    }
}
