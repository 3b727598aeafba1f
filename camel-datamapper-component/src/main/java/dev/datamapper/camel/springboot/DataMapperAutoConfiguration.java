package dev.datamapper.camel.springboot;

import dev.datamapper.camel.DataMapperComponent;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.camel.spi.ComponentCustomizer;
import org.apache.camel.support.PropertyBindingSupport;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Applies the {@code camel.component.datamapper.*} properties, which Spring Boot leaves to each component's starter. */
@AutoConfiguration
@ConditionalOnClass(name = "org.apache.camel.support.PropertyBindingSupport")
public class DataMapperAutoConfiguration {
    private static final String PREFIX = "camel.component.datamapper";

    @Bean
    ComponentCustomizer dataMapperProperties(Environment environment) {
        return ComponentCustomizer.forType(
                DataMapperComponent.class,
                component -> PropertyBindingSupport.build()
                        .withIgnoreCase(true)
                        .withMandatory(true)
                        .bind(component.getCamelContext(), component, options(environment)));
    }

    /** An environment variable gives {@code state.directory} or {@code statedirectory} for {@code state-directory}. */
    private static Map<String, Object> options(Environment environment) {
        Map<String, Object> options = new LinkedHashMap<>();
        Binder.get(environment)
                .bind(PREFIX, Bindable.mapOf(String.class, String.class))
                // The sources come in order of precedence, so the first spelling of an option wins.
                .ifBound(values -> values.forEach((name, value) ->
                        options.putIfAbsent(name.replaceAll("[-_.]", "").toLowerCase(Locale.ROOT), value)));
        return options;
    }
}
