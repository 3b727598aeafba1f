/**
 * Runs case folders, which pin a mapping's behaviour. From JUnit:
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> mappings() throws IOException {
 *     return MappingCase.below(Path.of("src/test/cases")).stream()
 *             .map(found -> DynamicTest.dynamicTest(found.toString(), found::verify));
 * }
 * }</pre>
 */
@NullMarked
package dev.datamapper.cases;

import org.jspecify.annotations.NullMarked;
