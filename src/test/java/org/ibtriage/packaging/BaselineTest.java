package org.ibtriage.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.util.ZstdVersion;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BaselineTest {
    @Test
    void namesNewerVersionsOfGlibcAndLibrariesThatAreNotBundled() {
        Elf file = new Elf(
                0,
                List.of("libc.so.6", "libz.so.1", "libjvm.so", "libstdc++.so.6"),
                List.of("GLIBC_2.2.5", "GLIBC_2.17", "GLIBC_2.18", "GLIBC_2.34", "GLIBC_ABI_DT_RELR"));

        assertThat(Baseline.lacks(file, Set.of("libjvm.so")))
                .containsExactly("GLIBC_2.18", "GLIBC_2.34", "GLIBC_ABI_DT_RELR", "libstdc++.so.6");
    }

    @Test
    void theBundledZstdLibraryMeetsIt() throws IOException {
        try (InputStream library =
                ZstdVersion.class.getResourceAsStream("/linux/amd64/libzstd-jni-" + ZstdVersion.VERSION + ".so")) {
            Elf file = Elf.of(library.readAllBytes()).orElseThrow();

            assertThat(file.libraries()).contains("libc.so.6");
            assertThat(file.versions()).contains("GLIBC_2.2.5");
            assertThat(Baseline.lacks(file, Set.of())).isEmpty();
        }
    }
}
