package dev.datamapper.expression.compiler;

import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Problems;
import java.util.List;
import java.util.Map;

/**
 * What a mapping declares for its expressions to use.
 *
 * @param definitions by {@linkplain Functions#normalize normalized} name
 * @param parameters their names, in the order of their slots in {@link RunContext#parameters()}
 * @param lookups filled as they are compiled, since one may use another
 * @param namespaces XML namespace URIs by prefix
 * @param document gathers what is read of {@code $document}
 */
public record Declarations(
        CompileSettings settings,
        Functions functions,
        Map<String, NamedExpression> definitions,
        List<String> parameters,
        Map<String, LookupTable> lookups,
        Map<String, String> namespaces,
        SourcePath document,
        Problems problems) {}
