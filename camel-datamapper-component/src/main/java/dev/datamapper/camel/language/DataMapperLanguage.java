package dev.datamapper.camel.language;

import dev.datamapper.camel.BodyExpression;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.Expression;
import org.apache.camel.Predicate;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.annotations.Language;
import org.apache.camel.support.LanguageSupport;
import org.jspecify.annotations.Nullable;

/** One of the mapper's expressions over the body, or with {@code resource:} a whole mapping. */
@Language("datamapper")
@Metadata(
        title = "Data Mapper",
        firstVersion = "0.1.0",
        label = "language,json,xml,csv",
        description =
                "Evaluates an expression or a mapping over a JSON, XML, CSV, fixed-width, xlsx or EDI body, or over objects.")
public class DataMapperLanguage extends LanguageSupport {
    static final String RESOURCE = "resource:";

    /** No expression starts with a name, a colon and a space. */
    private static final Pattern MAPPING_TEXT = Pattern.compile("\uFEFF?(?:\\s++|#[^\\n]*+\\n|---)*+(?:\\{|\\w++:\\s)");

    @Metadata(
            description =
                    "How an expression reads the body: options of a mapping's source, separated by commas, such as"
                            + " locale: de-DE, allowEmpty: true.")
    private @Nullable String source;

    @Metadata(
            defaultValue = "UTC",
            description = "An expression's time zone for now(), today() and date-times without an offset.")
    private String zone = "UTC";

    @Override
    public Predicate createPredicate(String expression) {
        return compile(expression);
    }

    @Override
    public Expression createExpression(String expression) {
        return compile(expression);
    }

    private BodyExpression compile(@Nullable String expression) {
        CamelContext context = getCamelContext();
        String text = Objects.requireNonNullElse(expression, "");
        if (text.strip().startsWith(RESOURCE)) {
            return BodyExpression.ofMapping(
                    context, text.strip().substring(RESOURCE.length()).strip());
        }
        return MAPPING_TEXT.matcher(text).lookingAt()
                ? BodyExpression.ofMappingText(context, text)
                : BodyExpression.ofExpression(context, text, Objects.requireNonNullElse(source, ""), zone);
    }

    public @Nullable String getSource() {
        return source;
    }

    public void setSource(@Nullable String source) {
        this.source = source;
    }

    public String getZone() {
        return zone;
    }

    public void setZone(String zone) {
        this.zone = zone;
    }
}
