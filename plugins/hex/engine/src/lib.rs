//! A Hex engine: virtual connections, an exact solver and tree search.
