package dev.datamapper.camel;

import dev.datamapper.camel.delivery.DeliveryTracker;
import dev.datamapper.camel.monitoring.MappingActivities;
import dev.datamapper.camel.monitoring.StorageHealthCheck;
import dev.datamapper.camel.monitoring.StorageOwner;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problem;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.SpillFolder;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.StateStore;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.sql.DataSource;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.health.HealthCheckRegistry;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.annotations.Component;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.util.PropertiesHelper;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes {@code datamapper:} endpoints, and holds what they share: the memory budget, the state store and the limits. */
@Component("datamapper")
public class DataMapperComponent extends DefaultComponent implements StorageOwner {
    private static final Logger LOG = LoggerFactory.getLogger(DataMapperComponent.class);
    private static final String STATE_DIRECTORY = ".datamapper/state";

    @Metadata(
            defaultValue = "true",
            description =
                    "Whether a mapping is compiled only once. With false, each message picks up an edited mapping.")
    private boolean contentCache = true;

    @Metadata(defaultValue = STATE_DIRECTORY, description = "The folder that keeps saved parameters and snapshots.")
    private String stateDirectory = STATE_DIRECTORY;

    @Metadata(
            description =
                    "A database that keeps saved parameters and snapshots in place of stateDirectory, so that several machines can share them.")
    private @Nullable DataSource stateDataSource;

    @Metadata(description = "The folder for temporary files. By default it is java.io.tmpdir.")
    private @Nullable String spillDirectory;

    @Metadata(
            description =
                    "The heap that all runs together may fill before they spill to disk: bytes, or a size such as 512k, 64m or 2g. By default it is a quarter of the heap.")
    private @Nullable String memoryBudget;

    @Metadata(
            description =
                    "The most threads that all runs together keep busy with large inputs, those of the routes included. With 1, each run stays on its route's thread. By default it is the number of cores.")
    private @Nullable Integer threads;

    @Metadata(
            label = "advanced",
            defaultValue = "200",
            description = "The most levels of nesting in data, a mapping or an expression.")
    private int maxDepth = Limits.DEFAULT.maxDepth();

    @Metadata(
            label = "advanced",
            defaultValue = "20000000",
            description = "The most characters in one text value or line.")
    private int maxTextLength = Limits.DEFAULT.maxTextLength();

    @Metadata(label = "advanced", defaultValue = "10000000", description = "The most elements in one computed list.")
    private int maxListSize = Limits.DEFAULT.maxListSize();

    @Metadata(
            label = "advanced",
            defaultValue = "1000",
            description = "The most digits of a number, its exponent written out.")
    private int maxDigits = Limits.DEFAULT.maxDigits();

    @Metadata(label = "advanced", defaultValue = "16384", description = "The most columns of a table.")
    private int maxColumns = Limits.DEFAULT.maxColumns();

    @Metadata(
            label = "advanced",
            defaultValue = "3145728",
            description = "The most bytes of a mapping file, its aliases expanded.")
    private int maxMappingSize = Limits.DEFAULT.maxMappingSize();

    @Metadata(
            label = "advanced",
            defaultValue = "1000",
            description = "The most milliseconds of work in one run of one script.")
    private int maxScriptMillis = Limits.DEFAULT.maxScriptMillis();

    private final RunThreads runThreads = new RunThreads(this);
    private final SinkBodies sinkBodies = new SinkBodies();
    private MemoryBudget budget = MemoryBudget.standard();
    private volatile @Nullable StateStore storeInUse;

    /** The one whose options also hold for the language and the data format. */
    static DataMapperComponent of(CamelContext context) {
        return context.getComponent("datamapper", DataMapperComponent.class);
    }

    @Override
    protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters) throws Exception {
        KameletOptions.addTo(parameters, getCamelContext());
        DataMapperEndpoint endpoint = new DataMapperEndpoint(uri, this, remaining);
        endpoint.setContentCache(contentCache);
        endpoint.setParameters(PropertiesHelper.extractProperties(parameters, "parameter."));
        setProperties(endpoint, parameters);
        return endpoint;
    }

    /** Adds the component's options, all but the state store. */
    LoadOptions configure(LoadOptions options) {
        return options.limits(limits())
                .functions(functions())
                .classLoader(getCamelContext().getApplicationContextClassLoader())
                .memoryBudget(budget)
                .threads(runThreads.budget())
                .spillDirectory(spillFolder().path());
    }

    private Limits limits() {
        return new Limits(maxDepth, maxTextLength, maxListSize, maxDigits, maxColumns, maxMappingSize, maxScriptMillis);
    }

    Conversions newConversions(ZoneId zone) {
        return new Conversions(zone, limits());
    }

    Workspace newWorkspace() {
        return new Workspace(budget, spillFolder().path());
    }

    /** Compiles a mapping with the endpoint's options and the component's. */
    Mapping load(String resourceUri, LoadOptions options) {
        StateStore store = newStore();
        Mapping mapping = Mapping.load(
                CamelResource.of(getCamelContext(), resourceUri),
                configure(options).stateStore(store));
        if (mapping.savesParameters()) {
            prepareToSave(store);
        }
        if (mapping.savesWatermarks() || mapping.savesSnapshots()) {
            DeliveryTracker.of(getCamelContext()).keepFailuresIn(this, store, mapping.savesSnapshots());
        }
        return listed(resourceUri, mapping, store);
    }

    /**
     * Compiles a mapping that runs at no endpoint. Only an endpoint's result is followed to its delivery, so it may save nothing.
     *
     * @param user what runs it, for the refusal
     */
    Mapping loadStateless(String resourceUri, Resource file, LoadOptions options, String user) {
        Mapping mapping = Mapping.load(file, configure(options));
        if (mapping.savesParameters()) {
            throw refusal(
                    file, "the mapping has persist, and " + user + " cannot tell when its records have been delivered");
        }
        return listed(resourceUri, mapping, newStore());
    }

    static MappingException refusal(Resource file, String reason) {
        return new MappingException(List.of(
                new Problem(new Position(file.fileName(), 1, 1), reason + ": run it at a datamapper: endpoint", "")));
    }

    private StateStore newStore() {
        return stateDataSource != null
                ? new JdbcStateStore(stateDataSource)
                : new FileStateStore(Path.of(stateDirectory));
    }

    private Mapping listed(String resourceUri, Mapping mapping, StateStore store) {
        MappingActivities activities = MappingActivities.of(getCamelContext());
        if (activities != null) {
            activities.loaded(
                    CamelResource.of(getCamelContext(), resourceUri).location(),
                    mapping,
                    Objects.requireNonNullElse(storeInUse, store));
        }
        return mapping;
    }

    /** A function in the registry takes the place of the instance that the service loader would make of its class. */
    private List<MappingFunction> functions() {
        List<MappingFunction> functions =
                new ArrayList<>(getCamelContext().getRegistry().findByType(MappingFunction.class));
        Set<Class<?>> registered = functions.stream().map(Object::getClass).collect(Collectors.toSet());
        ClassLoader loader = Objects.requireNonNullElse(
                getCamelContext().getApplicationContextClassLoader(), getClass().getClassLoader());
        MappingFunction.discover(loader).stream()
                .filter(function -> !registered.contains(function.getClass()))
                .forEach(functions::add);
        return functions;
    }

    /** A save that fails cannot fail its exchange any more, so the store is tried before the first one. */
    private synchronized void prepareToSave(StateStore store) {
        if (storeInUse == null) {
            store.check();
            LOG.info("Saved parameters are kept in {}", store.place());
            storeInUse = store;
        }
    }

    @Override
    public SpillFolder spillFolder() {
        return spillDirectory == null ? SpillFolder.SYSTEM : new SpillFolder(Path.of(spillDirectory));
    }

    @Override
    public @Nullable StateStore stateStoreInUse() {
        return storeInUse;
    }

    @Override
    protected void doStart() throws Exception {
        super.doStart();
        runThreads.start();
        sinkBodies.watch(getCamelContext());
        HealthCheckRegistry health = HealthCheckRegistry.get(getCamelContext());
        if (health != null) {
            StorageHealthCheck.addTo(health);
        }
    }

    @Override
    protected synchronized void doStop() throws Exception {
        runThreads.stop();
        storeInUse = null;
        super.doStop();
    }

    public @Nullable String getMemoryBudget() {
        return memoryBudget;
    }

    public void setMemoryBudget(@Nullable String memoryBudget) {
        this.budget = memoryBudget == null ? MemoryBudget.standard() : MemoryBudget.parse(memoryBudget);
        this.memoryBudget = memoryBudget;
    }

    public boolean isContentCache() {
        return contentCache;
    }

    public void setContentCache(boolean contentCache) {
        this.contentCache = contentCache;
    }

    public String getStateDirectory() {
        return stateDirectory;
    }

    public void setStateDirectory(String stateDirectory) {
        this.stateDirectory = stateDirectory;
    }

    public @Nullable DataSource getStateDataSource() {
        return stateDataSource;
    }

    public void setStateDataSource(@Nullable DataSource stateDataSource) {
        this.stateDataSource = stateDataSource;
    }

    @Override
    public @Nullable String getSpillDirectory() {
        return spillDirectory;
    }

    public void setSpillDirectory(@Nullable String spillDirectory) {
        this.spillDirectory = spillDirectory;
    }

    public @Nullable Integer getThreads() {
        return threads;
    }

    public void setThreads(@Nullable Integer threads) {
        this.threads = threads;
    }

    public int getMaxDepth() {
        return maxDepth;
    }

    public void setMaxDepth(int maxDepth) {
        this.maxDepth = maxDepth;
    }

    public int getMaxTextLength() {
        return maxTextLength;
    }

    public void setMaxTextLength(int maxTextLength) {
        this.maxTextLength = maxTextLength;
    }

    public int getMaxListSize() {
        return maxListSize;
    }

    public void setMaxListSize(int maxListSize) {
        this.maxListSize = maxListSize;
    }

    public int getMaxDigits() {
        return maxDigits;
    }

    public void setMaxDigits(int maxDigits) {
        this.maxDigits = maxDigits;
    }

    public int getMaxColumns() {
        return maxColumns;
    }

    public void setMaxColumns(int maxColumns) {
        this.maxColumns = maxColumns;
    }

    public int getMaxMappingSize() {
        return maxMappingSize;
    }

    public void setMaxMappingSize(int maxMappingSize) {
        this.maxMappingSize = maxMappingSize;
    }

    public int getMaxScriptMillis() {
        return maxScriptMillis;
    }

    public void setMaxScriptMillis(int maxScriptMillis) {
        this.maxScriptMillis = maxScriptMillis;
    }
}
