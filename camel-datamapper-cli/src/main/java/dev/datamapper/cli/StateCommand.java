package dev.datamapper.cli;

import dev.datamapper.snapshot.SavedSnapshot;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import dev.datamapper.tooling.MessageText;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        description = "Shows, sets and resets saved parameters, and shows and resets snapshots.",
        footer = {
            "%nA scope is the name that a parameter or a changes step gives as persist.",
            "%nExamples:",
            "  datamapper state",
            "  datamapper state set workday Updated_From=2026-01-01",
            "  datamapper state reset workday --state-key acme"
        })
final class StateCommand implements Callable<ExitCode> {
    private static final String SNAPSHOT = "snapshot";

    @Option(
            names = "--state",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Default: .datamapper/state, as in a route.")
    Path folder = Path.of(".datamapper", "state");

    @Option(
            names = "--database",
            paramLabel = "JDBC-URL",
            scope = ScopeType.INHERIT,
            description = "In place of the folder. Its driver goes in DATAMAPPER_CLASSPATH, and its password in "
                    + DriverDataSource.PASSWORD + ".")
    @Nullable
    String database;

    @Option(
            names = "--state-key",
            paramLabel = "KEY",
            scope = ScopeType.INHERIT,
            description = "A vendor's or tenant's.")
    @Nullable
    String key;

    private @Nullable StateStore store;

    @Override
    public ExitCode call() {
        show(null);
        return ExitCode.SUCCESS;
    }

    @Command(description = "Shows the saved values; also what state alone does.")
    void show(@Parameters(arity = "0..1", paramLabel = "SCOPE", description = "Default: all.") @Nullable String scope) {
        List<StateScope> scopes = store().scopes().stream()
                .filter(found -> !SavedSnapshot.ownsScope(found))
                .filter(found ->
                        (scope == null || scope.equals(found.name())) && (key == null || key.equals(found.key())))
                .toList();
        if (scopes.isEmpty()) {
            Terminal.ERR.println(
                    "nothing is saved" + (scope == null ? "" : " for " + scope) + " in " + store().place());
        }
        scopes.forEach(this::print);
    }

    @Command(description = "Saves values, which the next run starts from.")
    void set(
            @Parameters(index = "0", paramLabel = "SCOPE") String name,
            @Parameters(index = "1..*", arity = "1..*", paramLabel = "NAME=VALUE") Map<String, String> values) {
        if (values.containsKey("") || values.containsValue("")) {
            throw new UsageException("a name or value is empty; to remove a value, use state reset");
        }
        if (values.keySet().stream().anyMatch(SavedSnapshot::ownsValue)) {
            throw new UsageException("a snapshot cannot be set; to start it again, use state reset");
        }
        StateScope scope = new StateScope(name, key);
        store().check();
        store().update(scope, saved -> {
            saved.putAll(values);
            return saved;
        });
        print(scope);
    }

    @Command(
            description =
                    "Removes saved values, so that the next run starts from the defaults. Without a snapshot, it adds all records.")
    void reset(
            @Parameters(index = "0", paramLabel = "SCOPE") String name,
            @Parameters(
                            index = "1..*",
                            paramLabel = "NAME",
                            description = "A parameter, or the word snapshot. Default: all of the scope.")
                    @Nullable
                    List<String> names) {
        StateScope scope = new StateScope(name, key);
        Map<String, Object> before = parametersOf(scope);
        SavedSnapshot snapshot = new SavedSnapshot(store(), scope);
        boolean resetsSnapshot = snapshot.exists() && (names == null || names.contains(SNAPSHOT));
        if (before.isEmpty() && !snapshot.exists()) {
            throw new UsageException("nothing is saved for " + scope + " in " + store().place()
                    + MessageText.alternatives(
                            name,
                            store().scopes().stream()
                                    .filter(found -> !SavedSnapshot.ownsScope(found))
                                    .map(StateScope::toString)
                                    .toList()));
        }
        Collection<String> removed = names == null
                ? before.keySet()
                : names.stream()
                        .filter(each -> !(resetsSnapshot && each.equals(SNAPSHOT)))
                        .toList();
        for (String parameter : removed) {
            if (!before.containsKey(parameter)) {
                throw new UsageException(scope + " has no " + MessageText.quote(parameter)
                        + MessageText.alternatives(parameter, before.keySet()));
            }
        }
        if (resetsSnapshot) {
            snapshot.reset();
            Terminal.OUT.println("removed the snapshot; the next run adds all records");
        }
        store().update(scope, saved -> {
            saved.keySet().removeAll(removed);
            return saved;
        });
        removed.forEach(parameter -> Terminal.OUT.println("removed " + line(parameter, before.get(parameter))));
    }

    private void print(StateScope scope) {
        Terminal.OUT.println(Terminal.OUT.bold(scope.toString()));
        parametersOf(scope).forEach((name, value) -> Terminal.OUT.println("  " + line(name, value)));
        SavedSnapshot snapshot = new SavedSnapshot(store(), scope);
        if (snapshot.exists()) {
            SavedSnapshot.Counts counts = snapshot.count();
            Terminal.OUT.println(
                    "  " + SNAPSHOT + ": " + counts.records() + (counts.records() == 1 ? " record" : " records")
                            + (counts.pending() == 0 ? "" : ", " + counts.pending() + " pending"));
        }
    }

    private Map<String, Object> parametersOf(StateScope scope) {
        Map<String, Object> values = new LinkedHashMap<>(store().read(scope));
        values.keySet().removeIf(SavedSnapshot::ownsValue);
        return values;
    }

    private static String line(String name, @Nullable Object value) {
        return MessageText.shorten(name + " = " + MessageText.savedValue(value), Integer.MAX_VALUE);
    }

    private StateStore store() {
        if (store == null) {
            store = database == null ? new FileStateStore(folder) : new JdbcStateStore(DriverDataSource.of(database));
        }
        return store;
    }
}
