package org.ibtriage.audit;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.ibtriage.config.SiteConfig;
import org.ibtriage.wording.Times;
import org.jspecify.annotations.Nullable;

/** All that follows from the earlier audits. They are read one by one, so a long history needs no more memory. */
final class Course {
    private record Identity(Instant collected, String input) {}

    private final Set<Identity> added = new HashSet<>();
    final Memory memory = new Memory();
    final Trends trends = new Trends();
    final Ledger ledger;

    @Nullable
    Instant previous;

    Course(SiteConfig config, Times times) {
        ledger = new Ledger(config, times);
    }

    /** The next entry is read while this one is added. */
    void follow(History history, List<History.Slot> oldestFirst) {
        CompletableFuture<Optional<Entry>> next = CompletableFuture.completedFuture(Optional.empty());
        for (History.Slot slot : oldestFirst) {
            Optional<Entry> entry = next.join();
            next = CompletableFuture.supplyAsync(() -> history.read(slot));
            entry.ifPresent(this::add);
        }
        next.join().ifPresent(this::add);
    }

    /** A file that was copied within the folder is still one audit. */
    private void add(Entry entry) {
        if (!added.add(new Identity(entry.collected(), entry.input()))) {
            return;
        }
        Moment moment = new Moment(entry, memory.wear(entry.hardware(), entry.collected()), memory);
        trends.add(moment, ledger.add(moment));
        memory.add(entry, moment.wear());
        previous = entry.collected();
    }

    /** Every device that any of them has shown. */
    Optional<Hardware> fabric() {
        return memory.devices().isEmpty()
                ? Optional.empty()
                : Optional.of(new Hardware(memory.devices(), Map.of(), Set.of()));
    }

    boolean isStillMissed(PortRecord link, Instant now) {
        return !memory.past(link.id()).linkedAt.plus(Ledger.PATIENCE).isBefore(now) && ledger.isOpenAt(link);
    }
}
