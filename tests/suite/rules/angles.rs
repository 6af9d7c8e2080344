//! The table of sines against the real thing, which the rules themselves may not use.

use tank_battle::math::Angle;

#[test]
fn every_angle_matches_the_real_sine_and_is_found_again() {
    for steps in 0..Angle::FULL_TURN {
        let step = Angle::new(steps).step(1_000_000);
        let (sin, cos) = (f64::from(steps) / 4096.0 * std::f64::consts::TAU).sin_cos();
        assert!((f64::from(step.x) - cos * 1e6).abs() < 0.6, "cosine of {steps}");
        assert!((f64::from(step.y) - sin * 1e6).abs() < 0.6, "sine of {steps}");
        assert_eq!(Angle::of(step), Angle::new(steps));
    }
}
