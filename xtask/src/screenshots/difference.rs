//! How two screenshots differ.

use anyhow::Result;
use std::io::BufReader;
use std::path::Path;

struct Image {
    width: usize,
    /// The bytes of one pixel.
    depth: usize,
    bytes: Vec<u8>,
}

fn read(file: &Path) -> Result<Image> {
    let mut reader = png::Decoder::new(BufReader::new(std::fs::File::open(file)?)).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes)?;
    Ok(Image {
        width: frame.width as usize,
        depth: frame.color_type.samples(),
        bytes,
    })
}

/// The difference in words, if there is one outside the `ignored` rectangles.
pub fn between(one: &Path, other: &Path, ignored: &[[f32; 4]]) -> Result<Option<String>> {
    Ok(describe(&read(one)?, &read(other)?, ignored))
}

fn describe(one: &Image, other: &Image, ignored: &[[f32; 4]]) -> Option<String> {
    if one.width != other.width || one.depth != other.depth || one.bytes.len() != other.bytes.len()
    {
        return Some("the sizes or the kinds of pixel differ".into());
    }
    if one.bytes == other.bytes {
        return None;
    }
    let mut columns = Vec::new();
    let mut rows = Vec::new();
    let mut strongest = 0;
    let pairs = one
        .bytes
        .chunks(one.depth)
        .zip(other.bytes.chunks(one.depth));
    for (index, (ours, theirs)) in pairs.enumerate().filter(|(_, pair)| pair.0 != pair.1) {
        let column = index % one.width;
        let row = index / one.width;
        let covers = |[x, y, width, height]: &[f32; 4]| {
            (x.floor()..x + width).contains(&(column as f32))
                && (y.floor()..y + height).contains(&(row as f32))
        };
        if ignored.iter().any(covers) {
            continue;
        }
        columns.push(column);
        rows.push(row);
        let gaps = ours
            .iter()
            .zip(theirs)
            .map(|(ours, theirs)| ours.abs_diff(*theirs));
        strongest = gaps.fold(strongest, u8::max);
    }
    let count = rows.len();
    let percent = 100.0 * (count * one.depth) as f64 / one.bytes.len() as f64;
    Some(format!(
        "{count} pixels ({percent:.2}%) by up to {strongest} of 255, from {},{} to {},{}",
        columns.iter().min()?,
        rows.first()?,
        columns.iter().max()?,
        rows.last()?,
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grey(width: usize, levels: [u8; 8]) -> Image {
        Image {
            width,
            depth: 3,
            bytes: levels.map(|level| [level; 3]).concat(),
        }
    }

    #[test]
    fn a_difference_is_counted_weighed_and_placed() {
        let plain = grey(4, [50; 8]);
        let spotted = grey(4, [50, 50, 51, 50, 50, 43, 50, 50]);
        assert_eq!(describe(&plain, &plain, &[]), None);
        assert!(describe(&plain, &grey(2, [50; 8]), &[]).is_some());
        assert_eq!(
            describe(&plain, &spotted, &[]).unwrap(),
            "2 pixels (25.00%) by up to 7 of 255, from 1,0 to 2,1"
        );
        assert_eq!(
            describe(&plain, &spotted, &[[0.0, 1.0, 4.0, 1.0]]).unwrap(),
            "1 pixels (12.50%) by up to 1 of 255, from 2,0 to 2,0"
        );
        assert_eq!(describe(&plain, &spotted, &[[1.0, 0.0, 2.0, 2.0]]), None);
    }
}
