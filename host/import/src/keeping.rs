//! Changes to TOML that lose no comment.

use toml_edit::{Array, Decor, Item, Key, RawString, Table, Value};

/// Sets a key, or with `None` removes it.
pub fn set(table: &mut Table, name: &str, value: Option<Value>) {
    match (table.get_mut(name).and_then(Item::as_value_mut), value) {
        (Some(present), Some(value)) => replace(present, value),
        (None, Some(value)) => drop(table.insert(name, value.into())),
        (_, None) => remove(table, name),
    }
}

/// The same in a table that may be written inline.
pub fn set_in(table: &mut Item, name: &str, value: Option<Value>) {
    let inline = match table {
        Item::Table(table) => return set(table, name, value),
        Item::Value(Value::InlineTable(inline)) => inline,
        _ => return,
    };
    match (inline.get_mut(name), value) {
        (Some(present), Some(value)) => replace(present, value),
        (None, Some(value)) => drop(inline.insert(name, value)),
        (_, None) => {
            let removed = inline.remove_entry(name);
            let comments = removed.map(|(key, value)| comments(&key, Some(&value)));
            if let Some(comments) = comments.filter(|it| !it.is_empty())
                && let Some((mut first, _)) = inline.iter_mut().next()
            {
                let own = raw(first.leaf_decor().prefix()).to_owned();
                first.leaf_decor_mut().set_prefix(comments + &own);
            }
        }
    }
}

fn replace(present: &mut Value, new: Value) {
    match (present, new) {
        (Value::Array(list), Value::Array(new)) => refill(list, new),
        (Value::String(text), Value::String(new)) if text.value() == new.value() => {}
        (present, mut new) => {
            *new.decor_mut() = present.decor().clone();
            *present = new;
        }
    }
}

/// The spaces and comments of a decor.
pub fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// A comment beside an item is stored before the next item, or else as the list's end.
fn refill(list: &mut Array, new: Array) {
    while list.len() > new.len() {
        let removed = list.remove(list.len() - 1);
        let before = raw(removed.decor().prefix()).trim_end();
        let after = [raw(removed.decor().suffix()), raw(Some(list.trailing()))].concat();
        let between = if before.is_empty() || after.starts_with('\n') {
            ""
        } else {
            "\n"
        };
        list.set_trailing([before, between, &after].concat());
    }
    for (place, mut item) in new.into_iter().enumerate() {
        if let Some(present) = list.get_mut(place) {
            replace(present, item);
            continue;
        }
        let last = list.iter().last().map(|it| raw(it.decor().prefix()));
        *item.decor_mut() = Decor::default();
        if let Some((_, indent)) = last.and_then(|it| it.rsplit_once('\n')) {
            let comment = raw(Some(list.trailing())).trim_end();
            item.decor_mut().set_prefix(format!("{comment}\n{indent}"));
            list.set_trailing("\n");
        }
        list.push_formatted(item);
    }
}

/// Those above a key and beside its value, a line each.
fn comments(key: &Key, value: Option<&Value>) -> String {
    let beside = raw(value.and_then(|it| it.decor().suffix()));
    let lines = raw(key.leaf_decor().prefix())
        .lines()
        .chain([beside.trim()]);
    lines
        .filter(|it| it.contains('#'))
        .flat_map(|it| [it, "\n"])
        .collect()
}

/// The comments above the key and beside it go to the next key, or else above the table.
fn remove(table: &mut Table, name: &str) {
    let names = table.iter().map(|it| it.0);
    let next = names.skip_while(|it| *it != name).nth(1).map(String::from);
    let Some((key, item)) = table.remove_entry(name) else {
        return;
    };
    let comments = comments(&key, item.as_value());
    if comments.is_empty() {
        return;
    }
    let next = next.filter(|it| table[it].is_value());
    if let Some(mut key) = next.and_then(|it| table.key_mut(&it)) {
        let own = raw(key.leaf_decor().prefix()).to_owned();
        key.leaf_decor_mut().set_prefix(comments + &own);
    } else {
        let own = raw(table.decor().prefix()).to_owned();
        table.decor_mut().set_prefix(own + &comments);
    }
}
