package dev.datamapper.format;

import dev.datamapper.definition.WriteOptions;
import java.util.Map;

/**
 * The root element of an XML target, as its writer and the check against its schema see it.
 *
 * @param namespaces URIs by prefix; {@code ''} is the default namespace
 */
public record RootElement(String name, Map<String, String> namespaces) {
    public static final RootElement DEFAULT = new RootElement("records", Map.of());

    public static RootElement of(WriteOptions options) {
        return options.values().get(RootElement.class, DEFAULT);
    }
}
