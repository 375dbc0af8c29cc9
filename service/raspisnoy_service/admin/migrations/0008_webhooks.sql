-- Webhooks: places in a game's or a club's feed, which the service reads on somebody's behalf.
-- No move touches these tables. Statements that write several rows take them in the order of their keys.

CREATE TABLE webhooks (
    subject      text COLLATE "C" NOT NULL,  -- the game's or the club's id
    webhook_id   text COLLATE "C" NOT NULL,
    digest       bytea NOT NULL,             -- of the token that it reads with
    stirred_by   text COLLATE "C" NOT NULL,  -- the game, club or member whose next event ends its rest
    terms        text NOT NULL,              -- JSON: where to call, with which secret, and about what
    progress     text NOT NULL,              -- JSON: its place in the feed, and its failures
    created_at   timestamptz NOT NULL,
    holder       text,                       -- the process that reads for it
    resting      boolean NOT NULL,           -- its feed is still, so it is only looked at now and then
    due_at       timestamptz,                -- from when any process may take it up; null once it has ended
    PRIMARY KEY (subject, webhook_id)
);

CREATE INDEX webhooks_due ON webhooks (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhooks_resting ON webhooks (stirred_by) WHERE resting;

-- The key by which browsers' push services know this service. It is made when it is first asked for.
CREATE TABLE push_key (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    private_key bytea NOT NULL
);

-- Stores a webhook, unless its token has `most` already. The token's ended ones make room, and so does an
-- earlier one with the same id.
CREATE FUNCTION add_webhook(hook webhooks, most integer, receipt receipts) RETURNS boolean
LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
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

CREATE FUNCTION delete_webhook(of_subject text, id text) RETURNS void LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
BEGIN
    PERFORM commit_durably();
    DELETE FROM webhooks WHERE subject = of_subject AND webhook_id = id;
END $$;

-- Returns the stored key, which is this one unless another process was quicker.
CREATE FUNCTION establish_push_key(new_key bytea) RETURNS bytea LANGUAGE plpgsql SET lock_timeout = '2s' AS $$
BEGIN
    PERFORM commit_durably();
    INSERT INTO push_key (private_key) VALUES (new_key) ON CONFLICT DO NOTHING;
    RETURN (SELECT private_key FROM push_key);
END $$;

-- Gives a process those of these webhooks that no other has taken meanwhile. A stirred one ends its rest.
CREATE FUNCTION claim_webhooks(claimant text, moment timestamptz, until timestamptz, wanted jsonb)
RETURNS SETOF webhooks LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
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

-- Stores how far a process has come with its webhooks, and holds each for longer or lets it go. Returns those that
-- were still its own. One whose time ran out is not, since the row may be a restored one.
CREATE FUNCTION report_webhooks(claimant text, moment timestamptz, reports jsonb)
RETURNS SETOF text LANGUAGE plpgsql SET enable_seqscan = off SET lock_timeout = '2s' AS $$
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
