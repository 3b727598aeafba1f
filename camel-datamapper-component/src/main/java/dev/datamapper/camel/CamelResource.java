package dev.datamapper.camel;

import dev.datamapper.definition.InlineMapping;
import dev.datamapper.definition.Resource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.support.ResourceHelper;
import org.apache.camel.util.FileUtil;
import org.apache.camel.util.URISupport;

/** A file that Camel's resource loader finds. */
record CamelResource(CamelContext context, String scheme, String path) implements Resource {
    /** Two letters at least, so that a Windows drive is no scheme. */
    private static final Pattern URI_PARTS = Pattern.compile("([a-z][a-z0-9+.-]+):(.*)", Pattern.DOTALL);

    private static final String CLASSPATH = "classpath";
    private static final String FILE = "file";

    static CamelResource of(CamelContext context, String uri) {
        Matcher parts = URI_PARTS.matcher(uri);
        return parts.matches() ? at(context, parts.group(1), parts.group(2)) : at(context, CLASSPATH, uri);
    }

    /** A mapping that is given as text finds its files on the class path. */
    static Resource inline(CamelContext context, String yaml) {
        return new InlineMapping("mapping", yaml, name -> of(context, name));
    }

    /** One file has one spelling, by which a cycle of {@code use} is noticed. A jar knows no {@code ..} either. */
    private static CamelResource at(CamelContext context, String scheme, String path) {
        String plain = switch (scheme) {
            case CLASSPATH -> FileUtil.stripLeadingSeparator(FileUtil.compactPath(path, '/'));
            case FILE -> FileUtil.compactPath(path.startsWith("//") ? path.substring(2) : path, '/');
            default -> path;
        };
        return new CamelResource(context, scheme, plain);
    }

    @Override
    public String location() {
        return scheme + ":" + (isWeb() ? URISupport.sanitizeUri(path) : path);
    }

    @Override
    public InputStream open() throws IOException {
        // Camel would encode such a text in the platform's charset.
        if (scheme.equals("ref") && context.getRegistry().lookupByName(path) instanceof String text) {
            return new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        }
        // Camel decodes a path as if it were a web form, in which a plus stands for a space.
        String escaped = isPath() ? path.replace("+", "%2B") : path;
        return ResourceHelper.resolveMandatoryResourceAsInputStream(context, scheme + ":" + escaped);
    }

    /** A mapping that has no folder, such as a bean, finds its files on the class path. */
    @Override
    public Resource resolve(String reference) {
        if (URI_PARTS.matcher(reference).matches() || !(isPath() || isWeb())) {
            return of(context, reference);
        } else if (isWeb()) {
            return of(
                    context,
                    URI.create(scheme + ":" + path)
                            .resolve(reference.replace(" ", "%20"))
                            .toString());
        }
        boolean absolute = reference.startsWith("/") || reference.indexOf(':') == 1;
        return at(context, scheme, absolute ? reference : path.substring(0, path.lastIndexOf('/') + 1) + reference);
    }

    private boolean isPath() {
        return scheme.equals(FILE) || scheme.equals(CLASSPATH);
    }

    private boolean isWeb() {
        return scheme.equals("http") || scheme.equals("https");
    }
}
