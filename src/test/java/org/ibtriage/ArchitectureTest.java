package org.ibtriage;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

/** Data moves one way: from the input, through the model and the rules, to the report. */
class ArchitectureTest {
    private static final String ROOT = "org.ibtriage.";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.ibtriage");

    /** What each package may use besides itself. A new package needs a row. */
    private static final Map<String, String> MAY_USE = Map.ofEntries(
            entry("input", ""),
            entry("scan", ""),
            entry("value", "scan"),
            entry("glossary", "value"),
            entry("wording", "value"),
            entry("observation", "value"),
            entry("config", "input value observation"),
            entry("catalog", "value wording observation config"),
            entry("parse", "value observation config catalog input"),
            entry("model", "value wording observation config"),
            entry("rules", "value wording glossary observation config catalog model"),
            entry("diagnosis", "value wording glossary observation config catalog model rules"),
            entry("narrative", "value wording glossary observation config catalog model rules diagnosis report.model"),
            entry("report", "value wording glossary config"),
            entry("history", "value observation input model.counters report"),
            entry("audit", "history value wording observation config input model rules diagnosis narrative report"),
            entry("query", "value wording observation config model rules diagnosis narrative report"),
            entry("explain", "value wording glossary config catalog parse.tool rules report.data"),
            entry("redact", "scan value observation config input parse report.data"),
            entry("ticket", "value observation config catalog input report wording"),
            entry(
                    "cli",
                    "value observation config catalog input parse narrative history audit report query explain redact ticket"));

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(PRODUCT.stream().map(ArchitectureTest::stage).distinct()).isSubsetOf(MAY_USE.keySet());
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !mayUse(use.getOriginClass(), use.getTargetClass()))
                        .map(use -> use.getDescription()))
                .isEmpty();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching(ROOT + "(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void reasoningTouchesNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "model..", ROOT + "rules..", ROOT + "diagnosis..", ROOT + "narrative..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..")
                .check(PRODUCT);
    }

    @Test
    void rulesParseNoText() {
        noClasses()
                .that()
                .resideInAnyPackage(ROOT + "rules..", ROOT + "diagnosis..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.util.regex..")
                .check(PRODUCT);
    }

    @Test
    void nothingAsksForTheMachinesLocaleZoneOrEncoding() {
        noClasses()
                .should()
                .callMethod(Locale.class, "getDefault")
                .orShould()
                .callMethod(TimeZone.class, "getDefault")
                .orShould()
                .callMethod(ZoneId.class, "systemDefault")
                .orShould()
                .callMethod(Charset.class, "defaultCharset")
                .orShould()
                .callMethod(String.class, "toLowerCase")
                .orShould()
                .callMethod(String.class, "toUpperCase")
                .check(PRODUCT);
    }

    private static boolean mayUse(JavaClass user, JavaClass used) {
        String target = used.getBaseComponentType().getName();
        return !target.startsWith(ROOT)
                || List.of((stage(user) + " " + MAY_USE.get(stage(user))).split(" ")).stream()
                        .anyMatch(allowed -> target.startsWith(ROOT + allowed + "."));
    }

    private static String stage(JavaClass type) {
        return type.getPackageName().substring(ROOT.length()).split("\\.", -1)[0];
    }
}
