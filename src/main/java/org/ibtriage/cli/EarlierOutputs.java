package org.ibtriage.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.ibtriage.input.FileText;
import org.ibtriage.input.OwnArchive;
import org.ibtriage.parse.OwnReports;
import org.ibtriage.report.pdf.OwnPdf;

/** Tells, by their content, the files that an output may replace: the reports, tickets and bundles of any release. */
final class EarlierOutputs {
    private static final int START = 8192;
    /** report.txt is signed at its end. */
    private static final int WHOLE_TEXT = 4 << 20;

    private EarlierOutputs() {}

    /** An empty file holds nothing to lose, and mktemp makes one. */
    static void requireReplaceable(Path output) {
        if (!Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        if (!Files.isRegularFile(output, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException("cannot write " + output + ": it exists and is not a plain file");
        }
        RedactionArguments.requireNoMap(output);
        if (!isEmpty(output) && !isReport(output) && !OwnArchive.isCertain(output)) {
            throw new UsageException(output + " exists and is no report, ticket or redacted bundle of ibtriage's;"
                    + " move it away, or give -o another name");
        }
    }

    static boolean isReport(Path file) {
        return Files.isRegularFile(file) && (isReport(file, START) || isReport(file, WHOLE_TEXT));
    }

    private static boolean isReport(Path file, int head) {
        try (InputStream in = Files.newInputStream(file)) {
            FileText text = FileText.open(in, head);
            return text.head().startsWith("%PDF-") ? OwnPdf.is(file) : OwnReports.isReport(text);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean isEmpty(Path file) {
        try {
            return Files.size(file) == 0;
        } catch (IOException unknown) {
            return false;
        }
    }
}
