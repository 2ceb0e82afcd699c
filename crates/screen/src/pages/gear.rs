//! The forms that hand over gear, define it and damage it.

use maud::{Markup, html};
use wilddie_campaign::view::EntityView;
use wilddie_language::flag;
use wilddie_language::roster::RosterVerb;

use super::controls::*;
use super::{Screen, Selection};

const CLASSES: [&str; 6] = ["blaster", "ranged", "grenade", "melee", "lightsaber", "natural"];

impl Screen {
    pub(super) fn give_from_stock(&self, id: &str, name: &str) -> Markup {
        let weapons = self
            .gear
            .weapons
            .iter()
            .map(|weapon| (weapon.name.as_str(), format!("{} ({})", weapon.name, weapon.damage)));
        let armor = self.gear.armor.iter().filter_map(|armor| {
            let name = armor.name.as_deref()?;
            Some((name, format!("{name} ({})", armor.worn.as_ref()?)))
        });
        errand(id, &["give", name], "Give", select_as("From the stock list", "word", weapons.chain(armor)))
    }

    /// What the stock list cannot say.
    pub(super) fn own_gear(&self, actor: &Selection) -> Markup {
        html! {
            (folded("A weapon of your own", self.own_weapon(actor.name)))
            @if let Some(owner) = actor.single() {
                @if !owner.sheet.weapons.is_empty() || !owner.sheet.cybernetics.is_empty() {
                    (folded("Damage to a weapon or a cybernetic part", self.gear_damage(owner)))
                }
                @if owner.suit.is_some() {
                    @let resistance = required("Natural resistance", "natural-resistance=", "1D");
                    (folded(
                        "The body inside the suit",
                        errand("natural-resistance", &["set", actor.name], "Set", resistance),
                    ))
                }
            }
        }
    }

    fn own_weapon(&self, owner: &str) -> Markup {
        html! {
            form #own-weapon data-command=(line(&["give", owner])) autocomplete="off" {
                .row {
                    (required("Its name", "word", "ion pistol")) (field("Damage", "damage=", "4D"))
                    (optional("Class", "class=", CLASSES))
                }
                .row {
                    (optional("Deals", "deals=", ["normal", "stun", "ion"]))
                    (optional("Nature", "nature=", ["energy", "physical"]))
                    (optional("Stun setting", "stun-setting=", ["yes", "no"])) (self.scale("scale="))
                }
                .row {
                    (field("Ranges", "range=", "3-10/30/120")) (field("Melee difficulty", "difficulty=", "easy, or 8"))
                    (field("Skill", "skill=", "")) button { "Give" }
                }
            }
        }
    }

    fn gear_damage(&self, owner: &EntityView) -> Markup {
        let (name, sheet) = (owner.name.as_str(), &owner.sheet);
        let status =
            || select("Is now", "status=", self.gear.item_statuses.iter().map(String::as_str).chain(["undamaged"]));
        let weapons = sheet.weapons.iter().map(|weapon| (weapon.name.as_str(), weapon.name.clone()));
        let parts = sheet.cybernetics.iter().map(|part| (part.name.as_str(), part.name.clone()));
        html! {
            @if weapons.len() > 0 {
                (errand("weapon-status", &["give", name], "Set", html! {
                    (select_as("The weapon", "word", weapons)) (status())
                }))
            }
            @if parts.len() > 0 {
                (errand("part-status", &["give", name, flag!(RosterVerb::Give.cybernetic)], "Set", html! {
                    (select_as("The part", "word", parts)) (status())
                }))
            }
        }
    }
}
