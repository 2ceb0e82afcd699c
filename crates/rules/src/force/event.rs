use crate::participant::Id;
use crate::sheet::Name;

/// What came of a Force power.
#[derive(Clone, Debug)]
pub enum ForceEvent {
    Raises(Name),
    PowerWorks { power: Name, kept_up: bool },
    PowerFails(Name),
    PowerDrops(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ForceRefusal {
    NoSuchPower(Name),
    PowerIsUp(Id, Name),
    PowerIsDown(Id, Name),
}

/// Why someone cannot use the Force in this way.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CannotUsePower {
    NoBoltParried,
    PowerFailed(Name),
}
