//! The flags of the grammar, for pages that put them in a form. Naming one that is not there does not compile.

use clap::{Args, Command, Subcommand};

/// The flag of a field of the grammar: `flag!(AttackArgs.range)`, or for a verb's own, `flag!(RoundVerb::Wait.patients)`.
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

pub fn of_args<A: Args>(field: &str) -> String {
    long(&A::augment_args(Command::new("args")), field)
}

pub fn of_verb<V: Subcommand>(variant: &str, field: &str) -> String {
    let verbs = V::augment_subcommands(Command::new("verbs"));
    let is_named = |verb: &&Command| verb.get_name().replace('-', "").eq_ignore_ascii_case(variant);
    long(verbs.get_subcommands().find(is_named).expect("a verb is named after its variant"), field)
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
    }
}
