package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * For one run and scope: the failed files that a namesake has overtaken. Each leaves a gap between the value that it
 * started with and the nearest that the namesake brought. Once edited, it can be told from the next namesake only by having
 * a value in that gap, so a file of its name is first mapped on trial, from where the gap starts.
 */
final class OvertakenMessages {
    /** A trial doubles a message's work, and most failed files never come back. */
    static final int MAX_TRIALS = 100;

    private static final Logger LOG = LoggerFactory.getLogger(OvertakenMessages.class);
    private static final String END = "before ";
    private static final String TRIALS = "trials";
    private static final String LAST_TRIED = "last";

    private final UndeliveredMessageList list;
    private final MessageIdentity message;
    private final Conversions conversions;

    /** By label, oldest first. */
    private final Map<String, Map<String, Object>> gaps = new LinkedHashMap<>();

    /** By subject: the first value that the run has beyond where it would start without a trial. */
    private final Map<String, Object> nearest = new HashMap<>();

    private final List<String> overtaking = new ArrayList<>();
    private Map<String, Object> start = Map.of();
    private boolean onTrial;
    private @Nullable String filled;

    OvertakenMessages(UndeliveredMessageList list, MessageIdentity message, Conversions conversions) {
        this.list = list;
        this.message = message;
        this.conversions = conversions;
    }

    /**
     * @param undelivered the labels that the message may stand for
     * @param start by subject, where the run would start without a trial
     * @return by subject, the earlier values to try
     */
    List<Map<String, Object>> begin(Set<String> undelivered, Map<String, Object> start) {
        this.start = start;
        for (String label : undelivered) {
            String after = message.afterDelivery(label);
            if (after != null) {
                overtaking.add(after);
            }
        }
        list.read().forEach((label, gap) -> {
            if (message.isNamesakeOf(label)) {
                gaps.put(label, gap);
            }
        });
        filled = gaps.keySet().stream().filter(message::mayBe).findFirst().orElse(null);
        onTrial = !gaps.isEmpty() && filled == null && message.reading() != MessageIdentity.Reading.SECOND;
        return onTrial ? List.copyOf(gaps.values()) : List.of();
    }

    boolean concernsTheRun() {
        return !gaps.isEmpty() || !overtaking.isEmpty();
    }

    /** The run has called a maximum or minimum with this value. */
    void offered(String parameter, UpdateKind kind, Object value) {
        String subject = UndeliveredStartValues.subject(kind, parameter);
        if (kind.beats(value, start.get(subject), conversions)) {
            nearest.merge(subject, value, (first, next) -> kind.beats(first, next, conversions) ? next : first);
        } else if (onTrial && filled == null) {
            gaps.forEach((label, gap) -> {
                // What cannot be read a second time is delivered from the gap's start anyway, so once is enough.
                Object end = message.reading() == MessageIdentity.Reading.ONLY ? null : gap.get(END + subject);
                if (gap.containsKey(subject)
                        && kind.beats(value, gap.get(subject), conversions)
                        && (end == null || kind.beats(end, value, conversions))) {
                    filled = label;
                }
            });
        }
    }

    /** Whether the run has started too early for a message that is only a namesake. */
    boolean failedTrial() {
        return onTrial && filled == null && message.reading() == MessageIdentity.Reading.FIRST;
    }

    boolean passedTrial() {
        return onTrial && filled != null;
    }

    void delivered() {
        overtaking.forEach(label -> list.add(label, start));
        list.change((label, gap) -> {
            if (label.equals(filled)) {
                gap.clear();
            } else if (message.isNamesakeOf(label)) {
                nearest.forEach((subject, value) -> gap.putIfAbsent(END + subject, ParameterChange.storable(value)));
                countTrial(label, gap);
            }
        });
    }

    /** The parts of a split are one trial. */
    private void countTrial(String label, Map<String, Object> gap) {
        if (message.label().equals(gap.put(LAST_TRIED, message.label()))) {
            return;
        }
        int trials = gap.get(TRIALS) instanceof BigDecimal count ? count.intValue() + 1 : 0;
        gap.put(TRIALS, BigDecimal.valueOf(trials));
        if (trials >= MAX_TRIALS) {
            gap.clear();
            LOG.warn(
                    "{} namesakes have followed the failed file {}, so {} forgets it: if it comes again with other content, send it as a backfill",
                    MAX_TRIALS,
                    label,
                    list.scope());
        }
    }
}
