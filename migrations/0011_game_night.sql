-- The open battles that reach beyond their own server.
CREATE TABLE crossings (
    battle BIGINT PRIMARY KEY REFERENCES battles (id) ON DELETE CASCADE,
    guild  BIGINT NOT NULL, -- the other player's server; 0 while a challenge waits for one from anywhere
    route  BIGINT NOT NULL  -- that server's
);
CREATE INDEX crossings_by_guild ON crossings (guild);

-- Who wants to be told when someone in a server is looking for a battle.
CREATE TABLE lookouts (
    player  BIGINT NOT NULL,
    guild   BIGINT NOT NULL,
    told_at BIGINT NOT NULL,
    told_of BIGINT,          -- the battle
    PRIMARY KEY (player, guild)
);
CREATE INDEX lookouts_in_turn ON lookouts (guild, told_at);

-- A month in which a server had a rated battle.
CREATE TABLE seasons (
    guild     BIGINT NOT NULL,
    season    BIGINT NOT NULL, -- months since the start of year 0
    channel   BIGINT NOT NULL, -- where it was last played
    lang      TEXT   NOT NULL,
    players   BIGINT,          -- NULL until it is closed
    tried_at  BIGINT,          -- when its end was last sent, if that may have arrived
    announced BIGINT NOT NULL,
    PRIMARY KEY (guild, season)
);

CREATE TABLE season_scores (
    player    BIGINT NOT NULL,
    guild     BIGINT NOT NULL,
    season    BIGINT NOT NULL,
    points    BIGINT NOT NULL,
    wins      BIGINT NOT NULL,
    losses    BIGINT NOT NULL,
    draws     BIGINT NOT NULL,
    scored_at BIGINT NOT NULL, -- when the points last rose
    place     BIGINT,          -- fixed when the season is closed, so that a deletion moves nobody
    PRIMARY KEY (player, guild, season)
);
CREATE INDEX season_scores_in_order ON season_scores (guild, season, points, wins);

-- Who may be wearing a champion's role. Asking Discord would take a privileged intent.
CREATE TABLE crowns (
    player   BIGINT NOT NULL,
    guild    BIGINT NOT NULL,
    role     BIGINT NOT NULL,
    departed BIGINT NOT NULL, -- they have deleted their data, and this row stays only to take the role off
    PRIMARY KEY (guild, role, player)
);
CREATE INDEX crowns_by_player ON crowns (player);
