//! Random lines: any command, with any of its options, and values that mostly make sense.

use clap::{Arg, Command, Subcommand};
use wilddie_campaign::view::{CampaignView, EntityView, Role};
use wilddie_language::line::{Host, quote, tree};

/// By the name of the argument, or else of its value. Values are parted by spaces.
const VALUES: &[(&str, &str)] = &[
    ("code damage bonus give shelter body cover_strength control on_damage", "1D 2D 3D+1 4D 5D 7D 9D+2 +2 12 19"),
    ("difficulty command_difficulty terrain vs", "very-easy easy moderate difficult heroic+10 12"),
    ("duration time fuse lasting plotting", "1s 5s 2r 40s 2m 11m 1h 3h 3d"),
    ("meters gap escape finish cost", "0 1 3 7 20 60 500"),
    ("N LEVELS levels", "1 1 2 3 6"),
    ("X,Y", "0,0 3,-2 12,-3 7.5,-8 5,-10 14,-2 -4,6 6,6 9,0.5 300,0"),
    ("drawn door", "fence screen gate mud Depot/door Depot/main 12,-3"),
    ("width square", "0.5 1 2 30"),
    ("speed at", "stopped cautious cautious cruising cruising high all-out"),
    ("range", "point-blank point-blank short medium long 2 25"),
    ("kind", "character creature droid shard shard-droid mareen vehicle structure section door"),
    ("name label text injury", "Extra Rook Inn/shed Quay fumes knitwort"),
    ("side first surprise scene", "heroes foes foes Quay Opening"),
    ("skill on", "search blaster dodge strength first-aid lifting medicine"),
    ("weapon item part", "blaster grenade grenade lightsaber laser tractor brawl arm vibroaxe blast-vest armor"),
    ("section", "Inn Inn/main Inn/loft Dome"),
    ("place into", "Skiff Bike Kite Inn Inn/loft Hound out"),
    ("seat", "pilot gunner passenger copilot shields sensors navigator"),
    (
        "power",
        "lightsaber-combat control-pain telekinesis force-push inflict-pain burst-of-speed remain-conscious reduce-injury \
         resist-stun dim-anothers-senses accelerate-healing absorb emptiness force-lightning return-another",
    ),
    ("SKILL=D", "control=easy alter=12"),
    ("kg", "0.5 40 5000"),
    ("rounds", "1 2"),
    ("proximity", "touching in-sight"),
    ("relationship", "friend stranger"),
    ("verdicts", "Ana=dramatic Bo=evil guards=unheroic"),
    ("medicine", "knitwort"),
    ("changes", "template=scout species=Droid dexterity=4D blaster=+1D waive=skill-dice buy=knife drop=knife"),
    ("danger", "easy risky deadly"),
    ("find", "Ana wounded"),
    ("status", "wounded heavily-wounded incapacitated"),
    ("scale", "character speeder walker starfighter capital"),
    ("cover", "1/4 1/2 3/4 full none"),
    ("smoke blaze", "light light heavy thick severe"),
    ("light", "poor darkness"),
    ("size", "medium small tiny"),
    ("arc arcs from", "front back left"),
    ("FROM", "laser shields none"),
    ("TO=CODE", "front=1D laser=+1"),
    ("mode", "scan scan focus passive"),
    ("guns", "2 all"),
    ("angle", "head-on t-bone sideswipe"),
    ("gravity", "low high"),
    ("maneuver", "5 jump=12 loop bootlegger-turn rotate"),
    ("system", "moves maneuverability shields drive breakdown hyperdrive generator"),
    ("course", "0=easy 100=difficult"),
    ("wild", "drop complication off"),
    ("roll", "attack damage resistance check"),
    ("awards", "cp=3 fp=1 dsp=1 cp=-1 credits=50"),
    ("victims landed", "Ana=1 Bo=3 g1=0 g2=7 Skiff=2 Inn=1 Fin=1"),
    ("terms", "template=scout dexterity=3D sense=easy kept-up=yes modifier=+1D stamina=+1D time=50% cost=5"),
    ("key", "wild-one lethal-stun initiative-each-round structure-damage-adds-up minimum-blaster-damage"),
    ("value", "yes no drop ask"),
    ("vary", "guards=1..3 range=short,long"),
    (
        "stats",
        "status=wounded status=incapacitated status=mortally-wounded status=killed status=healthy status=destroyed \
         status=heavily-damaged status=severely-damaged status=critically-damaged suit=destroyed conscious=yes stuns=0 \
         strength=1D dexterity=0D move=0 speed=high flying=yes inside=no trapped=yes hidden=yes role=pc role=extra \
         side=heroes side=third scene=Quay group=pack name=Rook cover=1/2 load=30 position=40 medpacs=1 shields=2D \
         next-to=main layout=cantina quality=shoddy powered=no cyborg=no weapon=6D scale=walker obliterated=yes \
         at=0,0 at=6,-10 at=13,-1 at=none space=6 hyperdrive=1/2 particle-shields=no facing=90 size=4 open=yes window=yes",
    ),
];
const SHIPS_VERBS: [&str; 8] = ["shields", "scan", "escape", "release", "shut-down", "route", "jump", "reroute"];
const ODD: &[&str] = &[
    "",
    "0",
    "-1",
    "0D",
    "-3D",
    "100D+1000",
    "1000",
    "4294967296",
    "1e30",
    "NaN",
    "none",
    "=",
    "é\u{301}",
    "<b>",
    "a,b",
];
const ROLLS: &str =
    "attack damage resistance move willpower stamina death first-aid medicine repair system collapse time";

pub struct Typist {
    state: u64,
    commands: Vec<Command>,
    last: usize,
}

fn verbs(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().filter(|verb| verb.get_name() != "help")
}

/// Without those that every command has.
fn arguments(command: &Command) -> impl Iterator<Item = &Arg> {
    let is_everywhere =
        |arg: &Arg| arg.is_global_set() && (command.get_name(), arg.get_id().as_str()) != ("odds", "times");
    command.get_arguments().filter(move |arg| !is_everywhere(arg) && arg.get_id() != "help")
}

impl Typist {
    pub fn new(seed: u64) -> Typist {
        let commands = verbs(&tree()).filter(|one| !Host::has_subcommand(one.get_name())).cloned().collect();
        Typist { state: seed, commands, last: 0 }
    }

    pub fn verbs(&self) -> impl Iterator<Item = String> {
        self.commands.iter().map(|command| command.get_name().to_owned())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % bound
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<T> = choices.into_iter().collect();
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }

    /// After a refusal it mostly tries the same command another way.
    pub fn line(&mut self, view: &CampaignView, refused: bool) -> String {
        if let Some(pending) = view.pending.as_ref().filter(|_| !self.one_in(10)) {
            let answers = pending.answers.iter().map(String::as_str).chain(["roll", "9", "4w1", "auto"]);
            return self
                .pick(answers.map(|answer| format!("answer {} {answer}", pending.id)).chain(["cancel".into()]))
                .unwrap();
        }
        // Much else needs wounds and passing rounds, so these come up more often. Only a throw can be placed.
        let usual = match self.commands[self.last].get_name() {
            "throw" if !refused => Some("place"),
            _ => self.pick(["hit", "hit", "attack", "next", "set", "put"]).filter(|_| self.one_in(4)),
        };
        if !refused || self.one_in(4) {
            let any = self.below(self.commands.len());
            self.last = self.commands.iter().position(|one| Some(one.get_name()) == usual).unwrap_or(any);
        }
        self.once_more(view)
    }

    pub fn line_of(&mut self, verb: &str, view: &CampaignView) -> String {
        self.last = self.commands.iter().position(|one| one.get_name() == verb).unwrap();
        self.once_more(view)
    }

    /// The last verb, with new values.
    fn once_more(&mut self, view: &CampaignView) -> String {
        let command = self.commands[self.last].clone();
        let mut words = self.words(&command, view);
        if command.get_name() == "sim" {
            words.extend(["--trials=10".to_owned(), "--threads=1".to_owned()]);
        }
        if self.one_in(6) && command.get_name() != "odds" {
            words.push(format!(
                "--roll={}={}",
                self.pick(ROLLS.split(' ')).unwrap(),
                self.pick(["1", "3w1", "15", "40"]).unwrap()
            ));
        }
        words.extend(self.one_in(6).then(|| "--overrule".to_owned()));
        words.push(format!("--seed={}", self.below(1000)));
        words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
    }

    fn words(&mut self, command: &Command, view: &CampaignView) -> Vec<String> {
        let mut words = vec![command.get_name().to_owned()];
        let options = arguments(command).filter(|arg| !arg.is_positional()).count();
        for arg in arguments(command).filter(|arg| !arg.is_last_set() && arg.get_id() != "more") {
            match arg.get_long() {
                None if arg.get_id() == "points" || arg.get_id() == "path" => {
                    words.extend((0..=self.below(3)).map(|_| self.value(arg, view)))
                }
                None if arg.is_required_set() || !self.one_in(4) => words.push(self.value(arg, view)),
                Some(long) if arg.is_required_set() || self.one_in(options + 2) => {
                    words.push(match arg.get_action().takes_values() {
                        true => format!("--{long}={}", self.value(arg, view)),
                        false => format!("--{long}"),
                    })
                }
                _ => {}
            }
        }
        if let Some(inner) = self.pick(verbs(command)) {
            words.extend(self.words(inner, view));
        }
        words
    }

    fn value(&mut self, arg: &Arg, view: &CampaignView) -> String {
        if self.one_in(25) {
            return self.pick(ODD).unwrap().to_string();
        }
        if let Some(value) = self.pick(arg.get_possible_values()) {
            return value.get_name().to_owned();
        }
        let value_name = arg.get_value_names().and_then(|names| names.first()).map_or("", |name| name.as_str());
        let listed = |name: &str| VALUES.iter().find(|(names, _)| names.split(' ').any(|one| one == name));
        match listed(arg.get_id().as_str())
            .filter(|_| !["WHO", "X,Y", "FROM", "SKILL=D"].contains(&value_name))
            .or_else(|| listed(value_name))
        {
            Some((_, values)) => self.pick(values.split_whitespace()).unwrap().to_owned(),
            None => {
                let choosy = !self.one_in(3);
                let is_for_ships = SHIPS_VERBS.contains(&self.commands[self.last].get_name());
                let suits = |one: &&EntityView| match arg.get_id().as_str() {
                    "patient" if choosy => one.casualty,
                    "helper" if choosy => one.role == Role::Pc,
                    "who" if choosy && is_for_ships => one.sheet.vehicle.as_ref().is_some_and(|it| it.ship.is_some()),
                    "who" if choosy => one.can_act && one.role != Role::Extra,
                    _ => true,
                };
                let names = view.participants.iter().filter(suits).map(|one| one.name.as_str());
                self.pick(names.chain(["guards", "heroes"])).unwrap().to_owned()
            }
        }
    }
}
