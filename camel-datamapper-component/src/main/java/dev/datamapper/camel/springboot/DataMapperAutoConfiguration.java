package dev.datamapper.camel.springboot;

import dev.datamapper.camel.DataMapperComponent;
import dev.datamapper.camel.dataformat.DataMapperDataFormat;
import dev.datamapper.camel.language.DataMapperLanguage;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.spi.ComponentCustomizer;
import org.apache.camel.spi.DataFormatCustomizer;
import org.apache.camel.spi.LanguageCustomizer;
import org.apache.camel.support.PropertyBindingSupport;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Applies the properties of the component, the language and the data format, which Spring Boot leaves to starters. */
@AutoConfiguration
@ConditionalOnClass(name = "org.apache.camel.support.PropertyBindingSupport")
public class DataMapperAutoConfiguration {

    @Bean
    ComponentCustomizer dataMapperProperties(Environment environment) {
        return ComponentCustomizer.forType(
                DataMapperComponent.class,
                component -> bind(component.getCamelContext(), component, options(environment, "component")));
    }

    @Bean
    LanguageCustomizer dataMapperLanguageProperties(Environment environment) {
        return (name, target) -> {
            // One that is a bean of another name has its own options.
            if (name.equals("datamapper") && target instanceof DataMapperLanguage language) {
                bind(language.getCamelContext(), language, options(environment, "language"));
            }
        };
    }

    @Bean
    DataFormatCustomizer dataMapperDataFormatProperties(Environment environment) {
        return (name, target) -> {
            if (name.equals("datamapper") && target instanceof DataMapperDataFormat format) {
                bind(Objects.requireNonNull(format.getCamelContext()), format, options(environment, "dataformat"));
            }
        };
    }

    private static void bind(CamelContext context, Object target, Map<String, Object> options) {
        if (!options.isEmpty()) {
            PropertyBindingSupport.build()
                    .withIgnoreCase(true)
                    .withMandatory(true)
                    .bind(context, target, options);
        }
    }

    /** An environment variable gives {@code state.directory} or {@code statedirectory} for {@code state-directory}. */
    private static Map<String, Object> options(Environment environment, String kind) {
        Map<String, Object> options = new LinkedHashMap<>();
        Binder.get(environment)
                .bind("camel." + kind + ".datamapper", Bindable.mapOf(String.class, String.class))
                // The sources come in order of precedence, so the first spelling of an option wins.
                .ifBound(values -> values.forEach((name, value) -> options.putIfAbsent(
                        name.startsWith("parameters.")
                                ? name
                                : name.replaceAll("[-_.]", "").toLowerCase(Locale.ROOT),
                        value)));
        return options;
    }
}
