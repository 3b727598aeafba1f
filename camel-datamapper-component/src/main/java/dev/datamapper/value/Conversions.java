package dev.datamapper.value;

import dev.datamapper.problem.Limits;
import java.time.ZoneId;

/** Reads values as the kind that an operation needs. One serves one run. */
public final class Conversions {
    private final ZoneId zone;
    private final Limits limits;

    public Conversions(ZoneId zone, Limits limits) {
        this.zone = zone;
        this.limits = limits;
    }

    public ZoneId zone() {
        return zone;
    }

    public Limits limits() {
        return limits;
    }
}
