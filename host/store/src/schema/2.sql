-- A step that is a difference builds on the step whose number lacks its lowest bit.
ALTER TABLE steps ADD COLUMN is_difference INTEGER NOT NULL DEFAULT 0;

ALTER TABLE journals ADD COLUMN conduct TEXT; -- JSON; NULL in a row of version 1, which has `assisted`

-- Every game now has a row in `plays` from its deal on.
ALTER TABLE plays ADD COLUMN family  TEXT NOT NULL DEFAULT ''; -- the game that it is a copy of, or itself
ALTER TABLE plays ADD COLUMN options TEXT NOT NULL DEFAULT '{}'; -- JSON
ALTER TABLE plays ADD COLUMN shared  INTEGER NOT NULL DEFAULT 0; -- whether the deal was handed to it
ALTER TABLE plays ADD COLUMN stamp   INTEGER; -- of its latest position: 0 for the deal, NULL if not known
ALTER TABLE plays ADD COLUMN played  INTEGER NOT NULL DEFAULT 1; -- 0 until the deal, or the copy, changes
ALTER TABLE plays ADD COLUMN running INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN told    INTEGER NOT NULL DEFAULT 0; -- whether its deal has since been played as a shared one
UPDATE plays SET family = id;
DROP INDEX plays_by_deal;
CREATE INDEX plays_by_deal ON plays (game, seed);
CREATE INDEX plays_by_family ON plays (family);

-- The profiles that sat at a game beside its owner.
CREATE TABLE players (
    play    TEXT NOT NULL REFERENCES plays (id) ON DELETE CASCADE,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    PRIMARY KEY (play, profile)
) STRICT;

-- Each answer to a question, from the moment that it is given.
CREATE TABLE answers (
    number   INTEGER PRIMARY KEY,
    id       INTEGER UNIQUE, -- random, so that writing one again changes nothing
    play     TEXT NOT NULL REFERENCES plays (id) ON DELETE CASCADE,
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    time     INTEGER NOT NULL,
    question TEXT NOT NULL,
    given    TEXT NOT NULL,
    expected TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    pack     TEXT, -- NULL, with `pictures`, where the game did not say
    pictures TEXT  -- a fingerprint of the question's
) STRICT;
CREATE INDEX answers_by_play ON answers (play);
CREATE INDEX answers_by_profile ON answers (profile);
INSERT OR IGNORE INTO answers
    SELECT NULL, NULL, r.id, p.profile, r.ended, a.value ->> 'question', a.value ->> 'given', a.value ->> 'expected', a.value ->> 'right', NULL, NULL
    FROM results r JOIN plays p USING (id), json_each(iif(json_valid(r.answers), r.answers, '[]')) a
    WHERE a.type = 'object' ORDER BY r.rowid, a.key;

-- The last answer to each question that can still be answered anew. Nothing shows these, which would give
-- their marks away; they move to `answers` when their game ends or is given up.
CREATE TABLE provisional_answers (
    number   INTEGER PRIMARY KEY,
    play     TEXT NOT NULL REFERENCES plays (id) ON DELETE CASCADE,
    profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    node     TEXT NOT NULL, -- the id under which the game asked it
    time     INTEGER NOT NULL,
    question TEXT NOT NULL,
    given    TEXT NOT NULL,
    expected TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    pack     TEXT,
    pictures TEXT,
    UNIQUE (play, profile, node, question, expected)
) STRICT;

-- Whether a result ranks is now decided for each seat.
ALTER TABLE verdicts ADD COLUMN unranked TEXT; -- the reason
ALTER TABLE verdicts ADD COLUMN shared   INTEGER NOT NULL DEFAULT 0; -- only in the deal's own table
ALTER TABLE verdicts ADD COLUMN repeated INTEGER NOT NULL DEFAULT 0; -- not the profile's first try
UPDATE verdicts SET unranked = (SELECT unranked FROM results WHERE id = result);
ALTER TABLE results DROP COLUMN unranked;
ALTER TABLE results ADD COLUMN deal_name TEXT NOT NULL DEFAULT ''; -- of a shared deal, such as its code

-- How each profile wants text shown and read out.
CREATE TABLE legibility (
    profile  INTEGER PRIMARY KEY REFERENCES profiles ON DELETE CASCADE,
    settings TEXT NOT NULL -- JSON
) STRICT;
