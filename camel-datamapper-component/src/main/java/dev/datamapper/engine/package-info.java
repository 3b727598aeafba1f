/**
 * Checks a mapping, plans it and runs it. Its public types are the Java API:
 *
 * <pre>{@code
 * Mapping mapping = Mapping.load(Resource.of(Path.of("pay.yaml")), new LoadOptions());
 * try (Result result = mapping.run(new Request(Input.of(Path.of("pay.json"))))) {
 *     result.bytes().writeTo(System.out);
 * }
 * }</pre>
 */
@NullMarked
package dev.datamapper.engine;

import org.jspecify.annotations.NullMarked;
