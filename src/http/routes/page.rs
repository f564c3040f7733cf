//! The web page: the files of `assets/web`, compiled in and served as they are.

use actix_web::http::{Method, header};
use actix_web::{HttpRequest, HttpResponse};

use crate::config::Origin;
use crate::http::endpoint::Target;
use crate::http::problem::{self, Answer};

/// The policy allows nothing inline, nothing from another host, and no way for a script to turn
/// text into markup.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
require-trusted-types-for 'script'; trusted-types 'none'";

const NO_FRAMING: &str = "; frame-ancestors 'none'";

struct File {
    name: &'static str,
    text: &'static str,
}

macro_rules! file_named {
    ($name:literal) => {
        File {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/web/", $name)),
        }
    };
}

macro_rules! files {
    ($($name:literal),*) => {
        &[$(file_named!($name)),*]
    };
}

const MAKE: File = file_named!("make.html");
const PLAY: File = file_named!("play.html");
/// Every file of the folder, as `build.rs` lists them.
const FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/web.rs"));

/// These are no part of the API, so they stay out of the OpenAPI document.
pub fn targets(frame_ancestors: &[Origin]) -> [Target; 5] {
    let origins =
        frame_ancestors.iter().map(|origin| origin.0.as_str()).collect::<Vec<_>>().join(" ");
    // Even `*` would keep out pages that are opened from a file.
    let framing = match frame_ancestors {
        [] => String::new(),
        _ => format!("; frame-ancestors 'self' {origins}"),
    };
    let play = move || std::future::ready(PLAY.send(&framing));
    [
        Target::new(Method::GET, "/", async || MAKE.send(NO_FRAMING)),
        Target::new(Method::GET, "/play", play.clone()),
        // Some mail programs turn the # of a link into %23.
        Target::new(Method::GET, "/play{token:#[^/]*}", play),
        Target::new(Method::GET, "/embed.js", async || asset("embed.js").await),
        Target::new(Method::GET, "/assets/{file:.*}", async |request: HttpRequest| {
            asset(request.match_info().query("file")).await
        }),
    ]
}

async fn asset(name: &str) -> Answer {
    // A page's links are relative, so it works only at its own address.
    match FILES.iter().find(|file| file.name == name && !name.ends_with(".html")) {
        Some(file) => Ok(file.send(NO_FRAMING)),
        None => problem::not_found().await,
    }
}

impl File {
    /// `framing` ends the content security policy.
    fn send(&self, framing: &str) -> HttpResponse {
        HttpResponse::Ok()
            .insert_header((
                header::CONTENT_SECURITY_POLICY,
                [CONTENT_SECURITY_POLICY, framing].concat(),
            ))
            // A site that isolates itself loads only files, and frames only pages, that say these.
            .insert_header((header::CROSS_ORIGIN_RESOURCE_POLICY, "cross-origin"))
            .insert_header((header::CROSS_ORIGIN_EMBEDDER_POLICY, "require-corp"))
            .content_type(self.content_type())
            .body(self.text)
    }

    fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/plain; charset=utf-8",
        }
    }
}
