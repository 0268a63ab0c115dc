//! The host's settings, from the environment and `.env`, checked before anything connects.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::path::Path;
use std::{env, fs, io};

use reqwest::Url;
use tracing_subscriber::EnvFilter;

use crate::discord::{Endpoint, Secret, ShardRange};

const DEFAULT_DATABASE: &str = "sqlite://three-towers.db";
/// Enough for 160 million servers, so a larger count is a slip.
const MAX_SHARDS: u32 = 65_536;
/// As long as Discord lets a link be.
const MAX_LINK: usize = 512;

/// A setting that cannot work, with advice. It never repeats a value, as a token may have
/// been pasted anywhere.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("Cannot read .env: {0}. It must be a text file that this user may read.")]
    Unreadable(io::Error),
    #[error(
        "Cannot understand line {0} of .env. Write NAME=value, and put single quotes around a \
         value that has spaces, quotes, $ or \\ in it."
    )]
    BadLine(usize),
    #[error(
        "DISCORD_TOKEN is not set. In Discord's developer portal open your application, choose \
         Bot and press Reset Token. Then write DISCORD_TOKEN=the-token in a file named .env in \
         this folder."
    )]
    NoToken,
    #[error(
        "DISCORD_TOKEN has a space or another character that no token has. Copy it again from \
         the Bot page of Discord's developer portal."
    )]
    Token,
    #[error(
        "DATABASE_URL must look like sqlite://three-towers.db or \
         postgres://user:password@host/database. In a password, write / as %2F, # as %23, \
         ? as %3F and @ as %40."
    )]
    Database,
    #[error(
        "DISCORD_API_URL must look like http://127.0.0.1:8080, with no password or query. \
         Leave it unset to use Discord itself."
    )]
    ApiUrl,
    #[error("SHARD_COUNT must be a whole number from 1 to {MAX_SHARDS}, or be left unset.")]
    ShardCount,
    #[error("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together.")]
    ShardIdsAlone,
    #[error("SHARD_IDS must be one shard or a range such as 0-1, within 0-{last}.")]
    ShardIds { last: u32 },
    #[error("STATUS_ADDR must be an IP address and a port, such as 127.0.0.1:9090.")]
    StatusAddr,
    #[error(
        "Cannot listen on STATUS_ADDR: {0}. It must be an address of this machine, and a port that this user may open."
    )]
    CannotListen(io::Error),
    #[error(
        "PRIVACY_URL must be a web address of at most {MAX_LINK} characters, such as \
         https://example.org/privacy, with no password. Every player can see it."
    )]
    PrivacyUrl,
    #[error("RUST_LOG must look like debug or warn,three_towers=debug.")]
    LogFilter,
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub token: Option<Secret>,
    /// A secret because it may hold a password.
    pub database_url: Secret,
    pub api_url: Option<String>,
    pub shards: Option<ShardRange>,
    pub status_addr: Option<SocketAddr>,
    pub privacy_url: Option<String>,
    pub log_filter: Option<String>,
}

impl Settings {
    /// Reads the environment, and `.env` in the working folder for whatever that leaves blank.
    pub fn load() -> Result<Self, SettingsError> {
        let environment = |name: &str| Some(env::var_os(name)?.to_string_lossy().into_owned());
        Self::read(environment, &read_file(Path::new(".env"))?)
    }

    /// What is needed to connect to Discord.
    pub fn endpoint(&self) -> Result<Endpoint, SettingsError> {
        Ok(Endpoint {
            token: self.token.clone().ok_or(SettingsError::NoToken)?,
            api_url: self.api_url.clone(),
            shards: self.shards.clone(),
        })
    }

    fn read(
        environment: impl Fn(&str) -> Option<String>,
        file: &[u8],
    ) -> Result<Self, SettingsError> {
        let file = parse_file(file)?;
        let get = |name: &str| {
            let set = environment(name).and_then(|value| tidy(&value));
            set.or_else(|| file.get(name).cloned())
        };
        Ok(Self {
            token: get("DISCORD_TOKEN").map(token).transpose()?,
            database_url: database_url(get("DATABASE_URL").unwrap_or(DEFAULT_DATABASE.into()))?,
            api_url: get("DISCORD_API_URL").map(api_url).transpose()?,
            shards: shards(get("SHARD_COUNT"), get("SHARD_IDS"))?,
            status_addr: get("STATUS_ADDR").map(status_addr).transpose()?,
            privacy_url: get("PRIVACY_URL").map(privacy_url).transpose()?,
            log_filter: get("RUST_LOG").map(log_filter).transpose()?,
        })
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, SettingsError> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        outcome => outcome.map_err(SettingsError::Unreadable),
    }
}

/// Names are read in either case, blank values are left out, and of two lines for one name the later wins.
fn parse_file(bytes: &[u8]) -> Result<HashMap<String, String>, SettingsError> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let lines: Vec<String> = text
        .replace("\r\n", "\n")
        .split(['\n', '\r'])
        .map(tidy_line)
        .collect();
    let parse =
        |text: &str| dotenvy::from_read_iter(text.as_bytes()).collect::<Result<Vec<_>, _>>();
    if let Some(index) = lines.iter().position(|line| has_bare_dollar(line)) {
        return Err(SettingsError::BadLine(index + 1));
    }
    // dotenvy's error quotes the line, token and all, so only its number is passed on.
    let pairs = parse(&lines.join("\n")).map_err(|_| {
        let bad = lines.iter().position(|line| parse(line).is_err());
        SettingsError::BadLine(bad.map_or(lines.len(), |index| index + 1))
    })?;
    let set = |(name, value): (String, String)| Some((name.to_uppercase(), tidy(&value)?));
    Ok(pairs.into_iter().filter_map(set).collect())
}

/// dotenvy would take the rest of a password for the name of a variable, and drop it.
fn has_bare_dollar(line: &str) -> bool {
    let setting = line
        .split(" #")
        .next()
        .filter(|line| !line.starts_with('#'));
    setting
        .and_then(|line| line.split_once('='))
        .is_some_and(|(_, value)| {
            !value.trim_start().starts_with('\'')
                && value.replace("\\$", "").replace("${", "").contains('$')
        })
}

/// dotenvy would refuse the space in an unquoted `Bot abc`.
fn tidy_line(line: &str) -> String {
    match line.trim().split_once('=') {
        Some((name, value)) if name.trim_end().to_uppercase().ends_with("DISCORD_TOKEN") => {
            format!("{name}={}", without_scheme(value.trim()))
        }
        _ => line.trim().to_owned(),
    }
}

/// Docker's `--env-file` and Windows's `set` leave quotes in, and word processors curl them.
fn tidy(value: &str) -> Option<String> {
    let value = value.trim();
    let unquoted = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')]
        .into_iter()
        .find_map(|(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    let value = unquoted.unwrap_or(value).trim();
    (!value.is_empty()).then(|| value.to_owned())
}

fn without_scheme(token: &str) -> &str {
    match token.split_once(char::is_whitespace) {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("bot") => rest.trim_start(),
        _ => token,
    }
}

fn token(value: String) -> Result<Secret, SettingsError> {
    let token = without_scheme(&value);
    let plausible = token.bytes().all(|byte| byte.is_ascii_graphic());
    plausible
        .then(|| Secret::new(token.to_owned()))
        .ok_or(SettingsError::Token)
}

pub(super) fn database_url(value: String) -> Result<Secret, SettingsError> {
    let usable = match value.split_once(':') {
        Some(("sqlite", path)) => !path.trim_start_matches('/').is_empty(),
        Some(("postgres" | "postgresql", rest)) => {
            rest.starts_with("//") && Url::parse(&value).is_ok_and(|url| !spills_password(&url))
        }
        _ => false,
    };
    usable
        .then(|| Secret::new(value))
        .ok_or(SettingsError::Database)
}

/// A bare `/`, `?` or `#` ends a password early. Its start is then read as a port, and its rest, with
/// the `@` and the real host, as something that errors and warnings repeat.
fn spills_password(url: &Url) -> bool {
    const MAY_HOLD_AT: [&str; 9] = [
        "user",
        "password",
        "dbname",
        "host",
        "options",
        "application_name",
        "sslrootcert",
        "sslcert",
        "sslkey",
    ];
    let spills = |pair: &str| {
        let (name, _) = pair.split_once('=').unwrap_or_default();
        pair.contains('@') && !MAY_HOLD_AT.contains(&name)
    };
    url.path().contains('@')
        || url.fragment().is_some_and(|rest| rest.contains('@'))
        || url
            .query()
            .is_some_and(|query| query.split('&').any(spills))
}

fn api_url(value: String) -> Result<String, SettingsError> {
    let url = Url::parse(&value).map_err(|_| SettingsError::ApiUrl)?;
    let plain = url.password().is_none() && url.query().is_none() && url.fragment().is_none();
    if !plain || !matches!(url.scheme(), "http" | "https") {
        return Err(SettingsError::ApiUrl);
    }
    // Every request adds `/api/v10` itself.
    let base = url.as_str().trim_end_matches('/');
    let path = url.path().trim_end_matches('/');
    let repeated = ["/api/v10", "/api"]
        .into_iter()
        .find(|end| path.ends_with(end));
    Ok(base[..base.len() - repeated.map_or(0, str::len)].to_owned())
}

fn shards(count: Option<String>, ids: Option<String>) -> Result<Option<ShardRange>, SettingsError> {
    let Some(count) = count else {
        return ids.map_or(Ok(None), |_| Err(SettingsError::ShardIdsAlone));
    };
    let count = count
        .parse()
        .ok()
        .filter(|count| (1..=MAX_SHARDS).contains(count));
    let count = count.ok_or(SettingsError::ShardCount)?;
    let last = count - 1;
    let ids = match ids {
        None => 0..=last,
        Some(ids) => {
            let (from, to) = ids.split_once(['-', '–']).unwrap_or((&ids, &ids));
            match (from.trim().parse(), to.trim().parse()) {
                (Ok(from), Ok(to)) if from <= to && to <= last => from..=to,
                _ => return Err(SettingsError::ShardIds { last }),
            }
        }
    };
    Ok(Some(ShardRange { count, ids }))
}

fn status_addr(value: String) -> Result<SocketAddr, SettingsError> {
    let numeric = value.replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| SettingsError::StatusAddr)
}

fn privacy_url(value: String) -> Result<String, SettingsError> {
    let usable = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.password().is_none()
            && url.as_str().len() <= MAX_LINK
    };
    let url = Url::parse(&value).ok().filter(usable);
    url.map(String::from).ok_or(SettingsError::PrivacyUrl)
}

fn log_filter(value: String) -> Result<String, SettingsError> {
    EnvFilter::try_new(&value).map_err(|_| SettingsError::LogFilter)?;
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOKEN: &str = "sample.Token-for_tests";

    fn from_file(file: impl AsRef<[u8]>) -> Result<Settings, SettingsError> {
        Settings::read(|_| None, file.as_ref())
    }

    fn token_in(file: impl AsRef<[u8]>) -> String {
        from_file(file).unwrap().token.unwrap().expose().to_owned()
    }

    #[test]
    fn the_example_file_gives_the_defaults() {
        let settings = from_file(include_str!("../../.env.example")).unwrap();
        assert_eq!(settings.database_url.expose(), DEFAULT_DATABASE);
        assert!(matches!(settings.endpoint(), Err(SettingsError::NoToken)));
    }

    #[test]
    fn the_privacy_policy_is_a_public_web_address() {
        let read = |url: &str| from_file(format!("PRIVACY_URL='{url}'"));
        let url = read("https://example.org/my policy").unwrap().privacy_url;
        assert_eq!(url.as_deref(), Some("https://example.org/my%20policy"));
        for bad in ["example.org", "file:///policy", "https://a:b@example.org"] {
            assert!(matches!(read(bad), Err(SettingsError::PrivacyUrl)), "{bad}");
        }
    }

    #[test]
    fn the_token_is_found_however_the_file_was_saved() {
        for layout in [
            "DISCORD_TOKEN=@",
            "\u{feff}DISCORD_TOKEN=@\r\n",
            "# The bot's token\rDISCORD_TOKEN=@\r",
            "  DISCORD_TOKEN = @ ",
            "export DISCORD_TOKEN=\"@\" # mine\n",
            "DISCORD_TOKEN=' @ '",
            "DISCORD_TOKEN=“@”",
            "DISCORD_TOKEN=Bot @\n",
            "discord_token=Bot @",
            "DISCORD_TOKEN=\"bot @\"",
            "DISCORD_TOKEN=\nDISCORD_TOKEN=@\nDISCORD_TOKEN=",
        ] {
            assert_eq!(token_in(layout.replace('@', TOKEN)), TOKEN, "{layout:?}");
        }
        let text = format!("\u{feff}DISCORD_TOKEN={TOKEN}\r\n");
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(token_in(utf16), TOKEN);
    }

    #[test]
    fn the_environment_wins_unless_it_is_blank() {
        let environment = |name: &str| match name {
            "DISCORD_TOKEN" => Some("\"Bot outer\"".to_owned()),
            _ => Some(String::new()),
        };
        let settings = Settings::read(environment, b"DISCORD_TOKEN=inner\nSHARD_COUNT=2").unwrap();
        assert_eq!(settings.token.unwrap().expose(), "outer");
        assert_eq!(
            settings.shards,
            Some(ShardRange {
                count: 2,
                ids: 0..=1
            })
        );
    }

    #[test]
    fn optional_settings_are_read() {
        let settings = from_file(
            "DISCORD_API_URL=http://127.0.0.1:8080/api/v10/\n\
             SHARD_COUNT=4\nSHARD_IDS=2-3\nSTATUS_ADDR=localhost:9090",
        )
        .unwrap();
        assert_eq!(settings.api_url.unwrap(), "http://127.0.0.1:8080");
        assert_eq!(
            settings.shards,
            Some(ShardRange {
                count: 4,
                ids: 2..=3
            })
        );
        assert_eq!(settings.status_addr.unwrap().to_string(), "127.0.0.1:9090");
        assert_eq!(api_url("http://api".into()).unwrap(), "http://api");
    }

    #[test]
    fn a_bad_setting_is_named_and_never_repeated() {
        for (file, advice) in [
            ("# comment\r\n\r\nDISCORD_TOKEN: @", "line 3"),
            ("A=1\nDISCORD_TOKEN=\"@\nB=2", "line 2"),
            ("@", "line 1"),
            ("DISCORD_TOKEN='@ @'", "DISCORD_TOKEN has"),
            ("DATABASE_URL=mysql://user:@", "DATABASE_URL"),
            ("DATABASE_URL=postgres://user:@/x", "DATABASE_URL"),
            ("DATABASE_URL=sqlite://", "DATABASE_URL"),
            ("DISCORD_API_URL=localhost:80/@", "DISCORD_API_URL"),
            ("SHARD_COUNT=0", "SHARD_COUNT must"),
            ("SHARD_IDS=0", "needs SHARD_COUNT"),
            ("SHARD_COUNT=4\nSHARD_IDS=2-4", "within 0-3"),
            ("SHARD_COUNT=4\nSHARD_IDS=2-1", "within 0-3"),
            ("SHARD_COUNT=4\nSHARD_IDS=0,2", "within 0-3"),
            ("STATUS_ADDR=@", "STATUS_ADDR"),
            ("RUST_LOG=three_towers=@", "RUST_LOG"),
        ] {
            let error = from_file(file.replace('@', TOKEN)).unwrap_err();
            let shown = format!("{error} {error:?}");
            assert!(
                shown.contains(advice) && !shown.contains(TOKEN),
                "{file}: {shown}"
            );
        }
    }

    #[test]
    fn debugging_shows_no_secret() {
        let file = format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL=postgres://user:{TOKEN}@host/db");
        assert!(!format!("{:?}", from_file(file).unwrap()).contains(TOKEN));
    }

    #[test]
    fn a_dollar_is_never_dropped_silently() {
        let url = |line: &str| parse_file(line.as_bytes()).map(|file| file["URL"].clone());
        for bare in ["URL=a$b", "URL=\"a$b\""] {
            assert!(matches!(url(bare), Err(SettingsError::BadLine(1))));
        }
        for quoted in ["# $5\nURL='a$b'", "URL=a\\$b # $5"] {
            assert_eq!(url(quoted).unwrap(), "a$b");
        }
    }
}
