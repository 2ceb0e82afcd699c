//! The gear on a sheet, and the forms that hand it over, define it and damage it.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Kind, WeaponClass};
use wilddie_language::roster::{PART_TERMS, RosterVerb, WEAPON_TERMS};
use wilddie_language::{flag, stat, verb};

use super::controls::*;
use super::{Screen, Selection};

const CLASSES: [&str; 6] = ["ranged", "grenade", "melee", "natural", "blaster", "lightsaber"];
/// Only Star Wars has the classes after these, and the kinds of damage.
const PLAIN_CLASSES: usize = 4;
const DAMAGE_TYPES: [&str; 4] = ["normal", "stun", "ion", "tractor"];
const PLAIN_DAMAGE_TYPES: usize = 2;

impl Screen {
    pub(super) fn belongings(&self, who: &Selection) -> Markup {
        let (name, lead, give) = (who.name, who.lead(), verb!(RosterVerb::Give));
        let (sheet, cybernetic) = (&lead.sheet, flag!(RosterVerb::Give.cybernetic));
        let stock = self.stock_list(who);
        let stock = stock.iter().map(|(words, label)| (&**words, label.clone()));
        let take = |item: &str| button("Take away", &[verb!(RosterVerb::Take), name, item]);
        html! {
            h3 { "Gear" }
            ul.items {
                @for (place, weapon) in sheet.weapons.iter().enumerate() {
                    li {
                        span { b { (weapon.name) } " " (weapon.summary) }
                        @if place > 0 { (button("Wield", &[verb!(RosterVerb::Wield), name, &weapon.name])) }
                        (take(&weapon.name))
                    }
                }
                @if let (Some(armor), Some(summary)) = (&sheet.armor.name, sheet.armor.summary()) {
                    li { span { b { (armor) } " " (summary) } (take(armor)) }
                }
                @for part in &sheet.cybernetics {
                    li {
                        span { b { (part.name) } " " (part.summary()) }
                        (button("Replace", &[give, name, &part.name, cybernetic]))
                        (take(&part.name))
                    }
                }
                @for item in &sheet.gear { li { span { (sheet.with_bonus(item)) } (take(item)) } }
            }
            @if sheet.is_being {
                (errand("give", &[give, name], "Give", html! {
                    (select_as("From the stock list", "words", stock)) (self.purchase())
                }))
                (errand("keep", &[give, name, flag!(RosterVerb::Give.gear)], "Give", html! {
                    (required("Other gear", "word", "rope")) (self.purchase())
                }))
                (folded("Gear that gives a bonus", errand("aid", &[give, name], "Give", html! {
                    (required("Its name", "word", "scope")) (required("Bonus", "bonus=", "+1D"))
                    (select("On", "on=", self.gear.skills.iter().map(String::as_str)))
                })))
            }
            @if who.single().is_some() { (self.handing_over(lead)) }
            (folded("Define or change a weapon", self.own_weapon(name, lead)))
            @if !sheet.weapons.is_empty() || !sheet.cybernetics.is_empty() {
                (folded(
                    if sheet.cybernetics.is_empty() { "Damage to a weapon" } else {
                        "Damage to a weapon or a cybernetic part"
                    },
                    self.gear_damage(name, lead),
                ))
            }
            @if self.rules().game.machines && matches!(sheet.kind, Kind::Character | Kind::Creature | Kind::Mareen) {
                (folded("Fit a cybernetic part", errand("implant", &[give, name, cybernetic], "Fit", html! {
                    (required("The part", "word", "left arm"))
                    (select("Internal", stat!("internal" in PART_TERMS), ["no", "yes"]))
                })))
            }
        }
    }

    fn purchase(&self) -> Markup {
        once(html! {
            (self.payer(flag!(RosterVerb::Give.paid_by))) (number("Cost each", flag!(RosterVerb::Give.cost), 0))
        })
    }

    /// It starts at nobody.
    pub(super) fn payer(&self, flag: &str) -> Markup {
        let purses = self
            .on_stage()
            .filter(|one| one.sheet.credits > 0)
            .take(super::MOST_CHOICES)
            .map(|one| (one.name.as_str(), format!("{} ({})", one.name, one.sheet.credits)));
        select_as("Paid by", flag, [("", "nobody".to_owned())].into_iter().chain(purses))
    }

    fn handing_over(&self, giver: &EntityView) -> Markup {
        let (sheet, words) = (&giver.sheet, [verb!(RosterVerb::Hand), &giver.name]);
        let takers: Vec<_> = self.named(|one| one.id != giver.id && one.site.is_none()).collect();
        let things: Vec<_> = sheet
            .weapons
            .iter()
            .map(|weapon| &weapon.name)
            .chain(&sheet.armor.name)
            .chain(&sheet.gear)
            .map(|name| (name.as_str(), name.clone()))
            .collect();
        let to = select_as("To", "word", takers.iter().cloned());
        html! {
            @if !takers.is_empty() && (!things.is_empty() || sheet.credits > 0) {
                (folded("Hand something over", html! {
                    @if !things.is_empty() {
                        (errand("hand", &words, "Hand over", html! { (to) (select_as("What", "word", things)) }))
                    }
                    @if sheet.credits > 0 {
                        (errand("pay", &words, "Pay", html! {
                            (to)
                            (required(&self.say("credits"), "credits=", "50"))
                        }))
                    }
                }))
            }
        }
    }

    /// The words that give each thing, and its label. Grenades are counted, so that they run out.
    fn stock_list(&self, who: &Selection) -> Vec<(String, String)> {
        let one_more = format!("{}+1", stat!("count" in WEAPON_TERMS));
        let weapons = self.gear.weapons.iter().map(|one| {
            let mut owned =
                who.members.iter().flat_map(|owner| &owner.sheet.weapons).filter(|own| own.name == one.name);
            // A count would take away a supply that never runs out.
            let is_counted = one.class == WeaponClass::Grenade && owned.all(|own| own.count.is_some());
            let words = if is_counted { line(&[&one.name, &one_more]) } else { line(&[&one.name]) };
            (words, format!("{} ({})", one.name, one.written_damage))
        });
        let armor = self.gear.armor.iter().filter_map(|armor| {
            let name = armor.name.as_deref()?;
            Some((line(&[name]), format!("{name} ({})", armor.worn.as_ref()?)))
        });
        weapons.chain(armor).collect()
    }

    fn own_weapon(&self, name: &str, owner: &EntityView) -> Markup {
        let shown = |plain| if self.rules().game.star_wars { usize::MAX } else { plain };
        html! {
            form #own-weapon data-command=(line(&[verb!(RosterVerb::Give), name])) autocomplete="off" {
                .row {
                    label.field {
                        span { "Its name, new or old" }
                        input name="word" placeholder="e.g. old spear" list="own-weapons" required;
                    }
                    datalist #own-weapons { @for weapon in &owner.sheet.weapons { option value=(weapon.name) {} } }
                    (field("Damage", stat!("damage" in WEAPON_TERMS), "4D"))
                    (optional("Class", stat!("class" in WEAPON_TERMS), CLASSES.into_iter().take(shown(PLAIN_CLASSES))))
                    (field("Ranges", stat!("range" in WEAPON_TERMS), "3-10/30/120"))
                }
                .row {
                    (optional(
                        "Deals",
                        stat!("deals" in WEAPON_TERMS),
                        DAMAGE_TYPES.into_iter().take(shown(PLAIN_DAMAGE_TYPES)),
                    ))
                    (optional("Nature", stat!("nature" in WEAPON_TERMS), ["energy", "physical"]))
                    (optional("Stun setting", stat!("stun-setting" in WEAPON_TERMS), ["yes", "no"]))
                    (self.scale(stat!("scale" in WEAPON_TERMS)))
                }
                @if owner.ship().is_some() {
                    .row {
                        (field("Ranges in space", stat!("space-range" in WEAPON_TERMS), "1-3/12/25"))
                        (number("Mounts", stat!("mounts" in WEAPON_TERMS), 1))
                        (number("Linked barrels", stat!("linked" in WEAPON_TERMS), 1))
                        (optional("Missile", stat!("missile" in WEAPON_TERMS), ["yes", "no"]))
                    }
                }
                .row {
                    @if owner.sheet.is_being {
                        @if self.rules().combat.defense.is_none() {
                            (field("Melee difficulty", stat!("difficulty" in WEAPON_TERMS), "easy"))
                        }
                    } @else {
                        (field("Fire control", stat!("fire-control" in WEAPON_TERMS), "1D"))
                        (field("Arcs", stat!("arc" in WEAPON_TERMS), "front, left"))
                        (number("Crew", stat!("crew" in WEAPON_TERMS), 0))
                    }
                    (field("Skill", stat!("skill" in WEAPON_TERMS), ""))
                    (number("Count", stat!("count" in WEAPON_TERMS), 0))
                    (number("Ammo", stat!("ammo" in WEAPON_TERMS), 1))
                    (field("Fire rate", stat!("fire-rate" in WEAPON_TERMS), "2 or 1/3"))
                    button { "Give" }
                }
            }
        }
    }

    fn gear_damage(&self, name: &str, owner: &EntityView) -> Markup {
        let statuses = || self.gear.item_statuses.iter().map(String::as_str).chain(["undamaged"]);
        let status = || select("Is now", stat!("status" in WEAPON_TERMS), statuses());
        let weapons = owner.sheet.weapons.iter().map(|weapon| (weapon.name.as_str(), weapon.name.clone()));
        let parts = owner.sheet.cybernetics.iter().map(|part| (part.name.as_str(), part.name.clone()));
        let give = verb!(RosterVerb::Give);
        html! {
            @if weapons.len() > 0 {
                (errand("weapon-status", &[give, name], "Set", html! {
                    (select_as("The weapon", "word", weapons)) (status())
                }))
            }
            @if parts.len() > 0 {
                (errand("part-status", &[give, name, flag!(RosterVerb::Give.cybernetic)], "Set", html! {
                    (select_as("The part", "word", parts)) (status())
                }))
            }
        }
    }
}
