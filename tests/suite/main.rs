//! The integration tests, one module a topic. They are one program because each one links slowly.

#[cfg(target_os = "linux")]
mod archives;
mod course;
mod docs;
mod exercises;
mod files;
mod layers;
mod net;
mod pages;
mod programs;
mod released;
mod rules;
mod series;
mod support;
