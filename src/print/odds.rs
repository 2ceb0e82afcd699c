//! What commands might do: odds, tables of them, and simulations.

use wilddie_campaign::view::{FateView, OddsView, SimView, TableView, Total};
use wilddie_language::phrases::{capitalized, count, percent, spoken};

use super::page::{BOLD, DIM, GOOD, PLAIN, Page, Row};

const BAR: f64 = 30.0;

fn figure(chance: f64) -> String {
    format!("{:>6}", percent(chance))
}

fn blocks(share: f64) -> String {
    "█".repeat((share * BAR).round() as usize)
}

fn bar(label: &str, chance: f64) -> Row {
    vec![(PLAIN, label.to_owned()), (BOLD, figure(chance)), (DIM, blocks(chance))]
}

fn row(label: &str, cells: impl IntoIterator<Item = String>) -> Row {
    [label.to_owned()].into_iter().chain(cells).map(|cell| (PLAIN, cell)).collect()
}

fn heading(titles: impl IntoIterator<Item = impl ToString>) -> Row {
    titles.into_iter().map(|title| (DIM, format!("{:>6}", title.to_string()))).collect()
}

impl Page {
    pub fn odds(&mut self, odds: &OddsView) {
        odds.by_the_map().into_iter().for_each(|text| self.line(DIM, &text));
        if let (Some(code), Some(mean)) = (&odds.code, odds.mean) {
            let first = if odds.attack && odds.has_several_steps { " on the first shot" } else { "" };
            match odds.chance {
                Some(chance) => self.spans([
                    (BOLD, &*percent(chance)),
                    (PLAIN, &format!("to succeed with {code}{first}, which averages {mean:.1}")),
                ]),
                None => self.line(PLAIN, &format!("{code} averages {mean:.1}")),
            }
        }
        odds.harm_on_a_miss().into_iter().for_each(|text| self.line(DIM, text));
        if let Some(text) = odds.uneventful() {
            self.line(PLAIN, text);
        } else if odds.targets.is_empty() {
            self.distribution(&odds.totals, odds.difficulty);
        }
        odds.targets.iter().for_each(|target| self.fate(target, odds));
        if let Some(inside) = &odds.inside {
            let (chance, margin) = (percent(inside.anyone_hurt), inside.margin_of_error * 100.0);
            self.line(
                BOLD,
                &format!("About {chance} that someone inside is hurt (sampled, to within {margin:.1} points)"),
            );
            inside.occupants.iter().for_each(|occupant| self.fate(occupant, odds));
        }
        if !odds.what_if.is_empty() {
            self.line(BOLD, "What if");
            self.table(&odds.what_if.iter().map(|one| row(&one.label(), [one.summary()])).collect::<Vec<_>>());
        }
        if odds.unfinished {
            self.line(DIM, "That is before any time has passed; add --finish to see how it ends.");
        }
        if let Some(margin) = odds.margin_of_error {
            self.line(DIM, &format!("Sampled: each figure is within {:.1} points, 19 times in 20.", margin * 100.0));
        }
    }

    /// Each total with its own chance, and with that of reaching it.
    fn distribution(&mut self, totals: &[Total], difficulty: Option<i32>) {
        let tallest = totals.iter().map(|one| one.chance).fold(0.0, f64::max);
        let line = |&Total { total, chance }: &Total| {
            let at_least = totals.iter().filter(|other| other.total >= total).map(|other| other.chance).sum();
            let style = if difficulty.is_some_and(|difficulty| total >= difficulty) { GOOD } else { DIM };
            let mut line = row(&format!("{total:>6}"), [figure(chance), figure(at_least)]);
            line.push((style, blocks(chance / tallest)));
            line
        };
        let titles = (!totals.is_empty()).then(|| heading(["total", "just", "or more"]));
        self.table(&titles.into_iter().chain(Total::likely(totals).iter().map(line)).collect::<Vec<_>>());
    }

    fn fate(&mut self, target: &FateView, odds: &OddsView) {
        let mut rows = Vec::new();
        for (name, chances) in target.bodies() {
            self.table(&std::mem::take(&mut rows));
            self.line(BOLD, &format!("{} ends up", capitalized(&name)));
            let possible = chances.iter().filter(|(_, chance)| **chance > 0.0);
            rows.extend(possible.map(|(status, chance)| bar(&target.word(status, &odds.words), *chance)));
        }
        let besides = [("(stunned)", target.stunned), ("(not conscious)", 1.0 - target.conscious)];
        rows.extend(
            besides
                .into_iter()
                .filter(|(_, chance)| target.is_being && *chance > 1e-9)
                .map(|(label, chance)| bar(label, chance)),
        );
        rows.extend(target.predicaments.iter().map(|(what, chance)| bar(&format!("({})", spoken(what)), *chance)));
        rows.extend(target.breached.map(|chance| bar("(breached)", chance)));
        self.table(&rows);
        target.points().into_iter().for_each(|points| self.line(PLAIN, &capitalized(&points)));
    }

    pub fn odds_table(&mut self, table: &TableView) {
        let titles = ["damage", "resistance"].into_iter().chain(table.results.iter().map(String::as_str));
        if table.csv {
            // No cell has a comma or a quote in it, and each starts with a letter or a digit.
            self.line(PLAIN, &titles.collect::<Vec<_>>().join(","));
            for cell in &table.cells {
                let bands: Vec<String> = cell.bands.iter().map(|chance| format!("{chance:.12}")).collect();
                self.line(PLAIN, &format!("{},{},{}", cell.damage, cell.resistance, bands.join(",")));
            }
            return;
        }
        let cells = table.cells.iter().map(|cell| {
            row(&cell.damage, [cell.resistance.clone()].into_iter().chain(cell.bands.iter().copied().map(figure)))
        });
        self.table(&[heading(titles.map(spoken))].into_iter().chain(cells).collect::<Vec<_>>());
        if !table.margins.is_empty() {
            self.line(BOLD, "Damage less resistance");
            self.distribution(&table.margins, table.edges.first().copied());
        }
    }

    pub fn sim(&mut self, sim: &SimView) {
        if let Some(proposal) = &sim.proposal {
            self.line(BOLD, &format!("Proposed: {}", proposal.text));
            proposal
                .command
                .iter()
                .for_each(|command| self.line(DIM, &format!("`{command}` makes it so. As the scene stands:")));
        }
        self.line(BOLD, &sim.verdict);
        sim.notes().for_each(|note| self.line(DIM, &note));
        let won = |(side, &share): (&String, &f64)| {
            let [low, high] = sim.intervals[side].map(|bound| bound * 100.0);
            let mut won = bar(side, share);
            won.insert(2, (DIM, format!("{low:.1} to {high:.1}")));
            won
        };
        let undecided = (sim.undecided > 0.0).then(|| row("(undecided)", [figure(sim.undecided)]));
        self.table(&sim.wins.iter().map(won).chain(undecided).collect::<Vec<_>>());
        if !sim.characters.is_empty() {
            self.line(BOLD, "At the end, this or worse");
            let fates = sim
                .characters
                .iter()
                .map(|one| row(&one.name, [one.wounded, one.out, one.dying, one.dead].map(figure)));
            self.table(&[heading(["", "hurt", "out", "dying", "dead"])].into_iter().chain(fates).collect::<Vec<_>>());
        }
        if !sim.sweep.is_empty() {
            self.line(BOLD, &format!("Won by {}", sim.party));
            let varied = sim.sweep.iter().map(|variant| {
                let mut varied = bar(&variant.label, variant.outcome.wins.get(&sim.party).copied().unwrap_or(0.0));
                varied.insert(2, (PLAIN, variant.outcome.danger().words().to_owned()));
                varied
            });
            self.table(&varied.collect::<Vec<_>>());
        }
        self.line(DIM, &format!("{}, of {:.1} rounds on average.", count(sim.trials as i64, "trial"), sim.rounds));
    }
}
