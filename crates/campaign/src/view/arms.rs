//! The weapons that someone can attack with, as a page offers them.

use super::{EntityView, WeaponView};
use crate::interpret::names::is_same_name;

pub struct ArmView {
    /// What `--weapon` has to say to mean this one.
    pub handle: String,
    pub label: String,
    pub melee: bool,
}

impl EntityView {
    /// Those that are aimed, the usual one first. `host` is what it is in or on.
    pub fn arms(&self, host: Option<&EntityView>) -> Vec<ArmView> {
        let seat = self.place.as_ref().map(|place| place.seat.as_str());
        let vehicle = host.filter(|host| host.sheet.vehicle.is_some() && seat != Some("passenger"));
        let own = offered(self, vehicle, "");
        let mounted = vehicle.map(|vehicle| offered(vehicle, Some(self), ", mounted")).unwrap_or_default();
        let hands =
            self.sheet.is_being.then(|| ArmView { handle: "brawl".into(), label: "bare hands".into(), melee: true });
        let lists = if seat == Some("gunner") { [mounted, own] } else { [own, mounted] };
        lists.into_iter().flatten().chain(hands).collect()
    }
}

/// A weapon goes by its owner's name too if `other` has one that is called the same.
fn offered(owner: &EntityView, other: Option<&EntityView>, remark: &str) -> Vec<ArmView> {
    let arm = |weapon: &WeaponView| {
        let has_namesake = other
            .into_iter()
            .flat_map(|other| &other.sheet.weapons)
            .any(|theirs| is_same_name(&theirs.name, &weapon.name));
        ArmView {
            handle: if has_namesake { format!("{}/{}", owner.name, weapon.name) } else { weapon.name.clone() },
            label: format!("{} ({}{remark})", weapon.name, weapon.damage),
            melee: weapon.melee,
        }
    };
    owner.sheet.weapons.iter().filter(|weapon| weapon.rings.is_empty()).map(arm).collect()
}
