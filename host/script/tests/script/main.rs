//! Script games without a host. One binary, so that it is linked once.

mod computer;
mod manual;
mod slips;
mod states;
mod table;
mod views;

#[global_allocator]
static ALLOCATOR: parlour_platform::CountingAllocator = parlour_platform::CountingAllocator;
