-- Every call of 1.0.0 that reads or changes a game or a token names a column that is gone after this, so a replica
-- that was left running can neither skip a result nor honour a revoked token.

-- Hosted databases grant new tables to roles that web clients use, which would show them the mines.
create procedure gridplay_make_private(variadic tables regclass[])
    language plpgsql
    set search_path from current as
$$
declare
    granted record;
begin
    for granted in
        select distinct c.oid::regclass as name, a.grantee
        from pg_class c, aclexplode(c.relacl) a
        where c.oid = any (tables::oid[]) and a.grantee <> c.relowner
    loop
        execute format('revoke all on %s from %s cascade', granted.name,
                       case when granted.grantee = 0 then 'public' else granted.grantee::regrole::text end);
    end loop;
end
$$;

create table token (
    hash       bytea       not null,
    id         uuid        not null default gen_random_uuid(),
    player     uuid        not null,
    created_at timestamptz not null default now(),
    expires_at timestamptz
);

insert into token (hash, player, created_at) select token_hash, id, created_at from player;
alter table token add primary key (hash);
create index token_by_player on token (player);

alter table player
    drop column token_hash,
    add column name        text,
    add column bot         boolean not null default false,
    add column banned      boolean not null default false,
    add column external_id text,
    add column deleted_at  timestamptz; -- set while what belongs to the player is being erased

create unique index player_by_external_id on player (external_id) where external_id is not null;

-- Each player's games, newest last. Who sits where is in game.players, so that a move reads one row.
create table seat (
    player  uuid   not null,
    serial  bigint not null,
    game_id uuid   not null,
    kind    text   not null
);

insert into seat (player, kind, serial, game_id)
select creator, kind, serial, id from game
union all
select guest, kind, serial, id from game where guest is not null;

alter table seat add primary key (player, kind, serial);

drop index game_by_creator, game_by_guest;

alter table game
    add column invite           text,
    add column group_name       text,
    add column challenge_id     uuid,
    add column ended_by_restart boolean not null default false,
    add column alarm            timestamptz,                -- as in game_alarm
    add column unapplied        integer not null default 0, -- the last versions in the tail, which the state leaves out
    add column segments         integer not null default 1, -- goes up whenever the tail moves to game_log
    add column tail             bytea   not null default '', -- the latest entries of the log
    alter column kept drop default,
    alter column kept drop not null;

-- A restart is a game's last version. It has facts beyond their format byte only if it resigned the game.
create function gridplay_was_resigned_at(game uuid, last_version integer) returns boolean
    language sql
    set search_path from current as
$$ select exists (select from game_log where game_id = game and version = last_version and length(facts) > 1) $$;

-- One pass over the table. 1.0.0 stored only the hash of an invite, which still joins; its creator is shown a new one.
alter table game
    alter column creator type uuid[] using array_remove(array[creator, guest], null),
    alter column kept type timestamptz using case when kept then timestamptz '9999-01-01Z' end,
    alter column ended_by_restart type boolean
        using case when next_game_id is null then false else gridplay_was_resigned_at(id, version) end,
    alter column invite type text using case when invite_hash is not null then
        translate(encode(substr(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 1, 18), 'base64'), '+/', '-_')
    end;

drop function gridplay_was_resigned_at;

alter table game drop column guest, alter column tail set storage main;
alter table game rename column creator to players;
alter table game rename column kept to keep_until; -- retention passes the game by until then
alter table game rename column invite_hash to old_invite_hash;

-- A row is now a segment: a run of entries, filed under the last one's version. The rows of 1.0.0, which hold one entry
-- each in columns of their own, stay as they are. Keys are found through their game.
alter table game_log add column entries bytea;
drop index game_log_by_request_key;

-- Apart from the game's row, so that a move stays a heap-only update.
create table game_alarm (
    game_id uuid primary key references game on delete cascade,
    at      timestamptz not null
);

create index game_alarm_in_order on game_alarm (at);

create table heartbeat (
    one     boolean primary key default true check (one),
    at      timestamptz    not null,
    outages tstzmultirange not null default '{}'
) with (fillfactor = 10);

insert into heartbeat (at) values (now());

-- Written by the statement that ends a game.
create table unsettled_result (
    id   bigint generated always as identity primary key,
    body text not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000, vacuum_truncate = false);

-- Numbered without gaps by the one settler that holds the lock on result_counter.
create table game_result (
    position   bigint primary key,
    settled_at timestamptz not null default now(),
    body       text        not null
);

create table result_counter (
    one           boolean primary key default true check (one),
    last_position bigint not null
) with (fillfactor = 10);

insert into result_counter (last_position) values (0);

call gridplay_make_private(
    'player', 'token', 'game', 'game_log', 'seat', 'game_alarm', 'heartbeat', 'unsettled_result', 'game_result',
    'result_counter', 'minesweeper_score', 'minesweeper_best', 'flyway_schema_history');
