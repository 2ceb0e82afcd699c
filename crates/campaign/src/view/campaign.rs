use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_rules::participant::Role;
use wilddie_rules::starships::Unit;

use super::{ChaseView, EntityView, MapView, PendingView, RulesView, TimerView, strings};
use crate::store::{Pending, State};

/// The whole campaign, but for its log.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CampaignView {
    /// The campaign's clock, in seconds.
    pub time: u64,
    pub scene: String,
    /// There, starships move and shoot in Space units, and so do the map and a chase.
    pub in_space: bool,
    /// Every scene that is.
    #[serde(skip)]
    pub scenes_in_space: Vec<String>,
    /// The one being played first.
    pub scenes: Vec<String>,
    /// The same, in an order that play does not change.
    #[serde(skip)]
    pub scenes_in_order: Vec<String>,
    /// During a fight.
    pub round: Option<u64>,
    /// During a fight, whoever acts: a participant, or a group of extras.
    pub turn: Option<String>,
    /// The members of that turn.
    pub acting: Vec<String>,
    /// Which of their actions it is.
    pub action: Option<u32>,
    pub chase: Option<ChaseView>,
    /// That of the scene being played, without its picture.
    pub map: Option<MapView>,
    /// Those on stage in turn order, then those who wait in other scenes.
    pub participants: Vec<EntityView>,
    pub notes: Vec<NoteView>,
    /// The seconds left of each that is running, by its name.
    pub countdowns: IndexMap<String, u64>,
    /// Credits that have gone on treatments and repairs.
    pub spent: u64,
    pub pending: Option<PendingView>,
    /// The options that the table plays with.
    pub options: IndexMap<String, String>,
    /// Whose turn comes next in this round.
    #[serde(skip)]
    pub next_turn: Option<String>,
    /// Once a fight has at most one side standing, the others.
    #[serde(skip)]
    pub beaten: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct NoteView {
    pub time: u64,
    pub text: String,
    /// The scene that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<String>,
}

impl CampaignView {
    pub(crate) fn new(state: &State, pending: Option<&Pending>) -> CampaignView {
        let State { scene, rules, .. } = state;
        let fight = scene.world.fight.as_ref();
        let turn = fight.and_then(|fight| fight.turn.as_ref());
        let on_stage = scene.turn_order(rules).into_iter().flat_map(|turn| turn.who).map(|who| &scene[who]);
        let waiting = scene.participants().filter(|one| !scene.is_on_stage(one));
        CampaignView {
            time: scene.world.now.0,
            scene: scene.world.stage.to_string(),
            scenes: strings(scene.scenes()),
            scenes_in_order: strings(scene.scenes_as_prepared()),
            in_space: scene.unit() == Unit::Space,
            scenes_in_space: strings(&scene.world.space),
            round: fight.map(|fight| fight.rounds.at(rules, scene.world.now)),
            turn: turn.map(|turn| scene.turn_name(&turn.who).to_string()),
            acting: strings(turn.iter().flat_map(|turn| &turn.who).map(|&who| &scene[who].name)),
            chase: ChaseView::new(scene, rules),
            map: MapView::new(scene),
            action: turn.map(|turn| turn.pass),
            participants: on_stage.chain(waiting).map(|one| EntityView::new(scene, rules, one)).collect(),
            notes: scene
                .notes
                .iter()
                .map(|note| NoteView {
                    time: note.at.0,
                    text: note.text.to_string(),
                    scene: note.scene.as_deref().map(str::to_owned),
                })
                .collect(),
            countdowns: scene
                .world
                .countdowns
                .iter()
                .filter_map(|one| Some((one.name.to_string(), one.due()?.since(scene.world.now))))
                .collect(),
            spent: scene.world.spent,
            next_turn: scene.next_turn(rules).map(|turn| scene.turn_name(&turn.who).to_string()),
            beaten: strings(scene.beaten_sides(rules)),
            pending: pending.map(PendingView::new),
            options: RulesView::new(rules).options.into_iter().map(|option| (option.key, option.value)).collect(),
        }
    }

    /// Those for this scene, and those for none in particular.
    pub fn notes_for(&self, scene: &str) -> Vec<&NoteView> {
        self.notes.iter().filter(|note| note.scene.as_deref().is_none_or(|own| own == scene)).collect()
    }

    pub fn unit(&self) -> Unit {
        if self.in_space { Unit::Space } else { Unit::Meters }
    }

    /// Whose timers fall due, the next first. One that a life hangs on goes before any other. Of someone in another
    /// scene, only such a one counts.
    pub fn timers_due(&self) -> Vec<(&EntityView, &TimerView)> {
        let timers = self.participants.iter().flat_map(|entity| entity.timers.iter().map(move |timer| (entity, timer)));
        // A foe who was left to die is no longer the table's concern. A friend is, and so is a charge.
        let is_party = |side: &String| self.participants.iter().any(|one| one.role == Role::Pc && one.side == *side);
        let is_missed = |one: &EntityView| one.site.is_some() || is_party(&one.side);
        let timers = timers.filter(|(entity, timer)| entity.on_stage || (timer.is_urgent && is_missed(entity)));
        let mut timers: Vec<_> = timers.collect();
        timers.sort_by_key(|(_, timer)| (!timer.is_urgent, timer.seconds));
        timers
    }
}
