-- One row a user, which does not grow with play: their titles, the one that they wear, and their counts towards the others (JSON).
CREATE TABLE titles (
    id    BIGINT PRIMARY KEY,
    state TEXT NOT NULL
);
