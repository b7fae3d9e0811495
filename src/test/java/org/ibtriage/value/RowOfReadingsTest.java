package org.ibtriage.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RowOfReadingsTest {
    private static final Citation LINE = new Citation("sweep.txt", 7, "a row");

    @Property(tries = 100, seed = "56")
    void aPackedRowHoldsWhatItWasGiven(@ForAll long seed) {
        Random random = new Random(seed);
        List<Reading> readings = new ArrayList<>();
        List<Counter> absent = new ArrayList<>();
        for (Counter counter : Counter.values()) {
            if (random.nextInt(3) == 0) {
                readings.add(new Reading(counter, random.nextLong(), random.nextBoolean(), LINE));
            } else {
                absent.add(counter);
            }
        }
        List<Reading> shuffled = new ArrayList<>(readings);
        Collections.shuffle(shuffled, random);

        List<Reading> row = RowOfReadings.packed(shuffled);

        assertThat(row).containsExactlyElementsOf(readings);
        assertThat(readings).allMatch(reading -> reading.equals(RowOfReadings.find(row, reading.counter())));
        assertThat(absent).allMatch(counter -> RowOfReadings.find(row, counter) == null);
    }

    @Test
    void readingsFromSeveralLinesKeepTheirLines() {
        List<Reading> readings = List.of(
                new Reading(Counter.LINK_DOWNED, 2, false, LINE),
                new Reading(Counter.SYMBOL_ERRORS, 9, false, new Citation("sweep.txt", 8, "the next")));

        assertThat(RowOfReadings.packed(readings)).isEqualTo(readings);
    }

    @Test
    void aCounterThatComesTwiceIsKeptTwiceAndTheFirstIsFound() {
        List<Reading> readings =
                List.of(new Reading(Counter.XMIT_WAIT, 5, true, LINE), new Reading(Counter.XMIT_WAIT, 4, false, LINE));

        List<Reading> row = RowOfReadings.packed(readings);

        assertThat(row).isEqualTo(readings);
        assertThat(RowOfReadings.find(row, Counter.XMIT_WAIT)).isEqualTo(readings.get(0));
    }

    @Test
    void everyCounterHasABitOfItsOwn() {
        assertThat(Counter.values()).extracting(Counter::bit).doesNotHaveDuplicates();
    }
}
