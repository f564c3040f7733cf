//! The service as its users meet it: the real binary, through HTTP on a loopback port.

#![allow(clippy::unwrap_used)]

mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod games;
mod ideas;
mod links;
mod lists;
mod openapi;
mod operations;
mod page;
mod print;
mod support;
mod typed_routes;
