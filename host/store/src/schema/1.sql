-- Times of day are milliseconds since 1970; running times are milliseconds.

CREATE TABLE profiles (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    name   TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE, -- the name, composed and in lower case
    avatar TEXT NOT NULL
) STRICT;

CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL -- JSON
) STRICT;

-- What each profile last chose at each game's set-up.
CREATE TABLE choices (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game    TEXT NOT NULL,
    options TEXT NOT NULL, -- JSON
    PRIMARY KEY (profile, game)
) STRICT;

-- Games in progress, and the latest finished ones for replay.
CREATE TABLE journals (
    id       TEXT PRIMARY KEY,
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game     TEXT NOT NULL,
    header   TEXT NOT NULL, -- JSON
    cursor   INTEGER NOT NULL, -- the step that is shown; later ones can be redone
    head     BLOB, -- the state, where it has changed since that step
    running  INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    over     INTEGER NOT NULL,
    touched  INTEGER NOT NULL
) STRICT;
CREATE INDEX journals_by_profile ON journals (profile, game, over, touched);

CREATE TABLE steps (
    journal TEXT NOT NULL REFERENCES journals ON DELETE CASCADE,
    number  INTEGER NOT NULL, -- 0 is the deal
    seat    INTEGER, -- of the person who made it
    running INTEGER NOT NULL,
    state   BLOB NOT NULL,
    PRIMARY KEY (journal, number)
) STRICT;

-- Every game that has gone beyond its deal. It outlives the journal, so that neither the same seed
-- nor an earlier save can be played afresh for a rank.
CREATE TABLE plays (
    number   INTEGER PRIMARY KEY, -- in the order in which they began
    id       TEXT NOT NULL UNIQUE,
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game     TEXT NOT NULL,
    seed     TEXT NOT NULL,
    furthest INTEGER NOT NULL, -- the most steps that it has had
    assisted INTEGER NOT NULL
) STRICT;
CREATE INDEX plays_by_deal ON plays (profile, game, seed);

-- A game's first ending. The id is the journal's, which makes it the only one.
CREATE TABLE results (
    id           TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    game_version TEXT NOT NULL,
    seed         TEXT NOT NULL,
    options      TEXT NOT NULL, -- JSON
    terms        TEXT NOT NULL, -- JSON: the options that results must share to rank together
    rules        TEXT NOT NULL, -- a hash of the rule values
    ended        INTEGER NOT NULL,
    running      INTEGER NOT NULL,
    score        INTEGER,
    measures     TEXT NOT NULL, -- JSON
    answers      TEXT NOT NULL, -- JSON
    unranked     TEXT -- the reason
) STRICT;
CREATE INDEX results_by_group ON results (game, terms, rules);

-- How it ended for each profile that played.
CREATE TABLE verdicts (
    result  TEXT NOT NULL REFERENCES results ON DELETE CASCADE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    seat    INTEGER NOT NULL,
    verdict TEXT NOT NULL, -- won, lost or draw
    PRIMARY KEY (result, seat)
) STRICT;
CREATE INDEX verdicts_by_profile ON verdicts (profile);
