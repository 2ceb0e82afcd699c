//! What could come next on a line. The grammar says what kind of word it is, and the campaign which there are.

use clap::{Arg, Command};
use strum::VariantNames;
use wilddie_language::line::{quote, split, tree};
use wilddie_language::roster::Stat;
use wilddie_language::{names, value};
use wilddie_rules::checks::Level;
use wilddie_rules::combat::{Band, Cover, Light, Smoke};
use wilddie_rules::force::power_key;
use wilddie_rules::house_rules::Preset;
use wilddie_rules::movement::{Angle, Speed};
use wilddie_rules::participant::Participant;
use wilddie_rules::roll::RollName;
use wilddie_rules::sheet::Kind;
use wilddie_rules::vehicles::{Seat, System};

use crate::Snapshot;
use crate::library::Library;

const MOST: usize = 100;

#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Completions {
    /// The end of the line that a choice replaces.
    pub partial: String,
    pub choices: Vec<String>,
}

impl Snapshot {
    pub fn complete(&self, line: &str) -> Completions {
        let open_quote = line.rfind('"').filter(|_| line.matches('"').count() % 2 == 1);
        let partial =
            open_quote.map_or_else(|| line.rsplit(char::is_whitespace).next().unwrap_or(line), |start| &line[start..]);
        let Ok(words) = split(&line[..line.len() - partial.len()]) else { return Completions::default() };

        let typed = partial.trim_start_matches('"').to_lowercase();
        let mut choices: Vec<String> = Vec::new();
        for choice in self.candidates(&words, partial).iter().filter(|choice| choice.to_lowercase().starts_with(&typed))
        {
            if choices.len() < MOST && !choices.contains(&quote(choice)) {
                choices.push(quote(choice));
            }
        }
        Completions { partial: partial.to_owned(), choices }
    }

    fn candidates(&self, words: &[String], partial: &str) -> Vec<String> {
        let root = tree();
        let (mut command, mut positionals, mut awaiting) = (&root, Vec::new(), None);
        for word in words {
            if awaiting.take().is_some() {
                continue;
            }
            match (command.find_subcommand(word), option(command, word)) {
                (Some(inner), _) => command = inner,
                (_, Some(option)) => awaiting = option.get_action().takes_values().then_some(option),
                _ => positionals.push(word),
            }
        }

        let positional = command.get_positionals().nth(positionals.len());
        let repeating = command
            .get_positionals()
            .last()
            .filter(|arg| arg.get_num_args().is_some_and(|count| count.max_values() > 1));
        let scene = &self.state.scene;
        let subject = positionals.first().and_then(|who| names::several(scene, who).ok()?.first().copied());
        let kind = match command.get_name() {
            "add" => positionals.first().and_then(|kind| value::word(kind).ok()),
            _ => subject.map(|who| scene[who].sheet.kind()),
        };
        match awaiting.or(positional).or(repeating) {
            _ if awaiting.is_none() && partial.starts_with('-') => {
                command.get_arguments().filter_map(Arg::get_long).map(|long| format!("--{long}")).collect()
            }
            Some(arg) if command.get_name() == "rules" || arg.get_id() == "rule_key" => {
                let verbs = command.get_subcommands().map(|inner| inner.get_name().to_owned());
                verbs.chain(self.rule_keys(partial)).collect()
            }
            Some(arg) => self.values(arg, subject.map(|who| &scene[who]), kind),
            None => command.get_subcommands().map(|inner| inner.get_name().to_owned()).collect(),
        }
    }

    fn values(&self, arg: &Arg, subject: Option<&Participant>, kind: Option<Kind>) -> Vec<String> {
        let (scene, rules) = (&self.state.scene, &self.state.rules);
        let words = |words: &[&str]| words.iter().map(|word| (*word).to_owned()).collect();
        let sheet = subject.map(|subject| &subject.sheet);
        let skills = || {
            sheet.into_iter().flat_map(|sheet| sheet.ratings().skills.keys()).chain(rules.skills.names()).map(hyphened)
        };
        let weapons = || sheet.into_iter().flat_map(|sheet| &sheet.weapons).map(|weapon| hyphened(&weapon.name));
        let everyone = || {
            let crowds = scene.on_stage().flat_map(|one| one.casting.group.iter().chain([&one.casting.side]));
            scene.on_stage().map(|one| &one.name).chain(crowds).map(|name| name.to_string())
        };
        match arg.get_value_names().and_then(|names| names.first()).map_or("", |name| name.as_str()) {
            "WHO" | "SECTION" | "HELPER" | "PATIENT" | "TARGET" | "WHO TARGET" | "TARGET=METERS" => {
                everyone().collect()
            }
            "SIDE" => scene.sides().iter().map(|side| side.to_string()).collect(),
            "SCENE" => scene.scenes().iter().map(|scene| scene.to_string()).collect(),
            "SKILL" => skills().collect(),
            "STAT=VALUE" => {
                let stats = Stat::all().filter(|stat| kind.is_none_or(|kind| stat.kinds.contains(&kind)));
                let mut names: Vec<String> = stats.map(|stat| stat.name.to_owned()).collect();
                names.sort();
                names.extend(skills().filter(|_| kind.is_none_or(Kind::is_being)));
                names.into_iter().map(|name| name + "=").collect()
            }
            "WEAPON" => weapons().chain(["brawl".to_owned()]).collect(),
            "BELONGING" => weapons().chain(sheet.into_iter().flat_map(|sheet| &sheet.gear).map(hyphened)).collect(),
            "ITEM" => rules
                .gear
                .weapons
                .iter()
                .map(|one| &one.name)
                .chain(rules.gear.armor.iter().map(|one| &one.name))
                .map(hyphened)
                .collect(),
            "TEMPLATE" => Library::of(&*self.host).names(&self.state.rules),
            "POWER" => scene.powers(rules).map(|(name, _)| power_key(name)).collect(),
            "PROXIMITY" => rules.force.proximity.keys().map(hyphened).collect(),
            "RELATIONSHIP" => rules.force.relationship.keys().map(hyphened).collect(),
            "MEDICINE" => scene.world.medicines.keys().map(hyphened).collect(),
            "SCALE" => rules.scales.keys().map(hyphened).collect(),
            "PRESET|FILE" => words(Preset::VARIANTS),
            "NAME=TOTAL" => RollName::VARIANTS.iter().map(|name| format!("{name}=")).collect(),
            "ROLL" => words(RollName::VARIANTS),
            "SPEED" => words(Speed::VARIANTS),
            "SEAT" => words(Seat::VARIANTS),
            "ANGLE" => words(Angle::VARIANTS),
            "SYSTEM" => words(System::VARIANTS),
            "MANEUVER" => rules.movement.maneuvers.keys().map(hyphened).collect(),
            "KIND" => words(Kind::VARIANTS),
            "RANGE" => words(Band::VARIANTS),
            "DIFFICULTY" => words(Level::VARIANTS),
            "COVER" => words(Cover::VARIANTS),
            "SMOKE" => words(Smoke::VARIANTS),
            "LIGHT" => words(Light::VARIANTS),
            _ => arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect(),
        }
    }
}

fn option<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    let is_long = |arg: &Arg| arg.get_long().is_some_and(|long| word.strip_prefix("--") == Some(long));
    let is_short = |arg: &Arg| arg.get_short().is_some_and(|short| word == format!("-{short}"));
    command.get_arguments().find(|arg| is_long(arg) || is_short(arg))
}

/// As one word, which needs no quotes.
fn hyphened(name: &impl AsRef<str>) -> String {
    name.as_ref().replace(": ", ":").replace(' ', "-")
}
