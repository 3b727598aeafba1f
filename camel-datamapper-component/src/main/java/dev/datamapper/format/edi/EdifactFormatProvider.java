package dev.datamapper.format.edi;

import dev.datamapper.format.InputPrefix;
import java.io.IOException;
import java.util.regex.Pattern;

/** UN/EDIFACT interchanges. */
public final class EdifactFormatProvider extends EdiFormatProvider {
    private static final int START_LENGTH = 16;

    /** The delimiters and then {@code UNB}, or {@code UNB} and its character set; or as much as is there of these. */
    private static final Pattern START = Pattern.compile("(?s)U|UN[AB]?|UNA[^\\w\\s]{2}[.,]\\W{3}\\s*(?:UNB.*|U?N?)"
            + "|UNA:(?:\\+\\W{0,4})?|UNB[+\u001D](?:[A-Z]{4}[:\u001F].*|[A-Z]{0,4})");

    @Override
    Standard standard() {
        return Standard.EDIFACT;
    }

    @Override
    public String name() {
        return "edifact";
    }

    @Override
    public String contentType() {
        return "application/edifact";
    }

    @Override
    public boolean recognizesStart(InputPrefix start) throws IOException {
        String text = start.textStartingWith("U", START_LENGTH);
        return !text.isEmpty() && START.matcher(text).matches();
    }
}
