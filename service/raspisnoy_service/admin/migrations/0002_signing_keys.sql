-- Every key that has sealed a log. A retired one stays listed, so that its seals still verify.
CREATE TABLE signing_keys (
    public_key  bytea PRIMARY KEY,
    private_key bytea,  -- null once retired, and for a key that is supplied from outside
    created_at  timestamptz NOT NULL DEFAULT clock_timestamp(),
    retired_at  timestamptz,
    CHECK (retired_at IS NULL OR private_key IS NULL)
);

CREATE UNIQUE INDEX signing_keys_present ON signing_keys ((true)) WHERE retired_at IS NULL;
