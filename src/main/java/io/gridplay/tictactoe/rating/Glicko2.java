package io.gridplay.tictactoe.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * A player's strength by Mark Glickman's Glicko-2. The steps and the Greek names are those of his "Example of the
 * Glicko-2 system".
 *
 * @param deviation how uncertain the rating is
 * @param volatility how erratic the player's results are
 */
public record Glicko2(double rating, double deviation, double volatility) {
    public static final Glicko2 NEWCOMER = new Glicko2(1500, 350, 0.06);

    private static final double PROVISIONAL_ABOVE = 110;
    private static final double SCALE = 173.7178;
    private static final double TAU = 0.5;
    private static final double TOLERANCE = 0.000001;

    // Players who arrange their results can reach gaps at which the formulas divide by zero or run away. No honest game
    // comes near these limits.
    private static final double WIDEST_GAP = 3000;
    private static final double HIGHEST_VOLATILITY = 0.5;

    /** The score is 1 for a win, 0.5 for a draw and 0 for a loss */
    record Game(Glicko2 opponent, double score) {}

    public boolean provisional() {
        return deviation > PROVISIONAL_ABOVE;
    }

    /** After one rating period with these games. */
    Glicko2 after(List<Game> games) {
        double information = 0;
        double surprise = 0;
        for (Game game : games) {
            double g = 1 / Math.sqrt(1 + 3 * square(game.opponent().phi() / Math.PI));
            double gap = Math.max(-WIDEST_GAP, Math.min(rating - game.opponent().rating(), WIDEST_GAP));
            double expected = 1 / (1 + Math.exp(-g * gap / SCALE));
            information += square(g) * expected * (1 - expected);
            surprise += g * (game.score() - expected);
        }
        double sigma = Math.min(nextVolatility(1 / information, surprise / information), HIGHEST_VOLATILITY);
        double phi = 1 / Math.sqrt(1 / (square(phi()) + square(sigma)) + information);
        return new Glicko2(rating + SCALE * square(phi) * surprise, capped(SCALE * phi), sigma);
    }

    /** After this many rating periods with no game. */
    Glicko2 idle(long periods) {
        return new Glicko2(rating, capped(SCALE * Math.sqrt(square(phi()) + periods * square(volatility))), volatility);
    }

    /** The fewest idle periods after which an established rating is provisional again. */
    long periodsUntilProvisional() {
        return (long) ((square(PROVISIONAL_ABOVE / SCALE) - square(phi())) / square(volatility)) + 1;
    }

    /** Step 5: the root of f, by the Illinois algorithm. */
    private double nextVolatility(double variance, double delta) {
        double start = Math.log(square(volatility));
        double spread = square(phi()) + variance;
        DoubleUnaryOperator f =
                x -> Math.exp(x) * (square(delta) - spread - Math.exp(x)) / (2 * square(spread + Math.exp(x)))
                        - (x - start) / square(TAU);
        double a = start;
        double b = start - TAU;
        if (square(delta) > spread) {
            b = Math.log(square(delta) - spread);
        } else {
            while (f.applyAsDouble(b) < 0) {
                b -= TAU;
            }
        }
        double fa = f.applyAsDouble(a);
        double fb = f.applyAsDouble(b);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f.applyAsDouble(c);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return Math.exp(a / 2);
    }

    private double phi() {
        return deviation / SCALE;
    }

    private static double capped(double deviation) {
        return Math.min(deviation, NEWCOMER.deviation());
    }

    private static double square(double x) {
        return x * x;
    }
}
