package dev.datamapper.camel;

import dev.datamapper.camel.delivery.DeliveryTracker;
import dev.datamapper.camel.delivery.SavingEndpoint;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Output;
import java.util.Map;
import org.apache.camel.Category;
import org.apache.camel.Consumer;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.api.management.ManagedAttribute;
import org.apache.camel.api.management.ManagedOperation;
import org.apache.camel.api.management.ManagedResource;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.UriEndpoint;
import org.apache.camel.spi.UriParam;
import org.apache.camel.spi.UriPath;
import org.apache.camel.support.DefaultEndpoint;
import org.jspecify.annotations.Nullable;

/** Flatten, group and field-map JSON, XML, CSV, fixed-width and xlsx feeds with a YAML mapping. */
@ManagedResource(description = "Managed DataMapperEndpoint")
@UriEndpoint(
        firstVersion = "0.1.0",
        scheme = "datamapper",
        title = "Data Mapper",
        syntax = "datamapper:resourceUri",
        producerOnly = true,
        remote = false,
        category = Category.TRANSFORMATION,
        headersClass = DataMapperConstants.class)
public class DataMapperEndpoint extends DefaultEndpoint implements SavingEndpoint {
    private final DataMapperComponent component;

    @UriPath(
            description = "The mapping file. It can start with classpath: (the default), file:, ref:, bean: or http:."
                    + " The name save stands for the step that says that the records have been delivered.")
    @Metadata(required = true, supportFileReference = true)
    private final String resourceUri;

    @UriParam(
            prefix = "parameter.",
            multiValue = true,
            description =
                    "The values of the mapping's parameters. For a saved parameter it is the first value. A name that the mapping does not declare stops the start.")
    private Map<String, Object> parameters = Map.of();

    @UriParam(
            description =
                    "Overrides the mapping's source format: json, jsonl, xml, csv, fixed, xlsx, x12, edifact, none, or one that you added.")
    private @Nullable String sourceFormat;

    @UriParam(
            description =
                    "Overrides the mapping's target format: json, jsonl, xml, csv, fixed, xlsx, x12, edifact, or one that you added.")
    private @Nullable String targetFormat;

    @UriParam(enums = "bytes,objects,iterable", defaultValue = "bytes", description = "The form of the outgoing body.")
    private Output output = Output.BYTES;

    @UriParam(description = "With output objects or iterable, a class to bind each record to through Jackson.")
    private @Nullable String outputClass;

    @UriParam(
            description = "An endpoint for records with errors. Without it, the first such record fails the exchange.")
    private @Nullable String rejectTo;

    @UriParam(
            description =
                    "With rejectTo, a count (25) or a percentage (2.5%) of rejects past which the exchange fails. By default it fails past both 10 records and 10 percent.")
    private @Nullable String maxRejects;

    @UriParam(
            description =
                    "A Simple expression that keeps separate saved parameters and snapshots for each of its results, such as a vendor. An empty result fails the exchange.")
    private @Nullable String stateKey;

    @UriParam(
            defaultValue = "true",
            description =
                    "Whether the mapping is compiled only once. With false, each message picks up an edited mapping, and a broken edit fails exchanges. The component's option is the default.")
    private volatile boolean contentCache = true;

    private volatile @Nullable LoadedMapping cached;
    private volatile boolean maySave = true;
    private boolean restarting;

    record LoadedMapping(Mapping mapping, RunMeters meters) {}

    public DataMapperEndpoint(String uri, DataMapperComponent component, String resourceUri) {
        super(uri, component);
        this.component = component;
        this.resourceUri = resourceUri;
    }

    @Override
    public Producer createProducer() {
        return resourceUri.equals(SaveProducer.NAME)
                ? new SaveProducer(this)
                : new DataMapperProducer(this, output, outputClass);
    }

    @Override
    public Consumer createConsumer(Processor processor) {
        throw new UnsupportedOperationException(
                "a datamapper endpoint maps what is sent to it: use it in to(), not from()");
    }

    @Override
    public boolean isRemote() {
        return false;
    }

    @Override
    public boolean maySave() {
        return maySave;
    }

    /** The next message compiles the mapping again, with the files that it names. */
    @ManagedOperation(description = "Makes the next message load the mapping again")
    public synchronized void clearContentCache() {
        cached = null;
    }

    /** An endpoint outlives its route, and a route that starts again must get the mapping as it is by then. */
    synchronized void producerStarts() {
        if (restarting && contentCache) {
            cached = load();
        } else {
            loaded();
        }
        restarting = false;
    }

    synchronized void producerStopped() {
        restarting = true;
    }

    LoadedMapping loaded() {
        if (!contentCache) {
            return load();
        }
        LoadedMapping loaded = cached;
        return loaded != null ? loaded : loadOnce();
    }

    private synchronized LoadedMapping loadOnce() {
        if (cached == null) {
            cached = load();
        }
        return cached;
    }

    private LoadedMapping load() {
        LoadOptions options = new LoadOptions()
                .parameters(parameters)
                .sourceFormat(format(sourceFormat))
                .targetFormat(format(targetFormat));
        Mapping mapping = compile(options);
        if (maySave != mapping.savesParameters()) {
            maySave = mapping.savesParameters();
            DeliveryTracker.of(getCamelContext()).mappingChanged();
        }
        return new LoadedMapping(mapping, RunMeters.of(getCamelContext(), resourceUri, mapping));
    }

    Mapping compile(LoadOptions options) {
        return component.load(resourceUri, options);
    }

    private @Nullable Format format(@Nullable String name) {
        return name == null
                ? null
                : FormatCatalog.of(getCamelContext().getApplicationContextClassLoader())
                        .require(name);
    }

    @Override
    protected void doStop() throws Exception {
        clearContentCache();
        super.doStop();
    }

    public String getResourceUri() {
        return resourceUri;
    }

    @ManagedAttribute(description = "Whether the mapping is compiled only once")
    public boolean isContentCache() {
        return contentCache;
    }

    @ManagedAttribute(description = "Whether the mapping is compiled only once")
    public void setContentCache(boolean contentCache) {
        this.contentCache = contentCache;
        clearContentCache();
    }

    public Map<String, Object> getParameters() {
        return parameters;
    }

    public void setParameters(Map<String, Object> parameters) {
        this.parameters = parameters;
    }

    public @Nullable String getSourceFormat() {
        return sourceFormat;
    }

    public void setSourceFormat(@Nullable String sourceFormat) {
        this.sourceFormat = sourceFormat;
    }

    public @Nullable String getTargetFormat() {
        return targetFormat;
    }

    public void setTargetFormat(@Nullable String targetFormat) {
        this.targetFormat = targetFormat;
    }

    public Output getOutput() {
        return output;
    }

    public void setOutput(Output output) {
        this.output = output;
    }

    public @Nullable String getOutputClass() {
        return outputClass;
    }

    public void setOutputClass(@Nullable String outputClass) {
        this.outputClass = outputClass;
    }

    public @Nullable String getRejectTo() {
        return rejectTo;
    }

    public void setRejectTo(@Nullable String rejectTo) {
        this.rejectTo = rejectTo;
    }

    public @Nullable String getMaxRejects() {
        return maxRejects;
    }

    public void setMaxRejects(@Nullable String maxRejects) {
        this.maxRejects = maxRejects;
    }

    public @Nullable String getStateKey() {
        return stateKey;
    }

    public void setStateKey(@Nullable String stateKey) {
        this.stateKey = stateKey;
    }
}
