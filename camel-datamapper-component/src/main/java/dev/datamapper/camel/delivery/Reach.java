package dev.datamapper.camel.delivery;

import java.util.Comparator;
import java.util.stream.Stream;

/** What is known of the way from a step, route or endpoint to a mapper that saves. */
enum Reach {
    NEVER,

    /** Only through a computed endpoint that has not led to one so far. */
    UNDECIDED,

    LEADS_TO_MAPPER;

    static Reach of(boolean leadsToMapper) {
        return leadsToMapper ? LEADS_TO_MAPPER : NEVER;
    }

    static Reach nearest(Stream<Reach> ways) {
        return ways.max(Comparator.naturalOrder()).orElse(NEVER);
    }
}
