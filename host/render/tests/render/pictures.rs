//! Loading and drawing images.

use super::*;
use std::sync::atomic::{AtomicBool, Ordering};

/// Twice as wide as it is high: red on the left, blue on the right.
fn flag() -> Node {
    let halves = r##"<rect width="1" height="1" fill="#f00"/><rect x="1" width="1" height="1" fill="#00f"/>"##;
    Node::image(Image::svg(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">{halves}</svg>"#
    )))
}

#[test]
fn an_image_is_fitted_or_cropped_and_never_stretched() {
    let fitted = shot([flag()]);
    assert_eq!(
        [
            fitted.pixel(99, 49),
            fitted.pixel(99, 50),
            fitted.pixel(100, 149)
        ],
        [WHITE, [255, 0, 0], [0, 0, 255]]
    );
    let covering = shot([flag().fit(Fit::Cover)]);
    assert_eq!(
        [covering.pixel(99, 0), covering.pixel(100, 199)],
        [[255, 0, 0], [0, 0, 255]]
    );
    assert_eq!(
        shot([flag().crop(Rect::new(0.5, 0.0, 0.5, 1.0))]).pixel(2, 2),
        [0, 0, 255]
    );
}

#[test]
fn a_thumbnail_of_fine_detail_does_not_alias() {
    let shot = shot([Node::image(Image::art("checks")).at(0.0, 0.0, 37.0, 37.0)]);
    (0..37).for_each(|i| assert_near(shot.pixel(i, 20), [128; 3]));
}

#[test]
fn a_panorama_wider_than_any_texture_is_drawn() {
    let mut renderer = renderer();
    let shot = renderer
        .screenshot(&frame_at(
            1.0,
            [Node::image(Image::art("panorama")).fit(Fit::Cover)],
        ))
        .unwrap();
    assert!(renderer.take_failures().is_empty());
    assert_ne!(shot.pixel(100, 100), WHITE);
}

#[test]
fn a_missing_or_broken_picture_is_a_placeholder_and_is_reported_once() {
    let mut renderer = renderer();
    for image in [
        Image::art("missing"),
        Image::art("cut"),
        Image::art("panic"),
        Image::art("short"),
        Image::svg("<svg"),
    ] {
        let frame = frame_at(1.0, [Node::image(image.clone())]);
        assert_ne!(renderer.screenshot(&frame).unwrap().pixel(5, 5), WHITE);
        renderer.screenshot(&frame).unwrap();
        assert_eq!(
            renderer
                .take_failures()
                .into_iter()
                .map(|failure| failure.image)
                .collect::<Vec<_>>(),
            [image]
        );
    }
}

#[test]
fn a_picture_that_was_loaded_before_the_device_opened_is_not_loaded_again() {
    struct Once(AtomicBool);

    impl ImageSource for Once {
        fn load(&self, image: &Image, room: Room) -> std::result::Result<Pixels, LoadError> {
            assert!(!self.0.swap(true, Ordering::Relaxed));
            Pictures.load(image, room)
        }
    }

    let (waking, woken) = std::sync::mpsc::channel();
    let wake = move || waking.send(()).unwrap();
    let mut loader = ImageLoader::new(Arc::new(Once(false.into())), wake);
    let frame = frame_at(1.0, [flag(), flag()]);
    loader.preload(&frame);
    woken.recv_timeout(Duration::from_secs(120)).unwrap();
    let mut renderer = Renderer::new(Gpu::open().unwrap(), loader);
    assert_eq!(
        renderer.screenshot(&frame).unwrap().pixel(50, 100),
        [255, 0, 0]
    );
    assert!(renderer.take_failures().is_empty());
}

#[test]
fn a_new_picture_redraws_only_its_own_part_of_the_screen() {
    let mut renderer = renderer();
    renderer.screenshot(&frame_at(1.0, [])).unwrap();
    let frame = frame_at(1.0, [flag().at(20.0, 20.0, 40.0, 20.0)]);
    assert_eq!(
        renderer.screenshot(&frame).unwrap().pixel(25, 30),
        [255, 0, 0]
    );
    assert_eq!(renderer.usage().redrawn_pixels, 40 * 20);
}
