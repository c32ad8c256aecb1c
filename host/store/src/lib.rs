//! Profiles, results, journals, settings and save files.
