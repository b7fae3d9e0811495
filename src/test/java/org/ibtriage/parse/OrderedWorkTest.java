package org.ibtriage.parse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class OrderedWorkTest {
    @Test
    void aCallerThatWaitsDoesQueuedWorkAndResultsKeepTheirOrder() throws IOException {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        CompletableFuture<String> released = new CompletableFuture<String>().orTimeout(1, TimeUnit.MINUTES);
        List<String> results = new ArrayList<>();

        try (OrderedWork work = new OrderedWork(1)) {
            work.submit(1000, () -> started.complete(true) ? released.join() : "", results::add);
            started.join();
            // The only worker is held up until this has run.
            work.submit(1000, () -> released.complete("first") ? "second" : "", results::add);
            work.finish();
        }

        assertThat(results).containsExactly("first", "second");
    }

    @Test
    void noWorkStartsOnceTheHeapWasFull() throws IOException {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        CompletableFuture<String> released = new CompletableFuture<String>().orTimeout(1, TimeUnit.MINUTES);
        List<String> results = new ArrayList<>();
        List<String> begun = new ArrayList<>();

        try (OrderedWork work = new OrderedWork(1)) {
            work.submit(1000, () -> started.complete(true) ? released.join() : "", results::add);
            started.join();
            // Work so small is done at once, by the caller.
            work.<String>submit(
                    1,
                    () -> {
                        throw new OutOfMemoryError();
                    },
                    results::add);
            work.submit(1, () -> begun.add("later") ? "later" : "", results::add);
            released.complete("first");

            assertThatThrownBy(work::finish).isInstanceOf(OutOfMemoryError.class);
        }

        assertThat(begun).isEmpty();
        assertThat(results).containsExactly("first");
    }
}
