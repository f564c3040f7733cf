//! Works out whom a request counts against.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use actix_web::http::header::{self, HeaderMap};

use crate::config::Network;

/// The nearest address that is not a trusted proxy's. Whatever lies beyond it in
/// `X-Forwarded-For` was written by the client, and could be anything.
pub fn identify(proxies: &[Network], peer: Option<SocketAddr>, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all(header::X_FORWARDED_FOR).rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let mut client = peer.map_or(Ipv6Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
    while proxies.iter().any(|Network(proxy)| proxy.contains(&client)) {
        let Some(hop) = hops.next().and_then(address) else { break };
        client = hop.to_canonical();
    }
    match client {
        IpAddr::V4(_) => client,
        // One household has a whole /64 to choose from.
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

/// Some proxies add the port.
fn address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}
