use crate::sheet::Name;

/// What came of a Force power.
#[derive(Clone, Debug)]
pub enum ForceEvent {
    Raises(Name),
    PowerWorks { power: Name, kept_up: bool },
    PowerFails(Name),
    PowerDrops(Name),
}
