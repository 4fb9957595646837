package io.gridplay.http.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** An image with a palette, held as the very bytes that PNG compresses. */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

    /** 8 bits a pixel, a palette, and the standard compression, filters and order of rows. */
    private static final byte[] FORMAT = {8, 3, 0, 0, 0};

    /** As fast as level 1 on boards, and a sixth smaller. */
    private static final int COMPRESSION = 2;

    private final int width;
    private final int height;
    private final List<Integer> palette;

    /** Each row starts with the number of its filter, which stays 0: none. */
    private final byte[] rows;

    Png(int width, int height, List<Integer> palette) {
        this.width = width;
        this.height = height;
        this.palette = palette;
        rows = new byte[(width + 1) * height];
    }

    void paste(byte[] sprite, int spriteWidth, int left, int top) {
        int to = top * (width + 1) + 1 + left;
        for (int from = 0; from < sprite.length; from += spriteWidth, to += width + 1) {
            System.arraycopy(sprite, from, rows, to, spriteWidth);
        }
    }

    byte[] encode() {
        ByteBuffer colours = ByteBuffer.allocate(3 * palette.size());
        palette.forEach(colour -> colours.put((byte) (colour >> 16)).putShort(colour.shortValue()));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(SIGNATURE);
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13).putInt(width).putInt(height).put(FORMAT).array());
        chunk(file, "PLTE", colours.array());
        chunk(file, "IDAT", compressed());
        chunk(file, "IEND", new byte[0]);
        return file.toByteArray();
    }

    private byte[] compressed() {
        Deflater deflater = new Deflater(COMPRESSION);
        try {
            deflater.setInput(rows);
            deflater.finish();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] part = new byte[32 * 1024];
            while (!deflater.finished()) {
                out.write(part, 0, deflater.deflate(part));
            }
            return out.toByteArray();
        } finally {
            deflater.end();
        }
    }

    private static void chunk(ByteArrayOutputStream file, String type, byte[] data) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + data.length);
        chunk.putInt(data.length).put(type.getBytes(US_ASCII)).put(data);
        CRC32 checksum = new CRC32();
        checksum.update(chunk.array(), 4, 4 + data.length);
        file.writeBytes(chunk.putInt((int) checksum.getValue()).array());
    }
}
