package dev.datamapper.cli.studio;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page and its editor, from the class path. */
final class PageFiles {
    private static final Pattern NAME = Pattern.compile("(ace/)?([\\w-]+\\.(html|js|css|svg))");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    /** Its version is the one in pom.xml. */
    private static final String ACE = "/META-INF/resources/webjars/ace/1.23.4/";

    private PageFiles() {}

    static HttpReply get(String path) throws IOException {
        Matcher name = NAME.matcher(path.isEmpty() ? "index.html" : path);
        if (!name.matches()) {
            return HttpReply.notFound();
        }
        String extension = name.group(3);
        String folder =
                name.group(1) == null ? "page/" : ACE + (extension.equals("css") ? "css/" : "src-min-noconflict/");
        try (InputStream file = PageFiles.class.getResourceAsStream(folder + name.group(2))) {
            return file == null
                    ? HttpReply.notFound()
                    : new HttpReply(200, Objects.requireNonNull(TYPES.get(extension)), file.readAllBytes());
        }
    }
}
