-- Clubs. Every table is keyed by club_id first, so that it can be sharded by club.
-- Rows are locked in this order: the club, its members, games by id, and then the club's projections.

-- A club's own log: the truth about its rules and who belongs to it. It holds no name.
CREATE TABLE club_events (
    club_id   text COLLATE "C" NOT NULL,
    seq       integer NOT NULL,
    at        timestamptz NOT NULL,
    type      text NOT NULL,
    asked_by  text NOT NULL,     -- creator, admin, invite, or the member
    subject   text COLLATE "C",  -- a member's id, or a kind of token
    rules     text,              -- with club_created, as JSON
    PRIMARY KEY (club_id, seq)
);

CREATE FUNCTION refuse_to_change_club_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF current_setting('raspisnoy.purging', true) = OLD.club_id THEN
            RETURN OLD;
        END IF;
    END IF;
    RAISE EXCEPTION 'events are immutable: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
END $$;

CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE ON club_events
    FOR EACH ROW EXECUTE FUNCTION refuse_to_change_club_events();
CREATE TRIGGER events_are_kept BEFORE TRUNCATE ON club_events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_club_events();

-- What lives outside that log, because it is secret or must be erasable.
CREATE TABLE club_names (
    club_id   text COLLATE "C" NOT NULL,
    member_id text COLLATE "C" NOT NULL,  -- empty for the club's own name
    name      text NOT NULL,
    PRIMARY KEY (club_id, member_id)
);

CREATE TABLE club_credentials (
    club_id text COLLATE "C" NOT NULL,
    role    text COLLATE "C" NOT NULL,  -- admin, invite, watch, or a member's id
    digest  bytea NOT NULL,
    PRIMARY KEY (club_id, role)
);

CREATE INDEX club_credentials_by_digest ON club_credentials (club_id, digest);
-- A game holds the digest of a seated member's token, so that a move need not ask the club.
CREATE INDEX credentials_by_digest ON credentials (digest);

-- The rest are projections: of the club's log, and of its games' logs.
CREATE TABLE clubs (
    club_id      text COLLATE "C" PRIMARY KEY,
    seq          integer NOT NULL,
    members      integer NOT NULL,
    position     bigint NOT NULL DEFAULT 0,  -- of the feed's newest row
    recounts     bigint NOT NULL DEFAULT 0,  -- how often a game's finishing order has changed
    unrated_from timestamptz                 -- games that finished from then on are yet to be rated
) WITH (fillfactor = 50);

CREATE INDEX clubs_unrated ON clubs (club_id) WHERE unrated_from IS NOT NULL;

CREATE TABLE members (
    club_id           text COLLATE "C" NOT NULL,
    member_id         text COLLATE "C" NOT NULL,
    joined            integer NOT NULL,  -- the seq of their first event
    seq               integer NOT NULL,  -- and of their newest
    joined_at         timestamptz NOT NULL,
    token_replaced_at timestamptz,       -- by the admin
    left_at           timestamptz,
    PRIMARY KEY (club_id, member_id)
);

CREATE INDEX members_in_order ON members (club_id, joined);

CREATE TABLE club_games (
    club_id    text COLLATE "C" NOT NULL,
    game_id    text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL,
    label      text,
    seq        integer NOT NULL,  -- how far the relay has carried the game's log
    status     text NOT NULL,
    summary    text NOT NULL,     -- the game's line in the club's list, as JSON without names
    PRIMARY KEY (club_id, game_id)
) WITH (fillfactor = 70);

CREATE INDEX club_games_by_date ON club_games (club_id, created_at, game_id);
CREATE INDEX club_games_by_status ON club_games (club_id, status, created_at, game_id);
CREATE INDEX club_games_by_label ON club_games (club_id, label, created_at, game_id) WHERE label IS NOT NULL;

-- The seats that members took or that are kept for them. Written together with the game's own change.
CREATE TABLE club_seats (
    club_id    text COLLATE "C" NOT NULL,
    game_id    text COLLATE "C" NOT NULL,
    seat       smallint NOT NULL,
    member_id  text COLLATE "C" NOT NULL,
    created_at timestamptz NOT NULL,  -- the game's
    PRIMARY KEY (club_id, game_id, seat)
);

CREATE INDEX club_seats_of_member ON club_seats (club_id, member_id, created_at, game_id);

-- Which stretch of which game's log came when. A position is the time in microseconds, or just after the
-- last one: so a cursor from before a restore still comes before all that happens after it.
CREATE TABLE club_feed (
    club_id  text COLLATE "C" NOT NULL,
    position bigint NOT NULL,
    game_id  text COLLATE "C" NOT NULL,
    after    integer NOT NULL,
    upto     integer NOT NULL,
    PRIMARY KEY (club_id, position)
);

CREATE INDEX club_feed_of_game ON club_feed (club_id, game_id, position);

-- What each game that counts brought each of its members.
CREATE TABLE club_results (
    club_id     text COLLATE "C" NOT NULL,
    game_id     text COLLATE "C" NOT NULL,
    member_id   text COLLATE "C" NOT NULL,
    finished_at timestamptz NOT NULL,
    label       text,
    place       smallint NOT NULL,  -- among the members, from 1
    won         boolean NOT NULL,
    points      double precision NOT NULL,
    gain        numeric NOT NULL,   -- in hundredths
    kinds       jsonb NOT NULL,     -- their figures by kind of round
    mu          double precision,   -- their rating after the game
    sigma       double precision,
    PRIMARY KEY (club_id, game_id, member_id)
);

CREATE INDEX club_results_by_date ON club_results (club_id, finished_at);
CREATE INDEX club_results_by_label ON club_results (club_id, label, finished_at) WHERE label IS NOT NULL;
CREATE INDEX club_results_of_member ON club_results (club_id, member_id, finished_at, game_id);

-- The sums of club_results.
CREATE TABLE standings (
    club_id   text COLLATE "C" NOT NULL,
    member_id text COLLATE "C" NOT NULL,
    games     integer NOT NULL,
    wins      integer NOT NULL,
    points    double precision NOT NULL,
    gain      numeric NOT NULL,
    PRIMARY KEY (club_id, member_id)
) WITH (fillfactor = 70);

CREATE FUNCTION commit_durably() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
END $$;

-- Makes every process drop what it has cached of these games' names and tokens.
CREATE FUNCTION revise_games(game_ids text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    game text;
    drawn bigint := (random() * 9e18)::bigint;
BEGIN
    FOREACH game IN ARRAY ARRAY(SELECT DISTINCT id COLLATE "C" FROM unnest(game_ids) id ORDER BY 1) LOOP
        UPDATE games SET revision = drawn WHERE game_id = game;
    END LOOP;
END $$;

-- Passes the seats of a token on to another, or with null to nobody.
CREATE FUNCTION pass_seats(old_digest bytea, new_digest bytea) RETURNS void LANGUAGE plpgsql AS $$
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

CREATE FUNCTION erase_member_name(club text, member text) RETURNS void LANGUAGE plpgsql AS $$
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

-- Appends one event to a club's log, with all that follows from it. Returns `done`, or why not.
CREATE FUNCTION change_club(
    club text, kind text, asker text,
    asker_digest bytea,  -- checked again here, since it may have been replaced
    whose text, new_rules text, new_name text, roles text[], digests bytea[], most_members integer,
    new_fingerprint bytea, new_request bytea, new_reply bytea
) RETURNS text LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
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

-- Before a game takes a member's name or token: whether each is still as it was read, and stays so until the commit.
CREATE FUNCTION members_stand(club text, seqs jsonb) RETURNS boolean
LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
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

-- Enters a game in its club, and which member sits where.
CREATE FUNCTION seat_members(club text, news jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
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

-- Replaces what a game brought its members. The club's row must be locked.
CREATE FUNCTION count_game(club text, game text, results jsonb) RETURNS void LANGUAGE plpgsql AS $$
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

-- Carries games' news to their club. The club's lock makes positions commit in their order. News that another
-- process has carried already changes nothing. Returns whether games wait to be rated.
CREATE FUNCTION relay_news(club text, all_news jsonb, OUT unrated boolean)
LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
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

-- Stores the ratings of some games from `rated_from` on, unless a finishing order has changed since they were read.
CREATE FUNCTION store_ratings(club text, read_at bigint, rated_from timestamptz, rest_from timestamptz, ratings jsonb)
RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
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

-- Lowers the flag of games whose news has been carried, unless they have moved on. They come in game_id order.
CREATE FUNCTION clear_news(game_ids text[], seqs integer[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
BEGIN
    FOR i IN 1 .. cardinality(game_ids) LOOP
        UPDATE games SET news = false WHERE game_id = game_ids[i] AND seq = seqs[i];
    END LOOP;
END $$;
