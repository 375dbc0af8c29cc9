-- The pulse becomes a durable commit, so that it stops whenever moves cannot be committed: also when a
-- synchronous standby is away. It now remembers the long outages, which do not count as a game's idle days.
ALTER TABLE pulse SET LOGGED;
ALTER TABLE pulse ADD outages tstzmultirange NOT NULL DEFAULT '{}';

-- Records that a process serves. An outage ends now if that process was troubled, if none has beaten for
-- `longest_gap`, or if the clock has gone back. All processes together write about once a second.
CREATE FUNCTION beat(troubled boolean, longest_gap interval, OUT moment timestamptz, OUT since timestamptz)
LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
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

ALTER TABLE games ADD format smallint NOT NULL DEFAULT 1;
ALTER TABLE games ADD motion_at timestamptz;  -- when the open motion was made, by its event
ALTER TABLE games ADD club_id text COLLATE "C";
ALTER TABLE games ADD news boolean NOT NULL DEFAULT false;  -- whether its club may not have heard of its last change
CREATE INDEX games_with_news ON games (club_id) WHERE news;
CREATE INDEX games_with_a_motion ON games (motion_at) WHERE motion_at IS NOT NULL;

-- People's tables apart from tables of bots, so that no number of those hides a person's timer.
DROP INDEX games_due;
CREATE INDEX games_due ON games (('player' = ANY (seats)), due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed_by_status ON games (status, created_at, game_id) WHERE public;
-- A client of the first release lists format 1 alone, however many later games lie between.
CREATE INDEX games_listed_in_format_1 ON games (created_at, game_id) WHERE public AND format <= 1;
CREATE INDEX games_listed_by_status_in_format_1 ON games (status, created_at, game_id) WHERE public AND format <= 1;
CREATE INDEX receipts_of_game ON receipts (game_id);

-- The two functions below know no rule of the game: the service works out whole rows, and they store them.
DROP FUNCTION amend_game, append_events;
DROP TYPE step;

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
    new_turn      boolean,
    due_in        integer,  -- seconds from the turn's start until the service moves; null if it never does
    active        boolean,  -- whether the game's idle days start anew
    motion_at     timestamptz
);

-- Appends to several games at once, and returns those whose head was still the one expected.
-- Steps come in game_id order, at most one a game. The loop takes the rows in that order whatever the
-- planner thinks, and each of its statements goes to a single shard.
CREATE FUNCTION append_events(steps step[], new_events events[], new_lines score_lines[])
RETURNS text[] LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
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

-- One game's step together with all that a move never changes. Each argument holds rows of its table.
CREATE FUNCTION amend_game(
    s step, new_events events[], new_lines score_lines[],
    game games,                     -- the whole row of a new game; else its revision and seats
    new_secret bytea,               -- only of a new game
    adjusted_lines score_lines[],   -- their keys and their adjustments
    new_names names[],              -- a null name erases that seat's
    new_credentials credentials[],  -- a null digest ends that role's token
    receipt receipts
) RETURNS boolean LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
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
