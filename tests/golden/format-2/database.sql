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

SET default_tablespace = '';

SET default_table_access_method = heap;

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
    format smallint DEFAULT 1 NOT NULL,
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

CREATE TABLE public.receipts (
    fingerprint bytea NOT NULL,
    game_id text NOT NULL COLLATE pg_catalog."C",
    request bytea NOT NULL,
    reply bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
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

CREATE FUNCTION public.change_club(club text, kind text, asker text, asker_digest bytea, whose text, new_rules text, new_name text, roles text[], digests bytea[], most_members integer, new_fingerprint bytea, new_request bytea, new_reply bytea) RETURNS text
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    moment timestamptz := date_trunc('milliseconds', now());
    expiry timestamptz := moment + interval '24 hours';
    next_seq integer;
    headcount integer;
    old_digest bytea;
    is_member boolean := kind LIKE 'member%';
BEGIN
    PERFORM commit_durably();
    IF kind = 'club_created' THEN
        INSERT INTO clubs (club_id, seq, members) VALUES (club, 0, 0);
    END IF;
    SELECT seq + 1, members INTO next_seq, headcount FROM clubs WHERE club_id = club FOR UPDATE;
    IF kind <> 'club_created' THEN
        PERFORM FROM club_credentials WHERE club_id = club AND digest = asker_digest;
        IF NOT FOUND THEN
            RETURN 'no_club';
        END IF;
    END IF;

    IF kind = 'member_joined' THEN
        IF headcount >= most_members THEN
            RETURN 'full';
        END IF;
        headcount := headcount + 1;
        INSERT INTO members VALUES (club, whose, next_seq, next_seq, moment);
    ELSIF is_member THEN
        UPDATE members SET seq = next_seq
        WHERE club_id = club AND member_id = whose AND (left_at IS NULL OR kind = 'member_name_erased');
        IF NOT FOUND THEN
            RETURN 'no_member';
        END IF;
        SELECT digest INTO old_digest FROM club_credentials WHERE club_id = club AND role = whose;
    END IF;

    IF kind = 'member_name_erased' THEN
        PERFORM erase_member_name(club, whose);
    ELSIF kind = 'member_left' THEN
        headcount := headcount - 1;
        UPDATE members SET left_at = moment WHERE club_id = club AND member_id = whose;
        DELETE FROM club_credentials WHERE club_id = club AND role = whose;
        PERFORM pass_seats(old_digest, NULL);
    ELSIF kind = 'member_token_replaced' AND asker = 'admin' THEN
        UPDATE members SET token_replaced_at = moment WHERE club_id = club AND member_id = whose;
        PERFORM pass_seats(old_digest, NULL);
    ELSIF kind = 'member_token_replaced' THEN
        PERFORM pass_seats(old_digest, digests[1]);
    END IF;

    IF new_name IS NOT NULL THEN
        INSERT INTO club_names VALUES (club, coalesce(whose, ''), new_name)
        ON CONFLICT (club_id, member_id) DO UPDATE SET name = excluded.name;
    END IF;
    FOR i IN 1 .. cardinality(roles) LOOP
        INSERT INTO club_credentials VALUES (club, roles[i], digests[i])
        ON CONFLICT (club_id, role) DO UPDATE SET digest = excluded.digest;
    END LOOP;
    INSERT INTO club_events VALUES (club, next_seq, moment, kind, asker, whose, new_rules);
    UPDATE clubs SET seq = next_seq, members = headcount WHERE club_id = club;
    IF new_fingerprint IS NOT NULL THEN
        DELETE FROM receipts WHERE fingerprint = new_fingerprint AND expires_at <= moment;
        INSERT INTO receipts VALUES (new_fingerprint, club, new_request, new_reply, expiry);
    END IF;
    RETURN 'done';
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

CREATE FUNCTION public.count_game(club text, game text, results jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    r club_results;
    staying text[] := '{}';
    old_order text[] := '{}';
    new_order text[] := '{}';
    since timestamptz;
BEGIN
    FOR r IN SELECT * FROM club_results WHERE club_id = club AND game_id = game LOOP
        UPDATE standings SET games = games - 1, wins = wins - r.won::integer, points = points - r.points, gain = gain - r.gain
        WHERE club_id = club AND member_id = r.member_id;
        old_order := old_order || (r.member_id || r.place || r.finished_at)::text;
        since := r.finished_at;
    END LOOP;
    FOR r IN SELECT * FROM jsonb_populate_recordset(NULL::club_results, results) LOOP
        INSERT INTO club_results
        VALUES (club, game, r.member_id, r.finished_at, r.label, r.place, r.won, r.points, r.gain, r.kinds)
        ON CONFLICT (club_id, game_id, member_id) DO UPDATE SET
            finished_at = excluded.finished_at, label = excluded.label, place = excluded.place, won = excluded.won,
            points = excluded.points, gain = excluded.gain, kinds = excluded.kinds;
        INSERT INTO standings AS s VALUES (club, r.member_id, 1, r.won::integer, r.points, r.gain)
        ON CONFLICT (club_id, member_id) DO UPDATE SET
            games = s.games + 1, wins = s.wins + excluded.wins, points = s.points + excluded.points,
            gain = s.gain + excluded.gain;
        staying := staying || r.member_id::text;
        new_order := new_order || (r.member_id || r.place || r.finished_at)::text;
        since := least(since, r.finished_at);
    END LOOP;
    IF NOT (old_order @> new_order AND new_order @> old_order) THEN
        DELETE FROM club_results WHERE club_id = club AND game_id = game AND member_id <> ALL (staying);
        UPDATE clubs SET recounts = recounts + 1, unrated_from = least(unrated_from, since) WHERE club_id = club;
    END IF;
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

CREATE FUNCTION public.relay_news(club text, all_news jsonb, OUT unrated boolean) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    n record;
    relayed integer;
    before bigint;
    newest bigint;
BEGIN
    PERFORM commit_durably();
    SELECT position INTO before FROM clubs WHERE club_id = club FOR UPDATE;
    newest := before;
    FOR n IN
        SELECT * FROM jsonb_to_recordset(all_news) AS (game_id text, seq integer, status text, summary text, results jsonb)
    LOOP
        SELECT seq INTO relayed FROM club_games WHERE club_id = club AND game_id = n.game_id;
        CONTINUE WHEN before IS NULL OR relayed IS NULL OR relayed >= n.seq;
        newest := greatest(newest + 1, (extract(epoch FROM now()) * 1000000)::bigint);
        INSERT INTO club_feed VALUES (club, newest, n.game_id, relayed, n.seq);
        UPDATE club_games SET seq = n.seq, status = n.status, summary = n.summary
        WHERE club_id = club AND game_id = n.game_id;
        IF n.status = 'finished' THEN
            PERFORM count_game(club, n.game_id, n.results);
        END IF;
    END LOOP;
    IF newest > before THEN
        UPDATE clubs SET position = newest WHERE club_id = club RETURNING unrated_from IS NOT NULL INTO unrated;
    END IF;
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
    DELETE FROM club_seats WHERE club_id = club AND game_id = game;
    FOR member, place IN SELECT value, ordinality - 1 FROM jsonb_array_elements_text(news -> 'members') WITH ORDINALITY LOOP
        IF member IS NOT NULL THEN
            INSERT INTO club_seats VALUES (club, game, place, member, made);
        END IF;
    END LOOP;
    RETURN true;
END $$;

CREATE FUNCTION public.store_ratings(club text, read_at bigint, rated_from timestamp with time zone, rest_from timestamp with time zone, ratings jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    r record;
BEGIN
    UPDATE clubs SET unrated_from = rest_from WHERE club_id = club AND recounts = read_at AND unrated_from = rated_from;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    FOR r IN
        SELECT * FROM jsonb_to_recordset(ratings) AS (game_id text, member_id text, mu double precision, sigma double precision)
    LOOP
        UPDATE club_results SET mu = r.mu, sigma = r.sigma
        WHERE club_id = club AND game_id = r.game_id AND member_id = r.member_id;
    END LOOP;
    RETURN true;
END $$;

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
    rules text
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
    summary text NOT NULL
)
WITH (fillfactor='70');

CREATE TABLE public.club_names (
    club_id text NOT NULL COLLATE pg_catalog."C",
    member_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL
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
    sigma double precision
);

CREATE TABLE public.club_seats (
    club_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    seat smallint NOT NULL,
    member_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE public.clubs (
    club_id text NOT NULL COLLATE pg_catalog."C",
    seq integer NOT NULL,
    members integer NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    recounts bigint DEFAULT 0 NOT NULL,
    unrated_from timestamp with time zone
)
WITH (fillfactor='50');

CREATE TABLE public.members (
    club_id text NOT NULL COLLATE pg_catalog."C",
    member_id text NOT NULL COLLATE pg_catalog."C",
    joined integer NOT NULL,
    seq integer NOT NULL,
    joined_at timestamp with time zone NOT NULL,
    token_replaced_at timestamp with time zone,
    left_at timestamp with time zone
);

CREATE TABLE public.pulse (
    only_row boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    up_since timestamp with time zone NOT NULL,
    outages tstzmultirange DEFAULT '{}'::tstzmultirange NOT NULL,
    CONSTRAINT pulse_only_row_check CHECK (only_row)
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
    member_id text NOT NULL COLLATE pg_catalog."C",
    games integer NOT NULL,
    wins integer NOT NULL,
    points double precision NOT NULL,
    gain numeric NOT NULL
)
WITH (fillfactor='70');

INSERT INTO public.club_credentials VALUES
	('fGsBhOuqOW7', 'admin', '\x67fb6187a05c4de85fda5b1704bcd321838cf05fec46f2670ded611c7c20742e'),
	('fGsBhOuqOW7', 'invite', '\xe28aa37fdf0fb8148e58a4419a01c3c6f2c335352c094d9280c0dffccb8e22f9'),
	('fGsBhOuqOW7', 'watch', '\x8421ea491a55fc1357f5770d94ff14ce8f1c14e13d7d86bb01578612ce2efdec'),
	('fGsBhOuqOW7', '2gi8D2dm5Qd', '\x72ece0ee7d8aee0c77c82952bf3df9ea1b5e1eecfb29d7f676b96f61dc5db7a2'),
	('fGsBhOuqOW7', 'wPJScU0iT0U', '\x851f0b7c3ca1d72cf5d7403367c5d4f391304d8d2e07d500254952d3fd552575'),
	('fGsBhOuqOW7', 'vU1vamqaE2l', '\x47be86b1cac0c38586336abf1bfe9a5025ecfc53612bbcb92c972f7e3d64ad96');

INSERT INTO public.club_events VALUES
	('fGsBhOuqOW7', 1, '2026-12-25 12:50:36.909+00', 'club_created', 'creator', NULL, '{"max_cards":null,"specials":["no_trump","blind","misere","golden"],"dealer_restriction_from":1,"max_passes_in_a_row":2,"trump_beats_led_joker":false,"special_multiplier":1.5,"undertrick":"missing","double_all_tricks":true,"clean_misere_bonus":50,"settlement":"winner_takes","schedule":null,"prices":{},"overtrick":"taken","trump":"turn_up","full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses"}'),
	('fGsBhOuqOW7', 2, '2026-12-25 12:50:36.922+00', 'member_joined', 'invite', '2gi8D2dm5Qd', NULL),
	('fGsBhOuqOW7', 3, '2026-12-25 12:50:36.927+00', 'member_joined', 'invite', 'wPJScU0iT0U', NULL),
	('fGsBhOuqOW7', 4, '2026-12-25 12:50:36.931+00', 'member_joined', 'invite', 'vU1vamqaE2l', NULL);

INSERT INTO public.club_feed VALUES
	('fGsBhOuqOW7', 1798203040389848, 'dxT36zXztYk', 0, 26),
	('fGsBhOuqOW7', 1798203040389849, '55Tjs1teBIq', 0, 66);

INSERT INTO public.club_games VALUES
	('fGsBhOuqOW7', 'dxT36zXztYk', '2026-12-25 12:50:40.25+00', 'Пятница', 26, 'finished', '{"id":"dxT36zXztYk","status":"finished","label":"Пятница","cards":"real","practice":false,"stake":"1.5","created_at":"2026-12-25T12:50:40.250Z","finished_at":"2026-12-25T12:50:40.250Z","move":9,"rounds":3,"rounds_scored":3,"turn":null,"paused":false,"counts":true,"result":{"winners":[1],"settlement":["-223.50","304.50","-81.00"],"as_played":null},"seats":[{"name":null,"member":"2gi8D2dm5Qd","bot":null,"open":false,"kept":false,"total":-39},{"name":null,"member":"wPJScU0iT0U","bot":null,"open":false,"kept":false,"total":110},{"name":null,"member":"vU1vamqaE2l","bot":null,"open":false,"kept":false,"total":56}]}'),
	('fGsBhOuqOW7', '55Tjs1teBIq', '2026-12-25 12:50:40.282+00', NULL, 66, 'running', '{"id":"55Tjs1teBIq","status":"running","label":null,"cards":"dealt","practice":false,"stake":null,"created_at":"2026-12-25T12:50:40.282Z","finished_at":null,"move":40,"rounds":25,"rounds_scored":3,"turn":1,"paused":false,"counts":false,"result":null,"seats":[{"name":null,"member":"vU1vamqaE2l","bot":null,"open":false,"kept":false,"total":-40},{"name":null,"member":"2gi8D2dm5Qd","bot":null,"open":false,"kept":false,"total":-18},{"name":null,"member":null,"bot":null,"open":false,"kept":false,"total":-3}]}');

INSERT INTO public.club_names VALUES
	('fGsBhOuqOW7', '', 'Пятница'),
	('fGsBhOuqOW7', '2gi8D2dm5Qd', 'Аня'),
	('fGsBhOuqOW7', 'wPJScU0iT0U', 'Борис'),
	('fGsBhOuqOW7', 'vU1vamqaE2l', 'Вера');

INSERT INTO public.club_results VALUES
	('fGsBhOuqOW7', 'dxT36zXztYk', '2gi8D2dm5Qd', '2026-12-25 12:50:40.25+00', 'Пятница', 3, false, -39, -22350, '[{"kind": "simple", "made": 1, "over": 1, "under": 0, "points": 6, "rounds": 2}, {"kind": "misere", "made": 0, "over": 0, "under": 0, "points": -45, "rounds": 1}]', 21.413689149063217, 8.058224222802378),
	('fGsBhOuqOW7', 'dxT36zXztYk', 'vU1vamqaE2l', '2026-12-25 12:50:40.25+00', 'Пятница', 2, false, 56, -8100, '[{"kind": "simple", "made": 1, "over": 1, "under": 0, "points": 6, "rounds": 2}, {"kind": "misere", "made": 0, "over": 0, "under": 0, "points": 50, "rounds": 1}]', 25.717262170187357, 8.058224222802378),
	('fGsBhOuqOW7', 'dxT36zXztYk', 'wPJScU0iT0U', '2026-12-25 12:50:40.25+00', 'Пятница', 1, true, 110, 30450, '[{"kind": "simple", "made": 2, "over": 0, "under": 0, "points": 60, "rounds": 2}, {"kind": "misere", "made": 0, "over": 0, "under": 0, "points": 50, "rounds": 1}]', 27.869048680749426, 8.205243377397993);

INSERT INTO public.club_seats VALUES
	('fGsBhOuqOW7', 'dxT36zXztYk', 0, '2gi8D2dm5Qd', '2026-12-25 12:50:40.25+00'),
	('fGsBhOuqOW7', 'dxT36zXztYk', 1, 'wPJScU0iT0U', '2026-12-25 12:50:40.25+00'),
	('fGsBhOuqOW7', 'dxT36zXztYk', 2, 'vU1vamqaE2l', '2026-12-25 12:50:40.25+00'),
	('fGsBhOuqOW7', '55Tjs1teBIq', 0, 'vU1vamqaE2l', '2026-12-25 12:50:40.282+00'),
	('fGsBhOuqOW7', '55Tjs1teBIq', 1, '2gi8D2dm5Qd', '2026-12-25 12:50:40.282+00');

INSERT INTO public.clubs VALUES
	('fGsBhOuqOW7', 4, 3, 1798203040389849, 1, NULL);

INSERT INTO public.credentials VALUES
	('AjlJ2aXfJuR', '0', '\x7ae10fab95b486e2c77394a9ad9a31d8a3ecc95170a7598eab033e22848303a0'),
	('AjlJ2aXfJuR', '1', '\xef0b2fd2aa2a1e08b47a3bc7cebdb1096b5fa25fce2884e20175cacfa93b0899'),
	('AjlJ2aXfJuR', 'host', '\x3af9f2b5b46a9d482c5e4c82a20f010adbbf2a89c82dcc1a96499ea2b0f54ed5'),
	('AjlJ2aXfJuR', 'invite', '\x6fba54fa51f2ec6fdf2e64dd439e399f52c1530cf82f27000f0e05769007f3bd'),
	('AjlJ2aXfJuR', 'watch', '\x1f2120292745fce4e94e999d012fee036d41cec16570143576bac6ef771a0939'),
	('zEGt03sGNaD', 'host', '\x87c53edc2dc78ccf2c76aad875c1a8cd1e90275d05d973523374ccfca8183ae8'),
	('zEGt03sGNaD', 'invite', '\xe9c3f3e9b3c03cb30a0a7d263abc72a7bb64d291098ea38e2e0201e57e051ffc'),
	('zEGt03sGNaD', 'watch', '\x14f89c19cafb8c65a1260901cf696a953439ca872bba39723b61e71872683ce7'),
	('zEGt03sGNaD', '2', '\xe4b256276d644092c7079eefb55fc0f33ffa5fc6bba9297050e9e2f3725ebc3a'),
	('zEGt03sGNaD', '1', '\x052c692f245d0bdddaa6fadcbc4705f7712ce1deff80427cff7d72875690d22e'),
	('zEGt03sGNaD', '0', '\x43dc0d56e27af8a818177bcdccae8eb5454387e26b06101c860ac65d3a9c2b56'),
	('RE9aiIf1dLa', 'host', '\x87c53edc2dc78ccf2c76aad875c1a8cd1e90275d05d973523374ccfca8183ae8'),
	('RE9aiIf1dLa', 'invite', '\xe9c3f3e9b3c03cb30a0a7d263abc72a7bb64d291098ea38e2e0201e57e051ffc'),
	('RE9aiIf1dLa', 'watch', '\x14f89c19cafb8c65a1260901cf696a953439ca872bba39723b61e71872683ce7'),
	('RE9aiIf1dLa', '2', '\xe4b256276d644092c7079eefb55fc0f33ffa5fc6bba9297050e9e2f3725ebc3a'),
	('RE9aiIf1dLa', '1', '\x052c692f245d0bdddaa6fadcbc4705f7712ce1deff80427cff7d72875690d22e'),
	('RE9aiIf1dLa', '0', '\x43dc0d56e27af8a818177bcdccae8eb5454387e26b06101c860ac65d3a9c2b56'),
	('HaRxY6j9Uec', '0', '\xcc0e0a098be9c7adc52fdc34184e10e90f38b23cb7a6a422c1b73f31d1a20243'),
	('HaRxY6j9Uec', 'host', '\x342bd1e22ecb135f8adf1ff07519449f9246ad587acaf8573b596b6edba17897'),
	('HaRxY6j9Uec', 'invite', '\x90926cf1a3401c8f0c5483939fb872cda5e7cb541bff44462f4f2ad4776a07be'),
	('HaRxY6j9Uec', 'watch', '\x3eee2f531897b0a1cc71189e0f1163ef8d363fa73c4c4696d9c29c11627fe15e'),
	('dxT36zXztYk', 'host', '\xbc5937caab059852ec2e4695a1c28353330bef06132f421f4ba0b40158247454'),
	('dxT36zXztYk', 'invite', '\xfecd7ddfefed019118aa0f74bff633132f2d61af9e40181490aa24d329143f5e'),
	('dxT36zXztYk', 'watch', '\x50753312aaf1508f35737735ecc6aca3d7327a058336847756c687dc9348838c'),
	('dxT36zXztYk', '0', '\x72ece0ee7d8aee0c77c82952bf3df9ea1b5e1eecfb29d7f676b96f61dc5db7a2'),
	('dxT36zXztYk', '1', '\x851f0b7c3ca1d72cf5d7403367c5d4f391304d8d2e07d500254952d3fd552575'),
	('dxT36zXztYk', '2', '\x47be86b1cac0c38586336abf1bfe9a5025ecfc53612bbcb92c972f7e3d64ad96'),
	('55Tjs1teBIq', '2', '\xb85f5db64c113c66fb4311cc6881ed77103c80fd012963d8d760e280fb68692b'),
	('55Tjs1teBIq', 'host', '\x6e627b6f99a3dea6b2adba832454006874e6f2b2b1db0691378d99d5a0a0af63'),
	('55Tjs1teBIq', 'invite', '\x26721c6b6c002a43c06dc4352117a1f75bc7bfc0b0486823a1d78e038c2d82f0'),
	('55Tjs1teBIq', 'watch', '\x03f93e5bbad5596085d402de9845114398bbf8e5acc16e8cdcf36c646385b05a'),
	('55Tjs1teBIq', '0', '\x47be86b1cac0c38586336abf1bfe9a5025ecfc53612bbcb92c972f7e3d64ad96'),
	('55Tjs1teBIq', '1', '\x72ece0ee7d8aee0c77c82952bf3df9ea1b5e1eecfb29d7f676b96f61dc5db7a2');

INSERT INTO public.events VALUES
	('AjlJ2aXfJuR', 1, 0, 'game_created', '\xe7b6e56317fad50f5b5bec123cb0f20910bc498c398bf64b062f69305a7af45c', '{"at":"2026-12-25T12:50:36.937Z","authority":"host","cards":"dealt","commitment":"fc4cbcb0ed9aa88025ef039332ac2a5ffff1c40e8520db2b9ea73f17d0c457e0","format":2,"game_id":"AjlJ2aXfJuR","join":"invite","players":2,"practice":true,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"none","joker_leads":["take","free","discard"],"joker_void":"top_trump","low_joker":"seven_of_spades","max_cards":9,"max_passes_in_a_row":2,"overtrick":"excess","prices":{"golden":{"none":-50,"trick":20},"simple":{"pass":7.5}},"schedule":[{"bonus":50,"cards":2,"kind":"simple","multiplier":1,"times":2,"trump":"D"},{"bonus":0,"cards":3,"kind":"blind","multiplier":2,"times":1,"trump":null},{"bonus":0,"cards":12,"kind":"misere","multiplier":1,"times":1,"trump":"drawn"},{"bonus":0,"cards":12,"kind":"golden","multiplier":1,"times":2,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"dealers_last","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":null,"turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('AjlJ2aXfJuR', 2, 0, 'seat_taken', '\x3829b8f3afe98116ff5671afc5955b80d9b489791f8c2c240b407db723a1cde0', '{"at":"2026-12-25T12:50:36.937Z","bot":null,"by":"creator","entropy":"","seat":0,"seq":2,"type":"seat_taken"}'),
	('AjlJ2aXfJuR', 3, 0, 'seat_taken', '\xc7a6a201054a3b1de64a0cb5fee783a9aba8042a264696208403374ddaae89ac', '{"at":"2026-12-25T12:50:36.937Z","bot":null,"by":"creator","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('AjlJ2aXfJuR', 4, 0, 'round_started', '\x9d01b84decba1bf71c0ffc9cd5bf367be4c2b84d18d4644d5520dca8d8356923', '{"at":"2026-12-25T12:50:36.937Z","cards":2,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":"D","turn_up":null,"type":"round_started"}'),
	('AjlJ2aXfJuR', 5, 0, 'cards_dealt', '\x26fc61057f431e3803af09c6ce6f5875340c7a215598d65f9adfc5f206c6c273', '{"at":"2026-12-25T12:50:36.937Z","hands":[["7C","8H"],["AC","JD"]],"round":1,"seed":"0684b987eed461fb9224c11d02a7da21966247afa1ce21d63670e32e76b7ee71","seq":5,"type":"cards_dealt"}'),
	('AjlJ2aXfJuR', 6, 1, 'bid_placed', '\x0140bd2a089fbf027ec6e850fc89b2bb6edce9ac61a5ca4f59cde5898e1616c6', '{"at":"2026-12-25T12:50:36.952Z","by":"player","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('AjlJ2aXfJuR', 7, 2, 'bid_placed', '\xddb8ab9c55135c4efdab2efa439ee5559478632a680ea9db1ff9e77120e2bc42', '{"at":"2026-12-25T12:50:36.983Z","by":"player","move":2,"seat":0,"seq":7,"tricks":2,"type":"bid_placed"}'),
	('AjlJ2aXfJuR', 8, 3, 'card_played', '\x2514c52f50d8e1b1fa404fa20220cd990228044db3108a3e585b6ab9b03b42d3', '{"at":"2026-12-25T12:50:36.988Z","by":"player","card":"AC","move":3,"seat":1,"seq":8,"type":"card_played"}'),
	('AjlJ2aXfJuR', 9, 4, 'card_played', '\x15de1e67411a689eaba7c0c2cdec091370f457ff2799743f221ed9b8b539db1b', '{"at":"2026-12-25T12:50:36.993Z","by":"player","card":"7C","move":4,"seat":0,"seq":9,"type":"card_played"}'),
	('AjlJ2aXfJuR', 10, 4, 'trick_won', '\xabee6a0770dcc247ad1d259db124e63788543220484bcf845059777d3172b77a', '{"at":"2026-12-25T12:50:36.993Z","round":1,"rule":"highest_of_suit","seat":1,"seq":10,"trick":1,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 11, 5, 'card_played', '\x766be5f818f732b4966d235bd270dd52d0277fb7fdc19afde4adae1c028ece34', '{"at":"2026-12-25T12:50:36.997Z","by":"player","card":"JD","move":5,"seat":1,"seq":11,"type":"card_played"}'),
	('AjlJ2aXfJuR', 12, 6, 'card_played', '\x5272ca3264a28687541c0fc26f7dadd11bd44f761ec321180d48f90012e66ae3', '{"at":"2026-12-25T12:50:37.001Z","by":"player","card":"8H","move":6,"seat":0,"seq":12,"type":"card_played"}'),
	('AjlJ2aXfJuR', 13, 6, 'trick_won', '\x708f2ec8ef65a454a65e6e2af0965f9d78dfcc8121eefc4c0254b5782555b309', '{"at":"2026-12-25T12:50:37.001Z","round":1,"rule":"highest_trump","seat":1,"seq":13,"trick":2,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 14, 6, 'round_scored', '\x166d35727b21c886fa8d05649dbd739a8d484b5843a3663fd4abc031d80d7ce7', '{"at":"2026-12-25T12:50:37.001Z","points":[-40,1],"round":1,"seq":14,"taken":[0,2],"type":"round_scored"}'),
	('AjlJ2aXfJuR', 15, 6, 'round_started', '\xd572d68abbe45ef4812780c9d1b1ce4f8caa6edaeee73a4181bd1a3d1e7cec4a', '{"at":"2026-12-25T12:50:37.001Z","cards":2,"dealer":1,"kind":"simple","round":2,"seq":15,"trump":"D","turn_up":null,"type":"round_started"}'),
	('AjlJ2aXfJuR', 16, 6, 'cards_dealt', '\x57c2dfa42edfa01dcfb28dc715732e5868514a3f4573027f084dbe6413003509', '{"at":"2026-12-25T12:50:37.001Z","hands":[["9C","AC"],["6H","AD"]],"round":2,"seed":"7f8ba38c0e867868a5cbe344800f9e8c5343e6106111cca6c5135ac9b1d9a947","seq":16,"type":"cards_dealt"}'),
	('AjlJ2aXfJuR', 17, 7, 'bid_placed', '\xba7d7b25784d4610494202d36077032b44b2e61ef49fe18f6d66f858d831d171', '{"at":"2026-12-25T12:50:37.005Z","by":"player","move":7,"seat":0,"seq":17,"tricks":1,"type":"bid_placed"}'),
	('AjlJ2aXfJuR', 18, 8, 'bid_placed', '\x86fd1d72e475adff43ae5b70c98be2ea214cc57de1f61c10dcb1d04df6c35094', '{"at":"2026-12-25T12:50:37.009Z","by":"player","move":8,"seat":1,"seq":18,"tricks":2,"type":"bid_placed"}'),
	('AjlJ2aXfJuR', 19, 9, 'card_played', '\x4beaddbe97923874ca924e30426b4737ad2940cd6908238e84991c30d8ad43d0', '{"at":"2026-12-25T12:50:37.012Z","by":"player","card":"AC","move":9,"seat":0,"seq":19,"type":"card_played"}'),
	('AjlJ2aXfJuR', 20, 10, 'card_played', '\x747cd2c974c3fe2194857d1408143c95a1687868c2256192afae1b1c662937f3', '{"at":"2026-12-25T12:50:37.016Z","by":"player","card":"AD","move":10,"seat":1,"seq":20,"type":"card_played"}'),
	('AjlJ2aXfJuR', 21, 10, 'trick_won', '\x712da91e6b2ac626d1f145781af4c93b062bae38b62da37ff117c2e39a171eac', '{"at":"2026-12-25T12:50:37.016Z","round":2,"rule":"highest_trump","seat":1,"seq":21,"trick":1,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 22, 11, 'card_played', '\xcd55755ba47b1ccd924f2405a38f1c4acdcacfec493f7259cefaeafcad50d428', '{"at":"2026-12-25T12:50:37.018Z","by":"player","card":"6H","move":11,"seat":1,"seq":22,"type":"card_played"}'),
	('AjlJ2aXfJuR', 23, 12, 'card_played', '\x5ec93baccd7d7c23ffd95b12ee04d2ab7d349cc4a121f7f1e5428f0d7eecb39d', '{"at":"2026-12-25T12:50:37.021Z","by":"player","card":"9C","move":12,"seat":0,"seq":23,"type":"card_played"}'),
	('AjlJ2aXfJuR', 24, 12, 'trick_won', '\x163fc12a374f50d7eda89b5d3e5b108aa3bd829b87f07a0e543992ae79ec3d20', '{"at":"2026-12-25T12:50:37.021Z","round":2,"rule":"highest_of_suit","seat":1,"seq":24,"trick":2,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 25, 12, 'round_scored', '\xdc8ccc7b241c4caa7b1a78910edcc9dd63cacef2c4064362795467f2499b0b98', '{"at":"2026-12-25T12:50:37.021Z","bonus":[0,0],"points":[-10,40],"round":2,"seq":25,"taken":[0,2],"type":"round_scored"}'),
	('AjlJ2aXfJuR', 26, 12, 'round_started', '\x8bbb3c360445423a4e3549234ff83242e045b3238d628024d464086a9f2ba8c1', '{"at":"2026-12-25T12:50:37.021Z","cards":3,"dealer":0,"kind":"blind","round":3,"seq":26,"trump":"H","turn_up":"KH","type":"round_started"}'),
	('AjlJ2aXfJuR', 27, 13, 'bid_placed', '\x85dbe209c6c471d68b168c783fc4847aa690761159b60e08f8fa498e07019f61', '{"at":"2026-12-25T12:50:37.025Z","by":"player","move":13,"seat":1,"seq":27,"tricks":1,"type":"bid_placed"}'),
	('AjlJ2aXfJuR', 28, 14, 'bid_placed', '\xab79bc7c895a6a62195f3a4c255ef1b1abf68551bf979695f7526eb781ade712', '{"at":"2026-12-25T12:50:37.028Z","by":"player","move":14,"seat":0,"seq":28,"tricks":0,"type":"bid_placed"}'),
	('AjlJ2aXfJuR', 29, 14, 'cards_dealt', '\xc5c503659dca4abb0e6d67b6b7e4db98493029705579628d9830f91b8048fe2a', '{"at":"2026-12-25T12:50:37.028Z","hands":[["AS","6D","KH"],["JH","9D","QS"]],"round":3,"seed":"5601cf98fc1f7698869ec0cc81feac51d9ea03ea2c79e3101b41e813f7bb0bae","seq":29,"type":"cards_dealt"}'),
	('AjlJ2aXfJuR', 30, 15, 'card_played', '\x18cc21a64d5b0259170d35c5cbc1317611c9ce9cce56b9d1fb44103d72a37971', '{"at":"2026-12-25T12:50:37.031Z","by":"player","card":"QS","move":15,"seat":1,"seq":30,"type":"card_played"}'),
	('AjlJ2aXfJuR', 31, 16, 'card_played', '\x3c476b159fc624fd82ae73ff6f28c68df52d30e4befc2578d0077084fc8f1e2f', '{"at":"2026-12-25T12:50:37.035Z","by":"player","card":"AS","move":16,"seat":0,"seq":31,"type":"card_played"}'),
	('AjlJ2aXfJuR', 32, 16, 'trick_won', '\xf7cb393d916bcb4e67f1006a68b595e0a01c8ee72294d3301db4df11eee8410d', '{"at":"2026-12-25T12:50:37.035Z","round":3,"rule":"highest_of_suit","seat":0,"seq":32,"trick":1,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 33, 17, 'card_played', '\x0292fd5e16cd802c0b909452ef60e48eb91bc56e2a6804baca2889e5f490bbd5', '{"at":"2026-12-25T12:50:37.036Z","by":"player","card":"6D","move":17,"seat":0,"seq":33,"type":"card_played"}'),
	('AjlJ2aXfJuR', 34, 18, 'card_played', '\x705f396f7ef783450c15f8c4a054da5a270f0dffb6896f2c4010ce3cff58c7e2', '{"at":"2026-12-25T12:50:37.039Z","by":"player","card":"9D","move":18,"seat":1,"seq":34,"type":"card_played"}'),
	('AjlJ2aXfJuR', 35, 18, 'trick_won', '\x202e17dfbc22c91e0d2c8b38fea4d5cf9fe32a77f9e8a9d44cc3ba2bcafb256d', '{"at":"2026-12-25T12:50:37.039Z","round":3,"rule":"highest_of_suit","seat":1,"seq":35,"trick":2,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 36, 19, 'card_played', '\x7aba713262d0c0de379ecd87bcb30d3762e3702a6592f0640743dc86f4d8fece', '{"at":"2026-12-25T12:50:37.042Z","by":"player","card":"JH","move":19,"seat":1,"seq":36,"type":"card_played"}'),
	('AjlJ2aXfJuR', 37, 20, 'card_played', '\x000ebab9ff37a80d44deb32500269ac6f7568f13ec972c541068cf164dd63899', '{"at":"2026-12-25T12:50:37.046Z","by":"player","card":"KH","move":20,"seat":0,"seq":37,"type":"card_played"}'),
	('AjlJ2aXfJuR', 38, 20, 'trick_won', '\xccc707ff1b695ce5e55e2196c7cd0d3b3600014d28b63e21dd5f7b03e39c69b7', '{"at":"2026-12-25T12:50:37.046Z","round":3,"rule":"highest_trump","seat":0,"seq":38,"trick":3,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 39, 20, 'round_scored', '\x9374333d96af96a10cc50a7939c653b14603246eb46cb737ee1e615c715b9107', '{"at":"2026-12-25T12:50:37.046Z","points":[6,30],"round":3,"seq":39,"taken":[2,1],"type":"round_scored"}'),
	('AjlJ2aXfJuR', 40, 20, 'round_started', '\xf7487a8e12edadaa6fe1a0873fd0b3a79244887b7aa75b8e53948ccc7206a0b2', '{"at":"2026-12-25T12:50:37.046Z","cards":12,"dealer":1,"kind":"misere","round":4,"seq":40,"trump":"S","turn_up":"QS","type":"round_started"}'),
	('AjlJ2aXfJuR', 41, 20, 'cards_dealt', '\xe26bdd3fe5c576bb42a0be7300205fa2540f385b33f21e4597116f38844a937a', '{"at":"2026-12-25T12:50:37.046Z","hands":[["JC","QD","AD","8D","6C","6S","QH","JD","9S","7D","TH","8C"],["9D","JS","TC","AC","AH","QC","QS","KC","TS","7C","KH","6H"]],"round":4,"seed":"029a49cdb5a4923a415aa72e4cef8f6cf52daadfc69e2a8f3d0ca87943d6dbc2","seq":41,"type":"cards_dealt"}'),
	('AjlJ2aXfJuR', 42, 21, 'card_played', '\xda264ca263af1aaf9ca8eaa33b140f09f2a5c7f30e9c69f4afdbea64b9d4a343', '{"at":"2026-12-25T12:50:37.049Z","by":"player","card":"TH","move":21,"seat":0,"seq":42,"type":"card_played"}'),
	('AjlJ2aXfJuR', 43, 22, 'card_played', '\x9962237556e751e7f295097eabf2fc95dc134d2a2eeb93437f577807286bca34', '{"at":"2026-12-25T12:50:37.053Z","by":"player","card":"KH","move":22,"seat":1,"seq":43,"type":"card_played"}'),
	('AjlJ2aXfJuR', 44, 22, 'trick_won', '\x4dcdf00bdf966a1cbb7b84493de43320c1f311894b0e1edcbc69fc52c683038c', '{"at":"2026-12-25T12:50:37.053Z","round":4,"rule":"highest_of_suit","seat":1,"seq":44,"trick":1,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 45, 23, 'card_played', '\xcbeccbd75190cb463f0b614eca7327e076b25ef95c1c1a3216320e7700b150a0', '{"at":"2026-12-25T12:50:37.055Z","by":"player","card":"KC","move":23,"seat":1,"seq":45,"type":"card_played"}'),
	('AjlJ2aXfJuR', 46, 24, 'card_played', '\x4896d190948897249f10c609da6a41ac7e71ba054440c733adbd8c88c3e42bf7', '{"at":"2026-12-25T12:50:37.058Z","by":"player","card":"8C","move":24,"seat":0,"seq":46,"type":"card_played"}'),
	('AjlJ2aXfJuR', 47, 24, 'trick_won', '\xb2bba0d34323cc680360d5ae86385b21a02c665531289408f381eafcf47dee98', '{"at":"2026-12-25T12:50:37.058Z","round":4,"rule":"highest_of_suit","seat":1,"seq":47,"trick":2,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 48, 25, 'card_played', '\xa36ac38f9c2daa713adf379e208c096caa56993aff393eaae40ba17dd06f95b7', '{"at":"2026-12-25T12:50:37.062Z","by":"player","card":"JS","move":25,"seat":1,"seq":48,"type":"card_played"}'),
	('AjlJ2aXfJuR', 49, 26, 'card_played', '\x8fe938667cd92be415c258a49344e602c6573524e04dbc29ad913db629609158', '{"at":"2026-12-25T12:50:37.065Z","by":"player","card":"9S","move":26,"seat":0,"seq":49,"type":"card_played"}'),
	('AjlJ2aXfJuR', 50, 26, 'trick_won', '\xb2df8d5fd4f14b0e82ef6899d88561bfd17e7a28e376f02b068c9e0b21479f10', '{"at":"2026-12-25T12:50:37.065Z","round":4,"rule":"highest_trump","seat":1,"seq":50,"trick":3,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 51, 27, 'card_played', '\x9c4e523ced879a08936aab9e0e9ae7c48b9d7de0a4c5d3298d44d1aad6fb5b89', '{"at":"2026-12-25T12:50:37.068Z","by":"player","card":"TS","move":27,"seat":1,"seq":51,"type":"card_played"}'),
	('AjlJ2aXfJuR', 52, 28, 'card_played', '\x57599a9ee598baf1958789bb0e5bd26d0888960989bac5e0bfc3bfd8a78ee286', '{"at":"2026-12-25T12:50:37.071Z","by":"player","card":"6S","move":28,"seat":0,"seq":52,"type":"card_played"}'),
	('AjlJ2aXfJuR', 53, 28, 'trick_won', '\x16b683d7a69b3f91fa64da54896e4f9b9cfdd0fbaa2073c3e98a24521357c53a', '{"at":"2026-12-25T12:50:37.071Z","round":4,"rule":"highest_trump","seat":1,"seq":53,"trick":4,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 54, 29, 'card_played', '\xe732acccb9aa265e272878d64c38029abc75d1c8e13ef77f563baf8c9e8b8bc9', '{"at":"2026-12-25T12:50:37.074Z","by":"player","card":"AH","move":29,"seat":1,"seq":54,"type":"card_played"}'),
	('AjlJ2aXfJuR', 55, 30, 'card_played', '\x0ce5be9e0e002b41efd414c5af38ca35852e07523eed4a2267db5e6b86d3efd2', '{"at":"2026-12-25T12:50:37.077Z","by":"player","card":"QH","move":30,"seat":0,"seq":55,"type":"card_played"}'),
	('AjlJ2aXfJuR', 56, 30, 'trick_won', '\x96d4cef2011906c0c26ee469e3728be98f7ba5d3f5665b1a01c31396ade0227f', '{"at":"2026-12-25T12:50:37.077Z","round":4,"rule":"highest_of_suit","seat":1,"seq":56,"trick":5,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 57, 31, 'card_played', '\x9107b2e9f1594e81540e44f3322a522504a2b186cdcefc27fa1ab0ca1aa32117', '{"at":"2026-12-25T12:50:37.080Z","by":"player","card":"QC","move":31,"seat":1,"seq":57,"type":"card_played"}'),
	('AjlJ2aXfJuR', 58, 32, 'card_played', '\x775ac70f46922236c04c73d4e5ac4e677b2fc3f895909ca264d29452a4afa9ec', '{"at":"2026-12-25T12:50:37.083Z","by":"player","card":"6C","move":32,"seat":0,"seq":58,"type":"card_played"}'),
	('AjlJ2aXfJuR', 59, 32, 'trick_won', '\x37697afa96e1447470671c797ebabdf38d194f7b4bab947da322885324f1ae11', '{"at":"2026-12-25T12:50:37.083Z","round":4,"rule":"highest_of_suit","seat":1,"seq":59,"trick":6,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 60, 33, 'card_played', '\xe362fe582e0afb6d14dadd212da2a5b06cfa1cb54ddbfe00fcc4f49b70dd773a', '{"at":"2026-12-25T12:50:37.090Z","by":"player","card":"9D","move":33,"seat":1,"seq":60,"type":"card_played"}'),
	('AjlJ2aXfJuR', 61, 34, 'card_played', '\x79cc1af05e0880d3cfe82fb1fbbb8735b21df8db1dc41bd854d966c052090e00', '{"at":"2026-12-25T12:50:37.093Z","by":"player","card":"7D","move":34,"seat":0,"seq":61,"type":"card_played"}'),
	('AjlJ2aXfJuR', 62, 34, 'trick_won', '\x94a76e3e06b6135f05e1c898bd81531b776c34519dfd1d4636cdc42690444813', '{"at":"2026-12-25T12:50:37.093Z","round":4,"rule":"highest_of_suit","seat":1,"seq":62,"trick":7,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 63, 35, 'card_played', '\xcb712b2a583b82828c94c8b5890eabdf186e30543a6e82228e7da7cd4128b9f3', '{"at":"2026-12-25T12:50:37.096Z","by":"player","card":"TC","move":35,"seat":1,"seq":63,"type":"card_played"}'),
	('AjlJ2aXfJuR', 64, 36, 'card_played', '\x0bdead98bbeec65b75f0ddde540a6e4d9a815f59d651941346d642cfc4f8c17f', '{"at":"2026-12-25T12:50:37.099Z","by":"player","card":"JC","move":36,"seat":0,"seq":64,"type":"card_played"}'),
	('AjlJ2aXfJuR', 65, 36, 'trick_won', '\x4b3564cf7781d1db544010fe6bf06f6bd79b9d14bed19d903dd68725a440b7a6', '{"at":"2026-12-25T12:50:37.099Z","round":4,"rule":"highest_of_suit","seat":0,"seq":65,"trick":8,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 66, 37, 'card_played', '\xe191745e888bb04c5a562f241804ad75eb5ff396096260c08d1fe0ca01c397dd', '{"at":"2026-12-25T12:50:37.101Z","by":"player","card":"JD","move":37,"seat":0,"seq":66,"type":"card_played"}'),
	('AjlJ2aXfJuR', 67, 38, 'card_played', '\x9635c99ee784bf87daf4b6daa4113f05dd189e264625141213fe03e696ec489d', '{"at":"2026-12-25T12:50:37.104Z","by":"player","card":"QS","move":38,"seat":1,"seq":67,"type":"card_played"}'),
	('AjlJ2aXfJuR', 68, 38, 'trick_won', '\x5519576cae836e074099f2e5c59dedae743aaa2437a6df4fb436fb469b666864', '{"at":"2026-12-25T12:50:37.104Z","round":4,"rule":"highest_trump","seat":1,"seq":68,"trick":9,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 69, 39, 'card_played', '\xb1f0b00f192818a9b8a9855f3c857b750e78cdb5a5628e0d4650e53d53a0e1ff', '{"at":"2026-12-25T12:50:37.106Z","by":"player","card":"6H","move":39,"seat":1,"seq":69,"type":"card_played"}'),
	('AjlJ2aXfJuR', 70, 40, 'card_played', '\xe57ce3f8b359770c05870b7901b7dcc141fbbfe5c883f32c94abf1bb821c1668', '{"at":"2026-12-25T12:50:37.109Z","by":"player","card":"AD","move":40,"seat":0,"seq":70,"type":"card_played"}'),
	('AjlJ2aXfJuR', 71, 40, 'trick_won', '\xf84ee14a5d03b83ce6c26dde1fc7cf895958e95dbe4daf6d3ba598e35b664f65', '{"at":"2026-12-25T12:50:37.109Z","round":4,"rule":"highest_of_suit","seat":1,"seq":71,"trick":10,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 72, 41, 'card_played', '\x67c42e2a12f5a670dd5704fc5e60d6fd56f9a942a5019ba9b18878cd3cd0dfe2', '{"at":"2026-12-25T12:50:37.113Z","by":"player","card":"7C","move":41,"seat":1,"seq":72,"type":"card_played"}'),
	('AjlJ2aXfJuR', 73, 42, 'card_played', '\x9326e43baaeb736e3ebc515a848d8e103779ec18e845a01ada1d77bc2d03b9f2', '{"at":"2026-12-25T12:50:37.119Z","by":"player","card":"QD","move":42,"seat":0,"seq":73,"type":"card_played"}'),
	('AjlJ2aXfJuR', 74, 42, 'trick_won', '\x098b70ef03932a8acb33ffcc7b960938c7f5673173493a177c9fd97273959d01', '{"at":"2026-12-25T12:50:37.119Z","round":4,"rule":"highest_of_suit","seat":1,"seq":74,"trick":11,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 75, 43, 'card_played', '\x7686210514f81618dab76f56163f3ccf658fa025dd0de1d8ddadeffbd484b23a', '{"at":"2026-12-25T12:50:37.123Z","by":"player","card":"AC","move":43,"seat":1,"seq":75,"type":"card_played"}'),
	('AjlJ2aXfJuR', 76, 44, 'card_played', '\x1b06ea9031b24b3fe516178b35e62d380243c88319a89cece2603dab486cdc1e', '{"at":"2026-12-25T12:50:37.126Z","by":"player","card":"8D","move":44,"seat":0,"seq":76,"type":"card_played"}'),
	('AjlJ2aXfJuR', 77, 44, 'trick_won', '\x692bb3c25121872e9843d61f562314687f8cc8b797718a338a1ed44955231996', '{"at":"2026-12-25T12:50:37.126Z","round":4,"rule":"highest_of_suit","seat":1,"seq":77,"trick":12,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 78, 44, 'round_scored', '\xa3825c7afc338532da8ebd7887a7f90913b1e71210d44386e15a1ac3e6ac381a', '{"at":"2026-12-25T12:50:37.126Z","points":[-15,-165],"round":4,"seq":78,"taken":[1,11],"type":"round_scored"}'),
	('AjlJ2aXfJuR', 79, 44, 'round_started', '\x33170b73e06a721ef1ebfb17392d701b35f048ae80d6b45bef22d80992c753b9', '{"at":"2026-12-25T12:50:37.126Z","cards":12,"dealer":0,"kind":"golden","round":5,"seq":79,"trump":"D","turn_up":"QD","type":"round_started"}'),
	('AjlJ2aXfJuR', 80, 44, 'cards_dealt', '\xa719e4158041417336a79d605287252703cbc9bee04b667bb8fc38627cac0e00', '{"at":"2026-12-25T12:50:37.126Z","hands":[["JK","QS","6C","JC","TC","9H","6D","8S","QH","TS","QC","QD"],["9S","AH","JH","AS","9D","KH","JS","AC","KC","8H","AD","TH"]],"round":5,"seed":"bf5e4c73d277334ef9ac69971fdc8b7d459da5e29fe7525a4cb5b1c86d6f6696","seq":80,"type":"cards_dealt"}'),
	('AjlJ2aXfJuR', 81, 45, 'card_played', '\xccc1262b6b2774b2f44318b72eef0f0d893525731b02bb7df3177132ab0fc3ab', '{"at":"2026-12-25T12:50:37.130Z","by":"player","card":"AS","move":45,"seat":1,"seq":81,"type":"card_played"}'),
	('AjlJ2aXfJuR', 82, 46, 'joker_declared', '\xf172f12bc64cf31e89287e46bed86bdeb480fe5921054c8078543d846288f8f8', '{"at":"2026-12-25T12:50:37.133Z","by":"player","call":"low","move":46,"seat":0,"seq":82,"suit":null,"type":"joker_declared"}'),
	('AjlJ2aXfJuR', 83, 46, 'trick_won', '\xde6622a6c3e4eea73ee43024585784abd53017967b14bda321a866b3d574b976', '{"at":"2026-12-25T12:50:37.133Z","round":5,"rule":"highest_of_suit","seat":1,"seq":83,"trick":1,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 84, 47, 'card_played', '\xd3b00ee101320da636cfc162d7a62a94396a1cb70a6c7222b7240c4b57c7be4d', '{"at":"2026-12-25T12:50:37.136Z","by":"player","card":"9D","move":47,"seat":1,"seq":84,"type":"card_played"}'),
	('AjlJ2aXfJuR', 85, 48, 'card_played', '\xb0b20abba9ff37440b56c2dfed5912b13673e7aaf7f16cd231dbc47aba245a7c', '{"at":"2026-12-25T12:50:37.139Z","by":"player","card":"6D","move":48,"seat":0,"seq":85,"type":"card_played"}'),
	('AjlJ2aXfJuR', 86, 48, 'trick_won', '\x2a9f53c00069795d64386637b66b1188a2b56103e7fee8dcdcb1a8e0ea546e15', '{"at":"2026-12-25T12:50:37.139Z","round":5,"rule":"highest_trump","seat":1,"seq":86,"trick":2,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 87, 49, 'card_played', '\x56147b3fc749e7afb4cf3050230642a021eff113716d6f803f37174274417792', '{"at":"2026-12-25T12:50:37.142Z","by":"player","card":"JH","move":49,"seat":1,"seq":87,"type":"card_played"}'),
	('AjlJ2aXfJuR', 88, 50, 'card_played', '\x61f636b8c384bd42a539059bb24dbe143058b9e146e978b85d9959318fdfe397', '{"at":"2026-12-25T12:50:37.145Z","by":"player","card":"QH","move":50,"seat":0,"seq":88,"type":"card_played"}'),
	('AjlJ2aXfJuR', 89, 50, 'trick_won', '\xf2ae736176dc92fbb6e654cebe22099656b0cadcdc679bb674ca84d3fd0173ae', '{"at":"2026-12-25T12:50:37.145Z","round":5,"rule":"highest_of_suit","seat":0,"seq":89,"trick":3,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 90, 51, 'card_played', '\x2365dd045e4e61ae895cb52b4d941b14b17e76a43e12cfa7173ee3b71e282607', '{"at":"2026-12-25T12:50:37.147Z","by":"player","card":"6C","move":51,"seat":0,"seq":90,"type":"card_played"}'),
	('AjlJ2aXfJuR', 91, 52, 'card_played', '\x4d8f7c13c1fe6ccf6d3c7ee99589fc216c8b7be36b31b13be1b2bd6fb4b587a8', '{"at":"2026-12-25T12:50:37.149Z","by":"player","card":"AC","move":52,"seat":1,"seq":91,"type":"card_played"}'),
	('AjlJ2aXfJuR', 92, 52, 'trick_won', '\x8738fe673a0b03eaa31e504f8fcefa134b79b22432c215c9cd186295257301dd', '{"at":"2026-12-25T12:50:37.149Z","round":5,"rule":"highest_of_suit","seat":1,"seq":92,"trick":4,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 93, 53, 'card_played', '\xafb99d160877afa0b2df11dfadcd2ef0235264beb8d0f3223ad359beb28e1b2d', '{"at":"2026-12-25T12:50:37.151Z","by":"player","card":"8H","move":53,"seat":1,"seq":93,"type":"card_played"}'),
	('AjlJ2aXfJuR', 94, 54, 'card_played', '\x2555fcdffd096e9899f64803cfe0dc0c05a73731121dad31a1b5e878f18dbf6a', '{"at":"2026-12-25T12:50:37.154Z","by":"player","card":"9H","move":54,"seat":0,"seq":94,"type":"card_played"}'),
	('AjlJ2aXfJuR', 95, 54, 'trick_won', '\xa0bac0d735d77d3a5c87cfd47688e2af8424e21cb4f0881782cd500ff20e8e36', '{"at":"2026-12-25T12:50:37.154Z","round":5,"rule":"highest_of_suit","seat":0,"seq":95,"trick":5,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 96, 55, 'card_played', '\xc804f56493717484bd4ff16e558ebcac7d1908c12e6644ed33db778a8c0509bc', '{"at":"2026-12-25T12:50:37.156Z","by":"player","card":"QS","move":55,"seat":0,"seq":96,"type":"card_played"}'),
	('AjlJ2aXfJuR', 97, 56, 'card_played', '\x290e6e25a92e53c1abca242eeb37ccea2069d51f6899c843a4b0df0c911b89ea', '{"at":"2026-12-25T12:50:37.158Z","by":"player","card":"JS","move":56,"seat":1,"seq":97,"type":"card_played"}'),
	('AjlJ2aXfJuR', 98, 56, 'trick_won', '\xa99c23e1825ca3da258e166fda809953b51f6a3078d3b7a278b09d6aecdebf2e', '{"at":"2026-12-25T12:50:37.158Z","round":5,"rule":"highest_of_suit","seat":0,"seq":98,"trick":6,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 99, 57, 'card_played', '\xbf307e8bc4d1254e2a48ae8fc0c8e6d9ca067a098dfa39b5c72e1e5b51f7ec55', '{"at":"2026-12-25T12:50:37.161Z","by":"player","card":"QC","move":57,"seat":0,"seq":99,"type":"card_played"}'),
	('AjlJ2aXfJuR', 100, 58, 'card_played', '\x3992b7dcf2db9d2d7cb01d2c7ab9b47b82907472af46df622bb3515271b42860', '{"at":"2026-12-25T12:50:37.164Z","by":"player","card":"KC","move":58,"seat":1,"seq":100,"type":"card_played"}'),
	('AjlJ2aXfJuR', 101, 58, 'trick_won', '\x5dfe1b15f619773decd8527e1d84b9273ed65fbcbf36707d0ab49101a09f68ab', '{"at":"2026-12-25T12:50:37.164Z","round":5,"rule":"highest_of_suit","seat":1,"seq":101,"trick":7,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 102, 59, 'card_played', '\xab0721aa04d15f1f2126c4408fa67e0699a2babbe33a66b5ad69cf36dbbf5b8b', '{"at":"2026-12-25T12:50:37.165Z","by":"player","card":"9S","move":59,"seat":1,"seq":102,"type":"card_played"}'),
	('AjlJ2aXfJuR', 103, 60, 'card_played', '\x55fb22b6f95d1a45f21253fbb71350ee0a65d4a03d9deb26ff53b9d16d8f2e08', '{"at":"2026-12-25T12:50:37.168Z","by":"player","card":"TS","move":60,"seat":0,"seq":103,"type":"card_played"}'),
	('AjlJ2aXfJuR', 104, 60, 'trick_won', '\x0fdb53d723bff6b7fa3fe63f871b4ae1cfa2cc60bd824a46815ca9cfe7f2a149', '{"at":"2026-12-25T12:50:37.168Z","round":5,"rule":"highest_of_suit","seat":0,"seq":104,"trick":8,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 105, 61, 'card_played', '\xf4e4b326ff38dfeb643ebf0b23c2f23fb1ee4dbdcb9e07da26eb289fd9587056', '{"at":"2026-12-25T12:50:37.170Z","by":"player","card":"TC","move":61,"seat":0,"seq":105,"type":"card_played"}'),
	('AjlJ2aXfJuR', 106, 62, 'card_played', '\xb0ee39e2576b494edcf0ba6e60f340e5a9ebe19c6dc3ef49880fa9c7bc0e1f20', '{"at":"2026-12-25T12:50:37.172Z","by":"player","card":"AD","move":62,"seat":1,"seq":106,"type":"card_played"}'),
	('AjlJ2aXfJuR', 107, 62, 'trick_won', '\x60b47cb539bdd8a4e12e892ecfa7b497bfc0bd5169890f43b1259c411c7654a0', '{"at":"2026-12-25T12:50:37.172Z","round":5,"rule":"highest_trump","seat":1,"seq":107,"trick":9,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 108, 63, 'card_played', '\xa376399be317ca5db824fd441deb2f120f795ad7849593d117214e61185b57fa', '{"at":"2026-12-25T12:50:37.174Z","by":"player","card":"KH","move":63,"seat":1,"seq":108,"type":"card_played"}'),
	('AjlJ2aXfJuR', 109, 64, 'card_played', '\xc4906d4ee1c8bcd8fcedef81ce0e54c0a2b4eace1a5fdd26970064b699693419', '{"at":"2026-12-25T12:50:37.177Z","by":"player","card":"QD","move":64,"seat":0,"seq":109,"type":"card_played"}'),
	('AjlJ2aXfJuR', 110, 64, 'trick_won', '\x87ae7f2eb7debcd840e9ec9c616362638b2e70a636523f55c613638419478bd9', '{"at":"2026-12-25T12:50:37.177Z","round":5,"rule":"highest_trump","seat":0,"seq":110,"trick":10,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 111, 65, 'card_played', '\x067da827d9a4bc7882afe414e7ff87f8c6089af1df9f078fde7d76d8e7643f0f', '{"at":"2026-12-25T12:50:37.179Z","by":"player","card":"8S","move":65,"seat":0,"seq":111,"type":"card_played"}'),
	('AjlJ2aXfJuR', 112, 66, 'card_played', '\x635d4ae2f6b372e2793ba77b98476af98c7465f6cdcbda2cfd5b3d3fa91ff66c', '{"at":"2026-12-25T12:50:37.183Z","by":"player","card":"TH","move":66,"seat":1,"seq":112,"type":"card_played"}'),
	('AjlJ2aXfJuR', 113, 66, 'trick_won', '\xe20dbe57bc6c3fbfd1b380a59f3d7e7f018ce32dcec1832a238e3d21b238b790', '{"at":"2026-12-25T12:50:37.183Z","round":5,"rule":"highest_of_suit","seat":0,"seq":113,"trick":11,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 114, 67, 'card_played', '\x57205b0c7eb57d450937d3efe34964dac4e2ff97a7e708a97a699a0c0c0efa03', '{"at":"2026-12-25T12:50:37.186Z","by":"player","card":"JC","move":67,"seat":0,"seq":114,"type":"card_played"}'),
	('AjlJ2aXfJuR', 115, 68, 'card_played', '\x1cb167369cbd9207e6bd80f18d0fc54e28e39ae596c59aad937ba3de6a9f16f6', '{"at":"2026-12-25T12:50:37.188Z","by":"player","card":"AH","move":68,"seat":1,"seq":115,"type":"card_played"}'),
	('AjlJ2aXfJuR', 116, 68, 'trick_won', '\x372ff5963f23a2c6f5ebed7b19c0b7ef41383dad3a66e78d05ae35d4b4f9d398', '{"at":"2026-12-25T12:50:37.188Z","round":5,"rule":"highest_of_suit","seat":0,"seq":116,"trick":12,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 117, 68, 'round_scored', '\x0ca2f24fdbb3227c2e0e2060a3e6bce2052bdb3a685e7104ffa806cddf738b0b', '{"at":"2026-12-25T12:50:37.188Z","points":[140,100],"round":5,"seq":117,"taken":[7,5],"type":"round_scored"}'),
	('AjlJ2aXfJuR', 118, 68, 'round_started', '\x0f43f9143f4825493695b20fab1d7cc442d5896f524f13219da5f84d8680dad1', '{"at":"2026-12-25T12:50:37.188Z","cards":12,"dealer":1,"kind":"golden","round":6,"seq":118,"trump":null,"turn_up":"JK","type":"round_started"}'),
	('AjlJ2aXfJuR', 119, 68, 'cards_dealt', '\x506a47abfff7942befc5c0bfa3e14522eec80085ed76bc3898ace56a5eadd838', '{"at":"2026-12-25T12:50:37.188Z","hands":[["TS","KC","8S","QH","TC","AD","9S","9C","6D","7H","AC","QD"],["QS","6H","6C","8H","9D","KH","JS","TD","JH","JD","AS","JK"]],"round":6,"seed":"75a8b344487a1ab62047fb54e30c6eee80833832bf78e6be1056ff108dfe0188","seq":119,"type":"cards_dealt"}'),
	('AjlJ2aXfJuR', 120, 69, 'card_played', '\x0624fd9e41f2358ba553cebab3cecb1b4cdd34b818fc612fcb4252a93596aaa2', '{"at":"2026-12-25T12:50:37.192Z","by":"player","card":"8S","move":69,"seat":0,"seq":120,"type":"card_played"}'),
	('AjlJ2aXfJuR', 121, 70, 'card_played', '\x8f9510bbb95f68b9509f550a58b483584cef191200a8c80c855de4bf7082f5b3', '{"at":"2026-12-25T12:50:37.194Z","by":"player","card":"JS","move":70,"seat":1,"seq":121,"type":"card_played"}'),
	('AjlJ2aXfJuR', 122, 70, 'trick_won', '\xb4f03cdbba8cf1fcaaa084b41654a81a10acf7ad46e92c4c98b2d363e938ccbe', '{"at":"2026-12-25T12:50:37.194Z","round":6,"rule":"highest_of_suit","seat":1,"seq":122,"trick":1,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 123, 71, 'card_played', '\x56fe2a0e0a6b1afbf0178474717f1237f40496123fd11ce1a170f900873dc5d4', '{"at":"2026-12-25T12:50:37.196Z","by":"player","card":"KH","move":71,"seat":1,"seq":123,"type":"card_played"}'),
	('AjlJ2aXfJuR', 124, 72, 'card_played', '\x9215685c6f73dc10692778bbb4c30c7b1fa80a54cd866605b72b262fdf03f767', '{"at":"2026-12-25T12:50:37.199Z","by":"player","card":"QH","move":72,"seat":0,"seq":124,"type":"card_played"}'),
	('AjlJ2aXfJuR', 125, 72, 'trick_won', '\x33f855f32a47c2ec4d64195e014c58b694229be2e769119d97dc6d1be94fea59', '{"at":"2026-12-25T12:50:37.199Z","round":6,"rule":"highest_of_suit","seat":1,"seq":125,"trick":2,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 126, 73, 'joker_declared', '\xf9ce72ecc93178a5ac560f55cdfb90ff9f0f7ede6e65994dace973e819f53f8d', '{"at":"2026-12-25T12:50:37.202Z","by":"player","call":"take","move":73,"seat":1,"seq":126,"suit":"S","type":"joker_declared"}'),
	('AjlJ2aXfJuR', 127, 74, 'card_played', '\xe9fa28a4c1dfaa7ae02be2e4158930f88e4bf084e44cddfea1a50bdc849fb083', '{"at":"2026-12-25T12:50:37.205Z","by":"player","card":"9S","move":74,"seat":0,"seq":127,"type":"card_played"}'),
	('AjlJ2aXfJuR', 128, 74, 'trick_won', '\x2d52c9ee33037ae41d1dd38f40b2480fbb142c09da2513e78552edda949874dd', '{"at":"2026-12-25T12:50:37.205Z","round":6,"rule":"joker_high","seat":1,"seq":128,"trick":3,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 129, 75, 'card_played', '\xafaeac782d636b02b14960220ca03bf9cb91899e00722679b1448a3897575e07', '{"at":"2026-12-25T12:50:37.207Z","by":"player","card":"JD","move":75,"seat":1,"seq":129,"type":"card_played"}'),
	('AjlJ2aXfJuR', 130, 76, 'card_played', '\xb772f2013f2fba70bbe876f14c27f2fd6421abd490ec79a661de8950572f8179', '{"at":"2026-12-25T12:50:37.210Z","by":"player","card":"AD","move":76,"seat":0,"seq":130,"type":"card_played"}'),
	('AjlJ2aXfJuR', 131, 76, 'trick_won', '\xbb9d58d4039447d8b308f3f9908d2f9c2df0dafe2829edb419c957808775f0d9', '{"at":"2026-12-25T12:50:37.210Z","round":6,"rule":"highest_of_suit","seat":0,"seq":131,"trick":4,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 132, 77, 'card_played', '\xba1bf41fcb3eb3a46559755007e4a58adb2473d9cfa855c898e8e661e47ea701', '{"at":"2026-12-25T12:50:37.211Z","by":"player","card":"KC","move":77,"seat":0,"seq":132,"type":"card_played"}'),
	('AjlJ2aXfJuR', 133, 78, 'card_played', '\x15a554e2fe630b6a3942e785121003661e965412a9e4a0b05d2074e2ee41b716', '{"at":"2026-12-25T12:50:37.214Z","by":"player","card":"6C","move":78,"seat":1,"seq":133,"type":"card_played"}'),
	('AjlJ2aXfJuR', 134, 78, 'trick_won', '\xcf474260b9b501acc0fd696a0e37904b2b60d13c6f6583e7c4c2525fcab43ded', '{"at":"2026-12-25T12:50:37.214Z","round":6,"rule":"highest_of_suit","seat":0,"seq":134,"trick":5,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 135, 79, 'card_played', '\xb554af5da1755ee6944e9aaea5d69b68145dcabc2353c81154921cb5c9129372', '{"at":"2026-12-25T12:50:37.220Z","by":"player","card":"TC","move":79,"seat":0,"seq":135,"type":"card_played"}'),
	('AjlJ2aXfJuR', 136, 80, 'card_played', '\x2cde698677feaf8e16a6c2a285b40ab32e6387aa6e1d54762ba51f453bf8c98e', '{"at":"2026-12-25T12:50:37.223Z","by":"player","card":"QS","move":80,"seat":1,"seq":136,"type":"card_played"}'),
	('AjlJ2aXfJuR', 137, 80, 'trick_won', '\xe63249064093de92961769651eba2a375f0db0e6def325bc3e3074e38ac77e41', '{"at":"2026-12-25T12:50:37.223Z","round":6,"rule":"highest_of_suit","seat":0,"seq":137,"trick":6,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 138, 81, 'card_played', '\x1578ad83ec5c3ca030b5b0cf341de64638958c1dd95cbc4844a211ae0ccd207c', '{"at":"2026-12-25T12:50:37.226Z","by":"player","card":"TS","move":81,"seat":0,"seq":138,"type":"card_played"}'),
	('AjlJ2aXfJuR', 139, 82, 'card_played', '\x62368b62576dfd0a6affcf2dca9f5cf4d39a1d8a13f1eff078da0707f69b7e3e', '{"at":"2026-12-25T12:50:37.229Z","by":"player","card":"AS","move":82,"seat":1,"seq":139,"type":"card_played"}'),
	('AjlJ2aXfJuR', 140, 82, 'trick_won', '\xd2d210114258c38a64386d5986f59b5ae84f3297c0fa749297728a76452cc164', '{"at":"2026-12-25T12:50:37.229Z","round":6,"rule":"highest_of_suit","seat":1,"seq":140,"trick":7,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 141, 83, 'card_played', '\xba2fbdcaad2bf16095b68b5befcf34e720c38d2b7cb0b4026d27cd36c1ef433e', '{"at":"2026-12-25T12:50:37.230Z","by":"player","card":"JH","move":83,"seat":1,"seq":141,"type":"card_played"}'),
	('AjlJ2aXfJuR', 142, 84, 'card_played', '\x7262663e61428c2dba3fa222abe57cbaaa8dd0d78f9a577152153be4872f57e7', '{"at":"2026-12-25T12:50:37.233Z","by":"player","card":"7H","move":84,"seat":0,"seq":142,"type":"card_played"}'),
	('AjlJ2aXfJuR', 143, 84, 'trick_won', '\xf28e875bcf0449d0279529e6b6df66684ef32fe911c66f1ba2d13afad5bf2add', '{"at":"2026-12-25T12:50:37.233Z","round":6,"rule":"highest_of_suit","seat":1,"seq":143,"trick":8,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 144, 85, 'card_played', '\x8e29c04d88332da50aee8419ede5c647e5fc2abd2eaec02de1c4cb6ef8a76660', '{"at":"2026-12-25T12:50:37.236Z","by":"player","card":"8H","move":85,"seat":1,"seq":144,"type":"card_played"}'),
	('AjlJ2aXfJuR', 145, 86, 'card_played', '\x96016407efa50a6222ed247c39bfed08cab7a22ac724b3334e9f6d17d14344bb', '{"at":"2026-12-25T12:50:37.239Z","by":"player","card":"6D","move":86,"seat":0,"seq":145,"type":"card_played"}'),
	('AjlJ2aXfJuR', 146, 86, 'trick_won', '\xebe68a3d33849cbb4af2da0e9b334915e4978fbf51f710e284f046bb93ab770c', '{"at":"2026-12-25T12:50:37.239Z","round":6,"rule":"highest_of_suit","seat":1,"seq":146,"trick":9,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 147, 87, 'card_played', '\x34d798522cbaabb082565f97a050651f0443e2210661d05a1c55aface71d5f1d', '{"at":"2026-12-25T12:50:37.243Z","by":"player","card":"TD","move":87,"seat":1,"seq":147,"type":"card_played"}'),
	('AjlJ2aXfJuR', 148, 88, 'card_played', '\x0831b9a425a5e6cdaa13115647be6d3fc6582e720d2704db8f10e28dac5ff8cd', '{"at":"2026-12-25T12:50:37.246Z","by":"player","card":"QD","move":88,"seat":0,"seq":148,"type":"card_played"}'),
	('AjlJ2aXfJuR', 149, 88, 'trick_won', '\xaae4dd4b35992822627e21b7e9df7655616ae0ebec282274dee7987be9dd11d2', '{"at":"2026-12-25T12:50:37.246Z","round":6,"rule":"highest_of_suit","seat":0,"seq":149,"trick":10,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 150, 89, 'card_played', '\x2333ceac8a0d388962c85bc18aa224197318c5c22ced1f2c7800c0b1a5af54bf', '{"at":"2026-12-25T12:50:37.248Z","by":"player","card":"AC","move":89,"seat":0,"seq":150,"type":"card_played"}'),
	('AjlJ2aXfJuR', 151, 90, 'card_played', '\x22118b45b37972b59f80d9e35d3a6073e0d8a554316da1073cdedf3fa82380e1', '{"at":"2026-12-25T12:50:37.252Z","by":"player","card":"9D","move":90,"seat":1,"seq":151,"type":"card_played"}'),
	('AjlJ2aXfJuR', 152, 90, 'trick_won', '\x59b223dbfe81463b5cb3c547ba6bfad800988f6ff2a276af4640864c81268c97', '{"at":"2026-12-25T12:50:37.252Z","round":6,"rule":"highest_of_suit","seat":0,"seq":152,"trick":11,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 153, 91, 'card_played', '\x3a97ef74d99705f0bf769d000c9e7da06663806d0b5a30454524f708d22e2643', '{"at":"2026-12-25T12:50:37.255Z","by":"player","card":"9C","move":91,"seat":0,"seq":153,"type":"card_played"}'),
	('AjlJ2aXfJuR', 154, 92, 'card_played', '\x59945531eb1daac1cead2ce1f6435908250031391c70e66ff889d5450ee0afbf', '{"at":"2026-12-25T12:50:37.258Z","by":"player","card":"6H","move":92,"seat":1,"seq":154,"type":"card_played"}'),
	('AjlJ2aXfJuR', 155, 92, 'trick_won', '\x1add3659d327fa9f3ae4c7f07bac372bf76dd63060fdc8ffdaa2e92341ccdc08', '{"at":"2026-12-25T12:50:37.258Z","round":6,"rule":"highest_of_suit","seat":0,"seq":155,"trick":12,"type":"trick_won"}'),
	('AjlJ2aXfJuR', 156, 92, 'round_scored', '\x51164f36621635fa260e77799b7c58ff3c246517dfd4a98b5cba7ed993f24bc2', '{"at":"2026-12-25T12:50:37.258Z","points":[120,120],"round":6,"seq":156,"taken":[6,6],"type":"round_scored"}'),
	('AjlJ2aXfJuR', 157, 92, 'game_finished', '\x97e5fdfff69965799371a48637c449692aa0605d971ff9ad54d6453f8a7cb91a', '{"at":"2026-12-25T12:50:37.258Z","seq":157,"settlement":null,"totals":[201,126],"type":"game_finished","winners":[0]}'),
	('zEGt03sGNaD', 1, 0, 'game_created', '\xa7537bfc7998fcd2be8f0fdf36fe3cb31874c453205fd306609b0a6733295935', '{"at":"2026-12-25T12:50:37.607Z","authority":"table","cards":"dealt","commitment":"e6ab646326145b2ec1fc07ea6b3b060fb9a62f9e5e827591855752ae3ada5c2a","format":2,"game_id":"zEGt03sGNaD","join":"open","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":3,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":null,"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"0.05","turn_seconds":null,"type":"game_created","visibility":"public"}'),
	('zEGt03sGNaD', 2, 0, 'seat_taken', '\xe4d89a3ecd608366ee41d0834344dfc50cfd86db7ec4d45242ad74cabc78433b', '{"at":"2026-12-25T12:50:37.607Z","bot":null,"by":"creator","entropy":"c0ffee","seat":0,"seq":2,"type":"seat_taken"}'),
	('zEGt03sGNaD', 3, 0, 'seat_taken', '\x6e2653a704bf930aeb88314cdd74865fb144464e94a3876b3167acb135c1cc3b', '{"at":"2026-12-25T12:50:37.607Z","bot":"expert","by":"bot","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('zEGt03sGNaD', 4, 0, 'seat_opened', '\xadd8f755b5a4312f9b1a91c2e31c8cbdc91348a2b3acf807deeb463e508dd5e1', '{"at":"2026-12-25T12:50:37.618Z","by":"host","seat":1,"seq":4,"type":"seat_opened"}'),
	('zEGt03sGNaD', 5, 0, 'seat_taken', '\xd6580bfd053b2cfd57c8f1095b112c35785a0ba97cc5dc762f477812217f877b', '{"at":"2026-12-25T12:50:37.625Z","bot":null,"by":"anybody","entropy":"","seat":2,"seq":5,"type":"seat_taken"}'),
	('zEGt03sGNaD', 6, 0, 'seat_taken', '\xb661f94b1379c97259f6a0bd81905200bc5c44092e647e8ea48201b1679de959', '{"at":"2026-12-25T12:50:37.629Z","bot":null,"by":"invite","entropy":"abababababababababababababababababababababababababababababababab","seat":1,"seq":6,"type":"seat_taken"}'),
	('zEGt03sGNaD', 7, 0, 'round_started', '\xbaa61f0f1b13bc434099106de1aba78328588cd6cf7425c50f65db1c433ae1d4', '{"at":"2026-12-25T12:50:37.629Z","cards":1,"dealer":2,"kind":"simple","round":1,"seq":7,"trump":"H","turn_up":"JH","type":"round_started"}'),
	('zEGt03sGNaD', 8, 0, 'cards_dealt', '\x8ac4d99fddaff510df09840953fe2fe72936bfaeee77a9f569e21508438dd184', '{"at":"2026-12-25T12:50:37.629Z","hands":[["AS"],["6S"],["7C"]],"round":1,"seed":"5d7ce26fa5ec39e8a3ece0e48178ebd8e22dccc3ca218b986d68bcabd8100102","seq":8,"type":"cards_dealt"}'),
	('zEGt03sGNaD', 9, 0, 'seat_renamed', '\xeca970f8e2c55a14274bb335f01bd94b8e126537b7c5202c4df3fbddef835ee3', '{"at":"2026-12-25T12:50:37.633Z","seat":1,"seq":9,"type":"seat_renamed"}'),
	('zEGt03sGNaD', 10, 1, 'bid_placed', '\x168f22461f3b44e93351362f8b9cc1409e844cbed3397c01b3f18441cdc7894c', '{"at":"2026-12-25T12:50:37.639Z","by":"player","move":1,"seat":0,"seq":10,"tricks":1,"type":"bid_placed"}'),
	('zEGt03sGNaD', 11, 2, 'bid_placed', '\x8aed026a98c25e949fa0affa8551f241590fd1b307c4100e213c92cfcdecfe81', '{"at":"2026-12-25T12:50:37.642Z","by":"player","move":2,"seat":1,"seq":11,"tricks":1,"type":"bid_placed"}'),
	('zEGt03sGNaD', 12, 3, 'bid_placed', '\x3f590599e1713505b417910325d16815d1878dd8821fa7899cc77222c311fb9b', '{"at":"2026-12-25T12:50:37.644Z","by":"player","move":3,"seat":2,"seq":12,"tricks":0,"type":"bid_placed"}'),
	('zEGt03sGNaD', 13, 4, 'card_played', '\x8fab405aff3c195456217af6f3bac905b3b300d80280de8141cfd5180ee5843c', '{"at":"2026-12-25T12:50:37.646Z","by":"player","card":"AS","move":4,"seat":0,"seq":13,"type":"card_played"}'),
	('zEGt03sGNaD', 14, 5, 'card_played', '\x10ac7443a0a8fde2d851ef6f07144771258b989d7d531bfd7c07972e6e21d117', '{"at":"2026-12-25T12:50:37.649Z","by":"player","card":"6S","move":5,"seat":1,"seq":14,"type":"card_played"}'),
	('zEGt03sGNaD', 15, 6, 'card_played', '\x512893030a43d2ccb8163491c591c89b6e001e6585a1bf9ef760a9e2da2ef035', '{"at":"2026-12-25T12:50:37.651Z","by":"player","card":"7C","move":6,"seat":2,"seq":15,"type":"card_played"}'),
	('zEGt03sGNaD', 16, 6, 'trick_won', '\xa58f48456dd121c5e0a5abc382e78c45b22f0adae446c76ac9b30f757fdcd785', '{"at":"2026-12-25T12:50:37.651Z","round":1,"rule":"highest_of_suit","seat":0,"seq":16,"trick":1,"type":"trick_won"}'),
	('zEGt03sGNaD', 17, 6, 'round_scored', '\x11a67a1e812a4c193032361c87f8ad6a1f13d63b77d851b1ae09feac81f76124', '{"at":"2026-12-25T12:50:37.651Z","points":[10,-10,5],"round":1,"seq":17,"taken":[1,0,0],"type":"round_scored"}'),
	('zEGt03sGNaD', 18, 6, 'round_started', '\xad0368ea850e1c2462773ef770a95be87402b9c9066f6ece2c3d6abe3b6583e0', '{"at":"2026-12-25T12:50:37.651Z","cards":2,"dealer":0,"kind":"simple","round":2,"seq":18,"trump":"S","turn_up":"KS","type":"round_started"}'),
	('zEGt03sGNaD', 19, 6, 'cards_dealt', '\xee074dc9d3b2ec0d6f60724d0a2bd1f15a6501311bc752774989e2651416bced', '{"at":"2026-12-25T12:50:37.651Z","hands":[["9S","JS"],["KC","9C"],["TS","JK"]],"round":2,"seed":"1d262542490ca0fd76b84bf941e5f5b587b51e6a0ce2f68c088d08478fc32c10","seq":19,"type":"cards_dealt"}'),
	('zEGt03sGNaD', 20, 7, 'bid_placed', '\x18aa6f42d266be7c18ce71180be36d73ad3cc9b4e2d8e93c8fd483bd16be86ed', '{"at":"2026-12-25T12:50:37.654Z","by":"player","move":7,"seat":1,"seq":20,"tricks":1,"type":"bid_placed"}'),
	('zEGt03sGNaD', 21, 8, 'bid_placed', '\x8df24cf89118cc41073c76d2bbb25cfe5cde323fe680a05c1b39be305d241d8c', '{"at":"2026-12-25T12:50:37.656Z","by":"player","move":8,"seat":2,"seq":21,"tricks":1,"type":"bid_placed"}'),
	('zEGt03sGNaD', 22, 9, 'bid_placed', '\x42faf7c1704d9e15bce24c1587543e908b29112558a776b6c321fe75e0638438', '{"at":"2026-12-25T12:50:37.658Z","by":"player","move":9,"seat":0,"seq":22,"tricks":2,"type":"bid_placed"}'),
	('zEGt03sGNaD', 23, 10, 'card_played', '\x02b987e2e850c5cf5243410d94b634e71e413cc7c22a4ee96c5fff8649d301b2', '{"at":"2026-12-25T12:50:37.660Z","by":"player","card":"KC","move":10,"seat":1,"seq":23,"type":"card_played"}'),
	('zEGt03sGNaD', 24, 11, 'joker_declared', '\xabd0778e299ce2e3ca6a5eae275aaf776eb191174a75950f363d49e34a14e52c', '{"at":"2026-12-25T12:50:37.662Z","by":"player","call":"low","move":11,"seat":2,"seq":24,"suit":null,"type":"joker_declared"}'),
	('zEGt03sGNaD', 25, 12, 'card_played', '\xbce9abdc301317c38c0de323f70cdaddf4c0ed648c72a3b998cdbc62d06957ad', '{"at":"2026-12-25T12:50:37.665Z","by":"player","card":"9S","move":12,"seat":0,"seq":25,"type":"card_played"}'),
	('zEGt03sGNaD', 26, 12, 'trick_won', '\xc06530cd472cdba7cec681a70bc38df61c7de70f5d3bb624e34a02eb9d4ca8dd', '{"at":"2026-12-25T12:50:37.665Z","round":2,"rule":"highest_trump","seat":0,"seq":26,"trick":1,"type":"trick_won"}'),
	('zEGt03sGNaD', 27, 13, 'card_played', '\xb14136353136cf1d62d1f2783213263e2715408c0894ac5874f285b2a1cc3a7b', '{"at":"2026-12-25T12:50:37.666Z","by":"player","card":"JS","move":13,"seat":0,"seq":27,"type":"card_played"}'),
	('zEGt03sGNaD', 28, 14, 'card_played', '\xac707a545accf6313226c23278bb1e5fc75ee563c7e3ce8dbdd75d7871ea784b', '{"at":"2026-12-25T12:50:37.668Z","by":"player","card":"9C","move":14,"seat":1,"seq":28,"type":"card_played"}'),
	('zEGt03sGNaD', 29, 15, 'card_played', '\x2cc1a32c0ed2eb1f7c4e1ec99d9e6e722631915b8d3384a4c18e7da37c5fe90c', '{"at":"2026-12-25T12:50:37.670Z","by":"player","card":"TS","move":15,"seat":2,"seq":29,"type":"card_played"}'),
	('zEGt03sGNaD', 30, 15, 'trick_won', '\x6245a10caf8636544b63b949dc3b6e3cadb750c06a81d24ce03c90b10d4eccc6', '{"at":"2026-12-25T12:50:37.670Z","round":2,"rule":"highest_trump","seat":0,"seq":30,"trick":2,"type":"trick_won"}'),
	('zEGt03sGNaD', 31, 15, 'round_scored', '\x1d0b330207253262f5255e3945d0c646352d765a6845cfd3ff7f1c3aa56b58eb', '{"at":"2026-12-25T12:50:37.670Z","points":[40,-10,-10],"round":2,"seq":31,"taken":[2,0,0],"type":"round_scored"}'),
	('zEGt03sGNaD', 32, 15, 'round_started', '\x31350bc1a271f9284de42da1302153eb92f6d4a20c67f885a6a37379dade119b', '{"at":"2026-12-25T12:50:37.670Z","cards":3,"dealer":1,"kind":"simple","round":3,"seq":32,"trump":"D","turn_up":"QD","type":"round_started"}'),
	('zEGt03sGNaD', 33, 15, 'cards_dealt', '\xc361ac6988ef2dc07c8d06b2fdf8c920a04d8e72fca7f33d8b12ba2ad215e496', '{"at":"2026-12-25T12:50:37.670Z","hands":[["KS","AS","9C"],["JD","8C","6D"],["KC","6H","KH"]],"round":3,"seed":"50d7515c629188b53258886f9d074e0d44aa38446e98ed2a42a78bf1e1c95f18","seq":33,"type":"cards_dealt"}'),
	('zEGt03sGNaD', 34, 16, 'bid_placed', '\x8b7be7b6d497d2921de6a7630c4c6b68a9655b2cd211f759905024452407a9af', '{"at":"2026-12-25T12:50:37.672Z","by":"player","move":16,"seat":2,"seq":34,"tricks":2,"type":"bid_placed"}'),
	('zEGt03sGNaD', 56, 18, 'bid_placed', '\x0851563ef5d6cf8f33debac2bdffe2a896b9e41c896d43cb058f468b873c8993', '{"at":"2026-12-25T12:50:37.713Z","by":"player","move":18,"seat":2,"seq":56,"tricks":3,"type":"bid_placed"}'),
	('zEGt03sGNaD', 57, 19, 'bid_placed', '\xd19d5318cd535b21ffb604c12a2cb4e3ee42c1bae63bf0c7f7c924f021b62e4e', '{"at":"2026-12-25T12:50:37.715Z","by":"player","move":19,"seat":0,"seq":57,"tricks":3,"type":"bid_placed"}'),
	('zEGt03sGNaD', 58, 20, 'bid_placed', '\x9892250b00d29b65434a196dea8dfaead81ebdb3f8f310d53ad6fb72fc6ee5c1', '{"at":"2026-12-25T12:50:37.717Z","by":"player","move":20,"seat":1,"seq":58,"tricks":0,"type":"bid_placed"}'),
	('zEGt03sGNaD', 59, 21, 'card_played', '\x0ab80d80d8175df9653303707f259ca88ef245948a3ba2040b20ad2e2da45a6a', '{"at":"2026-12-25T12:50:37.720Z","by":"player","card":"6H","move":21,"seat":2,"seq":59,"type":"card_played"}'),
	('zEGt03sGNaD', 60, 22, 'card_played', '\xfb146fa65fa99ac775f468690f049b7bbe5f88b6187787864fa038ca02c64845', '{"at":"2026-12-25T12:50:37.722Z","by":"player","card":"9C","move":22,"seat":0,"seq":60,"type":"card_played"}'),
	('zEGt03sGNaD', 61, 23, 'card_played', '\xbaaaa6f64d64a60d073cf8fe4530f5b096eb3ed565f8a014e26870817394b53d', '{"at":"2026-12-25T12:50:37.724Z","by":"player","card":"6D","move":23,"seat":1,"seq":61,"type":"card_played"}'),
	('zEGt03sGNaD', 62, 23, 'trick_won', '\x84352b25e3bc9fbce5b68f82130d096f0f3fa8c30ba59719a90095d835e789f4', '{"at":"2026-12-25T12:50:37.724Z","round":3,"rule":"highest_trump","seat":1,"seq":62,"trick":1,"type":"trick_won"}'),
	('zEGt03sGNaD', 63, 24, 'card_played', '\x80586b9fcf5183915c4b84e386d511c7484cdfb39271b8ae0d97e6c4a42b3109', '{"at":"2026-12-25T12:50:37.725Z","by":"player","card":"8C","move":24,"seat":1,"seq":63,"type":"card_played"}'),
	('zEGt03sGNaD', 64, 25, 'card_played', '\xdbe7d46ab0f2d958817ecc7c00fd1ca01cb1df11d6352a8eaea05f97db7cc6f8', '{"at":"2026-12-25T12:50:37.727Z","by":"player","card":"KC","move":25,"seat":2,"seq":64,"type":"card_played"}'),
	('zEGt03sGNaD', 65, 26, 'card_played', '\x7a9877b560d1a20060bea3f5d8654c8fcad052dbccb0bbac1d2d39380706ed36', '{"at":"2026-12-25T12:50:37.729Z","by":"player","card":"AS","move":26,"seat":0,"seq":65,"type":"card_played"}'),
	('zEGt03sGNaD', 66, 26, 'trick_won', '\x3156c338c578d564f392884c1e2936f7600a67291022f404cb7a74bf5595aa49', '{"at":"2026-12-25T12:50:37.729Z","round":3,"rule":"highest_of_suit","seat":2,"seq":66,"trick":2,"type":"trick_won"}'),
	('zEGt03sGNaD', 67, 27, 'card_played', '\x56d826b487dd80b66c01a566caa9caccb7db3f80d4eeb6c7a8a5442f85695101', '{"at":"2026-12-25T12:50:37.731Z","by":"player","card":"KH","move":27,"seat":2,"seq":67,"type":"card_played"}'),
	('zEGt03sGNaD', 68, 28, 'card_played', '\xdaad2a3b953c7bd430a05120fc8e6e7c74e7d7c36f7f653480361eb6bac68650', '{"at":"2026-12-25T12:50:37.733Z","by":"player","card":"KS","move":28,"seat":0,"seq":68,"type":"card_played"}'),
	('zEGt03sGNaD', 69, 29, 'card_played', '\xfffc7c71fedf50a22ec1433be81cfb2e85f5819354e34d51b71ddfec41ff8bfb', '{"at":"2026-12-25T12:50:37.735Z","by":"player","card":"JD","move":29,"seat":1,"seq":69,"type":"card_played"}'),
	('zEGt03sGNaD', 70, 29, 'trick_won', '\xe54339e9ea4890d7a83ff1e8dabaf40ee668b499da81b84ab7304843b6df6e76', '{"at":"2026-12-25T12:50:37.735Z","round":3,"rule":"highest_trump","seat":1,"seq":70,"trick":3,"type":"trick_won"}'),
	('zEGt03sGNaD', 71, 29, 'round_scored', '\xf0834f32f57571d18bd2cac48ae8baa073b757e775dd0ad9d1f23fa44f42490f', '{"at":"2026-12-25T12:50:37.735Z","points":[-60,2,-40],"round":3,"seq":71,"taken":[0,2,1],"type":"round_scored"}'),
	('zEGt03sGNaD', 72, 29, 'round_started', '\xf19f322330a62ab19887dd00dcbc367ebcec5b19982556dd3d35f51e97d2b951', '{"at":"2026-12-25T12:50:37.735Z","cards":3,"dealer":2,"kind":"simple","round":4,"seq":72,"trump":"H","turn_up":"JH","type":"round_started"}'),
	('zEGt03sGNaD', 73, 29, 'cards_dealt', '\xd129bcece44de86c5e2f526f2dd02fc446e7730c27277c2641fb8bd71636fe4b', '{"at":"2026-12-25T12:50:37.735Z","hands":[["6H","6S","JD"],["7D","8H","8S"],["QH","TC","8C"]],"round":4,"seed":"f0aea8a2c6c7b3f0a6e065633c4f012a099c5030499e3e9f0f7184b3be490445","seq":73,"type":"cards_dealt"}'),
	('HaRxY6j9Uec', 6, 1, 'bid_placed', '\xb30c420a3638d9d422d20a26318e2546a94850261b877c95575125cbc34ee256', '{"at":"2026-12-25T12:50:37.768Z","by":"bot","move":1,"seat":1,"seq":6,"tricks":1,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 7, 2, 'bid_placed', '\xd8aea6c84b233c7b39eed25a372d6125352f7ba02c88bb0285b438609372a355', '{"at":"2026-12-25T12:50:38.961Z","by":"timeout","deadline":"2026-12-25T12:50:38.768Z","move":2,"seat":0,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 8, 3, 'card_played', '\x658a9a53b2222c141b86f50158fe3ccb7611de3ef0dacee887a138bfd80999fa', '{"at":"2026-12-25T12:50:38.963Z","by":"bot","card":"8S","move":3,"seat":1,"seq":8,"type":"card_played"}'),
	('HaRxY6j9Uec', 15, 5, 'bid_placed', '\x3cd303c2bf988fb3c2b9c6f41583339b1148179dd03a497b7c15a2dd4cf235c1', '{"at":"2026-12-25T12:50:40.218Z","by":"bot","move":5,"seat":0,"seq":15,"tricks":2,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 16, 6, 'bid_placed', '\x795aa9f9116e939a3a418d30e9c6ad9351db48b44283d6c64fe89d48cfe1dd1c', '{"at":"2026-12-25T12:50:40.219Z","by":"bot","move":6,"seat":1,"seq":16,"tricks":1,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 17, 7, 'card_played', '\xb318351d8940e0b699fd92c308f1d0577408f3a6563e1d302e6a8fc016132d4e', '{"at":"2026-12-25T12:50:40.219Z","by":"bot","card":"JS","move":7,"seat":0,"seq":17,"type":"card_played"}'),
	('HaRxY6j9Uec', 18, 8, 'card_played', '\xe680a8f672a4c24cd6556ac9b15038982a4c2148b265faadca61784f6e34330d', '{"at":"2026-12-25T12:50:40.220Z","by":"bot","card":"AS","move":8,"seat":1,"seq":18,"type":"card_played"}'),
	('HaRxY6j9Uec', 19, 8, 'trick_won', '\x30b896dc4043590482f0db6162552a0932aa0b17f6a246ce6c5447a84b4d4128', '{"at":"2026-12-25T12:50:40.220Z","round":2,"rule":"highest_trump","seat":1,"seq":19,"trick":1,"type":"trick_won"}'),
	('HaRxY6j9Uec', 20, 9, 'card_played', '\x6eca73fcb1f1195fc6315533d2790bbe5ee47120ef7edaaed71d5fd96691dce5', '{"at":"2026-12-25T12:50:40.221Z","by":"bot","card":"AD","move":9,"seat":1,"seq":20,"type":"card_played"}'),
	('HaRxY6j9Uec', 21, 10, 'card_played', '\xe4d132a1e236e861fc38fe0c2faca87a083132650cd08d70efd8bb99ecb1e6fd', '{"at":"2026-12-25T12:50:40.222Z","by":"bot","card":"6S","move":10,"seat":0,"seq":21,"type":"card_played"}'),
	('HaRxY6j9Uec', 22, 10, 'trick_won', '\x89042fcd14a85acb27ef2e312340f9f0dbc523c33e07595dbe58b0548645546b', '{"at":"2026-12-25T12:50:40.222Z","round":2,"rule":"highest_trump","seat":0,"seq":22,"trick":2,"type":"trick_won"}'),
	('zEGt03sGNaD', 35, 16, 'motion_made', '\x644c6e3cd187d06676ad34fe5db50a63ba0ac6306177899df09d0fe0230c3149', '{"at":"2026-12-25T12:50:37.675Z","by":2,"motion":1,"proposal":{"move":16,"type":"take_back"},"reason":null,"seq":35,"type":"motion_made"}'),
	('zEGt03sGNaD', 36, 16, 'vote_cast', '\x2d3664663c99a94d6c316305c8ac6e441e79f1c9a9955cda02ff7f9da3b5fce2', '{"agree":true,"at":"2026-12-25T12:50:37.678Z","by":0,"motion":1,"seq":36,"type":"vote_cast"}'),
	('zEGt03sGNaD', 37, 16, 'vote_cast', '\x23af75c493c7ff391629b91455c51988fdb3f2b12d483f7055e02cab96a2da65', '{"agree":true,"at":"2026-12-25T12:50:37.681Z","by":1,"motion":1,"seq":37,"type":"vote_cast"}'),
	('zEGt03sGNaD', 38, 16, 'motion_closed', '\x23f909ae7b574e7587484658d3d2a4ff1e2716b68ab9225c6931f976eb72f114', '{"at":"2026-12-25T12:50:37.681Z","kind":"take_back","motion":1,"seq":38,"status":"carried","type":"motion_closed"}'),
	('zEGt03sGNaD', 39, 17, 'move_taken_back', '\xf533e6889d4da6b50bcdbe66b7a51841789eaee088be5455faa3323ea8b10ed3', '{"at":"2026-12-25T12:50:37.681Z","motion":1,"move":17,"seq":39,"type":"move_taken_back","undone":16}'),
	('zEGt03sGNaD', 40, 17, 'motion_made', '\x6da2c2000a5814776021e0fd472240d3d2dafc89d114a30bebe8df2f7802dc54', '{"at":"2026-12-25T12:50:37.683Z","by":0,"motion":2,"proposal":{"type":"end"},"reason":"Поздно","seq":40,"type":"motion_made"}'),
	('zEGt03sGNaD', 41, 17, 'vote_cast', '\x9202b62354d2ca4ea949744dd7f8a8c0628c7bce1cbfeaf3d923c9dd6029eeea', '{"agree":false,"at":"2026-12-25T12:50:37.686Z","by":2,"motion":2,"seq":41,"type":"vote_cast"}'),
	('zEGt03sGNaD', 42, 17, 'motion_closed', '\x8260653a07201b240d66b985ed96edbcc44592fa3c73758d0a7847d580b971f6', '{"at":"2026-12-25T12:50:37.686Z","kind":"end","motion":2,"seq":42,"status":"rejected","type":"motion_closed"}'),
	('zEGt03sGNaD', 43, 17, 'motion_made', '\x8cd5682bc8cd30bc6a2181e39ad62a8309fc65f40386bc560c62d46e8730bdd4', '{"at":"2026-12-25T12:50:37.688Z","by":1,"motion":3,"proposal":{"type":"pause"},"reason":null,"seq":43,"type":"motion_made"}'),
	('zEGt03sGNaD', 44, 17, 'vote_cast', '\x07233f29cbda74ea16df514e3a46435a235fb8949729a71d3fa502e7eb13daa1', '{"agree":true,"at":"2026-12-25T12:50:37.690Z","by":0,"motion":3,"seq":44,"type":"vote_cast"}'),
	('zEGt03sGNaD', 45, 17, 'vote_cast', '\x96e8f37e5966cdd5dc5c658b1a9e78dc094281325a23e9c8a75ad1f4804d6168', '{"agree":true,"at":"2026-12-25T12:50:37.692Z","by":2,"motion":3,"seq":45,"type":"vote_cast"}'),
	('zEGt03sGNaD', 46, 17, 'motion_closed', '\x128296384b9f17d27236af745e0382205d0f28b531451bf12bf258905920a6b0', '{"at":"2026-12-25T12:50:37.692Z","kind":"pause","motion":3,"seq":46,"status":"carried","type":"motion_closed"}'),
	('zEGt03sGNaD', 47, 17, 'game_paused', '\xe00eaaccc965531de31d5796540896c64ff06bb890e974c3a62bffd2614b9c30', '{"at":"2026-12-25T12:50:37.692Z","motion":3,"seq":47,"type":"game_paused"}'),
	('zEGt03sGNaD', 48, 17, 'seat_control_changed', '\x95bd8c53482dea3f6193d33b52d3c1161c8125b540e97980cebf1ce19b850853', '{"at":"2026-12-25T12:50:37.695Z","bot":"normal","by":0,"seat":0,"seq":48,"type":"seat_control_changed"}'),
	('zEGt03sGNaD', 49, 17, 'motion_made', '\x557f4c11e86ff7717e6eb8be2b3e5cc301f7d4d1e5ed2a005dccc19152a594c1', '{"at":"2026-12-25T12:50:37.697Z","by":"invite","motion":4,"proposal":{"seat":0,"type":"reseat"},"reason":null,"seq":49,"type":"motion_made"}'),
	('zEGt03sGNaD', 50, 17, 'vote_cast', '\xad9c5ba6f64bcd512124caa79c8c7aaaef255b4c6ec5c05347a33b6be05ae55c', '{"agree":true,"at":"2026-12-25T12:50:37.699Z","by":1,"motion":4,"seq":50,"type":"vote_cast"}'),
	('zEGt03sGNaD', 51, 17, 'vote_cast', '\x02b9501f65612674357f33e6390dd1d95232533ea2a9a703e2186bd683451e3f', '{"agree":true,"at":"2026-12-25T12:50:37.702Z","by":2,"motion":4,"seq":51,"type":"vote_cast"}'),
	('zEGt03sGNaD', 52, 17, 'motion_closed', '\x2fbdee4d2babc80094f3dd3b0aba0fb84dcf4183d656b0b6f927b90312d58cdd', '{"at":"2026-12-25T12:50:37.702Z","kind":"reseat","motion":4,"seq":52,"status":"carried","type":"motion_closed"}'),
	('zEGt03sGNaD', 53, 17, 'seat_reclaimed', '\xfccfc8b5c983c798de0eefbb7ddee4e758168401990437e3e6472586412a4d4d', '{"at":"2026-12-25T12:50:37.702Z","motion":4,"seat":0,"seq":53,"type":"seat_reclaimed"}'),
	('zEGt03sGNaD', 54, 17, 'seat_control_changed', '\xd6d700d67c101c4fe5a3210fd4bde582c4e1ee65998968df6587182fecabbddc', '{"at":"2026-12-25T12:50:37.705Z","bot":null,"by":0,"seat":0,"seq":54,"type":"seat_control_changed"}'),
	('HaRxY6j9Uec', 9, 4, 'card_played', '\x75a8b3aa9943445e7079eec8ef26cae67df4d285be6528543794da183cae48fd', '{"at":"2026-12-25T12:50:40.215Z","by":"timeout","card":"TS","deadline":"2026-12-25T12:50:39.963Z","move":4,"seat":0,"seq":9,"type":"card_played"}'),
	('HaRxY6j9Uec', 10, 4, 'seat_control_changed', '\x87821313a824dd9c9cb698fd206fa714106e13b120573a1221088fd4fe6981db', '{"at":"2026-12-25T12:50:40.215Z","bot":"normal","by":"timeout","seat":0,"seq":10,"type":"seat_control_changed"}'),
	('HaRxY6j9Uec', 11, 4, 'trick_won', '\x0098902703c7a0af4eb24ee648e0975a419d4792b18de1fd00ec48e3990db722', '{"at":"2026-12-25T12:50:40.215Z","round":1,"rule":"highest_of_suit","seat":0,"seq":11,"trick":1,"type":"trick_won"}'),
	('HaRxY6j9Uec', 12, 4, 'round_scored', '\x8f9f83277cc7f4266751ebd3afc1efdc43b537705080edb4bee4fa28677864ef', '{"at":"2026-12-25T12:50:40.215Z","points":[10,-10],"round":1,"seq":12,"taken":[1,0],"type":"round_scored"}'),
	('HaRxY6j9Uec', 13, 4, 'round_started', '\xbaa3481622c60f88539437c492c5297011b493f508aed2b55fabd07cd7eee424', '{"at":"2026-12-25T12:50:40.215Z","cards":2,"dealer":1,"kind":"simple","round":2,"seq":13,"trump":"S","turn_up":"QS","type":"round_started"}'),
	('HaRxY6j9Uec', 14, 4, 'cards_dealt', '\x8771bd99893f217d5583e90c57033158559e93d600b800c6eab166d58eaad2cb', '{"at":"2026-12-25T12:50:40.215Z","hands":[["JS","6S"],["AD","AS"]],"round":2,"seed":"663ee1f1e1e721565eaa338f4dc93aa193246447ada8d076ca2b73b4c4366a96","seq":14,"type":"cards_dealt"}'),
	('dxT36zXztYk', 1, 0, 'game_created', '\xa68297e13c479f6020e9b7c50e005b269a1053c38576622641546cb88f7f3d5e', '{"at":"2026-12-25T12:50:40.250Z","authority":"host","cards":"real","club":"fGsBhOuqOW7","commitment":null,"first_dealer":2,"format":2,"game_id":"dxT36zXztYk","join":"invite","label":"Пятница","made_by":"admin","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":[{"bonus":40,"cards":2,"kind":"simple","multiplier":1,"times":2,"trump":null},{"bonus":0,"cards":3,"kind":"misere","multiplier":1,"times":1,"trump":null}],"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"1.5","turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('dxT36zXztYk', 2, 0, 'seat_kept', '\x872a3f76562f0cbf04b8435a2cc545a0ae79810fbd003f53466664f52541a867', '{"at":"2026-12-25T12:50:40.250Z","member":"2gi8D2dm5Qd","seat":0,"seq":2,"type":"seat_kept"}'),
	('dxT36zXztYk', 3, 0, 'seat_kept', '\xd62ea466b03fa118ca0bc7dd434ea1beafef9dbedfa4880fbfd07d9c9a9ba993', '{"at":"2026-12-25T12:50:40.250Z","member":"wPJScU0iT0U","seat":1,"seq":3,"type":"seat_kept"}'),
	('dxT36zXztYk', 4, 0, 'seat_kept', '\x118c0e23a2d0bb4e1e41790876d74242cec89470da5333fa8e0e443b479209ae', '{"at":"2026-12-25T12:50:40.250Z","member":"vU1vamqaE2l","seat":2,"seq":4,"type":"seat_kept"}'),
	('dxT36zXztYk', 5, 0, 'round_started', '\x56bb2b9c735452e651d64e28f03e308699be38a19c325b0288317bd62d119f94', '{"at":"2026-12-25T12:50:40.250Z","cards":2,"dealer":2,"kind":"simple","round":1,"seq":5,"trump":null,"turn_up":null,"type":"round_started"}'),
	('dxT36zXztYk', 6, 1, 'bid_placed', '\x314ef8f41d17c4a4c3291a02f2894d9a6eb0ccb2992f3ff8b7a838afc47886e8', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":1,"seat":0,"seq":6,"tricks":0,"type":"bid_placed"}'),
	('dxT36zXztYk', 7, 2, 'bid_placed', '\xd6223fdc7912784119ea986f8eeddf534aeefced1bc0995885e1ed8aef899104', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":2,"seat":1,"seq":7,"tricks":1,"type":"bid_placed"}'),
	('dxT36zXztYk', 8, 3, 'bid_placed', '\x07eb453bedc0003fb556d8d4ee0dc32550fcb37734db6c696e9b10a5175bcb87', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":3,"seat":2,"seq":8,"tricks":0,"type":"bid_placed"}'),
	('dxT36zXztYk', 9, 4, 'tricks_recorded', '\xb7d2af299106a0b41f2efe7869b481e6b9cf25476c2e4ef3cedf084ca8a65c97', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":4,"seq":9,"taken":[0,1,1],"type":"tricks_recorded"}'),
	('zEGt03sGNaD', 55, 17, 'game_resumed', '\xea3e011e5c3a9b6925abbe0cfd3e44170cf72c8760b6abbe63941166cda204c0', '{"at":"2026-12-25T12:50:37.707Z","by":2,"seq":55,"type":"game_resumed"}'),
	('zEGt03sGNaD', 74, 29, 'motion_made', '\xfaa396062d72ebdd5d1eb7b459a8077a0d7b998482f8464f05e2c6d566b3cfd3', '{"at":"2026-12-25T12:50:37.738Z","by":0,"motion":5,"proposal":{"type":"end"},"reason":null,"seq":74,"type":"motion_made"}'),
	('zEGt03sGNaD', 75, 29, 'vote_cast', '\xf0593e0f95211249bf9cd7793c8d54c32af0b140c428d57de018ed68a2081cc6', '{"agree":true,"at":"2026-12-25T12:50:37.741Z","by":1,"motion":5,"seq":75,"type":"vote_cast"}'),
	('zEGt03sGNaD', 76, 29, 'vote_cast', '\x752134ac2dbff8c06209201ed9021456ff2c907f74130a4e7d0c38d87274a020', '{"agree":true,"at":"2026-12-25T12:50:37.743Z","by":2,"motion":5,"seq":76,"type":"vote_cast"}'),
	('zEGt03sGNaD', 77, 29, 'motion_closed', '\xe658ff29915a994cfb62f049d008d82f84001d3b1c9a4561b50f3772c9884618', '{"at":"2026-12-25T12:50:37.743Z","kind":"end","motion":5,"seq":77,"status":"carried","type":"motion_closed"}'),
	('zEGt03sGNaD', 78, 29, 'game_finished', '\xb2bbb2523e44c33d98934ff9bdef68640ce74323484acc9e0bf1d692e68de1c5', '{"at":"2026-12-25T12:50:37.743Z","motion":5,"seed":"f0aea8a2c6c7b3f0a6e065633c4f012a099c5030499e3e9f0f7184b3be490445","seq":78,"settlement":["2.15","-0.40","-1.75"],"totals":[-10,-18,-45],"type":"game_finished","winners":[0]}'),
	('zEGt03sGNaD', 79, 29, 'motion_made', '\x9603a509f987554c056415558bf003e33c7b704e551af4f4eb459aba7a06c374', '{"at":"2026-12-25T12:50:37.746Z","by":"host","motion":6,"proposal":{"changes":[{"points":100,"round":1,"seat":0},{"points":-7.5,"round":2,"seat":1}],"type":"adjust"},"reason":"Ошибка в счёте: \"5\"/\n\u001b[2J \\","seq":79,"type":"motion_made"}'),
	('zEGt03sGNaD', 80, 29, 'vote_cast', '\xacbf981162dba9717ba4f352825fb222f45ccfdc5fb3aa9647eef74c694a82b6', '{"agree":true,"at":"2026-12-25T12:50:37.748Z","by":0,"motion":6,"seq":80,"type":"vote_cast"}'),
	('zEGt03sGNaD', 81, 29, 'vote_cast', '\xa39b7030b78d1f3433b21aeae9f4640a117c8f90fb520b3bf670e1e9bc1c6a1b', '{"agree":true,"at":"2026-12-25T12:50:37.751Z","by":1,"motion":6,"seq":81,"type":"vote_cast"}'),
	('zEGt03sGNaD', 82, 29, 'vote_cast', '\xec6b435f65edd8e44c498b399dcf612dba3e20906f7cfe2b5485821643070e9b', '{"agree":true,"at":"2026-12-25T12:50:37.753Z","by":2,"motion":6,"seq":82,"type":"vote_cast"}'),
	('zEGt03sGNaD', 83, 29, 'motion_closed', '\xea8d1d755ed58a18e7fe6b07173f5ad4206106af48f4cdec49aad0a3a8670ec6', '{"at":"2026-12-25T12:50:37.753Z","kind":"adjust","motion":6,"seq":83,"status":"carried","type":"motion_closed"}'),
	('zEGt03sGNaD', 84, 29, 'score_adjusted', '\xe3e338deec2c668a73ee1f1146fc3cb2f0eb7c19c50caad131e24b92d1614f53', '{"at":"2026-12-25T12:50:37.753Z","motion":6,"points":100,"reason":"Ошибка в счёте: \"5\"/\n\u001b[2J \\","round":1,"seat":0,"seq":84,"type":"score_adjusted"}'),
	('zEGt03sGNaD', 85, 29, 'score_adjusted', '\xeba87b410d7b7d5e18c5ae7ce3c1187be457fcf8d40d08807342f2753327081f', '{"at":"2026-12-25T12:50:37.753Z","motion":6,"points":-7.5,"reason":"Ошибка в счёте: \"5\"/\n\u001b[2J \\","round":2,"seat":1,"seq":85,"type":"score_adjusted"}'),
	('zEGt03sGNaD', 86, 29, 'rematch_made', '\x38752d6cbffc10fbf6d3e43a0efa836ce692cedcd6e62fe5ae18db2fbf3a787d', '{"at":"2026-12-25T12:50:37.757Z","by":1,"next_game":"RE9aiIf1dLa","seq":86,"type":"rematch_made"}'),
	('RE9aiIf1dLa', 1, 0, 'game_created', '\xe003ecba07ce68d61e061f308a205f1bf2b448442d8a0cc0dbb38dd9c17190b9', '{"at":"2026-12-25T12:50:37.757Z","authority":"table","cards":"dealt","commitment":"012358a3274404d2fa4f00ca47181bd9acb2f2d0ebb0565e38144a950befebf7","format":2,"game_id":"RE9aiIf1dLa","join":"open","players":3,"practice":false,"previous_game":"zEGt03sGNaD","rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":3,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":null,"settlement":"winner_takes","special_multiplier":1.5,"specials":["no_trump","blind","misere","golden"],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":"0.05","turn_seconds":null,"type":"game_created","visibility":"public"}'),
	('RE9aiIf1dLa', 2, 0, 'seat_kept', '\x9042a1b567c5f2cc23266fd4068c645531bd926d99a321fb87b70381e84e4dda', '{"at":"2026-12-25T12:50:37.757Z","member":null,"seat":0,"seq":2,"type":"seat_kept"}'),
	('RE9aiIf1dLa', 3, 0, 'seat_kept', '\xc8cf313bfd972bd4e1cbe6b4e045973b4f985e9beb41838a19b520abae2bfcde', '{"at":"2026-12-25T12:50:37.757Z","member":null,"seat":1,"seq":3,"type":"seat_kept"}'),
	('RE9aiIf1dLa', 4, 0, 'seat_kept', '\x8eedebf40c7ebfce16dfef4325ac871e54bacb5bb5865f457e60a400452d40ff', '{"at":"2026-12-25T12:50:37.757Z","member":null,"seat":2,"seq":4,"type":"seat_kept"}'),
	('HaRxY6j9Uec', 1, 0, 'game_created', '\x622fbd0fb7f4ab63ddf3a8da2c3bbc5cca77865ff82b67eb0d758d738aa0e77a', '{"at":"2026-12-25T12:50:37.765Z","authority":"host","cards":"dealt","commitment":"08a778ad256e5e95c2facdbd30de089cb806e768f0fadfa708aab0da53fb4413","format":2,"game_id":"HaRxY6j9Uec","join":"invite","players":2,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":2,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":null,"settlement":"winner_takes","special_multiplier":1.5,"specials":[],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":null,"turn_seconds":1,"type":"game_created","visibility":"private"}'),
	('HaRxY6j9Uec', 2, 0, 'seat_taken', '\x0cde4063d243c911c445636f4d85b9f82e509dbcb7b1a640d7290bd3aa8b34ed', '{"at":"2026-12-25T12:50:37.765Z","bot":null,"by":"creator","entropy":"","seat":0,"seq":2,"type":"seat_taken"}'),
	('HaRxY6j9Uec', 3, 0, 'seat_taken', '\x13db17bc038733f10edebb35f94a1af5cd5d3f7cd75c9bc578529ed97b84b22d', '{"at":"2026-12-25T12:50:37.765Z","bot":"random","by":"bot","entropy":"","seat":1,"seq":3,"type":"seat_taken"}'),
	('HaRxY6j9Uec', 4, 0, 'round_started', '\x4f8c259c1c46dd0fc8d2c83217aa69314c1b5e708a1e4c970b10142c566fc5bd', '{"at":"2026-12-25T12:50:37.765Z","cards":1,"dealer":0,"kind":"simple","round":1,"seq":4,"trump":"C","turn_up":"6C","type":"round_started"}'),
	('HaRxY6j9Uec', 5, 0, 'cards_dealt', '\xa31c37d616e757524af50f70052523e64acb744b61e2855bd68778b811bb9fcd', '{"at":"2026-12-25T12:50:37.765Z","hands":[["TS"],["8S"]],"round":1,"seed":"740d8af143eaf74a07da823a9d177376e14cf113a43e4f35c752713ed1d4d3b6","seq":5,"type":"cards_dealt"}'),
	('HaRxY6j9Uec', 23, 10, 'round_scored', '\xb011a500da92843b9b56cdf82e400b9c9f051549af1a41401e8ebd2f3de14dfc', '{"at":"2026-12-25T12:50:40.222Z","points":[-20,10],"round":2,"seq":23,"taken":[1,1],"type":"round_scored"}'),
	('HaRxY6j9Uec', 24, 10, 'round_started', '\x204ce1809cdb2899cb7a4e1300da69bede385b4a646e3f30962b2446452b71bd', '{"at":"2026-12-25T12:50:40.222Z","cards":2,"dealer":0,"kind":"simple","round":3,"seq":24,"trump":"D","turn_up":"JD","type":"round_started"}'),
	('HaRxY6j9Uec', 25, 10, 'cards_dealt', '\x3418633a647edf6c4cab43300e5ca458114a4789233ce4fb6074182cdf09b605', '{"at":"2026-12-25T12:50:40.222Z","hands":[["9H","7D"],["AD","QC"]],"round":3,"seed":"d91a61969edf3da5ac4c5e2b38a08efc3872653b5507424cd2293c434f00e8af","seq":25,"type":"cards_dealt"}'),
	('HaRxY6j9Uec', 26, 11, 'bid_placed', '\xffa1cd7b8a2c3fd2956277af2eefd1fff9381d25fd1bd34742c3a1a64ae65fbc', '{"at":"2026-12-25T12:50:40.224Z","by":"bot","move":11,"seat":1,"seq":26,"tricks":1,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 27, 12, 'bid_placed', '\x15c35a19d1bc4eb1bd693ac4b19bf468b986000afc76f14fcb9a78501743e724', '{"at":"2026-12-25T12:50:40.225Z","by":"bot","move":12,"seat":0,"seq":27,"tricks":0,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 28, 13, 'card_played', '\x7d1fef6f7abce83a6f4c0a82fc0a9bd1a41eb43bf92938448d07172fb145695d', '{"at":"2026-12-25T12:50:40.226Z","by":"bot","card":"AD","move":13,"seat":1,"seq":28,"type":"card_played"}'),
	('HaRxY6j9Uec', 29, 14, 'card_played', '\x16ac7c0a2a45294ef891cb04657567ab67e775eb738a0c58a2bb1231d40d424c', '{"at":"2026-12-25T12:50:40.227Z","by":"bot","card":"7D","move":14,"seat":0,"seq":29,"type":"card_played"}'),
	('HaRxY6j9Uec', 30, 14, 'trick_won', '\x341d5de7bd8499547eebf0d449771c5e2490fbec0009938107de5e4b40c43f16', '{"at":"2026-12-25T12:50:40.227Z","round":3,"rule":"highest_trump","seat":1,"seq":30,"trick":1,"type":"trick_won"}'),
	('HaRxY6j9Uec', 31, 15, 'card_played', '\xe8c3d6697bb2131c5e4e971e5efbb7765f2217a00384897b5ba5ddb55e948309', '{"at":"2026-12-25T12:50:40.228Z","by":"bot","card":"QC","move":15,"seat":1,"seq":31,"type":"card_played"}'),
	('HaRxY6j9Uec', 32, 16, 'card_played', '\x50b107139c2b067f94b191e9de4872d4d92075459d03c1ee9c0e2da7732f6122', '{"at":"2026-12-25T12:50:40.229Z","by":"bot","card":"9H","move":16,"seat":0,"seq":32,"type":"card_played"}'),
	('HaRxY6j9Uec', 33, 16, 'trick_won', '\xfa1c2eb3c7db278edad8a23a02c9c7134ab051aa487f04ab182de8b4a2c36a5e', '{"at":"2026-12-25T12:50:40.229Z","round":3,"rule":"highest_of_suit","seat":1,"seq":33,"trick":2,"type":"trick_won"}'),
	('HaRxY6j9Uec', 34, 16, 'round_scored', '\xc5efcafd3b539b9ebb0b81afbf021138226b7d63f722823cca33674f87020ea1', '{"at":"2026-12-25T12:50:40.229Z","points":[5,2],"round":3,"seq":34,"taken":[0,2],"type":"round_scored"}'),
	('HaRxY6j9Uec', 35, 16, 'round_started', '\xac59b429773b73339c115365f0eb4a1992b5c8fc565fc1eda333b767867141dd', '{"at":"2026-12-25T12:50:40.229Z","cards":1,"dealer":1,"kind":"simple","round":4,"seq":35,"trump":"S","turn_up":"AS","type":"round_started"}'),
	('HaRxY6j9Uec', 36, 16, 'cards_dealt', '\xb2b48fa71ab10b0160b1e68dbd739744dfca947cb83329a940dd82c28c503e7c', '{"at":"2026-12-25T12:50:40.229Z","hands":[["JC"],["8C"]],"round":4,"seed":"6f66897489c9baedf96e57727c81cc92d67a3bf86246b8832a8eb461b1b3e0e4","seq":36,"type":"cards_dealt"}'),
	('HaRxY6j9Uec', 37, 17, 'bid_placed', '\x8f92da219fe8aa0b2c35d8af83dcd3756e95250afdf840e0fcb5638fbb940c7a', '{"at":"2026-12-25T12:50:40.230Z","by":"bot","move":17,"seat":0,"seq":37,"tricks":0,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 38, 18, 'bid_placed', '\x150951f76e039e02b76990037197fe08ef253847311e675d262820b4b1c1dd09', '{"at":"2026-12-25T12:50:40.231Z","by":"bot","move":18,"seat":1,"seq":38,"tricks":0,"type":"bid_placed"}'),
	('HaRxY6j9Uec', 39, 19, 'card_played', '\xa5eeb0514cf25a1be7814cad8fb356a0a5c9e298e6bf9796daaf922389874346', '{"at":"2026-12-25T12:50:40.232Z","by":"bot","card":"JC","move":19,"seat":0,"seq":39,"type":"card_played"}'),
	('HaRxY6j9Uec', 40, 20, 'card_played', '\x2e639f433978a33579d405465440b102d051203e70f7150e3d1d7664dcbb88f7', '{"at":"2026-12-25T12:50:40.233Z","by":"bot","card":"8C","move":20,"seat":1,"seq":40,"type":"card_played"}'),
	('HaRxY6j9Uec', 41, 20, 'trick_won', '\xebe8a3d40da04d6313be7ba80757ee3968289c1bca3705fca4c23bc537a7c7db', '{"at":"2026-12-25T12:50:40.233Z","round":4,"rule":"highest_of_suit","seat":0,"seq":41,"trick":1,"type":"trick_won"}'),
	('HaRxY6j9Uec', 42, 20, 'round_scored', '\xe49e2da1346165c28778c0c1a41d0dd79c747a8059420b9528ed1af39f4e3c94', '{"at":"2026-12-25T12:50:40.233Z","points":[1,5],"round":4,"seq":42,"taken":[1,0],"type":"round_scored"}'),
	('HaRxY6j9Uec', 43, 20, 'game_finished', '\x8ce5115cda5f2bfc5b21128c205522ec8c6b9ae3f3fa333d6002e0d596f7bd2d', '{"at":"2026-12-25T12:50:40.233Z","seq":43,"settlement":null,"totals":[-4,7],"type":"game_finished","winners":[1]}'),
	('55Tjs1teBIq', 9, 1, 'bid_placed', '\xabcd2f2302f8d665817b401fde67b6862b51bccd00f629391d616d705257de3c', '{"at":"2026-12-25T12:50:40.293Z","by":"player","move":1,"seat":0,"seq":9,"tricks":1,"type":"bid_placed"}'),
	('55Tjs1teBIq', 10, 2, 'bid_placed', '\x946cfa92b677096f710dac486458141541c3ea4d5af6f4e60c38f25fa28572b8', '{"at":"2026-12-25T12:50:40.296Z","by":"player","move":2,"seat":1,"seq":10,"tricks":1,"type":"bid_placed"}'),
	('55Tjs1teBIq', 11, 3, 'bid_placed', '\x7b3b4e5ab1e1ba9134b53d652f5a363bb765fec8b5b5bd2165c6ca9c5334a402', '{"at":"2026-12-25T12:50:40.298Z","by":"player","move":3,"seat":2,"seq":11,"tricks":0,"type":"bid_placed"}'),
	('55Tjs1teBIq', 12, 4, 'card_played', '\xe25e1c5e5587fbe7f4463aff80c4b9f8eceff960c72c2609cd3836bedf486bd2', '{"at":"2026-12-25T12:50:40.300Z","by":"player","card":"QD","move":4,"seat":0,"seq":12,"type":"card_played"}'),
	('55Tjs1teBIq', 13, 5, 'card_played', '\x4f98e7c2fc33427303b5c9bc6b4edfadb38d276005e9c01ef00c81082213acf2', '{"at":"2026-12-25T12:50:40.302Z","by":"player","card":"9H","move":5,"seat":1,"seq":13,"type":"card_played"}'),
	('55Tjs1teBIq', 14, 6, 'card_played', '\x430adb70b498af512ec3283ee43464c6ed4fa59520d7ceb1b650d8529e758cde', '{"at":"2026-12-25T12:50:40.304Z","by":"player","card":"7H","move":6,"seat":2,"seq":14,"type":"card_played"}'),
	('55Tjs1teBIq', 15, 6, 'trick_won', '\x186063fa7cd7efd4095a91d11ed35eb18c41b844acc9bc8e268799797815a900', '{"at":"2026-12-25T12:50:40.304Z","round":1,"rule":"highest_trump","seat":0,"seq":15,"trick":1,"type":"trick_won"}'),
	('55Tjs1teBIq', 16, 6, 'round_scored', '\xcb953b02991784eacbe430ff40796965848aa9b92a1b5e98829efde82ae9abc1', '{"at":"2026-12-25T12:50:40.304Z","points":[10,-10,5],"round":1,"seq":16,"taken":[1,0,0],"type":"round_scored"}'),
	('55Tjs1teBIq', 17, 6, 'round_started', '\x8289d5c4cb953974708d5963f9678724b710e4e6af04a78c8d7beaf36ad92eaa', '{"at":"2026-12-25T12:50:40.304Z","cards":2,"dealer":0,"kind":"simple","round":2,"seq":17,"trump":"C","turn_up":"8C","type":"round_started"}'),
	('55Tjs1teBIq', 18, 6, 'cards_dealt', '\xfbe5635c6255ec2bfefe47d581e073f1d2bbf7ec0b32ed456eb58fa73a1fa8ec', '{"at":"2026-12-25T12:50:40.304Z","hands":[["9D","TS"],["QC","8S"],["TC","JH"]],"round":2,"seed":"d73f0526667dcbcff22b2d39b17df0175c23762cf1156f798cfa36d607b9050b","seq":18,"type":"cards_dealt"}'),
	('55Tjs1teBIq', 19, 7, 'bid_placed', '\xb994a9958b069798eb865f330ddd693309302b89f6368955737ce8a5d198aa7e', '{"at":"2026-12-25T12:50:40.307Z","by":"player","move":7,"seat":1,"seq":19,"tricks":1,"type":"bid_placed"}'),
	('55Tjs1teBIq', 20, 8, 'bid_placed', '\xc08fd335c06d93699e055828540642c7ee6119b6f437a8038c850e2a24094a5e', '{"at":"2026-12-25T12:50:40.309Z","by":"player","move":8,"seat":2,"seq":20,"tricks":1,"type":"bid_placed"}'),
	('55Tjs1teBIq', 21, 9, 'bid_placed', '\x9e5e0cc6e1446074c153b60f3ab1f1d8754c15aceb704e8970b2f87e209794ab', '{"at":"2026-12-25T12:50:40.311Z","by":"player","move":9,"seat":0,"seq":21,"tricks":2,"type":"bid_placed"}'),
	('55Tjs1teBIq', 22, 10, 'card_played', '\x382a5aab04db85e7853e046f1ca880310db5be75d19c4b8a8de215165bcde229', '{"at":"2026-12-25T12:50:40.314Z","by":"player","card":"QC","move":10,"seat":1,"seq":22,"type":"card_played"}'),
	('55Tjs1teBIq', 23, 11, 'card_played', '\x4c90a21601388df2efefe09ed1205df908e7147d3cf53476c93e54cfdf5ca777', '{"at":"2026-12-25T12:50:40.316Z","by":"player","card":"TC","move":11,"seat":2,"seq":23,"type":"card_played"}'),
	('55Tjs1teBIq', 24, 12, 'card_played', '\x9589a6830375155a9a08d467c9b9de09ebd40cbc299df84f1168af816e6ad95c', '{"at":"2026-12-25T12:50:40.318Z","by":"player","card":"TS","move":12,"seat":0,"seq":24,"type":"card_played"}'),
	('55Tjs1teBIq', 25, 12, 'trick_won', '\x9717c914b7bd349e727b7a47d0f218283f630294fa4cb21dfc4ef472bd49fbad', '{"at":"2026-12-25T12:50:40.318Z","round":2,"rule":"highest_trump","seat":1,"seq":25,"trick":1,"type":"trick_won"}'),
	('dxT36zXztYk', 10, 4, 'round_scored', '\x399d22f7c178e4f245242c12b2735d5b518bc468f0d9027acf1b82017b6eba69', '{"at":"2026-12-25T12:50:40.250Z","points":[5,10,1],"round":1,"seq":10,"taken":[0,1,1],"type":"round_scored"}'),
	('dxT36zXztYk', 11, 4, 'round_started', '\xe5bb67ec618ea34897dfc85b98b24d4bb6eda9f06c3977d77f2c4217753b30d6', '{"at":"2026-12-25T12:50:40.250Z","cards":2,"dealer":0,"kind":"simple","round":2,"seq":11,"trump":null,"turn_up":null,"type":"round_started"}'),
	('dxT36zXztYk', 12, 5, 'bid_placed', '\xc0ce6e0bbb2b4baaef639f4fc605747b6dc951116811830f13485ba3c345a247', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":5,"seat":1,"seq":12,"tricks":1,"type":"bid_placed"}'),
	('dxT36zXztYk', 13, 6, 'bid_placed', '\x96c8d82381b37641063d5d63a8f7e6b364c074156b39d9e9cbda97ea1d663184', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":6,"seat":2,"seq":13,"tricks":0,"type":"bid_placed"}'),
	('dxT36zXztYk', 14, 7, 'bid_placed', '\xb9c373011dcad06eb8b7f35ef0c801f3225e7037a7be17fa541d3ac760ea43c3', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":7,"seat":0,"seq":14,"tricks":0,"type":"bid_placed"}'),
	('dxT36zXztYk', 15, 8, 'tricks_recorded', '\x6a5bb3f58b34c96422fb8fa2ab73da8ff2ac74ee57b0cd2d324e899e32e2e0d1', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":8,"seq":15,"taken":[0,1,1],"type":"tricks_recorded"}'),
	('dxT36zXztYk', 16, 8, 'round_scored', '\xe166e19f2105d7970c20194f175e8aa8908cd9f32c785c05d7cee1c949a095fc', '{"at":"2026-12-25T12:50:40.250Z","bonus":[40,40,0],"points":[45,50,1],"round":2,"seq":16,"taken":[0,1,1],"type":"round_scored"}'),
	('dxT36zXztYk', 17, 8, 'round_started', '\x1b10929b0b30b24912d9a39d9284adb6aa1cedf9005fcab1217fb00da903a44b', '{"at":"2026-12-25T12:50:40.250Z","cards":3,"dealer":1,"kind":"misere","round":3,"seq":17,"trump":null,"turn_up":null,"type":"round_started"}'),
	('dxT36zXztYk', 18, 9, 'tricks_recorded', '\xcb1c2bd80241bd816e84d89f75438603b5f96b68e2982b04ec347aae0cbdacc6', '{"at":"2026-12-25T12:50:40.250Z","by":"host","move":9,"seq":18,"taken":[3,0,0],"type":"tricks_recorded"}'),
	('dxT36zXztYk', 19, 9, 'round_scored', '\xfa0979428f65e64a652b44265c0f388d6e041620cc75af7157fdc41da4fec034', '{"at":"2026-12-25T12:50:40.250Z","points":[-45,50,50],"round":3,"seq":19,"taken":[3,0,0],"type":"round_scored"}'),
	('dxT36zXztYk', 20, 9, 'game_finished', '\x11e2191fda7f758a8f1734c8cfa897c4dee0081a8f9def4fb10e6b424e82b7cf', '{"at":"2026-12-25T12:50:40.250Z","seq":20,"settlement":["-157.50","244.50","-87.00"],"totals":[5,110,52],"type":"game_finished","winners":[1]}'),
	('dxT36zXztYk', 21, 9, 'seat_taken', '\x6ff981372c4da713d3d2d3221e287fd9d34b1529f7a24c43cf48c5e5501b6839', '{"at":"2026-12-25T12:50:40.259Z","bot":null,"by":"kept","entropy":"","member":"2gi8D2dm5Qd","seat":0,"seq":21,"type":"seat_taken"}'),
	('dxT36zXztYk', 22, 9, 'seat_taken', '\x213d7b09a9a59f7e7c114c3e7ed98a508faf737e991706e91287e54a639d67fe', '{"at":"2026-12-25T12:50:40.264Z","bot":null,"by":"kept","entropy":"","member":"wPJScU0iT0U","seat":1,"seq":22,"type":"seat_taken"}'),
	('dxT36zXztYk', 23, 9, 'seat_taken', '\x16b62ea02e71f76422c18d5ad400761cd8a33267169b8c058fa07f55e3daef23', '{"at":"2026-12-25T12:50:40.269Z","bot":null,"by":"kept","entropy":"","member":"vU1vamqaE2l","seat":2,"seq":23,"type":"seat_taken"}'),
	('dxT36zXztYk', 24, 9, 'motion_made', '\x3349d5aa499527b399f17bfe36d67140add3f2a842f545c0543b76aae102302e', '{"at":"2026-12-25T12:50:40.272Z","by":"host","motion":1,"proposal":{"bids":[0,1,0],"round":1,"taken":[1,1,0],"type":"correct"},"reason":null,"seq":24,"type":"motion_made"}'),
	('dxT36zXztYk', 25, 9, 'motion_closed', '\x9f9d526808ea996a15c82fac2478130908671ddce81743bce2e53020cb796090', '{"at":"2026-12-25T12:50:40.272Z","kind":"correct","motion":1,"seq":25,"status":"carried","type":"motion_closed"}'),
	('dxT36zXztYk', 26, 9, 'round_corrected', '\xc44561cd78be1e3d1aaee46eb8561967c034871e85a7f100d45655285f9abe03', '{"at":"2026-12-25T12:50:40.272Z","bids":[0,1,0],"motion":1,"round":1,"scores":[{"bonus":null,"points":[1,10,5],"round":1},{"bonus":[0,40,0],"points":[5,50,1],"round":2}],"seq":26,"taken":[1,1,0],"type":"round_corrected"}'),
	('55Tjs1teBIq', 1, 0, 'game_created', '\xddc433c3b7294c56c86848b7bb42f1840f5a449b12f9ac9cd9b3acd9ba923bd6', '{"at":"2026-12-25T12:50:40.282Z","authority":"host","cards":"dealt","club":"fGsBhOuqOW7","commitment":"1bab6cafa178d1764797bf627bc9399467af1569aab0f847b54fdc09294a401f","format":2,"game_id":"55Tjs1teBIq","join":"invite","made_by":"member","players":3,"practice":false,"rules":{"clean_misere_bonus":50,"dealer_restriction_from":1,"double_all_tricks":true,"full_deal_trump":"drawn","joker_leads":["high","low"],"joker_void":"trump","low_joker":"loses","max_cards":12,"max_passes_in_a_row":2,"overtrick":"taken","prices":{},"schedule":null,"settlement":"winner_takes","special_multiplier":1.5,"specials":[],"trump":"turn_up","trump_beats_led_joker":false,"undertrick":"missing"},"seq":1,"stake":null,"turn_seconds":null,"type":"game_created","visibility":"private"}'),
	('55Tjs1teBIq', 2, 0, 'seat_kept', '\xf566bd722ec9f2a457fa54066f334e89305786a66cc4866e3d1ad4bec68fabb0', '{"at":"2026-12-25T12:50:40.282Z","member":"vU1vamqaE2l","seat":0,"seq":2,"type":"seat_kept"}'),
	('55Tjs1teBIq', 3, 0, 'seat_kept', '\x02e7573e94030314c93aabb08a7157255894f6c50f69c277b7f26ec22d54a66e', '{"at":"2026-12-25T12:50:40.282Z","member":"2gi8D2dm5Qd","seat":1,"seq":3,"type":"seat_kept"}'),
	('55Tjs1teBIq', 4, 0, 'seat_taken', '\xc108537f94cf09e9b6587ef55bce12bcc3e37a76b23752a8621d49af1ed53cbc', '{"at":"2026-12-25T12:50:40.282Z","bot":null,"by":"creator","entropy":"","seat":2,"seq":4,"type":"seat_taken"}'),
	('55Tjs1teBIq', 5, 0, 'seat_taken', '\x788b3dd9b02b992e0815c889b0e70b70c456aab380e623b04c9e5c6ce2ccd232', '{"at":"2026-12-25T12:50:40.285Z","bot":null,"by":"kept","entropy":"","member":"vU1vamqaE2l","seat":0,"seq":5,"type":"seat_taken"}'),
	('55Tjs1teBIq', 6, 0, 'seat_taken', '\xd69fe32e12692db11b5e030c3532f70716424ff0c881e8adffa74829f776316a', '{"at":"2026-12-25T12:50:40.288Z","bot":null,"by":"kept","entropy":"","member":"2gi8D2dm5Qd","seat":1,"seq":6,"type":"seat_taken"}'),
	('55Tjs1teBIq', 7, 0, 'round_started', '\xa1bb34d534f7ed7d10e4ad3fb12d9b268c5e499f96ec562800fbdab78bbe5aac', '{"at":"2026-12-25T12:50:40.288Z","cards":1,"dealer":2,"kind":"simple","round":1,"seq":7,"trump":"D","turn_up":"JD","type":"round_started"}'),
	('55Tjs1teBIq', 8, 0, 'cards_dealt', '\x05f0a0c8c9cd00e3cefa88752954b1ed18606e6fcf7be186d40b35f4d3f28e51', '{"at":"2026-12-25T12:50:40.288Z","hands":[["QD"],["9H"],["7H"]],"round":1,"seed":"03139e36f13bb7934612c276c9da3a3f459f748d5a55058d4964aaccb4dd45e5","seq":8,"type":"cards_dealt"}'),
	('55Tjs1teBIq', 26, 13, 'card_played', '\x714fbb7b15abc6a3b909407872c56fe7be05647cf89531fb020cb2cfd88ed5fc', '{"at":"2026-12-25T12:50:40.320Z","by":"player","card":"8S","move":13,"seat":1,"seq":26,"type":"card_played"}'),
	('55Tjs1teBIq', 27, 14, 'card_played', '\xc0afe5256c8ec9f21d49aae082fe1abcf5b2be1e4f5a94b3d8a0d816f0479b9c', '{"at":"2026-12-25T12:50:40.322Z","by":"player","card":"JH","move":14,"seat":2,"seq":27,"type":"card_played"}'),
	('55Tjs1teBIq', 28, 15, 'card_played', '\x9b49dbc2721c2aedd3df83a2e490e440a182c7ca9e31a4d6167906be4fc474b3', '{"at":"2026-12-25T12:50:40.324Z","by":"player","card":"9D","move":15,"seat":0,"seq":28,"type":"card_played"}'),
	('55Tjs1teBIq', 29, 15, 'trick_won', '\x7bbb79d63f8d8d98706ebff3fdb8f766f2d91a359599aa3f62b4857de47b6d1f', '{"at":"2026-12-25T12:50:40.324Z","round":2,"rule":"highest_of_suit","seat":1,"seq":29,"trick":2,"type":"trick_won"}'),
	('55Tjs1teBIq', 30, 15, 'round_scored', '\xdd2a67e89bf0e781e452d253f235446396cca208469e102775e09856dd774b49', '{"at":"2026-12-25T12:50:40.324Z","points":[-40,2,-10],"round":2,"seq":30,"taken":[0,2,0],"type":"round_scored"}'),
	('55Tjs1teBIq', 31, 15, 'round_started', '\x7efeb0d1b8ecb3da49a92964f7cf7f10c33ffe3f31908df2580f469276516e25', '{"at":"2026-12-25T12:50:40.324Z","cards":3,"dealer":1,"kind":"simple","round":3,"seq":31,"trump":"D","turn_up":"JD","type":"round_started"}'),
	('55Tjs1teBIq', 32, 15, 'cards_dealt', '\x7290ffbe8866f2f716b709baa0f9af9bcaa30c2ec63136c6aeb5a92f9e4d153e', '{"at":"2026-12-25T12:50:40.324Z","hands":[["9D","9S","6S"],["KC","8C","8S"],["JK","TD","7H"]],"round":3,"seed":"1861cc5b28f3a071ee55fde6e5dd5e7880328fec6882a5af178d6bb88ad7f276","seq":32,"type":"cards_dealt"}'),
	('55Tjs1teBIq', 33, 16, 'bid_placed', '\x52854bc58fe4d3bb846eb671490fca313d57edb4d5e6177b6974991935df7d01', '{"at":"2026-12-25T12:50:40.327Z","by":"player","move":16,"seat":2,"seq":33,"tricks":1,"type":"bid_placed"}'),
	('55Tjs1teBIq', 34, 17, 'bid_placed', '\x110f20664d64b446cd538503762051e5f9d5ba562dd5c47a168d40accbaf6ede', '{"at":"2026-12-25T12:50:40.329Z","by":"player","move":17,"seat":0,"seq":34,"tricks":2,"type":"bid_placed"}'),
	('55Tjs1teBIq', 35, 18, 'bid_placed', '\x492a9a947648a82ccec6307274232bd091909be263686d3a9e664d63c1e2f107', '{"at":"2026-12-25T12:50:40.331Z","by":"player","move":18,"seat":1,"seq":35,"tricks":1,"type":"bid_placed"}'),
	('55Tjs1teBIq', 36, 19, 'card_played', '\x4cc99a214f7811bb0341ea1ceca7487a957a95eeaa6b15f11c9939963567076f', '{"at":"2026-12-25T12:50:40.333Z","by":"player","card":"7H","move":19,"seat":2,"seq":36,"type":"card_played"}'),
	('55Tjs1teBIq', 37, 20, 'card_played', '\x4c19e6736ad97b7391e6b51ce350c51a6a3f327b017aeab14d40bba2cda576c4', '{"at":"2026-12-25T12:50:40.335Z","by":"player","card":"9D","move":20,"seat":0,"seq":37,"type":"card_played"}'),
	('55Tjs1teBIq', 38, 21, 'card_played', '\x70ff7d07b63834ac014ea91db66c47d5b6db2160b9c04fc2a0aba68e2d6da396', '{"at":"2026-12-25T12:50:40.337Z","by":"player","card":"8C","move":21,"seat":1,"seq":38,"type":"card_played"}'),
	('55Tjs1teBIq', 39, 21, 'trick_won', '\x9d11d79b5f7ef7ad46773359da16802985773ab89c666ee540b8559251a5fa48', '{"at":"2026-12-25T12:50:40.337Z","round":3,"rule":"highest_trump","seat":0,"seq":39,"trick":1,"type":"trick_won"}'),
	('55Tjs1teBIq', 40, 22, 'card_played', '\x79650ede44e906ff0d23a4406d5daed07ac77966adfe4b5724201e303d69d82a', '{"at":"2026-12-25T12:50:40.339Z","by":"player","card":"9S","move":22,"seat":0,"seq":40,"type":"card_played"}'),
	('55Tjs1teBIq', 41, 23, 'card_played', '\x9541772b3e90fff92cbe07af3b7b6fc9f6abe1d7b2c426a029b9c889a9a42612', '{"at":"2026-12-25T12:50:40.341Z","by":"player","card":"8S","move":23,"seat":1,"seq":41,"type":"card_played"}'),
	('55Tjs1teBIq', 42, 24, 'joker_declared', '\xce8106f6a4136fdf9b9f1fa476916f67239adcad4bd90c7dbb1bd33f8d71046b', '{"at":"2026-12-25T12:50:40.343Z","by":"player","call":"high","move":24,"seat":2,"seq":42,"suit":null,"type":"joker_declared"}'),
	('55Tjs1teBIq', 43, 24, 'trick_won', '\x9db38ab7d9a74b6d916395443dfabcceb29d03ef9edae9e53dbd1d00e8a3f8ce', '{"at":"2026-12-25T12:50:40.343Z","round":3,"rule":"joker_high","seat":2,"seq":43,"trick":2,"type":"trick_won"}'),
	('55Tjs1teBIq', 44, 25, 'card_played', '\xaaf116eeb6e84f0d70b1927a47c438afb84771c7551c20fdbaf027689b0aa449', '{"at":"2026-12-25T12:50:40.345Z","by":"player","card":"TD","move":25,"seat":2,"seq":44,"type":"card_played"}'),
	('55Tjs1teBIq', 45, 26, 'card_played', '\x9df8468fa24981717085c16d29ae55a9d5810440baa582a5c581c98d122bda50', '{"at":"2026-12-25T12:50:40.347Z","by":"player","card":"6S","move":26,"seat":0,"seq":45,"type":"card_played"}'),
	('55Tjs1teBIq', 46, 27, 'card_played', '\x3c5d7a0adb1a6f41626e302088cfa4b4ba6914ded80bad9231565e4b866733d9', '{"at":"2026-12-25T12:50:40.349Z","by":"player","card":"KC","move":27,"seat":1,"seq":46,"type":"card_played"}'),
	('55Tjs1teBIq', 47, 27, 'trick_won', '\xecde1857110063fd627d8f9ed0dbc6cc0676b20cfed9b60f0d3459e8701afb6f', '{"at":"2026-12-25T12:50:40.349Z","round":3,"rule":"highest_trump","seat":2,"seq":47,"trick":3,"type":"trick_won"}'),
	('55Tjs1teBIq', 48, 27, 'round_scored', '\xc67b53c7b6d54540d94643e470da9b59f3e1bdd9e40f89f542b12a3b3ab7c6be', '{"at":"2026-12-25T12:50:40.349Z","points":[-10,-10,2],"round":3,"seq":48,"taken":[1,0,2],"type":"round_scored"}'),
	('55Tjs1teBIq', 49, 27, 'round_started', '\x0037d168a0479ca0e4f9e0abc92cd9349a7021eac79d3cd02be8d5f815fbbbd5', '{"at":"2026-12-25T12:50:40.349Z","cards":4,"dealer":2,"kind":"simple","round":4,"seq":49,"trump":"H","turn_up":"7H","type":"round_started"}'),
	('55Tjs1teBIq', 50, 27, 'cards_dealt', '\x7766b262e75386c532b7c07d57f540b3393b5cc79a467884ba2e7e54114eee12', '{"at":"2026-12-25T12:50:40.349Z","hands":[["8H","AC","TS","8S"],["JS","6D","JC","QS"],["6C","JH","QC","9S"]],"round":4,"seed":"1dc3da71bcb9421d11b06b1a4a7abd6827a15e0f6291cd33cff1ec7d29d1f135","seq":50,"type":"cards_dealt"}'),
	('55Tjs1teBIq', 51, 28, 'bid_placed', '\x76db572a14e91238c1238f59a6656b5dfb449f435f3eef5d73eda8fe964d5146', '{"at":"2026-12-25T12:50:40.351Z","by":"player","move":28,"seat":0,"seq":51,"tricks":3,"type":"bid_placed"}'),
	('55Tjs1teBIq', 52, 29, 'bid_placed', '\x723a1bc1660e63a71bcb8b903dc817102a70800914b15888ee4a048d54de7676', '{"at":"2026-12-25T12:50:40.354Z","by":"player","move":29,"seat":1,"seq":52,"tricks":4,"type":"bid_placed"}'),
	('55Tjs1teBIq', 53, 30, 'bid_placed', '\x2f5199d062d2c04c07e54ecb18209f978b3a33e54d22253cc383ec231dd05329', '{"at":"2026-12-25T12:50:40.356Z","by":"player","move":30,"seat":2,"seq":53,"tricks":2,"type":"bid_placed"}'),
	('55Tjs1teBIq', 54, 31, 'card_played', '\xb9a75538ff751e4aeaaa066757dcbda2da1527b1d49c8a072382fd6ea795e839', '{"at":"2026-12-25T12:50:40.358Z","by":"player","card":"8H","move":31,"seat":0,"seq":54,"type":"card_played"}'),
	('55Tjs1teBIq', 55, 32, 'card_played', '\xea25d77f5e6e136b3559f6e6362a5babd419c615bc6306963c598634ab162a1b', '{"at":"2026-12-25T12:50:40.360Z","by":"player","card":"JS","move":32,"seat":1,"seq":55,"type":"card_played"}'),
	('55Tjs1teBIq', 56, 33, 'card_played', '\x6ba97c01037ba93c67386d14b7568a19abff819af8595931a9c11e2a7600db5d', '{"at":"2026-12-25T12:50:40.362Z","by":"player","card":"JH","move":33,"seat":2,"seq":56,"type":"card_played"}'),
	('55Tjs1teBIq', 57, 33, 'trick_won', '\xf482f03d32770412bf3074332f09697d84d020cfc6706df2111c60de64877b78', '{"at":"2026-12-25T12:50:40.362Z","round":4,"rule":"highest_trump","seat":2,"seq":57,"trick":1,"type":"trick_won"}'),
	('55Tjs1teBIq', 58, 34, 'card_played', '\x4825616f8881b0d2709a4159e3bc7c4c73f56024392bf2a765cb641e8886cd5d', '{"at":"2026-12-25T12:50:40.363Z","by":"player","card":"9S","move":34,"seat":2,"seq":58,"type":"card_played"}'),
	('55Tjs1teBIq', 59, 35, 'card_played', '\x5eb4e2cb186278affadfef73b89de7f75b2bbabf9cbe9598b8623763264f0437', '{"at":"2026-12-25T12:50:40.365Z","by":"player","card":"8S","move":35,"seat":0,"seq":59,"type":"card_played"}'),
	('55Tjs1teBIq', 60, 36, 'card_played', '\x24b0758bcdf351a21d47efd115587f6d40f6d4453edc2aa087c31167f4e79141', '{"at":"2026-12-25T12:50:40.367Z","by":"player","card":"QS","move":36,"seat":1,"seq":60,"type":"card_played"}'),
	('55Tjs1teBIq', 61, 36, 'trick_won', '\xbd4f45084b49c0c44cf6a45854fdcf432c66883607597e440ba53cd71f34a145', '{"at":"2026-12-25T12:50:40.367Z","round":4,"rule":"highest_of_suit","seat":1,"seq":61,"trick":2,"type":"trick_won"}'),
	('55Tjs1teBIq', 62, 37, 'card_played', '\x624b0461b0dec1c333caa477022f8a164fcd29c59bc5082d346c69601a90166f', '{"at":"2026-12-25T12:50:40.369Z","by":"player","card":"JC","move":37,"seat":1,"seq":62,"type":"card_played"}'),
	('55Tjs1teBIq', 63, 38, 'card_played', '\x68614aa360fb4bb044d6a620c059d6a1efeaa44d6bc07df5bc53e2ab7c49ced2', '{"at":"2026-12-25T12:50:40.371Z","by":"player","card":"QC","move":38,"seat":2,"seq":63,"type":"card_played"}'),
	('55Tjs1teBIq', 64, 39, 'card_played', '\x8d06bf1e52a78c362adcf36b8d28af55113b1f6d5071722f9b0b24adeb62d054', '{"at":"2026-12-25T12:50:40.373Z","by":"player","card":"AC","move":39,"seat":0,"seq":64,"type":"card_played"}'),
	('55Tjs1teBIq', 65, 39, 'trick_won', '\x77697c79863d25423411b6174f215017fbbdc855850469db13c3b3659cc8604a', '{"at":"2026-12-25T12:50:40.373Z","round":4,"rule":"highest_of_suit","seat":0,"seq":65,"trick":3,"type":"trick_won"}'),
	('55Tjs1teBIq', 66, 40, 'card_played', '\xf5cb338a863456f49769cbde2c90c2f5c6a1c6bea176e32b185608e4fd2fd0f9', '{"at":"2026-12-25T12:50:40.375Z","by":"player","card":"TS","move":40,"seat":0,"seq":66,"type":"card_played"}');

INSERT INTO public.games VALUES
	('AjlJ2aXfJuR', 157, '\x97e5fdfff69965799371a48637c449692aa0605d971ff9ad54d6453f8a7cb91a', 2248055296705345717, 'finished', 92, 6, '{player,player}', false, NULL, false, '2026-12-25 12:50:37.258534+00', NULL, '2026-12-25 12:50:36.937585+00', '2026-12-25 12:50:37.258534+00', 2, NULL, NULL, false),
	('zEGt03sGNaD', 86, '\x38752d6cbffc10fbf6d3e43a0efa836ce692cedcd6e62fe5ae18db2fbf3a787d', 687303836079596692, 'finished', 29, 3, '{player,player,player}', true, NULL, false, '2026-12-25 12:50:37.743741+00', NULL, '2026-12-25 12:50:37.607951+00', '2026-12-25 12:50:37.757863+00', 2, NULL, NULL, false),
	('RE9aiIf1dLa', 4, '\x8eedebf40c7ebfce16dfef4325ac871e54bacb5bb5865f457e60a400452d40ff', 5526405411364950018, 'waiting', 0, 0, '{kept,kept,kept}', true, NULL, false, '2026-12-25 12:50:37.757863+00', NULL, '2026-12-25 12:50:37.757863+00', '2026-12-25 12:50:37.757863+00', 2, NULL, NULL, false),
	('HaRxY6j9Uec', 43, '\x8ce5115cda5f2bfc5b21128c205522ec8c6b9ae3f3fa333d6002e0d596f7bd2d', 2850043601951530005, 'finished', 20, 4, '{normal,random}', false, 1, false, '2026-12-25 12:50:40.233961+00', NULL, '2026-12-25 12:50:37.766206+00', '2026-12-25 12:50:40.233961+00', 2, NULL, NULL, false),
	('dxT36zXztYk', 26, '\xc44561cd78be1e3d1aaee46eb8561967c034871e85a7f100d45655285f9abe03', 7462891658426915909, 'finished', 9, 3, '{player,player,player}', false, NULL, false, '2026-12-25 12:50:40.251144+00', NULL, '2026-12-25 12:50:40.251144+00', '2026-12-25 12:50:40.273239+00', 2, NULL, 'fGsBhOuqOW7', true),
	('55Tjs1teBIq', 66, '\xf5cb338a863456f49769cbde2c90c2f5c6a1c6bea176e32b185608e4fd2fd0f9', 7442657202525056792, 'running', 40, 3, '{player,player,player}', false, NULL, false, '2026-12-25 12:50:40.375212+00', NULL, '2026-12-25 12:50:40.282656+00', '2026-12-25 12:50:40.375212+00', 2, NULL, 'fGsBhOuqOW7', true);

INSERT INTO public.members VALUES
	('fGsBhOuqOW7', '2gi8D2dm5Qd', 2, 2, '2026-12-25 12:50:36.922+00', NULL, NULL),
	('fGsBhOuqOW7', 'wPJScU0iT0U', 3, 3, '2026-12-25 12:50:36.927+00', NULL, NULL),
	('fGsBhOuqOW7', 'vU1vamqaE2l', 4, 4, '2026-12-25 12:50:36.931+00', NULL, NULL);

INSERT INTO public.names VALUES
	('AjlJ2aXfJuR', 0, 'Аня'),
	('AjlJ2aXfJuR', 1, 'Борис'),
	('zEGt03sGNaD', 0, 'Аня'),
	('zEGt03sGNaD', 2, 'Вера 🃏'),
	('zEGt03sGNaD', 1, 'Боря'),
	('HaRxY6j9Uec', 0, 'Глеб'),
	('dxT36zXztYk', 0, 'Аня'),
	('dxT36zXztYk', 1, 'Борис'),
	('dxT36zXztYk', 2, 'Вера'),
	('55Tjs1teBIq', 2, 'Гость'),
	('55Tjs1teBIq', 0, 'Вера'),
	('55Tjs1teBIq', 1, 'Аня');

INSERT INTO public.pulse VALUES
	(true, '2026-12-25 12:50:39.711048+00', '2026-12-25 12:50:36.69603+00', '{}');

INSERT INTO public.schema_migrations VALUES
	(1, '2026-12-25 12:50:36.19971+00'),
	(2, '2026-12-25 12:50:36.19971+00'),
	(3, '2026-12-25 12:50:36.19971+00'),
	(4, '2026-12-25 12:50:36.19971+00');

INSERT INTO public.score_lines VALUES
	('AjlJ2aXfJuR', 1, 0, 'simple', 2, 0, 'D', 2, 0, -40, NULL),
	('AjlJ2aXfJuR', 1, 1, 'simple', 2, 0, 'D', 1, 2, 1, NULL),
	('AjlJ2aXfJuR', 2, 0, 'simple', 2, 1, 'D', 1, 0, -10, NULL),
	('AjlJ2aXfJuR', 2, 1, 'simple', 2, 1, 'D', 2, 2, 40, NULL),
	('AjlJ2aXfJuR', 3, 0, 'blind', 3, 0, 'H', 0, 2, 6, NULL),
	('AjlJ2aXfJuR', 3, 1, 'blind', 3, 0, 'H', 1, 1, 30, NULL),
	('AjlJ2aXfJuR', 4, 0, 'misere', 12, 1, 'S', NULL, 1, -15, NULL),
	('AjlJ2aXfJuR', 4, 1, 'misere', 12, 1, 'S', NULL, 11, -165, NULL),
	('AjlJ2aXfJuR', 5, 0, 'golden', 12, 0, 'D', NULL, 7, 140, NULL),
	('AjlJ2aXfJuR', 5, 1, 'golden', 12, 0, 'D', NULL, 5, 100, NULL),
	('AjlJ2aXfJuR', 6, 0, 'golden', 12, 1, NULL, NULL, 6, 120, NULL),
	('AjlJ2aXfJuR', 6, 1, 'golden', 12, 1, NULL, NULL, 6, 120, NULL),
	('zEGt03sGNaD', 1, 1, 'simple', 1, 2, 'H', 1, 0, -10, NULL),
	('zEGt03sGNaD', 1, 2, 'simple', 1, 2, 'H', 0, 0, 5, NULL),
	('zEGt03sGNaD', 2, 0, 'simple', 2, 0, 'S', 2, 2, 40, NULL),
	('zEGt03sGNaD', 2, 2, 'simple', 2, 0, 'S', 1, 0, -10, NULL),
	('zEGt03sGNaD', 3, 0, 'simple', 3, 1, 'D', 3, 0, -60, NULL),
	('zEGt03sGNaD', 3, 1, 'simple', 3, 1, 'D', 0, 2, 2, NULL),
	('zEGt03sGNaD', 3, 2, 'simple', 3, 1, 'D', 3, 1, -40, NULL),
	('zEGt03sGNaD', 1, 0, 'simple', 1, 2, 'H', 1, 1, 10, 100),
	('zEGt03sGNaD', 2, 1, 'simple', 2, 0, 'S', 1, 0, -10, -7.5),
	('HaRxY6j9Uec', 1, 0, 'simple', 1, 0, 'C', 1, 1, 10, NULL),
	('HaRxY6j9Uec', 1, 1, 'simple', 1, 0, 'C', 1, 0, -10, NULL),
	('HaRxY6j9Uec', 2, 0, 'simple', 2, 1, 'S', 2, 1, -20, NULL),
	('HaRxY6j9Uec', 2, 1, 'simple', 2, 1, 'S', 1, 1, 10, NULL),
	('HaRxY6j9Uec', 3, 0, 'simple', 2, 0, 'D', 0, 0, 5, NULL),
	('HaRxY6j9Uec', 3, 1, 'simple', 2, 0, 'D', 1, 2, 2, NULL),
	('HaRxY6j9Uec', 4, 0, 'simple', 1, 1, 'S', 0, 1, 1, NULL),
	('HaRxY6j9Uec', 4, 1, 'simple', 1, 1, 'S', 0, 0, 5, NULL),
	('dxT36zXztYk', 3, 0, 'misere', 3, 1, NULL, NULL, 3, -45, NULL),
	('dxT36zXztYk', 3, 1, 'misere', 3, 1, NULL, NULL, 0, 50, NULL),
	('dxT36zXztYk', 3, 2, 'misere', 3, 1, NULL, NULL, 0, 50, NULL),
	('dxT36zXztYk', 1, 0, 'simple', 2, 2, NULL, 0, 1, 1, NULL),
	('dxT36zXztYk', 1, 1, 'simple', 2, 2, NULL, 1, 1, 10, NULL),
	('dxT36zXztYk', 1, 2, 'simple', 2, 2, NULL, 0, 0, 5, NULL),
	('dxT36zXztYk', 2, 0, 'simple', 2, 0, NULL, 0, 0, 5, NULL),
	('dxT36zXztYk', 2, 1, 'simple', 2, 0, NULL, 1, 1, 50, NULL),
	('dxT36zXztYk', 2, 2, 'simple', 2, 0, NULL, 0, 1, 1, NULL),
	('55Tjs1teBIq', 1, 0, 'simple', 1, 2, 'D', 1, 1, 10, NULL),
	('55Tjs1teBIq', 1, 1, 'simple', 1, 2, 'D', 1, 0, -10, NULL),
	('55Tjs1teBIq', 1, 2, 'simple', 1, 2, 'D', 0, 0, 5, NULL),
	('55Tjs1teBIq', 2, 0, 'simple', 2, 0, 'C', 2, 0, -40, NULL),
	('55Tjs1teBIq', 2, 1, 'simple', 2, 0, 'C', 1, 2, 2, NULL),
	('55Tjs1teBIq', 2, 2, 'simple', 2, 0, 'C', 1, 0, -10, NULL),
	('55Tjs1teBIq', 3, 0, 'simple', 3, 1, 'D', 2, 1, -10, NULL),
	('55Tjs1teBIq', 3, 1, 'simple', 3, 1, 'D', 1, 0, -10, NULL),
	('55Tjs1teBIq', 3, 2, 'simple', 3, 1, 'D', 1, 2, 2, NULL);

INSERT INTO public.seeds VALUES
	('AjlJ2aXfJuR', '\x75a8b344487a1ab62047fb54e30c6eee80833832bf78e6be1056ff108dfe0188'),
	('zEGt03sGNaD', '\x8337e625367b1588e85e36fe5918825eaabd1b61006b0053598f9092c402845d'),
	('RE9aiIf1dLa', '\xd19142adbacf4d67457b7076f279901d90ae926a1cac1b6f13c0df9f17a151c8'),
	('HaRxY6j9Uec', '\x6f66897489c9baedf96e57727c81cc92d67a3bf86246b8832a8eb461b1b3e0e4'),
	('dxT36zXztYk', '\x0beb3161005e9d4f91d7290b778b44ff74802bbbabd96a479998bbee926c346e'),
	('55Tjs1teBIq', '\x8af1a1ced5e2e7474f362574e3f0584d0eb262f4bdb6a9121087dcdf4026c3e1');

INSERT INTO public.signing_keys VALUES
	('\xaeea7358e974d8c278e630a372ed78d611f7c4715499a6be01304488eb448304', '\x9120459743a1e624bcf4e03bd63cf2ab5eaaa1003f04f84749730be0b3b3ba34', '2026-12-25 12:50:36.603462+00', NULL);

INSERT INTO public.standings VALUES
	('fGsBhOuqOW7', '2gi8D2dm5Qd', 1, 0, -39, -22350),
	('fGsBhOuqOW7', 'wPJScU0iT0U', 1, 1, 110, 30450),
	('fGsBhOuqOW7', 'vU1vamqaE2l', 1, 0, 56, -8100);

ALTER TABLE ONLY public.club_credentials
    ADD CONSTRAINT club_credentials_pkey PRIMARY KEY (club_id, role);

ALTER TABLE ONLY public.club_events
    ADD CONSTRAINT club_events_pkey PRIMARY KEY (club_id, seq);

ALTER TABLE ONLY public.club_feed
    ADD CONSTRAINT club_feed_pkey PRIMARY KEY (club_id, "position");

ALTER TABLE ONLY public.club_games
    ADD CONSTRAINT club_games_pkey PRIMARY KEY (club_id, game_id);

ALTER TABLE ONLY public.club_names
    ADD CONSTRAINT club_names_pkey PRIMARY KEY (club_id, member_id);

ALTER TABLE ONLY public.club_results
    ADD CONSTRAINT club_results_pkey PRIMARY KEY (club_id, game_id, member_id);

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
    ADD CONSTRAINT standings_pkey PRIMARY KEY (club_id, member_id);

CREATE INDEX club_credentials_by_digest ON public.club_credentials USING btree (club_id, digest);

CREATE INDEX club_feed_of_game ON public.club_feed USING btree (club_id, game_id, "position");

CREATE INDEX club_games_by_date ON public.club_games USING btree (club_id, created_at, game_id);

CREATE INDEX club_games_by_label ON public.club_games USING btree (club_id, label, created_at, game_id) WHERE (label IS NOT NULL);

CREATE INDEX club_games_by_status ON public.club_games USING btree (club_id, status, created_at, game_id);

CREATE INDEX club_results_by_date ON public.club_results USING btree (club_id, finished_at);

CREATE INDEX club_results_by_label ON public.club_results USING btree (club_id, label, finished_at) WHERE (label IS NOT NULL);

CREATE INDEX club_results_of_member ON public.club_results USING btree (club_id, member_id, finished_at, game_id);

CREATE INDEX club_seats_of_member ON public.club_seats USING btree (club_id, member_id, created_at, game_id);

CREATE INDEX clubs_unrated ON public.clubs USING btree (club_id) WHERE (unrated_from IS NOT NULL);

CREATE INDEX credentials_by_digest ON public.credentials USING btree (digest);

CREATE INDEX games_due ON public.games USING btree ((('player'::text = ANY (seats))), due_at) WHERE (due_at IS NOT NULL);

CREATE INDEX games_listed ON public.games USING btree (created_at, game_id) WHERE public;

CREATE INDEX games_listed_by_status ON public.games USING btree (status, created_at, game_id) WHERE public;

CREATE INDEX games_listed_by_status_in_format_1 ON public.games USING btree (status, created_at, game_id) WHERE (public AND (format <= 1));

CREATE INDEX games_listed_in_format_1 ON public.games USING btree (created_at, game_id) WHERE (public AND (format <= 1));

CREATE INDEX games_unfinished ON public.games USING btree (created_at) WHERE (status = ANY (ARRAY['waiting'::text, 'running'::text]));

CREATE INDEX games_with_a_motion ON public.games USING btree (motion_at) WHERE (motion_at IS NOT NULL);

CREATE INDEX games_with_news ON public.games USING btree (club_id) WHERE news;

CREATE INDEX members_in_order ON public.members USING btree (club_id, joined);

CREATE INDEX receipts_expiry ON public.receipts USING btree (expires_at);

CREATE INDEX receipts_of_game ON public.receipts USING btree (game_id);

CREATE UNIQUE INDEX signing_keys_present ON public.signing_keys USING btree ((true)) WHERE (retired_at IS NULL);

CREATE TRIGGER events_are_immutable BEFORE DELETE OR UPDATE ON public.club_events FOR EACH ROW EXECUTE FUNCTION public.refuse_to_change_club_events();

CREATE TRIGGER events_are_immutable BEFORE DELETE OR UPDATE ON public.events FOR EACH ROW EXECUTE FUNCTION public.refuse_to_change_events();

CREATE TRIGGER events_are_kept BEFORE TRUNCATE ON public.club_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_club_events();

CREATE TRIGGER events_are_kept BEFORE TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();

