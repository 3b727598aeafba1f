package dev.datamapper.expression.function;

import dev.datamapper.problem.Wording;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions that a mapping can call within one record. */
public final class Functions {
    /** Calls that the compiler itself deals with. */
    private static final Set<String> RESERVED = Set.of(
            "count",
            "sum",
            "avg",
            "min",
            "max",
            "first",
            "last",
            "list",
            "join",
            "any",
            "all",
            "pivot",
            "sortby",
            "lookup",
            "setvariable",
            "setmaxvariable",
            "setminvariable",
            "setcountvariable");

    /** Names so common that a mapping's or a user's own function may take them. */
    private static final Set<String> GIVING_WAY = Set.of(
            "urlencode",
            "title",
            "cell",
            "running",
            "previous",
            "next",
            "allocate",
            "get",
            "descendants",
            "power",
            "mask",
            "parsexml");

    private static final Functions BUILT_IN = new Functions(
            Stream.of(
                            ChoiceFunctions.family(),
                            TextFunctions.family(),
                            PatternFunctions.family(),
                            NumberFunctions.family(),
                            DateFunctions.family(),
                            ConversionFunctions.family(),
                            ListFunctions.family())
                    .flatMap(family -> family.functions().stream())
                    .toList(),
            Set.of());

    private final List<ScalarFunction> all;
    private final Map<String, ScalarFunction> byName = new HashMap<>();
    private final Set<String> impure;
    private volatile boolean foundImpure;

    private Functions(List<ScalarFunction> all, Set<String> impure) {
        this.all = all;
        this.impure = impure;
        for (ScalarFunction function : all) {
            for (String name : function.names()) {
                if (RESERVED.contains(normalize(name)) || byName.putIfAbsent(normalize(name), function) != null) {
                    throw new IllegalArgumentException("there is already a function named " + Wording.quote(name)
                            + "; names ignore case and underscores");
                }
            }
        }
    }

    public static Functions builtIn() {
        return BUILT_IN;
    }

    /**
     * These functions and the user's own, for one mapping.
     *
     * @throws IllegalArgumentException when a name is invalid or taken
     */
    public Functions with(Collection<MappingFunction> own) {
        Set<String> ownImpure = own.stream()
                .filter(function -> !function.isPure())
                .map(function -> normalize(function.name()))
                .collect(Collectors.toSet());
        Set<String> replaced = own.stream()
                .map(function -> normalize(function.name()))
                .filter(this::givesWay)
                .collect(Collectors.toSet());
        return own.isEmpty()
                ? this
                : new Functions(
                        Stream.concat(
                                        all.stream()
                                                .filter(function -> !replaced.contains(normalize(
                                                        function.names().get(0)))),
                                        own.stream().map(UserFunction::of))
                                .toList(),
                        ownImpure);
    }

    /** Whether another function may take this name. */
    public boolean givesWay(String name) {
        String key = normalize(name);
        return GIVING_WAY.contains(key) && Objects.equals(byName.get(key), BUILT_IN.byName.get(key));
    }

    public Optional<ScalarFunction> find(String name) {
        String key = normalize(name);
        if (impure.contains(key)) {
            foundImpure = true;
        }
        return Optional.ofNullable(byName.get(key));
    }

    /** Whether all that {@link #find} gave so far are pure. Compiling a mapping finds each function that it calls. */
    public boolean foundOnlyPure() {
        return !foundImpure;
    }

    /** Whether it is known to give the same for the same arguments all through a run. That is not known of a user's own. */
    public static boolean isRepeatable(ScalarFunction function) {
        String name = function.names().get(0);
        return !name.equals("uuid") && function.equals(BUILT_IN.byName.get(normalize(name)));
    }

    /** In the order of the reference page, the user's own last. */
    public List<ScalarFunction> all() {
        return all;
    }

    /** What is left of a name without what calls ignore: case and underscores. */
    public static String normalize(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
