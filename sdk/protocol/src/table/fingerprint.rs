//! A hash of rule values. Results are stored with it, so it must never change between releases.

use toml::de::{DeTable, DeValue};

/// 64-bit FNV-1a.
#[derive(Clone, Copy, Debug)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    /// Of the values alone: their order, layers and comments make no difference.
    pub fn of(table: &DeTable) -> Self {
        let mut fingerprint = Self::default();
        fingerprint.add_table(table);
        fingerprint
    }

    pub fn add(&mut self, text: &str) {
        for byte in text.bytes().chain([0xff]) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }

    fn add_table(&mut self, table: &DeTable) {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.get_ref());
        for (key, value) in entries {
            self.add(key.get_ref());
            self.add_value(value.get_ref());
        }
    }

    fn add_value(&mut self, value: &DeValue) {
        match value {
            DeValue::String(text) => self.add(text),
            DeValue::Integer(number) => self.add(&number.to_string()),
            DeValue::Float(number) => {
                self.add(&number.as_str().parse().unwrap_or(f64::NAN).to_string())
            }
            DeValue::Boolean(flag) => self.add(&flag.to_string()),
            DeValue::Datetime(time) => self.add(&time.to_string()),
            DeValue::Array(items) => items.iter().for_each(|item| self.add_value(item.get_ref())),
            DeValue::Table(table) => self.add_table(table),
        }
        self.add("");
    }
}
