-- Written only while the owner's row in `players` is held, which is what keeps the limits.
CREATE TABLE decks (
    owner BIGINT NOT NULL REFERENCES players (id),
    id    BIGINT NOT NULL, -- random, so that an old button never means a newer deck
    name  TEXT   NOT NULL,
    cards TEXT   NOT NULL,
    PRIMARY KEY (owner, id)
);

CREATE TABLE servers (
    id       BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE INDEX battles_open_in_server ON battles (guild, created_at) WHERE phase IN ('offered', 'playing');
CREATE INDEX viewers_by_user ON viewers (viewer);
