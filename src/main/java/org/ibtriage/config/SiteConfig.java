package org.ibtriage.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ibtriage.value.LinkRate;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code --config}.
 *
 * @param expectedRates by host or switch name in lower case, with host lists expanded
 * @param racks where a host or switch stands, keyed likewise
 * @param signatures a folder of the site's own signature files
 * @param redactedWords words and phrases that must not leave the site
 */
public record SiteConfig(
        Map<Threshold, Double> thresholds,
        Map<String, LinkRate> expectedRates,
        Map<String, String> racks,
        @Nullable Path signatures,
        Letterhead letterhead,
        List<String> redactedWords) {
    public static final SiteConfig DEFAULT =
            new SiteConfig(Map.of(), Map.of(), Map.of(), null, Letterhead.NONE, List.of());

    public Optional<String> rackOf(String name) {
        return Optional.ofNullable(racks.get(name.toLowerCase(Locale.ROOT)));
    }

    public double limit(Threshold threshold) {
        return thresholds.getOrDefault(threshold, threshold.standard());
    }
}
