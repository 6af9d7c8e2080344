//! The integration tests, one module a topic. They are one program because each one links slowly.
