//! Sets up async-openai with an HTTP layer of our own.
//!
//! Its own layer retries for as long as a server says, reads a reply of any size, and loses the
//! status of an error that is not in OpenAI's shape.

use std::io;
use std::net::IpAddr;

use async_openai::config::OpenAIConfig;
use async_openai::error::OpenAIError;
use async_openai::middleware::HttpRequestFactory;
use reqwest::header::AUTHORIZATION;
use reqwest::{Request, Response, redirect};

use super::cause::MOST_ERROR_BYTES;
use super::fault::Fault;
use super::pause;

pub type OpenAi = async_openai::Client<OpenAIConfig>;

pub fn connect(base_url: &str, key: Option<&str>, max_reply_bytes: usize) -> io::Result<OpenAi> {
    // Every field is set, since each would otherwise come from an OPENAI_* variable.
    let config = OpenAIConfig::new()
        .with_api_base(base_url)
        .with_api_key(key.unwrap_or_default())
        .with_org_id("")
        .with_project_id("");
    let http = http_client(base_url)?;
    let sender = http.clone();
    let has_key = key.is_some();
    let service = tower::service_fn(move |factory: HttpRequestFactory| {
        let sender = sender.clone();
        async move {
            let mut request = factory.build().await?;
            if !has_key {
                request.headers_mut().remove(AUTHORIZATION);
            }
            let response = send(&sender, request, max_reply_bytes).await;
            response.map_err(|fault| OpenAIError::Boxed(Box::new(fault)))
        }
    });
    Ok(OpenAi::build(http, config).with_http_service(service))
}

/// The fault behind an error, leaving out the body that the error may quote.
pub fn fault_of(error: OpenAIError) -> Fault {
    match error {
        OpenAIError::Boxed(error) => error.downcast_ref().copied().unwrap_or(Fault::Unreachable),
        OpenAIError::JSONDeserialize(..) => Fault::NotACompletion,
        _ => Fault::Unreachable,
    }
}

fn http_client(base_url: &str) -> io::Result<reqwest::Client> {
    let url = reqwest::Url::parse(base_url)
        .map_err(|error| io::Error::other(format!("FAIRGRID_LLM__BASE_URL: {error}")))?;
    // This fails only if the program has installed a provider already, which will do as well.
    #[expect(deprecated, reason = "ring has no post-quantum key exchange, but is light to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // A redirect would take the theme to a server that the operator did not choose.
    let builder = reqwest::Client::builder().redirect(redirect::Policy::none());
    // A plain http server needs no certificates, and the machine may have none.
    let builder = if url.scheme() == "http" { builder.tls_certs_only([]) } else { builder };
    // A proxy would be shown the list, and could not reach this machine's model anyway.
    let builder = if is_on_this_machine(&url) { builder.no_proxy() } else { builder };
    builder.build().map_err(|_| {
        io::Error::other(
            "FAIRGRID_LLM__BASE_URL is https, but no CA certificates could be loaded; install \
             them (ca-certificates) or set SSL_CERT_FILE",
        )
    })
}

fn is_on_this_machine(url: &reqwest::Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']', '.']);
    match host.parse().map(|address: IpAddr| address.to_canonical()) {
        Ok(address) => address.is_loopback() || address.is_unspecified(),
        Err(_) => host.rsplit('.').next() == Some("localhost"),
    }
}

async fn send(http: &reqwest::Client, request: Request, limit: usize) -> Result<Response, Fault> {
    let mut response = http.execute(request).await.map_err(|_| Fault::Unreachable)?;
    let mut body = Vec::new();
    if !response.status().is_success() {
        // The status still tells something if the body is too long or breaks off.
        let _ = read(&mut response, &mut body, MOST_ERROR_BYTES).await;
        let pause = pause::in_headers(response.headers());
        return Err(Fault::reported(response.status().as_u16(), &body, pause));
    }
    read(&mut response, &mut body, limit).await?;
    Ok(http::Response::new(body).into())
}

async fn read(response: &mut Response, body: &mut Vec<u8>, limit: usize) -> Result<(), Fault> {
    while let Some(chunk) = response.chunk().await.map_err(|_| Fault::Unreachable)? {
        body.extend_from_slice(&chunk);
        if body.len() > limit {
            return Err(Fault::TooLarge);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_for_this_machine_is_known_and_no_other() {
        let is_local = |host| is_on_this_machine(&format!("http://{host}/v1").parse().unwrap());
        let local = ["LocalHost:80", "llm.localhost.", "127.8.0.1", "[::1]", "[::ffff:127.0.0.1]"];
        assert_eq!(local.map(is_local), [true; 5]);
        assert_eq!(["localhost.example.org", "192.0.2.1"].map(is_local), [false; 2]);
    }
}
