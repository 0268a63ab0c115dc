-- A job or a live message may belong to something other than a battle. SQLite cannot drop a foreign
-- key, so both tables are built anew.

CREATE TABLE old_surfaces AS SELECT * FROM surfaces;
DROP TABLE surfaces;

-- The messages that follow something.
CREATE TABLE surfaces (
    parent_kind TEXT   NOT NULL, -- battle, server or user
    parent      BIGINT NOT NULL,
    kind        TEXT   NOT NULL,
    owner       BIGINT NOT NULL,
    route       BIGINT NOT NULL, -- modulo the shard count, the shard that looks after it
    channel     BIGINT NOT NULL,
    message     BIGINT,          -- NULL without a token: still to be posted
    nonce       BIGINT NOT NULL, -- the same for every attempt at one posting
    token       TEXT,            -- a secret, purged with the row at expiry
    expires_at  BIGINT,
    lang        TEXT   NOT NULL,
    screen      TEXT   NOT NULL,
    changes     BIGINT NOT NULL, -- rises whenever what it should show changes
    due_at      BIGINT,          -- NULL while it is current
    urgent      BIGINT NOT NULL,
    poster      BIGINT,          -- who asked for a mirror
    PRIMARY KEY (parent, parent_kind, kind, owner)
);
INSERT INTO surfaces
SELECT 'battle', battle, kind, owner, route, channel, message, nonce, token, expires_at, lang, screen, changes, due_at, urgent, poster
FROM old_surfaces;
DROP TABLE old_surfaces;
CREATE INDEX surfaces_due ON surfaces (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX surfaces_queued ON surfaces (kind, urgent, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX surfaces_expiring ON surfaces (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX surfaces_mirroring ON surfaces (poster) WHERE kind = 'mirror';

CREATE TABLE old_jobs AS SELECT * FROM jobs;
DROP TABLE jobs;

-- What must happen without a click.
CREATE TABLE jobs (
    parent_kind  TEXT   NOT NULL,
    parent       BIGINT NOT NULL,
    kind         TEXT   NOT NULL,
    route        BIGINT NOT NULL,
    due_at       BIGINT NOT NULL,
    leased_until BIGINT NOT NULL,
    PRIMARY KEY (parent, parent_kind, kind)
);
INSERT INTO jobs SELECT 'battle', battle, kind, route, due_at, leased_until FROM old_jobs;
DROP TABLE old_jobs;
CREATE INDEX jobs_due ON jobs (due_at);
CREATE INDEX jobs_queued ON jobs (kind, due_at);
