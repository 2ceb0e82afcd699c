//! A question about a command, and every way in which that may end.

use wilddie_rules::command::Command;
use wilddie_rules::play::GivenAnswer;
use wilddie_rules::referee::Authority;
use wilddie_rules::refusal::Refusal;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::Progress;
use crate::run::Run;
use crate::walker::Attempt;

/// What is asked about.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub scene: &'a Scene,
    pub rules: &'a Ruleset,
    pub command: &'a Command,
    pub authority: Authority,
    pub choices: &'a [GivenAnswer],
    /// No time passes between repeats.
    pub times: u32,
    pub budget: Budget,
}

/// How much work to do, counted in runs of the rules. Past `walk`, or past the memory that a walk may take, the odds
/// are sampled instead.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub walk: usize,
    pub sample: usize,
    /// Tests turn this off, to hold the odds against those from every path of the whole command.
    pub takes_shortcuts: bool,
}

impl Budget {
    /// For a blow, a blast, a ram or a volley of up to ten.
    pub const EXACTING: Budget = Budget::of(30_000_000, 600_000);
    pub const THOROUGH: Budget = Budget::of(1_000_000, 600_000);
    /// For odds shown while someone is still choosing.
    pub const QUICK: Budget = Budget::of(60_000, 40_000);
    /// For one line of a table that has many.
    pub const GLANCE: Budget = Budget::of(4_000, 3_000);

    pub const fn of(walk: usize, sample: usize) -> Budget {
        Budget { walk, sample, takes_shortcuts: true }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Success {
    pub attempt: Attempt,
    pub chance: f64,
}

#[derive(Debug)]
pub enum NoOdds {
    Refused(Refusal),
    Cancelled,
}

impl Outlook<'_> {
    /// Only those whom the command concerns, and none of the GM's notes.
    pub(crate) fn start(&self) -> Scene {
        self.command
            .cast(self.scene, self.rules)
            .map_or_else(|| self.scene.without_notes(), |cast| self.scene.narrowed(&cast))
    }
}

/// Shows each scene that the command may end in, with its chance. Only those whom it concerns are in them. It
/// answers with the success of the command's own roll, and with the number of trials if it had to sample.
pub fn endings(
    outlook: &Outlook,
    mut see: impl FnMut(&Scene, f64),
) -> Result<(Option<Success>, Option<usize>), Refusal> {
    let (start, progress) = (outlook.start(), Progress::default());
    let mut run = Run::new(outlook, &start, &progress);
    let follow = || {
        let is_exact = run.walk(&run.programme.whole(&start), &mut see)?;
        let trials = (!is_exact).then(|| run.sample(see)).transpose()?;
        Ok((run.finish()?, trials))
    };
    follow().map_err(|why| match why {
        NoOdds::Refused(refusal) => refusal,
        NoOdds::Cancelled => unreachable!("nobody else holds its progress"),
    })
}
