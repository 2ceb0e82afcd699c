//! The words of `raise`.

use std::collections::BTreeMap;

use clap::Args;
use wilddie_rules::force::{Raise, Tempo, Terms};
use wilddie_rules::sheet::Name;

use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::{optional, parse};
use crate::{Error, names, value};

const MOST_KILOGRAMS: f64 = 1e9;

#[derive(Clone, Debug, Args)]
pub struct RaiseArgs {
    pub who: String,
    pub power: String,
    /// Whom it is used on. They resist, if the power allows it
    #[arg(long, value_name = "WHO")]
    pub target: Option<String>,
    /// The target does not resist
    #[arg(long)]
    pub willing: bool,
    /// The situation's, for one skill [default: the one for the wound, or else the usual one]
    #[arg(long, value_name = "SKILL=D")]
    pub difficulty: Vec<String>,
    /// touching, in-sight, within-100-m, within-10-km, within-1000-km, same-planet, same-system or another-system
    #[arg(long)]
    pub proximity: Option<String>,
    /// close-relative, close-friend, friend, acquaintance, slight-acquaintance, met-once, known-by-repute, stranger or
    /// alien-stranger
    #[arg(long)]
    pub relationship: Option<String>,
    /// Add this to the difficulty of the first skill
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = clap::value_parser!(i32).range(-1000..=1000))]
    pub modifier: Option<i32>,
    /// Roll only the next skill, at no penalty, and do the same again next round
    #[arg(long)]
    pub slow: bool,
    /// The skill or the attribute that it helps, where the power leaves that to its user
    #[arg(long, value_name = "SKILL")]
    pub on: Vec<String>,
    /// The weight of what is moved
    #[arg(long, value_name = "N")]
    pub kg: Option<String>,
    /// Throw it at someone, with a control roll. It costs a Dark Side Point
    #[arg(long, value_name = "WHO")]
    pub hurl: Option<String>,
    /// A push ends against something solid. On a map, the walls say so themselves
    #[arg(long)]
    pub wall: bool,
    /// Decline the dice of Dark Side Points, which makes each roll a level harder
    #[arg(long)]
    pub refuse_dark: bool,
    /// Do not keep it up
    #[arg(long)]
    pub once: bool,
    /// Run the clock until it takes effect
    #[arg(long)]
    pub finish: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
}

pub fn grams(kilograms: &str) -> Result<u64, Error> {
    let weight = kilograms.trim().parse::<f64>().ok().filter(|weight| (0.0..=MOST_KILOGRAMS).contains(weight));
    let unfit = || Error::bad_value(format!("\"{kilograms}\" is not a weight; give kilograms, such as 40 or 0.5"));
    Ok((weight.ok_or_else(unfit)? * 1000.0).round() as u64)
}

impl Interpreter<'_> {
    /// What was said for the first roll of a slow raising holds for the later ones.
    pub(super) fn raise(&self, args: &RaiseArgs) -> Result<Raise, Error> {
        let who = self.being(&args.who)?;
        let power = self.power(who, &args.power)?;
        let so_far = self.entity(who).raising().filter(|raising| raising.power == power);
        let old = so_far.map(|raising| raising.terms.clone()).unwrap_or_default();
        let mut difficulties = old.difficulties;
        for term in &args.difficulty {
            let (skill, difficulty) = value::pair(term)?;
            let skill = value::skill(skill)?;
            difficulties.retain(|(given, _)| *given != skill);
            difficulties.push((skill, parse(difficulty)?));
        }
        let named = |chart: &BTreeMap<Name, i32>, typed: &str| Ok(value::listed(chart, typed)?.0.clone());
        let on = args.on.iter().flat_map(|list| list.split(',')).map(value::skill).collect::<Result<Vec<_>, _>>()?;
        let force = &self.rules.force;
        let terms = Terms {
            targets: args.target.as_ref().map_or(Ok(old.targets), |typed| names::several(self.scene, typed))?,
            willing: args.willing || old.willing,
            difficulties,
            modifier: args.modifier.unwrap_or(old.modifier),
            proximity: optional(&args.proximity, |typed| named(&force.proximity, typed))?.or(old.proximity),
            relationship: optional(&args.relationship, |typed| named(&force.relationship, typed))?.or(old.relationship),
            on: if on.is_empty() { old.on } else { on },
            grams: optional(&args.kg, grams)?.or(old.grams),
            hurl: optional(&args.hurl, |typed| self.target(typed))?.or(old.hurl),
            wall: args.wall || old.wall,
            refuse_dark: args.refuse_dark || old.refuse_dark,
            once: args.once || old.once,
        };
        let terms = Terms { targets: terms.targets.iter().map(|&target| self.face(target)).collect(), ..terms };
        let tempo = if args.slow { Tempo::NextSkill } else { Tempo::AtOnce };
        Ok(Raise { who, power, terms, tempo, finish: args.finish, effort: effort(&args.effort)? })
    }
}

impl Printer<'_> {
    pub(super) fn raise(&self, Raise { who, power, terms, tempo, finish, effort }: &Raise) -> Words {
        let goes_on = self.entity(*who).raising().is_some_and(|raising| raising.power == *power);
        let price = match self.scene.power(self.rules, power) {
            Some(known) if known.force_point => &format!(", for a {}", self.rules.game.words.point),
            Some(known) if known.dark => ", for a Dark Side Point",
            _ => "",
        };
        self.by("raise", *who)
            .word(power)
            .option("--target", (!terms.targets.is_empty()).then(|| self.names(&terms.targets)))
            .flag("--willing", terms.willing)
            .option("--difficulty", terms.difficulties.iter().map(|(skill, level)| format!("{skill}={level}")))
            .option("--proximity", &terms.proximity)
            .option("--relationship", &terms.relationship)
            .unless_usual("--modifier", terms.modifier)
            .option("--on", &terms.on)
            .option("--kg", terms.grams.map(|grams| grams as f64 / 1000.0))
            .option("--hurl", terms.hurl.map(|target| self.name(target)))
            .flag("--wall", terms.wall)
            .flag("--refuse-dark", terms.refuse_dark)
            .flag("--once", terms.once)
            .flag("--slow", *tempo != Tempo::AtOnce)
            .flag("--finish", *finish)
            .effort(*effort)
            .labelled(format!(
                "{} {power}{price}",
                if goes_on { "Go on with" } else { crate::games::raise_word(self.rules.game.star_wars) }
            ))
    }
}
