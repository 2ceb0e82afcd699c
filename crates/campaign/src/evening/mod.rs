//! Closing the evening, and the recap that the next one opens on.

mod highlights;
mod search;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use wilddie_language::Error;
use wilddie_language::games::reworded;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Request, SessionVerb, join};
use wilddie_language::narrator::Narrator;
use wilddie_language::phrases::{clock, count, list};
use wilddie_language::report::{Line, Report};
use wilddie_language::roster::award;
use wilddie_language::rounds::time_left;
use wilddie_language::sight::{Onlooker, Sight};
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Participant, Role};
use wilddie_rules::roster::{Award, RosterCommand};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Name;

use crate::compound::Compound;
use crate::snapshot::Snapshot;
use crate::store::{Change, Reach, Standing, State, Transaction};
use crate::view::{Done, EntityView, Plight, Reply};

pub(crate) use highlights::Highlights;
pub(crate) use search::entries_needed;

/// The last session, in sentences.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recap {
    /// The first is 1.
    pub number: u32,
    pub for_gm: Vec<String>,
    pub for_players: Vec<String>,
    /// The clock when it ended, or after the downtime since.
    at: u64,
    /// Where the party spends that downtime.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scene: Option<Name>,
}

impl Recap {
    pub fn report(&self, for_players: bool) -> Report {
        let mut report = Report::saying_all(if for_players { self.for_players.clone() } else { self.for_gm.clone() });
        report.lines.insert(0, Line::Heading(format!("Session {} in short", self.number)));
        report
    }

    /// The next session has begun once the clock has moved on from it.
    pub(crate) fn is_fresh(&self, scene: &Scene) -> bool {
        self.at == scene.world.now.0
    }
}

impl Snapshot {
    pub fn recap(&self) -> Option<&Recap> {
        self.recap.as_ref()
    }

    pub fn is_between_sessions(&self) -> bool {
        self.recap().is_some_and(|recap| recap.is_fresh(&self.state.scene))
    }

    pub(crate) fn tell_recap(&self, request: &Request, for_players: bool) -> Result<Reply, Error> {
        let recap =
            self.recap().ok_or_else(|| Error::bad_value("no session has been closed yet; `session end` closes one"))?;
        Ok(Reply::Done(Done::new(join(&request.words), recap.report(for_players), Vec::new())))
    }
}

pub(crate) fn close(transaction: &Transaction, request: &Request, verb: &SessionVerb) -> Result<Reply, Error> {
    let SessionVerb::End { awards, adventure, verdicts } = verb;
    let (mut change, applicants, award) =
        (Compound::new(transaction, request)?, transaction.applicants()?, award(awards)?);
    let State { scene, rules, .. } = &change.state;
    let earns = |one: &&Participant| {
        let is_playing = one.casting.role == Role::Pc && !applicants.contains_key(&one.id);
        is_playing
            && award != Award::default()
            && one.sheet.kind().is_being()
            && !Entity::new(scene, rules, one).is_dead()
    };
    // Spent points come back first, so that a new one is not lost to them.
    let ending = adventure.then(|| Interpreter::new(scene, rules).end_adventure(verdicts)).transpose()?;
    let awards = scene.participants().filter(earns).map(|one| RosterCommand::Award(one.id, award).into());
    change.play(ending.into_iter().chain(awards).collect())?;

    let (state, played) = (&change.state, since_last_session(transaction, &change.state.scene)?);
    let sight = Sight::new(&state.scene, &state.rules, &Onlooker::new(&state.scene, None));
    let [for_gm, for_players] = [None, Some(&sight)].map(|sight| {
        let ending = adventure.then(|| "The adventure is over.".to_owned());
        [
            what_happened(state, &played, sight),
            how_things_stand(state, sight),
            Vec::from_iter(earnings(state, award).into_iter().chain(ending)),
        ]
        .concat()
    });
    let recap = Recap {
        number: transaction.recap()?.map_or(1, |last| last.number + 1),
        for_gm,
        for_players,
        at: state.scene.world.now.0,
        scene: Some(state.scene.world.stage.clone()),
    };
    let mut report = Narrator::new(&state.rules, &change.before, &state.scene).report(&change.events);
    report.lines.extend(recap.report(false).lines);
    change.changes.push(transaction.recap_change(&recap)?);
    change.ends_session = true;
    change.record_as(report, Vec::new()).map(Reply::Done)
}

/// Time that passes in peace where the evening closed is downtime, which is when players improve their characters. So
/// the recap keeps up with the clock.
pub(crate) fn downtime(transaction: &Transaction, before: &Scene, after: &Scene) -> Result<Option<Change>, Error> {
    if before.world.now == after.world.now || before.counts_actions() || after.counts_actions() {
        return Ok(None);
    }
    let goes_on = |recap: &Recap| recap.is_fresh(before) && recap.scene.as_ref() == Some(&before.world.stage);
    let Some(recap) = transaction.recap()?.filter(goes_on) else { return Ok(None) };
    transaction
        .recap_change(&Recap { at: after.world.now.0, scene: Some(after.world.stage.clone()), ..recap })
        .map(Some)
}

/// The earliest first.
fn since_last_session(transaction: &Transaction, scene: &Scene) -> Result<Vec<Highlights>, Error> {
    let (mut reach, mut played) = (Reach::new(scene), Vec::new());
    for row in transaction.leaf_through() {
        let (_, entry) = row?;
        match reach.next(&entry) {
            _ if entry.ends_session => break,
            Standing::Replaced => {}
            _ => played.push(entry.highlights),
        }
    }
    played.reverse();
    Ok(played)
}

/// `None` when there is nothing to list.
fn sentence(start: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
    let items: Vec<String> = items.into_iter().collect();
    (!items.is_empty()).then(|| format!("{start}: {}.", list(items.iter().map(String::as_str), "and")))
}

/// With a sight, only what the players saw, and nobody who has been hidden since.
fn what_happened(state: &State, played: &[Highlights], sight: Option<&Sight>) -> Vec<String> {
    let scenes: IndexSet<String> = played.iter().filter_map(|one| one.scene.clone()).collect();
    let is_hidden = |name: &str| state.scene.named(name).is_some_and(|one| one.casting.hidden);
    let falls = played
        .iter()
        .flat_map(|one| &one.falls)
        .filter(|fall| sight.is_none() || (fall.was_seen && !is_hidden(&fall.name)));
    let last_falls: IndexMap<&str, &str> = falls.map(|fall| (&*fall.name, &*fall.how)).collect();
    let fallen = last_falls.into_iter().map(|(name, how)| format!("{name} ({how})"));
    [sentence("Scenes", scenes), sentence("Fell", fallen)].into_iter().flatten().collect()
}

fn how_things_stand(State { scene, rules, .. }: &State, sight: Option<&Sight>) -> Vec<String> {
    let matters = |one: &&Participant| match sight {
        Some(sight) => sight.is_friend(one.id),
        None => one.casting.scene.is_none() || (scene.is_on_stage(one) && one.casting.role != Role::Extra),
    };
    let cast: Vec<EntityView> =
        scene.participants().filter(matters).map(|one| EntityView::new(scene, rules, one)).collect();
    let hurt = cast.iter().filter(|one| !matches!(one.plight(), Plight::Fine | Plight::Dead));
    let countdowns = scene.world.countdowns.iter().filter(|one| sight.is_none() || one.is_shown);
    let timers = cast
        .iter()
        .filter(|_| sight.is_none())
        .flat_map(|one| one.timers.iter().map(|timer| format!("{} ({})", one.name, timer.summary())));
    let rounds = [(scene.world.fight.is_some(), "a fight"), (scene.world.chase.is_some(), "a chase")];
    let running = rounds.into_iter().filter(|(is_on, _)| *is_on).map(|(_, what)| what.to_owned());
    let running = running.chain(countdowns.filter_map(|one| time_left(one, scene.world.now))).chain(timers);
    let sentences = [
        sentence(
            "Still hurt",
            hurt.map(|one| match one.body_points {
                Some(points) => format!("{} ({} of {} Body Points)", one.name, points.left, points.max),
                None if one.is_in_hyperspace => format!("{} ({})", one.name, one.status_word()),
                None => format!("{} ({})", one.name, one.headline()),
            }),
        ),
        sentence("Still running", running),
        Some(format!("It is {}.", clock(scene.world.now.0))),
    ];
    sentences.into_iter().flatten().collect()
}

fn earnings(state: &State, award: Award) -> Option<String> {
    let gains =
        [(award.character_points, "Character Point"), (award.force_points, "Force Point"), (award.credits, "credit")];
    let gained = gains.into_iter().filter(|(number, _)| *number > 0);
    sentence("Each earned", gained.map(|(number, what)| count(number, &reworded(&state.rules.game.words, what))))
}
