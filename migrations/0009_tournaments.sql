-- `state` (JSON) is the tournament; the other columns repeat what queries need of it.
CREATE TABLE tournaments (
    id         BIGINT PRIMARY KEY,
    origin     TEXT   NOT NULL UNIQUE, -- what asked for it, so that asking twice gives one
    guild      BIGINT NOT NULL,
    organiser  BIGINT,                 -- NULL once they have deleted their data
    phase      TEXT   NOT NULL,        -- offered (taking sign-ups), playing, over or off
    created_at BIGINT NOT NULL,
    state      TEXT   NOT NULL
);
CREATE INDEX tournaments_in_server ON tournaments (guild, created_at);

-- Everyone whom a tournament's state names, so that a user's tournaments are found without reading any.
CREATE TABLE tournament_users (
    member     BIGINT NOT NULL,
    tournament BIGINT NOT NULL REFERENCES tournaments (id),
    medal      BIGINT,          -- 1, 2 or 3
    PRIMARY KEY (member, tournament)
);
CREATE INDEX users_of_tournament ON tournament_users (tournament);
