//! Faults of windows and drivers, bounds on memory, and drawing only what has changed.

use super::*;
use parlour_render::{Error, Painter, Presented};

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

/// Draws each frame over the one before, and on a new renderer. Gives the pixels that the first redrew.
fn assert_patches_leave_no_trace(frames: impl Iterator<Item = Frame>) -> Vec<usize> {
    let mut patching = renderer();
    let mut redrawn = Vec::new();
    for (step, frame) in frames.enumerate() {
        let images = ImageLoader::new(Arc::new(Pictures), || {});
        let mut fresh = Renderer::new(patching.gpu().clone(), images);
        let patched = patching.screenshot(&frame).unwrap();
        let drawn = fresh.screenshot(&frame).unwrap();
        let mut pairs = patched.rgb.iter().zip(&drawn.rgb);
        assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 1), "step {step}");
        redrawn.push(patching.usage().redrawn_pixels);
    }
    redrawn
}

#[test]
fn changes_far_apart_are_drawn_without_what_lies_between_them() {
    let mut ui = Ui::new();
    ui.set_viewport(200.0, 200.0, 2.0);
    let frames = [RED, BLUE].into_iter().map(|color| {
        let nodes = [
            Node::rect().at(0.0, 0.0, 10.0, 10.0).fill(color),
            Node::text("Over both of them. ".repeat(12)).at(0.0, 0.0, 200.0, 200.0),
            Node::rect()
                .at(150.0, 150.0, 10.0, 10.0)
                .fill(color.alpha(0.5)),
        ];
        ui.set_scene(Node::stack().children(nodes), Duration::ZERO);
        ui.finish_transitions();
        ui.frame(Duration::ZERO)
    });
    assert_eq!(
        assert_patches_leave_no_trace(frames),
        [400 * 400, 2 * 20 * 20]
    );
}

#[test]
fn any_number_of_scattered_changes_leave_no_trace() {
    let frames = (0..12).map(|step: usize| {
        let shown = (0..100).filter(|cell| (cell * 37 + step * 11) % 53 > step);
        frame_at(
            2.0,
            shown.map(|cell| {
                let x = (cell % 10) as f32 * 20.0 + 10.0;
                let y = (cell / 10) as f32 * 20.0 + 10.0;
                Node::circle(x, y, 4.0 + (cell % 9) as f32).fill(RED.alpha(0.5))
            }),
        )
    });
    assert_patches_leave_no_trace(frames);
}

#[test]
fn solids_that_come_move_and_go_leave_no_trace_and_redraw_only_their_surroundings() {
    let frames = (0..12u8).map(|step| {
        let across = f32::from(step) * 0.4 - 2.0;
        // When the board rises, the peg is unchanged but its seam is not.
        let height = if step < 9 { 0.0 } else { 0.15 };
        let board = Solid::block([0.0, height, 0.0], [6.0, 0.5, 6.0]);
        let solids = [
            Some(Node::solid(board, Color::rgb(0xc0a070))),
            Some(Node::solid(
                Solid::cylinder([0.0, 0.4, 0.0], 0.3, 0.6),
                BLUE,
            )),
            Some(Node::solid(Solid::sphere([across, 0.6, 0.6], 0.3), RED)),
            (step % 4 == 2)
                .then(|| Node::solid(Solid::block([0.3, 0.8, 0.0], [0.5; 3]), RED.alpha(0.5))),
            (step == 5).then(|| Node::solid(Solid::sphere([0.0, 1.0, -4.0], 0.3), BLUE)),
        ];
        let view = Node::space(Camera::orbit([0.0; 3], 14.0, 20.0, 40.0));
        frame_at(
            2.0,
            [view
                .at(10.0, 20.0, 180.0, 170.0)
                .children(solids.into_iter().flatten())],
        )
    });
    let redrawn = assert_patches_leave_no_trace(frames);
    assert!((1..100 * 100).contains(&redrawn[1]), "{redrawn:?}");
}

#[test]
fn a_warm_painter_draws_what_a_cold_one_does() {
    let frame = frame_at(1.0, scene(1));
    let mut cold = renderer();
    let images = ImageLoader::new(Arc::new(Pictures), || {});
    let mut warm = Renderer::new(Painter::warm(cold.gpu().clone()), images);
    let gpu = cold.gpu().clone();
    assert!(warm.screenshot(&frame).unwrap() == cold.screenshot(&frame).unwrap());
    // A fault while warming would have had the device replaced.
    gpu.lose();
    warm.screenshot(&frame).unwrap();
    assert_eq!(warm.usage().redrawn_pixels, 200 * 200);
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
    assert_eq!(renderer.present(&flat, || {}).unwrap(), Presented::Hidden);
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
