package dev.datamapper.camel.language;

import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.model.language.ExpressionDefinition;
import org.apache.camel.model.language.LanguageExpression;
import org.apache.camel.reifier.language.ExpressionReifier;
import org.apache.camel.spi.ContextServicePlugin;
import org.apache.camel.spi.TypeConverterLoader;
import org.apache.camel.spi.TypeConverterRegistry;
import org.apache.camel.support.CamelContextHelper;
import org.jspecify.annotations.Nullable;

/**
 * Lets the language see a {@code resource:} itself. Camel would give it only the file's text, without the folder of the
 * files that the mapping names or the name for its errors. Like the delivery's plugin, it takes two hooks to run in every
 * runtime before a route is built.
 */
public final class ResourceReferences implements TypeConverterLoader {
    /** A class of its own, since Camel 4.14.0 lacks the interface. */
    public static final class AsPlugin implements ContextServicePlugin {
        @Override
        public void load(CamelContext context) {
            register();
        }
    }

    @Override
    public void load(TypeConverterRegistry registry) {
        register();
    }

    private static synchronized void register() {
        ExpressionReifier.registerReifier(LanguageExpression.class, ResourceReferences::reifier);
    }

    /** The hook serves the whole JVM. With null, as for any other language, Camel goes on as it would have. */
    private static @Nullable ExpressionReifier<?> reifier(CamelContext context, ExpressionDefinition definition) {
        String written = definition.getExpression();
        if (written == null
                || !(written.contains(DataMapperLanguage.RESOURCE)
                        || written.strip().startsWith("{{"))
                || !(context.resolveLanguage(CamelContextHelper.parseText(context, definition.getLanguage()))
                        instanceof DataMapperLanguage)) {
            return null;
        }
        String text = Objects.requireNonNullElse(CamelContextHelper.parseText(context, written), "")
                .strip();
        if (!text.startsWith(DataMapperLanguage.RESOURCE)) {
            return null;
        }
        // After a space, Camel sees no scheme, and loads nothing.
        String unloaded = DataMapperLanguage.RESOURCE + " " + text.substring(DataMapperLanguage.RESOURCE.length());
        ExpressionDefinition copy = definition.copyDefinition();
        copy.setExpression(unloaded);
        return new ExpressionReifier<>(context, copy);
    }
}
