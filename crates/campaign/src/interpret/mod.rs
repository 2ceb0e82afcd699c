//! From a parsed line to a command of the rules.

mod care;
mod casting;
mod check;
mod combat;
pub(crate) mod crowds;
pub(crate) mod dice;
mod gear;
mod movement;
pub(crate) mod names;
mod site;
mod stats;
pub(crate) mod value;

use wilddie_rules::internal::*;

pub(crate) use casting::WITH_THE_PARTY;
pub(crate) use stats::STAT_NAMES;
use value::{optional, parse, word};

use crate::Error;
use crate::grammar::{Act, BoostArgs, EffortArgs, FightVerb};

pub struct Interpreter<'a> {
    scene: &'a Scene,
    rules: &'a Ruleset,
    pub warnings: Vec<String>,
}

impl<'a> Interpreter<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset) -> Interpreter<'a> {
        Interpreter { scene, rules, warnings: Vec::new() }
    }

    pub fn command(&mut self, act: &Act) -> Result<Command, Error> {
        let text = |words: &[String]| value::text(&words.join(" "));
        Ok(match act {
            Act::Attack(args) => self.attack(args)?,
            Act::Hit(args) => self.hit(args)?,
            Act::Throw(args) => self.throw(args)?,
            Act::Check(args) => self.check(args)?,
            Act::Roll { code, vs, wild } => Command::Roll {
                code: parse(&code.join(" "))?,
                difficulty: optional(vs, parse)?,
                wild: optional(wild, word)?,
            },

            Act::Fight { verb: FightVerb::Start { initiative, surprise } } => Command::StartFight(FightStart {
                unguided: false,
                initiative: self.initiative(initiative)?,
                surprised: optional(surprise, |side| names::side(self.scene, side))?,
            }),
            Act::Fight { verb: FightVerb::End } => Command::EndFight,
            Act::Initiative(initiative) => Command::Initiative(self.initiative(initiative)?),
            Act::Next { unit } if unit.as_deref() == Some("round") => Command::NextRound,
            Act::Next { .. } => Command::NextTurn,
            Act::Wait { patients: Some(patients), .. } => Command::WaitFor(names::several(self.scene, patients)?),
            Act::Wait { duration, .. } => Command::Wait { seconds: value::duration(&duration.join(" "), self.rules)? },
            Act::Declare { who, actions } => self.each(who, |who| Ok(Command::Declare(who, *actions)))?,
            Act::Dodge { who, full, in_person, effort } => self.dodge(who, *full, *in_person, effort)?,
            Act::Parry { who, full, weapon, effort } => self.parry(who, *full, weapon, effort)?,
            Act::ForcePoint { who } => self.each_being(who, |who| Ok(Command::ForcePoint(who)))?,
            Act::Stand { who } => self.each_being(who, |who| Ok(Command::Stand(who)))?,
            Act::Prone { who } => self.each_being(who, |who| Ok(Command::Prone(who)))?,
            Act::Out { who, surrendered } => {
                let departure = if *surrendered { Departure::Surrendered } else { Departure::Fled };
                self.each(who, |who| Ok(Command::Leave(who, departure)))?
            }
            Act::Back { who } => self.each(who, |who| Ok(Command::Return(who)))?,
            Act::Hide { who } => self.set(who, &["hidden=yes".to_owned()])?,
            Act::Reveal { who } => self.set(who, &["hidden=no".to_owned()])?,
            Act::Care(verb) => self.care(verb)?,
            Act::Move(verb) => self.movement(verb)?,
            Act::Site(verb) => self.site(verb)?,

            Act::Raise { who, power, effort } => Command::Raise(Raise {
                who: self.being(who)?,
                power: self.power(power)?,
                effort: self::effort(effort)?,
            }),
            Act::Drop { who, power } => Command::DropPower(self.one(who)?, self.power(power)?),
            Act::Deflect { who, target, range, effort } => Command::Deflect(Deflect {
                who: self.one(who)?,
                target: self.target(target)?,
                range: optional(range, parse)?,
                effort: self::effort(effort)?,
            }),
            Act::Power { name, terms } => Command::DefinePower(value::name(&skill_key(name))?, self.new_power(terms)?),

            Act::Add { kind, name, stats, cast } => self.add(Sheet::new(word(kind)?), name, stats, cast)?,
            Act::Set { who, stats } => self.set(who, stats)?,
            Act::Remove { who } => self.each(who, |who| Ok(Command::Remove(who)))?,
            Act::Give { who, item, cybernetic: true, .. } => self.edit(who, |owner| self.implant(owner, item))?,
            Act::Give { who, item, gear, .. } => self.edit(who, |owner| self.gift(owner, item, *gear))?,
            Act::Take { who, item } => {
                self.edit(who, |owner| gear::belonging(owner, &item.join(" ")).map(Edit::Discard))?
            }
            Act::Wield { who, weapon } => {
                self.edit(who, |owner| gear::carried(owner, &weapon.join(" ")).map(Edit::Wield))?
            }
            Act::Effect { who, label, code, on, lasting, .. } => self.effect(who, label, code, on, lasting)?,

            Act::Locate { who } => self.each_being(who, |who| Ok(Command::Locate(who)))?,
            Act::Maim { who, status, injury } => {
                Command::Maim { who: self.one(who)?, status: word(status)?, injury: text(injury)? }
            }
            Act::LastWords { who, text: words } => Command::LastWords(self.one(who)?, text(words)?),

            Act::Award { who, awards } => self.each_being(who, |who| Ok(Command::Award(who, award(awards)?)))?,
            Act::Improve { who, skill } => {
                Command::Improve(self.being(who)?, value::name(&skill_key(&skill.join(" ")))?)
            }
            Act::Scene { name } => Command::Scene(self.scene_name(&name.join(" "))?),
            Act::Note { text: words } => Command::Note(text(words)?),
        })
    }

    fn one(&self, typed: &str) -> Result<Id, Error> {
        names::one(self.scene, typed)
    }

    fn each(&self, typed: &str, step: impl FnMut(Id) -> Result<Command, Error>) -> Result<Command, Error> {
        let steps: Result<Vec<Command>, Error> = names::several(self.scene, typed)?.into_iter().map(step).collect();
        steps.map(Command::each)
    }

    fn being(&self, typed: &str) -> Result<Id, Error> {
        let who = self.one(typed)?;
        if self.scene[who].sheet.kind.is_being() { Ok(who) } else { Err(self.only_a_thing(who)) }
    }

    /// Things on a side or in a list are passed over.
    fn each_being(&self, typed: &str, step: impl FnMut(Id) -> Result<Command, Error>) -> Result<Command, Error> {
        self.beings(typed)?.into_iter().map(step).collect::<Result<Vec<_>, _>>().map(Command::each)
    }

    fn beings(&self, typed: &str) -> Result<Vec<Id>, Error> {
        let (beings, things): (Vec<Id>, Vec<Id>) =
            names::several(self.scene, typed)?.into_iter().partition(|&who| self.scene[who].sheet.kind.is_being());
        match things.first() {
            Some(&thing) if beings.is_empty() => Err(self.only_a_thing(thing)),
            _ => Ok(beings),
        }
    }

    fn only_a_thing(&self, who: Id) -> Error {
        Error::bad_value(format!("{} is a {}; name someone instead", self.scene[who].name, self.scene[who].sheet.kind))
    }

    fn edit(&self, typed: &str, edit: impl Fn(&Participant) -> Result<Edit, Error>) -> Result<Command, Error> {
        self.each(typed, |who| Ok(Command::Edit(who, vec![edit(&self.scene[who])?])))
    }

    fn effect(
        &self,
        who: &str,
        label: &str,
        code: &Option<String>,
        on: &Option<String>,
        lasting: &Option<String>,
    ) -> Result<Command, Error> {
        let label = value::name(label)?;
        let Some(modifier) = optional(code, parse)? else {
            return self.each(who, |who| Ok(Command::EndEffect(who, label.clone())));
        };
        let seconds = optional(lasting, |lasting| value::duration(lasting, self.rules))?;
        let effect = NewEffect { label, modifier, on: on.as_deref().map(aim).unwrap_or_default(), seconds };
        self.each(who, |who| Ok(Command::Effect(who, effect.clone())))
    }

    fn power(&self, typed: &str) -> Result<Name, Error> {
        let powers: Vec<&str> = self.scene.powers(self.rules).map(|(name, _)| &**name).collect();
        let missing = || format!("no power is called \"{typed}\" (`gear` lists them, and `power` defines one)");
        Ok(powers[names::pick(typed, &powers, missing)?].into())
    }

    fn new_power(&self, terms: &[String]) -> Result<Power, Error> {
        let mut power = Power::default();
        for term in terms {
            let (key, text) = value::pair(term)?;
            match value::kebab(key).as_str() {
                "control" => power.control = Some(parse(text)?),
                "sense" => power.sense = Some(parse(text)?),
                "alter" => power.alter = Some(parse(text)?),
                "kept-up" => power.kept_up = value::yes_or_no(text)?,
                "modifier" => power.modifier = parse(text)?,
                "on" => power.on = aim(text),
                "for" => power.seconds = Some(value::duration(text, self.rules)?),
                _ => {
                    return Err(value::not_one_of(
                        key,
                        ["control", "sense", "alter", "kept-up", "modifier", "on", "for"],
                    ));
                }
            }
        }
        if power.rolls().next().is_none() {
            return Err(Error::bad_value("a power needs a difficulty for control, sense or alter, such as sense=easy"));
        }
        Ok(power)
    }
}

fn effort(args: &EffortArgs) -> Result<Effort, Error> {
    let BoostArgs { force_point, character_points, ref bonus } = args.boost;
    Ok(Effort {
        force_point,
        character_points,
        actions: args.actions,
        bonus: optional(bonus, parse)?.unwrap_or_default(),
    })
}

fn aim(text: &str) -> Aim {
    match skill_key(text).as_str() {
        "all" | "everything" => Aim::Everything,
        "damage" => Aim::Damage,
        "resistance" => Aim::Resistance,
        skill => Aim::Skill(skill.into()),
    }
}

fn award(pairs: &[String]) -> Result<Award, Error> {
    let mut award = Award::default();
    for pair in pairs {
        let (key, text) = value::pair(pair)?;
        let tally = match value::kebab(key).as_str() {
            "cp" | "character-points" => &mut award.character_points,
            "fp" | "force-points" => &mut award.force_points,
            "dsp" | "dark-side-points" => &mut award.dark_side_points,
            "credits" => &mut award.credits,
            _ => return Err(value::not_one_of(key, ["cp", "fp", "dsp", "credits"])),
        };
        *tally = tally.saturating_add(value::signed_number(text)?);
    }
    Ok(award)
}
