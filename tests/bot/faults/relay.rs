//! A loopback relay in front of the tests' PostgreSQL, which can be cut as a network can.

use std::net::SocketAddr;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

/// It stops when dropped.
pub struct Relay {
    pub address: SocketAddr,
    open: watch::Sender<bool>,
}

impl Relay {
    pub async fn to(server: String) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, (open, state)) = (listener.local_addr().unwrap(), watch::channel(true));
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await
                && state.has_changed().is_ok()
            {
                tokio::spawn(carry(client, server.clone(), state.clone()));
            }
        });
        Relay { address, open }
    }

    /// While it is closed, every connection is dropped, old or new.
    pub fn set_open(&self, open: bool) {
        self.open.send_replace(open);
    }
}

async fn carry(mut client: TcpStream, server: String, mut open: watch::Receiver<bool>) {
    let relay = async {
        let mut server = TcpStream::connect(server).await?;
        client.set_nodelay(true)?;
        server.set_nodelay(true)?;
        copy_bidirectional(&mut client, &mut server).await
    };
    tokio::select! {
        biased;
        _ = open.wait_for(|open| !open) => {}
        _ = relay => {}
    }
}
