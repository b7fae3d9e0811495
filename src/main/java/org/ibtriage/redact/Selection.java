package org.ibtriage.redact;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.ibtriage.input.FileText;
import org.ibtriage.input.InputFile;
import org.ibtriage.input.Limits;
import org.ibtriage.input.PathNames;
import org.ibtriage.observation.ParsedFile;
import org.ibtriage.observation.Section;
import org.ibtriage.parse.bundle.DamageList;
import org.ibtriage.parse.bundle.Origins;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.envelope.LogExport;
import org.ibtriage.parse.read.TextReader;
import org.ibtriage.parse.relevance.Relevance;
import org.ibtriage.parse.signature.Blanks;
import org.ibtriage.parse.text.HtmlBody;
import org.ibtriage.redact.cut.Excerpt;
import org.ibtriage.redact.cut.LineCutter;
import org.ibtriage.redact.cut.PlainCopy;
import org.jspecify.annotations.Nullable;

/** Chooses, by what the reader made of each file, how much of it leaves the site. */
final class Selection {
    private static final Pattern OF_IBDIAGNET = Pattern.compile("ibdiagnet2?\\.\\w+|guid2\\w+");

    /** Where a bundle holds what the collector's commands printed. */
    private static final Pattern COLLECTED_OUTPUT = Pattern.compile("(?:.*/)?(?:fabric/.+|hosts/[^/]+/[^/]+)");

    private final Map<String, ParsedFile> files = new HashMap<>();
    private final Aliasing aliasing;
    private final Redaction.Request request;
    private final LineCutter cutter;
    private final Limits limits;

    Selection(Aliasing aliasing, Redaction.Request request, LineCutter cutter, Limits limits) {
        this.limits = limits;
        aliasing.parsed().files().forEach(file -> files.putIfAbsent(file.file(), file));
        this.aliasing = aliasing;
        this.request = request;
        this.cutter = cutter;
    }

    /** Hands on what is left of one file, and returns what could not be read of it. */
    interface Copy {
        List<String> to(Blocks out) throws IOException;
    }

    /** Takes a file's blocks in order, and may ask for their text on another thread. */
    interface Blocks {
        void add(Supplier<String> text, int length, boolean small) throws IOException;
    }

    /**
     * Empty if the file is of no known kind.
     *
     * @param first is applied to plain text while all its lines are still there
     */
    Optional<Copy> of(InputFile file, InputToRedact source, UnaryOperator<String> first) {
        ParsedFile parsed = files.get(file.name());
        FileText text = source.text();
        if (request.keepUnknownLines() || DamageList.is(text.head()) || (parsed != null && isNotes(parsed))) {
            return Optional.of(plain(source, first));
        }
        if (isAllToolOutput(file, parsed)) {
            return Optional.of(plain(source, first.andThen(Excerpt.ofToolOutput(cutter))));
        }
        if (parsed == null
                || (parsed.status() == ParsedFile.Status.UNRECOGNISED
                        && !file.isNamedManifest()
                        && !isUnknownLog(text.head()))) {
            return Optional.empty();
        }
        LogExport export = file.isNamedManifest()
                ? null
                : LogExport.of(text.head()).orElse(parsed.usedLines().hasExport() ? LogExport.amidText(1) : null);
        if (export != null) {
            return Optional.of(out -> plainCopy(text, first, out).ofExport(export, text, parsed));
        }
        if (!file.isNamedManifest() && HtmlBody.is(text.head())) {
            return Optional.of(out -> {
                plainCopy(text, first, out)
                        .ofPage(text, file.name(), new TextReader(request.signatures(), limits), limits);
                return List.of();
            });
        }
        return Optional.of(plain(source, first.andThen(Excerpt.of(parsed, cutter))));
    }

    private static Copy plain(InputToRedact source, Function<String, String> change) {
        return out -> {
            source.read((chunk, small) -> {
                if (small) {
                    out.add(() -> change.apply(chunk), chunk.length(), true);
                } else {
                    // The chunks of one file must be cut in their order.
                    String left = change.apply(chunk);
                    out.add(() -> left, left.length(), false);
                }
            });
            return List.of();
        };
    }

    private PlainCopy plainCopy(FileText text, UnaryOperator<String> first, Blocks out) {
        return new PlainCopy(cutter, chunk -> {
            String left = first.apply(chunk);
            out.add(() -> left, left.length(), text.isWhole());
        });
    }

    private boolean isAllToolOutput(InputFile file, @Nullable ParsedFile parsed) {
        boolean collected = aliasing.checksums().containsKey(EntryNames.real(file))
                && COLLECTED_OUTPUT.matcher(file.name()).matches();
        return Origins.namesHost(file.path())
                || OF_IBDIAGNET
                        .matcher(PathNames.unpacked(PathNames.lastPart(file.name())))
                        .matches()
                || (collected
                        && parsed != null
                        && parsed.sections().stream().allMatch(section -> section.kind() == Section.Kind.TOOL));
    }

    /** For the strings of a manifest. */
    String withoutPaths(String text) {
        return request.keepUnknownLines() ? text : cutter.withoutPaths(text);
    }

    private static boolean isNotes(ParsedFile file) {
        return PathNames.lastPart(file.file()).equals("notes.yaml")
                && file.status() == ParsedFile.Status.READ
                && file.sections().isEmpty();
    }

    /** A job's output whose error no signature knows is what a consultant needs most. */
    private static boolean isUnknownLog(String head) {
        return head.lines()
                .map(Blanks::squeeze)
                .anyMatch(line -> Relevance.tellsOfFabricTrouble(line, Envelope.of(line)));
    }
}
