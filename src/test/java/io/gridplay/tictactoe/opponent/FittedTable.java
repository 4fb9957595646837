package io.gridplay.tictactoe.opponent;

import java.util.Arrays;
import java.util.stream.Collectors;

/** One table of {@link Weights} while it is being fitted, in plain log-odds, by the Adam method. */
final class FittedTable {
    private static final double MOMENTUM = 0.9;
    private static final double MEMORY = 0.995;

    final double[] values;
    final double[] gradients;

    private final String name;
    private final double pace;
    private final double[] means;
    private final double[] squares;

    /** A table whose weights are summed many times over in a position needs a slower pace. */
    FittedTable(String name, double pace) {
        this.name = name;
        this.pace = pace;
        values = Arrays.stream(Weights.table(name))
                .mapToDouble(weight -> (double) weight / Weights.UNIT)
                .toArray();
        gradients = new double[values.length];
        means = new double[values.length];
        squares = new double[values.length];
    }

    /** Follows the gradients, and clears them. The floor under their size keeps rare terms from chasing noise. */
    void step(double rate) {
        for (int i = 0; i < values.length; i++) {
            means[i] += (1 - MOMENTUM) * (gradients[i] - means[i]);
            squares[i] = Math.max(
                    squares[i] + (1 - MEMORY) * (gradients[i] * gradients[i] - squares[i]), means[i] * means[i]);
            values[i] -= rate * pace * means[i] / (Math.sqrt(squares[i]) + 0.3);
            gradients[i] = 0;
        }
    }

    /** As an entry of a properties file. */
    @Override
    public String toString() {
        String numbers = Arrays.stream(values)
                .mapToObj(value -> Long.toString(Math.round(value * Weights.UNIT)))
                .collect(Collectors.joining(" "));
        return name + " = \\\n    " + numbers.replaceAll("((\\S+ ){20})", "$1\\\\\n    ") + "\n";
    }
}
