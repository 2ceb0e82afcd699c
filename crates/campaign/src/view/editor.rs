//! A sheet as it is edited: each stat with its field, and each skill with the cost of raising it.

use wilddie_language::roster::{Field, Stat};
use wilddie_rules::sheet::SkillId;

use crate::Snapshot;

pub struct EditorView {
    pub stats: Vec<StatView>,
    /// Each attribute with its skills. Those that have none, such as the Force's, come last.
    pub columns: Vec<(Option<RatingView>, Vec<RatingView>)>,
    /// Skills that are not on the sheet, and could be learnt.
    pub unlearnt: Vec<RatingView>,
}

pub struct StatView {
    pub name: &'static str,
    pub label: &'static str,
    pub field: Field,
}

pub struct RatingView {
    pub name: SkillId,
    pub code: String,
    /// The Character Points for one more pip.
    pub cost: Option<u32>,
}

impl Snapshot {
    pub fn editor(&self, who: u32) -> EditorView {
        let entity = self.entity(who);
        let (ratings, known) = (entity.sheet.ratings(), &entity.rules.skills);
        let stat = |stat: &Stat| stat.field(entity).map(|(label, field)| StatView { name: stat.name, label, field });
        let stats = Stat::of(entity.sheet.kind()).filter_map(stat).collect();
        if !entity.sheet.kind().is_being() {
            return EditorView { stats, columns: Vec::new(), unlearnt: Vec::new() };
        }

        let rating = |name: &SkillId| RatingView {
            name: name.clone(),
            code: entity.rating(name).to_string(),
            cost: entity.cost_to_improve(name),
        };
        let mut attributes: Vec<SkillId> =
            known.attributes.keys().map(|name| ratings.attribute(known, name).0).collect();
        let others = ratings.attributes.iter().map(|(name, _)| name).filter(|name| !attributes.contains(name));
        attributes.extend(others.cloned().collect::<Vec<_>>());
        let behind = |skill: &SkillId| {
            let attribute = ratings.attribute_behind(known, &ratings.find(known, skill)?)?;
            attributes.iter().find(|listed| known.same(listed, &attribute))
        };
        let column = |attribute: Option<&SkillId>| {
            let skills = ratings.skills.keys().filter(|skill| behind(skill) == attribute);
            (attribute.map(rating), skills.map(rating).collect::<Vec<_>>())
        };
        let columns = attributes.iter().map(Some).chain([None]).map(column);
        let is_new = |name: &&SkillId| !known.is_attribute(name) && ratings.listed_skill(known, name).is_none();
        EditorView {
            stats,
            columns: columns.filter(|(attribute, skills)| attribute.is_some() || !skills.is_empty()).collect(),
            unlearnt: known.names().filter(is_new).map(rating).filter(|skill| skill.cost.is_some()).collect(),
        }
    }
}
