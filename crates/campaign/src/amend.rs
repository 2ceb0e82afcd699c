//! Second thoughts. A command runs again from the state before it, with one more thing in its script.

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

use crate::answer::check_players_dice;
use crate::store::{Invocation, Later, Reach, Standing, Task, Transaction};
use crate::view::Reply;
use crate::{Code, Error, Request};

fn nothing(message: impl Into<String>) -> Error {
    Error::new(Code::NothingToAmend, message)
}

/// The command with this number in the log, or else the last, with all that came after it.
fn reopen(transaction: &Transaction, wanted: Option<u64>, command: String) -> Result<Task, Error> {
    let (mut reach, mut later) = (Reach::new(&transaction.state()?.scene), Vec::new());
    for (newer, row) in transaction.leaf_through().enumerate() {
        let (id, entry) = row?;
        let (standing, origin) = (reach.next(&entry), entry.origin.unwrap_or(id));
        if standing == Standing::Replaced {
            continue;
        }
        let is_wanted = wanted.is_none_or(|wanted| [id, origin].contains(&wanted));
        if is_wanted && entry.replaces == 0 && entry.report.rolls().next().is_none() {
            return Err(nothing(format!("that command threw no dice; `{}` has nothing to amend", entry.command)));
        }
        let Some(invocation) = entry.invocation.filter(|_| standing == Standing::InReach) else { break };
        if is_wanted {
            later.reverse();
            let replaces = newer + 1 + entry.replaces;
            return Ok(Task { replaces, origin: Some(origin), later, ..Task::new(command, invocation) });
        }
        let title = entry.report.title().unwrap_or("a change to a sheet").to_owned();
        later.push(Later { command: entry.command, invocation, origin, title, results: entry.report.results() });
    }
    Err(nothing(match wanted {
        None => "there is no command to amend",
        Some(_) => {
            "that roll is out of reach; second thoughts go back through this round, \
             but not past an import, a change of rules or a change to the whole map"
        }
    }))
}

/// `player` is whoever asks for it, if that is not the GM.
pub fn amend(
    transaction: &Transaction,
    amend: &Amend,
    request: &Request,
    asking: Asking,
    player: Option<Id>,
) -> Result<Reply, Error> {
    let (Amend::Spend { which, .. } | Amend::Amend { which, .. } | Amend::Place { which, .. }) = amend;
    let remark = if player.is_some() { " # from a phone" } else { "" };
    let task = Task { player, ..reopen(transaction, which.entry, join(&request.words) + remark)? };
    let mut invocation = Invocation { player, ..task.invocation.clone() };
    let before = transaction.state_before(&transaction.changes(task.replaces)?)?;
    let (Played::Done(_, events) | Played::Waiting(_, events, _)) =
        invocation.rehearse(&before, Asking::TakeDefaults)?.played;
    let rolls =
        events.iter().filter_map(|event| if let Event::Rolled(rolled) = event { Some(&**rolled) } else { None });

    let mut amender = Amender { scene: &before.scene, rolls: rolls.collect(), invocation };
    let mut options = request.line.options.clone();
    match amend {
        Amend::Spend { who, points, on, .. } => amender.spend(who, *points, on.as_deref())?,
        Amend::Place { victims, .. } => amender.place(victims)?,
        Amend::Amend { roll, bonus, wild, highest, more, .. } => {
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
            amender.correct(roll.as_deref(), bonus, wild, *highest)?;
            options.rolls = amender.retype(options.rolls, bonus.is_some() || !more.is_empty())?;
        }
    }
    let mut invocation = amender.invocation;
    invocation.hear(&before.scene, &options)?;
    invocation.script.reopen_choices();
    if options.overrule {
        invocation.words.push("--overrule".to_owned());
    }
    Task { invocation, ..task }.perform(transaction, asking)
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
        found.ok_or_else(|| Error::new(Code::UnknownRoll, format!("that command has no {text} roll{whose}")))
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
                .ok_or_else(|| nothing(format!("{} made no roll in that command", who.name)))?,
        };
        self.invocation.script.amend(rolled.key, Amendment::Points(points));
        Ok(())
    }

    fn correct(
        &mut self,
        roll: Option<&str>,
        bonus: &Option<String>,
        wild: &Option<String>,
        highest: Option<u8>,
    ) -> Result<(), Error> {
        let named = roll.map(|roll| self.find(roll, self.rolls.iter().copied(), "")).transpose()?;
        if let Some(bonus) = bonus {
            let rolled = named.or(self.rolls.first().copied()).ok_or_else(|| nothing("that command made no roll"))?;
            self.invocation.script.amend(rolled.key, Amendment::Bonus(value::parse(bonus)?));
        }
        if let Some(ruling) = wild {
            let rolled = named.or_else(|| self.rolls.iter().copied().find(|rolled| rolled.wild_one));
            let rolled = rolled.filter(|rolled| rolled.wild_one).ok_or_else(|| nothing("that roll had no wild 1"))?;
            match (highest, rolled.other_total) {
                (None, Some(_)) => {}
                _ if rolled.other_total.is_none() && rolled.roll.wild == WildMode::Drop => {
                    return Err(nothing("that total was typed with its 1 already dropped; type it again instead"));
                }
                (Some(face), _) => self.invocation.script.amend(rolled.key, Amendment::Highest(face)),
                (None, None) => {
                    return Err(nothing("that roll was typed as a total; add its highest die with --highest"));
                }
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
                Some(rolled) => {
                    let typed = value::parse(total)?;
                    if self.invocation.player.is_some() {
                        check_players_dice(&typed, rolled.roll.hand())?;
                    }
                    self.invocation.script.amend(rolled.key, Amendment::Retype(typed));
                }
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
