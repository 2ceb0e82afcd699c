//! The [`Chance`] of real play.

use std::collections::BTreeMap;

use wilddie_dice::{Hand, Pool, Seed, Throw, WildMode};

use super::real_dice::Shown;
use super::{Ask, Asking, GivenAnswer, RollKey, Rolled, Script};
use crate::chance::{Answer, Chance, Outcome, Question, SecondThoughts, Test, Topic};
use crate::event::{Event, Log};
use crate::participant::{Id, Role};
use crate::refusal::{Halt, Refusal};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::ruleset::{Ruleset, WildOne};
use crate::scene::Scene;

pub(super) struct TableDice<'a> {
    /// As it stood before the command.
    scene: &'a Scene,
    rules: &'a Ruleset,
    script: &'a mut Script,
    asking: Asking,
    made: BTreeMap<(u32, RollName, Option<Id>), u32>,
    last: Option<RollKey>,
    margin: Option<i32>,
}

impl<'a> TableDice<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset, script: &'a mut Script, asking: Asking) -> TableDice<'a> {
        TableDice { scene, rules, script, asking, made: BTreeMap::new(), last: None, margin: None }
    }

    fn next_key(&self, roll: &Roll) -> RollKey {
        let occurrence = self.made.get(&(roll.step, roll.name, roll.who)).copied().unwrap_or(0);
        RollKey { step: roll.step, name: roll.name, who: roll.who, occurrence, extra: None, added: None }
    }

    fn seed(&self, key: RollKey) -> Seed {
        let name = match (key.extra, key.added) {
            (Some(nth), _) => format!("{} extra {nth}", key.name),
            (_, Some(nth)) => format!("{} added {nth}", key.name),
            _ => key.name.to_string(),
        };
        let who = key.who.and_then(|who| self.scene.get(who)).map(|who| who.name.to_lowercase()).unwrap_or_default();
        Seed::new(self.script.seed, &name, &who, key.step, key.occurrence)
    }

    fn asks(&self, who: Option<Id>) -> bool {
        let role = who.and_then(|who| self.scene.get(who)).map(|who| who.casting.role);
        self.asking == Asking::Ask && role == Some(Role::Pc)
    }

    /// Makes a roll, with any dice that were added to it or bought for it afterwards. Those are logged after it.
    fn roll(&mut self, roll: &Roll, difficulty: Option<i32>) -> Result<(Rolled, Vec<Rolled>), Halt> {
        let key = self.next_key(roll);
        *self.made.entry((roll.step, roll.name, roll.who)).or_default() += 1;
        self.last = Some(key);
        let mut rolled = self.throw(key, roll, difficulty)?;

        let mut extras = Vec::new();
        let added = (0..).zip(self.script.added_dice(key, roll.hand()));
        let added = added.map(|(nth, hand)| (RollKey { added: Some(nth), ..key }, hand.pool, hand.bought));
        let bought = (0..).zip(self.script.rolls[&key].points.clone());
        let bought = bought.map(|(nth, points)| (RollKey { extra: Some(nth), ..key }, Pool::ZERO, points));
        for (key, pool, bought) in added.chain(bought) {
            let extra = Roll {
                name: RollName::Extra,
                who: roll.roller.or(roll.who),
                parts: Parts::new(Reason::Given, pool),
                wild: if key.added.is_some() { WildMode::Off } else { roll.wild },
                bought,
                bought_later: 0,
                point_limit: 0,
                ..roll.clone()
            };
            let extra = self.throw(key, &extra, None)?;
            rolled.extra.push(extra.total);
            rolled.total += extra.total;
            rolled.other_total = rolled.other_total.map(|other| other + extra.total);
            extras.push(extra);
        }
        Ok((rolled, extras))
    }

    fn throw(&mut self, key: RollKey, roll: &Roll, difficulty: Option<i32>) -> Result<Rolled, Halt> {
        let (mut hand, seed) = (roll.hand(), self.seed(key));
        let ask = || Halt::Ask(Box::new(Ask::Roll { key, roll: roll.clone(), difficulty }));
        if !self.script.rolls.contains_key(&key) {
            let typed = self.script.take_typed(roll);
            // Whoever threw real dice for a pool is asked for the rest of it.
            let is_asked = self.asks(roll.roller) || (key.added.is_some() && self.asking == Asking::Ask);
            if typed.is_none() && is_asked && hand.code().dice > 0 {
                return Err(ask());
            }
            self.script.answer_roll(key, typed);
        }

        let real = self.script.rolls.get_mut(&key).and_then(|settled| settled.real.as_mut());
        let typed = real.is_some();
        let shown =
            match real.map(|real| real.shown(hand)).transpose().map_err(|misfit| Refusal::Misfit(roll.name, misfit))? {
                Some(Some(shown)) => shown,
                Some(None) if self.asking == Asking::Ask => return Err(ask()),
                Some(None) => return Err(Refusal::Retype(roll.name, hand.code()).into()),
                None => Shown::Faces(seed.throw(hand)),
            };

        let settled = &self.script.rolls[&key];
        let (throw, total, wild_one, other_total) = match shown {
            Shown::Total { total: kept, wild_one: true } if let Some(highest) = settled.highest => {
                let dropped = kept - 1 - i32::from(highest);
                hand.wild = settled.wild.unwrap_or(hand.wild);
                let (total, other) = if hand.wild == WildMode::Drop { (dropped, kept) } else { (kept, dropped) };
                (Throw::default(), total, true, Some(other))
            }
            Shown::Total { total, wild_one } => (Throw::default(), total, wild_one && hand.minds_wild_one(), None),
            Shown::Faces(throw) if throw.wild_one() && hand.minds_wild_one() => {
                let total_if = |wild| throw.total(Hand { wild, ..hand });
                let (kept, dropped) = (total_if(WildMode::Complication), total_if(WildMode::Drop));
                hand.wild = self.rule_on_wild_one(key, hand.wild, kept, dropped)?;
                let (total, other) = if hand.wild == WildMode::Drop { (dropped, kept) } else { (kept, dropped) };
                (throw, total, true, Some(other))
            }
            Shown::Faces(throw) => {
                let total = throw.total(hand);
                (throw, total, false, None)
            }
        };
        Ok(Rolled {
            key,
            roll: roll.clone(),
            hand,
            throw,
            typed,
            extra: Vec::new(),
            total,
            wild_one,
            other_total,
            difficulty,
        })
    }

    fn rule_on_wild_one(&mut self, key: RollKey, usual: WildMode, kept: i32, dropped: i32) -> Result<WildMode, Halt> {
        if self.script.rolls[&key].wild.is_none() {
            let ask = Ask::WildOne { key, kept, dropped };
            match GivenAnswer::answer(&self.script.choices, Topic::WildOne, key.who) {
                Some(answer) => self.script.answer(&ask, answer),
                None if self.asking == Asking::Ask && self.rules.options.wild_one == WildOne::Ask => {
                    return Err(Halt::Ask(Box::new(ask)));
                }
                None => {}
            }
        }
        Ok(*self.script.rolls.entry(key).or_default().wild.get_or_insert(usual))
    }

    fn total_of(&mut self, roll: &Roll, difficulty: Option<i32>, log: &mut impl Log) -> Result<(i32, bool), Halt> {
        if let Some(total) = roll.made {
            return Ok((total, false));
        }
        let (rolled, extras) = self.roll(roll, difficulty)?;
        let shown = (rolled.total, rolled.wild_one);
        for rolled in std::iter::once(rolled).chain(extras) {
            log.note(|| Event::Rolled(Box::new(rolled)));
        }
        Ok(shown)
    }

    fn opposing(&mut self, test: &Test, base: i32, log: &mut impl Log) -> Result<(i32, bool), Halt> {
        let (total, wild_one) = test.opposed.map_or(Ok((0, false)), |roll| self.total_of(roll, None, log))?;
        Ok((base + total, wild_one))
    }
}

impl Chance for TableDice<'_> {
    fn test(&mut self, test: &Test, log: &mut impl Log) -> Result<Outcome, Halt> {
        // Dice that add to a difficulty are thrown first, so that the roller knows the number to meet.
        let added = test.difficulty.map(|difficulty| self.opposing(test, difficulty, log)).transpose()?;
        let (total, own_wild_one) = self.total_of(test.roll, added.map(|(against, _)| against), log)?;
        let (against, wild_one) = added.map_or_else(|| self.opposing(test, 0, log), Ok)?;
        log.note(|| Event::Margin(total - against));
        self.margin = Some(total - against);
        Ok(test.outcome(total - against, if test.opposed.is_some() { wild_one } else { own_wild_one }))
    }

    fn total(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt> {
        Ok(self.total_of(roll, None, log)?.0)
    }

    fn duration(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt> {
        self.total(roll, log)
    }

    fn choose(&mut self, question: Question) -> Result<Answer, Halt> {
        let after = self.last.filter(|_| question.topic == Topic::CharacterPoint);
        let mut in_advance = GivenAnswer::answer(&self.script.choices, question.topic, Some(question.who));
        if let Some(settled) = after.map(|key| &self.script.rolls[&key]) {
            if settled.no_more_points {
                return Ok(Answer::No);
            }
            // A yes in advance is for one point.
            in_advance = in_advance.map(|answer| if settled.points.is_empty() { answer } else { Answer::No });
        } else if let Some(&(_, answer)) = self.script.answers.iter().find(|(asked, _)| *asked == question) {
            return Ok(answer);
        }

        let ask = Ask::Choice { question, after };
        if in_advance.is_none() && self.asks(Some(question.who)) {
            return Err(Halt::Ask(Box::new(ask)));
        }
        let answer = in_advance.unwrap_or(question.topic.default_answer());
        self.script.answer(&ask, answer);
        if after.is_some() && answer == Answer::Yes { Err(Halt::Replay) } else { Ok(answer) }
    }

    fn last_margin(&self) -> Option<i32> {
        self.margin
    }

    fn is_given(&self, roll: &Roll) -> bool {
        let settled = self.script.rolls.get(&self.next_key(roll));
        settled.map_or_else(|| self.script.typed_for(roll).is_some(), |settled| settled.real.is_some())
    }

    fn second_thoughts(&mut self, roll: &Roll) -> SecondThoughts {
        self.script.rolls.get(&self.next_key(roll)).map_or_else(SecondThoughts::default, |settled| SecondThoughts {
            points: settled.points.iter().fold(0, |sum: u8, &points| sum.saturating_add(points)),
            bonus: settled.bonus,
        })
    }
}
