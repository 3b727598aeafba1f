package dev.datamapper.format.xml;

import dev.datamapper.format.ChunkFormat;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamReader;

/** Guesses where one of a long row of like elements ends, and makes a document of those between two such places. */
public final class ElementCuts {
    private static final String ROOT = "chunk";

    private final byte[] startTag;
    private final byte[] endTag;
    private final String rootTag;

    /**
     * @param name that of the elements, with its prefix
     * @param namespaces the URIs that are bound around them, by prefix
     */
    public ElementCuts(String name, Map<String, String> namespaces) {
        this.startTag = ("<" + name).getBytes(StandardCharsets.UTF_8);
        this.endTag = ("</" + name + ">").getBytes(StandardCharsets.UTF_8);
        this.rootTag = namespaces.entrySet().stream()
                .map(bound -> (bound.getKey().isEmpty() ? " xmlns" : " xmlns:" + bound.getKey()) + "=\""
                        + escaped(bound.getValue()) + '"')
                .collect(Collectors.joining("", "<" + ROOT, ">"));
    }

    /** As {@link ChunkFormat#lastCut}. */
    public int lastCut(byte[] bytes, int length) {
        for (int at = length - startTag.length - 1; at > 0; at--) {
            if (bytes[at] == '<' && has(startTag, bytes, at) && endsName(bytes[at + startTag.length])) {
                int end = at;
                while (end > 0 && isSpace(bytes[end - 1])) {
                    end--;
                }
                if (has(endTag, bytes, end - endTag.length)
                        || (end > 1 && bytes[end - 2] == '/' && bytes[end - 1] == '>')) {
                    return end;
                }
            }
        }
        return 0;
    }

    public byte[] enclosed(byte[] bytes, int length) {
        return ChunkFormat.enclosed(rootTag, bytes, length, "</" + ROOT + ">");
    }

    /** The namespaces that are bound in the element at whose start tag the parser stands. */
    public static Map<String, String> namespacesAt(XMLStreamReader parser, Map<String, String> outer) {
        if (parser.getNamespaceCount() == 0) {
            return outer;
        }
        Map<String, String> namespaces = new HashMap<>(outer);
        for (int index = 0; index < parser.getNamespaceCount(); index++) {
            namespaces.put(
                    Objects.toString(parser.getNamespacePrefix(index), ""),
                    Objects.toString(parser.getNamespaceURI(index), ""));
        }
        return namespaces;
    }

    private static boolean has(byte[] tag, byte[] bytes, int at) {
        return at >= 0 && Arrays.equals(bytes, at, at + tag.length, tag, 0, tag.length);
    }

    private static boolean endsName(byte b) {
        return b == '>' || b == '/' || isSpace(b);
    }

    private static boolean isSpace(byte b) {
        return b >= 0 && b <= ' ';
    }

    private static String escaped(String uri) {
        return uri.codePoints().mapToObj(character -> "&#" + character + ";").collect(Collectors.joining());
    }
}
