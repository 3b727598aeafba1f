package dev.datamapper.format.xml;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.Frame;
import dev.datamapper.format.Framing;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.TargetWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.xml.XmlNames.Tag;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Key;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes one XML document: an element for each record, below the root and between a header and a trailer. */
public final class XmlTargetWriter implements TargetWriter {
    private static final int DRAINED_FROM = 1024;

    private final WriteOptions options;
    private final boolean hasHeaderOrTrailer;
    private final DocumentEncoding encoding;
    private final XmlNames names;
    private final Envelope envelope;
    private final byte[] newline;
    private final byte[] xmlDeclaration;
    private final byte[] namespaceDeclarations;
    private final Tag root;
    private final Tag record;
    private final int recordLevel;
    private final Framing framing;

    public XmlTargetWriter(WriterPlan plan) {
        options = plan.options();
        hasHeaderOrTrailer = plan.header() != null || plan.trailer() != null;
        encoding = new DocumentEncoding(options.encoding(), options.bom());
        names = new XmlNames(options.namespaces(), encoding);
        List<String> path = options.records().isEmpty() ? List.of(Envelope.DEFAULT_XML_RECORD) : options.records();
        envelope = new Envelope(path, true);
        newline = Objects.requireNonNullElse(options.newline(), "\n").getBytes(StandardCharsets.UTF_8);
        xmlDeclaration = encoding.encodeStart(xmlDeclarationText());
        root = names.element(options.root());
        record = names.element(path.get(path.size() - 1));
        recordLevel = options.pretty() ? path.size() : XmlElementWriter.INLINE;
        namespaceDeclarations = declareNamespaces(plan.problems());
        check(plan, path);
        framing = new Framing(plan, this::frame);
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors)
            throws IOException {
        return single && options.records().isEmpty() ? new RootRecord(output) : new Records(output);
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
        for (OutputFields.Field field : fields.fields()) {
            Tag tag = names.of(Key.made(field.name()));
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

    private byte[] declareNamespaces(Problems problems) {
        XmlBuffer declarations = new XmlBuffer(encoding);
        new TreeMap<>(options.namespaces()).forEach((prefix, uri) -> {
            try {
                if (uri.isEmpty() && !prefix.isEmpty()) {
                    throw new ValueException("the prefix " + Wording.quote(prefix) + " needs a namespace URI");
                }
                writerInto(declarations).attribute(names.declaration(prefix), uri);
            } catch (ValueException e) {
                problems.add(options.position(), e.reason());
            }
        });
        return declarations.toString().getBytes(StandardCharsets.UTF_8);
    }

    private Frame frame(@Nullable Struct header, @Nullable Struct trailer) {
        String document = rootElement(envelope.content(header, trailer)).toString();
        return Frame.around(xmlDeclarationText() + document, encoding);
    }

    private String xmlDeclarationText() {
        return "<?xml version=\"1.0\" encoding=\"" + encoding.name() + "\"?>";
    }

    private XmlBuffer rootElement(@Nullable Object content) {
        XmlBuffer buffer = new XmlBuffer(encoding);
        writerInto(buffer).always(root, namespaceDeclarations, content, options.pretty() ? 0 : XmlElementWriter.INLINE);
        if (options.pretty()) {
            buffer.add(newline);
        }
        return buffer;
    }

    private XmlElementWriter writerInto(XmlBuffer buffer) {
        return new XmlElementWriter(names, newline, buffer);
    }

    /** An element for each record. */
    private final class Records implements RecordWriter {
        private final Spool output;
        private final XmlBuffer buffer = new XmlBuffer(encoding);
        private final XmlElementWriter elements = writerInto(buffer);

        Records(Spool output) throws IOException {
            this.output = output;
            framing.start(output);
        }

        @Override
        public void write(@Nullable Object value) throws IOException {
            int before = buffer.length();
            try {
                elements.record(record, value, recordLevel);
            } catch (ValueException e) {
                buffer.truncate(before);
                throw e;
            }
            if (buffer.length() >= DRAINED_FROM) {
                buffer.drainTo(output);
            }
        }

        @Override
        public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
            buffer.drainTo(output);
            framing.finish(output, header, trailer);
        }
    }

    /** The one record as the root, with the header's fields before its own and the trailer's after them. */
    private final class RootRecord implements RecordWriter {
        private final Spool output;
        private @Nullable Object content;
        private @Nullable XmlBuffer document;

        RootRecord(Spool output) {
            this.output = output;
        }

        @Override
        public void write(@Nullable Object value) {
            document = rootElement(value);
            content = value;
        }

        @Override
        public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
            if (hasHeaderOrTrailer || document == null) {
                Struct fields = content instanceof Struct object
                        ? object
                        : Struct.of(Collections.singletonMap(Key.TEXT, content));
                document = rootElement(envelope.concatenate(envelope.concatenate(header, fields), trailer));
            }
            output.write(xmlDeclaration);
            document.drainTo(output);
        }
    }
}
