//! What reaching a rung of the ladder does.

use super::event::HarmRefusal;
use super::{Body, Dying, Harm, HarmEvent, Knockout, Status};
use crate::chance::{Answer, Chance, Topic};
use crate::checks::Effort;
use crate::combat::CombatEvent;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::RollName;

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn wound(&mut self, who: Id, body: Body, status: Status, result: Status) -> Result<(), Halt> {
        self.report(who, body, || HarmEvent::Wounded { status, result });
        let before = self.entity(who).layer(body).status();
        if status == before {
            return Ok(());
        }
        // Rolled first, because the earlier penalties apply to it and the new one does not.
        let stays_awake = self.stays_up(who, body, status)?;
        self.enter(who, status, stays_awake)?;
        self.start_care_over(who, body)?;

        let entity = self.entity(who);
        let (rung, awake) = (entity.layer(body).rung().clone(), entity.is_stirring());
        let condition = &mut self.participant(who).condition;
        condition.round.lost |= rung.loses_round;
        let falls = rung.prone && !std::mem::replace(&mut condition.prone, true);
        if awake && falls {
            self.tell(who, || CombatEvent::FallsProne);
        }
        if awake && rung.loses_round {
            self.report(who, body, || HarmEvent::LosesRound);
        }
        Ok(())
    }

    /// Willpower; but a suit is kept running by skill, which not every Mareen has.
    pub(super) fn stays_up(&mut self, who: Id, body: Body, status: Status) -> Result<bool, Halt> {
        let layer = self.entity(who).layer(body);
        let Some(difficulty) = layer.ladder().rung(status).blackout.and_then(|blackout| blackout.willpower) else {
            return Ok(false);
        };
        let (name, skill) = match layer.is_suit() {
            true => (RollName::Suit, &self.rules.suit.skill),
            false => (RollName::Willpower, layer.entity.best_of(&self.rules.skills.roles.stay_awake)),
        };
        let able = layer.is_up() && layer.entity.is_aware() && layer.entity.find(skill).is_ok();
        if !able || self.choose(who, Topic::StayAwake)? == Answer::No {
            return Ok(false);
        }
        let roll = self.forced_roll(who, name, skill, &Effort::default())?;
        let stays_up = self.meets(roll, self.rules.number(difficulty))?;
        if stays_up {
            self.report(who, body, || HarmEvent::StaysAwake);
        }
        Ok(stays_up)
    }

    /// The GM's override. It is no blow, so it costs no actions and no armor.
    pub fn set_status(&mut self, who: Id, status: Status) -> Result<(), Halt> {
        self.impose_status(who, status, false)
    }

    pub(crate) fn impose_status(&mut self, who: Id, status: Status, stays_awake: bool) -> Result<(), Halt> {
        let (entity, body) = (self.entity(who), status.body());
        let layer = entity.layer(body);
        if !entity.has(body) || (status != body.unharmed() && !layer.ladder().has(status)) {
            return Err(HarmRefusal::NoSuchStatus(who, status).into());
        }
        let (before, status) = (layer.status(), layer.settled(status));
        self.report(who, body, || HarmEvent::StatusSet(status));
        if status == Status::Healthy {
            self.harm(who, body).lost_points = 0;
        }
        // A thing can have losses that its status does not show.
        if status == before && (status != Status::Undamaged || self.scene[who].sheet.kind().is_being()) {
            return Ok(());
        }
        let condition = &mut self.participant(who).condition;
        condition.outside &= before != Status::Destroyed;
        if body == Body::Living {
            condition.wounds.clear();
            condition.care.medpacs.worked = false;
        }
        if status > before {
            self.break_concentration(who, true)?;
        }
        self.enter(who, status, stays_awake)?;
        if self.entity(who).is_vehicle() {
            self.follow_vehicle_status(who, status);
            if before >= Status::SeverelyDamaged && status < Status::SeverelyDamaged {
                self.lift_severe_damage(who);
            }
            self.drop_needless_work(who)?;
        } else if self.scene[who].sheet.kind().is_site() {
            self.follow_site_status(who, status)?;
        }
        self.start_care_over(who, body)
    }

    /// A change that no blow made, so nobody blacks out from it.
    pub fn change_status(&mut self, who: Id, status: Status) -> Result<(), Halt> {
        let layer = self.entity(who).layer(status.body());
        let (before, status) = (layer.status(), layer.settled(status));
        self.report(who, status.body(), || HarmEvent::StatusSet(status));
        if status == before { Ok(()) } else { self.enter(who, status, true) }
    }

    /// Ends the timers of the old status and starts those of the new.
    pub fn enter(&mut self, who: Id, status: Status, stays_awake: bool) -> Result<(), Halt> {
        let body = status.body();
        let rung = self.entity(who).layer(body).ladder().rung(status).clone();
        let dying = rung.dying.then(|| Dying::starting(self.rules, self.now()));

        let outgrows_stun = self.rules.options.stunned_is_a_level && body == Body::Living && status != Status::Healthy;
        let harm = self.harm(who, body);
        if outgrows_stun {
            harm.stuns.clear();
        }
        if status.is_final() {
            *harm = Harm::default();
        }
        harm.knockouts.retain(|out| out.cause != Knockout::Wound);
        harm.status = Some(status).filter(|&status| status != body.unharmed());
        harm.dying = dying;
        self.participant(who).condition.last_words_said = false;
        self.match_points_to_status(who);
        self.follow_status(who, status);
        if self.entity(who).is_dead() {
            self.participant(who).condition.effects.clear();
            self.end_all_powers(who)?;
        }

        if dying.is_some() {
            self.report(who, body, || HarmEvent::Dying);
        }
        if let Some(blackout) = rung.blackout.filter(|_| !stays_awake) {
            let minutes = self.minutes(who, blackout.minutes, blackout.times.unwrap_or(1))?;
            self.pass_out(who, body, Knockout::Wound, minutes);
        }
        if status == Status::Destroyed && self.entity(who).has_shell() {
            self.lose_shell(who)?;
        }
        self.mind_consciousness(who, body)
    }
}
