//! One round of a trial: tactics choose the commands, and the rules carry them out.

use wilddie_rules::checks::Effort;
use wilddie_rules::combat::{Arm, Attack, CombatCommand, React};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::event::{Event, Log, Silence};
use wilddie_rules::movement::{Ending, Move, MovementCommand, Speed};
use wilddie_rules::participant::Id;
use wilddie_rules::referee::{Authority, apply, attempt, outcome};
use wilddie_rules::rounds::RoundCommand;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use super::sampler::Sampler;
use super::stage::{Fighter, Stage};
use super::tally::Plight;
use super::{Daring, Pace, Spending, Tactics, Targeting};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Won(usize),
    /// No side is left standing, or the rounds ran out.
    Undecided,
}

pub struct Table<'a> {
    pub stage: &'a Stage,
    pub rules: &'a Ruleset,
    pub tactics: &'a Tactics,
    pub scene: Scene,
    pub sampler: Sampler,
    /// Resolved in the last round played.
    pub attacks: u32,
    /// For each side, those who stood when the round began, last first. The fallen are dropped when they are picked.
    targets: Vec<Vec<&'a Fighter>>,
}

/// Listens for the end of a chase.
struct FinishLine(Option<Ending>);

impl Log for FinishLine {
    fn note(&mut self, event: impl FnOnce() -> Event) {
        if let Event::ChaseTurns(ending) = event() {
            self.0.get_or_insert(ending);
        }
    }
}

impl<'a> Table<'a> {
    pub fn new(stage: &'a Stage, rules: &'a Ruleset, tactics: &'a Tactics) -> Table<'a> {
        let (scene, targets) = (stage.scene.clone(), vec![Vec::new(); stage.sides.len()]);
        Table {
            stage,
            rules,
            tactics,
            scene,
            sampler: Sampler::new(rules.time.round * u64::from(tactics.rounds)),
            attacks: 0,
            targets,
        }
    }

    pub fn plights(&self) -> impl Iterator<Item = Plight> {
        self.stage.notable.iter().map(|&who| Plight::of(self.entity(who)))
    }

    /// Rounds are numbered from 1.
    pub fn play_round(&mut self, round: u32) -> Option<Verdict> {
        self.attacks = 0;
        if let Some(opening) = self.stage.opening.as_ref().filter(|_| round == 1) {
            self.attempt(opening);
        }
        for (targets, fighters) in self.targets.iter_mut().zip(&self.stage.fighters) {
            targets.clear();
            targets.extend(fighters.iter().rev());
        }
        let (stage, fight) = (self.stage, self.scene.world.fight.as_ref());
        let (sides, rolled) = fight.map_or((0, 0), |fight| (fight.sides.len(), fight.order.len()));
        for action in 0..self.tactics.actions {
            for place in 0..if rolled > 0 { rolled } else { sides } {
                let Some(fight) = &self.scene.world.fight else { break };
                let fighters = match fight.order.get(place) {
                    Some(&who) => stage.fighter(who).map(std::slice::from_ref),
                    None => stage
                        .sides
                        .iter()
                        .position(|side| *side == fight.sides[place])
                        .map(|side| &*stage.fighters[side]),
                };
                for fighter in fighters.into_iter().flatten().filter(|fighter| round > 1 || !fighter.has_gone) {
                    (0..fighter.habits.shots).for_each(|_| self.act(fighter, round, action == 0));
                }
            }
        }
        self.last_standing()
            .or_else(|| self.close_round())
            .or((round >= self.tactics.rounds).then_some(Verdict::Undecided))
    }

    pub(super) fn entity(&self, who: Id) -> Entity<'_> {
        Entity::new(&self.scene, self.rules, &self.scene[who])
    }

    /// False if the rules refuse it, and then nothing has changed.
    pub(super) fn apply(&mut self, command: impl Into<Command>) -> bool {
        apply(&mut self.scene, self.rules, &command.into(), Authority::Rules, &mut self.sampler, &mut Silence).is_ok()
    }

    /// The same but quicker, for what is refused before its dice or not at all.
    fn attempt(&mut self, command: &Command) -> bool {
        attempt(&mut self.scene, self.rules, command, &mut self.sampler, &mut Silence).is_ok()
    }

    /// It touches everyone, which would be slow to make ready to take back. If the rules refuse it, the trial cannot go
    /// on, and counts as it started.
    fn next_round(&mut self) -> bool {
        let (scene, command) = (std::mem::take(&mut self.scene), RoundCommand::NextRound.into());
        let after = outcome(scene, self.rules, &command, Authority::Rules, &mut self.sampler);
        let goes_on = after.is_ok();
        self.scene = after.unwrap_or_else(|_| self.stage.scene.clone());
        goes_on
    }

    fn has_standing(&mut self, side: usize) -> bool {
        while self.targets[side].last().is_some_and(|last| !self.entity(last.id).stands()) {
            self.targets[side].pop();
        }
        !self.targets[side].is_empty()
    }

    fn last_standing(&mut self) -> Option<Verdict> {
        let mut standing = (0..self.targets.len()).filter(|&side| self.has_standing(side));
        let (only, None) = (standing.next(), standing.next()) else { return None };
        // To get away is to win, as in a chase.
        let has_jumped = |&side: &usize| {
            Some(side) != only && self.stage.fighters[side].iter().any(|one| self.entity(one.id).is_in_hyperspace())
        };
        Some((0..self.targets.len()).find(has_jumped).or(only).map_or(Verdict::Undecided, Verdict::Won))
    }

    /// Whom it attacks, or what they are in.
    pub(super) fn pick_foe(&mut self, own: &Fighter, round: u32) -> Option<Fighter> {
        let foe =
            if self.stage.field.is_empty() { self.pick_any_foe(own.side) } else { self.pick_foe_in_sight(own, round) };
        Some(self.mark(own, *foe?))
    }

    fn pick_any_foe(&mut self, own: usize) -> Option<&'a Fighter> {
        let foes = (0..self.targets.len()).filter(|&side| side != own);
        if self.tactics.target == Targeting::Focus {
            let side = foes.into_iter().find(|&side| self.has_standing(side))?;
            return self.targets[side].last().copied();
        }
        loop {
            let mut place = self.sampler.pick(foes.clone().map(|side| self.targets[side].len()).sum());
            let holds =
                |&side: &usize| place.checked_sub(self.targets[side].len()).inspect(|&left| place = left).is_none();
            let side = foes.clone().find(holds)?;
            let foe = self.targets[side][place];
            if self.entity(foe.id).stands() {
                return Some(foe);
            }
            self.targets[side].swap_remove(place);
        }
    }

    /// The same on a map, where walls hide some of them.
    fn pick_foe_in_sight(&mut self, own: &Fighter, round: u32) -> Option<&'a Fighter> {
        let foes = self
            .targets
            .iter()
            .enumerate()
            .filter(|&(side, _)| side != own.side)
            .flat_map(|(_, foes)| foes.iter().copied().rev());
        let can_hit = |foe: &&Fighter| {
            self.entity(foe.id).stands() && self.stage.field.can_hit(own, &self.mark(own, **foe), round)
        };
        let open: Vec<&Fighter> = foes.filter(can_hit).collect();
        let place = if self.tactics.target == Targeting::Focus { 0 } else { self.sampler.pick(open.len()) };
        open.get(place).copied()
    }

    /// Someone aboard is fought through their vehicle, and with a heavy weapon someone inside through the wall.
    fn mark(&self, attacker: &Fighter, foe: Fighter) -> Fighter {
        let around = self.entity(foe.id).host_apart_from(&self.scene[attacker.id]);
        let around =
            around.filter(|host| host.is_vehicle() || (host.sheet.kind().is_site() && attacker.habits.breaches));
        let Some(host) = around else { return foe };
        self.stage.fighter(host.id).copied().unwrap_or_else(|| Fighter {
            id: host.id,
            habits: self.tactics.habits(host),
            ..foe
        })
    }

    fn act(&mut self, fighter: &Fighter, round: u32, is_first_action: bool) {
        let entity = self.entity(fighter.id);
        let able = if entity.is_vehicle() { entity.stands() } else { entity.can_act() && entity.post().is_none() };
        if !able || (self.tactics.has_tricks() && self.plays_a_trick(fighter, round, is_first_action)) {
            return;
        }
        if fighter.habits.closes_for.is_none_or(|rounds| round > rounds)
            && let Some(foe) = self.pick_foe(fighter, round)
        {
            self.attack(fighter, foe, round);
        }
    }

    /// A Force Point goes before a Character Point, since the two do not mix.
    pub(super) fn effort(&self, Fighter { id, habits, .. }: &Fighter) -> Effort {
        let entity = self.entity(*id);
        let dares =
            habits.dares == Daring::AtOnce || (habits.dares == Daring::WhenHurt && Plight::of(entity) > Plight::Unhurt);
        let round = &entity.condition.round;
        let force_point = dares && entity.supplies.force_points > 0 && !round.force_point && !round.character_points;
        Effort {
            actions: (self.tactics.actions > 1).then_some(self.tactics.actions),
            force_point,
            character_points: (habits.spends == Spending::Attack
                && !force_point
                && entity.why_cannot_spend(1).is_none())
            .into(),
            ..Effort::default()
        }
    }

    fn attack(&mut self, fighter @ Fighter { habits, .. }: &Fighter, foe: Fighter, round: u32) {
        let (entity, target) = (self.entity(fighter.id), self.entity(foe.id));

        let braced = (foe.habits.spends == Spending::Resist && target.why_cannot_spend(1).is_none()).then_some(foe.id);
        let mut attack = Attack::new(fighter.id, foe.id);
        attack.range = self.tactics.range.filter(|_| habits.closes_for.is_none());
        attack.bearing = self.stage.field.bearing(fighter, &foe, round);
        attack.effort = self.effort(fighter);
        if matches!(habits.arm, Arm::Carried(place) if entity.has_ready(place)) {
            attack.arm = habits.arm;
        }
        if foe.habits.dodges && target.can_react(true) {
            attack.react = Some(React::suitable(false));
        }
        attack.shields = target.is_starship().then_some(true);
        if let Some(errand) = before_attacking(entity, attack.arm) {
            self.apply(errand);
            return;
        }
        self.sampler.braced = braced;
        let mut command = Command::Combat(CombatCommand::Attack(attack));
        let mut done = self.attempt(&command);
        if !done && let Command::Combat(CombatCommand::Attack(Attack { react: react @ Some(_), .. })) = &mut command {
            *react = None;
            done = self.attempt(&command);
        }
        self.attacks += u32::from(done);
        self.sampler.braced = None;
    }

    fn close_round(&mut self) -> Option<Verdict> {
        if self.scene.world.chase.is_none() {
            return if self.next_round() { self.last_standing() } else { Some(Verdict::Undecided) };
        }
        let mut runners: Vec<_> =
            self.scene.runners(self.rules).iter().map(|(one, _)| (!one.condition.motion.quarry, one.id)).collect();
        runners.sort();
        for (_, who) in runners {
            let flat_out = Speed::ALL[1..].iter().rev().filter(|_| self.tactics.pace == Pace::Fastest);
            let orders = flat_out
                .map(|&speed| Command::Movement(MovementCommand::Move(Move::new(who, speed))))
                .chain([Command::Movement(MovementCommand::Drive(who))]);
            orders.collect::<Vec<_>>().into_iter().any(|order| self.apply(order));
        }
        let mut line = FinishLine(None);
        let closed = apply(
            &mut self.scene,
            self.rules,
            &Command::Round(RoundCommand::NextRound),
            Authority::Rules,
            &mut self.sampler,
            &mut line,
        );
        let winner = match line.0.filter(|_| self.scene.world.chase.is_none()) {
            Some(Ending::Caught { by: winner, .. } | Ending::Finished(winner)) => Some(winner),
            Some(Ending::Escaped { .. }) => {
                self.stage.scene.on_stage().find(|one| one.condition.motion.quarry).map(|one| one.id)
            }
            None if closed.is_ok() => return self.last_standing(),
            Some(Ending::NoQuarry) => {
                self.scene.on_stage().find(|one| self.entity(one.id).is_in_hyperspace()).map(|one| one.id)
            }
            None => None,
        };
        Some(winner.and_then(|who| self.stage.side_of(who)).map_or(Verdict::Undecided, Verdict::Won))
    }
}

/// Whoever is held struggles, and whoever has emptied their weapon loads it.
fn before_attacking(who: Entity, arm: Arm) -> Option<CombatCommand> {
    if who.condition.held_by.is_some() {
        return Some(CombatCommand::Escape(who.id, Default::default()));
    }
    let weapon = if let Arm::Carried(place) = arm { place } else { 0 };
    let is_empty = who.sheet.kind().is_being() && who.shots_left(who.sheet.weapons.get(weapon)?) == Some(0);
    is_empty.then_some(CombatCommand::Reload { who: who.id, owner: who.id, weapon })
}
