-- Ranked lists. A list has three divisions, each ranked by itself: 'people/', 'programs/' and 'hidden/', followed by
-- the list's name.
create table ranking_entry (
    player    uuid             not null,
    automated boolean          not null, -- a program's result, whoever its player is
    list      text collate "C" not null,
    division  text collate "C" not null,
    sort_key  bytea            not null, -- see ranking_sort_key
    details   text             not null, -- JSON
    primary key (division, sort_key)
);

create index ranking_entry_by_player on ranking_entry (player, list);

-- Each division is cut into runs of 64 to 512 neighbouring entries, whatever their scores. So a rank is the sum of the
-- buckets ahead plus a count within one, and a write changes one bucket.
create table ranking_bucket (
    size      integer          not null,
    division  text collate "C" not null,
    first_key bytea            not null, -- empty in a division's first bucket
    primary key (division, first_key)
) with (fillfactor = 70);

-- For migrations: the same bytes as Position.toSortKey. Flipping the sign bit makes bytes sort as numbers do.
create function ranking_sort_key(score bigint, at timestamptz, id uuid) returns bytea
    language sql stable
return int8send(score # (1::bigint << 63))
    || int8send(floor(extract(epoch from at) * 1000)::bigint # (1::bigint << 63))
    || uuid_send(id);

-- Makes even buckets for a run of entries that no bucket counts. A migration inserts a new division's entries itself,
-- then calls this with an empty key and their number.
create function ranking_cut(of_division text, from_key bytea, entries bigint) returns void
    language plpgsql as
$$
declare
    step bigint := ceil(entries / greatest(round(entries / 256.0), 1));
begin
    insert into ranking_bucket (division, first_key, size)
    select of_division, from_key, step
    union all
    select of_division, sort_key, least(step, entries - ahead)
    from (select sort_key, row_number() over (order by sort_key rows unbounded preceding) - 1 as ahead
          from ranking_entry
          where division = of_division and sort_key >= from_key
          order by sort_key
          limit entries) run
    where ahead > 0 and ahead % step = 0;
end
$$;

-- Splits a bucket that the caller has locked, or merges it into the one before. Its row is deleted, never narrowed, so
-- that a writer who waits for it looks again.
create function ranking_rebalance(bucket ranking_bucket) returns void
    language plpgsql as
$$
declare
    previous ranking_bucket;
begin
    if bucket.size < 64 then
        -- Waiting for an earlier bucket could deadlock. A later write will try again.
        select * into previous
        from ranking_bucket
        where division = bucket.division
          and first_key = (select first_key from ranking_bucket
                           where division = bucket.division and first_key < bucket.first_key
                           order by first_key desc limit 1)
        for update skip locked;
        if not found then
            return;
        end if;
        delete from ranking_bucket where division = bucket.division and first_key = previous.first_key;
    end if;
    delete from ranking_bucket where division = bucket.division and first_key = bucket.first_key;
    perform ranking_cut(bucket.division, coalesce(previous.first_key, bucket.first_key),
                        coalesce(previous.size, 0) + bucket.size);
end
$$;

-- Adds entries, removes those whose details are null, and keeps the buckets in step. They come sorted by division and
-- key, so that all writers lock buckets in one order.
create function ranking_write(players uuid[], automated boolean[], lists text[], divisions text[], sort_keys bytea[],
                              details text[]) returns void
    language plpgsql as
$$
declare
    bucket ranking_bucket;
begin
    for i in 1 .. cardinality(players) loop
        if details[i] is null then
            delete from ranking_entry where division = divisions[i] and sort_key = sort_keys[i];
            continue when not found;
        else
            insert into ranking_entry values (players[i], automated[i], lists[i], divisions[i], sort_keys[i], details[i]);
        end if;
        loop
            update ranking_bucket
            set size = size + case when details[i] is null then -1 else 1 end
            where division = divisions[i]
              and first_key = (select first_key from ranking_bucket
                               where division = divisions[i] and first_key <= sort_keys[i]
                               order by first_key desc limit 1)
            returning * into bucket;
            exit when found;
            -- The division is new, or the bucket was split or merged while this waited for it.
            insert into ranking_bucket (division, first_key, size)
            select divisions[i], '', 0
            where not exists (select from ranking_bucket where division = divisions[i] and first_key = '')
            on conflict do nothing;
        end loop;
        if bucket.size > 512 or (bucket.size < 64 and bucket.first_key <> '') then
            perform ranking_rebalance(bucket);
        end if;
    end loop;
end
$$;

-- How many of a division's entries come before a key. Being stable, it sees what the calling statement sees.
create function ranking_ahead(of_division text, of_key bytea) returns bigint
    language plpgsql stable strict as
$$
begin
    return coalesce((
        select (select coalesce(sum(size), 0) from ranking_bucket
                where division = of_division and first_key < own.first_key)
             + (select count(*) from ranking_entry
                where division = of_division and sort_key >= own.first_key and sort_key < of_key)
        from (select first_key from ranking_bucket
              where division = of_division and first_key <= of_key
              order by first_key desc limit 1) own), 0);
end
$$;

call gridplay_make_private('ranking_entry', 'ranking_bucket');
