package org.ibtriage.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathNamesTest {
    @ParameterizedTest
    @CsvSource({
        "case.tar.gz, case, true",
        "a/case.ZIP, case, true",
        "case.tbz2, case, true",
        "slurm-1.out, slurm-1.out, false",
        "messages.2.gz, messages.2, false",
        "case.tar/messages, messages, false",
        "...gz, ...gz, false"
    })
    void theEndingSaysWhatIsPacked(String name, String stem, boolean archive) {
        assertThat(PathNames.stem(name)).isEqualTo(stem);
        assertThat(PathNames.isOfArchive(name)).isEqualTo(archive);
    }
}
