package org.ibtriage.ticket;

import java.util.List;
import java.util.stream.Collectors;
import org.ibtriage.catalog.CauseWords;
import org.ibtriage.config.Notes;
import org.ibtriage.report.data.EndFacts;
import org.ibtriage.report.data.Wording;
import org.ibtriage.report.model.Diagnosis;
import org.ibtriage.report.model.PortRow;
import org.ibtriage.report.model.Report;
import org.ibtriage.report.model.Suspect;
import org.ibtriage.value.PortState;
import org.ibtriage.value.Severity;

/** The subject of a ticket, and what it asks of the vendor. */
final class Opening {
    private Opening() {}

    static String subject(Report report, Notes notes) {
        Diagnosis diagnosis = report.diagnoses().get(0);
        if (diagnosis.suspects().isEmpty() || diagnosis.severity() == Severity.INFO) {
            return diagnosis.title();
        }
        Suspect suspect = diagnosis.suspects().get(0);
        String opening = chosen(CauseWords.of(diagnosis.cause()).subjects(), diagnosis, notes);
        if (suspect.kind() != Suspect.Kind.LINK || suspect.ends().size() != 2) {
            return opening + ": " + (suspect.ends().isEmpty() ? diagnosis.title() : suspect.label());
        }
        String rate = EndFacts.of(report).stream()
                .flatMap(end -> end.ports().stream())
                .filter(port -> port.state() != PortState.DOWN)
                .map(PortRow::rate)
                .findFirst()
                .map(known -> known + " ")
                .orElse("");
        return opening + " on " + rate.stripLeading() + "link "
                + suspect.ends().stream().map(Wording::name).collect(Collectors.joining(" <-> "));
    }

    static String request(Diagnosis diagnosis, Notes notes) {
        if (diagnosis.severity() == Severity.INFO) {
            return "please confirm that this is harmless.";
        }
        return chosen(CauseWords.of(diagnosis.cause()).requests(), diagnosis, notes)
                .replace("{finding}", finding(diagnosis));
    }

    private static String chosen(List<CauseWords.Variant> variants, Diagnosis diagnosis, Notes notes) {
        boolean atALink = diagnosis.suspects().stream()
                .limit(1)
                .anyMatch(suspect -> suspect.kind() == Suspect.Kind.LINK || suspect.kind() == Suspect.Kind.PORT);
        return variants.stream()
                .filter(variant -> atALink || !variant.atALink())
                .filter(variant -> variant.tried() == null || tried(variant.tried(), diagnosis, notes))
                .filter(variant -> variant.conditions().isEmpty()
                        || variant.conditions().stream().anyMatch(String.valueOf(diagnosis.condition())::startsWith))
                .findFirst()
                .orElseThrow()
                .text();
    }

    /** The statement that names a part by its serial number, or failing that the title. */
    private static String finding(Diagnosis diagnosis) {
        return diagnosis.happened().stream()
                .map(Diagnosis.Statement::text)
                .filter(text -> text.contains("serial number"))
                .findFirst()
                .orElse(diagnosis.title());
    }

    private static boolean tried(Notes.Repair repair, Diagnosis diagnosis, Notes notes) {
        List<Suspect.End> ends = diagnosis.suspects().stream()
                .flatMap(suspect -> suspect.ends().stream())
                .toList();
        return notes.tried().stream()
                .filter(attempt -> attempt.repair() == repair)
                .map(Notes.Attempt::on)
                .anyMatch(on -> on == null || ends.stream().anyMatch(end -> on.equalsIgnoreCase(end.name())));
    }
}
