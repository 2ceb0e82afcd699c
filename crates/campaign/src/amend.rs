//! Second thoughts. The last command runs again from the state before it, with one more thing in its script.

use wilddie_dice::WildMode;
use wilddie_language::combat::CombatVerb;
use wilddie_language::given_rolls::RollReference;
use wilddie_language::line::{Act, Amend, Options, Verb, join};
use wilddie_language::{given_rolls, names, value};
use wilddie_rules::chance::{Answer, Topic};
use wilddie_rules::event::Event;
use wilddie_rules::participant::Id;
use wilddie_rules::play::{Amendment, Asking, Played, Rolled};
use wilddie_rules::roll::RollName;
use wilddie_rules::scene::Scene;

use crate::store::{Invocation, Transaction};
use crate::view::Reply;
use crate::{Code, Error, Request};

fn nothing(message: impl Into<String>) -> Error {
    Error::new(Code::NothingToAmend, message)
}

/// `player` is whoever asks for it, if that is not the GM.
pub fn amend(
    transaction: &Transaction,
    amend: &Amend,
    request: &Request,
    asking: Asking,
    player: Option<Id>,
) -> Result<Reply, Error> {
    let (_, last) = transaction.entries(1)?.pop().ok_or_else(|| nothing("there is no command to amend"))?;
    let no_dice = || nothing(format!("only the last command can be amended, and `{}` threw no dice", last.command));
    let mut invocation = Invocation { player, ..last.invocation.clone().ok_or_else(no_dice)? };
    let replaces = last.replaces + 1;
    let before = transaction.state_before(&transaction.changes(replaces)?)?;
    let (Played::Done(_, events) | Played::Waiting(_, events, _)) =
        invocation.rehearse(&before, Asking::TakeDefaults)?.0;
    let rolls =
        events.iter().filter_map(|event| if let Event::Rolled(rolled) = event { Some(&**rolled) } else { None });

    let mut amender = Amender { scene: &before.scene, rolls: rolls.collect(), invocation };
    let mut options = request.line.options.clone();
    match amend {
        Amend::Spend { who, points, on } => amender.spend(who, *points, on.as_deref())?,
        Amend::Place { victims } => amender.place(victims)?,
        Amend::Amend { roll, bonus, wild, more } => {
            if bonus.is_none()
                && wild.is_none()
                && more.is_empty()
                && options.rolls.is_empty()
                && options.choices.is_empty()
            {
                return Err(Error::new(
                    Code::Usage,
                    "say what to change: --bonus, --wild, -r, --choose, or options after --",
                ));
            }
            amender.add_options(more, &mut options)?;
            amender.correct(roll.as_deref(), bonus, wild)?;
            options.rolls = amender.retype(options.rolls, bonus.is_some() || !more.is_empty())?;
        }
    }
    let mut invocation = amender.invocation;
    invocation.hear(&before.scene, &options)?;
    invocation.script.reopen_choices();
    if options.overrule {
        invocation.words.push("--overrule".to_owned());
    }
    invocation.perform(transaction, join(&request.words), replaces, asking)
}

struct Amender<'a> {
    scene: &'a Scene,
    /// Those of the command as it stands.
    rolls: Vec<&'a Rolled>,
    invocation: Invocation,
}

impl<'a> Amender<'a> {
    /// The first of these rolls that the text names.
    fn find(&self, text: &str, among: impl IntoIterator<Item = &'a Rolled>, whose: &str) -> Result<&'a Rolled, Error> {
        let found = RollReference::read(self.scene, text)?.find(among);
        found.ok_or_else(|| Error::new(Code::UnknownRoll, format!("the last command has no {text} roll{whose}")))
    }

    fn spend(&mut self, who: &str, points: u8, on: Option<&str>) -> Result<(), Error> {
        let who = &self.scene[names::one(self.scene, who)?];
        let mut own = self
            .rolls
            .iter()
            .copied()
            .filter(|rolled| rolled.roll.roller == Some(who.id) && rolled.roll.point_limit > 0);
        let rolled = match on {
            Some(on) if on.contains('.') => {
                let rolled = self.find(on, self.rolls.iter().copied(), "")?;
                own.find(|own| own.key == rolled.key)
                    .ok_or_else(|| nothing(format!("{on} was not {}'s roll", who.name)))?
            }
            Some(on) => self.find(on, own, &format!(" made by {}", who.name))?,
            // A roll to stay awake follows the resistance that is more likely meant.
            None => own
                .max_by_key(|rolled| rolled.roll.name != RollName::Willpower)
                .ok_or_else(|| nothing(format!("{} made no roll in the last command", who.name)))?,
        };
        self.invocation.script.amend(rolled.key, Amendment::Points(points));
        Ok(())
    }

    fn correct(&mut self, roll: Option<&str>, bonus: &Option<String>, wild: &Option<String>) -> Result<(), Error> {
        let named = roll.map(|roll| self.find(roll, self.rolls.iter().copied(), "")).transpose()?;
        if let Some(bonus) = bonus {
            let rolled =
                named.or(self.rolls.first().copied()).ok_or_else(|| nothing("the last command made no roll"))?;
            self.invocation.script.amend(rolled.key, Amendment::Bonus(value::parse(bonus)?));
        }
        if let Some(ruling) = wild {
            let rolled = named.or_else(|| self.rolls.iter().copied().find(|rolled| rolled.wild_one));
            let rolled = rolled.filter(|rolled| rolled.wild_one).ok_or_else(|| nothing("that roll had no wild 1"))?;
            if rolled.other_total.is_none() {
                let name = rolled.roll.name;
                return Err(nothing(format!(
                    "that roll was typed as a total; give the new one with `amend -r {name}=TOTAL`"
                )));
            }
            let drop = given_rolls::answer(Topic::WildOne, ruling)? == Answer::Drop;
            self.invocation
                .script
                .amend(rolled.key, Amendment::Wild(if drop { WildMode::Drop } else { WildMode::Complication }));
        }
        Ok(())
    }

    /// A typed roll replaces one that was made. Those that name no such roll are handed back, and so is `extra` when
    /// the same amendment may add dice.
    fn retype(&mut self, typed: Vec<String>, may_add_dice: bool) -> Result<Vec<String>, Error> {
        let mut fresh = Vec::new();
        for text in typed {
            let (roll, total) = value::last_pair(&text)?;
            let made = RollReference::read(self.scene, roll)?.find(self.rolls.iter().copied());
            match made.filter(|made| !(may_add_dice && made.roll.name == RollName::Extra)) {
                Some(rolled) => self.invocation.script.amend(rolled.key, Amendment::Retype(value::parse(total)?)),
                None => fresh.push(text),
            }
        }
        Ok(fresh)
    }

    /// Typed rolls and answers among the new options count as the amendment's own.
    fn add_options(&mut self, more: &[String], options: &mut Options) -> Result<(), Error> {
        let old = Request::from_words(self.invocation.words.clone())?.line.options;
        let new = Request::from_words([&self.invocation.words, more].concat())?;
        if new.line.options.seed != old.seed {
            return Err(nothing("an amendment keeps the dice, so it takes no --seed"));
        }
        options.rolls.extend(new.line.options.rolls.into_iter().skip(old.rolls.len()));
        options.choices.extend(new.line.options.choices.into_iter().skip(old.choices.len()));
        self.invocation.words = new.words;
        Ok(())
    }

    fn place(&mut self, victims: &[String]) -> Result<(), Error> {
        let verb = Request::from_words(self.invocation.words.clone())?.line.verb;
        if !matches!(verb, Some(Verb::Act(Act::Combat(CombatVerb::Throw(_))))) {
            return Err(nothing("`place` follows a `throw`"));
        }
        self.invocation.words.extend(victims.iter().map(|victim| format!("--landed={victim}")));
        Ok(())
    }
}
