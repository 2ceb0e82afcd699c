//! Rounds that have been played before. A small fight comes back to the same few scenes again and again, so each way
//! that the dice can take through a round is run by the rules once, and afterwards only followed. The same dice are
//! drawn either way, so remembering changes no result.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use wilddie_rules::scene::Scene;

use super::round::{Table, Verdict};
use super::sampler::Fork;
use super::tally::{Plight, Tally};
use crate::answers::Generator;

/// With more participants, a scene seldom comes again.
const MOST_PARTICIPANTS: usize = 4;
/// These two are shared out between the threads, and keep memory to about 25 MB.
const MOST_REMEMBERED_PARTICIPANTS: usize = 12_000;
const MOST_LINKS: usize = 600_000;

/// The place of a step, or `UNTRODDEN`.
type Link = u32;
const UNTRODDEN: Link = Link::MAX;

enum Step {
    /// Its ways on are the links from this one.
    Fork(Fork, usize),
    RoundEnds {
        attacks: u32,
        next: usize,
    },
    TrialEnds {
        attacks: u32,
        verdict: Verdict,
        plights: Box<[Plight]>,
    },
}

/// The clock is part of a scene, so equal scenes are in the same round.
#[derive(PartialEq, Eq)]
struct Known(Rc<Scene>);

impl Hash for Known {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.world.now.hash(hasher);
        self.0
            .participants()
            .iter()
            .for_each(|participant| (&participant.condition, &participant.supplies).hash(hasher));
    }
}

#[derive(Default)]
pub struct Memory {
    /// Each scene in which a round has begun, with the link to that round's first step. The first is the stage's.
    scenes: Vec<(Rc<Scene>, usize)>,
    places: FxHashMap<Known, usize>,
    links: Vec<Link>,
    steps: Vec<Step>,
    threads: usize,
}

impl Memory {
    pub fn new(start: &Scene, threads: usize) -> Memory {
        let mut memory = Memory { threads, ..Memory::default() };
        if start.participants().len() <= MOST_PARTICIPANTS {
            memory.place_of(start);
        }
        memory
    }

    pub fn play_trial(&mut self, table: &mut Table, tally: &mut Tally) {
        let mut known = (!self.scenes.is_empty()).then_some(0);
        if known.is_none() {
            table.scene.clone_from(&table.stage.scene);
        }
        for round in 1.. {
            let dice = table.sampler.generator.clone();
            match known.and_then(|scene| self.follow(scene, &mut table.sampler.generator)) {
                Some(Step::RoundEnds { attacks, next }) => {
                    tally.attacks += u64::from(*attacks);
                    known = Some(*next);
                    continue;
                }
                Some(Step::TrialEnds { attacks, verdict, plights }) => {
                    tally.attacks += u64::from(*attacks);
                    return tally.count(*verdict, round, plights.iter().copied());
                }
                _ => table.sampler.generator = dice,
            }
            if let Some(scene) = known {
                table.scene.clone_from(&self.scenes[scene].0);
                table.sampler.trail = (self.links.len() * self.threads < MOST_LINKS).then(Vec::new);
            }
            let verdict = table.play_round(round);
            known = known.and_then(|scene| self.remember(scene, table, verdict));
            tally.attacks += u64::from(table.attacks);
            if let Some(verdict) = verdict {
                return tally.count(verdict, round, table.plights());
            }
        }
    }

    /// `None` when the dice take a way that is new.
    fn follow(&self, scene: usize, generator: &mut Generator) -> Option<&Step> {
        let mut link = self.scenes[scene].1;
        loop {
            match self.steps.get(self.links[link] as usize)? {
                Step::Fork(fork, first) => link = first + fork.take(generator),
                end => return Some(end),
            }
        }
    }

    /// Keeps the round just played, while there is room. It answers with the place of the scene that comes next.
    fn remember(&mut self, scene: usize, table: &mut Table, verdict: Option<Verdict>) -> Option<usize> {
        let (trail, attacks) = (table.sampler.trail.take()?, table.attacks);
        let (end, next) = match verdict {
            Some(verdict) => (Step::TrialEnds { attacks, verdict, plights: table.plights().collect() }, None),
            None => self.place_of(&table.scene).map(|next| (Step::RoundEnds { attacks, next }, Some(next)))?,
        };
        let mut link = self.scenes[scene].1;
        for (fork, way) in trail {
            link = way
                + match self.steps.get(self.links[link] as usize) {
                    Some(Step::Fork(_, first)) => *first,
                    _ => {
                        let first = self.new_links(fork.ways());
                        self.attach(link, Step::Fork(fork, first));
                        first
                    }
                };
        }
        self.attach(link, end);
        next
    }

    fn place_of(&mut self, scene: &Scene) -> Option<usize> {
        let scene = Known(Rc::new(scene.clone()));
        if let Some(&place) = self.places.get(&scene) {
            return Some(place);
        }
        let place = self.scenes.len();
        if place * scene.0.participants().len() * self.threads >= MOST_REMEMBERED_PARTICIPANTS {
            return None;
        }
        let first = self.new_links(1);
        self.scenes.push((scene.0.clone(), first));
        self.places.insert(scene, place);
        Some(place)
    }

    fn new_links(&mut self, count: usize) -> usize {
        self.links.resize(self.links.len() + count, UNTRODDEN);
        self.links.len() - count
    }

    fn attach(&mut self, link: usize, step: Step) {
        self.links[link] = self.steps.len() as Link;
        self.steps.push(step);
    }
}
