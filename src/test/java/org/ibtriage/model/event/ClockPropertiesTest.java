package org.ibtriage.model.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import org.apache.commons.io.file.PathUtils;
import org.ibtriage.Lines;
import org.ibtriage.SampleCluster;
import org.ibtriage.ScenarioTest;
import org.ibtriage.narrative.Analysis;
import org.ibtriage.narrative.Options;
import org.ibtriage.value.Severity;

/** What clocks and log rotation do to a simulated incident does not change its diagnosis. */
@PropertyDefaults(tries = 40)
class ClockPropertiesTest {
    private static final DateTimeFormatter SYSLOG = DateTimeFormatter.ofPattern("MMM ppd HH:mm:ss", Locale.US);
    private static final DateTimeFormatter OPENSM = DateTimeFormatter.ofPattern("MMM dd HH:mm:ss", Locale.US);
    private static final DateTimeFormatter CTIME = DateTimeFormatter.ofPattern("EEE MMM ppd HH:mm:ss yyyy", Locale.US);
    private static final DateTimeFormatter ISO = DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss", Locale.US);

    private record Change(LocalDateTime time, boolean up) {}

    /** A link that drops one to five times, and may stay down or take a job with it. */
    private static final class Incident {
        final Random random;
        final SampleCluster cluster = new SampleCluster();
        final int number;
        final String host;
        final List<Change> changes = new ArrayList<>();
        final Map<String, String> files = new HashMap<>();

        Incident(long seed) {
            this(seed, LocalDateTime.parse("2026-03-02T01:00"));
        }

        Incident(long seed, LocalDateTime start) {
            random = new Random(seed);
            number = 3 + random.nextInt(30);
            host = String.format(Locale.ROOT, "n%02d", number);
            LocalDateTime time = start;
            for (int drop = random.nextInt(5); drop >= 0; drop--) {
                time = time.plusSeconds(900 + random.nextInt(5000));
                changes.add(new Change(time, false));
                changes.add(new Change(time.plusSeconds(2 + random.nextInt(9)), true));
            }
            if (random.nextInt(4) == 0) {
                changes.remove(changes.size() - 1);
            }
            if (random.nextBoolean()) {
                files.put("topology", cluster.topology(CTIME.format(start.minusDays(2))));
            }
            files.put("messages", syslog(changes, 0));
        }

        Incident withManagerAndJob() {
            LocalDateTime first = changes.get(0).time;
            files.put("topology", cluster.topology(CTIME.format(first.minusDays(2))));
            files.put("opensm.log", opensm(0));
            if (random.nextBoolean()) {
                files.put(
                        "job",
                        Lines.retryAt(first.plusSeconds(12).format(DateTimeFormatter.ISO_LOCAL_TIME), "n02", number));
            }
            return this;
        }

        String syslog(List<Change> some, long ahead) {
            return some.stream()
                    .map(change -> Lines.syslog(
                            SYSLOG.format(change.time.plusSeconds(ahead)), host, change.up ? "ACTIVE" : "DOWN"))
                    .collect(Collectors.joining());
        }

        String opensm(long ahead) {
            return changes.stream()
                    .map(change -> (change.up ? cluster.discovered("@", host) : cluster.removed("@", host))
                            .replace("Mar 02 @", OPENSM.format(change.time.plusSeconds(ahead))))
                    .collect(Collectors.joining());
        }

        String otherLog(boolean dmesg, long ahead) {
            return changes.stream()
                    .map(change -> {
                        LocalDateTime time = change.time.plusSeconds(ahead);
                        return (dmesg
                                        ? "[" + CTIME.format(time) + "]"
                                        : ISO.format(time) + "+0000 " + host + " kernel:")
                                + " mlx5_core 0000:41:00.0 mlx5_0: Port: 1 Link " + (change.up ? "ACTIVE\n" : "DOWN\n");
                    })
                    .collect(Collectors.joining("", dmesg ? "[root@" + host + " ~]# dmesg -T\n" : "", ""));
        }

        /** A clock that is minutes off, or in another zone. */
        long offset() {
            return (random.nextBoolean() ? 1 : -1)
                    * (random.nextBoolean() ? 16L + random.nextInt(280) : 3600L * (1 + random.nextInt(11)));
        }

        List<String> diagnosis() throws IOException {
            Path folder = Files.createTempDirectory("clocks");
            try {
                for (Map.Entry<String, String> file : files.entrySet()) {
                    Files.writeString(folder.resolve(file.getKey()), file.getValue());
                }
                Analysis.Study study = Analysis.study(
                        ScenarioTest.read(List.of(folder.toString())), Options.DEFAULT, "test", Instant.EPOCH);
                List<String> said = new ArrayList<>();
                said.add(study.cluster().outages().stream()
                                .mapToLong(Outage::drops)
                                .sum() + " drops");
                study.report().diagnoses().stream()
                        .filter(diagnosis -> diagnosis.severity() != Severity.INFO)
                        .forEach(diagnosis -> said.add(diagnosis.severity() + " " + diagnosis.title()));
                return said;
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        }
    }

    @Property(seed = "1")
    void oneClockMayBeShifted(@ForAll long seed) throws IOException {
        Incident incident = new Incident(seed).withManagerAndJob();
        List<String> expected = incident.diagnosis();

        if (incident.random.nextBoolean()) {
            incident.files.put("messages", incident.syslog(incident.changes, incident.offset()));
        } else {
            incident.files.put("opensm.log", incident.opensm(incident.offset()));
        }

        assertThat(incident.diagnosis())
                .as("%s", incident.files.get("messages"))
                .isEqualTo(expected);
    }

    @Property(seed = "2")
    void theLogMayBeRotatedAtAnyLinesOnAnyDay(@ForAll long seed) throws IOException {
        List<String> eves = List.of("2026-12-31T22:30", "2028-02-28T22:30", "2026-06-30T22:30");
        Incident incident = new Incident(seed, LocalDateTime.parse(eves.get(Math.floorMod(seed, eves.size()))));

        int end = incident.changes.size();
        for (int age = 0; end > 0; age++) {
            int start = incident.random.nextInt(end);
            incident.files.put(
                    age == 0 ? "messages" : "messages." + age,
                    incident.syslog(incident.changes.subList(start, end), 0));
            end = start;
        }

        assertThat(incident.diagnosis()).isEqualTo(new Incident(seed).diagnosis());
    }

    @Property(seed = "3")
    void theLogMayBeDuplicated(@ForAll long seed) throws IOException {
        Incident incident = new Incident(seed);
        List<String> expected = incident.diagnosis();

        String log = incident.files.get("messages");
        incident.files.put("messages", log.repeat(1 + incident.random.nextInt(3)));
        incident.files.put("messages.1", Lines.routine("Mar  2 00:00:00", incident.host) + log);
        incident.files.put("dmesg", incident.otherLog(true, 16 + incident.random.nextInt(200)));
        incident.files.put("journal", incident.otherLog(false, -3600L * incident.random.nextInt(3)));

        assertThat(incident.diagnosis())
                .as("%s", incident.files.get("messages"))
                .isEqualTo(expected);
    }

    @Property(seed = "4")
    void theClockMayStepBackAtAnyLine(@ForAll long seed) throws IOException {
        Incident incident = new Incident(seed);
        List<String> expected = incident.diagnosis();

        int step = incident.random.nextInt(incident.changes.size());
        long ahead = 30L + incident.random.nextInt(4 * 3600);
        incident.files.put(
                "messages",
                IntStream.range(0, incident.changes.size())
                        .mapToObj(i -> incident.syslog(List.of(incident.changes.get(i)), i < step ? ahead : 0))
                        .collect(Collectors.joining()));

        assertThat(incident.diagnosis())
                .as("%s", incident.files.get("messages"))
                .isEqualTo(expected);
    }
}
