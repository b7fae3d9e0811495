package org.ibtriage.input;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a file, an archive entry or a decompressor. A failure becomes the end of the stream, so that all that
 * came before it is still read.
 */
final class Layer extends InputStream {
    private final InputStream source;
    private final @Nullable Layer outer;
    private final Container container;
    private final Tally tally;
    private final boolean decompresses;
    private @Nullable String damage;

    /** What a layer's bytes come from, as far as it can explain a failure. */
    @FunctionalInterface
    interface Container {
        String explain(Exception failure);
    }

    /** Is shown each block that is read, and may refuse the input. */
    @FunctionalInterface
    interface Tally {
        void count(byte[] bytes, int offset, int count);
    }

    private Layer(InputStream source, @Nullable Layer outer, Container container, Tally tally, boolean decompresses) {
        this.source = source;
        this.outer = outer;
        this.container = container;
        this.tally = tally;
        this.decompresses = decompresses;
    }

    static Layer ofFile(InputStream source, @Nullable Layer archive, Container container, Tally tally) {
        return new Layer(source, archive, container, tally, false);
    }

    Layer decompressed(InputStream decoder, Container container, Tally tally) {
        return new Layer(decoder, this, container, tally, true);
    }

    /** The first cause: a cut gzip stream also cuts the tar archive in it. */
    @Nullable
    String damage() {
        String cause = outer == null ? null : outer.damage();
        return cause == null ? damage : cause;
    }

    /** Like {@link #damage}, but only if it harmed this file and not merely a later part of the archive around it. */
    @Nullable
    String damageBeforeEnd() {
        if (damage != null) {
            return damage();
        }
        return decompresses && outer != null ? outer.damageBeforeEnd() : null;
    }

    void fail(String cause) {
        if (damage == null) {
            damage = cause;
        }
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (damage != null) {
            return -1;
        }
        try {
            int count = source.read(buffer, offset, length);
            tally.count(buffer, offset, Math.max(count, 0));
            return count;
        } catch (InputException pastLimit) {
            throw pastLimit;
        } catch (IOException | RuntimeException failure) {
            damage = container.explain(failure);
            return -1;
        }
    }
}
