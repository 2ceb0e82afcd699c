/// Declares an enum whose variants are words of the game: they are read, written and stored in kebab-case.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $name:ident { $($variants:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr)]
        #[derive(strum::Display, strum::EnumString, strum::VariantNames, strum::IntoStaticStr)]
        #[strum(serialize_all = "kebab-case")]
        $(#[$meta])*
        pub enum $name { $($variants)* }

        impl $crate::house_rules::Shaped for $name {
            fn shape() -> $crate::house_rules::Shape {
                $crate::house_rules::Shape::Word(<$name as strum::VariantNames>::VARIANTS.to_vec())
            }
        }
    };
}
