//! The sheet editor. Only the fields that were changed go into its `set` command.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Kind, Role, Speed, Status};
use wilddie_language::flag;
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_language::roster::RosterVerb;

use super::Screen;
use super::adding::ATTRIBUTES;
use super::controls::*;
use super::dialogs::{downloads, saving};

/// One that can be taken away, by emptying it.
fn stat(label: &str, key: &str, value: impl ToString) -> Markup {
    stat_field(label, key, &value.to_string(), false)
}

/// One that always has a value.
fn needed(label: &str, key: &str, value: impl ToString) -> Markup {
    stat_field(label, key, &value.to_string(), true)
}

fn stat_field(label: &str, key: &str, value: &str, required: bool) -> Markup {
    html! {
        label.field id={ "stat-" (key.replace(' ', "-")) } {
            span { (label) }
            input name={ (key) "=" } value=(value) required[required] pattern=[required.then_some(r".*\S.*")]
                data-if-changed;
        }
    }
}

fn choice<'a>(label: &str, key: &str, choices: impl IntoIterator<Item = &'a str>, value: &str) -> Markup {
    html! {
        label.field {
            span { (label) }
            select name={ (key) "=" } data-if-changed {
                @for choice in choices { option value=(choice) selected[choice == value] { (spoken(choice)) } }
            }
        }
    }
}

/// One of a set of words of the game.
fn word<T: Copy + Into<&'static str>>(label: &str, key: &str, words: &[T], value: T) -> Markup {
    choice(label, key, words.iter().map(|&word| word.into()), value.into())
}

fn switch(label: &str, key: &str, on: bool) -> Markup {
    choice(label, key, ["no", "yes"], if on { "yes" } else { "no" })
}

impl Screen {
    pub(super) fn sheet(&self, entity: &EntityView) -> Markup {
        html! {
            @if entity.sheet.is_being { (self.being_sheet(entity)) } @else { (self.thing_sheet(entity)) }
            h3 { "Take it elsewhere" }
            (downloads(Some(&entity.name)))
            (saving("save-template", &["library", "save", &entity.name], "Keep in the library as", &entity.name))
        }
    }

    fn being_sheet(&self, entity: &EntityView) -> Markup {
        let (name, sheet) = (entity.name.as_str(), &entity.sheet);
        // A sheet with other names for its attributes is shown as it is.
        let usual = sheet.attributes.keys().all(|attribute| ATTRIBUTES.contains(&attribute.as_str()));
        let attributes: Vec<&str> =
            if usual { ATTRIBUTES.to_vec() } else { sheet.attributes.keys().map(String::as_str).collect() };
        html! {
            form #stats data-command=(line(&["set", name])) data-needs-fields autocomplete="off" {
                .grid {
                    (needed("Name", "name", name))
                    (word("Role", "role", &[Role::Extra, Role::Important, Role::Pc], entity.role))
                    (needed("Side", "side", &entity.side))
                    (stat("Group", "group", entity.group.as_deref().unwrap_or_default()))
                    (needed("Scene", "scene", entity.scene.as_deref().unwrap_or("party")))
                    (word("Status", "status", &entity.ladder, entity.status))
                    @for attribute in attributes {
                        (stat(
                            &capitalized(attribute),
                            attribute,
                            sheet.attributes.get(attribute).map_or("", String::as_str),
                        ))
                    }
                }
                h3 { "Skills" }
                .grid {
                    @for (skill, code) in &sheet.skills { (stat(skill, skill, code)) }
                    label.field #new-skill { span { "New skill" } input name="key" list="known-skills"; }
                    label.field #new-code { span { "Its code" } input name="value" placeholder="4D"; }
                }
                datalist #known-skills { @for skill in &self.gear.skills { option value=(skill) {} } }
                h3 { "The rest" }
                .grid {
                    (needed("Character Points", "character-points", sheet.character_points))
                    (needed("Force Points", "force-points", sheet.force_points))
                    (needed("Dark Side Points", "dark-side-points", sheet.dark_side_points))
                    (needed("Credits", "credits", sheet.credits))
                    (needed("Move", "move", sheet.movement))
                    (needed("Objects carried", "load", sheet.load))
                    (needed("Scale", "scale", &sheet.scale))
                    (stat("Armor (phys./energy)", "armor", sheet.armor.worn.as_deref().unwrap_or_default()))
                    (needed("Armor on Dexterity", "armor-dexterity", &sheet.armor.dexterity))
                    (stat("Natural armor", "natural-armor", sheet.armor.natural.as_deref().unwrap_or_default()))
                    (switch("Cyborg", "cyborg", sheet.cyborg))
                    (switch("Tough", "tough", sheet.tough))
                    @if matches!(sheet.kind, Kind::Droid | Kind::ShardDroid | Kind::Mareen) {
                        (stat("Shields", "shields", entity.personal_shields.as_deref().unwrap_or_default()))
                    }
                    (switch("Hidden", "hidden", entity.hidden))
                    (stat("Medpacs", "medpacs", sheet.medpacs.map(|left| left.wound.to_string()).unwrap_or_default()))
                    (stat("Value when new", "value", sheet.value.map(|value| value.to_string()).unwrap_or_default()))
                    @if let Some(suit) = &entity.suit {
                        (word("Suit", "suit", &suit.ladder, suit.status))
                        (needed("Cosmetic level", "cosmetic", suit.cosmetic))
                    }
                    @if let Some(shard) = &entity.shard {
                        (word("The Shard", "shard", &shard.ladder, shard.status))
                        (switch("In the body", "inside", shard.installed))
                    }
                }
                .row {
                    (field("Add a note", "note=", ""))
                    @if !entity.conscious && !entity.dead { (button("Wake", &["set", name, "conscious=yes"])) }
                    @if entity.stuns + entity.ionizations > 0 { (button("Clear stuns", &["set", name, "stuns=0"])) }
                    @if entity.status == Status::CriticallyDamaged {
                        (button("Nearly obliterated", &["set", name, "obliterated=yes"]))
                    }
                    button.primary { "Save changes" }
                }
            }
            p.hint {
                "Resistance " (entity.resistance) " · Strength Damage " (entity.strength_damage) " · top speed "
                (entity.top_speed)
            }
            @for note in sheet.injuries.iter().chain(&sheet.notes) { p.note { (note) } }
            @for step in entity.suit.iter().flat_map(|suit| &suit.quirks) {
                p.says.secret { "The suit has a quirk, from a " (spoken(step)) " step." }
            }
            (self.belongings(entity))
            (errand(
                "improve",
                &["improve", name],
                "Raise by a pip",
                select(
                    "Spend Character Points on",
                    "word",
                    sheet.skills.keys().chain(&self.gear.skills).map(String::as_str),
                ),
            ))
        }
    }

    fn thing_sheet(&self, thing: &EntityView) -> Markup {
        let (name, sheet) = (thing.name.as_str(), &thing.sheet);
        let or_blank = |value: &Option<String>| value.clone().unwrap_or_default();
        let mount = html! {
            (required("Mount or change a weapon", "word", "light cannon")) (field("Damage", "damage=", "4D"))
            (field("Fire control", "fire-control=", "1D"))
            (field("Ranges", "range=", "3-50/100/200")) (field("Arcs", "arc=", "front,left"))
            (number("Crew", "crew=", 0))
        };
        html! {
            form #stats data-command=(line(&["set", name])) data-needs-fields autocomplete="off" {
                .grid {
                    (needed("Name", "name", name))
                    @if sheet.kind != Kind::Structure { (word("Status", "status", &thing.ladder, thing.status)) }
                    (needed("Scale", "scale", &sheet.scale))
                    @if let Some(vehicle) = &sheet.vehicle {
                        (needed("Side", "side", &thing.side)) (needed("Move", "move", sheet.movement))
                        (needed("Body", "body", &vehicle.body))
                        (needed("Maneuverability", "maneuverability", &vehicle.when_new[0]))
                        (stat("Shields", "shields", &vehicle.when_new[1]))
                        (stat("Driven with", "skill", or_blank(&vehicle.skill)))
                        (stat("Crew skill", "crew-skill", or_blank(&vehicle.crew_skill)))
                        (stat("Crew gunnery", "crew-gunnery", or_blank(&vehicle.crew_gunnery)))
                        (stat("Cover", "cover", or_blank(&vehicle.cover_aboard)))
                        (word("Speed", "speed", &Speed::ALL, thing.speed))
                    }
                    @if let Some(site) = &thing.site {
                        (needed("Structure when new", "structure", &site.when_new[0]))
                        (stat("Quality", "quality", or_blank(&site.quality)))
                        (stat("Condition, in pips", "condition", or_blank(&site.condition)))
                        @match sheet.kind {
                            Kind::Door => (needed("In the section", "in", or_blank(&site.within))),
                            Kind::Section => {
                                (stat("Armor", "armor", &site.when_new[1]))
                                (stat("Next to", "next-to", site.next_to.join(",")))
                            },
                            _ => {
                                (stat("Armor", "armor", &site.when_new[1]))
                                (stat("Shields, or physical/energy", "shields", &site.when_new[2]))
                                @if site.shields_against != "each" {
                                    (choice(
                                        "Shields against",
                                        "shields-against",
                                        ["all", "energy", "physical"],
                                        &site.shields_against,
                                    ))
                                }
                                (switch("In a vacuum", "vacuum", site.vacuum))
                                (switch("Has power", "powered", site.powered))
                            },
                        }
                    }
                    (stat("Value when new", "value", sheet.value.map(|value| value.to_string()).unwrap_or_default()))
                    (switch("Hidden", "hidden", thing.hidden))
                }
                .row {
                    (field("Add a note", "note=", "")) span data-closes { (button("Remove", &["remove", name])) }
                    button.primary { "Save changes" }
                }
            }
            @for note in &sheet.notes { p.note { (note) } }
            @if sheet.vehicle.is_some() {
                ul.items {
                    @for weapon in &sheet.weapons {
                        li {
                            span { b { (weapon.name) } " " (weapon.summary) }
                            (button("Take away", &["take", name, &weapon.name]))
                        }
                    }
                }
                (errand("mount", &["give", name], "Mount", mount))
                (errand(
                    "speeds",
                    &["speeds"],
                    "Convert",
                    required("A top speed as a Move, or a Move as speeds", "word", "290kmh"),
                ))
            }
        }
    }

    fn belongings(&self, entity: &EntityView) -> Markup {
        let (name, sheet) = (entity.name.as_str(), &entity.sheet);
        let take = |item: &str| button("Take away", &["take", name, item]);
        let own = html! {
            (required("Define or change a weapon", "word", "boarding axe"))
            (field("Damage", "damage=", "STR+2D"))
            (select("Class", "class=", ["", "blaster", "ranged", "grenade", "melee", "lightsaber", "natural"]))
            (field("Ranges", "range=", "3-10/30/120"))
            (number("Count", "count=", 0))
        };
        html! {
            h3 { "Gear" }
            ul.items {
                @for (place, weapon) in sheet.weapons.iter().enumerate() {
                    li {
                        span { b { (weapon.name) } " " (weapon.summary) }
                        @if place > 0 { (button("Wield", &["wield", name, &weapon.name])) }
                        (take(&weapon.name))
                    }
                }
                @if let (Some(armor), Some(summary)) = (&sheet.armor.name, sheet.armor.summary()) {
                    li { span { b { (armor) } " " (summary) } (take(armor)) }
                }
                @for part in &sheet.cybernetics {
                    li {
                        span { b { (part.name) } " " (part.summary()) }
                        (button("Replace", &["give", name, &part.name, flag!(RosterVerb::Give.cybernetic)]))
                        (take(&part.name))
                    }
                }
                @for item in &sheet.gear { li { span { (item) } (take(item)) } }
            }
            .side-by-side {
                (self.give_from_stock("sheet-give", name))
                (errand(
                    "keep",
                    &["give", name, flag!(RosterVerb::Give.gear)],
                    "Give",
                    required("Other gear", "word", "comlink"),
                ))
            }
            (errand("define", &["give", name], "Give", own))
            (errand("implant", &["give", name, flag!(RosterVerb::Give.cybernetic)], "Fit", html! {
                (required("A cybernetic part", "word", "left arm")) (select("Internal", "internal=", ["no", "yes"]))
            }))
        }
    }
}
