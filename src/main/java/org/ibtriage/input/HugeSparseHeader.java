package org.ibtriage.input;

import static org.apache.commons.compress.archivers.tar.TarConstants.CHKSUMLEN;
import static org.apache.commons.compress.archivers.tar.TarConstants.CHKSUM_OFFSET;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_GNUTYPE_SPARSE;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_NORMAL;
import static org.apache.commons.compress.archivers.tar.TarConstants.LF_OFFSET;

import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.io.function.IOSupplier;

/**
 * GNU tar's header for a sparse file of 8 GB or more, such as lastlog. The library takes its binary size for damage,
 * which would cost the rest of the archive.
 */
final class HugeSparseHeader {
    private static final int MAP = 386;
    private static final int MAP_CONTINUES = 482;
    private static final int REAL_SIZE = 483;
    private static final int MAP_CONTINUES_AGAIN = 504;

    private HugeSparseHeader() {}

    static boolean is(byte[] block) {
        return block[LF_OFFSET] == LF_GNUTYPE_SPARSE && block[REAL_SIZE] < 0 && TarUtils.verifyCheckSum(block);
    }

    /** Skips the map of the holes, and gives the header of a plain file with the data that lies between them. */
    static byte[] withoutHoles(byte[] block, IOSupplier<byte[]> nextBlock) throws IOException {
        byte[] header = block.clone();
        for (boolean more = header[MAP_CONTINUES] == 1; more; ) {
            byte[] map = nextBlock.get();
            if (map == null) {
                throw new EOFException();
            }
            more = map[MAP_CONTINUES_AGAIN] == 1;
        }
        header[LF_OFFSET] = LF_NORMAL;
        Arrays.fill(header, MAP, header.length, (byte) 0);
        Arrays.fill(header, CHKSUM_OFFSET, CHKSUM_OFFSET + CHKSUMLEN, (byte) ' ');
        TarUtils.formatCheckSumOctalBytes(TarUtils.computeCheckSum(header), header, CHKSUM_OFFSET, CHKSUMLEN);
        return header;
    }
}
