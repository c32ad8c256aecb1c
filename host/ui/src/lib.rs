//! Scenes to layout, hit tests, focus, animation and an accessibility tree.
