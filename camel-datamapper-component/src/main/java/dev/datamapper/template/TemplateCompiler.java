package dev.datamapper.template;

import com.github.jknack.handlebars.Context;
import com.github.jknack.handlebars.EscapingStrategy;
import com.github.jknack.handlebars.Formatter;
import com.github.jknack.handlebars.Handlebars;
import com.github.jknack.handlebars.HandlebarsError;
import com.github.jknack.handlebars.HandlebarsException;
import com.github.jknack.handlebars.Helper;
import com.github.jknack.handlebars.Template;
import com.github.jknack.handlebars.ValueResolver;
import com.github.jknack.handlebars.helper.DefaultHelperRegistry;
import com.github.jknack.handlebars.io.AbstractTemplateLoader;
import com.github.jknack.handlebars.io.TemplateSource;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.LookupTable;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.snippet.Snippet;
import dev.datamapper.snippet.SnippetLookups;
import dev.datamapper.snippet.SnippetReads;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles a Handlebars template that reaches nothing but its inputs and the expression functions. */
public final class TemplateCompiler {
    private static final int MAX_REASON = 200;

    private TemplateCompiler() {}

    /** @throws ValueException with the reason why the text is no valid template */
    public static Snippet compile(
            String text, Functions functions, Map<String, LookupTable> tables, CompileSettings settings) {
        SnippetReads reads = new SnippetReads();
        SnippetLookups lookups = new SnippetLookups(tables);
        TemplateDryRun rehearsal = new TemplateDryRun(functions, lookups, settings, reads);
        Limits limits = settings.limits();
        try {
            render(parse(text, rehearsal::helper, rehearsal::print), rehearsal.root(), rehearsal, limits);
        } catch (StackOverflowError e) {
            throw new ValueException("the template is nested too deeply");
        }
        TemplateValues values = new TemplateValues(reads, rehearsal.blockParameters(), new TemplateFlags(text));
        TemplateHelpers helpers = new TemplateHelpers(functions, lookups, settings, values);
        Template template = parse(text, helpers::helper, (value, next) -> TemplateValues.print(value));
        return reads.snippet(scope -> render(template, scope, values, limits), lookups, false);
    }

    private static Template parse(String text, Function<String, @Nullable Helper<?>> helpers, Formatter formatter) {
        Handlebars handlebars = new Handlebars(new NoPartials())
                .with(new OnlyOurHelpers(helpers))
                .with(EscapingStrategy.NOOP)
                .with(formatter)
                .prettyPrint(true);
        try {
            return handlebars.compileInline(text);
        } catch (IOException | RuntimeException e) {
            throw explained(e);
        }
    }

    private static String render(Template template, Object root, ValueResolver resolver, Limits limits) {
        BoundedText text = new BoundedText(limits);
        try {
            template.apply(Context.newBuilder(root).resolver(resolver).build(), text);
        } catch (IOException | RuntimeException e) {
            throw explained(e);
        }
        return text.toString();
    }

    /** Our own exception, which Handlebars wraps, or else its complaint. */
    private static RuntimeException explained(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ValueException || cause instanceof DataMapperException) {
                return (RuntimeException) cause;
            }
        }
        HandlebarsError error = failure instanceof HandlebarsException known ? known.getError() : null;
        String reason = error == null ? String.valueOf(failure.getMessage()) : error.reason;
        return new ValueException("the template is not valid Handlebars: " + Wording.shorten(reason, MAX_REASON)
                + (error == null ? "" : " (its line " + error.line + ")"));
    }

    /** The built-in helpers read files and resource bundles, so none is inherited. */
    private static final class OnlyOurHelpers extends DefaultHelperRegistry {
        private final Function<String, @Nullable Helper<?>> helpers;

        OnlyOurHelpers(Function<String, @Nullable Helper<?>> helpers) {
            this.helpers = helpers;
        }

        @Override
        @SuppressWarnings("unchecked") // Every helper takes any Object.
        public <C> @Nullable Helper<C> helper(String name) {
            return (Helper<C>) helpers.apply(name);
        }

        @Override
        public com.github.jknack.handlebars.Decorator decorator(String name) {
            throw new ValueException("a template cannot use decorators or inline partials");
        }
    }

    private static final class NoPartials extends AbstractTemplateLoader {
        @Override
        public TemplateSource sourceAt(String location) {
            throw new ValueException("a template cannot use partials");
        }
    }

    private static final class BoundedText extends Writer {
        private final StringBuilder text = new StringBuilder();
        private final Limits limits;

        BoundedText(Limits limits) {
            this.limits = limits;
        }

        @Override
        public void write(String part) {
            limits.checkTextLength((long) text.length() + part.length());
            text.append(part);
        }

        @Override
        public void write(char[] characters, int offset, int length) {
            write(new String(characters, offset, length));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}

        @Override
        public String toString() {
            return text.toString();
        }
    }
}
