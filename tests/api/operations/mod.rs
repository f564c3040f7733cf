//! The service as its operators meet it.
