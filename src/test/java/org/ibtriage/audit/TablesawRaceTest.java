package org.ibtriage.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import org.ibtriage.audit.tracking.Trends;
import org.ibtriage.report.data.PortTables;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.value.LinkRate;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Timeout;

/** An audit and its report can reach Tablesaw on two threads. Classes initialise once for each loader. */
class TablesawRaceTest {
    public static final class Race implements Callable<Integer> {
        @Override
        public Integer call() throws Exception {
            PortRow port = new PortRow(
                    "n1", 0, null, 0, false, null, null, 1, null, null, null, LinkRate.UNKNOWN, null, null, Map.of());
            CyclicBarrier start = new CyclicBarrier(2);
            FutureTask<Integer> warmUp = new FutureTask<>(() -> {
                start.await();
                return PortTables.summaries(List.of(port)).size();
            });
            Thread thread = new Thread(warmUp);
            thread.setDaemon(true);
            thread.start();
            start.await();
            return new Trends().tallies().size() + warmUp.get();
        }
    }

    @RepeatedTest(10)
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void twoThreadsMayBeTheFirstToUseIt() throws Exception {
        List<URL> path = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            path.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader fresh =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Object race = fresh.loadClass(Race.class.getName()).getConstructor().newInstance();

            assertThat(((Callable<?>) race).call()).isEqualTo(1);
        }
    }
}
