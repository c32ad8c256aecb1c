//! code_maze.
