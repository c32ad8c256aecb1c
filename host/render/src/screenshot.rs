//! A frame read back from the device.

use crate::{Error, Gpu};
use image::ImageEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::path::Path;

/// The pixels of a frame.
#[derive(Clone, PartialEq, Eq)]
pub struct Screenshot {
    /// Width in pixels.
    pub width: u32,
    /// Height in pixels.
    pub height: u32,
    /// sRGB red, green and blue, row by row.
    pub rgb: Vec<u8>,
}

impl Screenshot {
    pub(crate) fn read(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Self, Error> {
        let width = texture.width();
        let height = texture.height();
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let length = u64::from(stride) * u64::from(height);
        if length > gpu.device.limits().max_buffer_size {
            return Err(Error::Size(width, height));
        }
        let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: length,
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride),
            rows_per_image: None,
        };
        let mut encoder = gpu.encoder();
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo {
                buffer: &buffer,
                layout,
            },
            texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.device
            .poll(wgpu::PollType::wait_indefinitely())
            .map_err(|error| Error::Driver(error.to_string()))?;
        gpu.check()?;
        let bytes = buffer
            .get_mapped_range(..)
            .map_err(|error| Error::Driver(error.to_string()))?;

        let mut rgb = Vec::with_capacity(width as usize * height as usize * 3);
        for row in bytes.chunks(stride as usize) {
            for &[b, g, r, _] in row[..width as usize * 4].as_chunks().0 {
                rgb.extend_from_slice(&[r, g, b]);
            }
        }
        Ok(Self { width, height, rgb })
    }

    /// The colour of one pixel. Panics outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        assert!(x < self.width, "column {x} is outside the picture");
        self.rgb.as_chunks().0[y as usize * self.width as usize + x as usize]
    }

    /// Writes a PNG file.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let failed = |cause: String| Error::Write {
            path: path.to_owned(),
            cause,
        };
        let mut png = Vec::new();
        PngEncoder::new_with_quality(&mut png, CompressionType::Level(2), FilterType::Up)
            .write_image(
                &self.rgb,
                self.width,
                self.height,
                image::ExtendedColorType::Rgb8,
            )
            .map_err(|error| failed(error.to_string()))?;
        std::fs::write(path, png).map_err(|error| failed(error.to_string()))
    }
}
