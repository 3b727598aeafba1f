package dev.datamapper.step;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mappings;
import dev.datamapper.tooling.Explanation;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds each step to its own files and its line in the table. */
class StepTypesTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.datamapper");

    @Test
    void listsEveryTypeOnceUnderAVerbOfItsOwn() {
        assertThat(StepTypes.all())
                .extracting(type -> type.getClass().getName())
                .containsExactlyInAnyOrderElementsOf(MAIN.get(StepType.class).getAllSubclasses().stream()
                        .filter(type -> !type.isEquivalentTo(UnreadableStep.Type.class))
                        .map(JavaClass::getName)
                        .toList());
        assertThat(StepTypes.all()).extracting(StepType::verb).doesNotHaveDuplicates();
    }

    @Test
    void noOptionHasTheKeyOfAVerb() {
        assertThat(StepTypes.all())
                .flatMap(StepType::options)
                .noneMatch(option -> StepTypes.named(option.key()).isPresent());
    }

    @Test
    void onlyItsRunningSideUsesTheClassOfAStep() {
        for (StepType type : StepTypes.all()) {
            JavaClass step = outermost(MAIN.get(type.getClass()));
            assertThat(MAIN.stream()
                            .filter(part -> outermost(part).equals(step))
                            .flatMap(part -> part.getDirectDependenciesToSelf().stream())
                            .map(Dependency::getOriginClass)
                            .map(StepTypesTest::outermost)
                            .filter(user -> !user.equals(step) && !user.isAssignableTo(RunningStep.class))
                            .map(JavaClass::getSimpleName))
                    .as(type.verb())
                    .isEmpty();
        }
    }

    @Test
    void neitherPlanningNorRunningAsksForAVerb() {
        assertThat(MAIN.get(StepType.class).getMethod("verb").getCallsOfSelf())
                .extracting(call -> call.getOriginOwner().getPackageName())
                .isSubsetOf("dev.datamapper.step", "dev.datamapper.loader", "dev.datamapper.tooling");
    }

    @Test
    void theLoaderTakesExactlyTheOptionsThatATypeDeclares() {
        for (StepType type : StepTypes.all()) {
            String options =
                    type.options().stream().map(option -> ", " + option.key()).collect(Collectors.joining());
            String yaml = "steps: [{" + type.verb() + ": a, zzzzzzzzzzzz: 1}]";
            assertThat(Explanation.of(Mappings.file(yaml), new LoadOptions()).problems())
                    .as(type.verb())
                    .anyMatch(problem -> problem.message().endsWith("name, description" + options));
        }
    }

    private static JavaClass outermost(JavaClass type) {
        return type.getEnclosingClass().map(StepTypesTest::outermost).orElse(type);
    }
}
