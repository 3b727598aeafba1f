package dev.datamapper.camel.monitoring;

import dev.datamapper.problem.Masking;
import java.math.BigDecimal;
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

    private final Map<String, Boolean> sensitiveByName = new ConcurrentHashMap<>();
    private volatile boolean suspicious;

    void sensitiveFieldsExist() {
        suspicious = true;
    }

    void learn(Map<String, Object> reported) {
        reported.forEach(
                (name, value) -> sensitiveByName.merge(name, Masking.HIDDEN.equals(value), Boolean::logicalOr));
    }

    String show(String name, Object value) {
        if (sensitiveByName.getOrDefault(name, suspicious)
                || SECRET.matcher(name).find()) {
            return Masking.HIDDEN;
        }
        return Masking.value(value instanceof BigDecimal number ? number.toPlainString() : value.toString());
    }
}
