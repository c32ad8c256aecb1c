//! The game that reaches out, with a manifest like those of SDK 1.0.

parlour_sdk::export_game!(test_plugins::reaching::Reaching<false>);
