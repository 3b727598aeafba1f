package dev.datamapper.expression.compiler;

import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.NamedExpression;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.problem.Problems;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
        Problems problems) {

    /** For what only one target gets. */
    Declarations writingIn(@Nullable Locale locale) {
        return new Declarations(
                new CompileSettings(
                        settings.limits(),
                        settings.firstYear(),
                        settings.sourceLocale(),
                        locale,
                        false,
                        settings.xml()),
                functions,
                definitions,
                parameters,
                lookups,
                namespaces,
                document,
                problems);
    }

    /** For a file other than the message's body, which has its own document, spelling and namespaces. */
    public Declarations apart(
            int firstYear,
            @Nullable Locale locale,
            Map<String, String> ownNamespaces,
            List<String> knownParameters,
            Map<String, LookupTable> knownLookups) {
        Map<String, String> all = new HashMap<>(namespaces);
        all.putAll(ownNamespaces);
        return new Declarations(
                new CompileSettings(
                        settings.limits(),
                        firstYear,
                        locale,
                        settings.targetLocale(),
                        settings.targetLocalesDiffer(),
                        settings.xml().knowing(all)),
                functions,
                definitions,
                knownParameters,
                knownLookups,
                all,
                SourcePath.root("$document"),
                problems);
    }
}
