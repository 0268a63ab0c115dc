-- One row a user, which does not grow with play: lessons passed, the streak and puzzles served (JSON).
CREATE TABLE learners (
    id       BIGINT PRIMARY KEY,
    progress TEXT NOT NULL
);
