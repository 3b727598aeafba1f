package dev.datamapper.format.xml;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.EnvelopeBytes;
import dev.datamapper.format.EnvelopeWriter;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordBytes;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.RootElement;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.xml.XmlNames.Tag;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Struct;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import org.jspecify.annotations.Nullable;

/** Writes one XML document: an element for each record, below the root and between a header and a trailer. */
final class XmlFormatWriter implements FormatWriter {
    private final WriteOptions options;
    private final DocumentOptions document;
    private final RootElement rootElement;
    private final boolean hasHeaderOrTrailer;
    private final DocumentEncoding encoding;
    private final XmlNames names;
    private final Envelope envelope;
    private final String newline;
    private final Map<Tag, String> namespaceDeclarations;
    private final Tag root;
    private final Tag record;
    private final int recordLevel;
    private final EnvelopeWriter framing;
    private final boolean hasDeclaration;
    private final MarkedFields markedInHeader;
    private final MarkedFields markedInRecords;
    private final MarkedFields markedInTrailer;

    XmlFormatWriter(WriterPlan plan) {
        options = plan.options();
        document = DocumentOptions.of(options);
        rootElement = RootElement.of(options);
        hasHeaderOrTrailer = plan.header() != null || plan.trailer() != null;
        encoding = new DocumentEncoding(options.encoding(), options.bom());
        names = new XmlNames(rootElement.namespaces(), encoding);
        List<String> path = document.records().isEmpty() ? List.of(Envelope.DEFAULT_XML_RECORD) : document.records();
        envelope = new Envelope(path, true);
        newline = Objects.requireNonNullElse(options.newline(), "\n");
        root = names.element(rootElement.name());
        record = names.element(path.get(path.size() - 1));
        recordLevel = document.pretty() ? path.size() : XmlElementWriter.INLINE;
        hasDeclaration = !options.values().has(XmlFormatProvider.WithoutDeclaration.class);
        markedInHeader = new MarkedFields(plan.header(), plan.problems());
        markedInRecords = new MarkedFields(plan.records(), plan.problems());
        markedInTrailer = new MarkedFields(plan.trailer(), plan.problems());
        namespaceDeclarations = declareNamespaces(plan.problems());
        check(plan, path);
        framing = new EnvelopeWriter(plan, this::frame);
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors)
            throws IOException {
        if (single && document.records().isEmpty()) {
            return new RootRecord(output);
        }
        framing.start(output);
        return new Records(output, goesOnAfterErrors);
    }

    private void check(WriterPlan plan, List<String> path) {
        envelope.check(plan);
        report(root, options.position(), plan.problems());
        path.forEach(step -> report(names.element(step), options.position(), plan.problems()));
        checkNames(plan.header(), plan.problems());
        checkNames(plan.records(), plan.problems());
        checkNames(plan.trailer(), plan.problems());
    }

    private void checkNames(@Nullable OutputFields fields, Problems problems) {
        if (fields == null) {
            return;
        }
        for (OutputFields.OutputField field : fields.fields()) {
            Tag tag = names.of(FieldName.made(field.name()));
            report(tag, field.position(), problems);
            if (tag.kind() != XmlNames.Kind.ELEMENT && (field.repeats() || field.children() != null)) {
                problems.add(
                        field.position(),
                        Wording.quote(field.name()) + " must be one value in XML, not a list or an object");
            }
            checkNames(field.children(), problems);
        }
    }

    private static void report(Tag tag, Position position, Problems problems) {
        String fault = tag.fault();
        if (fault != null) {
            problems.add(position, fault);
        }
    }

    private Map<Tag, String> declareNamespaces(Problems problems) {
        Map<Tag, String> declarations = new LinkedHashMap<>();
        Map<String, String> namespaces = new TreeMap<>(rootElement.namespaces());
        if (Stream.of(markedInHeader, markedInRecords, markedInTrailer).anyMatch(MarkedFields::hasNil)) {
            String stated = namespaces.put(MarkedFields.NIL_PREFIX, XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
            if (stated != null && !stated.equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
                problems.add(options.position(), "nil needs the prefix xsi for itself: give that namespace another");
            }
        }
        namespaces.forEach((prefix, uri) -> {
            if (uri.isEmpty() && !prefix.isEmpty()) {
                problems.add(options.position(), "the prefix " + Wording.quote(prefix) + " needs a namespace URI");
            }
            Tag attribute = names.declaration(prefix);
            report(attribute, options.position(), problems);
            declarations.put(attribute, uri);
        });
        return declarations;
    }

    private EnvelopeBytes frame(@Nullable Struct header, @Nullable Struct trailer) {
        return EnvelopeBytes.around(
                document(envelope.content(markedInHeader.mark(header), markedInTrailer.mark(trailer))), encoding);
    }

    private String xmlDeclarationText() {
        return hasDeclaration
                ? "<?xml version=\"1.0\" encoding=\"" + encoding.name() + "\"?>" + (document.pretty() ? newline : "")
                : "";
    }

    private String document(@Nullable Object content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (XmlElementWriter elements = writerInto(bytes)) {
            writeRoot(content, elements);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return xmlDeclarationText() + bytes.toString(StandardCharsets.UTF_8) + (document.pretty() ? newline : "");
    }

    private void writeRoot(@Nullable Object content, XmlElementWriter elements) throws IOException {
        elements.always(root, namespaceDeclarations, content, document.pretty() ? 0 : XmlElementWriter.INLINE);
    }

    private XmlElementWriter writerInto(OutputStream stream) {
        return new XmlElementWriter(names, encoding, newline, stream);
    }

    /** An element for each record. */
    private final class Records implements RecordWriter {
        private final Spool output;
        private final RecordBytes bytes;
        private XmlElementWriter elements;

        Records(Spool output, boolean goesOnAfterErrors) {
            this.output = output;
            this.bytes = new RecordBytes(output, encoding, goesOnAfterErrors);
            this.elements = writerInto(bytes.stream());
        }

        @Override
        public Continuation continuation() {
            return part -> new Records(part, false);
        }

        @Override
        public void flush() throws IOException {
            elements.flush();
        }

        @Override
        public void write(@Nullable Object value) throws IOException {
            bytes.begin();
            try {
                elements.always(record, Map.of(), markedInRecords.mark(value), recordLevel);
            } catch (ValueException e) {
                bytes.discard();
                elements = writerInto(bytes.stream());
                throw e;
            }
            bytes.commit(elements);
        }

        @Override
        public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
            elements.close();
            framing.finish(output, header, trailer);
        }
    }

    /** The one record as the root, with the header's fields before its own and the trailer's after them. */
    private final class RootRecord implements RecordWriter {
        private final Spool output;
        private @Nullable Object content;
        private final long start;
        private boolean isWritten;

        RootRecord(Spool output) {
            this.output = output;
            this.start = output.size();
        }

        @Override
        public void write(@Nullable Object value) throws IOException {
            Object marked = markedInRecords.mark(value);
            writeDocument(marked);
            content = marked;
        }

        @Override
        public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
            if (hasHeaderOrTrailer || !isWritten) {
                Struct fields = content instanceof Struct object
                        ? object
                        : Struct.of(Collections.singletonMap(FieldName.TEXT, content));
                writeDocument(envelope.concatenate(
                        envelope.concatenate(markedInHeader.mark(header), fields), markedInTrailer.mark(trailer)));
            }
        }

        /** In place of what was written before. */
        private void writeDocument(@Nullable Object value) throws IOException {
            isWritten = false;
            output.truncate(start);
            output.write(encoding.encodeStart(xmlDeclarationText()));
            RecordBytes bytes = new RecordBytes(output, encoding, false);
            try (XmlElementWriter elements = writerInto(bytes.stream())) {
                writeRoot(value, elements);
                bytes.commit(elements);
            }
            output.write(encoding.encode(document.pretty() ? newline : ""));
            isWritten = true;
        }
    }
}
