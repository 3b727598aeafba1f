package dev.datamapper.state;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The order in which messages first came for a snapshot, so that one which comes again is known to be older than another.
 * A scope beside the snapshot's holds a number for each of the latest, under a kind and a label.
 */
public record ArrivalOrder(StateStore store, StateScope snapshot) {
    public static final String SUFFIX = "/arrivals";

    /** It has reached the mapper, and is not delivered. */
    private static final String STARTED = "started ";

    /** It is on the store's list of {@link FailedMessages}, and may be meant for any scope. */
    private static final String FAILED = "failed ";

    private static final String DELIVERED = "delivered ";

    /** When the latest file that was delivered was written. */
    private static final String MODIFIED = "modified";

    /** Files that were copied together have their times in no useful order. */
    private static final Duration SAME_BATCH = Duration.ofMinutes(1);

    private static final int MAX_OF_A_KIND = UndeliveredMessageList.MAX_MESSAGES;

    /** A file that takes the place of an undelivered one of its name stands just after that, before any other. */
    private static final BigDecimal NAMESAKE_STEP = new BigDecimal("0.000001");

    /** Whether its file is older than one that was delivered, as when a consumer finds several and takes the last first. */
    public boolean wasWrittenEarlier(MessageIdentity message) {
        Instant own = message.modified();
        Instant saved = own == null ? null : modified(store.read(scope()));
        return own != null && saved != null && own.plus(SAME_BATCH).isBefore(saved);
    }

    /**
     * Gives the message its number, or the one that it has from an earlier arrival.
     *
     * @param saved the number of the message that the saved snapshot is from; zero for none
     * @param latest the highest number that the snapshot has seen
     */
    public BigDecimal arrive(@Nullable MessageIdentity message, BigDecimal saved, BigDecimal latest) {
        Set<String> failed = new FailedMessages(store).labels(label -> true);
        BigDecimal[] own = {latest};
        store.update(scope(), entries -> {
            entries.keySet()
                    .removeIf(entry -> entry.startsWith(FAILED)
                            ? !failed.contains(label(entry))
                            : entry.startsWith(DELIVERED) && saved.signum() == 0);
            BigDecimal last = Stream.of(STARTED, FAILED, DELIVERED)
                    .flatMap(kind -> numbers(entries, kind, label -> true))
                    .reduce(latest, BigDecimal::max);
            for (String label : failed) {
                if (!entries.containsKey(FAILED + label)) {
                    // One that is known keeps its number, since failing does not make it any newer.
                    Object known = entries.get(STARTED + label);
                    last = known == null ? after(last) : last;
                    entries.put(FAILED + label, known == null ? last : known);
                }
            }
            BigDecimal earlier = message == null ? null : earlierNumber(message, entries, saved);
            own[0] = earlier != null ? earlier : after(last);
            if (message != null && own[0].compareTo(saved) >= 0) {
                entries.put(STARTED + message.label(), own[0]);
                forgetOldest(entries, STARTED);
            }
            return entries;
        });
        return own[0];
    }

    private static @Nullable BigDecimal earlierNumber(
            MessageIdentity message, Map<String, Object> entries, BigDecimal saved) {
        Instant savedFile = modified(entries);
        boolean rewritten = message.modified() != null
                && savedFile != null
                && message.modified().isAfter(savedFile);
        Optional<BigDecimal> namesake =
                numbers(entries, STARTED, message::mayBe).max(Comparator.naturalOrder());
        boolean namesakeIsOvertaken =
                namesake.filter(number -> number.compareTo(saved) < 0).isPresent();
        if (entries.get(DELIVERED + message.label()) instanceof BigDecimal number) {
            boolean repeatsSaved = number.compareTo(saved) >= 0
                    || numbers(entries, DELIVERED, message::hasContentOf).anyMatch(same -> same.compareTo(saved) >= 0);
            // A feed may stay as it is. But a mere replay, as after a restart, must not overtake a file that is to be
            // retried.
            boolean isNewFeed = rewritten
                    || namesake.filter(failed -> failed.compareTo(saved) > 0).isPresent();
            return !repeatsSaved ? number : isNewFeed ? null : saved;
        }
        Optional<BigDecimal> same = numbers(entries, STARTED, message::is).min(Comparator.naturalOrder());
        // Other content under a name that the sender uses again and again is the next feed, not a correction.
        boolean nameRecurs =
                numbers(entries, DELIVERED, message::mayBe).findAny().isPresent();
        // A failed message with other content may be another tenant's.
        Predicate<String> mayHaveFailed = label -> message.is(label)
                || (message.mayBe(label) && !MessageIdentity.knowsContent(label) && !(nameRecurs && rewritten));
        return same.or(() -> nameRecurs && namesakeIsOvertaken ? Optional.empty() : namesake.map(NAMESAKE_STEP::add))
                .or(() -> numbers(entries, FAILED, mayHaveFailed).min(Comparator.naturalOrder()))
                .orElse(null);
    }

    private static @Nullable Instant modified(Map<String, Object> entries) {
        return entries.get(MODIFIED) instanceof BigDecimal millis ? Instant.ofEpochMilli(millis.longValue()) : null;
    }

    public void delivered(MessageIdentity message, BigDecimal number) {
        new FailedMessages(store).delivered(message);
        store.update(scope(), entries -> {
            Map<String, Object> rest = new LinkedHashMap<>();
            entries.forEach((entry, value) -> {
                String label = entry.equals(MODIFIED) ? null : message.afterDelivery(label(entry));
                // A feed under one name may well return to the content of an earlier day.
                if (label != null && !(entry.startsWith(DELIVERED) && message.mayBe(label(entry)))) {
                    rest.putIfAbsent(entry.substring(0, entry.indexOf(' ') + 1) + label, value);
                }
            });
            rest.put(DELIVERED + message.label(), number);
            forgetOldest(rest, DELIVERED);
            Instant modified = message.modified() != null ? message.modified() : modified(entries);
            if (modified != null) {
                // A sender's clock that is far ahead must not make every later file look old.
                long millis = Math.min(modified.toEpochMilli(), System.currentTimeMillis());
                rest.put(MODIFIED, BigDecimal.valueOf(millis));
            }
            return rest;
        });
    }

    public void forgetAll() {
        store.update(scope(), entries -> Map.of());
    }

    private static BigDecimal after(BigDecimal number) {
        return new BigDecimal(number.toBigInteger()).add(BigDecimal.ONE);
    }

    private static void forgetOldest(Map<String, Object> entries, String kind) {
        List<String> oldestFirst = entries.keySet().stream()
                .filter(entry -> entry.startsWith(kind))
                .toList();
        oldestFirst.subList(0, Math.max(0, oldestFirst.size() - MAX_OF_A_KIND)).forEach(entries::remove);
    }

    private static Stream<BigDecimal> numbers(Map<String, Object> entries, String kind, Predicate<String> labels) {
        return entries.entrySet().stream()
                .filter(entry -> entry.getValue() instanceof BigDecimal
                        && entry.getKey().startsWith(kind)
                        && labels.test(label(entry.getKey())))
                .map(entry -> (BigDecimal) entry.getValue());
    }

    private static String label(String entry) {
        return entry.substring(entry.indexOf(' ') + 1);
    }

    private StateScope scope() {
        return new StateScope(snapshot.name() + SUFFIX, snapshot.key());
    }
}
