package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapWatchTest {
    @Test
    void onlyAHeapThatStaysFullCounts() {
        HeapWatch watch = new HeapWatch();
        for (int sample = 1; sample < HeapWatch.PATIENCE; sample++) {
            assertThat(watch.staysFull(0.95)).isFalse();
        }

        assertThat(watch.staysFull(0.95)).isTrue();
        assertThat(watch.staysFull(0.7)).isFalse();
        assertThat(watch.staysFull(0.95)).isFalse();
    }
}
