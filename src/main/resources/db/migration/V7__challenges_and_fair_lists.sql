-- The hall of fame moves to ranked lists, which hold each player's best.
drop trigger choose_best on minesweeper_score;
drop function minesweeper_choose_best;
drop table minesweeper_best;

alter table minesweeper_score
    add column group_name text,
    add column automated  boolean not null default false, -- too fast for a person
    add column barred     boolean not null default false; -- withdrawn by the operator, for good

alter table minesweeper_score alter column automated type boolean using elapsed_ms < 100 * (bbbv - 1);

-- The names of the lists are those of Leaderboard.list, and the details are Score.Details.
insert into ranking_entry (player, automated, list, division, sort_key, details)
select distinct on (player, automated, list)
    player, automated, list, case when automated then 'programs/' else 'people/' end || list,
    ranking_sort_key(elapsed_ms, finished_at, game_id),
    json_build_object('name', name, 'moves', moves, 'bbbv', bbbv)::text
from minesweeper_score,
    lateral (select 'all'
             union all
             select period || '/' || to_char(date_trunc(period, finished_at at time zone 'UTC'), 'YYYY-MM-DD')
             from unnest(array['month', 'week', 'day']) period) periods (period),
    lateral (select 'hall/' || leaderboard || '/' || period) lists (list)
order by player, automated, list, elapsed_ms, finished_at, game_id;

select ranking_cut(division, '', count(*)) from ranking_entry where starts_with(list, 'hall/') group by division;

create table minesweeper_challenge (
    id          uuid primary key,
    serial      bigint generated always as identity,
    opens_at    timestamptz not null,
    closes_at   timestamptz not null,
    attempts    integer     not null default 0,
    race        boolean     not null,
    day         date,                 -- of a daily one, which has no maker
    maker       uuid,
    create_key  uuid,                 -- hashes of the Idempotency-Key and of the request that made it
    create_hash bigint,
    group_name  text,
    name        text,
    phase       text        not null default 'OPEN' check (phase in ('OPEN', 'CLOSING', 'CLOSED')),
    puzzle      bytea       not null  -- the state that every attempt starts from
) with (fillfactor = 70);

create index minesweeper_challenge_by_maker on minesweeper_challenge (maker, serial) where maker is not null;
create unique index minesweeper_challenge_by_day on minesweeper_challenge (day) where day is not null;
create unique index minesweeper_challenge_by_create_key on minesweeper_challenge (create_key) where create_key is not null;
create index minesweeper_challenge_closing on minesweeper_challenge (serial) where phase = 'CLOSING';

-- It outlives its game, so that deleting the game gives no second try.
create table minesweeper_attempt (
    game_id        uuid primary key,
    challenge_id   uuid    not null references minesweeper_challenge on delete cascade,
    player         uuid    not null,
    ranked_version integer not null default -1,    -- of the game, as the challenge's results show it
    ended          boolean not null default false, -- at that version
    create_key     uuid,
    group_name     text,
    unique (challenge_id, player)
);

create index minesweeper_attempt_by_player on minesweeper_attempt (player);
create index minesweeper_attempt_unended on minesweeper_attempt (challenge_id, game_id) where not ended;

call gridplay_make_private('minesweeper_challenge', 'minesweeper_attempt');
