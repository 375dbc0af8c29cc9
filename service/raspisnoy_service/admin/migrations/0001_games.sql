-- Format 1. Every table of game data is keyed by game_id first, so that it can be sharded by game.

-- The log: the truth about every game.
CREATE TABLE events (
    game_id text COLLATE "C" NOT NULL,
    seq     integer NOT NULL,
    move    smallint NOT NULL,  -- the moves made once this event has happened
    type    text NOT NULL,
    hash    bytea NOT NULL,
    body    text NOT NULL,      -- the very bytes that were hashed, which jsonb would not keep
    PRIMARY KEY (game_id, seq)
);

CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        IF current_setting('raspisnoy.purging', true) = OLD.game_id THEN
            RETURN OLD;
        END IF;
    END IF;
    RAISE EXCEPTION 'events are immutable: % is refused', TG_OP USING ERRCODE = 'restrict_violation';
END $$;

CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE ON events
    FOR EACH ROW EXECUTE FUNCTION refuse_to_change_events();
CREATE TRIGGER events_are_kept BEFORE TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();

-- The head of each log, with its listing and its next due time. A projection.
CREATE TABLE games (
    game_id       text COLLATE "C" PRIMARY KEY,
    seq           integer NOT NULL,
    hash          bytea NOT NULL,
    revision      bigint NOT NULL,    -- drawn anew when names or credentials change, which the log does not show
    status        text NOT NULL,
    move          smallint NOT NULL,
    rounds_scored smallint NOT NULL,
    seats         text[] NOT NULL,    -- by seat: open, player, or a bot's level
    public        boolean NOT NULL,
    turn_seconds  integer,
    bot_turn      boolean NOT NULL,
    turn_at       timestamptz NOT NULL,  -- when the present turn began
    due_at        timestamptz,           -- when a bot or the timer is to move
    created_at    timestamptz NOT NULL,
    active_at     timestamptz NOT NULL
) WITH (fillfactor = 70);

CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (created_at, game_id) WHERE public;
CREATE INDEX games_unfinished ON games (created_at) WHERE status IN ('waiting', 'running');

-- The score table. A projection.
CREATE TABLE score_lines (
    game_id    text COLLATE "C" NOT NULL,
    round      smallint NOT NULL,
    seat       smallint NOT NULL,
    kind       text NOT NULL,
    cards      smallint NOT NULL,
    dealer     smallint NOT NULL,
    trump      text,
    bid        smallint,
    taken      smallint NOT NULL,
    points     double precision NOT NULL,
    adjustment double precision,
    PRIMARY KEY (game_id, round, seat)
);

-- What lives outside the log, because it is secret or must be erasable.
CREATE TABLE seeds (
    game_id text COLLATE "C" PRIMARY KEY,
    secret  bytea NOT NULL  -- the last round's seed
);

CREATE TABLE names (
    game_id text COLLATE "C" NOT NULL,
    seat    smallint NOT NULL,
    name    text NOT NULL,
    PRIMARY KEY (game_id, seat)
);

CREATE TABLE credentials (
    game_id text COLLATE "C" NOT NULL,
    role    text NOT NULL,   -- host, invite, watch, or a seat's number
    digest  bytea NOT NULL,  -- SHA-256 of the token
    PRIMARY KEY (game_id, role)
);

-- Replies kept for Idempotency-Key, encrypted under that key. Creating a game has no id to look one up by.
CREATE TABLE receipts (
    fingerprint bytea PRIMARY KEY,
    game_id     text COLLATE "C" NOT NULL,
    request     bytea NOT NULL,
    reply       bytea NOT NULL,
    expires_at  timestamptz NOT NULL
);

CREATE INDEX receipts_expiry ON receipts (expires_at);

-- When some process last served, and since when without a break. Unlogged, so that it costs no flush and a
-- crash or a failover empties it, which reads as the outage that it is.
CREATE UNLOGGED TABLE pulse (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at  timestamptz NOT NULL,
    up_since timestamptz NOT NULL
);

-- One game's step from the head that its writer saw to the next.
CREATE TYPE step AS (
    game_id       text,
    old_seq       integer,
    old_hash      bytea,
    old_revision  bigint,
    seq           integer,
    hash          bytea,
    status        text,
    move          smallint,
    rounds_scored smallint,
    bot_turn      boolean,
    new_turn      boolean
);

-- Appends to several games at once, and returns those whose head was still the one expected.
-- Steps come in game_id order, at most one a game. The loop takes the rows in that order whatever the
-- planner thinks, and each of its statements goes to a single shard.
CREATE FUNCTION append_events(steps step[], new_events events[], new_lines score_lines[])
RETURNS text[] LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
DECLARE
    s step;
    moment timestamptz := now();
    won text[] := '{}';
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    FOREACH s IN ARRAY steps LOOP
        UPDATE games
        SET seq = s.seq, hash = s.hash, status = s.status, move = s.move, rounds_scored = s.rounds_scored,
            bot_turn = s.bot_turn, active_at = moment,
            turn_at = CASE WHEN s.new_turn THEN moment ELSE turn_at END,
            due_at = CASE
                WHEN s.status <> 'running' THEN NULL
                WHEN NOT s.new_turn THEN due_at
                WHEN s.bot_turn THEN moment
                -- Citus refuses to add an interval that depends on a column.
                ELSE to_timestamp(date_part('epoch', moment AT TIME ZONE 'UTC') + turn_seconds)
            END
        WHERE game_id = s.game_id AND seq = s.old_seq AND hash = s.old_hash AND revision = s.old_revision;
        IF FOUND THEN
            won := won || s.game_id;
        END IF;
    END LOOP;
    INSERT INTO events SELECT * FROM unnest(new_events) e WHERE e.game_id = ANY (won);
    IF cardinality(new_lines) > 0 THEN
        INSERT INTO score_lines SELECT * FROM unnest(new_lines) l WHERE l.game_id = ANY (won)
        ON CONFLICT DO NOTHING;
    END IF;
    RETURN won;
END $$;

-- One game's step together with what lives outside the log. With a secret, it creates the game.
-- A null name erases that seat's name.
CREATE FUNCTION amend_game(
    s step, new_events events[], new_revision bigint, new_seats text[],
    adjusted_round smallint, adjusted_seat smallint, new_adjustment double precision,
    named_seats smallint[], new_names text[], roles text[], digests bytea[],
    new_fingerprint bytea, new_request bytea, new_reply bytea,
    new_secret bytea, is_public boolean, seconds integer
) RETURNS boolean LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
DECLARE
    moment timestamptz := now();
BEGIN
    IF new_secret IS NOT NULL THEN
        INSERT INTO games VALUES (
            s.game_id, s.old_seq, s.old_hash, s.old_revision, 'waiting', 0, 0, new_seats, is_public, seconds,
            false, moment, NULL, moment, moment
        );
        INSERT INTO seeds VALUES (s.game_id, new_secret);
    END IF;
    IF append_events(ARRAY[s], new_events, '{}') = '{}' THEN
        RETURN false;
    END IF;
    UPDATE games SET revision = new_revision, seats = new_seats WHERE game_id = s.game_id;
    IF adjusted_round IS NOT NULL THEN
        UPDATE score_lines SET adjustment = new_adjustment
        WHERE game_id = s.game_id AND round = adjusted_round AND seat = adjusted_seat;
    END IF;
    FOR i IN 1 .. cardinality(named_seats) LOOP
        DELETE FROM names WHERE game_id = s.game_id AND seat = named_seats[i];
        IF new_names[i] IS NOT NULL THEN
            INSERT INTO names VALUES (s.game_id, named_seats[i], new_names[i]);
        END IF;
    END LOOP;
    FOR i IN 1 .. cardinality(roles) LOOP
        INSERT INTO credentials VALUES (s.game_id, roles[i], digests[i])
        ON CONFLICT (game_id, role) DO UPDATE SET digest = excluded.digest;
    END LOOP;
    IF new_fingerprint IS NOT NULL THEN
        DELETE FROM receipts WHERE fingerprint = new_fingerprint AND expires_at <= moment;
        INSERT INTO receipts
        VALUES (new_fingerprint, s.game_id, new_request, new_reply, moment + interval '24 hours');
    END IF;
    RETURN true;
END $$;
