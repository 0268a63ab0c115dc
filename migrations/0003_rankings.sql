-- A player's running totals in one server, so that no ranking page has to read a battle.
CREATE TABLE standings (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    score  BIGINT,          -- the rating in thousandths; NULL until the first rated battle
    state  TEXT   NOT NULL, -- JSON
    PRIMARY KEY (player, guild)
);
CREATE INDEX standings_by_score ON standings (guild, score, player) WHERE score IS NOT NULL;

-- How many standings have a score in each band, so that a place is found without counting players.
CREATE TABLE score_bands (
    guild   BIGINT NOT NULL,
    band    BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (guild, band)
);

-- What counts toward a daily limit: a rated battle against `opponent`, or leaving one early.
CREATE TABLE tallies (
    player   BIGINT NOT NULL,
    guild    BIGINT NOT NULL,
    battle   BIGINT NOT NULL,
    opponent BIGINT NOT NULL, -- 0 for leaving early
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (player, guild, battle)
);
CREATE INDEX tallies_against ON tallies (opponent);
