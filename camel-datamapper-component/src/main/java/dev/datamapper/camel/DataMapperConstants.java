package dev.datamapper.camel;

import org.apache.camel.spi.Metadata;

/** The names of the component's headers and properties. */
public final class DataMapperConstants {
    @Metadata(
            description =
                    "Read, not set: parameter values for this message only. Names that the mapping does not declare are left for other endpoints. Anything but a Map fails the exchange, so no text transport can set parameters.",
            javaType = "java.util.Map<String, Object>")
    public static final String PARAMETERS = "CamelDataMapperParameters";

    @Metadata(description = "The number of records that were read.", javaType = "Long")
    public static final String RECORDS_IN = "CamelDataMapperRecordsIn";

    @Metadata(description = "The number of records that were written.", javaType = "Long")
    public static final String RECORDS_OUT = "CamelDataMapperRecordsOut";

    @Metadata(description = "The number of records that this endpoint and those before it rejected.", javaType = "Long")
    public static final String RECORDS_REJECTED = "CamelDataMapperRecordsRejected";

    @Metadata(description = "On one of several files: its name under targets.", javaType = "String")
    public static final String TARGET = "CamelDataMapperTarget";

    @Metadata(
            description = "On one of several files: its value of split.by, or a list of the values.",
            javaType = "Object")
    public static final String KEY = "CamelDataMapperKey";

    @Metadata(description = "On one of several files: its number among those of its key, from 1.", javaType = "Long")
    public static final String PART = "CamelDataMapperPart";

    /** The exchange property that holds the latest run's {@link dev.datamapper.engine.Report}. */
    public static final String REPORT = "CamelDataMapperReport";

    private DataMapperConstants() {}
}
