//! The integration tests, one module a topic. They are one program because each one links slowly.

mod campaign;
mod classic_bot;
mod classic_campaign;
mod classic_picture;
mod classic_properties;
mod cli;
mod codes;
mod formats;
mod formats_samples;
mod originals;
mod originals_import;
mod replays;
mod ricochet_enemies;
mod ricochet_properties;
mod ricochet_rules;
mod ricochet_scenes;
mod saves;
mod saves_failures;
mod solver;
mod support;
