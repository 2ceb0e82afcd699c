//! The words that open a field of a vehicle, such as `Hull:` and `fire control 2D`.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::carried_craft;
use crate::pattern::compile;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Name,
    Craft,
    Type,
    Body,
    Maneuverability,
    Shields,
    Armor,
    Move,
    Space,
    Cover,
    Cost,
    CrewSkill,
    /// Each of their modes too.
    Sensors,
    /// A short figure that no rule uses, such as Length.
    Remark,
    /// Free prose.
    Description,
    Unknown,
    Weapons,
    // A vehicle and each of its weapons may have these three.
    Scale,
    Skill,
    Crew,
    FireArc,
    FireControl,
    Range,
    AtmosphereRange,
    SpaceRange,
    Damage,
    /// Ammo and the like.
    WeaponRemark,
}

impl Term {
    pub fn is_shared(self) -> bool {
        matches!(self, Term::Scale | Term::Skill | Term::Crew)
    }

    pub fn is_weapons_own(self) -> bool {
        use Term::*;
        matches!(self, FireArc | FireControl | Range | AtmosphereRange | SpaceRange | Damage)
    }
}

/// Where two entries start with the same word, the longer comes first.
const TERMS: &[(Term, &str)] = &[
    (Term::AtmosphereRange, r"atmo(sphere|spheric|s?\.?) ranges?"),
    (Term::SpaceRange, r"space ranges?"),
    (Term::CrewSkill, r"(crew|pilot)('s)? (skills?|codes?)"),
    (Term::Remark, r"(carried|embarked|support|onboard) (vehicles|vessels|ships|(star)?fighters)|craft carried"),
    (Term::Remark, r"((star)?fighter |ship's |vehicle |troop )?complement|hangars?( bays?)?"),
    (Term::Name, r"name"),
    (Term::Craft, r"craft|model"),
    (Term::Type, r"type"),
    (Term::Body, r"body( strength| str)?|hull( toughness| strength| code)?|toughness"),
    (Term::Maneuverability, r"man(eu|oeu)ve?rability|maneuver|mnv"),
    (Term::Shields, r"shields?"),
    (Term::Armor, r"armou?r"),
    (Term::Move, r"move(ment)?|atmospher(e|ic)( move| speed)?"),
    (Term::Space, r"space( move| speed)?"),
    (Term::Cover, r"cover"),
    (Term::Cost, r"(total )?cost|price"),
    (Term::Sensors, r"sensors?|passive|scan|search|focus"),
    (Term::Remark, r"length|width|height|size|weight|(total )?tonnage|altitude( range)?|passengers?|psg|troops"),
    (Term::Remark, r"cargo( capacity| bays?)?|consumables|affiliation|era|manufacturer|availability|gunners|skeleton"),
    (Term::Remark, r"(backup )?hyperdrive( multiplier| backup)?|nav(igation)? computer|(in-system|interstellar) drive"),
    (Term::Remark, r"modules|life[\s-]supporting|energy units"),
    (Term::Description, r"capsule|source|description|background|(gm |game )?notes?|special( features| rules)?"),
    (Term::Weapons, r"weapons?|armaments?"),
    (Term::Scale, r"scale( value| modifier)?|size value"),
    (Term::Skill, r"skill"),
    (Term::Crew, r"crew"),
    (Term::FireArc, r"fir(e|ing) arcs?|arcs?"),
    (Term::FireControl, r"fire control"),
    (Term::Range, r"ranges?"),
    (Term::Damage, r"damage|dmg"),
    (Term::WeaponRemark, r"ammo|ammunition|fire rate|rate of fire|blast radius|class|emplacements|linked barrels"),
];

static ANY_TERM: LazyLock<Regex> = LazyLock::new(|| {
    let sources: Vec<&str> = TERMS.iter().map(|(_, source)| *source).collect();
    compile(&format!(r"\b(?:{})\b", sources.join("|").replace(' ', r"\s")))
});

static EACH_TERM: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    TERMS.iter().map(|(_, source)| compile(&format!("^(?:{})$", source.replace(' ', r"\s")))).collect()
});

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub term: Term,
    /// The term as it is written, with its colon. It is empty where the value names itself, as `front arc` does.
    pub heading: Span<'a>,
    /// From the heading to the next one.
    pub whole: Span<'a>,
}

impl<'a> Entry<'a> {
    pub fn unlabelled(term: Term, whole: Span<'a>) -> Entry<'a> {
        Entry { term, heading: whole.head(0), whole }
    }

    pub fn value(self) -> Span<'a> {
        self.whole.after(self.heading).trim()
    }
}

/// What stands before the first term, and the entries from there on.
pub fn entries(text: Span<'_>) -> (Span<'_>, Vec<Entry<'_>>) {
    let mut found: Vec<Entry> = text.find_outside(&ANY_TERM).into_iter().filter_map(|word| known(text, word)).collect();
    found.extend(self_naming(text));
    found.extend(unknown(text, &found));
    found.sort_by_key(|entry| entry.heading.start);

    let last_shields = found.iter().rfind(|entry| entry.term == Term::Shields).map_or(0, |entry| entry.heading.start);
    let mut entries: Vec<Entry> = Vec::new();
    for entry in found {
        if let Some(last) = entries.last_mut() {
            let overlaps = entry.heading.start < last.heading.end().max(last.heading.start + 1);
            let is_crews = last.term == Term::CrewSkill && entry.term == Term::Shields;
            let is_rating = last.heading.has(pattern!("hyperdrive")) && entry.heading.has(pattern!("^class"));
            if overlaps
                || is_rating
                || (is_crews && entry.heading.start < last_shields)
                || !interrupts(text, entry, *last)
            {
                continue;
            }
            last.whole = last.whole.before(entry.heading);
        }
        entries.push(Entry { whole: text.from(entry.heading.start), ..entry });
    }
    (entries.first().map_or(text, |first| text.before(first.heading)).trim(), entries)
}

fn known<'a>(text: Span<'a>, word: Span<'a>) -> Option<Entry<'a>> {
    let &(term, _) = TERMS.iter().zip(&*EACH_TERM).find(|(_, pattern)| word.has(pattern))?.0;
    let (before, after) = (text.before(word).tail(12), text.after(word).head(200));
    let starts_line = before.has(pattern!(r"(^|\n)(\| )?$"));
    let opens = starts_line || before.has(pattern!(r"([.,;|):]| -) ?$"));
    let ending = after.find(pattern!(r"^( \([^()]*\))? ?[:=]")).or_else(|| match term {
        Term::Weapons | Term::Remark if starts_line => after.find(pattern!(r"^ \([^()]*\)|^\n")),
        _ if starts_line && after.text.starts_with('\n') => Some(after.head(0)),
        Term::Scale | Term::Skill | Term::Cover | Term::FireArc if opens && before.has(pattern!(r"[,;]\s$")) => {
            after.has(pattern!(r"^\s\+?\w")).then(|| after.head(0))
        }
        _ => (opens && after.has(pattern!(r"^\s([+-]?\d|<figure>)"))).then(|| after.head(0)),
    })?;
    // `Starship Shields: 3D` and `Missile weapons: mortar` are skills.
    let is_skill =
        matches!(term, Term::Shields | Term::Weapons) && before.has(pattern!(r"(ship|missile|thrown|vehicle|heavy) $"));
    let mut heading = text.from(word.start).to(ending.end());
    let is_banded = text.after(heading).head(60).has(pattern!(r"^\s?\d[\d.,]*( ?(k?m)? ?[-/] ?\d[\d.,]*){2}"));
    let term = match term {
        Term::Craft if let Some(label) = carried_craft(text, word) => {
            heading = text.from(label).to(heading.end());
            Term::Remark
        }
        Term::CrewSkill
            if let Some(kind) = text.before(word).tail(30).capture(pattern!(r"\n(?:\| )?((?:[a-z]+ ){1,2})$")) =>
        {
            heading = text.from(kind.start).to(heading.end());
            term
        }
        // A weapon's ranges are often headed as the vehicle's speeds are.
        Term::Space if is_banded => Term::SpaceRange,
        Term::Move if is_banded && word.has(pattern!("^atmos")) => Term::AtmosphereRange,
        Term::Range if heading.has(pattern!(r"\(space")) => Term::SpaceRange,
        Term::Range if heading.has(pattern!(r"\(atmo")) => Term::AtmosphereRange,
        term => term,
    };
    (!is_skill).then_some(Entry { term, heading, whole: heading })
}

/// Items of a list whose term comes last, or goes without saying.
fn self_naming(text: Span<'_>) -> Vec<Entry<'_>> {
    let forms = [
        (Term::Scale, pattern!(r"^[a-z]+[\s-]scale$")),
        (Term::Cover, pattern!(r"^\S+\scover$")),
        (Term::FireArc, pattern!(r"^([a-z/]+\s(fire\s)?arcs?|turret)$")),
        (Term::Damage, pattern!(r"^<code>\s(\w+\s)?damage$")),
        (Term::Range, pattern!(r"^\d+-\d+(/[\d.,]+){2,3}\s?k?m?$")),
    ];
    let items = text.split(pattern!(r"[,;]\s"));
    let named = |item: Span<'_>| forms.iter().find(|(_, form)| item.has(form)).map(|&(term, _)| term);
    items.into_iter().filter_map(|item| Some(Entry::unlabelled(named(item)?, item))).collect()
}

/// Other words that start a line and have a colon. `Backup Shields:` is not `Shields:`.
fn unknown<'a>(text: Span<'a>, known: &[Entry]) -> Vec<Entry<'a>> {
    let labels = text.find_outside(pattern!(r"\n(\| )?[a-z][a-z '/-]{1,30}: ")).into_iter();
    // Where line breaks are lost, a name runs into the term after it.
    let follows_name = |label: Span| {
        let leads = |entry: &&Entry| matches!(entry.term, Term::Craft | Term::FireArc | Term::FireControl);
        known.iter().filter(leads).any(|entry| (label.start..label.end()).contains(&entry.heading.start))
    };
    let labels = labels.filter(|&label| !text.before(label).text.ends_with(':') && !follows_name(label));
    let headings = labels.map(|label| label.from(label.trim().start));
    headings.map(|heading| Entry { term: Term::Unknown, heading, whole: heading }).collect()
}

/// Whether a term ends the entry before it, or is only some of its words.
fn interrupts(text: Span, entry: Entry, last: Entry) -> bool {
    let has_colon = entry.heading.text.ends_with(':');
    let is_capital = entry.heading.text.starts_with(char::is_uppercase);
    let starts_line = text.before(entry.heading).tail(3).has(pattern!(r"\n(\| )?$"));
    let is_bullet = |entry: Entry| text.before(entry.heading).text.ends_with("\n| ");
    let lists_skills = || last.whole.before(entry.heading).tail(200).has(pattern!(r"(pilot|gunner)[a-z]*:?\s<code>"));
    match (last.term, entry.term) {
        (Term::Description | Term::Weapons, Term::Unknown) => false,
        (Term::Description, _) => u8::from(has_colon) + u8::from(is_capital) + u8::from(starts_line) >= 2,
        (Term::CrewSkill, Term::Shields | Term::Sensors) => {
            has_colon && starts_line && (is_bullet(last) || !is_bullet(entry))
        }
        (Term::CrewSkill, Term::Unknown) => !entry
            .heading
            .has(pattern!("pilot|gunner|astrogation|operation|transports|blasters|^sensors|(^|ship )shields")),
        (Term::Crew | Term::Skill | Term::Unknown, Term::Shields)
            if last.heading.text.contains(':') && lists_skills() =>
        {
            starts_line || (has_colon && last.term != Term::Unknown)
        }
        (Term::Crew, Term::Remark) => starts_line || !entry.heading.has(pattern!("^(gunners|skeleton)")),
        (Term::FireArc, Term::FireArc) => !entry.heading.is_empty(),
        (Term::Remark, Term::Sensors) => has_colon || starts_line,
        _ => true,
    }
}
