//! Plugin discovery, the runner process and the channel to it.
