package org.ibtriage.parse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BrokenInputStream;
import org.ibtriage.input.FileText;
import org.ibtriage.input.Limits;
import org.ibtriage.parse.log.Logs;
import org.ibtriage.parse.signature.Signatures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs of many blocks, which two threads share. */
class BlocksTest {
    private static final String DOWN = "kernel: mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link DOWN";
    private static final int LINES = 100_000;

    private static String log(int oneFaultIn) {
        Random random = new Random(oneFaultIn);
        StringBuilder log = new StringBuilder();
        for (int i = 0; i < LINES; i++) {
            log.append("Mar  2 ")
                    .append(DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofSecondOfDay(i / 3)))
                    .append(" a-rather-long-name-")
                    .append(random.nextInt(1 + i / 1000))
                    .append(" ")
                    .append(i % oneFaultIn == 0 ? DOWN : "cron[5]: all is well" + ".".repeat(random.nextInt(90)))
                    .append("\n");
        }
        return log.toString();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 500})
    void givesTheEventsHostsAndTimesOfReadingEachLine(int oneFaultIn) {
        String log = log(oneFaultIn);

        assertThat(log.length()).isGreaterThan((Blocks.AHEAD + 12) * Block.SIZE);
        assertThat(Logs.scan(log)).isEqualTo(Logs.accept(log));
    }

    @Test
    void aLineLongerThanSeveralBlocksCountsAsOne() {
        String log = "step\r".repeat(Block.SIZE) + "\nMar  2 10:00:00 n01 " + DOWN;

        assertThat(Logs.events(Logs.scan(log)))
                .extracting(event -> event.citation().line())
                .containsExactly(2L);
    }

    @Test
    void aFailureOfTheStreamIsPassedOn() {
        InputStream in = new SequenceInputStream(
                new ByteArrayInputStream(log(10).getBytes(UTF_8)), new BrokenInputStream(new IOException("disk")));

        assertThatThrownBy(() -> Texts.read(in, false, Limits.DEFAULT)).hasRootCauseMessage("disk");
    }

    @Test
    void onlyLineFeedsCount() {
        Block block = new Block(Block.SIZE);
        new BlockFiller(new ByteArrayInputStream("10%\r99%\r\n\r\n\nlast".getBytes(UTF_8)), 200).fill(block);
        block.index(Signatures.builtIn(), null);

        assertThat(IntStream.range(0, block.count()).mapToObj(line -> block.feedsAbove(line) + block.text(line)))
                .containsExactly("010%", "099%", "1", "2", "3last");
    }

    @Test
    void anOverlongLineIsReadInPiecesAndNamed() {
        FileContent content = Texts.read("first\n" + "x".repeat(5 << 20) + " " + DOWN + "\n");

        assertThat(Logs.events(content.sections())).hasSize(1);
        assertThat(content.problems()).singleElement().asString().startsWith("line 2 is longer than a parser reads");
    }

    @Test
    void aReaderThatFailsLeavesTheRestOfTheStreamAlone() {
        ByteArrayInputStream in = new ByteArrayInputStream(log(500).getBytes(UTF_8));

        assertThatThrownBy(() -> new Blocks(FileText.open(in, 1), 200, Signatures.builtIn())
                        .forEach(
                                block -> {
                                    throw new IllegalStateException("parser");
                                },
                                rest -> {}))
                .hasMessage("parser");
        assertThat(in.available()).isPositive();
        assertThat(Thread.getAllStackTraces().keySet())
                .extracting(Thread::getName)
                .doesNotContain("log reader");
    }
}
