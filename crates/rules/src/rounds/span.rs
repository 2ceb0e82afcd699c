//! Whatever lasts says what ends it.
//!
//! Some state ends at a time on the clock, and is listed by [`Entity::timers`]. Some stays until it is healed,
//! repaired or changed by the GM. All the rest belongs to a [`Span`], and is cleared here and nowhere else.

use std::sync::Arc;

use smallvec::SmallVec;

use super::actions::Round;
use crate::chance::Chance;
use crate::checks::CheckEvent;
use crate::combat::{CombatEvent, Earlier, Shelter};
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::{Gait, Motion, MovementEvent, Speed};
use crate::participant::{Condition, Id, Participant, Role};
use crate::referee::Referee;
use crate::roster::Adventure;

/// A stretch of play that some state belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    /// One action outside an encounter, where no round ends unless the GM moves the clock.
    Action,
    Round,
    Fight,
    Chase,
    /// The time in which a fight, a chase or both are running.
    Encounter,
    /// The time between two encounters.
    Lull,
    /// Outside an encounter: from a move or a fall until a whole round has passed without another.
    Momentum,
    /// Until the GM goes to another scene.
    Scene,
    /// Until the participant goes elsewhere, on a journey or to another scene.
    Stay,
    /// Until the GM says that the adventure is over.
    Adventure,
}

impl Participant {
    /// Every field is named, so that a new one does not compile until it says what ends it.
    fn end(&mut self, span: Span) {
        let Condition {
            round,
            timed_penalties,
            motion,
            departed,
            shelter,
            lightsaber_failed,
            shrugged_off_wound,
            comes_to_rest,
            token,
            vehicle,
            adventure,
            aim,
            fired,
            // `Referee::end_span` ends these two, because others have to hear of it.
            prone: _,
            place: _,
            // These end by the clock, or by healing and repair.
            living: _,
            machine: _,
            wounds: _,
            suit: _,
            care: _,
            armor: _,
            site: _,
            lost_shields: _,
            effects: _,
            force: _,
            // These last until somebody acts to end them.
            outside: _,
            trapped: _,
            resting_since: _,
            powers: _,
            holding: _,
            held_by: _,
            last_words_said: _,
        } = &mut self.condition;
        // Fatigue ends by the clock. So does a jump, and a tractor beam's hold ends with the beam.
        let Motion { speed, gait, terrain, position, quarry, stalled_until, shaken, winded_until: _, strains: _ } =
            motion;

        match span {
            Span::Action => (round.force_point, round.character_points) = (false, false),
            Span::Round => *round = Round::default(),
            Span::Fight => (*lightsaber_failed, *shrugged_off_wound, *aim) = (false, false, None),
            Span::Adventure => *adventure = Adventure::default(),
            Span::Chase => (*position, *quarry, *gait) = (None, false, Gait::Run),
            Span::Encounter => {
                *round = Round::default();
                fired.iter_mut().for_each(|fired| fired.recent = None);
                // Extras who fled or gave up stay out, and anyone else is back for the next fight.
                departed.take_if(|_| self.casting.role != Role::Extra);
            }
            Span::Lull => {
                // The shot that starts a fight falls in its first round, and so does a Force Point that is waiting.
                *round = Round { lost: round.lost, force_point: round.force_point, ..Round::default() };
                *comes_to_rest = None;
            }
            Span::Momentum => (*speed, *comes_to_rest) = (Speed::Stopped, None),
            Span::Scene => {
                (*round, *speed, *stalled_until, *shaken) = (Round::default(), Speed::Stopped, None, false);
                timed_penalties.clear();
                *aim = None;
                (vehicle.ship.routing, vehicle.ship.particle_shields_down) = (None, false);
            }
            Span::Stay => {
                (*shelter, *terrain, *token) = (Shelter::default(), None, None);
                departed.take_if(|departure| departure.is_gone());
            }
        }
    }
}

impl Entity<'_> {
    /// Whether it is on the ground, with nothing to keep it there.
    pub(crate) fn could_get_up(&self) -> bool {
        self.condition.prone && self.is_stirring() && self.condition.trapped.is_none() && self.confinement().is_none()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(crate) fn end_span(&mut self, who: Id, span: Span) {
        let entity = self.entity(who);
        let stops = span == Span::Momentum && entity.is_vehicle() && entity.speed() > Speed::Stopped;
        let gets_up = matches!(span, Span::Encounter | Span::Momentum | Span::Scene) && entity.could_get_up();
        let leaves_room = span == Span::Stay && entity.host().is_some_and(|host| host.sheet.kind().is_site());
        let wastes_point = span == Span::Scene && entity.condition.round.force_point;

        self.participant(who).end(span);
        if wastes_point {
            self.tell(who, || CheckEvent::ForcePointUnused);
        }
        if stops {
            self.tell(who, || MovementEvent::ComesToRest);
        }
        if gets_up {
            self.participant(who).condition.prone = false;
            self.tell(who, || CombatEvent::Stands);
        }
        if leaves_room {
            self.get_out(who);
        }
    }

    pub(crate) fn end_span_for_all(&mut self, span: Span) {
        self.scene.ids().into_iter().for_each(|who| self.end_span(who, span));
    }

    /// Comes just before a fight or a chase starts.
    pub(crate) fn begin_encounter(&mut self) {
        if self.scene.counts_actions() {
            return;
        }
        // A stored campaign may hold a speed or a fall that nothing was timing, and so is of any age.
        let untimed = self.scene.on_stage().filter(|one| one.condition.comes_to_rest.is_none());
        for who in untimed.map(|one| one.id).collect::<SmallVec<[Id; 8]>>() {
            self.end_span(who, Span::Momentum);
        }
        self.end_span_for_all(Span::Lull);
    }

    /// Follows the end of a fight or a chase, while the other may go on.
    pub(crate) fn end_encounter(&mut self, ended: Span) {
        self.end_span_for_all(ended);
        if !self.scene.counts_actions() {
            self.end_span_for_all(Span::Encounter);
        }
    }

    /// Nothing follows from the end of a round, so a simulation need not follow everyone up after each.
    pub(crate) fn close_round(&mut self) {
        let counted = self.scene.counts_actions();
        let waiting = self.scene.participants().filter(|one| !counted && one.condition.round.force_point);
        for who in waiting.map(|one| one.id).collect::<Vec<_>>() {
            self.tell(who, || CheckEvent::ForcePointUnused);
        }
        let defenses_last = self.rules.combat.defense.is_some() && self.scene.world.fight.is_some();
        let next_round_ends = self.rules.after_rounds(self.now(), 1);
        for participant in self.scene.participants_mut().iter_mut().map(Arc::make_mut) {
            let Condition { round, motion, .. } = &mut participant.condition;
            // A vehicle rolls on; someone who has not moved for a round is standing still.
            if counted && !round.moved && participant.sheet.kind().is_being() && motion.position.is_none() {
                motion.speed = Speed::Stopped;
            }
            let (dodge, parry) = (round.dodge, round.parry);
            participant.end(Span::Round);
            if defenses_last && dodge.or(parry).is_some() {
                participant.condition.round.earlier = Some(Earlier { dodge, parry, until: next_round_ends });
            }
        }
    }
}
