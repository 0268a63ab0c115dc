-- Only BIGINT and TEXT, so that one migration serves SQLite and PostgreSQL. Times are Unix milliseconds.

-- `state` (JSON) is the battle; the other columns repeat what queries need of it.
CREATE TABLE battles (
    id         BIGINT PRIMARY KEY,
    origin     TEXT   NOT NULL UNIQUE, -- what asked for it, so that asking twice gives one battle
    revision   BIGINT NOT NULL,        -- only rises, and guards every write
    guild      BIGINT NOT NULL,        -- 0 in a direct message
    format     TEXT   NOT NULL,
    phase      TEXT   NOT NULL,        -- offered, playing, over or off
    listed     BIGINT NOT NULL,
    player_a   BIGINT,
    player_b   BIGINT,
    patron     BIGINT,                 -- who asked for a simulation
    created_at BIGINT NOT NULL,
    state      TEXT   NOT NULL
);
CREATE INDEX battles_of_a ON battles (player_a, phase, created_at);
CREATE INDEX battles_of_b ON battles (player_b, phase, created_at);
CREATE INDEX battles_of_patron ON battles (patron) WHERE patron IS NOT NULL;
CREATE INDEX battles_in_play ON battles (id) WHERE phase = 'playing';

-- The messages that follow a battle.
CREATE TABLE surfaces (
    battle     BIGINT NOT NULL REFERENCES battles (id),
    kind       TEXT   NOT NULL,
    owner      BIGINT NOT NULL,
    route      BIGINT NOT NULL, -- modulo the shard count, the shard that looks after it
    channel    BIGINT NOT NULL,
    message    BIGINT,          -- NULL without a token: still to be posted
    nonce      BIGINT NOT NULL, -- the same for every attempt at one posting
    token      TEXT,            -- a secret, purged with the row at expiry
    expires_at BIGINT,
    lang       TEXT   NOT NULL,
    screen     TEXT   NOT NULL,
    changes    BIGINT NOT NULL, -- rises whenever what it should show changes
    due_at     BIGINT,          -- NULL while it is current
    urgent     BIGINT NOT NULL,
    PRIMARY KEY (battle, kind, owner)
);
CREATE INDEX surfaces_due ON surfaces (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX surfaces_queued ON surfaces (kind, urgent, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX surfaces_expiring ON surfaces (expires_at) WHERE expires_at IS NOT NULL;

-- What must happen to a battle without a click.
CREATE TABLE jobs (
    battle       BIGINT NOT NULL REFERENCES battles (id),
    kind         TEXT   NOT NULL,
    route        BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    leased_until BIGINT NOT NULL,
    PRIMARY KEY (battle, kind)
);
CREATE INDEX jobs_due ON jobs (due_at);

-- When each shard was last connected.
CREATE TABLE heartbeats (
    shard   BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);

CREATE TABLE players (
    id          BIGINT PRIMARY KEY,
    preferences TEXT NOT NULL
);
