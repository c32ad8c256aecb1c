//! The counter that goes wrong on request.

parlour_sdk::export_game!(test_plugins::faulty::Faulty<false>);
