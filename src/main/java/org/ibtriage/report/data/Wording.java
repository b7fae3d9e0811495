package org.ibtriage.report.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.Citation;
import org.ibtriage.wording.Phrases;
import org.jspecify.annotations.Nullable;

/** How parts of a report are put into words wherever there is only plain text. */
public final class Wording {
    private static final int MOST_SOURCES = 3;

    private Wording() {}

    /** "leaf02 port 5", or what else is known to name the end. */
    public static String name(Suspect.End end) {
        List<String> words = new ArrayList<>();
        add(words, "", end.name() == null ? end.description() : end.name());
        add(words, "", end.device());
        add(words, "port ", end.port());
        return words.isEmpty() ? "name unknown" : String.join(" ", words);
    }

    /** The name, then everything else that helps to find the end. */
    public static String inFull(Suspect.End end) {
        List<String> parts = new ArrayList<>(List.of(name(end)));
        add(parts, "marked ", end.label());
        add(parts, "rack ", end.rack());
        add(parts, "GUID ", end.guid());
        add(parts, "LID ", end.lid());
        add(parts, "interface ", end.netdev());
        add(parts, "address ", end.address());
        add(parts, "PCI ", end.pci());
        add(parts, "cable serial ", end.cableSerial());
        return String.join(", ", parts);
    }

    /** "messages:41", or "messages:41-43". */
    public static String place(Citation citation) {
        return place(citation.file(), citation);
    }

    /** The same, with another name for its file. */
    public static String place(String file, Citation citation) {
        return file + ":" + citation.line() + (citation.endLine() > citation.line() ? "-" + citation.endLine() : "");
    }

    /** Adds the place, and under it the lines as they stand there. */
    public static void addQuotation(PlainText text, Citation citation) {
        text.line("  " + place(citation));
        citation.columnNames().ifPresent(names -> text.line("    " + names));
        citation.masked().text().lines().forEach(line -> text.line("    " + line.strip()));
    }

    /** The claim with its time and its first few sources. */
    public static String statement(Diagnosis.Statement statement) {
        String sources = statement.citations().stream()
                .limit(MOST_SOURCES)
                .map(Wording::place)
                .collect(Collectors.joining(", "));
        return (statement.when() == null ? "" : Phrases.opening(statement.when()) + ": ")
                + statement.text()
                + (sources.isEmpty() ? "" : " (" + sources + ")");
    }

    /** What an entry of the notes' {@code dismiss} took out, with its first line of evidence, and why. */
    public static String dismissed(Report.Dismissed entry, UnaryOperator<String> fileName) {
        List<Diagnosis> all = entry.diagnoses();
        if (all.isEmpty()) {
            return "Nothing at " + entry.part() + ": no diagnosis names that part. The reason given: " + entry.reason();
        }
        String titles = all.stream()
                .limit(MOST_SOURCES)
                .map(one -> one.title()
                        + one.evidence().stream()
                                .findFirst()
                                .map(line -> " (" + place(fileName.apply(line.file()), line) + ")")
                                .orElse(""))
                .collect(Collectors.joining(" "));
        return titles + (all.size() > MOST_SOURCES ? " And " + (all.size() - MOST_SOURCES) + " more." : "")
                + " The reason given: " + entry.reason();
    }

    /** Adds what the notes dismiss. */
    static void addDismissed(PlainText text, Report report) {
        report.notes().dismissed().forEach(entry -> text.gap().item("Dismissed: ", dismissed(entry, file -> file)));
    }

    /** Adds a step with whether it is safe, where to run it, its command and its undo. */
    public static void addStep(PlainText text, String label, Diagnosis.Action action) {
        String title = action.title().endsWith(".") ? action.title() : action.title() + ".";
        String risk = action.disturbsJobs() ? " This can disturb running jobs. " : " Safe during jobs. ";
        String margin = " ".repeat(label.length());
        text.item(label, title + risk + action.text());
        if (action.command() != null) {
            text.item(margin, action.where() == null ? "Run:" : "Run " + action.where() + ":");
            addCommand(text, margin, action.command());
        }
        if (action.undo() != null) {
            addCommand(text.item(margin, "To undo it:"), margin, action.undo());
        }
    }

    /** Adds a command on lines of its own, unwrapped, so that it can be pasted. */
    public static void addCommand(PlainText text, String margin, @Nullable String command) {
        if (command != null) {
            command.lines().forEach(line -> text.line(margin + "    " + line));
        }
    }

    private static void add(List<String> parts, String label, @Nullable Object value) {
        if (value != null) {
            parts.add(label + value);
        }
    }
}
