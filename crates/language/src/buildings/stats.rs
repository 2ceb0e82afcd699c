//! The stats that only a building and its parts have.

use std::collections::BTreeMap;

use wilddie_dice::{Pool, Rating};
use wilddie_rules::harm::Nature;
use wilddie_rules::roster::Edit;
use wilddie_rules::sheet::{FlatSheet, Kind, Name, Protection};

use crate::interpreter::Interpreter;
use crate::roster::Draft;
use crate::value::{or_none, parse, word, yes_or_no};
use crate::{Error, names, value};

impl Interpreter<'_> {
    /// A new section or door takes its place from its name.
    pub(crate) fn found(&self, draft: &mut Draft) -> Result<(), Error> {
        let unplaced =
            || Error::bad_value(format!("name a {} after its building, as in Depot/north", draft.sheet.kind()));
        let (building, own) =
            draft.name.rsplit_once('/').filter(|(_, own)| !own.trim().is_empty()).ok_or_else(unplaced)?;
        let building = &self.scene[self.one(building)?];
        if building.sheet.kind() != Kind::Structure {
            return Err(Error::bad_value(format!("{} is not a structure", building.name)));
        }
        (draft.name, draft.casting) = (format!("{}/{}", building.name, own.trim()).into(), building.casting.clone());
        draft.sheet.place_in(Some(building.id), Some(self.face(building.id)));
        Ok(())
    }

    /// The stats that only a building or a part of one has. False for any other.
    pub(crate) fn revise_site(&self, draft: &mut Draft, key: &str, text: &str) -> Result<bool, Error> {
        let mut flat = FlatSheet::new(&draft.sheet, &draft.supplies);
        let (rules, kind, site) = (&self.rules.structure, draft.sheet.kind(), &mut flat.site);
        let whole = site.building.map(|building| &self.scene[building]);
        let sibling = |typed: &str| {
            let by_own_name = whole.and_then(|whole| self.scene.named(&format!("{}/{}", whole.name, typed.trim())));
            self.section(by_own_name.map_or(typed, |section| &section.name))
        };
        match (key, kind) {
            ("structure", _) => {
                let old = site.strength.or(whole.and_then(|whole| whole.sheet.construction()?.strength));
                site.strength = Some(value::rating_over(old.unwrap_or_default(), text)?)
            }
            ("material" | "kind", Kind::Door) => site.strength = Some(*listed(&rules.doors, text)?.1),
            ("material", _) => site.strength = Some(*listed(&rules.walls, text)?.1),
            ("quality", _) => {
                let quality = or_none(text, |text| listed(&rules.quality, text))?;
                site.quality = quality.map(|(name, &modifier)| (name.clone(), modifier));
            }
            ("condition", _) => {
                let (pips, most) = (or_none(text, parse)?.map(Pool::in_pips), rules.most_condition_pips);
                if pips.is_some_and(|pips| pips.abs() > most) {
                    return Err(Error::bad_value(format!("give from -{most} to +{most} pips")));
                }
                site.condition = pips;
            }
            ("armor", Kind::Structure | Kind::Section) => site.armor = or_none(text, parse)?.unwrap_or_default(),
            ("shields", Kind::Structure) if text.contains('/') => {
                let Protection { physical, energy } = value::protection(text)?;
                (site.shields, site.shields_against, site.second_shields) = (energy, Some(Nature::Energy), physical);
            }
            ("shields", Kind::Structure) => {
                site.shields = or_none(text, parse)?.unwrap_or_default();
                if std::mem::take(&mut site.second_shields) > Rating::ZERO {
                    site.shields_against = None;
                }
            }
            ("shields-against", Kind::Structure) if site.second_shields > Rating::ZERO => {
                return Err(Error::bad_value("it has shields for each kind of damage; give shields=CODE as well"));
            }
            ("shields-against", Kind::Structure) if value::kebab(text) == "all" => site.shields_against = None,
            ("shields-against", Kind::Structure) => site.shields_against = Some(word(text)?),
            ("powered", Kind::Structure) => site.unpowered = !yes_or_no(text)?,
            ("vacuum", Kind::Structure) => site.vacuum = yes_or_no(text)?,
            ("layout", Kind::Structure) if draft.is_new => {
                let (name, layout) = listed(&rules.layouts, text)?;
                site.strength = rules.walls.get(&layout.material).copied();
                (flat.scale, draft.layout) = (layout.scale, Some(name.clone()));
            }
            ("scale", Kind::Section | Kind::Door) => {
                let scale = or_none(text, |text| value::scale(text, self.rules))?;
                (site.own_scale, flat.scale) = (scale.is_some(), scale.unwrap_or_default());
            }
            ("next-to", Kind::Section) => {
                let mut neighbours = or_none(text, |text| text.split(',').map(sibling).collect::<Result<Vec<_>, _>>())?
                    .unwrap_or_default();
                neighbours.sort();
                neighbours.dedup();
                draft.edits.push(Edit::NextTo(neighbours));
            }
            ("in", Kind::Door) => match sibling(text)? {
                section if self.scene[section].sheet.part_of() == site.building => site.within = Some(section),
                _ => return Err(Error::bad_value("a door is in a section of its own building")),
            },
            ("status", Kind::Structure) => return Err(Error::bad_value("damage belongs to a section; name one")),
            ("shields" | "shields-against" | "powered" | "vacuum", _) => {
                return Err(Error::bad_value("that belongs to the whole building; set it there"));
            }
            ("layout", _) => return Err(Error::bad_value("a layout is for a new structure")),
            (
                "armor" | "weapon" | "role" | "move" | "next-to" | "in" | "speed" | "flying" | "position" | "prone"
                | "trapped" | "character-points" | "cp" | "force-points" | "fp" | "dark-side-points" | "dsp",
                _,
            ) => {
                return Err(Error::bad_value(format!("a {kind} has no such stat")));
            }
            _ => return Ok(false),
        }
        (draft.sheet, draft.supplies) = flat.into();
        Ok(true)
    }
}

fn listed<'a, T>(list: &'a BTreeMap<Name, T>, typed: &str) -> Result<(&'a Name, &'a T), Error> {
    let (entries, known): (Vec<_>, Vec<&str>) = (list.iter().collect(), list.keys().map(|name| &**name).collect());
    Ok(entries[names::pick(typed, &known, || value::not_one_of(typed, known.iter().copied()).message)?])
}
