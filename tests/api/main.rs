mod ideas;
mod lists;
mod openapi;
mod operations;
mod page;
mod print;
mod support;
