//! Identities. They come out of files and go into paths, so each is checked to be 32 hexadecimal digits.

use parlour_platform::is_content_hash;
use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(pub(crate) String);

        impl $name {
            /// Its digits.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                is_content_hash(&text).then_some(Self(text)).ok_or("not an identity")
            }
        }
    )*};
}

ids! {
    /// A lesson file's checksum, so that a lesson which has been altered is another lesson.
    LessonId;
    /// One pupil's try at a lesson.
    SittingId;
}

/// 32 random hexadecimal digits.
pub(crate) fn random_digits() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}

/// A seed as random as `digits`.
pub(crate) fn seed_of(digits: &str) -> u64 {
    u64::from_str_radix(&digits[..12], 16).unwrap_or_default()
}

/// Milliseconds since 1970.
pub(crate) fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}
