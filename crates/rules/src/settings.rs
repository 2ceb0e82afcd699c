/// Declares parts of a rule set, each with the shape that a rules file must give it. A field is written
/// `pub name [as "key"]: Type [=> shape]`; without a shape, it has that of its type.
///
/// The keys are public: files that set them must open in every later release.
macro_rules! settings {
    (@first $first:expr $(, $other:expr)?) => { $first };
    ($(
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $($(#[$field_meta:meta])* $field_vis:vis $field:ident $(as $key:literal)?: $type:ty $(=> $shape:expr)?,)*
        }
    )*) => {$(
        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(rename_all = "kebab-case", deny_unknown_fields)]
        $(#[$meta])*
        $vis struct $name {
            $($(#[$field_meta])* $(#[serde(rename = $key)])? $field_vis $field: $type,)*
        }

        impl $crate::house_rules::Shaped for $name {
            fn shape() -> $crate::house_rules::Shape {
                $crate::house_rules::Shape::record([$((
                    settings!(@first $($key,)? stringify!($field)),
                    settings!(@first $($shape,)? <$type as $crate::house_rules::Shaped>::shape()),
                )),*])
            }
        }
    )*};
}
