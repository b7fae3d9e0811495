package org.ibtriage.redact;

import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.ibtriage.input.InputFile;
import org.ibtriage.input.PathNames;

/** Names the files of the redacted bundle as reports name them, so that a citation holds for both. */
final class EntryNames {

    /** The analyzer reads a file by these folders, even if one of them is the input itself. */
    private static final Pattern TELLING_FOLDER =
            Pattern.compile("(?:(?:sosreport|sysinfo-snapshot)-(?![^/]*\\.(?:tar|tgz|zip))[^/]*|class|infiniband)/.*");

    private final UnaryOperator<String> hide;
    private final Set<String> used = new HashSet<>();

    EntryNames(UnaryOperator<String> hide) {
        this.hide = hide;
    }

    static String real(InputFile file) {
        if (!TELLING_FOLDER.matcher(file.path()).matches() || !file.path().endsWith(file.name())) {
            return file.name();
        }
        return file.path().startsWith("infiniband/") ? "class/" + file.path() : file.path();
    }

    /** A compressed file goes in unpacked, so it loses its ending. */
    String of(String real) {
        String plain = hide.apply(PathNames.unpacked(real));
        String name = plain;
        for (int copy = 2; !used.add(name); copy++) {
            name = plain + " (" + copy + ")";
        }
        return name;
    }
}
