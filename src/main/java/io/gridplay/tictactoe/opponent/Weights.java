package io.gridplay.tictactoe.opponent;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Properties;

/**
 * The numbers behind {@link Evaluation} and {@link Policy}, which {@code bench/tictactoe-opponent fit} fits to games of
 * the engine against itself. All are log-odds times {@link #UNIT}.
 *
 * <p>There are too many patterns to weigh each by itself. So a pattern's weight is the sum of its <i>terms</i>: one for
 * each pair of its shapes, and one for its three strongest together.
 */
final class Weights {
    static final int UNIT = 1024;
    static final String FILE = "weights.properties";

    private static final int PAIRS = pair(Shapes.COUNT, 0);
    static final int TERMS = PAIRS + triple(Shapes.COUNT, 0, 0);

    private static final Properties TABLES = load();

    private Weights() {}

    private static Properties load() {
        try (InputStream in = requireNonNull(Weights.class.getResourceAsStream(FILE))) {
            Properties tables = new Properties();
            tables.load(in);
            return tables;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int[] table(String name) {
        return Arrays.stream(TABLES.getProperty(name).split(" "))
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    static int ofPattern(int[] table, int pattern) {
        int sum = 0;
        for (int term : terms(pattern)) {
            sum += table[term];
        }
        return sum;
    }

    static int[] terms(int pattern) {
        int[] s = Pattern.sorted(pattern);
        return new int[] {
            pair(s[0], s[1]),
            pair(s[0], s[2]),
            pair(s[0], s[3]),
            pair(s[1], s[2]),
            pair(s[1], s[3]),
            pair(s[2], s[3]),
            PAIRS + triple(s[0], s[1], s[2])
        };
    }

    /** Numbers the pairs with {@code high >= low} from 0, without gaps. */
    static int pair(int high, int low) {
        return high * (high + 1) / 2 + low;
    }

    private static int triple(int high, int middle, int low) {
        return high * (high + 1) * (high + 2) / 6 + pair(middle, low);
    }
}
