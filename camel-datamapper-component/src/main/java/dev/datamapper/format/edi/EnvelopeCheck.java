package dev.datamapper.format.edi;

import dev.datamapper.problem.Wording;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows the envelopes of one input, and checks their order, counts and control numbers. */
final class EnvelopeCheck {
    /** What a segment does. */
    enum Part {
        OPENS_INTERCHANGE,
        IN_INTERCHANGE,
        OPENS_GROUP,
        OPENS_TRANSACTION,
        IN_TRANSACTION,
        CLOSES_TRANSACTION,
        CLOSES_GROUP,
        CLOSES_INTERCHANGE
    }

    private static final class Open {
        final Standard.Level level;
        final long position;
        final String control;
        long count;
        Standard.@Nullable Level counted;

        Open(Standard.Level level, Segment opening) {
            this.level = level;
            this.position = opening.position();
            this.control = opening.text(level.control());
        }
    }

    private final Standard standard;
    private final ArrayDeque<Open> open = new ArrayDeque<>();

    EnvelopeCheck(Standard standard) {
        this.standard = standard;
    }

    Part accept(Segment segment) {
        String tag = segment.tag();
        Open inner = open.peek();
        if (inner == null) {
            open.push(new Open(standard.interchange, segment));
            return Part.OPENS_INTERCHANGE;
        }
        boolean inTransaction = inner.level.equals(standard.transaction);
        if (inTransaction && !standard.isEnvelope(tag)) {
            return Part.IN_TRANSACTION;
        }
        boolean inGroup = inner.level.equals(standard.group);
        if (tag.equals(inner.level.closing())) {
            close(inner, segment, inTransaction ? segment.position() - inner.position + 1 : inner.count);
            return inTransaction ? Part.CLOSES_TRANSACTION : inGroup ? Part.CLOSES_GROUP : Part.CLOSES_INTERCHANGE;
        } else if (!inTransaction
                && tag.equals(standard.transaction.opening())
                && (inGroup || standard == Standard.EDIFACT)) {
            open(standard.transaction, inner, segment);
            return Part.OPENS_TRANSACTION;
        } else if (!inTransaction && !inGroup && tag.equals(standard.group.opening())) {
            open(standard.group, inner, segment);
            return Part.OPENS_GROUP;
        } else if (!inTransaction && !inGroup && standard.isOfInterchange(tag)) {
            return Part.IN_INTERCHANGE;
        }
        throw segment.fault("it is out of place: " + whyOutOfPlace(tag, inner));
    }

    private String whyOutOfPlace(String tag, Open inner) {
        boolean belongsFurtherOut =
                open.stream().anyMatch(outer -> tag.equals(outer.level.opening()) || tag.equals(outer.level.closing()));
        if (belongsFurtherOut || inner.level.equals(standard.transaction)) {
            return "the " + inner.level.noun() + " that starts at segment " + inner.position
                    + " has not been closed by " + inner.level.closing();
        }
        Standard.Level lacking = tag.equals(standard.transaction.opening()) || tag.equals(standard.group.closing())
                ? standard.group
                : standard.transaction;
        return "no " + lacking.noun() + " has been opened by " + lacking.opening();
    }

    private void open(Standard.Level level, Open outer, Segment segment) {
        if (outer.counted != null && !outer.counted.equals(level)) {
            throw segment.fault("it is out of place: either all messages of an interchange stand in groups, or none");
        }
        outer.counted = level;
        outer.count++;
        open.push(new Open(level, segment));
    }

    private void close(Open envelope, Segment closing, long count) {
        Standard.Level level = envelope.level;
        if (!sameNumber(closing.text(1), Long.toString(count))) {
            String counted = level.equals(standard.transaction)
                    ? "segment"
                    : Objects.requireNonNullElse(envelope.counted, standard.transaction)
                            .noun();
            throw closing.fault("its count is " + shown(closing.text(1)) + ", but the " + level.noun()
                    + " that starts at segment " + envelope.position + " has " + count + " " + counted
                    + (count == 1 ? "" : "s"));
        }
        if (!sameNumber(closing.text(2), envelope.control)) {
            throw closing.fault("its control number is " + shown(closing.text(2)) + ", but that of " + level.opening()
                    + " at segment " + envelope.position + " is " + shown(envelope.control));
        }
        open.pop();
    }

    /** Counts and control numbers are no personal data, however many digits they have. */
    private static String shown(String number) {
        return number.matches("\\d{1,14}") ? number : Wording.quote(number);
    }

    /** Senders differ in how they pad them. */
    private static boolean sameNumber(String one, String other) {
        return one.equals(other) || withoutPadding(one).equals(withoutPadding(other));
    }

    static String withoutPadding(String number) {
        return number.strip().replaceFirst("^0+(?=\\d+$)", "");
    }
}
