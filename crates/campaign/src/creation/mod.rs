//! Making player characters: by the GM, or by a player for the GM to approve.

mod applicants;
mod catalog;
mod maker;

use wilddie_language::Error;
use wilddie_language::creation::{Catalog, Order, breach, left_over};
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{CreateArgs, Request, join};
use wilddie_language::phrases::{capitalized, list};
use wilddie_language::report::Report;
use wilddie_language::roster::CastArgs;
use wilddie_rules::roster::{Recruit, RosterCommand};

pub use applicants::{Applicant, ApplicantView};
pub(crate) use applicants::{Applicants, apply, approve, decline, invite_new};
pub(crate) use catalog::catalog;
pub use maker::Maker;

use crate::compound::Compound;
use crate::host::Host;
use crate::store::{State, Transaction};
use crate::view::{Done, ImportedView, Reply, SheetView};

/// What the GM should know of an order: each limit that is waived, and each die that is not spent.
fn remarks(state: &State, order: &Order) -> Vec<String> {
    let budget = order.design.budget(&state.scene, &state.rules);
    let waived = budget.breaches.iter().filter(|one| order.waived.contains(&one.allowance()));
    waived.map(|one| format!("waived: {}", breach(one, &state.rules))).chain(left_over(&budget)).collect()
}

/// The limits that it breaks, but for those that are waived.
fn check_limits(State { scene, rules, .. }: &State, order: &Order) -> Result<(), Error> {
    let mut breaches = order.design.budget(scene, rules).breaches;
    breaches.retain(|one| !order.waived.contains(&one.allowance()));
    let Some(first) = breaches.first() else { return Ok(()) };
    let all: Vec<String> = breaches.iter().map(|one| capitalized(&breach(one, rules))).collect();
    Err(Error::bad_value(format!("{}; `waive={}` lets the first pass", all.join(". "), first.allowance())))
}

fn recruit(State { scene, rules, .. }: &State, order: &Order) -> Result<Recruit, Error> {
    let name = order.name.as_ref().ok_or_else(|| Error::bad_value("give the character a name"))?;
    let (sheet, supplies) = order.design.sheet(rules);
    Interpreter::new(scene, rules).recruit(sheet, supplies, name, &[], &CastArgs { pc: true, ..CastArgs::default() })
}

fn order(state: &State, host: &dyn Host, args: &CreateArgs) -> Result<Order, Error> {
    let terms: Vec<String> =
        args.terms.iter().cloned().chain(args.name.iter().map(|name| format!("name={name}"))).collect();
    Interpreter::new(&state.scene, &state.rules).order(&terms, &catalog(state, host))
}

pub(crate) fn create(transaction: &Transaction, request: &Request, args: &CreateArgs) -> Result<Reply, Error> {
    let mut change = Compound::new(transaction, request)?;
    let order = order(&change.state, &**transaction.host, args)?;
    check_limits(&change.state, &order)?;
    let (recruit, remarks) = (recruit(&change.state, &order)?, remarks(&change.state, &order));
    change.play(vec![RosterCommand::Add(Box::new(recruit)).into()])?;
    change.record(remarks).map(Reply::Done)
}

/// `create --list` and `create --dry-run`.
pub(crate) fn preview(state: &State, host: &dyn Host, request: &Request, args: &CreateArgs) -> Result<Reply, Error> {
    let done = |lines, warnings| Done::new(join(&request.words), Report::saying_all(lines), warnings);
    if args.list {
        let Catalog { species, templates } = catalog(state, host);
        let mut lines: Vec<String> = templates.iter().map(|one| format!("{}: {}", one.name, one.about())).collect();
        lines.push(format!("The species are {}.", list(species.iter().map(|one| one.name.as_str()), "and")));
        return Ok(Reply::Done(done(lines, Vec::new())));
    }
    let order = order(state, host, args)?;
    let Recruit { name, sheet, supplies, .. } = recruit(state, &order)?;
    let warnings =
        check_limits(state, &order).err().map(|error| error.message).into_iter().chain(remarks(state, &order));
    let view = ImportedView { name: name.to_string(), sheet: SheetView::new(&sheet, &supplies, &state.rules) };
    let said = vec!["Nobody was added, as this is a dry run.".to_owned()];
    Ok(Reply::Done(Done { participants: Some(vec![view]), ..done(said, warnings.collect()) }))
}
