package dev.datamapper.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.datamapper.cases.MappingCase;
import dev.datamapper.cases.Outcome;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.snapshot.SavedSnapshot;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.StateScope;
import dev.datamapper.step.StepOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps {@code api.txt} true, so that every change to the API shows in a review. */
class ApiTest {
    private static final Path LISTING = Path.of("src/test/resources/api.txt");
    private static final Pattern OTHER_TYPE = Pattern.compile("dev\\.datamapper\\.(?!engine\\.)[a-z.]+[A-Z]\\w*");
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.datamapper");

    /** In the API although no signature of the package names them. */
    private static final List<Class<?>> BESIDES = List.of(
            DataMapperException.class,
            MappingException.class,
            RecordException.class,
            SourceException.class,
            Problem.class,
            Position.class,
            FileStateStore.class,
            JdbcStateStore.class,
            StateScope.class,
            StepOption.class,
            SavedSnapshot.class,
            MappingCase.class,
            Outcome.class);

    @Test
    void isAsListed() throws IOException {
        List<String> lines = MAIN.stream()
                .filter(type -> type.getPackageName().equals(Mapping.class.getPackageName()))
                .filter(type ->
                        type.getModifiers().contains(JavaModifier.PUBLIC) && !type.isEquivalentTo(ToolingAccess.class))
                .sorted(Comparator.comparing(JavaClass::getName))
                .flatMap(ApiTest::describe)
                .toList();
        Stream<String> others = Stream.concat(
                OTHER_TYPE.matcher(String.join("\n", lines)).results().map(MatchResult::group),
                BESIDES.stream().map(Class::getName));
        String listing = Stream.concat(
                        lines.stream().map(line -> line.replaceAll("\\b(?:[a-z0-9]+\\.)+(?=[A-Z])", "")),
                        others.distinct().sorted().map(name -> "with " + name))
                .collect(Collectors.joining("\n", "", "\n"));
        Path actual = Files.writeString(Path.of("target/api.txt"), listing);

        assertThat(LISTING).as("if the change is meant, copy %s here", actual).hasContent(listing);
    }

    @Test
    void onlyToolingReachesBehindIt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.datamapper.tooling", "dev.datamapper.engine")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ToolingAccess.class)
                .check(MAIN);
    }

    private static Stream<String> describe(JavaClass type) {
        Class<?> reflected = type.reflect();
        String parents = Stream.of(reflected.getGenericInterfaces())
                .map(parent -> " : " + parent.getTypeName())
                .collect(Collectors.joining());
        return Stream.concat(
                Stream.of(type.getName() + parents),
                type.getMembers().stream()
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(member ->
                                !List.of("equals", "hashCode", "toString").contains(member.getName()))
                        .map(member -> "  "
                                + signatureOf(member)
                                        .replace(type.getName() + ".", "")
                                        .replaceAll("public |abstract |final ", ""))
                        .sorted());
    }

    private static String signatureOf(JavaMember member) {
        return member.reflect() instanceof Executable callable
                ? callable.toGenericString()
                : ((Field) member.reflect()).toGenericString();
    }
}
