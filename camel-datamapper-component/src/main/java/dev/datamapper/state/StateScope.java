package dev.datamapper.state;

import dev.datamapper.problem.Wording;
import org.jspecify.annotations.Nullable;

/**
 * A set of saved parameters.
 *
 * @param name what the mappings give as {@code persist}
 * @param key the endpoint's {@code stateKey}, which keeps vendors or tenants apart; any text is safe
 */
public record StateScope(String name, @Nullable String key) {
    /** For messages: the key comes from data, so it is quoted and cut short. */
    @Override
    public String toString() {
        return Wording.quote(name) + (key == null ? "" : " with key " + Wording.quote(key));
    }
}
