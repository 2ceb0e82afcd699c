//! The skills of a vehicle's nameless crew, of which a sheet holds two, to drive and to shoot, and a starship's one for
//! each other station.

use wilddie_rules::sheet::skill_key;
use wilddie_rules::vehicles::Seat;

use super::Reader;
use crate::layout::Entry;
use crate::text::Span;

impl Reader<'_> {
    pub(super) fn crew_skill(&mut self, entry: Entry) {
        let value = entry.value();
        let mut items = value.cut(value.find_outside(pattern!("<figure>")).into_iter().map(Span::end));
        // Guns come before missiles, which only some of the gunners fire.
        items.sort_by_key(|item| item.has(pattern!("missile|artillery")));
        let unread = items.into_iter().filter(|&item| !self.crew_member(item)).count();
        let vehicle = &self.vehicle;
        if vehicle.crew_skill.or(vehicle.crew_gunnery).is_none()
            && vehicle.ship.crew.is_empty()
            && value.has(pattern!("<code>"))
        {
            self.leave_out(entry.whole, "has no skill to drive or shoot with");
        } else if unread > 0 {
            self.note(entry.whole);
        }
    }

    /// Whether this skill and its code were wanted, and are now on the sheet or reported.
    pub(super) fn crew_member(&mut self, item: Span) -> bool {
        let Some(figure) = item.find_outside(pattern!("<figure>")).pop() else { return false };
        let (name, vehicle) = (item.before(figure).trim(), &self.vehicle);
        let stations = [
            (Seat::Shields, pattern!("shields$")),
            (Seat::Sensors, pattern!("^sensors$")),
            (Seat::Navigator, pattern!("^astrogation$")),
        ];
        let is_open = |station: &Seat| vehicle.space.is_some() && !vehicle.ship.crew.contains_key(station);
        if let Some(station) =
            stations.into_iter().find(|(_, skill)| name.has(skill)).map(|(station, _)| station).filter(is_open)
        {
            let rating = self.rating(item, figure);
            self.vehicle.ship.crew.extend(rating.map(|rating| (station, rating)));
            return true;
        }
        let own = vehicle.skill.as_deref();
        let shoots = name.has(pattern!(r"gunner|blaster|weapons|artillery"));
        let drives = name.has(pattern!(r"^$|^(all|typical\w*|usually)\b|operation|\bops?\b|pilot|transports|driv"))
            || own.is_some_and(|own| skill_key(&name.prose()).starts_with(own));
        let is_wanted = if shoots { vehicle.crew_gunnery.is_none() } else { drives && vehicle.crew_skill.is_none() };
        if !is_wanted {
            return false;
        }
        let rating = self.rating(item, figure);
        let vehicle = &mut self.vehicle;
        *(if shoots { &mut vehicle.crew_gunnery } else { &mut vehicle.crew_skill }) = rating;
        true
    }
}
