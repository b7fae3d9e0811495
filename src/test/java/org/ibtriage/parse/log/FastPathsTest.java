package org.ibtriage.parse.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.ibtriage.parse.envelope.Dates;
import org.ibtriage.parse.envelope.Envelope;
import org.ibtriage.parse.envelope.SyslogHeader;
import org.ibtriage.parse.signature.AnchorFilter;
import org.ibtriage.parse.signature.PatternSearch;
import org.ibtriage.parse.signature.Signature;
import org.ibtriage.parse.signature.Signatures;
import org.junit.jupiter.api.Test;

/** Each short cut gives what the plain way gives. */
class FastPathsTest {
    private static final List<String> WORDS = List.of(
            " ", " ", " ", "cn01", "Cn2", "kernel", ":", ": ", "[", "]", "12", "[77]", "sshd", "a.b", "-", "INFO", "é",
            "/", "mlx5_0", "on", "(");
    private static final List<String> PATTERNS = List.of(
            "\\b[a-z]\\w*: ",
            "(?<![^ ])cn\\d+",
            "(?<=on )\\w+",
            "^cn01|sshd$",
            "(\\w+ )?kernel(?!:)",
            "(?:INFO)?\\[\\d+]\\b",
            "é?-|\\B2",
            "x*",
            "[A-Za-z\\d][\\w.-]+: ",
            "(?i)[a-c][^ ]\\d",
            "[\\[\\]-]{2}|[\\s/]é",
            "[a-z&&[^c]n]n",
            "cn01:? kernel|mlx5_0+\\(|a\\.b(?:on|INFO)12",
            "(?i)cN01",
            "\\Q[77]\\E",
            "\\pL: ",
            "\\x6fn\\Q(\\E",
            "12{2}|\\p{L}/(sshd|-){0,1}-");

    private static String text(Random random, int mostWords) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(mostWords); i > 0; i--) {
            text.append(WORDS.get(random.nextInt(WORDS.size())));
        }
        return text.toString();
    }

    @Property(tries = 5, seed = "51", shrinking = ShrinkingMode.OFF)
    void aSearchInHeavyUseFindsWhatItsPatternFinds(@ForAll long seed) {
        Random random = new Random(seed);
        for (String regex : PATTERNS) {
            Pattern pattern = Pattern.compile(regex);
            PatternSearch search = new PatternSearch(pattern);
            for (int i = 0; i < 1500; i++) {
                String text = text(random, 14) + (i % 10 == 0 ? "~".repeat(2000) : "");
                int from = i % 10 == 0 ? 0 : random.nextInt(text.length() / 4 + 1);
                Matcher plain = pattern.matcher(text);
                Matcher quick = search.find(text, from);

                assertThat(quick == null ? null : List.of(quick.start(), quick.end()))
                        .as("%s in %s", regex, text)
                        .isEqualTo(plain.find(from) ? List.of(plain.start(), plain.end()) : null);
            }
        }
    }

    @Test
    void everyKnownMessageIsFoundInALongLine() {
        String padding = " ".repeat(2000);
        List<Signature> all = Signatures.builtIn().all();
        int found = 0;
        for (Signature signature : all) {
            for (String sample : signature.samples().lines().toList()) {
                for (Signature.Part part : signature.parts()) {
                    // Only a search from the very start looks for the fixed text first.
                    String line = " " + sample + padding;
                    if (part.pattern().find(line, 1, new HashMap<>()) != null) {
                        assertThat(part.pattern().find(line, 0, new HashMap<>()))
                                .as(sample)
                                .isNotNull();
                        found++;
                    }
                }
            }
        }
        assertThat(found).isGreaterThan(all.size());
    }

    @Property(tries = 5, seed = "52", shrinking = ShrinkingMode.OFF)
    void theUsualSyslogHeaderIsReadAsThePatternReadsIt(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 5000; i++) {
            String line = text(random, 2) + " cn01" + text(random, 2) + " " + text(random, 2)
                    + (random.nextBoolean() ? "kernel" : "sshd[77]") + text(random, 2) + ": " + text(random, 3);

            assertThat(SyslogHeader.at(line, 0)).as(line).isEqualTo(SyslogHeader.any(line, 0));
        }
    }

    @Property(tries = 5, seed = "55", shrinking = ShrinkingMode.OFF)
    void theUsualSyslogStampIsReadAsThePatternReadsIt(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 5000; i++) {
            StringBuilder stamp = new StringBuilder(random.nextBoolean() ? "Feb 29 23:59:59" : "Jun 3 06:00:10");
            stamp.setCharAt(random.nextInt(stamp.length()), "0369 :|Mlna".charAt(random.nextInt(11)));

            // Only before a small letter is the short cut taken.
            assertThat(Dates.at(stamp + " cn01", 0)).as("%s", stamp).isEqualTo(Dates.at(stamp + " Cn01", 0));
        }
    }

    @Property(tries = 5, seed = "56", shrinking = ShrinkingMode.OFF)
    void theUsualUptimeIsSkippedAsThePatternSkipsIt(@ForAll long seed) {
        Random random = new Random(seed);
        for (int i = 0; i < 2000; i++) {
            StringBuilder uptime = new StringBuilder("[" + (1L << random.nextInt(38)) + ".100200] link");
            uptime.setCharAt(1 + random.nextInt(uptime.length() - 1), "07.] x".charAt(random.nextInt(6)));
            String message =
                    Envelope.of("Jun 3 06:00:10 cn01 kernel: " + uptime).message();

            assertThat(message)
                    .isEqualTo(
                            uptime.toString().replaceFirst("^\\[(?:\\d{1,10}\\.\\d+] | ?\\d{1,10}\\.\\d{6}] ?)", ""));
        }
    }

    @Property(tries = 20, seed = "53", shrinking = ShrinkingMode.OFF)
    void aTunedFilterFindsTheSameAnchors(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> anchors = List.of("cn01 kernel", "sshd[77]", " mlx5_0", "kernel: ", "INFO ");
        AnchorFilter tuned = new AnchorFilter(anchors.stream().map(List::of).toList(), new BitSet())
                .tunedTo(text(random, 500).getBytes(UTF_8));
        for (int i = 0; i < 200; i++) {
            String line = text(random, 60);

            assertThat(tuned.ownersIn(line).stream().mapToObj(anchors::get))
                    .containsExactlyElementsOf(
                            anchors.stream().filter(line::contains).toList());
        }
    }
}
