package org.ibtriage.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ibtriage.cli.Launch.LAUNCHER;
import static org.ibtriage.cli.Launch.PROJECT;

import com.github.luben.zstd.Zstd;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.ibtriage.Prerequisites;
import org.ibtriage.cli.Launch.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class LauncherIT {
    private static final Path JAR = PROJECT.resolve("target/ibtriage.jar");

    @TempDir
    Path folder;

    @Test
    void theVersionIsThatOfThePomAndTheCollector() throws Exception {
        String version = Pattern.compile("<version>(.*)</version>")
                .matcher(Files.readString(PROJECT.resolve("pom.xml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(Launch.in(folder).ibtriage("--version")).isEqualTo(new Result(0, "ibtriage " + version + "\n", ""));
        assertThat(Launch.in(folder).ibtriage("collector").out())
                .isEqualTo(Files.readString(PROJECT.resolve("src/main/shell/ibtriage-collect")))
                .contains("\nVERSION=" + version + "\n");
    }

    @Test
    void runsOutsideACheckoutThroughALinkFromAPathWithABlank() throws Exception {
        Path installed = Files.createDirectory(folder.resolve("my tools"));
        Files.copy(LAUNCHER, installed.resolve("ibtriage"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(PROJECT.resolve("java.args"), installed.resolve("java.args"));
        Files.copy(JAR, installed.resolve("ibtriage.jar"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("my tools/ibtriage"));

        Result result = Launch.in(folder)
                .with("HOME", folder.resolve("no such home"))
                .command(Prerequisites.program("busybox"), "sh", link, "explain", "12");

        assertThat(result.out()).startsWith("IBV_WC_RETRY_EXC_ERR");
        assertThat(result.err()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void writesEveryDefaultFormatWithinTwoGigabytesOfAddressSpace() throws Exception {
        Result result = Launch.in(folder)
                .command("sh", "-c", "ulimit -v 2097152 && exec \"$0\" analyze \"$1\"", LAUNCHER, Launch.FLAPPING);

        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }

    @Test
    void opensANameThatIsNotAsciiInTheCLocale() throws Exception {
        String script = "name=$(printf 'st\\303\\266rung.tar.gz'); cp \"$1\" \"$name\"; "
                + "\"$0\" analyze \"$name\" -o out --format json; status=$?; rm \"$name\"; exit $status";

        Result result = Launch.in(folder).with("LC_ALL", "C").command("sh", "-c", script, LAUNCHER, Launch.HEALTHY);

        assertThat(result.status()).as(result.err()).isZero();
    }

    @Test
    void yieldsToTheUsersHeapSizeAndCollector() throws Exception {
        Result result = Launch.in(folder)
                .with("JAVA_TOOL_OPTIONS", "-Xmx128m -XX:+UseParallelGC -XX:+PrintCommandLineFlags")
                .ibtriage("--version");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("-XX:MaxHeapSize=134217728", "-XX:+UseParallelGC");
    }

    @Test
    void tellsJavaOfTheUsersTemporaryFolder() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("my tmp"));

        Result result = Launch.in(folder)
                .with("TMPDIR", temporary)
                .with("JDK_JAVA_OPTIONS", "-XshowSettings:properties")
                .ibtriage("--version");

        assertThat(result.err()).contains("java.io.tmpdir = " + temporary);
    }

    @Test
    void saysWhatToDoIfZstdCannotUseTheTemporaryFolder() throws Exception {
        Files.write(folder.resolve("log.zst"), Zstd.compress(new byte[1]));

        Result result = Launch.in(folder)
                .with("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=log.zst")
                .ibtriage("analyze", "log.zst", "--format", "json");

        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains("Set TMPDIR");
    }

    @Test
    void namesAJavaThatIsTooOld() throws Exception {
        Path java = Files.createFile(
                Files.createDirectories(folder.resolve("jdk/bin")).resolve("java"));
        assertThat(java.toFile().setExecutable(true)).isTrue();
        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"1.8.0_412\"\n");

        Result result =
                Launch.in(folder).with("JAVA_HOME", folder.resolve("jdk")).ibtriage("--version");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(java + " is too old");
    }

    @Test
    void bothLaunchersTakeTheirOptionsFromOneFile() throws Exception {
        Launch launch = Launch.in(folder).with("JAVA_TOOL_OPTIONS", "-XX:+PrintCommandLineFlags");

        assertThat(launch.ibtriage("--version").out()).contains("-XX:-UsePerfData");
        assertThat(PROJECT.resolve("ibtriage.cmd")).content().contains("\"@%~dp0java.args\"");
    }

    @Test
    void onlyASmallInputGoesWithoutTheOptimisingCompiler() throws Exception {
        byte[] noise = new byte[7_000_000];
        new Random(1).nextBytes(noise);
        Path large = Files.write(folder.resolve("large.gz"), noise);
        Launch launch = Launch.in(folder).with("JAVA_TOOL_OPTIONS", "-XX:+PrintCommandLineFlags");

        assertThat(launch.ibtriage("analyze", "--help", Launch.HEALTHY, "-o", folder)
                        .out())
                .contains("TieredStopAtLevel=1");
        assertThat(launch.ibtriage("analyze", "--help", large).out()).doesNotContain("TieredStopAtLevel");

        Path storm = folder.resolve("storm.gz");
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(storm))) {
            packed.write(new byte[40_000_000]);
        }
        assertThat(launch.ibtriage("analyze", "--help", storm).out()).doesNotContain("TieredStopAtLevel");
    }

    @Test
    void twoRunsAtOnceBuildOnceAndOnlyAChangedSourceBuildsAgain() throws Exception {
        Launch launch = inCheckoutWithMaven("sleep 1; cp \"$BUILT\" \"$jar\"");

        Result both = launch.command("sh", "-c", "./ibtriage --version & ./ibtriage --version; wait");

        assertThat(both.out().lines()).hasSize(2).allMatch(line -> line.startsWith("ibtriage "));
        assertThat(both.err()).containsOnlyOnce("building the jar");
        assertThat(launch.command("./ibtriage", "--version").err()).isEmpty();

        Files.setLastModifiedTime(folder.resolve("target/ibtriage.jar"), FileTime.fromMillis(0));
        assertThat(launch.command("./ibtriage", "--version").err()).contains("building the jar");
    }

    @Test
    void aFailedBuildLeavesNoJarAndAKilledOnesLockIsTakenOver() throws Exception {
        Launch launch = inCheckoutWithMaven("echo half >\"$jar\"; exit 1");

        Result result = launch.command(
                "sh", "-c", "mkdir target; sh -c 'ln -s $$ target/build.lock'; exec ./ibtriage --version");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("build noise", "the build failed");
        assertThat(folder.resolve("target")).isEmptyDirectory();
    }

    /** A checkout whose Maven is a stand-in, which finds the jar that it should make in $jar. */
    private Launch inCheckoutWithMaven(String build) throws Exception {
        Files.copy(LAUNCHER, folder.resolve("ibtriage"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(PROJECT.resolve("java.args"), folder.resolve("java.args"));
        Files.createFile(folder.resolve("pom.xml"));
        Path maven = Files.write(
                Files.createDirectory(folder.resolve("bin")).resolve("mvn"),
                List.of(
                        "#!/bin/sh",
                        "for word; do case $word in -Dibtriage.jar=*) jar=${word#*=} ;; esac; done",
                        "echo build noise",
                        build));
        assertThat(maven.toFile().setExecutable(true)).isTrue();
        return Launch.in(folder)
                .with("PATH", maven.getParent() + File.pathSeparator + System.getenv("PATH"))
                .with("BUILT", JAR);
    }
}
