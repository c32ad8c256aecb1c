//! Pictures come out upright, in their own colours and at a usable size.

use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use parlour_import::Cause;
use parlour_import::archive::Archive;
use parlour_import::picture::{self, Decoded};
use parlour_import::quiz::{self, Illustration};
use std::io::Cursor;

fn encode(image: RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(image)
        .write_to(&mut file, format)
        .unwrap();
    file.into_inner()
}

/// 32×16 and blue, but for a red top left quarter.
pub fn flag(format: ImageFormat) -> Vec<u8> {
    let colour = |x, y| {
        Rgb(if x < 16 && y < 8 {
            [255, 0, 0]
        } else {
            [0, 0, 255]
        })
    };
    encode(RgbImage::from_fn(32, 16, colour), format)
}

fn red_corner(picture: &Decoded) -> &'static str {
    let right = picture.width - 2;
    let bottom = picture.height - 2;
    let corners = [
        ("top left", 1, 1),
        ("top right", right, 1),
        ("bottom left", 1, bottom),
        ("bottom right", right, bottom),
    ];
    let is_red = |x, y| picture.rgba[((y * picture.width + x) * 4) as usize] > 200;
    corners
        .into_iter()
        .find(|&(_, x, y)| is_red(x, y))
        .unwrap()
        .0
}

pub fn heic() -> Vec<u8> {
    let rgb = image::load_from_memory(&flag(ImageFormat::Png))
        .unwrap()
        .into_rgb8();
    heifer::encode_rgb8(32, 16, &rgb, &Default::default()).unwrap()
}

pub const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 16"><path d="M0 0h32v16H0" fill="blue"/><rect width="16" height="8" fill="red"/></svg>"#;

#[test]
fn every_format_is_recognised_by_its_contents() {
    use ImageFormat::*;
    let files = [Jpeg, Png, WebP, Gif, Bmp, Tiff].map(flag);
    for file in files.into_iter().chain([heic(), SVG.into()]) {
        let picture = picture::decode(&file, 64).unwrap();
        assert_eq!(
            (picture.original, red_corner(&picture)),
            ((32, 16), "top left")
        );
    }
}

#[test]
fn all_eight_orientations_come_out_upright() {
    // Where the EXIF standard puts the first pixel of the first row.
    let corners = ["top left", "top right", "bottom right", "bottom left"];
    let jpeg = flag(ImageFormat::Jpeg);
    for orientation in 1..=8u8 {
        let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let file = [&jpeg[..2], exif, &[orientation], &[0; 6], &jpeg[2..]].concat();
        let picture = picture::decode(&file, 16).unwrap();
        assert_eq!(
            red_corner(&picture),
            corners[usize::from(orientation - 1) % 4],
            "{orientation}"
        );
        assert_eq!(
            picture.original,
            if orientation < 5 { (32, 16) } else { (16, 32) }
        );
    }
}

#[test]
fn a_crop_is_of_the_upright_picture_and_is_cut_before_it_is_scaled_down() {
    let jpeg = flag(ImageFormat::Jpeg);
    // Turned a quarter to the right, so that the red is top right.
    let exif = b"\xFF\xE1\0\x22Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, [&jpeg[..2], exif, &[0; 6], &jpeg[2..]].concat()).unwrap();
    let crop = picture::Crop::from_percent([50.0, 0.0, 50.0, 50.0]).unwrap();
    let part = picture::read_part(file.path(), crop, 16).unwrap();
    assert_eq!((part.width, part.height), (8, 16));
    assert!(part.rgba.chunks(4).all(|pixel| pixel[0] > pixel[2]));
}

#[test]
fn adobe_cmyk_is_not_inverted() {
    // One 8×8 block of pure cyan, which Adobe stores inverted as 0, 255, 255, 255.
    let segment =
        |marker: u8, body: &[u8]| [&[0xFF, marker, 0, body.len() as u8 + 2], body].concat();
    let one_code =
        |table: u8, symbol: u8| segment(0xC4, &[&[table, 1][..], &[0; 15], &[symbol]].concat());
    // For each ink: the code for "8 bits follow", -128 or +128, and the code for "end of block".
    let bits = ["01111111", "10000000", "10000000", "10000000"]
        .map(|dc| format!("0{dc}0"))
        .concat();
    let scan = (0..5)
        .map(|at| u8::from_str_radix(&bits[at * 8..][..8], 2).unwrap())
        .collect();
    let file = [
        vec![0xFF, 0xD8],
        segment(0xEE, b"Adobe\0\x64\0\0\0\0\0"),
        segment(0xDB, &[&[0][..], &[8; 64]].concat()),
        segment(
            0xC0,
            &[
                8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0,
            ],
        ),
        one_code(0x00, 8),
        one_code(0x10, 0),
        segment(0xDA, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]),
        scan,
        vec![0xFF, 0xD9],
    ];
    assert_eq!(
        picture::decode(&file.concat(), 8).unwrap().rgba[..4],
        [0, 255, 255, 255]
    );
}

pub fn tiff_with_a_palette() -> Vec<u8> {
    // One pixel, of colour 7, at offset 8; the palette at 10; then the directory.
    let mut palette = [0u8; 3 * 256 * 2];
    palette[2 * 7] = 200;
    palette[2 * (256 + 7)] = 100;
    palette[2 * (512 + 7)] = 50;
    let entry = |tag: u16, count: u32, value: [u8; 4]| {
        [
            &tag.to_be_bytes()[..],
            &[0, 3],
            &count.to_be_bytes(),
            &value,
        ]
        .concat()
    };
    let shorts = [
        (256, 1),
        (257, 1),
        (258, 8),
        (259, 1),
        (262, 3),
        (273, 8),
        (278, 1),
        (279, 1),
    ];
    let entries = shorts
        .map(|(tag, value)| entry(tag, 1, [0, value, 0, 0]))
        .concat();
    let header = [
        &b"MM\0*"[..],
        &(10 + palette.len() as u32).to_be_bytes(),
        &[7, 0],
    ]
    .concat();
    [
        &header[..],
        &palette,
        &[0, 9],
        &entries,
        &entry(320, 768, [0, 0, 0, 10]),
        &[0; 4],
    ]
    .concat()
}

#[test]
fn a_tiff_with_a_palette_has_its_colours() {
    let picture = picture::decode(&tiff_with_a_palette(), 8).unwrap();
    assert_eq!(picture.rgba, [200, 100, 50, 255]);
}

#[test]
fn a_panorama_is_scaled_down_and_keeps_its_original_size() {
    let picture =
        picture::decode(&encode(RgbImage::new(12_000, 60), ImageFormat::Bmp), 2000).unwrap();
    assert_eq!(
        (picture.original, picture.width, picture.height),
        ((12_000, 60), 2000, 10)
    );
}

#[test]
fn a_half_copied_file_is_refused_until_it_is_whole() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        let file = flag(format);
        assert_eq!(
            picture::decode(&file[..file.len() - 30], 64)
                .unwrap_err()
                .cause,
            Cause::Damaged
        );
    }
}

/// Noise, so that every part of the file counts.
fn photo() -> Vec<u8> {
    let colour = |x: u32, y: u32| Rgb([(x * y * 7) as u8, (x * 31) as u8, (y * 57) as u8]);
    encode(RgbImage::from_fn(24, 24, colour), ImageFormat::Jpeg)
}

#[test]
fn a_jpeg_that_lacks_only_its_end_marker_loads() {
    for file in [photo(), flag(ImageFormat::Jpeg)] {
        let whole = picture::decode(&file, 64).unwrap();
        for lacking in [1, 2] {
            assert_eq!(
                picture::decode(&file[..file.len() - lacking], 64).unwrap(),
                whole
            );
        }
    }
}

#[test]
fn a_jpeg_that_lacks_some_of_its_picture_is_refused_even_if_padded_with_zeros() {
    let file = photo();
    for length in (4..file.len() - 6).step_by(13) {
        let mut cut = file[..length].to_vec();
        assert!(picture::decode(&cut, 64).is_err(), "{length}");
        cut.resize(file.len() + 64, 0);
        assert!(picture::decode(&cut, 64).is_err(), "{length}, padded");
    }
}

/// A picture of one colour, in each format that can hold a profile.
pub fn with_profile(colour: [u8; 3], icc: &[u8]) -> [Vec<u8>; 4] {
    use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
    fn write(mut encoder: impl ImageEncoder, image: &RgbImage, icc: &[u8]) {
        encoder.set_icc_profile(icc.into()).unwrap();
        image.write_with_encoder(encoder).unwrap();
    }
    let image = RgbImage::from_pixel(16, 16, Rgb(colour));
    let [mut jpeg, mut png, mut webp] = [const { Vec::new() }; 3];
    write(JpegEncoder::new_with_quality(&mut jpeg, 100), &image, icc);
    write(PngEncoder::new(&mut png), &image, icc);
    write(WebPEncoder::new_lossless(&mut webp), &image, icc);
    let plain = heifer::encode_rgb8(16, 16, &image, &Default::default()).unwrap();
    let metadata = heifer::Metadata {
        icc_profile: Some(icc.into()),
        ..Default::default()
    };
    let decoded = heifer::decode(&plain).unwrap();
    let heic = heifer::encode_with_metadata(&decoded, &metadata, &Default::default()).unwrap();
    [jpeg, png, webp, heic]
}

fn assert_colour(file: &[u8], expected: [u8; 3]) {
    let found = picture::decode(file, 8).unwrap().rgba;
    let is_near = |(found, expected): (&u8, u8)| found.abs_diff(expected) <= 6;
    assert!(found.iter().zip(expected).all(is_near), "{:?}", &found[..4]);
    assert_eq!(found[3], 255);
}

#[test]
fn a_wide_gamut_photo_has_its_profile_applied() {
    let display_p3 = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    // In linear light, sRGB's red is 1.2249 R − 0.2249 G, its green 1.0421 G − 0.0421 R,
    // and its blue 1.0983 B − 0.0196 R − 0.0786 G.
    for file in with_profile([200, 100, 80], &display_p3) {
        assert_colour(&file, [215, 93, 73]);
    }
}

#[test]
fn a_grey_profile_is_applied_and_a_damaged_one_is_ignored() {
    let linear = moxcms::ColorProfile::new_gray_with_gamma(1.0)
        .encode()
        .unwrap();
    // Half of white's light is 188 in sRGB.
    assert_colour(&with_profile([128; 3], &linear)[1], [188; 3]);
    for file in with_profile([200, 100, 80], &linear[..100]) {
        assert_colour(&file, [200, 100, 80]);
    }
}

const ILLUSTRATED: &str = "## Which?\n![](ADDRESS)\n- [x] this\n- [ ] that";

#[test]
fn a_picture_is_found_however_another_system_spelt_its_name() {
    for (written, stored) in [
        ("art/owl.png", "Art/OWL.PNG"),
        ("Żółw.png", "z\u{307}o\u{301}łw.png"),
        ("cafe\u{301}.png", "Café.png"),
        // Byte 0x88 is ł in code page 852, and ê in the 437 that unzippers assume.
        ("Wisła.png", "Wisêa.png"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(stored);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, stored).unwrap();
        std::fs::write(folder.path().join("Wisla.png"), "another").unwrap();
        let text = ILLUSTRATED.replace("ADDRESS", written);
        let pack = quiz::parse(text.as_bytes(), Some(folder.path())).unwrap();
        let Some(Illustration::File(found)) = &pack.questions[0].picture else {
            panic!("{written} is not found");
        };
        assert_eq!(std::fs::read_to_string(found).unwrap(), stored);
    }
}

#[test]
fn a_zip_from_windows_keeps_its_names_in_any_code_page() {
    for (name, raw) in [
        ("Käse.png", &b"K\x84se.png"[..]),
        ("żółw.png", b"\xBE\xA2\x88w.png"),
        ("мачка.png", b"\xAC\xA0\xE7\xAA\xA0.png"),
        (
            "ねこの写真.png",
            b"\x82\xCB\x82\xB1\x82\xCC\x8E\xCA\x90\x5E.png",
        ),
    ] {
        let placeholder = "#".repeat(raw.len());
        let mut file = crate::zip(&[(&placeholder, b"picture")]);
        while let Some(at) = file
            .windows(raw.len())
            .position(|it| it == placeholder.as_bytes())
        {
            file[at..][..raw.len()].copy_from_slice(raw);
        }
        let mut archive = Archive::open(Cursor::new(file), u64::MAX).unwrap();
        assert_eq!(archive.files().next().unwrap().to_str(), Some(name));
        assert_eq!(
            archive.read(&name.to_uppercase()).unwrap().unwrap(),
            b"picture"
        );
    }
}

#[test]
fn a_picture_on_the_web_is_reported_until_it_is_downloaded() {
    const ADDRESS: &str = "https://example.org/a/owl.png?size=2";
    let folder = tempfile::tempdir().unwrap();
    let text = ILLUSTRATED.replace("ADDRESS", ADDRESS);
    let read = || quiz::parse(text.as_bytes(), Some(folder.path())).unwrap();
    let before = read();
    assert_eq!(before.warnings[0].cause, Cause::WebPicture);
    assert_eq!(Vec::from_iter(&before.web_pictures), [ADDRESS]);
    let file = folder.path().join(quiz::downloaded_picture(ADDRESS));
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    std::fs::write(&file, SVG).unwrap();
    let after = read();
    assert_eq!(after.questions[0].picture, Some(Illustration::File(file)));
    assert!(after.warnings.is_empty() && after.web_pictures.is_empty());
}

#[test]
fn avif_is_refused_by_name() {
    let error = picture::decode(b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", 64).unwrap_err();
    assert!(error.to_string().contains("AVIF"));
}

#[test]
fn the_compact_file_keeps_transparency_and_uses_jpeg_for_photos() {
    let noise = |alpha| {
        (0..400u32)
            .flat_map(|at| [(at * 37) as u8, 9, 9, alpha])
            .collect()
    };
    let picture = |alpha| Decoded {
        original: (20, 20),
        width: 20,
        height: 20,
        rgba: noise(alpha),
    };
    assert!(picture(255).to_compact().unwrap().starts_with(b"\xFF\xD8"));
    assert_eq!(
        picture::decode(&picture(9).to_compact().unwrap(), 20).unwrap(),
        picture(9)
    );
}

#[test]
fn a_mistyped_drawing_is_refused_with_its_line_and_cause() {
    let room = picture::Room {
        width: 8.0,
        height: 8.0,
        cover: false,
        max_side: 8,
    };
    for (rest, line, cause) in [
        ("<g>\n</svg>", 5, "<g> has no </g> after it"),
        ("<g/>\n", 4, "<svg> has no </svg> after it"),
        ("<rect x=1/></svg>", 4, "put straight quotes"),
        ("<rect x='1' x='2'/></svg>", 4, "the tag has `x` twice"),
        ("<rect x='1'y='2'/></svg>", 4, "a tag here is mistyped"),
        ("<text>a & b</text></svg>", 4, "write & as `&amp;`"),
        ("<use xlink:href='#a'/></svg>", 4, "needs `xmlns:xlink`"),
    ] {
        let drawing = format!("\n\n<svg xmlns='http://www.w3.org/2000/svg'>\n{rest}");
        let error = picture::render(drawing.as_bytes(), room).unwrap_err();
        assert_eq!(
            (error.cause, error.line),
            (Cause::Syntax, Some(line)),
            "{rest}"
        );
        assert!(error.reason().contains(cause), "{error}");
    }
}
