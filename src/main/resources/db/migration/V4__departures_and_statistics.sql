-- Which players' credentials and profiles have changed lately. Each replica asks for the rows that its last snapshot
-- could not see, so it misses none, in whatever order they commit.
create table player_change (
    player uuid        not null,
    xid    xid8        not null default pg_current_xact_id(),
    at     timestamptz not null default now()
);

create index player_change_by_xid on player_change (xid);
create index player_change_by_age on player_change (at);

-- The work that is left after a ban or a deletion.
create table departure (
    player        uuid primary key,
    due_at        timestamptz not null default clock_timestamp(),
    before_serial bigint, -- where the pass over the player's games has got to; null at its start
    last_pass     boolean     not null default false
);

create index departure_in_order on departure (due_at);

-- The oldest row is never served. It only vouches for the cursor of a reader who has had everything up to it.
insert into game_result (position, body) values (0, '');

create table minesweeper_stats (
    player      uuid    not null,
    played      bigint  not null,
    won         bigint  not null,
    best_ms     bigint,
    streak      bigint  not null,
    best_streak bigint  not null,
    no_guess    boolean not null,
    preset      text    not null, -- empty for any other board
    primary key (player, preset, no_guess)
) with (fillfactor = 80);

create table tictactoe_stats (
    player     uuid    not null,
    won        bigint  not null,
    drawn      bigint  not null,
    lost       bigint  not null,
    rows       integer not null,
    cols       integer not null,
    win_length integer not null,
    exact      boolean not null,
    opponent   text    not null,
    primary key (player, rows, cols, win_length, exact, opponent)
) with (fillfactor = 80);

-- The games that ended in 1.0.0 are counted from their states, which are all in stored format 1.

-- Byte 1 has the switches: 1 no-guess, 4 given layout, 8 ranked, 16 seeded. Byte 2 is the preset, counted from 1.
insert into minesweeper_stats (player, preset, no_guess, played, won, best_ms, streak, best_streak)
with ended as (
    select players[1] as player, status = 'won' as won, finished_at, serial,
           extract(epoch from finished_at - started_at) * 1000 as elapsed_ms,
           get_byte(substring(state for 3), 1) as switches, get_byte(substring(state for 3), 2) as preset
    from game
    where kind = 'minesweeper' and started_at is not null and finished_at is not null
), counted as (
    -- A streak is a run of games with the same number of losses up to them.
    select *, switches & 1 <> 0 as no_guess,
           count(*) filter (where not won) over (partition by player, preset, switches & 1 order by finished_at, serial) as losses
    from ended
    where switches & (4 | 16) = 0
), streaks as (
    select player, preset, no_guess, losses, count(*) as played, count(*) filter (where won) as won,
           min(elapsed_ms) filter (where won and switches & 8 <> 0) as best_ms
    from counted
    group by player, preset, no_guess, losses
)
select player, (array['', 'beginner', 'intermediate', 'advanced', 'expert', 'casual'])[preset + 1], no_guess,
       sum(played), sum(won), min(best_ms), (array_agg(won order by losses desc))[1], max(won)
from streaks
group by player, preset, no_guess;

-- Bytes 1 to 3 are the board, 4 the first side, 5 the opponent (2 remote, 3 computer), 6 the creator's side and 12 the
-- side that resigned. Sides are 1 and 2. Moves follow, two bytes each; if nobody resigned, the last one won.
insert into tictactoe_stats (player, rows, cols, win_length, exact, opponent, won, drawn, lost)
select seated.player, get_byte(state, 1), get_byte(state, 2), get_byte(state, 3), false,
       case get_byte(state, 5) when 2 then 'remote' else 'computer' end,
       count(*) filter (where status = 'won' and side <> loser),
       count(*) filter (where status = 'draw'),
       count(*) filter (where status = 'won' and side = loser)
from game,
     unnest(players) with ordinality as seated(player, seat),
     lateral (
         select case when seat = 1 then get_byte(state, 6) else 3 - get_byte(state, 6) end as side,
                case when get_byte(state, 12) <> 0 then get_byte(state, 12)
                     when (length(state) - 13) / 2 % 2 = 0 then get_byte(state, 4)
                     else 3 - get_byte(state, 4) end as loser
     ) as sides
where kind = 'tictactoe' and started_at is not null and finished_at is not null and get_byte(state, 5) <> 1
group by 1, 2, 3, 4, 6;

call gridplay_make_private('player_change', 'departure', 'minesweeper_stats', 'tictactoe_stats');
