//! What requests answer with. These are the shapes of `--json` and the HTTP API, so a key is added but never
//! renamed or removed. They are kept apart from what the campaign file stores.

mod bridge;
mod campaign;
mod chase;
mod choices;
mod defenses;
mod done;
mod editor;
mod entity;
mod gear;
mod glance;
mod links;
mod lists;
mod map;
mod material;
mod odds;
mod recovery;
mod rules;
mod sheet;
mod ship;
mod sim;
mod site;
mod timers;
mod vehicle;

use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use bridge::countdown;
pub use bridge::{Bridge, Gauge, Station};
pub use campaign::{CampaignView, NoteView};
pub use chase::{ChaseView, Risk, RunnerView, SpeedChoice, StretchView};
pub use choices::{ChoiceView, Control};
pub use defenses::{BodyPointsView, StaticView, rung};
pub use done::{Done, EntryView, LogView, PendingView, RollView};
pub use editor::{EditorView, Lesson, RatingView, StatView};
pub use entity::{EffectView, EntityView, PlaceView, Plight, ShardView, SuitView};
pub use gear::{ArmorView, Ring, WeaponView};
pub use glance::{Remark, Sign};
pub use links::{LinkView, LinksView};
pub use lists::{GearView, PowerView};
pub use map::{MapView, MeasureView, PointView, SceneMapView, WallView, ZoneView};
pub use material::{ExportView, LibraryView, TemplateView};
pub use odds::{CellView, Chances, FateView, InsideView, OddsView, TableView, Total, WhatIfView};
pub use recovery::{CasualtyView, Prospects, RecoveryView, RemedyView};
pub use rules::*;
pub use sheet::{ImportedView, MedpacsView, PartView, SheetView};
pub use ship::{HyperdriveView, ShipView};
pub use sim::{Danger, PlightView, ProposalView, SimView, VariantView};
pub use site::{FixtureView, SitePartView, SiteView};
pub use timers::TimerView;
pub use vehicle::{SpeedView, SpeedsView, VehicleView};
// The words of the game that views hold. They become strings only on their way out.
pub use wilddie_dice::Rating;
pub use wilddie_rules::buildings::Blaze;
pub use wilddie_rules::combat::Cover;
pub use wilddie_rules::harm::Status;
pub use wilddie_rules::map::{BarrierKind, Bearing, Point};
pub use wilddie_rules::movement::{Gait, Speed};
pub use wilddie_rules::participant::Role;
pub use wilddie_rules::sheet::{Kind, WeaponClass};
pub use wilddie_rules::vehicles::Seat;

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum Reply {
    Done(Done),
    Pending {
        pending: PendingView,
    },
    Campaign(Box<CampaignView>),
    Entity(Box<EntityView>),
    Odds(OddsView),
    Table(TableView),
    Sim(SimView),
    Recovery(RecoveryView),
    Speeds(SpeedsView),
    Measure(MeasureView),
    Map(SceneMapView),
    Log(LogView),
    Gear(GearView),
    Links(LinksView),
    Rules(RulesView),
    Export(ExportView),
    Library(LibraryView),
    /// One of the others, as it was first given to a request with the same idempotency key.
    Repeated(serde_json::Value),
}

/// What a failed request answers with.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Failure {
    pub error: ErrorView,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ErrorView {
    /// A word that never changes, such as `unknown-name` or `unconscious`.
    pub code: String,
    pub message: String,
    /// Whether the same command with `--overrule` gets past this.
    pub can_overrule: bool,
}

impl From<&crate::Error> for Failure {
    fn from(error: &crate::Error) -> Failure {
        let can_overrule =
            matches!(error.code, crate::Code::Refused { can_overrule: true, .. } | crate::Code::Doubtful);
        Failure {
            error: ErrorView { code: error.code.word().to_owned(), message: error.message.clone(), can_overrule },
        }
    }
}

fn strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
