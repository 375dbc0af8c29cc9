SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE TYPE public.step AS (
	game_id text,
	old_seq integer,
	old_hash bytea,
	old_revision bigint,
	seq integer,
	hash bytea,
	status text,
	move smallint,
	rounds_scored smallint,
	bot_turn boolean,
	new_turn boolean,
	due_in integer,
	active boolean,
	motion_at timestamp with time zone
);

CREATE FUNCTION public.add_to_standing(club text, scope text, member text, more_games integer, more_wins integer, more_points double precision, more_gain numeric) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.receipts (
    fingerprint bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    request bytea NOT NULL,
    reply bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.webhooks (
    subject text NOT NULL COLLATE pg_catalog."C",
    webhook_id text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    stirred_by text NOT NULL COLLATE pg_catalog."C",
    terms text NOT NULL,
    progress text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    holder text,
    resting boolean NOT NULL,
    due_at timestamp with time zone
);

CREATE FUNCTION public.add_webhook(hook public.webhooks, most integer, receipt public.receipts) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    others integer;
BEGIN
    PERFORM commit_durably();
    PERFORM pg_advisory_xact_lock(hashtextextended(encode(hook.digest, 'hex'), 0));
    DELETE FROM webhooks
    WHERE subject = hook.subject AND digest = hook.digest AND (due_at IS NULL OR webhook_id = hook.webhook_id);
    SELECT count(*) INTO others FROM webhooks WHERE subject = hook.subject AND digest = hook.digest;
    IF others >= most THEN
        RETURN false;
    END IF;
    INSERT INTO webhooks VALUES (hook.*);
    PERFORM keep_receipt(receipt);
    RETURN true;
END $$;

CREATE TABLE public.credentials (
    game_id text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL,
    digest bytea NOT NULL
);

CREATE TABLE public.events (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    move smallint NOT NULL,
    type text NOT NULL,
    hash bytea NOT NULL,
    body text NOT NULL
);

CREATE TABLE public.games (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    hash bytea NOT NULL,
    revision bigint NOT NULL,
    status text NOT NULL,
    move smallint NOT NULL,
    rounds_scored smallint NOT NULL,
    seats text[] NOT NULL,
    public boolean NOT NULL,
    turn_seconds integer,
    bot_turn boolean NOT NULL,
    turn_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    active_at timestamp with time zone NOT NULL,
    motion_at timestamp with time zone,
    club_id text COLLATE pg_catalog."C",
    news boolean DEFAULT false NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE public.names (
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat smallint NOT NULL,
    name text NOT NULL
);

CREATE TABLE public.score_lines (
    game_id text NOT NULL COLLATE pg_catalog."C",
    round smallint NOT NULL,
    seat smallint NOT NULL,
    kind text NOT NULL,
    cards smallint NOT NULL,
    dealer smallint NOT NULL,
    trump text,
    bid smallint,
    taken smallint NOT NULL,
    points double precision NOT NULL,
    adjustment double precision
);

CREATE FUNCTION public.amend_game(s public.step, new_events public.events[], new_lines public.score_lines[], game public.games, new_secret bytea, adjusted_lines public.score_lines[], new_names public.names[], new_credentials public.credentials[], receipt public.receipts) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    moment timestamptz := now();
    line score_lines;
    named names;
    credential credentials;
BEGIN
    IF new_secret IS NOT NULL THEN
        game.created_at := moment;
        game.active_at := moment;
        game.turn_at := moment;
        INSERT INTO games VALUES (game.*);
        INSERT INTO seeds VALUES (s.game_id, new_secret);
        s.old_revision := game.revision;
    END IF;
    IF append_events(ARRAY[s], new_events, new_lines) = '{}' THEN
        RETURN false;
    END IF;
    UPDATE games SET revision = game.revision, seats = game.seats WHERE game_id = s.game_id;
    FOREACH line IN ARRAY adjusted_lines LOOP
        UPDATE score_lines SET adjustment = line.adjustment
        WHERE game_id = s.game_id AND round = line.round AND seat = line.seat;
    END LOOP;
    FOREACH named IN ARRAY new_names LOOP
        DELETE FROM names WHERE game_id = s.game_id AND seat = named.seat;
        IF named.name IS NOT NULL THEN
            INSERT INTO names VALUES (named.*);
        END IF;
    END LOOP;
    FOREACH credential IN ARRAY new_credentials LOOP
        DELETE FROM credentials WHERE game_id = s.game_id AND role = credential.role;
        IF credential.digest IS NOT NULL THEN
            INSERT INTO credentials VALUES (credential.*);
        END IF;
    END LOOP;
    PERFORM keep_receipt(receipt);
    RETURN true;
END $$;

CREATE FUNCTION public.append_events(steps public.step[], new_events public.events[], new_lines public.score_lines[]) RETURNS text[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    s step;
    moment timestamptz := now();
    due timestamptz;
    won text[] := '{}';
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    FOREACH s IN ARRAY steps LOOP
        due := moment + make_interval(secs => s.due_in);
        UPDATE games
        SET seq = s.seq, hash = s.hash, status = s.status, move = s.move, rounds_scored = s.rounds_scored,
            bot_turn = s.bot_turn, motion_at = s.motion_at, news = club_id IS NOT NULL,
            active_at = CASE WHEN s.active OR active_at > moment THEN moment ELSE active_at END,
            turn_at = CASE WHEN s.new_turn THEN moment ELSE turn_at END,
            due_at = CASE WHEN s.new_turn OR due IS NULL THEN due ELSE due_at END
        WHERE game_id = s.game_id AND seq = s.old_seq AND hash = s.old_hash AND revision = s.old_revision;
        IF FOUND THEN
            won := won || s.game_id;
        END IF;
    END LOOP;
    INSERT INTO events SELECT * FROM unnest(new_events) e WHERE e.game_id = ANY (won);
    IF cardinality(new_lines) > 0 THEN
        -- A line that is sent again replaces the old one, and keeps its adjustment.
        INSERT INTO score_lines SELECT * FROM unnest(new_lines) l WHERE l.game_id = ANY (won)
        ON CONFLICT (game_id, round, seat)
        DO UPDATE SET bid = excluded.bid, taken = excluded.taken, points = excluded.points;
    END IF;
    RETURN won;
END $$;

CREATE FUNCTION public.append_to_club(club text, read_seq integer, read_recounts bigint, change jsonb, receipt public.receipts) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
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

CREATE FUNCTION public.beat(troubled boolean, longest_gap interval, OUT moment timestamp with time zone, OUT since timestamp with time zone) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    last timestamptz;
BEGIN
    SELECT beat_at, up_since INTO last, since FROM pulse;
    moment := clock_timestamp();
    IF last IS NULL THEN
        -- A new database, or a restored one: no time is known to have been served.
        SELECT coalesce(min(created_at), moment) INTO last FROM games;
        INSERT INTO pulse (beat_at, up_since) VALUES (last, moment) ON CONFLICT DO NOTHING;
    ELSIF NOT troubled AND moment - last BETWEEN '0s' AND '1s' THEN
        RETURN;
    END IF;
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    SELECT beat_at, up_since INTO last, since FROM pulse FOR UPDATE;
    moment := clock_timestamp();
    IF troubled OR moment - last NOT BETWEEN '0s' AND longest_gap THEN
        since := moment;
    END IF;
    UPDATE pulse SET beat_at = moment, up_since = since, outages = CASE
        WHEN moment - last > '1 minute' THEN outages + tstzmultirange(tstzrange(last, moment))
        WHEN moment < last THEN outages - tstzmultirange(tstzrange(moment, NULL))
        ELSE outages
    END;
END $$;

CREATE FUNCTION public.book_games(club text, bookings jsonb) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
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

CREATE FUNCTION public.claim_webhooks(claimant text, moment timestamp with time zone, until timestamp with time zone, wanted jsonb) RETURNS SETOF public.webhooks
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    w record;
    hook webhooks;
BEGIN
    FOR w IN SELECT * FROM jsonb_to_recordset(wanted) AS (subject text, id text, stirred boolean) LOOP
        UPDATE webhooks SET holder = claimant, due_at = until, resting = resting AND NOT w.stirred
        WHERE subject = w.subject AND webhook_id = w.id AND (due_at <= moment OR resting AND w.stirred)
        RETURNING * INTO hook;
        IF FOUND THEN
            RETURN NEXT hook;
        END IF;
    END LOOP;
END $$;

CREATE FUNCTION public.clear_news(game_ids text[], seqs integer[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
BEGIN
    FOR i IN 1 .. cardinality(game_ids) LOOP
        UPDATE games SET news = false WHERE game_id = game_ids[i] AND seq = seqs[i];
    END LOOP;
END $$;

CREATE FUNCTION public.commit_durably() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
END $$;

CREATE FUNCTION public.delete_webhook(of_subject text, id text) RETURNS void
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
BEGIN
    PERFORM commit_durably();
    DELETE FROM webhooks WHERE subject = of_subject AND webhook_id = id;
END $$;

CREATE FUNCTION public.erase_member_name(club text, member text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    game_ids text[];
    seats smallint[];
BEGIN
    DELETE FROM club_names WHERE club_id = club AND member_id = member;
    SELECT coalesce(array_agg(game_id), '{}'), array_agg(seat) INTO game_ids, seats
    FROM club_seats WHERE club_id = club AND member_id = member;
    PERFORM revise_games(game_ids);
    -- Those games now stand still. A seat that was opened meanwhile may have another person's name.
    SELECT coalesce(array_agg(game_id), '{}'), array_agg(seat) INTO game_ids, seats
    FROM club_seats WHERE club_id = club AND member_id = member;
    FOR i IN 1 .. cardinality(game_ids) LOOP
        DELETE FROM names WHERE game_id = game_ids[i] AND seat = seats[i];
    END LOOP;
END $$;

CREATE FUNCTION public.establish_push_key(new_key bytea) RETURNS bytea
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
BEGIN
    PERFORM commit_durably();
    INSERT INTO push_key (private_key) VALUES (new_key) ON CONFLICT DO NOTHING;
    RETURN (SELECT private_key FROM push_key);
END $$;

CREATE FUNCTION public.keep_receipt(receipt public.receipts) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF receipt.fingerprint IS NOT NULL THEN
        receipt.expires_at := greatest(receipt.expires_at, now() + interval '24 hours');
        INSERT INTO receipts VALUES (receipt.*);
    END IF;
END $$;

CREATE FUNCTION public.list_label(club text, scope text) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.members_stand(club text, seqs jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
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

CREATE FUNCTION public.pass_seats(old_digest bytea, new_digest bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    holding text[];
BEGIN
    SELECT coalesce(array_agg(game_id), '{}') INTO holding FROM credentials WHERE digest = old_digest;
    PERFORM revise_games(holding);
    IF new_digest IS NULL THEN
        DELETE FROM credentials WHERE digest = old_digest;
    ELSE
        UPDATE credentials SET digest = new_digest WHERE digest = old_digest;
    END IF;
END $$;

CREATE FUNCTION public.refuse_to_change_club_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF current_setting('raspisnoy.purging', true) = OLD.club_id THEN
            RETURN OLD;
        END IF;
    END IF;
    RAISE EXCEPTION 'events are immutable: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
END $$;

CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF current_setting('raspisnoy.purging', true) = OLD.game_id THEN
            RETURN OLD;
        END IF;
    END IF;
    RAISE EXCEPTION 'events are immutable: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
END $$;

CREATE FUNCTION public.relay_news(club text, all_news jsonb, OUT unbooked boolean) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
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

CREATE FUNCTION public.report_webhooks(claimant text, moment timestamp with time zone, reports jsonb) RETURNS SETOF text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    r record;
    next_holder text;
    due timestamptz;
BEGIN
    FOR r IN
        SELECT * FROM jsonb_to_recordset(reports)
        AS (subject text, id text, progress text, held boolean, resting boolean, due_in double precision)
    LOOP
        next_holder := CASE WHEN r.held THEN claimant END;
        due := moment + make_interval(secs => r.due_in);
        UPDATE webhooks SET progress = r.progress, holder = next_holder, resting = r.resting, due_at = due
        WHERE subject = r.subject AND webhook_id = r.id AND holder = claimant AND due_at > moment;
        IF FOUND THEN
            RETURN NEXT r.id;
        END IF;
    END LOOP;
END $$;

CREATE FUNCTION public.revise_games(game_ids text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    game text;
    drawn bigint := (random() * 9e18)::bigint;
BEGIN
    FOREACH game IN ARRAY ARRAY(SELECT DISTINCT id COLLATE "C" FROM unnest(game_ids) id ORDER BY 1) LOOP
        UPDATE games SET revision = drawn WHERE game_id = game;
    END LOOP;
END $$;

CREATE FUNCTION public.seat_members(club text, news jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.show_rating(club text, scope text, member text) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.store_club(club text, parts jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION public.store_ratings(club text, read_at bigint, rated_from timestamp with time zone, rest_from timestamp with time zone, ratings jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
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

CREATE FUNCTION public.unseat(old_digest bytea) RETURNS void
    LANGUAGE plpgsql
    AS $_$
DECLARE
    holding text[];
    game text;
    held text;
    displaced text;
    unfinished boolean;
BEGIN
    SELECT coalesce(array_agg(DISTINCT game_id), '{}') INTO holding FROM credentials WHERE digest = old_digest;
    PERFORM revise_games(holding);
    FOREACH game IN ARRAY holding LOOP
        SELECT status IN ('waiting', 'running') INTO unfinished FROM games WHERE game_id = game;
        FOR held IN SELECT role FROM credentials WHERE game_id = game AND digest = old_digest LOOP
            CONTINUE WHEN held LIKE 'former-%';
            DELETE FROM credentials WHERE game_id = game AND role = held;
            IF unfinished AND held ~ '^[0-9]+$' THEN
                displaced := 'former-' || held || '-0';
                INSERT INTO credentials VALUES (game, displaced, old_digest) ON CONFLICT DO NOTHING;
            END IF;
        END LOOP;
    END LOOP;
END $_$;

CREATE TABLE public.club_credentials (
    club_id text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL
);

CREATE TABLE public.club_events (
    club_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    at timestamp with time zone NOT NULL,
    type text NOT NULL,
    asked_by text NOT NULL,
    subject text COLLATE pg_catalog."C",
    rules text,
    facts text
);

CREATE TABLE public.club_feed (
    club_id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    after integer NOT NULL,
    upto integer NOT NULL
);

CREATE TABLE public.club_games (
    club_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    label text,
    seq integer NOT NULL,
    status text NOT NULL,
    summary text NOT NULL,
    report text,
    spelling text,
    version integer DEFAULT 0 NOT NULL,
    booked integer DEFAULT 0 NOT NULL,
    asking boolean DEFAULT false NOT NULL,
    unsettled boolean DEFAULT false NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE public.club_marks (
    club_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    marks text NOT NULL
);

CREATE TABLE public.club_names (
    club_id text NOT NULL COLLATE pg_catalog."C",
    member_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL
);

CREATE TABLE public.club_payments (
    club_id text NOT NULL COLLATE pg_catalog."C",
    payment_id text NOT NULL COLLATE pg_catalog."C",
    at timestamp with time zone NOT NULL,
    entered_by text NOT NULL,
    payer text NOT NULL COLLATE pg_catalog."C",
    payee text NOT NULL COLLATE pg_catalog."C",
    amount numeric NOT NULL,
    forgiven boolean NOT NULL,
    reversed_at timestamp with time zone
);

CREATE TABLE public.club_results (
    club_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    member_id text NOT NULL COLLATE pg_catalog."C",
    finished_at timestamp with time zone NOT NULL,
    label text,
    place smallint NOT NULL,
    won boolean NOT NULL,
    points double precision NOT NULL,
    gain numeric NOT NULL,
    kinds jsonb NOT NULL,
    mu double precision,
    sigma double precision,
    sat_as text COLLATE pg_catalog."C",
    season_mu double precision,
    season_sigma double precision
);

CREATE TABLE public.club_seasons (
    club_id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    name text NOT NULL,
    began_at timestamp with time zone NOT NULL,
    opened boolean NOT NULL
);

CREATE TABLE public.club_seats (
    club_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat smallint NOT NULL,
    member_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    by_entry boolean DEFAULT false NOT NULL
);

CREATE TABLE public.clubs (
    club_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    members integer NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    recounts bigint DEFAULT 0 NOT NULL,
    unrated_from timestamp with time zone,
    rules text,
    season text,
    admin_since integer DEFAULT 0 NOT NULL
)
WITH (fillfactor='50');

CREATE TABLE public.members (
    club_id text NOT NULL COLLATE pg_catalog."C",
    member_id text NOT NULL COLLATE pg_catalog."C",
    joined integer NOT NULL,
    seq integer NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    token_replaced_at timestamp with time zone,
    left_at timestamp with time zone,
    reissued integer DEFAULT 0 NOT NULL,
    dropped_from text[] DEFAULT '{}'::text[] NOT NULL,
    admin_since integer,
    merged_into text COLLATE pg_catalog."C",
    holder text COLLATE pg_catalog."C",
    brought numeric DEFAULT 0 NOT NULL,
    paid numeric DEFAULT 0 NOT NULL
);

CREATE TABLE public.pulse (
    only_row boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    up_since timestamp with time zone NOT NULL,
    outages tstzmultirange DEFAULT '{}'::tstzmultirange NOT NULL,
    CONSTRAINT pulse_only_row_check CHECK (only_row)
);

CREATE TABLE public.push_key (
    only_row boolean DEFAULT true NOT NULL,
    private_key bytea NOT NULL,
    CONSTRAINT push_key_only_row_check CHECK (only_row)
);

CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.seeds (
    game_id text NOT NULL COLLATE pg_catalog."C",
    secret bytea NOT NULL
);

CREATE TABLE public.signing_keys (
    public_key bytea NOT NULL,
    private_key bytea,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    retired_at timestamp with time zone,
    CONSTRAINT signing_keys_check CHECK (((retired_at IS NULL) OR (private_key IS NULL)))
);

CREATE TABLE public.standings (
    club_id text NOT NULL COLLATE pg_catalog."C",
    label text NOT NULL,
    member_id text NOT NULL COLLATE pg_catalog."C",
    joined integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    points double precision NOT NULL,
    gain numeric NOT NULL,
    rating integer DEFAULT 1500 NOT NULL
)
WITH (fillfactor='70');

INSERT INTO public.club_credentials VALUES
	('QmWUl2t7hiL', 'admin', '\x0d4477c44067da5eca7b6777b6b44315d7fe0ebbb533874336121eed76135a33'),
	('QmWUl2t7hiL', 'invite', '\x3f40803868abc502207a1f08b95f89311c0cb1b667ebbac7a8b763fd2516a68b'),
	('QmWUl2t7hiL', 'watch', '\xa017a573faeb7c398810a2d28b8241fb7c6b3feec5785dd1df176bcd4046269b'),
	('QmWUl2t7hiL', '0sCM9nCux7d', '\x6f244332ecc00fe10002c98bac777816cae5146c3107a557b149e4386e3d7c90'),
	('QmWUl2t7hiL', '5QZqeuiIjQC', '\xfcec816acaddc851f0ad64a4f1f08007d72aeea1cd6cdfa6abfc917cda7f6852'),
	('QmWUl2t7hiL', 'KbFXuuf7fG6', '\x7a68a53f36c5fd7ff5e68deb504da56df983f785cae87a00438bbb0c28bf8b55'),
	('QmWUl2t7hiL', 'ZU07AdamnZj', '\xc4cd76172860f6f1d5991d62a2575a6b9202ac688b1c7b633763fcc3fc2fd90e');

INSERT INTO public.club_events VALUES
	('QmWUl2t7hiL', 1, '2027-01-01 23:40:34.162+00', 'club_created', 'creator', NULL, NULL, '{"rules":{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":null,"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}}'),
	('QmWUl2t7hiL', 2, '2027-01-01 23:40:34.175+00', 'member_joined', 'invite', NULL, NULL, '{"member":"0sCM9nCux7d"}'),
	('QmWUl2t7hiL', 3, '2027-01-01 23:40:34.179+00', 'member_joined', 'invite', NULL, NULL, '{"member":"5QZqeuiIjQC"}'),
	('QmWUl2t7hiL', 4, '2027-01-01 23:40:34.183+00', 'member_joined', 'invite', NULL, NULL, '{"member":"KbFXuuf7fG6"}'),
	('QmWUl2t7hiL', 5, '2027-01-01 23:40:37.286+00', 'member_joined', 'invite', NULL, NULL, '{"member":"ZU07AdamnZj"}'),
	('QmWUl2t7hiL', 6, '2027-01-01 23:40:37.391+00', 'payment_made', 'admin', NULL, NULL, '{"payment":"i4dMYkXQuAY","payer":"KbFXuuf7fG6","payee":"0sCM9nCux7d","amount":300}'),
	('QmWUl2t7hiL', 7, '2027-01-01 23:40:37.406+00', 'payment_reversed', 'admin', NULL, NULL, '{"payment":"i4dMYkXQuAY","payer":"KbFXuuf7fG6","payee":"0sCM9nCux7d","amount":300}'),
	('QmWUl2t7hiL', 8, '2027-01-01 23:40:37.416+00', 'payment_made', 'member', NULL, NULL, '{"payment":"reSXS0PdK8J","payer":"KbFXuuf7fG6","payee":"0sCM9nCux7d","amount":1050,"by_member":"0sCM9nCux7d"}'),
	('QmWUl2t7hiL', 9, '2027-01-01 23:40:37.423+00', 'payment_made', 'admin', NULL, NULL, '{"payment":"CYmYfVkm0k5","payer":"KbFXuuf7fG6","payee":"0sCM9nCux7d","amount":100,"forgiven":true}'),
	('QmWUl2t7hiL', 10, '2027-01-01 23:40:37.437+00', 'game_voided', 'admin', NULL, NULL, '{"game":"Z55sAvnBzRp"}'),
	('QmWUl2t7hiL', 11, '2027-01-01 23:40:37.485+00', 'game_counted', 'admin', NULL, NULL, '{"game":"Z55sAvnBzRp"}'),
	('QmWUl2t7hiL', 12, '2027-01-01 23:40:37.516+00', 'game_voided', 'admin', NULL, NULL, '{"game":"Z55sAvnBzRp"}'),
	('QmWUl2t7hiL', 13, '2027-01-01 23:40:37.552+00', 'game_relabelled', 'admin', NULL, NULL, '{"game":"cYPABz4cm6b","label":"Осень"}'),
	('QmWUl2t7hiL', 14, '2027-01-01 23:40:37.552+00', 'game_dated', 'admin', NULL, NULL, '{"game":"cYPABz4cm6b","played_at":"2025-10-03T19:00:00.000Z"}'),
	('QmWUl2t7hiL', 15, '2027-01-01 23:40:37.633+00', 'seat_linked', 'admin', NULL, NULL, '{"game":"rcATEeGX87c","seat":2,"member":"KbFXuuf7fG6","vouched":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]}}'),
	('QmWUl2t7hiL', 16, '2027-01-01 23:40:37.674+00', 'seat_unlinked', 'admin', NULL, NULL, '{"game":"rcATEeGX87c","seat":2}'),
	('QmWUl2t7hiL', 17, '2027-01-01 23:40:37.71+00', 'seat_linked', 'admin', NULL, NULL, '{"game":"rcATEeGX87c","seat":2,"member":"KbFXuuf7fG6","vouched":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]}}'),
	('QmWUl2t7hiL', 18, '2027-01-01 23:40:37.787+00', 'member_merged', 'admin', NULL, NULL, '{"member":"ZU07AdamnZj","into":"0sCM9nCux7d","balance":4000}'),
	('QmWUl2t7hiL', 19, '2027-01-01 23:40:37.8+00', 'merge_undone', 'admin', NULL, NULL, '{"member":"ZU07AdamnZj"}'),
	('QmWUl2t7hiL', 20, '2027-01-01 23:40:37.825+00', 'member_merged', 'admin', NULL, NULL, '{"member":"ZU07AdamnZj","into":"0sCM9nCux7d","balance":4000}'),
	('QmWUl2t7hiL', 21, '2027-01-01 23:40:37.829+00', 'admin_given', 'admin', NULL, NULL, '{"member":"5QZqeuiIjQC"}'),
	('QmWUl2t7hiL', 22, '2027-01-01 23:40:37.847+00', 'admin_taken', 'admin', NULL, NULL, '{"member":"5QZqeuiIjQC"}'),
	('QmWUl2t7hiL', 23, '2027-01-01 23:40:37.871+00', 'admin_given', 'admin', NULL, NULL, '{"member":"5QZqeuiIjQC"}'),
	('QmWUl2t7hiL', 24, '2027-01-01 23:40:37.875+00', 'season_opened', 'admin', NULL, NULL, '{"label":"Зима"}'),
	('QmWUl2t7hiL', 25, '2027-01-01 23:40:37.884+00', 'club_changed', 'admin', NULL, NULL, '{"renamed":false,"rules":{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":[{"kind":"simple","cards":1,"times":1,"multiplier":1,"trump":null,"bonus":0}],"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}}'),
	('QmWUl2t7hiL', 26, '2027-01-01 23:40:38.696+00', 'game_purged', 'operator', NULL, NULL, '{"game":"Oqqokyhbbey","report":{"created_at":"2027-01-01T23:40:37.329Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T23:40:37.329Z","stake":"1.5","pairwise":false,"members":["0sCM9nCux7d","5QZqeuiIjQC","KbFXuuf7fG6"],"guests":[],"unconfirmed":[],"outcome":{"totals":[-10,10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}}');

INSERT INTO public.club_feed VALUES
	('QmWUl2t7hiL', 1798846837346563, 'cYPABz4cm6b', 0, 11),
	('QmWUl2t7hiL', 1798846837346564, 'Z55sAvnBzRp', 0, 11),
	('QmWUl2t7hiL', 1798846837354884, 'rcATEeGX87c', 0, 11),
	('QmWUl2t7hiL', 1798846838094147, 'a0JBdSgtQQU', 0, 9);

INSERT INTO public.club_games VALUES
	('QmWUl2t7hiL', 'Z55sAvnBzRp', '2027-01-01 23:40:37.319+00', NULL, 11, 'finished', '{"id":"Z55sAvnBzRp","status":"finished","label":null,"cards":"real","practice":false,"stake":"1.5","created_at":"2027-01-01T23:40:37.319Z","finished_at":"2027-01-01T23:40:37.319Z","move":4,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["60.00","-30.00","-30.00"],"as_played":null},"seats":[{"name":null,"member":"0sCM9nCux7d","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"5QZqeuiIjQC","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"KbFXuuf7fG6","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T23:40:37.319Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T23:40:37.319Z","stake":"1.5","pairwise":false,"members":["0sCM9nCux7d","5QZqeuiIjQC","KbFXuuf7fG6"],"guests":[],"unconfirmed":[],"outcome":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', NULL, 4, 4, false, false),
	('QmWUl2t7hiL', 'cYPABz4cm6b', '2027-01-01 23:40:37.304+00', 'осень', 11, 'finished', '{"id":"cYPABz4cm6b","status":"finished","label":null,"cards":"real","practice":false,"stake":"1.5","created_at":"2027-01-01T23:40:37.304Z","finished_at":"2027-01-01T23:40:37.304Z","move":4,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["60.00","-30.00","-30.00"],"as_played":null},"seats":[{"name":null,"member":"0sCM9nCux7d","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"5QZqeuiIjQC","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"KbFXuuf7fG6","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T23:40:37.304Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T23:40:37.304Z","stake":"1.5","pairwise":false,"members":["0sCM9nCux7d","5QZqeuiIjQC","KbFXuuf7fG6"],"guests":[],"unconfirmed":[],"outcome":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', 'Осень', 2, 2, false, false),
	('QmWUl2t7hiL', 'Oqqokyhbbey', '2027-01-01 23:40:37.329+00', NULL, 11, 'purged', '', '{"created_at":"2027-01-01T23:40:37.329Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T23:40:37.329Z","stake":"1.5","pairwise":false,"members":["0sCM9nCux7d","5QZqeuiIjQC","KbFXuuf7fG6"],"guests":[],"unconfirmed":[],"outcome":{"totals":[-10,10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', NULL, 2, 2, false, false),
	('QmWUl2t7hiL', 'rcATEeGX87c', '2027-01-01 23:40:37.335+00', NULL, 11, 'finished', '{"id":"rcATEeGX87c","status":"finished","label":null,"cards":"real","practice":false,"stake":"1","created_at":"2027-01-01T23:40:37.335Z","finished_at":"2027-01-01T23:40:37.335Z","move":4,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["40.00","-20.00","-20.00"],"as_played":null},"seats":[{"name":null,"member":"ZU07AdamnZj","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"5QZqeuiIjQC","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":null,"bot":null,"open":false,"kept":false,"total":-10,"guest":true,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T23:40:37.335Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T23:40:37.335Z","stake":"1","pairwise":false,"members":["ZU07AdamnZj","5QZqeuiIjQC",null],"guests":[2],"unconfirmed":[],"outcome":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', NULL, 7, 7, false, false),
	('QmWUl2t7hiL', 'a0JBdSgtQQU', '2027-01-01 23:40:37.91+00', 'зима', 9, 'finished', '{"id":"a0JBdSgtQQU","status":"finished","label":"Зима","cards":"real","practice":false,"stake":"1","created_at":"2027-01-01T23:40:37.910Z","finished_at":"2027-01-01T23:40:37.910Z","move":3,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["20.00","-20.00"],"as_played":null},"seats":[{"name":null,"member":"0sCM9nCux7d","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"5QZqeuiIjQC","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T23:40:37.910Z","real_cards":true,"label":"Зима","finish":{"at":"2027-01-01T23:40:37.910Z","stake":"1","pairwise":false,"members":["0sCM9nCux7d","5QZqeuiIjQC"],"guests":[],"unconfirmed":[],"outcome":{"totals":[10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', 'Зима', 1, 1, false, false);

INSERT INTO public.club_marks VALUES
	('QmWUl2t7hiL', 'Z55sAvnBzRp', '{"voided":true}'),
	('QmWUl2t7hiL', 'cYPABz4cm6b', '{"relabelled":true,"label":"Осень","played_at":"2025-10-03T19:00:00.000Z"}'),
	('QmWUl2t7hiL', 'rcATEeGX87c', '{"links":{"2":"KbFXuuf7fG6"},"vouched":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]}}'),
	('QmWUl2t7hiL', 'Oqqokyhbbey', '{"purged":{"created_at":"2027-01-01T23:40:37.329Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T23:40:37.329Z","stake":"1.5","pairwise":false,"members":["0sCM9nCux7d","5QZqeuiIjQC","KbFXuuf7fG6"],"guests":[],"unconfirmed":[],"outcome":{"totals":[-10,10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}}');

INSERT INTO public.club_names VALUES
	('QmWUl2t7hiL', '', 'Пятница'),
	('QmWUl2t7hiL', '0sCM9nCux7d', 'Аня'),
	('QmWUl2t7hiL', '5QZqeuiIjQC', 'Борис'),
	('QmWUl2t7hiL', 'KbFXuuf7fG6', 'Вера'),
	('QmWUl2t7hiL', 'ZU07AdamnZj', 'Аня (2)');

INSERT INTO public.club_payments VALUES
	('QmWUl2t7hiL', 'i4dMYkXQuAY', '2027-01-01 23:40:37.391+00', 'admin', 'KbFXuuf7fG6', '0sCM9nCux7d', 300, false, '2027-01-01 23:40:37.406+00'),
	('QmWUl2t7hiL', 'reSXS0PdK8J', '2027-01-01 23:40:37.416+00', 'member', 'KbFXuuf7fG6', '0sCM9nCux7d', 1050, false, NULL),
	('QmWUl2t7hiL', 'CYmYfVkm0k5', '2027-01-01 23:40:37.423+00', 'admin', 'KbFXuuf7fG6', '0sCM9nCux7d', 100, true, NULL);

INSERT INTO public.club_results VALUES
	('QmWUl2t7hiL', 'Oqqokyhbbey', '5QZqeuiIjQC', '2027-01-01 23:40:37.329+00', NULL, 1, true, 10, 6000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1534.6218932115876, 175.86627087153263, '5QZqeuiIjQC', NULL, NULL),
	('QmWUl2t7hiL', 'Oqqokyhbbey', 'KbFXuuf7fG6', '2027-01-01 23:40:37.329+00', NULL, 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1438.3239478897108, 175.86627087153263, 'KbFXuuf7fG6', NULL, NULL),
	('QmWUl2t7hiL', 'cYPABz4cm6b', '0sCM9nCux7d', '2025-10-03 19:00:00+00', 'осень', 1, true, 10, 6000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1565.5284553167376, 177.88675172439997, '0sCM9nCux7d', 1565.5284553167376, 177.88675172439997),
	('QmWUl2t7hiL', 'cYPABz4cm6b', '5QZqeuiIjQC', '2025-10-03 19:00:00+00', 'осень', 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1467.2357723416312, 177.88675172439997, '5QZqeuiIjQC', 1467.2357723416312, 177.88675172439997),
	('QmWUl2t7hiL', 'cYPABz4cm6b', 'KbFXuuf7fG6', '2025-10-03 19:00:00+00', 'осень', 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1467.2357723416312, 177.88675172439997, 'KbFXuuf7fG6', 1467.2357723416312, 177.88675172439997),
	('QmWUl2t7hiL', 'rcATEeGX87c', '5QZqeuiIjQC', '2027-01-01 23:40:37.335+00', NULL, 2, false, -10, -2000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1499.8419333558138, 173.92221455877336, '5QZqeuiIjQC', NULL, NULL),
	('QmWUl2t7hiL', 'rcATEeGX87c', '0sCM9nCux7d', '2027-01-01 23:40:37.335+00', NULL, 1, true, 10, 4000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1587.4070167637658, 173.9307176056718, 'ZU07AdamnZj', NULL, NULL),
	('QmWUl2t7hiL', 'rcATEeGX87c', 'KbFXuuf7fG6', '2027-01-01 23:40:37.335+00', NULL, 2, false, -10, -2000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1412.75819548396, 173.93039425486265, 'KbFXuuf7fG6', NULL, NULL),
	('QmWUl2t7hiL', 'a0JBdSgtQQU', '0sCM9nCux7d', '2027-01-01 23:40:37.91+00', 'зима', 1, true, 10, 2000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1615.5247967579862, 173.03635583235058, '0sCM9nCux7d', 1532.7642276583688, 178.9814186431909),
	('QmWUl2t7hiL', 'a0JBdSgtQQU', '5QZqeuiIjQC', '2027-01-01 23:40:37.91+00', 'зима', 2, false, -10, -2000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1471.726900243214, 173.02804546571932, '5QZqeuiIjQC', 1467.2357723416312, 178.9814186431909),
	('QmWUl2t7hiL', 'Oqqokyhbbey', '0sCM9nCux7d', '2027-01-01 23:40:37.329+00', NULL, 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1527.0541588987016, 175.8766912403865, '0sCM9nCux7d', NULL, NULL);

INSERT INTO public.club_seasons VALUES
	('QmWUl2t7hiL', 'осень', 'Осень', '2027-01-01 23:40:37.304+00', false),
	('QmWUl2t7hiL', 'зима', 'Зима', '2027-01-01 23:40:37.875+00', true);

INSERT INTO public.club_seats VALUES
	('QmWUl2t7hiL', 'cYPABz4cm6b', 0, '0sCM9nCux7d', '2027-01-01 23:40:37.304+00', false),
	('QmWUl2t7hiL', 'cYPABz4cm6b', 1, '5QZqeuiIjQC', '2027-01-01 23:40:37.304+00', false),
	('QmWUl2t7hiL', 'cYPABz4cm6b', 2, 'KbFXuuf7fG6', '2027-01-01 23:40:37.304+00', false),
	('QmWUl2t7hiL', 'Z55sAvnBzRp', 0, '0sCM9nCux7d', '2027-01-01 23:40:37.319+00', false),
	('QmWUl2t7hiL', 'Z55sAvnBzRp', 1, '5QZqeuiIjQC', '2027-01-01 23:40:37.319+00', false),
	('QmWUl2t7hiL', 'Z55sAvnBzRp', 2, 'KbFXuuf7fG6', '2027-01-01 23:40:37.319+00', false),
	('QmWUl2t7hiL', 'Oqqokyhbbey', 0, '0sCM9nCux7d', '2027-01-01 23:40:37.329+00', false),
	('QmWUl2t7hiL', 'Oqqokyhbbey', 1, '5QZqeuiIjQC', '2027-01-01 23:40:37.329+00', false),
	('QmWUl2t7hiL', 'Oqqokyhbbey', 2, 'KbFXuuf7fG6', '2027-01-01 23:40:37.329+00', false),
	('QmWUl2t7hiL', 'rcATEeGX87c', 0, 'ZU07AdamnZj', '2027-01-01 23:40:37.335+00', false),
	('QmWUl2t7hiL', 'rcATEeGX87c', 1, '5QZqeuiIjQC', '2027-01-01 23:40:37.335+00', false),
	('QmWUl2t7hiL', 'a0JBdSgtQQU', 0, '0sCM9nCux7d', '2027-01-01 23:40:37.91+00', false),
	('QmWUl2t7hiL', 'a0JBdSgtQQU', 1, '5QZqeuiIjQC', '2027-01-01 23:40:37.91+00', false),
	('QmWUl2t7hiL', 'rcATEeGX87c', 2, 'KbFXuuf7fG6', '2027-01-01 23:40:37.335+00', true);

INSERT INTO public.clubs VALUES
	('QmWUl2t7hiL', 26, 3, 1798846838094147, 13, NULL, '{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":[{"kind":"simple","cards":1,"times":1,"multiplier":1,"trump":null,"bonus":0}],"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}', 'Зима', 0);

INSERT INTO public.credentials VALUES
	('xcs741b5Rwu', 'host', '\x56d5645ea435fdf2b66a88a0fa5156d78ead2e204ca49913ff4b6b0c1945f17b'),
	('xcs741b5Rwu', 'invite', '\x333fc6aced35f6fbd51a4d63f46afec4709b4c360ed104462c8b9e38f48804ba'),
	('xcs741b5Rwu', 'watch', '\xe652ac3d89b2d424ff2d27d9d08d411e4bcbcf7f1b7e25b16c0441aa59808d87'),
	('xcs741b5Rwu', '0', '\x7da2d8bdc370a5e25e2d00d799a5e20fd315253b4865ccbca6af37298061f162'),
	('xcs741b5Rwu', '1', '\x0992e27576aa7120da710d30633cfd77fa6c896ff13678740d54cb77066c79fd'),
	('xcs741b5Rwu', '2', '\x7786c2ed5aa64e554176e859a9388e139b1447727e98b42195cc2342b5e18555'),
	('UvNAOuQ7fkB', 'invite', '\x86560194d4d78fb0f61ec5777e50fe835c4c2de09b8651186598656a4b65ba52'),
	('UvNAOuQ7fkB', 'watch', '\x680d4a4b501f896d6665d2bf9b3ffc810408b7e4d8857a91ca77d6368bc6025d'),
	('UvNAOuQ7fkB', '0', '\xcc8802056ac4ecae69bb8f23dcbac25526d8d0c293dd1e34f1ae42e812f39fb3'),
	('UvNAOuQ7fkB', '1', '\xab1702ccd3c0757a9c22343ac125281be4432b59c4541a396aeb31f3c0c6179e'),
	('UvNAOuQ7fkB', 'host', '\x2cdbbef199330b2cc9401b5c72a6f53c18cb0fae8217078f64cc6f55859849bf'),
	('cNhBD9FqSAw', '0', '\x29c863a0909ac22662318af69d8d60f3923409ef1b4e01f48c99461736f0c74d'),
	('cNhBD9FqSAw', '1', '\x498902d5252e4f103e58a9f9466012727cf185a402f1b59d8cbb9f195db026a0'),
	('cNhBD9FqSAw', '2', '\x202cd4a42cd21b14c04a4b721957c175597032355af30398bd2328ec728f5489'),
	('cNhBD9FqSAw', 'host', '\x9536e1725e1531761305e89c223dcbed8f62526c2363012551b4278745dfc95b'),
	('cNhBD9FqSAw', 'invite', '\x27c35b82e58b86efeb74dca77a9f64699aa9d0a2c0526f981d0f6ee7e8948ffd'),
	('cNhBD9FqSAw', 'watch', '\x614e6e9f463e85269d16e0c357d02aa72213629c3c5eff15fc09f44ca45c7027'),
	('TxtsPGkWfq0', '0', '\x68214611f280e46298a74df1ffa6b20137e36ac4344728db883bd770befc176b'),
	('TxtsPGkWfq0', '1', '\x6d501a6e5a9c97837def5af2fd727479283de70cdfa78da50b811291a0bd2baf'),
	('TxtsPGkWfq0', 'host', '\x12e82b23a12ba09fc5f87dfb5d72964c8d41307a32f506515f2eb66d5ae5f4ab'),
	('TxtsPGkWfq0', 'invite', '\x89bcec72da060330fdd38f4a2b9513efb3f56becb2793951105738a4c9f614fb'),
	('TxtsPGkWfq0', 'watch', '\x5c06d1d9c9a98c53781241b16505d8e73aaa4b6f2a9dbf5ea6f2300b894bc5d5'),
	('qcagqn3Ek1D', 'host', '\xab3a884c03de8194227963166bc54b73184fb2cb9ec9508ff5ec23ae2f44e3dd'),
	('qcagqn3Ek1D', 'invite', '\x26b22c355202fe935ce0beddcf928de3d49cb7234bc46c5c45f0a9eea2150c1e'),
	('qcagqn3Ek1D', 'watch', '\xdb8264f5c40d37fb20f93d02dfdf785fb7d406dc99ba1e6354b1e2a8960ea929'),
	('qcagqn3Ek1D', '0', '\x9411057e009ff94ca6e9f7ed22cedf29a738ea5f463b6d6b9c4d12d83ad46b3f'),
	('qcagqn3Ek1D', '1', '\x82e2a34c5361c4d39ae7e304e24b25038c0b3301fb2163ff91020a5bb920d7c0'),
	('cYPABz4cm6b', 'host', '\xa7b583b6d3bf4036371673925e6d08e8f39e3b9449b4f3ba8a7dd4e52ab62cec'),
	('cYPABz4cm6b', 'invite', '\x2be79d9a06d8745086692f0c388b18896e62ee2f7e0711eaddd73fdeee6b2fe2'),
	('cYPABz4cm6b', 'watch', '\xef651f98c93c7fcf71154b9689bb1d0510b36980808bf7eecadc3b7bd89e14ee'),
	('Z55sAvnBzRp', 'host', '\x8579a575d53bb7c9c97f9fe03440714d6d11242adb31c35b0563aceac63da932'),
	('Z55sAvnBzRp', 'invite', '\xca28a320915603fae8651355aab9c73c528376a9cbf77bbc75de5f09b779ff05'),
	('Z55sAvnBzRp', 'watch', '\x60c0038f68b70409bb2a0d5e41a631c97920a667cb59a9f848d068bfa0e7122d'),
	('rcATEeGX87c', '2', '\x222241913081b06f3d15fd62a4bcde67b691687210c668aa058dba4cfcb4b39f'),
	('rcATEeGX87c', 'host', '\x5cdf067f95ba1a399771d3147b1c4f37254625d3ed730480dddb59637499345d'),
	('rcATEeGX87c', 'invite', '\x83786cb3e1307c487c48bd0e54cf72ee8c9e3e3025735602427e88d3d878911a'),
	('rcATEeGX87c', 'watch', '\x2f1b20012bdf8c8b17efde4d278809be11a160b2418c41f8f591c081c3fd3bc9'),
	('a0JBdSgtQQU', 'host', '\x7c42900530d8a6486eb78a4e9dec87d753aa3f049353ce97d76f66a100880732'),
	('a0JBdSgtQQU', 'invite', '\x954c865ebff42be5d24b4ef430b9d4a74eefeeec21fa2aa77eabed38fa055e2f'),
	('a0JBdSgtQQU', 'watch', '\x0e6ab7992f08c8301b0ac0a785ab10272e3a650bca0af696d73784a4069d5e5a');

INSERT INTO public.events VALUES
	('xcs741b5Rwu', 1, 0, 'game_created', '\xf3447523c3e82b77f7c77da6eb2d36eecaffcff42c34a25cf2d4741512095ada', '{"at":"2027-01-01T23:40:34.189Z","authority":"table","cards":"dealt","commitment":"c6640edb5c227aff9fd937ff9a54a09506019b27af410d66c888af51c2c0eb95","format":3,"game_id":"xcs741b5Rwu","join":"invite","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":2,"kind":"simple","multiplier":1,"times":5,"trump":null},{"bonus":0,"cards":3,"kind":"golden","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"0.05","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('xcs741b5Rwu', 2, 0, 'seat_taken', '\xcd4324ded9a81bccede0b37b6fc1a147153b728acf70d45a762ebf8381a4c656', '{"at":"2027-01-01T23:40:34.205Z","bot":null,"by":"invite","entropy":"e05ea8f2391d26b9469e7a4a5e4c1261f65bad620ba9447889f12973d5be156c","key":"2ae517ccd47ebbdc98d760db51c3265a791064d45d87e1ab5fb4acaacd9e9bcd","pledge":"c9a3c3f5c984876371a35990c8ecee8a71b3ca4a53a175886b795a7d84849c8a","seat":0,"seq":2,"type":"seat_taken"}'),
	('xcs741b5Rwu', 3, 0, 'seat_taken', '\x4d6d560228085aef57b498c936b4e34969b83c588df3ee7f8c1604d3533be554', '{"at":"2027-01-01T23:40:34.216Z","bot":null,"by":"invite","entropy":"5f34c151f1a72d03488f411135b119641838b6d4a4d8d6bec9cb727b9277d59e","key":"320e07485ab46cb4ce6d530a5aaf932455ff2495ec8da35799db2cc8d6cadbca","pledge":"1aeb8db4b629c200dc071d7cda5b7926691626af023f18efe4f3f88c6c18ac32","seat":1,"seq":3,"type":"seat_taken"}'),
	('xcs741b5Rwu', 4, 0, 'seat_taken', '\x713a051f1f672c9d758d94228d9d80322b69744154dbb5b5a0dba1e5c0f04fed', '{"at":"2027-01-01T23:40:34.224Z","bot":null,"by":"invite","entropy":"cbf7bc9d3af11735dc8b53784f82c0c5778a0d2b5def13f8cae70088aaa90d96","key":"7113584da895bfa032f4f623761161b8f67eb87ddf614f3bfc9acf125956ae8d","pledge":"ca73f7edfe839d958653fdeffac2a65ff02622e05c2526780c150074ffcfb0f3","seat":2,"seq":4,"type":"seat_taken"}'),
	('xcs741b5Rwu', 5, 0, 'round_started', '\xf2a15b050430b45bba92d9146088c7ddbc747791e151daeda9e8cec4ec3ac3be', '{"at":"2027-01-01T23:40:34.224Z","cards":2,"dealer":2,"kind":"simple","round":1,"seq":5,"trump":"D","turn_up":"8D","type":"round_started"}'),
	('xcs741b5Rwu', 6, 0, 'cards_dealt', '\xe299df650b086689d2b23757ce63bbcbf9d5ea947da9940b84a346c3b6069ef2', '{"at":"2027-01-01T23:40:34.224Z","hands":[["6C","AH"],["AC","KH"],["JC","9S"]],"round":1,"seed":"10569bede3041107d7fc1a28db609b47f0c9e7327e5c0b7f1170342407b110f7","seq":6,"type":"cards_dealt"}'),
	('xcs741b5Rwu', 7, 1, 'bid_placed', '\xc29ab80b990f43cb90962c6480edf1ad049619402a2f7a19b2e8e4303aca4353', '{"at":"2027-01-01T23:40:34.236Z","by":"player","cut":"311b4a061e3e4171ef490ddc4b52591cf01e8337ddb1fdaebef17e721636622f","move":1,"seat":0,"seen":6,"seq":7,"signature":"5086073efc16f68d697e548335f84b41f29bad96fc0d870d86b967ae3dc44a5a32704c02c697dbf61176892ea018b70275db744ac780fab5be695376cf36a706","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 8, 2, 'bid_placed', '\xb4576082c3aebb216cc39ba01f218db992b18f467005b213c6316481e9b5d4e6', '{"at":"2027-01-01T23:40:34.256Z","by":"player","cut":"ede6c55f8b7a6df88876e56459ebfdf67c444369d7480326d7185901a9b0f295","move":2,"seat":1,"seen":7,"seq":8,"signature":"2a5b600cdb916f4382740f9889eed821031e02e9dd311634e695c652e782efd8e99ee6a021f82c56caeedadc8a1dc28a133cb565790b60805aa6768ce5705a06","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 9, 3, 'bid_placed', '\x14f3b4ec15972db5476320db826f2de3df836c96021585eb6369605107603b04', '{"at":"2027-01-01T23:40:34.262Z","by":"player","cut":"520c30a556cf155e5d2a63e34b7ce791c2ba027390fdefb84783c677499ead45","move":3,"seat":2,"seen":8,"seq":9,"signature":"0f144068c5b7951731073a655129d8a841dcefe1f33fe05b1b66e555627babfbac8dadb5c5c136cf84c32ff405e00981b34084114ec321f0d61e047b664cb702","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 10, 4, 'card_played', '\x6fb0faf90e05491aae9f3833a40adc11795bfef86ed951a93a09e9f9614b9764', '{"at":"2027-01-01T23:40:34.273Z","by":"player","card":"AH","cut":"311b4a061e3e4171ef490ddc4b52591cf01e8337ddb1fdaebef17e721636622f","move":4,"seat":0,"seen":9,"seq":10,"signature":"d997e5c174dbb1f5e2d4ee6b4f3c505b3ebb8e0fb69d2269367135d7eb75efb34257968f907b0cf1250dbf86c2f38fdc4c197343ce8a14b50feea133685b4a0d","type":"card_played"}'),
	('xcs741b5Rwu', 11, 5, 'card_played', '\x38d54b3ea3eaf54127031006bcbd0f2800909adfc757480c1cfa152df61780df', '{"at":"2027-01-01T23:40:34.279Z","by":"player","card":"KH","cut":"ede6c55f8b7a6df88876e56459ebfdf67c444369d7480326d7185901a9b0f295","move":5,"seat":1,"seen":10,"seq":11,"signature":"37f5a904942e0e2692ffc0ba1eabdd981e78b155c7736500ac28376facc652925166569c4057432b8ee7e6c4c2c0d0b9bb860ca41694e18b89322e3bbd85200b","type":"card_played"}'),
	('xcs741b5Rwu', 12, 6, 'card_played', '\xd28ea092adbd5c153db3581365563a4fc1153c9b99cfd95f69127e854777de12', '{"at":"2027-01-01T23:40:34.284Z","by":"player","card":"9S","cut":"520c30a556cf155e5d2a63e34b7ce791c2ba027390fdefb84783c677499ead45","move":6,"seat":2,"seen":11,"seq":12,"signature":"e36149961bc039e07e01aeeca2f8c99c46f3cbd7eb86e8b8af467c4f836c500671635fb45745ca8f1c4e4d16abee439c149c9cdec8de2c04689e843ecc766e0d","type":"card_played"}'),
	('xcs741b5Rwu', 13, 6, 'trick_won', '\x391130361200c86c8458c191402c95465cdd7e2817c42f4f40c8c4d48a6ba398', '{"at":"2027-01-01T23:40:34.284Z","round":1,"rule":"highest_of_suit","seat":0,"seq":13,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 14, 7, 'card_played', '\x110fc99e28ea8955ee813a6a0e41da82b45f1d5e0ac10221fa37861fabc83115', '{"at":"2027-01-01T23:40:34.290Z","by":"player","card":"6C","cut":"311b4a061e3e4171ef490ddc4b52591cf01e8337ddb1fdaebef17e721636622f","move":7,"seat":0,"seen":13,"seq":14,"signature":"6820c9a4d4834542755adf6027d8cf0706fab01de039355640ea2610e1ba327cd4ede7acff42d21115a2d009f7ad8aa95abd1d9f84097e8a050f73e13e54c108","type":"card_played"}'),
	('xcs741b5Rwu', 15, 8, 'card_played', '\x2cc0ad0939afbccc498c8f50d6b6d178b5c4fe3520ce8c47adfc0c9ef6945735', '{"at":"2027-01-01T23:40:34.295Z","by":"player","card":"AC","cut":"ede6c55f8b7a6df88876e56459ebfdf67c444369d7480326d7185901a9b0f295","move":8,"seat":1,"seen":14,"seq":15,"signature":"b0235f81a0c193bf984837f995e72290974b23a6bf421e2ac3c0062a23c35af27de6a948f248d85bd9743434d812a0e65bcfffda9f2d7b5e8f0070a23fa8a70c","type":"card_played"}'),
	('xcs741b5Rwu', 16, 9, 'card_played', '\x7f241c45d1a7875c224fb89e0b01ee776fac55531f84db6c22ca60274d4a337a', '{"at":"2027-01-01T23:40:34.301Z","by":"player","card":"JC","cut":"520c30a556cf155e5d2a63e34b7ce791c2ba027390fdefb84783c677499ead45","move":9,"seat":2,"seen":15,"seq":16,"signature":"0de2977425471106f9c5fc2fdc8576201c2603f6fc3d4c45f72a5540d16c31c58aa80d57e25ba4002bee250ef9ce421c39ff7dcdfb8b5b53e08532e854958704","type":"card_played"}'),
	('xcs741b5Rwu', 17, 9, 'trick_won', '\x987a7b32d59792989d2c9d12263ba086a732ccfd752a499dfdfcacc0a7746727', '{"at":"2027-01-01T23:40:34.301Z","round":1,"rule":"highest_of_suit","seat":1,"seq":17,"trick":2,"type":"trick_won"}'),
	('xcs741b5Rwu', 18, 9, 'round_scored', '\x58fe8a3d79c73749f71c8789ff25f88c1ecc610770d9200d75b69e03e9ba4b28', '{"at":"2027-01-01T23:40:34.301Z","cuts":["311b4a061e3e4171ef490ddc4b52591cf01e8337ddb1fdaebef17e721636622f","ede6c55f8b7a6df88876e56459ebfdf67c444369d7480326d7185901a9b0f295","520c30a556cf155e5d2a63e34b7ce791c2ba027390fdefb84783c677499ead45"],"points":[-20,-20,-40],"round":1,"seq":18,"taken":[1,1,0],"type":"round_scored"}'),
	('xcs741b5Rwu', 19, 9, 'round_started', '\xd68bba4ddd26ebc55a870bb36e786fdcdc9dbd4f8a2a5a5a2a5b5a72e434c224', '{"at":"2027-01-01T23:40:34.301Z","cards":2,"dealer":0,"kind":"simple","round":2,"seq":19,"trump":"S","turn_up":"KS","type":"round_started"}'),
	('xcs741b5Rwu', 20, 9, 'cards_dealt', '\xdda2fa5990c59c99501efda21c682f1b4a216da10f0ad59b0833ee802d9a9f25', '{"at":"2027-01-01T23:40:34.301Z","hands":[["9C","QS"],["8C","6S"],["JK","KC"]],"round":2,"seed":"8870bc366f0b0d012f9915d14b910585af5101ebfa7803cb76afa593ab43c075","seq":20,"type":"cards_dealt"}'),
	('xcs741b5Rwu', 21, 10, 'bid_placed', '\xbfd164a407f9f1fe87b78b2621f0387782419a4b3147653163678d07b8593a95', '{"at":"2027-01-01T23:40:34.308Z","by":"player","move":10,"seat":1,"seen":20,"seq":21,"signature":"aa838cea4516882d38fc906a42332e91bd26590995cc1b44780881d95f63f22cf48cfc4c527b83c7618aab0055fc1fc2b92ecf82dcf0410e51609cf1e3e8f506","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 22, 11, 'bid_placed', '\x90569d5866b0b97417d2cf1f9f5c9a6dbe90ad9acd48376887a37c1a02a4ea63', '{"at":"2027-01-01T23:40:34.314Z","by":"player","move":11,"seat":2,"seen":21,"seq":22,"signature":"30471731a7607083cdcf03692f6073d0da72954fb05e362f96fde8e36b5f8590e4ba2da98ccbde625875a3683f86d8a55f1641acac5f57ff5af8f13104c38903","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 23, 12, 'bid_placed', '\x486f89eb1a86169b93936384c0bf442c4f2063a0fa38fbd5399077c346f75b56', '{"at":"2027-01-01T23:40:34.319Z","by":"player","move":12,"seat":0,"seen":22,"seq":23,"signature":"a63deca2417e0e8b4acb67ce9191fa0ba6b49258c0003cacd0f5a0e4a80b9c64cc092ba47b8506159cb5adc29c7e31ab762f7315e867a4dc24cd469610ab5b00","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 24, 13, 'card_played', '\xbb3567fde434a15939753243e5c6b75242629555e46fadce0cc6bbc375d5342c', '{"at":"2027-01-01T23:40:34.324Z","by":"player","card":"6S","move":13,"seat":1,"seen":23,"seq":24,"signature":"26611bf269ab09ea4fcf317f5808cb00f4f1640c4f6670bcb6f2bab03d05ad863a66b5dbd051c9d4ea1eda1f1c0a95e2e2bd4cf58ca373d7013e87ec0fb4d408","type":"card_played"}'),
	('xcs741b5Rwu', 25, 14, 'joker_declared', '\xdd64121ff4a8df533f4d95166e6a7aa0bb969b4763574ee645d997db0b02d6e2', '{"at":"2027-01-01T23:40:34.331Z","by":"player","call":"low","move":14,"seat":2,"seen":24,"seq":25,"signature":"47497c1072dce1f3377d3fa01c2dfd45bcea80ad4bd2bebbd6fb09113cc30ec96e4331ac55184197e94da07e5a7c33585135ac9885801f6ef3f7f90312f97907","suit":null,"type":"joker_declared"}'),
	('xcs741b5Rwu', 26, 15, 'card_played', '\xde8a8b3ea988cc45e277deeed6cf94d1bb4add2084ada43deb81a3256626dbf2', '{"at":"2027-01-01T23:40:34.337Z","by":"player","card":"QS","move":15,"seat":0,"seen":25,"seq":26,"signature":"eac2e0b61de0dd48cd8309c8a12550d5d2be888ae2f80a9fdce5dc857b09da1e35161a0280ac8e8657248d19ebef45f22552718f61b10296ece69eadda8b1b0c","type":"card_played"}'),
	('xcs741b5Rwu', 27, 15, 'trick_won', '\x1b4de8bbcccc2bca7d0a2ac544b55669c944f7aa648a2d56439bdfd5a56c8b15', '{"at":"2027-01-01T23:40:34.337Z","round":2,"rule":"highest_trump","seat":0,"seq":27,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 28, 16, 'card_played', '\x0c52602d8f7fbe772b40bd6537c5f94c8024036cbb21866e19d1eed9488d91f0', '{"at":"2027-01-01T23:40:34.342Z","by":"player","card":"9C","move":16,"seat":0,"seen":27,"seq":28,"signature":"891a66c908c2546faf021a27df39cd9f149fedaf68a09d304a27cc6b53f2db7500a3dcef4d76573850668a025656676d4d20f25a275b2074a095cd1c9e7a6207","type":"card_played"}'),
	('xcs741b5Rwu', 29, 17, 'card_played', '\xddee20c9ad9c16f9663f02387cb1a6b822026c75282a0eb4296e607916627e9c', '{"at":"2027-01-01T23:40:34.347Z","by":"player","card":"8C","move":17,"seat":1,"seen":28,"seq":29,"signature":"34815923bc48d14c093bc6bfa35efb7b57461c10daeaf83b5fc46215802d3c297d5badefc3dffe576a85dda8ecec5c1140e3ff0e73a2bb2769a825efb7708501","type":"card_played"}'),
	('xcs741b5Rwu', 30, 18, 'card_played', '\x595ff9b8b25f3ac7c0d01a207626cca498ac2f6c05b440980f67188ccda76d38', '{"at":"2027-01-01T23:40:34.352Z","by":"player","card":"KC","move":18,"seat":2,"seen":29,"seq":30,"signature":"9702dfaa80d5d616e90e96b3b554a0ea3d8c2abef85e7dc24f764070e3d9f731ef3d3925b9acc9dd8936aee8cdaf7b3be89d74631b906a2fe4bb573bbf809709","type":"card_played"}'),
	('xcs741b5Rwu', 31, 18, 'trick_won', '\x277548eee7daadff06f3f70aa2640cb7ad8cf7dfd515ac5ac854b27db985a88f', '{"at":"2027-01-01T23:40:34.352Z","round":2,"rule":"highest_of_suit","seat":2,"seq":31,"trick":2,"type":"trick_won"}'),
	('xcs741b5Rwu', 32, 18, 'round_scored', '\x0f866e138e9419ec43cb4eb4b1011f8657be5d2561e746e282f88bc84cccb777', '{"at":"2027-01-01T23:40:34.352Z","points":[-20,-40,-20],"round":2,"seq":32,"taken":[1,0,1],"type":"round_scored"}'),
	('xcs741b5Rwu', 33, 18, 'round_started', '\x16a0f4f038a495b7896c323ebaac7c65921292b748d76522952c30ea23544f06', '{"at":"2027-01-01T23:40:34.352Z","cards":2,"dealer":1,"kind":"simple","round":3,"seq":33,"trump":"H","turn_up":"7H","type":"round_started"}'),
	('xcs741b5Rwu', 34, 18, 'cards_dealt', '\x3768d70d48d1d4342bcc14cd691fd2dd5dd4cf15f2a66843a6c0567f4c731351', '{"at":"2027-01-01T23:40:34.352Z","hands":[["AD","AH"],["JC","KC"],["AC","9S"]],"round":3,"seed":"9f363456edd3e81f0cabc5a99e1f72aef2e7f5a90de7c3f2ff026c30778885ad","seq":34,"type":"cards_dealt"}'),
	('xcs741b5Rwu', 35, 19, 'bid_placed', '\x30f326c4777ef55956af8957995305334400abd9dbbced1870149a55394ca523', '{"at":"2027-01-01T23:40:34.358Z","by":"player","move":19,"seat":2,"seen":34,"seq":35,"signature":"5752fb6b1ff3b6e4981f0675c79eb7dbe6f5bc6d35b6f6bc7929750c4fe5f0d1d0d8bfe2e73f69d514f9a12f70472839d18eec96f1ce25772e3aac35a728ae07","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 36, 20, 'bid_placed', '\x278a2c35e35aafc548278efbc3cd6dc6698703aca00c7e878050b638724a2303', '{"at":"2027-01-01T23:40:34.363Z","by":"player","move":20,"seat":0,"seen":35,"seq":36,"signature":"a5516472b9f01279d607ceb0647a94af40289390390dbba5d46273894fa0661e73e1e267d4edb7540ac7d775862f6f8cf0b8a6cdfac0ae6bb575c28e66c28202","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 37, 21, 'bid_placed', '\x4e83284e888cdd33ee63c7c4a7f571803de126c1ae682f95e73fdc6892786a85', '{"at":"2027-01-01T23:40:34.367Z","by":"player","move":21,"seat":1,"seen":36,"seq":37,"signature":"10f099a14af97927adc486c2c279b7c972d74f6760b486501a8b91c048c477a7153ed0364d67c22c4a0411f57a7ed3bdd492e7130e9f41aa24909537f18c680f","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 38, 22, 'card_played', '\x566603eb1c7d91f93ac4261e617085f92aa5daf73bb9e08582980e8eb94d5f74', '{"at":"2027-01-01T23:40:34.372Z","by":"player","card":"9S","move":22,"seat":2,"seen":37,"seq":38,"signature":"6002ba86e793777474a330be503c679b6e2c114e71ef8adb10848a7136ed61208aa45bc32cea5dcf1a3115e8fc99c747dcb0b9a9c521c53b8c34a24a5310d000","type":"card_played"}'),
	('xcs741b5Rwu', 39, 23, 'card_played', '\xaf0f489273a5922939f86b4a6882a1e937e8383a58569048d1ce9608c7e0d2fa', '{"at":"2027-01-01T23:40:34.377Z","by":"player","card":"AH","move":23,"seat":0,"seen":38,"seq":39,"signature":"5291211bf09cc0f0d4feb9a6db62228d2674291bb993f18d5a85147a0744e175cd3e4c1f828cb894e7d052ce46c699b297b472839d27bcdc0e03206dc339ec04","type":"card_played"}'),
	('xcs741b5Rwu', 40, 24, 'card_played', '\xd0cc89073de9fec602214c4782293f602311f6645b0966ba63e3f865c9220bdf', '{"at":"2027-01-01T23:40:34.382Z","by":"player","card":"KC","move":24,"seat":1,"seen":39,"seq":40,"signature":"0d169928fec4e04ebe59ceb4ff4c80b9fd1988ece6554db4b255e518a2e312ee3f599610ce29a1482a8d41b332bf82be59fe3e2325e664c8bae21132ef882100","type":"card_played"}'),
	('xcs741b5Rwu', 41, 24, 'trick_won', '\xa2f5c2c452efbb74a5d1da0923534f7e2c638d3bc0eb7c2d9099eaccf7b40a1a', '{"at":"2027-01-01T23:40:34.382Z","round":3,"rule":"highest_trump","seat":0,"seq":41,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 42, 25, 'card_played', '\xf5c0446e09dab92ae60a6cfb5812b3c9902081e017de38b72f149b67be55d643', '{"at":"2027-01-01T23:40:34.387Z","by":"player","card":"AD","move":25,"seat":0,"seen":41,"seq":42,"signature":"34b5866ce1cea46606ae247867eeabc88056e46b85f56c6516ae51426627302c838556e387823e3002ef1dc28027f76ab5da8a8b4816cba430c13663e9d70000","type":"card_played"}'),
	('xcs741b5Rwu', 43, 26, 'card_played', '\x155f847feae0018367aa044c7ec3647cae29da4eee14ac7dbd240a8392969cff', '{"at":"2027-01-01T23:40:34.392Z","by":"player","card":"JC","move":26,"seat":1,"seen":42,"seq":43,"signature":"a78c07a8e08ef82bfec5da97e81097edd6cf7775659583daedcf1a7a4fae40d8b8e2a5dadce70a845c8d0444eb5e5bb10d31c1fd1cf400fc7250f4a886883d01","type":"card_played"}'),
	('xcs741b5Rwu', 44, 27, 'card_played', '\x53d0f808dfd65e2a5b723c7d4431fa886fe2d34407514e355c5317ee893abe90', '{"at":"2027-01-01T23:40:34.397Z","by":"player","card":"AC","move":27,"seat":2,"seen":43,"seq":44,"signature":"c0ee315cbc310425554fcaff53ad84090b0f1ead90c046fc9272c617a0f7a870add01b0967c99f688aa29073ea8d96540c7a1a719619722ae7d71386d684b60a","type":"card_played"}'),
	('xcs741b5Rwu', 45, 27, 'trick_won', '\xfbfaba95a3445519660c9eb218fcb52dc1dd75b633ebb606376900b1763660eb', '{"at":"2027-01-01T23:40:34.397Z","round":3,"rule":"highest_of_suit","seat":0,"seq":45,"trick":2,"type":"trick_won"}'),
	('xcs741b5Rwu', 46, 27, 'round_scored', '\xbd10503c2a2d2661dde6b1a2cb1384b0b1c7b98f93a578f8c3d1f38c4377f2d2', '{"at":"2027-01-01T23:40:34.397Z","points":[40,-40,-40],"round":3,"seq":46,"taken":[2,0,0],"type":"round_scored"}'),
	('xcs741b5Rwu', 47, 27, 'round_started', '\xd57e0b71cc157da6e38f17de34bd093da1548e4a2d357a0fb85099f46e7f4b5e', '{"at":"2027-01-01T23:40:34.397Z","cards":2,"dealer":2,"kind":"simple","round":4,"seq":47,"trump":"H","turn_up":"QH","type":"round_started"}'),
	('xcs741b5Rwu', 48, 27, 'cards_dealt', '\x2dbc61917a8d75c54f02984c65a3f112556a66d80f2f95ed2a55aacfcc21fa30', '{"at":"2027-01-01T23:40:34.397Z","hands":[["6D","JK"],["TC","7D"],["8H","AH"]],"round":4,"seed":"b0c9428eeb2f541b01560867f01f326e259302462b8facd3eba1da610756756d","seq":48,"type":"cards_dealt"}'),
	('xcs741b5Rwu', 49, 28, 'bid_placed', '\x72e07462bf03c46a7068409c6846159ccec5b0df0c59b204ef85489b84a16e6f', '{"at":"2027-01-01T23:40:34.407Z","by":"player","move":28,"seat":0,"seen":48,"seq":49,"signature":"a8d3aaff4096c357b1f9183ddf140e0c93c0f198c01143179c911adc40fdc9ba2ee3f591c92d3b372377a4409b8303fba9136ca04d25e395e36574a5c0ba6201","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 50, 29, 'bid_placed', '\x5bd90c7069a0deeed4b9ce5f6d367cc3a4896a1572c9b74d1af299d9153b4f4c', '{"at":"2027-01-01T23:40:34.413Z","by":"player","move":29,"seat":1,"seen":49,"seq":50,"signature":"e5d196385b8e8cebfc989777d26221fe32d03b38ac15cea9ca7ddde6ded29a51848a6ff559b5caad195e9bc37eb2ba7b194f9b9cbadd1dfd52a1246946b9f607","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 51, 30, 'bid_placed', '\xe48695ad7775d9c46c9f1bdc04bf17715f5b6a5df4988047338e97538ea2024d', '{"at":"2027-01-01T23:40:34.419Z","by":"player","move":30,"seat":2,"seen":50,"seq":51,"signature":"770daad901a78ef5309dcff58e59179fc7206e003e40a1501d28792973c0357d2875248c8e3dfd82fce6dacd2b9b83c9325278965274714541cd0d9070dcc80f","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 52, 31, 'joker_declared', '\x2d927e6a63ec794ba9494b316c05aa91faee0b1c9a773cdb363cfa928149a663', '{"at":"2027-01-01T23:40:34.437Z","by":"player","call":"low","move":31,"seat":0,"seen":51,"seq":52,"signature":"2b98d14122936fa8dfde65aece6fa1a61b8636c73cd04a5e2d40a59e8ba94a616147aa0df6b97b3cdb0a1bcc9618013709974c1eef0711de7b2ece93b61ee408","suit":"C","type":"joker_declared"}'),
	('xcs741b5Rwu', 53, 32, 'card_played', '\xac57125c67b9667e25716fd4720eddc9ff3e063458c3aa5a513f24c05a290b74', '{"at":"2027-01-01T23:40:34.443Z","by":"player","card":"TC","move":32,"seat":1,"seen":52,"seq":53,"signature":"b2ca0d6fdab03d6f92f3ffe9349096071bbe72b5f16375a40394efaf0ed873187a4ea4b196016577f98471597f1bca011451419f377b79e00917af9bc1455902","type":"card_played"}'),
	('xcs741b5Rwu', 54, 33, 'card_played', '\x0680b50ff52ea1480e9deb2b9b8dc015f0a6d62f9b716ca8bef0a81e2a93ad80', '{"at":"2027-01-01T23:40:34.448Z","by":"player","card":"AH","move":33,"seat":2,"seen":53,"seq":54,"signature":"6dc2b941e37f38a5085748c505edab5873f6ebd06dc748c905dee906a87f1748ec96d01d689bd877141998d4c2fffeaa5717cd1bc16ec45dacea0c5f2598020f","type":"card_played"}'),
	('xcs741b5Rwu', 55, 33, 'trick_won', '\x983a77b9fb42177f30714a03100067e256f1f1138f92e2074ea8fb4077e98516', '{"at":"2027-01-01T23:40:34.448Z","round":4,"rule":"highest_trump","seat":2,"seq":55,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 56, 34, 'card_played', '\x9d95f473b961be7b9ff165ffa33b1cbd87dab2d2fb1b89e054617d0ca1862dd1', '{"at":"2027-01-01T23:40:34.453Z","by":"player","card":"8H","move":34,"seat":2,"seen":55,"seq":56,"signature":"389e8beefd533e11c85070e1e8bb4e1a4ffe01f68ed99e5e2a59f7ecc5b2eebbcd8136ea8dde34dca67015f2aba9ea23e8cd534d23f78653f6c0025c52e1650c","type":"card_played"}'),
	('xcs741b5Rwu', 57, 35, 'card_played', '\x25e3163f8ddf8c8180b0ab6122978f64909227f78b17d266c742c4efe74c16fb', '{"at":"2027-01-01T23:40:34.458Z","by":"player","card":"6D","move":35,"seat":0,"seen":56,"seq":57,"signature":"f15378aa6379876f5d2f940b3de185f7b07644b899248826d5864d3e188d15463a668c3eb653d1e8d0a83804f8b13f59f151b1c3c59387e15558e02564844108","type":"card_played"}'),
	('xcs741b5Rwu', 58, 36, 'card_played', '\x17794fe80ebf06b4d376e2ecb2fffcf21ad62eeba01eac1b2c4cac9786225043', '{"at":"2027-01-01T23:40:34.463Z","by":"player","card":"7D","move":36,"seat":1,"seen":57,"seq":58,"signature":"89ab5f94274e1b2694363963f1160cba1aa4b8ddea085b167052225dafccef64e2f60d944b1ed55aa94ea548245a65d86b6726e5528ec4dcc40516a27f559f0c","type":"card_played"}'),
	('xcs741b5Rwu', 59, 36, 'trick_won', '\x84c0ed24fa90e70ea299494093ef9992d2227a25f4e99d2c45fedbdf7b2eab74', '{"at":"2027-01-01T23:40:34.463Z","round":4,"rule":"highest_trump","seat":2,"seq":59,"trick":2,"type":"trick_won"}'),
	('xcs741b5Rwu', 60, 36, 'round_scored', '\xc029c010b0f2abd97d759425531e1e48b2855bd49b27733f2a3064156e9c45b7', '{"at":"2027-01-01T23:40:34.463Z","points":[-40,-40,40],"round":4,"seq":60,"taken":[0,0,2],"type":"round_scored"}'),
	('xcs741b5Rwu', 61, 36, 'round_started', '\x99fd162af1882d3dd2944504e4b22c992f9783b497466617eb100cb233d73a59', '{"at":"2027-01-01T23:40:34.463Z","cards":2,"dealer":0,"kind":"simple","round":5,"seq":61,"trump":"D","turn_up":"8D","type":"round_started"}'),
	('xcs741b5Rwu', 62, 36, 'cards_dealt', '\x88c4159bc50df94c948d359a02194695843c9a3c840083033f741c4eed61ab31', '{"at":"2027-01-01T23:40:34.463Z","hands":[["TH","JK"],["TC","JD"],["8H","7C"]],"round":5,"seed":"8c0da5443b5afe000eb17958dc1775945fafa4dcf5817633bc0756e1c70cdd43","seq":62,"type":"cards_dealt"}'),
	('xcs741b5Rwu', 63, 37, 'bid_placed', '\xdb60eea9890ef136af3678629582bfbd438c932c9cfdf2bdd45fa81d6064abc1', '{"at":"2027-01-01T23:40:34.469Z","by":"player","move":37,"seat":1,"seen":62,"seq":63,"signature":"485280c4649bd0642bde1760552ca5100adb56f1791a3c910581c72dcb02600429eed23b2df01975e1420d96e9dac047b2737c34fd3cb2b6075a84bac6d7740c","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 64, 38, 'bid_placed', '\x8aeb6ec7cbe25016ffddc2cc9a8139f4a9c55b4b4c152dd25f7a86ce428bde5c', '{"at":"2027-01-01T23:40:34.475Z","by":"player","move":38,"seat":2,"seen":63,"seq":64,"signature":"720f934196152aa84daa0bccf23cecd86f158247be0df01fda037c6ca24a9c25606260af4727a6c489fe4c6a9d77986bd2ed3d7717130362ea0fa19ed542d400","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 65, 39, 'bid_placed', '\x39e4e6dede738b61afcfb0b24be34a894e0fe360bb6371e62ed73c51dec77176', '{"at":"2027-01-01T23:40:34.479Z","by":"player","move":39,"seat":0,"seen":64,"seq":65,"signature":"29d955a460f1c4311de60219562d373412ecc3ec89564864b2fce1f46e5c7f0b32b99fd67ca9fa2f47bd562840a93968d1c5a2c96466929631c441c5fb9b2805","tricks":2,"type":"bid_placed"}'),
	('xcs741b5Rwu', 66, 40, 'card_played', '\x3e1e3323e47f50435ca1f50226239f69469e81f3742f90a565227ac74b71bcf4', '{"at":"2027-01-01T23:40:34.484Z","by":"player","card":"JD","move":40,"seat":1,"seen":65,"seq":66,"signature":"5550ffe78caba8e8749973adb0dce56199e6dd90e056886424b3c58da0ac25b66905fdd3eacc1a242206f4a9cfebe8c7aba45f33f39426fd543660fde7e4410f","type":"card_played"}'),
	('xcs741b5Rwu', 67, 41, 'card_played', '\x387acbf9115a62eecbff8be6691f49d0dfcc083328fd1487daea59e508b569c2', '{"at":"2027-01-01T23:40:34.488Z","by":"player","card":"7C","move":41,"seat":2,"seen":66,"seq":67,"signature":"953708b5ab2c51e92456d3b592581df71fc781b2b5b0dd2d52dc9028a22e62aa4a1a724c12940dc9d8324820b65af25def09a7cf3d7fb3cb003150e280bf6a05","type":"card_played"}'),
	('xcs741b5Rwu', 68, 42, 'joker_declared', '\x54859bf1b3da0d09a84c0787bc468df640f56345173d5141c3f74257df239e3a', '{"at":"2027-01-01T23:40:34.493Z","by":"player","call":"low","move":42,"seat":0,"seen":67,"seq":68,"signature":"ff8e2df5443146149873a07ca6dcbd962cbd35c08adc0b0dc82ce94ad604e0044d5e5fa1e8c1954784c1cd356fc0f9b579a2d58adccba1ed692e0414605f3005","suit":null,"type":"joker_declared"}'),
	('xcs741b5Rwu', 69, 42, 'trick_won', '\xc8ca8ceb545d1ae8e938bdaaddbf85c650831005530ae92eba1a7b48402ef508', '{"at":"2027-01-01T23:40:34.493Z","round":5,"rule":"highest_trump","seat":1,"seq":69,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 70, 43, 'card_played', '\xc9bf9327dc5904aa7b09e8991df1c6a42d3374fee22efe6975344bf37742fa3f', '{"at":"2027-01-01T23:40:34.497Z","by":"player","card":"TC","move":43,"seat":1,"seen":69,"seq":70,"signature":"cddbff562221f420eae2285ddbe182152851c30d237e9301129824361b0e33ce23f91e00e891f25657c9414a9679bdd3d3455317a18246580b08792da9879308","type":"card_played"}'),
	('UvNAOuQ7fkB', 78, 36, 'seat_contested', '\x44d7ea6b0b2a8be62a1df4b37c09b58c0fd2e256814ad8d4e66b5469cc311f74', '{"at":"2027-01-01T23:40:35.766Z","disputed":[3,4,5,6],"from_round":7,"motion":1,"seat":1,"seq":78,"type":"seat_contested"}'),
	('xcs741b5Rwu', 71, 44, 'card_played', '\xdea3ad73c71b25f9a22177109c4881bd62ec711797a10c72ac26b5b50a450276', '{"at":"2027-01-01T23:40:34.502Z","by":"player","card":"8H","move":44,"seat":2,"seen":70,"seq":71,"signature":"546a057d158b1861a63cd8e43f6d4852839413bb2c3841de1aa16925573126c374492476931d7d9d16988fb08217cdfe73406bca96500e14d2ff7cc8a8a80f0e","type":"card_played"}'),
	('xcs741b5Rwu', 72, 45, 'card_played', '\xe070836dc9c59f349e60eecf83eebb45411dc366834b353f91ea4acaea0a58f2', '{"at":"2027-01-01T23:40:34.507Z","by":"player","card":"TH","move":45,"seat":0,"seen":71,"seq":72,"signature":"7a52ba3aa369acd82157f6f89e0553e14a8f631937944724db3934badba3a3bda3d0512352a3f5cc6223b9dfa78318731ad7804cc2a84fd1aa977c6b833b9800","type":"card_played"}'),
	('xcs741b5Rwu', 73, 45, 'trick_won', '\x45f0d22378bfe849825a9b8ae3c539e6b8032e52a175472116675f4ad0cb78f1', '{"at":"2027-01-01T23:40:34.507Z","round":5,"rule":"highest_of_suit","seat":1,"seq":73,"trick":2,"type":"trick_won"}'),
	('xcs741b5Rwu', 74, 45, 'round_scored', '\xfbadf5fbb58942290afa12c4662afdd96ac71a7aa16df7b01916e9355ac9bb4b', '{"at":"2027-01-01T23:40:34.507Z","points":[-40,40,-40],"round":5,"seq":74,"taken":[0,2,0],"type":"round_scored"}'),
	('xcs741b5Rwu', 75, 45, 'round_started', '\xd3f700e37c4103ff7b6c8fa85e517ace88bacd2ac17d110e630a822fd7b7fec5', '{"at":"2027-01-01T23:40:34.507Z","cards":3,"dealer":1,"kind":"golden","round":6,"seq":75,"trump":"S","turn_up":"8S","type":"round_started"}'),
	('xcs741b5Rwu', 76, 45, 'cards_dealt', '\x12971d5922a1cc66c714ff12fec99c04c8a66c2be6ef306b6a5c47e3e8661099', '{"at":"2027-01-01T23:40:34.507Z","hands":[["6H","JD","9S"],["KC","JK","TS"],["AH","AS","6S"]],"round":6,"seed":"7a4312d53b30d76a31ee6fa760d12804257ef5f5df63e6bb5955e4a62b9ebc33","seq":76,"type":"cards_dealt"}'),
	('xcs741b5Rwu', 77, 46, 'card_played', '\x93feedd37fe4dc22458ff673f157749690e06cda53e4a2bcc5ad9ab0a339aa1b', '{"at":"2027-01-01T23:40:34.512Z","by":"player","card":"6S","move":46,"seat":2,"seen":76,"seq":77,"signature":"dd6c32332e9bc41f151a15839a242f4e4d3c622160c616b54b283aa2403bb0b70bbb4ef5493076706678501d84ae36786f15fd5e82e795743b32458749196e08","type":"card_played"}'),
	('xcs741b5Rwu', 78, 47, 'card_played', '\x0341df0eccd36785cb27bc17e898d3cbfa3e0d02d69be8f8481fee38734c9e26', '{"at":"2027-01-01T23:40:34.516Z","by":"player","card":"9S","move":47,"seat":0,"seen":77,"seq":78,"signature":"bee51f420585f95c4a608223e15828d59283016190720b4ab190e013b71493181f89cd5f8326d66a27759507a64bf8fee9fe4d1a31c6aa6736d28ff3ac7bc40b","type":"card_played"}'),
	('xcs741b5Rwu', 79, 48, 'joker_declared', '\xd3717c225ac6584687774d0979439f51af9369874b4b6c4388c6491a67d2ca35', '{"at":"2027-01-01T23:40:34.522Z","by":"player","call":"low","move":48,"seat":1,"seen":78,"seq":79,"signature":"0fef9a97949cc6325c0771b6c8a4cc8ed63f27257381c1c432a27e35fa3da09a7d20e13dad521f098f811a06f555b935a24b011eebfd8a61f98198bcbbc08f0d","suit":null,"type":"joker_declared"}'),
	('xcs741b5Rwu', 80, 48, 'trick_won', '\xc5c5840584b6391b087a4ea11cb7e68833b3c4f636f20db163e44ebc3d562350', '{"at":"2027-01-01T23:40:34.522Z","round":6,"rule":"highest_trump","seat":0,"seq":80,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 81, 49, 'card_played', '\x98298f29dff985f5cc1b6abd50c0240f694ec6a4eaaf2d521f4dfaf1821c6d71', '{"at":"2027-01-01T23:40:34.527Z","by":"player","card":"JD","move":49,"seat":0,"seen":80,"seq":81,"signature":"cf9484a0ce335b637abe3ff31fea06a91401d9906c2c7f17421d32fc32704742784275eb3fb7437bb8740958f8ccb75db40139f63cab68b0a57078f86d311206","type":"card_played"}'),
	('xcs741b5Rwu', 82, 50, 'card_played', '\x00e97bacfe9a98d4f5e5cb9c05ba588160eb4367502586302a9e5924354b72fc', '{"at":"2027-01-01T23:40:34.533Z","by":"player","card":"TS","move":50,"seat":1,"seen":81,"seq":82,"signature":"a67961f8438793f6a3cb97aa98e44ce42c904cadd4308361aa8710bebe1935fae9abc735d23c19688304758ee627b202a50cc70db7f98c8e8e6932a04123e104","type":"card_played"}'),
	('xcs741b5Rwu', 83, 51, 'card_played', '\xdfef760520b535db3378b8e905c090d6d47b04cb53d8347769d687177ecefa72', '{"at":"2027-01-01T23:40:34.540Z","by":"player","card":"AS","move":51,"seat":2,"seen":82,"seq":83,"signature":"bb5a36375b54ec41d5b4f89f22ad427badfeaaa256102ec39f9131779c15842a2704b5ce7769e4bbe22aef973d02e4f8d5fbef37b1b53adc3fa897b37200c80b","type":"card_played"}'),
	('xcs741b5Rwu', 84, 51, 'trick_won', '\x3d34b14da672e4ab0fa593823c2febd3dfda04321c8bc5cad05ba9adfbc8c728', '{"at":"2027-01-01T23:40:34.540Z","round":6,"rule":"highest_trump","seat":2,"seq":84,"trick":2,"type":"trick_won"}'),
	('xcs741b5Rwu', 85, 52, 'card_played', '\xba6726bce3a5c92a546ea7156f8c0601e6d370e90cc210b39abb1dbe28f8f22b', '{"at":"2027-01-01T23:40:34.545Z","by":"player","card":"AH","move":52,"seat":2,"seen":84,"seq":85,"signature":"5b9a2861a5a05ef5c8bcdded38c27280acd2ffe74772aeec068a5f69dac361e61e86dc0fdc5022dbec12bd6be3cfa416f2aea13dc2e6183709c5bb0fd50aae09","type":"card_played"}'),
	('xcs741b5Rwu', 86, 53, 'card_played', '\x5094a76326564ff74ddcac9dfd939c681a37933453a4c24daffb5cb873a36be5', '{"at":"2027-01-01T23:40:34.552Z","by":"player","card":"6H","move":53,"seat":0,"seen":85,"seq":86,"signature":"77239ce6a9c946a1b5c80d5216cda317fadbe059467cdc1dd073e3c73c90c6ce85a67ded8a107182b978cf6c918d063a413d95ff87be9d9b802c54d217602c00","type":"card_played"}'),
	('xcs741b5Rwu', 87, 54, 'card_played', '\xf879f8f8bb05eec601edab7f56b11528df70f21acc1b38046f98cb7e0853b22d', '{"at":"2027-01-01T23:40:34.557Z","by":"player","card":"KC","move":54,"seat":1,"seen":86,"seq":87,"signature":"1a8ac7f884cd289ec734f884838862fa77087521282770fceb0944aad6c03af184daf4acee93938dd21c1b8b5bdf47ed9e5fe17b8659608d1f259d5a3aafed08","type":"card_played"}'),
	('xcs741b5Rwu', 88, 54, 'trick_won', '\x18fded921384aa544a106d8ae80a15c836809dc52da9b6042efd593adaf2c165', '{"at":"2027-01-01T23:40:34.557Z","round":6,"rule":"highest_of_suit","seat":2,"seq":88,"trick":3,"type":"trick_won"}'),
	('xcs741b5Rwu', 89, 54, 'round_scored', '\x2529dc2a4d2b7d5e17ef5754596fa9832e9f6ab6369757ba376c206d70b9636a', '{"at":"2027-01-01T23:40:34.557Z","points":[15,0,30],"round":6,"seq":89,"taken":[1,0,2],"type":"round_scored"}'),
	('xcs741b5Rwu', 90, 54, 'game_finished', '\xe78ee6a368f9099aa485bc8d1305a19983ac7414b92dfe0c5e04a8e7b3d6a18b', '{"at":"2027-01-01T23:40:34.557Z","seq":90,"settlement":["2.00","-1.75","-0.25"],"totals":[-65,-100,-70],"type":"game_finished","winners":[0]}'),
	('UvNAOuQ7fkB', 6, 1, 'bid_placed', '\xbf5c30dc879cb3735487cc7ea06c86bfdbdb79b961ba5f51e9ee26b31db65415', '{"at":"2027-01-01T23:40:35.287Z","by":"player","cut":"e743018ceab3f172091c9f5952aecf05760fd4350fe073b75e098c2251376f87","move":1,"seat":0,"seen":5,"seq":6,"signature":"066a74d93240df05bb5c066ae39c871a77edc4be2751453fc444dbd125964e6a092d7821e85e44396cec87f80d305ea732b0bfc21104171d7d160d690d13b905","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 7, 2, 'bid_placed', '\x45d370fa460a49cc1da2f7372d7f33e72140011631c963c23b4f18f92f7f5250', '{"at":"2027-01-01T23:40:35.301Z","by":"player","cut":"1c27c14f084b0282fe75a56c85d992b12fb0837242b679bc188d252163a60bfb","move":2,"seat":1,"seen":6,"seq":7,"signature":"38cd7959432725fffcf3f240bb843de3ad7019121b25f5d087b0ec0ba80b8108b2d1a0e6f169a34d0a361e0230c3059c5352ad2a666d0419ad51280734c72a08","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 8, 3, 'card_played', '\x9497beb6acee26d0932ce8f32844f4e09df177a1c48da4bb67d2b63c7664ec45', '{"at":"2027-01-01T23:40:35.314Z","by":"player","card":"9S","cut":"e743018ceab3f172091c9f5952aecf05760fd4350fe073b75e098c2251376f87","move":3,"seat":0,"seen":7,"seq":8,"signature":"b86b05e58467e8d8fce33162bedb1c3d4f43bef33ea4721b7df4007d61c0854782084a31475e098058c7e0189aaf68c8665cc536230082522e3f9e09402f4306","type":"card_played"}'),
	('UvNAOuQ7fkB', 9, 4, 'card_played', '\xcd19daaeed3ee21a4775690e9e9375f17d8205293ac8d0901d493872d35feb46', '{"at":"2027-01-01T23:40:35.324Z","by":"player","card":"TS","cut":"1c27c14f084b0282fe75a56c85d992b12fb0837242b679bc188d252163a60bfb","move":4,"seat":1,"seen":8,"seq":9,"signature":"33ca66ed3a5d91a05c214be24db31ebec4d9fa9cd1eb8bc07652025ea594d30fcef889381bf412c9ce58efaf27bf6a21a75c04117cbf1e08e079f751529d560d","type":"card_played"}'),
	('UvNAOuQ7fkB', 10, 4, 'trick_won', '\x84cf9a5141482e841b9c051fdb7b07082d040c0ba6a7e9920a8254e7765f9604', '{"at":"2027-01-01T23:40:35.324Z","round":1,"rule":"highest_of_suit","seat":1,"seq":10,"trick":1,"type":"trick_won"}'),
	('xcs741b5Rwu', 91, 54, 'motion_made', '\x887001c5afd7de2394fb21525e44668e31652b92b6215179765c45e5a717c7c2', '{"at":"2027-01-01T23:40:34.563Z","by":0,"motion":1,"proposal":{"changes":[{"points":-7.5,"round":1,"seat":1}],"type":"adjust"},"reason":"Счёт \"5\"\n","seen":90,"seq":91,"signature":"26dba73b729cc09f88c9d611250795b56751430e1ff1bdb6b597c34c682c5eb74104bfcb95b7c8dd7696267ed351c16a17f1df82d16e5eaeaf825b1d9b98eb00","type":"motion_made"}'),
	('xcs741b5Rwu', 92, 54, 'vote_cast', '\xed1cf008d9074f2f0de4d3f7172005557217222573717cc3cf16c9ea9e2c7848', '{"agree":true,"at":"2027-01-01T23:40:34.569Z","by":1,"motion":1,"seen":91,"seq":92,"signature":"f29d3bf4b641da03f1dff851fcc0dae023ae0954a5e6b15b8d5d5be2c869d870278a21ff647b410b853f6462c9f65949b7a6ef74f1bcb231a0bffab1ef07aa0c","type":"vote_cast"}'),
	('xcs741b5Rwu', 93, 54, 'vote_cast', '\x221483898c66982e64f810c48892de4c5d179148690060ff4d5566259e1bb1d8', '{"agree":true,"at":"2027-01-01T23:40:34.574Z","by":2,"motion":1,"seen":92,"seq":93,"signature":"cc2f4c482ee701c055aa9a5ad1cf21a97392f8b7c4766b05f6367d5d665014d41b031c107ef94d9aff2b8cd5873b0c274cf534149a25570a226a2856ff2cad0e","type":"vote_cast"}'),
	('xcs741b5Rwu', 94, 54, 'motion_closed', '\x281587b444dd25fe1d758343fdea3af0519c367db1fd550a7679ca1c73c45fac', '{"at":"2027-01-01T23:40:34.574Z","kind":"adjust","motion":1,"seq":94,"status":"carried","type":"motion_closed"}'),
	('xcs741b5Rwu', 95, 54, 'score_adjusted', '\x4cbc12523fd2e05eb3a65e24147e63b8d3ba1d2c6f4ae80c3fe3f1ba867ca903', '{"at":"2027-01-01T23:40:34.574Z","motion":1,"points":-7.5,"reason":"Счёт \"5\"\n","round":1,"seat":1,"seq":95,"type":"score_adjusted"}'),
	('UvNAOuQ7fkB', 1, 0, 'game_created', '\x9a7c81eb46cd6e9ac25e2ff1193e4225250438e53558a3fde64153d6c27936ff', '{"at":"2027-01-01T23:40:35.256Z","authority":"table","cards":"dealt","commitment":"8082d97be04294746757ed3322563145810336f2893c7e4a831d535e7235cadf","format":3,"game_id":"UvNAOuQ7fkB","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":2,"kind":"simple","multiplier":1,"times":5,"trump":null},{"bonus":0,"cards":3,"kind":"golden","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('UvNAOuQ7fkB', 2, 0, 'seat_taken', '\x5106995e4b5704470d1a673c0c071e86b5705695abf508b9ac4c1921c308753f', '{"at":"2027-01-01T23:40:35.260Z","bot":null,"by":"invite","entropy":"78e16eaad8d358dd8e2be7b16702f843d3a771340d07aef44ff84fb98a654d7c","key":"63d592323782894589e456565a257651fce7301c77854cf83720a1bf7e23f87f","pledge":"33f6f559256324aae2f8bd2e2ce88db66d236f3b4ccda17e21839c1c05678e7b","seat":0,"seq":2,"type":"seat_taken"}'),
	('UvNAOuQ7fkB', 3, 0, 'seat_taken', '\xb2563e903af5d4f1dcd150a7a6fbc82a66cd95f1a3288e27df4d5eb1b20e7ad2', '{"at":"2027-01-01T23:40:35.270Z","bot":null,"by":"invite","entropy":"adb30e6027d3713d657c95205778e38918a371d4f3bac6a12a13fc3f670baeda","key":"4adabb9925eaff8ab31bec1a682a5638d239fbff5bfef7f8dc7960a0bd33ceb1","pledge":"a3e36c288bf9ea511f3384385965a60b1428da65551044276c0052e1022726bf","seat":1,"seq":3,"type":"seat_taken"}'),
	('UvNAOuQ7fkB', 4, 0, 'round_started', '\x7ea50efe00e7ada716745a05188cfa32a0dce36c2c7d98a8838b7fb3175daec3', '{"at":"2027-01-01T23:40:35.270Z","cards":2,"dealer":1,"kind":"simple","round":1,"seq":4,"trump":"D","turn_up":"7D","type":"round_started"}'),
	('UvNAOuQ7fkB', 5, 0, 'cards_dealt', '\x2eb4e29c03fa478ee636d01867e1229137b7d172d862d920766795ca08e3456a', '{"at":"2027-01-01T23:40:35.270Z","hands":[["7H","9S"],["TS","JD"]],"round":1,"seed":"52625d76222752ff438d1f58be30745bb2707c2d8259b821f628c6aa7b7c2627","seq":5,"type":"cards_dealt"}'),
	('UvNAOuQ7fkB', 11, 5, 'card_played', '\xc726fb89815013de317b356bd58024f9b98002dff3923b49c681b55176a7fc55', '{"at":"2027-01-01T23:40:35.338Z","by":"player","card":"JD","cut":"1c27c14f084b0282fe75a56c85d992b12fb0837242b679bc188d252163a60bfb","move":5,"seat":1,"seen":10,"seq":11,"signature":"7743f66cedb2185edb503c0e265f71fbca22a8c42928a0d09b182ca83d4bd019a400e525b30a3e3e3482c61b499e7b31525fea691df2b994eb2e024c9144890a","type":"card_played"}'),
	('UvNAOuQ7fkB', 12, 6, 'card_played', '\x27873d8e2e9c93bcd8ab8949cc8c08d99a37ca810edbba4e00e2b6e0f0b148a7', '{"at":"2027-01-01T23:40:35.348Z","by":"player","card":"7H","cut":"e743018ceab3f172091c9f5952aecf05760fd4350fe073b75e098c2251376f87","move":6,"seat":0,"seen":11,"seq":12,"signature":"84fa1859929328fbecea48b9a6c6e4a53d69b27401d0a383290088116729507aa5848fcf71f3f628779b1b6eacd5bba6affc82a3adc6caa7ea24df13e2fcc60c","type":"card_played"}'),
	('UvNAOuQ7fkB', 13, 6, 'trick_won', '\xb5f7f73f443cdbcb6fbd69ba99c071d24885e2f2d4ba79029ccb84528b5b5157', '{"at":"2027-01-01T23:40:35.348Z","round":1,"rule":"highest_trump","seat":1,"seq":13,"trick":2,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 14, 6, 'round_scored', '\x5548892e736cc5ce9745401c6ea83fa8b37aee61f68ff2eb715395c7c11b689c', '{"at":"2027-01-01T23:40:35.348Z","cuts":["e743018ceab3f172091c9f5952aecf05760fd4350fe073b75e098c2251376f87","1c27c14f084b0282fe75a56c85d992b12fb0837242b679bc188d252163a60bfb"],"points":[-40,40],"round":1,"seq":14,"taken":[0,2],"type":"round_scored"}'),
	('UvNAOuQ7fkB', 15, 6, 'round_started', '\xcbb0701e92df5d37dde5850d705013ed4b802630c2bba64b018da21d5003a085', '{"at":"2027-01-01T23:40:35.348Z","cards":2,"dealer":0,"kind":"simple","round":2,"seq":15,"trump":"C","turn_up":"9C","type":"round_started"}'),
	('UvNAOuQ7fkB', 16, 6, 'cards_dealt', '\x60b18a149cb0773d7e703f1fb8238cbf6ec7a8c8dcf693c324c3b01f56adc810', '{"at":"2027-01-01T23:40:35.348Z","hands":[["QC","8S"],["AC","AH"]],"round":2,"seed":"5dc5044b9bd7ebc7926c7edd515c7d71693f1f26e4c1ad7ee33427a2375d3a26","seq":16,"type":"cards_dealt"}'),
	('UvNAOuQ7fkB', 17, 6, 'seat_control_changed', '\x3b7de548b0c2b3f355ae5409ffbf860ec8ec3cab17ee1b92b06f3af1032da278', '{"at":"2027-01-01T23:40:35.355Z","bot":"normal","by":1,"seat":1,"seq":17,"type":"seat_control_changed"}'),
	('UvNAOuQ7fkB', 18, 7, 'bid_placed', '\x0316f5706609c7541c0289b8d6df1a577198b17ae162534806db0517ecfd06e8', '{"at":"2027-01-01T23:40:35.368Z","by":"bot","move":7,"seat":1,"seq":18,"tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 19, 7, 'motion_made', '\x19f159c8e855f65bc227f7d66b2dee077b32c0f443e92b17e0be97075aa74f43', '{"at":"2027-01-01T23:40:35.371Z","by":"invite","motion":1,"proposal":{"key":"fbeb769547715c646ef75dc96e16d79574291cd2344035911613b229f7c7bde9","seat":1,"type":"reseat"},"reason":null,"seq":19,"type":"motion_made"}'),
	('UvNAOuQ7fkB', 20, 7, 'vote_cast', '\x8367c0a7bfdc4106981bb0eafbd688ddfe44e444a7ade55d87935df1e238976d', '{"agree":true,"at":"2027-01-01T23:40:35.380Z","by":0,"motion":1,"seen":19,"seq":20,"signature":"18fb803e8a1e1ef3e25603489906117154d821ee3c1f560bc9dc26856700f55f412a9a8d5ab90ba9809fe93abb697344eb42aaf525e818380a420b90eb086a0b","type":"vote_cast"}'),
	('UvNAOuQ7fkB', 21, 7, 'motion_closed', '\xd7ffc7bc37b9a84319b3844e3c854a7418be0487dc1730fb32f7b599897597e4', '{"at":"2027-01-01T23:40:35.380Z","kind":"reseat","motion":1,"seq":21,"status":"carried","type":"motion_closed"}'),
	('UvNAOuQ7fkB', 22, 7, 'seat_reclaimed', '\xdc4355086f2dad43807ad024e5acb39e820860ec74e9a699b77b7546298c4a5f', '{"at":"2027-01-01T23:40:35.380Z","disputable_from":3,"from_round":3,"motion":1,"seat":1,"seq":22,"type":"seat_reclaimed"}'),
	('UvNAOuQ7fkB', 23, 8, 'bid_placed', '\xd1ce0a52546a2961f2de0326394809e1407d734ccfdb1f829b16a633bd579059', '{"at":"2027-01-01T23:40:35.395Z","by":"player","move":8,"seat":0,"seen":22,"seq":23,"signature":"2252ec5ef779bc8c64c6252f168472cdd7b322ce19d093c763041232aec512ea5c361b6166eb04c13805177fcd1200cccfbed0dd49ba0c521c691693d4710002","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 24, 9, 'card_played', '\x29cb16984ffac2dc38240d89e135955ce300493e68851384f9299ded1f4261e9', '{"at":"2027-01-01T23:40:35.396Z","by":"bot","card":"AC","move":9,"seat":1,"seq":24,"type":"card_played"}'),
	('UvNAOuQ7fkB', 25, 10, 'card_played', '\xc9180b954f83d85c4d93fa6c47621a2729836bcb3029786ece34d2cdc0406585', '{"at":"2027-01-01T23:40:35.406Z","by":"player","card":"QC","move":10,"seat":0,"seen":24,"seq":25,"signature":"0bef4f9b0b54f7098b118dd5b337ad06a38bb87394bd8a438648aaad10c7fdf06440e58c395dc6b5859f17559a0dd2d2b53b905fead77f07de1a1bb9b151d504","type":"card_played"}'),
	('UvNAOuQ7fkB', 26, 10, 'trick_won', '\xae9deda6bb56d62bdb7eb7bf31b9ae146899f6bae2c0ee76b9adc2e4964ae1ff', '{"at":"2027-01-01T23:40:35.406Z","round":2,"rule":"highest_trump","seat":1,"seq":26,"trick":1,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 27, 11, 'card_played', '\xdcf775f967485239988b5cd72fd548a0f644d3c01dbb78c142094ba889dfe859', '{"at":"2027-01-01T23:40:35.408Z","by":"bot","card":"AH","move":11,"seat":1,"seq":27,"type":"card_played"}'),
	('UvNAOuQ7fkB', 28, 12, 'card_played', '\x3c73724b79974037008ab008865a70635917f501d07be7b1770542e4b8161ec3', '{"at":"2027-01-01T23:40:35.418Z","by":"player","card":"8S","move":12,"seat":0,"seen":27,"seq":28,"signature":"71b12640df3baabd748587488ffd5c2c2c96daef17ce5e83f29507a2be55c4a97840f7318a2e7a9884bd67ad8630b09f2a0d83efdf70b9d0e6134028350e080e","type":"card_played"}'),
	('UvNAOuQ7fkB', 29, 12, 'trick_won', '\x52fd7c2cb6dedcd13fa884b5c43250631641c74fc5f14f065845bba791dbb7fc', '{"at":"2027-01-01T23:40:35.418Z","round":2,"rule":"highest_of_suit","seat":1,"seq":29,"trick":2,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 30, 12, 'round_scored', '\xb9110fd918f98cacec2f407aaae62d8c6a4f568d06e17c216adaea2acfbe0f1e', '{"at":"2027-01-01T23:40:35.418Z","by_bot":[0,3],"points":[-40,40],"round":2,"seq":30,"taken":[0,2],"type":"round_scored"}'),
	('UvNAOuQ7fkB', 31, 12, 'round_started', '\x9452c049f9da2735c13343b11e7085eb7c64f631f519aed813c5a2f416ce00bd', '{"at":"2027-01-01T23:40:35.418Z","cards":2,"dealer":1,"kind":"simple","round":3,"seq":31,"trump":"D","turn_up":"QD","type":"round_started"}'),
	('UvNAOuQ7fkB', 32, 12, 'cards_dealt', '\xe0f9310a9fc66a9453c3eacef8086efeb33b1577ade2ac6f12833117c8f86f15', '{"at":"2027-01-01T23:40:35.418Z","hands":[["8H","6H"],["JC","6C"]],"round":3,"seed":"73e30a238a49dd694c7edb5f30d172fd84292d6aa719a92ff21df83975d0897b","seq":32,"type":"cards_dealt"}'),
	('UvNAOuQ7fkB', 33, 12, 'seat_control_changed', '\x76f64a6ac9d5833a724b8c8b797da712bc3cc7345445bb3b6a431ac04c895ade', '{"at":"2027-01-01T23:40:35.418Z","bot":null,"by":1,"seat":1,"seq":33,"type":"seat_control_changed"}'),
	('UvNAOuQ7fkB', 34, 13, 'bid_placed', '\x1d2db674d180f0d3d6fd6dd19c141f8cbe476a31ba832d398647d5b94d593427', '{"at":"2027-01-01T23:40:35.436Z","by":"player","move":13,"seat":0,"seen":33,"seq":34,"signature":"f73d4ec72a9747bc4aef8a045d25d4bab75d014749218ff5e3c384c7ccb9578460e35101d88aae3f2a2e2251929b50bb1c70a8510c7727a7e2d1447bd7399a08","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 35, 14, 'bid_placed', '\x1a98a3657381b18366b1f55b75730ca1b516d55581affbe611ed3166d75f8a86', '{"at":"2027-01-01T23:40:35.455Z","by":"player","move":14,"seat":1,"seen":34,"seq":35,"signature":"c514b25fcfb713b24e80f790d37a0efbada5a4287ee23f32264db5fa722b8aa2b76d202cb2dcccba7dde1de9381d72c361589a6a98183cc345d610bb98374009","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 36, 15, 'card_played', '\x236548664713d1c2df8c4a74972c1c1d053b6b4a546f2e3ddf811ee73dbbc1a1', '{"at":"2027-01-01T23:40:35.476Z","by":"player","card":"6H","move":15,"seat":0,"seen":35,"seq":36,"signature":"9a90d61c11b9fd11f2b75175447af11c37882e3402b61cdbc424f690bacf22a9b05da94e1efae02408ec433df0f6cbcdbf9c18835f11b5dafcca786b77390309","type":"card_played"}'),
	('UvNAOuQ7fkB', 37, 16, 'card_played', '\x3f68c8be527a8a711c54ebcbe661ecadc3450901ba1a96fdf1547613e4bfc5cd', '{"at":"2027-01-01T23:40:35.485Z","by":"player","card":"6C","move":16,"seat":1,"seen":36,"seq":37,"signature":"5d4960d9ec82c79288295435a6130ff8df1cf04376975759cdaa1ef7af21c89113be928b5acc55ba7f4c805f5ee5ab8379720740dd42fdf62531feccc9c7f608","type":"card_played"}'),
	('UvNAOuQ7fkB', 38, 16, 'trick_won', '\x856eb11396e679c33cd75baa1fa77d773561e97fb94cddc6e3b56d29e5602f6d', '{"at":"2027-01-01T23:40:35.485Z","round":3,"rule":"highest_of_suit","seat":0,"seq":38,"trick":1,"type":"trick_won"}'),
	('TxtsPGkWfq0', 6, 2, 'bid_placed', '\x0454cdce34d848a4197138ad423dbd14094dd69c25df48fbb4aca077a1fb359b', '{"at":"2027-01-01T23:40:36.914Z","by":"host","move":2,"seat":0,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 39, 17, 'card_played', '\x375765ba41dd25155b4843191724a6e16f6a63d9356b0082e5049133283183d4', '{"at":"2027-01-01T23:40:35.500Z","by":"player","card":"8H","move":17,"seat":0,"seen":38,"seq":39,"signature":"8ca784ae9e1388f20b7dd21742f0e40eb2f80e0e8a13ce4c0666cc7f7da854aae267100393f0e9921bd82f00e08d4bb35c9c57f90ac241f5dc7597839389e30a","type":"card_played"}'),
	('UvNAOuQ7fkB', 40, 18, 'card_played', '\x01b0bc8ddf63e7735cab7fe1a45c4b4753e9ce9aba75f282094d85fe15fddc6e', '{"at":"2027-01-01T23:40:35.517Z","by":"player","card":"JC","move":18,"seat":1,"seen":39,"seq":40,"signature":"ed12ad2e52a78ab5dcc605c4ce85c15139e93d233c548611d47047ddc49d11ec4c4ad62561c6a05d5a5187d86fc74f92f613f9435be8d1a9066109b93bbc9003","type":"card_played"}'),
	('UvNAOuQ7fkB', 41, 18, 'trick_won', '\xa92b36b4e15a89df2bc84eeba60561d4b77500005740e0af702b1734a9885c49', '{"at":"2027-01-01T23:40:35.517Z","round":3,"rule":"highest_of_suit","seat":0,"seq":41,"trick":2,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 42, 18, 'round_scored', '\xd336b00765d239b824577db2ecc4c78901b7cf5de9c9ccedb84b1220ef251e61', '{"at":"2027-01-01T23:40:35.517Z","points":[40,-40],"round":3,"seq":42,"taken":[2,0],"type":"round_scored"}'),
	('UvNAOuQ7fkB', 43, 18, 'round_started', '\xa4cde22e80cddd8465c925b274f06213acbc6a0b9c1741dda67f7ef47abd6463', '{"at":"2027-01-01T23:40:35.517Z","cards":2,"dealer":0,"kind":"simple","round":4,"seq":43,"trump":"C","turn_up":"6C","type":"round_started"}'),
	('UvNAOuQ7fkB', 44, 18, 'cards_dealt', '\x38a75b27cc2e12c808359e43a9a1bdb87773a3c24c696634605e584c35846b68', '{"at":"2027-01-01T23:40:35.517Z","hands":[["AC","TS"],["9S","JH"]],"round":4,"seed":"2f62e1d28330ac26bf1a6b3724f7ffbd60ed7bc3386eaa052e40223c6d807399","seq":44,"type":"cards_dealt"}'),
	('UvNAOuQ7fkB', 45, 19, 'bid_placed', '\x5a83b541fe4078280acaffeeeb3148d20d6252b12ee640252ed3bcfa23c6c0d7', '{"at":"2027-01-01T23:40:35.537Z","by":"player","move":19,"seat":1,"seen":44,"seq":45,"signature":"6e4037060b5e0c8e5635f493982942e756acd290360a641a62a93e94d780b58351ebaa774d63f36bc9e57addf7fed354e892481ec073565bee8594ed41a09d07","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 46, 20, 'bid_placed', '\x9458340fbb5506258ae03bd4861090cd01154f6214d0984eb76ac4dbaebf8081', '{"at":"2027-01-01T23:40:35.550Z","by":"player","move":20,"seat":0,"seen":45,"seq":46,"signature":"719701c74c91c219455b72ea765586de85cae64bcf227efd088c5f049b9a56960279c05777ff8665d3fbf27ab4e24115f6a67550d8a1fbf23817501da6729600","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 47, 21, 'card_played', '\x34156a344e04f8a24c2ab67d1ff8545ab312dbe7c313a478df8cb38024f4de21', '{"at":"2027-01-01T23:40:35.556Z","by":"player","card":"JH","move":21,"seat":1,"seen":46,"seq":47,"signature":"d233b1a2b6dd800928019594d40aa66e46236880a1c6e0a9cee06b87b37cb0b1027e4d327d33f5b2c8ef624ee48dbf0149828108c41eead0314de66800dda10e","type":"card_played"}'),
	('UvNAOuQ7fkB', 48, 22, 'card_played', '\xf7ba6e970400f5df931740f20fc0270c40858683334ae8ef47978d334be5e5c0', '{"at":"2027-01-01T23:40:35.577Z","by":"player","card":"AC","move":22,"seat":0,"seen":47,"seq":48,"signature":"a5120cc75b70f5b592a6a5c7a3e8059ca98d6ac1b1967978be83ea307826bb4e0bde9d92362fdd975dd5b61e55eb5ae10b0394564e6d792ee9d1e6157334ab06","type":"card_played"}'),
	('UvNAOuQ7fkB', 49, 22, 'trick_won', '\x1c3116328828e04a20c23655ee6e009b28bf7b02d4ecfc0807169881da4f8aa6', '{"at":"2027-01-01T23:40:35.577Z","round":4,"rule":"highest_trump","seat":0,"seq":49,"trick":1,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 50, 23, 'card_played', '\xd8db7d1037c6705a1052285d44b1c3360306a76657fe7b35b9e0024dc73f236f', '{"at":"2027-01-01T23:40:35.585Z","by":"player","card":"TS","move":23,"seat":0,"seen":49,"seq":50,"signature":"f957f4d7d00bfd1ee18144d42587ce72641351d42c4617384df82f3eab07e815dcae1f2b9fbbff60a57f84c11a433cd390190b3b8c9396cc270910ff08bac803","type":"card_played"}'),
	('UvNAOuQ7fkB', 51, 24, 'card_played', '\x5e90004b9853384b3d1bbb7df9745ddc4b530af2d84ff5c5193379d1625ab26a', '{"at":"2027-01-01T23:40:35.598Z","by":"player","card":"9S","move":24,"seat":1,"seen":50,"seq":51,"signature":"1f61780f64c32c38415a3027f0e5b4b6faca97cdafda95fc775b1fc402d8aa60f7da172466ab80022b58e6271166998a58e8d103cc2ed3c656b2120d10071304","type":"card_played"}'),
	('UvNAOuQ7fkB', 52, 24, 'trick_won', '\x3b527811b4a05757a070c39619eb4465d1a93c56f7dce96814e7b37e312f2134', '{"at":"2027-01-01T23:40:35.598Z","round":4,"rule":"highest_of_suit","seat":0,"seq":52,"trick":2,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 53, 24, 'round_scored', '\x8562ca78179d1eb1a04918a121bcbb9ef6a97b1da5cbbc6e0fe2e02c99b91dcc', '{"at":"2027-01-01T23:40:35.598Z","points":[40,-40],"round":4,"seq":53,"taken":[2,0],"type":"round_scored"}'),
	('UvNAOuQ7fkB', 54, 24, 'round_started', '\xf0fcd5818abf64004d2fa70361682b2544b4b42100a5e0f9c4852d90346f0dc8', '{"at":"2027-01-01T23:40:35.598Z","cards":2,"dealer":1,"kind":"simple","round":5,"seq":54,"trump":"S","turn_up":"TS","type":"round_started"}'),
	('UvNAOuQ7fkB', 55, 24, 'cards_dealt', '\x85a87b6adcd02093899e55fced3a927194dbfddd09f2d8679fdc0ffd2855831d', '{"at":"2027-01-01T23:40:35.598Z","hands":[["9C","7H"],["QC","QH"]],"round":5,"seed":"180a96c8e37595d89cd05387c7bf04e4a3d80f3ddb1ef65f86df779fc0eef476","seq":55,"type":"cards_dealt"}'),
	('UvNAOuQ7fkB', 56, 25, 'bid_placed', '\xb2e62f6f4a13176f5262a341155bb022bea0d853330cd3660d8ee04597cab50a', '{"at":"2027-01-01T23:40:35.608Z","by":"player","move":25,"seat":0,"seen":55,"seq":56,"signature":"22956a6cd6e1ec247edbf92899c741e927f8108b78abc52bef7f0521bfe5ad924883b4d4d24c5c7d607d7fef6f952b2116de46aa3a26f7bd13d6e657a3f5e50a","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 57, 26, 'bid_placed', '\xec9870af02781af5023e5ce19a3ed5f06b61d495a18f1e622bfa6c7a6b444f36', '{"at":"2027-01-01T23:40:35.620Z","by":"player","move":26,"seat":1,"seen":56,"seq":57,"signature":"09b93b752a1bd646d38205a76de6bca3b94a31f4fb9a9c534b364c8cf8d6f311e5b6666f1f7284806e1130ea78a36d06ab56d0dab446bbd31028974f526ad200","tricks":2,"type":"bid_placed"}'),
	('UvNAOuQ7fkB', 58, 27, 'card_played', '\x6862fefde2f04cf66ba7caa4d3267458524686a89b1370e323e9d36723551726', '{"at":"2027-01-01T23:40:35.630Z","by":"player","card":"7H","move":27,"seat":0,"seen":57,"seq":58,"signature":"29440de240bc2040951f2fe2cd26f4a988b730cad70d8867247fe53cf69b10aa2c08a44a0a6f2ea1bf2594a65753410980f4e52306a7bab1c54b07b6afafd809","type":"card_played"}'),
	('UvNAOuQ7fkB', 59, 28, 'card_played', '\x3e19d7b82fa3122a47a92674ce5d4afa606ac80f17bff133d5fee93651e6be46', '{"at":"2027-01-01T23:40:35.637Z","by":"player","card":"QH","move":28,"seat":1,"seen":58,"seq":59,"signature":"df9ef8e11e622320be3a79cef4053ad5924e85d43b75678d3d252241462c1b2e2c2c6de99018b6cee68dbab90b2eba47669a279fb9ebabbab7fbf9e3f856c005","type":"card_played"}'),
	('UvNAOuQ7fkB', 60, 28, 'trick_won', '\x96d1c9508b516178de2e37194e2564fb438255bdc5314bf101f003f062a361c0', '{"at":"2027-01-01T23:40:35.637Z","round":5,"rule":"highest_of_suit","seat":1,"seq":60,"trick":1,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 61, 29, 'card_played', '\x337a0ef59095217f86d07c08d53a8ed0f0bf8c7e9d8a3c0b1e1f7420b7b42455', '{"at":"2027-01-01T23:40:35.645Z","by":"player","card":"QC","move":29,"seat":1,"seen":60,"seq":61,"signature":"b26e601d342fd67aac4fed0daacddad4fcfddf4b6f8e04cb6d6739244c48c3f42510c0effcde07f991b06e37b163e032ccdc9b543a6e4986a1ee006370c3c90c","type":"card_played"}'),
	('UvNAOuQ7fkB', 62, 30, 'card_played', '\xe8dbde767866c324f246ae19779f966c49f1a2ddbf7293ccd3a2e75e657f980c', '{"at":"2027-01-01T23:40:35.663Z","by":"player","card":"9C","move":30,"seat":0,"seen":61,"seq":62,"signature":"fed358bde06cb8dbf02e1f05dbd8ce3ee7759ff55d8f1d7a5fbde28961cc2219eeca1507f529751a03bff3792b09a5dbdfc6529d4acb6ec66c6e3c279f3dca00","type":"card_played"}'),
	('UvNAOuQ7fkB', 63, 30, 'trick_won', '\x8846e391c15133b385c283ae2c9b9f658523fb5f30a23009b91b17e6b7ba0afb', '{"at":"2027-01-01T23:40:35.663Z","round":5,"rule":"highest_of_suit","seat":1,"seq":63,"trick":2,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 64, 30, 'round_scored', '\xe09764e36c8eb244c7ed7d88a52beedf48abde42a2459103d1094d908f785b48', '{"at":"2027-01-01T23:40:35.663Z","points":[-40,40],"round":5,"seq":64,"taken":[0,2],"type":"round_scored"}'),
	('UvNAOuQ7fkB', 65, 30, 'round_started', '\x708542832468fe505e068bc486ed2933faebd32be7fa788daf995fd712fb0dd4', '{"at":"2027-01-01T23:40:35.663Z","cards":3,"dealer":0,"kind":"golden","round":6,"seq":65,"trump":null,"turn_up":"JK","type":"round_started"}'),
	('UvNAOuQ7fkB', 66, 30, 'cards_dealt', '\x26406d3188485de6b87bf3a7c8045d76105763421846066c9179e53525d8bd94', '{"at":"2027-01-01T23:40:35.663Z","hands":[["AS","6C","AC"],["6H","QS","TC"]],"round":6,"seed":"8d374072184f3182e16c5bba9bbbcf73804065be00d26104e1c314c4e7cab289","seq":66,"type":"cards_dealt"}'),
	('UvNAOuQ7fkB', 67, 31, 'card_played', '\x7ba0b32fd1ed94c61bdeaa3b0d248e4389efbf27cd4f7f26f389da15dfbb1acb', '{"at":"2027-01-01T23:40:35.683Z","by":"player","card":"TC","move":31,"seat":1,"seen":66,"seq":67,"signature":"a237a74244f1891cd76bdc32ce013b7ac1fdf8a125123e51ff43ba555450a34d931037cba83396b6d2765b67f66e12f240d31c401f3a4581af84f18c9607770b","type":"card_played"}'),
	('UvNAOuQ7fkB', 68, 32, 'card_played', '\x2374bef01a435081fd192bf5c89c27f789b9e0fa81245f01ec7aa07ded9852f2', '{"at":"2027-01-01T23:40:35.697Z","by":"player","card":"AC","move":32,"seat":0,"seen":67,"seq":68,"signature":"a8d70a69b83ee204c82c273d2a6f4d1348e063178d770b84f69bfaeaafc83961f83467e72e298e4988947d53666842e624bdf7827197be3446c4aef270aa4d04","type":"card_played"}'),
	('UvNAOuQ7fkB', 69, 32, 'trick_won', '\x02e37c21b2b06eec54551d856b48cf72237242b2e84623a603ea95059dd0a3f7', '{"at":"2027-01-01T23:40:35.697Z","round":6,"rule":"highest_of_suit","seat":0,"seq":69,"trick":1,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 70, 33, 'card_played', '\x9eab9cf2b8cb2e4c4ce3435eeb5b30963e68470c36c1887494e3b98c8b078793', '{"at":"2027-01-01T23:40:35.715Z","by":"player","card":"6C","move":33,"seat":0,"seen":69,"seq":70,"signature":"d63aebf2e46415ac8988607c9ae1da477c87a66ce9de5c4c8b5c2e5e7d7f8e688acea7874f83094765a676680ccba99f18117f3e1c765e64c7f916a7692e9e0d","type":"card_played"}'),
	('UvNAOuQ7fkB', 71, 34, 'card_played', '\x4f27a103228ce9c4c533914b5f6d2d661d1e1354c36b5d81265122dcc4fb03ad', '{"at":"2027-01-01T23:40:35.729Z","by":"player","card":"QS","move":34,"seat":1,"seen":70,"seq":71,"signature":"3ccc60e3aa78534c07593e15e31f7e2e82a7f02287fd78ce5bd5c65c7f3a0b393d9a9ece4fb1a4f066dc32a9f38c4e3068d951822da4f2418f02d5d59e1dca0e","type":"card_played"}'),
	('UvNAOuQ7fkB', 72, 34, 'trick_won', '\xb6f4abcb7619c53a8f71b43962f3c08e5817a107a7d7d405667f6bd8c1d735e2', '{"at":"2027-01-01T23:40:35.729Z","round":6,"rule":"highest_of_suit","seat":0,"seq":72,"trick":2,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 73, 35, 'card_played', '\x771ca18c5273725b3f0d00ec11bcbf3c5c07d594d72475f38e3d8a529d60cd39', '{"at":"2027-01-01T23:40:35.741Z","by":"player","card":"AS","move":35,"seat":0,"seen":72,"seq":73,"signature":"f67b81dfc314d71f3a864c46901eeb1cb14b0c6b0a459ca92711cf3c2e0ce654eb23f9c6a175fb6d64e73823cb783c49d8b68e3c85a6b17e5a11e1ddee18bc0c","type":"card_played"}'),
	('UvNAOuQ7fkB', 74, 36, 'card_played', '\x4bd263c4c44d7f0abafd7fb74725035834531420a04ef7e4d717644a977247fe', '{"at":"2027-01-01T23:40:35.754Z","by":"player","card":"6H","move":36,"seat":1,"seen":73,"seq":74,"signature":"ef93618d5c7821c5108bdee620ccbd6e9d3a1971f54faadd00c98ba9e33bdeab2b92d5a4271b8833b4e12e2cb8e1451cb3f1341e2ca7c23207ca70553a577404","type":"card_played"}'),
	('UvNAOuQ7fkB', 75, 36, 'trick_won', '\xe10d1faea088c56c280d254cd26bd3fe0e154e4d8c1c054554312f596b481967', '{"at":"2027-01-01T23:40:35.754Z","round":6,"rule":"highest_of_suit","seat":0,"seq":75,"trick":3,"type":"trick_won"}'),
	('UvNAOuQ7fkB', 76, 36, 'round_scored', '\x925cc6a565a50a6b149d8f734578249a4fd9ce6c0bcaed82daa0542584974d25', '{"at":"2027-01-01T23:40:35.754Z","points":[45,0],"round":6,"seq":76,"taken":[3,0],"type":"round_scored"}'),
	('UvNAOuQ7fkB', 77, 36, 'game_finished', '\x12aa29cb91458d41419d7a868186eac9a337ae00ef650ae0930b70d8586d0592', '{"at":"2027-01-01T23:40:35.754Z","seq":77,"settlement":["-35.00","35.00"],"totals":[5,40],"type":"game_finished","winners":[1]}'),
	('UvNAOuQ7fkB', 79, 36, 'host_token_issued', '\xae2bdd334d18fe29160a55a0662215fa94313f8172fe34a2fcb3676fd62e23d6', '{"at":"2027-01-01T23:40:36.452Z","seq":79,"type":"host_token_issued"}'),
	('qcagqn3Ek1D', 6, 1, 'bid_placed', '\x6530fd64db1318df31796d43418f9d23bdac77e4190a9c3100570a7dab2a70ed', '{"at":"2027-01-01T23:40:36.996Z","by":"player","cut":"5f378b5fe4d6f0911dec2250b8419ff4ada0429468e8c59913c4c46dd5ccdeb3","move":1,"seat":0,"seen":5,"seq":6,"signature":"2dbfa16bac1aed84b0357096015d282e27701235991cd213e0635ad7558fce97f0d386b5cf9ea4a8221db1795e3b793a29f8049a61a413dbc080d890356b890a","tricks":1,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 7, 2, 'bid_placed', '\x115b21a900b914fd25af1e72cb121fcac24a9a4ec1c5333a9dcf309ea0e2b7d1', '{"at":"2027-01-01T23:40:37.005Z","by":"player","cut":"83b457479b0526e078d12747f781240ecf797ad96fd469aca5152ce40a11e694","move":2,"seat":1,"seen":6,"seq":7,"signature":"8aa628fb50d0d4602847e726cc64942e8727a6209ee3f63fea753ba96e2af10ec9a099358b4f026aab21c286e86be698567380ab429108f27aef1e12f48ab207","tricks":1,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 8, 3, 'joker_declared', '\x58c9f7a99a2c2ad63aeec35e8e10b680bacdde99305a956149d3913105c460d7', '{"at":"2027-01-01T23:40:37.030Z","by":"player","call":"low","cut":"5f378b5fe4d6f0911dec2250b8419ff4ada0429468e8c59913c4c46dd5ccdeb3","move":3,"seat":0,"seen":7,"seq":8,"signature":"a6c9b6b1618db4e4cec5337914eb1447209b614b15c6b56e018c46d6a3bcfc2ce78d8e2ca1794eea95a5b8a0a0a2b1737ad0d9fd0f7a89ca6c6d9d8bb146710c","suit":"C","type":"joker_declared"}'),
	('qcagqn3Ek1D', 9, 4, 'card_played', '\x4680e73e60551898d495185e00ff9a6362067825778ae5637211dc1ad664f4d2', '{"at":"2027-01-01T23:40:37.040Z","by":"player","card":"6S","cut":"83b457479b0526e078d12747f781240ecf797ad96fd469aca5152ce40a11e694","move":4,"seat":1,"seen":8,"seq":9,"signature":"f96f1f41389edc087caee8b6dffd4b44bf778c9d4123156dc1e08104647f9afd68fccaa3a96fa9aca23c823ed495036cf0d5a19724f12280f78fca4fb6b73f06","type":"card_played"}'),
	('qcagqn3Ek1D', 10, 4, 'trick_won', '\x95cea209578c03e421ceea002db16cbe8263149ff12a99e5c3808d7d8939a3b9', '{"at":"2027-01-01T23:40:37.040Z","round":1,"rule":"joker_unanswered","seat":0,"seq":10,"trick":1,"type":"trick_won"}'),
	('qcagqn3Ek1D', 11, 4, 'round_scored', '\x84066cd98af37738c8839cc02806312999324bf188be9221e30249d24b7b337e', '{"at":"2027-01-01T23:40:37.040Z","cuts":["5f378b5fe4d6f0911dec2250b8419ff4ada0429468e8c59913c4c46dd5ccdeb3","83b457479b0526e078d12747f781240ecf797ad96fd469aca5152ce40a11e694"],"points":[10,-10],"round":1,"seq":11,"taken":[1,0],"type":"round_scored"}'),
	('qcagqn3Ek1D', 12, 4, 'round_started', '\x42cb0c04a8a931eec43994d6c7d267076a4e5d48ca4637304e6c568f2a112a0d', '{"at":"2027-01-01T23:40:37.040Z","cards":2,"dealer":0,"kind":"simple","round":2,"seq":12,"trump":"D","turn_up":"TD","type":"round_started"}'),
	('qcagqn3Ek1D', 13, 4, 'cards_dealt', '\x9db11bc5aac9cf3359468d355e8ebb229934a83c7f18d1a5b42e948f5d42b620', '{"at":"2027-01-01T23:40:37.040Z","hands":[["AH","QD"],["TH","TC"]],"round":2,"seed":"1d81f6a50375b41eab55206759df6dd82d876007844790db75af8259a468ca4c","seq":13,"type":"cards_dealt"}'),
	('qcagqn3Ek1D', 14, 5, 'bid_placed', '\x67e736bfcf459f1333c159107fff7abfc470b6186efd83b1640f6307f79b74af', '{"at":"2027-01-01T23:40:37.054Z","by":"player","move":5,"seat":1,"seen":13,"seq":14,"signature":"9a61dfb09a81d01943af33afe26f16ca61d7156b221aeb9f2efd29b2f8630a6a7b71fbd34319650ae66891bb4a1a40e83d5a7e3342cd45384e811f21eef4c50f","tricks":2,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 15, 6, 'bid_placed', '\xa46dcfceab38c51e5b264e18cee17f946cc170200e9f1c5ad7651a2c49067749', '{"at":"2027-01-01T23:40:37.064Z","by":"player","move":6,"seat":0,"seen":14,"seq":15,"signature":"064d0c6a74c61d9916d0aca82ec54b474a9ab15ed8a752dea153c82b2e6f673e4fd6397d2273a2d68abbcce9566916816cac3e86de84fd7af88a8836563a6f01","tricks":2,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 16, 7, 'card_played', '\xfe1b88f0ab254e8e69c817af1572c4ab7aa406ec8b88a9f0fe5d20d99dfc8455', '{"at":"2027-01-01T23:40:37.090Z","by":"player","card":"TC","move":7,"seat":1,"seen":15,"seq":16,"signature":"e209d2fa2a3435f31a11a8b79bba6aaafc1cc034a91b1d88d5471e61a25f642577e6c54da14b00c5a68c9df1436147329fc70bcb26c3d26f92be369e7cddea09","type":"card_played"}'),
	('qcagqn3Ek1D', 17, 8, 'card_played', '\x20f542d2cd8180b92a92704c600f820195d7aa55fe9f86720ece8343600272f9', '{"at":"2027-01-01T23:40:37.106Z","by":"player","card":"QD","move":8,"seat":0,"seen":16,"seq":17,"signature":"7d05309d007d8ac6d067b5db97b904f6b427e7a4472ace4c4a15e02afc2aafcbca1477a0edb4e35703013695cb39b999b7eb53a5166848239be6dd70e397f604","type":"card_played"}'),
	('qcagqn3Ek1D', 18, 8, 'trick_won', '\xef264de470ccb4aea8de1118867dadfd5528014ff9e9d1890343918e8d63156c', '{"at":"2027-01-01T23:40:37.106Z","round":2,"rule":"highest_trump","seat":0,"seq":18,"trick":1,"type":"trick_won"}'),
	('cNhBD9FqSAw', 1, 0, 'game_created', '\xeaa8f3ac237e565e7a0938219b988c3ffc15d8e9b2fd384c77a9cbaa966b6fe1', '{"at":"2027-01-01T23:40:36.889Z","authority":"host","cards":"dealt","commitment":null,"deals":[{"dealer":1,"hands":[["JS","QS","KS","KD"],["8S","7H","JH","6C"],["AS","8H","9D","KC"]],"trump":"H","turn_up":"KH"}],"format":3,"game_id":"cNhBD9FqSAw","join":"invite","players":3,"practice":true,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":4,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"whole_bid"},"seq":1,"stake":null,"turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('cNhBD9FqSAw', 2, 0, 'seat_taken', '\x20f3b0bd00419f0a376b4c440248c8092fd0420a5748587b7f0a933ae8b230ce', '{"at":"2027-01-01T23:40:36.889Z","bot":null,"by":"creator","entropy":"","seat":0,"seq":2,"type":"seat_taken"}'),
	('cNhBD9FqSAw', 3, 0, 'seat_taken', '\xf30c53da2e6760c9f6f28f505266b84e1ecee786cba4dfe81c4a4ed6b792e558', '{"at":"2027-01-01T23:40:36.889Z","bot":null,"by":"creator","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('cNhBD9FqSAw', 4, 0, 'seat_taken', '\x716088300ce7efb94a65483d3df128cd0f8d98f83b3adc338de1846685cab9b2', '{"at":"2027-01-01T23:40:36.889Z","bot":null,"by":"creator","entropy":"","seat":2,"seq":4,"type":"seat_taken"}'),
	('cNhBD9FqSAw', 5, 0, 'round_started', '\xa8419f45a17e6bcbff42d73d6809581018993115fabe8aecf059dae3a73ff9b0', '{"at":"2027-01-01T23:40:36.889Z","cards":4,"dealer":1,"kind":"simple","round":1,"seq":5,"trump":"H","turn_up":"KH","type":"round_started"}'),
	('cNhBD9FqSAw', 6, 0, 'cards_dealt', '\xf0e80c3ecc022aa09ca23d59c0d045e2146cc62dfa8724c07436c886c01397c0', '{"at":"2027-01-01T23:40:36.889Z","hands":[["JS","QS","KS","KD"],["8S","7H","JH","6C"],["AS","8H","9D","KC"]],"round":1,"seed":null,"seq":6,"type":"cards_dealt"}'),
	('cNhBD9FqSAw', 7, 1, 'bid_placed', '\x42a9fd3161a0d290c60a043ac9df4bf9824bb22cc40b6578be0fb9653d1ad933', '{"at":"2027-01-01T23:40:36.889Z","by":"player","move":1,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('cNhBD9FqSAw', 8, 2, 'bid_placed', '\xb2b2cfbb85b603e1789648efce3b79a9dde4f854f72b3e0cb03f4c21abbd37d2', '{"at":"2027-01-01T23:40:36.889Z","by":"player","move":2,"seat":0,"seq":8,"tricks":3,"type":"bid_placed"}'),
	('cNhBD9FqSAw', 9, 3, 'bid_placed', '\x3526025886d1aca8a66bfee54e75b131be6f634a9e667d2f3698cd330bbbc64d', '{"at":"2027-01-01T23:40:36.889Z","by":"player","move":3,"seat":1,"seq":9,"tricks":1,"type":"bid_placed"}'),
	('cNhBD9FqSAw', 10, 4, 'card_played', '\x44416ef8c9077fbdc153620de7bc34942c17b3f440d31ec0493b4e3808704e75', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"KC","move":4,"seat":2,"seq":10,"type":"card_played"}'),
	('cNhBD9FqSAw', 11, 5, 'card_played', '\x622a5f9a374d99f9d2066fe4cf00f4327243c793905d53ca7b5cbbed03b8209b', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"KD","move":5,"seat":0,"seq":11,"type":"card_played"}'),
	('cNhBD9FqSAw', 12, 6, 'card_played', '\xa02fb703ef410e204b2e4646e27e62c9b27662a8ef8992106d36df411246dc83', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"6C","move":6,"seat":1,"seq":12,"type":"card_played"}'),
	('cNhBD9FqSAw', 13, 6, 'trick_won', '\xb676db5a5ace4805c593daece705ae52fbc69aa7b8f595217b4a5282aac3f3f9', '{"at":"2027-01-01T23:40:36.889Z","round":1,"rule":"highest_of_suit","seat":2,"seq":13,"trick":1,"type":"trick_won"}'),
	('cNhBD9FqSAw', 14, 7, 'card_played', '\x3c6915fa1f13186e211e7bcc93cf77148f1d04fcf1e22b922baab9e8c90d4101', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"8H","move":7,"seat":2,"seq":14,"type":"card_played"}'),
	('cNhBD9FqSAw', 15, 8, 'card_played', '\x77d19dd09b5d00131f8062a130096fb729d217221d96f8af4b99b0c6ec5a1359', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"QS","move":8,"seat":0,"seq":15,"type":"card_played"}'),
	('cNhBD9FqSAw', 16, 9, 'card_played', '\xc0f5179800c1e640ba26b6bbb29138904236b3edd2f2e8a6692b5bc3dec37dac', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"JH","move":9,"seat":1,"seq":16,"type":"card_played"}'),
	('cNhBD9FqSAw', 17, 9, 'trick_won', '\xfcfc11aefc4687bf5f72c1777a55918e82af350494cd23f6ca1dbec5813ee9d4', '{"at":"2027-01-01T23:40:36.889Z","round":1,"rule":"highest_trump","seat":1,"seq":17,"trick":2,"type":"trick_won"}'),
	('cNhBD9FqSAw', 18, 10, 'card_played', '\xb0a43376d137d8d4760cb1d0fd0a235087a05494d28e168eebec3a9968b8deaf', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"7H","move":10,"seat":1,"seq":18,"type":"card_played"}'),
	('cNhBD9FqSAw', 19, 11, 'card_played', '\x2bfe2b12a2a43078600390faeb1797e03aceed6f91fae271220124065ce2c33b', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"AS","move":11,"seat":2,"seq":19,"type":"card_played"}'),
	('cNhBD9FqSAw', 20, 12, 'card_played', '\x9f708057f59e4c3fd341d7447365b3043eece5c0ebe06fc7afa54f41ca42c87e', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"KS","move":12,"seat":0,"seq":20,"type":"card_played"}'),
	('cNhBD9FqSAw', 21, 12, 'trick_won', '\xaf0dc19ec9e6da87ed8c74e714c059c1126f684f0125804a73df5cc59f46c53c', '{"at":"2027-01-01T23:40:36.889Z","round":1,"rule":"highest_trump","seat":1,"seq":21,"trick":3,"type":"trick_won"}'),
	('cNhBD9FqSAw', 22, 13, 'card_played', '\x92a6d87bcd98a45013a9bb1883b3f6d01f62e2a50bd2642536671140e0a6ed6d', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"8S","move":13,"seat":1,"seq":22,"type":"card_played"}'),
	('cNhBD9FqSAw', 23, 14, 'card_played', '\x48d30faaa567c7dac3bd7c577a3a7f0a5f4760ce388c0c1b8bfbf1393045f96d', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"9D","move":14,"seat":2,"seq":23,"type":"card_played"}'),
	('cNhBD9FqSAw', 24, 15, 'card_played', '\x8879cf6c327adabd81c208c9ff7df52b040f49c8abfe75e10c4128d644015a71', '{"at":"2027-01-01T23:40:36.889Z","by":"player","card":"JS","move":15,"seat":0,"seq":24,"type":"card_played"}'),
	('cNhBD9FqSAw', 25, 15, 'trick_won', '\xb5650d2ba9da051f15e6aa4ee094aa528072266e13cb9f853bfa631a28339c0b', '{"at":"2027-01-01T23:40:36.889Z","round":1,"rule":"highest_of_suit","seat":0,"seq":25,"trick":4,"type":"trick_won"}'),
	('cNhBD9FqSAw', 26, 15, 'round_scored', '\x3c7fef790d81ab51bbdfab0868064ea4a32a1f0801197996ca96dff45c0f535a', '{"at":"2027-01-01T23:40:36.889Z","points":[-30,2,10],"round":1,"seq":26,"taken":[1,2,1],"type":"round_scored"}'),
	('cNhBD9FqSAw', 27, 15, 'game_finished', '\x42b83ea1c8b115ae28bbd63aa31088018a11c94f656815b8249f0904d7ae5e83', '{"at":"2027-01-01T23:40:36.889Z","seq":27,"settlement":null,"totals":[-30,2,10],"type":"game_finished","winners":[2]}'),
	('TxtsPGkWfq0', 1, 0, 'game_created', '\x84aa049bf4c733d442398efc9635b5c959219d7d00c7fecde70fc92f0bde6a74', '{"at":"2027-01-01T23:40:36.914Z","authority":"host","cards":"real","commitment":null,"first_dealer":0,"format":3,"game_id":"TxtsPGkWfq0","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":2,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":null,"turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('TxtsPGkWfq0', 2, 0, 'seat_taken', '\x5b0b2f952def184e239cd58547a187abab08c6bcebfa34364f72a9b4165b2f86', '{"at":"2027-01-01T23:40:36.914Z","bot":null,"by":"creator","entropy":"","seat":0,"seq":2,"type":"seat_taken"}'),
	('TxtsPGkWfq0', 3, 0, 'seat_taken', '\x99cfe7139b7b422d96c100c87b1218a322e6ed0fdf5d096454b071b587593874', '{"at":"2027-01-01T23:40:36.914Z","bot":null,"by":"creator","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('TxtsPGkWfq0', 4, 0, 'round_started', '\x694c29fd07566cebcc321e795ac1e7044a782c9c74c3d98c54f0d31f104e560b', '{"at":"2027-01-01T23:40:36.914Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":null,"turn_up":null,"type":"round_started"}'),
	('TxtsPGkWfq0', 5, 1, 'bid_placed', '\xacd1a686ab2ed5c7e79e87a0839a578350f5f142406bb766db20ecf66796946b', '{"at":"2027-01-01T23:40:36.914Z","by":"host","move":1,"seat":1,"seq":5,"tricks":1,"type":"bid_placed"}'),
	('TxtsPGkWfq0', 7, 3, 'tricks_recorded', '\x1e58e283a412d9b77d15061cee9337e780cecba2c021786eb5d426efff168143', '{"at":"2027-01-01T23:40:36.914Z","by":"host","move":3,"seq":7,"taken":[1,0],"type":"tricks_recorded"}'),
	('TxtsPGkWfq0', 8, 3, 'round_scored', '\x55c3ea02234a000e7156178ca61a2d203d153e4896916d9ce572f214d3acf83b', '{"at":"2027-01-01T23:40:36.914Z","points":[10,-10],"round":1,"seq":8,"taken":[1,0],"type":"round_scored"}'),
	('TxtsPGkWfq0', 9, 3, 'round_started', '\xa1dc7554ced84dec8377610371373b7280d3eac2512b3e514e1a7e6681cac328', '{"at":"2027-01-01T23:40:36.914Z","cards":1,"dealer":1,"kind":"simple","round":2,"seq":9,"trump":null,"turn_up":null,"type":"round_started"}'),
	('TxtsPGkWfq0', 10, 3, 'motion_made', '\x17b22c2051bcbece4dc0f4b23260fff871dedd18c223967c51e8b50ecd3c212a', '{"at":"2027-01-01T23:40:36.917Z","by":"host","motion":1,"proposal":{"dealer":null,"stake":"2","type":"amend"},"reason":null,"seq":10,"type":"motion_made"}'),
	('TxtsPGkWfq0', 11, 3, 'motion_closed', '\xbec5090e5b1d3444673bbc8ab080e74d435a7b3e48f62107bc40eb6cabc0b316', '{"at":"2027-01-01T23:40:36.917Z","kind":"amend","motion":1,"seq":11,"status":"carried","type":"motion_closed"}'),
	('TxtsPGkWfq0', 12, 3, 'terms_amended', '\xd379cc6c904b4eb02a59dfb94f942c65214e4bdc8eaf7c73d9d24f2527d42e05', '{"at":"2027-01-01T23:40:36.917Z","dealer":null,"motion":1,"seq":12,"stake":"2","type":"terms_amended"}'),
	('TxtsPGkWfq0', 13, 3, 'motion_made', '\x378c6ecf5a8b1d637528a516d8858e3cb0fa6ff9643f854ec1cdb2a09ec5d7af', '{"at":"2027-01-01T23:40:36.925Z","by":"host","motion":2,"proposal":{"type":"end"},"reason":null,"seq":13,"type":"motion_made"}'),
	('TxtsPGkWfq0', 14, 3, 'motion_closed', '\x538fa4923dea7dc35722c1eba36e8e24968b2fb2c563ca8cf71b9dd4cdcc9182', '{"at":"2027-01-01T23:40:36.925Z","kind":"end","motion":2,"seq":14,"status":"carried","type":"motion_closed"}'),
	('TxtsPGkWfq0', 15, 3, 'game_finished', '\xf01cdfce68cd7e7e55fb71c9028b8378a88de6af0d07a23fe1b13db9c9028ba8', '{"at":"2027-01-01T23:40:36.925Z","motion":2,"seq":15,"settlement":["40.00","-40.00"],"totals":[10,-10],"type":"game_finished","winners":[0]}'),
	('qcagqn3Ek1D', 1, 0, 'game_created', '\x96a3212a2654a2136cfe3bb5eb94566765a4b21104e046c6259044a52725f5b5', '{"at":"2027-01-01T23:40:36.960Z","authority":"table","cards":"dealt","commitment":"0a174190cf34750fdf7728382a2a748387df665077d267e0482f4330f038fd56","format":3,"game_id":"qcagqn3Ek1D","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":null,"settlement":"winner_takes","special_multiplier":1.5,"specials":[],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"0.10","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('qcagqn3Ek1D', 2, 0, 'seat_taken', '\x715275147ce875f65178f7044f6e68d8bd139bc370ff4e1d6ecd6ea655bb2aed', '{"at":"2027-01-01T23:40:36.971Z","bot":null,"by":"invite","entropy":"374a800629272288cfa2742a474ea6edb471e9e648c9ec1053fa9503528f15ac","key":"d258d87f03fa55b26bd04c3f78553f1845ccb8771c8615b6dc5935c35d38142f","pledge":"546784bfd849888ab034727090ed20f8ceb9ec98b3cb6f886b28e998f7c6fb52","seat":0,"seq":2,"type":"seat_taken"}'),
	('qcagqn3Ek1D', 3, 0, 'seat_taken', '\x39211961f13c5b126ada7edfa87cf4401bf162f1daf5dca4f398eafb30185cff', '{"at":"2027-01-01T23:40:36.986Z","bot":null,"by":"invite","entropy":"144214149861c784eb6ce5af96b690c4a6e0234176cd8bfc0f3d2f2752988b09","key":"cb1a4b05119c4471c326f50ae91f5cc90888bcef6411a0a470aa9a1809848b73","pledge":"7b26619a1c147e7240b0e01651aaa8b897e4d8eb08e063ca9adccd7a044f4719","seat":1,"seq":3,"type":"seat_taken"}'),
	('qcagqn3Ek1D', 4, 0, 'round_started', '\x391d8784c1ec5f9cee6ee1720f9687db4879028c0952269b5c80c386c165cd42', '{"at":"2027-01-01T23:40:36.986Z","cards":1,"dealer":1,"kind":"simple","round":1,"seq":4,"trump":"D","turn_up":"JD","type":"round_started"}'),
	('qcagqn3Ek1D', 5, 0, 'cards_dealt', '\x70d884ab8ed6415029de265ebf85484c5f1d0b59cd2776ccd8389c6ffd684b63', '{"at":"2027-01-01T23:40:36.986Z","hands":[["JK"],["6S"]],"round":1,"seed":"94caf1873fb063111abfaadaf63bf181521c03da4761abe34ce48829d380778b","seq":5,"type":"cards_dealt"}'),
	('qcagqn3Ek1D', 19, 9, 'card_played', '\xf34a7a42f36e54a8358f86f445cf8dd8f9d6e13148a3e3e732e385f2f363061f', '{"at":"2027-01-01T23:40:37.120Z","by":"player","card":"AH","move":9,"seat":0,"seen":18,"seq":19,"signature":"38d34c382722dd43dba01a971cdb88499c17688de87da766752b6134606defd16d672e0f72009211ca941f4871a77e5622a57a328c4135a0cf7cfdbe07ddee0f","type":"card_played"}'),
	('qcagqn3Ek1D', 20, 10, 'card_played', '\x2bedba4ece5f9ebc012b10ddd1146ad1324385011b0edf0011220d18aab71e0c', '{"at":"2027-01-01T23:40:37.130Z","by":"player","card":"TH","move":10,"seat":1,"seen":19,"seq":20,"signature":"6e6824ae4e6b11a89a8d129dd74e8dd59e4ca348f4eab89cf0b9eaac7ab525a2ff5aa3747604d446b647c165474b47b9209a6d3ba46b7040e9803f22148e8603","type":"card_played"}'),
	('qcagqn3Ek1D', 21, 10, 'trick_won', '\xc632f37d0d2dd122127e0f7f529e11a869184ffb67ed0e4f7d8282d5c716f42d', '{"at":"2027-01-01T23:40:37.130Z","round":2,"rule":"highest_of_suit","seat":0,"seq":21,"trick":2,"type":"trick_won"}'),
	('qcagqn3Ek1D', 22, 10, 'round_scored', '\xd60490e607cedfb44cdaf5c004ae8cb1e6e38d62ca93070ea3ce706da181d98c', '{"at":"2027-01-01T23:40:37.130Z","points":[40,-40],"round":2,"seq":22,"taken":[2,0],"type":"round_scored"}'),
	('qcagqn3Ek1D', 23, 10, 'round_started', '\x41ab82624a71794815714950e80a3b5d007143f1562a7fa76374b77001bb1af7', '{"at":"2027-01-01T23:40:37.130Z","cards":3,"dealer":1,"kind":"simple","round":3,"seq":23,"trump":"C","turn_up":"QC","type":"round_started"}'),
	('qcagqn3Ek1D', 24, 10, 'cards_dealt', '\x3e9ed61d5257941f5654d20a68613ba61468b59d92fd4f3721ea901b2e065003', '{"at":"2027-01-01T23:40:37.130Z","hands":[["TH","TD","8H"],["9S","9H","JC"]],"round":3,"seed":"f395d649f00f8d55d9019e6d3b0603af7c96decc7de7f4a6f1c035f45b24671c","seq":24,"type":"cards_dealt"}'),
	('qcagqn3Ek1D', 25, 11, 'bid_placed', '\xa765a2cbfa6eb496ee655201a8a54b0604498500ca019ddc85dbcdf15c376cfd', '{"at":"2027-01-01T23:40:37.136Z","by":"player","move":11,"seat":0,"seen":24,"seq":25,"signature":"5db6e74db6902db35e0592e05da26a26ecd927b8085902d8dd0123fa9d90eaf700933d12f0b673562b27a73fbb4cd0886c7c2a154dc43aff36f31319259c7108","tricks":3,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 26, 12, 'bid_placed', '\xd53998f5bef627f95fbf2ee3b2a4581c74209a2acfffc72e4beaac59a24c004d', '{"at":"2027-01-01T23:40:37.146Z","by":"player","move":12,"seat":1,"seen":25,"seq":26,"signature":"66e3e46f197282f1edc186899fa4b91d587ade715fa10c31d272b54b8367f9d5af454a3b6202ef51994eff1dc0ea81aa7d43e99bf8a06b99268ba58774862a0b","tricks":3,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 27, 13, 'card_played', '\x31a565e26aa650b14bba35e370366d4373c98aafbdd98e5a4189e2a5ae2373c9', '{"at":"2027-01-01T23:40:37.151Z","by":"player","card":"8H","move":13,"seat":0,"seen":26,"seq":27,"signature":"5feedf4cdae22114c51f98d7e6e4f8f13a604fce7c1814c1310965eeeb1cdbfe70563eec6e9c378860c6c60c964d96287fa0896b72c6c7e6fd3587a1cf1c4a0e","type":"card_played"}'),
	('qcagqn3Ek1D', 28, 14, 'card_played', '\x704b06eb2a3d6fbd39937aaa34b3a5c0961b40389b879d2b62da6177f30f4eed', '{"at":"2027-01-01T23:40:37.161Z","by":"player","card":"9H","move":14,"seat":1,"seen":27,"seq":28,"signature":"b26f486b430130ce797b5904054269a1cd68d9a4da156ad55e16c4a29c70e490cbfece05425dd905cb5f0b0859a4bb14b2c9100aba86c116bacdb03c1dfb1b02","type":"card_played"}'),
	('qcagqn3Ek1D', 29, 14, 'trick_won', '\x5885110fc4c17a8110988b4c6c4724eb3cebb02fac54a89fcd8c225cc4a0f24b', '{"at":"2027-01-01T23:40:37.161Z","round":3,"rule":"highest_of_suit","seat":1,"seq":29,"trick":1,"type":"trick_won"}'),
	('qcagqn3Ek1D', 30, 15, 'card_played', '\x5308787c9425981d7d7b19c52e155291684474f4f8bb2c876bfb5eb41eb0419c', '{"at":"2027-01-01T23:40:37.167Z","by":"player","card":"JC","move":15,"seat":1,"seen":29,"seq":30,"signature":"9d1b1e7393acfaaba3ec85665e0e20eb68ae6988e7501f12b43ee391f81e3797554bfa63885314734f08a99d23afe27471d58ac0b22881eaaca01e94c2f9ee02","type":"card_played"}'),
	('qcagqn3Ek1D', 31, 16, 'card_played', '\x431c8361b5e8ed315cf03602be4917192fdaf319bd0344167ac936126bc1be73', '{"at":"2027-01-01T23:40:37.184Z","by":"player","card":"TD","move":16,"seat":0,"seen":30,"seq":31,"signature":"9177eef9e8a085a87ab5d65b151cff43a449929d13f12ee2154b0b86626a19373c7fd0a12148fb85b9fb8c68549b2aab9a1309777c874953674e6fe710214f07","type":"card_played"}'),
	('qcagqn3Ek1D', 32, 16, 'trick_won', '\x8afc5788e6d7b4893009911b4153edba0784f8da1a69ddf7f2b3257531d6f0f8', '{"at":"2027-01-01T23:40:37.184Z","round":3,"rule":"highest_trump","seat":1,"seq":32,"trick":2,"type":"trick_won"}'),
	('qcagqn3Ek1D', 33, 17, 'card_played', '\x34625c348d6b231a6920286443706ad37973498c5f9c8efeb644018c211ddf57', '{"at":"2027-01-01T23:40:37.197Z","by":"player","card":"9S","move":17,"seat":1,"seen":32,"seq":33,"signature":"25dd5f9682e10bd130ca0299fa88cccae8c4c14eac683102b1818b83e85fbe18df16fc12fc8fa88becd9e42e29b3da8dae2be1ca3d90843009efbab3dc5ecc0e","type":"card_played"}'),
	('qcagqn3Ek1D', 34, 18, 'card_played', '\xe83a47331cab4b3e1545be60b565d9b89c4f2858c53d76b460e7e98275d2d469', '{"at":"2027-01-01T23:40:37.211Z","by":"player","card":"TH","move":18,"seat":0,"seen":33,"seq":34,"signature":"309bdc16571140ecc69882d1b332cd7b450fde76f11c12ab738744d3436db9986e132a4e244c6217ac6f756e08d7c6352c765a88e2a565e772955b1008aff40d","type":"card_played"}'),
	('qcagqn3Ek1D', 35, 18, 'trick_won', '\x739d6f341f5a7101697a44d762c19a54c179fc0ce4e1774297d3a4ec2d4acd5a', '{"at":"2027-01-01T23:40:37.211Z","round":3,"rule":"highest_of_suit","seat":1,"seq":35,"trick":3,"type":"trick_won"}'),
	('qcagqn3Ek1D', 36, 18, 'round_scored', '\xecf4e0eda565d41ecca110f23974c3406edce9c951d40a4e47bad86d62887eba', '{"at":"2027-01-01T23:40:37.211Z","points":[-60,60],"round":3,"seq":36,"taken":[0,3],"type":"round_scored"}'),
	('qcagqn3Ek1D', 37, 18, 'round_started', '\xe79c399d492b63cf0ab57a5d22e0bf66cf0a23d67899abc28bfba6d6f5e19d6e', '{"at":"2027-01-01T23:40:37.211Z","cards":4,"dealer":0,"kind":"simple","round":4,"seq":37,"trump":"D","turn_up":"8D","type":"round_started"}'),
	('qcagqn3Ek1D', 38, 18, 'cards_dealt', '\x8b9f37473300578ffb43827fc9259f2dccdb67ae1165fd6e58884ca625a3e8da', '{"at":"2027-01-01T23:40:37.211Z","hands":[["AC","AH","TH","8C"],["7C","6D","TS","9S"]],"round":4,"seed":"28541bf46c812e56b3e75ae36041cebb052c7e4b8bc7d3f677c8e73bda278ae0","seq":38,"type":"cards_dealt"}'),
	('qcagqn3Ek1D', 39, 19, 'bid_placed', '\x4f1b090a010111ced30931d9a3c5df20bb8c8f7df0de00f56034a4a05c2e3c68', '{"at":"2027-01-01T23:40:37.224Z","by":"player","move":19,"seat":1,"seen":38,"seq":39,"signature":"0f72b6180c1c96fa669082e3a89b1abebeca7492cf4e64ee2e242dc5b14ec2209b03ae9c5b0e47e9180e4691055cf16567bd6dcaa233ce7c81c8806897caff05","tricks":4,"type":"bid_placed"}'),
	('qcagqn3Ek1D', 40, 20, 'bid_placed', '\x6596a7346f4d79050faf639cb3d0703065be05ac130ab8c1b997ae9777bea60a', '{"at":"2027-01-01T23:40:37.235Z","by":"player","move":20,"seat":0,"seen":39,"seq":40,"signature":"fa247faa26e2038ae26977dc848bfea11df4661a159410ef2f3a652989ade8e918829f407a02b24a91a5b103819f72f04072bdea1b91955590fdbda7d3fbc405","tricks":4,"type":"bid_placed"}'),
	('cYPABz4cm6b', 1, 0, 'game_created', '\xedd199e126f8d6787dcfd62816f39752d2a295c1d0785877f6b6f00b149dd308', '{"at":"2027-01-01T23:40:37.304Z","authority":"host","cards":"real","club":"QmWUl2t7hiL","club_seq":5,"commitment":null,"first_dealer":0,"format":3,"game_id":"cYPABz4cm6b","join":"invite","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1.5","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('cYPABz4cm6b', 2, 0, 'seat_kept', '\x19c13a6c87a84caf829ca7282a3a452f048aac5d8bd8a5e75c199807e21b73d9', '{"at":"2027-01-01T23:40:37.304Z","member":"0sCM9nCux7d","seat":0,"seq":2,"type":"seat_kept"}'),
	('cYPABz4cm6b', 3, 0, 'seat_kept', '\x1cd283264a0fc538bf10b366d3f207a5da8055250e8e75fd0b262bcb63b06f7a', '{"at":"2027-01-01T23:40:37.304Z","member":"5QZqeuiIjQC","seat":1,"seq":3,"type":"seat_kept"}'),
	('cYPABz4cm6b', 4, 0, 'seat_kept', '\xa33775f9bec16af470f817e37ff506d8d75fd0457a7733611452d5dbd365dd9e', '{"at":"2027-01-01T23:40:37.304Z","member":"KbFXuuf7fG6","seat":2,"seq":4,"type":"seat_kept"}'),
	('cYPABz4cm6b', 5, 0, 'round_started', '\x65ef30f7c001efc17a2db06c20c94e688b4b71d16ef5fb52ad97ebe4c8234224', '{"at":"2027-01-01T23:40:37.304Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('cYPABz4cm6b', 6, 1, 'bid_placed', '\x6c436d33198ab27dc673a8c4188dfd3e6139a64187b2fcee43db9d0a537bbec9', '{"at":"2027-01-01T23:40:37.304Z","by":"host","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('cYPABz4cm6b', 7, 2, 'bid_placed', '\xd31b11c701640d82a4c1e696b06f19bd5bf3e86f621ef4e2147443bc5c0a02f1', '{"at":"2027-01-01T23:40:37.304Z","by":"host","move":2,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('cYPABz4cm6b', 8, 3, 'bid_placed', '\xa06449783db5fe021d99cab8e5b36546938cc0f707c2a7aa4c1a29f5acf5013e', '{"at":"2027-01-01T23:40:37.304Z","by":"host","move":3,"seat":0,"seq":8,"tricks":1,"type":"bid_placed"}'),
	('cYPABz4cm6b', 9, 4, 'tricks_recorded', '\x4ff99f00b40f22a6eb64340fcbfcf040daa0c7a5c283c294d3996349e8e65ba2', '{"at":"2027-01-01T23:40:37.304Z","by":"host","move":4,"seq":9,"taken":[1,0,0],"type":"tricks_recorded"}'),
	('cYPABz4cm6b', 10, 4, 'round_scored', '\x45eedded48a30545debd72afbe84f24bdae99e75cd9e8371d6703ef40286788a', '{"at":"2027-01-01T23:40:37.304Z","points":[10,-10,-10],"round":1,"seq":10,"taken":[1,0,0],"type":"round_scored"}'),
	('cYPABz4cm6b', 11, 4, 'game_finished', '\x62bdee116291a9f62c1ebd650cf49d17ca0c6370a7e3da8aea29d275b2c4bb14', '{"at":"2027-01-01T23:40:37.304Z","seq":11,"settlement":["60.00","-30.00","-30.00"],"totals":[10,-10,-10],"type":"game_finished","winners":[0]}'),
	('Z55sAvnBzRp', 1, 0, 'game_created', '\xc0da62f336540952f38faa3a275983d71931cbe7a5b01e061c3decd8267d8820', '{"at":"2027-01-01T23:40:37.319Z","authority":"host","cards":"real","club":"QmWUl2t7hiL","club_seq":5,"commitment":null,"first_dealer":0,"format":3,"game_id":"Z55sAvnBzRp","join":"invite","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1.5","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('Z55sAvnBzRp', 2, 0, 'seat_kept', '\x36636773293887497aa89c303483d86eb12e897011ebe955cc02c1f5cc427af3', '{"at":"2027-01-01T23:40:37.319Z","member":"0sCM9nCux7d","seat":0,"seq":2,"type":"seat_kept"}'),
	('Z55sAvnBzRp', 3, 0, 'seat_kept', '\xe0382a24ef8e7538034b875b90aa019324b7d844eca811f112a918480e5e5345', '{"at":"2027-01-01T23:40:37.319Z","member":"5QZqeuiIjQC","seat":1,"seq":3,"type":"seat_kept"}'),
	('Z55sAvnBzRp', 4, 0, 'seat_kept', '\xcaea465ddc4255b27e637a077633ec043aa8dc743cef9a3080b3e6c3eb918668', '{"at":"2027-01-01T23:40:37.319Z","member":"KbFXuuf7fG6","seat":2,"seq":4,"type":"seat_kept"}'),
	('Z55sAvnBzRp', 5, 0, 'round_started', '\x35e9c81bbb41f1f80f25959fc492720a71438c9f2dc42c20a2a4ed9bec5a3ca5', '{"at":"2027-01-01T23:40:37.319Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('Z55sAvnBzRp', 6, 1, 'bid_placed', '\x11f33e061f81b1e4b69c248a094be23829cf1bec5e77a5b35ecc67eab1cc7ee0', '{"at":"2027-01-01T23:40:37.319Z","by":"host","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('Z55sAvnBzRp', 7, 2, 'bid_placed', '\xd2e443b2078320612682dd0cc57f3397e1bb0ed6305a88753bf5af5c67be7235', '{"at":"2027-01-01T23:40:37.319Z","by":"host","move":2,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('Z55sAvnBzRp', 8, 3, 'bid_placed', '\x0e6a3609f27653c93db7aae534a39428a05603cd610b373ecf73190432e591cd', '{"at":"2027-01-01T23:40:37.319Z","by":"host","move":3,"seat":0,"seq":8,"tricks":1,"type":"bid_placed"}'),
	('Z55sAvnBzRp', 9, 4, 'tricks_recorded', '\xb82ce0ec044da9d0d3a2ca236b0f99f32c9cd6a9155f6f6957fe4153cbd074ff', '{"at":"2027-01-01T23:40:37.319Z","by":"host","move":4,"seq":9,"taken":[1,0,0],"type":"tricks_recorded"}'),
	('Z55sAvnBzRp', 10, 4, 'round_scored', '\x79fc0c2c8ed4d427b5ff78867a53e66ca13db32feca7b8af7ea2436c2ba5af30', '{"at":"2027-01-01T23:40:37.319Z","points":[10,-10,-10],"round":1,"seq":10,"taken":[1,0,0],"type":"round_scored"}'),
	('Z55sAvnBzRp', 11, 4, 'game_finished', '\x08dd7f8eab3c94cae3ba4ca9dfd2ed7f183ffd9a2500864325e6db6ad244f0e6', '{"at":"2027-01-01T23:40:37.319Z","seq":11,"settlement":["60.00","-30.00","-30.00"],"totals":[10,-10,-10],"type":"game_finished","winners":[0]}'),
	('rcATEeGX87c', 1, 0, 'game_created', '\x59d976312767962c32c8b73df62d39062303638001fe0111f42ff6e061f9f4e9', '{"at":"2027-01-01T23:40:37.335Z","authority":"host","cards":"real","club":"QmWUl2t7hiL","club_seq":5,"commitment":null,"first_dealer":0,"format":3,"game_id":"rcATEeGX87c","join":"invite","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('rcATEeGX87c', 2, 0, 'seat_kept', '\x87ab9c6921b7ed892ac880c5af8f96a9d1a348e269a870387dbc2a9a2e145893', '{"at":"2027-01-01T23:40:37.335Z","member":"ZU07AdamnZj","seat":0,"seq":2,"type":"seat_kept"}'),
	('rcATEeGX87c', 3, 0, 'seat_kept', '\x4cc94639e2b304ace8379ab8347bf76e26e41bb16718070f4b626ad9d5007744', '{"at":"2027-01-01T23:40:37.335Z","member":"5QZqeuiIjQC","seat":1,"seq":3,"type":"seat_kept"}'),
	('rcATEeGX87c', 4, 0, 'seat_taken', '\x94e73bd0c324b7c1ac5f29a011024ba4b3196b3b4059df980eb3a55b599746d0', '{"at":"2027-01-01T23:40:37.335Z","bot":null,"by":"creator","entropy":"","seat":2,"seq":4,"type":"seat_taken"}'),
	('rcATEeGX87c', 5, 0, 'round_started', '\xb70c3123373be64bc68bf97246b3180279d096f026e43e82fb0727431e69d37d', '{"at":"2027-01-01T23:40:37.335Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('rcATEeGX87c', 6, 1, 'bid_placed', '\x5ad61d08f7726946dbca4db48bfd390b060293de2fe741f3ca474fcd75c3a7d9', '{"at":"2027-01-01T23:40:37.335Z","by":"host","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('rcATEeGX87c', 7, 2, 'bid_placed', '\x857884d44b194809b83b94814d89986854f1976042f881b52a6b7d2acee6512d', '{"at":"2027-01-01T23:40:37.335Z","by":"host","move":2,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('rcATEeGX87c', 8, 3, 'bid_placed', '\x436b0dc8aba37bb9bc493ac44d5f093a14d1061bc04458079e07363243a1e3dc', '{"at":"2027-01-01T23:40:37.335Z","by":"host","move":3,"seat":0,"seq":8,"tricks":1,"type":"bid_placed"}'),
	('rcATEeGX87c', 9, 4, 'tricks_recorded', '\x0cccff740f0ac2de375e6cf97b3fa0c441c801223f47476167f3b968ae08109c', '{"at":"2027-01-01T23:40:37.335Z","by":"host","move":4,"seq":9,"taken":[1,0,0],"type":"tricks_recorded"}'),
	('rcATEeGX87c', 10, 4, 'round_scored', '\x3d4c35a48577eb81ee4f8ab67097211861745290faba39b4f11614ad45db968f', '{"at":"2027-01-01T23:40:37.335Z","points":[10,-10,-10],"round":1,"seq":10,"taken":[1,0,0],"type":"round_scored"}'),
	('rcATEeGX87c', 11, 4, 'game_finished', '\xa3b59a3aa8698c32259f0438c04fe88a283cbc041b1d4714aaa26e21b004ffc6', '{"at":"2027-01-01T23:40:37.335Z","seq":11,"settlement":["40.00","-20.00","-20.00"],"totals":[10,-10,-10],"type":"game_finished","winners":[0]}'),
	('a0JBdSgtQQU', 1, 0, 'game_created', '\x1a4734c1c00b5b1dee4f3a47c42f58cd2a3cd731c3fdcdc26580ace0115c451c', '{"at":"2027-01-01T23:40:37.910Z","authority":"host","cards":"real","club":"QmWUl2t7hiL","club_seq":25,"commitment":null,"first_dealer":0,"format":3,"game_id":"a0JBdSgtQQU","join":"invite","label":"Зима","made_by":"admin","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('a0JBdSgtQQU', 2, 0, 'seat_kept', '\xd4d26441131a3bd09ec3909209f73b01707fbc6bcc1c806776b8adae093fbaaf', '{"at":"2027-01-01T23:40:37.910Z","member":"0sCM9nCux7d","seat":0,"seq":2,"type":"seat_kept"}'),
	('a0JBdSgtQQU', 3, 0, 'seat_kept', '\x256ee7206e3f98f3fce286a8fc43ade590e3061bb1574871b9d8665281322cd8', '{"at":"2027-01-01T23:40:37.910Z","member":"5QZqeuiIjQC","seat":1,"seq":3,"type":"seat_kept"}'),
	('a0JBdSgtQQU', 4, 0, 'round_started', '\x3c442e3511669de8fd207423f0488061096b45e8f88aa69f207dfbf0a26042bd', '{"at":"2027-01-01T23:40:37.910Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":null,"turn_up":null,"type":"round_started"}'),
	('a0JBdSgtQQU', 5, 1, 'bid_placed', '\x5bbed6c35ff3d99671a55057a8220a852fa321d3bf853790304eb508a0187a56', '{"at":"2027-01-01T23:40:37.910Z","by":"host","move":1,"seat":1,"seq":5,"tricks":1,"type":"bid_placed"}'),
	('a0JBdSgtQQU', 6, 2, 'bid_placed', '\xa7a966800c3170f947b4ffcf7d7d3e6e1d78903c0a13133c341b9d17cb936046', '{"at":"2027-01-01T23:40:37.910Z","by":"host","move":2,"seat":0,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('a0JBdSgtQQU', 7, 3, 'tricks_recorded', '\x4870716c73d6189bb4ee59765a3ebf2044774d1b1305fda7406c4fe736d37111', '{"at":"2027-01-01T23:40:37.910Z","by":"host","move":3,"seq":7,"taken":[1,0],"type":"tricks_recorded"}'),
	('a0JBdSgtQQU', 8, 3, 'round_scored', '\x9b8beb232ae278dab77403395bc13f54f03473121f50766a55512a726accf43b', '{"at":"2027-01-01T23:40:37.910Z","points":[10,-10],"round":1,"seq":8,"taken":[1,0],"type":"round_scored"}'),
	('a0JBdSgtQQU', 9, 3, 'game_finished', '\x42bda549bbdae29627c40359afef2b13337031149adac49f6dd3f94c21b86d8f', '{"at":"2027-01-01T23:40:37.910Z","seq":9,"settlement":["20.00","-20.00"],"totals":[10,-10],"type":"game_finished","winners":[0]}');

INSERT INTO public.games VALUES
	('xcs741b5Rwu', 95, '\x4cbc12523fd2e05eb3a65e24147e63b8d3ba1d2c6f4ae80c3fe3f1ba867ca903', 2361909670627686970, 'finished', 54, 6, '{player,player,player}', false, NULL, false, '2027-01-01 23:40:34.557832+00', NULL, '2027-01-01 23:40:34.189549+00', '2027-01-01 23:40:34.574602+00', NULL, NULL, false),
	('UvNAOuQ7fkB', 79, '\xae2bdd334d18fe29160a55a0662215fa94313f8172fe34a2fcb3676fd62e23d6', 922623485499675961, 'finished', 36, 6, '{player,player}', false, NULL, false, '2027-01-01 23:40:35.754917+00', NULL, '2027-01-01 23:40:35.25678+00', '2027-01-01 23:40:36.453319+00', NULL, NULL, false),
	('cNhBD9FqSAw', 27, '\x42b83ea1c8b115ae28bbd63aa31088018a11c94f656815b8249f0904d7ae5e83', 8078503301009549572, 'finished', 15, 1, '{player,player,player}', false, NULL, false, '2027-01-01 23:40:36.892013+00', NULL, '2027-01-01 23:40:36.892013+00', '2027-01-01 23:40:36.892013+00', NULL, NULL, false),
	('a0JBdSgtQQU', 9, '\x42bda549bbdae29627c40359afef2b13337031149adac49f6dd3f94c21b86d8f', 3824728200040668854, 'finished', 3, 1, '{kept,kept}', false, NULL, false, '2027-01-01 23:40:37.910435+00', NULL, '2027-01-01 23:40:37.910435+00', '2027-01-01 23:40:37.910435+00', NULL, 'QmWUl2t7hiL', true),
	('Z55sAvnBzRp', 11, '\x08dd7f8eab3c94cae3ba4ca9dfd2ed7f183ffd9a2500864325e6db6ad244f0e6', 3853480949502113232, 'finished', 4, 1, '{kept,kept,kept}', false, NULL, false, '2027-01-01 23:40:37.319968+00', NULL, '2027-01-01 23:40:37.319968+00', '2027-01-01 23:40:37.319968+00', NULL, 'QmWUl2t7hiL', false),
	('cYPABz4cm6b', 11, '\x62bdee116291a9f62c1ebd650cf49d17ca0c6370a7e3da8aea29d275b2c4bb14', 4289195855557507493, 'finished', 4, 1, '{kept,kept,kept}', false, NULL, false, '2027-01-01 23:40:37.304993+00', NULL, '2027-01-01 23:40:37.304993+00', '2027-01-01 23:40:37.304993+00', NULL, 'QmWUl2t7hiL', false),
	('TxtsPGkWfq0', 15, '\xf01cdfce68cd7e7e55fb71c9028b8378a88de6af0d07a23fe1b13db9c9028ba8', 6714518282504727115, 'finished', 3, 1, '{player,player}', false, NULL, false, '2027-01-01 23:40:36.92545+00', NULL, '2027-01-01 23:40:36.914523+00', '2027-01-01 23:40:36.92545+00', NULL, NULL, false),
	('rcATEeGX87c', 11, '\xa3b59a3aa8698c32259f0438c04fe88a283cbc041b1d4714aaa26e21b004ffc6', 3187778033506904403, 'finished', 4, 1, '{kept,kept,player}', false, NULL, false, '2027-01-01 23:40:37.336384+00', NULL, '2027-01-01 23:40:37.336384+00', '2027-01-01 23:40:37.336384+00', NULL, 'QmWUl2t7hiL', false),
	('qcagqn3Ek1D', 40, '\x6596a7346f4d79050faf639cb3d0703065be05ac130ab8c1b997ae9777bea60a', 8498425343720009417, 'running', 20, 3, '{player,player}', false, NULL, false, '2027-01-01 23:40:37.235861+00', NULL, '2027-01-01 23:40:36.964219+00', '2027-01-01 23:40:37.235861+00', NULL, NULL, false);

INSERT INTO public.members VALUES
	('QmWUl2t7hiL', '0sCM9nCux7d', 2, 2, '2027-01-01 23:40:34.175+00', NULL, NULL, 0, '{}', NULL, NULL, NULL, 0, -1150),
	('QmWUl2t7hiL', 'KbFXuuf7fG6', 4, 4, '2027-01-01 23:40:34.183+00', NULL, NULL, 0, '{}', NULL, NULL, NULL, 0, 1150),
	('QmWUl2t7hiL', 'ZU07AdamnZj', 5, 20, '2027-01-01 23:40:37.286+00', NULL, NULL, 0, '{}', NULL, '0sCM9nCux7d', '0sCM9nCux7d', 4000, 0),
	('QmWUl2t7hiL', '5QZqeuiIjQC', 3, 23, '2027-01-01 23:40:34.179+00', NULL, NULL, 0, '{}', 23, NULL, NULL, 0, 0);

INSERT INTO public.names VALUES
	('xcs741b5Rwu', 0, 'Аня'),
	('xcs741b5Rwu', 1, 'Boris'),
	('xcs741b5Rwu', 2, 'Вера 🃏'),
	('UvNAOuQ7fkB', 0, 'Аня'),
	('UvNAOuQ7fkB', 1, 'Boris'),
	('cNhBD9FqSAw', 0, 'Anna'),
	('cNhBD9FqSAw', 1, 'Boris'),
	('cNhBD9FqSAw', 2, 'Vera'),
	('TxtsPGkWfq0', 0, 'Аня'),
	('TxtsPGkWfq0', 1, 'Борис'),
	('qcagqn3Ek1D', 0, 'Глеб'),
	('qcagqn3Ek1D', 1, 'Dana'),
	('cYPABz4cm6b', 0, 'Аня'),
	('cYPABz4cm6b', 1, 'Борис'),
	('cYPABz4cm6b', 2, 'Вера'),
	('Z55sAvnBzRp', 0, 'Аня'),
	('Z55sAvnBzRp', 1, 'Борис'),
	('Z55sAvnBzRp', 2, 'Вера'),
	('rcATEeGX87c', 0, 'Аня (2)'),
	('rcATEeGX87c', 1, 'Борис'),
	('rcATEeGX87c', 2, 'Гость'),
	('a0JBdSgtQQU', 0, 'Аня'),
	('a0JBdSgtQQU', 1, 'Борис');

INSERT INTO public.pulse VALUES
	(true, '2027-01-01 23:40:38.089504+00', '2027-01-01 23:40:34.044917+00', '{}');

INSERT INTO public.push_key VALUES
	(true, '\x83bfd57092070c8321d08272a3853fb57cbe2846d7ce1697e26be1ae8c59f52f');

INSERT INTO public.receipts VALUES
	('\x93bfa4f20129937924cc778d937d86fce1145c7c59c2c1359ce4bddb0ac9da8f', 'xcs741b5Rwu', '\xe05c4de2c3f919350fd5f8a14983a0d7a6c5aa1a079be3e22aab7b204cd99b29', '\x62fbd7c7767a472fde982a503bb9a4abf9f81bf0db8f860452f7de9c9b0f568fd3c0162f2e01d5fd8f2528d3c16b8ab28be5ca1ede64d873e271facf9a7354350449fdc9660e12c0709cf7bc1c90270c615ed714860e6a9f3830d0f9436a75bf9725ca737a475da94ebdd36df8f77de0bf946a7ad80e97bd5d88aa2265b12b4f651f63990619cf01de5cdb4be8e141fc6c945cace5201f4d34aa9315e8fddf6129b6360f6d5864a7f1d7ed284e7b4df4554d80145fe977cfba823011e267fbd25b14412310169e9bd2d2afa03c9c2ccf1c1c5b4ebd10beed4c801997db28593d185960a4e31fbc91f23e5a3499006799c770f564d88c898af1fdfc7e67559b26c55a9371d2864d41a0585e02e5f2ea5e888f5dd939fc37fced9ba80f147bc7bfc7b2de09caa4a7f77de7925dce4f22a8fdc74048a5b4cc', '2027-01-02 23:40:34.189549+00'),
	('\xe00bb166f792e15f68ce88ffa8627d3f68dbcf7f7a74fd8587123cbb514a3a30', 'xcs741b5Rwu', '\x77407bfadb4d71566c0b7cc6e2a814d2413335ca4700cbea019be855d6f3b65d', '\x25ae5102b08fb501b167bc93a4c1564558870174ab6d8850ad0f0061c077573b789c7201f0743e4fecf13a1a051305d9d8a2b73b4d52b196f20f97af8b70ee82c8cfc6d2dd877f740fa63fa439a87240c739a5960c147c99c48d54c877b9471607', '2027-01-02 23:40:34.206108+00'),
	('\x4a50894a4802bc12f94169637c4cb8a0273fc00a8f524f9bd22e2b0a5a4cacc9', 'xcs741b5Rwu', '\x47f1c25b5d5cfab7563982af2b4e45e7014e9a081c65b4039b42b77185c239fc', '\x83793778c40b791a8f983e47081b14a0c0517446249115a2082885ad619e3ff673a02c3c4dd744b075ff297c49704a3cfdb73e0398eee603671550a24514faa454d38628245ed6bf3358fc0264b7e072b07ca9639891ab7f10333619c83605833d', '2027-01-02 23:40:34.216978+00'),
	('\x14f905d9619cfe67b008b32f380a02930fd7c3e245e413950277f5e8ff950c91', 'xcs741b5Rwu', '\x69bd25f21c33ba4f98a5763e9d47b89632c2a3d13718d7e916907e40737cb957', '\xde95980df8c82fe90d488d4ab34f686b9b55f989416e2617ca8ea9bf94064e95746492e419ab16b4aea322444afdb01a4a42baf275d6e086ea9bc1a5af3e8c5812287b6fb4709a895f3796d9d16bfaec801fee6eb66d98f1b02c1fe410dc76550c', '2027-01-02 23:40:34.224281+00'),
	('\xf703cb574a34c2cadc172d2fd6721db10a8ee30f5a7a613f856233689ff8ddf1', 'xcs741b5Rwu', '\x2a1dc22ff4cf962d1804e4271e4f93500ff00dfbe6a3cf36f8d4cd9c543c29aa', '\x60c9e9895d65d091a963639d322843b0f89cf4df29585eb729f273ad5c301eeec6a306de84d0cab48a3c383c6eb920f39621a44c9008c62f1a8e80807dd99a21dc4de2c194bfe76c43e193e509d9e9c2e34eb4017acf4d6d2eac35c72deb41c62875ef10a8471d7df7ae2383db358be89edf7d2103d66f3546a4a28baef54b9f8b53cd985c0a5ae96cb2457848a26c9eadfc65c26a735705438facbdf026a747eb6a9005a68ddbcaf90ac452473d426493ad372f35fb30c2a2ff8c1df59eee1df1505f360067d998821ccea98ea5d53b16e66fe7d774953cb8868fad99c92f1f748bc5df46e3d3d07f605be46997be2b583aa3a0d0fac15b1b2c25ac1dcf281e343c07375c39eb8c51da37c5aa57d35048eb2aa53318a7d92c8115b9933b9ca4560fedb2e801bff657eae47190400d5909dd1e4b8e52c6e7f9e2713127d8d4070b623079ded36d1b041d6653a9239a3eeb5362b3f42aee373db8c16876680b964d46b108bac37338db27cfc2e50f0afab2cb2a50c544db53a03346315efc287a16a1961d7fe78c77c1f0dad134f38b07dcecfe7f314fcf75bc7575', '2027-01-02 23:40:34.564158+00'),
	('\x456d109853e84ccad384353e32ffc901145edbb10a79a6eebf7edab173996b55', 'UvNAOuQ7fkB', '\xc7ba29bd412ec28683b2a9b150f65522adbdb32b7996eea6483910bd72c5050a', '\x2248e1c7c20589553584da3b299e52ef4f679af1d2b86c77fadb2883debe7dc774f891d74148004fda7950852dfd93eda8c8861bd8e039dd7402beec53485ad0acd03fc2b26180de16565e8bd13d3cbfb8add656341f05f158359454f5cb4a3eb11c268397e34ff4acf19616d7931bd6aaf753c0abe0327cca6eabded6b254788611a24facd8b29d93d1a4ea3a1bccb815dcd92401de06c23efcecc47ff8e5a33f0d76ed4ba9ad99bf66f96bd596a3cb7cb6ab1c90229cd90ae3f2dec4844cf6556f5b96004ecf1e4773714c65bced7b0f282900032c4f8bae52fab084be409b12cdaebe97af69a355fde6b2e8eedbfdbaee089c8f7817ffadb079c7347dd3db15dae5baf7741be9e488f96a3e5d2fad6b5a97b3fe1d6fd7be89605c817a7455184abf4446de6f5bb617e5d716c60f925d3f', '2027-01-02 23:40:35.25678+00'),
	('\x961e50503275407d3f521554cb525467179c8412b3de419ee458687f6f23ddb3', 'UvNAOuQ7fkB', '\x9397924f0c1e562cb94623fe17d3bda8de259a95ff9ffd7f2208838d1b45d677', '\xfcbdec8f0c49cfb76465fb7e9d139475bd572ddb3f1772a04de995567ac80fea50e80a00a9843814320774ceb2ce6d4b205538fad8b6cdebcc2a75cee88d74e81562928599bb041e488ae6d8a7e50ebeb127fd350f7be4b674a4df9a1800a982b1', '2027-01-02 23:40:35.260818+00'),
	('\x5591f2c2711a2101e0879d9278e89d280c1d035cdcbe5e3fb5c668f98bf9bcb4', 'UvNAOuQ7fkB', '\x5bb785d3cf7630dd211c75520558c6af51538c3a997e961880406f4e384c5a8d', '\xc5594363400c22eb00848c7cb33725c782f87e368c7e1240cd0c4b5fb3be1d0eba5c457326c62c1ff3d18ec76fbb12a555588990b5578c33058a35f637f3e6f8a6a3d2f6fad6285fc576d9dee7a23cb017a8e70bfdde0efccc9bf7b80d052fc078', '2027-01-02 23:40:35.270463+00'),
	('\x9251b67e50ba5112fc5a1c7de606ad1641f09b5b0057291d63ba3ba17b4380b2', 'UvNAOuQ7fkB', '\x097cddffc620a396f946d1a80f93621c9e50a5bc56f83ca4173814eeb1d5ce0d', '\xa3972b1f5a5b39e00f1fea80c46cb8113cf50a302dfb571a005a068f4c829b245dcd807745f6ff14613ccef890260f6e76a0bae80a9a7dd72ae4b43b3b5df0a8cea93c99e31a6b3809841c8b09e40b5d096b19c6ff2f6984d54d6e505ae9d7649ab85446fc2c6706b07602deb1d850f9fb65d76761de50eae649a5ac431def1076b044ba794229bf687a05a90a9ba47d307abe78fa23286d98304d109bd74e94ec76c7987bc376018451557ea40c655b58879a3360048a81fab7e4a6d0c8b5662638efe6a81f201b31bf4a80d67c6461dd54619a5c5b314882ef471a4e800202b7393870bbb0eaca6dc3c87e032935b47e1fe64f2ff37255438baa95b0ea4fce370de7a18174d44e03d3c75bc99e33a54843e22d47bb414339a32078c300fd6639703ba5fdf7f46bc0e15a1bd0beacf367059505cfe6e3aaa185b49746302a682898a99738bba070ef5b286f079060c9bd9ebe5b8acd24bdab5ee99786e4566e1938b8aff5cbf1b6f96792b86985d692988c379756504761a6b15379ac0bdc94006e91d51626eff4254e4ff4d4c23aaea94a35cb0046ff13ca3e6bf5d92a86551037a687969594c89bec25712742c1c8ab3a10712a7fb80496e096dd006f20752ef495235b1ef6d5255125e829d66998690d8a77b18f21cd17e1', '2027-01-02 23:40:35.372306+00'),
	('\x86b35602ce335594b7d209c9a471b1263137ad075455a903df374e6fce289023', 'qcagqn3Ek1D', '\x2116cf6ad2d7c1bf0cdd2122ed77ccb65295f5541379083f8cfb573b4fe7ec54', '\x63910e69848e4bc8b1c5dc17dbbdab6f6a4ab9413046acc570228f90a6592daed95c4cb61fbfa7dc61a8e52ddb7e03620e4a6763dc5be3de81f7f56f5aff280edfa40ce5dd19643ba721f1ec75f48c2bb190a3450b5fd6f4595cd397c13561f94334778a13f12452c5f9742c0cbd62592b1db3a39556d70b0c611f3c2fe315fc7f399459a08019e24875556c8731a7f47664846a206c28f0f8b368de02538e98d4a1c14860108aa496aea88db262cdd73b17ea8e4da04eb25eecd442cf561078439d4d7361d95dedbfa09b68d9a8b37c9ecc045f75c58416f01077b978da6146c731074850c0b9665cfa45b6872a6296be22ee678227862a7c7b70d0d174c6ef2ba2384578d3a850a11d42da554bf3f4a1714f82781037c82bdd0b44ecea14d3ce9c7c8461494d15a4cbfd112f29b7d2f6b3', '2027-01-02 23:40:36.964219+00'),
	('\x24434ae923ac961b1de88eed174115a1aea8c1a7e0939fcdb3d41b4b607e20d6', 'qcagqn3Ek1D', '\x7bf54c59aecc0dee3dc50ab4891121485f8bd0c7be52e9ba1a400f9795622981', '\x99c9e487a5f764abc31906527fa56902139c2edbc215a596449cee38f2923713123ac910ac00ac8608ac9505817c7623d0e71999a6536eafe925eb6798736adbf88acd812e240a6a4761c18db2f7bdbc1d3973c91fb1d14e6219fed8072589377c', '2027-01-02 23:40:36.972988+00'),
	('\x9e37fe2c1bb8248090e2917a014215e4132fa678fd39939a02a0ad0de2bd9c72', 'qcagqn3Ek1D', '\xb791a9f76e7113004d2d4c86cae1cdb9b9d73c780b6ac841c4e3ae5a6c63f2c0', '\xba0315e20bf1c3bd7d407a1c653f29ce23a64de2b67109173fd1bb31f8a8ed88cb3d638a852fe2ad6e8993407a339006773e502ba946973f052e2f0c50959488e74a2bdf5d0789e088de54875a070626d902eeddb41f0861355e0391aa0c102428', '2027-01-02 23:40:36.986633+00');

INSERT INTO public.schema_migrations VALUES
	(1, '2027-01-01 23:40:33.09749+00'),
	(2, '2027-01-01 23:40:33.09749+00'),
	(3, '2027-01-01 23:40:33.09749+00'),
	(4, '2027-01-01 23:40:33.09749+00'),
	(5, '2027-01-01 23:40:33.09749+00'),
	(6, '2027-01-01 23:40:33.09749+00'),
	(7, '2027-01-01 23:40:33.09749+00'),
	(8, '2027-01-01 23:40:33.09749+00');

INSERT INTO public.score_lines VALUES
	('xcs741b5Rwu', 1, 0, 'simple', 2, 2, 'D', 2, 1, -20, NULL),
	('xcs741b5Rwu', 1, 2, 'simple', 2, 2, 'D', 2, 0, -40, NULL),
	('xcs741b5Rwu', 2, 0, 'simple', 2, 0, 'S', 2, 1, -20, NULL),
	('xcs741b5Rwu', 2, 1, 'simple', 2, 0, 'S', 2, 0, -40, NULL),
	('xcs741b5Rwu', 2, 2, 'simple', 2, 0, 'S', 2, 1, -20, NULL),
	('xcs741b5Rwu', 3, 0, 'simple', 2, 1, 'H', 2, 2, 40, NULL),
	('xcs741b5Rwu', 3, 1, 'simple', 2, 1, 'H', 2, 0, -40, NULL),
	('xcs741b5Rwu', 3, 2, 'simple', 2, 1, 'H', 2, 0, -40, NULL),
	('xcs741b5Rwu', 4, 0, 'simple', 2, 2, 'H', 2, 0, -40, NULL),
	('xcs741b5Rwu', 4, 1, 'simple', 2, 2, 'H', 2, 0, -40, NULL),
	('xcs741b5Rwu', 4, 2, 'simple', 2, 2, 'H', 2, 2, 40, NULL),
	('xcs741b5Rwu', 5, 0, 'simple', 2, 0, 'D', 2, 0, -40, NULL),
	('xcs741b5Rwu', 5, 1, 'simple', 2, 0, 'D', 2, 2, 40, NULL),
	('xcs741b5Rwu', 5, 2, 'simple', 2, 0, 'D', 2, 0, -40, NULL),
	('xcs741b5Rwu', 6, 0, 'golden', 3, 1, 'S', NULL, 1, 15, NULL),
	('xcs741b5Rwu', 6, 1, 'golden', 3, 1, 'S', NULL, 0, 0, NULL),
	('xcs741b5Rwu', 6, 2, 'golden', 3, 1, 'S', NULL, 2, 30, NULL),
	('xcs741b5Rwu', 1, 1, 'simple', 2, 2, 'D', 2, 1, -20, -7.5),
	('UvNAOuQ7fkB', 1, 0, 'simple', 2, 1, 'D', 2, 0, -40, NULL),
	('UvNAOuQ7fkB', 1, 1, 'simple', 2, 1, 'D', 2, 2, 40, NULL),
	('UvNAOuQ7fkB', 2, 0, 'simple', 2, 0, 'C', 2, 0, -40, NULL),
	('UvNAOuQ7fkB', 2, 1, 'simple', 2, 0, 'C', 2, 2, 40, NULL),
	('UvNAOuQ7fkB', 3, 0, 'simple', 2, 1, 'D', 2, 2, 40, NULL),
	('UvNAOuQ7fkB', 3, 1, 'simple', 2, 1, 'D', 2, 0, -40, NULL),
	('UvNAOuQ7fkB', 4, 0, 'simple', 2, 0, 'C', 2, 2, 40, NULL),
	('UvNAOuQ7fkB', 4, 1, 'simple', 2, 0, 'C', 2, 0, -40, NULL),
	('UvNAOuQ7fkB', 5, 0, 'simple', 2, 1, 'S', 2, 0, -40, NULL),
	('UvNAOuQ7fkB', 5, 1, 'simple', 2, 1, 'S', 2, 2, 40, NULL),
	('UvNAOuQ7fkB', 6, 0, 'golden', 3, 0, NULL, NULL, 3, 45, NULL),
	('UvNAOuQ7fkB', 6, 1, 'golden', 3, 0, NULL, NULL, 0, 0, NULL),
	('cNhBD9FqSAw', 1, 0, 'simple', 4, 1, 'H', 3, 1, -30, NULL),
	('cNhBD9FqSAw', 1, 1, 'simple', 4, 1, 'H', 1, 2, 2, NULL),
	('cNhBD9FqSAw', 1, 2, 'simple', 4, 1, 'H', 1, 1, 10, NULL),
	('TxtsPGkWfq0', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('TxtsPGkWfq0', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('qcagqn3Ek1D', 1, 0, 'simple', 1, 1, 'D', 1, 1, 10, NULL),
	('qcagqn3Ek1D', 1, 1, 'simple', 1, 1, 'D', 1, 0, -10, NULL),
	('qcagqn3Ek1D', 2, 0, 'simple', 2, 0, 'D', 2, 2, 40, NULL),
	('qcagqn3Ek1D', 2, 1, 'simple', 2, 0, 'D', 2, 0, -40, NULL),
	('qcagqn3Ek1D', 3, 0, 'simple', 3, 1, 'C', 3, 0, -60, NULL),
	('qcagqn3Ek1D', 3, 1, 'simple', 3, 1, 'C', 3, 3, 60, NULL),
	('cYPABz4cm6b', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('cYPABz4cm6b', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('cYPABz4cm6b', 1, 2, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('Z55sAvnBzRp', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('Z55sAvnBzRp', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('Z55sAvnBzRp', 1, 2, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('rcATEeGX87c', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('rcATEeGX87c', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('rcATEeGX87c', 1, 2, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('a0JBdSgtQQU', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('a0JBdSgtQQU', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL);

INSERT INTO public.seeds VALUES
	('xcs741b5Rwu', '\x7a4312d53b30d76a31ee6fa760d12804257ef5f5df63e6bb5955e4a62b9ebc33'),
	('UvNAOuQ7fkB', '\x8d374072184f3182e16c5bba9bbbcf73804065be00d26104e1c314c4e7cab289'),
	('cNhBD9FqSAw', '\x733b54b7d0566bc6e1fbe476ce92187eddc1855059430feb89e6877099276ef7'),
	('TxtsPGkWfq0', '\x8904f606d6f9d982608c95ef5fe231b288c052833bb6b62b0488217703dd7133'),
	('qcagqn3Ek1D', '\x108feef14cfc053a3d7a4e8f29e7766e08d0155233a3bc2d05fe48744b2b0076'),
	('cYPABz4cm6b', '\x76d05011381f566eb740d914b9af31cf6416d9f8ada0935c618c5360d6d75c2e'),
	('Z55sAvnBzRp', '\x023975dafd110439b526d29c674074a9ee88bc83135d26625af216d417e79b3f'),
	('rcATEeGX87c', '\xaabc24cf771164747ae1edc3c942360002403e0f48385008472c6b85b0b8d413'),
	('a0JBdSgtQQU', '\x93a5780ee963bc1485be9ef07289d27b52720a090ae67568cf46c09e1ae49b28');

INSERT INTO public.signing_keys VALUES
	('\x9fdab351e4d667f17c2fb44b1d51be81caf95061d711a69aa30c48ce9483e2d8', '\x14c40b387fec519e8d01eb023b21989c6145e1ad98398824209877bdba729e11', '2027-01-01 23:40:34.014298+00', NULL);

INSERT INTO public.standings VALUES
	('QmWUl2t7hiL', 'осень', '0sCM9nCux7d', 2, 1, 1, 10, 6000, 1566),
	('QmWUl2t7hiL', 'осень', '5QZqeuiIjQC', 3, 1, 0, -10, -3000, 1467),
	('QmWUl2t7hiL', 'осень', 'KbFXuuf7fG6', 4, 1, 0, -10, -3000, 1467),
	('QmWUl2t7hiL', '', 'ZU07AdamnZj', 5, 0, 0, 0, 0, 1500),
	('QmWUl2t7hiL', 'зима', '5QZqeuiIjQC', 3, 1, 0, -10, -2000, 1467),
	('QmWUl2t7hiL', 'зима', '0sCM9nCux7d', 2, 1, 1, 10, 2000, 1533),
	('QmWUl2t7hiL', '', '0sCM9nCux7d', 2, 4, 3, 20, 7850, 1616),
	('QmWUl2t7hiL', '', '5QZqeuiIjQC', 3, 4, 1, -20, -1000, 1472),
	('QmWUl2t7hiL', '', 'KbFXuuf7fG6', 4, 3, 0, -30, -6850, 1413);

INSERT INTO public.webhooks VALUES
	('QmWUl2t7hiL', 'G91h66gWQoJ', '\x6f244332ecc00fe10002c98bac777816cae5146c3107a557b149e4386e3d7c90', '0sCM9nCux7d', '{"url":"http://127.0.0.1:33557/51291dccff7a4aa5","language":"en","of_club":true,"secret":"whsec_AknIMWEsI+3Fq/iCxjLQVYn3w/1SiXSzjNFdwRBRfAA="}', '{"position":1798846838094147,"begun":true}', '2027-01-01 23:40:38.593438+00', NULL, false, '2027-01-01 23:40:38.844017+00'),
	('qcagqn3Ek1D', '27ccf11332d', '\x82e2a34c5361c4d39ae7e304e24b25038c0b3301fb2163ff91020a5bb920d7c0', 'qcagqn3Ek1D', '{"url":"http://127.0.0.1:37115/263f82408ddeeedc","language":"en","only_waiting":true,"push":{"p256dh":"BOiKlON06wh7MA5iHG9lSPOpQVMBeZcuJ1Tr-YhvH-uA9IFaEVEghY98hXPG8S1HNGkbIoAiqhWLUwSrfzW8u8A","auth":"x5VjW_1V6PqA82FedUJgfQ"},"site":"https://127.0.0.1"}', '{"position":40,"begun":true}', '2027-01-01 23:40:37.082631+00', NULL, false, '2027-01-01 23:40:38.844017+00'),
	('qcagqn3Ek1D', 'mjlkYGMNAiR', '\x9411057e009ff94ca6e9f7ed22cedf29a738ea5f463b6d6b9c4d12d83ad46b3f', 'qcagqn3Ek1D', '{"url":"http://127.0.0.1:33557/a10325b19f5d8f98","language":"ru","only_waiting":true,"secret":"whsec_+AjfWtCsUIRqr23Ni6KqjT5Y37uvwp/kX/Dpvkzv/PM="}', '{"position":40,"begun":true}', '2027-01-01 23:40:37.082631+00', NULL, false, '2027-01-01 23:40:38.844017+00');

ALTER TABLE ONLY public.club_credentials
    ADD CONSTRAINT club_credentials_pkey PRIMARY KEY (club_id, role);

ALTER TABLE ONLY public.club_events
    ADD CONSTRAINT club_events_pkey PRIMARY KEY (club_id, seq);

ALTER TABLE ONLY public.club_feed
    ADD CONSTRAINT club_feed_pkey PRIMARY KEY (club_id, "position");

ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_pkey PRIMARY KEY (club_id, game_id);

ALTER TABLE ONLY public.club_marks
    ADD CONSTRAINT club_marks_pkey PRIMARY KEY (club_id, game_id);

ALTER TABLE ONLY public.club_names
    ADD CONSTRAINT club_names_pkey PRIMARY KEY (club_id, member_id);

ALTER TABLE ONLY public.club_payments
    ADD CONSTRAINT club_payments_pkey PRIMARY KEY (club_id, payment_id);

ALTER TABLE ONLY public.club_results
    ADD CONSTRAINT club_results_pkey PRIMARY KEY (club_id, game_id, member_id);

ALTER TABLE ONLY public.club_seasons
    ADD CONSTRAINT club_seasons_pkey PRIMARY KEY (club_id, label);

ALTER TABLE ONLY public.club_seats
    ADD CONSTRAINT club_seats_pkey PRIMARY KEY (club_id, game_id, seat);

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (club_id);

ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (game_id, role);

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (club_id, member_id);

ALTER TABLE ONLY public.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (game_id, seat);

ALTER TABLE ONLY public.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY public.push_key
    ADD CONSTRAINT push_key_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (fingerprint);

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.score_lines
    ADD CONSTRAINT score_lines_pkey PRIMARY KEY (game_id, round, seat);

ALTER TABLE ONLY public.seeds
    ADD CONSTRAINT seeds_pkey PRIMARY KEY (game_id);

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (public_key);

ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (club_id, label, member_id);

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (subject, webhook_id);

CREATE INDEX club_credentials_by_digest ON public.club_credentials USING btree (club_id, digest);

CREATE INDEX club_feed_of_game ON public.club_feed USING btree (club_id, game_id, "position");

CREATE INDEX club_games_by_date ON public.club_games USING btree (club_id, created_at, game_id);

CREATE INDEX club_games_by_label ON public.club_games USING btree (club_id, label, created_at, game_id) WHERE (label IS NOT NULL);

CREATE INDEX club_games_by_status ON public.club_games USING btree (club_id, status, created_at, game_id);

CREATE INDEX club_games_unbooked ON public.club_games USING btree (club_id) WHERE ((booked < version) AND (report IS NOT NULL));

CREATE INDEX club_games_waiting ON public.club_games USING btree (club_id, created_at) WHERE (asking OR unsettled);

CREATE INDEX club_payments_by_date ON public.club_payments USING btree (club_id, at, payment_id);

CREATE INDEX club_payments_of_payee ON public.club_payments USING btree (club_id, payee);

CREATE INDEX club_payments_of_payer ON public.club_payments USING btree (club_id, payer);

CREATE INDEX club_results_by_date ON public.club_results USING btree (club_id, finished_at);

CREATE INDEX club_results_by_label ON public.club_results USING btree (club_id, label, member_id, finished_at, game_id) WHERE (label IS NOT NULL);

CREATE INDEX club_results_of_member ON public.club_results USING btree (club_id, member_id, finished_at, game_id);

CREATE INDEX club_seasons_by_date ON public.club_seasons USING btree (club_id, began_at);

CREATE INDEX club_seats_of_member ON public.club_seats USING btree (club_id, member_id, created_at, game_id);

CREATE INDEX clubs_unrated ON public.clubs USING btree (club_id) WHERE (unrated_from IS NOT NULL);

CREATE INDEX credentials_by_digest ON public.credentials USING btree (digest);

CREATE INDEX games_due ON public.games USING btree ((('player'::text = ANY (seats))), due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX games_listed ON public.games USING btree (created_at, game_id) WHERE public;

CREATE INDEX games_listed_by_status ON public.games USING btree (status, created_at, game_id) WHERE public;

CREATE INDEX games_unfinished ON public.games USING btree (created_at) WHERE (status = ANY (ARRAY['waiting'::text, 'running'::text]));

CREATE INDEX games_with_a_motion ON public.games USING btree (motion_at) WHERE (motion_at IS NOT NULL);

CREATE INDEX games_with_news ON public.games USING btree (club_id) WHERE news;

CREATE INDEX members_in_order ON public.members USING btree (club_id, joined);

CREATE INDEX members_merged ON public.members USING btree (club_id, holder) WHERE (holder IS NOT NULL);

CREATE INDEX receipts_expiry ON public.receipts USING btree (expires_at);

CREATE INDEX receipts_of_game ON public.receipts USING btree (game_id);

CREATE UNIQUE INDEX signing_keys_present ON public.signing_keys USING btree ((true)) WHERE (retired_at IS NULL);

CREATE INDEX standings_by_rating ON public.standings USING btree (club_id, rating, points, ((- joined))) WHERE ((label = ''::text) AND (games > 0));

CREATE INDEX standings_by_results ON public.standings USING btree (club_id, label, points, wins, ((- joined))) WHERE ((label <> ''::text) AND (games > 0));

CREATE INDEX standings_owed ON public.standings USING btree (club_id, label, joined) WHERE (gain > (0)::numeric);

CREATE INDEX standings_owing ON public.standings USING btree (club_id, label, joined) WHERE (gain < (0)::numeric);

CREATE INDEX webhooks_due ON public.webhooks USING btree (due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX webhooks_resting ON public.webhooks USING btree (stirred_by) WHERE resting;

CREATE TRIGGER events_are_immutable BEFORE DELETE OR UPDATE ON public.club_events FOR EACH ROW EXECUTE FUNCTION public.refuse_to_change_club_events();

CREATE TRIGGER events_are_immutable BEFORE DELETE OR UPDATE ON public.events FOR EACH ROW EXECUTE FUNCTION public.refuse_to_change_events();

CREATE TRIGGER events_are_kept BEFORE TRUNCATE ON public.club_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_club_events();

CREATE TRIGGER events_are_kept BEFORE TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();

