//! The command line: which command is meant, with what, and its help.

use crate::failure::{refused, Outcome};
use crate::screen::Screen;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Command {
    pub name: &'static str,
    /// An operand in square brackets may be left out.
    pub operands: &'static [&'static str],
    pub summary: &'static str,
    pub details: &'static str,
    pub options: &'static [&'static [Opt]],
    pub run: fn(&Arguments, &mut Screen) -> Outcome,
}

/// An option's name, what its value is called (empty for a switch), and its help.
pub type Opt = (&'static str, &'static str, &'static str);

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    options: Vec<(&'static str, OsString)>,
}

pub fn dispatch(commands: &[Command], words: Vec<OsString>, screen: &mut Screen) -> Outcome {
    let asks_help = |word: &OsString| word == "--help" || word == "-h";
    let find = |name: &OsString| {
        let unknown = || refused(format!("there is no command {name:?}.\n\n{}", overview(commands)));
        commands.iter().find(|command| name == command.name).ok_or_else(unknown)
    };
    let answer = match &words[..] {
        [] => return Err(refused(format!("name a command.\n\n{}", overview(commands)))),
        [first, ..] if first == "--version" || first == "-V" => format!("arcade {}", env!("CARGO_PKG_VERSION")),
        [first] if first == "help" || asks_help(first) => overview(commands),
        [first, name, ..] if first == "help" || asks_help(first) => find(name)?.help(),
        [name, rest @ ..] if rest.iter().any(asks_help) => find(name)?.help(),
        [name, rest @ ..] => {
            let command = find(name)?;
            let advice = format!("Usage: {}\n`arcade {} --help` says more.", command.usage(), command.name);
            let arguments = command.read(rest).map_err(|mistake| refused(format!("{mistake}\n{advice}")))?;
            return (command.run)(&arguments, screen);
        }
    };
    screen.say(&answer);
    Ok(())
}

fn overview(commands: &[Command]) -> String {
    let row = |command: &Command| format!("  {:24}{}\n", command.form(), command.summary);
    format!(
        "Watch and play the games behind the problems.\n\nUsage: arcade COMMAND [OPTIONS]\n\n{}\n\
         `arcade COMMAND --help` lists a command's options; `arcade --version` gives the version.\n\
         The exit code is 0 on success, 1 if a game or a save is cut short, and 2 for a wrong call or bad input.",
        commands.iter().map(row).collect::<String>()
    )
}

impl Command {
    fn form(&self) -> String {
        [&[self.name], self.operands].concat().join(" ")
    }

    fn usage(&self) -> String {
        format!("arcade {} [OPTIONS]", self.form())
    }

    fn help(&self) -> String {
        let row = |(name, value, help): &Opt| format!("  {:22}{help}\n", format!("{name} {value}"));
        let rows: String = self.options.concat().iter().map(row).collect();
        let last = row(&("--help", "", "show this help"));
        format!("Usage: {}\n\n{}.\n{}\n\n{rows}{}", self.usage(), self.summary, self.details, last.trim_end())
    }

    fn read(&self, words: &[OsString]) -> Result<Arguments, String> {
        let (mut arguments, mut words, known) = (Arguments::default(), words.iter(), self.options.concat());
        while let Some(word) = words.next() {
            match word.to_str() {
                Some(text) if text.starts_with('-') && text != "-" => {
                    let mut parts = text.splitn(2, '=');
                    let (typed, joined) = (parts.next().unwrap_or(text), parts.next());
                    let option = known.iter().find(|option| option.0 == typed);
                    let &(name, wanted, _) = option.ok_or(format!("there is no option {typed:?}."))?;
                    let value = match (wanted, joined) {
                        ("", None) => OsString::new(),
                        ("", Some(_)) => return Err(format!("`{name}` takes no value.")),
                        (_, Some(value)) => value.into(),
                        (_, None) => words.next().ok_or(format!("`{name}` must be followed by {wanted}."))?.clone(),
                    };
                    arguments.options.push((name, value));
                }
                _ if arguments.operands.len() < self.operands.len() => arguments.operands.push(word.clone()),
                _ => return Err(format!("{word:?} is one argument too many.")),
            }
        }
        match self.operands.get(arguments.operands.len()) {
            Some(operand) if !operand.starts_with('[') => Err(format!("{operand} is missing.")),
            _ => Ok(arguments),
        }
    }
}

impl Arguments {
    /// An option that is given twice has its last value.
    fn get(&self, name: &str) -> Option<&OsString> {
        self.options.iter().rfind(|option| option.0 == name).map(|option| &option.1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.get(name).map(Path::new)
    }

    /// An option's value, if it is given. `rule` says what `read` accepts.
    pub fn value<T>(&self, name: &str, rule: &str, read: impl Fn(&str) -> Option<T>) -> Outcome<Option<T>> {
        let wrong = |text: &OsStr| refused(format!("`{name}` must be {rule}, found {text:?}."));
        self.get(name).map(|text| text.to_str().and_then(&read).ok_or_else(|| wrong(text))).transpose()
    }

    pub fn number(&self, name: &str, least: u64, most: u64) -> Outcome<Option<u64>> {
        let rule = format!("a whole number from {least} to {most}");
        self.value(name, &rule, |text| text.parse().ok().filter(|number| (least..=most).contains(number)))
    }

    pub fn decimal(&self, name: &str, least: f64, most: f64) -> Outcome<Option<f64>> {
        let rule = format!("a number from {least} to {most}");
        self.value(name, &rule, |text| text.parse().ok().filter(|number| (least..=most).contains(number)))
    }

    pub fn not_both(&self, one: &str, other: &str) -> Outcome {
        match self.has(one) && self.has(other) {
            true => Err(refused(format!("give `{one}` or `{other}`, not both."))),
            false => Ok(()),
        }
    }
}

/// Two numbers with one of `separators` between them, as in `8x8`.
pub fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
