package dev.datamapper.camel;

import dev.datamapper.camel.dataformat.DataMapperDataFormat;
import dev.datamapper.camel.language.DataMapperLanguage;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.camel.spi.Metadata;
import org.apache.camel.tooling.model.ArtifactModel;
import org.apache.camel.tooling.model.BaseOptionModel;
import org.apache.camel.tooling.model.DataFormatModel;
import org.apache.camel.tooling.model.JsonMapper;
import org.apache.camel.tooling.model.LanguageModel;
import org.apache.camel.tooling.model.SupportLevel;
import org.apache.camel.util.StringHelper;

/**
 * Camel's metadata of the language and the data format, made from their annotations. Camel's own plugin makes it only for
 * those that have an element in its route model. Maven fills in the coordinates.
 */
final class MetadataFiles {
    private static final String NAME = "datamapper";

    private MetadataFiles() {}

    /** By their paths in the jar. */
    static Map<String, String> all() {
        return Map.of(
                pathOf(DataMapperLanguage.class),
                JsonMapper.createParameterJsonSchema(language()),
                pathOf(DataMapperDataFormat.class),
                JsonMapper.createParameterJsonSchema(dataFormat()),
                "META-INF/services/org/apache/camel/language.properties",
                listing("languages"),
                "META-INF/services/org/apache/camel/dataformat.properties",
                listing("dataFormats"));
    }

    static LanguageModel language() {
        LanguageModel model = new LanguageModel();
        model.setModelName("language");
        model.setModelJavaType("org.apache.camel.model.language.LanguageExpression");
        describe(DataMapperLanguage.class, model, LanguageModel.LanguageOptionModel::new);
        return model;
    }

    static DataFormatModel dataFormat() {
        DataFormatModel model = new DataFormatModel();
        model.setModelName("custom");
        model.setModelJavaType("org.apache.camel.model.dataformat.CustomDataFormat");
        describe(DataMapperDataFormat.class, model, DataFormatModel.DataFormatOptionModel::new);
        return model;
    }

    private static String pathOf(Class<?> type) {
        return "META-INF/" + type.getPackageName().replace('.', '/') + "/" + NAME + ".json";
    }

    private static String listing(String kind) {
        return """
                %s=%s
                groupId=${project.groupId}
                artifactId=${project.artifactId}
                version=${project.version}
                projectName=${project.name}
                projectDescription=${project.description}
                """.formatted(kind, NAME);
    }

    private static <O extends BaseOptionModel> void describe(
            Class<?> type, ArtifactModel<O> model, Supplier<O> options) {
        Metadata about = type.getAnnotation(Metadata.class);
        model.setName(NAME);
        model.setTitle(about.title());
        model.setDescription(about.description());
        model.setFirstVersion(about.firstVersion());
        model.setLabel(about.label());
        model.setJavaType(type.getName());
        model.setSupportLevel(SupportLevel.Preview);
        model.setGroupId("${project.groupId}");
        model.setArtifactId("${project.artifactId}");
        model.setVersion("${project.version}");
        for (Field field : type.getDeclaredFields()) {
            if (field.isAnnotationPresent(Metadata.class)) {
                model.addOption(describe(field, options.get()));
            }
        }
    }

    private static <O extends BaseOptionModel> O describe(Field field, O option) {
        Metadata about = field.getAnnotation(Metadata.class);
        option.setName(field.getName());
        option.setKind("attribute");
        option.setDisplayName(StringHelper.capitalize(field.getName().replaceAll("\\p{Lu}", " $0")));
        option.setGroup("common");
        option.setType(field.getType().isEnum() ? "enum" : field.getType() == String.class ? "string" : "object");
        option.setJavaType(field.getGenericType().getTypeName());
        option.setEnums(about.enums().isEmpty() ? null : List.of(about.enums().split(",")));
        option.setDefaultValue(about.defaultValue().isEmpty() ? null : about.defaultValue());
        option.setSupportFileReference(about.supportFileReference());
        option.setDescription(about.description());
        return option;
    }
}
