package io.gridplay.http.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** At most 256 colours that stand for all those of some canvases. One byte a pixel is a third as much to compress. */
final class Palette {
    private static final int MOST_COLOURS = 256;

    private final List<Integer> colours;
    private final Map<Integer, Byte> indexes = new HashMap<>();

    /** The paper comes first, so a new image is blank. The commonest colours follow, so flat areas keep theirs exactly. */
    Palette(List<Canvas> canvases) {
        Map<Integer, Long> counts = canvases.stream()
                .flatMap(canvas -> Arrays.stream(canvas.pixels).boxed())
                .collect(Collectors.groupingBy(colour -> colour, Collectors.counting()));
        List<Integer> commonestFirst = counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
        List<Integer> chosen = spacedOut(commonestFirst, 6);
        for (int spacing = 8; chosen.size() > MOST_COLOURS; spacing += 2) {
            chosen = spacedOut(commonestFirst, spacing);
        }
        colours = chosen;
        commonestFirst.forEach(colour -> indexes.put(colour, (byte) nearest(colours, colour)));
    }

    List<Integer> colours() {
        return colours;
    }

    byte[] indexesOf(Canvas canvas) {
        byte[] indexed = new byte[canvas.pixels.length];
        for (int i = 0; i < indexed.length; i++) {
            indexed[i] = indexes.getOrDefault(canvas.pixels[i], (byte) 0);
        }
        return indexed;
    }

    private static List<Integer> spacedOut(List<Integer> candidates, int spacing) {
        List<Integer> chosen = new ArrayList<>(List.of(Canvas.PAPER));
        for (int colour : candidates) {
            if (squaredDistance(chosen.get(nearest(chosen, colour)), colour) >= spacing * spacing) {
                chosen.add(colour);
            }
        }
        return chosen;
    }

    private static int nearest(List<Integer> among, int colour) {
        int best = 0;
        for (int i = 1; i < among.size(); i++) {
            if (squaredDistance(among.get(i), colour) < squaredDistance(among.get(best), colour)) {
                best = i;
            }
        }
        return best;
    }

    private static int squaredDistance(int one, int other) {
        int red = (one >> 16) - (other >> 16);
        int green = (one >> 8 & 0xff) - (other >> 8 & 0xff);
        int blue = (one & 0xff) - (other & 0xff);
        return red * red + green * green + blue * blue;
    }
}
