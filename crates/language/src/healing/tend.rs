//! The words for one participant's work on another.

use clap::Args;
use wilddie_rules::healing::{Build, Remedy, Repair, Subject, Tend};
use wilddie_rules::sheet::SkillId;

use crate::checks::{EffortArgs, PaceArgs, effort, pace};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words, as_duration};
use crate::roster::repairable;
use crate::value::{optional, parse, word};
use crate::{Error, value};

#[derive(Clone, Debug, Args)]
pub struct TendArgs {
    pub helper: String,
    pub patient: String,
    #[command(flatten)]
    pub work: WorkArgs,
}

#[derive(Clone, Debug, Args)]
pub struct WorkArgs {
    /// Also run the clock to its end
    #[arg(long)]
    pub finish: bool,
    /// Your own number or level, in place of the chart's
    #[arg(long)]
    pub difficulty: Option<String>,
    /// How long it takes, in place of the chart's time
    #[arg(long, value_name = "DURATION")]
    pub time: Option<String>,
    /// What it costs, in place of the chart's price
    #[arg(long, value_name = "CREDITS")]
    pub cost: Option<String>,
    /// Take the cost from their credits
    #[arg(long, value_name = "WHO")]
    pub paid_by: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

#[derive(Clone, Debug, Args)]
pub struct RepairArgs {
    #[command(flatten)]
    pub tend: TendArgs,
    /// A level easier, to mend one level
    #[arg(long)]
    pub staged: bool,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// A suit's looks
    #[arg(long)]
    pub cosmetic: bool,
    /// Their armor, a weapon or a cybernetic part [default: the first thing that is damaged]
    #[arg(long, visible_alias = "part", value_name = "BELONGING", conflicts_with = "cosmetic")]
    pub item: Option<String>,
    /// Of a vehicle: moves, maneuverability, shields, drive or breakdown; of a starship, also hyperdrive or generator
    #[arg(long, conflicts_with_all = ["cosmetic", "item"])]
    pub system: Option<String>,
    /// In place of the usual one
    #[arg(long)]
    pub skill: Option<String>,
    /// Leave a droid slightly damaged, to save on parts
    #[arg(long, conflicts_with = "staged")]
    pub leave_superficial: bool,
}

#[derive(Clone, Debug, Args)]
pub struct BuildArgs {
    pub who: String,
    /// More steps are easier, and take longer [default: those of an unfinished suit, or else 1]
    #[arg(long, value_name = "N")]
    pub steps: Option<usize>,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// Accept so many successes with a wild 1, each with a quirk, and do not spend time on them again
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub quirks: usize,
    /// Rent a habitat by the hour
    #[arg(long)]
    pub habitat: bool,
    /// For a first suit: it takes long, needs no rolls, and teaches the skill
    #[arg(long, value_name = "WHO", conflicts_with_all = ["steps", "rush", "careful", "quirks", "habitat"])]
    pub mentor: Option<String>,
    #[command(flatten)]
    pub work: WorkArgs,
}

impl Interpreter<'_> {
    pub(crate) fn tend(&self, args: &TendArgs, remedy: Remedy) -> Result<Tend, Error> {
        self.work(&args.helper, &args.patient, remedy, &args.work)
    }

    pub(crate) fn work(&self, by: &str, patient: &str, remedy: Remedy, args: &WorkArgs) -> Result<Tend, Error> {
        Ok(Tend {
            by: if by == patient { self.one(by)? } else { self.being(by)? },
            patient: self.one(patient)?,
            remedy,
            effort: effort(&args.effort)?,
            difficulty: optional(&args.difficulty, parse)?,
            seconds: optional(&args.time, |time| value::duration(time, self.rules))?,
            cost: optional(&args.cost, value::number)?,
            payer: optional(&args.paid_by, |payer| self.one(payer))?,
            finish: args.finish,
        })
    }

    pub(crate) fn repair(&self, args: &RepairArgs) -> Result<Tend, Error> {
        let owner = self.entity(self.one(&args.tend.patient)?);
        let item = optional(&args.item, |item| repairable(&owner, item))?;
        let subject =
            item.or(optional(&args.system, word)?.map(Subject::System)).or(args.cosmetic.then_some(Subject::Looks));
        let skill = args.skill.as_deref().map(SkillId::new);
        let RepairArgs { staged, leave_superficial, .. } = *args;
        let remedy = Remedy::Repair(Repair { subject, staged, pace: pace(&args.pace), leave_superficial, skill });
        let patient = if args.system.is_some() { owner.id } else { owner.first_to_repair().id };
        Ok(Tend { patient, ..self.tend(&args.tend, remedy)? })
    }

    pub(crate) fn build_suit(&self, args: &BuildArgs) -> Result<Tend, Error> {
        let BuildArgs { steps, quirks, habitat, .. } = *args;
        let unfinished = self.scene[self.one(&args.who)?].condition.suit.unfinished.as_ref();
        let steps = steps.or(unfinished.map(|suit| suit.steps)).unwrap_or(1);
        let build = Remedy::BuildSuit(Build { steps, pace: pace(&args.pace), quirks, habitat });
        match &args.mentor {
            Some(mentor) => self.work(mentor, &args.who, Remedy::FirstSuit, &args.work),
            None => self.work(&args.who, &args.who, build, &args.work),
        }
    }
}

impl Printer<'_> {
    pub(crate) fn tend(&self, tend: &Tend) -> Option<Words> {
        let helped = |verb| self.by(verb, tend.by).word(&self.scene[tend.patient].name);
        let alone = |verb| self.by(verb, tend.patient);
        let words = match &tend.remedy {
            Remedy::Stabilize => helped("stabilize"),
            Remedy::Revive => helped("revive"),
            Remedy::Medpac(pack) => helped("medpac").option("--pack", *pack).labelled(self.say("medpac")),
            Remedy::Tank => helped("bacta"),
            Remedy::Springs => alone("springs"),
            Remedy::Surgery => helped("surgery"),
            Remedy::Reboot => helped("reboot"),
            Remedy::Repair(repair) => repairing(helped("repair"), repair),
            Remedy::SelfRepair(pace) => alone("self-repair").pace(*pace),
            Remedy::Mecpac => helped("mecpac"),
            Remedy::Install { other_model } => helped("install").flag("--other-model", *other_model),
            Remedy::BuildSuit(Build { steps, pace, quirks, habitat }) => alone("build-suit")
                .option("--steps", [steps])
                .pace(*pace)
                .unless_usual("--quirks", *quirks)
                .flag("--habitat", *habitat),
            Remedy::FirstSuit => alone("build-suit").option("--mentor", [self.name(tend.by)]),
            // It has no time but the GM's.
            Remedy::Rebuild => tend.seconds.map(|_| alone("rebuild"))?,
        };
        let words = words.option("--difficulty", tend.difficulty).option("--time", tend.seconds.map(as_duration));
        Some(
            words
                .option("--cost", tend.cost)
                .option("--paid-by", tend.payer.map(|payer| self.name(payer)))
                .flag("--finish", tend.finish)
                .effort(tend.effort),
        )
    }
}

fn repairing(words: Words, repair: &Repair) -> Words {
    let words = match &repair.subject {
        None | Some(Subject::Body(_)) => words,
        Some(Subject::Looks) => words.flag("--cosmetic", true),
        Some(Subject::Armor) => words.option("--item", ["armor"]),
        Some(Subject::Weapon(item) | Subject::Part(item)) => words.option("--item", [item]),
        Some(Subject::System(system)) => words.option("--system", [system]),
    };
    let words =
        words.pace(repair.pace).flag("--staged", repair.staged).flag("--leave-superficial", repair.leave_superficial);
    words.option("--skill", &repair.skill)
}
