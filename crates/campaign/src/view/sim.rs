use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::phrases::{capitalized, percent};
use wilddie_odds::sim::{Plight, Tally};
use wilddie_rules::participant::Role;
use wilddie_rules::scene::Scene;

/// How a fight is for the party, from the best. A stalemate is last, since it is never what a GM asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Danger {
    Easy,
    Manageable,
    Risky,
    TossUp,
    Deadly,
    Overwhelming,
    Stalemate,
}

impl Danger {
    /// Those that a proposal can aim for.
    pub const AIMS: [Danger; 5] = [Danger::Easy, Danger::Manageable, Danger::Risky, Danger::TossUp, Danger::Deadly];

    /// As it reads in a sentence.
    pub fn words(self) -> &'static str {
        match self {
            Danger::TossUp => "a toss-up",
            Danger::Stalemate => "a stalemate",
            _ => self.into(),
        }
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SimView {
    /// In one line, for people to read. The wording may change.
    pub verdict: String,
    pub trials: u64,
    /// Whether range and cover came from the map, as everyone stood at the start.
    pub from_map: bool,
    /// Each side's share of the trials.
    pub wins: IndexMap<String, f64>,
    /// For each side, the bounds that hold its true share 19 times in 20.
    pub intervals: IndexMap<String, [f64; 2]>,
    /// The share that reached the limit on rounds, or left no side standing.
    pub undecided: f64,
    /// The mean.
    pub rounds: f64,
    /// The share that lasted one round, two, and so on.
    pub lengths: Vec<f64>,
    /// The number resolved in all trials.
    pub attacks: u64,
    /// Player characters and important ones.
    pub characters: Vec<PlightView>,
    /// With `--vary`, one for each value. The other keys are of the scene as it stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(no_recursion)]
    pub sweep: Vec<VariantView>,
    /// With `--fair`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposal: Option<ProposalView>,
    /// The side that the verdict speaks of: the players', or else the first.
    #[serde(skip)]
    pub party: String,
    /// A vehicle that waits for the party, and that nobody has boarded.
    #[serde(skip)]
    pub empty_craft: Option<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ProposalView {
    /// The most of the group who are no more dangerous than was asked for, and at least 1.
    pub count: u32,
    /// For people to read.
    pub text: String,
    /// The command that makes them so many, unless they are already.
    pub command: Option<String>,
}

/// The chance of ending the fight in each plight or a worse one.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlightView {
    pub name: String,
    pub side: String,
    pub wounded: f64,
    pub out: f64,
    pub dying: f64,
    pub dead: f64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct VariantView {
    pub value: String,
    #[serde(skip)]
    pub label: String,
    pub outcome: SimView,
}

/// Wilson's score interval, which holds up near 0 and 1.
fn interval(share: f64, trials: f64) -> [f64; 2] {
    let spread = 1.96_f64.powi(2) / trials;
    let reach = (spread * (share * (1.0 - share) + spread / 4.0)).sqrt();
    [-reach, reach].map(|reach| ((share + spread / 2.0 + reach) / (1.0 + spread)).clamp(0.0, 1.0))
}

impl SimView {
    pub(crate) fn new(scene: &Scene, tally: &Tally) -> SimView {
        let trials = tally.trials();
        let share = |count: u64| count as f64 / trials as f64;
        let wins: IndexMap<String, f64> =
            tally.wins.iter().map(|(side, wins)| (side.to_string(), share(*wins))).collect();
        let characters = tally.plights.iter().map(|(who, counts)| {
            let [wounded, out, dying, dead] = [Plight::Wounded, Plight::Out, Plight::Dying, Plight::Dead]
                .map(|plight| share(counts[plight as usize..].iter().sum()));
            let (name, side) = (scene[*who].name.to_string(), scene[*who].casting.side.to_string());
            PlightView { name, side, wounded, out, dying, dead }
        });
        let players = scene.on_stage().filter(|one| one.casting.role == Role::Pc).map(|one| &*one.casting.side);
        let party = players.chain(["heroes"]).find(|side| wins.contains_key(*side)).unwrap_or(&tally.wins[0].0);
        let longest = tally.lengths.iter().rposition(|&count| count > 0).unwrap_or(0);
        let view = SimView {
            verdict: String::new(),
            trials,
            from_map: tally.is_from_map,
            intervals: wins.iter().map(|(side, &wins)| (side.clone(), interval(wins, trials as f64))).collect(),
            undecided: share(tally.undecided),
            rounds: share((1..).zip(&tally.lengths).map(|(rounds, count)| rounds * count).sum()),
            lengths: tally.lengths[..=longest].iter().copied().map(share).collect(),
            attacks: tally.attacks,
            characters: characters.collect(),
            sweep: Vec::new(),
            proposal: None,
            party: party.to_owned(),
            empty_craft: None,
            wins,
        };
        SimView { verdict: view.judged(), ..view }
    }

    /// Of the party, whoever is likeliest to end up dying or dead.
    pub fn most_at_risk(&self) -> Option<&PlightView> {
        self.characters
            .iter()
            .filter(|one| one.side == self.party)
            .max_by(|one, other| one.dying.total_cmp(&other.dying))
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let map = "The map gives cover, and range unless you set it, as everyone stands now. Nobody moves, except to \
                   close for melee.";
        let craft =
            self.empty_craft.iter().map(|name| format!("Nobody is aboard {name}, so the party fights without it."));
        craft.chain(self.from_map.then(|| map.to_owned()))
    }

    pub fn danger(&self) -> Danger {
        let risk = self.most_at_risk().map_or(0.0, |one| one.dying);
        match self.wins[&self.party] {
            _ if self.undecided >= 0.5 => Danger::Stalemate,
            0.95.. if risk < 0.05 => Danger::Easy,
            0.8.. if risk < 0.2 => Danger::Manageable,
            0.6.. => Danger::Risky,
            0.4.. => Danger::TossUp,
            0.15.. => Danger::Deadly,
            _ => Danger::Overwhelming,
        }
    }

    fn judged(&self) -> String {
        let (party, wins) = (&self.party, percent(self.wins[&self.party]));
        // A trial ends when the last falls. What the winners then do to a beaten party would dwarf this figure.
        let risk = self.most_at_risk().filter(|one| one.dying >= 0.005 && self.danger() != Danger::Overwhelming);
        let risk = risk.map(|one| format!(", and {} is dying or dead in {}", one.name, percent(one.dying)));
        format!("{} for {party}: {wins} won{}.", capitalized(self.danger().words()), risk.unwrap_or_default())
    }
}
