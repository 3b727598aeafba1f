package dev.datamapper.camel.monitoring;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.SpillFolder;
import dev.datamapper.state.StateStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.camel.CamelContext;
import org.apache.camel.health.HealthCheckRegistry;
import org.apache.camel.health.HealthCheckResultBuilder;
import org.apache.camel.impl.health.AbstractHealthCheck;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ready while the spill folder and the state store can be written. The only class that needs camel-health, so it has no
 * service file: Quarkus loads the class of each, also in an application without that jar.
 */
public final class StorageHealthCheck extends AbstractHealthCheck {
    private static final Logger LOG = LoggerFactory.getLogger(StorageHealthCheck.class);
    private static final int PATIENCE_SECONDS = 5;

    /** One at a time, so that a disk or database that hangs holds one thread, however often it is asked. */
    private @Nullable Future<Findings> probe;

    private @Nullable ExecutorService thread;

    private volatile List<String> loggedFaults = List.of();

    private record Findings(Map<String, Object> details, List<String> faults) {}

    public StorageHealthCheck() {
        super("camel", "datamapper");
    }

    public static void addTo(HealthCheckRegistry registry) {
        registry.register(new StorageHealthCheck());
    }

    /** A restart mends neither a disk nor a database. */
    @Override
    public boolean isLiveness() {
        return false;
    }

    @Override
    protected void doCall(HealthCheckResultBuilder result, Map<String, Object> options) {
        if (probe == null || probe.isDone()) {
            probe = thread().submit(this::tryAll);
        }
        try {
            Findings found = probe.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            found.details.forEach(result::detail);
            if (found.faults.isEmpty()) {
                result.up();
            } else {
                result.down().message(String.join("; ", found.faults));
            }
        } catch (TimeoutException e) {
            result.down().message("the state store or the spill folder did not answer in " + PATIENCE_SECONDS + " s");
        } catch (ExecutionException e) {
            LOG.warn("The health check failed", e.getCause());
            result.down().message("the check failed; the log has the cause");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            result.unknown();
        }
    }

    /** Camel shuts it down with the context, which may start again. */
    private ExecutorService thread() {
        if (thread == null || thread.isShutdown()) {
            thread = getCamelContext().getExecutorServiceManager().newThreadPool(this, "DataMapperHealth", 0, 1);
        }
        return thread;
    }

    private Findings tryAll() {
        CamelContext context = getCamelContext();
        Findings found = new Findings(new LinkedHashMap<>(), new ArrayList<>());
        for (String name : context.getComponentNames()) {
            if (context.hasComponent(name) instanceof StorageOwner component) {
                trySpillFolder(name, component, found);
                StateStore store = component.stateStoreInUse();
                if (store != null) {
                    tryStore(name, store, found);
                }
            }
        }
        loggedFaults = found.faults;
        return found;
    }

    /** The system's folder may be read-only on purpose, as in a container whose messages are all small. */
    private void trySpillFolder(String component, StorageOwner owner, Findings found) {
        SpillFolder folder = owner.spillFolder();
        found.details.put(component + ".spillDirectory", folder.path().toString());
        try {
            found.details.put(component + ".spillBytesFree", folder.check());
        } catch (IOException e) {
            found.details.put(component + ".spillBytesFree", 0L);
            if (owner.getSpillDirectory() != null) {
                addFault("cannot write a temporary file in " + folder.path() + " (spillDirectory)", e, found);
            }
        }
    }

    private void tryStore(String component, StateStore store, Findings found) {
        found.details.put(component + ".stateStore", store.place());
        try {
            store.check();
        } catch (DataMapperException e) {
            addFault("cannot write the saved state in " + store.place(), e, found);
        }
    }

    /** The cause goes to the log alone, since a driver's words may hold its URL and password. */
    private void addFault(String fault, Exception cause, Findings found) {
        found.faults.add(fault);
        if (!loggedFaults.contains(fault)) {
            LOG.warn("Not ready: {}", cause.getMessage());
        }
    }
}
