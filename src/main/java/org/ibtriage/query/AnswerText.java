package org.ibtriage.query;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ibtriage.model.event.Occurrence;
import org.ibtriage.report.data.Ids;
import org.ibtriage.report.data.PlainText;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.spelling.NumberFormats;
import org.ibtriage.value.Citation;
import org.ibtriage.value.Counter;
import org.ibtriage.value.Reading;
import org.ibtriage.value.Severity;
import org.ibtriage.wording.Phrases;

/** An answer for the terminal. */
public final class AnswerText {
    /** A thing with more links than this gets only what is out of the ordinary under each. */
    private static final int FEW_LINKS = 16;

    private final PlainText text = new PlainText();

    private AnswerText() {}

    public static String of(Answer answer) {
        AnswerText writer = new AnswerText();
        // By its first line, a saved answer is known as no input.
        if (answer instanceof Answer.Things things) {
            writer.text.line("ibtriage show: " + things.asked()).gap();
            things.things().forEach(writer::add);
        } else if (answer instanceof Answer.Routes routes) {
            writer.text
                    .line("ibtriage path: " + routes.from() + " to " + routes.to())
                    .gap();
            routes.routes().forEach(writer::add);
            if (routes.routes().isEmpty()) {
                writer.text.paragraph("The input shows no cables that join " + routes.from() + " and " + routes.to()
                        + ". If it lacks the topology, add the output of ibnetdiscover.");
            }
        }
        return writer.text.toString();
    }

    private void add(Answer.Thing thing) {
        text.heading(
                thing.label().startsWith(thing.kind()) ? thing.label() : thing.label() + " (" + thing.kind() + ")");
        thing.facts()
                .forEach((name, value) -> text.item(
                        String.format(Locale.ROOT, "%-13s", name + ":"),
                        value instanceof List<?> list
                                ? list.stream().map(String::valueOf).collect(Collectors.joining(", "))
                                : value.toString()));

        if (!thing.kind().equals("job")) {
            text.gap().line(thing.links().isEmpty() ? "Links: the input shows none." : "Links:");
            thing.links().forEach(link -> add("  ", link, thing.links().size() <= FEW_LINKS));
        }

        text.gap().line(thing.diagnoses().isEmpty() ? "Diagnoses: none bears on it." : "Diagnoses:");
        thing.diagnoses()
                .forEach(mention -> text.item(
                        "  " + (mention.number() == null ? "dismissed: " : mention.number() + ". "),
                        mention.diagnosis().title() + " ("
                                + bearing(mention, thing.kind().equals("job")) + ")"));

        text.gap().line(thing.events().isEmpty() ? "Events: none in the logs and the time that were read." : "Events:");
        thing.events().forEach(this::add);
    }

    static String name(Answer.Mention mention) {
        return mention.number() == null ? "a dismissed diagnosis" : "diagnosis " + mention.number();
    }

    /** The severity, and what the diagnosis has to do with the thing. */
    static String bearing(Answer.Mention mention, boolean ofJob) {
        Severity severity = mention.diagnosis().severity();
        return Ids.of(severity) + (severity == Severity.INFO || ofJob ? "" : "; " + words(mention.role()));
    }

    private static String words(Answer.Role role) {
        return switch (role) {
            case SUSPECT -> "the first suspect is here";
            case FURTHER_SUSPECT -> "a further suspect is here";
            case AFFECTED -> "it shows here too";
        };
    }

    private void add(Answer.Logged logged) {
        Occurrence event = logged.event();
        text.line("  " + Objects.requireNonNullElse(logged.when(), "undated") + ": " + logged.text()
                + (event.count() > 1 ? ", " + Phrases.times(event.count()) : ""));
        text.line("    " + Wording.place(event.citation()));
        event.citation().masked().text().lines().forEach(line -> text.line("      " + line.strip()));
    }

    private void add(Answer.Route route) {
        text.heading("From " + route.from() + " to " + route.to());
        text.paragraph(
                route.byTables()
                        ? "The route by the newest forwarding tables."
                        : Phrases.count(route.paths(), "shortest path")
                                + ". The input has no forwarding tables for this route"
                                + (route.paths() == 1 ? "." : ", so each hop lists every link that it may take."));
        for (int i = 0; i < route.hops().size(); i++) {
            text.gap().line("Hop " + (i + 1) + ":");
            route.hops().get(i).forEach(link -> add("  ", link, false));
        }
        if (route.lostAt() != null) {
            text.gap()
                    .paragraph("The packets do not arrive: the table of " + route.lostAt()
                            + " loses them or sends them in a circle.");
        }
    }

    private void add(String margin, Answer.Link link, boolean inFull) {
        Answer.End far = link.far();
        Citation source = link.source();
        List<Answer.End> ends = far == null ? List.of(link.near()) : List.of(link.near(), far);
        text.line(
                margin + ends.stream().map(end -> Wording.name(end.identity())).collect(Collectors.joining(" -> "))
                        + ": " + new LinkState(link.gone(), link.status(), source).words()
                        + (source == null ? "" : " (" + Wording.place(source) + ")"));
        link.diagnoses()
                .forEach(mention -> text.line(margin + "  Suspect of " + name(mention) + ": "
                        + mention.diagnosis().title()));
        if (inFull || far != null || !link.near().counters().isEmpty()) {
            ends.forEach(end -> add(margin + "  ", end, inFull));
        }
    }

    private void add(String margin, Answer.End end, boolean inFull) {
        List<Answer.Count> errors = end.counters().stream()
                .filter(count -> count.reading().counter().group() != Counter.Group.TRAFFIC)
                .toList();
        List<Answer.Count> counted = (inFull ? end.counters() : errors)
                .stream()
                        .filter(count -> count.reading().value() != 0)
                        // Every busy port waits.
                        .filter(count -> inFull || count.reading().counter() != Counter.XMIT_WAIT)
                        .toList();
        if (!inFull && counted.isEmpty() && !errors.isEmpty()) {
            return;
        }
        text.line(margin
                + (inFull ? Wording.inFull(end.identity()) : Wording.name(end.identity()))
                + (errors.isEmpty() ? ": error counters not read" : ""));
        for (Answer.Count count : counted) {
            Reading reading = count.reading();
            Long rise = count.rise();
            text.line(margin + "  " + reading.counter().label() + " " + NumberFormats.reading(reading)
                    + (rise == null ? "" : rise == 0 ? ", no rise" : ", rose by " + Phrases.number(rise))
                    + " (" + Wording.place(reading.citation()) + ")");
        }
        long zero =
                errors.stream().filter(count -> count.reading().value() == 0).count();
        if (inFull && zero > 0) {
            text.line(margin + "  " + Phrases.count(zero, "error counter") + " at zero");
        }
    }
}
