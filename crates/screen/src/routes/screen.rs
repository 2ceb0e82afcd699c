//! The GM's screen as a whole.

use maud::Markup;
use wilddie_campaign::{Campaign, Code, Error};

use crate::pages::{self, BackupView, Edition, Focus, Frame, Screen, ShelfView};
use crate::{Job, Response, status};

/// What only the host knows of the open campaign.
pub trait Place: Send + 'static {
    fn name(&self) -> String;
    /// A page sends this with each change, to say which campaign it showed.
    fn mark(&self) -> String;
    /// Where it is kept. An error about it may begin with this.
    fn location(&self) -> String;
    /// The names of all campaigns, with this one among them.
    fn campaigns(&self) -> Vec<String>;
    /// The newest comes first.
    fn backups(&self) -> Vec<BackupView>;
    /// Whether a backup would mend this trouble.
    fn can_be_restored(&self, trouble: &Error) -> bool;
    /// The lists in it are needed only if `in_full`.
    fn edition(&self, in_full: bool) -> Edition;
}

/// A page is drawn again when this differs from its own. A campaign that cannot be read has no revision.
pub fn version(name: &str, revision: Option<u64>) -> String {
    let revision = revision.map_or("unreadable".to_owned(), |revision| revision.to_string());
    format!("{revision} {name}").escape_default().to_string()
}

/// `GET /`
pub fn front_page(place: Box<dyn Place>) -> Job {
    Job::quick(move |campaign| {
        Ok(match render(campaign, Focus::default(), &*place) {
            Ok(screen) => Response::html(Frame::served().front_page(screen)),
            Err(error) => Response {
                status: status(error.code),
                ..Response::html(pages::notice("The campaign cannot be opened", &error.message))
            },
        })
    })
}

/// `POST /ui/screen`
pub fn redraw(focus: Focus, place: Box<dyn Place>) -> Job {
    Job::quick(move |campaign| render(campaign, focus, &*place).map(Response::html))
}

/// A campaign that is damaged or gone gives way to its backups.
pub(super) fn render(campaign: &mut Campaign, focus: Focus, place: &dyn Place) -> Result<Markup, Error> {
    match campaign.snapshot_as_it_stands(focus.entries_needed()) {
        Ok(snapshot) => {
            let version = version(&place.name(), Some(snapshot.revision));
            let (shelf, edition) = (shelf_view(place, focus.shows_campaigns()), place.edition(focus.shows_players()));
            Ok(Screen::new(snapshot, focus, shelf, edition, version).render())
        }
        Err(trouble) if trouble.code == Code::NotACampaign || place.can_be_restored(&trouble) => {
            let version = version(&place.name(), campaign.revision().ok());
            Ok(shelf_view(place, true).rescue(&place.edition(false), &version, &place.location(), &trouble.message))
        }
        Err(error) => Err(error),
    }
}

/// The lists are slow to make, so they are made only when they are shown.
fn shelf_view(place: &dyn Place, with_lists: bool) -> ShelfView {
    let (names, backups) = if with_lists { (place.campaigns(), place.backups()) } else { Default::default() };
    ShelfView { open: place.name(), mark: place.mark(), names, backups }
}
