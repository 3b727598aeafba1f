package dev.datamapper.expression.function;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Json;
import dev.datamapper.expression.RememberedFunction;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.XmlTextParser;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Functions that turn a value into another kind. */
final class ConversionFunctions {
    private ConversionFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Conversion");
        family.define("text(x)", "A value as it would be written.")
                .textExample("text(1.50)", "1.50")
                .computes(ConversionFunctions::text);
        family.define("number(x)", "Read as a number.")
                .example("number('(1,234.50)')", "-1234.50")
                .computes((value, scope) -> scope.conversions().number(value));
        family.define("integer(x)", "Read as a whole number. `12.5` is an error: round it first.")
                .example("integer('012.0')", "12")
                .computes((value, scope) -> scope.conversions().integer(value));
        family.define("boolean(x)", "Read as a boolean.")
                .example("boolean('Y')", "true")
                .yields(ScalarFunction.Yield.CONDITION)
                .computes((value, scope) -> scope.conversions().bool(value));
        family.define("parse_json(s)", "The value that JSON text holds.")
                .example("parse_json('{\"rate\": 1.50}').rate", "1.50")
                .evaluates(arguments -> RememberedFunction.of(ConversionFunctions::parseJson, arguments.all()));
        family.define("parse_xml(s)", "What the root element of XML text holds, so paths start below the root.")
                .textExample("parse_xml('<plan><rate>1.50</rate></plan>').rate", "1.50")
                .evaluates(arguments -> {
                    XmlTextParser parser = arguments.settings().xml();
                    return RememberedFunction.of(
                            (inputs, scope) -> {
                                Object value = Values.single(inputs[0]);
                                return value == null || Conversions.isBlank(value) ? null : parser.parse(value);
                            },
                            arguments.all());
                });
        family.define("to_json(x)", "A value, list or object as JSON text.")
                .textExample("to_json(range(3))", "[1,2,3]")
                .evaluates(arguments -> RememberedFunction.of(ConversionFunctions::toJson, arguments.all()));
        family.define("base64(x)", "Binary data, or text in UTF-8, as Base64.")
                .textExample("base64('Zoë')", "Wm/Dqw==")
                .computes(ConversionFunctions::base64);
        family.define("from_base64(s)", "The UTF-8 text that Base64 holds. For other bytes, use `type: binary`.")
                .textExample("from_base64('Wm/Dqw==')", "Zoë")
                .computes(ConversionFunctions::fromBase64);
        family.define(
                        "url_encode(x)",
                        "Text with all but letters, digits and `-_.*` escaped, to stand in a URL's query or path.")
                .textExample("url_encode('a+b c&d')", "a%2Bb%20c%26d")
                .computes((value, scope) -> URLEncoder.encode(Values.text(value), StandardCharsets.UTF_8)
                        .replace("+", "%20"));
        family.define("sha256(x)", "The SHA-256 of binary data, or of text in UTF-8, as 64 hexadecimal digits.")
                .textExample("left(sha256('abc'), 16)", "ba7816bf8f01cfea")
                .computes((value, scope) -> sha256(bytes(value)));
        family.define("uuid()", "A random UUID, new at every call.")
                .example("uuid()", null)
                .evaluates(arguments -> scope -> UUID.randomUUID().toString());
        return family;
    }

    static Object text(Object value, Scope scope) {
        return SpeltText.like(Values.text(value), value);
    }

    private static @Nullable Object parseJson(@Nullable Object[] arguments, Scope scope) {
        Object value = Values.single(arguments[0]);
        return value == null ? null : Json.parse(Values.text(value), value, scope.limits());
    }

    private static @Nullable Object toJson(@Nullable Object[] arguments, Scope scope) {
        Object value = Values.settled(arguments[0]);
        return value == null ? null : Json.write(value, scope.limits());
    }

    private static Object base64(Object value, Scope scope) {
        byte[] bytes = bytes(value);
        scope.limits().checkTextLength((bytes.length + 2L) / 3 * 4);
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static @Nullable Object fromBase64(Object value, Scope scope) {
        byte[] bytes = scope.conversions().binary(value);
        try {
            return bytes == null
                    ? null
                    : StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(bytes))
                            .toString();
        } catch (CharacterCodingException e) {
            throw new ValueException(
                    Values.describe(value) + " does not hold UTF-8 text; to keep its bytes, use type: binary");
        }
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has SHA-256", e);
        }
    }

    private static byte[] bytes(Object value) {
        return value instanceof byte[] bytes ? bytes : Values.text(value).getBytes(StandardCharsets.UTF_8);
    }
}
