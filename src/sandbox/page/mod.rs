//! The web page: its files, what it shows, and what its users do.

mod act;
mod view;

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::{get, post};

use super::state::Shared;

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("static/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "index.html",
    "icon.svg",
    "layout.css",
    "messages.css",
    "popups.css",
    "app.js",
    "composer.js",
    "controls.js",
    "dom.js",
    "feed.js",
    "markdown.js",
    "message.js",
    "modal.js",
    "navigation.js",
    "session.js",
    "words.js"
];

pub fn routes() -> Router<Arc<Shared>> {
    let router = Router::new()
        .route("/page/view", get(view::view))
        .route("/page/act", post(act::act));
    FILES.iter().fold(router, |router, &(name, text)| {
        let path = format!("/{}", name.trim_end_matches("index.html"));
        let headers = [
            (header::CONTENT_TYPE, media_type(name)),
            (header::CACHE_CONTROL, "no-cache"),
        ];
        router.route(&path, get((headers, text)))
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
