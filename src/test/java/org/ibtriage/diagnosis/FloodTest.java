package org.ibtriage.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ibtriage.Lines;
import org.ibtriage.ScenarioTest;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Report;
import org.junit.jupiter.api.Test;

/** Inputs with too many findings to hold every candidate against all of them. */
class FloodTest extends ScenarioTest {
    private static final String SAMPLED = "a sample of the rest";

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }

    private static String time(int second) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofSecondOfDay(second));
    }

    @Test
    void aJobOfManyRanksAccusesItsPeerAndCountsEveryWitness() {
        file("job", lines(900, rank -> Lines.retry("w" + rank, "gpu7")));

        Report report = report();

        Diagnosis diagnosis = report.diagnoses().get(0);
        assertThat(report.diagnoses()).hasSize(1);
        assertThat(diagnosis.suspects().get(0).label()).isEqualTo("gpu7");
        assertThat(diagnosis.failedPairs()).hasSize(900);
        assertThat(diagnosis.reasonsFor()).anyMatch(reason -> reason.contains("900 senders"));
        assertThat(diagnosis.reasonsAgainst()).noneMatch(reason -> reason.contains("fallout"));
    }

    @Test
    void aGroupHoldsEveryPeerOfALargeJob() {
        file("job", lines(700, rank -> Lines.retry("w" + rank, "p" + (1000 + rank))));

        Diagnosis diagnosis = problems().get(0);

        assertThat(diagnosis.suspects().get(0).ends()).hasSize(700);
        assertThat(diagnosis.reasonsAgainst()).noneMatch(reason -> reason.contains("fallout"));
    }

    @Test
    void aLargeJobAmongManyFaultsIsSampledButToldWhole() {
        file("syslog", lines(200, host -> Lines.drop(time(100 * host), time(100 * host + 20), "p" + host)));
        file("job", lines(900, rank -> Lines.retry("w" + rank, "p77")));

        Report report = report();

        assertThat(report.assumptions()).anyMatch(assumption -> assumption.contains(SAMPLED));
        assertThat(report.diagnoses())
                .filteredOn(diagnosis -> !diagnosis.jobs().isEmpty())
                .singleElement()
                .satisfies(diagnosis -> {
                    assertThat(diagnosis.suspects().get(0).label()).contains("p77");
                    assertThat(diagnosis.failedPairs()).hasSize(900);
                    assertThat(diagnosis.reasonsAgainst()).noneMatch(reason -> reason.contains("fallout"));
                });
    }

    @Test
    void eachOfHundredsOfFaultsKeepsTheJobThatItKilled() {
        int hosts = 400;
        file("syslog", lines(hosts, host -> Lines.drop(time(100 * host), time(100 * host + 20), "p" + host)));
        IntStream.range(0, hosts)
                .forEach(host -> file("slurm-" + (1000 + host) + ".out", Lines.retry("w" + host, "p" + host)));

        Report report = report();

        assertThat(report.assumptions()).anyMatch(assumption -> assumption.contains(SAMPLED));
        assertThat(report.diagnoses()).hasSize(hosts).allSatisfy(diagnosis -> {
            int host = Integer.parseInt(
                    diagnosis.suspects().get(0).ends().get(0).name().substring(1));
            assertThat(diagnosis.jobs()).containsExactly("job " + (1000 + host));
        });
    }

    @Test
    void anOrdinaryInputIsNotSampled() {
        fabric();
        file("job", lines(30, rank -> Lines.retry("n%02d".formatted(rank + 1), "n32")));

        assertThat(report().assumptions()).noneMatch(assumption -> assumption.contains(SAMPLED));
    }
}
