package dev.datamapper.format.edi;

import dev.datamapper.definition.FieldDefinition;
import dev.datamapper.definition.FieldOptions;
import dev.datamapper.definition.FieldOrigin;
import dev.datamapper.definition.FieldsReader;
import dev.datamapper.definition.FormatFields;
import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Position;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * How an interchange is written.
 *
 * @param advice whether {@code UNA} comes first
 * @param syntax the {@code UNB01} that names the encoding; empty in X12
 */
record EdiWriteOptions(Delimiters delimiters, boolean transactionPerRecord, boolean advice, String syntax) {
    static final String ELEMENT = "elementSeparator";
    static final String COMPONENT = "componentSeparator";
    static final String REPETITION = "repetitionSeparator";
    static final String TERMINATOR = "segmentTerminator";
    static final String RELEASE = "releaseCharacter";

    /** The field beside the envelope's own that has the run's time. */
    static final String NOW = "now";

    private static final String DECIMAL_MARK = "decimalMark";
    private static final String ADVICE = "una";
    private static final String ENVELOPE = "envelope";
    private static final String PER_RECORD = "transactionPerRecord";

    static List<FormatOption> keys(Standard standard) {
        List<FormatOption> keys = new ArrayList<>(List.of(
                new FormatOption(
                        ENVELOPE,
                        "The elements of the opening segments, as fields that see parameters.",
                        "{\"$ref\": \"#/definitions/fields\"}"),
                FormatOption.flag(PER_RECORD, "Makes each record a transaction of its own.", false),
                FormatOption.text(ELEMENT, "Stands between elements; * in X12 and + in EDIFACT by default."),
                FormatOption.text(COMPONENT, "Stands between components; : by default."),
                FormatOption.text(REPETITION, "Stands between repeats; ^ in X12 and * in EDIFACT by default."),
                FormatOption.text(TERMINATOR, "Ends each segment; ~ in X12 and ' in EDIFACT by default.")));
        if (standard == Standard.EDIFACT) {
            keys.add(FormatOption.text(RELEASE, "Makes the delimiter after it part of a value; ? by default."));
            keys.add(FormatOption.choice(DECIMAL_MARK, "The decimal mark of numbers; a point by default.", ".", ","));
            keys.add(FormatOption.flag(ADVICE, "Starts with UNA also where the delimiters are the usual ones.", false));
        }
        return keys;
    }

    static EdiWriteOptions read(Standard standard, FormatSection target) {
        OptionSection keys = target.keys();
        NodeReader reader = target.reader();
        List<FieldDefinition> fields =
                keys.node(ENVELOPE).map(new FieldsReader(reader)::fields).orElse(List.of());
        EnvelopeFields envelope = new EnvelopeFields(standard, fields, reader);
        if (!keys.has("template")) {
            envelope.check(keys.has(ENVELOPE) ? keys.positionOf(ENVELOPE) : keys.position());
            target.put(FormatFields.class, new FormatFields(withNow(fields, keys.position())));
        }
        boolean isX12 = standard == Standard.X12;
        Delimiters usual = isX12 ? Delimiters.X12 : Delimiters.EDIFACT;
        Delimiters marks = new Delimiters(
                mark(keys, ELEMENT, usual.element()),
                mark(keys, COMPONENT, envelope.fixedMark("ISA16", usual.component())),
                mark(keys, REPETITION, envelope.fixedMark("ISA11", usual.repetition())),
                mark(keys, TERMINATOR, usual.terminator()),
                isX12 ? Delimiters.NONE : mark(keys, RELEASE, usual.release()),
                !isX12 && keys.has(DECIMAL_MARK)
                        ? Objects.requireNonNullElse(
                                        keys.get(DECIMAL_MARK, node -> reader.choice(node, List.of(".", ","))), ".")
                                .charAt(0)
                        : '.');
        boolean advice = !isX12 && (keys.flag(ADVICE, false) || !marks.equals(usual));
        if (!envelope.allowsRepeats()) {
            marks = marks.withoutRepetition();
        }
        String all = ("" + marks.element() + marks.component() + marks.repetition() + marks.terminator()
                        + marks.release() + marks.decimalMark())
                .replace(String.valueOf(Delimiters.NONE), "");
        if (all.chars().distinct().count() < all.length()) {
            reader.problem(keys.position(), "each delimiter must differ from the others and from the decimal mark");
        }
        return new EdiWriteOptions(marks, keys.flag(PER_RECORD, false), advice, isX12 ? "" : syntax(envelope, target));
    }

    private static List<FieldDefinition> withNow(List<FieldDefinition> fields, Position at) {
        FieldOrigin now = new FieldOrigin.From(new Syntax.Call(at, "now", false, List.of()));
        return Stream.concat(
                        fields.stream(), Stream.of(new FieldDefinition(at, NOW, false, now, null, FieldOptions.NONE)))
                .toList();
    }

    private static char mark(OptionSection keys, String key, char usual) {
        String text = keys.text(key);
        if (text == null) {
            return usual;
        }
        boolean fits = text.length() == 1
                && text.charAt(0) < Byte.MAX_VALUE
                && !Character.isLetterOrDigit(text.charAt(0))
                && !(key.equals(TERMINATOR) ? " -\0" : " -\0\r\n").contains(text);
        if (!fits) {
            keys.refuse(key, "must be one ASCII character that is no letter, digit, space or minus");
        }
        return fits ? text.charAt(0) : usual;
    }

    /** {@code UNB01} and the encoding must agree, so either one gives the other. */
    private static String syntax(EnvelopeFields envelope, FormatSection target) {
        Charset stated = target.encoding();
        String syntax = envelope.fixed("UNB01");
        if (syntax == null) {
            syntax = stated == null ? "UNOC" : SyntaxIdentifier.of(stated);
        }
        if (syntax == null) {
            target.keys().refuse("encoding", "has no name in EDIFACT: give the one that the partner expects as UNB01");
            return "";
        }
        Charset named = SyntaxIdentifier.charsetOf(syntax);
        if (named != null && stated == null) {
            target.put(Charset.class, named);
        } else if (stated == null && (syntax.equals("UNOA") || syntax.equals("UNOB"))) {
            target.put(Charset.class, StandardCharsets.US_ASCII);
        } else if (named != null && !named.equals(stated) && !StandardCharsets.US_ASCII.equals(stated)) {
            target.keys().refuse("encoding", "is not " + named + ", which " + syntax + " in UNB01 stands for");
        }
        return syntax;
    }
}
