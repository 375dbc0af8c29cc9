-- Every game is listed, whatever the format in which it was begun. The column's indexes go with it.
ALTER TABLE games DROP format;

-- Correcting a game with real cards after an early end used to set it running again. Unless it was played on, it is over.
UPDATE games g
SET status = CASE newest.type WHEN 'game_finished' THEN 'finished' ELSE 'abandoned' END, news = g.club_id IS NOT NULL
FROM (
    SELECT DISTINCT ON (e.game_id) e.game_id, e.type FROM events e JOIN games r USING (game_id)
    WHERE r.status = 'running'
        AND e.type IN ('round_started', 'round_scored', 'move_taken_back', 'game_finished', 'game_abandoned')
    ORDER BY e.game_id, e.seq DESC
) newest
WHERE newest.game_id = g.game_id AND newest.type IN ('game_finished', 'game_abandoned');

-- It never replaces a receipt, even one that looks expired: by a clock that has jumped, a twin's fresh one does too.
CREATE FUNCTION keep_receipt(receipt receipts) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF receipt.fingerprint IS NOT NULL THEN
        receipt.expires_at := greatest(receipt.expires_at, now() + interval '24 hours');
        INSERT INTO receipts VALUES (receipt.*);
    END IF;
END $$;

-- One game's step together with all that a move never changes. Each argument holds rows of its table.
CREATE OR REPLACE FUNCTION amend_game(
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
    PERFORM keep_receipt(receipt);
    RETURN true;
END $$;
