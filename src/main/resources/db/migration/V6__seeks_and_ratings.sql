-- A row can outlive its game's wait by a moment, so whoever reads one checks the game's status too.
create table tictactoe_seek (
    game_id    uuid primary key references game on delete cascade,
    player     uuid             not null,
    serial     bigint generated always as identity,
    expires_at timestamptz      not null,
    rating     double precision not null,
    rating_gap integer,
    lowest     integer          not null, -- the ratings that it accepts, in whole points
    highest    integer          not null,
    points     integer          not null, -- its own rating in whole points
    bot        boolean          not null,
    pool       text collate "C" not null, -- all else that two seeks must agree on
    group_name text collate "C" not null  -- empty outside any group
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000, vacuum_truncate = false);

-- With the accepted ratings in it, the seeks that refuse a newcomer are passed over inside the index.
create index tictactoe_seek_by_rating on tictactoe_seek (pool, bot, points, lowest, highest);
create index tictactoe_seek_by_player on tictactoe_seek (player);
create index tictactoe_seek_lobby on tictactoe_seek (group_name, bot, serial);

-- What a seek with an Idempotency-Key led to. Its retry does not know the game, so the game's log cannot hold the key.
create table tictactoe_seek_key (
    id      uuid primary key,
    game_id uuid   not null references game on delete cascade,
    request bigint not null,
    outcome text   not null
);

create index tictactoe_seek_key_by_game on tictactoe_seek_key (game_id);

-- As of the player's last rated game.
create table tictactoe_rating (
    player         uuid             not null,
    rating         double precision not null,
    deviation      double precision not null,
    volatility     double precision not null,
    played_at      timestamptz      not null,
    provisional_at timestamptz, -- when idleness ends its place among the established; null if it has none
    played         integer          not null,
    variant        text collate "C" not null,
    primary key (player, variant)
);

create index tictactoe_rating_by_provisional_at on tictactoe_rating (provisional_at) where provisional_at is not null;

call gridplay_make_private('tictactoe_seek', 'tictactoe_seek_key', 'tictactoe_rating');
