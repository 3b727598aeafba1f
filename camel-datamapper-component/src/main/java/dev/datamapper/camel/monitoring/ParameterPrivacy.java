package dev.datamapper.camel.monitoring;

import dev.datamapper.problem.Masking;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Decides what the console shows of a parameter. The store does not say where a value came from, and what is sensitive may
 * come from the endpoint before. So once any mapping has sensitive fields, a value is hidden until a run's report clears it.
 */
final class ParameterPrivacy {
    private static final Pattern SECRET =
            Pattern.compile("(?i)token|secret|passw|credential|(api|access|private).?key");

    private final Map<SavedName, Boolean> sensitive = new ConcurrentHashMap<>();
    private volatile boolean suspicious;

    private record SavedName(String scope, String parameter) {}

    void sensitiveFieldsExist() {
        suspicious = true;
    }

    /** @param scopes each with the parameters that the run's mapping saves there */
    void learn(Map<String, Object> reported, Map<String, List<String>> scopes) {
        reported.forEach((name, value) -> scopes.forEach((scope, names) -> {
            if (names.contains(name)) {
                sensitive.merge(new SavedName(scope, name), Masking.HIDDEN.equals(value), Boolean::logicalOr);
            }
        }));
    }

    String showSaved(String scope, String name, Object value) {
        return sensitive.getOrDefault(new SavedName(scope, name), suspicious)
                ? Masking.HIDDEN
                : showReported(name, value);
    }

    /** A report has already hidden what is sensitive. */
    static String showReported(String name, Object value) {
        if (SECRET.matcher(name).find()) {
            return Masking.HIDDEN;
        }
        return Masking.value(value instanceof BigDecimal number ? number.toPlainString() : value.toString());
    }
}
