//! Faults of windows and drivers, bounds on memory, and drawing only what has changed.

use super::*;
use parlour_render::{Error, Presented};

fn scene(step: u8) -> [Node; 5] {
    let x = f32::from(step) * 9.0;
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#;
    [
        Node::rect()
            .at(10.0, 10.0, 180.0, 150.0)
            .card()
            .child(Node::text(format!("Step {}", step / 2)).centered()),
        Node::image(Image::svg(svg)).at(20.0, 20.0, 60.0, 60.0),
        Node::circle(20.0 + x, 60.0, 14.0)
            .fill(RED.alpha(0.6))
            .shadow(6.0),
        Node::stack().children(
            (step % 3 == 1)
                .then(|| Node::polygon([(0.0, 0.0), (90.0, 30.0), (20.0, 90.0)]).fill(BLUE)),
        ),
        Node::space(Camera::default())
            .at(110.0, 110.0, 70.0, 70.0)
            .child(Node::solid(
                Solid::sphere([0.0; 3], 1.0 + f32::from(step / 4)),
                RED,
            )),
    ]
}

#[test]
fn drawing_only_the_changes_gives_the_same_picture_as_drawing_it_all() {
    let mut patching = renderer();
    let mut whole = renderer();
    let mut ui = Ui::new();
    ui.set_viewport(200.0, 200.0, 1.25);
    for step in 0..8 {
        ui.set_scene(Node::stack().children(scene(step)), Duration::ZERO);
        let frame = ui.frame(Duration::ZERO);
        whole.forget_images();
        let patched = patching.screenshot(&frame).unwrap();
        let drawn = whole.screenshot(&frame).unwrap();
        assert!(
            patched
                .rgb
                .iter()
                .zip(&drawn.rgb)
                .all(|(a, b)| a.abs_diff(*b) <= 1),
            "step {step}"
        );
        assert_eq!(whole.usage().redrawn_pixels, 250 * 250);
        assert!(step == 0 || patching.usage().redrawn_pixels < 250 * 250);
    }
}

#[test]
fn a_lost_device_is_rebuilt_and_draws_the_same() {
    let mut renderer = renderer();
    let frame = frame_at(1.0, scene(1));
    let before = renderer.screenshot(&frame).unwrap();
    renderer.gpu().lose();
    assert!(renderer.screenshot(&frame).unwrap() == before);
    assert_eq!(renderer.usage().redrawn_pixels, 200 * 200);
}

#[test]
fn a_window_with_no_area_draws_nothing_and_drawing_then_resumes() {
    let mut renderer = renderer();
    let mut ui = Ui::new();
    ui.set_scene(Node::stack().fill(BLUE).children(scene(0)), Duration::ZERO);
    ui.set_viewport(200.0, 0.0, 1.0);
    let flat = ui.frame(Duration::ZERO);
    assert_eq!(renderer.present(&flat).unwrap(), Presented::Hidden);
    assert!(matches!(
        renderer.screenshot(&flat),
        Err(Error::Size(200, 0))
    ));
    ui.set_viewport(200.0, 200.0, 1.0);
    assert_eq!(
        renderer
            .screenshot(&ui.frame(Duration::ZERO))
            .unwrap()
            .pixel(2, 198),
        [0, 0, 255]
    );
}

#[test]
fn memory_stays_bounded_over_a_sweep_of_sizes() {
    let mut renderer = renderer();
    let mut ui = Ui::new();
    ui.set_viewport(64.0, 64.0, 1.0);
    let mut renewals = 0;
    for step in 0..48u8 {
        let size = 100.0 + 8.0 * f32::from(step);
        let art = Image::svg(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1" id="{step}"/>"#
        ));
        let text = Node::text("l").text_size(size);
        let picture = Node::image(art);
        let scene = Node::stack()
            .child(text.at(0.0, 0.0, 600.0, 600.0))
            .child(picture.at(0.0, 0.0, 600.0, 600.0));
        ui.set_scene(scene, Duration::ZERO);
        let before = renderer.usage();
        renderer.screenshot(&ui.frame(Duration::ZERO)).unwrap();
        renewals += usize::from(renderer.usage().glyph_pixels < before.glyph_pixels);
        assert!(renderer.usage().image_bytes <= 32 << 20);
    }
    assert!(renewals > 0, "the glyph atlas was never renewed");
}

#[test]
fn absurd_sizes_draw_without_error() {
    let mut renderer = renderer();
    for n in [f32::NAN, f32::INFINITY, -5.0, 1e-20, 1e5] {
        let solids = [
            Solid::sphere([0.0; 3], n),
            Solid::block([0.0, n, 0.0], [n, 1.0, n]),
            Solid::cylinder([0.0; 3], n, 1.0),
        ];
        let nodes = [
            Node::rect()
                .at(0.0, 0.0, n, n)
                .fill(Paint::radial(RED, BLUE, (n, n)))
                .radius(n)
                .shadow(n)
                .border(n, RED)
                .rotate(n),
            Node::text("W")
                .text_size(n)
                .at(-n / 2.0, -n / 2.0, n, n)
                .centered(),
            Node::polygon([(0.0, 0.0), (n, 9.0), (9.0, n), (n, n), (-n, 3.0)])
                .fill(RED)
                .border(n, BLUE),
            Node::image(Image::art("checks"))
                .at(0.0, 0.0, n, 50.0)
                .crop(Rect::new(n, n, n, n)),
            Node::space(Camera::orbit([0.0; 3], n, n, n))
                .children(solids.map(|solid| Node::solid(solid, RED).radius(n))),
            Node::space(Camera::default())
                .at(0.0, 0.0, n, n)
                .children(solids.map(|solid| Node::solid(solid, RED))),
            Node::rect().at(0.0, 0.0, 4.0, 4.0).fill(BLUE),
        ];
        assert_eq!(
            renderer
                .screenshot(&frame_at(1.0, nodes))
                .unwrap()
                .pixel(1, 1),
            [0, 0, 255]
        );
    }
}
