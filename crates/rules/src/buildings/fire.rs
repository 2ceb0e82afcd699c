//! Fire and smoke. A fire weakens its section and burns out by the clock. It grows and spreads by the GM's word.

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::BuildingEvent;
use super::event::BuildingRefusal;
use crate::chance::{Answer, Chance, Topic};
use crate::checks::Trouble;
use crate::combat::Smoke;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, Nature, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::RollName;
use crate::rounds::Time;

named! {
    pub enum Blaze { Light, Heavy, Severe }
}

impl Blaze {
    pub(super) fn lit_by(result: Status) -> Blaze {
        match result {
            Status::LightlyDamaged => Blaze::Light,
            Status::HeavilyDamaged => Blaze::Heavy,
            _ => Blaze::Severe,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fire {
    pub blaze: Blaze,
    /// When it next eats a pip.
    pub weakens_at: Option<Time>,
    #[serde(default)]
    pub burns_out_at: Option<Time>,
}

impl Entity<'_> {
    /// That of a fire in the section that it is in.
    pub(crate) fn smoke_around(&self) -> Option<Smoke> {
        self.room()?.smoke()
    }

    /// That of a section's own fire.
    pub(crate) fn smoke(&self) -> Option<Smoke> {
        Some(match self.condition.site.fire?.blaze {
            Blaze::Light => Smoke::Light,
            Blaze::Heavy => Smoke::Thick,
            Blaze::Severe => Smoke::VeryThick,
        })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The attack's own dice, without scale. A total has none, so its fire is left to the GM.
    pub(super) fn try_to_ignite(&mut self, section: Id, result: Status, blaze: Blaze, blow: &Blow) -> Result<(), Halt> {
        let state = &self.scene[section].condition.site;
        let could = blow.nature == Nature::Energy && !state.vented && state.fire.is_none_or(|fire| fire.blaze < blaze);
        let Some(&difficulty) = self.rules.structure.fire.ignition.get(&result).filter(|_| could) else {
            return Ok(());
        };
        if self.choose(section, Topic::Ignite)? == Answer::No {
            return Ok(());
        }
        let roll = self.gm_roll(Some(section), RollName::Ignition, blow.damage.clone());
        if roll.parts.sum().dice <= 0 && !self.is_given(&roll) {
            self.tell(section, || BuildingEvent::MayIgnite { difficulty });
        } else if self.meets(roll, difficulty)? {
            self.set_fire(section, blaze);
        }
        Ok(())
    }

    pub fn set_fire(&mut self, section: Id, blaze: Blaze) {
        let rules = &self.rules.structure.fire;
        let eats = blaze >= rules.weakens_from
            && self.site(section).burnt < rules.most_loss
            && !self.entity(section).is_dead();
        let (first, state) = (self.rules.after_rounds(self.now(), rules.rounds_a_pip), self.site(section));
        let weakens_at = eats.then(|| state.fire.and_then(|fire| fire.weakens_at).unwrap_or(first));
        state.fire = Some(Fire { blaze, weakens_at, burns_out_at: None });
        self.tell(section, || BuildingEvent::Burns(blaze));
    }

    /// A fire that has just been lit, or has changed, has its whole time to burn.
    pub(crate) fn time_fire(&mut self, section: Id) {
        let now = self.now();
        if let Some(fire) = &mut self.scene[section].condition.site.fire {
            fire.burns_out_at.get_or_insert(now.after(60 * self.rules.structure.fire.burns_minutes[&fire.blaze]));
        }
    }

    pub fn burn_out(&mut self, section: Id) {
        self.site(section).fire = None;
        self.tell(section, || BuildingEvent::FireOut);
    }

    /// To each neighbour that burns less.
    pub fn spread_fire(&mut self, section: Id) -> Result<(), Halt> {
        let Fire { blaze, .. } = self.site(section).fire.ok_or(BuildingRefusal::NotBurning(section))?;
        let burns_less = |&next: &Id| {
            self.scene.get(next).is_some_and(|next| {
                !next.condition.site.vented && next.condition.site.fire.is_none_or(|fire| fire.blaze < blaze)
            })
        };
        let next: Vec<Id> = self.scene[section].sheet.next_to().iter().copied().filter(burns_less).collect();
        if next.is_empty() {
            return Err(BuildingRefusal::NowhereToSpread(section).into());
        }
        next.into_iter().for_each(|next| self.set_fire(next, blaze));
        Ok(())
    }

    /// Of one section, or of a whole building.
    pub fn put_out(&mut self, site: Id) -> Result<(), Halt> {
        let all = self.entity(site).parts().chain([self.entity(site)]);
        let burning: Vec<Id> = all.filter(|part| part.condition.site.fire.is_some()).map(|part| part.id).collect();
        if burning.is_empty() {
            return Err(BuildingRefusal::NotBurning(site).into());
        }
        burning.into_iter().for_each(|section| self.burn_out(section));
        Ok(())
    }

    pub fn burn(&mut self, section: Id) {
        let (rules, before) = (&self.rules.structure.fire, self.entity(section).strength());
        let (next, state) = (self.rules.after_rounds(self.now(), rules.rounds_a_pip), self.site(section));
        state.burnt = state.burnt + Rating::PIP;
        state.fire.iter_mut().for_each(|fire| fire.weakens_at = (state.burnt < rules.most_loss).then_some(next));
        let left = self.entity(section).strength();
        if left < before {
            self.tell(section, || BuildingEvent::Weakens { left });
        }
    }

    /// At the start of a round. It binds for that round alone, so those that a wait passes over need no roll.
    pub fn breathe_smoke(&mut self) -> Result<(), Halt> {
        let burning = self.scene.on_stage().filter_map(|one| Some((one.id, one.condition.site.fire?.blaze)));
        let in_smoke =
            burning.flat_map(|(section, blaze)| self.those_in(section).into_iter().map(move |who| (who, blaze)));
        for (who, blaze) in in_smoke.collect::<Vec<_>>() {
            if let Some(smoke) = self.rules.structure.fire.smoke.get(&blaze) {
                self.choke(who, Trouble::Smoke, smoke)?;
            }
        }
        Ok(())
    }
}
