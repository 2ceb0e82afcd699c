//! The verbs, flags and stats of the grammar, for pages that put them in a form. Naming one that is not there does not
//! compile.

use clap::{Args, Command, Subcommand};

/// The flag of a field of the grammar: `flag!(AttackArgs.range)`, or for a verb's own,
/// `flag!(RoundVerb::Wait.patients)`.
#[macro_export]
macro_rules! flag {
    ($args:ident.$field:ident) => {{
        let _ = |args: &$args| _ = &args.$field;
        static FLAG: ::std::sync::LazyLock<String> =
            ::std::sync::LazyLock::new(|| $crate::flags::of_args::<$args>(stringify!($field)));
        FLAG.as_str()
    }};
    ($verbs:ident::$verb:ident.$field:ident) => {{
        let _ = |verb: &$verbs| matches!(verb, $verbs::$verb { $field: _, .. });
        static FLAG: ::std::sync::LazyLock<String> =
            ::std::sync::LazyLock::new(|| $crate::flags::of_verb::<$verbs>(stringify!($verb), stringify!($field)));
        FLAG.as_str()
    }};
}

/// The word of a verb: `verb!(RosterVerb::Give)`.
#[macro_export]
macro_rules! verb {
    ($verbs:ident::$verb:ident) => {{
        let _ = |verb: &$verbs| matches!(verb, $verbs::$verb { .. });
        static VERB: ::std::sync::LazyLock<String> =
            ::std::sync::LazyLock::new(|| $crate::flags::verb::<$verbs>(stringify!($verb)).get_name().to_owned());
        VERB.as_str()
    }};
}

/// The start of a word such as `body=3D`: `stat!("body")`, or for a term of some list, `stat!("damage" in
/// WEAPON_TERMS)`.
#[macro_export]
macro_rules! stat {
    ($name:literal) => {{
        const { assert!($crate::roster::Stat::exists($name), "there is no such stat") };
        concat!($name, "=")
    }};
    ($name:literal in $terms:expr) => {{
        const { assert!($crate::flags::is_among($name, &$terms), "there is no such term") };
        concat!($name, "=")
    }};
}

pub const fn is_among(name: &str, names: &[&str]) -> bool {
    match names {
        [first, rest @ ..] => first.eq_ignore_ascii_case(name) || is_among(name, rest),
        [] => false,
    }
}

pub fn of_args<A: Args>(field: &str) -> String {
    long(&A::augment_args(Command::new("args")), field)
}

pub fn verb<V: Subcommand>(variant: &str) -> Command {
    let verbs = V::augment_subcommands(Command::new("verbs"));
    let is_named = |verb: &&Command| verb.get_name().replace('-', "").eq_ignore_ascii_case(variant);
    verbs.get_subcommands().find(is_named).expect("a verb is named after its variant").clone()
}

pub fn of_verb<V: Subcommand>(variant: &str, field: &str) -> String {
    let mut verb = verb::<V>(variant);
    verb.build();
    long(&verb, field)
}

fn long(command: &Command, field: &str) -> String {
    let arg = command.get_arguments().find(|arg| arg.get_id() == field);
    format!("--{}", arg.and_then(|arg| arg.get_long()).expect("`flag!` is for options, and not for plain words"))
}

#[cfg(test)]
mod tests {
    use crate::combat::AttackArgs;
    use crate::healing::HealingVerb;
    use crate::rounds::RoundVerb;

    #[test]
    fn a_flag_is_spelt_as_the_grammar_has_it() {
        assert_eq!(flag!(AttackArgs.cover_strength), "--cover-strength");
        assert_eq!(flag!(RoundVerb::Wait.patients), "--for");
        assert_eq!(flag!(HealingVerb::SelfRepair.careful), "--careful");
        assert_eq!([verb!(HealingVerb::SelfRepair), stat!("crew-skill")], ["self-repair", "crew-skill="]);
    }
}
