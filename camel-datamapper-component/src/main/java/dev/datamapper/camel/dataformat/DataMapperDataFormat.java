package dev.datamapper.camel.dataformat;

import dev.datamapper.camel.DataFormatEndpoint;
import dev.datamapper.engine.Output;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.CamelContextAware;
import org.apache.camel.Exchange;
import org.apache.camel.spi.DataFormat;
import org.apache.camel.spi.DataFormatName;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.annotations.Dataformat;
import org.apache.camel.support.CamelContextHelper;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.camel.support.service.ServiceSupport;
import org.jspecify.annotations.Nullable;

/** Runs a mapping: {@code unmarshal} gives its records as objects, and {@code marshal} its target's bytes. */
@Dataformat("datamapper")
@Metadata(
        title = "Data Mapper",
        firstVersion = "0.1.0",
        label = "dataformat,transformation,csv",
        description =
                "Unmarshals JSON, XML, CSV, fixed-width, xlsx and EDI feeds to objects, and marshals objects to them, with a YAML mapping.")
public class DataMapperDataFormat extends ServiceSupport implements DataFormat, DataFormatName, CamelContextAware {
    @Metadata(
            supportFileReference = true,
            description = "The mapping file, as for an endpoint. Without one, each record passes as it is.")
    private @Nullable String resourceUri;

    @Metadata(description = "The values of the mapping's parameters, each as parameters.Name.")
    private Map<String, Object> parameters = new LinkedHashMap<>();

    @Metadata(description = "Overrides the mapping's source format.")
    private @Nullable String sourceFormat;

    @Metadata(description = "Overrides the mapping's target format.")
    private @Nullable String targetFormat;

    @Metadata(
            enums = "objects,iterable",
            defaultValue = "objects",
            description = "Whether unmarshal gives a list on the heap, or records that are read back from a spool.")
    private Output output = Output.OBJECTS;

    @Metadata(
            description =
                    "A class to which unmarshal binds each record through Jackson. Without one, records are maps.")
    private @Nullable String outputClass;

    @Metadata(
            description = "An endpoint for records with errors. Without it, the first such record fails the exchange.")
    private @Nullable String rejectTo;

    @Metadata(
            description =
                    "With rejectTo, a count or a percentage of rejects past which the exchange fails. By default it fails past both 10 records and 10 percent.")
    private @Nullable String maxRejects;

    private @Nullable CamelContext context;
    private volatile @Nullable DataFormatEndpoint endpoint;

    public DataMapperDataFormat() {}

    public DataMapperDataFormat(String resourceUri) {
        this.resourceUri = resourceUri;
    }

    public DataMapperDataFormat(String resourceUri, Class<?> outputClass) {
        this(resourceUri);
        this.outputClass = outputClass.getName();
    }

    @Override
    public String getDataFormatName() {
        return "datamapper";
    }

    @Override
    public void marshal(Exchange exchange, @Nullable Object graph, OutputStream stream) throws Exception {
        started(exchange).marshal(exchange, graph, stream);
    }

    @Override
    public @Nullable Object unmarshal(Exchange exchange, InputStream stream) throws Exception {
        return started(exchange).unmarshal(exchange, stream);
    }

    /** Camel would make a stream of it, which forgets that it is a file, decoded text or a mapper's result. */
    @Override
    public @Nullable Object unmarshal(Exchange exchange, @Nullable Object body) throws Exception {
        return started(exchange).unmarshal(exchange, body);
    }

    /** A route that stops also stops its data format, which other routes may share. */
    private DataFormatEndpoint started(Exchange exchange) {
        if (!isStarted()) {
            context = exchange.getContext();
            start();
        }
        return Objects.requireNonNull(endpoint);
    }

    @Override
    protected void doStart() throws Exception {
        if (output == Output.BYTES) {
            throw new IllegalArgumentException(
                    "unmarshal gives output=objects or output=iterable: for bytes, use marshal");
        }
        CamelContext camel = Objects.requireNonNull(context, "the data format has no CamelContext");
        DataFormatEndpoint made = DataFormatEndpoint.of(camel, CamelContextHelper.parseText(camel, resourceUri));
        made.setParameters(parameters);
        made.setSourceFormat(sourceFormat);
        made.setTargetFormat(targetFormat);
        made.setOutput(output);
        made.setOutputClass(outputClass);
        made.setRejectTo(rejectTo);
        made.setMaxRejects(maxRejects);
        made.start();
        endpoint = made;
    }

    @Override
    protected void doStop() throws Exception {
        ServiceHelper.stopService(endpoint);
    }

    @Override
    public @Nullable CamelContext getCamelContext() {
        return context;
    }

    @Override
    public void setCamelContext(CamelContext camelContext) {
        this.context = camelContext;
    }

    public @Nullable String getResourceUri() {
        return resourceUri;
    }

    public void setResourceUri(@Nullable String resourceUri) {
        this.resourceUri = resourceUri;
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
}
