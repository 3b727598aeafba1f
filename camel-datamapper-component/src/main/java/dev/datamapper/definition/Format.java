package dev.datamapper.definition;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A format of sources and targets: one of the constants, or one that a {@code FormatProvider} adds. As with an enum, each
 * exists once.
 */
public final class Format implements Comparable<Format> {
    public static final Format JSON = new Format("json", null);
    public static final Format JSONL = new Format("jsonl", null);
    public static final Format XML = new Format("xml", null);
    public static final Format CSV = new Format("csv", null);
    public static final Format FIXED = new Format("fixed", null);
    public static final Format XLSX = new Format("xlsx", null);

    /** A source that ignores the body and gives one empty record. */
    public static final Format NONE = new Format("none", null);

    private static final List<Format> CONSTANTS = List.of(JSON, JSONL, XML, CSV, FIXED, XLSX, NONE);

    /** A map would keep an application's class loader alive. */
    private static final ClassValue<AtomicReference<@Nullable Format>> BY_PROVIDER = new ClassValue<>() {
        @Override
        protected AtomicReference<@Nullable Format> computeValue(Class<?> provider) {
            return new AtomicReference<>();
        }
    };

    private final String name;

    /** A constant finds its own on first use, so that a provider may name constants while it is being loaded. */
    private volatile @Nullable FormatDescription description;

    private Format(String name, @Nullable FormatDescription description) {
        this.name = name;
        this.description = description;
    }

    static Format of(FormatDescription description) {
        for (Format constant : CONSTANTS) {
            if (constant.name.equals(description.name())) {
                return constant;
            }
        }
        AtomicReference<@Nullable Format> only = BY_PROVIDER.get(description.getClass());
        only.compareAndSet(null, new Format(description.name(), description));
        return Objects.requireNonNull(only.get());
    }

    /** All that the thread's context class loader finds. */
    public static Format[] values() {
        return FormatCatalog.of(null).all().toArray(new Format[0]);
    }

    /** One of {@link #values}, by its name in any case. */
    public static Optional<Format> named(String name) {
        return FormatCatalog.of(null).named(name);
    }

    /** @throws IllegalArgumentException when {@link #named} finds none */
    public static Format valueOf(String name) {
        return FormatCatalog.of(null).require(name);
    }

    /** The name in capitals, as a constant has it. */
    @JsonValue
    public String name() {
        return name.toUpperCase(Locale.ROOT);
    }

    public boolean has(FormatTrait trait) {
        return description().traits().contains(trait);
    }

    /** Whether it has rows and columns. */
    public boolean isTable() {
        return has(FormatTrait.TABLE);
    }

    /** Whether it is text in some encoding, rather than binary. */
    public boolean isText() {
        return !has(FormatTrait.BINARY);
    }

    /** Whether a target can have it. */
    public boolean isWritable() {
        return !has(FormatTrait.SOURCE_ONLY);
    }

    /** Whether it adds this key to {@code source}. */
    public boolean hasSourceOption(String key) {
        return description().sourceOptions().stream()
                .anyMatch(option -> option.key().equals(key));
    }

    public String contentType() {
        return description().contentType();
    }

    /** Of the files that hold it, without the dot. */
    public String extension() {
        return description().extension();
    }

    public FormatDescription description() {
        FormatDescription known = description;
        if (known == null) {
            known = FormatCatalog.own().descriptionOf(name);
            description = known;
        }
        return known;
    }

    boolean hasConstant() {
        return CONSTANTS.contains(this);
    }

    private int rank() {
        return hasConstant() ? CONSTANTS.indexOf(this) : CONSTANTS.size();
    }

    /** The constants come first, and then the others by name. */
    @Override
    public int compareTo(Format other) {
        return rank() != other.rank() ? Integer.compare(rank(), other.rank()) : name.compareTo(other.name);
    }

    /** The name that mappings use. */
    @Override
    public String toString() {
        return name;
    }
}
