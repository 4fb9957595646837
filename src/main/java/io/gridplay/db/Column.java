package io.gridplay.db;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One column of a batch of rows {@code R}, which is sent as one array.
 *
 * @param type of the array's elements
 * @param conversion the SQL that turns an element, {@code %s}, into the column's value
 */
public record Column<R>(
        String name, String type, IntFunction<Object[]> newArray, Getter<R, ?> getter, String conversion) {

    @FunctionalInterface
    public interface Getter<R, V> {
        @Nullable
        V of(R row);
    }

    public static <R> Column<R> uuid(String name, Getter<R, UUID> getter) {
        return new Column<>(name, "uuid", UUID[]::new, getter, "%s");
    }

    public static <R> Column<R> integer(String name, Getter<R, Integer> getter) {
        return new Column<>(name, "int4", Integer[]::new, getter, "%s");
    }

    public static <R> Column<R> bigint(String name, Getter<R, Long> getter) {
        return new Column<>(name, "int8", Long[]::new, getter, "%s");
    }

    public static <R> Column<R> real(String name, Getter<R, Double> getter) {
        return new Column<>(name, "float8", Double[]::new, getter, "%s");
    }

    public static <R> Column<R> bool(String name, Getter<R, Boolean> getter) {
        return new Column<>(name, "bool", Boolean[]::new, getter, "%s");
    }

    public static <R> Column<R> text(String name, Getter<R, String> getter) {
        return new Column<>(name, "text", String[]::new, getter, "%s");
    }

    public static <R> Column<R> bytes(String name, Getter<R, byte[]> getter) {
        return new Column<>(name, "bytea", byte[][]::new, getter, "%s");
    }

    /** Sent as milliseconds, which the driver writes in binary; it would format and quote each timestamp. */
    public static <R> Column<R> time(String name, Getter<R, Instant> getter) {
        return Column.<R>bigint(name, row -> {
                    Instant time = getter.of(row);
                    return time == null ? null : time.toEpochMilli();
                })
                .converted("timestamptz 'epoch' + %s * interval '1 millisecond'");
    }

    /** Sent as text, since PostgreSQL has no arrays of arrays. */
    public static <R> Column<R> uuids(String name, Getter<R, List<UUID>> getter) {
        return Column.<R>text(name, row -> {
                    List<UUID> ids = getter.of(row);
                    return ids == null
                            ? null
                            : ids.stream().map(UUID::toString).collect(Collectors.joining(",", "{", "}"));
                })
                .converted("%s::uuid[]");
    }

    private Column<R> converted(String sql) {
        return new Column<>(name, type, newArray, getter, sql);
    }

    /** Its value in a batch that the statement calls {@code alias}. */
    public String valueIn(String alias) {
        return conversion.formatted(alias + "." + name);
    }
}
