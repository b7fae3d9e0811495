package org.ibtriage.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One block is counted many times, in place of gigabytes. */
class BudgetTest {
    private static final int BLOCK = 1 << 20;
    private static final long MB = 1 << 20;
    private static final long GB = 1 << 30;
    private static final byte[] STORM = block("Mar 10 13:20:01 cn01 kernel: mlx5_0: Port: 1 Link DOWN\n");

    @Test
    void aStormThatZstdPacksAtItsBestPasses() {
        assertThat(expandedBeforeRefusal(Limits.DEFAULT, STORM, 11_000, 100 * GB))
                .isEqualTo(100 * GB);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\0", "A", "y\n", "bomb\n"})
    void fillerIsRefusedEarlyEvenAtGzipsWeakestRatio(String filler) {
        assertThat(expandedBeforeRefusal(Limits.DEFAULT, block(filler), 229, 100 * GB))
                .isEqualTo((filler.equals("\0") ? 256 : 16) * MB);
    }

    @Test
    void textThatIsPackedTwiceIsRefusedEarlyUnlessTheLimitIsRaised() {
        assertThat(expandedBeforeRefusal(Limits.DEFAULT, STORM, 100_000, GB)).isEqualTo(256 * MB);
        assertThat(expandedBeforeRefusal(Limits.DEFAULT.with(Limit.EXPANSION_RATIO, 200_000), STORM, 100_000, GB))
                .isEqualTo(GB);
    }

    @Test
    void theHolesOfASparseFileDoNotCountAsItsSize() {
        Budget budget = new Budget(Limits.DEFAULT);
        byte[] hole = new byte[BLOCK];

        assertThat(doneBeforeRefusal(GB, () -> budget.read("sparse", hole, 0, BLOCK)))
                .isEqualTo(256 * MB);
    }

    private static long expandedBeforeRefusal(Limits limits, byte[] block, int ratio, long size) {
        Budget budget = new Budget(limits);
        return doneBeforeRefusal(size, () -> {
            budget.read("packed", STORM, 0, BLOCK / ratio);
            budget.expand("packed", block, 0, BLOCK);
        });
    }

    private static long doneBeforeRefusal(long size, Runnable oneBlock) {
        long done = 0;
        try {
            for (; done < size; done += BLOCK) {
                oneBlock.run();
            }
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageContainingAll("limit on expansion ratio", "--max-expansion-ratio");
        }
        return done;
    }

    private static byte[] block(String unit) {
        return Arrays.copyOf(unit.repeat(BLOCK / unit.length() + 1).getBytes(UTF_8), BLOCK);
    }
}
