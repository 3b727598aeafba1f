package dev.datamapper.state;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a message is known by if it comes again.
 *
 * @param name a file name or a message id
 * @param checksum of the content, which tells apart files of one name; null where it is not known
 * @param modified when its file was last written; null where that is not known
 */
public record MessageIdentity(
        String name, @Nullable Long checksum, @Nullable Instant modified, Transaction transaction, Reading reading) {
    /** A consumer's transaction may take a message back after it has been delivered. */
    public enum Transaction {
        NONE,
        FIRST_TRY,
        REDELIVERY
    }

    /** Which reading of the message a run is. A first one may be a trial: see {@link PendingSave#failedTrial()}. */
    public enum Reading {
        ONLY,
        FIRST,
        SECOND
    }

    /** In a label: the next message of that name may be a correction of this one, or cover it. */
    private static final String ANY_CONTENT = "~";

    /** In a label: another message of that name has been delivered since, so only the same content is this one. */
    private static final String SAME_CONTENT = "=";

    public MessageIdentity(String name, @Nullable Long checksum) {
        this(name, checksum, null, Transaction.NONE, Reading.ONLY);
    }

    public MessageIdentity on(Reading next) {
        return new MessageIdentity(name, checksum, modified, transaction, next);
    }

    boolean uncommitted() {
        return transaction != Transaction.NONE;
    }

    /** How a store knows it: short, and free of spaces. */
    String label() {
        return shortName() + (checksum == null ? "" : ANY_CONTENT + Long.toHexString(checksum));
    }

    /** Whether this may be the undelivered message with that label. */
    boolean mayBe(String label) {
        String own = label();
        return nameIn(label).equals(nameIn(own)) || label.equals(own.replace(ANY_CONTENT, SAME_CONTENT));
    }

    /** Whether the label is that of a file of this name that a namesake has overtaken. */
    boolean isNamesakeOf(String label) {
        return label.startsWith(shortName() + SAME_CONTENT);
    }

    /** Whether the label is that of this very message, and not only of its name. */
    boolean is(String label) {
        return label().equals(label.replace(SAME_CONTENT, ANY_CONTENT));
    }

    /** Whether the label is that of a message with this content, under any name. */
    boolean hasContentOf(String label) {
        return checksum != null && label.endsWith(ANY_CONTENT + Long.toHexString(checksum));
    }

    static boolean knowsContent(String label) {
        return label.contains(ANY_CONTENT) || label.contains(SAME_CONTENT);
    }

    /** What becomes of an undelivered message's label once this one is delivered; null when that settles it. */
    @Nullable
    String afterDelivery(String label) {
        if (!mayBe(label)) {
            return label;
        }
        boolean otherContent = checksum != null && label.contains(ANY_CONTENT) && !label.equals(label());
        return otherContent ? label.replace(ANY_CONTENT, SAME_CONTENT) : null;
    }

    private String shortName() {
        return ScopeId.of(new StateScope(name, null));
    }

    private static String nameIn(String label) {
        int end = label.indexOf(ANY_CONTENT);
        return end < 0 ? label : label.substring(0, end);
    }
}
