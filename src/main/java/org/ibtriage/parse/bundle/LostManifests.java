package org.ibtriage.parse.bundle;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ibtriage.input.Inputs;

/** Finds bundles by the collector's layout, since a manifest that is gone or destroyed no longer says what it was. */
public final class LostManifests {
    private static final Pattern OWN_FOLDER = Pattern.compile("/(?:hosts|fabric)/");
    private static final Pattern OWN_NAME = Pattern.compile("(?:^|/)ibtriage-[^/]+-\\d{8}-\\d{6}$");

    private LostManifests() {}

    /**
     * The top folders of such bundles.
     *
     * @param paths of all files but the manifests that name our format
     * @param known the folders that have one of those
     */
    public static List<String> among(Set<String> paths, Set<String> known) {
        return paths.stream()
                .map(LostManifests::folderAbove)
                .distinct()
                .filter(folder -> !known.contains(folder))
                .filter(folder -> OWN_NAME.matcher(folder).find() || paths.contains(folder + "/" + Inputs.MANIFEST))
                .sorted()
                .toList();
    }

    /** Empty if the path is not of that layout. */
    private static String folderAbove(String path) {
        Matcher own = OWN_FOLDER.matcher(path);
        return own.find() ? path.substring(0, own.start()) : "";
    }
}
