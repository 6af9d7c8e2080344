//! The integration tests, one module a topic. They are one program because each one links slowly.

mod files;
mod layers;
mod pages;
mod rules;
mod support;
