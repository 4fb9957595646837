package io.gridplay.testing;

/** The mean of independent samples, with its 95% confidence interval. */
public final class Mean {
    private static final double Z_95 = 1.96;

    private long count;
    private double sum;
    private double squares;

    public void add(double sample) {
        count++;
        sum += sample;
        squares += sample * sample;
    }

    public long count() {
        return count;
    }

    public double value() {
        return sum / count;
    }

    public double variance() {
        return (squares - sum * value()) / (count - 1);
    }

    /** Half the width of the interval. */
    public double margin() {
        return Z_95 * Math.sqrt(variance() / count);
    }

    public String asPercent() {
        return "%.2f ± %.2f%%".formatted(100 * value(), 100 * margin());
    }
}
