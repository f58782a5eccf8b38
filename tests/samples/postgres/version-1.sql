-- pg_dump --schema dragontable --inserts --no-owner, while a node ran one of the tables.
-- They are those of ../database/version-3.json.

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

CREATE SCHEMA dragontable;

CREATE FUNCTION dragontable.claim(me integer, codes text[]) RETURNS TABLE(claimed text, node integer, node_url text, node_key text)
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION dragontable.enrol(own_url text, own_key text) RETURNS integer
    LANGUAGE plpgsql
    AS $$
DECLARE
    me integer;
BEGIN
    INSERT INTO nodes (url, key) VALUES (own_url, own_key) RETURNING id INTO me;
    PERFORM pg_advisory_lock(node_locks(), me);
    RETURN me;
END $$;

CREATE FUNCTION dragontable.heartbeat(me integer, silence interval) RETURNS SETOF integer
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION dragontable.is_rival(node integer) RETURNS boolean
    LANGUAGE sql
    AS $$
    SELECT node IS NOT NULL AND NOT pg_try_advisory_xact_lock_shared(node_locks(), node)
$$;

CREATE FUNCTION dragontable.node_locks() RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$SELECT 1148343394$$;

CREATE FUNCTION dragontable.save(me integer, changes jsonb) RETURNS TABLE(place bigint, deleted boolean)
    LANGUAGE plpgsql
    AS $$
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

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE dragontable.games (
    code text NOT NULL,
    round integer NOT NULL,
    opening text NOT NULL,
    players text,
    result text,
    ended bigint
);

CREATE UNLOGGED TABLE dragontable.guesses (
    address bytea NOT NULL,
    full_at timestamp with time zone NOT NULL
);

CREATE TABLE dragontable.moves (
    code text NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    seat integer NOT NULL,
    move text NOT NULL,
    played_ms bigint NOT NULL,
    reaction_ms bigint,
    chance text
);

CREATE TABLE dragontable.nodes (
    id integer NOT NULL,
    url text NOT NULL,
    key text NOT NULL,
    seen timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE dragontable.nodes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dragontable.nodes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dragontable.pictures (
    code text NOT NULL,
    id text NOT NULL,
    size integer NOT NULL,
    json text NOT NULL
);

CREATE TABLE dragontable.settings (
    version integer NOT NULL,
    owner_key text NOT NULL
);

CREATE TABLE dragontable.tables (
    code text NOT NULL,
    updated bigint NOT NULL,
    plan text NOT NULL,
    holder integer
);

INSERT INTO dragontable.games VALUES ('JVMSJX', 1, '{"format":1,"game":"feed-my-dragon","players":["Zoë","Ben"],"rules":{"sandwiches":"everyone"},"deck":[{"name":"Wheat","kind":"wheat","count":4,"appetite":null},{"name":"Chicken","kind":"food","count":4,"appetite":null},{"name":"Sheep","kind":"food","count":4,"appetite":null},{"name":"Pig","kind":"food","count":4,"appetite":null},{"name":"Cow","kind":"food","count":4,"appetite":null},{"name":"Carrot","kind":"food","count":4,"appetite":null},{"name":"Cabbage","kind":"food","count":4,"appetite":null},{"name":"Turnip","kind":"food","count":4,"appetite":null},{"name":"Villager","kind":"food","count":4,"appetite":null},{"name":"Nobleman","kind":"food","count":2,"appetite":null},{"name":"Dragon 1","kind":"dragon","count":3,"appetite":1},{"name":"Dragon 2","kind":"dragon","count":3,"appetite":2},{"name":"Dragon 3","kind":"dragon","count":3,"appetite":3},{"name":"Dragon 4","kind":"dragon","count":3,"appetite":4},{"name":"Double 1","kind":"double-headed","count":1,"appetite":1},{"name":"Double 2","kind":"double-headed","count":1,"appetite":2},{"name":"Double 3","kind":"double-headed","count":1,"appetite":3},{"name":"Double 4","kind":"double-headed","count":1,"appetite":4},{"name":"Jester","kind":"jester","count":1,"appetite":null},{"name":"Outlaw","kind":"outlaw","count":1,"appetite":null}],"setup":{"piles":[["wheat","jester","carrot","double-4","dragon-3","carrot","villager","dragon-1","turnip","dragon-3","chicken","sheep","wheat","chicken","chicken","dragon-4","carrot","villager","cabbage","cow","turnip","dragon-3","nobleman","double-2","carrot","pig","dragon-1","villager"],["pig","cow","sheep","cabbage","wheat","wheat","cow","double-3","dragon-1","dragon-4","sheep","pig","dragon-2","turnip","cow","sheep","dragon-4","nobleman","chicken","villager","cabbage","double-1","pig","cabbage","turnip","dragon-2","outlaw","dragon-2"]],"leftovers":[],"first":0},"moves":[],"table":{"settings":{"pace":"normal","first":0,"ending":"rules","minutes":10,"show_scores":true,"hints":true},"bots":[null,null],"allowances":["none","none"]}}', '["Zoë","Ben"]', NULL, NULL);
INSERT INTO dragontable.games VALUES ('J7GRVS', 1, '{"format":1,"game":"dragonwood","players":["Ann","Ben"],"rules":{"preset":"standard","spent_cards":"victory-pile","dragon_spell":true,"last_round":false,"enchantments_help":"all","deck_passes":2,"remove_cards":12,"end_on_last_card":false},"deck":[{"name":"Spooky Spiders","kind":"creature","count":4,"points":1,"strike":3,"stomp":3,"scream":4,"effect":null,"amount":null,"once":null},{"name":"Crazy Bats","kind":"creature","count":4,"points":1,"strike":4,"stomp":3,"scream":3,"effect":null,"amount":null,"once":null},{"name":"Fire Ants","kind":"creature","count":2,"points":2,"strike":7,"stomp":4,"scream":6,"effect":null,"amount":null,"once":null},{"name":"Giggling Goblin","kind":"creature","count":2,"points":2,"strike":7,"stomp":5,"scream":5,"effect":null,"amount":null,"once":null},{"name":"Wasps'' Nest","kind":"creature","count":2,"points":2,"strike":5,"stomp":6,"scream":7,"effect":null,"amount":null,"once":null},{"name":"Fierce Jaguar","kind":"creature","count":2,"points":3,"strike":8,"stomp":6,"scream":8,"effect":null,"amount":null,"once":null},{"name":"Hungry Bear","kind":"creature","count":2,"points":3,"strike":7,"stomp":6,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Pack of Wolves","kind":"creature","count":2,"points":3,"strike":6,"stomp":7,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Wild Boar","kind":"creature","count":2,"points":3,"strike":8,"stomp":7,"scream":7,"effect":null,"amount":null,"once":null},{"name":"Gigantic Python","kind":"creature","count":1,"points":4,"strike":11,"stomp":8,"scream":10,"effect":null,"amount":null,"once":null},{"name":"Grumpy Troll","kind":"creature","count":1,"points":4,"strike":9,"stomp":11,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Secret Shadow","kind":"creature","count":1,"points":4,"strike":10,"stomp":8,"scream":11,"effect":null,"amount":null,"once":null},{"name":"Angry Ogre","kind":"creature","count":1,"points":5,"strike":12,"stomp":9,"scream":14,"effect":null,"amount":null,"once":null},{"name":"Gooey Glob","kind":"creature","count":1,"points":5,"strike":14,"stomp":9,"scream":10,"effect":null,"amount":null,"once":null},{"name":"Blue Dragon","kind":"dragon","count":1,"points":6,"strike":13,"stomp":10,"scream":13,"effect":null,"amount":null,"once":null},{"name":"Orange Dragon","kind":"dragon","count":1,"points":7,"strike":15,"stomp":11,"scream":12,"effect":null,"amount":null,"once":null},{"name":"Silver Sword","kind":"enchantment","count":1,"points":null,"strike":10,"stomp":6,"scream":7,"effect":"strike-bonus","amount":2,"once":"no"},{"name":"Bucket of Spinach","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":10,"scream":8,"effect":"stomp-bonus","amount":2,"once":"no"},{"name":"Ghost Disguise","kind":"enchantment","count":1,"points":null,"strike":8,"stomp":7,"scream":10,"effect":"scream-bonus","amount":2,"once":"no"},{"name":"Magical Unicorn","kind":"enchantment","count":1,"points":null,"strike":8,"stomp":6,"scream":8,"effect":"bonus","amount":1,"once":"no"},{"name":"Cloak of Darkness","kind":"enchantment","count":1,"points":null,"strike":11,"stomp":9,"scream":11,"effect":"bonus","amount":2,"once":"no"},{"name":"Lucky Mushroom","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":5,"scream":7,"effect":"reroll","amount":null,"once":"no"},{"name":"Friendly Bunny","kind":"enchantment","count":1,"points":null,"strike":4,"stomp":4,"scream":4,"effect":"extra-die","amount":null,"once":"yes"},{"name":"Lightning Bolt","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":5,"scream":7,"effect":"bonus","amount":4,"once":"yes"},{"name":"Charmed Potion","kind":"enchantment","count":1,"points":null,"strike":5,"stomp":4,"scream":5,"effect":"wild-card","amount":null,"once":"yes"},{"name":"Sunny Day","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-draw","amount":2,"once":null},{"name":"Thunder Storm","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-discard","amount":null,"once":null},{"name":"Wind Storm","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-pass","amount":null,"once":null},{"name":"Quicksand","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"sink-enchantments","amount":null,"once":null}],"setup":{"hands":[["r5","p7","p9","p10","b12"],["r2","r4","g5","r6","r9"]],"adventurer_deck":["ladybug","o10","g4","g2","g11","b10","b5","g9","b6","p3","r7","g3","g8","o6","o8","ladybug","b2","p1","r11","o11","o5","o12","p12","o1","r1","o4","g12","r3","b4","ladybug","p8","p2","g7","b3","p4","b1","ladybug","p11","o3","g6","g1","p6","b7","b8","r12","r10","r8","o2","b9","o7","g10","p5","o9","b11"],"landscape":["pack-of-wolves","charmed-potion","spooky-spiders","crazy-bats","gooey-glob"],"dragonwood_deck":["spooky-spiders","secret-shadow","wild-boar","angry-ogre","spooky-spiders","wasps-nest","fire-ants","spooky-spiders","wild-boar","blue-dragon","thunder-storm","hungry-bear","hungry-bear","fierce-jaguar","orange-dragon","wasps-nest","quicksand","crazy-bats","fierce-jaguar","lucky-mushroom","fire-ants","giggling-goblin","ghost-disguise","sunny-day","giggling-goblin"],"discards":[],"enchantments":[[],[]],"creatures":[[],[]],"passes":0,"first":0},"moves":[],"chance":{"dice":[],"shuffles":[]},"table":{"settings":{"pace":"normal","first":0,"ending":"rules","minutes":10,"show_scores":true,"hints":true},"bots":[null,null],"allowances":["none","none"]}}', '["Ann","Ben"]', '{"reason":"rules","winners":[1],"standings":[13,24]}', 1798191960);
INSERT INTO dragontable.games VALUES ('J7GRVS', 2, '{"format":1,"game":"dragonwood","players":["Ann","Ben"],"rules":{"preset":"standard","spent_cards":"victory-pile","dragon_spell":true,"last_round":false,"enchantments_help":"all","deck_passes":2,"remove_cards":12,"end_on_last_card":false},"deck":[{"name":"Spooky Spiders","kind":"creature","count":4,"points":1,"strike":3,"stomp":3,"scream":4,"effect":null,"amount":null,"once":null},{"name":"Crazy Bats","kind":"creature","count":4,"points":1,"strike":4,"stomp":3,"scream":3,"effect":null,"amount":null,"once":null},{"name":"Fire Ants","kind":"creature","count":2,"points":2,"strike":7,"stomp":4,"scream":6,"effect":null,"amount":null,"once":null},{"name":"Giggling Goblin","kind":"creature","count":2,"points":2,"strike":7,"stomp":5,"scream":5,"effect":null,"amount":null,"once":null},{"name":"Wasps'' Nest","kind":"creature","count":2,"points":2,"strike":5,"stomp":6,"scream":7,"effect":null,"amount":null,"once":null},{"name":"Fierce Jaguar","kind":"creature","count":2,"points":3,"strike":8,"stomp":6,"scream":8,"effect":null,"amount":null,"once":null},{"name":"Hungry Bear","kind":"creature","count":2,"points":3,"strike":7,"stomp":6,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Pack of Wolves","kind":"creature","count":2,"points":3,"strike":6,"stomp":7,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Wild Boar","kind":"creature","count":2,"points":3,"strike":8,"stomp":7,"scream":7,"effect":null,"amount":null,"once":null},{"name":"Gigantic Python","kind":"creature","count":1,"points":4,"strike":11,"stomp":8,"scream":10,"effect":null,"amount":null,"once":null},{"name":"Grumpy Troll","kind":"creature","count":1,"points":4,"strike":9,"stomp":11,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Secret Shadow","kind":"creature","count":1,"points":4,"strike":10,"stomp":8,"scream":11,"effect":null,"amount":null,"once":null},{"name":"Angry Ogre","kind":"creature","count":1,"points":5,"strike":12,"stomp":9,"scream":14,"effect":null,"amount":null,"once":null},{"name":"Gooey Glob","kind":"creature","count":1,"points":5,"strike":14,"stomp":9,"scream":10,"effect":null,"amount":null,"once":null},{"name":"Blue Dragon","kind":"dragon","count":1,"points":6,"strike":13,"stomp":10,"scream":13,"effect":null,"amount":null,"once":null},{"name":"Orange Dragon","kind":"dragon","count":1,"points":7,"strike":15,"stomp":11,"scream":12,"effect":null,"amount":null,"once":null},{"name":"Silver Sword","kind":"enchantment","count":1,"points":null,"strike":10,"stomp":6,"scream":7,"effect":"strike-bonus","amount":2,"once":"no"},{"name":"Bucket of Spinach","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":10,"scream":8,"effect":"stomp-bonus","amount":2,"once":"no"},{"name":"Ghost Disguise","kind":"enchantment","count":1,"points":null,"strike":8,"stomp":7,"scream":10,"effect":"scream-bonus","amount":2,"once":"no"},{"name":"Magical Unicorn","kind":"enchantment","count":1,"points":null,"strike":8,"stomp":6,"scream":8,"effect":"bonus","amount":1,"once":"no"},{"name":"Cloak of Darkness","kind":"enchantment","count":1,"points":null,"strike":11,"stomp":9,"scream":11,"effect":"bonus","amount":2,"once":"no"},{"name":"Lucky Mushroom","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":5,"scream":7,"effect":"reroll","amount":null,"once":"no"},{"name":"Friendly Bunny","kind":"enchantment","count":1,"points":null,"strike":4,"stomp":4,"scream":4,"effect":"extra-die","amount":null,"once":"yes"},{"name":"Lightning Bolt","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":5,"scream":7,"effect":"bonus","amount":4,"once":"yes"},{"name":"Charmed Potion","kind":"enchantment","count":1,"points":null,"strike":5,"stomp":4,"scream":5,"effect":"wild-card","amount":null,"once":"yes"},{"name":"Sunny Day","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-draw","amount":2,"once":null},{"name":"Thunder Storm","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-discard","amount":null,"once":null},{"name":"Wind Storm","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-pass","amount":null,"once":null},{"name":"Quicksand","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"sink-enchantments","amount":null,"once":null}],"setup":{"hands":[["b1","b3","r6","g10","r10","b11"],["b2","g2","r7","r8","o12"]],"adventurer_deck":["o10","o5","o2","p8","p12","b4","r5","p5","g9","p2","r1","b9","g1","g4","o4","p11","g6","g8","r4","o1","r11","r9","g12","p1","b8","g3","b10","p10","g7","r12","r3","g11","o8","o3","p4","o11","o7","ladybug","o6","p7","r2","b6","ladybug","g5","p9","ladybug","o9","b12","b7","p3","b5","p6"],"landscape":["secret-shadow","wild-boar","fire-ants","friendly-bunny","spooky-spiders"],"dragonwood_deck":["fire-ants","cloak-of-darkness","crazy-bats","sunny-day","magical-unicorn","gigantic-python","pack-of-wolves","thunder-storm","fierce-jaguar","crazy-bats","silver-sword","angry-ogre","gooey-glob","wasps-nest","quicksand","ghost-disguise","wild-boar","spooky-spiders","fierce-jaguar","orange-dragon","charmed-potion","hungry-bear","lightning-bolt","grumpy-troll","blue-dragon"],"discards":["ladybug"],"enchantments":[[],[]],"creatures":[[],[]],"passes":0,"first":0},"moves":[],"chance":{"dice":[],"shuffles":[]},"table":{"settings":{"pace":"normal","first":0,"ending":"rules","minutes":10,"show_scores":true,"hints":true},"bots":[null,null],"allowances":["none","none"]}}', '["Ann","Ben"]', NULL, NULL);

INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 1, 0, 'strike charmed-potion p9 p10', 547, NULL, '{"dice":[3,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 2, 1, 'strike pack-of-wolves r4 g5 r6', 1197, NULL, '{"dice":[4,3,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 3, 0, 'reload', 1443, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 4, 1, 'scream spooky-spiders r2 r9', 1754, NULL, '{"dice":[4,1],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 5, 0, 'strike crazy-bats g4 r5', 2098, NULL, '{"dice":[2,4],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 6, 1, 'reload', 2291, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 7, 0, 'reload', 2751, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 8, 1, 'reload', 2954, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 9, 0, 'strike spooky-spiders o10 g11 b12', 3671, NULL, '{"dice":[2,4,4],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 10, 1, 'reload', 4213, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 11, 0, 'reload', 4842, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 12, 1, 'scream spooky-spiders b5 b10', 5279, NULL, '{"dice":[2,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 13, 0, 'reload', 5606, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 14, 1, 'reload', 6005, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 15, 0, 'strike wasps-nest b6 p7', 6525, NULL, '{"dice":[4,4],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 16, 1, 'reload', 7052, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 17, 0, 'reload', 7374, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 18, 1, 'reload', 7672, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 19, 0, 'reload', 7933, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 20, 1, 'reload', 8318, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 21, 0, 'reload', 8901, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 22, 1, 'stomp fire-ants g8 o8', 9463, NULL, '{"dice":[4,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 23, 0, 'strike spooky-spiders p1 b2 g3', 10234, NULL, '{"dice":[3,2,1],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 24, 1, 'reload', 10912, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 25, 0, 'reload', 11740, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 26, 1, 'reload', 12499, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 27, 0, 'reload', 12995, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 28, 1, 'reload', 13679, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 29, 0, 'scream wild-boar o6 o11 o12', 14851, NULL, '{"dice":[3,4,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 30, 1, 'reload', 15392, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 31, 0, 'reload', 15723, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 32, 1, 'reload', 16462, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 33, 0, 'reload', 17133, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 34, 1, 'strike secret-shadow o1 g2 p3 o4 o5', 17902, NULL, '{"dice":[4,3,3,2,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 35, 0, 'discard r1', 18660, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 36, 1, 'discard r7', 18964, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 37, 0, 'reload', 20153, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 38, 1, 'reload', 21862, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 39, 0, 'reload', 22582, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 40, 1, 'reload', 23858, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 41, 0, 'reload', 24633, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 42, 1, 'reload', 24871, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 43, 0, 'reload', 25264, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 44, 1, 'reload', 26178, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 45, 0, 'strike hungry-bear b1 p2 b3', 26617, NULL, '{"dice":[3,2,1],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 46, 0, 'discard b1', 27093, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 47, 1, 'scream wild-boar p4 p11 p12', 28201, NULL, '{"dice":[3,2,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 48, 0, 'reload', 28644, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 49, 1, 'reload', 29666, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 50, 0, 'reload', 30505, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 51, 1, 'reload', 31313, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 52, 0, 'reload', 31928, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 53, 1, 'reload', 32587, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 54, 0, 'reload', 33824, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 55, 0, 'discard p2', 34311, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 56, 1, 'reload', 34935, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 57, 0, 'strike hungry-bear b8 g9 r10', 35777, NULL, '{"dice":[1,2,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 58, 0, 'discard b3', 37062, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 59, 1, 'reload', 37683, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 60, 0, 'strike hungry-bear b8 g9 r10', 38112, NULL, '{"dice":[3,3,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 61, 1, 'strike hungry-bear g1 o2 o3 b4', 38624, NULL, '{"dice":[3,3,2,1],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 62, 0, 'reload', 38875, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 63, 1, 'reload', 39711, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 64, 0, 'reload', 40268, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 65, 1, 'stomp fierce-jaguar b7 g7 o7', 40718, NULL, '{"dice":[2,3,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 66, 0, 'strike wasps-nest p8 b9 g10', 41343, NULL, '{"dice":[4,1,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 67, 1, 'strike crazy-bats r11 r12', 41813, NULL, '{"dice":[4,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 68, 0, 'reload', 42251, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 69, 1, 'reload', 42710, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 70, 0, 'reload', 43663, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 71, 1, 'reload', 44158, NULL, '{"dice":[],"shuffles":[["p9","p10","r1","b1","ladybug","r7","b3","ladybug","p2","ladybug","ladybug"]]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 72, 0, 'reload', 44942, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 73, 1, 'reload', 45387, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 74, 0, 'reload', 45744, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 75, 1, 'reload', 46031, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('J7GRVS', 1, 76, 0, 'reload', 46313, NULL, '{"dice":[],"shuffles":[["ladybug"]]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 2, 1, 0, 'scream wild-boar b1 b3 b11', 848, NULL, '{"dice":[3,1,3],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 2, 2, 1, 'stomp fire-ants b2 g2', 1149, NULL, '{"dice":[2,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 2, 3, 0, 'stomp friendly-bunny g10 r10', 1443, NULL, '{"dice":[2,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 2, 4, 1, 'strike spooky-spiders r7 r8', 1619, NULL, '{"dice":[3,2],"shuffles":[]}');
INSERT INTO dragontable.moves VALUES ('J7GRVS', 2, 5, 0, 'reload', 1772, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('JVMSJX', 1, 1, 0, 'flip', 510, 446, NULL);
INSERT INTO dragontable.moves VALUES ('JVMSJX', 1, 2, 1, 'flip', 1999, 86, NULL);
INSERT INTO dragontable.moves VALUES ('JVMSJX', 1, 3, 0, 'flip', 3204, 34, NULL);
INSERT INTO dragontable.moves VALUES ('JVMSJX', 1, 4, 0, 'swap 1', 3648, NULL, NULL);
INSERT INTO dragontable.moves VALUES ('JVMSJX', 1, 5, 1, 'flip', 4273, 49, NULL);

INSERT INTO dragontable.nodes OVERRIDING SYSTEM VALUE VALUES (1, 'http://127.0.0.1:40823', 'XsTbUDZ96NKtoprfH-ZgYoyhAZLpeDRLb70LzL-qNVo', '2026-12-30 01:29:17.598735+00');

INSERT INTO dragontable.pictures VALUES ('73MFW3', 'd9e8a7d045b8ec8a3e8b41c974b9902c', 136, '{"moss-giant":"data:image/webp;base64,UklGRj4AAABXRUJQVlA4IDIAAABQAQCdASoIAAgAAUAmJaAABDOAAP7wm0P//i0P7ef8GtzX//8Cd//wJ3//Anf+AAAAAA=="}');

INSERT INTO dragontable.settings VALUES (1, 'owner-owner-owner-owner-owner-owner-owner-1');

INSERT INTO dragontable.tables VALUES ('J7GRVS', 1798594150, '{"code":"J7GRVS","game":"dragonwood","founder":"8a7cbfe341357b40d45a7ad2e6d2e8653c0372b36905141bf77762a49edb1477","seats":[{"name":"Ann","owner":"8a7cbfe341357b40d45a7ad2e6d2e8653c0372b36905141bf77762a49edb1477","bot":null,"allowance":"none","wins":0},{"name":"Ben","owner":"8a7cbfe341357b40d45a7ad2e6d2e8653c0372b36905141bf77762a49edb1477","bot":null,"allowance":"none","wins":1}],"rules":{},"deck":null,"settings":{"pace":"normal","first":0,"ending":"rules","minutes":10,"show_scores":true,"hints":true},"lesson":false,"stage":"playing","round":2,"paused":true,"timers":{"at":5,"played_ms":1911.126999989152,"hidden":[],"penalised":[],"picking":null}}', NULL);
INSERT INTO dragontable.tables VALUES ('73MFW3', 1798594150, '{"code":"73MFW3","game":"dragonwood","founder":"7d004a6f897dfa77a7a405936c85dc625e5c029ba56e88164f315dbfdea3397b","seats":[{"name":"Ann","owner":"7d004a6f897dfa77a7a405936c85dc625e5c029ba56e88164f315dbfdea3397b","bot":null,"allowance":"none","wins":0,"former":[]},{"name":"","owner":null,"bot":null,"allowance":"none","wins":0,"former":[]},{"name":"Pip","owner":null,"bot":"easy","allowance":"none","wins":0,"former":[]}],"rules":{},"deck":[{"name":"Spooky Spiders","kind":"creature","count":4,"points":1,"strike":3,"stomp":3,"scream":4,"effect":null,"amount":null,"once":null},{"name":"Crazy Bats","kind":"creature","count":4,"points":1,"strike":4,"stomp":3,"scream":3,"effect":null,"amount":null,"once":null},{"name":"Fire Ants","kind":"creature","count":2,"points":2,"strike":7,"stomp":4,"scream":6,"effect":null,"amount":null,"once":null},{"name":"Giggling Goblin","kind":"creature","count":2,"points":2,"strike":7,"stomp":5,"scream":5,"effect":null,"amount":null,"once":null},{"name":"Wasps'' Nest","kind":"creature","count":2,"points":2,"strike":5,"stomp":6,"scream":7,"effect":null,"amount":null,"once":null},{"name":"Fierce Jaguar","kind":"creature","count":2,"points":3,"strike":8,"stomp":6,"scream":8,"effect":null,"amount":null,"once":null},{"name":"Hungry Bear","kind":"creature","count":2,"points":3,"strike":7,"stomp":6,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Pack of Wolves","kind":"creature","count":2,"points":3,"strike":6,"stomp":7,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Wild Boar","kind":"creature","count":2,"points":3,"strike":8,"stomp":7,"scream":7,"effect":null,"amount":null,"once":null},{"name":"Gigantic Python","kind":"creature","count":1,"points":4,"strike":11,"stomp":8,"scream":10,"effect":null,"amount":null,"once":null},{"name":"Grumpy Troll","kind":"creature","count":1,"points":4,"strike":9,"stomp":11,"scream":9,"effect":null,"amount":null,"once":null},{"name":"Secret Shadow","kind":"creature","count":1,"points":4,"strike":10,"stomp":8,"scream":11,"effect":null,"amount":null,"once":null},{"name":"Angry Ogre","kind":"creature","count":1,"points":5,"strike":12,"stomp":9,"scream":14,"effect":null,"amount":null,"once":null},{"name":"Gooey Glob","kind":"creature","count":1,"points":5,"strike":14,"stomp":9,"scream":10,"effect":null,"amount":null,"once":null},{"name":"Blue Dragon","kind":"dragon","count":1,"points":6,"strike":13,"stomp":10,"scream":13,"effect":null,"amount":null,"once":null},{"name":"Orange Dragon","kind":"dragon","count":1,"points":7,"strike":15,"stomp":11,"scream":12,"effect":null,"amount":null,"once":null},{"name":"Silver Sword","kind":"enchantment","count":1,"points":null,"strike":10,"stomp":6,"scream":7,"effect":"strike-bonus","amount":2,"once":"no"},{"name":"Bucket of Spinach","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":10,"scream":8,"effect":"stomp-bonus","amount":2,"once":"no"},{"name":"Ghost Disguise","kind":"enchantment","count":1,"points":null,"strike":8,"stomp":7,"scream":10,"effect":"scream-bonus","amount":2,"once":"no"},{"name":"Magical Unicorn","kind":"enchantment","count":1,"points":null,"strike":8,"stomp":6,"scream":8,"effect":"bonus","amount":1,"once":"no"},{"name":"Cloak of Darkness","kind":"enchantment","count":1,"points":null,"strike":11,"stomp":9,"scream":11,"effect":"bonus","amount":2,"once":"no"},{"name":"Lucky Mushroom","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":5,"scream":7,"effect":"reroll","amount":null,"once":"no"},{"name":"Friendly Bunny","kind":"enchantment","count":1,"points":null,"strike":4,"stomp":4,"scream":4,"effect":"extra-die","amount":null,"once":"yes"},{"name":"Lightning Bolt","kind":"enchantment","count":1,"points":null,"strike":7,"stomp":5,"scream":7,"effect":"bonus","amount":4,"once":"yes"},{"name":"Charmed Potion","kind":"enchantment","count":1,"points":null,"strike":5,"stomp":4,"scream":5,"effect":"wild-card","amount":null,"once":"yes"},{"name":"Sunny Day","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-draw","amount":2,"once":null},{"name":"Thunder Storm","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-discard","amount":null,"once":null},{"name":"Wind Storm","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"all-pass","amount":null,"once":null},{"name":"Quicksand","kind":"event","count":1,"points":null,"strike":null,"stomp":null,"scream":null,"effect":"sink-enchantments","amount":null,"once":null},{"name":"Moss Giant","kind":"creature","count":2,"points":4,"strike":9,"stomp":10,"scream":9,"effect":null,"amount":null,"once":null}],"settings":{"pace":"normal","first":0,"ending":"rules","minutes":10,"show_scores":true,"hints":true},"lesson":false,"stage":"lobby","round":0,"paused":false,"timers":{"at":0,"played_ms":0.0,"hidden":[],"penalised":[],"picking":null,"habits":{}},"former_founders":[],"locked":false,"admitted":[],"removed":[],"removals":0,"vacated":[],"deck_name":"Giants","pictures":"d9e8a7d045b8ec8a3e8b41c974b9902c","played_pictures":[]}', NULL);
INSERT INTO dragontable.tables VALUES ('JVMSJX', 1798594150, '{"code":"JVMSJX","game":"feed-my-dragon","founder":"8fd1aa3dc8f644d64365c21bdd0eeca10d023e86eac33c165580686a9fc2b342","seats":[{"name":"Zoë","owner":"8fd1aa3dc8f644d64365c21bdd0eeca10d023e86eac33c165580686a9fc2b342","bot":null,"allowance":"none","wins":0},{"name":"Ben","owner":"8fd1aa3dc8f644d64365c21bdd0eeca10d023e86eac33c165580686a9fc2b342","bot":null,"allowance":"none","wins":0}],"rules":{"sandwiches":"everyone"},"deck":null,"settings":{"pace":"normal","first":0,"ending":"rules","minutes":10,"show_scores":true,"hints":true},"lesson":false,"stage":"playing","round":1,"paused":true,"timers":{"at":5,"played_ms":4796.352299973369,"hidden":[],"penalised":[],"picking":null}}', 1);

SELECT pg_catalog.setval('dragontable.nodes_id_seq', 1, true);

ALTER TABLE ONLY dragontable.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (code, round);

ALTER TABLE ONLY dragontable.guesses
    ADD CONSTRAINT guesses_pkey PRIMARY KEY (address);

ALTER TABLE ONLY dragontable.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (code, round, number);

ALTER TABLE ONLY dragontable.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY dragontable.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (code, id);

ALTER TABLE ONLY dragontable.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);

CREATE INDEX tables_by_use ON dragontable.tables USING btree (updated);

ALTER TABLE ONLY dragontable.games
    ADD CONSTRAINT games_code_fkey FOREIGN KEY (code) REFERENCES dragontable.tables(code) ON DELETE CASCADE;

ALTER TABLE ONLY dragontable.moves
    ADD CONSTRAINT moves_code_fkey FOREIGN KEY (code) REFERENCES dragontable.tables(code) ON DELETE CASCADE;

ALTER TABLE ONLY dragontable.pictures
    ADD CONSTRAINT pictures_code_fkey FOREIGN KEY (code) REFERENCES dragontable.tables(code) ON DELETE CASCADE;
