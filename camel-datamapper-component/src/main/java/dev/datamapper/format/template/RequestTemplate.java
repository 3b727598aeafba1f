package dev.datamapper.format.template;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.ResourceBytes;
import dev.datamapper.format.XmlDeclaration;
import dev.datamapper.format.json.JsonParsers;
import dev.datamapper.format.xml.parser.XmlParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file in which each {@code $$Name} is replaced by a parameter's value, escaped for its place. Immutable. */
public final class RequestTemplate {
    private static final Pattern PARAMETER = Pattern.compile("\\$\\$([\\p{L}_][\\p{L}\\p{M}\\p{N}_]*)");

    /** A parameter, and the fixed text before it. */
    private record Gap(String before, String name, ParameterPlace place) {}

    private final Format format;
    private final Charset charset;
    private final DocumentEncoding encoding;
    private final List<Gap> gaps = new ArrayList<>();
    private final String end;
    private final Map<String, Position> positions = new LinkedHashMap<>();

    private RequestTemplate(String file, Format format, String text) {
        this.format = format;
        String declared = format.has(FormatTrait.XML_SYNTAX)
                ? XmlDeclaration.encoding(text.getBytes(StandardCharsets.UTF_8), 0)
                : null;
        charset = declared == null ? StandardCharsets.UTF_8 : Charset.forName(declared);
        encoding = new DocumentEncoding(charset, false);
        ParameterPlaceFinder places = new ParameterPlaceFinder(text, format);
        Matcher parameter = PARAMETER.matcher(text);
        int done = 0;
        int line = 1;
        while (parameter.find()) {
            String before = text.substring(done, parameter.start());
            line += (int) before.chars().filter(c -> c == '\n').count();
            Position position = new Position(file, line, parameter.start() - text.lastIndexOf('\n', parameter.start()));
            try {
                gaps.add(new Gap(before, parameter.group(1), places.at(parameter.start())));
            } catch (ValueException e) {
                throw new ValueException(position + ": " + e.reason()).at(position);
            }
            positions.putIfAbsent(parameter.group(1), position);
            done = parameter.end();
        }
        end = text.substring(done);
    }

    /** @throws ValueException when the file cannot be read, is malformed, or has a parameter where none can stand */
    public static RequestTemplate of(Resource file, Limits limits) {
        Format format = formatOf(file.fileName());
        try {
            RequestTemplate template =
                    new RequestTemplate(file.fileName(), format, decode(ResourceBytes.of(file, limits), format));
            template.checkSyntax(limits);
            return template;
        } catch (CharacterCodingException e) {
            throw new ValueException(file.fileName() + " is not valid in its encoding: save it as UTF-8");
        } catch (SourceException | IOException | IllegalArgumentException e) {
            throw new ValueException(file.fileName() + ": " + e.getMessage());
        }
    }

    /** XML or JSON; {@link Format#FIXED} stands for any other text, in which nothing is escaped. */
    public Format format() {
        return format;
    }

    /** The one that an XML template declares; otherwise UTF-8. */
    public Charset charset() {
        return charset;
    }

    public Set<String> parameterNames() {
        return Collections.unmodifiableSet(positions.keySet());
    }

    /** Where one of the {@link #parameterNames} first stands. */
    public Position positionOf(String name) {
        return Objects.requireNonNull(positions.get(name));
    }

    /** @throws ValueException naming the parameter whose value the format or the encoding cannot hold */
    public void write(Function<String, @Nullable Object> parameters, Spool out) throws IOException {
        out.write(encoding.encodeStart(fill(gap -> parameters.apply(gap.name()))));
    }

    private String fill(Function<Gap, @Nullable Object> values) {
        StringBuilder text = new StringBuilder();
        for (Gap gap : gaps) {
            Object value = values.apply(gap);
            try {
                text.append(gap.before()).append(encoding.check(gap.place().escape(value)));
            } catch (ValueException e) {
                throw e.inField("$$" + gap.name()).at(positionOf(gap.name()));
            }
        }
        return text.append(end).toString();
    }

    /** Parses the template with stand-ins that fit only where any value would. */
    private void checkSyntax(Limits limits) throws IOException {
        Input sample = Input.of(fill(gap -> gap.place() == ParameterPlace.JSON_VALUE ? null : " "));
        if (format.has(FormatTrait.XML_SYNTAX)) {
            new XmlParsers(limits).parse(sample, null, (parser, names) -> {
                parser.skipElement();
                return null;
            });
        } else if (format.has(FormatTrait.JSON_SYNTAX)) {
            JsonParsers parsers = new JsonParsers(limits);
            JsonParser parser = parsers.open(ParserInput.ofJson(sample, null));
            try (parser) {
                JsonParsers.skipDocument(parser);
            } catch (JsonProcessingException e) {
                throw parsers.explain(e, parser);
            }
        }
    }

    private static Format formatOf(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.endsWith(".xml") ? Format.XML : name.endsWith(".json") ? Format.JSON : Format.FIXED;
    }

    private static String decode(byte[] bytes, Format format) throws IOException {
        String declared = format.has(FormatTrait.XML_SYNTAX) ? XmlDeclaration.encoding(bytes, 0) : null;
        try (Reader reader =
                Decoding.open(Input.of(bytes), declared == null ? null : XmlDeclaration.charset(declared))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        }
    }
}
