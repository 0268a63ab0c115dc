//! A loopback relay in front of the tests' PostgreSQL, which can fail as a network can.

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Open,
    /// Every connection is dropped, old or new.
    Cut,
    /// Nothing is forwarded until it is open again.
    Stalled,
    /// Every connection, old or new, stays open and never forwards anything again.
    Silent,
}

/// It stops when dropped.
pub struct Relay {
    /// The database's address by way of the relay.
    pub url: String,
    flow: watch::Sender<Flow>,
}

impl Relay {
    /// None for SQLite, which has no connection to lose.
    pub async fn before(database: &str) -> Option<Relay> {
        if database.starts_with("sqlite:") {
            return None;
        }
        let mut url = reqwest::Url::parse(database).unwrap();
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        let (flow, state) = watch::channel(Flow::Open);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await
                && state.has_changed().is_ok()
            {
                tokio::spawn(carry(client, server.clone(), state.clone()));
            }
        });
        Some(Relay {
            url: url.into(),
            flow,
        })
    }

    pub fn set(&self, flow: Flow) {
        self.flow.send_replace(flow);
    }
}

async fn carry(mut client: TcpStream, server: String, mut flow: watch::Receiver<Flow>) {
    let mut relay = std::pin::pin!(async {
        let mut server = TcpStream::connect(server).await?;
        client.set_nodelay(true)?;
        server.set_nodelay(true)?;
        copy_bidirectional(&mut client, &mut server).await
    });
    let mut is_lost = false;
    loop {
        let now = *flow.borrow_and_update();
        is_lost |= now == Flow::Silent;
        if now == Flow::Cut {
            return;
        }
        tokio::select! {
            biased;
            changed = flow.changed() => if changed.is_err() { return },
            _ = &mut relay, if now == Flow::Open && !is_lost => return,
        }
    }
}
