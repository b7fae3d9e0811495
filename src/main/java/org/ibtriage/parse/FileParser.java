package org.ibtriage.parse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.ibtriage.input.FileText;
import org.ibtriage.input.InputFile;
import org.ibtriage.input.Limits;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.ParsedFile.Status;
import org.ibtriage.observation.Section;
import org.ibtriage.observation.UsedLines;
import org.ibtriage.parse.bundle.Origin;
import org.ibtriage.parse.read.Claims;
import org.ibtriage.parse.read.FileContent;
import org.ibtriage.parse.read.TextReader;
import org.ibtriage.parse.signature.Signatures;
import org.ibtriage.parse.text.Fragment;
import org.ibtriage.parse.text.Line;
import org.ibtriage.parse.text.Run;
import org.ibtriage.parse.tool.host.SysfsFile;
import org.ibtriage.parse.tool.prometheus.QueryAnswer;
import org.jspecify.annotations.Nullable;

/** Has one file read, and says how well that went. */
final class FileParser {
    private static final String JOURNAL_MAGIC = "LPKSHHRH";
    private static final int MOST_PROBLEMS = 4;
    private static final Pattern BARE_SYSFS_TREE =
            Pattern.compile("infiniband/\\w+/(?:ports/\\d+/[\\w/]+|fw_ver|board_id|hca_type|node_\\w+|sys_image_guid)");

    private final TextReader reader;

    /** What the walk knows of a file once all its bytes have passed. */
    private record Stored(@Nullable String sha256, Optional<String> harm) {}

    FileParser(Signatures signatures, Limits limits) {
        reader = new TextReader(signatures, limits);
    }

    /** For a file that is held whole. The work that it gives needs nothing more of the walk, so any thread can do it. */
    Supplier<ParsedFile> parseLater(InputFile file, FileText text, Origin origin) throws IOException {
        Stored stored = new Stored(file.sha256(), file.harm(origin.sha256()));
        boolean cutShort = file.damage() != null;
        return () -> {
            try {
                return judge(file, text, origin, read(file, text, origin, () -> cutShort, () -> {}), stored);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        };
    }

    /** For a file that is still streaming in. Hashing a large log would take longer than searching it. */
    ParsedFile parseNow(InputFile file, FileText text, Origin origin) throws IOException {
        if (QueryAnswer.opens(text.head())) {
            file.allowLongLines();
        }
        AtomicBoolean hashed = new AtomicBoolean(true);
        Runnable forgoChecksum = () -> {
            if (origin.sha256() == null) {
                hashed.set(false);
                file.forgoChecksum();
            }
        };
        FileContent content = read(file, text, origin, () -> file.damage() != null, forgoChecksum);
        Stored stored = new Stored(hashed.get() ? file.sha256() : null, file.harm(origin.sha256()));
        return judge(file, text, origin, content, stored);
    }

    private FileContent read(
            InputFile file, FileText text, Origin origin, BooleanSupplier cutShort, Runnable forgoChecksum)
            throws IOException {
        if (text.isBinary() || OwnReports.include(text)) {
            forgoChecksum.run();
            return FileContent.NONE;
        }
        Run whole = Run.of(origin.host(), origin.clock(), origin.command());
        Optional<String> sysfs = sysfsPath(file);
        if (sysfs.isPresent() && text.isWhole()) {
            return sysfsValue(sysfs.get(), file.name(), text.head(), whole, cutShort.getAsBoolean());
        }
        boolean mayBePasted = !origin.isUntouched() || file.path().endsWith(".html");
        return reader.read(new TextReader.Request(file.name(), text, whole, mayBePasted, cutShort, forgoChecksum));
    }

    /** The folder that was handed over may be the tree's "infiniband" itself. */
    private static Optional<String> sysfsPath(InputFile file) {
        boolean bareTree = BARE_SYSFS_TREE.matcher(file.path()).matches();
        return Optional.of(bareTree ? "class/" + file.path() : file.path()).filter(SysfsFile::holds);
    }

    /** Such a file says nothing without its path. Half a number is wrong, so a cut one gives no last line. */
    private static FileContent sysfsValue(String path, String name, String text, Run whole, boolean cutShort) {
        List<Line> lines = new ArrayList<>();
        text.substring(0, cutShort ? text.lastIndexOf('\n') + 1 : text.length())
                .lines()
                .forEach(line -> lines.add(Fragment.of(line, lines.size() + 1L).toLine(name, whole)));
        List<Section> sections = SysfsFile.read(path, lines);
        BitSet used = new BitSet();
        UsedLines.mark(used, 1, sections.isEmpty() ? 0 : lines.size());
        return new FileContent(sections, List.of(), new UsedLines(used, new BitSet(), new BitSet(), false));
    }

    private static ParsedFile judge(InputFile file, FileText text, Origin origin, FileContent content, Stored stored) {
        List<String> losses = new ArrayList<>();
        stored.harm.ifPresent(losses::add);
        if (origin.shortfall() != null) {
            losses.add(origin.shortfall());
        }
        List<Section> sections = losses.isEmpty() ? content.sections() : Claims.withdraw(content.sections());
        boolean recognised = !sections.isEmpty() || (origin.kind() == Origin.Kind.COLLECTED && !text.isBinary());
        if (recognised) {
            losses.addAll(content.problems());
        }
        if (!recognised && losses.isEmpty() && file.isNamedArchive()) {
            losses.add("not the archive that its name says: " + whyUnrecognised(text, content));
        }
        Status status = !losses.isEmpty() ? Status.PARTIAL : recognised ? Status.READ : Status.UNRECOGNISED;
        String reason = status == Status.UNRECOGNISED ? whyUnrecognised(text, content) : inWords(losses);
        return new ParsedFile(
                file.name(),
                status,
                reason,
                stored.sha256,
                origin.subnet(),
                origin.modified(),
                sections,
                content.usedLines());
    }

    private static String whyUnrecognised(FileText text, FileContent content) {
        if (text.isWhole() && text.head().isBlank()) {
            return "the file is empty";
        }
        if (text.head().startsWith(JOURNAL_MAGIC)) {
            return ParsedFile.BINARY_JOURNAL;
        }
        if (OwnReports.include(text)) {
            return "written by ibtriage itself, and left out";
        }
        if (text.isBinary()) {
            return text.head().startsWith("\u007fELF") ? ParsedFile.PROGRAM : ParsedFile.BINARY;
        }
        String unknown = "neither the output of a known tool nor a log of a known kind";
        return content.problems().isEmpty() ? unknown : unknown + "; " + inWords(content.problems());
    }

    private static @Nullable String inWords(List<String> problems) {
        if (problems.size() > MOST_PROBLEMS) {
            return inWords(problems.subList(0, MOST_PROBLEMS)) + "; and " + (problems.size() - MOST_PROBLEMS) + " more";
        }
        return problems.isEmpty() ? null : String.join("; ", problems);
    }
}
