package org.ibtriage.narrative.advice;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.catalog.MessageClues;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.model.fabric.Host;
import org.ibtriage.model.job.Job;
import org.ibtriage.model.job.JobFailure;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.observation.Event;
import org.ibtriage.observation.Section;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Errno;
import org.jspecify.annotations.Nullable;

/** What the logs say about one incident: its own messages, and the others of its jobs, hosts and files. */
final class IncidentMessages {
    private static final Pattern GID = Pattern.compile(
            "(?i)(?<![a-z])(?:local|remote|[sd])?_?gids?(?!\\w)[ :=]*?((?:::ffff:|\\p{XDigit}{1,4}:)[\\p{XDigit}:.]+)");
    private static final Pattern IPV4_NETWORK = Pattern.compile("(\\d+\\.\\d+\\.\\d+)\\.\\d+");
    private static final Pattern DEVICE = Pattern.compile("\\bmlx\\d_(?:bond_)?\\d+");
    private static final Pattern CONTAINER = Pattern.compile(
            "(?i)docker|kube(?:let|pods|ctl|rnetes)|containerd|podman|enroot|pyxis|singularity|apptainer|OOMKilled");
    /** Docker's default host name, or a pod's as the operators for training jobs and deployments make it. */
    private static final Pattern CONTAINER_NAME = Pattern.compile(
            "(?=.*[a-f])(?=.*\\d)[0-9a-f]{12}|.+-(?:worker|master|launcher)-\\d+(?:-\\d+)?|.+-[0-9a-z]{9,10}-[0-9a-z]{5}");

    private static final Pattern INFINIBAND_ADAPTER = Pattern.compile("](\\w+):\\d+/IB");
    private static final Pattern SLURM_ID = Pattern.compile("\\d+(?:_\\d+)?");
    private static final Pattern SEQUENCE_NUMBER = Pattern.compile("SeqNum=(\\d{1,9})");

    private static final Duration START_UP = Duration.ofMinutes(3);
    private static final Duration LONG_RUN = Duration.ofMinutes(30);
    private static final int FIRST_COLLECTIVES = 2;
    private static final int MANY_COLLECTIVES = 1000;

    private final Incident incident;
    private final MessageIndex index;
    private @Nullable List<Occurrence> related;
    private @Nullable List<String> adapterLists;
    private @Nullable List<Integer> collectives;

    IncidentMessages(Incident incident, MessageIndex index) {
        this.incident = incident;
        this.index = index;
    }

    /** One for each of its findings that came from a message. */
    Stream<Occurrence> own() {
        return incident.findings().flatMap(finding -> Stream.ofNullable(finding.event()));
    }

    Stream<Occurrence> related() {
        if (related == null) {
            Set<Host> hosts = Stream.concat(
                            own().flatMap(message -> MessageIndex.writer(message).stream()),
                            incident.part().host().filter(host -> host.name().isPresent()).stream())
                    .collect(Collectors.toSet());
            Set<String> files = own().map(message -> message.source().file()).collect(Collectors.toSet());
            related = Stream.concat(attempts().flatMap(attempt -> attempt.events().stream()), index.of(hosts, files))
                    .toList();
        }
        return related.stream();
    }

    boolean seen(String signature) {
        return related().anyMatch(message -> message.event().signature().equals(signature));
    }

    boolean fromStack(String stack) {
        return related()
                .map(message -> message.event().stack())
                .distinct()
                .anyMatch(name -> MessageClues.slug(name).equals(stack));
    }

    boolean sets(String variable) {
        return related()
                .filter(Occurrence::isJobFact)
                .flatMap(message -> message.field(Event.Field.SETTING).stream())
                .distinct()
                .anyMatch(name -> MessageClues.slug(name).equals(variable));
    }

    /** The message that gave the condition. */
    Optional<Occurrence> chief() {
        return Optional.ofNullable(incident.chiefFinding().event());
    }

    Optional<Errno> errno() {
        return chief().flatMap(message -> message.field(Event.Field.REASON)
                .flatMap(Errno::in)
                .or(() -> Errno.in(message.citation().text())));
    }

    boolean isRoce() {
        return own().anyMatch(message -> message.field(Event.Field.LINK_LAYER).isPresent())
                || (usesAdapters("/RoCE") && !usesAdapters("/IB"));
    }

    /** Whether NCCL lists an adapter with this link layer. */
    boolean usesAdapters(String linkLayer) {
        return adapterLists().anyMatch(list -> list.contains(linkLayer));
    }

    private Stream<String> adapterLists() {
        if (adapterLists == null) {
            adapterLists = related()
                    .flatMap(message -> message.field(Event.Field.ADAPTERS).stream())
                    .distinct()
                    .toList();
        }
        return adapterLists.stream();
    }

    /** Those of NCCL's list, as NCCL_IB_HCA takes them. */
    Optional<String> infinibandAdapters() {
        return adapterLists()
                .map(list -> INFINIBAND_ADAPTER
                        .matcher(list)
                        .results()
                        .map(found -> found.group(1))
                        .distinct()
                        .collect(Collectors.joining(",")))
                .filter(names -> !names.isEmpty())
                .findFirst();
    }

    Optional<String> slurmJob() {
        return attempts()
                .flatMap(attempt -> attempt.job().flatMap(Job::id).stream())
                .filter(id -> SLURM_ID.matcher(id).matches())
                .findFirst();
    }

    /** Every GID of InfiniBand begins like that, so it tells only on RoCE. */
    boolean hasLinkLocalGid() {
        return isRoce() && ownLines().flatMap(IncidentMessages::gids).anyMatch(gid -> gid.startsWith("fe80:"));
    }

    boolean gidsInDifferentNetworks() {
        return ownLines()
                .anyMatch(line -> gids(line)
                                .flatMap(gid -> IPV4_NETWORK.matcher(gid).results())
                                .map(address -> address.group(1))
                                .distinct()
                                .count()
                        > 1);
    }

    boolean namesDifferentAdapters() {
        return ownLines()
                .anyMatch(line -> DEVICE.matcher(line)
                                .results()
                                .map(MatchResult::group)
                                .distinct()
                                .count()
                        == 2);
    }

    boolean inContainer() {
        return related()
                        .anyMatch(message ->
                                CONTAINER.matcher(message.citation().text()).find())
                || own().flatMap(message -> MessageIndex.writer(message).stream())
                        .anyMatch(host -> CONTAINER_NAME.matcher(host.label()).matches());
    }

    /** A log that was cut to its last lines is short too, so the time counts only from a line of the start-up. */
    boolean atStartUp() {
        return !afterHours()
                && (collectives().anyMatch(done -> done <= FIRST_COLLECTIVES)
                        || attempts()
                                .anyMatch(attempt -> attempt.events().stream()
                                        .filter(Occurrence::isJobFact)
                                        .flatMap(fact -> Stream.ofNullable(fact.time()))
                                        .filter(time -> time.basis() == TimeRange.Basis.STATED)
                                        .findFirst()
                                        .flatMap(start -> ranSince(start, attempt))
                                        .filter(ran -> !ran.isNegative() && ran.compareTo(START_UP) <= 0)
                                        .isPresent()));
    }

    boolean afterHours() {
        return collectives().anyMatch(done -> done >= MANY_COLLECTIVES)
                || attempts()
                        .anyMatch(attempt -> attempt.job()
                                .flatMap(Job::span)
                                .filter(span -> span.basis() == TimeRange.Basis.STATED)
                                .flatMap(span -> ranSince(span, attempt))
                                .filter(ran -> ran.compareTo(LONG_RUN) >= 0)
                                .isPresent());
    }

    boolean fromKernelClient() {
        return incident.jobs().isEmpty()
                && own().anyMatch(message -> message.source().kind() == Section.Kind.HOST_LOG
                        || message.source().kind() == Section.Kind.SERVICE_LOG);
    }

    /** How many hosts wrote a message like the one that gave the condition. */
    long reporters() {
        Occurrence chief = incident.chiefFinding().event();
        return Stream.concat(own(), related())
                .filter(message -> chief != null
                        && message.event().signature().equals(chief.event().signature())
                        && message.status().equals(chief.status()))
                .flatMap(message -> MessageIndex.writer(message).stream())
                .distinct()
                .count();
    }

    /** How many hosts its jobs are known to have had. */
    long jobHosts() {
        return attempts()
                .flatMap(attempt -> attempt.job().stream())
                .flatMap(job -> job.hosts().stream())
                .distinct()
                .count();
    }

    private Stream<JobFailure> attempts() {
        return incident.findings()
                .flatMap(finding -> Stream.ofNullable(finding.job()))
                .distinct();
    }

    private static Optional<Duration> ranSince(TimeRange start, JobFailure attempt) {
        return attempt.began().map(failure -> Duration.between(start.from(), failure.from()));
    }

    /** The numbers of the collectives for which PyTorch's watchdog waited. */
    private Stream<Integer> collectives() {
        if (collectives == null) {
            collectives = attempts()
                    .flatMap(attempt -> attempt.events().stream())
                    .filter(message -> message.field(Event.Field.WAITED).isPresent())
                    .flatMap(message ->
                            SEQUENCE_NUMBER.matcher(message.citation().text()).results())
                    .map(found -> Integer.valueOf(found.group(1)))
                    .distinct()
                    .toList();
        }
        return collectives.stream();
    }

    private Stream<String> ownLines() {
        return incident.ownFindings()
                .flatMap(finding -> finding.evidence().stream())
                .map(Citation::text);
    }

    private static Stream<String> gids(String line) {
        return GID.matcher(line).results().map(found -> found.group(1).toLowerCase(Locale.ROOT));
    }
}
