//! A game's text tool, which answers a line with a line.

use anyhow::{Result, ensure};
use parlour_driver::Home;
use parlour_driver::process::Owned;
use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Stdio};

pub struct Tool {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    process: Owned,
}

impl Tool {
    /// Starts `parlour tool` with `args`.
    pub fn start(home: &Home, args: &[&str]) -> Self {
        let mut command = home.command(&[&["tool"], args].concat());
        let mut process = Owned::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        Self {
            input: process.0.stdin.take().expect("it is piped"),
            output: BufReader::new(process.0.stdout.take().expect("it is piped")),
            process,
        }
    }

    /// The words of the answer.
    pub fn ask(&mut self, line: &str) -> Result<Vec<String>> {
        self.input.write_all(format!("{line}\n").as_bytes())?;
        let mut answer = String::new();
        ensure!(
            self.output.read_line(&mut answer)? > 0,
            "the tool ended at `{line}`"
        );
        Ok(answer.split_whitespace().map(String::from).collect())
    }

    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    /// Ends the input, and waits for the tool.
    pub fn close(mut self) -> Result<()> {
        drop(self.input);
        ensure!(self.process.0.wait()?.success(), "the tool failed");
        Ok(())
    }
}
