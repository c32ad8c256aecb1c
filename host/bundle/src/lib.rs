//! The games, content and SDK source that the binary carries.
