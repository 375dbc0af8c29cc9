-- A credential's role may now also be `heir-SEAT`, a token that gets that seat at the next deal, or
-- `former-SEAT-MOTION`, the token which that motion displaced and which can still object.

-- Takes a member's seats from a token that the admin has replaced. In games that are not over it stays as
-- `former-SEAT-0`, which allows nothing until somebody asks for the seat, and then only an objection.
CREATE FUNCTION unseat(old_digest bytea) RETURNS void LANGUAGE plpgsql AS $$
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
END $$;
