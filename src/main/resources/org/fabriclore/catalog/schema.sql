-- There are no migrations: a change here raises Recipe.VERSION, and the catalogue is rebuilt from the corpus.

CREATE TABLE IF NOT EXISTS setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Corpus files that are read together. The stamp is written last, so a unit cut short is read again.
CREATE TABLE IF NOT EXISTS unit (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS skipped (unit INTEGER NOT NULL, place TEXT NOT NULL, reason TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS skipped_unit ON skipped (unit);

-- A mail as one archive holds it. Its envelope and text lie in a bundle with those of its neighbours.
CREATE TABLE IF NOT EXISTS copy (
  id INTEGER PRIMARY KEY AUTOINCREMENT, unit INTEGER NOT NULL, checksum INTEGER NOT NULL,
  list TEXT NOT NULL, url TEXT, link TEXT, bundle INTEGER NOT NULL, slot INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS copy_unit ON copy (unit, checksum);
CREATE INDEX IF NOT EXISTS copy_link ON copy (link) WHERE link IS NOT NULL;
CREATE INDEX IF NOT EXISTS copy_bundle ON copy (bundle);
-- The envelopes come first, so that threading never pages through the text.
CREATE TABLE IF NOT EXISTS bundle (id INTEGER PRIMARY KEY AUTOINCREMENT, envelopes BLOB NOT NULL, mails BLOB NOT NULL);

-- Where threading put a copy. Rank 0 is a mail's best copy.
CREATE TABLE IF NOT EXISTS unplaced (copy INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS place (
  copy INTEGER PRIMARY KEY, thread TEXT NOT NULL, position INTEGER NOT NULL, rank INTEGER NOT NULL,
  short_id TEXT NOT NULL, mail TEXT NOT NULL, parent TEXT);
CREATE INDEX IF NOT EXISTS place_thread ON place (thread);
CREATE INDEX IF NOT EXISTS place_short_id ON place (short_id);
-- For each Affinity key, one copy of every thread that offers it.
CREATE TABLE IF NOT EXISTS affinity (key INTEGER, copy INTEGER, PRIMARY KEY (key, copy)) WITHOUT ROWID;

-- Threads to study and index again. A row goes only after the search index has committed.
CREATE TABLE IF NOT EXISTS pending (thread TEXT PRIMARY KEY, started INTEGER) WITHOUT ROWID;

-- What extraction found, without hidden mail.
CREATE TABLE IF NOT EXISTS thread (
  id TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, mails INTEGER NOT NULL, card BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS words (thread TEXT NOT NULL UNIQUE, words BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS sightings (thread TEXT NOT NULL UNIQUE, sightings BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS error (
  id TEXT, thread TEXT, signature TEXT NOT NULL, title TEXT NOT NULL, line TEXT NOT NULL, fixed INTEGER NOT NULL,
  PRIMARY KEY (id, thread)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS error_thread ON error (thread);
-- An id that the first release gave to an error of this thread, and the id of that error now.
CREATE TABLE IF NOT EXISTS renamed (
  former TEXT, id TEXT, thread TEXT, PRIMARY KEY (former, id, thread)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS renamed_thread ON renamed (thread);
CREATE TABLE IF NOT EXISTS setup (thread TEXT NOT NULL, report BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS setup_thread ON setup (thread);
CREATE TABLE IF NOT EXISTS link (
  target TEXT, thread TEXT, mail TEXT, PRIMARY KEY (target, thread, mail)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS link_thread ON link (thread);

-- The graph of reports and patches: what each thread offers, and what follows for it from the threads around it.
CREATE TABLE IF NOT EXISTS clues (thread TEXT NOT NULL UNIQUE, clues BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS clue (hash INTEGER, role TEXT, thread TEXT, PRIMARY KEY (hash, role, thread)) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS clue_thread ON clue (thread);
CREATE TABLE IF NOT EXISTS unconnected (thread TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS connections (thread TEXT NOT NULL UNIQUE, found BLOB NOT NULL);
