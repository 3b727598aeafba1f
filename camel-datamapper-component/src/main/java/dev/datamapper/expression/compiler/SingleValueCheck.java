package dev.datamapper.expression.compiler;

import dev.datamapper.expression.aggregate.Aggregates;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathUsage;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxParts;
import dev.datamapper.value.PathName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells on loading which expressions give one value rather than a list. */
public final class SingleValueCheck {
    private static final Set<String> FAMILIES_WITHOUT_LISTS =
            Set.of("Text", "Patterns", "Numbers", "Dates", "Conversion");
    private static final Set<String> LIST_MAKERS = Set.of("split", "parsejson", "parsexml", "list", Aggregates.PIVOT);
    private static final Set<String> CHOOSERS = Set.of("if", "iif", "coalesce", "nullif", "least", "greatest");

    private SingleValueCheck() {}

    /** The source paths that must be one value for the expression to be one; null where even that is not enough. */
    public static @Nullable Set<SourcePath> conditions(Syntax syntax, CompileScope frame, Declarations declarations) {
        if (syntax instanceof Syntax.Path path) {
            return path.isPlain() ? ofNames(path.leadingNames(), frame, declarations) : null;
        } else if (syntax instanceof Syntax.Call call) {
            return ofCall(call, frame, declarations);
        }
        boolean isOperator = !SyntaxParts.of(syntax).isEmpty();
        return isOperator || syntax instanceof Syntax.Literal ? Set.of() : null;
    }

    private static @Nullable Set<SourcePath> ofNames(
            List<PathSegment.Member> names, CompileScope frame, Declarations declarations) {
        Outline outline = frame.arguments.containsKey(names.get(0).name()) ? null : frame.current;
        MadeField made = null;
        for (PathSegment.Member member : names) {
            if (outline == null || (made != null && made.repeats())) {
                return null;
            }
            PathName name = member.resolve(declarations.namespaces());
            made = outline instanceof Outline.Made object ? object.field(name).orElse(null) : null;
            outline = outline.member(name, PathUsage.SILENT, member.position());
        }
        if (made != null) {
            return made.singleIf();
        }
        return outline instanceof Outline.Source source ? Set.of(source.path()) : null;
    }

    private static @Nullable Set<SourcePath> ofCall(Syntax.Call call, CompileScope frame, Declarations declarations) {
        String name = Functions.normalize(call.name());
        if (!CHOOSERS.contains(name)) {
            boolean single = Aggregates.find(name).isPresent()
                    || declarations
                            .functions()
                            .find(name)
                            .filter(function -> FAMILIES_WITHOUT_LISTS.contains(
                                    function.documentation().family()))
                            .isPresent();
            return single && !LIST_MAKERS.contains(name) ? Set.of() : null;
        }
        Set<SourcePath> all = new LinkedHashSet<>();
        for (int i = name.equals("if") || name.equals("iif") ? 1 : 0;
                i < call.arguments().size();
                i++) {
            Set<SourcePath> own = conditions(call.arguments().get(i), frame, declarations);
            if (own == null) {
                return null;
            }
            all.addAll(own);
        }
        return all;
    }
}
