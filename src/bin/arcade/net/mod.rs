//! `arcade host` and `arcade join`: making the connection for a battle.

mod link;
pub mod peer;
mod protocol;

use crate::battle::{conduct, setup::Setup, Preferences, Seat};
use crate::cli::Arguments;
use crate::failure::{broken, refused, Outcome};
use crate::screen::Screen;
use link::Link;
use peer::Peer;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

const USUAL_PORT: u16 = 4747;
const LONGEST_DIAL: Duration = Duration::from_secs(20);

fn patience(arguments: &Arguments) -> Outcome<Duration> {
    Ok(Duration::from_secs_f64(arguments.decimal("--timeout", 0.01, 86_400.0)?.unwrap_or(300.0)))
}

pub fn host(arguments: &Arguments, screen: &mut Screen) -> Outcome {
    let ip = arguments.value("--address", "an IP address of this computer", |text| text.parse::<IpAddr>().ok())?;
    let port = arguments.number("--port", 0, u16::MAX.into())?.map_or(USUAL_PORT, |port| port as u16);
    let wanted = SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), port);
    let (patience, setup) = (patience(arguments)?, Setup::from_options(arguments)?);
    let preferences = Preferences::from_options(arguments)?;

    let cannot_listen = |error: io::Error| broken(format!("cannot listen on {wanted}: {error}"));
    let listener = TcpListener::bind(wanted).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    screen.say(&format!("Listening on {address}"));
    screen.say("There is no authentication and no encryption: whoever connects first plays.");
    if address.ip().is_loopback() {
        screen.say("Only this computer can connect; `--address` lets others in.");
    }
    let reachable =
        if address.ip().is_unspecified() { format!("YOUR-IP:{}", address.port()) } else { address.to_string() };
    screen.say(&format!("Waiting for the other player to run `arcade join {reachable}`..."));
    let (stream, guest) = listener.accept().map_err(cannot_listen)?;
    drop(listener);

    screen.say(&format!("{guest} has connected. You are A."));
    let mut peer = Peer::greet(Link::new(stream, patience)?)?;
    peer.send_setup(&setup)?;
    conduct(&setup, [preferences.seat, Seat::Network], Some(peer), preferences, screen)
}

pub fn join(arguments: &Arguments, screen: &mut Screen) -> Outcome {
    let address = arguments.operands[0].to_string_lossy();
    let (patience, preferences) = (patience(arguments)?, Preferences::from_options(arguments)?);
    let stream = dial(&address, patience.min(LONGEST_DIAL)).map_err(|error| match error.kind() {
        ErrorKind::InvalidInput => refused(format!("the address must be HOST or HOST:PORT, found {address:?}.")),
        _ => broken(format!("cannot connect to {address}: {error}. Is `arcade host` running there?")),
    })?;
    screen.say(&format!("Connected to {address}. You are B."));
    let mut peer = Peer::greet(Link::new(stream, patience)?)?;
    let setup = peer.receive_setup()?;
    conduct(&setup, [Seat::Network, preferences.seat], Some(peer), preferences, screen)
}

/// Tries each address that the name stands for.
fn dial(address: &str, patience: Duration) -> io::Result<TcpStream> {
    let candidates = match address.parse::<IpAddr>() {
        Ok(ip) => vec![SocketAddr::new(ip, USUAL_PORT)].into_iter(),
        Err(_) if address.contains(':') || address.is_empty() => address.to_socket_addrs()?,
        Err(_) => (address, USUAL_PORT).to_socket_addrs()?,
    };
    let nowhere = Err(ErrorKind::AddrNotAvailable.into());
    candidates.into_iter().fold(nowhere, |result, to| result.or_else(|_| TcpStream::connect_timeout(&to, patience)))
}
