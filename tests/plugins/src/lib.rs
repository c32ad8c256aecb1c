//! Faulty and unusual games that the tests load.
