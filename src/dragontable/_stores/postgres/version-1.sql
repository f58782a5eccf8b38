CREATE TABLE settings (version integer NOT NULL, owner_key text NOT NULL);

-- JSON is kept as text, since jsonb would reorder it and cannot hold every string.
CREATE TABLE tables (
    code text PRIMARY KEY,
    updated bigint NOT NULL,
    plan text NOT NULL,
    holder integer  -- The node that runs it, unless that node has ended.
);
CREATE INDEX tables_by_use ON tables (updated);

CREATE TABLE games (
    code text REFERENCES tables ON DELETE CASCADE,
    round integer,
    opening text NOT NULL,
    players text,
    result text,
    ended bigint,
    PRIMARY KEY (code, round)
);

CREATE TABLE moves (
    code text REFERENCES tables ON DELETE CASCADE,
    round integer,
    number integer,
    seat integer NOT NULL,
    move text NOT NULL,
    played_ms bigint NOT NULL,
    reaction_ms bigint,
    chance text,
    PRIMARY KEY (code, round, number)
);

CREATE TABLE pictures (
    code text REFERENCES tables ON DELETE CASCADE,
    id text,
    size integer NOT NULL,
    json text NOT NULL,
    PRIMARY KEY (code, id)
);

-- A token bucket for each address, as the time at which it will be full again.
CREATE UNLOGGED TABLE guesses (address bytea PRIMARY KEY, full_at timestamptz NOT NULL);

-- A server gets a new id with each session, and no id is used twice.
CREATE TABLE nodes (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    url text NOT NULL,
    key text NOT NULL,
    seen timestamptz NOT NULL DEFAULT now()
);

-- The first half of each node's advisory lock, "DrTb". The second is its id.
CREATE FUNCTION node_locks() RETURNS integer LANGUAGE sql IMMUTABLE AS 'SELECT 1148343394';

-- The lock lasts as long as the session, and is taken before anybody can see the row.
CREATE FUNCTION enrol(own_url text, own_key text) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    me integer;
BEGIN
    INSERT INTO nodes (url, key) VALUES (own_url, own_key) RETURNING id INTO me;
    PERFORM pg_advisory_lock(node_locks(), me);
    RETURN me;
END $$;

-- Whether another session has this node's lock.
CREATE FUNCTION is_rival(node integer) RETURNS boolean LANGUAGE sql AS $$
    SELECT node IS NOT NULL AND NOT pg_try_advisory_xact_lock_shared(node_locks(), node)
$$;

-- Says that this node is well, ends the sessions of silent ones, and lists those that are left.
CREATE FUNCTION heartbeat(me integer, silence interval) RETURNS SETOF integer
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE nodes SET seen = now() WHERE id = me;
    PERFORM pg_terminate_backend(pid)
    FROM nodes JOIN pg_locks ON (classid, objid, objsubid) = (node_locks()::oid, id::oid, 2)
    WHERE seen < now() - silence AND locktype = 'advisory' AND mode = 'ExclusiveLock'
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
    DELETE FROM nodes WHERE id IN (
        SELECT id FROM nodes WHERE id <> me AND NOT is_rival(id) FOR UPDATE SKIP LOCKED
    );
    DELETE FROM guesses WHERE address IN (
        SELECT address FROM guesses WHERE full_at < now() FOR UPDATE SKIP LOCKED
    );
    -- A session that was ended just now takes a moment to go, but nobody need wait for it.
    RETURN QUERY SELECT id FROM nodes WHERE seen >= now() - silence;
END $$;

-- Takes those of the tables that no other node runs, and says who has each now.
CREATE FUNCTION claim(me integer, codes text[])
RETURNS TABLE (claimed text, node integer, node_url text, node_key text) LANGUAGE plpgsql AS $$
DECLARE
    wanted text;
BEGIN
    -- In order, so that two nodes never wait for each other.
    FOR wanted IN SELECT unnest(codes) ORDER BY 1 LOOP
        UPDATE tables SET holder = me WHERE code = wanted AND NOT is_rival(holder);
    END LOOP;
    RETURN QUERY SELECT code, holder, url, key
    FROM tables LEFT JOIN nodes ON id = holder WHERE code = ANY (codes);
END $$;

-- Stores each change whose table this node holds. It lists the others by their place, from 1.
CREATE FUNCTION save(me integer, changes jsonb)
RETURNS TABLE (place bigint, deleted boolean) LANGUAGE plpgsql AS $$
DECLARE
    c record;
    w record;
    used bigint;
BEGIN
    FOR c IN
        SELECT * FROM ROWS FROM (
            jsonb_to_recordset(changes) AS (code text, at bigint, is_new boolean, writes jsonb)
        ) WITH ORDINALITY
    LOOP
        IF c.is_new THEN
            INSERT INTO tables VALUES (c.code, c.at, '', me);
        END IF;
        -- The fence. The row stays locked, so its holder cannot change before the commit.
        SELECT updated INTO used FROM tables WHERE code = c.code AND holder = me FOR NO KEY UPDATE;
        IF NOT FOUND THEN
            RETURN QUERY SELECT c.ordinality, NOT EXISTS (SELECT FROM tables WHERE code = c.code);
            CONTINUE;
        END IF;
        IF used < c.at - 60 THEN
            UPDATE tables SET updated = c.at WHERE code = c.code;
        END IF;
        FOR w IN
            SELECT * FROM jsonb_to_recordset(c.writes) AS (
                kind text, json text, round integer, number integer, seat integer, move text,
                played_ms bigint, reaction_ms bigint, players text, id text
            )
        LOOP
            CASE w.kind
            WHEN 'move' THEN
                INSERT INTO moves VALUES (
                    c.code, w.round, w.number, w.seat, w.move, w.played_ms, w.reaction_ms, w.json
                );
            WHEN 'state' THEN
                UPDATE tables SET plan = w.json, updated = c.at WHERE code = c.code;
            WHEN 'start' THEN
                INSERT INTO games VALUES (c.code, w.round, w.json, w.players);
            WHEN 'finish' THEN
                UPDATE games SET result = w.json, ended = c.at
                WHERE code = c.code AND round = w.round;
            WHEN 'keep' THEN
                INSERT INTO pictures VALUES (c.code, w.id, length(w.json), w.json)
                ON CONFLICT (code, id) DO UPDATE SET size = excluded.size, json = excluded.json;
            WHEN 'drop' THEN
                DELETE FROM pictures WHERE code = c.code AND id = w.id;
            END CASE;
        END LOOP;
    END LOOP;
END $$;
