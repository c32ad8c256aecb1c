//! A screen's controls as an enum, which is the one place where their ids are spelt out.

/// Declares the enum. After the `;` come controls whose id is a prefix and a value.
///
/// A control converts into its id wherever a node wants one. Scripts rely on ids: never rename one.
macro_rules! controls {
    (
        $visibility:vis enum $name:ident {
            $($plain:ident = $id:literal,)*
            $(; $($valued:ident($value:ty) = $prefix:literal,)*)?
        }
    ) => {
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($plain,)*
            $($($valued($value),)*)?
        }

        #[allow(dead_code, reason = "not every screen has a field or a slider")]
        impl $name {
            /// The control that an event is about.
            pub fn of(event: &parlour_protocol::Event) -> Option<Self> {
                Self::named(event.id()?)
            }

            /// The control that has this id.
            pub fn named(id: &str) -> Option<Self> {
                $(if id == $id {
                    return Some(Self::$plain);
                })*
                $($(if let Some(value) = parlour_protocol::parse_id(id, $prefix) {
                    return Some(Self::$valued(value));
                })*)?
                None
            }

            /// The control that an event is a click on.
            pub fn clicked(event: &parlour_protocol::Event) -> Option<Self> {
                event.clicked().and(Self::of(event))
            }
        }

        impl From<$name> for String {
            fn from(control: $name) -> Self {
                match control {
                    $($name::$plain => $id.into(),)*
                    $($($name::$valued(value) => format!("{}{value}", $prefix),)*)?
                }
            }
        }
    };
}
pub(crate) use controls;

controls! {
    pub(crate) enum Common {
        Back = "host-back",
        CopyChallenge = "host-copy-challenge",
    }
}
