-- A club's books. The rules now stand in the domain, and these functions only store what it has decided.

DROP FUNCTION change_club, count_game;

-- All of an entry but its first columns, as JSON. `subject` and `rules` hold the same for the entries before it.
ALTER TABLE club_events ADD facts text;

ALTER TABLE clubs ADD rules text, ADD season text, ADD admin_since integer NOT NULL DEFAULT 0;

-- The columns are the fields of the domain's Member.
ALTER TABLE members
    ADD reissued     integer NOT NULL DEFAULT 0,
    ADD dropped_from text[] NOT NULL DEFAULT '{}',
    ADD admin_since  integer,
    ADD merged_into  text COLLATE "C",
    ADD holder       text COLLATE "C",
    ADD brought      numeric NOT NULL DEFAULT 0,
    ADD paid         numeric NOT NULL DEFAULT 0;

CREATE INDEX members_merged ON members (club_id, holder) WHERE holder IS NOT NULL;

-- The columns are the fields of the domain's Payment.
CREATE TABLE club_payments (
    club_id     text COLLATE "C" NOT NULL,
    payment_id  text COLLATE "C" NOT NULL,
    at          timestamptz NOT NULL,
    entered_by  text NOT NULL,
    payer       text COLLATE "C" NOT NULL,
    payee       text COLLATE "C" NOT NULL,
    amount      numeric NOT NULL,  -- in hundredths
    forgiven    boolean NOT NULL,
    reversed_at timestamptz,
    PRIMARY KEY (club_id, payment_id)
);

CREATE INDEX club_payments_by_date ON club_payments (club_id, at, payment_id);
CREATE INDEX club_payments_of_payer ON club_payments (club_id, payer);
CREATE INDEX club_payments_of_payee ON club_payments (club_id, payee);

-- What the club's log says of a game, as JSON.
CREATE TABLE club_marks (
    club_id text COLLATE "C" NOT NULL,
    game_id text COLLATE "C" NOT NULL,
    marks   text NOT NULL,
    PRIMARY KEY (club_id, game_id)
);

-- Every season that was opened, and every other label that a game has. Here and below, `label` is a label's key.
CREATE TABLE club_seasons (
    club_id  text COLLATE "C" NOT NULL,
    label    text NOT NULL,
    name     text NOT NULL,
    began_at timestamptz NOT NULL,
    opened   boolean NOT NULL,
    PRIMARY KEY (club_id, label)
);

CREATE INDEX club_seasons_by_date ON club_seasons (club_id, began_at);

-- A game is booked anew whenever its report or an entry about it changes. Its status is `purged` once it is gone.
ALTER TABLE club_games
    ADD report    text,                            -- as JSON; null until the relay has carried it
    ADD spelling  text,                            -- of its label
    ADD version   integer NOT NULL DEFAULT 0,      -- counts those changes
    ADD booked    integer NOT NULL DEFAULT 0,      -- the version that club_results has
    ADD asking    boolean NOT NULL DEFAULT false,  -- whether a motion is open
    ADD unsettled boolean NOT NULL DEFAULT false;  -- whether its score waits for a confirmation or for the admin

CREATE INDEX club_games_unbooked ON club_games (club_id) WHERE booked < version AND report IS NOT NULL;
CREATE INDEX club_games_waiting ON club_games (club_id, created_at) WHERE asking OR unsettled;

-- A seat that only the club's log makes a member's: a guest's that is linked, or any of a purged game.
ALTER TABLE club_seats ADD by_entry boolean NOT NULL DEFAULT false;

-- `member_id` is under whom the books have a result, and `finished_at` when the game was played.
ALTER TABLE club_results
    ADD sat_as       text COLLATE "C",
    ADD season_mu    double precision,  -- their rating among the games of its label
    ADD season_sigma double precision;

DROP INDEX club_results_by_label;
CREATE INDEX club_results_by_label ON club_results (club_id, label, member_id, finished_at, game_id) WHERE label IS NOT NULL;

-- A member has a row for each label, and one with the empty label for all time. Only that one's gain has payments.
DROP TABLE standings;
CREATE TABLE standings (
    club_id   text COLLATE "C" NOT NULL,
    label     text NOT NULL,
    member_id text COLLATE "C" NOT NULL,
    joined    integer NOT NULL,
    games     integer NOT NULL,
    wins      integer NOT NULL,
    points    double precision NOT NULL,
    gain      numeric NOT NULL,
    rating    integer NOT NULL DEFAULT 1500,
    PRIMARY KEY (club_id, label, member_id)
) WITH (fillfactor = 70);

CREATE INDEX standings_by_rating ON standings (club_id, rating, points, (-joined)) WHERE label = '' AND games > 0;
CREATE INDEX standings_by_results ON standings (club_id, label, points, wins, (-joined)) WHERE label <> '' AND games > 0;
CREATE INDEX standings_owed ON standings (club_id, label, joined) WHERE gain > 0;
CREATE INDEX standings_owing ON standings (club_id, label, joined) WHERE gain < 0;

-- Stored clubs. The games that are finished keep their money, which an entry of each club's log says.
INSERT INTO club_events (club_id, seq, at, type, asked_by, facts)
SELECT club_id, max(c.seq) + 1, date_trunc('milliseconds', now()), 'books_opened', 'operator',
    jsonb_build_object('games', jsonb_agg(g.game_id))::text
FROM club_games g JOIN (SELECT club_id, max(seq) AS seq FROM club_events GROUP BY club_id) c USING (club_id)
WHERE g.status = 'finished' GROUP BY club_id;

INSERT INTO club_marks SELECT club_id, game_id, '{"whole_tables_only":true}' FROM club_games WHERE status = 'finished';

UPDATE clubs c SET seq = e.seq, rules = e.rules, admin_since = coalesce(e.admin_since, 0) FROM (
    SELECT club_id, max(seq) AS seq, max(rules) AS rules,
        max(seq) FILTER (WHERE type = 'token_replaced' AND subject = 'admin') AS admin_since
    FROM club_events GROUP BY club_id
) e WHERE e.club_id = c.club_id;

UPDATE members m SET reissued = e.seq FROM (
    SELECT club_id, subject, max(seq) AS seq FROM club_events
    WHERE type = 'member_token_replaced' AND asked_by = 'admin' GROUP BY club_id, subject
) e WHERE e.club_id = m.club_id AND e.subject = m.member_id;

-- They are rated anew, by another model. The relay carries every game once more, which gives its report, and its
-- label's key exactly.
UPDATE club_games SET label = lower(btrim(normalize(label, NFKC))) WHERE label IS NOT NULL;
UPDATE club_results SET sat_as = member_id, label = lower(btrim(normalize(label, NFKC))), mu = NULL, sigma = NULL;
UPDATE clubs c SET recounts = recounts + 1, unrated_from = r.since
FROM (SELECT club_id, min(finished_at) AS since FROM club_results GROUP BY club_id) r WHERE r.club_id = c.club_id;
UPDATE games SET news = true WHERE club_id IS NOT NULL;

INSERT INTO standings (club_id, label, member_id, joined, games, wins, points, gain)
SELECT club_id, '', member_id, joined, count(*), sum(won::integer), sum(points), sum(gain)
FROM club_results JOIN members USING (club_id, member_id) GROUP BY club_id, member_id, joined;
INSERT INTO standings (club_id, label, member_id, joined, games, wins, points, gain)
SELECT club_id, label, member_id, joined, count(*), sum(won::integer), sum(points), sum(gain)
FROM club_results JOIN members USING (club_id, member_id) WHERE label IS NOT NULL GROUP BY club_id, label, member_id, joined;

CREATE FUNCTION add_to_standing(
    club text, scope text, member text, more_games integer, more_wins integer, more_points double precision, more_gain numeric
) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    number integer;
BEGIN
    SELECT joined INTO number FROM members WHERE club_id = club AND member_id = member;
    IF scope IS NOT NULL AND number IS NOT NULL THEN
        INSERT INTO standings AS s VALUES (club, scope, member, number, more_games, more_wins, more_points, more_gain)
        ON CONFLICT (club_id, label, member_id) DO UPDATE SET
            games = s.games + excluded.games, wins = s.wins + excluded.wins, points = s.points + excluded.points,
            gain = s.gain + excluded.gain;
    END IF;
END $$;

-- Puts a member's newest rating into their standing, for all time or for a label.
CREATE FUNCTION show_rating(club text, scope text, member text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    newest double precision;
    shown integer;
BEGIN
    IF scope = '' THEN
        SELECT mu INTO newest FROM club_results WHERE club_id = club AND member_id = member AND mu IS NOT NULL
        ORDER BY finished_at DESC, game_id DESC LIMIT 1;
    ELSE
        SELECT season_mu INTO newest FROM club_results
        WHERE club_id = club AND label = scope AND member_id = member AND season_mu IS NOT NULL
        ORDER BY finished_at DESC, game_id DESC LIMIT 1;
    END IF;
    shown := round(coalesce(newest, 1500));
    UPDATE standings SET rating = shown WHERE club_id = club AND label = scope AND member_id = member AND rating <> shown;
END $$;

-- A label that is no opened season is listed as its first game spells it, while it has one.
CREATE FUNCTION list_label(club text, scope text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    spelled text;
    began timestamptz;
BEGIN
    SELECT spelling, created_at INTO spelled, began FROM club_games
    WHERE club_id = club AND label = scope AND spelling IS NOT NULL ORDER BY created_at, game_id LIMIT 1;
    IF FOUND THEN
        INSERT INTO club_seasons AS s VALUES (club, scope, spelled, began, false)
        ON CONFLICT (club_id, label) DO UPDATE SET name = excluded.name, began_at = excluded.began_at
        WHERE NOT s.opened AND (s.name, s.began_at) <> (excluded.name, excluded.began_at);
    ELSE
        DELETE FROM club_seasons WHERE club_id = club AND label = scope AND NOT opened;
    END IF;
END $$;

-- Stores the parts of a club that its log decides. The club's row must be locked.
CREATE FUNCTION store_club(club text, parts jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    h clubs := jsonb_populate_record(NULL::clubs, parts -> 'head');
    m members;
    p club_payments;
    k club_marks;
    s club_seasons;
BEGIN
    UPDATE clubs SET seq = h.seq, members = h.members, rules = h.rules, season = h.season, admin_since = h.admin_since
    WHERE club_id = club;
    FOR m IN SELECT * FROM jsonb_populate_recordset(NULL::members, parts -> 'members') LOOP
        INSERT INTO members VALUES (
            club, m.member_id, m.joined, m.seq, m.joined_at, m.token_replaced_at, m.left_at,
            m.reissued, m.dropped_from, m.admin_since, m.merged_into, m.holder, m.brought, m.paid
        ) ON CONFLICT (club_id, member_id) DO UPDATE SET
            seq = m.seq, token_replaced_at = m.token_replaced_at, left_at = m.left_at, reissued = m.reissued,
            dropped_from = m.dropped_from, admin_since = m.admin_since, merged_into = m.merged_into, holder = m.holder,
            brought = m.brought, paid = m.paid;
    END LOOP;
    FOR p IN SELECT * FROM jsonb_populate_recordset(NULL::club_payments, parts -> 'payments') LOOP
        INSERT INTO club_payments
        VALUES (club, p.payment_id, p.at, p.entered_by, p.payer, p.payee, p.amount, p.forgiven, p.reversed_at)
        ON CONFLICT (club_id, payment_id) DO UPDATE SET reversed_at = p.reversed_at;
    END LOOP;
    FOR k IN SELECT * FROM jsonb_populate_recordset(NULL::club_marks, parts -> 'marks') LOOP
        INSERT INTO club_marks VALUES (club, k.game_id, k.marks) ON CONFLICT (club_id, game_id) DO UPDATE SET marks = k.marks;
    END LOOP;
    FOR s IN SELECT * FROM jsonb_populate_recordset(NULL::club_seasons, parts -> 'seasons') LOOP
        INSERT INTO club_seasons VALUES (club, s.label, s.name, s.began_at, true)
        ON CONFLICT (club_id, label) DO UPDATE SET name = s.name, began_at = s.began_at, opened = true;
    END LOOP;
END $$;

-- Appends entries to a club's log with all that follows from them, unless the club has changed since it was read.
CREATE FUNCTION append_to_club(
    club text, read_seq integer,
    read_recounts bigint,  -- null if no balance was read
    change jsonb, receipt receipts
) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
DECLARE
    rebooked text[] := ARRAY(SELECT jsonb_array_elements_text(change -> 'rebooked'));
    moved text[] := ARRAY(SELECT jsonb_array_elements_text(change -> 'moved'));
    e club_events;
    r record;
    old_digest bytea;
    new_digest bytea;
BEGIN
    PERFORM commit_durably();
    IF change -> 'tokens' <> '[]' OR change -> 'names' <> '{}' THEN
        PERFORM pg_advisory_xact_lock(hashtextextended(club, 0));  -- see members_stand
    END IF;
    IF read_seq = 0 THEN
        INSERT INTO clubs (club_id, seq, members) VALUES (club, 0, 0);
    END IF;
    SELECT seq, recounts INTO r FROM clubs WHERE club_id = club FOR UPDATE;
    IF NOT FOUND OR r.seq <> read_seq OR r.recounts <> coalesce(read_recounts, r.recounts) THEN
        RETURN false;
    END IF;

    FOR e IN SELECT * FROM jsonb_populate_recordset(NULL::club_events, change -> 'entries') LOOP
        INSERT INTO club_events VALUES (club, e.seq, e.at, e.type, e.asked_by, NULL, NULL, e.facts);
    END LOOP;
    PERFORM store_club(club, change);
    FOR r IN SELECT key, value::numeric AS gain FROM jsonb_each_text(change -> 'paid') LOOP
        PERFORM add_to_standing(club, '', r.key, 0, 0, 0, r.gain);
    END LOOP;

    FOR r IN SELECT key, value FROM jsonb_each_text(change -> 'names') LOOP
        IF r.value IS NULL THEN
            PERFORM erase_member_name(club, r.key);
        ELSE
            INSERT INTO club_names VALUES (club, r.key, r.value)
            ON CONFLICT (club_id, member_id) DO UPDATE SET name = excluded.name;
        END IF;
    END LOOP;
    FOR r IN SELECT * FROM jsonb_to_recordset(change -> 'tokens') AS (role text, digest text, seats text) LOOP
        new_digest := decode(r.digest, 'base64');
        SELECT digest INTO old_digest FROM club_credentials WHERE club_id = club AND role = r.role;
        IF r.seats = 'pass' THEN
            PERFORM pass_seats(old_digest, new_digest);
        ELSIF r.seats = 'unseat' THEN
            PERFORM unseat(old_digest);
        END IF;
        IF new_digest IS NULL THEN
            DELETE FROM club_credentials WHERE club_id = club AND role = r.role;
        ELSE
            INSERT INTO club_credentials VALUES (club, r.role, new_digest)
            ON CONFLICT (club_id, role) DO UPDATE SET digest = excluded.digest;
        END IF;
    END LOOP;

    IF cardinality(moved) > 0 THEN
        SELECT rebooked || array_agg(game_id::text) INTO rebooked FROM club_seats WHERE club_id = club AND member_id = ANY (moved);
    END IF;
    UPDATE club_games SET version = version + 1 WHERE club_id = club AND game_id = ANY (rebooked);
    PERFORM keep_receipt(receipt);
    RETURN true;
END $$;

-- Before a game takes a member's name or token: whether each is still as it was read, and stays so until the commit.
-- On Citus a row's lock may end before the game's shard shows the commit. The advisory lock ends only after that.
CREATE OR REPLACE FUNCTION members_stand(club text, seqs jsonb) RETURNS boolean
LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
DECLARE
    member text;
    read_at integer;
BEGIN
    PERFORM pg_advisory_xact_lock_shared(hashtextextended(club, 0));
    FOR member, read_at IN SELECT key, value::integer FROM jsonb_each_text(seqs) LOOP
        PERFORM FROM members WHERE club_id = club AND member_id = member AND seq = read_at FOR SHARE;
        IF NOT FOUND THEN
            RETURN false;
        END IF;
    END LOOP;
    RETURN true;
END $$;

-- Enters a game in its club, and which member sits where.
CREATE OR REPLACE FUNCTION seat_members(club text, news jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    game text := news ->> 'game_id';
    made timestamptz := news ->> 'created_at';
    its_label text := news ->> 'label';
    its_status text := news ->> 'status';
    its_summary text := news ->> 'summary';
    place smallint;
    member text;
BEGIN
    INSERT INTO club_games VALUES (club, game, made, its_label, 0, its_status, its_summary) ON CONFLICT DO NOTHING;
    DELETE FROM club_seats WHERE club_id = club AND game_id = game AND NOT by_entry;
    FOR member, place IN SELECT value, ordinality - 1 FROM jsonb_array_elements_text(news -> 'members') WITH ORDINALITY LOOP
        IF member IS NOT NULL THEN
            INSERT INTO club_seats VALUES (club, game, place, member, made);
        END IF;
    END LOOP;
    RETURN true;
END $$;

-- Carries games' news to their club. The club's lock makes positions commit in their order. News that another
-- process has carried already changes nothing. Returns whether games wait to be booked.
DROP FUNCTION relay_news;
CREATE FUNCTION relay_news(club text, all_news jsonb, OUT unbooked boolean)
LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
DECLARE
    n record;
    relayed integer;
    reported text;
    differs boolean;
    before bigint;
    newest bigint;
BEGIN
    PERFORM commit_durably();
    SELECT position INTO before FROM clubs WHERE club_id = club FOR UPDATE;
    newest := before;
    FOR n IN
        SELECT * FROM jsonb_to_recordset(all_news)
            AS (game_id text, seq integer, status text, summary text, report text, asking boolean)
    LOOP
        SELECT seq, report INTO relayed, reported FROM club_games
        WHERE club_id = club AND game_id = n.game_id AND status <> 'purged';
        CONTINUE WHEN before IS NULL OR relayed IS NULL OR relayed > n.seq OR (relayed = n.seq AND reported IS NOT NULL);
        IF relayed < n.seq THEN
            newest := greatest(newest + 1, (extract(epoch FROM now()) * 1000000)::bigint);
            INSERT INTO club_feed VALUES (club, newest, n.game_id, relayed, n.seq);
        END IF;
        differs := reported IS DISTINCT FROM n.report;
        UPDATE club_games SET seq = n.seq, status = n.status, summary = n.summary, report = n.report, asking = n.asking,
            version = version + differs::integer
        WHERE club_id = club AND game_id = n.game_id;
        unbooked := unbooked OR differs;
    END LOOP;
    IF newest > before THEN
        UPDATE clubs SET position = newest WHERE club_id = club;
    END IF;
END $$;

-- Replaces what each of these games brought its members, unless it has changed again since it was read.
CREATE FUNCTION book_games(club text, bookings jsonb) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
DECLARE
    b record;
    g club_games;
    r club_results;
    s record;
    old_results club_results[];
    staying text[];
    old_order text[];
    new_order text[];
    since timestamptz;
    recounted boolean := false;
BEGIN
    PERFORM FROM clubs WHERE club_id = club FOR UPDATE;
    FOR b IN
        SELECT * FROM jsonb_to_recordset(bookings) AS (
            game_id text, version integer, label text, spelling text, unsettled boolean, seats jsonb, results jsonb
        )
    LOOP
        SELECT * INTO g FROM club_games WHERE club_id = club AND game_id = b.game_id;
        CONTINUE WHEN NOT FOUND OR g.version <> b.version OR g.booked = b.version;
        UPDATE club_games SET booked = b.version, label = b.label, spelling = b.spelling, unsettled = b.unsettled
        WHERE club_id = club AND game_id = b.game_id;
        IF g.spelling IS DISTINCT FROM b.spelling THEN
            PERFORM list_label(club, g.label);
            PERFORM list_label(club, b.label);
        END IF;
        DELETE FROM club_seats WHERE club_id = club AND game_id = b.game_id AND by_entry;
        FOR s IN SELECT key::smallint AS seat, value AS member FROM jsonb_each_text(b.seats) LOOP
            INSERT INTO club_seats VALUES (club, b.game_id, s.seat, s.member, g.created_at, true) ON CONFLICT DO NOTHING;
        END LOOP;

        old_results := '{}'; staying := '{}'; old_order := '{}'; new_order := '{}';
        FOR r IN SELECT * FROM club_results WHERE club_id = club AND game_id = b.game_id LOOP
            PERFORM add_to_standing(club, scope, r.member_id, -1, -r.won::integer, -r.points, -r.gain)
            FROM unnest(ARRAY['', r.label]) scope;
            old_results := old_results || r;
            old_order := old_order || concat_ws(' ', r.member_id, r.place, r.finished_at, r.label);
            recounted := true;
        END LOOP;
        FOR r IN SELECT * FROM jsonb_populate_recordset(NULL::club_results, b.results) LOOP
            INSERT INTO club_results (club_id, game_id, member_id, sat_as, finished_at, label, place, won, points, gain, kinds)
            VALUES (club, b.game_id, r.member_id, r.sat_as, r.finished_at, r.label, r.place, r.won, r.points, r.gain, r.kinds)
            ON CONFLICT (club_id, game_id, member_id) DO UPDATE SET
                sat_as = r.sat_as, finished_at = r.finished_at, label = r.label, place = r.place, won = r.won,
                points = r.points, gain = r.gain, kinds = r.kinds;
            PERFORM add_to_standing(club, scope, r.member_id, 1, r.won::integer, r.points, r.gain)
            FROM unnest(ARRAY['', r.label]) scope;
            staying := staying || r.member_id::text;
            new_order := new_order || concat_ws(' ', r.member_id, r.place, r.finished_at, r.label);
            recounted := true;
        END LOOP;
        IF NOT (old_order @> new_order AND new_order @> old_order) THEN
            DELETE FROM club_results WHERE club_id = club AND game_id = b.game_id AND member_id <> ALL (staying);
            since := least(since, (b.results -> 0 ->> 'finished_at')::timestamptz, (old_results[1]).finished_at);
            PERFORM show_rating(club, scope, old.member_id) FROM unnest(old_results) old, unnest(ARRAY['', old.label]) scope;
        END IF;
    END LOOP;
    IF recounted THEN
        UPDATE clubs SET recounts = recounts + 1, unrated_from = least(unrated_from, since) WHERE club_id = club;
    END IF;
END $$;

-- Stores the ratings of some games from `rated_from` on, unless a result has changed since they were read.
CREATE OR REPLACE FUNCTION store_ratings(club text, read_at bigint, rated_from timestamptz, rest_from timestamptz, ratings jsonb)
RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
DECLARE
    r club_results;
BEGIN
    UPDATE clubs SET unrated_from = rest_from WHERE club_id = club AND recounts = read_at AND unrated_from = rated_from;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    FOR r IN SELECT * FROM jsonb_populate_recordset(NULL::club_results, ratings) LOOP
        UPDATE club_results SET mu = r.mu, sigma = r.sigma, season_mu = r.season_mu, season_sigma = r.season_sigma
        WHERE club_id = club AND game_id = r.game_id AND member_id = r.member_id;
    END LOOP;
    PERFORM show_rating(club, scope, member_id) FROM (
        SELECT DISTINCT scope, member_id
        FROM jsonb_to_recordset(ratings) AS each (member_id text, label text), unnest(ARRAY['', label]) scope
    ) rated;
    RETURN true;
END $$;
