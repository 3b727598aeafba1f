package dev.datamapper.expression;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads XML that stands in a field, as a source would be read. Shared by all threads. */
public interface XmlTextParser {
    /**
     * @param xml text or binary data
     * @return the content of the root element
     * @throws ValueException when it is no XML, or past a limit
     */
    @Nullable
    Object parse(Object xml);

    /** The same, for paths that use these namespaces, by prefix. */
    XmlTextParser knowing(Map<String, String> namespaces);
}
