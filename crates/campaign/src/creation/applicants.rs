//! Players who are making their characters on their phones.
//!
//! Each has a stand-in, who waits in a scene of its own. Approval gives the stand-in the new sheet, so the link that
//! made the character goes on to play it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::Request;
use wilddie_language::phrases::count;
use wilddie_language::report::Report;
use wilddie_language::roster::CastArgs;
use wilddie_language::{Error, names, value};
use wilddie_rules::participant::{Casting, Id};
use wilddie_rules::roster::{Edit, Recruit, RosterCommand};
use wilddie_rules::sheet::{Kind, Sheet};

use super::{Maker, check_limits, recruit, remarks};
use crate::compound::Compound;
use crate::snapshot::Snapshot;
use crate::store::{Entry, Transaction};
use crate::view::Reply;

const STAND_IN: &str = "New player";
const WAITING_ROOM: &str = "Making characters";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Applicant {
    /// What they last sent, as `create` takes it.
    pub terms: Vec<String>,
    /// It waits for the GM.
    pub is_sent: bool,
    /// What the GM said on sending it back.
    pub remark: Option<String>,
}

pub type Applicants = BTreeMap<Id, Applicant>;

pub struct ApplicantView<'a> {
    pub id: u32,
    pub stand_in: &'a str,
    pub applicant: &'a Applicant,
}

impl Applicant {
    /// Of the character.
    pub fn name(&self) -> Option<&str> {
        self.terms.iter().find_map(|term| term.strip_prefix("name="))
    }
}

impl Snapshot {
    pub fn applicants(&self) -> Vec<ApplicantView<'_>> {
        let view = |(who, applicant): (&Id, _)| {
            Some(ApplicantView { id: who.0, stand_in: &self.state.scene.get(*who)?.name, applicant })
        };
        self.applicants.iter().filter_map(view).collect()
    }
}

fn record(
    transaction: &Transaction,
    mut change: Compound,
    applicants: &Applicants,
    said: String,
    warnings: Vec<String>,
) -> Result<Reply, Error> {
    change.changes.push(transaction.applicants_change(applicants)?);
    change.record_as(Report::saying(said), warnings).map(Reply::Done)
}

/// Answers with their stand-ins.
pub fn invite_new(transaction: &Transaction, request: &Request, number: u32) -> Result<Vec<Id>, Error> {
    let mut change = Compound::new(transaction, request)?;
    let (state, mut applicants) = (&change.state, transaction.applicants()?);
    let cast = CastArgs { pc: true, count: Some(number), scene: Some(WAITING_ROOM.to_owned()), ..CastArgs::default() };
    let mut stand_ins = Interpreter::new(&state.scene, &state.rules).recruit(
        Sheet::new(Kind::Character),
        Default::default(),
        STAND_IN,
        &[],
        &cast,
    )?;
    stand_ins.casting.group = None;
    let new: Vec<Id> = (1..=number).map(|place| Id(state.scene.world.last_id + place)).collect();
    change.play(vec![RosterCommand::Add(Box::new(stand_ins)).into()])?;
    applicants.extend(new.iter().map(|&who| (who, Applicant::default())));
    record(
        transaction,
        change,
        &applicants,
        format!("Invited {} to make a character.", count(number, "new player")),
        Vec::new(),
    )?;
    Ok(new)
}

/// A player sends their character. It may be over its budget, since the GM can waive that.
pub fn apply(transaction: &Transaction, who: Id, terms: &[String]) -> Result<(), Error> {
    let (state, mut applicants) = (transaction.state()?, transaction.applicants()?);
    let maker = Maker::new(&state, &**transaction.host, terms, true)?;
    // Whether the name is free is for the GM to hear, since it may be that of someone hidden.
    let name = maker.order.name.as_ref().ok_or_else(|| Error::bad_value("give your character a name"))?;
    applicants.insert(who, Applicant { terms: maker.terms(), is_sent: true, remark: None });
    let said = format!("{} has made {name}, who waits for your approval.", state.scene[who].name);
    let entry = Entry {
        command: "# from a phone".to_owned(),
        at: state.scene.world.now.0,
        report: Report::saying(said),
        ..Entry::default()
    };
    transaction.record(&entry, &[transaction.applicants_change(&applicants)?])
}

/// By the stand-in's name, or by the new character's.
fn sent(change: &Compound, applicants: &Applicants, typed: &str) -> Result<Id, Error> {
    let scene = &change.state.scene;
    let waiting = applicants.iter().filter(|(who, applicant)| applicant.is_sent && scene.get(**who).is_some());
    let names = waiting.flat_map(|(&who, applicant)| {
        [Some(&*scene[who].name), applicant.name()].into_iter().flatten().map(move |name| (name, who))
    });
    let (names, ids): (Vec<&str>, Vec<Id>) = names.unzip();
    Ok(ids[names::pick(typed, &names, || format!("no character called \"{typed}\" waits for approval"))?])
}

pub fn approve(transaction: &Transaction, request: &Request, typed: &str, changes: &[String]) -> Result<Reply, Error> {
    let (mut change, mut applicants) = (Compound::new(transaction, request)?, transaction.applicants()?);
    let who = sent(&change, &applicants, typed)?;
    let terms = [applicants.remove(&who).unwrap_or_default().terms, changes.to_vec()].concat();
    let Maker { order, .. } = Maker::new(&change.state, &**transaction.host, &terms, false)?;
    check_limits(&change.state, &order)?;
    let (Recruit { name, casting, sheet, supplies, .. }, remarks) =
        (recruit(&change.state, &order)?, remarks(&change.state, &order));
    let edits =
        vec![Edit::Name(name.clone()), Edit::Casting(Casting { group: None, ..casting }), Edit::Sheet(sheet, supplies)];
    change.play(vec![RosterCommand::Edit(who, edits).into()])?;
    record(transaction, change, &applicants, format!("{name} joins the party."), remarks)
}

pub fn decline(transaction: &Transaction, request: &Request, typed: &str, text: &[String]) -> Result<Reply, Error> {
    let (change, mut applicants) = (Compound::new(transaction, request)?, transaction.applicants()?);
    let applicant = applicants.entry(sent(&change, &applicants, typed)?).or_default();
    let remark =
        if text.is_empty() { "Please change it, and send it again.".into() } else { value::text(&text.join(" "))? };
    (applicant.is_sent, applicant.remark) = (false, Some(remark.to_string()));
    let said = format!("{} goes back to the player: {remark}", applicant.name().unwrap_or_default());
    record(transaction, change, &applicants, said, Vec::new())
}
