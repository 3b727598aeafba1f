package dev.datamapper.cli.studio.draft;

import dev.datamapper.cli.studio.yaml.Fragment;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The steps that can be added, in the order in which they are offered. */
public enum Verb {
    MAP("A clean record with only the fields you choose", Fragment.block()),
    SET("The same record with fields added or replaced", Fragment.block()),
    FLATTEN("One record for each element of a list", Fragment.of("")),
    GROUP("One record for each key, with totals", Fragment.block()),
    FILTER("Keeps the records for which a condition holds", Fragment.of("true")),
    VALIDATE("Rejects the records that break a rule", Fragment.of("true")),
    SORT("Orders the records", new Fragment.Items(List.of())),
    DISTINCT("Leaves out records whose key came before", new Fragment.Items(List.of())),
    DROP("The record without some fields", new Fragment.Items(List.of())),
    LIMIT("The first records only", Fragment.of("10")),
    UPDATE("Changes parameters, such as a watermark", new Fragment.Items(List.of())),
    USE("The steps of another mapping", Fragment.of(""));

    private final String purpose;

    @SuppressWarnings("ImmutableEnumChecker") // Fragments are never changed.
    private final Fragment start;

    Verb(String purpose, Fragment start) {
        this.purpose = purpose;
        this.start = start;
    }

    public static Optional<Verb> named(String name) {
        return Arrays.stream(values())
                .filter(verb -> verb.toString().equals(name))
                .findFirst();
    }

    public String purpose() {
        return purpose;
    }

    /** What a new step has after its verb. */
    public Fragment start() {
        return start;
    }

    public boolean takesList() {
        return start instanceof Fragment.Items;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
