package dev.datamapper.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommandArchitectureTest {
    private static final Path API = Path.of("../camel-datamapper-component/src/test/resources/api.txt");
    private static final String TOOLING = "dev.datamapper.tooling";
    private static final JavaClasses COMMAND = mainClassesOf("dev.datamapper.cli");
    private static final List<JavaClass> PUBLIC_TOOLING = mainClassesOf(TOOLING).stream()
            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
            .toList();

    @Test
    void usesOnlyTheApiAndTooling() throws IOException {
        Stream<JavaClass> used = COMMAND.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(Dependency::getTargetClass);

        assertThat(internalAmong(used)).isEmpty();
    }

    @Test
    void toolingIsAsListed() {
        assertThat(PUBLIC_TOOLING)
                .filteredOn(JavaClass::isTopLevelClass)
                .extracting(JavaClass::getSimpleName)
                .containsExactlyInAnyOrder(
                        "DetectedInput",
                        "Explanation",
                        "FieldTree",
                        "FirstPassMemo",
                        "InputOutline",
                        "Lane",
                        "MappingLanguage",
                        "MessageText",
                        "NameProposal",
                        "PreviewRun",
                        "PreviewValue",
                        "RecordObserver",
                        "RecordSurvey",
                        "RunTrace",
                        "Sample",
                        "StepForm",
                        "StepOutline",
                        "TargetOutline",
                        "TargetSchema",
                        "TracedRecord");
    }

    @Test
    void toolingHandsOutNothingInternal() throws IOException {
        Stream<JavaClass> named = PUBLIC_TOOLING.stream()
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream());

        assertThat(internalAmong(named)).isEmpty();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.datamapper.(**)").should().beFreeOfCycles().check(COMMAND);
    }

    @Test
    void noTwoClassesOfTheProjectShareAName() throws IOException {
        List<String> names = new ArrayList<>();
        Files.walkFileTree(Path.of(".."), new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean holdsNoSources = folder.getFileName().toString().matches("\\.\\w+|resources")
                        || (folder.endsWith("target") && Files.exists(folder.resolveSibling("pom.xml")));
                return holdsNoSources ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                names.add(file.getFileName().toString());
                return FileVisitResult.CONTINUE;
            }
        });

        assertThat(names)
                .filteredOn(name -> name.matches("\\w+\\.java"))
                .contains("Mapping.java", "Benchmarks.java")
                .doesNotHaveDuplicates();
    }

    private static List<String> internalAmong(Stream<JavaClass> types) throws IOException {
        List<String> api = Files.readAllLines(API);
        return types.map(type -> type.getBaseComponentType().getName().replaceFirst("\\$.*", ""))
                .filter(name -> name.matches("dev\\.datamapper\\.(?!(cli|tooling|engine)\\.).*|.*\\.ToolingAccess"))
                .filter(name -> !api.contains("with " + name))
                .distinct()
                .toList();
    }

    private static JavaClasses mainClassesOf(String packageName) {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests())
                .importPackages(packageName);
    }
}
