//! The web page is served.
