//! The same counter, which the tests build with `panic=abort` and another optimisation level.

parlour_sdk::export_game!(test_plugins::faulty::Faulty<true>);
