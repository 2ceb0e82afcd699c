//! A sheet as it is edited: each stat with its field, and each skill with the cost of raising it.

use wilddie_language::roster::{Field, Stat};
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Body;
use wilddie_rules::roster::Study;
use wilddie_rules::sheet::SkillId;

use crate::Snapshot;

pub struct EditorView {
    pub stats: Vec<StatView>,
    /// Each attribute with its skills. Those that have none, such as the Force's, come last.
    pub columns: Vec<(Option<RatingView>, Vec<RatingView>)>,
    /// What could be learnt and has no figure of its own on the sheet.
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    pub study: Study,
    pub has_teacher: bool,
    pub label: String,
    pub cost: u32,
}

pub struct StatView {
    pub name: &'static str,
    pub label: String,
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
        EditorView::new(self.entity(who))
    }
}

impl EditorView {
    pub(crate) fn new(entity: Entity) -> EditorView {
        let (ratings, known) = (entity.sheet.ratings(), &entity.rules.skills);
        let stat = |stat: &Stat| stat.field(entity).map(|(label, field)| StatView { name: stat.name, label, field });
        let stats = Stat::of(entity.sheet.kind()).filter_map(stat).collect();
        if !entity.sheet.kind().is_being() {
            return EditorView { stats, columns: Vec::new(), lessons: Vec::new() };
        }

        let rating = |name: &SkillId| RatingView {
            name: name.clone(),
            code: entity.rating(name).to_string(),
            cost: entity.cost_to_improve(&Study::Skill(name.clone()), false),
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
        let lesson = |study: Study, has_teacher, label| {
            Some(Lesson { cost: entity.cost_to_improve(&study, has_teacher)?, study, has_teacher, label })
        };
        let new_skill = |name: &SkillId| {
            let from = entity.find(name).map_or("at 1D".to_owned(), |found| format!("from {}", found.rating));
            lesson(Study::Skill(name.clone()), false, format!("{name} {from}"))
        };
        let taught = known
            .force
            .iter()
            .filter(|_| entity.is_force_sensitive())
            .filter_map(|name| lesson(Study::Skill(name.clone()), true, format!("{name}, with a teacher")));
        let others = [
            (entity.sheet.movement < entity.max_move(), Study::Move, format!("Move {}", entity.sheet.movement + 1)),
            (
                entity.rules.game.star_wars && !entity.is_force_sensitive() && entity.has(Body::Living),
                Study::ForceSensitivity,
                "Force-sensitivity".to_owned(),
            ),
        ];
        let others = others
            .into_iter()
            .filter(|(is_open, ..)| *is_open)
            .filter_map(|(_, study, label)| lesson(study, false, label));
        let new_skills = known.names().filter(is_new).filter(|name| !known.is_force(name)).filter_map(new_skill);
        EditorView {
            stats,
            columns: columns.filter(|(attribute, skills)| attribute.is_some() || !skills.is_empty()).collect(),
            lessons: new_skills.chain(taught).chain(others).collect(),
        }
    }
}
