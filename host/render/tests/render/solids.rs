//! The 3D view.

use super::*;

fn view(yaw: f32, pitch: f32, solids: impl IntoIterator<Item = Node>) -> [Node; 1] {
    [Node::space(Camera::orbit([0.0; 3], 10.0, yaw, pitch)).children(solids)]
}

#[test]
fn a_ball_is_round_smooth_and_of_the_size_that_perspective_gives_from_any_angle() {
    let focal = 100.0 / 17.5f32.to_radians().tan();
    let radius = focal * 2.0 / (100.0f32 - 4.0).sqrt();
    let mut renderer = renderer();
    for (yaw, pitch) in [(0.0, 0.0), (130.0, 45.0), (-60.0, 90.0), (20.0, -70.0)] {
        let ball = Node::solid(Solid::sphere([0.0; 3], 2.0), RED);
        let shot = renderer
            .screenshot(&frame_at(1.0, view(yaw, pitch, [ball])))
            .unwrap();
        for step in 0..16 {
            let (sin, cos) = (step as f32 * 22.5).to_radians().sin_cos();
            let green = |reach: f32| {
                shot.pixel((100.0 + reach * cos) as u32, (100.0 + reach * sin) as u32)[1]
            };
            assert!(green(radius - 1.5) < 60 && green(radius + 1.5) == 255);
        }
        assert!(partly_covered(&shot) > 150);
    }
}

#[test]
fn the_nearer_solid_hides_the_further_whatever_their_order() {
    let solids = [
        Node::solid(Solid::sphere([0.0, 0.0, 2.0], 1.0), RED),
        Node::solid(Solid::block([0.0; 3], [4.0, 4.0, 1.0]), BLUE),
    ];
    let [red, _, blue] = shot(view(0.0, 0.0, solids.clone())).pixel(100, 100);
    assert!(red > 150 && blue < 50);
    let [red, _, blue] = shot(view(180.0, 0.0, solids)).pixel(100, 100);
    assert!(red < 50 && blue > 120);
}

#[test]
fn blocks_and_cylinders_have_smooth_silhouettes() {
    for solid in [
        Solid::block([0.0; 3], [3.0; 3]),
        Solid::cylinder([0.0; 3], 1.5, 3.0),
    ] {
        let shot = shot(view(25.0, 30.0, [Node::solid(solid, RED)]));
        assert!(
            coverage(&shot)
                .filter(|share| (0.15..0.7).contains(share))
                .count()
                > 120
        );
    }
}

#[test]
fn a_disc_set_into_a_board_has_a_smooth_edge_and_vanishes_under_a_thin_cover() {
    let board = Node::solid(
        Solid::block([0.0, -0.5, 0.0], [20.0, 1.0, 20.0]),
        Color::WHITE,
    );
    let disc = Node::solid(Solid::cylinder([0.0; 3], 2.0, 0.01), RED);
    let inlaid = shot(view(0.0, 50.0, [board.clone(), disc.clone()]));
    assert!(
        coverage(&inlaid)
            .filter(|share| (0.3..0.7).contains(share))
            .count()
            > 80
    );
    let cover = Node::solid(Solid::block([0.0, 0.01, 0.0], [5.0, 0.02, 5.0]), BLUE);
    assert!(
        shot(view(0.0, 50.0, [board.clone(), disc, cover.clone()]))
            == shot(view(0.0, 50.0, [board, cover]))
    );
}

#[test]
fn a_ball_shades_the_board_that_it_rests_on() {
    let board = Node::solid(
        Solid::block([0.0, -0.5, 0.0], [8.0, 1.0, 8.0]),
        Color::WHITE,
    );
    let ball = Node::solid(Solid::sphere([0.0, 1.0, 0.0], 1.0), RED);
    let bare = shot(view(0.0, 30.0, [board.clone()]));
    let shaded = shot(view(0.0, 30.0, [board, ball]));
    assert!(shaded.pixel(126, 98)[1] + 20 < bare.pixel(126, 98)[1]);
    assert_eq!(shaded.pixel(30, 130), bare.pixel(30, 130));
}
