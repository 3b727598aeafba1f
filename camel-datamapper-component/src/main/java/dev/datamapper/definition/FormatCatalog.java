package dev.datamapper.definition;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The formats that {@link ServiceLoader} finds, ours and an application's alike. Immutable. */
public final class FormatCatalog {
    /** Known only by name, since it brings the readers and writers, which build on this package. */
    private static final String SERVICE = "dev.datamapper.format.FormatProvider";

    private static volatile @Nullable FormatCatalog own;

    private final Map<String, FormatDescription> byName;
    private final List<Format> all;
    private final List<Format> detected;

    private FormatCatalog(Map<String, FormatDescription> byName) {
        this.byName = byName;
        List<Format> formats = new ArrayList<>();
        for (FormatDescription description : byName.values()) {
            formats.add(Format.of(description));
        }
        Collections.sort(formats);
        all = List.copyOf(formats);
        List<Format> added = new ArrayList<>();
        List<Format> usual = new ArrayList<>();
        for (Format format : all) {
            if (!descriptionOf(format.toString()).traits().contains(FormatTrait.NEVER_DETECTED)) {
                (format.hasConstant() ? usual : added).add(format);
            }
        }
        added.addAll(usual);
        detected = List.copyOf(added);
    }

    /**
     * Those that this library's class loader finds, and those of the application's.
     *
     * @param application null for the thread's context class loader
     */
    public static FormatCatalog of(@Nullable ClassLoader application) {
        ClassLoader loader =
                application != null ? application : Thread.currentThread().getContextClassLoader();
        return loader == null || loader.equals(FormatCatalog.class.getClassLoader())
                ? own()
                : find(loader, own().byName);
    }

    static FormatCatalog own() {
        FormatCatalog found = own;
        if (found == null) {
            found = find(FormatCatalog.class.getClassLoader(), Map.of());
            own = found;
        }
        return found;
    }

    private static FormatCatalog find(ClassLoader loader, Map<String, FormatDescription> known) {
        Map<String, FormatDescription> byName = new HashMap<>(known);
        for (FormatDescription found : providers(loader)) {
            String name = found.name();
            FormatDescription earlier = byName.putIfAbsent(name, found);
            if (!name.equals(name.toLowerCase(Locale.ROOT))) {
                throw new DataMapperException(found.getClass().getName() + " must name its format in lower case");
            } else if (earlier != null && !earlier.getClass().equals(found.getClass())) {
                throw new DataMapperException("two providers have the format " + name + ": "
                        + earlier.getClass().getName() + " and "
                        + found.getClass().getName());
            } else if (earlier == null && !Format.of(found).hasConstant()) {
                FormatKeys.refuseCommonKeys(found);
            }
        }
        FormatCatalog catalog = new FormatCatalog(byName);
        // A jar that was merged without joining its service files has lost ours.
        catalog.descriptionOf(Format.JSON.toString());
        return catalog;
    }

    /** None where the loader does not see this library, or sees another copy of it. */
    private static Iterable<? extends FormatDescription> providers(ClassLoader loader) {
        try {
            Class<?> service = Class.forName(SERVICE, false, loader);
            return FormatDescription.class.isAssignableFrom(service)
                    ? ServiceLoader.load(service.asSubclass(FormatDescription.class), loader)
                    : List.of();
        } catch (ClassNotFoundException e) {
            return List.of();
        }
    }

    List<Format> all() {
        return all;
    }

    /** Those that can be written. */
    List<Format> targets() {
        return all.stream().filter(Format::isWritable).toList();
    }

    /** Those that an input may be recognized as. Added ones come first, since they may be special kinds of the usual. */
    public List<Format> detected() {
        return detected;
    }

    /** By its name in any case. */
    Optional<Format> named(String name) {
        return all.stream()
                .filter(format -> format.toString().equalsIgnoreCase(name))
                .findFirst();
    }

    /** @throws IllegalArgumentException with the names to choose from */
    public Format require(String name) {
        return named(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no format " + Wording.quote(name)
                        + Wording.alternatives(
                                name, all.stream().map(Format::toString).toList())));
    }

    FormatDescription descriptionOf(String name) {
        FormatDescription description = byName.get(name);
        if (description == null) {
            throw new DataMapperException("the format " + name
                    + " has no provider: when you merge jars, join their files" + " META-INF/services/" + SERVICE);
        }
        return description;
    }
}
