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
    moment timestamptz := now();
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
    IF receipt.fingerprint IS NOT NULL THEN
        receipt.expires_at := moment + interval '24 hours';
        DELETE FROM receipts WHERE fingerprint = receipt.fingerprint AND expires_at <= moment;
        INSERT INTO receipts VALUES (receipt.*);
    END IF;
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
    IF receipt.fingerprint IS NOT NULL THEN
        receipt.expires_at := moment + interval '24 hours';
        DELETE FROM receipts WHERE fingerprint = receipt.fingerprint AND expires_at <= moment;
        INSERT INTO receipts VALUES (receipt.*);
    END IF;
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

CREATE FUNCTION public.append_to_club(club text, read_seq integer, read_recounts bigint, change jsonb, new_fingerprint bytea, new_request bytea, new_reply bytea) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    moment timestamptz := now();
    expiry timestamptz := moment + interval '24 hours';
    rebooked text[] := ARRAY(SELECT jsonb_array_elements_text(change -> 'rebooked'));
    moved text[] := ARRAY(SELECT jsonb_array_elements_text(change -> 'moved'));
    e club_events;
    r record;
    old_digest bytea;
    new_digest bytea;
BEGIN
    PERFORM commit_durably();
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
    IF new_fingerprint IS NOT NULL THEN
        DELETE FROM receipts WHERE fingerprint = new_fingerprint AND expires_at <= moment;
        INSERT INTO receipts VALUES (new_fingerprint, club, new_request, new_reply, expiry);
    END IF;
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
	('EVCEAu2YyPt', 'admin', '\x02b0f86567f2c44bafc39224c3102cb69aab975aa38e1e128d82c7cde4d98286'),
	('EVCEAu2YyPt', 'invite', '\x2052c3d958241a27a60f42327fb123550b7e84ba4679e5d14e2f2486b3156361'),
	('EVCEAu2YyPt', 'watch', '\x2b43aa453bf406f173965dd314ee079c47c3c32950823700315438fda70173ce'),
	('EVCEAu2YyPt', 'UmLdNzjXe8d', '\x2aa565311c2dda141448de467626677fde1aadb2d306ccae8f501f8e8501900e'),
	('EVCEAu2YyPt', '6SWI8CwbHMX', '\x6fc4d294d789b4b696cb86979c33cecd50ce67a7eab98cdb0c3497c1259e12a6'),
	('EVCEAu2YyPt', 'kkqkzPmc1wH', '\xb6c1c1e45edd9d1d56abcfdf6755e92aa9970d2cbe164e4459f17b8c60a3a661'),
	('EVCEAu2YyPt', 'ykkxim0Tapd', '\x60190854ad4f9b0c8cfe64de3ac4f211f62d93a95df4a475a8356581483c8241');

INSERT INTO public.club_events VALUES
	('EVCEAu2YyPt', 1, '2027-01-01 11:35:46.134+00', 'club_created', 'creator', NULL, NULL, '{"rules":{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":null,"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}}'),
	('EVCEAu2YyPt', 2, '2027-01-01 11:35:46.154+00', 'member_joined', 'invite', NULL, NULL, '{"member":"UmLdNzjXe8d"}'),
	('EVCEAu2YyPt', 3, '2027-01-01 11:35:46.166+00', 'member_joined', 'invite', NULL, NULL, '{"member":"6SWI8CwbHMX"}'),
	('EVCEAu2YyPt', 4, '2027-01-01 11:35:46.175+00', 'member_joined', 'invite', NULL, NULL, '{"member":"kkqkzPmc1wH"}'),
	('EVCEAu2YyPt', 5, '2027-01-01 11:35:49.997+00', 'member_joined', 'invite', NULL, NULL, '{"member":"ykkxim0Tapd"}'),
	('EVCEAu2YyPt', 6, '2027-01-01 11:35:50.084+00', 'payment_made', 'admin', NULL, NULL, '{"payment":"PXh0PbHD8Ea","payer":"kkqkzPmc1wH","payee":"UmLdNzjXe8d","amount":300}'),
	('EVCEAu2YyPt', 7, '2027-01-01 11:35:50.12+00', 'payment_reversed', 'admin', NULL, NULL, '{"payment":"PXh0PbHD8Ea","payer":"kkqkzPmc1wH","payee":"UmLdNzjXe8d","amount":300}'),
	('EVCEAu2YyPt', 8, '2027-01-01 11:35:50.132+00', 'payment_made', 'member', NULL, NULL, '{"payment":"2qNYlEp3293","payer":"kkqkzPmc1wH","payee":"UmLdNzjXe8d","amount":1050,"by_member":"UmLdNzjXe8d"}'),
	('EVCEAu2YyPt', 9, '2027-01-01 11:35:50.14+00', 'payment_made', 'admin', NULL, NULL, '{"payment":"N4rDs2FYB0c","payer":"kkqkzPmc1wH","payee":"UmLdNzjXe8d","amount":100,"forgiven":true}'),
	('EVCEAu2YyPt', 10, '2027-01-01 11:35:50.158+00', 'game_voided', 'admin', NULL, NULL, '{"game":"0LtL4zJvyyZ"}'),
	('EVCEAu2YyPt', 11, '2027-01-01 11:35:50.185+00', 'game_counted', 'admin', NULL, NULL, '{"game":"0LtL4zJvyyZ"}'),
	('EVCEAu2YyPt', 12, '2027-01-01 11:35:50.208+00', 'game_voided', 'admin', NULL, NULL, '{"game":"0LtL4zJvyyZ"}'),
	('EVCEAu2YyPt', 13, '2027-01-01 11:35:50.227+00', 'game_relabelled', 'admin', NULL, NULL, '{"game":"gCIajoZWmSy","label":"Осень"}'),
	('EVCEAu2YyPt', 14, '2027-01-01 11:35:50.227+00', 'game_dated', 'admin', NULL, NULL, '{"game":"gCIajoZWmSy","played_at":"2025-10-03T19:00:00.000Z"}'),
	('EVCEAu2YyPt', 15, '2027-01-01 11:35:50.251+00', 'seat_linked', 'admin', NULL, NULL, '{"game":"HFsfi30rWwt","seat":2,"member":"kkqkzPmc1wH","vouched":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]}}'),
	('EVCEAu2YyPt', 16, '2027-01-01 11:35:50.268+00', 'seat_unlinked', 'admin', NULL, NULL, '{"game":"HFsfi30rWwt","seat":2}'),
	('EVCEAu2YyPt', 17, '2027-01-01 11:35:50.284+00', 'seat_linked', 'admin', NULL, NULL, '{"game":"HFsfi30rWwt","seat":2,"member":"kkqkzPmc1wH","vouched":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]}}'),
	('EVCEAu2YyPt', 18, '2027-01-01 11:35:50.297+00', 'member_merged', 'admin', NULL, NULL, '{"member":"ykkxim0Tapd","into":"UmLdNzjXe8d","balance":4000}'),
	('EVCEAu2YyPt', 19, '2027-01-01 11:35:50.309+00', 'merge_undone', 'admin', NULL, NULL, '{"member":"ykkxim0Tapd"}'),
	('EVCEAu2YyPt', 20, '2027-01-01 11:35:50.319+00', 'member_merged', 'admin', NULL, NULL, '{"member":"ykkxim0Tapd","into":"UmLdNzjXe8d","balance":4000}'),
	('EVCEAu2YyPt', 21, '2027-01-01 11:35:50.325+00', 'admin_given', 'admin', NULL, NULL, '{"member":"6SWI8CwbHMX"}'),
	('EVCEAu2YyPt', 22, '2027-01-01 11:35:50.329+00', 'admin_taken', 'admin', NULL, NULL, '{"member":"6SWI8CwbHMX"}'),
	('EVCEAu2YyPt', 23, '2027-01-01 11:35:50.333+00', 'admin_given', 'admin', NULL, NULL, '{"member":"6SWI8CwbHMX"}'),
	('EVCEAu2YyPt', 24, '2027-01-01 11:35:50.337+00', 'season_opened', 'admin', NULL, NULL, '{"label":"Зима"}'),
	('EVCEAu2YyPt', 25, '2027-01-01 11:35:50.344+00', 'club_changed', 'admin', NULL, NULL, '{"renamed":false,"rules":{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":[{"kind":"simple","cards":1,"times":1,"multiplier":1,"trump":null,"bonus":0}],"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}}'),
	('EVCEAu2YyPt', 26, '2027-01-01 11:35:50.961+00', 'game_purged', 'operator', NULL, NULL, '{"game":"uXZ7yH9avos","report":{"created_at":"2027-01-01T11:35:50.037Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T11:35:50.037Z","stake":"1.5","pairwise":false,"members":["UmLdNzjXe8d","6SWI8CwbHMX","kkqkzPmc1wH"],"guests":[],"unconfirmed":[],"outcome":{"totals":[-10,10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}}');

INSERT INTO public.club_feed VALUES
	('EVCEAu2YyPt', 1798803350061304, 'gCIajoZWmSy', 0, 11),
	('EVCEAu2YyPt', 1798803350061305, '0LtL4zJvyyZ', 0, 11),
	('EVCEAu2YyPt', 1798803350061307, 'HFsfi30rWwt', 0, 11),
	('EVCEAu2YyPt', 1798803350590347, 'o0jyItCGjFY', 0, 9);

INSERT INTO public.club_games VALUES
	('EVCEAu2YyPt', '0LtL4zJvyyZ', '2027-01-01 11:35:50.025+00', NULL, 11, 'finished', '{"id":"0LtL4zJvyyZ","status":"finished","label":null,"cards":"real","practice":false,"stake":"1.5","created_at":"2027-01-01T11:35:50.025Z","finished_at":"2027-01-01T11:35:50.025Z","move":4,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["60.00","-30.00","-30.00"],"as_played":null},"seats":[{"name":null,"member":"UmLdNzjXe8d","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"6SWI8CwbHMX","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"kkqkzPmc1wH","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T11:35:50.025Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T11:35:50.025Z","stake":"1.5","pairwise":false,"members":["UmLdNzjXe8d","6SWI8CwbHMX","kkqkzPmc1wH"],"guests":[],"unconfirmed":[],"outcome":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', NULL, 4, 4, false, false),
	('EVCEAu2YyPt', 'gCIajoZWmSy', '2027-01-01 11:35:50.008+00', 'осень', 11, 'finished', '{"id":"gCIajoZWmSy","status":"finished","label":null,"cards":"real","practice":false,"stake":"1.5","created_at":"2027-01-01T11:35:50.008Z","finished_at":"2027-01-01T11:35:50.008Z","move":4,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["60.00","-30.00","-30.00"],"as_played":null},"seats":[{"name":null,"member":"UmLdNzjXe8d","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"6SWI8CwbHMX","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"kkqkzPmc1wH","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T11:35:50.008Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T11:35:50.008Z","stake":"1.5","pairwise":false,"members":["UmLdNzjXe8d","6SWI8CwbHMX","kkqkzPmc1wH"],"guests":[],"unconfirmed":[],"outcome":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', 'Осень', 2, 2, false, false),
	('EVCEAu2YyPt', 'HFsfi30rWwt', '2027-01-01 11:35:50.048+00', NULL, 11, 'finished', '{"id":"HFsfi30rWwt","status":"finished","label":null,"cards":"real","practice":false,"stake":"1","created_at":"2027-01-01T11:35:50.048Z","finished_at":"2027-01-01T11:35:50.048Z","move":4,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["40.00","-20.00","-20.00"],"as_played":null},"seats":[{"name":null,"member":"ykkxim0Tapd","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"6SWI8CwbHMX","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":null,"bot":null,"open":false,"kept":false,"total":-10,"guest":true,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T11:35:50.048Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T11:35:50.048Z","stake":"1","pairwise":false,"members":["ykkxim0Tapd","6SWI8CwbHMX",null],"guests":[2],"unconfirmed":[],"outcome":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', NULL, 7, 7, false, false),
	('EVCEAu2YyPt', 'o0jyItCGjFY', '2027-01-01 11:35:50.352+00', 'зима', 9, 'finished', '{"id":"o0jyItCGjFY","status":"finished","label":"Зима","cards":"real","practice":false,"stake":"1","created_at":"2027-01-01T11:35:50.352Z","finished_at":"2027-01-01T11:35:50.352Z","move":3,"rounds":1,"rounds_scored":1,"turn":null,"paused":false,"counts":false,"result":{"winners":[0],"settlement":["20.00","-20.00"],"as_played":null},"seats":[{"name":null,"member":"UmLdNzjXe8d","bot":null,"open":false,"kept":true,"total":10,"guest":false,"member_number":null,"member_left":false},{"name":null,"member":"6SWI8CwbHMX","bot":null,"open":false,"kept":true,"total":-10,"guest":false,"member_number":null,"member_left":false}],"maker":null,"played_at":null,"voided":false,"unsettled":false,"unconfirmed":[],"voters":[],"asks_host":false}', '{"created_at":"2027-01-01T11:35:50.352Z","real_cards":true,"label":"Зима","finish":{"at":"2027-01-01T11:35:50.352Z","stake":"1","pairwise":false,"members":["UmLdNzjXe8d","6SWI8CwbHMX"],"guests":[],"unconfirmed":[],"outcome":{"totals":[10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', 'Зима', 1, 1, false, false),
	('EVCEAu2YyPt', 'uXZ7yH9avos', '2027-01-01 11:35:50.037+00', NULL, 11, 'purged', '', '{"created_at":"2027-01-01T11:35:50.037Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T11:35:50.037Z","stake":"1.5","pairwise":false,"members":["UmLdNzjXe8d","6SWI8CwbHMX","kkqkzPmc1wH"],"guests":[],"unconfirmed":[],"outcome":{"totals":[-10,10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}', NULL, 2, 2, false, false);

INSERT INTO public.club_marks VALUES
	('EVCEAu2YyPt', '0LtL4zJvyyZ', '{"voided":true}'),
	('EVCEAu2YyPt', 'gCIajoZWmSy', '{"relabelled":true,"label":"Осень","played_at":"2025-10-03T19:00:00.000Z"}'),
	('EVCEAu2YyPt', 'HFsfi30rWwt', '{"links":{"2":"kkqkzPmc1wH"},"vouched":{"totals":[10,-10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]}}'),
	('EVCEAu2YyPt', 'uXZ7yH9avos', '{"purged":{"created_at":"2027-01-01T11:35:50.037Z","real_cards":true,"label":null,"finish":{"at":"2027-01-01T11:35:50.037Z","stake":"1.5","pairwise":false,"members":["UmLdNzjXe8d","6SWI8CwbHMX","kkqkzPmc1wH"],"guests":[],"unconfirmed":[],"outcome":{"totals":[-10,10,-10],"kinds":[[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}],[{"kind":"simple","rounds":1,"made":1,"over":0,"under":0,"points":10}],[{"kind":"simple","rounds":1,"made":0,"over":0,"under":1,"points":-10}]]},"undisputed":null}}}');

INSERT INTO public.club_names VALUES
	('EVCEAu2YyPt', '', 'Пятница'),
	('EVCEAu2YyPt', 'UmLdNzjXe8d', 'Аня'),
	('EVCEAu2YyPt', '6SWI8CwbHMX', 'Борис'),
	('EVCEAu2YyPt', 'kkqkzPmc1wH', 'Вера'),
	('EVCEAu2YyPt', 'ykkxim0Tapd', 'Аня (2)');

INSERT INTO public.club_payments VALUES
	('EVCEAu2YyPt', 'PXh0PbHD8Ea', '2027-01-01 11:35:50.084+00', 'admin', 'kkqkzPmc1wH', 'UmLdNzjXe8d', 300, false, '2027-01-01 11:35:50.12+00'),
	('EVCEAu2YyPt', '2qNYlEp3293', '2027-01-01 11:35:50.132+00', 'member', 'kkqkzPmc1wH', 'UmLdNzjXe8d', 1050, false, NULL),
	('EVCEAu2YyPt', 'N4rDs2FYB0c', '2027-01-01 11:35:50.14+00', 'admin', 'kkqkzPmc1wH', 'UmLdNzjXe8d', 100, true, NULL);

INSERT INTO public.club_results VALUES
	('EVCEAu2YyPt', 'uXZ7yH9avos', '6SWI8CwbHMX', '2027-01-01 11:35:50.037+00', NULL, 1, true, 10, 6000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1534.6218932115876, 175.86627087153263, '6SWI8CwbHMX', NULL, NULL),
	('EVCEAu2YyPt', 'uXZ7yH9avos', 'kkqkzPmc1wH', '2027-01-01 11:35:50.037+00', NULL, 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1438.3239478897108, 175.86627087153263, 'kkqkzPmc1wH', NULL, NULL),
	('EVCEAu2YyPt', 'gCIajoZWmSy', 'UmLdNzjXe8d', '2025-10-03 19:00:00+00', 'осень', 1, true, 10, 6000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1565.5284553167376, 177.88675172439997, 'UmLdNzjXe8d', 1565.5284553167376, 177.88675172439997),
	('EVCEAu2YyPt', 'gCIajoZWmSy', '6SWI8CwbHMX', '2025-10-03 19:00:00+00', 'осень', 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1467.2357723416312, 177.88675172439997, '6SWI8CwbHMX', 1467.2357723416312, 177.88675172439997),
	('EVCEAu2YyPt', 'gCIajoZWmSy', 'kkqkzPmc1wH', '2025-10-03 19:00:00+00', 'осень', 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1467.2357723416312, 177.88675172439997, 'kkqkzPmc1wH', 1467.2357723416312, 177.88675172439997),
	('EVCEAu2YyPt', 'HFsfi30rWwt', '6SWI8CwbHMX', '2027-01-01 11:35:50.048+00', NULL, 2, false, -10, -2000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1499.8419333558138, 173.92221455877336, '6SWI8CwbHMX', NULL, NULL),
	('EVCEAu2YyPt', 'HFsfi30rWwt', 'UmLdNzjXe8d', '2027-01-01 11:35:50.048+00', NULL, 1, true, 10, 4000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1587.4070167637658, 173.9307176056718, 'ykkxim0Tapd', NULL, NULL),
	('EVCEAu2YyPt', 'HFsfi30rWwt', 'kkqkzPmc1wH', '2027-01-01 11:35:50.048+00', NULL, 2, false, -10, -2000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1412.75819548396, 173.93039425486265, 'kkqkzPmc1wH', NULL, NULL),
	('EVCEAu2YyPt', 'o0jyItCGjFY', 'UmLdNzjXe8d', '2027-01-01 11:35:50.352+00', 'зима', 1, true, 10, 2000, '[{"kind": "simple", "made": 1, "over": 0, "under": 0, "points": 10, "rounds": 1}]', 1615.5247967579862, 173.03635583235058, 'UmLdNzjXe8d', 1532.7642276583688, 178.9814186431909),
	('EVCEAu2YyPt', 'o0jyItCGjFY', '6SWI8CwbHMX', '2027-01-01 11:35:50.352+00', 'зима', 2, false, -10, -2000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1471.726900243214, 173.02804546571932, '6SWI8CwbHMX', 1467.2357723416312, 178.9814186431909),
	('EVCEAu2YyPt', 'uXZ7yH9avos', 'UmLdNzjXe8d', '2027-01-01 11:35:50.037+00', NULL, 2, false, -10, -3000, '[{"kind": "simple", "made": 0, "over": 0, "under": 1, "points": -10, "rounds": 1}]', 1527.0541588987016, 175.8766912403865, 'UmLdNzjXe8d', NULL, NULL);

INSERT INTO public.club_seasons VALUES
	('EVCEAu2YyPt', 'осень', 'Осень', '2027-01-01 11:35:50.008+00', false),
	('EVCEAu2YyPt', 'зима', 'Зима', '2027-01-01 11:35:50.337+00', true);

INSERT INTO public.club_seats VALUES
	('EVCEAu2YyPt', 'gCIajoZWmSy', 0, 'UmLdNzjXe8d', '2027-01-01 11:35:50.008+00', false),
	('EVCEAu2YyPt', 'gCIajoZWmSy', 1, '6SWI8CwbHMX', '2027-01-01 11:35:50.008+00', false),
	('EVCEAu2YyPt', 'gCIajoZWmSy', 2, 'kkqkzPmc1wH', '2027-01-01 11:35:50.008+00', false),
	('EVCEAu2YyPt', '0LtL4zJvyyZ', 0, 'UmLdNzjXe8d', '2027-01-01 11:35:50.025+00', false),
	('EVCEAu2YyPt', '0LtL4zJvyyZ', 1, '6SWI8CwbHMX', '2027-01-01 11:35:50.025+00', false),
	('EVCEAu2YyPt', '0LtL4zJvyyZ', 2, 'kkqkzPmc1wH', '2027-01-01 11:35:50.025+00', false),
	('EVCEAu2YyPt', 'uXZ7yH9avos', 0, 'UmLdNzjXe8d', '2027-01-01 11:35:50.037+00', false),
	('EVCEAu2YyPt', 'uXZ7yH9avos', 1, '6SWI8CwbHMX', '2027-01-01 11:35:50.037+00', false),
	('EVCEAu2YyPt', 'uXZ7yH9avos', 2, 'kkqkzPmc1wH', '2027-01-01 11:35:50.037+00', false),
	('EVCEAu2YyPt', 'HFsfi30rWwt', 0, 'ykkxim0Tapd', '2027-01-01 11:35:50.048+00', false),
	('EVCEAu2YyPt', 'HFsfi30rWwt', 1, '6SWI8CwbHMX', '2027-01-01 11:35:50.048+00', false),
	('EVCEAu2YyPt', 'o0jyItCGjFY', 0, 'UmLdNzjXe8d', '2027-01-01 11:35:50.352+00', false),
	('EVCEAu2YyPt', 'o0jyItCGjFY', 1, '6SWI8CwbHMX', '2027-01-01 11:35:50.352+00', false),
	('EVCEAu2YyPt', 'HFsfi30rWwt', 2, 'kkqkzPmc1wH', '2027-01-01 11:35:50.048+00', true);

INSERT INTO public.clubs VALUES
	('EVCEAu2YyPt', 26, 3, 1798803350590347, 12, NULL, '{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":[{"kind":"simple","cards":1,"times":1,"multiplier":1,"trump":null,"bonus":0}],"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}', 'Зима', 0);

INSERT INTO public.credentials VALUES
	('CHJRGWQkJ97', 'host', '\x4dcb927c5b8d330835558c62f5d8ed25db45577f400fec1dda5d0c84c307bf38'),
	('CHJRGWQkJ97', 'invite', '\x469848e74f4025a29f2abde59a4c6807441213dcb4be0f8a288812b71596d6a9'),
	('CHJRGWQkJ97', 'watch', '\x48c58d2a7fb40e9cc73a1410ddd1ccef8f1e1a47b82ea8cb80e2c4e2b7b90256'),
	('CHJRGWQkJ97', '0', '\xfa836d4c38175749efea1b18c5a923b0de801b35d21146b954f173f363c94891'),
	('CHJRGWQkJ97', '1', '\x28a58d4110100da4c9c9eeba3aa28c3390c6a0775a963da1981ee83916bdfc2d'),
	('CHJRGWQkJ97', '2', '\x1560c2f0066136d79b7eb86fe91986e705dd214dd879bc29bfe7c3eaae77456e'),
	('FMNGrozuq8P', 'invite', '\x52a9a0a02cdc8f062eecc6f4b38c8856e567fcf1be7a6038f7aa9ebdda2c2182'),
	('FMNGrozuq8P', 'watch', '\x4991b70afaf2ef895e5ce38becfa489a02136916cdaff97ca94aa14bbbf8fab7'),
	('FMNGrozuq8P', '0', '\xbca5893b4148b9efb8c9180442fa9d78615b05c1d1cfb94641a7ecdbba22af67'),
	('FMNGrozuq8P', '1', '\x96ae2095da984c7f9a70ff7e6ee96dd89324e6223042099bda9ad982d90160a3'),
	('FMNGrozuq8P', 'host', '\xb98f1cbf4caf441067b10990247f39d519e375fe4a30f24041ea2b1a804a80eb'),
	('V805M9Lzovi', '0', '\x1e345b575ac2fd05badf02d4dfdff122ca5dcc0ef1767d576491c71dd12a95f2'),
	('V805M9Lzovi', '1', '\x475d4fda85963597d97898273dbca5b8e479182a94237a62358f8a5adfeb1c0c'),
	('V805M9Lzovi', '2', '\x6d49cdd32edec3736ea945f788836004d371cd92ccb54b71a498937cee46a1ea'),
	('V805M9Lzovi', 'host', '\x07a2dab7af64559a22080be7c0eb47587fcca31dd303dc28296ec35a2a9b325f'),
	('V805M9Lzovi', 'invite', '\x3a60978f3e35001f2365f9e66a958fce6fcaa7e49e13239dc72ee79f0be73a35'),
	('V805M9Lzovi', 'watch', '\x8c3cb09b460ebbd02dab4dd54a8d3897058569ad5401c79248675ac0ac59f8de'),
	('XZBs5aBeQ8P', '0', '\xd51ef02a918a1050a731e9946b835482da2f29e339eb74b6860a001a1803b8c7'),
	('XZBs5aBeQ8P', '1', '\xf756dba09d6259520c79e33fb325ffd052e7d771c3cbe5a1298eb570aeaaa74d'),
	('XZBs5aBeQ8P', 'host', '\xfd38b62e8f0a8ab3f8b94a9739786093f185a469152dad2b69bca0a00e52a693'),
	('XZBs5aBeQ8P', 'invite', '\xb4a8bf08b32dfd692cd0646f876e4f7e1ae2827eac8e65c39bc4da9fa25748f1'),
	('XZBs5aBeQ8P', 'watch', '\x90b4b353893ecf5062ff2affdcbdd8b0e0edab2ad84668213277bb72eecacf70'),
	('1OSdthzYDKg', 'host', '\x49c3bf3658b219131506b45f5232e56f8a3d5f9e649d50d27acde613e484b336'),
	('1OSdthzYDKg', 'invite', '\xed17c89b40282047dc6b8dbff4b6cec565ad233653c5a437d0fefa9e719eebf8'),
	('1OSdthzYDKg', 'watch', '\xf1752d1c26a0a8a81917e3a1f97e09bc489fd97a1ac890afae564135566a1ab6'),
	('1OSdthzYDKg', '0', '\x5d8a7c782d01500c904053c83a2e45fdd74f31d4d91b27431d601204991d0f61'),
	('1OSdthzYDKg', '1', '\x4cca95da3deadd04464b0fbe5c5bea2c251c009a9ca2338911b079e376dc2f36'),
	('gCIajoZWmSy', 'host', '\xe7f158a88fa72306118412e70721363b88d769218a876de500f19cbb6fdc9911'),
	('gCIajoZWmSy', 'invite', '\xc0c4513e6a95fb82aa82758c43a6d0ba8f9e4720257e3bdd042e38a27c4d8736'),
	('gCIajoZWmSy', 'watch', '\xcd7591c0ad830123d38593ba83389c45c2af19319c9c5316b0e38c632b79dca0'),
	('0LtL4zJvyyZ', 'host', '\xa550b2694e7651e7055ff5314cd43e696e596859003519af2d944882c1fedeb9'),
	('0LtL4zJvyyZ', 'invite', '\xad90f31734131d5316c9c81e3ee0fef7c3efbc48a6dbc97897c745d9eaff1f11'),
	('0LtL4zJvyyZ', 'watch', '\xb18ed2dad7870ccbd769508f45a845cef0c5271c38a4ec9ed9bb85f7a74129aa'),
	('HFsfi30rWwt', '2', '\x8a98d9947d89ed4aaa6ac340c50a825b2fcd14257ad6dcd5eb2e9a3620557dd7'),
	('HFsfi30rWwt', 'host', '\xd4ba6e91b9dfa92c362ca1c20c2767251b7db9d3d52c9a082b40e3381ed5df7b'),
	('HFsfi30rWwt', 'invite', '\xe1aa5c5ed2e174802c8d7fb25f96b3e67982d0cc9be1745ee11047b8376677cc'),
	('HFsfi30rWwt', 'watch', '\x40ff5586f44e96a675d9f3e1cb8703f06257c195360ff474811c7d1d9b448399'),
	('o0jyItCGjFY', 'host', '\x8dc59722f330c5dc631d6cbc5ba324295c8935feb693b960efab7656cc97aa9b'),
	('o0jyItCGjFY', 'invite', '\x2b5d009900fd553eb91d408dcb0fffc0eb0f107eaf00230f9e5063342cc9c522'),
	('o0jyItCGjFY', 'watch', '\x300e35a355c574bc8a0248d08143c093623aa9c160b3abd59c4c3f93cfdf008c');

INSERT INTO public.events VALUES
	('CHJRGWQkJ97', 1, 0, 'game_created', '\x1ee2671770033cd93bff555a2c1498ba4541fc1ac293962d55f4c354c48ca2fc', '{"at":"2027-01-01T11:35:46.186Z","authority":"table","cards":"dealt","commitment":"e2ba49d386160735b7ab4cfdaf0d8b329884ff17a1388500a0ab431aaf7367c1","format":3,"game_id":"CHJRGWQkJ97","join":"invite","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":2,"kind":"simple","multiplier":1,"times":5,"trump":null},{"bonus":0,"cards":3,"kind":"golden","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"0.05","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('CHJRGWQkJ97', 2, 0, 'seat_taken', '\x9bd2b5f605e6130fe087150ce853d0ee669741a85c266fb81027427162ed233b', '{"at":"2027-01-01T11:35:46.213Z","bot":null,"by":"invite","entropy":"f70f6c860ebd7fa0671e118e13b8ff517aed8a3b640f75d9b0ca633205323e91","key":"864ad25b56b7ef592e4a6cffa55ce655e7eaf43ab604967120a924cb9f6b4620","pledge":"9a92c195af7182bb4d6b98624ff56ba45b957427aafd20a43bfe8d1d35b0b411","seat":0,"seq":2,"type":"seat_taken"}'),
	('CHJRGWQkJ97', 3, 0, 'seat_taken', '\xa2c72079a9ba066862fc9b4d7bcc0734e089d152eeaa1a845ba9289382d48325', '{"at":"2027-01-01T11:35:46.237Z","bot":null,"by":"invite","entropy":"ed43ec2111517e98d0392992107c519bccfb0ebd9c0d7c91cc3023e3e09876ff","key":"d66f82b9e61a43a3dcbf89423d5b39e9869c6555b2b6b82deace76a018299c34","pledge":"3ff262868d5cd55d7932e7fed0dbdf0fbc92178b83c5e7534b3703e6333585be","seat":1,"seq":3,"type":"seat_taken"}'),
	('CHJRGWQkJ97', 4, 0, 'seat_taken', '\xe2965829a00c207f79edb85c3c323acf67d472ebbc88742983612386cfae388c', '{"at":"2027-01-01T11:35:46.255Z","bot":null,"by":"invite","entropy":"9a0645c6735bb98c9f78a2c01c842c04f719ee774c8dc20fcd2a9ca6311eee1b","key":"aac59f4250be1e5d48b10c2d450a5bbff0fe35bd13043b2012be9f6d0e7aca48","pledge":"69027dfa789cac900bfd9179805cebb2de8f3359876db9950f5fe9bd1f03af2a","seat":2,"seq":4,"type":"seat_taken"}'),
	('CHJRGWQkJ97', 5, 0, 'round_started', '\xb5a5a50a75c922aed0920a544a3062bd9385c4bf6594a7815c4ef3fb3693d7ba', '{"at":"2027-01-01T11:35:46.255Z","cards":2,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":"S","turn_up":"KS","type":"round_started"}'),
	('CHJRGWQkJ97', 6, 0, 'cards_dealt', '\xe50c2b0c7198cae4bd8d5f78b495c5a2770c1d7d3d12405f484f76a70ffd3233', '{"at":"2027-01-01T11:35:46.255Z","hands":[["9D","JC"],["TS","QC"],["JS","6S"]],"round":1,"seed":"12822d8689ae8053d0dcd8284651b3365a7ba176b60714d2abd6454497421ffc","seq":6,"type":"cards_dealt"}'),
	('CHJRGWQkJ97', 7, 1, 'bid_placed', '\x7c7eaeb85b9990907a70b5fa072c892b8d902c7cf078466dd88892aa10d46767', '{"at":"2027-01-01T11:35:46.279Z","by":"player","cut":"455d003faa1a0f6e9b26fbb6dda619c3515480b3f3a64abdff0aa184f24f64e1","move":1,"seat":1,"seen":6,"seq":7,"signature":"c69aae421454e6993105386a035ae746d861933dd099e8483605eda612d75bc08f01652962d3681e8e5585efb7db574a3c8f289bad51252e1662003a4b178900","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 8, 2, 'bid_placed', '\xd2b8c574f52f0532f1054bc02b4986bf50e1056ad9e4479010439588c9c2738d', '{"at":"2027-01-01T11:35:46.339Z","by":"player","cut":"913218550b58520b0e7039b61a514a36ebf40beb6603627878fc7adff456853c","move":2,"seat":2,"seen":7,"seq":8,"signature":"6734144c37b001c359a1a7f74177580b0a12109366b1ba0139456dba90b47fd8b45c651a4f103a3f3cc66d68aa355ea806d5730b32f9c47b1250733c4e489102","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 9, 3, 'bid_placed', '\x2ec35748eb4aae9efddbf45d47837f593c6fd5f14ccf039bc0225be3d84b5724', '{"at":"2027-01-01T11:35:46.355Z","by":"player","cut":"47faad2f4b211e8dce0ae29e9b8ec76f33e0176399077bfafe018304e95a3e33","move":3,"seat":0,"seen":8,"seq":9,"signature":"d621252ce7b7f471b57504913b94d726a04f10ed96ae9dc7bc8d549ab9903ab42789ea49b20ab949e356144fd64126a2089534337c33730a00e946a9a9b7a60d","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 10, 4, 'card_played', '\x8507fb2ba75406491947f1950fc737dbb4e8f9c7cc1f1481ec896e3d64651ed2', '{"at":"2027-01-01T11:35:46.368Z","by":"player","card":"QC","cut":"455d003faa1a0f6e9b26fbb6dda619c3515480b3f3a64abdff0aa184f24f64e1","move":4,"seat":1,"seen":9,"seq":10,"signature":"11d508090175665a0e6884eab8f96bb97eeee2070a97da2acea5e01da939a6c5d82af9a0d322bf04c7010a71333de56d1906d1e7602b026ec572d1a5adc3a805","type":"card_played"}'),
	('CHJRGWQkJ97', 11, 5, 'card_played', '\xf7d9863af610f1d70b3319c46c3c6563f495dfd46f1053203119652cea7bc865', '{"at":"2027-01-01T11:35:46.382Z","by":"player","card":"6S","cut":"913218550b58520b0e7039b61a514a36ebf40beb6603627878fc7adff456853c","move":5,"seat":2,"seen":10,"seq":11,"signature":"19dc2d653fee21e4cb8b3d79bb39c568aaa21c2a10898be59db3b1741cb41a881bdaf687023bd5503f2af41057f2f8616e5359a3f0484eb586bd0e2688533209","type":"card_played"}'),
	('CHJRGWQkJ97', 12, 6, 'card_played', '\x7490fab9a75d8607b6be0685883faf34982b7b4f21495442a1d4930c165b39be', '{"at":"2027-01-01T11:35:46.395Z","by":"player","card":"JC","cut":"47faad2f4b211e8dce0ae29e9b8ec76f33e0176399077bfafe018304e95a3e33","move":6,"seat":0,"seen":11,"seq":12,"signature":"2ba056032bc7e3915fe21dcc80843bdf056ef58dc9cf42653fd6a788e594ae3ea66d8d661dbb19aeedfe617baef6c5c978bee26c855c7de21b8961f5ed79ed06","type":"card_played"}'),
	('CHJRGWQkJ97', 13, 6, 'trick_won', '\x86a3f9988b4a6ad7cf996825c385e33c5d993fa3ad655f6f5a5b17bab2766abe', '{"at":"2027-01-01T11:35:46.395Z","round":1,"rule":"highest_trump","seat":2,"seq":13,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 14, 7, 'card_played', '\x4611c1261b0c4acd80bdeec1156d8b05ea1ccdb29d8a467f6024227708f7d487', '{"at":"2027-01-01T11:35:46.409Z","by":"player","card":"JS","cut":"913218550b58520b0e7039b61a514a36ebf40beb6603627878fc7adff456853c","move":7,"seat":2,"seen":13,"seq":14,"signature":"da7c610d3e7fe2fcb9218c06bd44c4c7152139387f2b2c26af9e2b57f5ece567f4819f7c515239a8d6f27814a44bc3ebcbeacd67a600d464b17d300e6e787b0f","type":"card_played"}'),
	('CHJRGWQkJ97', 15, 8, 'card_played', '\x9e607608cde799f5db29697be31749d22d1521779cbff8b0c83d1d99380d2d53', '{"at":"2027-01-01T11:35:46.420Z","by":"player","card":"9D","cut":"47faad2f4b211e8dce0ae29e9b8ec76f33e0176399077bfafe018304e95a3e33","move":8,"seat":0,"seen":14,"seq":15,"signature":"51ae802024d46639af564297caa28b00491b09fc3518f67bc01c51a0e0f29d7d7ca735f99ffeb0814937c7f8ad41fa88198aae25dc7f3b2dea3bc2367a9a4d0b","type":"card_played"}'),
	('CHJRGWQkJ97', 16, 9, 'card_played', '\xd28de61ca7095a8bb6ee723ff327f17250ab038c9a1ecca29f768d0499dff48f', '{"at":"2027-01-01T11:35:46.432Z","by":"player","card":"TS","cut":"455d003faa1a0f6e9b26fbb6dda619c3515480b3f3a64abdff0aa184f24f64e1","move":9,"seat":1,"seen":15,"seq":16,"signature":"8ee85ab264583e81b8cfe1d6a46eab39aeb3a7d255bed9c274894d75e056919635dc2c593de43d1d8bfdc7dbf83e3978b1703edc0eaf14f22c5af105fa80ce0f","type":"card_played"}'),
	('CHJRGWQkJ97', 17, 9, 'trick_won', '\xa637a4ccceebc3df3b42244a68c2a5a0c9423603dc45804b9b02a8cb253cdab7', '{"at":"2027-01-01T11:35:46.432Z","round":1,"rule":"highest_trump","seat":2,"seq":17,"trick":2,"type":"trick_won"}'),
	('CHJRGWQkJ97', 18, 9, 'round_scored', '\x5a0eebd5f8f09fb807c5415584aa38713b25456b05c87282a479725739a577ae', '{"at":"2027-01-01T11:35:46.432Z","cuts":["47faad2f4b211e8dce0ae29e9b8ec76f33e0176399077bfafe018304e95a3e33","455d003faa1a0f6e9b26fbb6dda619c3515480b3f3a64abdff0aa184f24f64e1","913218550b58520b0e7039b61a514a36ebf40beb6603627878fc7adff456853c"],"points":[-40,-40,40],"round":1,"seq":18,"taken":[0,0,2],"type":"round_scored"}'),
	('CHJRGWQkJ97', 19, 9, 'round_started', '\x1aae96c28a857313c315839a6756f0a9d02d7a17790178101a57266c4add423d', '{"at":"2027-01-01T11:35:46.432Z","cards":2,"dealer":1,"kind":"simple","round":2,"seq":19,"trump":"S","turn_up":"AS","type":"round_started"}'),
	('CHJRGWQkJ97', 20, 9, 'cards_dealt', '\x2a128c674c9d4b918ef46c58ebf62b1c2af3179ba264b48e07f3ad205c09fcff', '{"at":"2027-01-01T11:35:46.432Z","hands":[["7C","QS"],["7H","KS"],["JK","9H"]],"round":2,"seed":"7b136620b4a5925ada575edb2e8a591d8ca1e1afe770b4ac62e8042eb29b1034","seq":20,"type":"cards_dealt"}'),
	('CHJRGWQkJ97', 21, 10, 'bid_placed', '\x8d1c61a5a3e0891d6c3d9e6882b9fa37daba9f0ee86d9607bf4a4c8dc564a034', '{"at":"2027-01-01T11:35:46.447Z","by":"player","move":10,"seat":2,"seen":20,"seq":21,"signature":"5f9e02b31cabf36fbd5cf7b16cb1fd1f38734f703ab0084247ad7ed4c2bd7b303743a9bf627a3417bf1dc147b2b9256da5a93c4e0b34091e20a9bae15cbc180a","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 22, 11, 'bid_placed', '\x74c25f9bd449c68a00b9c6f7f0eb2b76d55c7c2268fdc2efbc7daa8d753e7ccb', '{"at":"2027-01-01T11:35:46.460Z","by":"player","move":11,"seat":0,"seen":21,"seq":22,"signature":"9ddbf93b2665af4512f8e052a7e0c9818dd8f8cedc88db48c8d27e160b694f7bddae0a4c788d03dcf6f542601c07f8ccfed4153e0c1e31ed35a99818d8f92a09","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 23, 12, 'bid_placed', '\x0eeb57dd1d7a11e30cb1857125b0b8c67c6da6c8e5609ddaf005fd3379a39ea3', '{"at":"2027-01-01T11:35:46.472Z","by":"player","move":12,"seat":1,"seen":22,"seq":23,"signature":"66a7a8424e42527a91b51b8f5d0838d9a33f31b2204b658896cac0e460b2a7583b9f27eb202cd05a2b08427e9997237ca1a838ee7002e3a247e84b67a76c1b0b","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 24, 13, 'joker_declared', '\x69d6b7fea35672f1f88b7ed6eb5622d51d8d949515b1dfb4ab62fdeedd9a4c50', '{"at":"2027-01-01T11:35:46.485Z","by":"player","call":"low","move":13,"seat":2,"seen":23,"seq":24,"signature":"8ecb862bb2e303c7fb363a3b1920d8f1ff317b5a48bef26b0b9634db4293bca0a51823f9c96f94d4081cf4a850d7a85b4643657145d1c9680c381266457f230d","suit":"C","type":"joker_declared"}'),
	('CHJRGWQkJ97', 25, 14, 'card_played', '\x000d43f22f04b0d5690857ce56aacfa5f6c8ea51441eb86f26895b2405a848ec', '{"at":"2027-01-01T11:35:46.498Z","by":"player","card":"7C","move":14,"seat":0,"seen":24,"seq":25,"signature":"336d2791a84a74cc7909eb31810353fe1d396ce597ba6eef6c10ea86a8d195a0f7bc83599b2fadcceaf31a60d79a51e6506947b4fe1ca718975ebbf1330b7f0f","type":"card_played"}'),
	('CHJRGWQkJ97', 26, 15, 'card_played', '\xfddcb0755e7548ead3b6381dd6f3d97cb9cf640b90eff6d54abeb2b6a751d61f', '{"at":"2027-01-01T11:35:46.512Z","by":"player","card":"KS","move":15,"seat":1,"seen":25,"seq":26,"signature":"def2c4455d3a5e97d23de75118251e2154521227886d24635bfe15fb918da30e7e590bcf0d683861fcc67240d19e025f291118790a775f4f4ade5ec42ec70f03","type":"card_played"}'),
	('CHJRGWQkJ97', 27, 15, 'trick_won', '\x36082741ef1ad8b2c6a4b454a2460c78436def5b5e445038c84b1886f0e3f1be', '{"at":"2027-01-01T11:35:46.512Z","round":2,"rule":"highest_trump","seat":1,"seq":27,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 28, 16, 'card_played', '\xc0027944b70bf1d943fb82813fac06412c759a99ed8e1f8da4940425684481f1', '{"at":"2027-01-01T11:35:46.528Z","by":"player","card":"7H","move":16,"seat":1,"seen":27,"seq":28,"signature":"81add4e384381f1e99148b9518b195b6545056b6506a30e2d6d48d45f3a809b64da8a06167aadee880e5b40fa77cf34ca5d589618c38ab6f0738edcc63ff3604","type":"card_played"}'),
	('CHJRGWQkJ97', 29, 17, 'card_played', '\x5d55b62fe0eb4461d3ac8e524c27fae548dda87042497651b428c37c45b63789', '{"at":"2027-01-01T11:35:46.543Z","by":"player","card":"9H","move":17,"seat":2,"seen":28,"seq":29,"signature":"c3c9d8010294f6ee5d4226e71448f17b5d95de659a3a90283885c0c5ad4fc9954805f5661913fffecc3e4459248788d1ef40d88c0fb98017748875aa377dfa04","type":"card_played"}'),
	('CHJRGWQkJ97', 30, 18, 'card_played', '\x3a88f78bed20de27b15197182f339aefd5624e91668e338bab81d8ca6adf580a', '{"at":"2027-01-01T11:35:46.558Z","by":"player","card":"QS","move":18,"seat":0,"seen":29,"seq":30,"signature":"90f6d28a560ab6cc227659b9fd721a1c45f42b3236711f7511edb00ce2fe4f2bc0b8f80bbf89074a335cee590f75d38dba05c4dd0a028afd869c2d3ad6592f06","type":"card_played"}'),
	('CHJRGWQkJ97', 31, 18, 'trick_won', '\x44e8d94bf3aaafe9206a5b92fc54bd80fde0d6a8a67aa72c49df57e8ef571220', '{"at":"2027-01-01T11:35:46.558Z","round":2,"rule":"highest_trump","seat":0,"seq":31,"trick":2,"type":"trick_won"}'),
	('CHJRGWQkJ97', 32, 18, 'round_scored', '\x70536ad1f29ad3452b5312547970a6b89ccde72a44ede7862264dfa595b57bfd', '{"at":"2027-01-01T11:35:46.558Z","points":[-20,-20,-40],"round":2,"seq":32,"taken":[1,1,0],"type":"round_scored"}'),
	('CHJRGWQkJ97', 33, 18, 'round_started', '\x2f12fbf8bb77a6c41f3c4514c19ba5673ddfe46b1cc3ac49514483cba551b326', '{"at":"2027-01-01T11:35:46.558Z","cards":2,"dealer":2,"kind":"simple","round":3,"seq":33,"trump":"S","turn_up":"KS","type":"round_started"}'),
	('CHJRGWQkJ97', 34, 18, 'cards_dealt', '\xb1374c784a9f53d534b620bb2f2f676cfebc69e1e20e3d978a1d723aef9b849c', '{"at":"2027-01-01T11:35:46.558Z","hands":[["6H","QS"],["6D","8D"],["9S","AS"]],"round":3,"seed":"32b8f925ddc20e842f8a0f0b9e05490d92afdabafc3111881825bb90727cd10c","seq":34,"type":"cards_dealt"}'),
	('CHJRGWQkJ97', 35, 19, 'bid_placed', '\x0978952ad3eaddbe28d626db04e7f7848efd3fa8d0bb3ba456ccdbbd75c0cff7', '{"at":"2027-01-01T11:35:46.576Z","by":"player","move":19,"seat":0,"seen":34,"seq":35,"signature":"aef651f53800be1b1150edc5d9a049173ecc7b5b51d35ccaae70129a5644305946fc9cf1782c98649ce32e3274be8eb3b6cf02ca74ffe634a76e198d88ff1406","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 36, 20, 'bid_placed', '\x3ef9dffcbe492f590705ca694ffc8185d31819301d3aec6e309c138b8dc1efba', '{"at":"2027-01-01T11:35:46.591Z","by":"player","move":20,"seat":1,"seen":35,"seq":36,"signature":"7f487235e56808ec0b337be24f34018ec77d0034faf924b8b8ba3a07deebd79bf09790f174d54e9c8629e00e0afd008961f3318d8a2757d13ce039a88c192a09","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 37, 21, 'bid_placed', '\xd17788a191eeccb1951b6259b0042b74fc21c09e5da7478457fffe851c7282d5', '{"at":"2027-01-01T11:35:46.605Z","by":"player","move":21,"seat":2,"seen":36,"seq":37,"signature":"5ce22d87718a6db4cf5501840251fdc991d8164377920f31b1a40c83492089cc9e2f9d7d2709eb4cc6c493045c6aba7645cdc489f3186bdb1f1880d66f74250e","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 38, 22, 'card_played', '\xc2807a68635a3dc961c9ef9eb0cc776fe74e2b7cd2887ae0ae270e13f8cf800e', '{"at":"2027-01-01T11:35:46.617Z","by":"player","card":"QS","move":22,"seat":0,"seen":37,"seq":38,"signature":"39836a660ca5b0e6740efe667baa42c398666ea41a49343ea6798d69ea49c89228f19dbf88935ed6cefde3dbdc3a65cfe4a87d122316baee5e44560320d29807","type":"card_played"}'),
	('CHJRGWQkJ97', 39, 23, 'card_played', '\xbfe524b9c701f689be5aeb7e06c7599fc38666d5e09e8b0cbc1df1933465eb5d', '{"at":"2027-01-01T11:35:46.632Z","by":"player","card":"8D","move":23,"seat":1,"seen":38,"seq":39,"signature":"dd2ae976dfb04e6aafba7d68769d6b1ae805a7803a520821406c89aafe7c2f2d8e31be061b02b7c1c1db204a9d73b45aa0adb8cdd9ed1fd58de816758f04820d","type":"card_played"}'),
	('CHJRGWQkJ97', 40, 24, 'card_played', '\x3be24490bb8f8c548af507d2e50604893ec8ed6f5a6c19fd53df42631f945cd9', '{"at":"2027-01-01T11:35:46.646Z","by":"player","card":"AS","move":24,"seat":2,"seen":39,"seq":40,"signature":"58dc8fd701af28cecf7a8e2b28a4db291e916737e04ecd760829f28e7f24d2c7927be84816bc909c27e33b9d4779b4f5777f8fad670903007eeb1fe28befd805","type":"card_played"}'),
	('CHJRGWQkJ97', 41, 24, 'trick_won', '\xab4b9522ec5bf5448710ea1c60d17c813947631f6cd3899647609ac13b69367b', '{"at":"2027-01-01T11:35:46.646Z","round":3,"rule":"highest_trump","seat":2,"seq":41,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 42, 25, 'card_played', '\xae74e9f2f9564c268e5bb88874fbec725c87cc2495a699c24256864862b1d3ad', '{"at":"2027-01-01T11:35:46.661Z","by":"player","card":"9S","move":25,"seat":2,"seen":41,"seq":42,"signature":"5ae44f4fcda0ac6376c3d8bb99066d48226573492886fe5c90b28c57a5c923f15f3b3e8b58c4a00d70265e8240947e544a52a3f42bc8cbdd980f65a979da2603","type":"card_played"}'),
	('CHJRGWQkJ97', 43, 26, 'card_played', '\xc52e2d2a46f91e296b4507032a8a8d8484a8368f66e596151cb2cca085a741fa', '{"at":"2027-01-01T11:35:46.674Z","by":"player","card":"6H","move":26,"seat":0,"seen":42,"seq":43,"signature":"6328c60d9dc1e3db496a63856a251a16ef37f088a10fba53ee5c5d64a3c8287721f435071b9526fe5665ed708b527fdecd8ecb708cc51e6c0c0b42d43df2d805","type":"card_played"}'),
	('CHJRGWQkJ97', 44, 27, 'card_played', '\x6f3f45bdd1358cdff2d281f13954bc66a74137a6d51c875cd5c89ef4194d3248', '{"at":"2027-01-01T11:35:46.688Z","by":"player","card":"6D","move":27,"seat":1,"seen":43,"seq":44,"signature":"8d0041eba0fd73ec4c43a6e0d330a0cc6a002c03cf45360b567be030f6282d2389e5d79b22021175b47e3868aa2888a96ef3cd6dc712deef22ed4e66b38a3606","type":"card_played"}'),
	('CHJRGWQkJ97', 45, 27, 'trick_won', '\x350310adb91b824bfc92bca37b2b689c298a580c8b504e661dec25f3f5963a13', '{"at":"2027-01-01T11:35:46.688Z","round":3,"rule":"highest_trump","seat":2,"seq":45,"trick":2,"type":"trick_won"}'),
	('CHJRGWQkJ97', 46, 27, 'round_scored', '\x459e2c9da361c2e1da131a71af190b4c655d1c9bead316485a43f9afe65a0b03', '{"at":"2027-01-01T11:35:46.688Z","points":[-40,-40,40],"round":3,"seq":46,"taken":[0,0,2],"type":"round_scored"}'),
	('CHJRGWQkJ97', 47, 27, 'round_started', '\x7f944488e4cca3838ebdc539e0245143fb183c00cd1bc74a6c94d8f1a8950f23', '{"at":"2027-01-01T11:35:46.688Z","cards":2,"dealer":0,"kind":"simple","round":4,"seq":47,"trump":"H","turn_up":"AH","type":"round_started"}'),
	('CHJRGWQkJ97', 48, 27, 'cards_dealt', '\x5120e4b3f5de8170a88b23e90118e8acf151dd31866c5ea561ec9c6b6d6a120a', '{"at":"2027-01-01T11:35:46.688Z","hands":[["KH","JH"],["JS","QC"],["TS","QH"]],"round":4,"seed":"e51885c2c37465f1e97497d9ad326919f8d4da9c3dad7965a6beff8477de54b5","seq":48,"type":"cards_dealt"}'),
	('CHJRGWQkJ97', 49, 28, 'bid_placed', '\xe5425c1cf236485970baf7007fa5ebc21a9b0a217410f93b7fe6953445419589', '{"at":"2027-01-01T11:35:46.703Z","by":"player","move":28,"seat":1,"seen":48,"seq":49,"signature":"fa2137ea593348ed3a17155067b1f5608593f3a5c7b44531989e05df9efbf1df245df3444dbad98f4f542f66c5e5435c2878bde1038a20cedfea4671f0c20e03","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 50, 29, 'bid_placed', '\xd7f6cd5dc1909e09b954f16e0b477674966de071dddaf89741adfa0ef0a6b6ab', '{"at":"2027-01-01T11:35:46.715Z","by":"player","move":29,"seat":2,"seen":49,"seq":50,"signature":"86bc4b862a053d5762f316ddb45326915d3ab5050620e0c4bbab74112f9e9845fa82145a8b0117e020ee0fcf7a00d2145fa831f3b70e184fb08bf0773575f400","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 51, 30, 'bid_placed', '\xf530aba6585016eb58fc20b86839278c2dbae577c9a9b55ae40274bd24ad219f', '{"at":"2027-01-01T11:35:46.730Z","by":"player","move":30,"seat":0,"seen":50,"seq":51,"signature":"335fa9d346dd1db5d02b50cbcc50116b269a71828b2c3fc5510d21db7e30e40caa54bfe1449d3fa678084a4ffebe3098a6295d56354e3f62788b3ab55cfb8f03","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 52, 31, 'card_played', '\xf06fa55071a74efc5712ad68651dd2d71d7f39c4f4906bf3c07d48a23de6d146', '{"at":"2027-01-01T11:35:46.745Z","by":"player","card":"QC","move":31,"seat":1,"seen":51,"seq":52,"signature":"cbc21d4ee14c387df736f0c3aa23e34ff710d9fe097a3dd3879fcfdc7d406e72224b47a83a9e27de60869190aae4bc7e0119ba9389f4cd7d78751944b010410c","type":"card_played"}'),
	('CHJRGWQkJ97', 53, 32, 'card_played', '\x6bbacc8872bd59a2d6c00d11401ab581e03eca1536164e940c38931acf5440f5', '{"at":"2027-01-01T11:35:46.758Z","by":"player","card":"QH","move":32,"seat":2,"seen":52,"seq":53,"signature":"33792af185bb2d4e7e3515fc3369ee4cdd829c1acea15098b82b3ceae766f57a74ee680f0bab382a5cf90023eb09a4af98be9d12bd7464a4da70ee8e24264200","type":"card_played"}'),
	('CHJRGWQkJ97', 54, 33, 'card_played', '\xd1fe0ce9a7587f2e3ca47f7207bf5fc292d82c6b7043abceca3a2c0aa8a3b111', '{"at":"2027-01-01T11:35:46.773Z","by":"player","card":"JH","move":33,"seat":0,"seen":53,"seq":54,"signature":"724bc6546c7c74da5135fe4fc8f9241921e0923a2bdd29116ba3e09968eaec5d654bf27dea2d5a36d69fff4022d5d05b4b0bb5d9c8268ac84803382de06d290c","type":"card_played"}'),
	('CHJRGWQkJ97', 55, 33, 'trick_won', '\x3f335d6730edded63362a3b5efd2dab0d125c4d3b257f978b997049e13f016d8', '{"at":"2027-01-01T11:35:46.773Z","round":4,"rule":"highest_trump","seat":2,"seq":55,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 56, 34, 'card_played', '\x5890f3777af907b228ea1f13e6024221404e2bd0568d47e57c4d53ed76898238', '{"at":"2027-01-01T11:35:46.791Z","by":"player","card":"TS","move":34,"seat":2,"seen":55,"seq":56,"signature":"986c5cc3d0ed17d95344d059ce862b78b280195adbe3af425f13381e72268425bd3b09250333356d055645d50a845e7c559c37ce1583cc013420d5afb2bdd00f","type":"card_played"}'),
	('CHJRGWQkJ97', 57, 35, 'card_played', '\xe3f584b68f4ad3afe92848cce8049f6e43019852629b4cb7757afb4ba3b84090', '{"at":"2027-01-01T11:35:46.808Z","by":"player","card":"KH","move":35,"seat":0,"seen":56,"seq":57,"signature":"66a4eda0a1f3813d245565bab3cd1d7deef6191c084e0a33c03c5b25801fb08292888e4511daca80308c293edc16d153676fb97607ba8010954df8f2a5ded907","type":"card_played"}'),
	('CHJRGWQkJ97', 58, 36, 'card_played', '\x1b21f142233d91f32abc42b79e12193ea42295a01cb4a2954d1ce4c0a57beb70', '{"at":"2027-01-01T11:35:46.824Z","by":"player","card":"JS","move":36,"seat":1,"seen":57,"seq":58,"signature":"c55aea4ca7b8f1a477537b85e42e3af120def8933092f968b48120e7021b43d609aca0a761986e358cf43d78dc583cb5d1e0f15e29d4bc49afdb556bc396fe03","type":"card_played"}'),
	('CHJRGWQkJ97', 59, 36, 'trick_won', '\x6863bafb482fb89fc25d5e5e895df2134b8e43aaa5de85ceced437b8333812e4', '{"at":"2027-01-01T11:35:46.824Z","round":4,"rule":"highest_trump","seat":0,"seq":59,"trick":2,"type":"trick_won"}'),
	('CHJRGWQkJ97', 60, 36, 'round_scored', '\x5d8121b3fc9552622348acb4f25331b2a089b111685358404d8c578f383c1948', '{"at":"2027-01-01T11:35:46.824Z","points":[-20,-40,-20],"round":4,"seq":60,"taken":[1,0,1],"type":"round_scored"}'),
	('CHJRGWQkJ97', 61, 36, 'round_started', '\x5c0fec46c01520c67b5143539a35c3ff3870cb60090defbfb3d0ca6d6109d7a8', '{"at":"2027-01-01T11:35:46.824Z","cards":2,"dealer":1,"kind":"simple","round":5,"seq":61,"trump":"C","turn_up":"7C","type":"round_started"}'),
	('CHJRGWQkJ97', 62, 36, 'cards_dealt', '\x1889e9b0f4b7087ab85f50e5e98beea7734ddc69427677cfe291298abd96f23a', '{"at":"2027-01-01T11:35:46.824Z","hands":[["6H","8H"],["AH","AD"],["QD","9C"]],"round":5,"seed":"e9f17f040c32e40819f6b7112980b589077085a6c9db5974bb74bb2eb894051e","seq":62,"type":"cards_dealt"}'),
	('CHJRGWQkJ97', 63, 37, 'bid_placed', '\x983c01a997f1d02f2994fddc6ae2e0c6e08d31240823b918c41dcd96fe763c97', '{"at":"2027-01-01T11:35:46.840Z","by":"player","move":37,"seat":2,"seen":62,"seq":63,"signature":"d979221401bdb435001862246d34598f33425b73fd450c7e472d95771d9283177b89fc746446c69b7b371f8682b9b47f931d23e8005afc63144be65766b04101","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 64, 38, 'bid_placed', '\x41bc2d2f3c9144797b73edf92bf5f3fb3a8f3e157a9321b382366187d276c6d1', '{"at":"2027-01-01T11:35:46.857Z","by":"player","move":38,"seat":0,"seen":63,"seq":64,"signature":"2872552fc19500604d78d36e666587e74c629fa46af60ac11e755c54f5a1fa6bfe3d17437d9bae43758b6a0ecece076442b75f38f0cea8e91c6d67bb86e51307","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 65, 39, 'bid_placed', '\x971420298298e5383f253892ce39b39d28f5857dc55a2a81244b131d49c40b54', '{"at":"2027-01-01T11:35:46.875Z","by":"player","move":39,"seat":1,"seen":64,"seq":65,"signature":"ed287e3bbbc02c239a8192dd0320b49b0a450ad35c6102f1fa2c344d178a9e979848af7eb0956bb1fdd9caf6f5ae2e588d7aee67cfea096eea27b0cfec0ef30d","tricks":2,"type":"bid_placed"}'),
	('CHJRGWQkJ97', 66, 40, 'card_played', '\x0339d558363bb9002e13100261b9a4b72d7015af5da11f15f9fd795eedf07b9d', '{"at":"2027-01-01T11:35:46.893Z","by":"player","card":"9C","move":40,"seat":2,"seen":65,"seq":66,"signature":"ed5e1e3475dcaaca16480ecc6440d356728c9665a8f743d567b7df196bc41b09f2ad17434c41ede883111f553ddf8748d16dfea9fe04ac0281aea130b69ed007","type":"card_played"}'),
	('CHJRGWQkJ97', 67, 41, 'card_played', '\xf3dd40f395228db0bac8df8e2efa4585097ab57111c8477ea955521d069f5676', '{"at":"2027-01-01T11:35:46.912Z","by":"player","card":"8H","move":41,"seat":0,"seen":66,"seq":67,"signature":"d6f3401e63e55b50c85a33c8b86091f60d6bbe3b4d86d84913e32515238a2a5cdf3cb0ca103d4164b7d3d813caec3a3bc218a6bf1bc558333e738f4843503a0d","type":"card_played"}'),
	('CHJRGWQkJ97', 68, 42, 'card_played', '\x3b2afe08e184e7f9a22f9fb8fa1dd98530163572b1a51b92aa405627c64e27fe', '{"at":"2027-01-01T11:35:46.927Z","by":"player","card":"AD","move":42,"seat":1,"seen":67,"seq":68,"signature":"79d284f7d5068d3a5b36f67f0daf40102b4dc1df8de0f1124ac5f4f9123dc6ded82db0f2f59692e605abd59a0a5bfb55ace0306081e15f774e685abc4ab52204","type":"card_played"}'),
	('CHJRGWQkJ97', 69, 42, 'trick_won', '\x4e4b10b825836ea66c04febd428b4f1d861b378b0e65ae498225f0e66051760c', '{"at":"2027-01-01T11:35:46.927Z","round":5,"rule":"highest_trump","seat":2,"seq":69,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 70, 43, 'card_played', '\xb077033b65536ce79cfdddc74c245a6c3c5869ba68e7ca6d22f35d66947c99fe', '{"at":"2027-01-01T11:35:46.943Z","by":"player","card":"QD","move":43,"seat":2,"seen":69,"seq":70,"signature":"1d56e46e4b9af0586955585229f113a2e123dadc0b097ccf382090e6dd71e92ca65158bf2260352b46887213e98ffc91ac40e9f9cbf85c140798385a3cb9d201","type":"card_played"}'),
	('FMNGrozuq8P', 75, 36, 'trick_won', '\x7338dcec8ba173c4a921eec281672186aebdf776884e0163a143fd5eacb5ee8e', '{"at":"2027-01-01T11:35:48.591Z","round":6,"rule":"highest_trump","seat":1,"seq":75,"trick":3,"type":"trick_won"}'),
	('CHJRGWQkJ97', 71, 44, 'card_played', '\xe3eaacaf7d65136ace6b8d105b71d9b2dea73cb912286aa1420cbbf0fb33b15e', '{"at":"2027-01-01T11:35:46.960Z","by":"player","card":"6H","move":44,"seat":0,"seen":70,"seq":71,"signature":"5a3dde8aa6f7c8bf69766e3f7a3254d3db55c67be5c0524d42765721d2b4fe9b50b7bf9020c0305d87b8d61c6d2d6c99d893acf74e113b54c1324ee85775b30e","type":"card_played"}'),
	('CHJRGWQkJ97', 72, 45, 'card_played', '\x515c1efbe6d0a74246d1bd4d6da925187bd31f733f0444869835deae47b4c708', '{"at":"2027-01-01T11:35:46.978Z","by":"player","card":"AH","move":45,"seat":1,"seen":71,"seq":72,"signature":"18b1f2e70a8f400977dfaf3602408781be527b5c7dbab818c8c502bf6c4d08e1571967d510e66feb685ca97010f9cc056079dc5572b77e5b6c1bdffeca318507","type":"card_played"}'),
	('CHJRGWQkJ97', 73, 45, 'trick_won', '\xe40a1b58b2028fa88aa2150679075a32280877c4c735f8660d5fa26e26590088', '{"at":"2027-01-01T11:35:46.978Z","round":5,"rule":"highest_of_suit","seat":2,"seq":73,"trick":2,"type":"trick_won"}'),
	('CHJRGWQkJ97', 74, 45, 'round_scored', '\xe113b9b168c12b400732a211cb87f1e572cf5679edf1dd8e6234d45585cbec34', '{"at":"2027-01-01T11:35:46.978Z","points":[-40,-40,40],"round":5,"seq":74,"taken":[0,0,2],"type":"round_scored"}'),
	('CHJRGWQkJ97', 75, 45, 'round_started', '\xaa5bb85ff3fe69aa4f11cfb3ad47e46afc54c9611596f4b512531f0f73b0db8a', '{"at":"2027-01-01T11:35:46.978Z","cards":3,"dealer":2,"kind":"golden","round":6,"seq":75,"trump":"S","turn_up":"9S","type":"round_started"}'),
	('CHJRGWQkJ97', 76, 45, 'cards_dealt', '\x53d2630dddd1229132c6214905ceeaa6bac68883a12752cd1caaf12382392a95', '{"at":"2027-01-01T11:35:46.978Z","hands":[["7D","JC","AH"],["JS","9C","KS"],["8S","6D","JK"]],"round":6,"seed":"d076c1eb9f0b2b925fa1e2ecf91fae93758470d190ef6c55816a55a1712a00a0","seq":76,"type":"cards_dealt"}'),
	('CHJRGWQkJ97', 77, 46, 'card_played', '\xa2f295b92e2841a4103492ba025f114f2fdc640349a1803878ccab22fe3d3619', '{"at":"2027-01-01T11:35:46.995Z","by":"player","card":"AH","move":46,"seat":0,"seen":76,"seq":77,"signature":"5e30fe63a3ec6f98d05de54e369c22dcc4f3a53b28cd2b10f682bb04101ed3100350c2fd600a45a037999f18d466e4fe5588e348993d7fd44824b34d34818b06","type":"card_played"}'),
	('CHJRGWQkJ97', 78, 47, 'card_played', '\x142767892d56876422e868d5182225242cd108f81025fdaa584e67502d4d6c7d', '{"at":"2027-01-01T11:35:47.013Z","by":"player","card":"KS","move":47,"seat":1,"seen":77,"seq":78,"signature":"e9dc8364ca62398c7a6839a10c56867a35466bacb7e8d1ea9d2b27885f35dad8fb6ee136484e5da3235c12f16c5254bef8e0468ac1a103031b0d44db360c4f0b","type":"card_played"}'),
	('CHJRGWQkJ97', 79, 48, 'joker_declared', '\x4a5b10fda85aec34428f269013f5e3070b9cc054c984cdebd6482e7ddbf677ae', '{"at":"2027-01-01T11:35:47.030Z","by":"player","call":"low","move":48,"seat":2,"seen":78,"seq":79,"signature":"e4617fc8abf9d4690f0d932a023b858c726b8d7f29b3e0465b791e0462d90d068b4e87ee4fa9b46de77289df7f16294107397bb66003a028a640dd5815f6ff0f","suit":null,"type":"joker_declared"}'),
	('CHJRGWQkJ97', 80, 48, 'trick_won', '\xd51c0269c704a470c9d01a5cfb9dd99ca95442c379175f262632f7bd19421c91', '{"at":"2027-01-01T11:35:47.030Z","round":6,"rule":"highest_trump","seat":1,"seq":80,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 81, 49, 'card_played', '\xe71df156b31216936d30d1d26a81df9380d2a30c7ca5fb89553a5ce5e4a8acc3', '{"at":"2027-01-01T11:35:47.046Z","by":"player","card":"9C","move":49,"seat":1,"seen":80,"seq":81,"signature":"75d823002408cbaf0be80ac5316190ce7e50b61cec1b715de9f3053b73ef131f4cf42a567077f7576df1a9df0f9f8cd6a6692d13d62f666e2ad77b827abcd60f","type":"card_played"}'),
	('CHJRGWQkJ97', 82, 50, 'card_played', '\x49038bab17c5750c14a528d96c0d5e80978008f34af17b619ab586987f3d8280', '{"at":"2027-01-01T11:35:47.064Z","by":"player","card":"8S","move":50,"seat":2,"seen":81,"seq":82,"signature":"a57d7c77decc0f075dc5cae2352b5120ef2fd61d67caf903f291c20d001046413e4a6562e4d5cc45d751d264acb68d9d32cf4a54d92500a012ce1e1765d4a009","type":"card_played"}'),
	('CHJRGWQkJ97', 83, 51, 'card_played', '\xe90f6cfd8d78ad125e0edfc1037cc1baf9b63b3de3d6cda57248366804191d84', '{"at":"2027-01-01T11:35:47.085Z","by":"player","card":"JC","move":51,"seat":0,"seen":82,"seq":83,"signature":"081923f07f1a7352a4126191248292f104c80ef095eb30495d32d95841f132d4ce3ed5966b2408575f790fc2f9218f5c90050f2701227b43411ec78e32de0804","type":"card_played"}'),
	('CHJRGWQkJ97', 84, 51, 'trick_won', '\xb6d1dddbb01e7667fcbc30a9c106d861e04e3415606815ec846de876b61b2438', '{"at":"2027-01-01T11:35:47.085Z","round":6,"rule":"highest_trump","seat":2,"seq":84,"trick":2,"type":"trick_won"}'),
	('CHJRGWQkJ97', 85, 52, 'card_played', '\xe9af782bb4df6e410fd1af147eb5e72a770ebf15709cf9564c779f6f18690d4c', '{"at":"2027-01-01T11:35:47.105Z","by":"player","card":"6D","move":52,"seat":2,"seen":84,"seq":85,"signature":"7d0e0886efe5c27f5a30ca1b541de6e1566f1f7ae3f7daa1ab720ac8ae52eda922ebdca95791478f3334ee7588943bcbb436c8a8ab20ded23d4d7727bd567e0d","type":"card_played"}'),
	('CHJRGWQkJ97', 86, 53, 'card_played', '\xe1da45798d0c9beb524963deb77cb592a11b4695a9710e0b8e67dbf0ce7c0d5d', '{"at":"2027-01-01T11:35:47.124Z","by":"player","card":"7D","move":53,"seat":0,"seen":85,"seq":86,"signature":"661f7940bfd4fa2391a0e98f5aed9b2802e9d5b8744d920a73916bba7d7f2e5586e94c51b71e0c0968401e1b0427141c0185fa08aaa038592c2dd1eb9755be00","type":"card_played"}'),
	('CHJRGWQkJ97', 87, 54, 'card_played', '\x819b9892e7313ff1071c685ab906a32077969d8d1f2f52c6c5f09332d179ab0a', '{"at":"2027-01-01T11:35:47.143Z","by":"player","card":"JS","move":54,"seat":1,"seen":86,"seq":87,"signature":"c5081027f969695eacb3c19e2e55997adf94a0606b768b36be3010b32a84b60aaa72407180c4eb20c577055bcc6a7ec5b19a8312b6935a97011829ce6c78a000","type":"card_played"}'),
	('CHJRGWQkJ97', 88, 54, 'trick_won', '\x6dc14005610614d2418f638b4c300502474bd1cdb319889198421c1ca7d4a259', '{"at":"2027-01-01T11:35:47.143Z","round":6,"rule":"highest_trump","seat":1,"seq":88,"trick":3,"type":"trick_won"}'),
	('CHJRGWQkJ97', 89, 54, 'round_scored', '\xcca15be5a284301d343ab53375e36c5958b01d366b6f245ef077c07dae8b1025', '{"at":"2027-01-01T11:35:47.143Z","points":[0,30,15],"round":6,"seq":89,"taken":[0,2,1],"type":"round_scored"}'),
	('CHJRGWQkJ97', 90, 54, 'game_finished', '\x4e3653d262f5306cf33744a6cd6fab972926b80d65ceaf31b2546af9de7de725', '{"at":"2027-01-01T11:35:47.143Z","seq":90,"settlement":["-11.75","-11.25","23.00"],"totals":[-160,-150,75],"type":"game_finished","winners":[2]}'),
	('FMNGrozuq8P', 6, 1, 'bid_placed', '\x2d910046b5404fe26f505bbcb670617e8baa3906428f0bd68218c777d77466e1', '{"at":"2027-01-01T11:35:47.965Z","by":"player","cut":"e78a418e6fc30f216711799c3bd32c5156fd22378a1e8ed5e0fc49697fabd2c8","move":1,"seat":1,"seen":5,"seq":6,"signature":"2d95b7651091b9f6bb30168d0e504a279c8b4aaf4cc11929884aa620df39045cd202564dc0c99055a16df77ea812fbf85d04ad87519de03d9bf977a28e965a09","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 7, 2, 'bid_placed', '\xc3f637bb1bd1a464b3fae017ecc3b9d5fd6303b070c72d115ced63c09e8f2a1a', '{"at":"2027-01-01T11:35:47.983Z","by":"player","cut":"6cab3c44bc2cfcee649907849881cefe1f679e1dce7214b9573f7ff6d2bdd722","move":2,"seat":0,"seen":6,"seq":7,"signature":"01e7a6eef56cc4c0aadcca24dacba7296fded9241928043ca67c967fff6d092847004f36e13af9f77fac002d6ffdd9d76acc3b4b1d145a67c016b9b15a6da502","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 8, 3, 'card_played', '\x6a5c1a90d31c5dfa139f6228f149c7330d04cd1ef10977d2090e2258f534c8fb', '{"at":"2027-01-01T11:35:48.001Z","by":"player","card":"9H","cut":"e78a418e6fc30f216711799c3bd32c5156fd22378a1e8ed5e0fc49697fabd2c8","move":3,"seat":1,"seen":7,"seq":8,"signature":"bbb1a6952c9d2e06cfeed1b668138cb83399c53fc498723a00301bebcf04d5ed9140c859323c7a70fa791d82a8af2af29ab74800b7ce5ee856bd18cc429fd40f","type":"card_played"}'),
	('FMNGrozuq8P', 9, 4, 'card_played', '\xf5b57ecffb243206070237c7cb25bc3209a9ef65caa421094acf9b8d3ccd577e', '{"at":"2027-01-01T11:35:48.020Z","by":"player","card":"6C","cut":"6cab3c44bc2cfcee649907849881cefe1f679e1dce7214b9573f7ff6d2bdd722","move":4,"seat":0,"seen":8,"seq":9,"signature":"53cb33e0c555ae034cd64c03611b84148876d8cc80957db5b6675c3f3fead1b36427462d3394fc3344030531f7576bb1a7a0478a90959a097cb877fd6a37b103","type":"card_played"}'),
	('FMNGrozuq8P', 10, 4, 'trick_won', '\x4c7bcf803c29d1db00f2c6da3564eb02b67e9ae7fb94c69719151d4984dc6bf2', '{"at":"2027-01-01T11:35:48.020Z","round":1,"rule":"highest_trump","seat":1,"seq":10,"trick":1,"type":"trick_won"}'),
	('CHJRGWQkJ97', 91, 54, 'motion_made', '\x50b19ff5d5cf57e931301eac10fb47f98c395a00c05573553c84fc752cc1f190', '{"at":"2027-01-01T11:35:47.167Z","by":0,"motion":1,"proposal":{"changes":[{"points":-7.5,"round":1,"seat":1}],"type":"adjust"},"reason":"Счёт \"5\"\n","seen":90,"seq":91,"signature":"0fd9b60956beb4fc47d6d42aa1d71213e6bd52a3a17233f8a54baeb5cc57af559231af92bb0155bbd70db17046b02dad05e76b3acc7cba6119a5cbb8ddec8b09","type":"motion_made"}'),
	('CHJRGWQkJ97', 92, 54, 'vote_cast', '\x5c0b2c2647b01b4127d9a8dd17054dc276b1aecc7025796d10334f7337c5cbda', '{"agree":true,"at":"2027-01-01T11:35:47.187Z","by":1,"motion":1,"seen":91,"seq":92,"signature":"601124ce34fe42f24736c750503c8e400604891b05fbda1e66c196ceebec940f1af20ef2fd74fe07087812af42b5e404719b8c21a09cb55b103d20e01605ee0b","type":"vote_cast"}'),
	('CHJRGWQkJ97', 93, 54, 'vote_cast', '\x11f96a4148227adde4c3f6e97f53c1ed8192754d9020a7981ab920e6c7f5ed2b', '{"agree":true,"at":"2027-01-01T11:35:47.202Z","by":2,"motion":1,"seen":92,"seq":93,"signature":"0186aa77f166b042692e16e7a0870d4a74f1d547382ebe0307f073637b6d9b4b88011e737758c83e5718c679ba9493fcadb1a40eb3f4ef8b6c6dfc5759925a07","type":"vote_cast"}'),
	('CHJRGWQkJ97', 94, 54, 'motion_closed', '\x7fd17d5ea93b6a053097755cc929cfab716f6cb41d5ca83348bdfa0155d8a637', '{"at":"2027-01-01T11:35:47.202Z","kind":"adjust","motion":1,"seq":94,"status":"carried","type":"motion_closed"}'),
	('CHJRGWQkJ97', 95, 54, 'score_adjusted', '\x706d856f3f34e07961f1d2697a93e3d72ceae94a56298cf9f0b73aebaa926358', '{"at":"2027-01-01T11:35:47.202Z","motion":1,"points":-7.5,"reason":"Счёт \"5\"\n","round":1,"seat":1,"seq":95,"type":"score_adjusted"}'),
	('FMNGrozuq8P', 1, 0, 'game_created', '\xab1d5fc7c5b9314d145f369ba7e19311d25aa027b8ccf717f1b355ef4e53dc40', '{"at":"2027-01-01T11:35:47.915Z","authority":"table","cards":"dealt","commitment":"6dd72341f0bed2bbeed5f3ec876be8ca1c213c0a902c33cbaa62c14eaa7db4f7","format":3,"game_id":"FMNGrozuq8P","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":2,"kind":"simple","multiplier":1,"times":5,"trump":null},{"bonus":0,"cards":3,"kind":"golden","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('FMNGrozuq8P', 2, 0, 'seat_taken', '\xd064f9286eb72640e1774c007cc783966dc609b024cc0a43042cd3051ffd90df', '{"at":"2027-01-01T11:35:47.926Z","bot":null,"by":"invite","entropy":"affe30a5e0a45bb2e40005de08045a73363a04ff4831dc9ecd26649f4fecce4a","key":"528faf98a2e69d7dd781ce261fb021069b638881d6130a98a017d5d9f86450fe","pledge":"2673b29cac2a7811bb1b872ac4ba2d4d92e2eb9ae0e5f9c9b44959abcf6ece55","seat":0,"seq":2,"type":"seat_taken"}'),
	('FMNGrozuq8P', 3, 0, 'seat_taken', '\x93c8e7b2bfdb32cfeeb658a4167cccb17d388633489b4b3fc6c19f96694aa91b', '{"at":"2027-01-01T11:35:47.944Z","bot":null,"by":"invite","entropy":"f8f0618c5d6ea79c95260e04c09b0c99871193597974c59e5fcef9949c682ce4","key":"9f1eb248c6b874e25285e1f00168b5315b54b11870d64669ea40ad86c0f14ccf","pledge":"9c9048e51ac33cb96b933aad0b8d29981c0f35676d2c220ad3411ad15fcb97d4","seat":1,"seq":3,"type":"seat_taken"}'),
	('FMNGrozuq8P', 4, 0, 'round_started', '\x214b2bc0cb514375aae928aadba0a39a0d39d24755eed6af7a179d4be6257a4a', '{"at":"2027-01-01T11:35:47.944Z","cards":2,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":"H","turn_up":"7H","type":"round_started"}'),
	('FMNGrozuq8P', 5, 0, 'cards_dealt', '\x7db061929e6188ff2c332f1bc94faf5c3bf9373c14c1bb09b03e27b9b4703a86', '{"at":"2027-01-01T11:35:47.944Z","hands":[["6D","6C"],["AH","9H"]],"round":1,"seed":"d53add3a7627a3928c1b9d733d2b26103daa78a142dc336bd60e25f0bf7d9b92","seq":5,"type":"cards_dealt"}'),
	('FMNGrozuq8P', 18, 7, 'seat_control_changed', '\xc35ff7d33a1df15619ef5d99138d63cec89fc9854de5eec532a8b638ed8b3ccc', '{"at":"2027-01-01T11:35:48.088Z","bot":"normal","by":1,"seat":1,"seq":18,"type":"seat_control_changed"}'),
	('FMNGrozuq8P', 20, 8, 'motion_made', '\xce7642c1a6a9e6ca8a36a54e8521dde38c6dc522ba65e1b8541448e2d3ddb9b3', '{"at":"2027-01-01T11:35:48.097Z","by":"invite","motion":1,"proposal":{"key":"3a7e914ec7c5efcde049982dd61b9bd4409e7e2307f385da88650e76ab0efce3","seat":1,"type":"reseat"},"reason":null,"seq":20,"type":"motion_made"}'),
	('FMNGrozuq8P', 21, 8, 'vote_cast', '\xda5f151aeb87feeee9acfbf0ecb876c288d6c0fa8e70bd22a52b068774334185', '{"agree":true,"at":"2027-01-01T11:35:48.116Z","by":0,"motion":1,"seen":20,"seq":21,"signature":"2daafba2d965965bc0bb17eb9449247596255727aae0facc8e0bbb63a71e0aa1eb242ae820bfaca39634b8587b5c75ba7a5c9d7fd5beec5649b72400cb2d9b03","type":"vote_cast"}'),
	('FMNGrozuq8P', 22, 8, 'motion_closed', '\x314ba2a44b73b48d86a159228f679bd142f25629774a1a2de6a7e82cef975319', '{"at":"2027-01-01T11:35:48.116Z","kind":"reseat","motion":1,"seq":22,"status":"carried","type":"motion_closed"}'),
	('FMNGrozuq8P', 23, 8, 'seat_reclaimed', '\x7848a747fed5974c6e7773284cd187505054133c928326e78256ace1ca39b0d6', '{"at":"2027-01-01T11:35:48.116Z","disputable_from":3,"from_round":3,"motion":1,"seat":1,"seq":23,"type":"seat_reclaimed"}'),
	('FMNGrozuq8P', 28, 12, 'card_played', '\xf37fd601ccde3af7e90b8a8bc4291e10d23b41cb66f735e16e54594750e9b486', '{"at":"2027-01-01T11:35:48.161Z","by":"bot","card":"QD","move":12,"seat":1,"seq":28,"type":"card_played"}'),
	('FMNGrozuq8P', 29, 12, 'trick_won', '\xf300de27e6a3f89908162c109f350bc071b07c0db2243aa6b495a942eb713767', '{"at":"2027-01-01T11:35:48.161Z","round":2,"rule":"highest_of_suit","seat":0,"seq":29,"trick":2,"type":"trick_won"}'),
	('FMNGrozuq8P', 30, 12, 'round_scored', '\x67610e8d133febc5e2122cc6c8b673d9f7ea98c0aa0b726716e442bb58e84d55', '{"at":"2027-01-01T11:35:48.161Z","by_bot":[0,3],"points":[40,-10],"round":2,"seq":30,"taken":[2,0],"type":"round_scored"}'),
	('FMNGrozuq8P', 31, 12, 'round_started', '\x297fea2f57f2bf7744156967813980271a77459932d15bc729408ec5b75e3a90', '{"at":"2027-01-01T11:35:48.161Z","cards":2,"dealer":0,"kind":"simple","round":3,"seq":31,"trump":"D","turn_up":"QD","type":"round_started"}'),
	('FMNGrozuq8P', 32, 12, 'cards_dealt', '\xc9f576e2d76b1fc7201fc103acdcefaa9988490a3cc07dcb005b184e417fb7e1', '{"at":"2027-01-01T11:35:48.161Z","hands":[["QH","AD"],["9H","6C"]],"round":3,"seed":"a6954e735c00b09c3a83dcaf1ccb20e48ffacc55119d514722ed71792994ed06","seq":32,"type":"cards_dealt"}'),
	('FMNGrozuq8P', 33, 12, 'seat_control_changed', '\xa30f7c3de62f9aa0dd760e4620fe653286fd7af8b69a1f21c5d8b76f2710b5a4', '{"at":"2027-01-01T11:35:48.161Z","bot":null,"by":1,"seat":1,"seq":33,"type":"seat_control_changed"}'),
	('FMNGrozuq8P', 78, 36, 'seat_contested', '\x0a5a225832f887f546a6ccad293c4330b5c8afcd3e1643d7eeb744ffe751dd18', '{"at":"2027-01-01T11:35:48.601Z","disputed":[3,4,5,6],"from_round":7,"motion":1,"seat":1,"seq":78,"type":"seat_contested"}'),
	('V805M9Lzovi', 1, 0, 'game_created', '\xf4da6f11996936a825dd4f1be5a321a07f5c7968f38357e6420a97c2c5089e09', '{"at":"2027-01-01T11:35:49.596Z","authority":"host","cards":"dealt","commitment":null,"deals":[{"dealer":1,"hands":[["JS","QS","KS","KD"],["8S","7H","JH","6C"],["AS","8H","9D","KC"]],"trump":"H","turn_up":"KH"}],"format":3,"game_id":"V805M9Lzovi","join":"invite","players":3,"practice":true,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":4,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"whole_bid"},"seq":1,"stake":null,"turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('V805M9Lzovi', 2, 0, 'seat_taken', '\x5e57664cd6cd4eee8ad73d800f3cf53ffd49ada45d059e03ea00719aed3b3e4c', '{"at":"2027-01-01T11:35:49.596Z","bot":null,"by":"creator","entropy":"","seat":0,"seq":2,"type":"seat_taken"}'),
	('FMNGrozuq8P', 11, 5, 'card_played', '\xcc6f01edb4c7710a36d0e85c0e06b771f2ae49609eba83a6cae9a94a81a39f5a', '{"at":"2027-01-01T11:35:48.038Z","by":"player","card":"AH","cut":"e78a418e6fc30f216711799c3bd32c5156fd22378a1e8ed5e0fc49697fabd2c8","move":5,"seat":1,"seen":10,"seq":11,"signature":"9e931718cc5cf97c392a17282a78403bf782b2432a832a2f05f01e5fc5ccbbfcfdc32f1d117a773145ff8bdd7f965dd714024d6a9e187bf91503ef3c36153903","type":"card_played"}'),
	('FMNGrozuq8P', 12, 6, 'card_played', '\xc0e98efcbeb86aa76760d4e8aa5f20ca7d85a902f6ff6c181d4d646a16a28fbf', '{"at":"2027-01-01T11:35:48.057Z","by":"player","card":"6D","cut":"6cab3c44bc2cfcee649907849881cefe1f679e1dce7214b9573f7ff6d2bdd722","move":6,"seat":0,"seen":11,"seq":12,"signature":"a352060fd6cb643aeef0d574e01f2c8882555d54ea4913e9fd578017c3467795a8cfef175fe8f19f08c89a63d3993771928c8231743349babb5159796650fb0e","type":"card_played"}'),
	('FMNGrozuq8P', 13, 6, 'trick_won', '\xd312137d2e31816335a596a8ca7e2f93b1b5701a6745227921761e6ce262cd33', '{"at":"2027-01-01T11:35:48.057Z","round":1,"rule":"highest_trump","seat":1,"seq":13,"trick":2,"type":"trick_won"}'),
	('FMNGrozuq8P', 14, 6, 'round_scored', '\x705e12fe9efc57fca8d081f9a64e4f81cd60cda2f5199cc67c1a6f445899320f', '{"at":"2027-01-01T11:35:48.057Z","cuts":["6cab3c44bc2cfcee649907849881cefe1f679e1dce7214b9573f7ff6d2bdd722","e78a418e6fc30f216711799c3bd32c5156fd22378a1e8ed5e0fc49697fabd2c8"],"points":[-40,40],"round":1,"seq":14,"taken":[0,2],"type":"round_scored"}'),
	('FMNGrozuq8P', 15, 6, 'round_started', '\x38e04ad585df06f64dfe7b7f26b5b43049aee9c193e4b8533ebdf4463c4fe59a', '{"at":"2027-01-01T11:35:48.057Z","cards":2,"dealer":1,"kind":"simple","round":2,"seq":15,"trump":"S","turn_up":"JS","type":"round_started"}'),
	('FMNGrozuq8P', 16, 6, 'cards_dealt', '\xa268198627c4b56716984a1ef63efbaed38ea5b5374b82c0997eec69f9b47d22', '{"at":"2027-01-01T11:35:48.057Z","hands":[["KH","QS"],["QD","8C"]],"round":2,"seed":"6bf2a5b29171e54ea436f9333073150600eed1880f1fe2b0850b5a0f7deca533","seq":16,"type":"cards_dealt"}'),
	('FMNGrozuq8P', 17, 7, 'bid_placed', '\xc8331195cc01f9052c76782e6597eeabf44aa007e362275b151fc96af9ae42b2', '{"at":"2027-01-01T11:35:48.077Z","by":"player","move":7,"seat":0,"seen":16,"seq":17,"signature":"a0fc56d6231847cb75c93259479a058b20adebff2cbedc3b9ec76a877b87d3b579a9e6807d56ab9c0becb75f1994678fc091c2e51afcc1b5711287c68849d10a","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 19, 8, 'bid_placed', '\xbbc0e96f63fac87db80352be9107463af4b237bbb6f17ee49b7f3c00e1b88234', '{"at":"2027-01-01T11:35:48.093Z","by":"bot","move":8,"seat":1,"seq":19,"tricks":1,"type":"bid_placed"}'),
	('FMNGrozuq8P', 24, 9, 'card_played', '\xe45ccd536241a52c65790767ed52c97a399a5fbd90b74b72c8ed832d323a1767', '{"at":"2027-01-01T11:35:48.137Z","by":"player","card":"QS","move":9,"seat":0,"seen":23,"seq":24,"signature":"c8a483e6b74dcc513de497ae22ac013c89e2cf73eaf581e2728f066e19fa4ca6cf3b456293c461a39ea2c5561f603e1e4ed0c9fc3f1aab66c3663324c08e7d09","type":"card_played"}'),
	('FMNGrozuq8P', 25, 10, 'card_played', '\x8dc74c7035cccad652df4297a79ced2bc1f7aef1cf7a144efa2278cab26b2c28', '{"at":"2027-01-01T11:35:48.141Z","by":"bot","card":"8C","move":10,"seat":1,"seq":25,"type":"card_played"}'),
	('FMNGrozuq8P', 26, 10, 'trick_won', '\xc80b0ba4adc78f029fda9448ca7c8a569fc7017246eda97a849b912c5a635411', '{"at":"2027-01-01T11:35:48.141Z","round":2,"rule":"highest_trump","seat":0,"seq":26,"trick":1,"type":"trick_won"}'),
	('FMNGrozuq8P', 27, 11, 'card_played', '\xe40293787666ddf68beaf707f44c160e270eca994b2b253905b848709234e299', '{"at":"2027-01-01T11:35:48.158Z","by":"player","card":"KH","move":11,"seat":0,"seen":26,"seq":27,"signature":"ab7a2c8e06edb5ac9ba8fe05a1390b116b07432bc3dff16251507e190ef41cc3ea6f4b21959965afc3d9aa6b8952b975915cbc54e38610dbe95b7f5c620dfc03","type":"card_played"}'),
	('FMNGrozuq8P', 34, 13, 'bid_placed', '\x0556e7b743f9063cf2ca3b6398136ed76c4588497fde903cbf327fc034316be6', '{"at":"2027-01-01T11:35:48.192Z","by":"player","move":13,"seat":1,"seen":33,"seq":34,"signature":"65c8fd67662e3c1e82a3988974a9b5a950995796e43271402d4d445e06a8040cfa04fc94b84f12fb5bba0e228a178db661e209d6d64a3c9605db14612fa2810c","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 35, 14, 'bid_placed', '\x2c09871c217cea2e29b4c0d7e6020deebf8662a523559511fe74418655c1fde7', '{"at":"2027-01-01T11:35:48.210Z","by":"player","move":14,"seat":0,"seen":34,"seq":35,"signature":"3d75c48a9e5d9004de6661db1ad34fc95bb0076001a5ac108003146250217952d833a7b5e139f96c2e6f937adfde21ff6c646a96ef01b154040180170edefa0b","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 36, 15, 'card_played', '\xb5bd166f27a6fbd39acb964bd3196c1c7c3ecbc8d853b550767d325226082be2', '{"at":"2027-01-01T11:35:48.229Z","by":"player","card":"6C","move":15,"seat":1,"seen":35,"seq":36,"signature":"c5120b28c07880577d14cd78d87385ac89c5db8ad77980ceb96e8a69bc9610cb040901310cefc23012161fb1b0ffcd594ca7238ddb5200af01bb0f82a15fab0d","type":"card_played"}'),
	('FMNGrozuq8P', 37, 16, 'card_played', '\x07795297781679f5155f0110d261d04f2dfe485fb009eb67bead6b2b9cfb198f', '{"at":"2027-01-01T11:35:48.244Z","by":"player","card":"AD","move":16,"seat":0,"seen":36,"seq":37,"signature":"5ae2174e5026165da56b677f4f4ee8eb015a2755bbf9fd190a57b7ed904b0180b5643108e68b5e268797e5126f84d1ba6320c876e0631440b4b942cd18467906","type":"card_played"}'),
	('FMNGrozuq8P', 38, 16, 'trick_won', '\xcb8e524ec9a6bb69d24d3ec932b2934d49e43ee47331a2790d6f89543fd35d17', '{"at":"2027-01-01T11:35:48.244Z","round":3,"rule":"highest_trump","seat":0,"seq":38,"trick":1,"type":"trick_won"}'),
	('FMNGrozuq8P', 39, 17, 'card_played', '\xa215136b5c8254c3c36974042a2f77dfd820f92ce8ac5f1c6b51bbd5284b791b', '{"at":"2027-01-01T11:35:48.260Z","by":"player","card":"QH","move":17,"seat":0,"seen":38,"seq":39,"signature":"0835319534c3fadb8919a3745a6116c22c7f6f42799ab02a6247f39c11d993754444924fc99adfe8d8071c53503752121c7d7723a3300f57c161651dd022de0e","type":"card_played"}'),
	('FMNGrozuq8P', 40, 18, 'card_played', '\x39b0fe62c46e382bcea7d711bf6ad79b79e188b1f73646930bbfa11b6b1426ef', '{"at":"2027-01-01T11:35:48.275Z","by":"player","card":"9H","move":18,"seat":1,"seen":39,"seq":40,"signature":"02b80f44c7ed1da397a6f37c021182a4f2663ef1daa6b11e07d85d54be3444d49ba4830e4ed89fe4135fee0b83e6ba9522e0f3d649d3c79ae0955f3754fd5501","type":"card_played"}'),
	('FMNGrozuq8P', 41, 18, 'trick_won', '\x6dfb1348acae0cc1e43de51ed04319f76270ef38366a1b064092ca10317b2f90', '{"at":"2027-01-01T11:35:48.275Z","round":3,"rule":"highest_of_suit","seat":0,"seq":41,"trick":2,"type":"trick_won"}'),
	('FMNGrozuq8P', 42, 18, 'round_scored', '\x8962c8744e334168a7669e295821aa06599e30b23a6fd1bc76b394ab1d48cda3', '{"at":"2027-01-01T11:35:48.275Z","points":[40,-40],"round":3,"seq":42,"taken":[2,0],"type":"round_scored"}'),
	('FMNGrozuq8P', 43, 18, 'round_started', '\xcb86bc484b8aaaa290be1348696947d960cf9c95ec64ecb59ace2edbfa136c0d', '{"at":"2027-01-01T11:35:48.275Z","cards":2,"dealer":1,"kind":"simple","round":4,"seq":43,"trump":"D","turn_up":"7D","type":"round_started"}'),
	('FMNGrozuq8P', 44, 18, 'cards_dealt', '\x395f8576114513a4712020a90a5b5bbbf8419959e1f32e2f4f01c88037f239a3', '{"at":"2027-01-01T11:35:48.275Z","hands":[["JC","TH"],["8D","9C"]],"round":4,"seed":"851b146136883302bd8071b3aa9ad9da93e88442e481cab90772676564a3933e","seq":44,"type":"cards_dealt"}'),
	('FMNGrozuq8P', 45, 19, 'bid_placed', '\x059b9379b00a5c1f07b8c25dcbf2fad4c4c5aac31f34f2ea72fb2dd0cc22a376', '{"at":"2027-01-01T11:35:48.293Z","by":"player","move":19,"seat":0,"seen":44,"seq":45,"signature":"45d213700975add0749a555b5e98a5e42a3b06d16e5e86eb9cb83d99a7d18251f6fbd4d1019f8f49f6eb304235a1280918786c6e644a30f67212eb28fe5f4b01","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 46, 20, 'bid_placed', '\x952582921165e10580fefb93e9dbe070b8f28a80930c0cc97faf8482aeb8822c', '{"at":"2027-01-01T11:35:48.311Z","by":"player","move":20,"seat":1,"seen":45,"seq":46,"signature":"a5b3a3a3e93cc100da374e9067e51c23fd6e2c052a1db80e09ed689a3dc904e0d8dfe70d66d0c56ac151f689a8374b305d4e1adf0409bcf767082f1a98848903","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 47, 21, 'card_played', '\x194144918ee1cfb7d586f0998c230f199d819d6852d5eadaccb27258bbc9163e', '{"at":"2027-01-01T11:35:48.327Z","by":"player","card":"TH","move":21,"seat":0,"seen":46,"seq":47,"signature":"aea160cd982ca7027176b2f94410bdf143796da360cedd7b812afd7099c25db7a3c0c0f141a4c80a99471ff8380f5c9ddc1cf5b48d30161292e5f9019b60d802","type":"card_played"}'),
	('FMNGrozuq8P', 48, 22, 'card_played', '\xdb40572795f5f4e695678f592b64f792df6d68c28285c2b841747804626409d1', '{"at":"2027-01-01T11:35:48.343Z","by":"player","card":"8D","move":22,"seat":1,"seen":47,"seq":48,"signature":"a64850a533cb43dbc7f6e375484b1750e8a6a512476b9e0b3baadedd82a5f9925cc985b89064f2d59bef0bbbc7b10f1be9dc2f0d81837dbc24ee68e9d7887000","type":"card_played"}'),
	('FMNGrozuq8P', 49, 22, 'trick_won', '\x29bdb6b9cec2f7957cb6265d593f8e5c51cff51aa2233065f914945d074aacd2', '{"at":"2027-01-01T11:35:48.343Z","round":4,"rule":"highest_trump","seat":1,"seq":49,"trick":1,"type":"trick_won"}'),
	('FMNGrozuq8P', 50, 23, 'card_played', '\xbc7ae16f4ffb3127fdf583ee659f5eb619cfc01da7a995a1eef6bee006824445', '{"at":"2027-01-01T11:35:48.359Z","by":"player","card":"9C","move":23,"seat":1,"seen":49,"seq":50,"signature":"5cb203001295b9b66098dbacb2a4dac1d859ce80e169a991a7d04c7dd5aa405586e81df952a6128595d59144de08ec45ab6a2e99458589609df24390967f2f04","type":"card_played"}'),
	('FMNGrozuq8P', 51, 24, 'card_played', '\xfd9b2393d17226a3f1839a216702e32dea78fca200e99335541c84f362403811', '{"at":"2027-01-01T11:35:48.375Z","by":"player","card":"JC","move":24,"seat":0,"seen":50,"seq":51,"signature":"500942587b84c29410fc487a2e66dee4a8e3abc4f009ae3f5fba2e40127448df5dce0bcf8154487d4756bc6312d083bf3eff9632d2cf4319773ac4232bf6040d","type":"card_played"}'),
	('FMNGrozuq8P', 52, 24, 'trick_won', '\xbc8a8c3ea2aca4f95da9673882802f0a0357c462688e96e82edad0c8791d5dcc', '{"at":"2027-01-01T11:35:48.375Z","round":4,"rule":"highest_of_suit","seat":0,"seq":52,"trick":2,"type":"trick_won"}'),
	('FMNGrozuq8P', 53, 24, 'round_scored', '\x37cc4c7d747a4f67c0afcf2707116f808b6578792816147c13202739d1d8668d', '{"at":"2027-01-01T11:35:48.375Z","points":[-20,-20],"round":4,"seq":53,"taken":[1,1],"type":"round_scored"}'),
	('FMNGrozuq8P', 54, 24, 'round_started', '\x96f7c55f7823fbba22f0f85cf4e2ffaacb8f4ce54efede39f96f93e32e1d8119', '{"at":"2027-01-01T11:35:48.375Z","cards":2,"dealer":0,"kind":"simple","round":5,"seq":54,"trump":"H","turn_up":"TH","type":"round_started"}'),
	('FMNGrozuq8P', 55, 24, 'cards_dealt', '\x2d13a5b702dccc706d9d298cc94c58f407a3c5d844141b1632c9bc3b0aab174a', '{"at":"2027-01-01T11:35:48.375Z","hands":[["KC","JH"],["9H","QC"]],"round":5,"seed":"94fab8d72555d83c376b2ed0bf0f23cd2f2c0c58509fdcc05f2e59eb4137ba26","seq":55,"type":"cards_dealt"}'),
	('FMNGrozuq8P', 56, 25, 'bid_placed', '\x74e33f862bcbf7b1f286646389fad074ab140038745aeb2c28d9a99c8fab85cc', '{"at":"2027-01-01T11:35:48.394Z","by":"player","move":25,"seat":1,"seen":55,"seq":56,"signature":"5ad234fe763662e4c0b3e9dfea5b8a8a793294a8184fd0bfed07c271cd783d1f692cac57b115ffbb856f1a90c48584637c1d11fccb9a4e75727a5f200232dc04","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 57, 26, 'bid_placed', '\x035209ee6697d5bcd57264a1ab6981ccab80c238789c591e39af667b5a7b40b5', '{"at":"2027-01-01T11:35:48.411Z","by":"player","move":26,"seat":0,"seen":56,"seq":57,"signature":"82f60888af46ad93b8913abfd6314e77f4eaf4587202927cee39a5e21cb3638a03cc2191056b39316b0150ee7ba2fc41b88b4724279d862787964986b1bc1b0a","tricks":2,"type":"bid_placed"}'),
	('FMNGrozuq8P', 58, 27, 'card_played', '\x1bbdfa95f8d0159ab2999aafd8e2a9cbb1e5cb4ead72f2392d311721f14bfc18', '{"at":"2027-01-01T11:35:48.432Z","by":"player","card":"QC","move":27,"seat":1,"seen":57,"seq":58,"signature":"4d2d8978fbcc07958f6faa25c83981bc7fae6bd6e3d74d84c0240026431c398bc8cbfb992fa45d38d7c27c6d88701daad421ff0138da0d7e3763f5fd816d2606","type":"card_played"}'),
	('FMNGrozuq8P', 59, 28, 'card_played', '\xed3b9f112487cec8ff0b8b857007eddcc8dd8377c416deb1f4776dbf3c75f80e', '{"at":"2027-01-01T11:35:48.449Z","by":"player","card":"KC","move":28,"seat":0,"seen":58,"seq":59,"signature":"657759b5c76c184cf9ad996008585545d8c1fe0c36dc81bd8059ad979ce425f02f056672e418a527aebdcfba954774470910acc22ab220c6ae738ae2cb3b7404","type":"card_played"}'),
	('FMNGrozuq8P', 60, 28, 'trick_won', '\x2f5cdd53b189195ed94966d5d04a683a3e9ffa658366feb216d529e2500893be', '{"at":"2027-01-01T11:35:48.449Z","round":5,"rule":"highest_of_suit","seat":0,"seq":60,"trick":1,"type":"trick_won"}'),
	('FMNGrozuq8P', 61, 29, 'card_played', '\x862e4487d6670d1b21bdca56b8ffa8f220ad71b07ed480119cae6582f5c4ebd7', '{"at":"2027-01-01T11:35:48.470Z","by":"player","card":"JH","move":29,"seat":0,"seen":60,"seq":61,"signature":"6895a7dbd51718c5be3e20ef31ab66cf18724eea419c4cd25552dff74ef6be07c4ed00d0ddaffa09f031006d6fa152acf0307dd9cf3b6bb3b79b1cf8d60e0408","type":"card_played"}'),
	('FMNGrozuq8P', 62, 30, 'card_played', '\x38b2a6f0e88b133fd295336c43591db8da186a10ade1913b07473eb2274c38f8', '{"at":"2027-01-01T11:35:48.489Z","by":"player","card":"9H","move":30,"seat":1,"seen":61,"seq":62,"signature":"5c5e483ee736fda62bf87f202a39a6b590a009db849cb937c0594750590345cf41dd9504978a5cbed9281ab7c526f7c2a3d59aacb85286ed8027e1232fb4c90e","type":"card_played"}'),
	('FMNGrozuq8P', 63, 30, 'trick_won', '\x31a08bfdba693c99a3fcbe2787801c4e6294b35025c2f3af1e55f21c51df5ce2', '{"at":"2027-01-01T11:35:48.489Z","round":5,"rule":"highest_trump","seat":0,"seq":63,"trick":2,"type":"trick_won"}'),
	('FMNGrozuq8P', 64, 30, 'round_scored', '\x327d3c33c6296ae0e17a6228983d054bc5ef9e1430ad3162a37c6076caca1ab8', '{"at":"2027-01-01T11:35:48.489Z","points":[40,-40],"round":5,"seq":64,"taken":[2,0],"type":"round_scored"}'),
	('FMNGrozuq8P', 65, 30, 'round_started', '\xe3475980dd2c5683bdc669b36ceeb122f25ba909a62d050b826c31b12d5d1bd7', '{"at":"2027-01-01T11:35:48.489Z","cards":3,"dealer":1,"kind":"golden","round":6,"seq":65,"trump":"H","turn_up":"TH","type":"round_started"}'),
	('FMNGrozuq8P', 66, 30, 'cards_dealt', '\x364bb2ffddf90c5ba2336ba01ccd4bf15121f3d52a10215d701290c0e605faa9', '{"at":"2027-01-01T11:35:48.489Z","hands":[["KH","7C","TC"],["9H","7D","QH"]],"round":6,"seed":"f328a38b46e4c87ed423ef8c53319cb381c3fe407f6c23d73519e2c68ad8f13a","seq":66,"type":"cards_dealt"}'),
	('FMNGrozuq8P', 67, 31, 'card_played', '\xfffbe002822ad7191176d987d23722ca160c938df69880cfeaf61ce9aa102fa6', '{"at":"2027-01-01T11:35:48.508Z","by":"player","card":"TC","move":31,"seat":0,"seen":66,"seq":67,"signature":"0d1de472431049e0c497a259a71e3ff88359774698d7e111b9e92e0b29d47281aacf145aacc0390dd380e5fa64c4ff79751b14564f6521114d85621b1bdd840e","type":"card_played"}'),
	('FMNGrozuq8P', 68, 32, 'card_played', '\xd03d30a57a49c0cb133249fc2f4cc7191a953d125c97d7a491d06b4386a9df88', '{"at":"2027-01-01T11:35:48.525Z","by":"player","card":"QH","move":32,"seat":1,"seen":67,"seq":68,"signature":"5cd3e82a15b4a5d24bb40e25d7148cfb6d28387e1669310d35b5549321c7ff8e498715419ecec49c0c99e8ded6f2ad82bff1577c8d30d0101bf609ed27ee7d0d","type":"card_played"}'),
	('FMNGrozuq8P', 69, 32, 'trick_won', '\x6c3cf0b554e19c2b0ff1e6f8814db4a7c674baddb6a71a1a6818744dacd5aca0', '{"at":"2027-01-01T11:35:48.525Z","round":6,"rule":"highest_trump","seat":1,"seq":69,"trick":1,"type":"trick_won"}'),
	('FMNGrozuq8P', 70, 33, 'card_played', '\x49ee53116c5ad1cfb95a79a2d09a10f728195acd69727064a136ee6d1525b83d', '{"at":"2027-01-01T11:35:48.542Z","by":"player","card":"7D","move":33,"seat":1,"seen":69,"seq":70,"signature":"f4e6145de0ccb5aef24581157dfc06060025101c36012dc1f74b0565e86fad9183434a388b1b812b24c1a5ae477e0c1c0c4bb1e3af167d4ebefa855a0d95c407","type":"card_played"}'),
	('FMNGrozuq8P', 71, 34, 'card_played', '\x319aa18e777d733900bb40cdc4d62e3cd1e018f7417adf2a00437f8117f50afa', '{"at":"2027-01-01T11:35:48.558Z","by":"player","card":"KH","move":34,"seat":0,"seen":70,"seq":71,"signature":"7be878360569629812b8f5b3631ee7f3c918d7056c1b4e7e0ff533b050c18c96222ebbe6c02c654fbc2207a2872328fbba8664d46f056c0842db29863e68a502","type":"card_played"}'),
	('FMNGrozuq8P', 72, 34, 'trick_won', '\xe8e654e1b6eadf82f007c09a36f45d22996d7a51031f17ee63056b836b217ca8', '{"at":"2027-01-01T11:35:48.558Z","round":6,"rule":"highest_trump","seat":0,"seq":72,"trick":2,"type":"trick_won"}'),
	('FMNGrozuq8P', 73, 35, 'card_played', '\xaf338bd486a96b656fb3afba2f56d9690c1b47e86abdb4e862a903366760ce29', '{"at":"2027-01-01T11:35:48.574Z","by":"player","card":"7C","move":35,"seat":0,"seen":72,"seq":73,"signature":"d8e82c0c909adb0eca7f880bec26e4cccc9ee3ee2354f2a9c69723ed7b01927aacd8c346b3d480b75039ea831002db24cc2813d84b035e2efe1d28bb9fe4a002","type":"card_played"}'),
	('FMNGrozuq8P', 74, 36, 'card_played', '\x8b85006464788ca52e81fa0caabeb50cfa8ee75de4a37dfc625c5349994c0f1f', '{"at":"2027-01-01T11:35:48.591Z","by":"player","card":"9H","move":36,"seat":1,"seen":73,"seq":74,"signature":"b015d80933cec0d2580ab0d941a3a45e45cab3d5f0020a61dea2b41d5028c7ac858abb429626e5353a42c41fd91705f708c443db08a59ea5a8e11797aa2a460e","type":"card_played"}'),
	('FMNGrozuq8P', 76, 36, 'round_scored', '\xe7dda309107e1e92c9724fcf90bc08e80aa72ae82f98fe269a8eb2b270631a07', '{"at":"2027-01-01T11:35:48.591Z","points":[15,30],"round":6,"seq":76,"taken":[1,2],"type":"round_scored"}'),
	('FMNGrozuq8P', 77, 36, 'game_finished', '\x474ea728b44416c354c810a66c915e56c00ab04ccfeaf6a6db563a09b278307e', '{"at":"2027-01-01T11:35:48.591Z","seq":77,"settlement":["115.00","-115.00"],"totals":[75,-40],"type":"game_finished","winners":[0]}'),
	('FMNGrozuq8P', 79, 36, 'host_token_issued', '\xfa30ac8eb1837c7f93669572a96397f3b9ccc9dacb26062331ece11bcfad40c5', '{"at":"2027-01-01T11:35:49.352Z","seq":79,"type":"host_token_issued"}'),
	('1OSdthzYDKg', 6, 1, 'bid_placed', '\x388841fd82d6e293f24149b3ba79c67c1cf7a18a6acfcb4d7a8cee0f237e7e16', '{"at":"2027-01-01T11:35:49.684Z","by":"player","cut":"6e5ea358999c650485478211f33d11ead5b5eac07c0b616513c70eddfd6dd425","move":1,"seat":1,"seen":5,"seq":6,"signature":"deb77c1c3b85fc530982fba124d0b500c9fb1ab4b0b779d1f23ad0b079c629c49e6715e73c8fbaf515ca14529a5400f6b035d3cf6f53a5c787e3823d7a0bf209","tricks":1,"type":"bid_placed"}'),
	('1OSdthzYDKg', 7, 2, 'bid_placed', '\x70f800f28b97896a2531b0e0c05901f17246272b277cccfa3d7702f2beeb3a5f', '{"at":"2027-01-01T11:35:49.695Z","by":"player","cut":"ff716dc22727859fc539e1f963c13b0b6ea29f8d2bd84c0881f774fdbcf8699f","move":2,"seat":0,"seen":6,"seq":7,"signature":"3d6bcf54b7afc4788219307a57e414fb516566681f1ad082168d007fe3f5db098b1b4b8e5abbc74952c1800b13f2f4a2679ad3ce69528ffd6943cd4ed35ee501","tricks":1,"type":"bid_placed"}'),
	('1OSdthzYDKg', 8, 3, 'card_played', '\xb448f3a24837d85b7ce8417c7c490a3d7bde3a80cc4304f3e5d6a724bd538e2b', '{"at":"2027-01-01T11:35:49.704Z","by":"player","card":"6D","cut":"6e5ea358999c650485478211f33d11ead5b5eac07c0b616513c70eddfd6dd425","move":3,"seat":1,"seen":7,"seq":8,"signature":"380ad8ebb1ee958d183a7c605e49a793ec7b825287af1925c698db8d15a01ebf05ec8410447f0103378b49fdbbb98189ca982236303cd385c5794e47bd4a8708","type":"card_played"}'),
	('1OSdthzYDKg', 9, 4, 'card_played', '\xc50a2c0c360c1ee2326ac663904a84836b17d6743d31ce182bbd0cd4b85c4be6', '{"at":"2027-01-01T11:35:49.715Z","by":"player","card":"9C","cut":"ff716dc22727859fc539e1f963c13b0b6ea29f8d2bd84c0881f774fdbcf8699f","move":4,"seat":0,"seen":8,"seq":9,"signature":"0b5592a503ee1c410e026bf6a411a6fa33740fba6f35946e0cfd3306648812b209feac7dc52545ef355ac54477e9e75aaf202a8cf1ebee237a249e4a46ed2a05","type":"card_played"}'),
	('1OSdthzYDKg', 10, 4, 'trick_won', '\x30f9c59d9cae80e33f9a9d48671640c1612907d637775fac310e851921e26e35', '{"at":"2027-01-01T11:35:49.715Z","round":1,"rule":"highest_trump","seat":1,"seq":10,"trick":1,"type":"trick_won"}'),
	('1OSdthzYDKg', 11, 4, 'round_scored', '\xb36fe2b8f5e63e8bb057032c9de6450a9ba4629b04a6bbe7bdadc62006c28f43', '{"at":"2027-01-01T11:35:49.715Z","cuts":["ff716dc22727859fc539e1f963c13b0b6ea29f8d2bd84c0881f774fdbcf8699f","6e5ea358999c650485478211f33d11ead5b5eac07c0b616513c70eddfd6dd425"],"points":[-10,10],"round":1,"seq":11,"taken":[0,1],"type":"round_scored"}'),
	('1OSdthzYDKg', 12, 4, 'round_started', '\x008e31be4fb3bb7c661b86a04e3a5809b02d7454dcbac25e3cf5bdc0c846f30a', '{"at":"2027-01-01T11:35:49.715Z","cards":2,"dealer":1,"kind":"simple","round":2,"seq":12,"trump":"H","turn_up":"AH","type":"round_started"}'),
	('1OSdthzYDKg', 13, 4, 'cards_dealt', '\xff54d0afd2ffad4daf22fdc0d6f9777639d1d575e3278886e6b9a733497c98e8', '{"at":"2027-01-01T11:35:49.715Z","hands":[["JD","9S"],["7C","KS"]],"round":2,"seed":"b0309b55a0e97d329c9688f35205aafcd4f744c9eecc19a9f1f87722471abc9a","seq":13,"type":"cards_dealt"}'),
	('1OSdthzYDKg', 14, 5, 'bid_placed', '\x0d47ad9388fcef7f50ec8fbcfb7a392a976dbedc902b0a76b6c91ba3804df6be', '{"at":"2027-01-01T11:35:49.727Z","by":"player","move":5,"seat":0,"seen":13,"seq":14,"signature":"a3ab686901d940ecb80169444c8c780eb370de9221665e023e82e0a5ef2570bb57c5d665535325cd0a047c9a493e59bb3de075bf20b68928da9aec263b94270e","tricks":2,"type":"bid_placed"}'),
	('1OSdthzYDKg', 15, 6, 'bid_placed', '\x66ea57737872a8aed51944f62fabfee7d0c3a7d712a672f33763fa5825fb2875', '{"at":"2027-01-01T11:35:49.739Z","by":"player","move":6,"seat":1,"seen":14,"seq":15,"signature":"998951ba405bcf7d8a1348ade0b473a596ec114bc63f077f43ba5cc5ee5f4af041341101ea7e9ba453fbd52534b5aae7991e1d3599b5ef4d67a95f724872f80a","tricks":2,"type":"bid_placed"}'),
	('1OSdthzYDKg', 16, 7, 'card_played', '\x490e4b89970a5e4f37cbe9d756df81e9e4ba07caf92c9b8d615baffd83f2c9d7', '{"at":"2027-01-01T11:35:49.751Z","by":"player","card":"9S","move":7,"seat":0,"seen":15,"seq":16,"signature":"a4976e98ebe88fd393ced14894c78103d088c6b44ff9547bd54531c1ad67c748781510bdc585538fbb3ba0aa85267f3fe215e819a237a11efa889ab87868260f","type":"card_played"}'),
	('1OSdthzYDKg', 17, 8, 'card_played', '\xccaa57f3aef28baa832b53a307e4be598c90d504a2e367dcc7e532c87f966eca', '{"at":"2027-01-01T11:35:49.764Z","by":"player","card":"KS","move":8,"seat":1,"seen":16,"seq":17,"signature":"2844ab1c64e7b42094a9688e363d7ce2fa79894cc0179db8303d9af283f7aa5a0e82a8b7f5f018b35a899dbe226c5f360042d0cddd3a7f26d6b4cebd6d15480b","type":"card_played"}'),
	('1OSdthzYDKg', 18, 8, 'trick_won', '\xad17a2a23931039b3535c8920ae943919c800b2d46f67e8033c67056cbf97a21', '{"at":"2027-01-01T11:35:49.764Z","round":2,"rule":"highest_of_suit","seat":1,"seq":18,"trick":1,"type":"trick_won"}'),
	('1OSdthzYDKg', 19, 9, 'card_played', '\x212e51276c2c606fb0cc6083b0078a3400aabbff0936f4cf22bb93b0c4e59e35', '{"at":"2027-01-01T11:35:49.778Z","by":"player","card":"7C","move":9,"seat":1,"seen":18,"seq":19,"signature":"77d3d7763cd09042de1d3d09eee49e394f360b32484c3036c81cafa85c69fddb311d4b71a19c2927ef19cbb1f51da3799b65aa39505663e069158deb90005e0b","type":"card_played"}'),
	('1OSdthzYDKg', 20, 10, 'card_played', '\x35cac364f7d56748f0788b0ce7f3d35d7a8b85ac76d212037bad998ade4fe6f0', '{"at":"2027-01-01T11:35:49.792Z","by":"player","card":"JD","move":10,"seat":0,"seen":19,"seq":20,"signature":"c2d723b67ca267bd4975200987592f79e693fb66bc776da8f5cc1613812e96d18a01f830a045eb9c264585593ab7fd9fd316a610679d135e0c79b7aa14db3c06","type":"card_played"}'),
	('1OSdthzYDKg', 21, 10, 'trick_won', '\x62cb9876857b0d79c477e2f088bf12e7080aed1eed1b4d2ca347539f227ce9f4', '{"at":"2027-01-01T11:35:49.792Z","round":2,"rule":"highest_of_suit","seat":1,"seq":21,"trick":2,"type":"trick_won"}'),
	('1OSdthzYDKg', 22, 10, 'round_scored', '\x31049493711ead9ef6ff2569807d98e6ee8a2868ccbc3a83025791ce079ec25f', '{"at":"2027-01-01T11:35:49.792Z","points":[-40,40],"round":2,"seq":22,"taken":[0,2],"type":"round_scored"}'),
	('1OSdthzYDKg', 23, 10, 'round_started', '\x3667670c6c099cb9464f93affd37c989e3f8df4cedfe477a350b26ea353e35a9', '{"at":"2027-01-01T11:35:49.792Z","cards":3,"dealer":0,"kind":"simple","round":3,"seq":23,"trump":"S","turn_up":"KS","type":"round_started"}'),
	('1OSdthzYDKg', 24, 10, 'cards_dealt', '\x33f135615cc27a4e7394de9e6a8aeea2404b6a1724520d7d71224d8d46cac25c', '{"at":"2027-01-01T11:35:49.792Z","hands":[["JS","6H","8S"],["7C","8H","KD"]],"round":3,"seed":"2efbff4050bda9bc0cd147d350c19c05ccc1c41491ec9d18bfe376d29a2251a7","seq":24,"type":"cards_dealt"}'),
	('1OSdthzYDKg', 25, 11, 'bid_placed', '\xa74f9e8d2156771af03a805e1b726760099c888dfc47275096fabc54e6d71ad8', '{"at":"2027-01-01T11:35:49.805Z","by":"player","move":11,"seat":1,"seen":24,"seq":25,"signature":"5f61d4c6fbf1e78207bf196b8d40774d21c75811151cbdd7667c93cba38d7d18af6bf31547860c95a4eac68bea1989a3a67597072773a3d75143948ff791fe0c","tricks":3,"type":"bid_placed"}'),
	('1OSdthzYDKg', 26, 12, 'bid_placed', '\x1042e9a49eb9d17a078941014908cfb720ada25154397043b454f52d4fb71428', '{"at":"2027-01-01T11:35:49.822Z","by":"player","move":12,"seat":0,"seen":25,"seq":26,"signature":"e6fcc69b09a727b0b930184b7256faba51d42fec4b9e786628d3fc1fabbb43d7be75afaeb4f876aca9fbca08c63a248628c11bf50422bd737f674211b6e07509","tricks":3,"type":"bid_placed"}'),
	('1OSdthzYDKg', 27, 13, 'card_played', '\xd15eb82689b732237dffdae6243800aaa300090b75241a9712f2f19f5f6879fc', '{"at":"2027-01-01T11:35:49.836Z","by":"player","card":"KD","move":13,"seat":1,"seen":26,"seq":27,"signature":"a5bd0ac7d32979aacc104c042edb2f9859a00a76748f900521e0bb47e0745ce006c8ac839fec0e0e765320850ff8dd72dea0a91daa170df7c2d9d16fbee9420f","type":"card_played"}'),
	('1OSdthzYDKg', 28, 14, 'card_played', '\x8372845d9a8853a99199bb06c1c33c9f7aea6fc804679de10e22a864e6d395dc', '{"at":"2027-01-01T11:35:49.852Z","by":"player","card":"8S","move":14,"seat":0,"seen":27,"seq":28,"signature":"53ad7b8be3082cfcf9b084c74ddf6adf0dde0474f581b4de074df2c99fb4073da080313813e3eb5425259db0df5b12408019cea1e7781ea88e0472b7fb656d01","type":"card_played"}'),
	('V805M9Lzovi', 3, 0, 'seat_taken', '\xc019c2c479e6fe97d76d0439080710f67c9855ed318782130e894c143ee90f32', '{"at":"2027-01-01T11:35:49.596Z","bot":null,"by":"creator","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('V805M9Lzovi', 4, 0, 'seat_taken', '\xa79f10b0301b164b3b54000f909d0dd099f12b208eaaa12aeb055695826ca448', '{"at":"2027-01-01T11:35:49.596Z","bot":null,"by":"creator","entropy":"","seat":2,"seq":4,"type":"seat_taken"}'),
	('V805M9Lzovi', 5, 0, 'round_started', '\x7097af8070ccd16a682ec37abdb9504f5e5edf386932aff2864496ab1c640042', '{"at":"2027-01-01T11:35:49.596Z","cards":4,"dealer":1,"kind":"simple","round":1,"seq":5,"trump":"H","turn_up":"KH","type":"round_started"}'),
	('V805M9Lzovi', 6, 0, 'cards_dealt', '\x24a7ebb0a46412220287d267a6ff295486c3c0c73ebb6b4edc0b9f7c5887f109', '{"at":"2027-01-01T11:35:49.596Z","hands":[["JS","QS","KS","KD"],["8S","7H","JH","6C"],["AS","8H","9D","KC"]],"round":1,"seed":null,"seq":6,"type":"cards_dealt"}'),
	('V805M9Lzovi', 7, 1, 'bid_placed', '\x05501b19ad133c0d077fa3c3f74e7f2e44f32f001c4e81c04e301c38f57ff727', '{"at":"2027-01-01T11:35:49.596Z","by":"player","move":1,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('V805M9Lzovi', 8, 2, 'bid_placed', '\x39c2a8a7c2aadf828babb105bf6789208b5688d4202ee9c0df575e0d25665c1d', '{"at":"2027-01-01T11:35:49.596Z","by":"player","move":2,"seat":0,"seq":8,"tricks":3,"type":"bid_placed"}'),
	('V805M9Lzovi', 9, 3, 'bid_placed', '\x0ad21bb4dc3ee73dab98b432bd9c9ee12d9585f2821677992f06298d11efc0b8', '{"at":"2027-01-01T11:35:49.596Z","by":"player","move":3,"seat":1,"seq":9,"tricks":1,"type":"bid_placed"}'),
	('V805M9Lzovi', 10, 4, 'card_played', '\xc94347d7e61adec0feaa5bc403ddba118a9386b628a2ccfdbe10cb190a68607b', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"KC","move":4,"seat":2,"seq":10,"type":"card_played"}'),
	('V805M9Lzovi', 11, 5, 'card_played', '\xe5042f4b72ef9b70b6a85435bcff999c7761e14e0b859290ee1a1831a150d223', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"KD","move":5,"seat":0,"seq":11,"type":"card_played"}'),
	('V805M9Lzovi', 12, 6, 'card_played', '\x443070f09efb65bd7552d4fb65de4b26f3fe185e4734b1fd0c59776a23a33370', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"6C","move":6,"seat":1,"seq":12,"type":"card_played"}'),
	('V805M9Lzovi', 13, 6, 'trick_won', '\x6610a2b8f474042b6beb51660954323019976730b4c84f060b630e53e8e0993e', '{"at":"2027-01-01T11:35:49.596Z","round":1,"rule":"highest_of_suit","seat":2,"seq":13,"trick":1,"type":"trick_won"}'),
	('V805M9Lzovi', 14, 7, 'card_played', '\xfd267a4b991c2fe30eb244012dabbda4a6a978ac5ffec45c252695362347b89e', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"8H","move":7,"seat":2,"seq":14,"type":"card_played"}'),
	('V805M9Lzovi', 15, 8, 'card_played', '\x6e97a75333451d6dad5af1401a307dba12a3cf385934360bf5dfbf6b77940361', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"QS","move":8,"seat":0,"seq":15,"type":"card_played"}'),
	('V805M9Lzovi', 16, 9, 'card_played', '\x1807c8ebe286d63edbd37a9ed7ca9736b5eba9e76a8db4fe039d181579fed626', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"JH","move":9,"seat":1,"seq":16,"type":"card_played"}'),
	('V805M9Lzovi', 17, 9, 'trick_won', '\x5d0f59a97f8a3627a5d7738d1b2f4bd4250115558f23315643105ee9c7350efb', '{"at":"2027-01-01T11:35:49.596Z","round":1,"rule":"highest_trump","seat":1,"seq":17,"trick":2,"type":"trick_won"}'),
	('V805M9Lzovi', 18, 10, 'card_played', '\xd83ad268b0c8c067237c591fe10af98782281372858507d3f4a9d9312cdea1f4', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"7H","move":10,"seat":1,"seq":18,"type":"card_played"}'),
	('V805M9Lzovi', 19, 11, 'card_played', '\x97a5407971ac5e317ffe82d93496d8106c89fe6313bf86746701cf0ef89f56fe', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"AS","move":11,"seat":2,"seq":19,"type":"card_played"}'),
	('V805M9Lzovi', 20, 12, 'card_played', '\x25f1f6166ba86af82aef4e909e19bc954fab9d0c336f6a39b533565b6003155c', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"KS","move":12,"seat":0,"seq":20,"type":"card_played"}'),
	('V805M9Lzovi', 21, 12, 'trick_won', '\xacbe4be19a94afa8ceb942c0644b905628338bfaefefab7daa69d8e05e1f4630', '{"at":"2027-01-01T11:35:49.596Z","round":1,"rule":"highest_trump","seat":1,"seq":21,"trick":3,"type":"trick_won"}'),
	('V805M9Lzovi', 22, 13, 'card_played', '\x55bee23b3f3cbc9be632716bd61576c7010daae77dae81b8f37837e2d79ad9ec', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"8S","move":13,"seat":1,"seq":22,"type":"card_played"}'),
	('V805M9Lzovi', 23, 14, 'card_played', '\x356b5f92c12d0be4ce26a5a7613ea94babac02d1962b6482bbb1416cdf0dc71b', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"9D","move":14,"seat":2,"seq":23,"type":"card_played"}'),
	('V805M9Lzovi', 24, 15, 'card_played', '\x005cf7a6f16037d1af1a4cfc446b14e7d4619cd12cabfcd8ee936005d7ccc9d7', '{"at":"2027-01-01T11:35:49.596Z","by":"player","card":"JS","move":15,"seat":0,"seq":24,"type":"card_played"}'),
	('V805M9Lzovi', 25, 15, 'trick_won', '\xfb6a8d500df81074d3267ea0cba970fc3be01b054943fafac2b2d02c043cca14', '{"at":"2027-01-01T11:35:49.596Z","round":1,"rule":"highest_of_suit","seat":0,"seq":25,"trick":4,"type":"trick_won"}'),
	('V805M9Lzovi', 26, 15, 'round_scored', '\x976e7f1d96a1d9849facf1915ece72fc9bd956b00bb7dda068191bcf7735e848', '{"at":"2027-01-01T11:35:49.596Z","points":[-30,2,10],"round":1,"seq":26,"taken":[1,2,1],"type":"round_scored"}'),
	('V805M9Lzovi', 27, 15, 'game_finished', '\xc5abe6f56dc2f6556616f38c62fc3e524bb5e8521c4023266d7ee7ee304c454f', '{"at":"2027-01-01T11:35:49.596Z","seq":27,"settlement":null,"totals":[-30,2,10],"type":"game_finished","winners":[2]}'),
	('XZBs5aBeQ8P', 1, 0, 'game_created', '\x29fbed52078fbf94ec08581f249016e7d321e111895960fdeee2d1a2046c8080', '{"at":"2027-01-01T11:35:49.615Z","authority":"host","cards":"real","commitment":null,"first_dealer":0,"format":3,"game_id":"XZBs5aBeQ8P","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":2,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":null,"turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('XZBs5aBeQ8P', 2, 0, 'seat_taken', '\x93b4f05be6dc9af199d83da56d6dd979ee6c8df0ec19126bc94349600c74f7ca', '{"at":"2027-01-01T11:35:49.615Z","bot":null,"by":"creator","entropy":"","seat":0,"seq":2,"type":"seat_taken"}'),
	('XZBs5aBeQ8P', 3, 0, 'seat_taken', '\xcd2b4718a9084f0657897d4325ba7a80c948bcfc16413f2a238e1a9f9d7b3b16', '{"at":"2027-01-01T11:35:49.615Z","bot":null,"by":"creator","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('XZBs5aBeQ8P', 4, 0, 'round_started', '\x23479ae384a2577d7808f8d18e342bb57558a4192fd6fad2a30f937a9d539931', '{"at":"2027-01-01T11:35:49.615Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":null,"turn_up":null,"type":"round_started"}'),
	('XZBs5aBeQ8P', 5, 1, 'bid_placed', '\x51e5f03626716bcebb70d72a2f1ae444279424675f1be9cfe3e3db1c65dbcc41', '{"at":"2027-01-01T11:35:49.615Z","by":"host","move":1,"seat":1,"seq":5,"tricks":1,"type":"bid_placed"}'),
	('XZBs5aBeQ8P', 6, 2, 'bid_placed', '\xac5cf8793c9266e02909ae6489edc5fad2206e8370f5e4b4a005348102e32826', '{"at":"2027-01-01T11:35:49.615Z","by":"host","move":2,"seat":0,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('XZBs5aBeQ8P', 7, 3, 'tricks_recorded', '\xaf7ef7a1bec46d47a3ee464713e6104d940ddf37953f62252a12b4835b702742', '{"at":"2027-01-01T11:35:49.615Z","by":"host","move":3,"seq":7,"taken":[1,0],"type":"tricks_recorded"}'),
	('XZBs5aBeQ8P', 8, 3, 'round_scored', '\x0ed4dcd704603f2187fa06abb07a9e1d2d6e449a9361bbc8e5e342a85463ab3b', '{"at":"2027-01-01T11:35:49.615Z","points":[10,-10],"round":1,"seq":8,"taken":[1,0],"type":"round_scored"}'),
	('XZBs5aBeQ8P', 9, 3, 'round_started', '\xcdb3688334630379cd8133bf93ce4b01131bfa60fcbfea689e992477ea4626ff', '{"at":"2027-01-01T11:35:49.615Z","cards":1,"dealer":1,"kind":"simple","round":2,"seq":9,"trump":null,"turn_up":null,"type":"round_started"}'),
	('XZBs5aBeQ8P', 10, 3, 'motion_made', '\x7e07a3c46ed5ac9a55271c867796f0d0d7979e74b9e059943249ccf0c973d8dc', '{"at":"2027-01-01T11:35:49.623Z","by":"host","motion":1,"proposal":{"dealer":null,"stake":"2","type":"amend"},"reason":null,"seq":10,"type":"motion_made"}'),
	('XZBs5aBeQ8P', 11, 3, 'motion_closed', '\x2127855c468eeeb334729dd8928bc7cf28cf17ddae37518762e242e32e786156', '{"at":"2027-01-01T11:35:49.623Z","kind":"amend","motion":1,"seq":11,"status":"carried","type":"motion_closed"}'),
	('XZBs5aBeQ8P', 12, 3, 'terms_amended', '\x7df6ecaa4087f07c4241dbd7bc1533e7d5e1ba2264e5213386895649d8e6248c', '{"at":"2027-01-01T11:35:49.623Z","dealer":null,"motion":1,"seq":12,"stake":"2","type":"terms_amended"}'),
	('XZBs5aBeQ8P', 13, 3, 'motion_made', '\x9ae36af37917b394ce2309b65d75e8d5dd01bafe7c904888f81e9a7d70aed311', '{"at":"2027-01-01T11:35:49.631Z","by":"host","motion":2,"proposal":{"type":"end"},"reason":null,"seq":13,"type":"motion_made"}'),
	('XZBs5aBeQ8P', 14, 3, 'motion_closed', '\xc2ca37585a653db92f76935c0201abfe912f9b7f5a4277a9d28630dd4295bb6c', '{"at":"2027-01-01T11:35:49.631Z","kind":"end","motion":2,"seq":14,"status":"carried","type":"motion_closed"}'),
	('XZBs5aBeQ8P', 15, 3, 'game_finished', '\x172ff764afe708554e14e89a37c6f4dfed42167966b4a974e1d795ed02bc387b', '{"at":"2027-01-01T11:35:49.631Z","motion":2,"seq":15,"settlement":["40.00","-40.00"],"totals":[10,-10],"type":"game_finished","winners":[0]}'),
	('1OSdthzYDKg', 1, 0, 'game_created', '\x274dda61b90b8543dbd810875575afdac245a3b15136168a00a0381bf9f88c09', '{"at":"2027-01-01T11:35:49.645Z","authority":"table","cards":"dealt","commitment":"5666398807ed259d72c81ff0f7df84304c4156ef1c40b58569e67910fd741440","format":3,"game_id":"1OSdthzYDKg","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":null,"settlement":"winner_takes","special_multiplier":1.5,"specials":[],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"0.10","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('1OSdthzYDKg', 2, 0, 'seat_taken', '\x4403b0a1013e634476512b333cd47f74b4115c37ad529582a0a3cf260513ac5a', '{"at":"2027-01-01T11:35:49.655Z","bot":null,"by":"invite","entropy":"5a4e7fae4bf2fb1c33fac70f4796c6e0263ca50a171629f94fb053f4299247f5","key":"f7930a17a805abecb1d944a3d87d2001260265184de5d38c50db0a42497e4d08","pledge":"af8d4018d5eac3a0dfe6ea5b52f45119a9601c65a43345f97bead78711c9d617","seat":0,"seq":2,"type":"seat_taken"}'),
	('1OSdthzYDKg', 3, 0, 'seat_taken', '\x0ec0538311e70e3ae1a04df87f8dd80a875de63d4ec3f494adb69ab68750bed1', '{"at":"2027-01-01T11:35:49.668Z","bot":null,"by":"invite","entropy":"170b3327a7cbcfe28d8f70b0162564b7e46bc0a703ff0589cedd751a6e8f22a5","key":"6c8ea199889b1557b851025e33702be7ca113412fdbd2a1db68b2be1997dfafc","pledge":"9b4dbdc7ea5eb49a08d88eb5642d5100b7a9f25e2edaac9c985fe0e081ca3959","seat":1,"seq":3,"type":"seat_taken"}'),
	('1OSdthzYDKg', 4, 0, 'round_started', '\xf4b0f15c3f6b762c5a56bcb4129801be632c6fbc1d521aefddfed047a77c967b', '{"at":"2027-01-01T11:35:49.668Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":"D","turn_up":"8D","type":"round_started"}'),
	('1OSdthzYDKg', 5, 0, 'cards_dealt', '\x04397fc55e777f65e1ed73be17d4e600837533d0114139fbe0ef0c877da44902', '{"at":"2027-01-01T11:35:49.668Z","hands":[["9C"],["6D"]],"round":1,"seed":"0034097a30e7312b95893a12a7ff904a5a7e0d3e443c14855fb82efdb0eee9ae","seq":5,"type":"cards_dealt"}'),
	('1OSdthzYDKg', 29, 14, 'trick_won', '\xf867f2921817bb3f50dfb08bcb18822d3e8bf0f5433054511d352f5a1cbeb309', '{"at":"2027-01-01T11:35:49.852Z","round":3,"rule":"highest_trump","seat":0,"seq":29,"trick":1,"type":"trick_won"}'),
	('1OSdthzYDKg', 30, 15, 'card_played', '\xffe1867e541c6ec7e54da22b62b04657bc5000ac0612384bf88fd8b06a422ad1', '{"at":"2027-01-01T11:35:49.868Z","by":"player","card":"6H","move":15,"seat":0,"seen":29,"seq":30,"signature":"66424fa4ef730cd35c4c8842cfa87ca8967142744e50983351d675a6055130018f4dd1539ec4fa8015c2629c0d9e709926c162797dded66f96f0bfcb9418e705","type":"card_played"}'),
	('1OSdthzYDKg', 31, 16, 'card_played', '\x276e7b2c030c00594b38409445f9d5eb297403b50d95766cf65d9c0d7cef1029', '{"at":"2027-01-01T11:35:49.882Z","by":"player","card":"8H","move":16,"seat":1,"seen":30,"seq":31,"signature":"47bbaa87b1a67844cbce08fe63da6da245d1c82e7c08fbcacc5e4eef9471a3b090b1bc7e1736e59ea29dc81e7ac089a637a1862f92ccd4c244f637bf9b528501","type":"card_played"}'),
	('1OSdthzYDKg', 32, 16, 'trick_won', '\xd0d6bc868d346483e3d12550096d17430b46616c5ad74d024f4236ef70182523', '{"at":"2027-01-01T11:35:49.882Z","round":3,"rule":"highest_of_suit","seat":1,"seq":32,"trick":2,"type":"trick_won"}'),
	('1OSdthzYDKg', 33, 17, 'card_played', '\x999ef67c6379a90a759b1e7d31adea9b2d5adba97c7ec9905a30cea7d1274113', '{"at":"2027-01-01T11:35:49.898Z","by":"player","card":"7C","move":17,"seat":1,"seen":32,"seq":33,"signature":"5ffdc602f05d8d45c8b328710cf6b91f6f61557cfbe8b5db4e93f3c0b4c7bc4edf4379146c9881802bf9582f661dd15ce287665df7673683eb5f7dbe35417807","type":"card_played"}'),
	('1OSdthzYDKg', 34, 18, 'card_played', '\x5a63da86eb113383e3cdb5985b78c43ef39833be36aa83c6c449b3cd76a901b7', '{"at":"2027-01-01T11:35:49.914Z","by":"player","card":"JS","move":18,"seat":0,"seen":33,"seq":34,"signature":"52c5d531d03b3df6a3dfcbfc589835d9b5ba16140217b575444e1642402bf73473422a959c7da3770eb69f197529399ca5d84bd5d03b617bd5f2b8ce0f5ffc0d","type":"card_played"}'),
	('1OSdthzYDKg', 35, 18, 'trick_won', '\xdaca324be4429c858216b2756f695a8a1bfd6bee2adcac28dd9c2e34f159f5fc', '{"at":"2027-01-01T11:35:49.914Z","round":3,"rule":"highest_trump","seat":0,"seq":35,"trick":3,"type":"trick_won"}'),
	('1OSdthzYDKg', 36, 18, 'round_scored', '\x58b4138e7303859c2c46179276e30bec14904c98c625b670912e70b587aea0a5', '{"at":"2027-01-01T11:35:49.914Z","points":[-20,-40],"round":3,"seq":36,"taken":[2,1],"type":"round_scored"}'),
	('1OSdthzYDKg', 37, 18, 'round_started', '\xf1aadb16bc8bc9862f2c3d90aa82a92909ffb8a088069654011dbb623ca696bb', '{"at":"2027-01-01T11:35:49.914Z","cards":4,"dealer":1,"kind":"simple","round":4,"seq":37,"trump":"H","turn_up":"TH","type":"round_started"}'),
	('1OSdthzYDKg', 38, 18, 'cards_dealt', '\x694aeed13735b99e3b234588cd0e5c7166b8d147cdf2954727d4bafe58d2cc26', '{"at":"2027-01-01T11:35:49.914Z","hands":[["TD","TS","KH","QS"],["6C","JK","TC","JH"]],"round":4,"seed":"bfb8f988ac8c41f05608b4ecb008baa5e936f363551780467f0b08caf8ad021b","seq":38,"type":"cards_dealt"}'),
	('1OSdthzYDKg', 39, 19, 'bid_placed', '\x552f96d90a3b0cdb8dfe50cd161d7f0765db56eb33dd12d627942894ad8eb41f', '{"at":"2027-01-01T11:35:49.929Z","by":"player","move":19,"seat":0,"seen":38,"seq":39,"signature":"ae15e34dcf60f2155b0f11338713e92783708dc210e3e3903db5dfb8cd5984b18cec9b7bd32c3bc924986e4284cd97c2e805c11059b623fdd2e0caef316a4002","tricks":4,"type":"bid_placed"}'),
	('1OSdthzYDKg', 40, 20, 'bid_placed', '\xb25f46905ab105e11c3aa531edb85fca12a24234860570ed7235812f367172ce', '{"at":"2027-01-01T11:35:49.944Z","by":"player","move":20,"seat":1,"seen":39,"seq":40,"signature":"cca755241dec02355f45a3753138a7bdf493c4bae090f4b2edc73b5b16b2cec39f7f0b7c1167bcc202b7bc199e045ef79aa8eaf8ec80051fe884f1a1f6325608","tricks":4,"type":"bid_placed"}'),
	('gCIajoZWmSy', 1, 0, 'game_created', '\xa69cbae26070eb0a68fc731ed1c67f7b75826bc94168e405aa68a7f40e2710c5', '{"at":"2027-01-01T11:35:50.008Z","authority":"host","cards":"real","club":"EVCEAu2YyPt","club_seq":5,"commitment":null,"first_dealer":0,"format":3,"game_id":"gCIajoZWmSy","join":"invite","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1.5","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('gCIajoZWmSy', 2, 0, 'seat_kept', '\x9789e92dd7cca3775b65d897eb8ffc4d117713cf65843087b078ee06e98d73c8', '{"at":"2027-01-01T11:35:50.008Z","member":"UmLdNzjXe8d","seat":0,"seq":2,"type":"seat_kept"}'),
	('gCIajoZWmSy', 3, 0, 'seat_kept', '\x86c4b005e29c34cfa10c679e47dc97e38b12f82f08a1a9018982a10375528a22', '{"at":"2027-01-01T11:35:50.008Z","member":"6SWI8CwbHMX","seat":1,"seq":3,"type":"seat_kept"}'),
	('gCIajoZWmSy', 4, 0, 'seat_kept', '\x1723ac85161d6ed25be4ad31b7956f00e0d860505374262781e2da5c68ba2e87', '{"at":"2027-01-01T11:35:50.008Z","member":"kkqkzPmc1wH","seat":2,"seq":4,"type":"seat_kept"}'),
	('gCIajoZWmSy', 5, 0, 'round_started', '\xe3ecda0fe5151a3ef7d54d20ced1d6c86f47288876fd9cac51f1dc268f73bff6', '{"at":"2027-01-01T11:35:50.008Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('gCIajoZWmSy', 6, 1, 'bid_placed', '\x901d95df6b5a2d218dcf000eddb87fb6f472d876cc05e1a36a06b1e5722828fb', '{"at":"2027-01-01T11:35:50.008Z","by":"host","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('gCIajoZWmSy', 7, 2, 'bid_placed', '\x91b69736d38ec899f722b77b5650f68ca1fae1106c9be098fe231bf911ba6a26', '{"at":"2027-01-01T11:35:50.008Z","by":"host","move":2,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('gCIajoZWmSy', 8, 3, 'bid_placed', '\xa64b6a469e0532779439002e4ff3640a76eff9e759885e2544a2fbc8e449ea06', '{"at":"2027-01-01T11:35:50.008Z","by":"host","move":3,"seat":0,"seq":8,"tricks":1,"type":"bid_placed"}'),
	('gCIajoZWmSy', 9, 4, 'tricks_recorded', '\x0eaa699aca7118a6b6c791cc4cec756b1c81e63d030b581757b4e8f06408b81b', '{"at":"2027-01-01T11:35:50.008Z","by":"host","move":4,"seq":9,"taken":[1,0,0],"type":"tricks_recorded"}'),
	('gCIajoZWmSy', 10, 4, 'round_scored', '\x1bcb7aff838c41f713513c5b9037573b4ec44bb048f7d40f97e58469ce0cf895', '{"at":"2027-01-01T11:35:50.008Z","points":[10,-10,-10],"round":1,"seq":10,"taken":[1,0,0],"type":"round_scored"}'),
	('gCIajoZWmSy', 11, 4, 'game_finished', '\x2aaf875f22701c8be7d9a3b179c39c02d05fb9e211c78377119c4699c3c07235', '{"at":"2027-01-01T11:35:50.008Z","seq":11,"settlement":["60.00","-30.00","-30.00"],"totals":[10,-10,-10],"type":"game_finished","winners":[0]}'),
	('0LtL4zJvyyZ', 1, 0, 'game_created', '\xe1f02d95f5354aa163fd0d9a3523b9a95de0cd2dab2b104ba1e1d19895606e90', '{"at":"2027-01-01T11:35:50.025Z","authority":"host","cards":"real","club":"EVCEAu2YyPt","club_seq":5,"commitment":null,"first_dealer":0,"format":3,"game_id":"0LtL4zJvyyZ","join":"invite","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1.5","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('0LtL4zJvyyZ', 2, 0, 'seat_kept', '\x32095c5c91158405036d7181d82e92ca94a4ed0d484f986280f1f2567034dbb8', '{"at":"2027-01-01T11:35:50.025Z","member":"UmLdNzjXe8d","seat":0,"seq":2,"type":"seat_kept"}'),
	('0LtL4zJvyyZ', 3, 0, 'seat_kept', '\xdfb1cd88801180b6e53219ffa3d2e1b151ace46581f3f8a01cae3394b4d3ea8c', '{"at":"2027-01-01T11:35:50.025Z","member":"6SWI8CwbHMX","seat":1,"seq":3,"type":"seat_kept"}'),
	('0LtL4zJvyyZ', 4, 0, 'seat_kept', '\xfab5c5176a0fd30125a6b4aa2c5a9f69a308717df205bd8832886ad9e9a7a146', '{"at":"2027-01-01T11:35:50.025Z","member":"kkqkzPmc1wH","seat":2,"seq":4,"type":"seat_kept"}'),
	('0LtL4zJvyyZ', 5, 0, 'round_started', '\xda34c5729bc6847f70bf1cdd10f45d6cfd07832a58ed02d4b01894d86d0a5f37', '{"at":"2027-01-01T11:35:50.025Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('0LtL4zJvyyZ', 6, 1, 'bid_placed', '\x85f20998d80a20303d6e4721a405341cd9f7454c116ede5da60b3b6d83e4c79a', '{"at":"2027-01-01T11:35:50.025Z","by":"host","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('0LtL4zJvyyZ', 7, 2, 'bid_placed', '\x4029d07f046a45091700ec4a7ef674329f60933445eada242178af1daf3b52b3', '{"at":"2027-01-01T11:35:50.025Z","by":"host","move":2,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('0LtL4zJvyyZ', 8, 3, 'bid_placed', '\x70e16694d0a6ffcb8cf4382975160c8c9f27d5bcb06494cc7d4449ac4331550d', '{"at":"2027-01-01T11:35:50.025Z","by":"host","move":3,"seat":0,"seq":8,"tricks":1,"type":"bid_placed"}'),
	('0LtL4zJvyyZ', 9, 4, 'tricks_recorded', '\x5b56d8fd1419829ea97418b40ecc5bc5e4695701fc79652050de180409bccc5b', '{"at":"2027-01-01T11:35:50.025Z","by":"host","move":4,"seq":9,"taken":[1,0,0],"type":"tricks_recorded"}'),
	('0LtL4zJvyyZ', 10, 4, 'round_scored', '\x65f02121e0dde45427f00056ec71a3713e7238e44d0786e05414b21ee0a83ce8', '{"at":"2027-01-01T11:35:50.025Z","points":[10,-10,-10],"round":1,"seq":10,"taken":[1,0,0],"type":"round_scored"}'),
	('0LtL4zJvyyZ', 11, 4, 'game_finished', '\x3d634ac34450374423830104c343148f8eef7d86fa574f1776cac499c6791015', '{"at":"2027-01-01T11:35:50.025Z","seq":11,"settlement":["60.00","-30.00","-30.00"],"totals":[10,-10,-10],"type":"game_finished","winners":[0]}'),
	('HFsfi30rWwt', 1, 0, 'game_created', '\x980bd7cf5b4162e31d476c5ff3689948329d4157c3a91329b0b1f733ba6755cf', '{"at":"2027-01-01T11:35:50.048Z","authority":"host","cards":"real","club":"EVCEAu2YyPt","club_seq":5,"commitment":null,"first_dealer":0,"format":3,"game_id":"HFsfi30rWwt","join":"invite","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('HFsfi30rWwt', 2, 0, 'seat_kept', '\x9ba6472be32fa964362a87fca3bd2dda1a1adbf55fc2f28719f1eb0423b4a697', '{"at":"2027-01-01T11:35:50.048Z","member":"ykkxim0Tapd","seat":0,"seq":2,"type":"seat_kept"}'),
	('HFsfi30rWwt', 3, 0, 'seat_kept', '\x954d61fdfd531c86cdb5b2f94e6b0fc58aa247d529b83d29fc868d161364e479', '{"at":"2027-01-01T11:35:50.048Z","member":"6SWI8CwbHMX","seat":1,"seq":3,"type":"seat_kept"}'),
	('HFsfi30rWwt', 4, 0, 'seat_taken', '\xb272c3e0b615fa884cb345b202512086580e357508788b72b509c6d4fd1c218b', '{"at":"2027-01-01T11:35:50.048Z","bot":null,"by":"creator","entropy":"","seat":2,"seq":4,"type":"seat_taken"}'),
	('HFsfi30rWwt', 5, 0, 'round_started', '\x995c54a4f9089c8725d8b8622e8d0fd527ceba5334a09927fbc8a799c6d5092a', '{"at":"2027-01-01T11:35:50.048Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('HFsfi30rWwt', 6, 1, 'bid_placed', '\x6601a80e2a60f7077aff2f1d8d1041aa3423f257e880708693473865eed8fcef', '{"at":"2027-01-01T11:35:50.048Z","by":"host","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('HFsfi30rWwt', 7, 2, 'bid_placed', '\x4ff4e4de21901e5a725a08018f3b8d441f48b9863e348648ea8174187e4560bc', '{"at":"2027-01-01T11:35:50.048Z","by":"host","move":2,"seat":2,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('HFsfi30rWwt', 8, 3, 'bid_placed', '\xe463b1838c22a533d2ae84797a3dcd73bfd912ae21a03027079d36d61de4ed15', '{"at":"2027-01-01T11:35:50.048Z","by":"host","move":3,"seat":0,"seq":8,"tricks":1,"type":"bid_placed"}'),
	('HFsfi30rWwt', 9, 4, 'tricks_recorded', '\x2c684152faddd3f7684845c0948db9823e2e633c5db0e3dd99cf686819a35136', '{"at":"2027-01-01T11:35:50.048Z","by":"host","move":4,"seq":9,"taken":[1,0,0],"type":"tricks_recorded"}'),
	('HFsfi30rWwt', 10, 4, 'round_scored', '\xe3475a3f2e310bf362d92ba7a96eb708fa899b74895f585e3ddc30d9a58a706f', '{"at":"2027-01-01T11:35:50.048Z","points":[10,-10,-10],"round":1,"seq":10,"taken":[1,0,0],"type":"round_scored"}'),
	('HFsfi30rWwt', 11, 4, 'game_finished', '\x95e90de7a24cca4d545b0aa2191ff75a247077c9501b26b3dc4c7d326959b1bc', '{"at":"2027-01-01T11:35:50.048Z","seq":11,"settlement":["40.00","-20.00","-20.00"],"totals":[10,-10,-10],"type":"game_finished","winners":[0]}'),
	('o0jyItCGjFY', 1, 0, 'game_created', '\x0e0213e867899a7a346fdac3f1f6ff39f7537a8252af89f36f4a005ba2a8ba33', '{"at":"2027-01-01T11:35:50.352Z","authority":"host","cards":"real","club":"EVCEAu2YyPt","club_seq":25,"commitment":null,"first_dealer":0,"format":3,"game_id":"o0jyItCGjFY","join":"invite","label":"Зима","made_by":"admin","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":false,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":9,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":0,"cards":1,"kind":"simple","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('o0jyItCGjFY', 2, 0, 'seat_kept', '\xbb968e2f1ee18b2644401da7609c937aebab8fa3b339065d8c211e0afcd580a0', '{"at":"2027-01-01T11:35:50.352Z","member":"UmLdNzjXe8d","seat":0,"seq":2,"type":"seat_kept"}'),
	('o0jyItCGjFY', 3, 0, 'seat_kept', '\x5bf28aa953ba5d8eb034b9a7fb65320293ed25db8d1c32056376169d87e25648', '{"at":"2027-01-01T11:35:50.352Z","member":"6SWI8CwbHMX","seat":1,"seq":3,"type":"seat_kept"}'),
	('o0jyItCGjFY', 4, 0, 'round_started', '\x944a03d27211532b0845f040222d01d5149e3c95e5ce901ae350f8acf4f1f5e5', '{"at":"2027-01-01T11:35:50.352Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":null,"turn_up":null,"type":"round_started"}'),
	('o0jyItCGjFY', 5, 1, 'bid_placed', '\x948ef85e9bab5126aa34d5f5b8f22e4a0b8b6dab6a8d181c0defac5797969a4d', '{"at":"2027-01-01T11:35:50.352Z","by":"host","move":1,"seat":1,"seq":5,"tricks":1,"type":"bid_placed"}'),
	('o0jyItCGjFY', 6, 2, 'bid_placed', '\x69bf982e64357b3bd3c5a922baae549b3b1c717333224006707a17ebf08f25be', '{"at":"2027-01-01T11:35:50.352Z","by":"host","move":2,"seat":0,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('o0jyItCGjFY', 7, 3, 'tricks_recorded', '\xbae0a7d790a4be0b28c4fa9a176980ec61a97591bb6b380d7f019c5174f62069', '{"at":"2027-01-01T11:35:50.352Z","by":"host","move":3,"seq":7,"taken":[1,0],"type":"tricks_recorded"}'),
	('o0jyItCGjFY', 8, 3, 'round_scored', '\x5a4b5daf7b93aaed6618a22c8fab4cf0020e371d4c152829ff9e7039bc4dd12a', '{"at":"2027-01-01T11:35:50.352Z","points":[10,-10],"round":1,"seq":8,"taken":[1,0],"type":"round_scored"}'),
	('o0jyItCGjFY', 9, 3, 'game_finished', '\x3164d7c14920c33c14eb0bc6df51adf84986c0554f2f68a4798bc1ff27220f29', '{"at":"2027-01-01T11:35:50.352Z","seq":9,"settlement":["20.00","-20.00"],"totals":[10,-10],"type":"game_finished","winners":[0]}');

INSERT INTO public.games VALUES
	('CHJRGWQkJ97', 95, '\x706d856f3f34e07961f1d2697a93e3d72ceae94a56298cf9f0b73aebaa926358', 6976519619140097425, 'finished', 54, 6, '{player,player,player}', false, NULL, false, '2027-01-01 11:35:47.144827+00', NULL, '2027-01-01 11:35:46.188319+00', '2027-01-01 11:35:47.203007+00', NULL, NULL, false),
	('gCIajoZWmSy', 11, '\x2aaf875f22701c8be7d9a3b179c39c02d05fb9e211c78377119c4699c3c07235', 7667228946031182621, 'finished', 4, 1, '{kept,kept,kept}', false, NULL, false, '2027-01-01 11:35:50.009646+00', NULL, '2027-01-01 11:35:50.009646+00', '2027-01-01 11:35:50.009646+00', NULL, 'EVCEAu2YyPt', true),
	('0LtL4zJvyyZ', 11, '\x3d634ac34450374423830104c343148f8eef7d86fa574f1776cac499c6791015', 2084176112644078622, 'finished', 4, 1, '{kept,kept,kept}', false, NULL, false, '2027-01-01 11:35:50.026305+00', NULL, '2027-01-01 11:35:50.026305+00', '2027-01-01 11:35:50.026305+00', NULL, 'EVCEAu2YyPt', true),
	('FMNGrozuq8P', 79, '\xfa30ac8eb1837c7f93669572a96397f3b9ccc9dacb26062331ece11bcfad40c5', 1050299940770779882, 'finished', 36, 6, '{player,player}', false, NULL, false, '2027-01-01 11:35:48.591884+00', NULL, '2027-01-01 11:35:47.916117+00', '2027-01-01 11:35:49.352881+00', NULL, NULL, false),
	('V805M9Lzovi', 27, '\xc5abe6f56dc2f6556616f38c62fc3e524bb5e8521c4023266d7ee7ee304c454f', 2123019211978425570, 'finished', 15, 1, '{player,player,player}', false, NULL, false, '2027-01-01 11:35:49.598232+00', NULL, '2027-01-01 11:35:49.598232+00', '2027-01-01 11:35:49.598232+00', NULL, NULL, false),
	('HFsfi30rWwt', 11, '\x95e90de7a24cca4d545b0aa2191ff75a247077c9501b26b3dc4c7d326959b1bc', 1554423956400222325, 'finished', 4, 1, '{kept,kept,player}', false, NULL, false, '2027-01-01 11:35:50.049662+00', NULL, '2027-01-01 11:35:50.049662+00', '2027-01-01 11:35:50.049662+00', NULL, 'EVCEAu2YyPt', true),
	('XZBs5aBeQ8P', 15, '\x172ff764afe708554e14e89a37c6f4dfed42167966b4a974e1d795ed02bc387b', 8852249260075596601, 'finished', 3, 1, '{player,player}', false, NULL, false, '2027-01-01 11:35:49.632005+00', NULL, '2027-01-01 11:35:49.616898+00', '2027-01-01 11:35:49.632005+00', NULL, NULL, false),
	('o0jyItCGjFY', 9, '\x3164d7c14920c33c14eb0bc6df51adf84986c0554f2f68a4798bc1ff27220f29', 7153002913294041893, 'finished', 3, 1, '{kept,kept}', false, NULL, false, '2027-01-01 11:35:50.353661+00', NULL, '2027-01-01 11:35:50.353661+00', '2027-01-01 11:35:50.353661+00', NULL, 'EVCEAu2YyPt', true),
	('1OSdthzYDKg', 40, '\xb25f46905ab105e11c3aa531edb85fca12a24234860570ed7235812f367172ce', 1821194300679560645, 'running', 20, 3, '{player,player}', false, NULL, false, '2027-01-01 11:35:49.944563+00', NULL, '2027-01-01 11:35:49.646275+00', '2027-01-01 11:35:49.944563+00', NULL, NULL, false);

INSERT INTO public.members VALUES
	('EVCEAu2YyPt', 'UmLdNzjXe8d', 2, 2, '2027-01-01 11:35:46.154+00', NULL, NULL, 0, '{}', NULL, NULL, NULL, 0, -1150),
	('EVCEAu2YyPt', 'kkqkzPmc1wH', 4, 4, '2027-01-01 11:35:46.175+00', NULL, NULL, 0, '{}', NULL, NULL, NULL, 0, 1150),
	('EVCEAu2YyPt', 'ykkxim0Tapd', 5, 20, '2027-01-01 11:35:49.997+00', NULL, NULL, 0, '{}', NULL, 'UmLdNzjXe8d', 'UmLdNzjXe8d', 4000, 0),
	('EVCEAu2YyPt', '6SWI8CwbHMX', 3, 23, '2027-01-01 11:35:46.166+00', NULL, NULL, 0, '{}', 23, NULL, NULL, 0, 0);

INSERT INTO public.names VALUES
	('CHJRGWQkJ97', 0, 'Аня'),
	('CHJRGWQkJ97', 1, 'Boris'),
	('CHJRGWQkJ97', 2, 'Вера 🃏'),
	('FMNGrozuq8P', 0, 'Аня'),
	('FMNGrozuq8P', 1, 'Boris'),
	('V805M9Lzovi', 0, 'Anna'),
	('V805M9Lzovi', 1, 'Boris'),
	('V805M9Lzovi', 2, 'Vera'),
	('XZBs5aBeQ8P', 0, 'Аня'),
	('XZBs5aBeQ8P', 1, 'Борис'),
	('1OSdthzYDKg', 0, 'Глеб'),
	('1OSdthzYDKg', 1, 'Dana'),
	('gCIajoZWmSy', 0, 'Аня'),
	('gCIajoZWmSy', 1, 'Борис'),
	('gCIajoZWmSy', 2, 'Вера'),
	('0LtL4zJvyyZ', 0, 'Аня'),
	('0LtL4zJvyyZ', 1, 'Борис'),
	('0LtL4zJvyyZ', 2, 'Вера'),
	('HFsfi30rWwt', 0, 'Аня (2)'),
	('HFsfi30rWwt', 1, 'Борис'),
	('HFsfi30rWwt', 2, 'Гость'),
	('o0jyItCGjFY', 0, 'Аня'),
	('o0jyItCGjFY', 1, 'Борис');

INSERT INTO public.pulse VALUES
	(true, '2027-01-01 11:35:50.839493+00', '2027-01-01 11:35:45.8151+00', '{}');

INSERT INTO public.push_key VALUES
	(true, '\x537f39c592ddce8cb6c7dfb78c34b6bb7a72e592844ddbee7dbf9bc58d053280');

INSERT INTO public.receipts VALUES
	('\x58aa2b6396ce298b0d9cb2038088caf51be81c89a5a6dfc46cabcccd49b7ba3e', 'CHJRGWQkJ97', '\x99586bef4fd66c020ac8ecd9f2a9542930c93e0762cdb54d7cf706177e4aadef', '\x5e0a7dbb4349d7bc2a59515ceb98b6da511d2160e2fe6f719506efaacf62f91b85484ba5950266f59dc0384f79bac0907403bcbfac6cfdca474d61c28ffe9599e9e0ba9f95b89ad16019f4c51a2fcefa47f6f49a2a9a1f4aa7e59631b12dd8a87fdd6df58ad3d9456bbc7bffc65fa256ca365a8c64c171548c442cb163ae0da2025119f36356353e4d2789d86dcd1fe37ac00528229b0fdc52be1003e487d1ca09da72539adebd47639a14769577e4a817ec1cf2df23f72d68bdf0f6b9f43fe4ff42d0bc09a7dd208d4d26f91b363fb24de46fb11ca47bb3cbf83bbdcf635e3baadb26b0c202a95786c1e77eec5fa71cb43100f159f61340c55507d0988926768dc87528419155dd703b8934392ded5222b8a56c36f6302a41930fc97ad66844df23af70a0c185ad087297c5fa5ba33137eafe00b4a640', '2027-01-02 11:35:46.188319+00'),
	('\x8cf2ec523620589cc97ca8f59854f29eb7cea95c6adb20d950cff337a4fd130f', 'CHJRGWQkJ97', '\xcdf6b0977b67b2c8029d76539505505b743b8256c40e20ea818263b521f1fa90', '\x404042b6b14ad48be0eb3932709a206f112f9a6c9d474a018b39ce119382a097361917842fdc41a0a4afbc7db1afec3b9da7016edc94dc85238be942289448dcba20ee18a82feaf21bc734f050c226b0e9753587f2f9e84651bbe659920880bd64', '2027-01-02 11:35:46.214167+00'),
	('\x615565f71fc5073ee1718bc9aae961aa4a3d1a617adefd1868ce65cc8637cf6a', 'CHJRGWQkJ97', '\x56b2f3d61bd5c0cae954c27b763285785658d4fb62f78d8bf0157c509d40c129', '\x48e29eab3f859bfb0fb9d56ec005188383160daf9b33654fc6647191ca6e17f7ef6d11fdcfc00b3f284b69eeb11847764da05927f78866bdd91416a0a18023051739a6b614a623506bce872c70524e79fa8cb12df7de0c5dbb6169c2598b17eb8f', '2027-01-02 11:35:46.238146+00'),
	('\x40fc5c5441c9cb3790a1d10d4ef696fe9a333394235dff7462a63a4f7740b0c9', 'CHJRGWQkJ97', '\x3d9348d4e3dc3deb85478afeedc005877fc9c4ee5c71f7397735e94361fb3e29', '\x129338776807b0bb726593de3b30a547af7ad8bc216314c90d69ef2758d2377ea973870bfe99b7779ad25116556fda3006450304968c8d667ae61dc457f9d9c10e89d958339709a04aefd5305182879979a1a524e7eb7e01d4b6f3a3b915306337', '2027-01-02 11:35:46.256415+00'),
	('\xa597158fdd9d8846a66e9a6b24bca5b1bf24a6b76874698aa40fe96bed6dd27f', 'CHJRGWQkJ97', '\xde660a45487a66da590e99138ab10dfba127949829a8a16053119f26748e7d28', '\x8a552b5ef24ddf437d067aeb277bb3bfac12774795324a25ebadd4264a0c5a3893a9fd77c62d2c341f3050de1bd870ca6f9086bc4d84559035d63d8e69c33ff9b043708bdd7018058c811ad8b3e46b70d01935534db54c047d866292971dff02d007299bdd6d1123a1d24627e622ec91468c4adf64d319da3b5f61fde08016e78074848dc67f6e9f6aac04b1f88b01b6f2a934b60b832a65e8630b35c2fc6c045f0a218df341e78359935fd7dbd6f94951f5f754b913ddd7c4839bf2c92f8e7cd664eb96041b00cea37d67e5e79f1915692104b8dfd757099679775b5a6f002f2f0431ca1f57381520c7d789f8dfc578e3f741fb7cae671a166c34e5733a1558de499d269ca83e05e0c20211109d9329498d3999a311baf6be0e21959739290b062c49efe14318c0992d12643cd3c23ec353adb8bcd05570f84871fb9174f5a63fa228a4a2914dec8ad0e4625fe712007c51df32c9ec09e02622c6962940f9319f5f596889a26c2326d1c7ba12af575bf7065713ebf9974c66ff5c1981f4132b5355b9eaa175215f52fb6f15ed8ab13be2f280051161f1be2061d0', '2027-01-02 11:35:47.168801+00'),
	('\x32302ee856318b2d314b1b9880ab554c47226c9e96763f57c0e0b031ec6b3358', 'FMNGrozuq8P', '\xa18fa13cab33d64a563c74883f2bf407879f47a83b715f832a29aaefe609b49c', '\x5e372a38cf499f1acb85fba892d4185ad478ad1e3af4bbaee069ba03efa2a4fb3ccfdfa84764ba5414cf29afb44608a4d06a53368af5e2dfa103190b79d73b47e914b7b91efa58066ddd1d68535b710967783f31e8cd56c99e7ac9077900187ddad8cad2b326f172533c7aea2312aee3cdb89d6f02b84a094e0ca38370ec02e9ec1cdb49d662c9bf1429643a499c4bb8420a99bf4b158a3b4b442d1022cb04532db2b8b663e57a6d69a768867214590ddb6f3decd4f5aca7138767fb77626b2887e35fa7f8d8f8094c06b85d4647936f6bf7b241efc8b9e2ebf494603fc23ff023d86e17cafd554f99ce08686d701ca811d742aab5ed8111cff2948bdc68c254731fc7e3c00022af5c7c2dd7182be947b35382cf8e7b6af3c61d28170f5f65ac71109120419aa6379e30ddca13706d698720', '2027-01-02 11:35:47.916117+00'),
	('\x07506ad914751310291a4898f05477fe7d640918e1bd39112e5e8e80d8af4c57', 'FMNGrozuq8P', '\xf9e94948065e71c0e396c3a590c6021be0a238eabda1745d700486fbfbab4e97', '\x9d4fb6afdbd7b26bef8b32be951d28316925e98fdb433701af62e7defe732f6fa54170d62878819d40a58ce58cf565d6e5f9571b318eec1eb170e5243fae76b221e29f042d3f372ff53d848558c6be4f45344aabceeef3f45df9092b1fe8d32a3c', '2027-01-02 11:35:47.926875+00'),
	('\x4e1195c07b1e534d4b7557baa0cfab5f6fd48ce20e5fec052061215d89f3c9b0', 'FMNGrozuq8P', '\x9bbe6a8419e7d19e60bb07d3a6c119621b41c829e6d6ae9ccc49a16c5f163386', '\x28c59de185d8d2619bf54669a4f3e107032adefa315f7da161d421d9f26c9dd89ef47e4fc429ad3088351de84ce137b1e2fedf488fbf5db75a0b10b782432551daa82a1285ad5b9cf0f0de9c7694e73452b2f3d476314cd37ca71f670d91ee177e', '2027-01-02 11:35:47.945216+00'),
	('\x105b771e92d3fecaf8d6094d4a113346febca85c4bf23331c759ae6ac0eb87c5', 'FMNGrozuq8P', '\xbcdf2e3f5dcad53087a1d243e0ad29e0424ae1eed4c5e0d901f8e75e6c8e74a5', '\x90675f8fb6bbeb45ceb4072a4955d483fdcd152aa79fca57723cbe35d277a717859ddaa3d4fce078ebc6353f7b4cc2d71ef9fd58af83917754270172593e61936c799a9cca5d88a1533e986280d336809d215826c2e476f3a771a2c27b12b57fa2b33626eff63528bdfc89ca227ca98341fc74c440b719b8dce672dd876808811b1d747604eec2809e100b09b540ebb2ee5014cfb040ef233d3e551d9629eab6801d86028acc6a2059fe8eae777d540f2938f26922835c712d7c6b622df75d9dcd88b94403f23b2fd9e29eb49e61dd33e62890571187494db3ffa56919f585937509265f12f637bd011e44429591d655413f858ba49790f7e29673e3a5b7e28f14c3e2c43e19131220721d46597f251a19b7c544e150d74be9acf6c097a9c3fb638f95b0a90b8ca90c799bada18ac7d72f20b04f663f6bfee34308dab0f2d1fb1997e417dc3bb768ffb640261b9d112899612c99e297a1fcf59eb05a9db80ab394bcba3686804274ed230329ddcbe6dfef39f1413e50165d759905dd44a64ae7d83f612ed5e0a35307e0df4b8fcd448ecaf7980ce169b6db1299546d5f2f29f23149ee369ce25d2fa0dda3f270b0bebe8e5eb35898e5e0d1a4764ed6ff0b6e5e73d855cb802c4793a00f6fd9b82dfbc404d90d972304952c8265', '2027-01-02 11:35:48.09838+00'),
	('\xd3bd9899c514058888f3fed3ac35cf2b4418dfdd7e9bea03b50355d8e0e39b10', '1OSdthzYDKg', '\x4e6361e60d514f2dc916f40019c86ba195075d2d229d7aa9a1c6f2bde197f540', '\x03b852d3b79f1040aec56aeb7d28f750accd9134275ef6587788120369e987b2c869adbbde18ea8e34e23f6bb828866426e28546c50291314b5f94ba6f211e17c0543d5b67b88018c3777df467e78beaa79f69e6e91841a0b827e93e094e73fd6266a09d87f273bd81d9b0ab67fed5b854db8f95efb8c5e931ca71ee4d681118059466b718e0a30293647ac93dca11b312f0bd57747fbd9f45fd2156728fac1a9d920fe64b1ff66909cd6466197467ed45b4177de5bc9962822e941b11ca2240b86d7a549f0e11d31ac9f411227ddc031efe46b85dcc4051085f3b94f417dbbeae2ef2078735454d96df179a2ffcbb469c3f9ad1c67c25b8c8e4d5f0938d0f4a9315220308a1fa467cce0db9cd8f25197b548c4df6fbefffd25d2bb5322c8784550e422dd9f96bc7d37dfaa998daa81f98db', '2027-01-02 11:35:49.646275+00'),
	('\xdcbde5c6d73d24c802619ab6ebe7c034adce30a850e248c1dc031e161e65a5de', '1OSdthzYDKg', '\x77707295dbe1bd6fc3e24c901bc425e95f35edfdfe7a4b52267a16775326320a', '\x20754b8b1bdf2fedc0b21ff34c77267c80a9662c1f70a95c9e2b93c3d66138d360b2d2d9784afdde0b7ba09a435358e3912425d4086d4bc5fff1733754b3d4529a4b26db3b536369fac070a61a29f0f98e97a9ecb5e69a077b53cf10619e4d73e0', '2027-01-02 11:35:49.655585+00'),
	('\x254e7788b55c653dae201b6b23065bf63828180913f0b164fce23891d8d5d59f', '1OSdthzYDKg', '\xb95b49b8f1bf2d4f2004fae346074fa691d6d3ab05ef5b450832ab6e2545584f', '\xe96cfc09bc5aff7ac39ef5761e47193897201788046b24ad57865de95d64c30160bf21591b4b5caeb1166c5a55100ca6e12caddbd973a107ba8ce97f98c403a9930c358817929278d9f36f72f1804bd1453adcb7b6c366abf2b86f835ae65a10ac', '2027-01-02 11:35:49.669312+00');

INSERT INTO public.schema_migrations VALUES
	(1, '2027-01-01 11:35:44.160573+00'),
	(2, '2027-01-01 11:35:44.160573+00'),
	(3, '2027-01-01 11:35:44.160573+00'),
	(4, '2027-01-01 11:35:44.160573+00'),
	(5, '2027-01-01 11:35:44.160573+00'),
	(6, '2027-01-01 11:35:44.160573+00'),
	(7, '2027-01-01 11:35:44.160573+00'),
	(8, '2027-01-01 11:35:44.160573+00');

INSERT INTO public.score_lines VALUES
	('CHJRGWQkJ97', 1, 0, 'simple', 2, 0, 'S', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 1, 2, 'simple', 2, 0, 'S', 2, 2, 40, NULL),
	('CHJRGWQkJ97', 2, 0, 'simple', 2, 1, 'S', 2, 1, -20, NULL),
	('CHJRGWQkJ97', 2, 1, 'simple', 2, 1, 'S', 2, 1, -20, NULL),
	('CHJRGWQkJ97', 2, 2, 'simple', 2, 1, 'S', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 3, 0, 'simple', 2, 2, 'S', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 3, 1, 'simple', 2, 2, 'S', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 3, 2, 'simple', 2, 2, 'S', 2, 2, 40, NULL),
	('CHJRGWQkJ97', 4, 0, 'simple', 2, 0, 'H', 2, 1, -20, NULL),
	('CHJRGWQkJ97', 4, 1, 'simple', 2, 0, 'H', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 4, 2, 'simple', 2, 0, 'H', 2, 1, -20, NULL),
	('CHJRGWQkJ97', 5, 0, 'simple', 2, 1, 'C', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 5, 1, 'simple', 2, 1, 'C', 2, 0, -40, NULL),
	('CHJRGWQkJ97', 5, 2, 'simple', 2, 1, 'C', 2, 2, 40, NULL),
	('CHJRGWQkJ97', 6, 0, 'golden', 3, 2, 'S', NULL, 0, 0, NULL),
	('CHJRGWQkJ97', 6, 1, 'golden', 3, 2, 'S', NULL, 2, 30, NULL),
	('CHJRGWQkJ97', 6, 2, 'golden', 3, 2, 'S', NULL, 1, 15, NULL),
	('CHJRGWQkJ97', 1, 1, 'simple', 2, 0, 'S', 2, 0, -40, -7.5),
	('FMNGrozuq8P', 1, 0, 'simple', 2, 0, 'H', 2, 0, -40, NULL),
	('FMNGrozuq8P', 1, 1, 'simple', 2, 0, 'H', 2, 2, 40, NULL),
	('FMNGrozuq8P', 2, 0, 'simple', 2, 1, 'S', 2, 2, 40, NULL),
	('FMNGrozuq8P', 2, 1, 'simple', 2, 1, 'S', 1, 0, -10, NULL),
	('FMNGrozuq8P', 3, 0, 'simple', 2, 0, 'D', 2, 2, 40, NULL),
	('FMNGrozuq8P', 3, 1, 'simple', 2, 0, 'D', 2, 0, -40, NULL),
	('FMNGrozuq8P', 4, 0, 'simple', 2, 1, 'D', 2, 1, -20, NULL),
	('FMNGrozuq8P', 4, 1, 'simple', 2, 1, 'D', 2, 1, -20, NULL),
	('FMNGrozuq8P', 5, 0, 'simple', 2, 0, 'H', 2, 2, 40, NULL),
	('FMNGrozuq8P', 5, 1, 'simple', 2, 0, 'H', 2, 0, -40, NULL),
	('FMNGrozuq8P', 6, 0, 'golden', 3, 1, 'H', NULL, 1, 15, NULL),
	('FMNGrozuq8P', 6, 1, 'golden', 3, 1, 'H', NULL, 2, 30, NULL),
	('V805M9Lzovi', 1, 0, 'simple', 4, 1, 'H', 3, 1, -30, NULL),
	('V805M9Lzovi', 1, 1, 'simple', 4, 1, 'H', 1, 2, 2, NULL),
	('V805M9Lzovi', 1, 2, 'simple', 4, 1, 'H', 1, 1, 10, NULL),
	('XZBs5aBeQ8P', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('XZBs5aBeQ8P', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('1OSdthzYDKg', 1, 0, 'simple', 1, 0, 'D', 1, 0, -10, NULL),
	('1OSdthzYDKg', 1, 1, 'simple', 1, 0, 'D', 1, 1, 10, NULL),
	('1OSdthzYDKg', 2, 0, 'simple', 2, 1, 'H', 2, 0, -40, NULL),
	('1OSdthzYDKg', 2, 1, 'simple', 2, 1, 'H', 2, 2, 40, NULL),
	('1OSdthzYDKg', 3, 0, 'simple', 3, 0, 'S', 3, 2, -20, NULL),
	('1OSdthzYDKg', 3, 1, 'simple', 3, 0, 'S', 3, 1, -40, NULL),
	('gCIajoZWmSy', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('gCIajoZWmSy', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('gCIajoZWmSy', 1, 2, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('0LtL4zJvyyZ', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('0LtL4zJvyyZ', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('0LtL4zJvyyZ', 1, 2, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('HFsfi30rWwt', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('HFsfi30rWwt', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('HFsfi30rWwt', 1, 2, 'simple', 1, 0, NULL, 1, 0, -10, NULL),
	('o0jyItCGjFY', 1, 0, 'simple', 1, 0, NULL, 1, 1, 10, NULL),
	('o0jyItCGjFY', 1, 1, 'simple', 1, 0, NULL, 1, 0, -10, NULL);

INSERT INTO public.seeds VALUES
	('CHJRGWQkJ97', '\xd076c1eb9f0b2b925fa1e2ecf91fae93758470d190ef6c55816a55a1712a00a0'),
	('FMNGrozuq8P', '\xf328a38b46e4c87ed423ef8c53319cb381c3fe407f6c23d73519e2c68ad8f13a'),
	('V805M9Lzovi', '\x2b98259121e789161728f3e24c870aee0f01ba9879d539f922313809e0a54592'),
	('XZBs5aBeQ8P', '\x3dfaaafd32b8b57fa27378845120a84da433229ea25ada508cebc4f61ee535cb'),
	('1OSdthzYDKg', '\xa6639b1bc229704c13abdf67c2fe8ad587b3ad4654c4d63876ef28668c5946e3'),
	('gCIajoZWmSy', '\x468489a49d768c4b5343b1baeea4e943c1e0d56a2aa708085ebd8573f845acd6'),
	('0LtL4zJvyyZ', '\xffd0339418fbec0334824314e72a5ed63995b24b47c25f65ec20fd459356f3a9'),
	('HFsfi30rWwt', '\x94ed86935f50c5f3dff4406dd83ac81d4afbe5f71a659ade6067659770c9df04'),
	('o0jyItCGjFY', '\x3906d7e9032345f20160da1fa599f55d4e7e1048d4343f801e33a71a76f44252');

INSERT INTO public.signing_keys VALUES
	('\x2b1b1c352e89b42966501adc3fa00370a7834148a0ab55847e958d79dcef9b52', '\x7e9da35bac39c2c0eb02d9ec2d2d2c51629c9ac8116f531b42a74bd89189a628', '2027-01-01 11:35:45.751294+00', NULL);

INSERT INTO public.standings VALUES
	('EVCEAu2YyPt', 'осень', '6SWI8CwbHMX', 3, 1, 0, -10, -3000, 1467),
	('EVCEAu2YyPt', 'осень', 'UmLdNzjXe8d', 2, 1, 1, 10, 6000, 1566),
	('EVCEAu2YyPt', 'осень', 'kkqkzPmc1wH', 4, 1, 0, -10, -3000, 1467),
	('EVCEAu2YyPt', '', 'ykkxim0Tapd', 5, 0, 0, 0, 0, 1500),
	('EVCEAu2YyPt', 'зима', '6SWI8CwbHMX', 3, 1, 0, -10, -2000, 1467),
	('EVCEAu2YyPt', 'зима', 'UmLdNzjXe8d', 2, 1, 1, 10, 2000, 1533),
	('EVCEAu2YyPt', '', 'UmLdNzjXe8d', 2, 4, 3, 20, 7850, 1616),
	('EVCEAu2YyPt', '', '6SWI8CwbHMX', 3, 4, 1, -20, -1000, 1472),
	('EVCEAu2YyPt', '', 'kkqkzPmc1wH', 4, 3, 0, -30, -6850, 1413);

INSERT INTO public.webhooks VALUES
	('1OSdthzYDKg', '2cd9d4fe110', '\x4cca95da3deadd04464b0fbe5c5bea2c251c009a9ca2338911b079e376dc2f36', '1OSdthzYDKg', '{"url":"http://127.0.0.1:40547/439ce91bf513545a","language":"en","only_waiting":true,"push":{"p256dh":"BFel7t9x49zQXQySsI5jYhIfgxeArWhIjcukeLhaSthQDZOe_7uxkO5yhzmGbGnE57FmaBXcUlYi0yRLT-qIQ8U","auth":"yY0UZCCiVLv9ya-Z5HMaoA"},"site":"https://127.0.0.1"}', '{"position":40,"begun":true}', '2027-01-01 11:35:49.837061+00', NULL, false, '2027-01-01 11:35:51.090357+00'),
	('1OSdthzYDKg', 'gDtef2Mx1Xg', '\x5d8a7c782d01500c904053c83a2e45fdd74f31d4d91b27431d601204991d0f61', '1OSdthzYDKg', '{"url":"http://127.0.0.1:42259/d909911b21f6b3ee","language":"ru","only_waiting":true,"secret":"whsec_XS1KQ9U08zgcb75AjUO/Kh+3lEng/0lDWoU5bApyqeY="}', '{"position":40,"begun":true}', '2027-01-01 11:35:49.837061+00', NULL, false, '2027-01-01 11:35:51.090357+00'),
	('EVCEAu2YyPt', 'ookpGBw6XOF', '\x2aa565311c2dda141448de467626677fde1aadb2d306ccae8f501f8e8501900e', 'UmLdNzjXe8d', '{"url":"http://127.0.0.1:42259/df6fdfd16258ad6f","language":"en","of_club":true,"secret":"whsec_Nc0zYMB/0lpj6YcULaI/vsRk3CVxKfls2Le3MNeJVqg="}', '{"position":1798803350590347,"begun":true}', '2027-01-01 11:35:51.090357+00', NULL, false, '2027-01-01 11:35:51.090357+00');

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

