//! All that a player's page is made from.

use wilddie_language::map::surroundings;
use wilddie_language::phrases::length;
use wilddie_language::report::Line;
use wilddie_language::rounds::time_left;
use wilddie_language::sight::{Sight, UNSEEN};
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Id, Role};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::{Scene, World};

use super::{Character, Guest};
use crate::Error;
use crate::creation::{Applicant, Maker};
use crate::map::Drawing;
use crate::store::{Pending, Reach, Standing, Transaction};
use crate::view::{Bridge, Cover, EntityView, Lesson, Plight};

/// How far back the journal is searched for what they saw, and how much is shown from before this round.
const SEARCHED: usize = 200;
const SHOWN: usize = 12;
const MOST_COUNTDOWNS: usize = 2;

pub struct PlayerView {
    pub time: u64,
    /// Of a fight or a chase.
    pub round: Option<u64>,
    /// The table view has none.
    pub character: Option<Character>,
    /// In turn order.
    pub figures: Vec<Figure>,
    pub map: Option<Drawing>,
    /// Each jump that they can see coming, each beam that holds them and each countdown that is shown, as a sentence.
    pub countdowns: Vec<String>,
    /// For the table view, the ship that the party is aboard.
    pub ship: Option<Bridge>,
    pub question: Option<Question>,
    /// Another player, whose answer a command is waiting for.
    pub waiting_for: Option<String>,
    /// Between sessions: the number of the last one, and what happened in it.
    pub recap: Option<(u32, Vec<String>)>,
    /// Between sessions: what is on their sheet to improve, and what they could learn.
    pub lessons: [Vec<Lesson>; 2],
    /// Until the GM has approved their character. The form is missing while it waits for that.
    pub making: Option<(Applicant, Option<Box<Maker>>)>,
    /// The latest first.
    pub log: Vec<Sighting>,
}

/// Someone as they look from outside.
pub struct Figure {
    pub name: String,
    pub side: String,
    pub friend: bool,
    pub acting: bool,
    pub stands: bool,
    pub is_prone: bool,
    pub is_building: bool,
    /// They have fled or been left behind, have a ship's hull between them and the player, or are in hyperspace.
    pub is_out_of_reach: bool,
    pub is_in_chase: bool,
    /// A runner's place in the chase: in front, or how far behind.
    pub gap: Option<String>,
    /// The map gives the range and the cover between the player and them, as these words.
    pub bearing: Option<String>,
    /// No wall on the map hides all of them from the player.
    pub is_in_the_open: bool,
    pub status: String,
    pub plight: Plight,
    pub remarks: Vec<String>,
}

pub struct Question {
    pub mark: String,
    pub text: String,
    /// The first is the default. A roll has none.
    pub answers: Vec<String>,
    /// The command is the player's own, so they may give it up.
    pub can_cancel: bool,
}

/// What they saw of one command.
pub struct Sighting {
    pub lines: Vec<Line>,
    /// While points can still be spent on it, and its rolls corrected.
    pub mark: Option<String>,
    /// Its number in the GM's log, which no page is given.
    pub(super) origin: u64,
}

impl PlayerView {
    pub(super) fn new(transaction: &Transaction, guest: &Guest) -> Result<PlayerView, Error> {
        let (rules, who) = (&guest.state.rules, guest.link.who);
        let sight = guest.sight();
        let scene = sight.mask(&guest.state.scene);
        let habit = transaction.habits()?.remove(&who.unwrap_or(Id(0))).unwrap_or_default();
        let character = who.map(|who| Character::new(&guest.state, &scene, &sight, who, habit));

        let pending: Option<Pending> = transaction.pending()?;
        let so_far = pending.as_ref().and_then(|pending| guest.account(&pending.report.accounts));
        let prompt = so_far.and_then(|account| account.question.as_ref());
        let own = prompt.filter(|prompt| prompt.who.as_ref() == character.as_ref().map(|character| &character.name));
        let question = own.zip(pending.as_ref()).map(|(prompt, pending)| Question {
            mark: guest.mark(pending.id),
            text: prompt.text.clone(),
            answers: prompt.answers.clone(),
            can_cancel: pending.task.player == who,
        });

        let World { fight, chase, now, .. } = &scene.world;
        let rounds = fight.as_ref().map(|fight| fight.rounds).or(chase.as_ref().map(|chase| chase.rounds));
        let unfinished = so_far.map(|account| Sighting { lines: account.lines.clone(), mark: None, origin: 0 });
        let is_own = pending.as_ref().is_some_and(|pending| who.is_some() && pending.task.player == who);
        let awaited = prompt.and_then(|prompt| prompt.who.clone()).or(is_own.then(|| "the GM".to_owned()));

        let recap = transaction.recap()?.filter(|recap| recap.is_fresh(&scene));
        let learner = who
            .filter(|_| recap.is_some() && !scene.counts_actions())
            .map(|who| Entity::new(&scene, rules, &scene[who]));
        // What was sent may no longer fit, after a change of rules.
        let form = |terms: &[String]| Maker::new(&guest.state, &**transaction.host, terms, true).map(Box::new).ok();
        let making = guest.applicant(transaction)?.map(|one| {
            let maker = if one.is_sent { None } else { form(&one.terms).or_else(|| form(&[])) };
            (one, maker)
        });
        Ok(PlayerView {
            making,
            lessons: learner.filter(|one| !one.is_dead()).map(super::downtime::lessons).unwrap_or_default(),
            recap: recap.map(|recap| (recap.number, recap.for_players)),
            time: scene.world.now.0,
            round: rounds.map(|rounds| rounds.at(rules, *now)),
            map: Drawing::as_seen(&guest.state.scene, rules, &sight, who),
            figures: figures(&scene, rules, &sight, who),
            countdowns: countdowns(&scene, rules, &sight),
            ship: who.is_none().then(|| partys_ship(&scene, rules, &sight)).flatten(),
            waiting_for: awaited.filter(|_| question.is_none()),
            log: unfinished
                .into_iter()
                .filter(|sighting| !sighting.lines.is_empty())
                .chain(past(transaction, guest)?)
                .collect(),
            character,
            question,
        })
    }
}

fn partys_ship(scene: &Scene, rules: &Ruleset, sight: &Sight) -> Option<Bridge> {
    let party = scene.on_stage().filter(|one| one.casting.role == Role::Pc && sight.sees(one.id));
    let mut ships = party.filter_map(|one| Entity::new(scene, rules, one).starship());
    ships.find(|ship| sight.is_friend(ship.id) && !ship.is_dead()).map(|ship| Bridge::new(ship).without(UNSEEN))
}

/// Anyone can tell when a ship will jump, and only its own side when it should arrive.
fn countdowns(scene: &Scene, rules: &Ruleset, sight: &Sight) -> Vec<String> {
    let ships = scene.participants().filter(|one| sight.sees(one.id)).map(|one| Entity::new(scene, rules, one));
    let shown = ships.filter(|ship| sight.is_friend(ship.id) || !ship.is_in_hyperspace());
    shown
        .flat_map(|ship| {
            let held = (sight.is_friend(ship.id) && ship.condition.vehicle.held.is_some())
                .then(|| "is in a tractor beam".to_owned());
            held.into_iter().chain(crate::view::countdown(ship)).map(move |news| format!("{} {news}", ship.name))
        })
        .chain(
            scene.world.countdowns.iter().filter(|one| one.is_shown).filter_map(|one| time_left(one, scene.world.now)),
        )
        .take(MOST_COUNTDOWNS)
        .collect()
}

fn past(transaction: &Transaction, guest: &Guest) -> Result<Vec<Sighting>, Error> {
    let (mut sightings, mut reach) = (Vec::new(), Reach::new(&guest.state.scene));
    for row in transaction.leaf_through().take(SEARCHED) {
        let (id, entry) = row?;
        let (standing, origin) = (reach.next(&entry), entry.origin.unwrap_or(id));
        if standing == Standing::Past && sightings.len() >= SHOWN {
            break;
        }
        let account = guest.account(&entry.report.accounts).filter(|account| !account.lines.is_empty());
        if let Some(account) = account.filter(|_| standing != Standing::Replaced) {
            let mark = (standing == Standing::InReach).then(|| guest.mark(origin));
            sightings.push(Sighting { lines: account.lines.clone(), mark, origin });
        }
    }
    Ok(sightings)
}

fn figures(scene: &Scene, rules: &Ruleset, sight: &Sight, own: Option<Id>) -> Vec<Figure> {
    let bearing =
        |who: Id| Entity::new(scene, rules, &scene[own?]).bearing(Entity::new(scene, rules, &scene[who]), None);
    let acting = acting(scene, rules, sight);
    let runners: Vec<(Id, f64)> = scene.runners(rules).into_iter().map(|(runner, at)| (runner.id, at.into())).collect();
    let lead = runners.iter().find(|(who, _)| sight.sees(*who)).map_or(0.0, |(_, at)| *at);
    let leaders = runners.iter().filter(|(who, at)| sight.sees(*who) && *at == lead).count();
    let at_the_front = if leaders > 1 { "neck and neck" } else { "in front" };
    let entity = |who: Id| Entity::new(scene, rules, &scene[who]);
    let figure = |who: Id| {
        let is_out_of_reach = own.is_some_and(|own| entity(who).is_out_of_reach_of(entity(own)));
        let is_in_chase = entity(who).position().is_some();
        let (entity, friend) = (EntityView::new(scene, rules, &scene[who]), sight.is_friend(who));
        let burning = entity.site.as_ref().is_some_and(|site| site.burning);
        // The parts of a building would crowd out everyone else.
        if scene[who].sheet.part_of().is_some() && entity.plight() == Plight::Fine && !burning {
            return None;
        }
        let is_prone = entity.prone && entity.conscious;
        let behind = runners.iter().find(|(runner, _)| *runner == who).map(|(_, at)| lead - at);
        let gap = behind.map(|gap| {
            if gap > 0.0 { format!("{} behind", length(gap.round(), scene.unit())) } else { at_the_front.to_owned() }
        });
        let remarks = [
            gap.clone(),
            (friend && !entity.penalties.is_empty() && !entity.dead).then(|| entity.penalty.signed()),
            is_prone.then(|| "prone".to_owned()),
            entity.trapped.then(|| "trapped".to_owned()),
            burning.then(|| "burning".to_owned()),
            scene[who].condition.vehicle.held.as_ref().map(|_| "in a tractor beam".to_owned()),
            entity.cover.as_ref().map(|cover| format!("{cover} cover")),
            entity.place.as_ref().filter(|place| place.name != UNSEEN).map(|place| format!("in {}", place.name)),
        ];
        Some(Figure {
            plight: entity.plight(),
            status: entity.headline(),
            stands: entity.stands,
            is_prone,
            gap,
            is_building: entity.site.is_some(),
            is_out_of_reach,
            is_in_chase,
            bearing: bearing(who).as_ref().map(surroundings),
            is_in_the_open: bearing(who).is_none_or(|bearing| bearing.cover != Cover::Full),
            remarks: remarks.into_iter().flatten().collect(),
            acting: acting.contains(&who) && entity.stands,
            name: entity.name,
            side: entity.side,
            friend,
        })
    };
    scene
        .turn_order(rules)
        .into_iter()
        .flat_map(|turn| turn.who)
        .filter(|&who| sight.sees(who))
        .filter_map(figure)
        .collect()
}

/// While it is the turn of someone hidden, it seems still to be the turn before, so that no gap shows. The turn of
/// someone who is only behind a wall is nobody's.
pub(super) fn acting(scene: &Scene, rules: &Ruleset, sight: &Sight) -> Vec<Id> {
    let Some(now) = scene.world.fight.as_ref().and_then(|fight| fight.turn.as_ref()) else { return Vec::new() };
    if now.who.iter().any(|&who| sight.sees(who)) {
        return now.who.clone();
    }
    if now.who.iter().any(|&who| scene.get(who).is_some_and(|one| one.condition.token.is_some() && !one.casting.hidden))
    {
        return Vec::new();
    }
    let takes_turns = |&who: &Id| sight.sees(who) && Entity::new(scene, rules, &scene[who]).acts_in(1);
    let order = scene.turn_order(rules);
    let (earlier, later) = order.split_at(order.iter().position(|turn| turn.who == now.who).unwrap_or(0));
    let mut nearest = earlier.iter().rev().chain(later);
    nearest.find(|turn| turn.who.iter().any(takes_turns)).map(|turn| turn.who.clone()).unwrap_or_default()
}
