//! Finds, parses and checks tables, translations, quizzes, pictures and scripts.
