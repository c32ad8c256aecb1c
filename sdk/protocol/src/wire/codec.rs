//! Values to MessagePack and back.

use crate::{Text, phrase};
use serde::{Serialize, de::DeserializeOwned};

/// Deep enough for any message or sane state, and shallow enough for any thread's stack.
const MAX_NESTING: usize = 128;

/// It displays in serde's words, for a log or a game's author. A player is shown its [`Text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodecError {
    /// The value refuses to be serialised.
    Encode(String),
    /// The bytes are damaged, or hold a value of another type.
    Decode(String),
}

pub fn encode<T: Serialize + ?Sized>(value: &T) -> Result<Vec<u8>, CodecError> {
    rmp_serde::to_vec_named(value).map_err(|error| CodecError::Encode(error.to_string()))
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CodecError> {
    let mut deserializer = rmp_serde::Deserializer::from_read_ref(bytes);
    deserializer.set_max_depth(MAX_NESTING);
    T::deserialize(&mut deserializer).map_err(|error| CodecError::Decode(error.to_string()))
}

impl std::fmt::Display for CodecError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self::Encode(message) | Self::Decode(message)) = self;
        f.write_str(message)
    }
}

impl std::error::Error for CodecError {}

impl From<CodecError> for Text {
    fn from(_: CodecError) -> Self {
        phrase!(
            "fault-misunderstood",
            "The game and Parlour could not understand each other."
        )
    }
}
