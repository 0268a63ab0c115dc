-- What the explorer lists: a row for everyone and one for each player. Private battles, and those
-- that were called off, have none. It is apart from `battles` so that an order touches no index here.
CREATE TABLE listings (
    battle     BIGINT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    player     BIGINT NOT NULL, -- 0 for everyone
    guild      BIGINT NOT NULL,
    phase      TEXT   NOT NULL,
    format     TEXT   NOT NULL,
    views      BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    search     TEXT   NOT NULL, -- names and decks, folded
    PRIMARY KEY (battle, player)
);
-- One for each order. They hold every column, so that a search reads nothing else.
CREATE INDEX listings_recent ON listings (guild, player, phase, format, created_at, battle, views, search);
CREATE INDEX listings_popular ON listings (guild, player, phase, format, views, created_at, battle, search);

-- Who has watched or replayed a battle.
CREATE TABLE viewers (
    battle BIGINT NOT NULL REFERENCES battles (id) ON DELETE CASCADE,
    viewer BIGINT NOT NULL,
    PRIMARY KEY (battle, viewer)
);

-- Who asked for a mirror.
ALTER TABLE surfaces ADD COLUMN poster BIGINT;
CREATE INDEX surfaces_mirroring ON surfaces (poster) WHERE kind = 'mirror';

-- Writing a row makes other transactions that write it wait, on either database.
CREATE TABLE locks (
    name TEXT PRIMARY KEY
);
