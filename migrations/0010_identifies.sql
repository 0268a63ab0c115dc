-- When a shard of each of Discord's buckets last identified, so that processes take turns.
CREATE TABLE identifies (
    bucket    BIGINT PRIMARY KEY,
    booked_at BIGINT NOT NULL
);
