-- One row a user, with the stars and the latest try of each mission (JSON).
CREATE TABLE campaigns (
    id       BIGINT PRIMARY KEY,
    missions TEXT NOT NULL
);
