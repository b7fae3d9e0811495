package org.ibtriage.narrative;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ibtriage.catalog.CauseWords;
import org.ibtriage.diagnosis.Component;
import org.ibtriage.diagnosis.Explanation;
import org.ibtriage.diagnosis.Incident;
import org.ibtriage.diagnosis.Scope;
import org.ibtriage.diagnosis.ScoreTerm;
import org.ibtriage.model.time.TimeRange;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.rules.FindingKind;
import org.ibtriage.wording.Phrases;
import org.jspecify.annotations.Nullable;

/** Puts the terms of an incident's score into words. */
record Reasons(Incident incident, Suspects suspects) {
    private static final double TIE = 0.5;

    List<String> inFavour() {
        Map<List<Object>, List<ScoreTerm>> alike = incident.explanation().terms().stream()
                .filter(term -> term.finding().weighs() || term.needed())
                .collect(Collectors.groupingBy(
                        term -> List.of(
                                term.finding().sign(),
                                term.fit().relation(),
                                term.fit().sure()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Stream<String> cleared = incident.pieces().stream()
                .filter(Incident.Piece::cleared)
                .map(Incident.Piece::component)
                .distinct()
                .map(component -> "Your notes say that the " + words(component)
                        + " was changed in vain, which moves the suspicion on.");
        return Stream.concat(alike.values().stream().map(this::inWords), cleared)
                .toList();
    }

    private String inWords(List<ScoreTerm> terms) {
        ScoreTerm first = terms.get(0);
        String sign = first.finding().sign().words();
        long jobs = terms.stream().map(term -> term.finding().job()).distinct().count();
        long witnesses = terms.stream()
                .flatMap(term -> Stream.ofNullable(term.finding().witness()))
                .distinct()
                .count();
        String of = jobs > 1 ? " in " + jobs + " separate failures" : "";
        String timing = terms.stream()
                        .anyMatch(term -> term.timing() == TimeRange.Match.YES
                                && !term.finding().times().isEmpty())
                ? ", and the times agree."
                : ".";
        if (!first.fit().sure()) {
            return "It could explain " + sign + ", though the input does not show how the two are connected" + timing;
        }
        return switch (first.fit().relation()) {
            case SAME_PLACE ->
                (first.needed() ? "It shows " : "It also explains ")
                        + sign
                        + (first.needed() ? "" : " at the same place")
                        + timing;
            case NEIGHBOURING ->
                "It explains " + sign + " at "
                        + Phrases.count(
                                terms.stream()
                                        .map(term -> term.finding().place())
                                        .distinct()
                                        .count(),
                                "place") + " connected to it" + timing;
            case PEER ->
                first.fit().narrowness() <= 0
                        ? "The peer is the likeliest place of a fault, though the log does not single one out."
                        : "It did not answer " + Phrases.count(Math.max(1, witnesses), "sender") + of + timing
                                + " The silent end is more often at fault than the one that reports it.";
            case WITNESS ->
                "It reports " + sign + " towards "
                        + Phrases.count(
                                terms.stream()
                                        .map(term -> term.finding().place())
                                        .distinct()
                                        .count(),
                                "peer") + of + timing;
            case BETWEEN ->
                "It lies on the way of " + Phrases.count(terms.size(), "failing pair") + of
                        + (first.fit().narrowness() > 0
                                ? ", while it carries only about "
                                        + Math.max(
                                                1,
                                                Math.round(100
                                                        / Math.exp(first.fit().narrowness()))) + "% of all pairs"
                                : "")
                        + timing;
            case OTHER_RAIL -> "It is on the silent peer, though on another rail" + timing;
            case SAME_JOB ->
                (first.finding().sign().isJobStop()
                                ? "The job that stopped depended on it"
                                : "It took part in the job that reports " + sign)
                        + timing;
            case SAME_FABRIC -> (first.needed() ? "The input shows " : "It also explains ") + sign + timing;
        };
    }

    List<String> against() {
        List<String> reasons = new ArrayList<>();
        if (incident.explanation().terms().stream()
                .anyMatch(term -> !term.needed()
                        && term.finding().sign().isJobSymptom()
                        && term.timing() != TimeRange.Match.YES)) {
            reasons.add("The input does not show that the job failed at the very time of this fault.");
        }
        long astray = incident.explanation().fallout().stream()
                .filter(finding -> finding.weighs() && !finding.sign().isJobStop())
                .count();
        if (astray > 0) {
            reasons.add("It does not lie on the way of " + Phrases.count(astray, "other failing pair")
                    + " in the same job, taken here as fallout.");
        }
        Map<Boolean, List<String>> unseen = incident.unseen().stream()
                .collect(Collectors.partitioningBy(
                        Incident.Unseen::checked,
                        Collectors.mapping(
                                other -> CauseWords.of(other.candidate().fault().cause())
                                        .words(),
                                Collectors.toList())));
        Optional.ofNullable(unseen.get(true))
                .filter(causes -> !causes.isEmpty())
                .ifPresent(causes -> reasons.add("Looked for there, and not found: " + Phrases.list(causes) + "."));
        Optional.ofNullable(unseen.get(false))
                .filter(causes -> !causes.isEmpty())
                .ifPresent(causes -> reasons.add(
                        "Not ruled out, because the input could not show it: " + Phrases.list(causes) + "."));
        return reasons;
    }

    /** The best rival; without one, the next component. */
    Optional<String> runnerUp(@Nullable String test) {
        String theTest = test == null || test.isEmpty() ? "" : " The test: " + lowered(test);
        List<Suspect> ranked = suspects.of(incident);
        return incident.rivals().stream()
                .findFirst()
                .map(rival -> {
                    double margin = incident.explanation().score() - rival.score();
                    long fewer = weighty(incident.explanation()) - weighty(rival);
                    String why = margin < TIE
                            ? "It explains the input about as well."
                            : fewer > 0
                                    ? "It leaves " + Phrases.count(fewer, "finding") + " unexplained."
                                    : rival.candidate().fault().scope() == Scope.WITNESS
                                            ? "It reported the failure, and is less often at fault than the end that stayed silent."
                                            : "It explains the same, but less closely.";
                    return Phrases.opening(suspects.of(rival.candidate()).label())
                            + (rival.candidate().fault().hasOwnSigns()
                                    ? " ("
                                            + CauseWords.of(rival.candidate()
                                                            .fault()
                                                            .cause())
                                                    .words() + ")"
                                    : "")
                            + ". " + why + theTest;
                })
                .or(() -> ranked.stream()
                        .skip(1)
                        .findFirst()
                        .map(next -> Phrases.opening(next.label())
                                + ". It would leave the same signs, and fails less often." + theTest));
    }

    private static String lowered(String sentence) {
        return Character.toLowerCase(sentence.charAt(0)) + sentence.substring(1);
    }

    private static long weighty(Explanation explanation) {
        return explanation.terms().stream()
                .filter(term -> term.finding().weighs())
                .count();
    }

    String certainty() {
        String level = switch (incident.certainty()) {
            case HIGH -> "High";
            case MEDIUM -> "Medium";
            case LOW -> "Low";
        };
        if (incident.fault().scope() == Scope.JOB) {
            return "High that the job stopped. " + level + " on where that began.";
        }
        if (!incident.fault().hasOwnSigns()) {
            return "High that transfers went unanswered. " + level
                    + " on where the fault lies. The input does not show why.";
        }
        List<Component> open = incident.pieces().stream()
                .filter(piece -> !piece.cleared())
                .map(Incident.Piece::component)
                .distinct()
                .toList();
        String place = level
                + (incident.fault().scope() == Scope.LINK ? " that it is this link." : " that this is the cause.");
        boolean uncertainJob = !incident.jobs().isEmpty()
                && incident.explanation().terms().stream()
                        .filter(term -> term.finding().job() != null)
                        .noneMatch(
                                term -> term.needed() || (term.fit().sure() && term.timing() == TimeRange.Match.YES));
        String job =
                uncertainJob ? " Lower that it is what ended the job: place or time could not be matched exactly." : "";
        if (incident.pieces().stream().anyMatch(Incident.Piece::cleared)) {
            return place + job + " Medium that it is the " + words(open.get(0))
                    + ": that rests on the swaps in your notes.";
        }
        if (incident.shows(FindingKind.MODULE_ALARM)) {
            return place + job + " The cable's module raised the alarm itself.";
        }
        return place
                + job
                + (open.contains(Component.CABLE)
                        ? " Counters and logs cannot tell the cable from the two ports that it joins; a swap can."
                        : "");
    }

    private static String words(Component component) {
        return switch (component) {
            case CABLE -> "cable";
            case SWITCH_PORT -> "switch port";
            case ADAPTER -> "adapter";
            case SLOT -> "slot";
            case BOARD -> "board, power or cooling";
        };
    }
}
