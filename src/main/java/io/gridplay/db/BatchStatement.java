package io.gridplay.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A statement that is put together from parts, each of which reads a batch of rows from its parameters. */
public final class BatchStatement {
    /** A piece of SQL whose parameters are these columns, in order. */
    public record Part<R>(String sql, List<Column<R>> columns) {
        /**
         * In the template, {@code {rows}} is the batch as a table called n, with a {@code place} counted from 1;
         * {@code {names}} and {@code {values}} list its columns, as an insert needs them.
         */
        public static <R> Part<R> of(String template, List<Column<R>> columns) {
            String names = join(columns, Column::name);
            String arrays = join(columns, column -> "?::" + column.type() + "[]");
            return new Part<>(
                    template.replace("{rows}", "unnest(" + arrays + ") with ordinality as n(" + names + ", place)")
                            .replace("{names}", names)
                            .replace("{values}", join(columns, column -> column.valueIn("n"))),
                    columns);
        }

        public static <R> String join(List<Column<R>> columns, Function<Column<R>, String> text) {
            return columns.stream().map(text).collect(Collectors.joining(", "));
        }
    }

    private record Parameter(String type, @Nullable Object[] values) {}

    private final StringBuilder sql = new StringBuilder();
    private final List<Parameter> parameters = new ArrayList<>();

    public <R> BatchStatement add(Part<R> part, List<R> rows) {
        for (Column<R> column : part.columns()) {
            @Nullable Object[] values = column.newArray().apply(rows.size());
            for (int i = 0; i < values.length; i++) {
                values[i] = column.getter().of(rows.get(i));
            }
            parameters.add(new Parameter(column.type(), values));
        }
        return add(part.sql());
    }

    /** A part with no rows would still cost PostgreSQL the opening of its table. */
    public <R> BatchStatement addIfAny(Part<R> part, List<R> rows) {
        return rows.isEmpty() ? this : add(part, rows);
    }

    public BatchStatement add(String text) {
        sql.append(text);
        return this;
    }

    public <T> List<T> run(Connection connection, Rows.Reader<T> reader) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql.toString())) {
            int position = 0;
            for (Parameter parameter : parameters) {
                statement.setArray(++position, connection.createArrayOf(parameter.type(), parameter.values()));
            }
            return Rows.read(statement, reader);
        }
    }
}
