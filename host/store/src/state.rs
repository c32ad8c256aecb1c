//! A game's state, compressed by itself or as its difference from an earlier one.

use crate::{Error, Result};
use parlour_protocol::wire::{MAX_MESSAGE, State};
use std::sync::Arc;
use zstd_safe::{CCtx, CParameter, DCtx};

/// A state below this size costs less to store whole than to compare.
const SMALL: usize = 1024;

/// Four bytes of version, and then an LZ4 block with its size in front, or for a difference, a
/// Zstandard frame that has the earlier state as its prefix. Clones share the bytes.
#[derive(Clone, Debug)]
pub struct PackedState(Arc<Packed>);

#[derive(Debug)]
struct Packed {
    bytes: Vec<u8>,
    base: Option<PackedState>,
}

impl PackedState {
    /// Compresses `state` by itself.
    pub fn new(state: &State) -> Self {
        let block = lz4_flex::compress_prepend_size(&state.bytes);
        Self::from_parts([&state.version.to_le_bytes()[..], &block].concat(), None)
    }

    /// Keeps only what `state` does not share with `base`.
    pub(crate) fn after(state: &State, base: &Self) -> Self {
        let earlier = (state.bytes.len() >= SMALL).then(|| base.unpack().ok());
        let frame = earlier
            .flatten()
            .and_then(|earlier| difference(&state.bytes, &earlier.bytes));
        match frame {
            Some(frame) => {
                let bytes = [&state.version.to_le_bytes()[..], &frame].concat();
                Self::from_parts(bytes, Some(base.clone()))
            }
            None => Self::new(state),
        }
    }

    pub(crate) fn from_parts(bytes: Vec<u8>, base: Option<Self>) -> Self {
        Self(Arc::new(Packed { bytes, base }))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    pub(crate) fn is_difference(&self) -> bool {
        self.0.base.is_some()
    }

    /// Whether one is a clone of the other.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The state.
    pub fn unpack(&self) -> Result<State> {
        let (version, packed) = self.0.bytes.split_first_chunk().ok_or(Error::Damaged)?;
        let bytes = match &self.0.base {
            Some(base) => patched(&base.unpack()?.bytes, packed),
            None => decompressed(packed),
        };
        Ok(State {
            version: u32::from_le_bytes(*version),
            bytes: bytes.ok_or(Error::Damaged)?.into(),
        })
    }
}

/// Equal states are equal however they are packed.
impl PartialEq for PackedState {
    fn eq(&self, other: &Self) -> bool {
        self.is(other)
            || matches!((self.unpack(), other.unpack()), (Ok(one), Ok(two)) if one == two)
    }
}

fn decompressed(packed: &[u8]) -> Option<Vec<u8>> {
    let (size, block) = lz4_flex::block::uncompressed_size(packed).ok()?;
    (size <= MAX_MESSAGE).then(|| lz4_flex::decompress(block, size).ok())?
}

fn difference(new: &[u8], old: &[u8]) -> Option<Vec<u8>> {
    let mut context = CCtx::try_create()?;
    // All of the old state must be within reach, and a long match must beat a near one.
    let reach = (old.len() + new.len()).next_power_of_two().ilog2();
    context.set_parameter(CParameter::WindowLog(reach)).ok()?;
    let long = CParameter::EnableLongDistanceMatching(true);
    context.set_parameter(long).ok()?;
    context.set_parameter(CParameter::ChecksumFlag(true)).ok()?;
    context.ref_prefix(old).ok()?;
    let mut frame = Vec::with_capacity(zstd_safe::compress_bound(new.len()));
    context.compress2(&mut frame, new).ok()?;
    Some(frame)
}

fn patched(old: &[u8], frame: &[u8]) -> Option<Vec<u8>> {
    let size = zstd_safe::get_frame_content_size(frame).ok()??;
    let size = usize::try_from(size).ok().filter(|it| *it <= MAX_MESSAGE)?;
    let mut context = DCtx::try_create()?;
    context.ref_prefix(old).ok()?;
    let mut new = Vec::with_capacity(size);
    context.decompress(&mut new, frame).ok()?;
    Some(new)
}
