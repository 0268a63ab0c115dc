//! A bot with no behaviour of its own: each test sends its frames and requests.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use futures_util::{SinkExt, StreamExt};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use serenity::all::Interaction;
use three_towers::internal::sandbox::{Answer, Config, Error, Message, Rule, Sandbox, User};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{WebSocketStream, client_async};

type Pending = tokio::task::JoinHandle<Result<Answer, Error>>;

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn open(sandbox: &Sandbox) -> Self {
        let address = sandbox.api_url().replace("http://", "");
        let stream = TcpStream::connect(&address).await.unwrap();
        let (socket, _) = client_async(format!("ws://{address}/gateway?v=10"), stream)
            .await
            .unwrap();
        let mut socket = Self(socket);
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    /// Returns the connection and its READY.
    pub async fn identify(sandbox: &Sandbox, shard: [u64; 2]) -> (Self, Value) {
        let mut socket = Self::open(sandbox).await;
        socket
            .send(
                2,
                json!({ "token": sandbox.token(), "intents": 0, "shard": shard }),
            )
            .await;
        let ready = socket.next().await;
        (socket, ready)
    }

    pub async fn send(&mut self, op: u8, data: Value) {
        self.0
            .send(json!({ "op": op, "d": data }).to_string().into())
            .await
            .unwrap();
    }

    /// The next frame; a close is `{"close": code}`, and a dead socket is null.
    pub async fn next(&mut self) -> Value {
        match self.0.next().await {
            Some(Ok(Frame::Text(text))) => serde_json::from_str(&text).unwrap(),
            Some(Ok(Frame::Close(Some(close)))) => json!({ "close": u16::from(close.code) }),
            _ => Value::Null,
        }
    }

    /// The next interaction, which serenity must be able to read.
    pub async fn event(&mut self) -> Event {
        let data = self.next().await["d"].take();
        let parsed: Interaction = serde_json::from_value(data.clone()).unwrap();
        let webhook = format!("/webhooks/{}/{}", parsed.application_id(), parsed.token());
        Event {
            callback: format!("/interactions/{}/{}/callback", parsed.id(), parsed.token()),
            original: format!("{webhook}/messages/@original"),
            webhook,
            parsed,
            data,
        }
    }
}

pub struct Event {
    pub data: Value,
    pub parsed: Interaction,
    pub callback: String,
    pub webhook: String,
    pub original: String,
}

pub struct Reply {
    pub status: u16,
    pub headers: reqwest::header::HeaderMap,
    pub body: Value,
}

impl Reply {
    pub fn error(&self) -> (u16, u64) {
        (self.status, self.body["code"].as_u64().expect("an error"))
    }
}

pub struct Puppet {
    pub sandbox: Sandbox,
    pub user: User,
    pub socket: Socket,
    clock: Arc<AtomicI64>,
    pub http: reqwest::Client,
}

impl Puppet {
    /// No rate limits and no OpenAPI file, so that each test meets only the rule it is about.
    pub async fn start() -> Self {
        Self::with(|_| {}).await
    }

    /// The clock moves only when skipped.
    pub async fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let clock = Arc::new(AtomicI64::new(1_800_000_000_000));
        let hands = clock.clone();
        let mut config = Config {
            rate_limits: false,
            openapi: None,
            ..Config::relaxed(move || hands.load(Ordering::Relaxed))
        };
        adjust(&mut config);
        let sandbox = Sandbox::start(config).await.unwrap();
        let puppet = Self {
            user: sandbox.add_user("Player"),
            socket: Socket::identify(&sandbox, [0, 1]).await.0,
            http: reqwest::Client::builder()
                .user_agent(serenity::constants::USER_AGENT)
                .no_proxy()
                .build()
                .unwrap(),
            sandbox,
            clock,
        };
        assert_eq!(puppet.register(commands()).await.status, 200);
        puppet
    }

    pub fn skip(&self, seconds: i64) {
        self.clock.fetch_add(seconds * 1000, Ordering::Relaxed);
    }

    /// The rules broken since the last call.
    pub fn broken(&self) -> Vec<Rule> {
        self.sandbox
            .take_breaches()
            .iter()
            .map(|breach| breach.rule)
            .collect()
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self
            .http
            .request(method, format!("{}/api/v10{path}", self.sandbox.api_url()));
        request.header("authorization", format!("Bot {}", self.sandbox.token()))
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        send(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Reply {
        send(self.request(Method::PATCH, path).json(&body)).await
    }

    pub async fn upload(
        &self,
        method: Method,
        path: &str,
        body: Value,
        files: &[(u8, &str, usize)],
    ) -> Reply {
        let mut form = Form::new().text("payload_json", quiet(body).to_string());
        for &(index, name, size) in files {
            form = form.part(
                format!("files[{index}]"),
                Part::bytes(vec![7; size]).file_name(name.to_owned()),
            );
        }
        send(self.request(method, path).multipart(form)).await
    }

    pub async fn register(&self, commands: Value) -> Reply {
        let path = format!("/applications/{}/commands", self.sandbox.bot().id());
        send(self.request(Method::PUT, &path).json(&commands)).await
    }

    pub fn messages(&self) -> String {
        format!("/channels/{}/messages", self.user.channel().id())
    }

    pub async fn say(&self, body: Value) -> Reply {
        self.post(&self.messages(), quiet(body)).await
    }

    /// Posts a message with a button, Go, and a menu, and returns it with its path.
    pub async fn board(&self) -> (Message, String) {
        let rows = [row([button("go")]), row([menu("pick", &["one", "two"])])];
        assert_eq!(
            self.say(json!({ "content": "board", "components": rows }))
                .await
                .status,
            200
        );
        let message = self.user.sees().pop().unwrap();
        let path = format!("{}/{}", self.messages(), message.id);
        (message, path)
    }

    /// Starts a user's deed, and returns its event and its eventual result.
    pub async fn hear<T: Send + 'static>(
        &mut self,
        deed: impl Future<Output = T> + Send + 'static,
    ) -> (Event, tokio::task::JoinHandle<T>) {
        let result = tokio::spawn(deed);
        (self.socket.event().await, result)
    }

    pub async fn hear_command(&mut self) -> (Event, Pending) {
        let user = self.user.clone();
        self.hear(async move { user.command("ping", &[]).await })
            .await
    }

    pub async fn hear_press(&mut self, message: &Message) -> (Event, Pending) {
        let (user, message) = (self.user.clone(), message.clone());
        self.hear(async move { user.press(&message, "Go").await })
            .await
    }

    pub async fn respond(&self, event: &Event, kind: u8, data: Value) -> Reply {
        self.post(&event.callback, json!({ "type": kind, "data": data }))
            .await
    }
}

pub async fn send(request: RequestBuilder) -> Reply {
    let response = request.send().await.unwrap();
    Reply {
        status: response.status().as_u16(),
        headers: response.headers().clone(),
        body: response.json().await.unwrap_or_default(),
    }
}

pub fn quiet(mut body: Value) -> Value {
    body["allowed_mentions"] = json!({ "parse": [] });
    body
}

pub fn text(content: &str) -> Value {
    quiet(json!({ "content": content }))
}

pub fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": components.into_iter().collect::<Vec<_>>() })
}

pub fn button(id: impl ToString) -> Value {
    json!({ "type": 2, "style": 1, "custom_id": id.to_string(), "label": "Go", "emoji": { "name": "🗡" } })
}

pub fn menu(id: &str, values: &[&str]) -> Value {
    let options: Vec<_> = values
        .iter()
        .map(|value| json!({ "value": value, "label": value.to_uppercase() }))
        .collect();
    json!({ "type": 3, "custom_id": id, "options": options })
}

pub fn form(title: &str) -> Value {
    let input =
        json!({ "type": 4, "style": 1, "custom_id": "box", "label": "Orders", "max_length": 9 });
    json!({ "custom_id": "form", "title": title, "components": [row([input])] })
}

fn commands() -> Value {
    let options = json!([
        { "type": 6, "name": "who", "description": "-", "required": true },
        { "type": 4, "name": "pace", "description": "-", "choices": [{ "name": "Blitz", "value": 1 }] },
        { "type": 3, "name": "deck", "description": "-", "autocomplete": true },
    ]);
    json!([
        { "name": "ping", "description": "-", "default_member_permissions": "32" },
        {
            "name": "duel",
            "description": "-",
            "contexts": [0],
            "options": [{ "type": 1, "name": "start", "description": "-", "options": options }],
        },
    ])
}
