//! `arcade host` and `arcade join`: making the connection for a battle.

mod link;
mod peer;
mod protocol;

use crate::battle::{conduct, setup::Setup, Preferences, Seat};
use crate::common::args::Call;
use crate::failure::{broken, refused, Outcome};
use crate::screen::Screen;
use link::Link;
use peer::Peer;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::Duration;

const USUAL_PORT: u16 = 4747;
const LONGEST_DIAL: Duration = Duration::from_secs(20);

fn patience(call: &Call) -> Outcome<Duration> {
    Ok(Duration::from_secs_f64(call.number("--timeout", 0.01..=86_400.0)?.unwrap_or(300.0)))
}

pub fn host(call: &Call, screen: &mut Screen) -> Outcome {
    let ip = call.value("--address", &tr!("an IP address of this computer", "本机的一个 IP 地址"), |text| {
        text.parse::<IpAddr>().ok()
    })?;
    let port = call.number("--port", 0..=u16::MAX)?.unwrap_or(USUAL_PORT);
    let wanted = SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), port);
    let (patience, setup) = (patience(call)?, Setup::from_options(call)?);
    let preferences = Preferences::from_options(call)?;

    let cannot_listen =
        |error: io::Error| broken(tr!("cannot listen on {wanted}: {error}", "无法监听 {wanted}：{error}"));
    let listener = TcpListener::bind(wanted).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    screen.say(format!("Listening on {address}")); // The same in both languages, as scripts read the port from it.
    screen.say(tr!(
        "There is no authentication and no encryption: whoever connects first plays.",
        "没有身份验证，也不加密：谁先连上就和谁对战。"
    ));
    if address.ip().is_loopback() {
        screen.say(tr!(
            "Only this computer can connect; `--address` lets others in.",
            "目前只有本机能连接；用 `--address` 可以让别的电脑加入。"
        ));
    }
    let reachable =
        if address.ip().is_unspecified() { format!("YOUR-IP:{}", address.port()) } else { address.to_string() };
    screen.say(tr!(
        "Waiting for the other player to run `arcade join {reachable}`...",
        "等待对方运行 `arcade join {reachable}`……"
    ));
    let (stream, guest) = listener.accept().map_err(cannot_listen)?;
    drop(listener);

    screen.say(tr!("{guest} has connected. You are A.", "{guest} 已连接。你是 A。"));
    let mut peer = Peer::greet(Link::new(stream, patience)?)?;
    peer.send_setup(&setup)?;
    conduct(&setup, [preferences.seat, Seat::Network], Some(Box::new(peer)), preferences, screen)
}

pub fn join(call: &Call, screen: &mut Screen) -> Outcome {
    let address = call.text("ADDRESS").unwrap_or_default();
    let (patience, preferences) = (patience(call)?, Preferences::from_options(call)?);
    let stream = dial(&address, patience.min(LONGEST_DIAL)).map_err(|error| match error.kind() {
        ErrorKind::InvalidInput => refused(tr!(
            "the address must be HOST or HOST:PORT, found {address:?}.",
            "地址应为 主机 或 主机:端口，实际是 {address:?}。"
        )),
        _ => broken(tr!(
            "cannot connect to {address}: {error}. Is `arcade host` running there?",
            "无法连接 {address}：{error}。对方运行 `arcade host` 了吗？"
        )),
    })?;
    screen.say(tr!("Connected to {address}. You are B.", "已连接 {address}。你是 B。"));
    let mut peer = Peer::greet(Link::new(stream, patience)?)?;
    let setup = peer.receive_setup()?;
    conduct(&setup, [Seat::Network, preferences.seat], Some(Box::new(peer)), preferences, screen)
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
