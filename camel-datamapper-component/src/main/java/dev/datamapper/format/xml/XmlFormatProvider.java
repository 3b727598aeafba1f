package dev.datamapper.format.xml;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.InputPrefix;
import dev.datamapper.format.RootElement;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** One XML document. */
public final class XmlFormatProvider implements FormatProvider {
    private static final Set<FormatTrait> TRAITS =
            Set.of(FormatTrait.DOCUMENT, FormatTrait.UNTYPED, FormatTrait.REPEATED_ELEMENTS, FormatTrait.XML_SYNTAX);
    private static final FormatOption ROOT = FormatOption.text("root", "The XML root element; records by default.");
    private static final FormatOption NAMESPACES = new FormatOption("namespaces", "XML namespace URIs by prefix.", """
            {"type": "object", "additionalProperties": {"type": "string"}}""");

    private static final FormatOption DECLARATION =
            FormatOption.flag("declaration", "Starts XML with its declaration.", true);

    /** Among the options of a target that has {@code declaration: false}. */
    record WithoutDeclaration() {}

    @Override
    public String name() {
        return "xml";
    }

    @Override
    public String contentType() {
        return "application/xml";
    }

    @Override
    public Set<FormatTrait> traits() {
        return TRAITS;
    }

    @Override
    public List<FormatOption> sourceOptions() {
        return List.of(DeclaredLists.OPTION);
    }

    @Override
    public List<FormatOption> targetOptions() {
        return List.of(DocumentOptions.RECORDS, DocumentOptions.PRETTY, ROOT, NAMESPACES, DECLARATION);
    }

    @Override
    public Set<String> keysBesideTemplate() {
        return Set.of(ROOT.key());
    }

    @Override
    public void readSourceOptions(FormatSection source) {
        DeclaredLists.read(source);
    }

    @Override
    public void readTargetOptions(FormatSection target) {
        DocumentOptions.read(target);
        String root = Objects.requireNonNullElse(target.keys().text("root"), RootElement.DEFAULT.name());
        target.put(RootElement.class, new RootElement(root, target.namespaces()));
        if (!target.keys().flag(DECLARATION.key(), true)) {
            target.put(WithoutDeclaration.class, new WithoutDeclaration());
            Charset encoding = target.encoding();
            if (encoding != null
                    && !Set.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16, StandardCharsets.US_ASCII)
                            .contains(encoding)) {
                target.keys()
                        .refuse(
                                DECLARATION.key(),
                                "cannot be left out in " + encoding + ", since the file would then be read as UTF-8");
            }
        }
    }

    @Override
    public boolean recognizesContentType(String type) {
        return type.endsWith("xml");
    }

    @Override
    public boolean recognizesStart(InputPrefix start) throws IOException {
        return start.textStartsWith("<");
    }

    @Override
    public FormatReader reader(ReadOptions options, Limits limits) {
        return new XmlFormatReader(options, limits);
    }

    @Override
    public FormatWriter writer(WriterPlan plan) {
        return new XmlFormatWriter(plan);
    }

    @Override
    public ReadBack readBack(WriterPlan plan) {
        return new XmlReadBack(plan.options());
    }
}
