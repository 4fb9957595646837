package io.gridplay.http.picture;

/** A shape, given by the distance from any point to its edge: negative inside. Its methods make new shapes. */
@FunctionalInterface
public interface Shape {
    double distance(double x, double y);

    static Shape disc(double centreX, double centreY, double radius) {
        return (x, y) -> length(x - centreX, y - centreY) - radius;
    }

    /** A square around the origin, reaching {@code half} to each side, with corners of this radius. */
    static Shape square(double half, double radius) {
        return (x, y) -> {
            double beyondX = Math.abs(x) - half + radius;
            double beyondY = Math.abs(y) - half + radius;
            return length(Math.max(beyondX, 0), Math.max(beyondY, 0))
                    + Math.min(Math.max(beyondX, beyondY), 0)
                    - radius;
        };
    }

    /** Straight lines through the points x0, y0, x1, y1 and so on. They have no width until they are grown. */
    static Shape line(double... points) {
        return (x, y) -> {
            double nearest = Double.MAX_VALUE;
            for (int i = 0; i + 3 < points.length; i += 2) {
                double toX = points[i + 2] - points[i];
                double toY = points[i + 3] - points[i + 1];
                double fromX = x - points[i];
                double fromY = y - points[i + 1];
                double along = Math.max(0, Math.min(1, (fromX * toX + fromY * toY) / (toX * toX + toY * toY)));
                nearest = Math.min(nearest, length(fromX - along * toX, fromY - along * toY));
            }
            return nearest;
        };
    }

    /** The area inside a line that ends where it starts. */
    static Shape polygon(double... points) {
        Shape edge = line(points);
        return (x, y) -> {
            boolean inside = false;
            for (int i = 0; i + 3 < points.length; i += 2) {
                double along = (y - points[i + 1]) / (points[i + 3] - points[i + 1]);
                boolean crossesRow = (points[i + 1] > y) != (points[i + 3] > y);
                inside ^= crossesRow && x < points[i] + along * (points[i + 2] - points[i]);
            }
            return inside ? -edge.distance(x, y) : edge.distance(x, y);
        };
    }

    /** A line along an ellipse, between two angles in degrees, clockwise from the right. */
    static Shape arc(double centreX, double centreY, double radiusX, double radiusY, double from, double to) {
        int steps = 20;
        double[] points = new double[2 * steps + 2];
        for (int step = 0; step <= steps; step++) {
            double angle = Math.toRadians(from + (to - from) * step / steps);
            points[2 * step] = centreX + radiusX * StrictMath.cos(angle);
            points[2 * step + 1] = centreY + radiusY * StrictMath.sin(angle);
        }
        return line(points);
    }

    default Shape and(Shape other) {
        return (x, y) -> Math.min(distance(x, y), other.distance(x, y));
    }

    default Shape grown(double by) {
        return (x, y) -> distance(x, y) - by;
    }

    /** A band along the inside of the edge. */
    default Shape outline(double width) {
        return (x, y) -> Math.abs(distance(x, y) + width / 2) - width / 2;
    }

    default Shape scaled(double factor) {
        return (x, y) -> distance(x / factor, y / factor) * factor;
    }

    /** Upside down. */
    default Shape turned() {
        return (x, y) -> distance(-x, -y);
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
