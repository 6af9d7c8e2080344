//! Reaching a host that has several addresses, of which any may lead nowhere.

use super::connection::trouble_of;
use super::{socket, tls};
use crate::net::interfaces::{interfaces, is_local_v6};
use crate::net::{Address, Trouble};
use quinn::{ClientConfig, Connection, Endpoint};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6};
use std::time::Duration;
use tokio::task::JoinSet;

/// Each address gets this much of a start on the next.
const HEAD_START: Duration = Duration::from_millis(250);

type Reached = Result<(Endpoint, Connection), Trouble>;

/// The connection to the first of `addresses` that answers.
pub async fn reach(addresses: Vec<Address>, config: ClientConfig) -> Reached {
    first_of(addresses.into_iter().map(move |address| reach_one(address, config.clone()))).await
}

async fn reach_one(address: Address, config: ClientConfig) -> Reached {
    let meant = match address {
        Address::Named(name, port) => {
            let found = tokio::net::lookup_host((name, port)).await;
            found.map_err(|_| Trouble::UnknownName)?.collect()
        }
        // Only this computer knows by which of its cables such an address may be reached.
        Address::Numeric(SocketAddr::V6(local))
            if local.ip().is_unicast_link_local() && local.scope_id() == 0 =>
        {
            let scopes = interfaces().into_iter().filter(is_local_v6).filter_map(|it| it.index);
            scopes
                .map(|scope| SocketAddrV6::new(*local.ip(), local.port(), 0, scope).into())
                .collect()
        }
        Address::Numeric(address) => vec![address],
    };
    first_of(meant.into_iter().map(move |address| connect(address, config.clone()))).await
}

async fn connect(address: SocketAddr, config: ClientConfig) -> Reached {
    let own: IpAddr = match address.ip() {
        ip if ip.is_loopback() => ip,
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let endpoint = socket::endpoint((own, 0).into(), None)?;
    let connecting = endpoint.connect_with(config, address, tls::SERVER_NAME);
    let connection = connecting.map_err(|_| Trouble::NoAnswer)?.await;
    Ok((endpoint, connection.map_err(|error| trouble_of(&error, Trouble::NoAnswer))?))
}

/// The first of the `tries` that gets a word from a host, which may be a refusal.
async fn first_of(
    tries: impl Iterator<Item = impl Future<Output = Reached> + Send + 'static>,
) -> Reached {
    let mut running = JoinSet::new();
    for (place, one) in (0..).zip(tries) {
        running.spawn(async move {
            tokio::time::sleep(HEAD_START * place).await;
            one.await
        });
    }
    // The last failure is told. That is `NoAnswer` if any try met silence, which takes the longest.
    let mut last = Trouble::NoAnswer;
    while let Some(Ok(reached)) = running.join_next().await {
        match reached {
            Err(why @ (Trouble::NoAnswer | Trouble::UnknownName | Trouble::Socket(_))) => {
                last = why
            }
            answered => return answered,
        }
    }
    Err(last)
}
