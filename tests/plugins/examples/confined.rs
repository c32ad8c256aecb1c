//! The game that reaches out, with a manifest that gives that up.

parlour_sdk::export_game!(test_plugins::reaching::Reaching<true>);
