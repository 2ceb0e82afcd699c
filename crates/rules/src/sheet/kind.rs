//! What a participant is.

named! {
    /// The word that `add` takes.
    #[derive(Default)]
    pub enum Kind {
        #[default]
        Character,
        Creature, Droid, Shard, ShardDroid, Mareen, Vehicle, Structure, Section, Door,
    }
}

/// The kinds that have skills and act for themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BeingKind {
    #[default]
    Character,
    Creature,
    Droid,
    Shard,
    ShardDroid,
    Mareen,
}

impl From<BeingKind> for Kind {
    fn from(kind: BeingKind) -> Kind {
        match kind {
            BeingKind::Character => Kind::Character,
            BeingKind::Creature => Kind::Creature,
            BeingKind::Droid => Kind::Droid,
            BeingKind::Shard => Kind::Shard,
            BeingKind::ShardDroid => Kind::ShardDroid,
            BeingKind::Mareen => Kind::Mareen,
        }
    }
}

impl Kind {
    /// `None` for a vehicle, a building or a part of one.
    pub fn of_being(self) -> Option<BeingKind> {
        match self {
            Kind::Character => Some(BeingKind::Character),
            Kind::Creature => Some(BeingKind::Creature),
            Kind::Droid => Some(BeingKind::Droid),
            Kind::Shard => Some(BeingKind::Shard),
            Kind::ShardDroid => Some(BeingKind::ShardDroid),
            Kind::Mareen => Some(BeingKind::Mareen),
            Kind::Vehicle | Kind::Structure | Kind::Section | Kind::Door => None,
        }
    }

    pub fn is_being(self) -> bool {
        self.of_being().is_some()
    }

    /// Whether it is a building, or a part of one.
    pub fn is_site(self) -> bool {
        matches!(self, Kind::Structure | Kind::Section | Kind::Door)
    }

    pub fn is_shard(self) -> bool {
        matches!(self, Kind::Shard | Kind::ShardDroid)
    }
}
