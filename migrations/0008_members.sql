-- Whom each user refuses to meet. The name is for their list.
CREATE TABLE blocks (
    owner   BIGINT NOT NULL,
    blocked BIGINT NOT NULL,
    name    TEXT,            -- NULL once the blocked user has deleted their data
    PRIMARY KEY (owner, blocked)
);
CREATE INDEX blocks_against ON blocks (blocked);

-- Recent uses of whatever is rationed, so that every process counts the same ones.
CREATE TABLE usages (
    kind    TEXT   NOT NULL,
    actor   BIGINT NOT NULL,
    target  BIGINT,          -- who was mentioned
    used_at BIGINT NOT NULL
);
CREATE INDEX usages_by_actor ON usages (actor, kind, used_at);
CREATE INDEX usages_by_target ON usages (target, used_at) WHERE target IS NOT NULL;

-- The time before which each chore must not be done.
CREATE TABLE chores (
    name       TEXT PRIMARY KEY,
    not_before BIGINT NOT NULL
);

-- What may be purged: battles that were called off, and finished ones with no user in a seat.
CREATE INDEX battles_spent ON battles (created_at, id)
    WHERE phase = 'off' OR (phase = 'over' AND player_a IS NULL AND player_b IS NULL);

-- NULL for a player who is listed apart. One whose time has passed is judged again when the
-- leaderboard is next read, which is how the standings from before this migration are sorted.
ALTER TABLE standings ADD COLUMN ranked_until BIGINT;
UPDATE standings SET ranked_until = 0 WHERE score IS NOT NULL;
DROP INDEX standings_by_score;
CREATE INDEX standings_ranked ON standings (guild, score, player) WHERE score IS NOT NULL AND ranked_until IS NOT NULL;
CREATE INDEX standings_apart ON standings (guild, score, player) WHERE score IS NOT NULL AND ranked_until IS NULL;
CREATE INDEX standings_lapsing ON standings (guild, ranked_until) WHERE ranked_until IS NOT NULL;

-- How many of a band's players are ranked.
ALTER TABLE score_bands ADD COLUMN ranked BIGINT NOT NULL DEFAULT 0;
UPDATE score_bands SET ranked = players;
