package org.ibtriage.ticket;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.config.Notes;
import org.ibtriage.observation.ParsedInput;
import org.ibtriage.report.data.EndFacts;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.CounterRise;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Diagnosis.FailedPair;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.report.view.EndTable;
import org.ibtriage.value.Cause;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Reading;
import org.ibtriage.wording.Phrases;

/** ticket.txt: the request and the impact, then the answers to what support always asks. */
final class VendorText {
    private static final int MOST_LISTED = 8;
    private static final int MOST_FILES = 30;
    private static final String UNNAMED = "that the log does not name";
    private static final String FLAP_RULE = "link-flap";

    /** The report writes 65,535 for its owner; a vendor searches for 65535. A host list such as cn[101,102] stays. */
    private static final Pattern GROUPED_DIGITS = Pattern.compile("(?<![\\w\\[,-])[1-9]\\d{0,2}(,\\d{3})+(?![\\d\\]])");

    private final Report report;
    private final Diagnosis diagnosis;
    private final List<EndFacts> ends;
    private final PlainText text = new PlainText();
    private final Unknowns unknowns = new Unknowns();

    private VendorText(Report report) {
        this.report = report;
        diagnosis = report.diagnoses().get(0);
        ends = EndFacts.of(report);
    }

    /** @param report with only the one diagnosis */
    static String write(
            Report report,
            Notes notes,
            ParsedInput parsedInput,
            RawFiles raw,
            Function<PortRow, Map<Counter, CounterRise>> rises,
            boolean redacted) {
        VendorText vendor = new VendorText(report);
        vendor.addOpening(notes);
        parsedInput.damage().ifPresent(damage -> vendor.text.hanging("Our data is incomplete: " + damage + "."));
        vendor.addEnds(rises);
        vendor.addHistory();
        new LogText(parsedInput, vendor.diagnosis.evidence(), vendor.text, vendor.unknowns).add(vendor.ends);
        if (!raw.hasIbdiagnet()) {
            vendor.unknowns.add("ibdiagnet's view of the fabric, as root on any host", Unknowns.IBDIAGNET);
        }
        vendor.unknowns.addTo(vendor.text);
        vendor.addAttachments(raw, redacted);
        return vendor.text.toString();
    }

    private void addOpening(Notes notes) {
        text.line("Subject: " + Opening.subject(report, notes)).gap();
        answer("Request", Opening.request(diagnosis, notes));
        answer("Impact", impact(diagnosis));
        answer("Finding", diagnosis.title());
        answer("How sure", diagnosis.certainty());
        answer("Time", diagnosis.when());
        text.item("As reported: ", report.notes().complaint())
                .item("Customer: ", report.letterhead().customer())
                .item("Our reference: ", report.letterhead().caseNumber());
    }

    static String impact(Diagnosis diagnosis) {
        boolean readsAsLoss = diagnosis.title().contains("corrupts packets")
                && !diagnosis.title().contains("sent again");
        String impact = diagnosis.impact() + (readsAsLoss ? " Corrupted packets are detected and sent again." : "");
        boolean namesTheJobs = diagnosis.jobs().stream()
                .allMatch(job -> impact.toLowerCase(Locale.ROOT).contains(job.toLowerCase(Locale.ROOT)));
        return namesTheJobs ? impact : impact + " The fault hit " + Phrases.list(diagnosis.jobs()) + ".";
    }

    private void addEnds(Function<PortRow, Map<Counter, CounterRise>> rises) {
        Suspect suspect = diagnosis.suspects().stream().findFirst().orElse(null);
        if (suspect == null || ends.isEmpty()) {
            unknowns.add(
                    "Adapter model, firmware and driver, on the hosts concerned",
                    "ibv_devinfo; ofed_info -s; uname -r");
            unknowns.add("Counters, as root on any host", Unknowns.ALL_COUNTERS);
            return;
        }
        for (int i = 0; i < ends.size(); i++) {
            new EndText(ends.get(i), rises, text, unknowns)
                    .add(suspect.kind() == Suspect.Kind.LINK ? "End " + (char) ('A' + i) : "Suspect");
        }
        if (suspect.ends().size() > ends.size()) {
            text.gap()
                    .line("... and " + (suspect.ends().size() - ends.size())
                            + " more, named in the report.json that report.pdf holds.");
        }
        if (EndTable.hasCable(suspect)) {
            addLinkUnknowns();
        }
    }

    private void addLinkUnknowns() {
        if (ends.size() == 1) {
            unknowns.add("The other end of the link, as root on any host", "iblinkinfo -l");
        }
        if (ends.stream().allMatch(end -> end.cable().isEmpty())) {
            EndFacts asked =
                    ends.stream().filter(EndFacts::isSwitch).findFirst().orElse(ends.get(0));
            unknowns.add(
                    "Cable part, serial and length, and the bit error rate, as root on "
                            + (asked.isSwitch() ? "any host" : "the host at that link"),
                    Unknowns.cableCommand(asked.end(), asked.isSwitch()));
        }
    }

    private void addHistory() {
        text.gap().line("What we saw:");
        diagnosis.happened().stream()
                .limit(MOST_LISTED)
                .forEach(statement -> text.item("- ", unformatted(Wording.statement(statement))));
        text.gap();
        answer("Link dropped and came back", drops());
        answer("Always the same nodes", sameNodes());
        List<String> patterns = report.patterns();
        answer("Pattern", patterns.isEmpty() ? "none found beyond the above." : String.join(" ", patterns));
        answer("Why this part", String.join(" ", diagnosis.reasonsFor()));
        answer("Against it, or ruled out", String.join(" ", diagnosis.reasonsAgainst()));
        List<String> tried = report.notes().tried();
        answer("Tried so far", tried.isEmpty() ? "nothing recorded." : String.join("; ", tried));
        List<String> managers = report.inventory().subnetManagers();
        if (managers.isEmpty()) {
            unknowns.add("Which subnet manager runs, as root on any host", "sminfo; saquery -s");
        } else {
            answer("Subnet manager", few(managers));
        }
    }

    private String drops() {
        List<PortRow> ports = ends.stream().flatMap(end -> end.ports().stream()).toList();
        List<Reading> counted = ports.stream()
                .map(port -> port.counters().get(Counter.LINK_DOWNED))
                .filter(Objects::nonNull)
                .toList();
        if (!ends.isEmpty()
                && ports.isEmpty()
                && ends.stream().allMatch(end -> end.isSwitch() && end.end().port() == null)) {
            // A whole switch has no one link to ask about.
            return "";
        }
        if (diagnosis.cause() == Cause.LINK_DOWN || diagnosis.rules().contains(FLAP_RULE)) {
            if (ports.stream().anyMatch(port -> port.vanished() || port.state() == PortState.DOWN)) {
                return "it was down at the last reading.";
            }
            return ports.stream().anyMatch(port -> port.state() != null)
                    ? "yes; it was up at the last reading."
                    : "it dropped; we have no reading of its state.";
        }
        if (counted.isEmpty()) {
            return "not known; we have no reading of LinkDownedCounter at this part.";
        }
        return counted.stream().allMatch(reading -> reading.value() == 0)
                ? "no drop is counted at the ports above."
                : "LinkDownedCounter is above zero (see above), which a restart of a host also causes.";
    }

    private String sameNodes() {
        List<FailedPair> pairs = diagnosis.failedPairs();
        if (pairs.isEmpty()) {
            return "not known; no log names a pair of nodes that failed.";
        }
        long jobs = pairs.stream()
                .map(FailedPair::job)
                .filter(Objects::nonNull)
                .distinct()
                .count();
        List<String> always = Stream.of(pairs.get(0).peer(), pairs.get(0).witness())
                .distinct()
                .filter(node -> pairs.stream()
                        .allMatch(pair ->
                                pair.peer().equals(node) || pair.witness().equals(node)))
                .toList();
        String answer = always.stream().anyMatch(node -> node.endsWith(UNNAMED))
                ? "not known, since the log does not name the peer."
                : always.isEmpty()
                        ? "no; no one node is in every failed transfer."
                        : "every failed transfer involves " + String.join(" and ", always) + ".";
        String seen = jobs == 0 ? "" : jobs == 1 ? " Seen in one job only." : " Seen in " + jobs + " jobs.";
        return answer + seen + " Failed: "
                + few(pairs.stream()
                        .map(pair -> pair.witness() + " -> " + pair.peer())
                        .distinct()
                        .toList())
                + ".";
    }

    private void addAttachments(RawFiles raw, boolean redacted) {
        Map<String, List<String>> cited = diagnosis.evidence().stream()
                .sorted(Comparator.comparingLong(Citation::line))
                .collect(Collectors.groupingBy(
                        Citation::file,
                        Collectors.mapping(citation -> Long.toString(citation.line()), Collectors.toList())));
        text.gap()
                .line("Attached: report.pdf, SHA256SUMS, and these files"
                        + (redacted ? ", with aliases for names:" : ":"));
        raw.names().stream().limit(MOST_FILES).forEach(name -> {
            List<String> lines =
                    cited.getOrDefault(name, List.of()).stream().distinct().toList();
            String label = lines.size() == 1 ? " (line " : " (lines ";
            text.item("- ", raw.entryName(name) + (lines.isEmpty() ? "" : label + few(lines) + ")"));
        });
        if (raw.names().size() > MOST_FILES) {
            text.line("... and " + (raw.names().size() - MOST_FILES) + " more, listed in SHA256SUMS.");
        }
        text.hanging("[removed] stands for a key, a password, or a log line on another matter.");
    }

    private void answer(String question, String words) {
        if (!words.isEmpty()) {
            text.hanging(question + ": " + unformatted(words));
        }
    }

    static String unformatted(String words) {
        return GROUPED_DIGITS.matcher(words).replaceAll(number -> number.group().replace(",", ""));
    }

    private static String few(List<String> items) {
        return String.join(", ", items.subList(0, Math.min(items.size(), MOST_LISTED)))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
