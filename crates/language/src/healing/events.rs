//! What care did, and why some cannot be given.

use wilddie_rules::harm::{Body, Status};
use wilddie_rules::healing::{Barred, HealingEvent, HealingRefusal, Manner, Method, Subject, Untreatable};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{capitalized, count, span, spoken};
use crate::report::Line;
use crate::report::Tone::{Good, Hurt, Plain, Quiet, Secret};
use crate::vehicles::system;

/// As a noun that follows "the".
pub fn method(rules: &Ruleset, method: Method) -> &str {
    match method {
        Method::Stabilize | Method::Revive => "first aid",
        Method::Reboot => "reboot",
        Method::Mecpac => "mecpac",
        Method::Word => "healing",
        Method::Medpac => &rules.game.words.medpac,
        Method::Bacta => "bacta treatment",
        Method::MineralTank => "mineral bath",
        Method::Springs => "bath in the springs",
        Method::Surgery => "surgery",
        Method::Repair => "repair",
        Method::SelfRepair => "self-repair",
        Method::Install => "installation",
        Method::Rebuild => "rebuilding",
        Method::BuildSuit | Method::FirstSuit => "building of a suit",
    }
}

/// It follows a name.
pub(crate) fn untreatable(why: &Untreatable, rules: &Ruleset) -> String {
    match why {
        Untreatable::WrongKind(how) => {
            format!("is not of a kind that the {} can help; `recovery` lists what can", method(rules, *how))
        }
        Untreatable::NothingToMend(how) => format!("has nothing that the {} could mend", method(rules, *how)),
        Untreatable::NotDying => "is not rolling against death".into(),
        Untreatable::Rubble => "is destroyed; `rebuild` makes it anew".into(),
        Untreatable::PastSaving => "is past saving".into(),
        Untreatable::PastResting => "is mortally wounded, and rest alone will not help".into(),
        Untreatable::NothingUnderWay => "has no treatment or healing rest under way".into(),
        Untreatable::Awake => "does not need waking".into(),
        Untreatable::NeedsMedpac => "was put out by stun damage, which only a medpac or time will end".into(),
        Untreatable::TooHurtToWake => "is too badly hurt to be woken".into(),
        Untreatable::Irreparable => "has had that destroyed; it can only be replaced".into(),
        Untreatable::NothingToStage => "has no lesser state to stop at; repair it whole".into(),
        Untreatable::FunctionFirst => "needs the suit's function repaired before its looks".into(),
        Untreatable::NotLightlyDamaged => "can repair itself only when it is lightly damaged".into(),
        Untreatable::SuppliesFull => "has used none of its mecpac".into(),
        Untreatable::NotCritical => "is not critically damaged".into(),
        Untreatable::AlreadyInstalled => "is in a body already; `set inside=no` takes it out".into(),
        Untreatable::NotAFirstSuit => "has the skill already, and builds without a mentor".into(),
        Untreatable::NoCosmeticDamage => "has no suit with cosmetic damage".into(),
    }
}

pub(crate) fn barred(why: &Barred, scene: &Scene, rules: &Ruleset) -> String {
    match why {
        Barred::Busy { method: how, patient, seconds } => {
            let patient = scene.get(*patient).map_or("the patient", |patient| &patient.name);
            format!(
                "is busy with the {} for another {}; `interrupt` on {patient} stops it",
                method(rules, *how),
                span(*seconds)
            )
        }
        Barred::InTreatment { method: how, seconds } => {
            format!("is undergoing the {} for another {}; `interrupt` stops it", method(rules, *how), span(*seconds))
        }
        Barred::Recovering { seconds } => format!("is recovering from surgery for another {}", span(*seconds)),
        Barred::MedpacsBarred { seconds } => format!("can take no medpac for another {}", span(*seconds)),
        Barred::MedpacAlreadyWorked => "has had a medpac that worked, and can take no other until hurt again".into(),
        Barred::TriedToday { by, seconds } => {
            let helper = scene.get(*by).map_or("that helper", |helper| &helper.name);
            format!("has had {} from {helper}, who can try again in {}", rules.game.words.medpac, span(*seconds))
        }
        Barred::NoMedpacs => "has no such medpac left".into(),
        Barred::SurgeryFailed => "has had surgery fail, so no medpac or operation can help those injuries".into(),
        Barred::NotOnOneself => "needs someone else to do that".into(),
        Barred::SelfRepairTried => "has had its one try at self-repair for this damage".into(),
        Barred::NoSupplies => "needs a new mecpac before it can repair itself again".into(),
    }
}

impl Narrator<'_> {
    fn subject(&self, who: Id, subject: &Subject) -> String {
        let name = self.name(who);
        match subject {
            Subject::Body(Body::Living) => name.to_owned(),
            Subject::Body(body) => self.body_name(who, *body),
            Subject::Looks => format!("the looks of {name}'s suit"),
            Subject::Armor => format!("{name}'s armor"),
            Subject::System(which) => format!("{name}'s {}", system(*which)),
            Subject::Weapon(item) | Subject::Part(item) => format!("{name}'s {item}"),
        }
    }

    fn tended(&self, who: Id, by: Id, how: Method, subject: &Subject) -> String {
        let (helper, name, patient) = (self.name(by), self.name(who), self.subject(who, subject));
        match how {
            Method::Stabilize => format!("{helper} tries to stabilize {patient}"),
            Method::Revive => format!("{helper} tries to revive {patient}"),
            Method::Reboot => format!("{helper} tries to reboot {patient}"),
            Method::Mecpac => format!("{helper} fits {patient} with a mecpac"),
            Method::Medpac if self.rules.healing.medpac.field_aid => {
                format!("{helper} gives {patient} {}", self.rules.game.words.medpac)
            }
            Method::Medpac | Method::Word => format!("{helper} uses a medpac on {patient}"),
            Method::Bacta => format!("{helper} puts {patient} in bacta"),
            Method::MineralTank => format!("{helper} puts {patient} in a tank of mineral water"),
            Method::Springs => format!("{patient} lies in the springs"),
            Method::Surgery => format!("{helper} operates on {patient}"),
            Method::Repair => format!("{helper} repairs {patient}"),
            Method::SelfRepair => format!("{patient} repairs itself"),
            Method::Install => format!("{helper} installs {name} in a body"),
            Method::Rebuild => format!("{name} is to be rebuilt"),
            Method::BuildSuit => format!("{name} builds a suit"),
            Method::FirstSuit => format!("{helper} teaches {name} to build a suit"),
        }
    }

    pub(crate) fn healing_event(&self, who: Id, event: &HealingEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            HealingEvent::Tended { by, method, subject } => {
                return Line::Heading(self.tended(who, *by, *method, subject));
            }
            HealingEvent::UnderWay { seconds } => (Plain, format!("It takes {}.", span(*seconds))),
            HealingEvent::Costs { credits: Some(credits), in_all } => (
                Plain,
                format!(
                    "It costs {}. Treatments and repairs have cost {in_all} so far.",
                    count(*credits, &self.rules.game.words.money)
                ),
            ),
            HealingEvent::Costs { .. } => {
                (Quiet, "The parts cost a share of its value, which is not on the sheet.".into())
            }
            HealingEvent::Ends { method: how, subject } => {
                (Quiet, format!("The {} is over for {}.", method(self.rules, *how), self.subject(who, subject)))
            }
            HealingEvent::Fails(how) => (Hurt, format!("The {} does {name} no good.", method(self.rules, *how))),
            HealingEvent::Interrupted(how) => {
                (Hurt, format!("The {} is broken off for {name}, and is lost.", method(self.rules, *how)))
            }
            HealingEvent::Abandoned { by, method: how } => {
                let helper = self.find(*by).map_or("The helper", |helper| &helper.name);
                (Hurt, format!("{helper} could not finish the {} for {name}.", method(self.rules, *how)))
            }
            HealingEvent::Stabilized { seconds } => {
                (Good, format!("{name} is stable, and needs a treatment that works within {}.", span(*seconds)))
            }
            HealingEvent::InCare => (Good, format!("{name} is out of danger for as long as the care goes on.")),
            HealingEvent::MedpacsLeft { by, wound, stun } => (
                Quiet,
                format!(
                    "{} has {} and {} left.",
                    self.name(*by),
                    count(*wound, "wound pack"),
                    count(*stun, "stun pack")
                ),
            ),
            HealingEvent::MedpacsBarred { seconds } => {
                (Hurt, format!("{name} can take no other medpac for {}.", span(*seconds)))
            }
            HealingEvent::AidWasLate(loss) => {
                (Hurt, format!("The aid came late: each of {name}'s skills loses {loss}, down to its attribute."))
            }
            HealingEvent::OnlyBactaLeft => {
                (Hurt, format!("No medpac or operation can help {name} with these injuries now."))
            }
            HealingEvent::Rests { manner, seconds } => {
                let rests = match manner {
                    Manner::Normal => "rests",
                    Manner::Long => "takes a long rest",
                    Manner::Active => "heals while staying active",
                };
                let due = seconds.map(|seconds| format!(", with a result in {}", span(seconds)));
                (Plain, format!("{name} {rests}{}.", due.unwrap_or_default()))
            }
            HealingEvent::RestEnds => (Quiet, format!("{name} has rested long enough.")),
            HealingEvent::AlreadyBusy(work) => {
                (Hurt, format!("Mind that {name} {}.", barred(work, self.after, self.rules)))
            }
            HealingEvent::RestBroken => (Hurt, format!("{name}'s rest is broken off, and its days are lost.")),
            HealingEvent::Unchanged(status) => {
                (Plain, format!("{name} is still {}, and rests on.", self.called(status)))
            }
            HealingEvent::Dosed(medicine) => (Plain, format!("{name} takes {medicine}.")),
            HealingEvent::Repaired(Subject::Looks, Status::Undamaged) => (Good, format!("{name}'s suit looks as new.")),
            HealingEvent::Repaired(Subject::Looks, status) => {
                (Plain, format!("{name}'s suit has cosmetic damage of level {}.", status.degree()))
            }
            HealingEvent::Repaired(subject, status) => {
                (Good, format!("{} is {}.", capitalized(&self.subject(who, subject)), spoken(status)))
            }
            HealingEvent::RetryTakes { seconds } => (Quiet, format!("Another try takes {}.", span(*seconds))),
            HealingEvent::Resupplied => (Good, format!("{name} can repair itself again.")),
            HealingEvent::NeedsInstalling => {
                (Plain, format!("The Shard {name} is out of the body, until it is installed again."))
            }
            HealingEvent::Installed => (Good, format!("{name} has a body. Its figures go on its sheet.")),
            HealingEvent::BuildStep { step, of } => (Quiet, format!("Step {step} of {of}.")),
            HealingEvent::SetAside { step, of } => (
                Hurt,
                format!(
                    "{name} is stuck at step {step} of {of}. The parts are kept, and the next try goes on from there."
                ),
            ),
            HealingEvent::QuirkRejected => (Plain, format!("With the wild 1, {name} does that step again.")),
            HealingEvent::Quirk(difficulty) => {
                (Secret, format!("The suit will have a quirk of your choosing, from a {} step.", spoken(difficulty)))
            }
            HealingEvent::SuitBuilt => (Good, format!("{name} is in a new suit.")),
            HealingEvent::Taught(skill) => (Good, format!("{name} has learnt {skill}.")),
            HealingEvent::Compelled(true) => (Hurt, format!("{name} cannot rest until the suit is beautiful again.")),
            HealingEvent::Compelled(false) => (Plain, format!("{name} can bear the suit's looks for now.")),
        };
        Line::Says(tone, text)
    }
}

impl Narrator<'_> {
    pub(crate) fn healing_hearing(&self, event: &HealingEvent) -> Hearing {
        use HealingEvent::*;
        match event {
            Tended { .. } => Hearing::Everyone,
            // The medpacs are the helper's, who may be an enemy.
            MedpacsLeft { .. } | Quirk(_) => Hearing::Nobody,
            UnderWay { .. }
            | Costs { .. }
            | Ends { .. }
            | Fails(..)
            | Interrupted(..)
            | Abandoned { .. }
            | Stabilized { .. }
            | InCare
            | MedpacsBarred { .. }
            | OnlyBactaLeft
            | AidWasLate(_)
            | Rests { .. }
            | RestEnds
            | RestBroken
            | AlreadyBusy(..)
            | Unchanged(..)
            | Dosed(..)
            | Repaired(..)
            | RetryTakes { .. }
            | Resupplied
            | NeedsInstalling
            | Installed
            | BuildStep { .. }
            | SetAside { .. }
            | QuirkRejected
            | SuitBuilt
            | Taught(..)
            | Compelled(..) => Hearing::Friends,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn healing_refusal(&self, refusal: &HealingRefusal) -> String {
        match refusal {
            HealingRefusal::NoSuchMedicine(medicine) => format!("no medicine is called {medicine}"),
            HealingRefusal::NotInThisGame(how) => {
                format!("this game has no {}; `recovery` lists what can help", method(self.rules, *how))
            }
            HealingRefusal::NoSuchSteps { most } => format!("a suit is built in 1 to {most} steps"),
        }
    }
}
