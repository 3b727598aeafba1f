package dev.datamapper;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.ref.Cleaner;
import java.util.List;
import java.util.Timer;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "problem",
            "value",
            "conversion",
            "expression",
            "definition",
            "spill",
            "parallel",
            "keyed",
            "format",
            "snippet",
            "script",
            "template",
            "grouping",
            "window",
            "field",
            "state",
            "snapshot",
            "step",
            "loader",
            "privacy",
            "context",
            "source",
            "target",
            "lookup",
            "plan",
            "handover",
            "run",
            "survey",
            "scaffold",
            "engine",
            "tooling",
            "cases",
            "camel");
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.datamapper");

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(MAIN.stream()
                        .map(type -> type.getPackageName().split("\\.", -1)[2])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(LAYERS);
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            String[] later = LAYERS.subList(i + 1, LAYERS.size()).stream()
                    .map(ArchitectureTest::layer)
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(layer(LAYERS.get(i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(MAIN);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.datamapper.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void onlyTheComponentKnowsCamel() {
        noClasses()
                .that()
                .resideOutsideOfPackage(layer("camel"))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.camel..")
                .check(MAIN);
    }

    @Test
    void jacksonsInternalClassesAreNotUsedSinceTheApplicationPicksItsVersion() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("com\\.fasterxml\\.jackson\\..*(\\.(base|impl|sym)\\.|\\.io\\.Number).*")
                .check(MAIN);
    }

    @Test
    void theApplicationIsGivenNoThreadsAndNoCollections() {
        noClasses()
                .should()
                .callMethod(System.class, "gc")
                .orShould()
                .callMethod(Thread.class, "start")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Executors.class, Cleaner.class, Timer.class)
                .check(MAIN);
    }

    private static String layer(String name) {
        return "dev.datamapper." + name + "..";
    }
}
